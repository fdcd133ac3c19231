// web-sys features: CanvasGradient, CanvasRenderingContext2d, Document,
// HtmlCanvasElement, HtmlImageElement, Path2d, Window
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

fn layer() -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let document = web_sys::window().and_then(|window| window.document()).ok_or("no document")?;
    let canvas: HtmlCanvasElement = document.create_element("canvas")?.dyn_into()?;
    canvas.set_width(320);
    canvas.set_height(320);
    let context = canvas.get_context("2d")?.ok_or("no 2D context")?.dyn_into()?;
    Ok((canvas, context))
}

pub async fn draw() -> Result<HtmlCanvasElement, JsValue> {
    let (destination_canvas, destination) = layer()?;
    destination.translate(100.0, 120.0)?;
    destination.set_global_alpha(0.502);
    destination.set_fill_style_str("#2090e0");
    destination.begin_path();
    destination.arc(0.0, 0.0, 104.0, 0.0, 7.0)?;
    destination.fill();

    let (source_canvas, source) = layer()?;
    let image = web_sys::HtmlImageElement::new()?;
    image.set_src("data:,");
    image.decode().await?;
    source.translate(100.0, 120.0)?;
    source.set_global_alpha(0.502);
    source.set_fill_style_str("#2090e0");
    source.begin_path();
    source.arc(0.0, 0.0, 104.0, 0.0, 7.0)?;
    source.fill();
    source.translate(100.0, 120.0)?;
    source.set_global_alpha(0.502);
    source.set_fill_style_str("#2090e0");
    source.fill_rect(-100.0, -100.0, 200.0, 200.0);
    source.translate(100.0, 120.0)?;
    source.set_global_alpha(0.502);
    source.set_fill_style_str("#2090e0");
    source.fill_with_path_2d(&web_sys::Path2d::new_with_path_string("M0,-128 34,-47 122,-40 55,18 75,104 0,58 -75,104 -55,18 -122,-40 -34,-47")?);
    source.translate(100.0, 120.0)?;
    source.set_global_alpha(0.502);
    let gradient = source.create_linear_gradient(-72.0, 72.0, 58.0, -58.0);
    gradient.add_color_stop(0.0, "#030e16")?;
    gradient.add_color_stop(0.3333, "#2090e0")?;
    gradient.add_color_stop(0.6667, "#63849c")?;
    gradient.add_color_stop(1.0, "#aad5f3")?;
    source.set_fill_style_canvas_gradient(&gradient);
    source.begin_path();
    source.arc(0.0, 0.0, 104.0, 0.0, 7.0)?;
    source.fill();
    source.translate(100.0, 120.0)?;
    source.set_global_alpha(0.502);
    let gradient = source.create_linear_gradient(100.0, 0.0, -100.0, 0.0);
    gradient.add_color_stop(0.0, "#2090e0")?;
    gradient.add_color_stop(0.2, "#7b2beb")?;
    gradient.add_color_stop(0.4, "#e02090")?;
    gradient.add_color_stop(0.6, "#eb7b2b")?;
    gradient.add_color_stop(0.8, "#90e020")?;
    gradient.add_color_stop(1.0, "#2beb7b")?;
    source.set_fill_style_canvas_gradient(&gradient);
    source.fill_rect(-100.0, -100.0, 200.0, 200.0);
    source.translate(100.0, 120.0)?;
    source.set_global_alpha(0.502);
    let gradient = source.create_radial_gradient(0.0, 0.0, 30.0, 0.0, 0.0, 135.0)?;
    gradient.add_color_stop(0.0, "#2090e0")?;
    gradient.add_color_stop(1.0, "#2090e000")?;
    source.set_fill_style_canvas_gradient(&gradient);
    source.begin_path();
    source.arc(0.0, 0.0, 135.0, 0.0, 7.0)?;
    source.fill();
    source.translate(100.0, 120.0)?;
    source.set_global_alpha(0.502);
    source.draw_image_with_html_image_element(&image, -130.0, -98.0)?;
    source.translate(100.0, 120.0)?;
    source.set_global_alpha(0.502);
    source.set_fill_style_str("#2090e0");
    source.set_font("bold 32px sans-serif");
    source.set_text_align("center");
    source.set_text_baseline("middle");
    source.fill_text_with_max_width("\"); \u{3c}/script>\\\u{a}\u{202e}鲤", 0.0, 0.0, 250.0)?;
    source.translate(100.0, 120.0)?;
    source.set_global_alpha(0.502);
    source.set_stroke_style_str("#2090e0");
    source.set_line_width(34.0);
    source.set_line_cap("round");
    source.set_line_join("round");
    source.stroke_with_path(&web_sys::Path2d::new_with_path_string("M-5,0 40,9M3,3h0.1")?);
    source.translate(100.0, 120.0)?;
    source.set_global_alpha(0.502);
    source.set_fill_style_str("#2090e0");
    source.begin_path();
    source.arc(0.0, 0.0, 104.0, 0.0, 7.0)?;
    source.fill();

    let (canvas, ctx) = layer()?;
    ctx.draw_image_with_html_canvas_element(&destination_canvas, 0.0, 0.0)?;
    ctx.set_global_composite_operation("multiply")?;
    ctx.draw_image_with_html_canvas_element(&source_canvas, 0.0, 0.0)?;
    Ok(canvas)
}
