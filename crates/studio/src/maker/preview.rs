//! The real card page in a frame. Its card has no `id`, so scratching it uses nothing up.

use super::controls::{Action, Hint};
use super::draft_store::DraftStore;
use super::games::with_examples;
use crate::maker::browser::guest::{self, Start};
use crate::maker::browser::keyboard::follow_visual_viewport;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use koi_browser::page::listen;
use koi_card::Fields;
use koi_locales::maker_preview as words;
use leptos::html::Iframe;
use leptos::prelude::*;
use web_sys::{Element, Event};

/// Each new card bakes its foil, which should wait for a pause in the typing.
const TYPING_PAUSE_MS: u32 = 350;

#[component]
pub fn Preview(card: Memo<Fields>) -> impl IntoView {
    let frame = NodeRef::<Iframe>::new();
    let store = DraftStore::here();
    let card = Memo::new(move |_| {
        with_examples(&card.read(), store.draft.read().currency(), store.lang())
    });
    let start = side_being_edited();
    let loaded = StoredValue::new(None);
    let load = move || {
        if let Some(frame) = frame.get_untracked() {
            guest::load(&frame, &card.read_untracked(), start.get_untracked());
            loaded.set_value(Some((card.get_untracked(), start.get_untracked())));
        }
    };
    // Loading the same card again would cover what has been scratched.
    let load_if_changed = move || {
        if *loaded.read_value() != Some((card.get_untracked(), start.get_untracked())) {
            load();
        }
    };
    // An effect drops what it returned last time, which here ends the listener or the wait.
    Effect::new(move |_| {
        frame
            .get()
            .map(|frame| guest::on_message(frame, "ready", move |_| load()))
    });
    Effect::new(move |_| {
        card.track();
        start.track();
        Timeout::new(TYPING_PAUSE_MS, load_if_changed)
    });
    let cover = move || {
        start.set(Start::Covered);
        load();
    };
    StoredValue::new_local(follow_visual_viewport());
    let is_enlarged = RwSignal::new(false);
    let size_label = move || {
        store.text(if is_enlarged.get() {
            words::SMALLER
        } else {
            words::LARGER
        })
    };
    view! {
        <section class="preview" class:enlarged=is_enlarged aria-label=store.locale.say(words::PREVIEW)>
            <div class="screen"><iframe node_ref=frame src="index.html?embed" title=store.locale.say(words::PREVIEW) /></div>
            <Hint words=words::TRY />
            <div class="actions">
                <Action action="cover" label=words::COVER on_press=cover />
                <button type="button" data-action="enlarge" on:click=move |_| is_enlarged.set(!is_enlarged.get()) prop:textContent=size_label />
            </div>
        </section>
    }
}

/// The card is uncovered while the sender works in a `data-shows="prize"`, and covered in a `data-shows="foil"`.
fn side_being_edited() -> RwSignal<Start> {
    let start = RwSignal::new(Start::Covered);
    let follow = move |event: &Event| {
        if let Ok(Some(part)) = event_target::<Element>(event).closest("[data-shows]") {
            let shows_prize = part
                .get_attribute("data-shows")
                .is_some_and(|side| side == "prize");
            start.set(if shows_prize {
                Start::Revealed
            } else {
                Start::Covered
            });
        }
    };
    // Safari gives a tapped button no focus.
    StoredValue::new_local(["focusin", "click"].map(|event| listen(&document(), event, follow)));
    start
}
