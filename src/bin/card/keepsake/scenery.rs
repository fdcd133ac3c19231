//! What lies under the foil, held still at the moment that the picture was asked for.

use crate::ticket::Play;
use koi_browser::picture::Image;
use koi_card::{Card, Reward};
use koi_paint::{Rect, Rgb, rgb};
use koi_pond::ThemeArt;
use koi_print::mount::fill_box;
use koi_render::Surface;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement};

pub struct Scenery {
    /// The reward's own, or the water that stands in for a pond or a picture.
    pub color: Rgb,
    pub pond: Option<Surface>,
    pub picture: Option<Image>,
    pub photo: Option<Image>,
    pub logo: Option<Image>,
    pub play: Option<Play>,
}

impl Scenery {
    /// The pond must have drawn in this task, as a WebGL canvas keeps its frame no longer.
    pub fn capture(
        card: &Card,
        sheet: &Element,
        picture: Option<Image>,
        photo: Option<Image>,
        play: Option<Play>,
    ) -> Self {
        let color = match card.reward {
            Reward::Color(color) => rgb(color),
            Reward::Pond | Reward::Picture(_) | Reward::None => {
                ThemeArt::of(card.theme).season.deep_water()
            }
        };
        let pond = sheet
            .query_selector(".koi-pond canvas:not([hidden])")
            .ok()
            .flatten();
        Self {
            color,
            play,
            pond: pond.map(|canvas| copy_of(canvas.unchecked_ref())),
            picture,
            photo,
            logo: None,
        }
    }

    pub fn paint(&self, surface: &Surface, window: Rect, shows_picture: bool) {
        surface.set_fill(self.color);
        fill_box(surface, window);
        if let Some(pond) = &self.pond {
            surface.cover_with(&pond.canvas, pond.size_px(), window);
        }
        if let Some(picture) = self.picture.as_ref().filter(|_| shows_picture) {
            surface.cover_with(&picture.element, picture.size, window);
        }
    }
}

fn copy_of(canvas: &HtmlCanvasElement) -> Surface {
    let copy = Surface::off_screen([canvas.width(), canvas.height()]);
    copy.copy(canvas, 0.0, 0.0);
    copy
}
