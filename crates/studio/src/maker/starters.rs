//! Pictures of finished cards, each of which fills in a form.

use super::draft_store::DraftStore;
use super::emblem::drop_new_year_emblem;
use koi_card::{Named, Theme};
use koi_locales::starters as words;
use koi_maker_model::{Form, Setting, Starter};
use leptos::prelude::*;

/// `scripts/pictures` takes the pictures.
#[component]
pub fn Starters(form: RwSignal<Form>, on_start: Callback<Form>) -> impl IntoView {
    let store = DraftStore::here();
    let choice = move |&(starter, name): &(Starter, &'static str)| {
        let start = move |_| {
            let lang = store.lang();
            store.change(|draft| draft.start_from(starter, lang));
            if store.theme() != Theme::NewYear {
                drop_new_year_emblem(store.with_form(starter.form()));
            }
            on_start.run(starter.form());
        };
        let is_chosen = move || store.draft.read().get(form.get(), Setting::Starter) == name;
        view! {
            <button type="button" data-starter=name aria-pressed=move || is_chosen().to_string() on:click=start>
                <img src=move || format!("starters/{name}-{}.jpg", store.lang().tag()) alt="" width="300" height="450" loading="lazy" />
                <span>{store.locale.say(starter.label())}</span>
            </button>
        }
    };
    view! {
        <div class="starters" role="group" aria-label=store.locale.say(words::HEADING) data-shows="foil">
            {Starter::NAMES.iter().map(choice).collect_view()}
        </div>
    }
}
