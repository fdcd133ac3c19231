//! Adds people to a dealt batch, and puts back those who were removed. No one else's card changes.

use super::batch_store::StoredBatch;
use super::dealing::Dealing;
use super::people::{People, TypedList};
use super::{list_faults, plan_words};
use crate::maker::browser::entropy::secure_rng;
use crate::maker::collect_note::default_note;
use crate::maker::controls::{Action, Alert, Entry, Progress, Status};
use crate::maker::draft_store::DraftStore;
use crate::maker::focus::go_to_control;
use crate::maker::question::Question;
use crate::maker::quoting::{first_names, quoted};
use koi_card::{Field, Named};
use koi_locales::{batch_additions as words, batch_form};
use koi_maker_model::{
    Batch, Currency, Dealer, Form, FurtherStakes, Plan, PrizeRow, Setting, limits,
};
use leptos::prelude::*;

const SETTINGS: [Setting; 4] = [
    Setting::MoreRecipients,
    Setting::MoreTotal,
    Setting::MorePrize,
    Setting::MoreCount,
];

#[component]
pub fn AddPeople(batch: StoredBatch) -> impl IntoView {
    let store = DraftStore::here();
    let currency = Memo::new(move |_| batch.with(Batch::currency).unwrap_or(Currency::of("")));
    let typed = TypedList::new(Setting::MoreRecipients, currency);
    let is_draw = untrack(|| batch.with(Batch::total).flatten().is_none());
    let status = RwSignal::new(String::new());
    let fault = RwSignal::new(None);
    let question = RwSignal::new(None);
    let dealing = Dealing::new(Callback::new(move |dealer: Dealer| {
        let cards = dealer.into_cards();
        let names = first_names(cards.iter().map(|card| card.name.as_str()));
        batch.change(|batch| batch.add(cards));
        SETTINGS
            .iter()
            .for_each(|setting| store.set(setting.name(), ""));
        status.set(words::Added { names: &names }.get(store.lang()));
    }));
    // A fault or a question is about the form as it was when the button was pressed.
    let form =
        Memo::new(move |_| SETTINGS.map(|setting| store.draft.read().setting(setting).to_owned()));
    Effect::new(move || {
        form.with(|_| ());
        fault.set(None);
        question.set(None);
    });
    let add = move |may_repeat: bool| {
        status.set(String::new());
        question.set(None);
        match batch.with(|batch| plan_for(batch, typed, store)) {
            Some(Ok((_, repeated))) if !may_repeat && !repeated.is_empty() => question.set(Some(
                words::AlreadyIn { names: &repeated }.get(store.lang()),
            )),
            Some(Ok((plan, _))) => dealing.start(Dealer::for_more(plan, secure_rng())),
            Some(Err(cause)) => fault.set(Some(cause)),
            None => {}
        }
    };
    let alert = move || {
        fault
            .get()
            .or_else(|| Some(list_faults::problem(&dealing.problem.get()?, store.lang())))
    };
    let stakes = if is_draw {
        view! {
            <div class="pair">
                <Entry name=Setting::MorePrize.name() label=words::PRIZE />
                <Entry name=Setting::MoreCount.name() label=koi_locales::batch_stakes::COUNT example="1" keys="numeric" />
            </div>
        }
        .into_any()
    } else {
        view! { <Entry name=Setting::MoreTotal.name() label=words::TOTAL hint=words::ABOUT_TOTAL keys="decimal" /> }.into_any()
    };
    let leave_out = move || {
        go_to_control(Setting::MoreRecipients.name());
        question.set(None);
    };
    let add_anyway = move || {
        go_to_control(Setting::MoreRecipients.name());
        add(true);
    };
    view! {
        <div class="additions stack close">
            <People typed label=words::HEADING rows=2 />
            {stakes}
            <Alert text=Signal::derive(alert) />
            <div class="actions"><Action action="add-people" label=words::ADD on_press=move || add(false) /></div>
            <Question name="already-in" text=question>
                <Action action="change-names" label=words::CHANGE primary=true on_press=leave_out />
                <Action action="add-anyway" label=words::ADD_ANYWAY on_press=add_anyway />
            </Question>
            <Progress label=|done, all, lang| batch_form::DealtSoFar { done: &done, all: &all }.get(lang) count=dealing.progress />
            <Status text=status />
        </div>
    }
}

/// With the names that have a card already, or else why no one can be added.
fn plan_for(batch: &Batch, typed: TypedList, store: DraftStore) -> Result<(Plan, String), String> {
    let lang = store.lang();
    let people = &typed.list.read().people;
    if !typed.is_settled() {
        return Err(store.text(list_faults::MEND_THE_LIST));
    }
    if batch.cards.len() + people.len() > limits::RECIPIENTS {
        return Err(store.text(words::TOO_MANY));
    }
    let setting = |setting| store.draft.read().setting(setting).to_owned();
    let draft = batch.draft_for_more(&FurtherStakes {
        total: setting(Setting::MoreTotal),
        prize: PrizeRow {
            count: setting(Setting::MoreCount),
            prize: setting(Setting::MorePrize),
            code: String::new(),
        },
    });
    let note = default_note(
        draft.get(Form::Batch, Field::Sender),
        draft.card_lang(Form::Batch, lang),
    );
    let plan = Plan::new(&draft, people, lang, &note)
        .map_err(|error| plan_words::fault(&error, batch.currency(), lang))?;
    let present: std::collections::HashSet<_> = batch
        .cards
        .iter()
        .map(|card| card.name.to_lowercase())
        .collect();
    let names = people.iter().map(|person| person.name.as_str());
    Ok((
        plan,
        first_names(names.filter(|name| present.contains(&name.to_lowercase()))),
    ))
}

/// The latest few.
#[component]
pub fn Removed(batch: StoredBatch) -> impl IntoView {
    const SHOWN: usize = 5;
    let store = DraftStore::here();
    let removed = Memo::new(move |_| {
        batch
            .with(|batch| {
                batch
                    .removed
                    .iter()
                    .take(SHOWN)
                    .cloned()
                    .collect::<Vec<_>>()
            })
            .unwrap_or_default()
    });
    let line = move |card: koi_maker_model::Dealt| {
        let words = words::Removed {
            name: &quoted(&card.name),
        }
        .get(store.lang());
        let put_back = move |_| {
            go_to_control("removed");
            batch.change(|batch| {
                if let Some(index) = batch.removed.iter().position(|own| own.token == card.token) {
                    batch.put_back(index);
                }
            });
        };
        view! {
            <p class="hint">
                <span prop:textContent=words /> " "
                <button type="button" class="quiet" data-action="put-back" on:click=put_back>{store.locale.say(words::PUT_BACK)}</button>
            </p>
        }
    };
    view! { <div id="make-removed" tabindex="-1" role="status">{move || removed.get().into_iter().map(line).collect_view()}</div> }
}
