//! The colours that each metal takes, from its deepest shadow to its glint.

use koi_card::Metal;
use koi_paint::{Rgb, contrast, rgb};

/// The hue shifts along each ramp, as light bounced twice off a metal is tinted twice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Alloy {
    ramp: [Rgb; 6],
    /// Words on a dark metal are pale.
    is_dark: bool,
    /// A step along the ramp for the ground of the hint, away from its ink.
    hint_tone: f32,
}

/// How dull and how bright the sheen makes the ground of the hint.
const HINT_GROUND: [f32; 2] = [0.3, 0.98];
/// WCAG's 4.5, and a little for the grain.
const READABLE: f32 = 4.8;

impl Alloy {
    pub const GOLD: Self = Self::new([0x2e1604, 0x63390c, 0xa87220, 0xdcac48, 0xf8e094, 0xfffdea]);
    pub const SILVER: Self =
        Self::new([0x15181f, 0x3a404b, 0x7a828f, 0xb4bbc5, 0xe2e6ec, 0xffffff]);
    pub const RED: Self = Self::new([0x200206, 0x52060e, 0x920e18, 0xc82428, 0xf26c54, 0xffe4cc]);
    /// A pale gold whose shadows are the night sky's.
    pub const MOON_GOLD: Self =
        Self::new([0x0e1030, 0x3a3352, 0xa07e50, 0xe0ba72, 0xfae6b0, 0xfffdf0]);
    pub const ROSE_GOLD: Self =
        Self::new([0x350f16, 0x763238, 0xbc7464, 0xe8ab92, 0xfcdcc6, 0xfffaf2]);
    pub const PEWTER: Self =
        Self::new([0x0b1d24, 0x27474f, 0x62898f, 0x9fc0c2, 0xd6e9e6, 0xfbfffd]);
    pub const CHAMPAGNE: Self =
        Self::new([0x241c15, 0x54463a, 0x9a8a74, 0xcdc0a8, 0xefe7d6, 0xfffefa]);

    const fn new([a, b, c, d, e, f]: [u32; 6]) -> Self {
        let is_dark = rgb(d).y < 0.4;
        Self {
            ramp: [rgb(a), rgb(b), rgb(c), rgb(d), rgb(e), rgb(f)],
            is_dark,
            hint_tone: if is_dark { -0.25 } else { 0.0 },
        }
    }

    /// Metal of any colour, with the ink that needs its ground changed least.
    pub fn colored(color: Rgb) -> Self {
        // Black and white would leave no room for shadows or for light.
        let base =
            (color + (0.2 - color.max_element()).max(0.0)) * (0.88 / color.min_element()).min(1.0);
        let lit = |share| base.lerp(Rgb::ONE, share);
        let ramp = [
            base * 0.1,
            base * 0.4,
            base * 0.73,
            base,
            lit(0.42),
            lit(0.96),
        ];
        // A darkened ground still looks like metal, where a lightened one soon turns blank.
        let tries =
            (0..=100).flat_map(|step| [(true, -0.01 * step as f32), (false, 0.004 * step as f32)]);
        let mut alloys = tries.map(|(is_dark, hint_tone)| Self {
            ramp,
            is_dark,
            hint_tone,
        });
        alloys
            .find(Self::shows_its_hint)
            .expect("the ramp runs from near black to near white")
    }

    fn shows_its_hint(&self) -> bool {
        let ground = HINT_GROUND[usize::from(self.is_dark)] + self.hint_tone;
        contrast(self.shade(ground), self.ink()) >= READABLE
    }

    pub(super) fn hint_tone(&self) -> f32 {
        self.hint_tone
    }

    pub fn of(metal: Metal) -> Self {
        match metal {
            Metal::Gold => Self::GOLD,
            Metal::Silver => Self::SILVER,
            Metal::Red => Self::RED,
        }
    }

    /// The colour at a brightness from 0 to 1.
    pub fn shade(&self, brightness: f32) -> Rgb {
        let place = (brightness * 5.0).clamp(0.0, 4.999);
        let step = place as usize;
        self.ramp[step].lerp(self.ramp[step + 1], place.fract())
    }

    pub fn dark(&self) -> Rgb {
        self.ramp[1]
    }

    pub fn base(&self) -> Rgb {
        self.ramp[3]
    }

    pub fn light(&self) -> Rgb {
        self.ramp[4]
    }

    pub fn is_dark(&self) -> bool {
        self.is_dark
    }

    /// For words on this metal.
    pub fn ink(&self) -> Rgb {
        self.shade(if self.is_dark() { 1.0 } else { 0.0 })
    }
}
