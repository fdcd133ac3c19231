//! Seeded fuzzing of links and saved scratches, with the whole program held to a cap on memory.
//!
//! Tokens and saves are written here from docs/formats.md, so that damage gets past their checksums.
//! `KOI_FUZZ=50` runs fifty times as long.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use cap::Cap;
use fastrand::Rng;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};
use koi_card::scratch::{Phase, Saved, Scratches, Zones};
use koi_card::*;
use std::alloc::System;
use std::io::Read;

#[global_allocator]
static CAPPED: Cap<System> = Cap::new(System, 16 << 20);

fn rounds() -> impl Iterator<Item = Rng> {
    let times = std::env::var("KOI_FUZZ").map_or(1, |times| times.parse().unwrap());
    (0..3_000 * times).map(Rng::with_seed)
}

fn with_checksum(bytes: &[u8]) -> Vec<u8> {
    let mut crc = Crc::new();
    crc.update(bytes);
    [bytes, &crc.sum().to_le_bytes()].concat()
}

fn deflate(mut plain: impl Read) -> Vec<u8> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
    std::io::copy(&mut plain, &mut encoder).unwrap();
    encoder.finish().unwrap()
}

fn token_of(deflated: &[u8]) -> String {
    token_in_version(1, deflated)
}

fn token_in_version(version: u8, deflated: &[u8]) -> String {
    let body = with_checksum(deflated);
    let [low, high] = u16::try_from(body.len()).unwrap().to_le_bytes();
    URL_SAFE_NO_PAD.encode([&with_checksum(&[version, low, high])[..6], &body].concat())
}

fn mutate(rng: &mut Rng, bytes: &mut Vec<u8>) {
    for _ in 0..rng.usize(1..4) {
        let start = rng.usize(..=bytes.len());
        let end = (start + rng.usize(..3)).min(bytes.len());
        let stray = (0..rng.usize(..3)).map(|_| [0, 0x80, 0xff, rng.u8(..)][rng.usize(..4)]);
        bytes.splice(start..end, stray.collect::<Vec<_>>());
    }
}

/// Values that are valid for some field, or nearly so.
fn random_fields(rng: &mut Rng) -> Fields {
    const PIECES: &str = "0|1|5|100|501|.|,|%|-|e9|#|f00|none|rain|match3|sum|pick|¥|元|%0A|gold|pond|zh|_TW|https://|a.example|/|:|@|\
        javascript:|data:|2027-02-06|T08:30|Z|CQg| |\t|\n|\0|&|=|+|福|🧧|İ|<b>";
    let pieces: Vec<_> = PIECES.split('|').collect();
    let mut fields = Fields::default();
    for _ in 0..rng.usize(1..4) {
        let value: String = (0..rng.usize(..4))
            .map(|_| pieces[rng.usize(..pieces.len())])
            .collect();
        fields.add(Field::NAMES[rng.usize(..Field::NAMES.len())].0, &value);
    }
    fields
}

fn packed(fields: &Fields) -> Vec<u8> {
    fields
        .iter()
        .flat_map(|(field, value)| [&[field as u8], value.as_bytes(), &[0xff]].concat())
        .collect()
}

fn open(query: &str, fragment: &str) -> Content {
    Address::new(&format!("?{query}#{fragment}")).content()
}

/// Returns whether it opened as a card, which is then within every bound.
fn opens(query: &str, fragment: &str) -> bool {
    let Content::Card(card) = open(query, fragment) else {
        return false;
    };
    assert!(
        (1.0..=100.0).contains(&card.brush_percent)
            && card
                .threshold_percent
                .is_none_or(|percent| (0.0..=100.0).contains(&percent))
    );
    assert!(card.koi <= Some(limits::KOI));
    let link = card
        .link
        .map_or("https://".to_owned(), |link| link.to_lowercase());
    assert!(
        link.starts_with("https://") || link.starts_with("http://"),
        "{link}"
    );
    true
}

#[test]
fn fields_give_the_same_card_or_refusal_plain_and_sealed() {
    let mut cards = 0;
    for mut rng in rounds() {
        let fields = random_fields(&mut rng);
        let pairs = fields.iter().map(|(field, value)| (field.name(), value));
        let plain = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(pairs)
            .finish();
        let expected = Card::from_fields(&fields)
            .map_or_else(Content::Unreadable, |card| Content::Card(card.into()));
        assert_eq!(open("", &plain), expected);
        assert_eq!(
            open("card", &token_of(&deflate(&*packed(&fields)))),
            expected
        );
        cards += usize::from(opens("", &plain));

        let mut damaged = plain.into_bytes();
        mutate(&mut rng, &mut damaged);
        opens("", &String::from_utf8_lossy(&damaged));
    }
    assert!(cards > 500, "{cards}");
}

