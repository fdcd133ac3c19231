//! A layer as a list of canvas calls. The page runs this list and prints it, so the two cannot part.

use super::{Layer, Shape, hex};
use glam::{IVec2, Quat, Vec2};
use koi_paint::{Rgb, Rgba, rgb};
use std::f32::consts::TAU;

const RADIUS_PX: f64 = 104.0;
const HALF_SQUARE_PX: f64 = 100.0;
const GLOW_RADIUS_PX: f64 = 135.0;
const STAR_RADII_PX: [f32; 2] = [128.0, 58.0];
const SHADES_LINE_PX: [f64; 4] = [-72.0, 72.0, 58.0, -58.0];
const BRUSH_PX: f64 = 34.0;
const TEXT_WIDTH_PX: f64 = 250.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Property,
    Method,
    /// A method for which web-sys returns a `Result`.
    Fallible,
    /// A method whose result is the gradient from then on.
    NewGradient {
        is_fallible: bool,
    },
    /// A method of that gradient.
    OnGradient,
}

pub enum Argument {
    Number(f64),
    Text(String),
    /// SVG path data.
    Path(String),
    Gradient,
    /// The layer's koi or picture.
    Image,
}

pub struct Call {
    pub form: Form,
    pub js: &'static str,
    pub web_sys: &'static str,
    pub arguments: Vec<Argument>,
}

fn call(
    form: Form,
    js: &'static str,
    web_sys: &'static str,
    arguments: impl Into<Vec<Argument>>,
) -> Call {
    Call {
        form,
        js,
        web_sys,
        arguments: arguments.into(),
    }
}

fn set_text(js: &'static str, web_sys: &'static str, value: &str) -> Call {
    call(
        Form::Property,
        js,
        web_sys,
        [Argument::Text(value.to_owned())],
    )
}

fn numbers<const COUNT: usize>(values: [f64; COUNT]) -> [Argument; COUNT] {
    values.map(|value| Argument::Number((value * 1e4).round() / 1e4))
}

/// For an empty canvas in its initial state. `image_size` is that of the layer's image, if it has one.
pub fn calls(layer: &Layer, image_size: Option<Vec2>) -> Vec<Call> {
    let mut calls = vec![call(
        Form::Fallible,
        "translate",
        "translate",
        numbers(layer.center.to_array().map(f64::from)),
    )];
    if layer.color[3] < u8::MAX {
        let alpha = f64::from(layer.color[3]) / 255.0;
        calls.push(call(
            Form::Property,
            "globalAlpha",
            "set_global_alpha",
            numbers([alpha]),
        ));
    }
    let color = rgb(u32::from_be_bytes(layer.color) >> 8);
    let flat = || {
        vec![set_text(
            "fillStyle",
            "set_fill_style_str",
            &hex(layer.color),
        )]
    };
    let parts = match (layer.shape, image_size) {
        (_, Some(size)) => [Vec::new(), image(size)],
        // A circle holds a picture's place until one is chosen.
        (Shape::Circle | Shape::Koi | Shape::Picture, _) => [flat(), circle(RADIUS_PX)],
        (Shape::Square, _) => [flat(), square()],
        (Shape::Star, _) => [flat(), star()],
        (Shape::Shades, _) => [shades(color), circle(RADIUS_PX)],
        (Shape::Spectrum, _) => [spectrum(color), square()],
        (Shape::Glow, _) => [glow(&hex(layer.color)), circle(GLOW_RADIUS_PX)],
        (Shape::Text, _) => [flat(), text(&layer.text)],
        (Shape::Paint, _) => [brush(&hex(layer.color)), paint(&layer.strokes)],
    };
    calls.extend(parts.into_iter().flatten());
    calls
}

fn circle(radius_px: f64) -> Vec<Call> {
    vec![
        call(Form::Method, "beginPath", "begin_path", []),
        // Any angle past a whole turn closes the circle.
        call(
            Form::Fallible,
            "arc",
            "arc",
            numbers([0.0, 0.0, radius_px, 0.0, 7.0]),
        ),
        call(Form::Method, "fill", "fill", []),
    ]
}

fn square() -> Vec<Call> {
    let rect = [-1.0, -1.0, 2.0, 2.0].map(|halves| halves * HALF_SQUARE_PX);
    vec![call(Form::Method, "fillRect", "fill_rect", numbers(rect))]
}

fn star() -> Vec<Call> {
    let corner = |index: usize| {
        let direction = Vec2::from_angle(TAU * index as f32 / 10.0).rotate(Vec2::NEG_Y);
        (direction * STAR_RADII_PX[index % 2]).round().as_ivec2()
    };
    let outline = polyline(&(0..10).map(corner).collect::<Vec<_>>());
    vec![call(
        Form::Method,
        "fill",
        "fill_with_path_2d",
        [Argument::Path(outline)],
    )]
}

