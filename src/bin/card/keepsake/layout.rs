//! Sets the picture's words, and finds a place for each part. Lengths are in the picture's pixels.

use super::inscription::Inscription;
use super::scenery::Scenery;
use koi_browser::picture::Image;
use koi_paint::Rect;
use koi_print::passage::{Passage, Style, Typesetter, height_of};
use leptos::prelude::ReadValue;

pub const WIDTH: f32 = 1080.0;
pub const HEADING_TOP: f32 = 62.0;
/// From the picture's edge to the mat's, and from there to the window's.
const MARGIN: f32 = 68.0;
const MAT_BORDER: f32 = 24.0;
const WINDOW_WIDTH: f32 = WIDTH - 2.0 * (MARGIN + MAT_BORDER);
const TEXT_ROOM: f32 = WINDOW_WIDTH - 96.0;
const AMOUNT_ROOM: f32 = WINDOW_WIDTH * 0.75;
const SPACE: f32 = 32.0;
const SEAL_SIDE: f32 = 124.0;
/// Of the window's width: its least height, and its greatest for a pond and for a photo.
const LOWEST_WINDOW: f32 = 9.0 / 16.0;
const TALLEST_POND: f32 = 1.2;
const TALLEST_PICTURE: f32 = 1.8;
const PHOTO_ON_WATER: Rect = Rect::new(0.09, 0.06, 0.91, 0.72);
const PHOTO_UNDER_TICKET: f32 = 620.0;
/// More would hide the fish.
const MOST_LINES_ON_WATER: usize = 4;

const TITLE: Style = Style {
    weight: 600,
    largest: 92.0,
    smallest: 52.0,
    lines: 1,
    leading: 1.2,
    is_senders: true,
};
const NAMES: Style = Style {
    weight: 600,
    largest: 42.0,
    smallest: 36.0,
    lines: 1,
    leading: 1.3,
    is_senders: false,
};
const AMOUNT: Style = Style {
    weight: 700,
    largest: 144.0,
    smallest: 96.0,
    lines: 1,
    leading: 1.1,
    is_senders: true,
};
const HEADLINE: Style = Style {
    largest: 84.0,
    smallest: 52.0,
    lines: 2,
    leading: 1.2,
    ..AMOUNT
};
const MESSAGE: Style = Style {
    weight: 600,
    largest: 56.0,
    smallest: 44.0,
    lines: 2,
    leading: 1.5,
    is_senders: true,
};
const CODE: Style = Style {
    largest: 46.0,
    smallest: 34.0,
    lines: 1,
    ..MESSAGE
};
const DATE: Style = Style {
    largest: 36.0,
    smallest: 30.0,
    ..NAMES
};

pub struct Layout {
    pub title: Passage,
    pub names: Passage,
    pub in_window: Vec<Passage>,
    pub on_mat: Vec<Passage>,
    pub date: Passage,
    pub mat: Rect,
    pub window: Rect,
    /// The room for the sender's photo.
    pub photo: Rect,
    pub mat_words_top: f32,
    pub seal: Rect,
    pub height: f32,
}

impl Layout {
    pub fn new(setter: &Typesetter, words: &Inscription, date: &str, scenery: &Scenery) -> Self {
        let title = setter.set(&words.title, TITLE, TEXT_ROOM);
        let names = set_names(setter, words);
        let picture = scenery
            .picture
            .as_ref()
            .filter(|_| words.shows_reward_picture);
        let is_window_taken =
            picture.is_some() || scenery.play.is_some() || scenery.photo.is_some();
        let mut in_window = vec![
            setter.set(&words.result, NAMES, TEXT_ROOM),
            set_headline(setter, &words.headline, is_window_taken),
            setter.set(&words.message, MESSAGE, TEXT_ROOM),
            setter.set(&words.code, CODE, TEXT_ROOM),
            setter.set(&words.last_day, DATE, TEXT_ROOM),
        ];
        let most_lines = match scenery.pond {
            _ if is_window_taken => 0,
            Some(_) => MOST_LINES_ON_WATER,
            None => usize::MAX,
        };
        let on_mat = in_window.split_off(count_within(&in_window, most_lines));

        let seals = scenery.play.map(|play| play.ticket.read_value().seals());
        let tallness = match (picture, &scenery.pond) {
            _ if let Some(seals) = seals => seals.aspect().recip(),
            (Some(Image { size, .. }), _) => (size.y / size.x).min(TALLEST_PICTURE),
            _ if scenery.photo.is_some() => TALLEST_POND,
            (None, Some(pond)) => (pond.size_px().y / pond.size_px().x).min(TALLEST_POND),
            (None, None) => LOWEST_WINDOW,
        };
        let window_height =
            (WINDOW_WIDTH * tallness.max(LOWEST_WINDOW)).max(height_of(&in_window) + 4.0 * SPACE);

        let mat_top = (HEADING_TOP + title.height() + names.height() + SPACE / 2.0).round();
        let left = MARGIN + MAT_BORDER;
        let window_top = mat_top + MAT_BORDER;
        let window = Rect::new(
            left,
            window_top,
            WIDTH - left,
            window_top + window_height.round(),
        );
        let photo = match (&scenery.photo, seals) {
            // A ticket's panels fill the window.
            (Some(_), Some(_)) => Rect::new(
                left,
                window.max.y + SPACE,
                window.max.x,
                window.max.y + PHOTO_UNDER_TICKET,
            ),
            _ => window.part(PHOTO_ON_WATER),
        };
        let mat_words_top = window.max.y.max(photo.max.y) + MAT_BORDER;
        let seal_top = (mat_words_top + height_of(&on_mat)).round();
        let seal_right = window.max.x - SPACE / 2.0;
        let seal = Rect::new(
            seal_right - SEAL_SIDE,
            seal_top,
            seal_right,
            seal_top + SEAL_SIDE,
        );
        let mat = Rect::new(MARGIN, mat_top, WIDTH - MARGIN, seal.max.y + MAT_BORDER);
        Self {
            date: setter.set(date, DATE, TEXT_ROOM - SEAL_SIDE),
            height: mat.max.y + MARGIN,
            title,
            names,
            in_window,
            on_mat,
            mat,
            window,
            photo,
            mat_words_top,
            seal,
        }
    }
}

/// Side by side where they fit, and else one above the other.
fn set_names(setter: &Typesetter, words: &Inscription) -> Passage {
    let names = [words.to.as_str(), &words.from];
    let given: Vec<_> = names.into_iter().filter(|name| !name.is_empty()).collect();
    setter
        .set_within_lines(&given.join("\u{2002}·\u{2002}"), NAMES, TEXT_ROOM)
        .unwrap_or_else(|| setter.set(&given.join("\n"), NAMES, TEXT_ROOM))
}

/// A short one is set large, unless it is a caption under the window.
fn set_headline(setter: &Typesetter, text: &str, is_caption: bool) -> Passage {
    let large = (!is_caption).then(|| setter.set_within_lines(text, AMOUNT, AMOUNT_ROOM));
    large
        .flatten()
        .unwrap_or_else(|| setter.set(text, HEADLINE, TEXT_ROOM))
}

/// How many passages, from the first, have no more than so many lines between them.
fn count_within(passages: &[Passage], most_lines: usize) -> usize {
    let mut lines = 0;
    let fits = |passage: &&Passage| {
        lines += passage.line_count();
        lines <= most_lines
    };
    passages.iter().take_while(fits).count()
}
