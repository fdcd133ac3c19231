//! What the card page's address asks for.

use super::{Card, CardError, Field, Fields, Group, Named, carriers, token};

pub(super) const CARD_OPTION: &str = "card";

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Sample,
    /// An embed that has not been given a card.
    Waiting,
    Card(Box<Card>),
    Group(Group),
    Unreadable(CardError),
}

/// The card page's address, as it was before anything carried it.
#[derive(Clone, Debug)]
pub struct Address {
    query: String,
    fragment: String,
}

impl Address {
    /// Takes a whole link, or the part from its `?` or `#` on.
    pub fn new(link: &str) -> Self {
        let (query, fragment) = carriers::as_sent(link);
        Self { query, fragment }
    }

    /// The value of a query option; empty for one that is only present.
    pub fn option(&self, name: &str) -> Option<String> {
        let mut pairs = form_urlencoded::parse(self.query.as_bytes());
        pairs
            .find(|(key, _)| key == name)
            .map(|(_, value)| value.into_owned())
    }

    pub fn is_embed(&self) -> bool {
        self.option("embed").is_some()
    }

    pub fn content(&self) -> Content {
        match self.fields().map(|fields| Card::from_fields(&fields?)) {
            Some(Ok(card)) => Content::Card(Box::new(card)),
            Some(Err(CardError::WholeGroup)) => {
                Group::unseal(&self.fragment).map_or_else(Content::Unreadable, Content::Group)
            }
            Some(Err(error)) => Content::Unreadable(error),
            None if self.is_embed() => Content::Waiting,
            None => Content::Sample,
        }
    }

    /// `None` only where nothing suggests that the address ever held a card.
    fn fields(&self) -> Option<Result<Fields, CardError>> {
        if self.option(CARD_OPTION).is_some() || token::starts_like_token(&self.fragment) {
            return Some(token::unseal(&self.fragment));
        }
        let fields = Fields::from_urlencoded(&self.fragment);
        if !fields.is_empty() {
            return Some(Ok(fields));
        }
        if self.has_cut_card_option() || self.has_cut_fragment() {
            return Some(Err(CardError::Cut));
        }
        // Many sites add `lang` to the links that they show.
        let misplaced = Fields::from_urlencoded(&self.query)
            .iter()
            .any(|(field, _)| field != Field::Lang);
        misplaced.then_some(Err(CardError::FieldsInQuery))
    }

    /// Such as `?car` or `?card…`.
    fn has_cut_card_option(&self) -> bool {
        self.query
            .split('&')
            .filter_map(cut_word)
            .any(|word| CARD_OPTION.starts_with(&word))
    }

    /// Such as `#pri`, or a token whose start has gone.
    fn has_cut_fragment(&self) -> bool {
        const LONGER_THAN_ANY_WORD: usize = 24;
        let first_pair = self.fragment.split('&').next().unwrap_or_default();
        let starts_a_field =
            |word: String| Field::NAMES.iter().any(|(_, name)| name.starts_with(&word));
        let run = first_pair
            .chars()
            .take_while(|&letter| token::is_token_char(letter))
            .count();
        cut_word(first_pair).is_some_and(starts_a_field) || run >= LONGER_THAN_ANY_WORD
    }
}

/// The letters that a pair with no value starts with, in lower case.
fn cut_word(pair: &str) -> Option<String> {
    let word = pair
        .split(|letter: char| !letter.is_ascii_alphabetic())
        .next()?;
    let has_value = pair
        .split_once('=')
        .is_some_and(|(_, value)| !value.is_empty());
    (!word.is_empty() && !has_value).then(|| word.to_ascii_lowercase())
}

/// The card in a pasted link, message, snippet or bare token; none if the text has no link at all.
pub fn read_link(text: &str) -> Option<Result<Fields, CardError>> {
    let is_boundary = |letter: char| letter.is_whitespace() || letter == '"';
    let read = |link: &str| {
        let fields = Address::new(link).fields()?;
        Some(fields.and_then(|fields| Card::from_fields(&fields).map(|_| fields)))
    };
    let Some(link) = text.split(is_boundary).rfind(|word| word.contains("://")) else {
        let fragment = text.trim();
        let is_address = fragment.contains('#');
        let is_card =
            token::starts_like_token(fragment) || !Fields::from_urlencoded(fragment).is_empty();
        return if is_address {
            read(fragment)
        } else {
            is_card.then(|| read(&format!("#{fragment}")))?
        };
    };
    match read(link) {
        // Mail may have wrapped the rest of the token onto the lines below.
        Some(Err(CardError::Cut)) => read(&text[text.rfind(link)?..]),
        outcome => outcome,
    }
}
