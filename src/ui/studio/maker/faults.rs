//! Says what is wrong with a card, in the words of the form.

use super::design::label;
use super::focus::go_to_control;
use super::words::fill;
use crate::card::{CardError, Field, Lang, Named};
use crate::ui::text;

phrases! {
    TOO_LONG: "“{0}” is too long: the limit is 2,000 characters.", "“{0}”太长了：最多 2,000 个字符。", "「{0}」太長了：最多 2,000 個字元。";
    NOT_A_LINK: "“{0}” needs a web address, such as https://shop.example.",
        "“{0}”需要一个网址，例如 https://shop.example。", "「{0}」需要一個網址，例如 https://shop.example。";
    OUT_OF_RANGE: "“{0}” takes a number from {1} to {2}.", "“{0}”请填 {1} 到 {2} 之间的数字。", "「{0}」請填 {1} 到 {2} 之間的數字。";
}

pub fn card_fault(error: CardError, lang: Lang) -> String {
    let Some(field) = field_at_fault(error) else { return text::card_error(error, lang) };
    let name = label(field).get(lang);
    match field {
        _ if matches!(error, CardError::TooLong(_)) => fill(TOO_LONG, lang, &[&name]),
        Field::Link | Field::Cover | Field::Reward => fill(NOT_A_LINK, lang, &[&name]),
        Field::Brush => fill(OUT_OF_RANGE, lang, &[&name, &1, &100]),
        Field::Threshold => fill(OUT_OF_RANGE, lang, &[&name, &0, &100]),
        Field::Koi => fill(OUT_OF_RANGE, lang, &[&name, &0, &crate::card::limits::KOI]),
        _ => text::card_error(error, lang),
    }
}

pub fn go_to_fault(error: CardError) {
    field_at_fault(error).inspect(|field| go_to_control(field.name()));
}

fn field_at_fault(error: CardError) -> Option<Field> {
    match error {
        CardError::TooLong(field) | CardError::BadValue(field) => Some(field),
        CardError::TooManyKoi => Some(Field::Koi),
        _ => None,
    }
}
