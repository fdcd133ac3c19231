//! What the sender has typed so far, by the name of each control.

use super::{Currency, collect};
use koi_card::{Card, Cover, Field, Fields, Game, Named, Reward};
use koi_locales::Lang;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A draft's `lang` for a card that follows its recipient's browser. A blank one follows the maker.
pub const RECIPIENTS_LANG: &str = "browser";

/// The fields that both forms show openly, and that say nothing of any recipient.
const SHARED_FIELDS: [Field; 2] = [Field::Sender, Field::Theme];

koi_card::named! {
    /// Each has fields of its own, so that nothing written for one person reaches a whole batch.
    pub enum Form {
        Single = "single",
        Batch = "batch",
    }
}

koi_card::named! {
    /// What a draft holds besides a card's fields.
    pub enum Setting {
        Recipients = "recipients",
        Codes = "codes",
        Giving = "giving",
        Total = "total",
        Currency = "currency",
        Sharing = "sharing",
        Minimum = "minimum",
        LuckyFigures = "lucky",
        WholeAmounts = "whole",
        Collect = "collect",
        /// What those who win nothing from a prize pool see.
        Rest = "rest",
        /// How many a counter promotion has.
 Tickets = "tickets",
 Site = "site",
        /// The latest single card.
        Token = "token",
        /// The checksums of the photos that the latest single card was made with.
        TokenPhotos = "token-photos",
        /// The batch on show.
        Batch = "batch",
        /// People to add to the batch on show, and what they are to get.
        MoreRecipients = "more-recipients",
        MoreTotal = "more-total",
        MorePrize = "more-prize",
        MoreCount = "more-count",
        /// The form that was chosen last.
        Mode = "mode",
        /// The finished card that a form was started from.
        Starter = "starter",
        /// Of the photo that floats in the pond.
        Crop = "crop",
    }
}

koi_card::named! {
    #[derive(Default)]
    pub enum Giving {
        #[default]
        Money = "money",
        Prizes = "prizes",
        /// Prizes among numbered tickets, with no names.
        Counter = "counter",
    }
}

/// Which code a winner gets where the list gives one and so does the prize.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CodeChoice {
    #[default]
    Unsaid,
    Prize,
    List,
    Both,
}

impl Named for CodeChoice {
    const NAMES: &[(Self, &str)] = &[
        (Self::Prize, "prize"),
        (Self::List, "list"),
        (Self::Both, "both"),
    ];
}

/// One line of a prize pool, as typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PrizeRow {
    pub count: String,
    pub prize: String,
    pub code: String,
}

pub(super) type Values = BTreeMap<String, String>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// The single card's fields, and all that is not kept apart for each form.
    pub(super) values: Values,
    pub(super) batch_values: Values,
    pub prizes: Vec<PrizeRow>,
    /// The code of the currency that holds until the sender chooses one.
    pub usual_currency: &'static str,
}

impl Draft {
    /// By the name of a [`Field`] or a [`Setting`]. Empty if it was never set.
    pub fn text(&self, form: Form, name: &str) -> &str {
        let values = if is_batchs_own(form, name) {
            &self.batch_values
        } else {
            &self.values
        };
        values.get(name).map_or("", String::as_str)
    }

    pub fn set(&mut self, form: Form, name: &str, value: &str) {
        let values = if is_batchs_own(form, name) {
            &mut self.batch_values
        } else {
            &mut self.values
        };
        match value {
            "" => values.remove(name),
            _ => values.insert(name.to_owned(), value.to_owned()),
        };
    }

    pub fn get(&self, form: Form, key: impl Named) -> &str {
        self.text(form, key.name()).trim()
    }

    /// For any setting that the forms do not each have for themselves.
    pub fn setting(&self, setting: Setting) -> &str {
        self.get(Form::Batch, setting)
    }

    pub fn choice<T: Named + Default>(&self, setting: Setting) -> T {
        T::named(self.setting(setting)).unwrap_or_default()
    }

