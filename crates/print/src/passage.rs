//! Sets a text in type, and writes it on a canvas.

use super::lines::{widest_word, wrap};
use glam::vec2;
use js_sys::Reflect;
use koi_browser::page::is_right_to_left;
use koi_paint::Rect;
use koi_render::Surface;

/// A paragraph of more lines reads better with one straight edge.
const MOST_CENTRED_LINES: usize = 6;
const SHRINK_STEP: f32 = 0.9;
/// Of the type's size: a blank line, and the space after a passage.
const GAP: f32 = 0.35;

/// Sizes are in the picture's pixels.
#[derive(Clone, Copy)]
pub struct Style {
    pub weight: u32,
    pub largest: f32,
    pub smallest: f32,
    /// The type shrinks toward its smallest until it takes no more lines than this.
    pub lines: usize,
    pub leading: f32,
    /// Runs in the direction of its own first letter, where a sentence of ours runs in the page's.
    pub is_senders: bool,
}

pub struct Typesetter<'a> {
    pub surface: &'a Surface,
    pub family: &'a str,
    /// For texts that overrun their lines. Below 1 where they would not otherwise fit on a canvas.
    pub scale: f32,
}

struct Line {
    text: String,
    height: f32,
    is_centred: bool,
}

#[derive(Default)]
pub struct Passage {
    lines: Vec<Line>,
    font: String,
    size: f32,
    room: f32,
    is_right_to_left: bool,
    pub width: f32,
}

impl Typesetter<'_> {
    pub fn set(&self, text: &str, style: Style, room: f32) -> Passage {
        if text.is_empty() {
            return Passage::default();
        }
        let fitting = self.fitting_size(text, style, room);
        let size = fitting.unwrap_or(style.smallest * self.scale);
        let font = self.use_font(style, size);
        let mut lines = Vec::new();
        for paragraph in text.lines().map(str::trim) {
            let wrapped = wrap(paragraph, room, &|text| self.width_of(text));
            let leading = if paragraph.is_empty() {
                GAP
            } else {
                style.leading
            };
            lines.extend(wrapped.iter().map(|&line| Line {
                text: line.to_owned(),
                height: size * leading,
                is_centred: wrapped.len() <= MOST_CENTRED_LINES,
            }));
        }
        let widths = lines.iter().map(|line| self.width_of(&line.text));
        Passage {
            width: widths.fold(0.0, f32::max),
            is_right_to_left: style.is_senders && is_right_to_left(text),
            lines,
            font,
            size,
            room,
        }
    }

    /// `None` for a text that overruns the style's lines even in small type.
    pub fn set_within_lines(&self, text: &str, style: Style, room: f32) -> Option<Passage> {
        self.fitting_size(text, style, room)?;
        Some(self.set(text, style, room))
    }

    /// The largest at which the text keeps to its lines, and no word or number has to be broken.
    fn fitting_size(&self, text: &str, style: Style, room: f32) -> Option<f32> {
        self.use_font(style, style.largest);
        let width_of = |text: &str| self.width_of(text);
        let widest = widest_word(text, &width_of);
        let whole = width_of(text);
        let mut size = style.largest;
        while size > style.smallest {
            // Smaller type in the same room breaks as the largest does in more room.
            let room = room * style.largest / size;
            let lines = text.lines().map(|line| wrap(line, room, &width_of).len());
            let may_fit = widest <= room && whole <= room * style.lines as f32;
            if may_fit && lines.sum::<usize>() <= style.lines {
                return Some(size);
            }
            size *= SHRINK_STEP;
        }
        None
    }

    fn use_font(&self, style: Style, size: f32) -> String {
        let font = format!(
            "{} {}px {}",
            style.weight,
            (size as u32).max(1),
            self.family
        );
        self.surface.set_font(&font);
        font
    }

    fn width_of(&self, text: &str) -> f32 {
        let metrics = self.surface.measure_text(text);
        metrics.map_or(0.0, |metrics| metrics.width() as f32)
    }
}

impl Passage {
    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    pub fn height(&self) -> f32 {
        self.lines.iter().map(|line| line.height).sum::<f32>() + self.size * GAP
    }

    /// Calls `set_ink` with each line's box before it writes that line.
    pub fn write(&self, surface: &Surface, middle: f32, top: f32, set_ink: &dyn Fn(Rect)) {
        let (direction, start) = if self.is_right_to_left {
            ("rtl", middle + self.width / 2.0)
        } else {
            ("ltr", middle - self.width / 2.0)
        };
        surface.save();
        _ = Reflect::set(surface, &"direction".into(), &direction.into());
        surface.set_font(&self.font);
        surface.set_text_baseline("middle");
        let mut corner = vec2(middle - self.width / 2.0, top + self.size * GAP / 2.0);
        for line in &self.lines {
            let (align, x) = if line.is_centred {
                ("center", middle)
            } else {
                ("start", start)
            };
            let y = corner.y + line.height / 2.0;
            set_ink(Rect {
                min: corner,
                max: corner + vec2(self.width, line.height),
            });
            surface.set_text_align(align);
            _ = surface.fill_text_with_max_width(&line.text, x.into(), y.into(), self.room.into());
            corner.y += line.height;
        }
        surface.restore();
    }
}

pub fn height_of(passages: &[Passage]) -> f32 {
    passages.iter().map(Passage::height).sum()
}

/// One below the other.
pub fn write_all(
    surface: &Surface,
    passages: &[Passage],
    middle: f32,
    mut top: f32,
    set_ink: &dyn Fn(Rect),
) {
    for passage in passages.iter().filter(|passage| passage.line_count() > 0) {
        passage.write(surface, middle, top, set_ink);
        top += passage.height();
    }
}
