//! Numbered tickets, and checking them.

use super::*;
use koi_card::counter::is_ticket_of;

fn form(tickets: &str) -> Draft {
    let mut draft = draft(&[
        ("giving", "counter"),
        ("tickets", tickets),
        ("recipients", "Left over"),
    ]);
    draft.prizes = vec![PrizeRow {
        count: "10".into(),
        prize: "A free drink".into(),
        code: "OLD".into(),
    }];
    draft
}

#[test]
fn a_hundred_tickets_have_ten_winners_each_with_its_own_code() {
    let batch = deal(&form("100"), 1);
    let cards: Vec<_> = batch.cards.iter().map(open).collect();
    let codes: BTreeSet<_> = cards
        .iter()
        .filter(|card| card.win)
        .map(|card| &card.code)
        .collect();
    assert_eq!(
        (cards.len(), codes.len(), batch.prize_counts()),
        (100, 10, (0, 10))
    );
    assert!(
        cards
            .iter()
            .all(|card| card.to.is_empty() && card.code.len() == if card.win { 11 } else { 0 })
    );
    assert!(cards.iter().any(|card| card.prize == "No win this time"));
    assert!(
        batch
            .cards
            .iter()
            .all(|card| card.token.len() == batch.cards[0].token.len())
    );
    assert!(
        is_ticket_of(&batch.id, &cards[99].id)
            && !is_ticket_of(&deal(&form("100"), 2).id, &cards[0].id)
    );
    for count in ["", "0", "2001", "many"] {
        assert_eq!(plan(&form(count)), Err(PlanError::TicketCount));
    }
}

#[test]
fn a_ticket_is_found_by_its_code_however_typed_or_by_its_link() {
    let batch = deal(&form("100"), 1);
    let find = |text: &str| Claim::read(text).map(|claim| batch.ticket_for(&claim));
    for (index, card) in batch.cards.iter().enumerate() {
        assert_eq!(find(&batch.site.link(&card.token)), Ok(Some(index)));
        let code = open(card).code;
        let hasty = code
            .to_lowercase()
            .replace('-', " ")
            .replace('0', "o")
            .replace('1', "l");
        let expected = if code.is_empty() {
            Err(ClaimError::Unfinished)
        } else {
            Ok(Some(index))
        };
        assert_eq!([find(&code), find(&hasty)], [expected; 2]);
    }
    assert_eq!(
        [find("AAAAA-AAAAA"), find("AAAAA-AAAAAA")],
        [Ok(None), Err(ClaimError::NotACode)]
    );
}

#[test]
fn a_backup_carries_what_was_redeemed_and_when() {
    let fresh = deal(&form("10"), 1);
    let mut used = fresh.clone();
    used.cards[3].redeem(5);
    used.cards[3].redeem(9);
    let mut merged = fresh;
    merged.merge_backup(&Batch::from_backup(&used.to_backup()).unwrap());
    assert_eq!(
        (merged.prize_counts(), merged.cards[3].redeemed_at_ms),
        ((1, 10), Some(5))
    );
}
