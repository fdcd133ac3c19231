//! The recipient's name, as a picture for a koi to wear.

use glam::vec2;
use koi_paint::{Bitmap, Rgba, rgb};
use koi_pond::NAME_BOUNDS;
use koi_print::faces::serif;
use koi_print::lettering;
use unicode_segmentation::UnicodeSegmentation;

const NAME_PX_PER_UNIT: f32 = 8.0;
const NAME_INK: u32 = 0x7c0408;
/// More would be too small to read.
const LINE_EMS: f32 = 7.5;
/// The largest type and the longest line, in units, for one line and for two. The back tapers, so two are shorter.
const ROOM: [(f32, f32); 2] = [(10.5, 41.0), (7.4, 36.0)];
/// A line may be narrowed this much before its type is made smaller.
const SQUEEZE: f32 = 1.1;

/// A guess, which `Surface::write` makes good by squeezing. Chinese, Japanese, Korean and emoji are square.
fn width_ems(text: &str) -> f32 {
    let width = |grapheme: &str| if grapheme >= "\u{2e80}" { 1.0 } else { 0.56 };
    text.graphemes(true).map(width).sum()
}

fn clipped(text: &str, max_ems: f32) -> String {
    if width_ems(text) <= max_ems {
        return text.to_owned();
    }
    let starts = text.grapheme_indices(true).map(|(end, _)| &text[..end]);
    let fitting = starts.take_while(|start| width_ems(start) + width_ems("…") <= max_ems);
    format!("{}…", fitting.last().unwrap_or_default().trim_end())
}

fn type_units(lines: &[impl AsRef<str>]) -> f32 {
    let (largest, length) = ROOM[lines.len() - 1];
    let fitting = |line: &str| length * SQUEEZE / width_ems(line);
    let sizes = lines.iter().map(|line| fitting(line.as_ref()));
    sizes.fold(largest, f32::min)
}

/// One line, or two broken between words, whichever gives the larger type. No lines for a blank name.
fn lines_of(name: &str) -> Vec<String> {
    let words: Vec<_> = name.split_whitespace().collect();
    let name = clipped(&words.join(" "), 2.0 * LINE_EMS);
    let breaks = name.unicode_word_indices().skip(1).map(|(at, _)| at);
    let pairs = breaks.map(|at| vec![name[..at].trim_end(), &name[at..]]);
    let single = (!name.is_empty()).then(|| vec![name.as_str()]);
    let best = pairs
        .chain(single)
        .max_by(|one, other| type_units(one).total_cmp(&type_units(other)));
    let lines = best.into_iter().flatten();
    lines.map(|line| clipped(line, LINE_EMS)).collect()
}

/// `None` for a blank name, and where the browser will not give the pixels back.
pub fn letter(name: &str) -> Option<Bitmap> {
    let lines = Some(lines_of(name)).filter(|lines| !lines.is_empty())?;
    let size = NAME_BOUNDS.size() * NAME_PX_PER_UNIT;
    let type_px = type_units(&lines) * NAME_PX_PER_UNIT;
    let length_px = ROOM[lines.len() - 1].1 * NAME_PX_PER_UNIT;
    let lettered = lettering::letter([size.x as u32, size.y as u32], |surface| {
        let font = format!("700 {type_px}px {}", serif());
        for (index, line) in lines.iter().enumerate() {
            let down = (index as f32 - (lines.len() - 1) as f32 / 2.0) * type_px;
            surface.write(line, &font, size / 2.0 + vec2(0.0, down), length_px);
        }
    })?;
    let ink = |[.., alpha]: [u8; 4]| Rgba::new(rgb(NAME_INK), f32::from(alpha) / 255.0).to_bytes();
    Some(Bitmap {
        width: size.x as usize,
        height: size.y as usize,
        bounds: NAME_BOUNDS,
        pixels: lettered.into_iter().map(ink).collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_shown_whole_on_one_line_or_two() {
        assert_eq!(lines_of("Grandma"), ["Grandma"]);
        assert_eq!(lines_of(" Aunt\n Elizabeth"), ["Aunt", "Elizabeth"]);
        assert_eq!(lines_of("Mary-Catherine"), ["Mary-", "Catherine"]);
        assert_eq!(
            lines_of("亲爱的爷爷和外公外婆"),
            ["亲爱的爷爷", "和外公外婆"]
        );
        assert!(lines_of(" ").is_empty());
    }

    #[test]
    fn a_name_too_long_to_read_is_cut_between_characters() {
        assert_eq!(lines_of("Wolfeschlegelsteinhausen"), ["Wolfeschlege…"]);
        for character in ["👨‍👩‍👧", "🇸🇬", "e\u{301}"] {
            let shown = lines_of(&character.repeat(40)).concat();
            assert_eq!(shown.replace(character, ""), "…");
        }
    }
}
