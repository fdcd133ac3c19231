//! Finds the people, and their amounts, in a run of text.

use super::lines::{COLONS, is_joint};
use super::numbering::without_marker;
use koi_card::money::{is_amount, is_money};

/// The longest that a currency's mark and a number come to, in characters.
const LONGEST_AMOUNT: usize = 24;
const TOTAL_WORDS: &str = "total|grand total|subtotal|合计|合計|总计|總計|总额|總額|共计";
const SLASHES: [char; 2] = ['/', '／'];
const EACH_WORDS: [&str; 4] = ["各", "每人", "一人", " each"];
const LATIN_ANDS: [&str; 5] = [" and ", " & ", "&", "+", "＋"];
const HAN_ANDS: [char; 5] = ['和', '与', '與', '跟', '及'];
/// Each is a whole name for a relative, where other single characters are parts of names.
const RELATIVES: &str = "爸妈媽哥姐弟妹爷爺奶叔姨舅姑婶嬸我";
pub const OPENINGS: [&str; 8] = [
    "还有", "還有", "以及", "加上", "再加", "and ", "also ", "plus ",
];

pub fn is_han(letter: char) -> bool {
    ('一'..='鿿').contains(&letter)
}

pub fn is_total(cell: &str) -> bool {
    let cell = cell.trim_end_matches(COLONS);
    TOTAL_WORDS
        .split('|')
        .any(|word| word.eq_ignore_ascii_case(cell))
}

/// One person's text, parted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry<'a> {
    pub name: &'a str,
    pub amount: &'a str,
    /// For mail.
    pub address: &'a str,
}

impl<'a> Entry<'a> {
    /// Parts only what is beyond doubt: `1. Ann <ann@example.com>`, `奶奶（200元）`, `Grandma - 200`.
    pub fn read(text: &'a str, may_hold_amount: bool) -> Self {
        let text = without_marker(text.trim())
            .trim_start_matches('@')
            .trim_end_matches('。');
        let (text, address) = mailbox(text).unwrap_or((text, ""));
        let is_meant = |&(name, amount): &(&str, &str)| {
            let joint = &text[name.len()..];
            may_hold_amount && (is_money(amount) || joint.contains(COLONS) || joint.contains(" - "))
        };
        let (name, amount) = trailing_amount(text).filter(is_meant).unwrap_or((text, ""));
        Self {
            name: name.trim(),
            amount,
            address,
        }
    }
}

/// `Ann Lee <ann@example.com>`, as its name and its address.
fn mailbox(text: &str) -> Option<(&str, &str)> {
    let (name, address) = text.strip_suffix('>')?.rsplit_once('<')?;
    let name = name.trim().trim_matches(['"', '\'']);
    (address.contains('@') && !name.is_empty()).then_some((name, address))
}

/// The mailboxes of a line that holds nothing else, as a mail program copies them.
pub fn mailboxes(text: &str) -> Option<Vec<&str>> {
    let parts = text
        .split_inclusive('>')
        .map(trimmed)
        .filter(|part| !part.is_empty());
    parts.map(|part| mailbox(part).map(|_| part)).collect()
}

pub fn trimmed(text: &str) -> &str {
    text.trim_matches(|letter: char| letter.is_whitespace() || is_joint(letter))
}

/// A name, and the longest amount that ends the text without starting inside a Latin word or a number.
pub fn trailing_amount(text: &str) -> Option<(&str, &str)> {
    text.rfind(char::is_numeric)?;
    let text = text.trim_end_matches([')', '）']);
    let places = text
        .char_indices()
        .rev()
        .take(LONGEST_AMOUNT)
        .map(|(place, _)| text.split_at(place));
    let is_parting = |(name, amount): &(&str, &str)| {
        let is_joined = name
            .ends_with(|last: char| last.is_ascii_alphanumeric() || ".,-".contains(last))
            && !amount.starts_with(|first: char| first.is_whitespace() || "¥￥$€£".contains(first));
        // A dash with a space after it parts a name from its amount, and is no minus.
        let starts_with_dash = amount.trim_start().starts_with("- ");
        !name.trim().is_empty() && !is_joined && !starts_with_dash && is_amount(amount)
    };
    let (name, amount) = places.filter(is_parting).last()?;
    let name =
        name.trim_end_matches(|last: char| last.is_whitespace() || "(（-–—:：=".contains(last));
    (!name.is_empty()).then_some((name, amount.trim()))
}

