//! A batch: its form, its preview, and the cards once dealt.

mod backup;
mod dates;
mod dealt;
mod list_faults;
mod people;
mod person;
mod plan_words;
mod rows;
mod saved;
mod shelf;
mod slips;
mod stakes;

pub use shelf::Shelf;

use super::controls::{Alert, Entry, Progress};
use super::design::{Greeting, Look, MoreWords, Occasion, label};
use super::desk::Desk;
use super::faults::go_to_fault;
use super::focus::{go_to, go_to_control};
use super::preview::Preview;
use super::site_field::SiteField;
use crate::browser::maker::entropy::secure_rng;
use crate::browser::schedule::Repeater;
use crate::card::make::{
    Batch, Currency, Dealer, List, Plan, PlanError, Problem, Reading, Setting, Site, SplitError, read_list,
};
use crate::card::{Field, Named};
use dealt::DealtBatch;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use people::People;
use saved::SavedBatches;
use stakes::Stakes;

phrases! {
    WHO: "Who is it for?", "发给谁？", "發給誰？";
    WHAT: "What do they get?", "发什么？", "發什麼？";
    WORDS: "What do you wish them?", "说点什么？", "說點什麼？";
    DEAL: "Deal the cards", "开始发卡", "開始發卡";
    DEAL_AGAIN: "Deal a new batch", "再发一批", "再發一批";
    KEPT: "Dealing again draws everything anew. The earlier batch stays under “Saved batches”, and its links keep working.",
        "再发一批会重新抽取。之前的那批仍在“已保存的批次”里，链接照常有效。", "再發一批會重新抽取。之前的那批仍在「已儲存的批次」裡，連結照常有效。";
    DEALING: "Dealing {0} of {1}", "正在发卡：{0} / {1}", "正在發卡：{0} / {1}";
    RESUME: "Back to your cards: {0} of {1} sent", "回到已做好的卡片：已发 {0} / {1}", "回到已做好的卡片：已送 {0} / {1}";
}

#[component]
pub fn BatchMaker() -> impl IntoView {
    let (desk, shelf, result) = (Desk::here(), Shelf::here(), NodeRef::new());
    let [text, currency, reading] =
        [Setting::Recipients, Setting::Currency, Setting::Reading].map(|key| desk.value(key.name()));
    let list = Memo::new(move |_| {
        read_list(
            &text.read(),
            Currency::of(&currency.read()),
            Reading::named(&reading.read()).unwrap_or_default(),
        )
    });
    let plan = Memo::new(move |_| {
        Plan::new(&desk.draft.read(), &list.read().people, desk.lang(), &desk.default_collect_note())
    });
    let sample = Memo::new(move |_| match &*plan.read() {
        Ok(plan) => plan.sample_card(),
        Err(_) => desk.draft.read().batch_template(desk.lang()),
    });
    let show = Callback::new(move |id: String| {
        desk.set(Setting::Batch.name(), &id);
        go_to(result);
    });
    let chosen = desk.value(Setting::Batch.name());
    let shown = Memo::new(move |_| shelf.id_or_newest(&chosen.read()));
    let resume = move || {
        let words = shelf
            .with(&shown.get()?, |batch| desk.fill(RESUME, &[&batch.sent_count(), &batch.cards.len()]))?;
        Some(view! { <button type="button" class="resume" on:click=move |_| go_to(result)>{words}</button> })
    };
    view! {
        {resume}
        <div class="counter">
            <BatchForm list plan on_dealt=Callback::new(move |batch| show.run(shelf.add(batch))) />
            <Preview card=sample />
        </div>
        <div class="result" tabindex="-1" node_ref=result>
            <For each=move || shown.get() key=String::clone let:id><DealtBatch id /></For>
        </div>
        <SavedBatches shown show />
    }
}

