//! The sender's photo, encoded for a card.

use super::files;
use crate::photo::smooth_surface;
use glam::Vec2;
use gloo::file::ObjectUrl;
use koi_browser::picture::{Image, Loaded};
use koi_card::{DataAddress, checksum};
use koi_maker_model::Crop;
use koi_paint::Rect;
use koi_render::Surface;
use leptos::prelude::*;
use leptos::task::spawn_local;
use send_wrapper::SendWrapper;

const FINE_QUALITY: f64 = 0.85;
/// For a link, more pixels look better than finer ones.
const LINK_QUALITY: f64 = 0.55;
/// No phone shows a print larger, so a link's first try starts here.
const LINK_SIDE_PX: f32 = 800.0;
const LEAST_SIDE_PX: f32 = 16.0;
/// Below what the noise that private windows add could make of an opaque pixel.
const TRANSLUCENT_ALPHA: u8 = 240;

pub struct Photo {
    /// A `data:` address, for storage.
    pub data: String,
    /// Short enough for a page's markup.
    pub address: SendWrapper<ObjectUrl>,
    /// Tells it from another photo.
    pub checksum: String,
    /// None until it has been decoded.
    image: ArcRwSignal<Option<SendWrapper<Loaded>>>,
}

impl Photo {
    pub fn encode(surface: &Surface) -> Option<Self> {
        Self::from_data(shortest_address(surface, FINE_QUALITY)?)
    }

    pub fn from_data(data: String) -> Option<Self> {
        let DataAddress { media_type, bytes } = DataAddress::parse(&data)?;
        let address = files::address_of(&bytes, &media_type);
        let image = ArcRwSignal::new(None);
        let (decoded, source) = (image.clone(), address.clone());
        spawn_local(async move {
            let loaded = Image::load_exportable(&source).await;
            decoded.set(Some(SendWrapper::new(loaded)));
        });
        Some(Self {
            checksum: format!("{:08x}", checksum::of(data.as_bytes())),
            address: SendWrapper::new(address),
            data,
            image,
        })
    }

    /// A signal read.
    pub fn is_decoding(&self) -> bool {
        self.image.read().is_none()
    }

    /// A signal read.
    pub fn image(&self) -> Option<Image> {
        self.image.get()?.take().ok()
    }

    /// At its best, as a `data:` address.
    pub fn for_file(&self, crop: Crop) -> Option<String> {
        if crop == Crop::default() {
            return Some(self.data.clone());
        }
        shortest_address(&cropped(&self.image()?, crop, f32::MAX), FINE_QUALITY)
    }

    /// As large as a `data:` address of so many characters allows.
    pub fn for_link(&self, crop: Crop, most_chars: usize) -> Option<String> {
        let image = self.image()?;
        if crop == Crop::default() && self.data.len() <= most_chars {
            return Some(self.data.clone());
        }
        let mut side_px = LINK_SIDE_PX;
        while side_px >= LEAST_SIDE_PX {
            let surface = cropped(&image, crop, side_px);
            let address = shortest_address(&surface, LINK_QUALITY)?;
            if address.len() <= most_chars {
                return Some(address);
            }
            // The length goes roughly as the area.
            let shrink = (most_chars as f32 / address.len() as f32).sqrt();
            side_px = surface.size_px().max_element() * shrink * 0.96;
        }
        None
    }
}

/// Never enlarged.
fn cropped(image: &Image, crop: Crop, longest_side_px: f32) -> Surface {
    let part = crop.part_of(image.size);
    let scale = (longest_side_px / part.size().max_element()).min(1.0);
    let size = (part.size() * scale).round().max(Vec2::ONE);
    let scale = size / part.size();
    let surface = smooth_surface(size);
    let whole = Rect {
        min: -part.min * scale,
        max: (image.size - part.min) * scale,
    };
    surface.place(&image.element, whole);
    surface
}

/// Safari answers WebP with PNG, so JPEG is tried too unless that would lose transparency.
fn shortest_address(surface: &Surface, quality: f64) -> Option<String> {
    let size = surface.size_px();
    let pixels = surface
        .get_image_data(0.0, 0.0, size.x.into(), size.y.into())
        .ok()?
        .data();
    let is_opaque = pixels
        .as_chunks::<4>()
        .0
        .iter()
        .all(|pixel| pixel[3] >= TRANSLUCENT_ALPHA);
    let encode = |media_type| {
        let address = surface
            .canvas
            .to_data_url_with_type_and_encoder_options(media_type, &quality.into());
        address.ok()
    };
    let media_types = [Some("image/webp"), is_opaque.then_some("image/jpeg")];
    media_types
        .into_iter()
        .flatten()
        .filter_map(encode)
        .min_by_key(String::len)
}
