//! The words of the card and the studio. Each language's are in its `.ftl` file beside this crate's manifest.
//!
//! A message there becomes a module here. A text with no placeholders is a [`Phrase`], and any other is a
//! struct with a field for each placeholder:
//!
//! ```
//! use koi_locales::{Lang, card};
//!
//! assert_eq!(card::REVEAL.get(Lang::English), "Reveal");
//! assert_eq!(card::To { name: &"奶奶" }.get(Lang::SimplifiedChinese), "送给 奶奶");
//! ```

use intl_pluralrules::{PluralCategory as Plural, PluralRuleType, PluralRules};
use std::fmt;
use std::str::FromStr;
use unic_langid::LanguageIdentifier;

include!(concat!(env!("OUT_DIR"), "/words.rs"));

/// A text in every language, or in the studio's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(&'static [&'static str]);

impl Phrase {
    /// For a name that is the same in every language, such as one from code.
    pub const fn untranslated(name: &'static [&'static str; 1]) -> Self {
        Self(name)
    }

    pub fn get(self, lang: Lang) -> &'static str {
        self.0.get(lang as usize).unwrap_or(&self.0[0])
    }
}

impl Lang {
    /// Such as `zh-Hans`.
    pub const fn tag(self) -> &'static str {
        Self::TAGS[self as usize]
    }

    /// Reads a language tag such as `en-GB` or `zh_TW`. A script outranks a region.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let mut tag = tag.replace('_', "-");
        loop {
            if let Some(lang) = Self::ALL.into_iter().find(|lang| lang.answers_to(&tag)) {
                return Some(lang);
            }
            tag.truncate(tag.rfind('-')?);
        }
    }

    fn answers_to(self, tag: &str) -> bool {
        let mut known = Self::ALIASES[self as usize]
            .iter()
            .copied()
            .chain([self.tag()]);
        known.any(|known| known.eq_ignore_ascii_case(tag))
    }

    /// The form that goes with a number, by the Unicode CLDR's rules.
    fn plural_of(self, count: usize) -> Plural {
        let language = self
            .tag()
            .split('-')
            .next()
            .and_then(|tag| tag.parse::<LanguageIdentifier>().ok());
        let rules = language
            .and_then(|language| PluralRules::create(language, PluralRuleType::CARDINAL).ok());
        rules
            .and_then(|rules| rules.select(count).ok())
            .unwrap_or(Plural::OTHER)
    }
}

impl fmt::Display for Lang {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.tag())
    }
}

/// A language tag that no catalogue answers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownLanguage;

impl fmt::Display for UnknownLanguage {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            "the language must be one of {}",
            Lang::TAGS.join(", ")
        )
    }
}

impl std::error::Error for UnknownLanguage {}

impl FromStr for Lang {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Self, Self::Err> {
        Self::from_tag(tag).ok_or(UnknownLanguage)
    }
}

/// Keeps text in its own direction, and from reordering the words around it, as `bdi` does on a page.
pub fn isolated(text: &str) -> String {
    format!("\u{2068}{text}\u{2069}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_known_start_of_a_tag_chooses_the_language() {
        let read = [
            "en-GB",
            "ZH",
            "zh-CN",
            "zh_TW",
            "zh-Hans-HK",
            "zh-Hant-CN",
            "enm",
            "",
        ]
        .map(Lang::from_tag);
        let tags = read.map(|lang| lang.map_or("none", Lang::tag));
        assert_eq!(
            tags,
            [
                "en", "zh-Hans", "zh-Hans", "zh-Hant", "zh-Hans", "zh-Hant", "none", "none"
            ]
        );
    }

    #[test]
    fn each_language_counts_by_its_own_rules() {
        assert_eq!(
            [1, 2].map(|count| Lang::English.plural_of(count)),
            [Plural::ONE, Plural::OTHER]
        );
        assert_eq!(Lang::TraditionalChinese.plural_of(1), Plural::OTHER);
    }
}
