//! The list reader.

use crate::amounts::written_amount;
use crate::mutation::*;
use fastrand::Rng;
use koi_card::Named;
use koi_maker_model::*;

const NAMES: [&str; 9] = [
    "奶奶",
    "小表妹",
    "Grandma",
    "Aunt Mei",
    "O'Neil",
    "Lee, the elder",
    "Al \"Pop\" Wu",
    "الجدة",
    "🧧",
];
const GREETINGS: [&str; 7] = [
    "",
    "",
    "平安",
    "新年好，身体健康",
    "Be well, always",
    "Eat; sleep",
    "One\n\"two\"",
];
const CODES: [&str; 4] = ["", "", "A-1", "KOI20"];

type Read = (String, Option<u64>, String, String);

fn read(table: &Table) -> List {
    table.list(Currency::of("CNY"))
}

fn people_of(list: List) -> Vec<Read> {
    list.people
        .into_iter()
        .map(|person| (person.name, person.amount, person.message, person.code))
        .collect()
}

/// Some people, and a table of them in one of the forms that spreadsheets save and people type.
fn written_list(rng: &mut Rng) -> (Vec<Read>, String) {
    let separator = pick(rng, &[",", ", ", "，", ";", "；", "\t"]);
    let has_header = rng.bool();
    let quotes_all = rng.usize(..4) == 0;
    let mut order = [0, 1, 2, 3];
    if has_header {
        rng.shuffle(&mut order);
    }
    let row = |cells: [&str; 4]| {
        let quoted = |cell: &str| match quotes_all || cell.contains([',', '，', ';', '"', '\n']) {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell.to_owned(),
        };
        order.map(|column| quoted(cells[column])).join(separator)
    };
    let mut lines = Vec::new();
    if has_header {
        lines.extend(rng.bool().then(|| "Spring 2027".to_owned()));
        lines.push(row(pick(
            rng,
            &[
                ["Name", "Amount", "Message", "Code"],
                ["姓名", "金额（元）", "祝福语", "兑换码"],
            ],
        )));
    }
    let mut people = Vec::new();
    for place in 0..rng.usize(1..6) {
        // With no header, it takes an amount to show that the second column holds them.
        let amount = (place == 0 || rng.bool()).then(|| written_amount(rng, Currency::of("CNY")));
        let [name, greeting, code] =
            [&NAMES[..], &GREETINGS, &CODES].map(|choices| pick(rng, choices));
        lines.push(row([
            name,
            amount.as_ref().map_or("", |(_, text)| text),
            greeting,
            code,
        ]));
        lines.extend((rng.usize(..6) == 0).then(|| separator.repeat(rng.usize(..4))));
        people.push((
            name.to_owned(),
            amount.map(|(amount, _)| amount),
            greeting.to_owned(),
            code.to_owned(),
        ));
    }
    (people, lines.join(pick(rng, &["\n", "\r\n"])))
}

#[test]
fn a_table_in_any_form_is_read_rightly_or_its_doubt_is_named() {
    for mut rng in rounds(4_000) {
        let (people, text) = written_list(&mut rng);
        let list = read(&read_list(&text).unwrap());
        let is_doubt = |mark: &Mark| matches!(mark, Mark::Amount(_, AmountError::Ambiguous));
        assert!(
            list.marks.values().all(is_doubt),
            "{text}\n{:?}",
            list.marks
        );
        if list.marks.is_empty() {
            assert_eq!(people_of(list), people, "{text}");
        }
    }
}

const TYPED: [&str; 6] = [
    "#接龙\n1. 奶奶 88元\n2、爷爷：66\n（3）小表妹",
    "名单：奶奶、爷爷，小表妹。\nMother's side:\n- Aunt Mei",
    "| Name | Amount |\n|---|--:|\n| Grandma | 1,000.50 |\nTotal | 1000.5",
    "Grandma, 88, Be well, always, A-1\n\"Uncle, the elder\", 6.6",
    "1.奶奶 2.大伯和二叔\n@爸 @妈\nAnn Lee <a@b.example>; Bo <b@b.example>\n哥、姐各20元\n就这些了",
    "工号 [note]\t[name]\t[amount]\n✓ 1\t李四 2人\t8\n# 2\t王伟\n? 3\t王伟",
];

fn mangled_list(rng: &mut Rng) -> String {
    let whole = if rng.bool() {
        written_list(rng).1
    } else {
        pick(rng, &TYPED).to_owned()
    };
    mutated(rng, &whole).replace('\r', "")
}

#[test]
fn a_mangled_list_invents_no_one_and_reads_the_same_from_windows() {
    for mut rng in rounds(6_000) {
        let text = mangled_list(&mut rng);
        let table = read_list(&text);
        assert_eq!(
            read_list(&format!("\u{feff}{}", text.replace('\n', "\r\n"))),
            table,
            "{text:?}"
        );
        for person in table.iter().flat_map(|table| read(table).people) {
            let is_in_text = person
                .name
                .chars()
                .all(|letter| letter == ' ' || text.contains(letter));
            assert!(
                is_in_text && !person.name.trim().is_empty() && person.amount != Some(0),
                "{text:?}: {person:?}"
            );
        }
    }
}

#[test]
fn any_correction_outlives_being_written_into_the_text() {
    for mut rng in rounds(4_000) {
        let mut text = mangled_list(&mut rng);
        for _ in 0..3 {
            let Some(mut table) = read_list(&text).ok().filter(|table| !table.rows.is_empty())
            else {
                break;
            };
            let index = rng.usize(..table.rows.len());
            let place = rng.usize(..table.columns.len());
            match rng.usize(..6) {
                0 => table.set_role(place, pick(&mut rng, Role::NAMES).0),
                1 => table.set_cell(
                    index,
                    place,
                    pick(&mut rng, &["# a", "a\"b", "x,y", "88", "Staff"]),
                ),
                2 => table.keep(index),
                3 => table.drop_row(index),
                4 => table.split(index),
                _ => table.switch_headings(),
            }
            let before = std::mem::replace(&mut text, table.to_text());
            let again = read_list(&text).unwrap_or_else(|problem| panic!("{text:?}: {problem:?}"));
            assert_eq!(
                people_of(read(&again)),
                people_of(read(&table)),
                "{before:?} became {text:?}"
            );
        }
    }
}
