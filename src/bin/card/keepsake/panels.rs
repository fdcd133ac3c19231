//! Paints a ticket's panels over the window, so that its result can be checked from the picture.

use crate::ticket::{Play, windows};
use glam::Vec2;
use koi_card::ticket::Symbol;
use koi_paint::Rect;
use koi_print::mount::{fill_box, glow};
use koi_print::passage::{Style, Typesetter};
use koi_render::Surface;
use leptos::prelude::*;

const MARGIN: f32 = 30.0;
/// Laid over the pond, so that the tokens stand out from the fish.
const SHADE: &str = "#001a1e66";
const HALO: [(f32, &str); 3] = [(0.66, "#fff3c4"), (0.76, "#ffd97088"), (1.0, "#ffd97000")];
const DIMMED: f64 = 0.6;
const INK: &str = "#fff3cf";
const LABEL_GROUND: &str = "#1c0a08";
/// Where a symbol and its amount go, and where a choice does, in fractions of a seal.
const SYMBOL_OVER_AMOUNT: Rect = Rect::new(0.11, 0.0, 0.89, 0.78);
const AMOUNT: Rect = Rect::new(0.0, 0.74, 1.0, 1.02);
const CHOICE: Rect = Rect::new(0.15, 0.15, 0.85, 0.85);

/// `captions` has one for each panel.
pub fn paint(setter: &Typesetter, play: Play, window: Rect, captions: &[String]) {
    let surface = setter.surface;
    let ticket = play.ticket.read_value();
    let winners = ticket.winners(&play.open_panels.read_untracked());
    let seals = ticket.seals();
    surface.set_fill_style_str(SHADE);
    fill_box(surface, window);
    let field = window.grown(-MARGIN).fitting(seals.aspect());
    for (panel, seal) in windows(field, seals).into_iter().enumerate() {
        let symbol = ticket.face(panel).symbol;
        let caption = captions[panel].clone();
        let has_amount = symbol.is_some() && !caption.is_empty();
        let token = if has_amount {
            seal.part(SYMBOL_OVER_AMOUNT)
        } else {
            seal.grown(-10.0)
        };
        surface.save();
        if winners.contains(&panel) {
            glow(surface, token.center(), token.size() * 0.72, &HALO);
        } else if !winners.is_empty() {
            surface.set_global_alpha(DIMMED);
        }
        untrack(|| {
            play.tokens.with(symbol, |bitmap| {
                surface.place(&Surface::from_bitmap(bitmap).canvas, token)
            })
        });
        if has_amount {
            surface.set_fill_style_str(LABEL_GROUND);
            fill_box(surface, seal.part(AMOUNT));
            let doubling = if symbol == Some(Symbol::GoldenKoi) {
                " ×2"
            } else {
                ""
            };
            write(setter, &(caption + doubling), seal.part(AMOUNT), 1);
        } else {
            write(setter, &caption, seal.part(CHOICE), 3);
        }
        surface.restore();
    }
}

fn write(setter: &Typesetter, text: &str, room: Rect, lines: usize) {
    let largest = room.size().y / lines as f32 * 0.74;
    let style = Style {
        weight: 700,
        largest,
        smallest: largest * 0.4,
        lines: if lines == 1 { 1 } else { lines + 1 },
        leading: 1.1,
        is_senders: true,
    };
    let passage = setter.set(text, style, room.size().x - 8.0);
    let Vec2 { x, y } = room.center();
    setter.surface.set_fill_style_str(INK);
    passage.write(setter.surface, x, y - passage.height() / 2.0, &|_| ());
}
