//! The values that fields take, read as people type them.

use crate::{Named, ParseError};
use std::str::FromStr;

named! {
    #[derive(Default)]
    pub enum Game {
        #[default]
        Single = "single",
        Match3 = "match3",
        Sum = "sum",
        Pick = "pick",
    }
}

impl Game {
    /// Whether `win=false` keeps the prize from its player.
    pub fn can_be_lost(self) -> bool {
        match self {
            Self::Match3 | Self::Sum => true,
            Self::Single | Self::Pick => false,
        }
    }
}

named! {
    /// What a foil is made of.
    pub enum Metal {
        Gold = "gold",
        Silver = "silver",
        Red = "red",
    }
}

/// What gets scratched away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cover {
    Foil(Metal),
    /// Embossed metal in this colour, `0xrrggbb`.
    ColoredFoil(u32),
    /// Flat `0xrrggbb`.
    Color(u32),
    /// A picture's address. It is painted over foil, so its transparent parts show nothing of the prize.
    Picture(String),
}

impl FromStr for Cover {
    type Err = ParseError;

    /// Reads a metal's name, a colour such as `#336699`, or a picture's address.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let cover = Metal::named(text)
            .map(Self::Foil)
            .or_else(|| color(text).map(Self::Color))
            .or_else(|| picture_address(text).map(Self::Picture));
        cover.ok_or_else(|| ParseError {
            expected: cover_forms(),
        })
    }
}

pub(super) fn cover_forms() -> String {
    format!("{}, #rrggbb, https://…", Metal::listed_names())
}

/// What lies behind the prize.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Reward {
    #[default]
    Pond,
    /// `0xrrggbb`.
    Color(u32),
    Picture(String),
    /// Nothing, so that a host page's own content shows through.
    None,
}

impl Reward {
    pub fn parse(text: &str) -> Option<Self> {
        let pond = text.eq_ignore_ascii_case("pond").then_some(Self::Pond);
        pond.or(text.eq_ignore_ascii_case("none").then_some(Self::None))
            .or_else(|| color(text).map(Self::Color))
            .or_else(|| picture_address(text).map(Self::Picture))
    }
}

/// `#rrggbb` or `#rgb`, with or without the `#`.
pub(super) fn color(text: &str) -> Option<u32> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    let (bits, repeat) = match digits.len() {
        3 => (8, 0x11),
        6 => (4, 1),
        _ => return None,
    };
    digits.chars().try_fold(0, |color, digit| {
        Some(color << bits | (digit.to_digit(16)? * repeat))
    })
}

/// What comes before a colon that precedes every slash, in lower case.
fn scheme(address: &str) -> Option<String> {
    let end = address.find([':', '/', '?', '#'])?;
    let (scheme, rest) = address.split_at(end);
    rest.starts_with(':').then(|| scheme.to_ascii_lowercase())
}

pub(super) fn picture_address(text: &str) -> Option<String> {
    let is_address = match scheme(text) {
        Some(scheme) => matches!(scheme.as_str(), "http" | "https" | "data" | "blob"),
        // A bare word is a misspelt name rather than a file.
        None => text.contains(['.', '/']),
    };
    is_address.then(|| text.to_owned())
}

/// An http(s) address. `shop.example/sale` is taken as https.
pub fn web_address(text: &str) -> Option<String> {
    let Some(scheme) = scheme(text) else {
        let host = text.split('/').next()?;
        let is_host = host.contains('.') && !host.starts_with('.') && !host.contains(' ');
        return is_host.then(|| ["https://", text].concat());
    };
    let host = text
        .get(scheme.len()..)?
        .strip_prefix("://")?
        .split(['/', '?', '#'])
        .next()?;
    let is_web =
        matches!(scheme.as_str(), "http" | "https") && !host.is_empty() && !host.contains(' ');
    is_web.then(|| text.to_owned())
}

pub(super) fn switch(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" | "1" => Some(true),
        "false" | "no" | "0" | "none" => Some(false),
        _ => None,
    }
}

/// A whole number. One too large to hold is still too large for any limit.
pub(super) fn count(text: &str) -> Option<u32> {
    text.chars().try_fold(0_u32, |count, digit| {
        Some(count.saturating_mul(10).saturating_add(digit.to_digit(10)?))
    })
}

/// 0 to 100, such as `60`, `12.5`, `12,5` or `60%`.
pub(super) fn percent(text: &str) -> Option<f32> {
    let number = text
        .strip_suffix('%')
        .unwrap_or(text)
        .trim_end()
        .replace(',', ".");
    number
        .parse()
        .ok()
        .filter(|percent| (0.0..=100.0).contains(percent))
}
