//! The Canvas2D back end.

mod lines;
mod quads;
mod variant;
mod water;

use super::{FrameCost, Renderer, Scene, Surface};
use glam::{Affine2, Vec2, vec2};
use koi_paint::{Rect, Region};
use koi_scene::{Batch, Blend, Kind};
use web_sys::HtmlCanvasElement;

pub struct Canvas2d {
    surface: Surface,
    quads: quads::Quads,
    water: water::WaterPass,
}

impl Canvas2d {
    pub fn new(canvas: HtmlCanvasElement) -> Self {
        Self {
            surface: Surface::on(canvas),
            quads: quads::Quads::new(),
            water: water::WaterPass::default(),
        }
    }

    fn draw_batches(
        &mut self,
        scene: &Scene,
        batches: &[Batch],
        px_per_unit: Vec2,
        cost: &mut FrameCost,
    ) {
        for batch in batches {
            self.surface.save();
            if batch.layer.blend == Blend::Additive {
                self.surface.set_operator("lighter");
            }
            match batch.kind {
                Kind::Quads => self
                    .quads
                    .draw(&self.surface, scene, batch, px_per_unit, cost),
                Kind::Lines => lines::draw(&self.surface, scene, batch, cost),
            }
            self.surface.restore();
        }
    }
}

impl Renderer for Canvas2d {
    fn draw(&mut self, scene: &Scene, size_px: [u32; 2], _effects: bool) -> Option<FrameCost> {
        let mut cost = FrameCost::default();
        let px_per_unit = vec2(size_px[0] as f32, size_px[1] as f32) / scene.size;
        let (submerged, above) = scene.split_at_surface();
        self.surface.save();
        if scene.visible != Rect::WHOLE {
            self.surface.clip_to(Region {
                bounds: scene.visible,
                is_round: false,
            });
        }
        self.surface.set_affine(Affine2::from_scale(px_per_unit));
        self.water.draw_bed(&self.surface, scene, &mut cost);
        self.draw_batches(scene, submerged, px_per_unit, &mut cost);
        self.water.draw_surface(&self.surface, scene, &mut cost);
        self.draw_batches(scene, above, px_per_unit, &mut cost);
        self.surface.restore();
        Some(cost)
    }
}
