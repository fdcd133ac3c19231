//! What the sender is working on, which is saved as it changes.

use super::words::{fill, quoted};
use crate::browser::maker::{archive, photo::Photo};
use crate::browser::storage;
use crate::card::make::{Draft, Setting, Site};
use crate::card::{Field, Lang, Named};
use crate::ui::studio::Voice;
use crate::ui::text::Phrase;
use leptos::prelude::*;
use std::collections::BTreeSet;
use std::sync::Arc;

const DRAFT_KEY: &str = "koi-scratch:draft:1";
const PHOTO_FIELDS: [Field; 2] = [Field::Reward, Field::Cover];

phrases! {
    COLLECT_FROM: "Show this card to {0} to collect.", "凭此卡找{0}领取。", "憑此卡找{0}領取。";
    COLLECT: "Show this card to its sender to collect.", "凭此卡找送卡人领取。", "憑此卡找送卡人領取。";
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub voice: Voice,
    pub draft: RwSignal<Draft>,
    pub photos: RwSignal<Vec<(Field, Arc<Photo>)>>,
    /// Where links lead; none while the sender's own address is not a valid one.
    pub site: Memo<Option<Site>>,
    unsaved_keys: RwSignal<BTreeSet<String>>,
}

impl Desk {
    pub fn open() -> Self {
        let draft = RwSignal::new(stored_draft().unwrap_or_default());
        let photo = |field| Some((field, Arc::new(Photo::from_data(storage::read(&photo_key(field))?)?)));
        let site = Memo::new(move |_| match draft.read().get(Setting::Site) {
            "" => Site::parse(&window().location().href().ok()?),
            address => Site::parse(address),
        });
        let photos = RwSignal::new(PHOTO_FIELDS.into_iter().filter_map(photo).collect());
        Self { voice: Voice::here(), draft, photos, site, unsaved_keys: RwSignal::default() }
    }

    pub fn here() -> Self {
        expect_context()
    }

    /// A control's text.
    pub fn value(self, name: &'static str) -> Memo<String> {
        Memo::new(move |_| self.draft.read().text(name).to_owned())
    }

    pub fn set(self, name: &str, value: &str) {
        self.change(|draft| draft.set(name, value));
    }

    /// Only the change goes into the stored draft, so that what another tab typed stays there.
    pub fn change(self, change: impl Fn(&mut Draft)) {
        let is_behind = self.unsaved_keys.read_untracked().contains(DRAFT_KEY);
        let mut kept = stored_draft().filter(|_| !is_behind).unwrap_or_else(|| self.draft.get_untracked());
        change(&mut kept);
        self.save(DRAFT_KEY, Some(&kept.to_json()));
        self.draft.update(change);
    }

    pub fn photo(self, field: Field) -> Option<Arc<Photo>> {
        self.photos.read().iter().find(|(own, _)| *own == field).map(|(_, photo)| photo.clone())
    }

    pub fn set_photo(self, field: Field, photo: Option<Photo>) {
        // If the new one does not fit, the old one must not come back in its place.
        self.save(&photo_key(field), None);
        photo.as_ref().inspect(|photo| self.save(&photo_key(field), Some(&photo.data)));
        self.photos.update(|photos| {
            photos.retain(|(own, _)| *own != field);
            photos.extend(photo.map(|photo| (field, Arc::new(photo))));
        });
    }

    pub fn is_unsaved(self) -> bool {
        !self.unsaved_keys.read().is_empty()
    }

    pub fn lang(self) -> Lang {
        self.voice.lang()
    }

    /// A phrase in the maker's language, with its values.
    pub fn fill(self, phrase: Phrase, values: &[&dyn ToString]) -> String {
        fill(phrase, self.lang(), values)
    }

    /// What a money card says about collecting, unless the sender says otherwise.
    pub fn default_collect_note(self) -> String {
        let draft = self.draft.read();
        let sender = draft.get(Field::Sender);
        fill(
            if sender.is_empty() { COLLECT } else { COLLECT_FROM },
            draft.card_lang(self.lang()),
            &[&quoted(sender)],
        )
    }

    fn save(self, key: &str, value: Option<&str>) {
        let is_saved = value.is_none_or(|value| archive::write(key, value));
        if value.is_none() {
            storage::remove(key);
        }
        self.unsaved_keys
            .maybe_update(|keys| if is_saved { keys.remove(key) } else { keys.insert(key.to_owned()) });
    }
}

fn stored_draft() -> Option<Draft> {
    Draft::from_json(&storage::read(DRAFT_KEY)?)
}

fn photo_key(field: Field) -> String {
    format!("{DRAFT_KEY}:{}", field.name())
}