#[test]
fn a_damaged_group_gives_sound_members_or_none() {
    let mut groups = 0;
    for mut rng in rounds() {
        let mut body = b"\x70key\xff\x71CNY\xff\x72\xff\x96image/png\xff\x02\0\0\0ab".to_vec();
        for _ in 0..rng.usize(1..4) {
            body.extend(b"\x73Ann\xff\x04\xc2\xa58\xff");
            body.extend(packed(&random_fields(&mut rng)));
        }
        mutate(&mut rng, &mut body);
        let runs: Vec<_> = deflate(&*body)
            .chunks(149)
            .flat_map(|run| [&[0xf8], run].concat())
            .collect();
        if let Content::Group(group) = open("card", &token_in_version(4, &runs)) {
            groups += 1;
            for outcome in group.outcomes() {
                assert_eq!(
                    group.card(outcome.member).get(Field::Id),
                    group.id_of(outcome.member)
                );
                _ = Card::from_fields(&group.card(outcome.member));
            }
        }
    }
    assert!(groups > 100, "{groups}");
}

#[test]
fn a_token_with_good_checksums_and_a_bad_body_is_a_sound_card_or_none() {
    let mut outcomes = [0; 2];
    for mut rng in rounds() {
        let mut body = packed(&random_fields(&mut rng));
        let is_damaged_before_deflating = rng.bool();
        if is_damaged_before_deflating {
            mutate(&mut rng, &mut body);
        }
        body = deflate(&*body);
        if !is_damaged_before_deflating {
            mutate(&mut rng, &mut body);
        }
        outcomes[usize::from(opens("card", &token_of(&body)))] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 300), "{outcomes:?}");
}

#[test]
fn a_damaged_token_is_never_another_card() {
    for mut rng in rounds() {
        let fields = random_fields(&mut rng);
        let mut token = token_of(&deflate(&*packed(&fields))).into_bytes();
        mutate(&mut rng, &mut token);
        assert!(
            unseal(&String::from_utf8_lossy(&token))
                .into_iter()
                .all(|opened| opened == fields)
        );
    }
}

#[test]
fn each_limit_is_refused_within_the_cap() {
    let refusal = |query, fragment: &str| match open(query, fragment) {
        Content::Unreadable(error) => error,
        _ => panic!("not refused"),
    };
    let inflating_to = |bytes| token_of(&deflate(std::io::repeat(b'a').take(bytes)));
    assert_eq!(
        refusal("card", &inflating_to(40 << 20)),
        CardError::Oversized
    );
    assert_eq!(
        refusal("card", &inflating_to((256 << 10) + 1)),
        CardError::Oversized
    );
    assert!(opens("card", &inflating_to(256 << 10)));
    // As long an address as Chromium will open.
    let vast = "1".repeat(2 << 20);
    assert_eq!(refusal("card", &vast), CardError::Oversized);
    assert_eq!(
        refusal("", &format!("cover={vast}")),
        CardError::OversizedAddress(Field::Cover)
    );
    assert_eq!(
        refusal("", &format!("message={vast}")),
        CardError::TooLong(Field::Message)
    );
    assert_eq!(
        refusal("", &format!("koi={}", &vast[..2_000])),
        CardError::TooManyKoi
    );
    assert!(opens("", &"to=a&".repeat(400_000)));
}

#[test]
fn saved_scratches_with_a_good_checksum_and_any_records_restore_soundly_or_not_at_all() {
    const EDGES: [i16; 8] = [i16::MIN, i16::MIN + 1, -1, 0, 1, 400, 8_192, i16::MAX];
    let mut scratched = 0;
    for mut rng in rounds() {
        let mut word = |_| [EDGES[rng.usize(..8)], rng.i16(..), rng.i16(0..8_192)][rng.usize(..3)];
        let words = [i16::MIN].into_iter().chain((0..12).map(&mut word));
        let mut bytes: Vec<_> = [1, 0]
            .into_iter()
            .chain(words.flat_map(i16::to_le_bytes))
            .collect();
        if rng.bool() {
            mutate(&mut rng, &mut bytes);
        }
        let Some(saved) = Saved::from_text(&URL_SAFE_NO_PAD.encode(with_checksum(&bytes))) else {
            continue;
        };
        let zones = Zones::whole(rng.usize(1..=3));
        let [mut scratches, mut again] = [(); 2].map(|()| Scratches::new(zones, 100.0));
        scratches.restore(&saved);
        assert!((0.0..=1.0).contains(&scratches.progress()));
        assert!(
            scratches
                .first_aspect()
                .is_none_or(|aspect| aspect.is_normal() && aspect > 0.0)
        );
        again.restore(&Saved::from_text(&scratches.to_saved().to_text()).unwrap());
        assert_eq!(
            (again.phase(), again.progress()),
            (scratches.phase(), scratches.progress())
        );
        scratched += usize::from(scratches.phase() == Phase::Scratching);
    }
    assert!(scratched > 100, "{scratched}");
}
