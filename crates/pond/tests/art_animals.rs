//! The animals' pictures: repeatable, unclipped and true to their varieties.

use glam::vec2;
use koi_paint::{Bake, Bitmap, Painting, Rgb, Rgba};
use koi_pond::art::animals::{
    Animal, BUTTERFLY_COLORINGS, Koi, KoiLayer, Variety, half_width, marked_koi_body,
};
use std::collections::HashSet;
use std::ops::RangeInclusive;

const SEEDS: u32 = 24;

fn bake(painting: Painting, px_per_unit: f32) -> Bitmap {
    Bake::new(painting, px_per_unit).finish()
}

fn albedo(variety: Variety, seed: u32) -> Painting {
    Animal::KoiLayer(Koi { variety, seed }, KoiLayer::Albedo).painting()
}

fn every_part() -> Vec<Animal> {
    use Animal::*;
    let mut parts = vec![
        TurtleShell(1),
        TurtleHead,
        TurtleForeleg,
        TurtleHindleg,
        TurtleTail,
        CrabBody,
        CrabLeg,
        CrabClaw,
        ButterflyBody,
        DragonflyBody,
        DragonflyWing,
        Firefly,
    ];
    parts.extend(Variety::ALL.map(|variety| {
        KoiBody(Koi {
            variety,
            seed: u32::MAX,
        })
    }));
    let school = Variety::ALL
        .into_iter()
        .flat_map(|variety| (0..SEEDS).map(move |seed| Koi { variety, seed }));
    let fins: HashSet<_> = school
        .map(Koi::fins)
        .flat_map(|fins| [fins.pectoral, fins.pelvic, fins.tail])
        .collect();
    parts.extend(fins.into_iter().map(Fin));
    parts.extend((0..BUTTERFLY_COLORINGS).map(ButterflyWing));
    parts.extend([0, 1, 2, u8::MAX].map(KoiShadow));
    parts
}

#[test]
fn a_seed_decides_the_pixels() {
    for variety in Variety::ALL {
        let body = |seed| bake(Animal::KoiBody(Koi { variety, seed }).painting(), 2.0);
        assert!(body(7) == body(7), "{variety:?} is not repeatable");
        assert!(body(7) != body(8), "{variety:?} ignores its seed");
    }
    let shell = |seed| bake(Animal::TurtleShell(seed).painting(), 1.0);
    assert!(shell(7) == shell(7) && shell(7) != shell(8));
}

#[test]
fn every_part_is_visible_and_has_a_clear_border() {
    let mut clipped = Vec::new();
    for part in every_part() {
        for px_per_unit in [2.0, 5.0] {
            let Bitmap {
                width,
                height,
                pixels,
                ..
            } = bake(part.painting(), px_per_unit);
            assert!(
                pixels.iter().any(|pixel| pixel[3] > 128),
                "{part:?} is blank"
            );
            let on_border = |index: usize| {
                [0, width - 1].contains(&(index % width))
                    || [0, height - 1].contains(&(index / width))
            };
            if let Some(index) =
                (0..pixels.len()).find(|&index| on_border(index) && pixels[index][3] > 0)
            {
                clipped.push((part, px_per_unit, index % width, index / width));
            }
        }
    }
    assert!(clipped.is_empty(), "{clipped:?}");
}

type Hue = fn(Rgb) -> bool;
/// A hue and the percentage of the body that it may cover.
type Share = (Hue, RangeInclusive<usize>);

const RED: Hue = |color| color.x > 0.7 && color.y < 0.42 && color.z < 0.3;
const WHITE: Hue = |color| color.min_element() > 0.72;
const BLACK: Hue = |color| color.max_element() < 0.3;
const GOLD: Hue = |color| color.x > 0.85 && color.y > 0.55 && color.z < 0.45;
const BLUE: Hue = |color| color.z > color.x + 0.08;
const BROWN: Hue = |color| color.x < 0.85 && color.x > color.y + 0.1 && color.y > color.z + 0.1;
const GREY: Hue = |color| color.max_element() - color.min_element() < 0.12 && color.x > 0.3;

