//! The languages. To add one, add its line here and its catalogue as `TAG.ftl`.

pub struct Language {
    /// Its variant of `Lang`.
    pub name: &'static str,
    pub tag: &'static str,
    /// Other tags that it answers to. The longest match wins.
    pub aliases: &'static [&'static str],
    /// Without this, its catalogue holds only [`CARD_GROUPS`].
    pub has_studio: bool,
}

const fn everywhere(
    name: &'static str,
    tag: &'static str,
    aliases: &'static [&'static str],
) -> Language {
    Language {
        name,
        tag,
        aliases,
        has_studio: true,
    }
}

const fn on_cards(name: &'static str, tag: &'static str) -> Language {
    Language {
        name,
        tag,
        aliases: &[],
        has_studio: false,
    }
}

/// The first is the default, and every other catalogue is checked against it. The studio's come first.
pub const LANGUAGES: &[Language] = &[
    everywhere("English", "en", &[]),
    everywhere("SimplifiedChinese", "zh-Hans", &["zh"]),
    everywhere(
        "TraditionalChinese",
        "zh-Hant",
        &["zh-TW", "zh-HK", "zh-MO"],
    ),
    on_cards("Japanese", "ja"),
    on_cards("Korean", "ko"),
    on_cards("Vietnamese", "vi"),
    on_cards("Spanish", "es"),
    on_cards("French", "fr"),
    on_cards("German", "de"),
];

/// All that a recipient may read: the card page, and what the maker writes on a card or sends along with it.
pub const CARD_GROUPS: [&str; 12] = [
    "language",
    "card",
    "card-error",
    "card-file",
    "ticket",
    "thanks",
    "theme",
    "group",
    "front",
    "maker-collect-note",
    "maker-invitation",
    "maker-poster",
];