fn image(size: Vec2) -> Vec<Call> {
    let [left, top] = numbers((-size / 2.0).round().to_array().map(f64::from));
    vec![call(
        Form::Fallible,
        "drawImage",
        "draw_image_with_html_image_element",
        [Argument::Image, left, top],
    )]
}

fn text(words: &str) -> Vec<Call> {
    let size_px = (500 / words.chars().count().max(1)).clamp(32, 140);
    let [x, y, max_width] = numbers([0.0, 0.0, TEXT_WIDTH_PX]);
    vec![
        set_text("font", "set_font", &format!("bold {size_px}px sans-serif")),
        set_text("textAlign", "set_text_align", "center"),
        set_text("textBaseline", "set_text_baseline", "middle"),
        call(
            Form::Fallible,
            "fillText",
            "fill_text_with_max_width",
            [Argument::Text(words.to_owned()), x, y, max_width],
        ),
    ]
}

fn brush(color: &str) -> Vec<Call> {
    vec![
        set_text("strokeStyle", "set_stroke_style_str", color),
        call(
            Form::Property,
            "lineWidth",
            "set_line_width",
            numbers([BRUSH_PX]),
        ),
        set_text("lineCap", "set_line_cap", "round"),
        set_text("lineJoin", "set_line_join", "round"),
    ]
}

/// One path, so that translucent paint does not darken where it crosses itself.
fn paint(strokes: &[Vec<IVec2>]) -> Vec<Call> {
    // A lone point gets no caps unless it has some length.
    let path = |stroke: &Vec<IVec2>| polyline(stroke) + if stroke.len() == 1 { "h0.1" } else { "" };
    vec![call(
        Form::Method,
        "stroke",
        "stroke_with_path",
        [Argument::Path(strokes.iter().map(path).collect())],
    )]
}

fn polyline(points: &[IVec2]) -> String {
    let pairs: Vec<_> = points
        .iter()
        .map(|point| format!("{},{}", point.x, point.y))
        .collect();
    format!("M{}", pairs.join(" "))
}

/// From near black through the colour and a greyed one to near white, across the line that joins the two layers' first places.
fn shades(color: Rgb) -> Vec<Call> {
    let greyed = color.lerp(Rgb::splat(0.5), 0.7);
    linear(
        SHADES_LINE_PX,
        &[color * 0.1, color, greyed, color.lerp(Rgb::ONE, 0.62)],
    )
}

/// Round the colour wheel from this colour: a turn about the grey axis.
fn spectrum(color: Rgb) -> Vec<Call> {
    let turned =
        |step: u8| Quat::from_axis_angle(Rgb::ONE.normalize(), TAU * f32::from(step) / 6.0) * color;
    linear(
        [HALF_SQUARE_PX, 0.0, -HALF_SQUARE_PX, 0.0],
        &[0, 1, 2, 3, 4, 5].map(turned),
    )
}

fn linear(line: [f64; 4], colors: &[Rgb]) -> Vec<Call> {
    let form = Form::NewGradient { is_fallible: false };
    let stops: Vec<_> = colors
        .iter()
        .map(|&color| hex(Rgba::opaque(color).to_bytes()))
        .collect();
    gradient(
        call(
            form,
            "createLinearGradient",
            "create_linear_gradient",
            numbers(line),
        ),
        &stops,
    )
}

fn glow(color: &str) -> Vec<Call> {
    let form = Form::NewGradient { is_fallible: true };
    let circles = [0.0, 0.0, 30.0, 0.0, 0.0, GLOW_RADIUS_PX];
    let create = call(
        form,
        "createRadialGradient",
        "create_radial_gradient",
        numbers(circles),
    );
    gradient(create, &[color.to_owned(), format!("{color}00")])
}

fn gradient(create: Call, stops: &[String]) -> Vec<Call> {
    let add = |(index, color): (usize, &String)| {
        let [offset] = numbers([index as f64 / (stops.len() - 1) as f64]);
        call(
            Form::OnGradient,
            "addColorStop",
            "add_color_stop",
            [offset, Argument::Text(color.clone())],
        )
    };
    let apply = call(
        Form::Property,
        "fillStyle",
        "set_fill_style_canvas_gradient",
        [Argument::Gradient],
    );
    [create]
        .into_iter()
        .chain(stops.iter().enumerate().map(add))
        .chain([apply])
        .collect()
}
