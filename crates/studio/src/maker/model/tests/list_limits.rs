//! A list or a backup past a limit is refused for a cost in proportion. It has a binary of its own, as it counts allocations.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use koi_maker_model::*;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use std::sync::Mutex;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<std::alloc::System> = &INSTRUMENTED_SYSTEM;

/// The count is of the whole process, so the tests take turns.
static TURN: Mutex<()> = Mutex::new(());

/// All that is ever allocated, freed or not, so that it bounds the work too.
const MOST_BYTES: usize = 40 * limits::LIST_BYTES;

#[test]
fn a_vast_list_of_any_shape_is_refused_within_bounds() {
    let _turn = TURN.lock();
    for (start, piece, count, cause) in [
        ("", "Guest\n", 9_000_000, Cause::Oversized),
        ("", "a\n", 2_000_000, Cause::Oversized),
        ("", "a,", 2_000_000, Cause::Oversized),
        ("", "Guest,88\n", 49_000, Cause::Oversized),
        ("", "Guest 12\n", 9_900, Cause::TooManyPeople),
        ("", "\"Guest\",88\n", 9_900, Cause::TooManyPeople),
        ("name,amount\n", "Guest,88\n", 9_900, Cause::TooManyPeople),
        ("", "宾客1、", 240_000, Cause::Oversized),
        ("", "宾客1、", 6_000, Cause::TooManyPeople),
        ("", "奶奶 ", 9_000, Cause::TooManyPeople),
        ("name,amount\nAnn", ",x", 20_000, Cause::Oversized),
        ("", "x", 2_000_000, Cause::Oversized),
        ("", "x", 60_000, Cause::TooLong),
        ("name,message\nAunt,", "福", 20_000, Cause::TooLong),
        ("Aunt, \"", "a,\n", 9_900, Cause::OpenQuote),
    ] {
        let text = [start, &piece.repeat(count)].concat();
        let region = Region::new(ALLOCATOR);
        let list = read_list(&text);
        let bytes = region.change().bytes_allocated;
        assert_eq!(
            list.err().map(|problem| problem.cause),
            Some(cause),
            "{piece:?}"
        );
        assert!(bytes < MOST_BYTES, "{bytes} bytes for {piece:?}");
    }
}

#[test]
fn only_a_list_that_is_short_or_could_be_dealt_may_enter_the_form() {
    let _turn = TURN.lock();
    let check = |text: &str| check_list_size(text).map_err(|problem| problem.cause);
    let row = "Aunt Mei,Happy new year and many more to come\n";
    assert_eq!(check(&row.repeat(2_000)), Ok(()));
    assert_eq!(check(&"Guest\n".repeat(2_500)), Ok(()));
    assert_eq!(check(&row.repeat(2_001)), Err(Cause::TooManyPeople));
    assert_eq!(
        check(&["x".repeat(3_000), "\n".into()].concat().repeat(1_000)),
        Err(Cause::TooLong)
    );
    for vast in [
        "a\n".repeat(49_000),
        "\n".repeat(49_000),
        format!("\"{}", "x".repeat(2 << 20)),
    ] {
        assert_eq!(check(&vast), Err(Cause::Oversized));
    }
    let saved_by_excel = format!("name,amount\r\nAnn,\r\n{}", ",\r\n".repeat(49_000));
    assert_eq!(without_empty_rows(&saved_by_excel), "name,amount\r\nAnn,");
}

fn backup_holding(json: &str) -> String {
    let deflated = miniz_oxide::deflate::compress_to_vec(json.as_bytes(), 6);
    let checked = format!("1.{}", URL_SAFE_NO_PAD.encode(deflated));
    let sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(checked.as_bytes());
    format!("koi-batch.{checked}.{sum:08x}")
}

#[test]
fn a_backup_that_inflates_past_any_batch_costs_no_more_than_a_real_one() {
    const START: &str =
        r#"{"id":"a","dealt_at_ms":0,"site":"https://cards.example/","currency":"CNY","cards":["#;
    let _turn = TURN.lock();
    let read = |json: String| {
        let backup = backup_holding(&json);
        let region = Region::new(ALLOCATOR);
        let outcome = Batch::from_backup(&backup).map(|batch| batch.cards.len());
        (outcome, region.change().bytes_allocated)
    };
    let mut rng = fastrand::Rng::with_seed(1);
    let card = |_| {
        let token: String = (0..200).map(|_| rng.alphanumeric()).collect();
        format!(r#"{{"name":"Guest","token":"{token}"}}"#)
    };
    let (real, real_bytes) = read(format!(
        "{START}{}]}}",
        (0..2_000).map(card).collect::<Vec<_>>().join(",")
    ));
    assert_eq!(real, Ok(2_000));

    let earlier = r#"{"name":"a","token":"A","earlier_tokens":["#;
    for (start, piece, count, end) in [
        (earlier, r#""","#, 2_000_000, r#"""]}]}"#),
        (earlier, r#""A","#, 2_000_000, r#""A"]}]}"#),
        (
            "",
            r#"{"name":"","token":"A"},"#,
            400_000,
            r#"{"name":"","token":"A"}]}"#,
        ),
        (r#"{"token":"A","name":""#, "a", 8_000_000, r#""}]}"#),
        (r#"{"token":"A","name":"a"}]"#, " ", 8_000_000, r#","x":0}"#),
    ] {
        let (outcome, bytes) = read([START, start, &piece.repeat(count), end].concat());
        assert_eq!(outcome, Err(BackupError::NotABatch), "{piece}");
        assert!(
            bytes < 2 * real_bytes,
            "{bytes} bytes for {piece}, against {real_bytes}"
        );
    }
}
