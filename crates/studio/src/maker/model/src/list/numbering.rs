//! The numbers and bullets that stand before names.

use super::lines::{Line, is_space};
use koi_card::money::narrow;

const BULLETS: [char; 6] = ['•', '·', '●', '▪', '◦', '☐'];

/// Without a leading `1.`, `1、`, `(1)`, `①`, `•` or `- `.
pub fn without_marker(text: &str) -> &str {
    let start = text.trim_start_matches(is_space);
    let bulleted =
        start.strip_prefix(|letter| BULLETS.contains(&letter) || ('①'..='⒛').contains(&letter));
    let dashed = || start.strip_prefix(['-', '*', '–'])?.strip_prefix(is_space);
    let numbered = || {
        let (_, rest) = leading_number(start.trim_start_matches(['(', '（']))?;
        let rest = rest.strip_prefix(|letter| matches!(narrow(letter), '.' | '、' | ')' | ':'))?;
        // `1.50` is an amount.
        leading_number(rest).is_none().then_some(rest)
    };
    bulleted
        .or_else(dashed)
        .or_else(numbered)
        .map_or(text, |rest| rest.trim_start_matches(is_space))
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|letter| narrow(letter).is_ascii_digit());
    let digits: String = text[..text.len() - rest.len()]
        .chars()
        .map(narrow)
        .collect();
    Some((digits.parse().ok()?, rest))
}

/// Takes the numbers and bullets off the lines. Returns how many lines stand above a list that counts from 1.
pub fn strip_numbering(lines: &mut [Line]) -> usize {
    // A bare number may belong to a name, unless the lines count 1, 2, 3 with it.
    let number_of = |line: &Line| {
        let (number, rest) = leading_number(line.cell(0))?;
        let is_marker =
            rest.starts_with(char::is_whitespace) || without_marker(line.cell(0)) != line.cell(0);
        (is_marker || (rest.is_empty() && line.cells.len() > 1)).then_some(number)
    };
    let numbers: Vec<_> = lines.iter().map(number_of).collect();
    let count = numbers.iter().flatten().count();
    let is_counting = numbers.iter().flatten().copied().eq(1..=count);
    for (line, number) in lines.iter_mut().zip(&numbers) {
        let first = line.cell(0);
        let rest = match leading_number(first) {
            Some((_, rest))
                if is_counting && number.is_some() && without_marker(first) == first =>
            {
                rest.trim()
            }
            _ => without_marker(first),
        };
        match rest.to_owned() {
            rest if rest.is_empty() && !first.is_empty() => _ = line.cells.remove(0),
            rest => line.cells[0] = rest,
        }
    }
    let above = numbers.iter().take_while(|number| number.is_none()).count();
    if is_counting && count > 1 && above + count == lines.len() {
        above
    } else {
        0
    }
}

/// The items of a line that counts as it goes: `1.奶奶 2.爷爷`.
pub fn counted_items(mut text: &str) -> Vec<&str> {
    let mut items = Vec::new();
    while let Some((number, rest)) = leading_number(text).filter(|_| without_marker(text) != text) {
        let is_next = |&place: &usize| {
            let (before, after) = rest.split_at(place);
            !before.ends_with(|letter| narrow(letter).is_ascii_digit())
                && leading_number(after)
                    .is_some_and(|(next, _)| next.checked_sub(1) == Some(number))
                && without_marker(after) != after
        };
        let Some(place) = rest.char_indices().map(|(place, _)| place).find(is_next) else {
            break;
        };
        let (item, after) = text.split_at(text.len() - rest.len() + place);
        items.push(item);
        text = after;
    }
    items.push(text);
    items
}
