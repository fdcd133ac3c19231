//! Bakes each theme's foil, and emblems drawn without a font.

use glam::{Vec2, vec2};
use koi_card::{Metal, Named, Theme};
use koi_paint::{Bake, Painting, Rect, Rgb, contrast};
use koi_pond::ThemeArt;
use koi_pond::art::foil::{
    Alloy, Cut, Emblem, FoilDesign, HINT_ROOM, Motif, emblem_circle, foil, hint_center,
};

const PORTRAIT: Vec2 = vec2(360.0, 540.0);
const SHAPES: [Vec2; 5] = [
    PORTRAIT,
    vec2(540.0, 360.0),
    vec2(360.0, 360.0),
    vec2(360.0, 1440.0),
    vec2(1440.0, 360.0),
];
const LETTERED_SIDE: usize = 128;
const WHITE: [u8; 4] = [255; 4];
const CLEAR: [u8; 4] = [0; 4];

fn themed() -> impl Iterator<Item = FoilDesign> {
    Theme::NAMES
        .iter()
        .map(|&(theme, _)| ThemeArt::of(theme).foil)
}

fn grid(center: Vec2, size: Vec2) -> impl Iterator<Item = Vec2> {
    let along = |length: f32| (0..length as usize).step_by(2).map(|step| step as f32);
    along(size.y).flat_map(move |y| along(size.x).map(move |x| center - size / 2.0 + vec2(x, y)))
}

fn green_at(painting: &Painting, point: Vec2) -> f32 {
    painting.color_at(point, 0.5).color().y
}

fn lettered(ink_at: impl Fn(Vec2) -> [u8; 4]) -> Option<Emblem> {
    let place = |index| {
        vec2(
            (index % LETTERED_SIDE) as f32,
            (index / LETTERED_SIDE) as f32,
        )
    };
    let pixels: Vec<_> = (0..LETTERED_SIDE.pow(2)).map(place).map(ink_at).collect();
    Emblem::new(&pixels)
}

fn disc(center: Vec2, radius: f32) -> impl Fn(Vec2) -> [u8; 4] {
    move |point| {
        if point.distance(center) < radius {
            WHITE
        } else {
            CLEAR
        }
    }
}

fn gold_with(motif: Motif) -> Painting {
    let design = ThemeArt::of(Theme::NewYear).foil;
    foil(PORTRAIT, &FoilDesign { motif, ..design })
}

fn embossed(ink_at: impl Fn(Vec2) -> [u8; 4]) -> Painting {
    gold_with(Motif::Emblem(lettered(ink_at).unwrap().into()))
}

/// The bounds of what differs from an empty medallion, from the medallion's centre.
fn extent(emblem: &Painting) -> Rect {
    let empty = gold_with(Motif::Empty);
    let (center, _) = emblem_circle(PORTRAIT, Cut::Sheet);
    let changed: Vec<_> = grid(PORTRAIT / 2.0, PORTRAIT)
        .filter(|&point| (green_at(emblem, point) - green_at(&empty, point)).abs() > 0.05)
        .map(|point| point - center)
        .collect();
    Rect {
        min: changed.iter().copied().reduce(Vec2::min).unwrap(),
        max: changed.iter().copied().reduce(Vec2::max).unwrap(),
    }
}

#[test]
fn foils_are_opaque_and_have_no_black_holes() {
    for design in themed() {
        for size in SHAPES {
            let bitmap = Bake::new(foil(size, &design), 0.6).finish();
            assert_eq!(bitmap.bounds.size(), size);
            // A NaN bakes as black.
            let is_sound = |pixel: &[u8; 4]| pixel[3] == 255 && pixel[..3] != [0; 3];
            assert!(bitmap.pixels.iter().all(is_sound), "{design:?} at {size}");
        }
    }
}

