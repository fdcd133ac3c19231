//! When a card opens and ends.

use super::controls::{Action, Fold, Group, Hint, worded};
use super::design::label;
use super::draft_store::DraftStore;
use super::focus::go_to_control;
use koi_card::{Field, Named};
use koi_locales::{maker_brand::CLEAR, maker_dates as words};
use leptos::prelude::*;

#[component]
pub fn DateFields() -> impl IntoView {
    view! {
        <Fold name="dates" label=words::HEADING>
            <div data-shows="foil"><DateField field=Field::Opens /></div>
            <div data-shows="prize"><DateField field=Field::Ends /></div>
            <Hint words=words::VISITORS_CLOCK />
        </Fold>
    }
}

/// The time is optional, and waits for its date.
#[component]
fn DateField(field: Field) -> impl IntoView {
    let store = DraftStore::here();
    let name = field.name();
    let value = store.value(name);
    let part =
        move |range: std::ops::Range<usize>| value.read().get(range).unwrap_or_default().to_owned();
    let date = move || part(0..10);
    let time = move || part(11..16);
    let set = move |date: String, time: String| {
        let value = if date.is_empty() || time.is_empty() {
            date
        } else {
            format!("{date}T{time}")
        };
        store.set(name, &value);
    };
    let clear = move || {
        go_to_control(name);
        store.set(name, "");
    };
    view! {
        <Group kind="beside" label=worded(label(field))>
            <input type="date" id=format!("make-{name}") name=name max="9999-12-31" aria-label=store.locale.say(words::DAY)
                prop:value=date on:change=move |event| set(event_target_value(&event), time()) />
            <input type="time" name=format!("{name}-time") aria-label=store.locale.say(words::TIME) disabled=move || value.read().is_empty()
                prop:value=time on:change=move |event| set(date(), event_target_value(&event)) />
            <Show when=move || !value.read().is_empty()><Action action="clear-date" label=CLEAR on_press=clear /></Show>
        </Group>
    }
}
