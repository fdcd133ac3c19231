//! The maker's journeys, from its form to a recipient's scratch.

mod access;
mod batch;
mod conditions;
mod counter;
pub mod reach;
mod single;

use access::*;
use batch::*;
use conditions::*;
use single::*;

crate::cases! {
    Once: a_dealt_qr_picture_opens_to_the_right_name_and_amount,
    Once: sent_cards_outlive_reloading_renaming_and_dealing_again,
    Once: a_backup_reopens_a_batch_that_could_not_be_saved,
    Once: a_faulty_list_names_its_line_and_deals_nothing,
    Once: a_pool_is_dealt_exported_and_printed_with_text_kept_as_text,
    Once: one_card_is_made_by_keyboard_and_edited_from_its_link,
    Once: the_preview_scratches_and_uses_nothing_up,
    Once: the_tucked_away_choices_reach_the_link,
    Once: a_card_too_long_for_a_qr_code_keeps_its_link,
    Once: a_photo_travels_upright_and_bare_in_one_file,
    Once: a_bad_picture_leaves_the_draft_alone,
    Once: with_storage_blocked_the_work_outlives_going_back_and_forward,
    Once: full_storage_keeps_the_old_batch_and_takes_the_new_once_there_is_room,
    Once: saved_scratches_give_way_to_a_batch,
    Once: a_corrupt_batch_is_named_and_never_written_over,
    Once: two_tabs_keep_each_others_batches_marks_and_drafts,
    Once: plain_http_lacks_nothing_that_the_maker_needs,
    Once: a_vast_paste_or_file_is_refused_by_its_limit_and_changes_nothing,
    Once: markup_and_script_addresses_stay_text,
    Once: a_batch_is_dealt_sent_exported_and_reopened_by_keyboard,
    Once: the_focus_stays_when_a_control_goes,
    Once: every_state_of_the_maker_passes_axe_and_fits_a_small_screen,
}
