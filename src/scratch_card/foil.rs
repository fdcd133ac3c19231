//! The foil's canvas, erased with `destination-out` strokes.

use super::cover::CoverArt;
use super::fall::Fall;
use super::glare::Glare;
use super::pen::{Pen, runs};
use super::stamp::StampBrush;
use glam::{Affine2, Vec2, vec2};
use koi_browser::page::prefers_reduced_motion;
use koi_browser::watch::pixel_ratio;
use koi_card::scratch::{CUTS, Mask, Phase, SCUFFS, STREAK_REACH, Scratches, Seals, Segment};
use koi_paint::{Bitmap, Rect, Region, Rgba};
use koi_render::{Surface, set_canvas_size};
use std::f32::consts::SQRT_2;
use wasm_bindgen::JsValue;
use web_sys::HtmlCanvasElement;

/// What a move costs follows the canvas's pixel count, and past this ratio the eye gains little.
const MAX_RATIO: f32 = 2.0;
/// Older iOS refuses a larger canvas.
const MAX_SIDE_PX: f32 = 4_096.0;
/// How thick the foil looks at a scratch's edge, in CSS pixels.
const THICKNESS: Vec2 = vec2(0.9, 1.2);
/// The seal that was chosen has this long to itself, before the others fall.
const CHOICE_ALONE_S: f32 = 1.1;

pub struct Foil {
    surface: Surface,
    stamp: Option<StampBrush>,
    /// The operators that paint a stroke's wall and that erase it, and which of them the context has.
    operators: [JsValue; 2],
    is_erasing: bool,
    ratio: f32,
    size_px: Vec2,
    pen: Pen,
    glare: Glare,
    /// Flat colours and pictures keep clean edges.
    has_streaks: bool,
    /// How many of the scratches' segments and open panels the canvas shows.
    segments_shown: usize,
    panels_shown: usize,
    /// What holds every stroke, in fractions of the foil.
    pub stroked: Option<Rect>,
    is_bare: bool,
    falls: Vec<Fall>,
}

impl Foil {
    pub fn new(canvas: HtmlCanvasElement, glare: Glare, stamp: Option<&Mask>) -> Self {
        let surface = Surface::on(canvas);
        Self {
            pen: Pen::on(&surface),
            surface,
            glare,
            stamp: stamp.map(StampBrush::new),
            operators: ["source-atop", "destination-out"].map(JsValue::from),
            is_erasing: true,
            ratio: 1.0,
            size_px: Vec2::ONE,
            has_streaks: false,
            segments_shown: 0,
            panels_shown: 0,
            stroked: None,
            is_bare: false,
            falls: Vec::new(),
        }
    }

    pub fn repaint(&mut self, size: Vec2, cover: &CoverArt, scratches: &Scratches) {
        self.ratio = pixel_ratio()
            .min(MAX_RATIO)
            .min(MAX_SIDE_PX / size.max_element());
        self.size_px = (size * self.ratio).round().max(Vec2::ONE);
        self.has_streaks = cover.design.metal().is_some();
        set_canvas_size(
            &self.surface.canvas,
            [self.size_px.x as u32, self.size_px.y as u32],
        );
        self.segments_shown = 0;
        self.panels_shown = 0;
        self.stroked = None;
        self.is_bare = false;
        // Undoes the last clip, which keeps strokes and the reveal within the scratchable region.
        self.surface.restore();
        self.surface.save();
        if scratches.has_foil() {
            cover.paint(&self.surface);
            self.score_panels(scratches.panels(), cover);
        }
        self.surface.clip_to(scratches.zones().scratchable);
        self.surface
            .set_held_operator(&self.operators[usize::from(self.is_erasing)]);
        self.surface
            .use_color(Rgba::opaque(cover.design.edge_colors()[0]).to_bytes());
        self.pen = Pen::on(&self.surface);
        // The light can wait. Baked any sooner, it would hold up the foil and the pond.
        let is_lit = cover.is_finished()
            && scratches.phase() != Phase::Revealed
            && !prefers_reduced_motion();
        self.glare.suit(
            size,
            cover.design.metal().filter(|_| is_lit),
            cover.design.tiles(),
        );
        self.catch_up(scratches, || false);
        self.glare.repaint(&self.surface);
    }

    pub fn light_with(&mut self, baked: Bitmap) {
        self.glare.accept(baked);
        self.glare.repaint(&self.surface);
    }

