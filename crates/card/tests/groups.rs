//! One link for a whole group.

use koi_card::{Address, CardError, Content, Field, Fields, Group, member_id, unseal};

const KEY: &str = "q3Zx-9LkT_0b";

fn cards(shared: &str, own: &[&str]) -> Vec<Fields> {
    let card = |own| {
        let card = Fields::from_urlencoded(&format!("{own}&{shared}"));
        let id = match card.get(Field::Id) {
            "" => member_id(KEY, card.get(Field::To)),
            id => id.to_owned(),
        };
        card.with(&[(Field::Id, &id)])
    };
    own.iter().map(card).collect()
}

fn ranked(currency: &str, own: &[&str]) -> Vec<String> {
    let mut group = Group::new(KEY, &cards("", own));
    group.currency = currency.to_owned();
    let line = |outcome: koi_card::Outcome| {
        let badge = if outcome.is_luckiest { "!" } else { "" };
        format!("{} {}{badge}", outcome.name, outcome.prize)
    };
    group.outcomes().into_iter().map(line).collect()
}

#[test]
fn each_member_gets_exactly_their_own_card() {
    let cards = cards(
        "sender=Mei&theme=rain&message=Be well",
        &[
            "to=奶奶&prize=¥88",
            "to=奶奶&prize=¥6&id=twin",
            "to=Bo&win=false&message=Next time",
        ],
    );
    let token = Group::new(KEY, &cards).seal().unwrap();
    let Content::Group(group) = Address::new(&format!("?card%23{token}&from=chat")).content()
    else {
        panic!("no group");
    };
    assert_eq!([0, 1, 2].map(|member| group.card(member)), *cards);
    assert_eq!(unseal(&token), Err(CardError::WholeGroup));
    for length in 8..token.len() {
        assert_eq!(Group::unseal(&token[..length]), Err(CardError::Cut));
    }
}

/// Links that people hold depend on it.
#[test]
fn a_members_id_never_changes() {
    assert_eq!(member_id(KEY, "奶奶"), "vFtrqOVAc6Iq");
}

#[test]
fn the_luckiest_has_the_most_money_and_someone_has_less() {
    assert_eq!(
        ranked(
            "CNY",
            &["to=A&prize=¥9", "to=B&prize=¥1,000", "to=C&prize=¥88.50"]
        ),
        ["B ¥1,000!", "C ¥88.50", "A ¥9"]
    );
    assert_eq!(
        ranked(
            "VND",
            &["to=A&prize=₫900", "to=B&prize=₫1.000", "to=C&prize=₫1.000"]
        ),
        ["B ₫1.000!", "C ₫1.000!", "A ₫900"]
    );
    assert_eq!(
        ranked("CNY", &["to=A&prize=¥8", "to=B&prize=¥8"]),
        ["A ¥8", "B ¥8"]
    );
    assert_eq!(
        ranked("", &["to=A&prize=Next time&win=false", "to=B&prize=¥8"]),
        ["B ¥8", "A "]
    );
}

#[test]
fn a_group_of_no_one_or_too_many_is_refused() {
    let open = |count| Group::unseal(&Group::new(KEY, &cards("", &vec!["to=A"; count])).seal()?);
    assert_eq!(open(0), Err(CardError::Damaged));
    assert!(open(2_000).is_ok());
    assert_eq!(open(2_001), Err(CardError::Oversized));
}
