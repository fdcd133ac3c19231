//! Colours and the Porter-Duff arithmetic of W3C Compositing and Blending.

use glam::{Vec3, Vec4};

/// Red, green and blue from 0 to 1, in the canvas's own gamma-encoded sRGB.
pub type Rgb = Vec3;

/// The colour that CSS writes as `#rrggbb`.
pub const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec3::new(
        red as f32 / 255.0,
        green as f32 / 255.0,
        blue as f32 / 255.0,
    )
}

/// The ratio of WCAG 2, from 1 to 21.
pub fn contrast(one: Rgb, other: Rgb) -> f32 {
    let linear = |channel: f32| match channel {
        ..0.04045 => channel / 12.92,
        _ => ((channel + 0.055) / 1.055).powf(2.4),
    };
    let luminance = |color: Rgb| color.map(linear).dot(Rgb::new(0.2126, 0.7152, 0.0722));
    let ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    ratio.max(ratio.recip())
}

/// Whether black stands out from a colour more than white does.
pub fn is_light(color: Rgb) -> bool {
    contrast(color, Rgb::ZERO) > contrast(color, Rgb::ONE)
}

/// A colour with its alpha already multiplied in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rgba(pub(crate) Vec4);

impl Rgba {
    pub const CLEAR: Self = Self(Vec4::ZERO);

    /// Clamps both arguments, so that lighting may overshoot.
    pub fn new(color: Rgb, alpha: f32) -> Self {
        let straight = color.extend(1.0).clamp(Vec4::ZERO, Vec4::ONE);
        Self(straight * alpha.clamp(0.0, 1.0))
    }

    pub fn opaque(color: Rgb) -> Self {
        Self::new(color, 1.0)
    }

    pub fn from_bytes([red, green, blue, alpha]: [u8; 4]) -> Self {
        Self(Vec4::new(red.into(), green.into(), blue.into(), alpha.into()) / 255.0)
    }

    /// Premultiplied, as WebGL takes them.
    pub fn to_bytes(self) -> [u8; 4] {
        quantize(self.0)
    }

    /// Not premultiplied, as `ImageData` and PNG take them.
    pub fn to_straight_bytes(self) -> [u8; 4] {
        quantize(self.color().extend(self.alpha()))
    }

    pub fn alpha(self) -> f32 {
        self.0.w
    }

    /// The colour with alpha divided out; black where nothing is painted.
    pub fn color(self) -> Rgb {
        self.0.truncate() / self.alpha().max(f32::MIN_POSITIVE)
    }

    /// Multiplies the colour by `tint` and then adds `light`, leaving alpha as it is.
    pub fn recolored(self, tint: Rgb, light: Rgb) -> Self {
        Self(self.0 * tint.extend(1.0) + light.extend(0.0) * self.alpha())
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self(self.0 * opacity)
    }

    /// `source-over`: this colour on top of `backdrop`.
    pub fn over(self, backdrop: Self) -> Self {
        self.porter_duff(1.0, backdrop, 1.0 - self.alpha())
    }

    /// `source-atop`: this colour, only where `backdrop` is painted.
    pub fn atop(self, backdrop: Self) -> Self {
        self.porter_duff(backdrop.alpha(), backdrop, 1.0 - self.alpha())
    }

    /// `destination-out`: `backdrop` with this shape carved out of it.
    pub fn out_of(self, backdrop: Self) -> Self {
        self.porter_duff(0.0, backdrop, 1.0 - self.alpha())
    }

    pub(crate) fn porter_duff(
        self,
        source_share: f32,
        backdrop: Self,
        backdrop_share: f32,
    ) -> Self {
        Self(self.0 * source_share + backdrop.0 * backdrop_share)
    }
}

fn quantize(channels: Vec4) -> [u8; 4] {
    let scaled = channels * 255.0 + 0.5;
    [
        scaled.x as u8,
        scaled.y as u8,
        scaled.z as u8,
        scaled.w as u8,
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn operators_match_the_specification() {
        let source = Rgba::new(rgb(0xff0000), 0.5);
        let backdrop = Rgba::new(rgb(0x0000ff), 0.8);
        assert_eq!(source.over(backdrop).to_bytes(), [128, 0, 102, 230]);
        assert_eq!(source.atop(backdrop).to_bytes(), [102, 0, 102, 204]);
        assert_eq!(source.out_of(backdrop).to_bytes(), [0, 0, 102, 102]);
    }

    #[test]
    fn straight_bytes_divide_alpha_out() {
        let color = Rgba::new(rgb(0x80ff20), 0.2);
        assert_eq!(color.to_straight_bytes(), [0x80, 0xff, 0x20, 51]);
        assert_eq!(Rgba::CLEAR.to_straight_bytes(), [0; 4]);
    }
}
