//! Small canvas operations that the playground's parts share.

use glam::{Affine2, Vec2};
use js_sys::{Object, Reflect};
use koi_paint::operators::Operator;
use koi_render::{Surface, set_canvas_size};
use web_sys::HtmlCanvasElement;

/// Setting the size also wipes a canvas that Leptos has carried over from an earlier view.
pub fn surface_on(canvas: HtmlCanvasElement, size_px: Vec2) -> Surface {
    canvas.set_width(0);
    set_canvas_size(&canvas, size_px.to_array().map(|length| length as u32));
    Surface::on(canvas)
}

/// Kept in main memory, where reading a pixel does not wait for the GPU.
pub fn readable_surface_on(canvas: HtmlCanvasElement, size_px: Vec2) -> Surface {
    let options = Object::new();
    _ = Reflect::set(&options, &"willReadFrequently".into(), &true.into());
    _ = canvas.get_context_with_context_options("2d", &options);
    surface_on(canvas, size_px)
}

/// The first `count` pixels of the top row, not premultiplied.
pub fn read_row(surface: &Surface, count: usize) -> Vec<[u8; 4]> {
    match surface.get_image_data(0.0, 0.0, count as f64, 1.0) {
        Ok(row) => row.data().as_chunks().0.to_vec(),
        Err(_) => vec![[0; 4]; count],
    }
}

/// Paints on an emptied surface, and leaves its state as it was found.
pub fn afresh(surface: &Surface, paint: impl FnOnce()) {
    surface.save();
    surface.set_affine(Affine2::IDENTITY);
    surface.clear_rect(
        0.0,
        0.0,
        surface.size_px().x.into(),
        surface.size_px().y.into(),
    );
    paint();
    surface.restore();
}

pub fn stamp(surface: &Surface, image: &Surface, corner: Vec2) {
    _ = surface.draw_image_with_html_canvas_element(
        &image.canvas,
        corner.x.into(),
        corner.y.into(),
    );
}

/// Begins a path for a round brush. A lone point makes a dot.
pub fn trace_stroke(surface: &Surface, points: &[Vec2], width: f32) {
    surface.set_line_width(width.into());
    surface.set_line_cap("round");
    surface.set_line_join("round");
    surface.begin_path();
    surface.trace(&[&[points[0] - 0.02], points].concat());
}

pub fn composite(surface: &Surface, [source, destination]: &[Surface; 2], operator: &Operator) {
    stamp(surface, destination, Vec2::ZERO);
    surface.set_operator(operator.name);
    stamp(surface, source, Vec2::ZERO);
}
