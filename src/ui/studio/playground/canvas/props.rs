//! The pond's own art, for the small card and the recipes.

use super::super::drawing::stamp;
use super::super::image::Image;
use crate::art::animals::{Animal, Fin};
use crate::art::foil::{Metal, Motif, foil};
use crate::art::scenery::{Layout, Season};
use crate::art::{Bake, size_in_units};
use crate::browser::schedule::Repeater;
use crate::composite::rgb;
use crate::render::Surface;
use glam::{Vec2, vec2};

pub const CARD_PX: Vec2 = vec2(480.0, 300.0);
const FIN_PX_PER_UNIT: f32 = 4.6;
const WATER: u32 = 0x58b8b0;

pub struct Props {
    pub foil: Surface,
    /// A still pond with one koi.
    pub prize: Surface,
    pub fin: Surface,
}

impl Props {
    /// Bakes between other tasks, for as long as the repeater is kept.
    pub fn bake(on_done: impl Fn(Self) + 'static) -> Repeater {
        let size = size_in_units(CARD_PX);
        let px_per_unit = CARD_PX.x / size.x;
        let mut bakes = Some([
            Bake::new(foil(size, Metal::Gold, Motif::Koi), px_per_unit),
            Bake::new(Layout::new(size, 3, Season::Summer).bed(), px_per_unit),
            Bake::new(Animal::Fin(Fin::LongTail).painting(), FIN_PX_PER_UNIT),
        ]);
        let repeater = Repeater::in_slices(move |has_time| {
            if let Some(bake) = bakes.iter_mut().flatten().find(|bake| !bake.is_done()) {
                bake.advance(has_time);
            } else if let Some(bakes) = bakes.take() {
                let [foil, prize, fin] = bakes.map(|bake| Surface::from_bitmap(&bake.finish()));
                flood(&prize);
                on_done(Self { foil, prize, fin });
            }
            bakes.is_some()
        });
        repeater.start();
        repeater
    }
}

fn flood(bed: &Surface) {
    bed.set_operator("multiply");
    bed.fill_with(rgb(WATER), CARD_PX);
    bed.set_operator("source-over");
    let koi = &Image::koi().surface;
    stamp(bed, koi, (CARD_PX - koi.size_px()) / 2.0);
}
