//! The form for a batch. Only its button deals: it is no `<form>`, which Enter in any field would submit.

use super::batch_store::BatchStore;
use super::dates::dealt_at;
use super::dealing::Dealing;
use super::list_file::ListFile;
use super::people::{People, TypedList};
use super::stakes::{KindOfGift, Stakes, WhichCode};
use super::{list_faults, plan_words};
use crate::maker::afresh::StartAfresh;
use crate::maker::brand::Brand;
use crate::maker::browser::entropy::secure_rng;
use crate::maker::controls::{Action, Alert, Entry, Progress};
use crate::maker::date_fields::DateFields;
use crate::maker::design::{FineTuning, Greeting, Look, MoreWords, Occasion, label};
use crate::maker::draft_store::DraftStore;
use crate::maker::faults::go_to_fault;
use crate::maker::focus::go_to_control;
use crate::maker::games::Games;
use crate::maker::markings::PaintTheKoi;
use crate::maker::missing_pictures::MissingPictures;
use crate::maker::question::Question;
use crate::maker::quoting::first_names;
use crate::maker::site_field::SiteField;
use koi_card::Fields;
use koi_card::{Field, Named};
use koi_locales::batch_form as words;
use koi_maker_model::{Batch, Dealer, Giving, Plan, PlanError, Setting, SplitError};
use leptos::prelude::*;

type PlanMemo = Memo<Result<Plan, PlanError>>;

/// `show` takes the id of a saved batch.
#[component]
pub fn BatchForm(
    typed: TypedList,
    plan: PlanMemo,
    sample: Memo<Fields>,
    show: Callback<String>,
) -> impl IntoView {
    let store = DraftStore::here();
    let batches = BatchStore::here();
    let dealing = Dealing::new(Callback::new(move |dealer: Dealer| {
        if let Some(site) = store.site.get_untracked() {
            show.run(batches.add(dealer.into_batch(site, js_sys::Date::now() as u64)));
        }
    }));
    let is_counter =
        Memo::new(move |_| store.draft.read().choice::<Giving>(Setting::Giving) == Giving::Counter);
    let is_settled = move || is_counter.get() || typed.is_settled();
    let has_tried = RwSignal::new(false);
    let is_asked = RwSignal::new(false);
    let deal = move |may_repeat: bool| {
        has_tried.set(true);
        is_asked.set(false);
        match (plan.get(), store.site.get()) {
            _ if !is_settled() => typed.go_to_fault(),
            (Err(PlanError::Card(error)), _) => go_to_fault(error),
            (Err(PlanError::NoPeople), _) => go_to_control(Setting::Recipients.name()),
            (Err(PlanError::TicketCount), _) => go_to_control(Setting::Tickets.name()),
            (Err(_), _) => {}
            (Ok(_), None) => go_to_control(Setting::Site.name()),
            (Ok(plan), _) if !may_repeat && already_sent(batches, &plan).is_some() => {
                is_asked.set(true)
            }
            (Ok(plan), Some(_)) => dealing.start(Dealer::new(plan, secure_rng())),
        }
    };
    // What is merely not filled in yet is no fault until the sender tries to deal.
    let fault = move || match plan.read().as_ref() {
        _ if !is_settled() => has_tried
            .get()
            .then(|| store.text(list_faults::MEND_THE_LIST)),
        Err(
            PlanError::NoPeople
            | PlanError::TicketCount
            | PlanError::NoPrizes
            | PlanError::Split(SplitError::NoTotal),
        ) if !has_tried.get() => None,
        Err(error) => Some(plan_words::fault(
            error,
            store.draft.read().currency(),
            store.lang(),
        )),
        Ok(_) => dealing
            .problem
            .get()
            .map(|problem| list_faults::problem(&problem, store.lang())),
    };
    let summary = move || {
        let words = plan
            .read()
            .as_ref()
            .ok()
            .map(|plan| plan_words::summary(plan, store.lang()));
        words
            .filter(|_| is_settled())
            .map(|words| view! { <p class="summary" data-summary prop:textContent=words /> })
    };
    let has_two_codes = move || match &*plan.read() {
        Ok(plan) => plan.code_choice.is_some(),
        Err(error) => matches!(error, PlanError::TwoCodes(_)),
    };
    view! {
        <div class="panel bordered stack steps">
            <h2 class="step">{store.locale.say(words::WHO)}</h2>
            <KindOfGift />
            <Show when=move || is_counter.get() fallback=move || view! { <People typed label=words::NAMES rows=4><ListFile typed /></People> }>
                <Entry name=Setting::Tickets.name() label=words::TICKETS example="100" hint=words::ABOUT_TICKETS keys="numeric" />
            </Show>
            <h2 class="step">{store.locale.say(words::WHAT)}</h2>
            <Stakes />
            <h2 class="step">{store.locale.say(words::WORDS)}</h2>
            <Greeting />
            <Entry name="sender" label=label(Field::Sender) />
            <Occasion />
            <Games />
            {summary}
            <Alert text=Memo::new(move |_| fault()) />
            <MissingPictures card=sample />
            <Show when=has_two_codes><WhichCode /></Show>
            <button type="button" class="primary big" data-action="deal" on:click=move |_| deal(false)
                prop:textContent=move || store.text(if batches.is_empty() { words::DEAL } else { words::DEAL_AGAIN }) />
            <SecondDealQuestion plan is_asked show deal_anyway=Callback::new(move |()| deal(true)) />
            <Progress label=|done, all, lang| words::DealtSoFar { done: &done, all: &all }.get(lang) count=dealing.progress />
            <p class="hint" hidden=move || batches.is_empty() || is_asked.get()>{store.locale.say(words::KEPT)}</p>
            <StartAfresh />
            <div class="folds"><PaintTheKoi /> <MoreWords /> <Look /> <Brand /> <DateFields /> <FineTuning /> <SiteField /></div>
        </div>
    }
}

