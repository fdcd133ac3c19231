//! A sealed card, and what may be said of it without giving its prize away.

use super::quoting::quoted;
use koi_card::{Card, Field, Fields, Group, unseal};
use koi_locales::Lang;
use koi_locales::card::To;
use koi_locales::maker_invitation as words;
use koi_maker_model::{Site, shortened};

const FILE_NAME_CHARS: usize = 30;

#[derive(Clone, PartialEq)]
pub struct SealedCard {
    pub link: String,
    pub fields: Fields,
    pub card: Card,
    pub lang: Lang,
    /// The link is a whole group's, and the card only shows how theirs look.
    pub is_group: bool,
}

impl SealedCard {
    pub fn new(site: &Site, token: &str, makers_lang: Lang) -> Option<Self> {
        Self::holding(site, token, unseal(token).ok()?, makers_lang)
    }

    pub fn of_group(site: &Site, group: &Group, makers_lang: Lang) -> Option<Self> {
        let nameless = group.card(0).with(&[(Field::To, "")]);
        let sealed = Self::holding(site, &group.seal().ok()?, nameless, makers_lang)?;
        Some(Self {
            is_group: true,
            ..sealed
        })
    }

    fn holding(site: &Site, token: &str, fields: Fields, makers_lang: Lang) -> Option<Self> {
        let card = Card::from_fields(&fields).ok()?;
        Some(Self {
            link: site.link(token),
            fields,
            lang: card.lang.unwrap_or(makers_lang),
            card,
            is_group: false,
        })
    }

    pub fn title(&self) -> &str {
        self.card.title_in(self.lang)
    }

    /// `For Grandma`.
    pub fn addressee(&self) -> Option<String> {
        let name = &self.card.to;
        (!name.is_empty()).then(|| {
            To {
                name: &quoted(name),
            }
            .get(self.lang)
        })
    }

    /// `From Uncle`.
    pub fn signature(&self) -> Option<String> {
        let name = &self.card.sender;
        (!name.is_empty()).then(|| {
            koi_locales::card::From {
                name: &quoted(name),
            }
            .get(self.lang)
        })
    }

    /// The name and the link, for a chat.
    pub fn invitation(&self) -> String {
        let opening = match self.card.to.as_str() {
            _ if self.is_group => words::GROUP_INVITATION.get(self.lang).to_owned(),
            "" => words::INVITATION.get(self.lang).to_owned(),
            name => words::NamedInvitation {
                name: &quoted(name),
            }
            .get(self.lang),
        };
        format!("{opening}\n{}", self.link)
    }

    pub fn file_name(&self, extension: &str) -> String {
        let name = shortened(&self.card.to, FILE_NAME_CHARS);
        let words = name
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty());
        format!(
            "{}.{extension}",
            std::iter::once("koi")
                .chain(words)
                .collect::<Vec<_>>()
                .join("-")
        )
    }
}
