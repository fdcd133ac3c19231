//! Decides what a picture of the card says, and what it keeps to itself.

use crate::prize::{PrizeText, last_day};
use koi_card::collect::{Parted, Wording, is_default_note};
use koi_card::ticket::{Face, Ticket};
use koi_card::{Card, Reward};
use koi_locales::{Lang, card as words, isolated};

const BLANKED: &str = "•••";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Keepsake,
    /// It goes to a family's chat, so it holds nothing that claims the prize.
    Reply,
}

/// What the visitor may leave off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gift {
    Money,
    Prize,
    /// A picture with no prize in words is the prize.
    Picture,
}

impl Gift {
    pub fn of(card: &Card) -> Option<Self> {
        if card.is_lost() {
            None
        } else if wording_of(card).wins_money() {
            Some(Self::Money)
        } else if !card.prize.trim().is_empty() {
            Some(Self::Prize)
        } else {
            matches!(card.reward, Reward::Picture(_)).then_some(Self::Picture)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices {
    pub shows_gift: bool,
    /// The line that [`doubtful_line`] gives.
    pub shows_doubtful_line: bool,
}

impl Choices {
    /// A card's only line of greeting is more likely to be one than to be a note on collecting.
    pub fn usual_for(card: &Card) -> Self {
        Self {
            shows_gift: true,
            shows_doubtful_line: parted(card).message.trim().is_empty(),
        }
    }
}

/// A last line that stands where the sender's own words on collecting would, but may end the greeting.
pub fn doubtful_line(card: &Card) -> Option<String> {
    Some(parted(card).own_note).filter(|line| !line.trim().is_empty())
}

/// A text that the picture lacks is empty.
#[derive(Debug)]
pub struct Inscription {
    pub title: String,
    pub to: String,
    pub from: String,
    pub result: String,
    pub headline: String,
    pub message: String,
    pub code: String,
    pub last_day: String,
    /// For each of a ticket's panels. Amounts and choices would tell the gift, so they go with it.
    pub captions: Vec<String>,
    pub shows_reward_picture: bool,
}

impl Inscription {
    pub fn of(card: &Card, lang: Lang, purpose: Purpose, choices: Choices) -> Self {
        let shown = shown_part(card, purpose, choices);
        let mut secrets = match purpose {
            Purpose::Keepsake => Vec::new(),
            Purpose::Reply => claims_of(card),
        };
        if !choices.shows_gift && Gift::of(card) == Some(Gift::Money) {
            secrets.extend(card.prize.lines().next());
        }
        let discreet = |text: &str| blank_out(text.trim(), &secrets);
        let prize = PrizeText::of(&shown, lang);
        let to = given_name(&card.to).map(|name| words::To { name: &name }.get(lang));
        let from = given_name(&card.sender).map(|name| words::From { name: &name }.get(lang));
        let faces = card.ticket.iter().flat_map(Ticket::faces);
        let caption = |face: Face| {
            discreet(if choices.shows_gift {
                &face.caption
            } else {
                ""
            })
        };
        Self {
            title: discreet(card.title_in(lang)),
            to: discreet(&to.unwrap_or_default()),
            from: discreet(&from.unwrap_or_default()),
            result: if choices.shows_gift {
                prize.result
            } else {
                String::new()
            },
            headline: discreet(&prize.headline),
            message: discreet(&prize.message),
            code: prize.code,
            last_day: if purpose == Purpose::Keepsake && choices.shows_gift {
                last_day(card, lang)
            } else {
                String::new()
            },
            captions: faces.map(caption).collect(),
            shows_reward_picture: matches!(shown.reward, Reward::Picture(_)),
        }
    }
}

/// The card as it would be had it been made with only what the picture shows.
fn shown_part(card: &Card, purpose: Purpose, choices: Choices) -> Card {
    let Parted {
        prize,
        mut message,
        own_note,
    } = parted(card);
    if choices.shows_doubtful_line {
        message = [message, own_note].join("\n");
    }
    let mut shown = Card {
        prize,
        message,
        link: None,
        ..card.clone()
    };
    if !choices.shows_gift {
        shown.prize.clear();
    }
    if !choices.shows_gift && Gift::of(card) == Some(Gift::Picture) {
        shown.reward = Reward::default();
    }
    if !choices.shows_gift || purpose == Purpose::Reply {
        shown.code.clear();
    }
    shown
}

fn wording_of(card: &Card) -> Wording<'_> {
    Wording {
        id: &card.id,
        prize: &card.prize,
        message: &card.message,
        is_lost: card.is_lost(),
    }
}

fn parted(card: &Card) -> Parted {
    wording_of(card).without_note(is_default_note)
}

fn given_name(name: &str) -> Option<String> {
    let name = name.trim();
    (!name.is_empty()).then(|| isolated(name))
}

/// The link, with and without its scheme, and the code: a greeting may repeat any of them.
fn claims_of(card: &Card) -> Vec<&str> {
    let link = card
        .link
        .as_deref()
        .unwrap_or_default()
        .trim_end_matches('/');
    let bare_link = link.split_once("://").map_or(link, |(_, rest)| rest);
    vec![link, bare_link, &card.code]
}

fn blank_out(text: &str, secrets: &[&str]) -> String {
    let mut text = text.to_owned();
    for secret in secrets.iter().map(|secret| secret.trim()) {
        if !secret.is_empty() {
            text = blank_out_one(&text, secret);
        }
    }
    text
}

/// Only where it stands alone, so that the code `8` leaves `¥888` whole.
fn blank_out_one(text: &str, secret: &str) -> String {
    let is_in_word = |letter: char| letter.is_ascii_alphanumeric();
    let mut blanked = String::new();
    let mut copied = 0;
    for (start, _) in text.match_indices(secret) {
        let end = start + secret.len();
        let joins_before = text[..start].ends_with(is_in_word) && secret.starts_with(is_in_word);
        let joins_after = text[end..].starts_with(is_in_word) && secret.ends_with(is_in_word);
        if !joins_before && !joins_after {
            blanked.extend([&text[copied..start], BLANKED]);
            copied = end;
        }
    }
    blanked + &text[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;
    use koi_card::Fields;

    const MAKERS_MONEY: &str = "id=q3Zx-9LkT_0b&prize=¥88";

    fn card(fields: &str) -> Card {
        Card::from_fields(&Fields::from_urlencoded(fields)).unwrap()
    }

    fn inscribed(fields: &str, purpose: Purpose, shows_gift: bool) -> [String; 3] {
        let card = card(fields);
        let choices = Choices {
            shows_gift,
            ..Choices::usual_for(&card)
        };
        let said = Inscription::of(&card, Lang::English, purpose, choices);
        [said.headline, said.message, said.code]
    }

    #[test]
    fn a_reply_holds_no_claim_even_where_the_greeting_repeats_it() {
        let fields = "prize=¥888&code=8&link=shop.example/c&message=用8领 at shop.example/c.";
        assert_eq!(
            inscribed(fields, Purpose::Reply, true),
            ["¥888", "用•••领 at •••.", ""]
        );
        assert_eq!(
            inscribed(fields, Purpose::Keepsake, true),
            ["¥888", "用8领 at shop.example/c.", "8"]
        );
    }

    #[test]
    fn without_its_gift_a_picture_names_no_amount_but_still_says_something() {
        assert_eq!(
            inscribed(
                "prize=¥88&code=K&message=Spend ¥88 well",
                Purpose::Keepsake,
                false
            ),
            ["", "Spend ••• well", ""]
        );
        for gift in ["prize=¥88&link=shop.example", "reward=cake.png"] {
            assert_eq!(
                inscribed(gift, Purpose::Keepsake, false),
                ["May luck swim your way", "", ""]
            );
        }
    }

    #[test]
    fn a_note_on_collecting_is_left_off_but_never_the_only_greeting() {
        for (message, kept, doubtful) in [
            ("Be well\n凭此卡找Mei领取。", "Be well", None),
            ("Show this card to Mei to collect.", "", None),
            ("Be well\nAsk Mum.", "Be well", Some("Ask Mum.")),
            ("Be well", "Be well", Some("Be well")),
        ] {
            let fields = format!("{MAKERS_MONEY}&message={message}");
            assert_eq!(inscribed(&fields, Purpose::Reply, true), ["¥88", kept, ""]);
            assert_eq!(doubtful_line(&card(&fields)).as_deref(), doubtful);
        }
    }
}
