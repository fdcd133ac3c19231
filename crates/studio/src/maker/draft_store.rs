//! What the sender is working on, which is saved as it changes.

use super::collect_note::default_note;
use crate::Locale;
use crate::maker::browser::archive;
use crate::maker::browser::photo::Photo;
use koi_browser::page::browser_region;
use koi_browser::storage;
use koi_card::{Field, Fields, Named, Theme};
use koi_locales::{Lang, Phrase};
use koi_maker_model::{Crop, Currency, Draft, Form, Setting, Site};
use leptos::prelude::*;
use std::collections::BTreeSet;
use std::sync::Arc;

const DRAFT_KEY: &str = "koi-scratch:draft:1";
pub const PHOTO_FIELDS: [Field; 3] = [Field::Photo, Field::Reward, Field::Cover];

#[derive(Clone, Copy)]
pub struct DraftStore {
    pub locale: Locale,
    /// The form whose controls it shows and sets.
    pub form: Form,
    pub draft: RwSignal<Draft>,
    pub photos: RwSignal<Vec<(Field, Arc<Photo>)>>,
    /// Where links lead; none while the sender's own address is not a valid one.
    pub site: Memo<Option<Site>>,
    unsaved_keys: RwSignal<BTreeSet<String>>,
}

impl DraftStore {
    pub fn open() -> Self {
        let draft = RwSignal::new(stored_draft().unwrap_or_default());
        draft.write().usual_currency = regional_currency().code;
        let photo = |field| {
            Some((
                field,
                Arc::new(Photo::from_data(storage::read(&photo_key(field))?)?),
            ))
        };
        let site = Memo::new(move |_| match draft.read().setting(Setting::Site) {
            "" => own_site(),
            address => Site::parse(address),
        });
        let photos = RwSignal::new(PHOTO_FIELDS.into_iter().filter_map(photo).collect());
        Self {
            locale: Locale::here(),
            form: Form::Single,
            draft,
            photos,
            site,
            unsaved_keys: RwSignal::default(),
        }
    }

    pub fn here() -> Self {
        expect_context()
    }

    pub fn with_form(self, form: Form) -> Self {
        Self { form, ..self }
    }

    /// A control's text.
    pub fn value(self, name: &'static str) -> Memo<String> {
        Memo::new(move |_| self.draft.read().text(self.form, name).to_owned())
    }

    pub fn set(self, name: &str, value: &str) {
        self.change(|draft| draft.set(self.form, name, value));
    }

    pub fn clear(self) {
        self.change(|draft| draft.clear(self.form));
        if self.form == Form::Single {
            PHOTO_FIELDS
                .into_iter()
                .for_each(|field| self.set_photo(field, None));
        }
    }

    /// Only the change goes into the stored draft, so that what another tab typed stays there.
    pub fn change(self, change: impl Fn(&mut Draft)) {
        let is_behind = self.unsaved_keys.read_untracked().contains(DRAFT_KEY);
        let mut kept = stored_draft()
            .filter(|_| !is_behind)
            .unwrap_or_else(|| self.draft.get_untracked());
        kept.usual_currency = self.draft.read_untracked().usual_currency;
        change(&mut kept);
        self.save(DRAFT_KEY, Some(&kept.to_json()));
        self.draft.update(change);
    }

    pub fn photo(self, field: Field) -> Option<Arc<Photo>> {
        self.photos
            .read()
            .iter()
            .find(|(own, _)| *own == field)
            .map(|(_, photo)| photo.clone())
    }

    /// Only the photo that floats is cropped.
    pub fn crop_of(self, field: Field) -> Crop {
        match field {
            Field::Photo => Crop::parse(self.draft.read().setting(Setting::Crop)),
            _ => Crop::default(),
        }
    }

    pub fn set_photo(self, field: Field, photo: Option<Photo>) {
        if field == Field::Photo {
            self.set(Setting::Crop.name(), "");
        }
        // If the new one does not fit, the old one must not come back in its place.
        self.save(&photo_key(field), None);
        photo
            .as_ref()
            .inspect(|photo| self.save(&photo_key(field), Some(&photo.data)));
        self.photos.update(|photos| {
            photos.retain(|(own, _)| *own != field);
            photos.extend(photo.map(|photo| (field, Arc::new(photo))));
        });
    }

    pub fn is_unsaved(self) -> bool {
        !self.unsaved_keys.read().is_empty()
    }

    pub fn lang(self) -> Lang {
        self.locale.lang()
    }

    /// A phrase in the maker's language.
    pub fn text(self, phrase: Phrase) -> String {
        phrase.get(self.lang()).to_owned()
    }

    /// What a money card says about collecting, unless the sender says otherwise.
    pub fn default_collect_note(self) -> String {
        let draft = self.draft.read();
        default_note(
            draft.get(self.form, Field::Sender),
            draft.card_lang(self.form, self.lang()),
        )
    }

    /// As a maker in this language would make it.
    pub fn single_card(self, makers_lang: Lang) -> Fields {
        let draft = self.draft.read();
        let note = default_note(
            draft.get(Form::Single, Field::Sender),
            draft.card_lang(Form::Single, makers_lang),
        );
        draft.single_card(makers_lang, &note)
    }

    pub fn theme(self) -> Theme {
        self.draft.read().theme()
    }

    fn save(self, key: &str, value: Option<&str>) {
        let is_saved = value.is_none_or(|value| archive::write(key, value));
        if value.is_none() {
            storage::remove(key);
        }
        self.unsaved_keys.maybe_update(|keys| {
            if is_saved {
                keys.remove(key)
            } else {
                keys.insert(key.to_owned())
            }
        });
    }
}

pub fn regional_currency() -> &'static Currency {
    Currency::of_region(&browser_region())
}

/// The site that this page is part of.
pub fn own_site() -> Option<Site> {
    Site::of_page(&window().location().href().ok()?)
}

fn stored_draft() -> Option<Draft> {
    Draft::from_json(&storage::read(DRAFT_KEY)?)
}

fn photo_key(field: Field) -> String {
    format!("{DRAFT_KEY}:{}", field.name())
}
