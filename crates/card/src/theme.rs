//! The themes, and their words. The pond has their art, and style/themes.css their frames.

use koi_locales::{Phrase, theme as words};

named! {
    /// An occasion, which decides the frame, the foil and the pond's season.
    #[derive(Default)]
    pub enum Theme {
        #[default]
        NewYear = "new-year",
        MidAutumn = "mid-autumn",
        Winter = "winter",
        Birthday = "birthday",
        Rain = "rain",
        Plain = "plain",
    }
}

pub struct ThemeWords {
    pub name: Phrase,
    /// For a card with no title.
    pub title: Phrase,
    /// For a card with nothing under its foil.
    pub greeting: Phrase,
    /// For a sender to choose from, one to a line.
    pub greetings: Phrase,
}

impl ThemeWords {
    pub fn of(theme: Theme) -> Self {
        let [name, title, greeting, greetings] = match theme {
            Theme::NewYear => [
                words::NEW_YEAR,
                words::NEW_YEAR_TITLE,
                words::NEW_YEAR_GREETING,
                words::NEW_YEAR_GREETINGS,
            ],
            Theme::MidAutumn => [
                words::MID_AUTUMN,
                words::MID_AUTUMN_TITLE,
                words::MID_AUTUMN_GREETING,
                words::MID_AUTUMN_GREETINGS,
            ],
            Theme::Winter => [
                words::WINTER,
                words::WINTER_TITLE,
                words::WINTER_GREETING,
                words::WINTER_GREETINGS,
            ],
            Theme::Birthday => [
                words::BIRTHDAY,
                words::BIRTHDAY_TITLE,
                words::BIRTHDAY_GREETING,
                words::BIRTHDAY_GREETINGS,
            ],
            Theme::Rain => [
                words::RAIN,
                words::RAIN_TITLE,
                words::RAIN_GREETING,
                words::RAIN_GREETINGS,
            ],
            Theme::Plain => [
                words::PLAIN,
                words::PLAIN_TITLE,
                words::PLAIN_GREETING,
                words::PLAIN_GREETINGS,
            ],
        };
        Self {
            name,
            title,
            greeting,
            greetings,
        }
    }
}
