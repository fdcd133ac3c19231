//! A frame in any one colour, with inks that can be read on it.

use crate::{Rgb, contrast, is_light};

/// WCAG's 4.5 for small text, and a little for rounding to bytes.
const READABLE: f32 = 4.57;
const STEPS: u8 = 20;

/// The same parts as a theme's frame has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrameColors {
    pub paper: Rgb,
    /// Where the paper is in shade.
    pub paper_deep: Rgb,
    pub table: Rgb,
    pub ink: Rgb,
    pub line: Rgb,
    /// For titles.
    pub shine: Rgb,
}

impl FrameColors {
    pub fn of(paper: Rgb) -> Self {
        let shine = if is_light(paper) { Rgb::ZERO } else { Rgb::ONE };
        // As near to its goal as it can go, and still be read against the other.
        let toward = |from: Rgb, goal: Rgb, other: Rgb| {
            let blends = (0..=STEPS)
                .rev()
                .map(|step| from.lerp(goal, f32::from(step) / f32::from(STEPS)));
            blends
                .into_iter()
                .find(|&blend| contrast(blend, other) >= READABLE)
                .unwrap_or(from)
        };
        let ink = toward(shine, shine.lerp(paper, 0.14), paper);
        let shade = if is_light(paper) { 0.88 } else { 0.62 };
        Self {
            paper,
            paper_deep: toward(paper, paper * shade, ink),
            table: paper * (shade - 0.3),
            ink,
            line: shine.lerp(paper, 0.35),
            shine,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rgba, rgb};

    #[test]
    fn every_ink_can_be_read_on_every_part_of_the_paper() {
        let as_shown = |color| Rgba::from_bytes(Rgba::opaque(color).to_bytes()).color();
        for hex in (0..=0xff_ffff).step_by(251) {
            let colors = FrameColors::of(rgb(hex));
            for ink in [colors.ink, colors.shine] {
                for ground in [colors.paper, colors.paper_deep] {
                    assert!(
                        contrast(as_shown(ink), as_shown(ground)) >= 4.5,
                        "{hex:06x}"
                    );
                }
            }
        }
        assert!((contrast(rgb(0x767676), Rgb::ONE) - 4.54).abs() < 0.01);
    }
}
