//! People join and leave a batch, and are paid, while everyone else's card stays as it is.

use super::*;

fn family() -> Batch {
    let values = [
        ("recipients", "Ann\nBo,8,Be glad\nDee"),
        ("total", "50"),
        ("message", "Be well"),
        ("theme", "rain"),
        ("whole", "true"),
    ];
    deal(&draft(&values), 1)
}

pub fn add(batch: &mut Batch, list: &str, total: &str, seed: u64) {
    let stakes = FurtherStakes {
        total: total.to_owned(),
        ..FurtherStakes::default()
    };
    let draft = batch.draft_for_more(&stakes);
    let people = read_list(list).unwrap().list(batch.currency()).people;
    let plan = Plan::new(&draft, &people, Lang::SimplifiedChinese, "By default.").unwrap();
    let mut dealer = Dealer::for_more(plan, StdRng::seed_from_u64(seed));
    assert_eq!(dealer.advance(&|| true), Ok(true));
    batch.add(dealer.into_cards());
}

fn names(batch: &Batch) -> Vec<&str> {
    batch.cards.iter().map(|card| card.name.as_str()).collect()
}

fn likeness(card: &Dealt) -> Fields {
    card.fields()
        .with(&[(Field::Id, ""), (Field::To, ""), (Field::Prize, "")])
}

#[test]
fn a_forgotten_aunt_gets_a_card_like_the_others() {
    let before = family();
    for terms in [before.terms.clone(), None] {
        let mut batch = Batch {
            terms,
            ..before.clone()
        };
        add(&mut batch, "Aunt\nUncle, 6\nNiece", "26", 2);
        assert_eq!(batch.cards[..3], before.cards);
        assert_eq!(
            (batch.total(), batch.cards[4].amount),
            (Some(7_600), Some(600))
        );
        assert_eq!(likeness(&batch.cards[3]), likeness(&batch.cards[0]));
    }
}

#[test]
fn only_someone_whose_card_has_not_gone_out_can_be_removed() {
    let mut batch = family();
    let before = batch.clone();
    batch.cards[0].mark_sent(true);
    batch.cards[0] = batch.cards[0].renamed("Anna").unwrap();
    batch.cards[2].mark_paid(true);
    (0..3).rev().for_each(|index| batch.remove(index));
    assert_eq!(
        (names(&batch), batch.total()),
        (vec!["Anna", "Dee"], Some(4_200))
    );
    assert_eq!(batch.owed(), before.cards[0].amount);
    batch.put_back(0);
    assert_eq!(batch.cards[2].token, before.cards[1].token);
}

#[test]
fn copies_that_changed_apart_merge_either_way() {
    let mut phone = family();
    let mut laptop = phone.clone();
    add(&mut phone, "Aunt, 6", "", 2);
    phone.remove(1);
    phone.remove(1);
    add(&mut laptop, "Uncle, 9", "", 3);
    laptop.cards[0].mark_paid(true);
    laptop.cards[2].mark_sent(true);
    for (own, other) in [(&phone, &laptop), (&laptop, &phone)] {
        assert!(own.is_same_deal(other));
        for merge in [Batch::merge, Batch::merge_backup] {
            let mut merged = own.clone();
            merge(&mut merged, other);
            let mut names = names(&merged);
            names.sort();
            // Dee was removed on the phone, but had her link from the laptop.
            assert_eq!(names, ["Ann", "Aunt", "Dee", "Uncle"]);
            assert!(merged.cards[0].paid && merged.removed.len() == 1);
            let settled = merged.clone();
            merge(&mut merged, other);
            assert_eq!(Batch::from_backup(&merged.to_backup()), Ok(settled));
        }
    }
}
