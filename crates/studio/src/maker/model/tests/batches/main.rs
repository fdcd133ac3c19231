//! Dealt batches, their backups and spreadsheets, and the links that lead to cards.

mod changes;
mod copies;
mod counter;
mod draws;
mod forms;
mod groups;
mod released;
mod sites;
mod starters;

use koi_card::{Card, CardError, Field, Fields, read_link, seal, unseal};
use koi_locales::Lang;
use koi_maker_model::*;
use rand::SeedableRng;
use rand::rngs::StdRng;
use std::collections::BTreeSet;

const COLLECT: &str = "Collect from Uncle.";
const SITE: &str = "https://cards.example/koi/";

fn filled(form: Form, values: &[(&str, &str)]) -> Draft {
    let mut draft = Draft::default();
    values
        .iter()
        .for_each(|(name, value)| draft.set(form, name, value));
    draft
}

fn draft(values: &[(&str, &str)]) -> Draft {
    filled(Form::Batch, values)
}

fn plan(draft: &Draft) -> Result<Plan, PlanError> {
    let table = read_list(draft.setting(Setting::Recipients)).unwrap();
    let list = table.list(draft.currency());
    assert_eq!(list.marks, [].into());
    Plan::new(draft, &list.people, Lang::English, COLLECT)
}

fn deal(draft: &Draft, seed: u64) -> Batch {
    let mut dealer = Dealer::new(plan(draft).unwrap(), StdRng::seed_from_u64(seed));
    while !dealer.advance(&|| false).unwrap() {}
    dealer.into_batch(Site::parse(SITE).unwrap(), 1_800_000_000_000)
}

fn open(card: &Dealt) -> Card {
    Card::from_fields(&unseal(&card.token).unwrap()).unwrap()
}

fn guests(count: usize) -> String {
    (1..=count)
        .map(|number| format!("Guest {number}\n"))
        .collect()
}

#[test]
fn a_money_card_holds_its_own_person_and_amount_and_nothing_else() {
    let list = "奶奶,88,身体健康,A-1\n爷爷\n爷爷";
    let batch = deal(
        &draft(&[
            ("recipients", list),
            ("total", "200"),
            ("message", "新年快乐"),
            ("win", "false"),
        ]),
        1,
    );
    assert_eq!(batch.total(), Some(20_000));
    let without_id = |card: &Dealt| unseal(&card.token).unwrap().with(&[(Field::Id, "")]);
    let expected =
        |fields: &str| Fields::from_urlencoded(&format!("{fields}%0A{COLLECT}&lang=en")).with(&[]);
    assert_eq!(
        without_id(&batch.cards[0]),
        expected("to=奶奶&prize=¥88&code=A-1&message=身体健康")
    );
    let amount = batch.winnings(&batch.cards[2]);
    assert_eq!(
        without_id(&batch.cards[2]),
        expected(&format!("to=爷爷&prize={amount}&message=新年快乐"))
    );
    assert!(
        batch
            .cards
            .iter()
            .all(|card| batch.site.link(&card.token).len() < 300)
    );
}

#[test]
fn ids_share_no_part_and_follow_no_order() {
    let batch = deal(
        &draft(&[("recipients", &guests(200)), ("total", "2000")]),
        2,
    );
    let ids: Vec<_> = batch
        .cards
        .iter()
        .map(|card| open(card).id)
        .chain([batch.id.clone()])
        .collect();
    for part in [0..6, 6..12] {
        assert_eq!(
            ids.iter()
                .map(|id| &id[part.clone()])
                .collect::<BTreeSet<_>>()
                .len(),
            201
        );
    }
    assert!((80..120).contains(&ids.windows(2).filter(|pair| pair[0] < pair[1]).count()));
}

#[test]
fn the_longest_greeting_stays_whole_and_the_card_still_says_how_to_collect() {
    let greeting = "福".repeat(2_000);
    let card = open(
        &deal(
            &draft(&[
                ("recipients", "奶奶"),
                ("total", "8"),
                ("message", &greeting),
            ]),
            3,
        )
        .cards[0],
    );
    assert_eq!(
        (card.message, card.prize),
        (greeting, format!("¥8\n{COLLECT}"))
    );
}

