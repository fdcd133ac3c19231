//! Every other list of a card's fields is held to the one in `Field`.

use koi_card::{Field, Named};

/// The quoted names between two marks in one of the project's files.
fn names_in(file: &str, start: &str, end: &str, quote: char) -> Vec<String> {
    let text =
        std::fs::read_to_string(format!("{}/../../{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let (list, _) = text.split_once(start).unwrap().1.split_once(end).unwrap();
    list.split(quote)
        .skip(1)
        .step_by(2)
        .map(str::to_owned)
        .collect()
}

#[test]
fn the_element_its_types_and_the_token_format_list_the_fields_in_order() {
    let fields: Vec<_> = Field::NAMES.iter().map(|&(_, name)| name).collect();
    assert_eq!(
        names_in("site/koi-scratch.js", "const FIELDS = [", "]", '"'),
        fields
    );
    assert_eq!(
        names_in(
            "site/koi-scratch-types.d.ts",
            "type KoiScratchCard",
            ">>",
            '"'
        ),
        fields
    );
    assert_eq!(
        names_in("docs/formats.md", "unknown ones are skipped:", "\n\n", '`'),
        fields
    );
}
