//! Bakes the foil to suit its size, and waits for its picture.

use super::{ScratchEvent, ScratchHandle};
use glam::Vec2;
use koi_browser::picture::{Loaded, Picture};
use koi_browser::schedule::{Repeater, bake_in_slices};
use koi_browser::watch::pixel_ratio;
use koi_paint::{Bake, Bitmap};
use koi_pond::art::size_in_units;
use koi_print::cover::{Design, Parts};
use koi_render::Surface;
use std::rc::Rc;

/// A larger foil is stretched from this many, so that no screen makes its visitor wait long.
const MAX_BAKED_PIXELS: f32 = 1_400_000.0;
const FIRST_PX_PER_UNIT: f32 = 0.6;

pub struct CoverArt {
    handle: ScratchHandle,
    pub design: Design,
    picture: Option<Picture>,
    logo: Option<Picture>,
    awaited_pictures: usize,
    /// The size in units and the density of the latest bake, finished or not.
    ordered: Option<(Vec2, f32)>,
    baking: Option<Repeater>,
    /// Pixels rather than a canvas, which the browser may wipe.
    baked: Option<Bitmap>,
    pub hint: String,
    /// A flat colour shows only a hint that the sender wrote.
    pub is_hint_own: bool,
}

impl CoverArt {
    pub fn new(handle: ScratchHandle, mut design: Design) -> Self {
        design.emboss();
        let on_settled = move |outcome: Loaded| {
            handle.drive(|controller| {
                controller.cover.awaited_pictures -= 1;
                controller.lay_out();
            });
            if let Err(error) = outcome {
                handle.emit(ScratchEvent::Error(error));
            }
        };
        let load = |address| Picture::load(address, false, Rc::new(on_settled));
        let picture = design.picture_address().map(load);
        let logo = design.logo_address().map(load);
        Self {
            handle,
            design,
            awaited_pictures: picture.iter().chain(&logo).count(),
            logo,
            picture,
            ordered: None,
            baking: None,
            baked: None,
            hint: String::new(),
            is_hint_own: false,
        }
    }

    pub fn is_baked(&self) -> bool {
        self.baked.is_some() || (self.ordered.is_some() && self.design.flat_color().is_some())
    }

    /// Whether the fine bake is done too.
    pub fn is_finished(&self) -> bool {
        self.is_baked() && self.baking.is_none()
    }

    pub fn is_awaiting_picture(&self) -> bool {
        self.awaited_pictures > 0
    }

    pub fn picture_aspect(&self) -> Option<f32> {
        let size = self.picture.as_ref()?.image()?.size;
        Some(size.x / size.y)
    }

    /// Bakes the metal anew if the area has changed shape or grown. Until then the last bake is stretched.
    pub fn suit(&mut self, foil_size: Vec2) {
        let area = foil_size * self.design.tiles()[0].size();
        let size = size_in_units(area);
        let wanted = (area / size).min_element() * pixel_ratio().min(2.0);
        let density = wanted.min((MAX_BAKED_PIXELS / size.element_product()).sqrt());
        // The first bake is coarse, so that it is soon over. The fine one follows from its end.
        let density = if self.baked.is_none() {
            density.min(FIRST_PX_PER_UNIT)
        } else {
            density
        };
        if self
            .ordered
            .is_some_and(|(ordered, baked)| ordered.distance(size) < 6.0 && density < baked * 1.2)
        {
            return;
        }
        self.ordered = Some((size, density));
        if self.design.flat_color().is_some() {
            return;
        }
        let handle = self.handle;
        let bake = Bake::new(self.design.painting(size), density);
        self.baking = Some(bake_in_slices([bake], move |[baked]| {
            handle.drive(|controller| {
                controller.cover.baked = Some(baked);
                controller.cover.baking = None;
                controller.lay_out();
            });
        }));
    }

    /// Covers a canvas, opaquely whatever has or has not arrived.
    pub fn paint(&self, surface: &Surface) {
        let picture = self.picture.as_ref().and_then(Picture::image);
        let logo = self.logo.as_ref().and_then(Picture::image);
        let parts = Parts {
            logo: logo.as_ref(),
            baked: self.baked.as_ref(),
            picture: picture.as_ref(),
            hint: &self.hint,
            is_hint_own: self.is_hint_own,
        };
        self.design.paint(surface, parts);
    }
}
