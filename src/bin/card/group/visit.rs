//! Whose device this is, and which envelope is open. The first outlasts the visit, and the second follows Back.

use gloo::utils::history;
use koi_browser::storage;
use koi_card::Group;
use leptos::ev::popstate;
use leptos::prelude::*;
use std::collections::BTreeSet;
use wasm_bindgen::JsValue;

const KEY_PREFIX: &str = "koi-scratch:member:";

#[derive(Clone, Copy)]
pub struct Visit {
    pub group: StoredValue<Group>,
    /// The member who uses this device.
    pub owner: RwSignal<Option<usize>>,
    opened: RwSignal<Option<usize>>,
}

impl Visit {
    pub fn begin(group: Group) -> Self {
        let owner = storage::read(&storage_key(&group)).and_then(|id| member_with(&group, &id));
        let visit = Self {
            group: StoredValue::new(group),
            owner: RwSignal::new(owner),
            opened: RwSignal::new(None),
        };
        // A reload stays where it was, and a new visit goes straight to its owner's card.
        if history().state().is_ok_and(|state| !state.is_string()) {
            _ = history().replace_state(&visit.state_for(owner), "");
        }
        visit.follow_history();
        let listener = window_event_listener(popstate, move |_| visit.follow_history());
        on_cleanup(move || listener.remove());
        visit
    }

    pub fn opened(self) -> Option<usize> {
        self.opened.get()
    }

    pub fn name_of(self, member: usize) -> String {
        let group = self.group.read_value();
        group.names().nth(member).unwrap_or_default().to_owned()
    }

    /// The members whose cards have been scratched on this device.
    pub fn scratched(self) -> BTreeSet<usize> {
        let saved = storage::scratched_ids();
        let ids: BTreeSet<_> = saved
            .iter()
            .filter_map(|id| Some(id.rsplit_once('#')?.0))
            .collect();
        let group = self.group.read_value();
        let is_scratched = |&member: &usize| ids.contains(group.id_of(member).as_str());
        (0..group.names().len()).filter(is_scratched).collect()
    }

    /// An envelope that was left unscratched was a wrong tap. After a scratched one, another is for someone else.
    pub fn open(self, member: usize) {
        let owner = self.owner.get_untracked();
        if !owner.is_some_and(|owner| self.scratched().contains(&owner)) {
            let group = self.group.read_value();
            storage::write(&storage_key(&group), &group.id_of(member));
            self.owner.set(Some(member));
        }
        self.go_to(Some(member));
    }

    pub fn show_envelopes(self) {
        self.go_to(None);
    }

    pub fn forget_owner(self) {
        storage::remove(&storage_key(&self.group.read_value()));
        self.owner.set(None);
    }

    fn go_to(self, member: Option<usize>) {
        _ = history().push_state(&self.state_for(member), "");
        self.opened.set(member);
    }

    /// A card's id, or an empty text for the envelopes.
    fn state_for(self, member: Option<usize>) -> JsValue {
        let id = member.map(|member| self.group.read_value().id_of(member));
        id.unwrap_or_default().into()
    }

    fn follow_history(self) {
        let id = history().state().ok().and_then(|state| state.as_string());
        self.opened
            .set(id.and_then(|id| member_with(&self.group.read_value(), &id)));
    }
}

fn storage_key(group: &Group) -> String {
    [KEY_PREFIX, &group.key].concat()
}

fn member_with(group: &Group, id: &str) -> Option<usize> {
    (0..group.names().len()).find(|&member| group.id_of(member) == id)
}
