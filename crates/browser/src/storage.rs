//! What the card keeps in local storage. Where that is blocked or full, nothing is kept.

use gloo::utils::window;
use js_sys::Object;
use koi_card::scratch::Saved;
use web_sys::Storage;

pub const SCRATCHES_PREFIX: &str = "koi-scratch:scratches:";
pub const BATCH_PREFIX: &str = "koi-scratch:batch:";
/// A tenth of the usual quota, for all cards together.
const SCRATCHES_BUDGET_CHARS: usize = 500_000;

fn local() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn read(key: &str) -> Option<String> {
    local()?.get_item(key).ok()?
}

/// Returns whether it was kept.
pub fn write(key: &str, value: &str) -> bool {
    local().is_some_and(|storage| storage.set_item(key, value).is_ok())
}

pub fn remove(key: &str) {
    if let Some(storage) = local() {
        _ = storage.remove_item(key);
    }
}

pub fn keys_starting(prefix: &str) -> Vec<String> {
    let keys = local()
        .map(|storage| Object::keys(&storage))
        .unwrap_or_default();
    keys.iter()
        .filter_map(|key| key.as_string())
        .filter(|key| key.starts_with(prefix))
        .collect()
}

fn scratches_key(id: &str) -> String {
    [SCRATCHES_PREFIX, id].concat()
}

/// Gives saved scratches another id, unless that has its own.
pub fn move_scratches(from_id: &str, to_id: &str) {
    let from = scratches_key(from_id);
    let to = scratches_key(to_id);
    if let Some(entry) = read(&from)
        && (read(&to).is_some() || write(&to, &entry))
    {
        remove(&from);
    }
}

pub fn has_scratches(id: &str) -> bool {
    read(&scratches_key(id)).is_some()
}

/// Every id that has saved scratches.
pub fn scratched_ids() -> Vec<String> {
    let id_of = |key: String| key[SCRATCHES_PREFIX.len()..].to_owned();
    keys_starting(SCRATCHES_PREFIX)
        .into_iter()
        .map(id_of)
        .collect()
}

/// Forgets the saved scratches of every id that `is_meant` accepts.
pub fn forget_scratches(is_meant: impl Fn(&str) -> bool) {
    for id in scratched_ids().iter().filter(|id| is_meant(id)) {
        remove(&scratches_key(id));
    }
}

/// One card's place in storage. An entry is the minute it was saved, a full stop, and the scratches.
pub struct ScratchStore {
    key: String,
    /// The entry as this card last read or wrote it.
    known: Option<String>,
    /// Room is made again once the entry has outgrown this.
    room_chars: usize,
}

impl ScratchStore {
    pub fn new(card_id: &str) -> Self {
        Self {
            key: scratches_key(card_id),
            known: None,
            room_chars: 0,
        }
    }

    /// What an earlier visit or another tab has left since the last look.
    pub fn take_news(&mut self) -> Option<Saved> {
        let entry = read(&self.key);
        if entry == self.known {
            return None;
        }
        self.known = entry;
        let Some(entry) = &self.known else {
            return Some(Saved::default());
        };
        Saved::from_text(entry.split_once('.')?.1)
    }

    pub fn save(&mut self, saved: &Saved) {
        if local().is_none() {
            return;
        }
        if *saved == Saved::default() {
            remove(&self.key);
            self.known = None;
            return;
        }
        let minute = (js_sys::Date::now() / 60_000.0) as u32;
        let entry = format!("{minute}.{}", saved.to_text());
        if entry.len() > SCRATCHES_BUDGET_CHARS {
            return;
        }
        if entry.len() > self.room_chars {
            self.room_chars = 2 * entry.len();
            self.drop_oldest_others(SCRATCHES_BUDGET_CHARS.saturating_sub(self.room_chars));
        }
        if write(&self.key, &entry) {
            self.known = Some(entry);
        }
    }

    fn drop_oldest_others(&self, budget_chars: usize) {
        let entry = |key: String| {
            let value = read(&key)?;
            let minute = value
                .split_once('.')
                .and_then(|(minute, _)| minute.parse().ok())
                .unwrap_or(0_u32);
            Some((minute, key.len() + value.len(), key))
        };
        let others = keys_starting(SCRATCHES_PREFIX)
            .into_iter()
            .filter(|key| *key != self.key);
        let mut entries: Vec<_> = others.filter_map(entry).collect();
        while entries.iter().map(|(_, chars, _)| chars).sum::<usize>() > budget_chars
            && let Some(oldest) = (0..entries.len()).min_by_key(|&index| entries[index].0)
        {
            remove(&entries.swap_remove(oldest).2);
        }
    }
}
