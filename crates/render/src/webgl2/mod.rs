//! The WebGL2 back end: one draw call a batch, and uploads only of what has changed.

mod data_texture;
mod gl;
mod lines;
mod quads;
mod target;
mod water;

use super::{FrameCost, Renderer, Scene};
use gl::Gl;
use glam::{Vec2, Vec4};
use koi_paint::Rect;
use koi_scene::{Batch, Blend, Kind, Layer, MAX_SIDE_PX};
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, WebGlBuffer, WebGlContextAttributes, WebglLoseContext};

const QUAD_INDICES: [u32; 6] = [0, 1, 2, 2, 1, 3];

/// The canvas's size, the scene's and the atlas's, the colour to clear to, and the part to draw.
type Settings = ([u32; 2], Vec2, [usize; 2], Vec4, Rect);

pub struct WebGl2 {
    gl: Gl,
    quads: quads::Quads,
    lines: lines::Lines,
    water: water::WaterPass,
    /// The same two triangles for every object. There are no vertex buffers.
    indices: WebGlBuffer,
    indexed_quads: usize,
    /// What the context was last told, as telling it again is much of a small frame's time.
    settings: Option<Settings>,
    applied: Option<(Kind, Layer)>,
    /// Last, so that the context outlives its objects.
    _context: ContextLease,
}

/// Hands the context back at once: a page may hold only 8 to 16.
pub struct ContextLease(pub Gl);

impl ContextLease {
    /// With no depth buffer and no antialiasing. What a frame leaves undrawn is clear, where without alpha it would be black.
    pub fn take(canvas: &HtmlCanvasElement) -> Option<Self> {
        let attributes = WebGlContextAttributes::new();
        attributes.set_antialias(false);
        attributes.set_depth(false);
        Some(Self(
            canvas
                .get_context_with_context_options("webgl2", &attributes)
                .ok()??
                .unchecked_into(),
        ))
    }
}

impl Drop for ContextLease {
    fn drop(&mut self) {
        if let Ok(Some(extension)) = self.0.get_extension("WEBGL_lose_context") {
            extension
                .unchecked_into::<WebglLoseContext>()
                .lose_context();
        }
    }
}

impl WebGl2 {
    /// Starts the shaders compiling, without waiting for them.
    pub fn new(canvas: &HtmlCanvasElement) -> Option<Self> {
        let context = ContextLease::take(canvas)?;
        let gl = context.0.clone();
        if gl.get_parameter(Gl::MAX_TEXTURE_SIZE).ok()?.as_f64()? < MAX_SIDE_PX as f64 {
            return None;
        }
        let renderer = Self {
            quads: quads::Quads::new(&gl)?,
            lines: lines::Lines::new(&gl)?,
            water: water::WaterPass::new(&gl)?,
            indices: gl.create_buffer()?,
            indexed_quads: 0,
            settings: None,
            applied: None,
            gl,
            _context: context,
        };
        renderer
            .gl
            .bind_buffer(Gl::ELEMENT_ARRAY_BUFFER, Some(&renderer.indices));
        renderer.gl.enable(Gl::BLEND);
        renderer.gl.enable(Gl::SCISSOR_TEST);
        renderer.gl.flush();
        Some(renderer)
    }

    fn finish_linking(&mut self) -> Option<()> {
        let [clear, foggy] = &mut self.quads.programs;
        [
            clear,
            foggy,
            &mut self.lines.program,
            &mut self.water.program,
            &mut self.water.surface_program,
        ]
        .into_iter()
        .try_for_each(gl::Program::finish_linking)
    }

    fn draw_scene(
        &mut self,
        scene: &Scene,
        size_px: [u32; 2],
        effects: bool,
        cost: &mut FrameCost,
    ) {
        self.index_quads(
            scene
                .batches
                .iter()
                .map(|batch| batch.places.end)
                .max()
                .unwrap_or(0),
        );
        self.quads.follow(&self.gl, scene, cost);
        self.lines.follow(&self.gl, scene, cost);
        cost.draw_calls = scene.batches.len() as u32;
        let clear_color = if scene.water.is_some() {
            Vec4::ZERO
        } else {
            scene.background.extend(1.0)
        };
        let settings = Some((
            size_px,
            scene.size,
            scene.atlas.size_px(),
            clear_color,
            scene.visible,
        ));
        if self.settings != settings {
            self.settings = settings;
            target::aim(&self.gl, size_px, scene.visible);
            self.gl
                .clear_color(clear_color.x, clear_color.y, clear_color.z, clear_color.w);
            self.applied = None;
        }
        let Some(water) = &scene.water else {
            self.gl.clear(Gl::COLOR_BUFFER_BIT);
            return self.draw_batches(scene, &scene.batches, size_px);
        };
        let (submerged, above) = scene.split_at_surface();
        self.water.follow(scene, water, cost);
        self.water.draw_surface(scene, water, size_px, effects);
        self.water.begin_submerged(scene, size_px);
        self.applied = None;
        self.draw_batches(scene, submerged, size_px);
        self.water.compose(scene, water, effects);
        self.applied = None;
        cost.draw_calls += 2;
        self.draw_batches(scene, above, size_px);
    }

    fn draw_batches(&mut self, scene: &Scene, batches: &[Batch], size_px: [u32; 2]) {
        for Batch {
            kind,
            layer,
            places,
        } in batches
        {
            if self.applied != Some((*kind, *layer)) {
                match kind {
                    Kind::Quads => self.quads.apply(scene, size_px, layer.submerged),
                    Kind::Lines => self.lines.apply(scene, size_px),
                }
                // Light adds no alpha, or under water it would hide the bed.
                let (backdrop, alpha) = if layer.blend == Blend::Normal {
                    (Gl::ONE_MINUS_SRC_ALPHA, Gl::ONE)
                } else {
                    (Gl::ONE, Gl::ZERO)
                };
                self.gl
                    .blend_func_separate(Gl::ONE, backdrop, alpha, backdrop);
                self.applied = Some((*kind, *layer));
            }
            let count = places.len() * QUAD_INDICES.len();
            let offset_bytes = places.start * size_of_val(&QUAD_INDICES);
            self.gl.draw_elements_with_i32(
                Gl::TRIANGLES,
                count as i32,
                Gl::UNSIGNED_INT,
                offset_bytes as i32,
            );
        }
    }

    fn index_quads(&mut self, count: usize) {
        if count >= self.indexed_quads {
            self.indexed_quads = count + count / 4 + 1024;
            let indices: Vec<_> = (0..self.indexed_quads as u32)
                .map(|quad| QUAD_INDICES.map(|corner| quad * 4 + corner))
                .collect();
            self.gl.buffer_data_with_u8_array(
                Gl::ELEMENT_ARRAY_BUFFER,
                bytemuck::cast_slice(&indices),
                Gl::STATIC_DRAW,
            );
        }
    }
}

impl Renderer for WebGl2 {
    fn draw(&mut self, scene: &Scene, size_px: [u32; 2], effects: bool) -> Option<FrameCost> {
        let mut cost = FrameCost::default();
        // Not sooner, so that the driver compiles meanwhile; not later, or this would wait for the uploads too.
        if self.settings.is_none() && self.finish_linking().is_none() {
            // A lost context fails like a bad shader, but its event is on the way and it may yet come back.
            return self.gl.is_context_lost().then_some(cost);
        }
        self.draw_scene(scene, size_px, effects, &mut cost);
        Some(cost)
    }
}

impl Drop for WebGl2 {
    fn drop(&mut self) {
        self.gl.delete_buffer(Some(&self.indices));
    }
}
