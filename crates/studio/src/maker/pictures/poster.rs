//! The QR picture: the card's frame, its foil half scratched, its koi, and the code afloat between them.

use super::stationery::{Stationery, TEXT_WIDTH, WIDTH};
use crate::maker::sealed_card::SealedCard;
use glam::{Affine2, Vec2, vec2};
use koi_browser::picture::Image;
use koi_browser::schedule::baked;
use koi_card::{Card, Cover, Markings};
use koi_locales::Phrase;
use koi_maker_model::Qr;
use koi_paint::{Bake, Bitmap, Rect, Rgb};
use koi_pond::art::animals::{Koi, Variety};
use koi_pond::art::scenery::{Layout, Scenery};
use koi_pond::art::size_in_units;
use koi_pond::art::specimens::whole_koi;
use koi_pond::{LEADER_VARIETY, ThemeArt};
use koi_print::cover::{Design, Parts};
use koi_print::mount;
use koi_render::Surface;
use leptos::prelude::*;

// style/print.css lays a slip's words and code on the same places.
const HEIGHT: f32 = 1754.0;
const WINDOW: Rect = Rect::new(84.0, 310.0, WIDTH - 84.0, 1462.0);
const FOIL: Rect = Rect::new(WINDOW.min.x, WINDOW.min.y, WINDOW.max.x, 820.0);
const CODE_BOTTOM: f32 = 1426.0;
const USUAL_CODE_SIDE: u32 = 720;
/// A picture at half its size then still has three whole pixels for each module.
const LEAST_MODULE: u32 = 6;
const PLAIN_MODULE_PX: u32 = 10;
/// The foil's lower edge is rubbed away by so many passes, each this slanted and this wide, in fractions of the foil.
const PASSES: u32 = 15;
const PASS_REACH: f32 = 0.13;
const PASS_WIDTH: f32 = 0.15;
/// The bed lies under water, so it may be soft.
const BED_PX_PER_UNIT: f32 = 1.3;
/// For the lily pad, the two koi and the blossom: the centre, the turn, and the dots for each unit.
const AFLOAT: [(Vec2, f32, f32); 4] = [
    (vec2(130.0, 1400.0), 0.4, 2.6),
    (vec2(176.0, 930.0), -1.42, 5.4),
    (vec2(1066.0, 1150.0), 1.66, 5.4),
    (vec2(1090.0, 1410.0), 0.0, 4.0),
];

/// With no words and no code. Every card of a batch can share one.
pub struct Backdrop {
    pub surface: Surface,
    stationery: Stationery,
}

impl Backdrop {
    pub async fn bake(sealed: &SealedCard, px_per_dot: f32) -> Option<Self> {
        let card = &sealed.card;
        let stationery = Stationery::of(sealed).await;
        // A picture on the foil may be private, or foreign and so not to be copied.
        let cover = card
            .cover
            .clone()
            .filter(|cover| !matches!(cover, Cover::Picture(_)));
        let mut design =
            Design::new(card.theme, cover, card.emblem.clone(), None).with_logo(card.logo.clone());
        design.emboss();
        let units = size_in_units(FOIL.size());
        let metal = Bake::new(design.painting(units), px_per_dot * FOIL.size().x / units.x);
        let pond = Layout::new(
            size_in_units(WINDOW.size()),
            8,
            ThemeArt::of(card.theme).season,
        );
        let [metal, bed] = baked([metal, Bake::new(pond.bed(), BED_PX_PER_UNIT)]).await?;
        let afloat = baked(things_afloat(card, px_per_dot)).await?;

        let logo = match &card.logo {
            Some(address) => Image::load_promptly(address).await,
            None => None,
        };

        let surface = stationery.sheet(HEIGHT, px_per_dot);
        surface.save();
        mount::trace_box(&surface, WINDOW);
        surface.clip();
        surface.place(&Surface::from_bitmap(&bed).canvas, WINDOW);
        paint_afloat(&surface, &afloat);
        surface.place(&scratched_foil(&design, &metal, logo.as_ref()).canvas, FOIL);
        surface.restore();
        mount::outline(&surface, WINDOW, &stationery.palette.line, 5.0);
        mount::outline(&surface, WINDOW.grown(12.0), &stationery.palette.line, 2.0);
        Some(Self {
            surface,
            stationery,
        })
    }

