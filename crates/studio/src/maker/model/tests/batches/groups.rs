//! A batch's one link for its group.

use super::*;
use koi_card::Group;

const RELATIVES: [&str; 2] = [
    "奶奶 爷爷 外公 外婆 大伯 大伯母 二叔 二婶 小姑 小姑父 大舅 大舅妈 小姨 小姨父 王志强 李秀英 陈晓明 欧阳静 张雨桐 刘浩然",
    "Grandma,Grandpa,Aunt Elizabeth,Uncle Christopher,Cousin Michael,Jennifer,Alexander,Little Sophie,Nana Rose,Benjamin,\
     Charlotte,Uncle Raymond,Aunt Josephine,Oliver,Isabella,Theodore,Margaret,Baby Noah,Victoria,Nathaniel",
];

fn opened(batch: &Batch) -> Group {
    Group::unseal(&batch.group().unwrap().seal().unwrap()).unwrap()
}

#[test]
fn twenty_names_stay_under_900_characters_and_give_the_same_cards() {
    for (names, greeting) in RELATIVES.into_iter().zip([
        "新年快乐，万事如意，身体健康",
        "Health and happiness all year",
    ]) {
        for seed in 0..20 {
            let values = [
                ("recipients", names),
                ("total", "2888"),
                ("message", greeting),
                ("sender", "Uncle Wei"),
                ("emblem", "福"),
            ];
            let batch = deal(&draft(&values), seed);
            let link = batch.site.link(&batch.group().unwrap().seal().unwrap());
            assert!(link.len() < 900, "{}", link.len());
            let group = opened(&batch);
            assert_eq!(group.names().len(), 20);
            for (member, card) in batch.cards.iter().enumerate() {
                assert_eq!(group.card(member), card.fields());
            }
        }
    }
}

#[test]
fn a_twin_a_newcomer_and_a_fixed_name_keep_their_cards() {
    let mut batch = deal(
        &draft(&[("recipients", "王伟\n王伟\nGranma"), ("total", "50")]),
        1,
    );
    batch.cards[2] = batch.cards[2].renamed("Grandma").unwrap();
    changes::add(&mut batch, "Aunt", "8", 2);
    let group = opened(&batch);
    for (member, card) in batch.cards.iter().enumerate() {
        assert_eq!(group.card(member), card.fields());
    }
    assert_ne!(group.id_of(0), group.id_of(1));
}

#[test]
fn nothing_personal_is_in_the_link() {
    let list = "name,amount,message,code\nAnn,88\nBo,,Get well\nCy,,,A-1\nDee\nEve";
    let mut batch = deal(
        &draft(&[
            ("recipients", list),
            ("total", "200"),
            ("message", "Be well"),
        ]),
        1,
    );
    assert!(opened(&batch).names().eq(["Dee", "Eve"]));

    batch.terms = None;
    batch
        .cards
        .iter_mut()
        .for_each(|card| card.personal = false);
    assert!(batch.lacks_record_of_fixed_amounts());
    batch.record_personal_cards(&[0]);
    assert!(opened(&batch).names().eq(["Dee", "Eve"]));

    let coded = deal(
        &draft(&[("recipients", "Ann\nBo"), ("total", "8"), ("code", "K")]),
        1,
    );
    assert_eq!(coded.group(), Err(NoGroup::AllPersonal));
}

#[test]
fn a_draw_has_a_group_link_unless_its_winners_hold_claims() {
    let draw = |code: &str| {
        let mut draft = draft(&[
            ("recipients", "Ann\nBo\nCy"),
            ("giving", "prizes"),
            ("rest", "Next time"),
        ]);
        draft.prizes = vec![PrizeRow {
            prize: "Tea".into(),
            code: code.into(),
            ..PrizeRow::default()
        }];
        deal(&draft, 1)
    };
    let outcomes = opened(&draw("")).outcomes();
    assert!(
        outcomes
            .iter()
            .map(|outcome| &outcome.prize)
            .eq(["Tea", "", ""])
    );
    assert_eq!(draw("TEA-9").group(), Err(NoGroup::WinnersHoldClaims));
}
