//! Takes a batch's backup, and reopens a batch from one.

use super::batch_store::{BatchStore, StoredBatch};
use super::dates::file_name;
use crate::maker::browser::files;
use crate::maker::controls::{Action, Alert, FilePick, Fold};
use crate::maker::draft_store::DraftStore;
use crate::maker::other_way::OtherWay;
use crate::maker::sending::{Copyable, Receipt};
use crate::pasting::long_insertion;
use koi_browser::share;
use koi_locales::Phrase;
use koi_locales::batch_backup as words;
use koi_maker_model::{BackupError, Batch, limits};
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{Event, File};

#[component]
pub fn Backup(batch: StoredBatch) -> impl IntoView {
    let receipt = Receipt::default();
    let is_text_shown = RwSignal::new(false);
    let text = move || batch.with(Batch::to_backup).unwrap_or_default();
    let has_tried = RwSignal::new(false);
    let save = move || {
        batch.with(|batch| {
            files::download(&file_name(batch, "txt"), "text/plain", text().as_bytes())
        });
        has_tried.set(true);
    };
    let copy = move || {
        receipt.record(share::copy(&text()));
        is_text_shown.set(true);
        has_tried.set(false);
    };
    view! {
        <div class="backup stack close">
            <p class="hint">{DraftStore::here().locale.say(words::WHY)}</p>
            <div class="actions">
                <Action action="save-backup" label=words::AS_FILE on_press=save />
                <Action action="copy-backup" label=words::AS_TEXT on_press=copy />
            </div>
            <OtherWay has_tried advice=words::COPY_INSTEAD />
            <Show when=move || is_text_shown.get()><Copyable name="backup" label=words::BACKUP text=Signal::derive(text) /></Show>
            {receipt.view()}
        </div>
    }
}

#[component]
pub fn Restore(show: Callback<String>) -> impl IntoView {
    let store = DraftStore::here();
    let batches = BatchStore::here();
    let pasted = RwSignal::new(String::new());
    let fault = RwSignal::new(None::<Phrase>);
    let restore = move |outcome: Result<Batch, BackupError>| {
        fault.set(outcome.as_ref().err().map(|error| match error {
            BackupError::NotABackup => words::NOT_A_BACKUP,
            BackupError::Cut => words::CUT,
            BackupError::Damaged => words::DAMAGED,
            BackupError::NewerVersion => words::NEWER,
            BackupError::Oversized => words::OVERSIZED,
            BackupError::NotABatch => words::NOT_A_BATCH,
        }));
        if let (Ok(batch), false) = (outcome, fault.is_disposed()) {
            show.run(batches.add(batch));
        }
    };
    // A long backup opens at once, as the box would take longer to show it.
    let open_if_long = move |event: &Event| {
        if let Some(text) = long_insertion(event) {
            event.prevent_default();
            let is_oversized = text.length() as usize > limits::BACKUP_BYTES;
            restore(if is_oversized {
                Err(BackupError::Oversized)
            } else {
                Batch::from_backup(&String::from(text))
            });
        }
    };
    let open = UnsyncCallback::new(move |file: File| {
        if file.size() > limits::BACKUP_BYTES as f64 {
            return restore(Err(BackupError::Oversized));
        }
        spawn_local(async move {
            match files::bytes_of(file).await {
                Some(bytes) => restore(Batch::from_backup(&String::from_utf8_lossy(&bytes))),
                None => fault.set(Some(words::UNREADABLE_FILE)),
            }
        });
    });
    view! {
        <Fold name="restore" label=words::RESTORE>
            <label class="entry" data-long-text>
                {store.locale.say(words::PASTE)}
                <textarea name="pasted-backup" rows=3 bind:value=pasted
                    on:paste=move |event| open_if_long(&event) on:beforeinput=move |event| open_if_long(&event) />
            </label>
            <div class="actions">
                <Action action="restore" label=words::REOPEN on_press=move || restore(Batch::from_backup(&pasted.get())) />
                <FilePick name="backup-file" label=words::OPEN_FILE accept=".txt,text/plain" on_file=open />
            </div>
            <Alert text=Signal::derive(move || fault.get().map(|fault| store.text(fault))) />
        </Fold>
    }
}