#[test]
fn fixing_a_name_changes_nothing_else_and_keeps_what_was_sent() {
    let card = Dealt {
        sent: true,
        ..deal(&draft(&[("recipients", "Granma"), ("total", "8")]), 5)
            .cards
            .remove(0)
    };
    let fixed = card.renamed("Grandma").unwrap();
    assert_eq!(
        open(&fixed),
        Card {
            to: "Grandma".into(),
            ..open(&card)
        }
    );
    assert_eq!(
        (fixed.sent, fixed.amount, fixed.earlier_tokens),
        (false, Some(800), vec![card.token.clone()])
    );
    assert_eq!(card.renamed(" Granma "), Ok(card));
}

#[test]
fn a_backup_survives_a_chat_and_names_any_harm() {
    let batch = deal(&draft(&[("recipients", &guests(5)), ("total", "50")]), 6);
    let backup = batch.to_backup();
    let wrapped: String = backup
        .as_bytes()
        .chunks(70)
        .map(|line| format!("{}\r\n", str::from_utf8(line).unwrap()))
        .collect();
    assert_eq!(
        Batch::from_backup(&format!("\u{feff}Keep this. {wrapped}Thanks.")),
        Ok(batch.clone())
    );
    for place in "koi-batch.".len()..backup.len() {
        assert_eq!(Batch::from_backup(&backup[..place]), Err(BackupError::Cut));
        let mut changed = backup.clone();
        changed.replace_range(
            place..=place,
            if &backup[place..=place] == "7" {
                "8"
            } else {
                "7"
            },
        );
        assert!(
            matches!(
                Batch::from_backup(&changed),
                Err(BackupError::Damaged | BackupError::Cut)
            ),
            "{place}"
        );
    }
    assert_eq!(Batch::from_backup("Grandma"), Err(BackupError::NotABackup));
    assert_eq!(
        Batch::from_backup("koi-batch.2.AAAA.3cc8418d"),
        Err(BackupError::NewerVersion)
    );
}

#[test]
fn the_spreadsheet_keeps_chinese_and_runs_no_formula() {
    let list =
        "name\tamount\tcode\t=x\n奶奶\t8.5\t@A\t财务部\n✓ =1+1\t1\t\t+1\n✓ say \"hi\";+2\t2\t-3";
    let batch = deal(&draft(&[("recipients", list)]), 7);
    let csv = String::from_utf8(batch.to_csv(["n", "a", "c", "p", "k", "l", "s", "d"])).unwrap();
    let link = |index: usize| batch.site.link(&batch.cards[index].token);
    let expected = [
        "\u{feff}\"n\",\"a\",\"c\",\"p\",\"k\",\"l\",\"s\",\"d\",\"'=x\"".to_owned(),
        format!(
            r#""奶奶","8.50","CNY","","'@A","{}","","","财务部""#,
            link(0)
        ),
        format!(r#""'=1+1","1","CNY","","","{}","","","'+1""#, link(1)),
        format!(
            r#""say ""hi"";'+2","2","CNY","","'-3","{}","","","""#,
            link(2)
        ),
    ];
    assert_eq!(csv, expected.join("\r\n") + "\r\n");
}

#[test]
fn a_card_comes_back_from_its_link_message_or_snippet() {
    let card = filled(
        Form::Single,
        &[("to", "#1 奶奶"), ("prize", "¥88"), ("theme", "rain")],
    )
    .single_card(Lang::English, COLLECT);
    let site = Site::parse(SITE).unwrap();
    let token = seal(&card).unwrap();
    let link = site.link(&token);
    for text in [
        format!("#1 奶奶, for you:\n{link}。"),
        format!("{link}&from=chat"),
        site.snippet(&token, "\"<"),
        token,
    ] {
        let mut edited = filled(Form::Single, &[("code", "OLD")]);
        edited.edit(&read_link(&text).unwrap().unwrap(), |line| line == COLLECT);
        assert_eq!(
            edited.single_card(Lang::SimplifiedChinese, COLLECT),
            card,
            "{text}"
        );
    }
    assert_eq!(
        read_link(&format!("{SITE}#prize=Tea")),
        Some(Ok(Fields::from_urlencoded("prize=Tea")))
    );
    assert_eq!(
        read_link(&format!("{SITE}index.html?card")),
        Some(Err(CardError::Cut))
    );
    assert_eq!(read_link("hello"), None);
}

#[test]
fn a_qr_code_holds_just_as_much_as_is_said() {
    assert!(Qr::of(&"a".repeat(QR_BYTES)).is_some() && Qr::of(&"a".repeat(QR_BYTES + 1)).is_none());
}
