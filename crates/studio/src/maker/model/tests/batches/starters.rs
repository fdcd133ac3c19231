//! Where a form starts from: a finished card, the sender's region, or an earlier draft.

use super::*;
use koi_card::Named;

#[test]
fn every_starter_gives_a_sound_card_and_leaves_nothing_of_the_last() {
    for lang in Lang::ALL {
        let mut tried = Draft::default();
        for &(starter, _) in Starter::NAMES {
            let mut fresh = Draft::default();
            fresh.start_from(starter, lang);
            tried.start_from(starter, lang);
            let card = fresh.fields(starter.form(), lang);
            assert!(Card::from_fields(&card).is_ok_and(|card| !card.message.is_empty()));
            assert_eq!(tried.fields(starter.form(), lang), card);
        }
    }
}

#[test]
fn a_starter_keeps_what_the_sender_typed() {
    let mut draft = filled(Form::Single, &[("to", "Bo"), ("message", "Get well")]);
    draft.usual_currency = "KRW";
    draft.start_from(Starter::Grandma, Lang::English);
    let values =
        [Field::To, Field::Message, Field::Prize].map(|field| draft.get(Form::Single, field));
    assert_eq!(values, ["Bo", "Get well", "₩50,000"]);
}

#[test]
fn the_currency_follows_the_region_until_an_amount_names_another() {
    let codes =
        ["CN", "TW", "GB", "DE", "VN", "BR", ""].map(|region| Currency::of_region(region).code);
    assert_eq!(codes, ["CNY", "TWD", "GBP", "EUR", "VND", "USD", "USD"]);
    let written = |usual, amount| Currency::of(usual).or_as_written(["8", amount]).code;
    assert_eq!(
        [
            written("USD", "200元"),
            written("TWD", "200元"),
            written("CNY", "$5"),
            written("GBP", "5")
        ],
        ["CNY", "TWD", "USD", "GBP"]
    );
}

#[test]
fn a_first_version_draft_keeps_its_yuan_and_its_answer() {
    for (reading, expected) in [
        ("names", "奶奶 平安 爷爷 顺遂"),
        ("columns", "奶奶平安 爷爷顺遂"),
    ] {
        let values = serde_json::json!({ "recipients": "奶奶,平安\n爷爷,顺遂", "total": "8", "reading": reading });
        let mut draft =
            Draft::from_json(&serde_json::json!({ "values": values }).to_string()).unwrap();
        draft.usual_currency = "USD";
        let plan = plan(&draft).unwrap();
        let people: Vec<_> = plan
            .people
            .iter()
            .map(|person| person.name.clone() + &person.message)
            .collect();
        assert_eq!(
            (people.join(" ").as_str(), plan.currency.code),
            (expected, "CNY")
        );
    }
}