/// `奶奶、爷爷各200元`, as the names and what each gets.
pub fn amount_for_each(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_end_matches(['。', '.']);
    EACH_WORDS
        .iter()
        .find_map(|word| match text.strip_suffix(word) {
            Some(rest) => trailing_amount(rest),
            None => trailing_amount(text)
                .and_then(|(names, amount)| Some((names.strip_suffix(word)?, amount))),
        })
}

/// The people in a text, where marks or spaces leave no doubt that there are several.
pub fn sure_names(text: &str) -> Vec<&str> {
    let is_one_person =
        trailing_amount(text).is_some_and(|(name, _)| !name.contains(is_between_names));
    let parts = text
        .split(|letter| !is_one_person && is_joint(letter))
        .flat_map(slashed_names);
    let names = parts.flat_map(|part| spaced_names(part).unwrap_or_else(|| vec![part]));
    names
        .map(str::trim)
        .filter(|name| !name.is_empty())
        .collect()
}

pub fn is_between_names(letter: char) -> bool {
    is_joint(letter) || SLASHES.contains(&letter)
}

fn slashed_names(text: &str) -> Vec<&str> {
    let is_name =
        |part: &str| is_whole_name(part.trim()) && part.trim().starts_with(char::is_alphabetic);
    if text.split(SLASHES).all(is_name) {
        text.split(SLASHES).collect()
    } else {
        vec![text]
    }
}

/// Two words may be a family name and a given name, but three are three people, unless two Latin ones adjoin.
fn spaced_names(text: &str) -> Option<Vec<&str>> {
    let words: Vec<_> = text.split_whitespace().collect();
    let is_han_name = |word: &&str| word.chars().all(is_han) && is_whole_name(word);
    let is_latin = |word: &&str| word.chars().all(|letter| letter.is_ascii_alphabetic());
    let are_names = words.len() > 2
        && words.iter().all(|word| is_han_name(word) || is_latin(word))
        && !words
            .array_windows()
            .any(|[one, next]| is_latin(one) && is_latin(next));
    are_names.then_some(words)
}

pub fn is_whole_name(word: &str) -> bool {
    word.chars().nth(1).is_some() || (!word.is_empty() && RELATIVES.contains(word))
}

/// The two sides of the first word for "and". The 和 of 王和平 is none.
pub fn around_and(text: &str) -> Option<(&str, &str)> {
    let latin = LATIN_ANDS.iter().filter_map(|word| text.split_once(word));
    let han = text
        .match_indices(HAN_ANDS)
        .map(|(place, word)| (&text[..place], &text[place + word.len()..]));
    let is_name = |side: &str| is_whole_name(side.trim());
    latin
        .chain(han)
        .find(|(before, after)| is_name(before) && is_name(after))
}

/// The people in a text that the sender has asked to split: at its marks, or failing those at its spaces.
pub fn all_entries(text: &str) -> Vec<Entry<'_>> {
    let text = match text.split_once(COLONS) {
        Some((_, names)) if !is_amount(names) => names,
        _ => text,
    };
    let (text, for_each) = amount_for_each(text).unwrap_or((text, ""));
    let mut parts = Vec::new();
    for mut part in sure_names(text).into_iter().map(without_opening) {
        while let Some((before, after)) = around_and(part) {
            parts.push(before);
            part = after;
        }
        parts.push(part);
    }
    let is_name_and_amount =
        trailing_amount(text).is_some_and(|(name, _)| !name.contains(char::is_numeric));
    if parts == [text.trim()] && !is_name_and_amount {
        parts = text.split_whitespace().collect();
    }
    let mut entries = paired(parts);
    for entry in entries.iter_mut().filter(|entry| entry.amount.is_empty()) {
        entry.amount = for_each;
    }
    entries
}

/// Each amount goes with the name before it.
pub fn paired<'a>(parts: impl IntoIterator<Item = &'a str>) -> Vec<Entry<'a>> {
    let mut entries: Vec<Entry> = Vec::new();
    for part in parts
        .into_iter()
        .map(str::trim)
        .filter(|part| !part.is_empty())
    {
        match entries.last_mut() {
            Some(last) if is_amount(part) && last.amount.is_empty() => last.amount = part,
            _ => {
                let (name, amount) = trailing_amount(part).unwrap_or((part, ""));
                entries.push(Entry {
                    name,
                    amount,
                    address: "",
                });
            }
        }
    }
    entries
}

fn without_opening(text: &str) -> &str {
    OPENINGS
        .iter()
        .find_map(|word| text.strip_prefix(word))
        .unwrap_or(text)
}
