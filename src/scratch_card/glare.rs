//! The foil as a lamp lights it, on a canvas that is erased along with the foil.

use super::ScratchHandle;
use super::pen::{Pen, runs};
use glam::{Affine2, Vec2};
use koi_browser::schedule::{Repeater, bake_in_slices};
use koi_card::scratch::Segment;
use koi_paint::{Bake, Bitmap, Rect};
use koi_pond::art::foil::{FoilDesign, glare};
use koi_pond::art::size_in_units;
use koi_print::cover::lay_tiles;
use koi_render::{Surface, set_canvas_size};
use web_sys::HtmlCanvasElement;

/// Light may be softer than the metal, and each pixel adds to a move's time.
const PX_PER_UNIT: f32 = 1.0;

pub struct Glare {
    handle: ScratchHandle,
    surface: Surface,
    pen: Pen,
    ordered: Option<(Vec2, FoilDesign)>,
    /// Where the baked picture goes, as for the foil.
    tiles: Vec<Rect>,
    baking: Option<Repeater>,
    baked: Option<Bitmap>,
}

impl Glare {
    pub fn new(handle: ScratchHandle, canvas: HtmlCanvasElement) -> Self {
        let surface = Surface::on(canvas);
        Self {
            handle,
            pen: Pen::on(&surface),
            surface,
            ordered: None,
            tiles: Vec::new(),
            baking: None,
            baked: None,
        }
    }

    /// Bakes the light for another metal or another shape. With no metal there is no light.
    pub fn suit(&mut self, area: Vec2, design: Option<&FoilDesign>, tiles: &[Rect]) {
        tiles.clone_into(&mut self.tiles);
        let wanted = design.map(|design| (size_in_units(area), design.clone()));
        if wanted == self.ordered {
            return;
        }
        let handle = self.handle;
        self.baked = None;
        self.baking = wanted.as_ref().map(|(size, design)| {
            let tile = *size * tiles[0].size();
            let tile_units = size_in_units(tile);
            let bake = Bake::new(
                glare(tile_units, design),
                PX_PER_UNIT * tile.x / tile_units.x,
            );
            bake_in_slices([bake], move |[baked]| {
                handle.drive(|controller| controller.foil.light_with(baked))
            })
        });
        self.ordered = wanted;
    }

    pub fn accept(&mut self, baked: Bitmap) {
        self.baked = Some(baked);
    }

    /// Lights whatever is left on the foil's canvas.
    pub fn repaint(&mut self, foil: &Surface) {
        let surface = &self.surface;
        let (Some(baked), Some((size, _))) = (&self.baked, &self.ordered) else {
            return set_canvas_size(&surface.canvas, [0, 0]);
        };
        let size_px = *size * PX_PER_UNIT;
        set_canvas_size(&surface.canvas, [size_px.x as u32, size_px.y as u32]);
        surface.set_affine(Affine2::IDENTITY);
        surface.clear_rect(0.0, 0.0, size_px.x.into(), size_px.y.into());
        surface.set_operator("source-over");
        lay_tiles(surface, baked, &self.tiles);
        surface.set_operator("destination-in");
        surface.place(&foil.canvas, Rect::sized(surface.size_px()));
        surface.set_operator("destination-out");
        self.pen = Pen::on(surface);
    }

    /// Takes the light off all that lies within `reach` brush radii of these strokes.
    pub fn erase(&mut self, segments: &[Segment], reach: f32) {
        if self.baked.is_some() {
            runs(segments).for_each(|run| self.pen.stroke(&self.surface, run, reach, Vec2::ZERO));
        }
    }
}
