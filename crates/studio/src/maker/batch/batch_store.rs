//! The batches in this browser. Each has a key of its own, so that saving one never touches another.
//!
//! Storage has no lock, so one tab may write over another's change. Each tab therefore merges what it hears with what it
//! holds, and writes again if storage lacks anything.

use crate::maker::browser::archive;
use crate::maker::browser::entropy::secure_rng;
use crate::maker::browser::leaving::ask_before_leaving;
use crate::maker::draft_store::{DraftStore, own_site};
use koi_browser::page::listen;
use koi_browser::storage::{self, BATCH_PREFIX};
use koi_maker_model::{BackupError, Batch, Dealt, Setting, new_id};
use leptos::prelude::*;
use std::collections::BTreeSet;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

#[derive(Clone, Copy, Default)]
pub struct BatchStore {
    /// The newest first.
    batches: RwSignal<Vec<Batch>>,
    /// The stored entries that this release cannot read. Nothing is ever written over one.
    pub unreadable_ids: RwSignal<BTreeSet<String>>,
    unsaved_ids: RwSignal<BTreeSet<String>>,
}

impl BatchStore {
    pub fn open() -> Self {
        let batches = Self::default();
        storage::keys_starting(BATCH_PREFIX)
            .iter()
            .for_each(|key| batches.load(key));
        StoredValue::new_local(listen(&window(), "storage", move |event| {
            match event.unchecked_ref::<StorageEvent>().key() {
                // Another tab has dealt, sent or deleted something.
                Some(key) => batches.load(&key),
                // The site's storage was emptied, so these may be the last copies.
                None => batches.unsaved_ids.set(batches.ids().into_iter().collect()),
            }
        }));
        // An effect drops what it returned last time, which here ends the listener.
        Effect::new(move |_| (!batches.unsaved_ids.read().is_empty()).then(ask_before_leaving));
        batches
    }

    pub fn here() -> Self {
        expect_context()
    }

    pub fn ids(self) -> Vec<String> {
        self.batches
            .read()
            .iter()
            .map(|batch| batch.id.clone())
            .collect()
    }

    pub fn is_empty(self) -> bool {
        self.batches.read().is_empty()
    }

    pub fn is_unsaved(self, id: &str) -> bool {
        self.unsaved_ids.read().contains(id)
    }

    pub fn with<T>(self, id: &str, look: impl FnOnce(&Batch) -> T) -> Option<T> {
        self.batches
            .try_read()?
            .iter()
            .find(|batch| batch.id == id)
            .map(look)
    }

    /// The one that the sender opened last, or else the newest.
    pub fn shown(self, store: DraftStore) -> Option<String> {
        self.with(store.draft.read().setting(Setting::Batch), |batch| {
            batch.id.clone()
        })
        .or_else(|| Some(self.batches.read().first()?.id.clone()))
    }

    pub fn is_unfinished(self, id: &str) -> bool {
        self.with(id, Batch::is_unfinished) == Some(true)
    }

    /// Returns the id that it is kept under. A backup joins the batch that it is of, and never replaces another.
    pub fn add(self, batch: Batch) -> String {
        let mut batch = with_live_links(batch);
        let twin = self
            .batches
            .read()
            .iter()
            .find(|own| own.is_same_deal(&batch))
            .map(|own| own.id.clone());
        if let Some(id) = twin {
            self.change(&id, |own| own.merge_backup(&batch));
            return id;
        }
        if self.with(&batch.id, |_| ()).is_some() || stored_text(&batch.id).is_some() {
            batch.id = new_id(&mut secure_rng());
        }
        let id = batch.id.clone();
        self.keep(batch, true);
        id
    }

    /// It starts from what is stored, which another tab may have changed unheard.
    pub fn change(self, id: &str, change: impl FnOnce(&mut Batch)) {
        let Some(held) = self.with(id, Batch::clone) else {
            return;
        };
        let stored = stored(id);
        let is_unreadable = matches!(stored, Some(Err(_)));
        let mut batch = stored
            .and_then(Result::ok)
            .map_or(held, |stored| self.with_own_changes(stored));
        change(&mut batch);
        self.keep(batch, !is_unreadable);
    }

    pub fn remove(self, id: &str) {
        storage::remove(&key_of(id));
        self.forget(id);
        // There may be room for them now.
        self.unsaved_ids
            .get()
            .iter()
            .for_each(|id| self.change(id, |_| {}));
    }

