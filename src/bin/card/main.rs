//! The card page: reads the address, shows its card and answers a host page.

mod card_view;
mod claim;
mod counter;
mod feeding_hint;
mod fitting;
mod front;
mod group;
mod heading;
mod host;
mod keepsake;
mod length;
mod page;
mod photo;
mod prize;
mod reward;
mod sound;
mod ticket;
mod timetable;

fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(page::CardPage);
}
