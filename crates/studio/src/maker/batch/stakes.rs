//! What a batch gives: shares of a total, or prizes from a pool.

use crate::maker::controls::{Action, Choice, Entry, Fold, Group, Menu, Tick, worded};
use crate::maker::design::CollectNote;
use crate::maker::draft_store::DraftStore;
use koi_card::Named;
use koi_locales::Phrase;
use koi_locales::batch_stakes as words;
pub use koi_locales::batch_stakes::{MINIMUM, TOTAL};
use koi_maker_model::{CURRENCIES, CodeChoice, Giving, PrizeRow, Setting, Sharing};
use leptos::prelude::*;

const FIRST_PRIZE_ROWS: usize = 2;

#[component]
pub fn KindOfGift() -> impl IntoView {
    let options = vec![
        ("", words::MONEY),
        (Giving::Prizes.name(), words::PRIZES),
        (Giving::Counter.name(), words::COUNTER),
    ];
    view! { <Choice name=Setting::Giving.name() label=words::GIVING options /> }
}

#[component]
pub fn Stakes() -> impl IntoView {
    let store = DraftStore::here();
    let giving = Memo::new(move |_| store.draft.read().choice(Setting::Giving));
    move || match giving.get() {
        Giving::Money => view! { <Money /> }.into_any(),
        Giving::Prizes => view! { <Pool has_codes=true /> }.into_any(),
        Giving::Counter => view! { <Pool has_codes=false /> }.into_any(),
    }
}

#[component]
pub fn WhichCode() -> impl IntoView {
    let options = [
        (CodeChoice::Prize, words::PRIZES_CODE),
        (CodeChoice::List, words::LISTS_CODE),
        (CodeChoice::Both, words::BOTH_CODES),
    ];
    let options = options
        .map(|(choice, words)| (choice.name(), words))
        .to_vec();
    view! { <Choice name=Setting::Codes.name() label=words::WHICH_CODE options /> }
}

#[component]
fn Money() -> impl IntoView {
    let store = DraftStore::here();
    let sharing = store.value(Setting::Sharing.name());
    let currency = Signal::derive(move || store.draft.read().currency().code.to_owned());
    let choose = Callback::new(move |code: String| store.set(Setting::Currency.name(), &code));
    let currencies = CURRENCIES.iter().map(|currency| {
        (
            currency.code,
            format!("{} {}", currency.symbol, currency.code).into(),
        )
    });
    view! {
        <div class="pair">
            <Entry name=Setting::Total.name() label=TOTAL keys="decimal" />
            <Menu name=Setting::Currency.name() label=words::CURRENCY options=currencies.collect() binding=(currency, choose) />
        </div>
        <Choice name=Setting::Sharing.name() label=words::SHARING options=vec![("", words::RANDOM), (Sharing::Equal.name(), words::EQUAL)] />
        <Show when=move || sharing.get() != Sharing::Equal.name()><Tick name=Setting::LuckyFigures.name() label=words::LUCKY /></Show>
        <Fold name="shares" label=words::MORE>
            <Entry name=Setting::Minimum.name() label=MINIMUM example=worded(words::A_QUARTER) keys="decimal" />
            <Tick name=Setting::WholeAmounts.name() label=words::WHOLE />
            <CollectNote />
        </Fold>
    }
}

/// A counter's winners each get a code of their own.
#[component]
fn Pool(has_codes: bool) -> impl IntoView {
    let store = DraftStore::here();
    let rows = Memo::new(move |_| store.draft.read().prizes.len().max(FIRST_PRIZE_ROWS));
    let add = move || {
        let count = rows.get() + 1;
        store.change(|draft| draft.prizes.resize_with(count, PrizeRow::default));
    };
    view! {
        <For each=move || 0..rows.get() key=|&index| index let:index>
            <Group kind="prize-row" label=Signal::derive(move || words::PrizeNumber { number: &(index + 1) }.get(store.lang()))>
                <PrizeCell index name="prize-name" label=words::PRIZE cell=|row| &mut row.prize />
                <PrizeCell index name="prize-count" label=words::COUNT cell=|row| &mut row.count is_count=true />
                {has_codes.then(|| view! { <PrizeCell index name="prize-code" label=words::CODE cell=|row| &mut row.code /> })}
            </Group>
        </For>
        <div class="actions"><Action action="add-prize" label=words::ADD on_press=add /></div>
        <Entry name=Setting::Rest.name() label=words::REST example=worded(if has_codes { words::GREETING_ALONE } else { koi_locales::ticket::NO_KOI }) />
    }
}

#[component]
fn PrizeCell(
    index: usize,
    name: &'static str,
    label: Phrase,
    cell: fn(&mut PrizeRow) -> &mut String,
    #[prop(optional)] is_count: bool,
) -> impl IntoView {
    let store = DraftStore::here();
    let value = Memo::new(move |_| {
        cell(
            &mut store
                .draft
                .read()
                .prizes
                .get(index)
                .cloned()
                .unwrap_or_default(),
        )
        .clone()
    });
    let change = move |event| {
        store.change(|draft| {
            draft
                .prizes
                .resize_with(draft.prizes.len().max(index + 1), PrizeRow::default);
            *cell(&mut draft.prizes[index]) = event_target_value(&event);
        });
    };
    view! {
        <label class="entry">
            {store.locale.say(label)}
            <input type="text" name=format!("{name}-{index}") dir="auto" autocomplete="off" inputmode=is_count.then_some("numeric")
                placeholder=is_count.then_some("1") prop:value=value on:input=change />
        </label>
    }
}
