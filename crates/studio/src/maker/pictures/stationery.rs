//! A card's own frame, on a sheet of any height: its paper, its keyline, its ornament and its type.

use crate::maker::quoting::quoted;
use crate::maker::sealed_card::SealedCard;
use glam::{Affine2, Vec2, vec2};
use gloo::utils::body;
use koi_browser::accent::accented;
use koi_browser::page::computed_style;
use koi_browser::picture::Image;
use koi_card::Named;
use koi_paint::Rect;
use koi_print::mount::{self, Palette};
use koi_print::passage::{Style, Typesetter};
use koi_render::Surface;
use leptos::prelude::*;

/// A4 at 150 dots an inch. Every length here is in those dots.
pub const WIDTH: f32 = 1240.0;
pub const TEXT_WIDTH: f32 = 980.0;
/// Dots for each pixel of style/themes.css, whose ornament is nine squares of 64.
const UNIT: f32 = 3.25;
const SQUARE: f32 = 64.0 * UNIT;
const KEYLINE: f32 = 7.5 * UNIT;

pub struct Stationery {
    pub palette: Palette,
    ornament: Option<Image>,
}

impl Stationery {
    pub async fn of(sealed: &SealedCard) -> Self {
        let probe = view! { <div class="stationery" lang=sealed.lang.tag() data-theme=sealed.card.theme.name() {..accented(sealed.card.accent)} /> }.build();
        _ = body().append_child(&probe);
        let palette = Palette::of(&probe);
        let image = computed_style(&probe, "background-image");
        probe.remove();
        let address = image.trim_start_matches("url(\"").trim_end_matches("\")");
        Self {
            palette,
            ornament: Image::load_exportable(address).await.ok(),
        }
    }

    /// A blank sheet, on which drawing is in dots however many pixels each has.
    pub fn sheet(&self, height: f32, px_per_dot: f32) -> Surface {
        let whole = Rect::sized(vec2(WIDTH, height));
        let surface =
            Surface::off_screen((whole.max * px_per_dot).to_array().map(|side| side as u32));
        surface.set_affine(Affine2::from_scale(Vec2::splat(px_per_dot)));
        mount::use_gradient(
            &surface,
            whole,
            &[(0.0, &self.palette.paper), (1.0, &self.palette.paper_deep)],
        );
        mount::fill_box(&surface, whole);
        mount::outline(&surface, whole.grown(-KEYLINE), &self.palette.line, 3.0);
        if let Some(ornament) = &self.ornament {
            lay_ornament(&surface, ornament, whole.max, px_per_dot);
        }
        surface
    }

    /// One line, centred on a point, in type that shrinks to fit.
    pub fn write(
        &self,
        surface: &Surface,
        text: &str,
        color: &str,
        size: f32,
        center: Vec2,
        room: f32,
    ) {
        let setter = Typesetter {
            surface,
            family: &self.palette.serif,
            scale: 1.0,
        };
        let style = Style {
            weight: 700,
            largest: size,
            smallest: size * 0.45,
            lines: 1,
            leading: 1.1,
            is_senders: false,
        };
        let passage = setter.set(text, style, room);
        surface.set_fill_style_str(color);
        passage.write(
            surface,
            center.x,
            center.y - passage.height() / 2.0,
            &|_| (),
        );
    }

    /// The title, and under it a larger line if there is one.
    pub fn write_heading(&self, surface: &Surface, title: &str, headline: Option<String>) {
        let Palette { ink, shine, .. } = &self.palette;
        let write = |text: &str, color, size, y| {
            self.write(surface, text, color, size, vec2(WIDTH / 2.0, y), TEXT_WIDTH)
        };
        match headline {
            Some(headline) => {
                write(&quoted(title), ink, 52.0, 128.0);
                write(&headline, shine, 96.0, 228.0);
            }
            None => write(&quoted(title), shine, 112.0, 190.0),
        }
    }
}

/// As `border-image` does with `round`: the corners once, and the edges a whole number of times.
fn lay_ornament(surface: &Surface, ornament: &Image, size: Vec2, px_per_dot: f32) {
    let square_px = (SQUARE * px_per_dot).round();
    let squares = Surface::off_screen([3 * square_px as u32; 2]);
    squares.place(&ornament.element, Rect::sized(squares.size_px()));
    for (row, top, height) in spans(size.y) {
        for (column, left, width) in
            spans(size.x).filter(|&(column, ..)| column != 1.0 || row != 1.0)
        {
            let [from_left, from_top, side] =
                [column, row, 1.0].map(|squares| f64::from(squares * square_px));
            surface.copy_part(
                &squares.canvas,
                from_left,
                from_top,
                side,
                side,
                left.into(),
                top.into(),
                width.into(),
                height.into(),
            );
        }
    }
}

/// Along one side: which third of the ornament, where it starts, and its length.
fn spans(length: f32) -> impl Iterator<Item = (f32, f32, f32)> {
    let between = length - 2.0 * SQUARE;
    let count = (between / SQUARE).round();
    let edge = (0..count as u32).map(move |place| {
        (
            1.0,
            SQUARE + between * place as f32 / count,
            between / count,
        )
    });
    edge.chain([(0.0, 0.0, SQUARE), (2.0, length - SQUARE, SQUARE)])
}
