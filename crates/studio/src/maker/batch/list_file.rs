//! Opens a list from a file, and offers a workbook's other sheets.

use super::people::TypedList;
use crate::maker::browser::list_file;
use crate::maker::controls::{FilePick, Status};
use crate::maker::draft_store::DraftStore;
use crate::maker::quoting::quoted;
use koi_card::Named;
use koi_locales::{batch_list_faults, batch_people as words};
use koi_maker_model::{FileFault, Sheet};
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

const ACCEPTED: &str = ".xlsx,.xls,.ods,.csv,.tsv,.txt,text/*";

#[component]
pub fn ListFile(typed: TypedList) -> impl IntoView {
    let store = DraftStore::here();
    let opening = RwSignal::new_local(None::<File>);
    let sheets = RwSignal::new(Vec::<Sheet>::new());
    let take = move |index: usize| {
        if let Some(sheet) = sheets
            .read()
            .get(index)
            .filter(|sheet| typed.admits(&sheet.text))
        {
            typed.forget_answers();
            store.set(typed.setting.name(), &sheet.text);
        }
    };
    let refuse = move |fault| {
        typed.refusal.set(Some(store.text(match fault {
            FileFault::Oversized => batch_list_faults::OVERSIZED,
            FileFault::Unreadable => words::DAMAGED_WORKBOOK,
            FileFault::NotAList => words::NOT_A_LIST,
            FileFault::NoReader => words::NO_READER,
        })))
    };
    let open = UnsyncCallback::new(move |file: File| {
        opening.set(Some(file.clone()));
        spawn_local(async move {
            let outcome = list_file::read(&file).await;
            // Another file may have been chosen meanwhile, or the form may be gone.
            if opening.try_get_untracked().flatten() == Some(file) {
                opening.set(None);
                sheets.set(
                    outcome
                        .inspect_err(|&fault| refuse(fault))
                        .unwrap_or_default(),
                );
                take(0);
            }
        });
    });
    let status = move || {
        if opening.read().is_some() {
            store.text(words::OPENING)
        } else {
            String::new()
        }
    };
    let choice = move || {
        let sheets = sheets.read();
        let option = |(index, sheet): (usize, &Sheet)| view! { <option value=index translate="no">{quoted(&sheet.name)}</option> };
        (sheets.len() > 1).then(|| view! {
            <label class="entry caution">
                {words::Sheets { count: &sheets.len() }.get(store.lang())}
                <select name="sheet" on:change=move |event| take(event_target_value(&event).parse().unwrap_or(0))>
                    {sheets.iter().enumerate().map(option).collect_view()}
                </select>
            </label>
        })
    };
    view! {
        <div class="actions">
            <FilePick name="list-file" label=words::OPEN_FILE accept=ACCEPTED on_file=open />
            <Status text=Signal::derive(status) />
        </div>
        {choice}
    }
}
