//! What makes a text look unlike one person's name. A doubt decides nothing: it only asks the sender.

use super::lines::COLONS;
use super::names::{OPENINGS, around_and, is_between_names, is_han, is_whole_name};
use koi_card::money::narrow;

const GREETING_WORDS: &str = "happy|merry|wish|love|luck|快乐|快樂|健康|祝|恭喜|如意|!|！|。";
const REMARK_WORDS: &str = "这些|這些|以上|谢谢|謝謝|一共|总共|總共|每人|每个|每個|其他|等等|大家|名单|名單|\
    that's|that’s|thanks|everyone|the rest|etc.|http";
const SENTENCE_ENDS: [char; 9] = ['了', '吧', '啦', '呢', '的', '各', '!', '?', '…'];
const MOST_HAN_CHARS: usize = 7;
const MOST_WORDS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    SeveralPeople,
    /// It may be an amount, or a count of people.
    Number,
    NotAName,
    /// Its cells may be in the wrong columns, or each be a person.
    Cells,
    /// `1,000` between commas: one amount, or two cells.
    CommaInAmount(String),
}

/// Headings and quotation marks have said where a name ends, so `Lee, Ann` and `王 伟` are names there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    Typed,
    Tabular,
}

pub fn doubt_of(name: &str, strictness: Strictness) -> Option<Doubt> {
    if name.contains(COLONS) || is_remark(name) {
        Some(Doubt::NotAName)
    } else if holds_number(name) {
        Some(Doubt::Number)
    } else if holds_several(name, strictness) {
        Some(Doubt::SeveralPeople)
    } else {
        let is_long = name.chars().filter(|&letter| is_han(letter)).count() > MOST_HAN_CHARS;
        is_long.then_some(Doubt::NotAName)
    }
}

/// Without the number that tells `Guest 11` from `Guest 12`.
pub fn stem_of(name: &str) -> &str {
    name.trim_end_matches(|letter: char| letter.is_ascii_digit())
        .trim_end()
}

/// 如意 alone is as likely a name.
pub fn is_greeting(text: &str) -> bool {
    let text = text.trim_end_matches('。').to_lowercase();
    text.chars().count() > 3 && GREETING_WORDS.split('|').any(|word| text.contains(word))
}

fn is_remark(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with(|first: char| first.is_ascii_punctuation() || first == '—')
        || name.contains('@')
        || name.ends_with(|last| SENTENCE_ENDS.contains(&narrow(last)))
        || OPENINGS.iter().any(|word| name.starts_with(word))
        || REMARK_WORDS.split('|').any(|word| name.contains(word))
        || (name.contains(is_han) && is_greeting(&name))
}

/// A figure inside a Latin word, as in R2D2, is part of it.
fn holds_number(name: &str) -> bool {
    let letters: Vec<_> = " ".chars().chain(name.chars()).map(narrow).collect();
    letters
        .array_windows()
        .enumerate()
        .any(|(place, [before, letter])| {
            let is_times = *before == 'x' && letters[place - 1] == ' ';
            letter.is_ascii_digit() && (!before.is_ascii_alphanumeric() || is_times)
        })
}

fn holds_several(name: &str, strictness: Strictness) -> bool {
    let is_typed = strictness == Strictness::Typed;
    let words = || name.split_whitespace();
    let han_names = words().filter(|word| word.starts_with(is_han) && is_whole_name(word));
    name.contains(|letter| is_between_names(letter) && (is_typed || letter != ','))
        || around_and(name).is_some()
        || han_names.count() > 1
        || (is_typed && words().count() >= MOST_WORDS)
}