#[component]
fn SecondDealQuestion(
    plan: PlanMemo,
    is_asked: RwSignal<bool>,
    show: Callback<String>,
    deal_anyway: Callback<()>,
) -> impl IntoView {
    let store = DraftStore::here();
    let batches = BatchStore::here();
    // The question is about the form as it was when the button was pressed.
    Effect::watch(
        move || plan.track(),
        move |_, _, _| is_asked.set(false),
        false,
    );
    let earlier = Memo::new(move |_| match &*plan.read() {
        Ok(plan) if is_asked.get() => already_sent(batches, plan),
        _ => None,
    });
    let text = Signal::derive(move || {
        let earlier = earlier.get()?;
        let date = batches.with(&earlier.batch_id, |batch| dealt_at(batch, store.lang()))?;
        Some(
            words::SentBefore {
                date: &date,
                names: &earlier.names,
            }
            .get(store.lang()),
        )
    });
    let go_back = move || {
        if let Some(earlier) = earlier.get() {
            show.run(earlier.batch_id);
        }
        is_asked.set(false);
    };
    view! {
        <Question name="second-deal" text>
            <Action action="back-to-batch" label=words::GO_BACK primary=true on_press=go_back />
            <Action action="deal-anyway" label=words::DEAL_ANYWAY on_press=deal_anyway />
        </Question>
    }
}

#[derive(Clone, PartialEq)]
struct AlreadySent {
    batch_id: String,
    names: String,
}

/// The newest batch from which anyone in the plan was sent a card.
fn already_sent(batches: BatchStore, plan: &Plan) -> Option<AlreadySent> {
    let in_batch = |batch: &Batch| {
        let sent_to = batch.names_sent_to();
        let names = plan.people.iter().map(|person| person.name.as_str());
        let names = first_names(names.filter(|name| sent_to.contains(&name.to_lowercase())));
        (!names.is_empty()).then(|| AlreadySent {
            batch_id: batch.id.clone(),
            names,
        })
    };
    batches
        .ids()
        .iter()
        .find_map(|id| batches.with(id, in_batch)?)
}
