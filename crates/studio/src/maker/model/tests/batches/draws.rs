//! Prize draws, and what a link gives away.

use super::*;

fn pool(people: usize, prizes: &[[&str; 3]], more: &[(&str, &str)]) -> Draft {
    let mut draft = draft(
        &[
            &[
                ("recipients", guests(people).as_str()),
                ("giving", "prizes"),
            ],
            more,
        ]
        .concat(),
    );
    let row = |&[count, prize, code]: &[&str; 3]| PrizeRow {
        count: count.into(),
        prize: prize.into(),
        code: code.into(),
    };
    draft.prizes = prizes.iter().map(row).collect();
    draft
}

#[test]
fn a_pool_has_exact_counts_and_any_place_may_win() {
    let draft = pool(
        10,
        &[["", "Bicycle", "BIG"], ["", "", ""], ["５", "Coupon", ""]],
        &[("rest", "Thanks"), ("code", "ALL")],
    );
    let mut grand_winners = BTreeSet::new();
    for seed in 0..100 {
        let cards: Vec<_> = deal(&draft, seed).cards.iter().map(open).collect();
        let count = |prize, code| {
            cards
                .iter()
                .filter(|card| card.prize == prize && card.code == code)
                .count()
        };
        assert_eq!(
            [
                count("Bicycle", "BIG"),
                count("Coupon", "ALL"),
                count("Thanks", "")
            ],
            [1, 5, 4]
        );
        grand_winners.insert(cards.iter().position(|card| card.prize == "Bicycle"));
    }
    assert_eq!(grand_winners.len(), 10);
}

#[test]
fn in_a_game_the_rest_lose_and_their_links_hold_no_prize() {
    let draft = pool(
        6,
        &[["2", "Tea", "T-1"]],
        &[("game", "match3"), ("link", "https://shop.example/claim")],
    );
    let (lost, won): (Vec<_>, Vec<_>) = deal(&draft, 4)
        .cards
        .iter()
        .map(open)
        .partition(Card::is_lost);
    assert!(
        won.len() == 2
            && won
                .iter()
                .all(|card| card.prize == "Tea" && card.link.is_some())
    );
    assert!(
        lost.iter()
            .all(|card| card.prize.is_empty() && card.code.is_empty() && card.link.is_none())
    );
}

#[test]
fn an_impossible_pool_says_why() {
    assert_eq!(
        plan(&pool(2, &[["3", "Tea", ""]], &[])),
        Err(PlanError::MorePrizesThanPeople {
            prizes: 3,
            people: 2
        })
    );
    assert_eq!(
        plan(&pool(2, &[["1", "Tea", ""], ["1.5", "Cake", ""]], &[])),
        Err(PlanError::PrizeRow(2))
    );
    assert_eq!(
        plan(&pool(2, &[], &[("recipients", "Aunt,8")])),
        Err(PlanError::AmountInPool { row: 1 })
    );
}

#[test]
fn a_draw_that_no_one_can_win_is_refused() {
    for prizes in [&[][..], &[["", "", ""]], &[["0", "Tea", ""]]] {
        assert_eq!(
            plan(&pool(3, prizes, &[("rest", "Thanks")])),
            Err(PlanError::NoPrizes)
        );
    }
}

#[test]
fn a_code_that_would_reach_no_card_is_asked_about() {
    let list = ("recipients", "name,code\nAnn,E-1\nBo,E-1");
    let with_answer = |answer| pool(0, &[["1", "Tea", "TEA-9"]], &[list, ("codes", answer)]);
    assert_eq!(
        plan(&with_answer("")),
        Err(PlanError::TwoCodes("TEA-9".into()))
    );
    for (answer, code) in [("prize", "TEA-9"), ("list", "E-1"), ("both", "TEA-9 / E-1")] {
        let cards = deal(&with_answer(answer), 1).cards;
        let codes: BTreeSet<_> = cards
            .iter()
            .map(open)
            .map(|card| (card.prize, card.code))
            .collect();
        assert_eq!(
            codes,
            [("Tea".into(), code.into()), (String::new(), "E-1".into())].into()
        );
    }
    assert_eq!(
        plan(&draft(&[list, ("total", "8"), ("code", "ALL")])),
        Err(PlanError::TwoCodes("ALL".into()))
    );
    assert!(plan(&pool(0, &[["1", "Tea", ""]], &[list])).is_ok());
}

fn lengths<'a>(cards: impl IntoIterator<Item = &'a Dealt>) -> BTreeSet<usize> {
    cards.into_iter().map(|card| card.token.len()).collect()
}

#[test]
fn the_length_of_a_link_tells_nothing_of_its_prize_even_once_a_name_is_fixed() {
    let prizes = [
        [
            "1",
            "A week for two by the West Lake, with breakfast",
            "LAKE-2027-0001",
        ],
        ["3", "Tea", ""],
    ];
    let link = ("link", "https://shop.example/claim");
    for draft in [
        pool(12, &prizes, &[link]),
        pool(12, &prizes, &[link, ("game", "match3")]),
        pool(
            12,
            &[["2", "Pen", ""]],
            &[(
                "rest",
                "Thank you for a wonderful year of work, and better luck next time",
            )],
        ),
        draft(&[
            (
                "recipients",
                &format!("Grandma,88888.88\nBaby,1\n{}", guests(10)),
            ),
            ("total", "99999"),
        ]),
    ] {
        for seed in 0..10 {
            let batch = deal(&draft, seed);
            assert_eq!(lengths(&batch.cards).len(), 1, "{batch:?}");
            for name in ["A", "Elizabeth Montgomery-Smythe", "欧阳娜娜🧧"] {
                let renamed: Vec<_> = batch
                    .cards
                    .iter()
                    .map(|card| card.renamed(name).unwrap())
                    .collect();
                assert_eq!(lengths(&renamed).len(), 1, "{renamed:?}");
            }
        }
    }
}

#[test]
fn one_long_greeting_lengthens_no_other_link_and_hides_its_own_prize() {
    let mut rng = fastrand::Rng::with_seed(1);
    let greeting: String = (0..300).map(|_| rng.char('一'..'龥')).collect();
    let list = format!("name,message\nGrandma,{greeting}\nAnn\nBo");
    let draft = pool(
        0,
        &[["1", "A week for two by the West Lake", "LAKE-2027-0001"]],
        &[("recipients", &list)],
    );
    let batches: Vec<_> = (0..30).map(|seed| deal(&draft, seed)).collect();
    assert!(
        batches
            .iter()
            .all(|batch| batch.site.link(&batch.cards[1].token).len() < 300)
    );
    let (won, lost): (Vec<_>, Vec<_>) = batches
        .iter()
        .map(|batch| &batch.cards[0])
        .partition(|card| !card.prize.is_empty());
    assert!(!lengths(won).is_disjoint(&lengths(lost)));
}

#[test]
fn a_game_that_does_not_suit_the_stakes_is_left_out() {
    let game_of = |draft: &Draft| open(&deal(draft, 1).cards[0]).game;
    let mut draft = pool(2, &[["1", "Tea", ""]], &[("game", "sum"), ("total", "10")]);
    assert_eq!(game_of(&draft), koi_card::Game::Single);
    draft.set(Form::Batch, "giving", "");
    assert_eq!(game_of(&draft), koi_card::Game::Sum);
}