    /// Follows one entry of storage.
    fn load(self, key: &str) {
        let Some(id) = key.strip_prefix(BATCH_PREFIX) else {
            return;
        };
        let stored = stored(id);
        mark(self.unreadable_ids, id, matches!(stored, Some(Err(_))));
        match stored {
            Some(Ok(stored)) => {
                let merged = self.with_own_changes(stored.clone());
                if merged == stored {
                    mark(self.unsaved_ids, id, false);
                    self.hold(stored);
                } else {
                    self.keep(merged, true);
                }
            }
            None if !self.is_unsaved(id) => self.forget(id),
            _ => {}
        }
    }

    fn with_own_changes(self, mut stored: Batch) -> Batch {
        let batches = self.batches.read_untracked();
        if let Some(held) = batches
            .iter()
            .find(|held| held.id == stored.id && held.is_same_deal(&stored))
        {
            stored.merge(held);
        }
        stored
    }

    fn keep(self, batch: Batch, may_write: bool) {
        let is_saved = may_write && archive::write(&key_of(&batch.id), &batch.to_backup());
        mark(self.unsaved_ids, &batch.id, !is_saved);
        self.hold(batch);
    }

    fn forget(self, id: &str) {
        self.batches.write().retain(|batch| batch.id != id);
        mark(self.unsaved_ids, id, false);
        mark(self.unreadable_ids, id, false);
    }

    fn hold(self, batch: Batch) {
        let mut batches = self.batches.write();
        match batches.iter_mut().find(|own| own.id == batch.id) {
            Some(own) => *own = batch,
            None => batches.push(batch),
        }
        batches.sort_by_key(|batch| std::cmp::Reverse(batch.dealt_at_ms));
    }
}

/// One batch in the store.
#[derive(Clone, Copy)]
pub struct StoredBatch {
    batches: BatchStore,
    id: StoredValue<String>,
}

impl StoredBatch {
    pub fn new(id: String) -> Self {
        Self {
            batches: BatchStore::here(),
            id: StoredValue::new(id),
        }
    }

    /// None once it has been deleted.
    pub fn with<T>(self, look: impl FnOnce(&Batch) -> T) -> Option<T> {
        self.batches.with(&self.id.try_read_value()?, look)
    }

    pub fn change(self, change: impl FnOnce(&mut Batch)) {
        if let Some(id) = self.id.try_get_value() {
            self.batches.change(&id, change);
        }
    }

    pub fn is_unsaved(self) -> bool {
        self.batches.is_unsaved(&self.id.read_value())
    }

    pub fn count(self) -> usize {
        self.with(|batch| batch.cards.len()).unwrap_or(0)
    }

    /// None for a card that another tab's copy of the batch lacks.
    pub fn with_card<T>(self, index: usize, look: impl FnOnce(&Batch, &Dealt) -> T) -> Option<T> {
        self.with(|batch| Some(look(batch, batch.cards.get(index)?)))?
    }

    /// `change` is given the card's place in the stored batch, where another tab may have moved it.
    pub fn change_at(self, index: usize, change: impl FnOnce(&mut Batch, usize)) {
        let Some(shown) = untrack(|| self.with_card(index, |_, card| card.clone())) else {
            return;
        };
        self.change(|batch| {
            if let Some(index) = batch.place_of(&shown) {
                change(batch, index);
            }
        });
    }

    pub fn change_card(self, index: usize, change: impl FnOnce(&mut Dealt)) {
        self.change_at(index, |batch, index| change(&mut batch.cards[index]));
    }

    pub fn mark_sent(self, index: usize, is_sent: bool) {
        self.change_card(index, |card| card.mark_sent(is_sent));
    }
}

fn key_of(id: &str) -> String {
    [BATCH_PREFIX, id].concat()
}

pub fn stored_text(id: &str) -> Option<String> {
    storage::read(&key_of(id))
}

/// The key has the last word on the id, so that a batch is saved and deleted where it was found.
fn stored(id: &str) -> Option<Result<Batch, BackupError>> {
    Some(Batch::from_backup(&stored_text(id)?).map(|batch| {
        with_live_links(Batch {
            id: id.to_owned(),
            ..batch
        })
    }))
}

fn with_live_links(mut batch: Batch) -> Batch {
    if let Some(site) = own_site() {
        batch.mend_dead_links(&site);
    }
    batch
}

fn mark(ids: RwSignal<BTreeSet<String>>, id: &str, is_member: bool) {
    ids.maybe_update(|ids| {
        if is_member {
            ids.insert(id.to_owned())
        } else {
            ids.remove(id)
        }
    });
}
