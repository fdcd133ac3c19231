//! A shop's own colours and logo.

use super::controls::{Action, Entry, Fold};
use super::design::label;
use super::draft_store::DraftStore;
use super::focus::go_to_control;
use koi_card::{Field, Named};
use koi_locales::maker_brand as words;
use leptos::prelude::*;

const EXAMPLE_COLOR: &str = "#00704a";

#[component]
pub fn Brand() -> impl IntoView {
    view! {
        <Fold name="brand" label=words::HEADING>
            <div class="stack" data-shows="foil">
                <Color field=Field::Foil />
                <Color field=Field::Accent />
                <Entry name=Field::Logo.name() label=label(Field::Logo) example="https://" hint=words::ABOUT_LOGO keys="url" />
            </div>
        </Fold>
    }
}

/// Typed, as a brand's colour is known by its number, or else picked.
#[component]
fn Color(field: Field) -> impl IntoView {
    let store = DraftStore::here();
    let name = field.name();
    let value = store.value(name);
    let picked = move || {
        let digits = value.read().trim().trim_start_matches('#').to_owned();
        let is_color = digits.len() == 6 && digits.chars().all(|digit| digit.is_ascii_hexdigit());
        if is_color {
            format!("#{digits}")
        } else {
            EXAMPLE_COLOR.to_owned()
        }
    };
    let clear = move || {
        go_to_control(name);
        store.set(name, "");
    };
    view! {
        <div class="beside">
            <Entry name label=label(field) example=EXAMPLE_COLOR />
            <input type="color" name=format!("{name}-picker") aria-label=store.locale.say(label(field))
                prop:value=picked on:input=move |event| store.set(name, &event_target_value(&event)) />
            <Show when=move || !value.read().is_empty()><Action action="clear-color" label=words::CLEAR on_press=clear /></Show>
        </div>
    }
}
