//! A canvas with its 2D context.

use glam::{Affine2, Vec2, vec2};
use koi_paint::{Bitmap, Rect, Region, Rgb, Rgba};
use std::f64::consts::TAU;
use std::io::Write;
use std::ops::Deref;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, ImageData};

#[wasm_bindgen]
extern "C" {
    /// The calls made for every sprite, without the exception handler that web-sys wraps each one in.
    #[wasm_bindgen(extends = CanvasRenderingContext2d)]
    pub type Context;

    #[wasm_bindgen(method, js_name = setTransform)]
    fn set_matrix(this: &Context, a: f32, b: f32, c: f32, d: f32, e: f32, f: f32);

    /// For a name made once, where `set_operator` decodes its text at every call.
    #[wasm_bindgen(method, setter, js_name = globalCompositeOperation)]
    pub fn set_held_operator(this: &Context, name: &JsValue);

    #[wasm_bindgen(method, js_name = drawImage)]
    pub fn copy(this: &Context, source: &HtmlCanvasElement, left: f32, top: f32);

    #[wasm_bindgen(method, js_name = drawImage)]
    pub fn copy_part(
        this: &Context,
        source: &HtmlCanvasElement,
        from_left: f64,
        from_top: f64,
        from_width: f64,
        from_height: f64,
        left: f64,
        top: f64,
        width: f64,
        height: f64,
    );
}

/// Drawing calls fail only on arguments that are never passed here, so their results are dropped.
pub struct Surface {
    pub canvas: HtmlCanvasElement,
    context: Context,
}

impl Surface {
    pub fn on(canvas: HtmlCanvasElement) -> Self {
        let context = context_of(&canvas);
        Self { canvas, context }
    }

    pub fn off_screen(size_px: [u32; 2]) -> Self {
        let surface = Self::on(new_canvas());
        set_canvas_size(&surface.canvas, size_px);
        surface
    }

    pub fn from_bitmap(bitmap: &Bitmap) -> Self {
        let surface = Self::on(new_canvas());
        draw_bitmap(&surface.canvas, bitmap);
        surface
    }

    pub fn size_px(&self) -> Vec2 {
        vec2(self.canvas.width() as f32, self.canvas.height() as f32)
    }

    #[inline(always)]
    pub fn set_affine(&self, transform: Affine2) {
        let [a, b, c, d, e, f] = transform.to_cols_array();
        self.set_matrix(a, b, c, d, e, f);
    }

    pub fn set_operator(&self, name: &str) {
        self.set_held_operator(&name.into());
    }

    /// Sets the colour of strokes, from red, green, blue and alpha.
    pub fn use_color(&self, color: [u8; 4]) {
        self.set_stroke_style_str(hex_color(color, &mut [0; 9]));
    }

    pub fn set_fill(&self, color: Rgb) {
        self.set_fill_style_str(hex_color(Rgba::opaque(color).to_bytes(), &mut [0; 9]));
    }

    pub fn fill_with(&self, color: Rgb, size: Vec2) {
        self.set_fill(color);
        self.fill_rect(0.0, 0.0, size.x.into(), size.y.into());
    }

    /// Covers an area with an image or a canvas, which keeps its proportions and so may spill past it.
    pub fn cover_with(&self, picture: &Element, picture_size: Vec2, area: Rect) {
        let drawn = picture_size * (area.size() / picture_size).max_element();
        let corner = area.min + (area.size() - drawn) / 2.0;
        self.place(
            picture,
            Rect {
                min: corner,
                max: corner + drawn,
            },
        );
    }

    /// Stretches an image or a canvas over an area.
    pub fn place(&self, picture: &Element, area: Rect) {
        let [left, top, width, height] =
            [area.min.x, area.min.y, area.size().x, area.size().y].map(f64::from);
        // Both kinds of element go to the same method.
        _ = self.draw_image_with_html_canvas_element_and_dw_and_dh(
            picture.unchecked_ref(),
            left,
            top,
            width,
            height,
        );
    }

    /// Writes one line centred on a point, squeezed if it is wider than `max_width`.
    pub fn write(&self, text: &str, font: &str, center: Vec2, max_width: f32) {
        self.set_font(font);
        self.set_text_align("center");
        self.set_text_baseline("middle");
        _ = self.fill_text_with_max_width(text, center.x.into(), center.y.into(), max_width.into());
    }

    /// Keeps later drawing within a region of the canvas.
    pub fn clip_to(&self, region: Region) {
        let corner = region.bounds.min * self.size_px();
        let size = region.bounds.size().abs() * self.size_px();
        let [left, top, width, height] = [corner.x, corner.y, size.x, size.y].map(f64::from);
        self.begin_path();
        if region.is_round {
            _ = self.ellipse(
                left + width / 2.0,
                top + height / 2.0,
                width / 2.0,
                height / 2.0,
                0.0,
                0.0,
                TAU,
            );
        } else {
            self.rect(left.round(), top.round(), width.round(), height.round());
        }
        self.clip();
    }

    /// Leaves the circle as the path, so that it can be stroked too.
    pub fn fill_disc(&self, center: Vec2, radius: f32) {
        self.begin_path();
        _ = self.arc(center.x.into(), center.y.into(), radius.into(), 0.0, TAU);
        self.fill();
    }

    pub fn trace(&self, points: &[Vec2]) {
        self.move_to(points[0].x.into(), points[0].y.into());
        for point in &points[1..] {
            self.line_to(point.x.into(), point.y.into());
        }
    }
}

impl Deref for Surface {
    type Target = Context;

    fn deref(&self) -> &Self::Target {
        &self.context
    }
}

impl Drop for Surface {
    /// Safari counts a canvas against its memory limit until it is collected, unless it is emptied.
    fn drop(&mut self) {
        set_canvas_size(&self.canvas, [0, 0]);
    }
}

fn context_of(canvas: &HtmlCanvasElement) -> Context {
    canvas
        .get_context("2d")
        .ok()
        .flatten()
        .expect_throw("no 2D canvas")
        .unchecked_into()
}

/// Gives a canvas the bitmap's size and pixels.
pub fn draw_bitmap(canvas: &HtmlCanvasElement, bitmap: &Bitmap) {
    set_canvas_size(canvas, [bitmap.width as u32, bitmap.height as u32]);
    let mut pixels = bitmap.pixels.clone();
    for pixel in &mut pixels {
        if !matches!(pixel[3], 0 | 255) {
            *pixel = Rgba::from_bytes(*pixel).to_straight_bytes();
        }
    }
    if let Ok(data) =
        ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), bitmap.width as u32)
    {
        _ = context_of(canvas).put_image_data(&data, 0.0, 0.0);
    }
}

pub fn new_canvas() -> HtmlCanvasElement {
    gloo::utils::document()
        .create_element("canvas")
        .unwrap_throw()
        .unchecked_into()
}

/// Setting a size wipes a canvas, so an unchanged one is left alone.
pub fn set_canvas_size(canvas: &HtmlCanvasElement, [width, height]: [u32; 2]) {
    if [canvas.width(), canvas.height()] != [width, height] {
        canvas.set_width(width);
        canvas.set_height(height);
    }
}

pub fn css_color(color: Rgb) -> String {
    hex_color(Rgba::opaque(color).to_bytes(), &mut [0; 9]).to_owned()
}

/// Writes `#rrggbbaa` into a buffer, as a frame must not allocate.
fn hex_color(color: [u8; 4], buffer: &mut [u8; 9]) -> &str {
    _ = write!(&mut buffer[..], "#{:08x}", u32::from_be_bytes(color));
    str::from_utf8(buffer).unwrap_or_default()
}