    /// A PNG's `data:` address.
    pub fn into_poster(self, sealed: &SealedCard, qr: &Qr, instruction: Phrase) -> Option<String> {
        let Self {
            surface,
            stationery,
        } = &self;
        stationery.write_heading(surface, sealed.title(), sealed.addressee());
        let palette = &stationery.palette;
        let footer = sealed
            .signature()
            .unwrap_or_else(|| koi_locales::card::SITE.get(sealed.lang).to_owned());
        for (text, color, size, y) in [
            (instruction.get(sealed.lang), &palette.shine, 88.0, 1556.0),
            (&footer, &palette.ink, 46.0, 1654.0),
        ] {
            stationery.write(surface, text, color, size, vec2(WIDTH / 2.0, y), TEXT_WIDTH);
        }
        // An even number, so that halving the picture blurs no edge.
        let module = (USUAL_CODE_SIDE / qr.side() / 2 * 2).max(LEAST_MODULE);
        let side = (module * qr.side()) as f32;
        let corner = (vec2((WIDTH - side) / 2.0, CODE_BOTTOM - side) / 2.0).round() * 2.0;
        mount::lay_paper(
            surface,
            Rect {
                min: corner,
                max: corner + side,
            },
            "#fff",
        );
        paint_modules(surface, qr, corner, module);
        surface.canvas.to_data_url().ok()
    }
}

pub fn shows_medallion(qr: &Qr) -> bool {
    LEAST_MODULE * qr.side() <= USUAL_CODE_SIDE + 2 * LEAST_MODULE
}

/// Lies over the backdrop on paper, which may show a logo whose site lets no canvas copy it.
#[component]
pub fn PrintedLogo(logo: String) -> impl IntoView {
    view! { <img class="logo" src=logo alt="" referrerpolicy="no-referrer" /> }
}

/// The code alone, as a PNG's `data:` address.
pub fn plain(qr: &Qr) -> Option<String> {
    let surface = Surface::off_screen([qr.side() * PLAIN_MODULE_PX; 2]);
    surface.fill_with(Rgb::ONE, surface.size_px());
    paint_modules(&surface, qr, Vec2::ZERO, PLAIN_MODULE_PX);
    surface.canvas.to_data_url().ok()
}

fn things_afloat(card: &Card, px_per_dot: f32) -> [Bake; AFLOAT.len()] {
    let season = ThemeArt::of(card.theme).season;
    let koi = |variety, markings| whole_koi(Koi { variety, seed: 8 }, markings);
    let unmarked = Markings::default();
    let paintings = [
        Scenery::LilyPad { seed: 1, season }.painting(),
        koi(Variety::Kohaku, &unmarked),
        koi(LEADER_VARIETY, &card.markings),
        Scenery::PlumBlossom.painting(),
    ];
    let mut scales = AFLOAT.into_iter().map(|(.., scale)| scale * px_per_dot);
    paintings.map(|painting| Bake::new(painting, scales.next().unwrap_or(1.0)))
}

fn paint_afloat(surface: &Surface, afloat: &[Bitmap]) {
    for (bitmap, (center, turn, scale)) in afloat.iter().zip(AFLOAT) {
        let [a, b, c, d, e, f] =
            Affine2::from_scale_angle_translation(Vec2::splat(scale), turn, center)
                .to_cols_array()
                .map(f64::from);
        surface.save();
        _ = surface.transform(a, b, c, d, e, f);
        surface.set_shadow_color("#001a1e77");
        surface.set_shadow_blur(24.0);
        surface.set_shadow_offset_y(18.0);
        surface.place(&Surface::from_bitmap(bitmap).canvas, bitmap.bounds);
        surface.restore();
    }
}

fn scratched_foil(design: &Design, metal: &Bitmap, logo: Option<&Image>) -> Surface {
    let foil = Surface::off_screen([metal.width as u32, metal.height as u32]);
    let parts = Parts {
        baked: Some(metal),
        picture: None,
        logo,
        hint: "",
        is_hint_own: false,
    };
    design.paint(&foil, parts);
    foil.set_operator("destination-out");
    foil.set_line_cap("round");
    foil.set_line_join("round");
    foil.set_line_width((foil.size_px().y * PASS_WIDTH).into());
    foil.begin_path();
    let mut rng = fastrand::Rng::with_seed(5);
    for pass in 0..=PASSES {
        let across = pass as f32 / PASSES as f32;
        // It climbs toward both sides, and leaves the medallion whole.
        let depth = 0.08 + 1.5 * (across - 0.5).powi(2) + 0.07 * rng.f32();
        let ends = [
            vec2(across - PASS_REACH, 1.04),
            vec2(across, 1.0 - depth),
            vec2(across, 1.04),
        ];
        foil.trace(&ends.map(|point| point * foil.size_px()));
    }
    foil.stroke();
    foil
}

fn paint_modules(surface: &Surface, qr: &Qr, corner: Vec2, module: u32) {
    surface.set_fill(Rgb::splat(0.08));
    for run in qr.dark_runs() {
        let [left, top, width] = run.map(|modules| f64::from(modules * module));
        surface.fill_rect(
            f64::from(corner.x) + left,
            f64::from(corner.y) + top,
            width,
            module.into(),
        );
    }
}
