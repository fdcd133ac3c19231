//! Where drawing goes: which picture, and which part of it.

use super::gl::{Gl, Texture, Unit};
use glam::Vec2;
use koi_paint::Rect;
use web_sys::WebGlFramebuffer;

/// Stretches the scene over a picture of this size, and leaves all but its visible part alone.
pub fn aim(gl: &Gl, size_px: [u32; 2], visible: Rect) {
    let [width, height] = size_px.map(|side| side as i32);
    let part = Rect::sized(Vec2::new(width as f32, height as f32)).part(visible);
    let corner = part.min.floor().as_ivec2();
    let size = part.max.ceil().as_ivec2() - corner;
    gl.viewport(0, 0, width, height);
    // GL counts rows from the bottom.
    gl.scissor(corner.x, height - corner.y - size.y, size.x, size.y);
}

/// A picture that is drawn off screen, and then read as a texture.
pub struct Target {
    gl: Gl,
    unit: Unit,
    framebuffer: WebGlFramebuffer,
    texture: Option<Texture>,
}

impl Target {
    pub fn new(gl: &Gl, unit: Unit) -> Option<Self> {
        Some(Self {
            gl: gl.clone(),
            unit,
            framebuffer: gl.create_framebuffer()?,
            texture: None,
        })
    }

    pub fn bind(&mut self, size_px: [u32; 2]) {
        let gl = &self.gl;
        let size = size_px.map(|side| side as usize);
        gl.bind_framebuffer(Gl::FRAMEBUFFER, Some(&self.framebuffer));
        if self
            .texture
            .as_ref()
            .is_none_or(|texture| texture.size != size)
        {
            let texture = self
                .texture
                .insert(Texture::new(gl, self.unit, Gl::RGBA8, size, 1));
            gl.framebuffer_texture_2d(
                Gl::FRAMEBUFFER,
                Gl::COLOR_ATTACHMENT0,
                Gl::TEXTURE_2D,
                texture.raw.as_ref(),
                0,
            );
        }
    }
}

impl Drop for Target {
    fn drop(&mut self) {
        self.gl.delete_framebuffer(Some(&self.framebuffer));
    }
}
