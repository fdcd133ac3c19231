//! A card's dates on the visitor's clock. The browser knows the time zone, and its daylight saving.

use js_sys::{Date, JSON};
use koi_card::When;
use koi_locales::Lang;

const MINUTE_MS: f64 = 60_000.0;

/// In milliseconds since 1970.
pub fn start_ms(when: When) -> f64 {
    instant_ms(when, when.start())
}

/// The first moment that it does not include.
pub fn end_ms(when: When) -> f64 {
    instant_ms(when, when.end())
}

fn instant_ms(when: When, [hour, minute, second]: [u8; 3]) -> f64 {
    let When {
        year, month, day, ..
    } = when;
    // With no Z, a browser reads this as local time. It takes 24:00 for the end of the day.
    let local = format!(
        "{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{:02}",
        second.min(59)
    );
    match when.offset_minutes {
        Some(offset) => Date::parse(&(local + "Z")) - f64::from(offset) * MINUTE_MS,
        None => Date::parse(&local),
    }
}

/// In the visitor's own time, and with the time of day only if one was given.
pub fn in_words(when: When, lang: Lang) -> String {
    moment_in_words(start_ms(when), when.time.is_some(), lang)
}

pub fn moment_in_words(at_ms: f64, has_time: bool, lang: Lang) -> String {
    let style = match has_time {
        true => r#"{ "dateStyle": "long", "timeStyle": "short" }"#,
        false => r#"{ "dateStyle": "long" }"#,
    };
    let style = JSON::parse(style).unwrap_or_default();
    Date::new(&at_ms.into())
        .to_locale_string(lang.tag(), &style)
        .into()
}
