//! The maker's journeys, from its form to a recipient's scratch.

mod access;
mod batch;
mod changes;
mod conditions;
mod counter;
mod games;
mod group;
mod haste;
mod keeping;
mod lists;
mod pictures;
pub mod reach;
mod single;
mod steps;
mod surroundings;

use access::*;
use batch::*;
use changes::*;
use conditions::*;
use counter::*;
use games::*;
use group::*;
use haste::*;
use keeping::*;
use lists::*;
use pictures::*;
use single::*;
use surroundings::*;

crate::cases! {
    Once: twenty_relatives_get_their_cards_from_one_message,
    #[slow] Once: a_device_remembers_its_member_through_wrong_taps_and_a_childs_card,
    #[slow] Once: a_group_too_large_for_a_qr_code_says_so_and_can_be_searched,
    Once: a_counter_deals_branded_slips_and_checks_each_claim,
    #[slow] Once: people_join_and_leave_and_are_paid,
    Once: marked_rows_are_settled_in_the_table_before_any_deal,
    Once: a_workbook_opens_with_code_that_loads_only_then,
    #[slow] Once: a_cropped_photo_arrives_in_the_link_as_the_preview_showed_it,
    #[slow] Once: the_koi_that_was_painted_swims_in_an_ordinary_link,
    #[slow] OnceWithDevTools: every_code_scans_from_a_screenshot_at_half_its_size,
    Once: a_starter_fills_the_form_and_the_card_stays_in_view,
    Once: a_dealt_qr_picture_opens_to_the_right_name_and_amount,
    Once: sent_cards_outlive_reloading_renaming_and_dealing_again,
    Once: a_backup_reopens_a_batch_that_could_not_be_saved,
    Once: a_faulty_list_marks_its_row_and_deals_nothing,
    Once: a_pool_is_dealt_exported_and_printed_with_text_kept_as_text,
    Once: one_card_is_made_by_keyboard_and_edited_from_its_link,
    #[slow] Once: the_preview_scratches_and_uses_nothing_up,
    Once: the_tucked_away_choices_reach_the_link,
    #[slow] Once: each_game_asks_for_what_it_needs_and_seals_nothing_else,
    #[slow] Once: red_packets_are_dealt_as_sums,
    #[slow] Once: new_year_offers_its_zodiac_year_and_the_link_keeps_it,
    #[slow] Once: a_card_too_long_for_a_qr_code_keeps_its_link,
    Once: a_photo_travels_upright_and_bare_in_one_file,
    Once: the_sender_is_told_of_a_missing_picture_and_a_foreign_format,
    Once: a_link_outlasts_a_change_of_the_studios_language,
    Once: a_bad_picture_leaves_the_draft_alone,
    Once: with_storage_blocked_the_work_outlives_going_back_and_forward,
    Once: full_storage_keeps_the_old_batch_and_takes_the_new_once_there_is_room,
    Once: saved_scratches_give_way_to_a_batch,
    Once: a_corrupt_batch_is_named_and_never_written_over,
    Once: two_tabs_keep_each_others_batches_marks_and_drafts,
    Once: plain_http_lacks_nothing_that_the_maker_needs,
    #[slow] Once: a_vast_paste_or_file_is_refused_by_its_limit_and_changes_nothing,
    Once: markup_and_script_addresses_stay_text,
    #[slow] Once: a_batch_is_dealt_sent_exported_and_reopened_by_keyboard,
    Once: the_focus_stays_when_a_control_goes,
    #[slow] Once: every_state_of_the_maker_passes_axe_and_fits_a_small_screen,
    Once: only_the_button_deals_and_it_asks_before_a_second_card,
    OnceWithDevTools: the_second_tap_of_two_presses_nothing_that_has_just_appeared,
    Once: nothing_personal_passes_from_one_card_to_a_batch,
    #[slow] Once: a_card_for_someone_else_asks_about_what_is_left_in_the_folds,
    #[slow] Once: an_edited_money_card_names_one_person_to_collect_from,
    Once: a_draw_needs_a_prize_and_one_code_for_it,
    Once: a_batch_and_a_backup_of_the_first_release_open_whole,
    Once: a_draft_of_the_first_release_opens_whole,
    #[slow] Once: a_batch_saved_with_dead_links_is_mended_and_says_so,
    #[slow] Once: a_backup_from_before_a_name_was_fixed_merges_with_its_batch,
    #[slow] Once: a_mark_that_another_tab_writes_over_comes_back,
    #[slow] Once: the_browser_asks_before_leaving_a_batch_that_is_not_saved,
    #[slow] Once: a_list_that_could_never_be_dealt_stays_out_of_the_form_and_the_draft,
    #[slow] Once: links_made_on_a_host_that_drops_html_endings_open,
    #[slow] Once: names_and_figures_stay_true_on_a_translated_page,
    #[slow] Once: where_nothing_saves_or_prints_there_is_another_way_and_no_tick,
}
