//! The saved draft, and whatever is dealt from it.

use crate::mutation::*;
use koi_card::{Card, Field, Named, unseal};
use koi_locales::Lang;
use koi_maker_model::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

const DRAFT: &str = r#"{"values":{"recipients":"奶奶\n爷爷\nAunt Mei","total":"200","minimum":"8","sender":"Uncle"},"prizes":[{"count":"2","prize":"Tea","code":"A-1"}]}"#;
const VALUES: [&str; 21] = [
    "",
    "true",
    "prizes",
    "counter",
    "12",
    "2027-02-06T08:30",
    "equal",
    "columns",
    "JPY",
    "match3",
    "sum",
    "pick",
    "false",
    "0.03",
    "1000000000",
    "65535",
    "奶奶,88\n爷爷",
    "zh",
    "shop.example",
    "javascript:alert(1)",
    "#f00",
];

fn any_draft(rng: &mut fastrand::Rng) -> Option<Draft> {
    let mut draft = if rng.bool() {
        Draft::from_json(&mutated(rng, DRAFT))?
    } else {
        Draft::from_json(DRAFT).unwrap()
    };
    for _ in 0..rng.usize(..4) {
        let name = if rng.bool() {
            pick(rng, Setting::NAMES).1
        } else {
            pick(rng, Field::NAMES).1
        };
        let value = pick(rng, &VALUES);
        draft.set(
            pick(rng, &[Form::Single, Form::Batch]),
            name,
            &if rng.bool() {
                mutated(rng, value)
            } else {
                value.to_owned()
            },
        );
    }
    Some(draft)
}

#[test]
fn any_draft_is_saved_whole_and_deals_only_what_it_promises() {
    let mut dealt = 0;
    for mut rng in rounds(2_500) {
        let Some(draft) = any_draft(&mut rng) else {
            continue;
        };
        assert_eq!(Draft::from_json(&draft.to_json()).as_ref(), Some(&draft));
        let table = read_list(draft.setting(Setting::Recipients));
        let people = table
            .map(|table| table.list(draft.currency()).people)
            .unwrap_or_default();
        let Ok(plan) = Plan::new(&draft, &people, Lang::English, "Collect it.") else {
            continue;
        };
        let mut dealer = Dealer::new(plan.clone(), StdRng::seed_from_u64(rng.u64(..)));
        assert_eq!(dealer.advance(&|| true), Ok(true), "{draft:?}");
        let batch = dealer.into_batch(Site::parse("cards.example").unwrap(), 0);
        match &plan.stakes {
            Stakes::Money(split) => assert_eq!(batch.total(), Some(split.total), "{draft:?}"),
            Stakes::Prizes(prizes) => assert_eq!(
                batch
                    .cards
                    .iter()
                    .filter(|card| !card.prize.is_empty())
                    .count(),
                prizes.len(),
                "{draft:?}"
            ),
        }
        for (person, dealt) in people.iter().zip(&batch.cards) {
            let card = Card::from_fields(&unseal(&dealt.token).unwrap()).unwrap();
            assert!(
                card.to == person.name && card.prize.starts_with(&batch.winnings(dealt)),
                "{draft:?}"
            );
            assert!(
                person
                    .amount
                    .is_none_or(|fixed| dealt.amount == Some(fixed)),
                "{draft:?}"
            );
            assert!(
                card.link
                    .is_none_or(|link| link.to_lowercase().starts_with("http")),
                "{draft:?}"
            );
        }
        dealt += 1;
    }
    assert!(dealt > 500);
}
