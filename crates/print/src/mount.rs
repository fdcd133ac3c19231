//! Paints what the print is mounted on: the theme's paper and keylines, and a mat of rice paper.

use glam::{Affine2, Vec2, vec2};
use koi_browser::page::computed_style;
use koi_browser::picture::Image;
use koi_paint::Rect;
use koi_render::Surface;
use web_sys::Element;

const MAT: &str = "#fcf6e6";
const MAT_FIBRE: &str = "#b9a06a24";
const MAT_PX_PER_FIBRE: f32 = 1500.0;
const FIBRE_REACH: f32 = 12.0;
const WEAVE: &str = "#0000000b";
const WEAVE_PITCH: usize = 6;
/// From the picture's edge.
const OUTER_KEYLINE: f32 = 20.0;
const INNER_KEYLINE: f32 = 32.0;
/// How the inner keyline knots itself at a corner, from the side to the top, in steps of `KNOT_STEP`.
const KNOT: [[f32; 2]; 7] = [
    [0.0, 2.0],
    [1.0, 2.0],
    [1.0, 0.0],
    [0.0, 0.0],
    [0.0, 1.0],
    [2.0, 1.0],
    [2.0, 0.0],
];
const KNOT_STEP: f32 = 11.0;

/// The theme's colours and face, as its style sheet gives them.
pub struct Palette {
    pub paper: String,
    pub paper_deep: String,
    pub line: String,
    pub ink: String,
    pub shine: String,
    pub serif: String,
}

impl Palette {
    pub fn of(sheet: &Element) -> Self {
        let variable = |name| computed_style(sheet, name);
        Self {
            paper: variable("--paper"),
            paper_deep: variable("--paper-deep"),
            line: variable("--line"),
            ink: variable("--ink"),
            shine: variable("--shine"),
            serif: variable("--serif"),
        }
    }
}

pub fn paint_paper(surface: &Surface, palette: &Palette) {
    let whole = Rect::sized(surface.size_px());
    use_gradient(
        surface,
        whole,
        &[(0.0, &palette.paper), (1.0, &palette.paper_deep)],
    );
    fill_box(surface, whole);
    surface.set_fill_style_str(WEAVE);
    for y in (0..whole.max.y as u32).step_by(WEAVE_PITCH) {
        surface.fill_rect(0.0, y.into(), whole.max.x.into(), 2.0);
    }
    outline(surface, whole.grown(-OUTER_KEYLINE), &palette.line, 4.0);
    surface.set_line_width(2.0);
    trace_knotted(surface, whole.grown(-INNER_KEYLINE));
    surface.stroke();
}

/// One line round the box, which ties the same knot at each corner.
fn trace_knotted(surface: &Surface, area: Rect) {
    let corners = [
        (area.min, Vec2::X),
        (vec2(area.max.x, area.min.y), Vec2::Y),
        (area.max, Vec2::NEG_X),
        (vec2(area.min.x, area.max.y), Vec2::NEG_Y),
    ];
    let knot = |(corner, turn): (Vec2, Vec2)| {
        KNOT.map(|step| corner + turn.rotate(Vec2::from(step)) * KNOT_STEP)
    };
    surface.begin_path();
    surface.trace(corners.map(knot).as_flattened());
    surface.close_path();
}

pub fn paint_mat(surface: &Surface, palette: &Palette, mat: Rect, seed: u32) {
    lay_paper(surface, mat, MAT);
    paint_fibres(surface, mat.grown(-FIBRE_REACH), seed);
    outline(surface, mat, &palette.line, 3.0);
}

/// A logo on a white disc, as large as keeps its corners inside.
pub fn set_in_enamel(surface: &Surface, logo: &Image, center: Vec2, radius: f32) {
    surface.set_fill_style_str("#fff");
    surface.fill_disc(center, radius);
    surface.set_stroke_style_str("#0003");
    surface.set_line_width((radius / 40.0).into());
    surface.stroke();
    let half = logo.size.normalize() * radius * 0.96;
    surface.place(
        &logo.element,
        Rect {
            min: center - half,
            max: center + half,
        },
    );
}

/// A sheet that casts a shadow.
pub fn lay_paper(surface: &Surface, sheet: Rect, color: &str) {
    surface.save();
    surface.set_shadow_color("#00000055");
    surface.set_shadow_blur(18.0);
    surface.set_shadow_offset_y(6.0);
    surface.set_fill_style_str(color);
    fill_box(surface, sheet);
    surface.restore();
}

fn paint_fibres(surface: &Surface, area: Rect, seed: u32) {
    let mut rng = fastrand::Rng::with_seed(seed.into());
    let mut scatter = || vec2(rng.f32(), rng.f32());
    surface.begin_path();
    for _ in 0..(area.size().element_product() / MAT_PX_PER_FIBRE) as u32 {
        let start = area.min + scatter() * area.size();
        surface.trace(&[start, start + (scatter() * 2.0 - 1.0) * FIBRE_REACH]);
    }
    surface.set_stroke_style_str(MAT_FIBRE);
    surface.set_line_width(1.0);
    surface.stroke();
}

pub fn trace_box(surface: &Surface, area: Rect) {
    let size = area.size();
    surface.begin_path();
    surface.rect(
        area.min.x.into(),
        area.min.y.into(),
        size.x.into(),
        size.y.into(),
    );
}

pub fn fill_box(surface: &Surface, area: Rect) {
    trace_box(surface, area);
    surface.fill();
}

pub fn outline(surface: &Surface, area: Rect, color: &str, width: f64) {
    surface.set_stroke_style_str(color);
    surface.set_line_width(width);
    trace_box(surface, area);
    surface.stroke();
}

/// Later fills run through these colours from the area's top to its bottom.
pub fn use_gradient(surface: &Surface, area: Rect, stops: &[(f32, &str)]) {
    let gradient = surface.create_linear_gradient(0.0, area.min.y.into(), 0.0, area.max.y.into());
    for &(at, color) in stops {
        _ = gradient.add_color_stop(at, color);
    }
    surface.set_fill_style_canvas_gradient(&gradient);
}

/// An oval that runs through these colours from its centre to its rim.
pub fn glow(surface: &Surface, center: Vec2, radii: Vec2, stops: &[(f32, &str)]) {
    let Ok(gradient) = surface.create_radial_gradient(0.0, 0.0, 0.0, 0.0, 0.0, 1.0) else {
        return;
    };
    for &(at, color) in stops {
        _ = gradient.add_color_stop(at, color);
    }
    surface.save();
    surface.set_affine(Affine2::from_scale_angle_translation(radii, 0.0, center));
    surface.set_fill_style_canvas_gradient(&gradient);
    fill_box(surface, Rect::centered(1.0, 1.0));
    surface.restore();
}
