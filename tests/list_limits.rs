//! A list past a limit is refused for a cost in proportion. It has a binary of its own, as it counts allocations.

use koi_scratch::card::make::*;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<std::alloc::System> = &INSTRUMENTED_SYSTEM;

/// All that is ever allocated, freed or not, so that it bounds the work too.
const MOST_BYTES: usize = 40 * limits::LIST_BYTES;

#[test]
fn a_vast_list_of_any_shape_is_refused_within_bounds() {
    for (start, piece, count, cause) in [
        ("", "Guest\n", 9_000_000, Cause::Oversized),
        ("", "a\n", 2_000_000, Cause::Oversized),
        ("", "a,", 2_000_000, Cause::Oversized),
        ("", "Guest 12\n", 49_000, Cause::TooManyPeople),
        ("", "\"Guest\",88\n", 49_000, Cause::TooManyPeople),
        ("name,amount\n", "Guest,88\n", 49_000, Cause::TooManyPeople),
        ("", "宾客1、", 240_000, Cause::TooManyPeople),
        ("", "奶奶 ", 590_000, Cause::TooManyPeople),
        ("", "x", 4_000_000, Cause::TooLong),
        ("name,message\nAunt,", "福", 1_300_000, Cause::TooLong),
        ("Aunt, \"", "a,", 240_000, Cause::OpenQuote),
    ] {
        let text = [start, &piece.repeat(count)].concat();
        let region = Region::new(ALLOCATOR);
        let list = read_list(&text, Currency::of("CNY"), Reading::Unsaid);
        let bytes = region.change().bytes_allocated;
        assert_eq!(list.problems.last().map(|problem| &problem.cause), Some(&cause), "{piece:?}");
        assert!(bytes < MOST_BYTES, "{bytes} bytes for {piece:?}");
    }
}
