//! What a card is: its fields, the links that carry them, its scratches and the rules of its play.

#[macro_use]
mod named;

mod address;
mod amount;
mod carriers;
pub mod checksum;
pub mod collect;
pub mod counter;
pub mod currency;
mod data_address;
mod dates;
mod error;
mod fields;
mod group;
pub mod limits;
mod machine;
pub mod markings;
pub mod money;
pub mod scratch;
mod theme;
pub mod ticket;
mod token;
mod values;

pub use address::{Address, Content, read_link};
pub use amount::{AmountError, read_amount};
pub use data_address::DataAddress;
pub use dates::{Dates, When};
pub use error::CardError;
pub use fields::{Field, Fields};
pub use group::{Group, Outcome, member_id};
pub use machine::{CardMachine, CardState, Change, Readiness};
pub use markings::Markings;
pub use named::{Named, ParseError};
pub use theme::{Theme, ThemeWords};
pub use token::{is_token_char, seal, seal_padded, unseal};
pub use values::{Cover, Game, Metal, Reward, web_address};

use koi_locales::Lang;
use ticket::Ticket;

pub const DEFAULT_BRUSH_PERCENT: f32 = 12.0;
pub const DEFAULT_THRESHOLD_PERCENT: f32 = 60.0;

/// A card whose fields have all been checked. Text that was not given is empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub id: String,
    pub title: String,
    pub to: String,
    pub sender: String,
    pub prize: String,
    pub message: String,
    pub code: String,
    /// An http(s) address.
    pub link: Option<String>,
    pub theme: Theme,
    /// Embossed in the medallion, in place of the theme's picture.
    pub emblem: String,
    /// The words on the foil.
    pub hint: String,
    /// The theme's foil when absent.
    pub cover: Option<Cover>,
    /// The frame's colour, `0xrrggbb`, in place of the theme's.
    pub accent: Option<u32>,
    /// The address of a picture for the medallion.
    pub logo: Option<String>,
    pub dates: Dates,
    pub reward: Reward,
    /// The address of a picture that floats beside the words.
    pub photo: Option<String>,
    /// Painted on the koi that wears the name.
    pub markings: Markings,
    pub framed: bool,
    pub brush_percent: f32,
    /// Without one, the card also finishes once its words are uncovered.
    pub threshold_percent: Option<f32>,
    pub game: Game,
    /// The game's panels, as dealt. A single card has none.
    pub ticket: Option<Ticket>,
    pub win: bool,
    /// Suits the pond's size when absent.
    pub koi: Option<u32>,
    pub seed: u32,
    /// The browser's language when absent, or one that there are no words for.
    pub lang: Option<Lang>,
}

impl Card {
    pub fn from_fields(fields: &Fields) -> Result<Self, CardError> {
        fields.check_lengths()?;
        let text = |field| fields.get(field).to_owned();
        let koi = fields.read(Field::Koi, values::count)?;
        if koi > Some(limits::KOI) {
            return Err(CardError::TooManyKoi);
        }
        let game = fields.read(Field::Game, Game::named)?.unwrap_or_default();
        let win = fields.read(Field::Win, values::switch)?.unwrap_or(true);
        let seed = seed_of(fields);
        Ok(Self {
            id: text(Field::Id),
            title: text(Field::Title),
            to: text(Field::To),
            sender: text(Field::Sender),
            prize: text(Field::Prize),
            message: text(Field::Message),
            code: text(Field::Code),
            link: fields.read(Field::Link, values::web_address)?,
            theme: fields.read(Field::Theme, Theme::named)?.unwrap_or_default(),
            emblem: fields.get(Field::Emblem).trim().to_owned(),
            hint: fields.get(Field::Hint).trim().to_owned(),
            cover: cover_of(fields)?,
            accent: fields.read(Field::Accent, values::color)?,
            logo: fields.read(Field::Logo, values::picture_address)?,
            dates: Dates::new(
                fields.read(Field::Opens, When::parse)?,
                fields.read(Field::Ends, When::parse)?,
            )?,
            reward: fields
                .read(Field::Reward, Reward::parse)?
                .unwrap_or_default(),
            photo: fields.read(Field::Photo, values::picture_address)?,
            markings: fields
                .read(Field::Markings, |text| text.parse().ok())?
                .unwrap_or_default(),
            framed: fields.read(Field::Frame, values::switch)?.unwrap_or(true),
            brush_percent: fields
                .read(Field::Brush, |text| {
                    values::percent(text).filter(|&width| width >= 1.0)
                })?
                .unwrap_or(DEFAULT_BRUSH_PERCENT),
            threshold_percent: fields.read(Field::Threshold, values::percent)?,
            game,
            ticket: Ticket::deal(game, fields, seed, win)?,
            win,
            koi,
            seed,
            lang: Lang::from_tag(fields.get(Field::Lang).trim()),
        })
    }

