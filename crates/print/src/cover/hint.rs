//! Engraves the hint on its calm patch of foil, between two tapering rules.

use super::type_setting::{EM, Inks, choose_font, is_square};
use glam::{Affine2, Vec2, vec2};
use koi_locales::isolated;
use koi_pond::art::foil::{HINT_ROOM, hint_center};
use koi_pond::art::size_in_units;
use koi_render::Surface;
use unicode_linebreak::linebreaks;
use unicode_segmentation::UnicodeSegmentation;

const LARGEST_UNITS: f32 = 25.0;
/// Two lines of this size fill the room, so a hint that would be smaller on one line is broken.
const TWO_LINE_UNITS: f32 = 17.5;
const LINE_PITCH_EMS: f32 = 1.2;
/// Between the words and a rule.
const RULE_GAP: f32 = 11.0;
const SHORTEST_RULE: f32 = 22.0;
const LONGEST_RULE: f32 = 60.0;

struct Layout<'a> {
    lines: Vec<&'a str>,
    /// Of the type, in units.
    size: f32,
    width: f32,
}

pub fn engrave(surface: &Surface, hint: &str, inks: Inks) {
    choose_font(surface, 600, "");
    let width_ems = |line: &str| {
        let metrics = surface.measure_text(line);
        metrics.map_or(0.0, |metrics| metrics.width() as f32 / EM)
    };
    let layout = lay_out(hint, width_ems);
    let size = size_in_units(surface.size_px());
    let to_px = Affine2::from_scale(surface.size_px() / size);
    inks.stamp(surface, |shift| {
        let centered = to_px * Affine2::from_translation(hint_center(size) + shift);
        surface.set_affine(centered * Affine2::from_scale(Vec2::splat(layout.size / EM)));
        for (row, line) in layout.lines.iter().enumerate() {
            let rows_down = row as f32 - (layout.lines.len() - 1) as f32 / 2.0;
            let start = vec2(-width_ems(line) / 2.0, rows_down * LINE_PITCH_EMS) * EM;
            _ = surface.fill_text(&isolated(line), start.x.into(), start.y.into());
        }
        for side in [-1.0, 1.0] {
            surface.set_affine(centered * Affine2::from_scale(vec2(side, 1.0)));
            rule(surface, layout.width / 2.0 + RULE_GAP);
        }
    });
    surface.set_affine(Affine2::IDENTITY);
}

/// A lozenge, and a line that tapers away from it, where the words leave room.
fn rule(surface: &Surface, start: f32) {
    let length = (HINT_ROOM.x / 2.0 - start).min(LONGEST_RULE);
    if length < SHORTEST_RULE {
        return;
    }
    // Each is a kite: its near tip, its widest place, its far tip, and half its width.
    for [near, widest, far, half_width] in [[0.0, 3.5, 7.0, 3.0], [9.0, 13.0, length, 0.9]] {
        surface.begin_path();
        surface.trace(&[
            vec2(start + near, 0.0),
            vec2(start + widest, -half_width),
            vec2(start + far, 0.0),
            vec2(start + widest, half_width),
        ]);
        surface.fill();
    }
}

/// Shrinks the type, then takes a second line, then shrinks it again.
fn lay_out(hint: &str, width_ems: impl Fn(&str) -> f32) -> Layout<'_> {
    let fit = |lines: Vec<_>, largest: f32| {
        let widest = lines.iter().copied().map(&width_ems).fold(0.0, f32::max);
        let size = largest.min(HINT_ROOM.x / widest);
        let width = widest * size;
        Layout { lines, size, width }
    };
    let one_line = fit(vec![hint], LARGEST_UNITS);
    if one_line.size >= TWO_LINE_UNITS {
        return one_line;
    }
    let choices = hint.grapheme_indices(true).skip(1).filter_map(|(at, _)| {
        let awkwardness = break_awkwardness(hint, at)?;
        let layout = fit(vec![hint[..at].trim_end(), &hint[at..]], TWO_LINE_UNITS);
        Some((awkwardness * layout.width / layout.size, layout))
    });
    let best = choices.min_by(|(one, _), (other, _)| one.total_cmp(other));
    best.map_or(one_line, |(_, layout)| layout)
}

/// How many times wider than it is a line seems for ending here. `None` where it may not end.
fn break_awkwardness(hint: &str, at: usize) -> Option<f32> {
    let (before, after) = hint.split_at(at);
    if linebreaks(hint).any(|(allowed, _)| allowed == at) {
        // After punctuation is better than in the middle of a phrase.
        Some(if before.ends_with(is_square) {
            1.25
        } else {
            1.0
        })
    } else {
        after.starts_with(char::is_alphanumeric).then_some(1.7)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn width_ems(line: &str) -> f32 {
        let width = |character: char| if character.is_ascii() { 0.55 } else { 1.0 };
        line.chars().map(width).sum()
    }

    #[test]
    fn a_hint_shrinks_before_it_takes_two_lines() {
        let short = lay_out("Scratch here", width_ems);
        let longer = lay_out("Scratch here, dear Grandma", width_ems);
        assert_eq!((short.lines.len(), longer.lines.len()), (1, 1));
        assert!(longer.size < short.size);
    }

    #[test]
    fn a_long_hint_breaks_where_a_reader_would() {
        for lines in [
            ["Many happy returns, ", "dearest Grandmother"],
            ["祝奶奶生日快乐，", "福如东海寿比南山笑口常开"],
            ["一二三四五六七八九。", "一二三四五六七八"],
        ] {
            let hint = lines.concat();
            assert_eq!(lay_out(&hint, width_ems).lines, lines.map(str::trim_end));
        }
    }

    #[test]
    fn forty_of_any_character_fit_and_stay_readable() {
        for character in ["W", "福", "🎂"] {
            let hint = character.repeat(40);
            let layout = lay_out(&hint, width_ems);
            assert_eq!(layout.lines.concat(), hint);
            assert!(layout.size > 13.0);
            for line in layout.lines {
                assert!(width_ems(line) * layout.size < HINT_ROOM.x + 0.01);
            }
        }
    }
}