    pub fn currency(&self) -> &'static Currency {
        match self.setting(Setting::Currency) {
            "" => Currency::of(self.usual_currency),
            chosen => Currency::of(chosen),
        }
    }

    /// The language of the words that the maker itself puts on a card.
    pub fn card_lang(&self, form: Form, makers_lang: Lang) -> Lang {
        Lang::from_tag(self.get(form, Field::Lang)).unwrap_or(makers_lang)
    }

    /// Those that suit what a form gives.
    pub fn games(&self, form: Form) -> &'static [Game] {
        match (form, self.choice(Setting::Giving)) {
            (Form::Single, _) => &[Game::Single, Game::Match3, Game::Sum, Game::Pick],
            (Form::Batch, Giving::Money) => &[Game::Single, Game::Match3, Game::Sum],
            (Form::Batch, Giving::Prizes | Giving::Counter) => &[Game::Single, Game::Match3],
        }
    }

    /// One that was chosen for other stakes does not count.
    pub fn game(&self, form: Form) -> Game {
        let chosen = Game::named(self.get(form, Field::Game));
        chosen
            .filter(|game| self.games(form).contains(game))
            .unwrap_or_default()
    }

    /// The fields as typed, with no `id`, and none that the form's game hides.
    pub fn fields(&self, form: Form, makers_lang: Lang) -> Fields {
        let game = self.game(form);
        let value = |field| match (field, self.get(form, field)) {
            (Field::Game, _) if game == Game::Single => "",
            (Field::Win, _) if !game.can_be_lost() => "",
            (Field::Prize, _) if game == Game::Pick => "",
            (Field::Choices, _) if game != Game::Pick => "",
            (Field::Id, _) | (Field::Lang, RECIPIENTS_LANG) => "",
            (Field::Lang, "") => makers_lang.tag(),
            (_, value) => value,
        };
        let typed: Vec<_> = Field::NAMES
            .iter()
            .map(|&(field, _)| (field, value(field)))
            .collect();
        Fields::default().with(&typed)
    }

    /// Whether the single card wins a sum of money, such as `¥88`.
    pub fn gives_money(&self) -> bool {
        collect::wins_money(&self.fields(Form::Single, Lang::default()))
    }

    /// A single card, with no `id`. `default_note` says how to collect money.
    pub fn single_card(&self, makers_lang: Lang, default_note: &str) -> Fields {
        let card = self.fields(Form::Single, makers_lang);
        if collect::wins_money(&card) {
            collect::with_note(&card, self.collect_note(Form::Single, default_note))
        } else {
            card
        }
    }

    pub(super) fn collect_note<'a>(&'a self, form: Form, default_note: &'a str) -> &'a str {
        Some(self.get(form, Setting::Collect))
            .filter(|note| !note.is_empty())
            .unwrap_or(default_note)
    }

    /// Takes a card back into the single form. `is_default_note` knows the maker's own words on collecting.
    pub fn edit(&mut self, card: &Fields, is_default_note: impl Fn(&str) -> bool) {
        let (card, own_note) = collect::without_note(card, is_default_note);
        let mut set = |name, value: &str| self.set(Form::Single, name, value);
        set(Setting::Collect.name(), &own_note);
        for &(field, name) in Field::NAMES.iter().filter(|(field, _)| *field != Field::Id) {
            set(name, card.get(field));
        }
        // A hand-written link may spell a choice in a way that the form's controls would not show.
        if let Ok(card) = Card::from_fields(&card) {
            set(
                Field::Lang.name(),
                card.lang.map_or(RECIPIENTS_LANG, Lang::tag),
            );
            set(
                Field::Game.name(),
                if card.game == Game::default() {
                    ""
                } else {
                    card.game.name()
                },
            );
            set(Field::Win.name(), if card.win { "" } else { "false" });
            set(Field::Frame.name(), if card.framed { "" } else { "none" });
        }
    }

    /// Empties a form, but for what the forms share, the currency and the site's address.
    pub fn clear(&mut self, form: Form) {
        for &(_, name) in Field::NAMES
            .iter()
            .filter(|(field, _)| !SHARED_FIELDS.contains(field))
        {
            self.set(form, name, "");
        }
        for &(setting, name) in Setting::NAMES {
            let is_cleared = match setting {
                Setting::Currency | Setting::Site | Setting::Batch | Setting::Mode => false,
                Setting::Collect | Setting::Starter => true,
                Setting::Token | Setting::TokenPhotos | Setting::Crop => form == Form::Single,
                _ => form == Form::Batch,
            };
            if is_cleared {
                self.set(form, name, "");
            }
        }
        if form == Form::Batch {
            self.prizes.clear();
        }
    }
}

fn is_batchs_own(form: Form, name: &str) -> bool {
    let is_own_field = Field::named(name).is_some_and(|field| !SHARED_FIELDS.contains(&field));
    form == Form::Batch
        && (is_own_field
            || matches!(
                Setting::named(name),
                Some(Setting::Collect | Setting::Starter)
            ))
}

/// What is given of the fields that are personal, yet tucked away in the form.
pub fn personal_extras(card: &Fields) -> Vec<Field> {
    let is_given = |&field: &Field| match (field, card.get(field)) {
        (Field::Cover, value) => matches!(value.parse(), Ok(Cover::Picture(_))),
        (Field::Reward, value) => matches!(Reward::parse(value), Some(Reward::Picture(_))),
        (_, value) => !value.is_empty(),
    };
    [
        Field::Title,
        Field::Code,
        Field::Link,
        Field::Cover,
        Field::Reward,
        Field::Hint,
        Field::Photo,
        Field::Markings,
        Field::Opens,
        Field::Ends,
    ]
    .into_iter()
    .filter(is_given)
    .collect()
}
