//! Finished cards to start from.

use super::{Draft, Form, Giving, PrizeRow, Setting};
use koi_card::currency::{CURRENCIES, Currency};
use koi_card::{Field, Game, Named, Theme, ThemeWords};
use koi_locales::{Lang, Phrase, maker_games, starters as words};

koi_card::named! {
    pub enum Starter {
        Grandma = "grandma",
        Family = "family",
        Birthday = "birthday",
        Trip = "trip",
        Treat = "treat",
        Draw = "draw",
    }
}

/// The fields that a starter may fill in.
const FILLED_FIELDS: [Field; 5] = [
    Field::Title,
    Field::To,
    Field::Prize,
    Field::Choices,
    Field::Message,
];

impl Starter {
    pub fn label(self) -> Phrase {
        match self {
            Self::Grandma => words::GRANDMA,
            Self::Family => words::FAMILY,
            Self::Birthday => words::BIRTHDAY,
            Self::Trip => words::TRIP,
            Self::Treat => words::TREAT,
            Self::Draw => words::DRAW,
        }
    }

    pub fn form(self) -> Form {
        match self {
            Self::Family | Self::Draw => Form::Batch,
            Self::Grandma | Self::Birthday | Self::Trip | Self::Treat => Form::Single,
        }
    }

    fn style(self) -> (Theme, Game) {
        match self {
            Self::Grandma | Self::Family => (Theme::NewYear, Game::Single),
            Self::Birthday => (Theme::Birthday, Game::Single),
            Self::Trip => (Theme::MidAutumn, Game::Single),
            Self::Treat => (Theme::Plain, Game::Pick),
            Self::Draw => (Theme::Winter, Game::Match3),
        }
    }

    /// One to a line.
    fn greetings(self) -> Phrase {
        match self {
            Self::Grandma => words::GRANDMA_GREETINGS,
            Self::Trip => words::TRIP_GREETINGS,
            Self::Treat => words::TREAT_GREETINGS,
            Self::Draw => words::DRAW_GREETINGS,
            Self::Family | Self::Birthday => ThemeWords::of(self.style().0).greetings,
        }
    }

    fn text(self, field: Field, lang: Lang, currency: &Currency) -> String {
        let phrase = match (self, field) {
            (_, Field::Message) => return self.greetings().get(lang).lines().take(1).collect(),
            (Self::Grandma, Field::Prize) => return currency.show(currency.usual_gift()),
            (Self::Grandma, Field::To) => words::GRANDMAS_NAME,
            (Self::Birthday, Field::Prize) => words::BIRTHDAY_PRIZE,
            (Self::Trip, Field::Title) => words::TRIP_TITLE,
            (Self::Trip, Field::Prize) => words::TRIP_PRIZE,
            (Self::Treat, Field::Title) => words::TREAT_TITLE,
            (Self::Treat, Field::Choices) => maker_games::SOME_CHOICES,
            (Self::Draw, Field::Title) => words::DRAW_TITLE,
            _ => return String::new(),
        };
        phrase.get(lang).to_owned()
    }
}

/// Whether a text came from a starter or from a tap on a greeting, and so is not the sender's own work.
fn is_offered(field: Field, text: &str) -> bool {
    let starters = || Starter::NAMES.iter().map(|&(starter, _)| starter);
    Lang::ALL.into_iter().any(|lang| {
        let themes = Theme::NAMES
            .iter()
            .map(|&(theme, _)| ThemeWords::of(theme).greetings);
        let mut greetings = starters()
            .map(Starter::greetings)
            .chain(themes)
            .flat_map(|all| all.get(lang).lines());
        let is_filled_by = |starter: Starter| {
            CURRENCIES
                .iter()
                .any(|currency| starter.text(field, lang, currency) == text)
        };
        starters().any(is_filled_by)
            || (field == Field::Message && greetings.any(|greeting| greeting == text))
    })
}

impl Draft {
    /// Sets the look and the game. Words that the sender typed stay.
    pub fn start_from(&mut self, starter: Starter, makers_lang: Lang) {
        let form = starter.form();
        let card_lang = self.card_lang(form, makers_lang);
        let lang = if Lang::OF_STUDIO.contains(&card_lang) {
            card_lang
        } else {
            makers_lang
        };
        for field in FILLED_FIELDS {
            let typed = self.get(form, field);
            if typed.is_empty() || is_offered(field, typed) {
                self.set(
                    form,
                    field.name(),
                    &starter.text(field, lang, self.currency()),
                );
            }
        }
        let (theme, game) = starter.style();
        self.set(form, Field::Theme.name(), theme.name());
        self.set(
            form,
            Field::Game.name(),
            if game == Game::Single {
                ""
            } else {
                game.name()
            },
        );
        self.set(form, Setting::Starter.name(), starter.name());
        match starter {
            Starter::Family => self.set(form, Setting::Giving.name(), ""),
            Starter::Draw => self.start_a_draw(makers_lang),
            _ => {}
        }
    }

    fn start_a_draw(&mut self, lang: Lang) {
        self.set(Form::Batch, Setting::Giving.name(), Giving::Prizes.name());
        if self.prizes.iter().all(|row| *row == PrizeRow::default()) {
            self.prizes = vec![PrizeRow {
                prize: words::DRAW_PRIZE.get(lang).to_owned(),
                ..PrizeRow::default()
            }];
        }
    }

    pub fn theme(&self) -> Theme {
        Theme::named(self.get(Form::Single, Field::Theme)).unwrap_or_default()
    }

    /// Greetings to tap, one to a line: the starter's own where it has them, and else the occasion's.
    pub fn greetings(&self, form: Form, makers_lang: Lang) -> &'static str {
        let lang = self.card_lang(form, makers_lang);
        let starter = Starter::named(self.get(form, Setting::Starter));
        let own = starter
            .filter(|starter| starter.style().0 == self.theme() && Lang::OF_STUDIO.contains(&lang));
        own.map_or(ThemeWords::of(self.theme()).greetings, Starter::greetings)
            .get(lang)
    }
}
