//! The small parsers: dates, a counter's codes, a photo's crop and a koi's markings.

use crate::mutation::*;
use glam::vec2;
use koi_card::{Markings, When};
use koi_maker_model::{Claim, Crop};

#[test]
fn a_mangled_date_is_refused_or_is_one_that_a_calendar_has() {
    let mut read = 0;
    for mut rng in rounds(20_000) {
        let text = pick(
            &mut rng,
            &[
                "2028-02-29",
                "2027-12-31T23:59",
                "2027-02-06 08:30:15+08:00",
            ],
        );
        let Some(when) = When::parse(&mutated(&mut rng, text)) else {
            continue;
        };
        read += 1;
        let [hour, minute, second] = when.start();
        assert!(
            (1..=12).contains(&when.month) && (1..=31).contains(&when.day),
            "{when:?}"
        );
        assert!(hour < 24 && minute < 60 && second <= 60, "{when:?}");
        assert!(
            when.offset_minutes
                .is_none_or(|minutes| minutes.abs() <= 24 * 60),
            "{when:?}"
        );
    }
    assert!(read > 100, "{read}");
}

#[test]
fn a_mangled_code_is_refused_or_reads_the_same_again() {
    let mut read = 0;
    for mut rng in rounds(20_000) {
        if let Ok(Claim::Code(code)) = Claim::read(&mutated(&mut rng, "7kq2m-X94TD")) {
            read += 1;
            assert_eq!(Claim::read(&code), Ok(Claim::Code(code.clone())));
        }
    }
    assert!(read > 100, "{read}");
}

#[test]
fn a_mangled_crop_stays_inside_its_photo() {
    for mut rng in rounds(20_000) {
        let text = mutated(&mut rng, &Crop::default().to_string());
        let size = vec2(rng.u32(1..4_000) as f32, rng.u32(1..4_000) as f32);
        let part = Crop::parse(&text).part_of(size);
        let is_inside = part.min.min_element() > -0.01 && (part.max - size).max_element() < 0.01;
        assert!(
            is_inside && part.size().min_element() > 0.0,
            "{text} gives {part:?} of {size}"
        );
    }
}

#[test]
fn mangled_markings_are_refused_or_outlive_being_written() {
    let mut read = 0;
    for mut rng in rounds(20_000) {
        if let Ok(markings) = mutated(&mut rng, "CQgog.K0g").parse::<Markings>() {
            read += 1;
            assert_eq!(markings.to_string().parse().ok(), Some(markings));
        }
    }
    assert!(read > 100, "{read}");
}
