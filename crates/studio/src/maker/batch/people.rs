//! A list of people: the box that it is typed in, and the table that it is read as.

use super::list_faults;
use super::list_table::ListTable;
use crate::maker::controls::{Alert, Entry, worded};
use crate::maker::draft_store::DraftStore;
use crate::maker::focus::go_to_control;
use crate::pasting::long_insertion;
use js_sys::JsString;
use koi_card::Named;
use koi_locales::{Phrase, batch_people as words};
use koi_maker_model::{
    Currency, List, OVERSIZED_LIST, Problem, Setting, Table, check_list_size, limits, read_list,
};
use leptos::prelude::*;
use web_sys::Event;

/// One of the draft's lists, and what is made of it.
#[derive(Clone, Copy)]
pub struct TypedList {
    store: DraftStore,
    pub setting: Setting,
    pub currency: Memo<&'static Currency>,
    pub table: Memo<Result<Table, Problem>>,
    pub list: Memo<List>,
    /// Why the last text or file was turned away.
    pub refusal: RwSignal<Option<String>>,
}

impl TypedList {
    pub fn new(setting: Setting, currency: Memo<&'static Currency>) -> Self {
        let store = DraftStore::here();
        let text = store.value(setting.name());
        let table = Memo::new(move |_| read_list(&text.read()));
        let list = Memo::new(move |_| {
            table
                .read()
                .as_ref()
                .map(|table| table.list(currency.get()))
                .unwrap_or_default()
        });
        Self {
            store,
            setting,
            currency,
            table,
            list,
            refusal: RwSignal::new(None),
        }
    }

    pub fn is_settled(self) -> bool {
        self.table.read().is_ok() && self.list.read().marks.is_empty()
    }

    /// Names a row's mark, for [`go_to_control`].
    pub fn mark_name(self, index: usize) -> String {
        format!("{}-mark-{index}", self.setting)
    }

    pub fn go_to_fault(self) {
        let first = self.list.read_untracked().marks.keys().next().copied();
        go_to_control(&first.map_or(self.setting.name().to_owned(), |index| {
            self.mark_name(index)
        }));
    }

    pub fn correct(self, correct: impl FnOnce(&mut Table)) {
        if let Ok(mut table) = self.table.get_untracked() {
            correct(&mut table);
            self.store.set(self.setting.name(), &table.to_text());
        }
    }

    /// Says why, if it does not.
    pub fn admits(self, text: &str) -> bool {
        self.refusal.set(None);
        check_list_size(text)
            .inspect_err(|problem| self.refuse(problem))
            .is_ok()
    }

    /// An answer holds for the list that it was given about, and not for the next one.
    pub fn forget_answers(self) {
        self.store.set(Setting::Codes.name(), "");
    }

    fn refuse(self, problem: &Problem) {
        let cause = &list_faults::problem(problem, self.store.lang());
        self.refusal
            .set(Some(words::LeftOut { cause }.get(self.store.lang())));
    }
}

/// The children stand between the box and the table.
#[component]
pub fn People(
    typed: TypedList,
    label: Phrase,
    rows: u8,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let store = DraftStore::here();
    let name = typed.setting.name();
    // A saved draft is judged like any other list, before the box shows it.
    untrack(|| {
        if !typed.admits(&store.value(name).get()) {
            store.set(name, "");
        }
    });
    let admits_insertion = move |text: JsString| {
        if text.length() as usize > limits::LIST_BYTES {
            typed.refuse(&OVERSIZED_LIST);
            return false;
        }
        typed.admits(&String::from(text))
    };
    let check_insertion = move |event: &Event| {
        if !long_insertion(event).is_none_or(admits_insertion) {
            event.prevent_default();
        } else if event.type_() == "paste" {
            typed.forget_answers();
        }
    };
    let problem = Memo::new(move |_| {
        typed
            .table
            .read()
            .as_ref()
            .err()
            .map(|problem| list_faults::problem(problem, store.lang()))
    });
    let has_rows = move || {
        typed
            .table
            .read()
            .as_ref()
            .is_ok_and(|table| !table.rows.is_empty())
    };
    view! {
        <div data-long-text on:paste=move |event| check_insertion(&event) on:beforeinput=move |event| check_insertion(&event)>
            <Entry name label example=worded(words::SOME_NAMES) hint=words::HOW rows admits=Callback::new(move |text: String| typed.admits(&text)) />
        </div>
        {children.map(|children| children())}
        <Alert text=typed.refusal />
        <Alert text=problem />
        <Show when=has_rows><ListTable typed /></Show>
    }
    .into_any()
}