#[test]
fn each_variety_wears_its_colours() {
    use Variety::*;
    let expected: [(Variety, &[Share]); 12] = [
        (Kohaku, &[(RED, 35..=70), (WHITE, 22..=60), (BLACK, 0..=0)]),
        (Sanke, &[(RED, 28..=65), (WHITE, 18..=55), (BLACK, 2..=16)]),
        (Showa, &[(RED, 12..=50), (WHITE, 8..=45), (BLACK, 22..=58)]),
        (
            ShiroUtsuri,
            &[(RED, 0..=0), (WHITE, 35..=72), (BLACK, 22..=60)],
        ),
        (Tancho, &[(RED, 3..=7), (WHITE, 88..=97)]),
        (YamabukiOgon, &[(GOLD, 95..=100)]),
        (PlatinumOgon, &[(WHITE, 92..=100)]),
        (Karasu, &[(BLACK, 80..=100)]),
        (Benigoi, &[(RED, 95..=100)]),
        (Asagi, &[(BLUE, 40..=85), (RED, 5..=32)]),
        (Chagoi, &[(BROWN, 92..=100)]),
        (SilverCarp, &[(GREY, 92..=100)]),
    ];
    for (variety, shares) in expected {
        for seed in 0..SEEDS {
            let pixels = bake(albedo(variety, seed), 2.0).pixels;
            let flesh: Vec<Rgb> = pixels
                .into_iter()
                .filter(|pixel| pixel[3] == 255)
                .map(|pixel| Rgba::from_bytes(pixel).color())
                .collect();
            for (index, (hue, allowed)) in shares.iter().enumerate() {
                let percent = 100 * flesh.iter().filter(|color| hue(**color)).count() / flesh.len();
                assert!(
                    allowed.contains(&percent),
                    "{variety:?} {seed}: hue {index} covers {percent}%"
                );
            }
        }
    }
}

#[test]
fn a_kohaku_has_a_red_head_between_a_white_nose_and_a_white_stalk() {
    for seed in 0..500 {
        let painting = albedo(Variety::Kohaku, seed);
        let spine = |x| painting.color_at(vec2(x, 0.0), 0.25).color();
        assert!(
            WHITE(spine(31.0)) && RED(spine(22.0)) && WHITE(spine(-29.5)),
            "seed {seed}"
        );
    }
}

#[test]
fn the_outline_follows_the_half_width() {
    for variety in [Variety::Kohaku, Variety::SilverCarp] {
        let painting = albedo(variety, 1);
        for x in [-24.0, -4.0, 16.0, 22.0] {
            let alpha = |margin: f32| {
                painting
                    .color_at(vec2(x, half_width(variety, x) + margin), 0.1)
                    .alpha()
            };
            assert!(
                alpha(-0.2) > 0.99 && alpha(0.2) == 0.0,
                "{variety:?} at {x}"
            );
        }
    }
}

#[test]
fn markings_stay_inside_the_body_and_the_newest_is_on_top() {
    let koi = Koi {
        variety: Variety::Tancho,
        seed: 1,
    };
    let plain = bake(Animal::KoiBody(koi).painting(), 3.0);
    assert!(bake(marked_koi_body(koi, &Default::default()), 3.0) == plain);

    // A broad blue stroke from end to end, and a red spot on it.
    let marked = marked_koi_body(koi, &"nAg_g.Cgs".parse().unwrap());
    assert!(RED(marked.color_at(vec2(0.0, 4.0), 0.3).color()));
    assert!(BLUE(marked.color_at(vec2(8.0, -4.0), 0.3).color()));
    let alphas = |bitmap: Bitmap| bitmap.pixels.into_iter().map(|pixel| pixel[3]);
    assert!(alphas(bake(marked, 3.0)).eq(alphas(plain)));
}