    /// Its own, or else its theme's.
    pub fn title_in(&self, lang: Lang) -> &str {
        if self.title.trim().is_empty() {
            ThemeWords::of(self.theme).title.get(lang)
        } else {
            &self.title
        }
    }

    /// A lost game keeps its prize, code and link to itself.
    pub fn is_lost(&self) -> bool {
        self.game.can_be_lost() && !self.win
    }

    /// The card once these panels are open: on a `pick` ticket, the choice is its prize.
    pub fn as_played(&self, open_panels: &[usize]) -> Self {
        let choice = self
            .ticket
            .as_ref()
            .and_then(|ticket| ticket.choice(open_panels));
        Self {
            prize: choice.unwrap_or(&self.prize).to_owned(),
            ..self.clone()
        }
    }

    /// Names the card's saved scratches: its `id`, and a checksum of what lies under the foil.
    /// Saved scratches are found by this, so it must never change for a card that can be made today.
    pub fn scratches_id(&self) -> Option<String> {
        // An exported file gives its photos new `blob:` addresses at every visit.
        let is_lasting = |address: &str| !address.starts_with("blob:");
        let picture = match &self.reward {
            Reward::Picture(address) if is_lasting(address) => address,
            _ => "",
        };
        let deal = match &self.ticket {
            None => String::new(),
            Some(Ticket::Match3(_)) => format!("match3 {} {}", self.win, self.seed),
            Some(Ticket::Sum(_)) => format!("sum {} {}", self.win, self.seed),
            Some(Ticket::Pick(choices)) => format!("pick {}", choices.join("\n")),
        };
        let link = self.link.as_deref().unwrap_or_default();
        let mut hidden = [&self.prize, &self.message, &self.code, link, picture, &deal]
            .map(str::trim)
            .to_vec();
        hidden.extend(self.photo.as_deref().filter(|photo| is_lasting(photo)));
        let checksum = crate::checksum::of(hidden.join("\0").as_bytes());
        (!self.id.is_empty()).then(|| format!("{}#{checksum:08x}", self.id))
    }

    /// Whether these scratches were saved under this card's `id`, whatever lay under them.
    pub fn shares_id_with(&self, scratches_id: &str) -> bool {
        scratches_id == self.id
            || scratches_id
                .rsplit_once('#')
                .is_some_and(|(id, _)| id == self.id)
    }
}

/// `foil` takes the place of a metal, and gives way to a flat colour or a picture.
fn cover_of(fields: &Fields) -> Result<Option<Cover>, CardError> {
    let colored = fields
        .read(Field::Foil, values::color)?
        .map(Cover::ColoredFoil);
    Ok(match fields.read(Field::Cover, |text| text.parse().ok())? {
        metal @ (None | Some(Cover::Foil(_))) => colored.or(metal),
        other => other,
    })
}

/// Without a seed of its own a card takes one from its `id`, so that each person gets their own pond.
fn seed_of(fields: &Fields) -> u32 {
    let hash = |text: &str| crate::checksum::of(text.as_bytes());
    match fields.get(Field::Seed).trim() {
        "" => hash(fields.get(Field::Id)),
        seed => seed.parse().unwrap_or_else(|_| hash(seed)),
    }
}

/// The start of a text on one line, for places with little room.
pub fn shortened(text: &str, most_chars: usize) -> String {
    let text = text.trim().replace('\n', " ");
    match text.char_indices().nth(most_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
