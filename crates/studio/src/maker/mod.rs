//! The maker: one card, or a batch of them.
//!
//! A browser's translator replaces text nodes, and Leptos would go on updating the ones it took away. So text that
//! changes with the sender's work is set as `prop:textContent`, and names, codes and links are `translate="no"`.

mod afresh;
mod batch;
mod brand;
mod browser;
mod card_picture;
mod check_page;
mod collect_note;
mod controls;
mod cropper;
mod date_fields;
mod design;
mod draft_store;
mod emblem;
mod export;
mod faults;
mod focus;
mod games;
mod leftovers;
mod link_photos;
mod made;
mod markings;
mod missing_pictures;
mod other_way;
mod photos;
mod pictures;
mod preview;
mod qr_panel;
mod question;
mod quoting;
mod sealed_card;
mod sending;
mod single;
mod site_field;
mod starters;
mod surfaces;
mod take_back;

pub use check_page::CHECK_PAGE;

use super::{Locale, Page, Route, lasting};
use batch::{BatchMaker, BatchStore, Resume};
use controls::Alert;
use draft_store::DraftStore;
use koi_card::Named;
use koi_locales::maker as words;
use koi_maker_model::{Form, Setting};
use leptos::context::Provider;
use leptos::prelude::*;
use single::SingleMaker;
use starters::Starters;

pub const PAGE: Page = Page {
    name: "make",
    title: words::MAKE,
    view: || view! { <Maker /> }.into_any(),
};

#[component]
fn Maker() -> impl IntoView {
    // What storage could not take must outlive a look at the other mode, or at another page.
    let locale = Locale::here();
    let store = lasting(DraftStore::open);
    let batches = lasting(BatchStore::open);
    lasting(other_way::LatestTry::default);
    let asked = Route::current()
        .get("mode")
        .and_then(|mode| Form::named(&mode));
    let chose_single = untrack(|| store.draft.read().setting(Setting::Mode) == Form::Single.name());
    let has_unfinished = untrack(|| {
        batches
            .shown(store)
            .is_some_and(|id| batches.is_unfinished(&id))
    });
    let returns_to_batch =
        has_unfinished && asked.map_or(!chose_single, |form| form == Form::Batch);
    let form = RwSignal::new(asked.unwrap_or(if returns_to_batch {
        Form::Batch
    } else {
        Form::Single
    }));
    let choose = move |chosen: Form| {
        Route::replace(PAGE.name, &[("mode", chosen.name())]);
        store.set(Setting::Mode.name(), chosen.name());
        form.set(chosen);
    };
    let result = NodeRef::new();
    let resume = Callback::new(move |()| {
        choose(Form::Batch);
        focus::go_to(result);
    });
    if returns_to_batch {
        focus::go_to(result);
    }
    let forms = NodeRef::new();
    let start = Callback::new(move |chosen| {
        choose(chosen);
        focus::go_to(forms);
    });
    let mode = move |label, own: Form| {
        let is_chosen = move || (form.get() == own).to_string();
        view! { <button type="button" data-mode=own.name() aria-pressed=is_chosen on:click=move |_| choose(own)>{locale.say(label)}</button> }
    };
    view! {
        <div class="opening">
            <h1>{locale.say(words::HEADING)}</h1>
            <p class="lead">{locale.say(words::LEAD)}</p>
        </div>
        <Resume form on_press=resume />
        <Starters form on_start=start />
        <div class="modes">{mode(words::SINGLE, Form::Single)} {mode(words::BATCH, Form::Batch)}</div>
        <Alert text=Signal::derive(move || store.is_unsaved().then(|| locale.say(words::UNSAVED).get().to_owned())) />
        <div tabindex="-1" node_ref=forms>
            <Show when=move || form.get() == Form::Batch fallback=|| view! { <SingleMaker /> }>
                <Provider value=store.with_form(Form::Batch)><BatchMaker result /></Provider>
            </Show>
        </div>
        <p class="small-print">{locale.say(words::SMALL_PRINT)}</p>
    }
}
