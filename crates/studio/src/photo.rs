//! Opens a picture file, and shrinks it once so that its size costs nothing afterwards.

use glam::Vec2;
use gloo::file::ObjectUrl;
use gloo::utils::window;
use js_sys::Reflect;
use koi_browser::picture::{Image, PictureError};
use koi_maker_model::limits;
use koi_paint::Rect;
use koi_render::Surface;
use wasm_bindgen::JsCast;
use web_sys::{Blob, ImageBitmap, ImageBitmapOptions, ResizeQuality};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhotoError {
    TooManyBytes,
    Picture(PictureError),
}

/// The browser turns the picture upright as it draws it, and a canvas carries no metadata.
pub async fn open(file: &Blob, longest_side_px: u32) -> Result<Surface, PhotoError> {
    if file.size() > limits::PICTURE_BYTES as f64 {
        return Err(PhotoError::TooManyBytes);
    }
    // An image element learns its size without decoding, so an oversized picture is refused cheaply.
    let address = ObjectUrl::from(file.clone());
    let picture = Image::load_exportable(&address)
        .await
        .map_err(PhotoError::Picture)?;
    let full_size = picture.size;
    let is_too_large = full_size.max_element() > longest_side_px as f32;
    // A drawing is as sharp at any size.
    let size = if is_too_large || file.type_() == "image/svg+xml" {
        fitted(full_size, longest_side_px)
    } else {
        full_size
    };
    let shrunk = if is_too_large {
        shrink(file, longest_side_px).await
    } else {
        None
    };
    let surface = smooth_surface(size);
    match shrunk {
        Some(bitmap) => {
            _ = surface.draw_image_with_image_bitmap_and_dw_and_dh(
                &bitmap,
                0.0,
                0.0,
                size.x.into(),
                size.y.into(),
            );
            bitmap.close();
        }
        None => surface.place(&picture.element, Rect::sized(size)),
    }
    Ok(surface)
}

/// For drawing a photo smaller.
pub fn smooth_surface(size_px: Vec2) -> Surface {
    let surface = Surface::off_screen(size_px.to_array().map(|side| side as u32));
    _ = Reflect::set(&surface, &"imageSmoothingQuality".into(), &"high".into());
    surface
}

/// The same proportions, in whole pixels.
pub fn fitted(size: Vec2, longer_side_px: u32) -> Vec2 {
    (size * longer_side_px as f32 / size.max_element())
        .round()
        .max(Vec2::ONE)
}

/// Off the main thread, unless the browser refuses the format, as it does SVG.
/// Square, so that it cannot matter whether a browser turns a photo upright before or after resizing.
async fn shrink(file: &Blob, side_px: u32) -> Option<ImageBitmap> {
    let options = ImageBitmapOptions::new();
    options.set_resize_width(side_px);
    options.set_resize_height(side_px);
    options.set_resize_quality(ResizeQuality::High);
    let bitmap = window()
        .create_image_bitmap_with_blob_and_image_bitmap_options(file, &options)
        .ok()?;
    bitmap.await.ok().map(JsCast::unchecked_into)
}