#[test]
fn each_theme_has_its_own_ground_even_in_one_metal() {
    let ground_of = |design| {
        let alloy = Alloy::GOLD;
        let painting = foil(PORTRAIT, &FoilDesign { alloy, ..design });
        let above_medallion = grid(vec2(180.0, 55.0), vec2(300.0, 60.0));
        Vec::from_iter(above_medallion.map(|point| green_at(&painting, point)))
    };
    let grounds: Vec<_> = themed().map(ground_of).collect();
    for (index, one) in grounds.iter().enumerate() {
        for other in &grounds[..index] {
            let pairs = one.iter().zip(other);
            let unlike = pairs.filter(|&(a, b)| (a - b).abs() > 0.04).count();
            assert!(unlike > one.len() / 8, "{unlike} of {}", one.len());
        }
    }
}

#[test]
fn the_hint_has_a_calm_ground_that_its_ink_stands_out_from() {
    for design in themed() {
        let chosen = Metal::NAMES.iter().map(|&(metal, _)| Alloy::of(metal));
        for alloy in chosen.chain([design.alloy]) {
            for size in SHAPES {
                let painting = foil(
                    size,
                    &FoilDesign {
                        alloy,
                        ..design.clone()
                    },
                );
                for point in grid(hint_center(size), HINT_ROOM - 8.0) {
                    let ratio = contrast(painting.color_at(point, 0.5).color(), alloy.ink());
                    assert!(ratio >= 4.5, "{ratio} for {alloy:?} at {point} of {size}");
                    let step = green_at(&painting, point) - green_at(&painting, point + 1.0);
                    assert!(step.abs() < 0.1, "{design:?} at {point} of {size}");
                }
            }
        }
    }
}

#[test]
fn the_hint_can_be_read_on_metal_of_any_colour() {
    let levels = [0.0, 0.25, 0.5, 0.75, 1.0];
    for index in 0..125 {
        let alloy = Alloy::colored(Rgb::new(
            levels[index % 5],
            levels[index / 5 % 5],
            levels[index / 25],
        ));
        for size in SHAPES {
            let painting = foil(
                size,
                &FoilDesign {
                    alloy,
                    ..ThemeArt::of(Theme::Plain).foil
                },
            );
            for point in grid(hint_center(size), HINT_ROOM - 8.0).step_by(7) {
                let ratio = contrast(painting.color_at(point, 0.5).color(), alloy.ink());
                assert!(ratio >= 4.5, "{ratio} for {alloy:?} at {point} of {size}");
            }
        }
    }
}

#[test]
fn an_emblem_is_centred_and_fills_its_circle_wherever_it_was_drawn() {
    let (_, radius) = emblem_circle(PORTRAIT, Cut::Sheet);
    for (center, radius_px) in [(vec2(52.0, 76.0), 46.0), (vec2(66.0, 62.0), 58.0)] {
        let extent = extent(&embossed(disc(center, radius_px)));
        assert!(
            extent.min.abs_diff_eq(Vec2::splat(-radius), 4.0),
            "{extent:?}"
        );
        assert!(
            extent.max.abs_diff_eq(Vec2::splat(radius), 4.0),
            "{extent:?}"
        );
    }
}

#[test]
fn a_dot_stays_small_and_a_blank_is_no_emblem() {
    assert!(extent(&embossed(disc(vec2(64.0, 64.0), 6.0))).size().x < 40.0);
    assert!(lettered(|_| CLEAR).is_none());
}

#[test]
fn an_emblem_is_lit_on_one_side_and_shaded_on_the_other() {
    let painting = embossed(disc(vec2(64.0, 64.0), 50.0));
    let (center, radius) = emblem_circle(PORTRAIT, Cut::Sheet);
    let bevel = Vec2::ONE.normalize() * (radius - 1.0);
    assert!(green_at(&painting, center - bevel) > green_at(&painting, center + bevel) + 0.25);
}

#[test]
fn an_emojis_dark_features_are_sunk_into_it() {
    let face = disc(vec2(64.0, 64.0), 50.0);
    let eye = disc(vec2(64.0, 64.0), 8.0);
    let with_eye = embossed(|point| match eye(point) {
        WHITE => [0, 0, 0, 255],
        _ => face(point),
    });
    let (center, _) = emblem_circle(PORTRAIT, Cut::Sheet);
    assert!(green_at(&with_eye, center) < green_at(&embossed(face), center) - 0.25);
}
