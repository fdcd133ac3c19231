//! Screenshots and other pictures.

use std::io::Cursor;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// Not premultiplied.
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    pub fn paint(width: usize, height: usize, color_at: impl Fn(usize, usize) -> [u8; 4]) -> Self {
        Self {
            width,
            height,
            pixels: (0..width * height)
                .map(|index| color_at(index % width, index / width))
                .collect(),
        }
    }

    /// In rows of `across`, each in a cell the size of the first.
    pub fn tiled(pictures: &[Self], across: usize) -> Self {
        let Self { width, height, .. } = pictures[0];
        Self::paint(
            width * across,
            height * pictures.len().div_ceil(across),
            |x, y| {
                let picture = pictures.get(y / height * across + x / width);
                let x = x % width;
                let y = y % height;
                picture
                    .filter(|picture| x < picture.width && y < picture.height)
                    .map_or([0; 4], |picture| picture.at(x, y))
            },
        )
    }

    pub fn from_png(png: &[u8]) -> Self {
        let mut decoder = png::Decoder::new(Cursor::new(png));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        assert_eq!(frame.color_type, png::ColorType::Rgba);
        Self {
            width: frame.width as usize,
            height: frame.height as usize,
            pixels: bytes.as_chunks().0.to_vec(),
        }
    }

    pub fn to_png(&self) -> Vec<u8> {
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder
            .write_header()
            .unwrap()
            .write_image_data(self.pixels.as_flattened())
            .unwrap();
        png
    }

    pub fn at(&self, x: usize, y: usize) -> [u8; 4] {
        assert!(x < self.width, "{x} is outside the picture");
        self.pixels[y * self.width + x]
    }

    /// The pixel at fractions of the width and height.
    pub fn at_fraction(&self, [x, y]: [f64; 2]) -> [u8; 4] {
        self.at(
            (x * self.width as f64) as usize,
            (y * self.height as f64) as usize,
        )
    }

    pub fn crop(&self, left: usize, top: usize, width: usize, height: usize) -> Self {
        Self::paint(
            width.min(self.width - left),
            height.min(self.height - top),
            |x, y| self.at(left + x, top + y),
        )
    }

    /// Half as wide and high, each pixel the mean of four.
    pub fn halved(&self) -> Self {
        Self::paint(self.width / 2, self.height / 2, |x, y| {
            let block = [[0, 0], [1, 0], [0, 1], [1, 1]]
                .map(|[right, down]| self.at(2 * x + right, 2 * y + down));
            std::array::from_fn(|channel| {
                (block
                    .iter()
                    .map(|pixel| u32::from(pixel[channel]))
                    .sum::<u32>()
                    / 4) as u8
            })
        })
    }

    /// The share of pixels that pass a test.
    pub fn share(&self, passes: impl Fn([u8; 4]) -> bool) -> f64 {
        self.pixels.iter().filter(|&&pixel| passes(pixel)).count() as f64 / self.pixels.len() as f64
    }

    /// The share of pixels in which some channel differs by more than `tolerance`.
    pub fn share_unlike(&self, other: &Self, tolerance: u8) -> f64 {
        assert_eq!((self.width, self.height), (other.width, other.height));
        let unlike = self
            .pixels
            .iter()
            .zip(&other.pixels)
            .filter(|&(&one, &other)| !Self::is_near(one, other, tolerance));
        unlike.count() as f64 / self.pixels.len() as f64
    }

    pub fn is_near(one: [u8; 4], other: [u8; 4], tolerance: u8) -> bool {
        (0..4).all(|channel| one[channel].abs_diff(other[channel]) <= tolerance)
    }
}
