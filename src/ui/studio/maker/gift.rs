//! A sealed card, and what may be said of it without giving its prize away.

use super::words::{fill, quoted};
use crate::card::make::{Site, shortened};
use crate::card::{Card, Fields, Lang, unseal};
use crate::ui::text::{self, Phrase};
use crate::ui::themes;

const FILE_NAME_CHARS: usize = 30;

phrases! {
    INVITATION: "A scratch card for you:", "送你一张刮刮卡：", "送你一張刮刮卡：";
    NAMED_INVITATION: "{0}, here is a scratch card for you:", "{0}，送你一张刮刮卡：", "{0}，送你一張刮刮卡：";
}

#[derive(Clone, PartialEq)]
pub struct Gift {
    pub link: String,
    pub fields: Fields,
    pub card: Card,
    pub lang: Lang,
}

impl Gift {
    pub fn new(site: &Site, token: &str, makers_lang: Lang) -> Option<Self> {
        let fields = unseal(token).ok()?;
        let card = Card::from_fields(&fields).ok()?;
        Some(Self { link: site.link(token), fields, lang: card.lang.unwrap_or(makers_lang), card })
    }

    pub fn title(&self) -> &str {
        match self.card.title.as_str() {
            "" => Phrase(themes::of(self.card.theme).title).get(self.lang),
            title => title,
        }
    }

    /// `For Grandma`.
    pub fn addressee(&self) -> Option<String> {
        self.line(text::TO, &self.card.to)
    }

    /// `From Uncle`.
    pub fn signature(&self) -> Option<String> {
        self.line(text::FROM, &self.card.sender)
    }

    /// The name and the link, for a chat.
    pub fn invitation(&self) -> String {
        let phrase = if self.card.to.is_empty() { INVITATION } else { NAMED_INVITATION };
        format!("{}\n{}", fill(phrase, self.lang, &[&quoted(&self.card.to)]), self.link)
    }

    pub fn file_name(&self, extension: &str) -> String {
        let name = shortened(&self.card.to, FILE_NAME_CHARS);
        let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        format!("{}.{extension}", std::iter::once("koi").chain(words).collect::<Vec<_>>().join("-"))
    }

    fn line(&self, phrase: Phrase, name: &str) -> Option<String> {
        (!name.is_empty()).then(|| phrase.with(self.lang, &quoted(name)))
    }
}