    /// Strokes only the segments that are new, and drops the panels that have opened.
    pub fn catch_up(&mut self, scratches: &Scratches, may_animate: impl Fn() -> bool) {
        if self.is_bare {
            return;
        }
        // Before the strokes, one of which may leave nothing of its panel to fall.
        self.drop_opened(scratches, may_animate);
        let new_segments = &scratches.segments()[self.segments_shown..];
        match &self.stamp {
            _ if new_segments.is_empty() => {}
            Some(stamp) => {
                stamp.draw(&self.surface, new_segments);
                // A stamp's corners lie outside the round brush.
                self.glare.erase(new_segments, SQRT_2);
            }
            None => {
                self.stroke(new_segments);
                self.glare.erase(new_segments, STREAK_REACH);
            }
        }
        let new_bounds = new_segments.iter().map(|segment| segment.bounds(SQRT_2));
        self.stroked = new_bounds.chain(self.stroked).reduce(Rect::joined);
        self.segments_shown = scratches.segments().len();
    }

    fn drop_opened(&mut self, scratches: &Scratches, may_animate: impl Fn() -> bool) {
        let zones = scratches.zones();
        let is_choice = zones.seals.is_some_and(Seals::is_choice);
        self.is_bare = scratches.phase() == Phase::Revealed;
        if is_choice || !self.is_bare {
            for &panel in &scratches.open_panels()[self.panels_shown..] {
                self.drop_part(
                    scratches.panels()[panel],
                    scratches,
                    may_animate().then_some(0.0),
                );
            }
        }
        if self.is_bare {
            let wait_s = if is_choice { CHOICE_ALONE_S } else { 0.0 };
            self.drop_part(
                zones.scratchable,
                scratches,
                may_animate().then_some(wait_s),
            );
        }
        self.panels_shown = scratches.open_panels().len();
    }

    /// Erases each stroke, and paints its shaded wall on the foil that is left. Either order gives the same
    /// pixels, so it starts with the operator that the last stroke ended on.
    fn stroke(&mut self, segments: &[Segment]) {
        for run in runs(segments) {
            self.draw_with_held_operator(run);
            self.is_erasing = !self.is_erasing;
            self.surface
                .set_held_operator(&self.operators[usize::from(self.is_erasing)]);
            self.draw_with_held_operator(run);
        }
    }

    fn draw_with_held_operator(&mut self, run: &[Segment]) {
        let (shift_px, lanes) = if self.is_erasing {
            (Vec2::ZERO, CUTS)
        } else {
            (-THICKNESS * self.ratio, SCUFFS)
        };
        self.pen.stroke(&self.surface, run, 1.0, shift_px);
        if self.has_streaks {
            self.pen.streak(&self.surface, run, lanes);
        }
    }

    /// Clears a part at once. With a wait, a copy of it then falls away.
    fn drop_part(&mut self, part: Region, scratches: &Scratches, wait_s: Option<f32>) {
        self.falls.retain(Fall::is_running);
        if let Some(wait_s) = wait_s {
            let scratchable = scratches.zones().scratchable;
            self.falls.extend(Fall::start(
                &self.surface,
                part,
                scratchable,
                scratches.last_touch(),
                wait_s,
            ));
        }
        self.surface.save();
        self.surface.set_affine(Affine2::IDENTITY);
        self.surface.clip_to(part);
        self.surface
            .clear_rect(0.0, 0.0, self.size_px.x.into(), self.size_px.y.into());
        self.surface.restore();
        self.glare.repaint(&self.surface);
    }

    /// Grooves between square panels.
    fn score_panels(&self, panels: &[Region], cover: &CoverArt) {
        let size_px = self.size_px;
        for (color, width) in cover
            .design
            .edge_colors()
            .into_iter()
            .rev()
            .zip([5.0, 2.0])
            .filter(|_| panels.len() > 1)
        {
            self.surface.use_color(Rgba::opaque(color).to_bytes());
            self.surface.set_line_width((width * self.ratio).into());
            for panel in panels.iter().filter(|panel| !panel.is_round) {
                let corner = panel.bounds.min * size_px;
                let size = panel.bounds.size() * size_px;
                self.surface.stroke_rect(
                    corner.x.into(),
                    corner.y.into(),
                    size.x.into(),
                    size.y.into(),
                );
            }
        }
    }
}
