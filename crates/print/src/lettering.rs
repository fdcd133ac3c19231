//! Text as pixels. The browser draws it, as only it has the fonts.

use koi_render::Surface;

/// What `draw` leaves on a clear canvas, row by row and not premultiplied. It must leave the first column clear.
///
/// `None` where the browser will not give the true pixels back.
pub fn letter(size_px: [u32; 2], draw: impl FnOnce(&Surface)) -> Option<Vec<[u8; 4]>> {
    let [width, height] = size_px;
    let surface = Surface::off_screen(size_px);
    draw(&surface);
    let image = surface
        .get_image_data(0.0, 0.0, width.into(), height.into())
        .ok()?;
    let pixels = image.data().as_chunks().0.to_vec();
    // A browser that resists fingerprinting fills the whole picture with noise or white.
    let mut first_column = pixels.iter().step_by(width as usize);
    let is_honest = first_column.all(|pixel: &[u8; 4]| pixel[3] < 16);
    is_honest.then_some(pixels)
}
