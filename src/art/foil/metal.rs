//! The colours that each metal takes, from its deepest shadow to its glint.

use crate::composite::{Rgb, rgb};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Metal {
    Gold,
    Silver,
    Red,
}

/// The hue shifts along each row, as light bounced twice off a metal is tinted twice.
const RAMPS: [[u32; 6]; 3] = [
    [0x2e1604, 0x63390c, 0xa87220, 0xdcac48, 0xf8e094, 0xfffdea],
    [0x15181f, 0x3a404b, 0x7a828f, 0xb4bbc5, 0xe2e6ec, 0xffffff],
    [0x200206, 0x52060e, 0x920e18, 0xc82428, 0xf26c54, 0xffe4cc],
];

impl Metal {
    pub(super) fn ramp(self) -> [Rgb; 6] {
        std::array::from_fn(|index| self.step(index))
    }

    fn step(self, index: usize) -> Rgb {
        rgb(RAMPS[self as usize][index])
    }

    pub fn base(self) -> Rgb {
        self.step(3)
    }

    /// Pale enough for type on the red foil.
    pub fn light(self) -> Rgb {
        self.step(if self == Self::Red { 5 } else { 4 })
    }

    pub fn dark(self) -> Rgb {
        self.step(1)
    }
}
