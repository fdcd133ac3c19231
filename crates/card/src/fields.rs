//! A card's fields as text, the form in which links and host pages give them.

use super::{CardError, Named, limits};

named! {
    /// A field's place in this list is its tag in a token, so a new one goes last.
    pub enum Field {
        Id = "id",
        Title = "title",
        To = "to",
        Sender = "sender",
        Prize = "prize",
        Message = "message",
        Code = "code",
        Link = "link",
        Theme = "theme",
        Cover = "cover",
        Reward = "reward",
        Frame = "frame",
        Brush = "brush",
        Threshold = "threshold",
        Game = "game",
        Win = "win",
        Koi = "koi",
        Seed = "seed",
        Lang = "lang",
        Emblem = "emblem",
        Hint = "hint",
        Choices = "choices",
        Photo = "photo",
        Markings = "markings",
 Foil = "foil",
 Accent = "accent",
 Logo = "logo",
 Opens = "opens",
 Ends = "ends",
    }
}

impl Field {
    /// Whether its value may be a picture's address.
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Cover | Self::Reward | Self::Photo | Self::Logo)
    }
}

/// Unchecked field values. [`Card::from_fields`](super::Card::from_fields) checks them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(Vec<(Field, String)>);

impl Fields {
    /// Reads `key=value&…`, ignoring unknown keys and any that has no `=`.
    pub fn from_urlencoded(text: &str) -> Self {
        let mut fields = Self::default();
        let pairs = text.split('&').filter(|pair| pair.contains('='));
        for (key, value) in pairs.flat_map(|pair| form_urlencoded::parse(pair.as_bytes())) {
            if let Some(field) = Field::named(&key) {
                fields.add(field, &value);
            }
        }
        fields
    }

    /// The first value given for a field wins.
    pub fn add(&mut self, field: Field, value: &str) {
        if self.iter().all(|(given, _)| given != field) {
            self.0.push((field, value.to_owned()));
        }
    }

    /// A copy with some fields replaced, where an empty value removes its field.
    /// It is in the order of [`Field::NAMES`], so that equal cards compare equal.
    pub fn with(&self, changes: &[(Field, &str)]) -> Self {
        let mut result = Self::default();
        for &(field, _) in Field::NAMES {
            let change = changes.iter().find(|(changed, _)| *changed == field);
            match change.map_or(self.get(field), |(_, value)| value) {
                "" => {}
                value => result.add(field, value),
            }
        }
        result
    }

    /// Empty for a field that was not given.
    pub fn get(&self, field: Field) -> &str {
        self.iter()
            .find(|&(given, _)| given == field)
            .map_or("", |(_, value)| value)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Field, &str)> {
        self.0.iter().map(|(field, value)| (*field, value.as_str()))
    }

    /// A blank value counts as absent; any other must parse.
    pub(super) fn read<T>(
        &self,
        field: Field,
        parse: fn(&str) -> Option<T>,
    ) -> Result<Option<T>, CardError> {
        match self.get(field).trim() {
            "" => Ok(None),
            text => parse(text).map(Some).ok_or(CardError::BadValue(field)),
        }
    }

    pub(super) fn check_lengths(&self) -> Result<(), CardError> {
        for (field, value) in self.iter() {
            // A picture may be a `data:` address, which only the link's own size limits.
            let is_picture = field.is_picture();
            if is_picture && value.len() > limits::TOKEN_CHARS {
                return Err(CardError::OversizedAddress(field));
            }
            if !is_picture && !limits::fits(field, value) {
                return Err(CardError::TooLong(field));
            }
        }
        Ok(())
    }
}

impl<'a> FromIterator<(Field, &'a str)> for Fields {
    fn from_iter<Pairs: IntoIterator<Item = (Field, &'a str)>>(pairs: Pairs) -> Self {
        let mut fields = Self::default();
        for (field, value) in pairs {
            fields.add(field, value);
        }
        fields
    }
}
