//! Paints the card as a mounted print, on one canvas off screen.

use super::inscription::Inscription;
use super::layout::{HEADING_TOP, Layout, WIDTH};
use super::panels;
use super::scenery::Scenery;
use super::seal;
use glam::{Affine2, Vec2, vec2};
use js_sys::Date;
use koi_browser::calendar::moment_in_words;
use koi_browser::picture::Image;
use koi_card::Card;
use koi_locales::Lang;
use koi_paint::{Rect, is_light};
use koi_print::mount::{self, Palette};
use koi_print::passage::{Passage, Typesetter, height_of, write_all};
use koi_render::{Surface, set_canvas_size};

/// Older iOS refuses a taller canvas.
const MAX_HEIGHT: f32 = 4096.0;
const SHRINK_STEP: f32 = 0.88;
const MIDDLE: f32 = WIDTH / 2.0;
const MAT_INK: &str = "#33261c";
const DATE_INK: &str = "#6b5842";
const DATE_TO_SEAL: f32 = 26.0;
const GOLD: [(f32, &str); 3] = [(0.2, "#fff6d2"), (0.55, "#ffe5a0"), (0.85, "#f0c05c")];
/// A pool of shade, and no box, keeps the words readable over a white koi.
const POOL: [(f32, &str); 4] = [
    (0.0, "#001a1e9c"),
    (0.5, "#001a1e84"),
    (0.8, "#001a1e28"),
    (1.0, "#001a1e00"),
];
const POOL_MARGIN: Vec2 = vec2(150.0, 110.0);
const PHOTO_BORDER: f32 = 18.0;
const PHOTO_TILT_RAD: f32 = -0.035;
const HALO: &str = "#001a1e";
const HALO_BLURS: [f64; 3] = [26.0, 10.0, 4.0];

/// A JPEG's `data:` address.
pub fn picture_of(
    card: &Card,
    lang: Lang,
    words: &Inscription,
    scenery: &Scenery,
    palette: &Palette,
) -> Option<String> {
    let surface = Surface::off_screen([1, 1]);
    let layout = fitting_layout(
        &surface,
        words,
        &moment_in_words(Date::now(), false, lang),
        scenery,
        palette,
    );
    set_canvas_size(&surface.canvas, [WIDTH as u32, layout.height as u32]);

    mount::paint_paper(&surface, palette);
    write_in(
        &surface,
        &layout.title,
        &palette.shine,
        vec2(MIDDLE, HEADING_TOP),
    );
    let names_top = HEADING_TOP + layout.title.height();
    write_in(
        &surface,
        &layout.names,
        &palette.ink,
        vec2(MIDDLE, names_top),
    );
    mount::paint_mat(&surface, palette, layout.mat, card.seed);

    surface.save();
    mount::trace_box(&surface, layout.window);
    surface.clip();
    scenery.paint(&surface, layout.window, words.shows_reward_picture);
    if let Some(play) = scenery.play {
        let setter = Typesetter {
            surface: &surface,
            family: &palette.serif,
            scale: 1.0,
        };
        panels::paint(&setter, play, layout.window, &words.captions);
    }
    write_in_window(&surface, &layout.in_window, layout.window, scenery);
    surface.restore();
    mount::outline(&surface, layout.window, &palette.line, 3.0);
    if let Some(photo) = &scenery.photo {
        paint_photo(&surface, photo, layout.photo);
    }

    surface.set_fill_style_str(MAT_INK);
    write_all(
        &surface,
        &layout.on_mat,
        MIDDLE,
        layout.mat_words_top,
        &|_| (),
    );
    write_date(&surface, &layout.date, layout.seal);
    match &scenery.logo {
        Some(logo) => mount::set_in_enamel(
            &surface,
            logo,
            layout.seal.center(),
            layout.seal.size().x * 0.56,
        ),
        None => seal::press(
            &surface,
            &card.emblem,
            &palette.serif,
            layout.seal,
            card.seed,
        ),
    }
    surface.canvas.to_data_url_with_type("image/jpeg").ok()
}

/// The type shrinks until everything fits.
fn fitting_layout(
    surface: &Surface,
    words: &Inscription,
    date: &str,
    scenery: &Scenery,
    palette: &Palette,
) -> Layout {
    let mut setter = Typesetter {
        surface,
        family: &palette.serif,
        scale: 1.0,
    };
    loop {
        let layout = Layout::new(&setter, words, date, scenery);
        if layout.height <= MAX_HEIGHT {
            return layout;
        }
        // Smaller type also takes fewer lines, so the height goes as the square of the scale.
        setter.scale *= (MAX_HEIGHT / layout.height).sqrt().min(SHRINK_STEP);
    }
}

/// A print with a white border, a little askew.
fn paint_photo(surface: &Surface, photo: &Image, room: Rect) {
    let size = room
        .grown(-PHOTO_BORDER)
        .fitting(photo.size.x / photo.size.y)
        .size();
    let picture = Rect::centered(size.x / 2.0, size.y / 2.0);
    surface.save();
    surface.set_affine(Affine2::from_angle_translation(
        PHOTO_TILT_RAD,
        room.center(),
    ));
    mount::lay_paper(surface, picture.grown(PHOTO_BORDER), "#fffdf6");
    surface.place(&photo.element, picture);
    surface.restore();
}

fn write_in(surface: &Surface, passage: &Passage, color: &str, top_middle: Vec2) {
    surface.set_fill_style_str(color);
    passage.write(surface, top_middle.x, top_middle.y, &|_| ());
}

fn write_date(surface: &Surface, date: &Passage, seal: Rect) {
    let middle = seal.min.x - DATE_TO_SEAL - date.width / 2.0;
    let top = seal.center().y - date.height() / 2.0;
    write_in(surface, date, DATE_INK, vec2(middle, top));
}

/// In the middle, which the fish keep clear of.
fn write_in_window(surface: &Surface, passages: &[Passage], window: Rect, scenery: &Scenery) {
    let center = window.center();
    let width = passages
        .iter()
        .map(|passage| passage.width)
        .fold(0.0, f32::max);
    let half = vec2(width, height_of(passages)) / 2.0;
    let write =
        |set_ink: &dyn Fn(Rect)| write_all(surface, passages, center.x, center.y - half.y, set_ink);
    let gold = |line| mount::use_gradient(surface, line, &GOLD);
    if scenery.pond.is_some() && width > 0.0 {
        mount::glow(
            surface,
            center,
            half * std::f32::consts::SQRT_2 + POOL_MARGIN,
            &POOL,
        );
        surface.set_shadow_color(HALO);
        for blur in HALO_BLURS {
            surface.set_shadow_blur(blur);
            write(&gold);
        }
    } else if is_light(scenery.color) {
        write(&|_| surface.set_fill_style_str(MAT_INK));
    } else {
        write(&gold);
    }
}
