//! The bed and the submerged layers, seen through a moving surface.

use super::gl::{BitmapTexture, Gl, Program, ProgramSource, Texture, Unit};
use super::target::{Target, aim};
use crate::FrameCost;
use crate::ripple_field::RippleField;
use koi_paint::Bitmap;
use koi_scene::{Scene, Water};
use std::rc::Rc;

/// The surface changes smoothly and is most of the work, so it is drawn at no more than this share of the canvas's
/// density, and one pixel to a unit.
const SURFACE_DENSITY: f32 = 0.6;
const PACKING: &str = include_str!("surface.glsl");

static SURFACE_SOURCE: ProgramSource = ProgramSource {
    vertex: include_str!("water.vert"),
    fragment: include_str!("surface.frag"),
    samplers: &[("u_caustics", Unit::Caustics), ("u_slopes", Unit::Slopes)],
};

static SOURCE: ProgramSource = ProgramSource {
    vertex: include_str!("water.vert"),
    fragment: include_str!("water.frag"),
    samplers: &[
        ("u_bed", Unit::Bed),
        ("u_shade", Unit::Shade),
        ("u_surface", Unit::Surface),
        ("u_submerged", Unit::Submerged),
    ],
};

struct Ripples {
    field: RippleField,
    mask: Option<Rc<Bitmap>>,
    slopes: Texture,
}

pub struct WaterPass {
    gl: Gl,
    pub program: Program,
    pub surface_program: Program,
    pictures: [BitmapTexture; 3],
    ripples: Option<Ripples>,
    surface: Target,
    submerged: Target,
}

impl WaterPass {
    pub fn new(gl: &Gl) -> Option<Self> {
        Some(Self {
            gl: gl.clone(),
            program: Program::new(gl, &SOURCE, PACKING)?,
            surface_program: Program::new(gl, &SURFACE_SOURCE, PACKING)?,
            pictures: [Unit::Bed, Unit::Shade, Unit::Caustics]
                .map(|unit| BitmapTexture::new(gl, unit)),
            ripples: None,
            surface: Target::new(gl, Unit::Surface)?,
            submerged: Target::new(gl, Unit::Submerged)?,
        })
    }

    pub fn follow(&mut self, scene: &Scene, water: &Water, cost: &mut FrameCost) {
        for (texture, bitmap) in
            self.pictures
                .iter_mut()
                .zip([&water.bed, &water.shade, &water.caustics])
        {
            cost.pixel_bytes += texture.follow(bitmap);
        }
        self.ripples.take_if(|ripples| {
            !Bitmap::is_same(&ripples.mask, &water.mask) || ripples.field.is_ahead_of(water)
        });
        let is_new = self.ripples.is_none();
        let Ripples { field, slopes, .. } = self.ripples.get_or_insert_with(|| {
            let field = RippleField::new(scene.size, water.mask.as_deref());
            Ripples {
                slopes: Texture::new(&self.gl, Unit::Slopes, Gl::RG8, field.size, 1),
                mask: water.mask.clone(),
                field,
            }
        });
        if field.advance(water) || is_new {
            slopes.write_bytes(Gl::RG, [0, 0], field.size, field.slopes.as_flattened());
            cost.pixel_bytes += field.slopes.as_flattened().len();
        }
    }

    /// Works out how the surface bends and casts the light.
    pub fn draw_surface(&mut self, scene: &Scene, water: &Water, size_px: [u32; 2], effects: bool) {
        let surface_px = [0, 1].map(|axis| {
            (size_px[axis] as f32 * SURFACE_DENSITY)
                .min(scene.size[axis])
                .ceil() as u32
        });
        self.surface.bind(surface_px);
        aim(&self.gl, surface_px, scene.visible);
        self.cover_with(&self.surface_program, scene, water, effects);
    }

    /// Sends drawing to a clear picture of its own, until `compose` is called.
    pub fn begin_submerged(&mut self, scene: &Scene, size_px: [u32; 2]) {
        self.submerged.bind(size_px);
        aim(&self.gl, size_px, scene.visible);
        self.gl.clear(Gl::COLOR_BUFFER_BIT);
    }

    /// Covers the canvas with everything that is under water, as seen through the surface.
    pub fn compose(&mut self, scene: &Scene, water: &Water, effects: bool) {
        self.gl.bind_framebuffer(Gl::FRAMEBUFFER, None);
        self.cover_with(&self.program, scene, water, effects);
    }

    fn cover_with(&self, program: &Program, scene: &Scene, water: &Water, effects: bool) {
        program.apply(&[
            [scene.size.x, scene.size.y, water.time_s, f32::from(effects)],
            water.light.sun.extend(water.light.caustics).to_array(),
            scene.background.extend(1.0).to_array(),
        ]);
        self.gl.disable(Gl::BLEND);
        self.gl
            .draw_elements_with_i32(Gl::TRIANGLES, 6, Gl::UNSIGNED_INT, 0);
        self.gl.enable(Gl::BLEND);
    }
}
