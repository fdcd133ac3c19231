//! What was meant for the last card's recipient, and is still in the folds when the form names someone else.

use super::controls::Action;
use super::design::{label, shown_value};
use super::draft_store::DraftStore;
use super::photos::PHOTOS;
use super::question::Question;
use koi_card::{Field, Named, unseal};
use koi_locales::maker_leftovers as words;
use koi_maker_model::{Form, Setting, personal_extras};
use leptos::prelude::*;

#[derive(Clone, Default, PartialEq)]
pub struct Leftovers {
    fields: Vec<Field>,
    photos: Vec<Field>,
}

impl Leftovers {
    pub fn find(store: DraftStore) -> Option<Self> {
        let draft = store.draft.read();
        let last = unseal(draft.setting(Setting::Token)).ok()?;
        let is_unchanged = |&field: &Field| last.get(field) == draft.get(Form::Single, field);
        if is_unchanged(&Field::To) {
            return None;
        }
        let fields = personal_extras(&last)
            .into_iter()
            .filter(is_unchanged)
            .collect();
        let last_photos: Vec<_> = draft.setting(Setting::TokenPhotos).split(' ').collect();
        let photos = store.photos.read();
        let photos = photos
            .iter()
            .filter(|(_, photo)| last_photos.contains(&photo.checksum.as_str()));
        let found = Self {
            fields,
            photos: photos.map(|&(field, _)| field).collect(),
        };
        (found != Self::default()).then_some(found)
    }

    fn remove(&self, store: DraftStore) {
        self.fields
            .iter()
            .for_each(|field| store.set(field.name(), ""));
        self.photos
            .iter()
            .for_each(|&field| store.set_photo(field, None));
    }

    fn question(&self, store: DraftStore) -> String {
        let line = |&field: &Field| {
            let value = shown_value(field, store.draft.read().get(Form::Single, field));
            words::FieldLine {
                label: &label(field).get(store.lang()),
                value: &value,
            }
            .get(store.lang())
        };
        let mut lines: Vec<_> = self.fields.iter().map(line).collect();
        if !self.photos.is_empty() {
            lines.push(format!("• {}", PHOTOS.get(store.lang())));
        }
        words::Left {
            lines: &lines.join("\n"),
        }
        .get(store.lang())
    }
}

/// Either answer goes on to `make`.
#[component]
pub fn LeftoversQuestion(is_asked: RwSignal<bool>, make: Callback<()>) -> impl IntoView {
    let store = DraftStore::here();
    let found = Memo::new(move |_| is_asked.get().then(|| Leftovers::find(store)).flatten());
    let remove = move || {
        if let Some(found) = found.get() {
            found.remove(store);
        }
        make.run(());
    };
    view! {
        <Question name="leftovers" text=Signal::derive(move || found.get().map(|found| found.question(store)))>
            <Action action="remove-leftovers" label=words::REMOVE primary=true on_press=remove />
            <Action action="keep-leftovers" label=words::KEEP on_press=make />
        </Question>
    }
}
