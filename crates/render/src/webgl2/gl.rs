//! GL objects that delete themselves.

use koi_paint::Bitmap;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{WebGlProgram, WebGlTexture, WebGlUniformLocation};

pub use web_sys::WebGl2RenderingContext as Gl;

#[wasm_bindgen]
extern "C" {
    /// web-sys can pass words only through an unsafe view.
    type WordUploads;

    #[wasm_bindgen(method, js_name = texSubImage2D)]
    fn upload_words(
        this: &WordUploads,
        target: u32,
        level: i32,
        left: usize,
        top: usize,
        width: usize,
        height: usize,
        format: u32,
        kind: u32,
        words: &[u32],
    );
}

/// Each texture has a unit of its own, and stays bound to it.
#[derive(Clone, Copy)]
pub enum Unit {
    Atlas,
    ImageBounds,
    ImageTextureRects,
    QuadOrder,
    QuadPoses,
    QuadRecords,
    LineOrder,
    LineEnds,
    LinePens,
    Bed,
    Shade,
    Caustics,
    Slopes,
    Submerged,
    Surface,
}

pub struct Texture {
    gl: Gl,
    unit: Unit,
    pub raw: Option<WebGlTexture>,
    pub size: [usize; 2],
}

impl Texture {
    pub fn new(gl: &Gl, unit: Unit, format: u32, size: [usize; 2], mip_levels: usize) -> Self {
        let texture = Self {
            gl: gl.clone(),
            unit,
            raw: gl.create_texture(),
            size,
        };
        texture.select();
        gl.bind_texture(Gl::TEXTURE_2D, texture.raw.as_ref());
        gl.tex_storage_2d(
            Gl::TEXTURE_2D,
            mip_levels as i32,
            format,
            size[0] as i32,
            size[1] as i32,
        );
        let filter = if matches!(format, Gl::RGBA8 | Gl::RG8) {
            Gl::LINEAR
        } else {
            Gl::NEAREST
        };
        texture.set(Gl::TEXTURE_MAG_FILTER, filter);
        texture.set(
            Gl::TEXTURE_MIN_FILTER,
            if mip_levels > 1 {
                Gl::LINEAR_MIPMAP_NEAREST
            } else {
                filter
            },
        );
        let wrap = if matches!(unit, Unit::Caustics) {
            Gl::REPEAT
        } else {
            Gl::CLAMP_TO_EDGE
        };
        texture.set(Gl::TEXTURE_WRAP_S, wrap);
        texture.set(Gl::TEXTURE_WRAP_T, wrap);
        texture
    }

    pub fn select(&self) {
        self.gl.active_texture(Gl::TEXTURE0 + self.unit as u32);
    }

    pub fn write_bytes(
        &self,
        format: u32,
        [left, top]: [usize; 2],
        [width, height]: [usize; 2],
        bytes: &[u8],
    ) {
        self.select();
        _ = self
            .gl
            .tex_sub_image_2d_with_i32_and_i32_and_u32_and_type_and_opt_u8_array(
                Gl::TEXTURE_2D,
                0,
                left as i32,
                top as i32,
                width as i32,
                height as i32,
                format,
                Gl::UNSIGNED_BYTE,
                Some(bytes),
            );
    }

    pub fn write_word_rows(&self, format: u32, top: usize, rows: usize, words: &[u32]) {
        self.select();
        let uploads = self.gl.unchecked_ref::<WordUploads>();
        uploads.upload_words(
            Gl::TEXTURE_2D,
            0,
            0,
            top,
            self.size[0],
            rows,
            format,
            Gl::UNSIGNED_INT,
            words,
        );
    }

    fn set(&self, parameter: u32, value: u32) {
        self.gl
            .tex_parameteri(Gl::TEXTURE_2D, parameter, value as i32);
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        self.gl.delete_texture(self.raw.as_ref());
    }
}

/// A texture that follows a bitmap, and is one clear pixel without one.
pub struct BitmapTexture {
    bitmap: Option<Rc<Bitmap>>,
    texture: Texture,
}

impl BitmapTexture {
    pub fn new(gl: &Gl, unit: Unit) -> Self {
        Self {
            bitmap: None,
            texture: Texture::new(gl, unit, Gl::RGBA8, [1, 1], 1),
        }
    }

    /// Returns the bytes uploaded.
    pub fn follow(&mut self, bitmap: &Option<Rc<Bitmap>>) -> usize {
        if Bitmap::is_same(&self.bitmap, bitmap) {
            return 0;
        }
        self.bitmap.clone_from(bitmap);
        let (size, bytes) = bitmap.as_ref().map_or(([1, 1], &[0; 4][..]), |bitmap| {
            ([bitmap.width, bitmap.height], bitmap.pixels.as_flattened())
        });
        self.texture = Texture::new(&self.texture.gl, self.texture.unit, Gl::RGBA8, size, 1);
        self.texture.write_bytes(Gl::RGBA, [0, 0], size, bytes);
        bytes.len()
    }
}

pub struct ProgramSource {
    pub vertex: &'static str,
    pub fragment: &'static str,
    pub samplers: &'static [(&'static str, Unit)],
}

/// A program whose other uniforms are one array, `vec4 u_values[]`, so that one call sets them all.
pub struct Program {
    gl: Gl,
    source: &'static ProgramSource,
    raw: WebGlProgram,
    values: Option<WebGlUniformLocation>,
}

impl Program {
    pub fn new(gl: &Gl, source: &'static ProgramSource, defines: &str) -> Option<Self> {
        let program = Self {
            gl: gl.clone(),
            source,
            raw: gl.create_program()?,
            values: None,
        };
        for (stage, body) in [
            (Gl::VERTEX_SHADER, source.vertex),
            (Gl::FRAGMENT_SHADER, source.fragment),
        ] {
            let shader = gl.create_shader(stage)?;
            gl.shader_source(
                &shader,
                &[include_str!("prelude.glsl"), defines, body].concat(),
            );
            gl.compile_shader(&shader);
            gl.attach_shader(&program.raw, &shader);
            gl.delete_shader(Some(&shader));
        }
        gl.link_program(&program.raw);
        Some(program)
    }

    /// Blocks until the driver has done everything asked of it so far. `None` if the program did not compile.
    pub fn finish_linking(&mut self) -> Option<()> {
        let gl = &self.gl;
        gl.get_program_parameter(&self.raw, Gl::LINK_STATUS)
            .is_truthy()
            .then_some(())?;
        gl.use_program(Some(&self.raw));
        for &(name, unit) in self.source.samplers {
            gl.uniform1i(
                gl.get_uniform_location(&self.raw, name).as_ref(),
                unit as i32,
            );
        }
        self.values = Some(gl.get_uniform_location(&self.raw, "u_values")?);
        Some(())
    }

    pub fn apply(&self, values: &[[f32; 4]]) {
        self.gl.use_program(Some(&self.raw));
        self.gl
            .uniform4fv_with_f32_array(self.values.as_ref(), values.as_flattened());
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.gl.delete_program(Some(&self.raw));
    }
}
