//! Undoes what chat apps, mail filters and page editors do to a link on its way.

use super::address::CARD_OPTION;
use super::{Field, Named, limits, token};
use percent_encoding::percent_decode_str;
use std::borrow::Cow;

/// What pages and mail make of `&`, once or several times over.
const ESCAPED_AMPERSANDS: [&str; 5] = ["amp;", "amp%3B", "#38;", "#038;", "#x26;"];
/// `#` as one, two and three carriers in turn encode it.
const ENCODED_MARKS: [&str; 3] = ["%23", "%2523", "%252523"];
/// No address that a sender types has these of its own.
const CHAT_APP_PARAMETERS: [&str; 4] = [
    "from=singlemessage",
    "from=groupmessage",
    "from=timeline",
    "fbclid=",
];

/// The query and the fragment as they were sent, without their marks.
pub fn as_sent(link: &str) -> (String, String) {
    let link = unescape(link);
    let (page, fragment) = link.split_once('#').unwrap_or((&link, ""));
    let query = page.split_once('?').map_or("", |(_, query)| query);
    let (query, moved_fragment) = split_at_lost_mark(query);
    let card = [fragment, moved_fragment].into_iter().find_map(card_in);
    // Some chat apps append `?from=…` even where a query has already begun.
    (
        query.replace('?', "&"),
        card.unwrap_or_else(|| fragment.to_owned()),
    )
}

/// Takes off HTML's escaping of `&`, and Markdown's backslash before punctuation.
fn unescape(link: &str) -> String {
    let mut plain = String::with_capacity(link.len());
    let mut rest = link;
    while let Some(letter) = rest.chars().next() {
        rest = &rest[letter.len_utf8()..];
        if letter != '\\'
            || !rest.starts_with(|next: char| next != '%' && next.is_ascii_punctuation())
        {
            plain.push(letter);
        }
        while letter == '&'
            && let Some(after) = ESCAPED_AMPERSANDS
                .iter()
                .find_map(|escape| rest.strip_prefix(escape))
        {
            rest = after;
        }
    }
    plain
}

/// A carrier that encodes or drops the `#` leaves the fragment in the query.
fn split_at_lost_mark(query: &str) -> (&str, &str) {
    let mut start = 0;
    for pair in query.split('&') {
        if let Some((before, after)) = split_pair_at_lost_mark(pair) {
            return (
                &query[..start + before.len()],
                &query[start + pair.len() - after.len()..],
            );
        }
        start += pair.len() + 1;
    }
    (query, "")
}

fn split_pair_at_lost_mark(pair: &str) -> Option<(&str, &str)> {
    // In a field's value, such as a colour or another card's link, `%23` is meant.
    if field_of(pair).is_some() {
        return None;
    }
    let encoded = ENCODED_MARKS.iter().find_map(|mark| pair.split_once(mark));
    let dropped = pair
        .strip_prefix(CARD_OPTION)
        .map(|rest| (CARD_OPTION, rest.trim_start_matches('=')));
    encoded
        .or(dropped)
        .filter(|(_, after)| card_in(after).is_some())
}

/// The token or the fields in a fragment. A token comes first, as what follows it may look like a field.
fn card_in(fragment: &str) -> Option<String> {
    let rejoined = || decodings(fragment).map(|text| rejoin_token(&text));
    if let Some(token) = rejoined().find(|text| token::starts_with_whole_token(text)) {
        return Some(token);
    }
    if rejoined().any(|text| token::starts_like_token(&text)) {
        // As it came, so that words after a cut are not taken for a damaged end.
        return fragment.split(['=', '&']).next().map(str::to_owned);
    }
    let fields =
        decodings(fragment).find(|text| text.split('&').any(|pair| field_of(pair).is_some()))?;
    Some(without_appended_query(&decoded_if_encoded_twice(&fields)))
}

/// The text, and then what lies under each layer of percent-encoding that it may have gained.
fn decodings(text: &str) -> impl Iterator<Item = Cow<'_, str>> {
    let decode = |text: &Cow<str>| {
        // What was encoded whole holds neither of these, so they begin what was appended afterwards.
        let encoded = text.split(['=', '&']).next()?;
        Some(
            percent_decode_str(encoded)
                .decode_utf8_lossy()
                .into_owned()
                .into(),
        )
    };
    std::iter::successors(Some(text.into()), decode).take(1 + ENCODED_MARKS.len())
}

/// Wrapping and quoting put other characters inside a token.
fn rejoin_token(text: &str) -> String {
    text.chars()
        .filter(|&letter| token::is_token_char(letter))
        .take(limits::TOKEN_CHARS)
        .collect()
}

fn field_of(pair: &str) -> Option<Field> {
    Field::named(pair.split_once('=')?.0)
}

/// Only letters beyond ASCII give it away, as a sender may well mean `50%20`, but hardly `%E7%A6%8F`.
fn decoded_if_encoded_twice(fields: &str) -> Cow<'_, str> {
    let signs = fields.matches('%').count();
    if signs == 0 || signs != fields.matches("%25").count() || !fields.is_ascii() {
        return fields.into();
    }
    let once = fields.replace("%25", "%");
    let hides_letters = percent_decode_str(&once)
        .decode_utf8()
        .is_ok_and(|twice| !twice.is_ascii());
    if hides_letters {
        once.into()
    } else {
        fields.into()
    }
}

fn without_appended_query(fields: &str) -> String {
    let mut kept = String::with_capacity(fields.len());
    for pair in fields.split_inclusive('&') {
        match appended_at(pair) {
            Some(end) => kept.extend([&pair[..end], "&"]),
            None => kept.push_str(pair),
        }
    }
    kept
}

/// Where `?key=` follows a value, unless that is an address whose own query it may be.
fn appended_at(pair: &str) -> Option<usize> {
    let (key, value) = pair.split_once('=')?;
    let (value, query) = value.rsplit_once('?')?;
    let (parameter, _) = query.split_once('=')?;
    let is_parameter = !parameter.is_empty() && parameter.chars().all(token::is_token_char);
    let is_typed_address = Field::named(key)
        .is_some_and(|field| field == Field::Link || field.is_picture())
        && value.contains(['.', '/'])
        && !value.to_ascii_uppercase().contains("%2F");
    let is_from_chat_app = CHAT_APP_PARAMETERS
        .iter()
        .any(|known| query.starts_with(known));
    (is_parameter && (is_from_chat_app || !is_typed_address))
        .then_some(pair.len() - query.len() - 1)
}
