//! Photos and painted koi in a link.

use glam::vec2;
use koi_card::markings::Brush;
use koi_card::{Card, CardError, DataAddress, Field, Fields, Markings, limits, seal, unseal};

#[test]
fn a_photo_travels_as_bytes_in_a_version_that_older_sites_refuse() {
    let mut rng = fastrand::Rng::with_seed(1);
    let photo = DataAddress {
        media_type: "image/webp".to_owned(),
        bytes: (0..21_000).map(|_| rng.u8(..)).collect(),
    };
    let card = Fields::from_urlencoded("prize=Tea&markings=CQgog");
    let card = card.with(&[(Field::Photo, &photo.to_string())]);
    let token = seal(&card).unwrap();
    assert_eq!(version_of(&token), 3);
    assert!(token.len() < 28_400, "{}", token.len());
    assert!(token.split('-').all(|run| run.len() < 301));
    assert_eq!(unseal(&token), Ok(card));
}

fn version_of(token: &str) -> u8 {
    use base64::Engine;
    base64::engine::general_purpose::URL_SAFE_NO_PAD
        .decode(&token[..4])
        .unwrap()[0]
}

#[test]
fn a_data_address_of_any_other_form_stays_as_it_was_written() {
    for address in [
        "data:image/svg+xml,<svg/>",
        "data:image/png;base64,QQ",
        "data:;base64,",
    ] {
        let card = Fields::default().with(&[(Field::Photo, address)]);
        assert_eq!(unseal(&seal(&card).unwrap()), Ok(card));
    }
}

#[test]
fn another_photo_has_fresh_foil_and_other_markings_do_not() {
    let id = |more: &str| {
        let fields = Fields::from_urlencoded(&format!("id=a&prize=Tea&{more}"));
        Card::from_fields(&fields).unwrap().scratches_id()
    };
    assert_ne!(id("photo=a.png"), id("photo=b.png"));
    assert_eq!(id("markings=CQg"), id(""));
}

#[test]
fn any_scribble_fits_its_field_and_comes_back_whole() {
    for seed in 0..50 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut markings = Markings::default();
        for _ in 0..2_000 {
            let at = vec2(rng.f32(), rng.f32()) * 1.4 - 0.2;
            let brush = Brush {
                ink: rng.u8(..8),
                width: rng.u8(1..=8),
            };
            match rng.usize(..8) {
                0 => markings.start(at, brush),
                _ => markings.drag(at),
            }
        }
        let text = markings.to_string();
        assert!(markings.is_full() && text.len() <= limits::MARKINGS_CHARS);
        assert_eq!(text.parse(), Ok(markings));
    }
}

#[test]
fn a_straight_stroke_costs_two_points_and_is_undone_whole() {
    let mut markings: Markings = "K0g".parse().unwrap();
    markings.start(vec2(0.0, 0.5), Brush { ink: 0, width: 3 });
    (0..=100).for_each(|step| markings.drag(vec2(step as f32 / 100.0, 0.5)));
    let points = markings.strokes()[1].points();
    assert!(points.len() == 2 && points[1].x > 0.96, "{points:?}");
    markings.undo();
    assert_eq!(markings.to_string(), "K0g");
}

#[test]
fn faulty_markings_are_named() {
    for text in ["C", "CQ", "CQgo", "CQg..CQg", "CQ福"] {
        let card = Card::from_fields(&Fields::default().with(&[(Field::Markings, text)]));
        assert_eq!(card, Err(CardError::BadValue(Field::Markings)), "{text}");
    }
}
