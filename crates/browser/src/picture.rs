//! Loads a picture from an address.

use super::page::listen;
use futures_channel::oneshot;
use futures_util::future::{Either, select};
use glam::{Vec2, vec2};
use gloo::events::EventListener;
use gloo::timers::future::TimeoutFuture;
use koi_card::limits;
use koi_locales::{Lang, card_error as words};
use std::cell::Cell;
use std::pin::pin;
use std::rc::Rc;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::HtmlImageElement;

const PATIENCE_MS: u32 = 3_000;

/// Why a picture is not shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureError {
    /// It could not be fetched or decoded.
    Failed,
    /// It has over 64 megapixels.
    TooLarge,
}

impl PictureError {
    /// What a visitor is told.
    pub fn message(self, lang: Lang) -> &'static str {
        match self {
            Self::Failed => words::PICTURE_FAILED.get(lang),
            Self::TooLarge => words::PICTURE_TOO_LARGE.get(lang),
        }
    }
}

impl std::fmt::Display for PictureError {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.message(Lang::English))
    }
}

impl std::error::Error for PictureError {}

/// A picture that has loaded.
#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    pub element: HtmlImageElement,
    /// In pixels.
    pub size: Vec2,
}

impl Image {
    /// For a canvas that will be exported, which takes a foreign origin's consent by CORS.
    pub async fn load_exportable(address: &str) -> Loaded {
        let (sender, receiver) = oneshot::channel();
        let sender = Cell::new(Some(sender));
        let settle = move |loaded| {
            if let Some(sender) = sender.take() {
                _ = sender.send(loaded);
            }
        };
        let _loading = Picture::load(address, true, Rc::new(settle));
        receiver.await.unwrap_or(Err(PictureError::Failed))
    }

    /// The same, for a picture that is not worth a long wait.
    pub async fn load_promptly(address: &str) -> Option<Self> {
        let loading = pin!(Self::load_exportable(address));
        match select(loading, TimeoutFuture::new(PATIENCE_MS)).await {
            Either::Left((loaded, _)) => loaded.ok(),
            Either::Right(_) => None,
        }
    }

    fn of(element: &HtmlImageElement) -> Loaded {
        Ok(Self {
            size: size_of(element)?,
            element: element.clone(),
        })
    }
}

pub type Loaded = Result<Image, PictureError>;

pub struct Picture {
    element: HtmlImageElement,
    _listeners: [EventListener; 2],
}

impl Picture {
    /// Any origin will do, unless it must be exportable, which takes that origin's consent by CORS.
    pub fn load(address: &str, must_be_exportable: bool, on_settled: Rc<dyn Fn(Loaded)>) -> Self {
        let element = HtmlImageElement::new().unwrap_throw();
        let listeners = ["load", "error"].map(|event| {
            let image = element.clone();
            let on_settled = on_settled.clone();
            listen(&element, event, move |_| on_settled(Image::of(&image)))
        });
        element.set_cross_origin(must_be_exportable.then_some("anonymous"));
        element.set_referrer_policy("no-referrer");
        element.set_src(address);
        Self {
            element,
            _listeners: listeners,
        }
    }

    /// Once it has loaded.
    pub fn image(&self) -> Option<Image> {
        Image::of(&self.element).ok()
    }
}

/// In pixels, for an image that has loaded or failed.
pub fn size_of(image: &HtmlImageElement) -> Result<Vec2, PictureError> {
    let size = vec2(image.natural_width() as f32, image.natural_height() as f32);
    match size.element_product() / 1e6 {
        megapixels if megapixels > limits::PICTURE_MEGAPIXELS as f32 => Err(PictureError::TooLarge),
        megapixels if megapixels == 0.0 || !image.complete() => Err(PictureError::Failed),
        _ => Ok(size),
    }
}