#[component]
fn BatchForm(
    list: Memo<List>,
    plan: Memo<Result<Plan, PlanError>>,
    on_dealt: Callback<Batch>,
) -> impl IntoView {
    let (desk, shelf, dealing) = (Desk::here(), Shelf::here(), Dealing::new(on_dealt));
    let has_tried = RwSignal::new(false);
    let deal = move |event: SubmitEvent| {
        event.prevent_default();
        has_tried.set(true);
        match (plan.get(), desk.site.get()) {
            _ if !list.read().problems.is_empty() => go_to_control(Setting::Recipients.name()),
            (Err(PlanError::Card(error)), _) => go_to_fault(error),
            (Err(PlanError::NoPeople), _) => go_to_control(Setting::Recipients.name()),
            (Err(_), _) => {}
            (Ok(_), None) => go_to_control(Setting::Site.name()),
            (Ok(plan), Some(site)) => dealing.start(plan, site),
        }
    };
    // What is merely not filled in yet is no fault until the sender tries to deal.
    let fault = move || match plan.read().as_ref() {
        _ if !list.read().problems.is_empty() => {
            has_tried.get().then(|| desk.fill(list_faults::MEND_THE_LIST, &[]))
        }
        Err(PlanError::NoPeople | PlanError::Split(SplitError::NoTotal)) if !has_tried.get() => None,
        Err(error) => Some(plan_words::fault(error, desk.draft.read().currency(), desk.lang())),
        Ok(_) => dealing
            .problem
            .get()
            .map(|problem| list_faults::problem(&problem, desk.draft.read().currency(), desk.lang())),
    };
    let summary = move || {
        let words = plan.read().as_ref().ok().map(|plan| plan_words::summary(plan, desk.lang()));
        words
            .filter(|_| list.read().problems.is_empty())
            .map(|words| view! { <p class="summary" data-summary>{words}</p> })
    };
    view! {
        <form class="panel sheet stack" on:submit=deal>
            <h2 class="step">{desk.voice.say(WHO)}</h2>
            <People list />
            <h2 class="step">{desk.voice.say(WHAT)}</h2>
            <Stakes />
            <h2 class="step">{desk.voice.say(WORDS)}</h2>
            <Greeting />
            <Entry name="sender" label=label(Field::Sender) />
            <Occasion />
            {summary}
            <Alert text=Memo::new(move |_| fault()) />
            <button class="primary big" data-action="deal">
                {move || desk.fill(if shelf.is_empty() { DEAL } else { DEAL_AGAIN }, &[])}
            </button>
            <Progress label=DEALING count=dealing.progress />
            <p class="hint" hidden=move || shelf.is_empty()>{desk.voice.say(KEPT)}</p>
            <div class="folds"><MoreWords /> <Look /> <SiteField /></div>
        </form>
    }
}

/// Deals in slices, so that the page goes on answering.
#[derive(Clone, Copy)]
struct Dealing {
    progress: RwSignal<Option<(usize, usize)>>,
    problem: RwSignal<Option<Problem>>,
    work: StoredValue<Option<Repeater>, LocalStorage>,
    on_dealt: Callback<Batch>,
}

impl Dealing {
    fn new(on_dealt: Callback<Batch>) -> Self {
        Self {
            progress: RwSignal::default(),
            problem: RwSignal::default(),
            work: StoredValue::new_local(None),
            on_dealt,
        }
    }

    /// A second press replaces a deal that is under way, of which no one has seen anything.
    fn start(self, plan: Plan, site: Site) {
        let dealer = Dealer::new(plan, secure_rng());
        self.problem.set(None);
        self.progress.set(Some(dealer.progress()));
        let mut unfinished = Some(dealer);
        let work = Repeater::in_slices(move |has_time| {
            let Some(mut dealer) = unfinished.take() else { return false };
            match dealer.advance(has_time) {
                Ok(false) => unfinished = Some(dealer),
                Ok(true) => self.on_dealt.run(dealer.into_batch(site.clone(), js_sys::Date::now() as u64)),
                Err(problem) => self.problem.set(Some(problem)),
            }
            self.progress.set(unfinished.as_ref().map(Dealer::progress));
            unfinished.is_some()
        });
        work.start();
        self.work.set_value(Some(work));
    }
}
