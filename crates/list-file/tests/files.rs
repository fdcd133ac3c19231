//! One staff list, in each form that a spreadsheet saves.

use koi_list_file::read_file;
use koi_maker_model::{Currency, FileFault, Mark, read_list};
use rust_xlsxwriter::{Workbook, Worksheet};

const STAFF: [&str; 5] = [
    "王伟 20000",
    "李秀英 8880",
    "王伟 0",
    "陈晓明 0",
    "欧阳静 100000",
];

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/../../tests/fixtures/lists/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn people(bytes: &[u8], region: &str) -> Result<Vec<String>, Vec<Mark>> {
    let sheets = read_file(bytes, region).unwrap();
    let list = read_list(&sheets[0].text)
        .unwrap()
        .list(Currency::of("CNY"));
    let people = list
        .people
        .iter()
        .map(|person| format!("{} {}", person.name, person.amount.unwrap_or(0)));
    match list.marks.is_empty() {
        true => Ok(people.collect()),
        false => Err(list.marks.into_values().collect()),
    }
}

fn workbook(fill: impl FnOnce(&mut Worksheet)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    fill(workbook.add_worksheet());
    workbook.save_to_buffer().unwrap()
}

#[test]
fn every_format_and_encoding_gives_the_same_people() {
    for name in [
        "staff.csv",
        "staff-gbk.csv",
        "staff-utf16.txt",
        "staff.xlsx",
        "staff.xls",
        "staff.ods",
    ] {
        for region in ["CN", "US", "", "419"] {
            assert_eq!(
                people(&fixture(name), region).unwrap(),
                STAFF,
                "{name} in {region}"
            );
        }
    }
    assert_eq!(
        people(&fixture("staff-big5.csv"), "TW").unwrap(),
        ["王偉 20000", "陳曉明 0"]
    );
    assert_eq!(
        people(b"Name;Amount\r\nZo\xeb M\xfcller;5\r\n", "DE").unwrap(),
        ["Zoë Müller 500"]
    );
}

#[test]
fn a_number_is_read_as_the_spreadsheet_shows_it_wherever_the_table_lies() {
    let file = workbook(|sheet| {
        sheet
            .write_row(900_000, 16_000, ["Name", "Amount"])
            .unwrap();
        sheet.write(900_001, 16_000, "Ann").unwrap();
        sheet.write(900_001, 16_001, 0.1 + 0.2).unwrap();
    });
    assert_eq!(people(&file, "").unwrap(), ["Ann 30"]);
}

#[test]
fn each_sheet_on_show_is_offered() {
    let mut workbook = Workbook::new();
    for (name, cell, is_hidden) in [
        ("Empty", "", false),
        ("Old", "Cy", true),
        ("Sales", "Ann", false),
        ("IT", "Bo", false),
    ] {
        let sheet = workbook.add_worksheet().set_name(name).unwrap();
        sheet.set_hidden(is_hidden).write(0, 0, cell).unwrap();
    }
    let sheets = read_file(&workbook.save_to_buffer().unwrap(), "").unwrap();
    assert!(
        sheets
            .iter()
            .map(|sheet| [&sheet.name, &sheet.text])
            .eq([["Sales", "Ann"], ["IT", "Bo"]])
    );
}

#[test]
fn a_workbook_is_held_to_a_lists_limits() {
    let tall = workbook(|sheet| _ = sheet.write_column(0, 0, 0..10_001).unwrap());
    let wide = workbook(|sheet| _ = sheet.write_row(0, 0, 0..101).unwrap());
    // One shared string makes a small file of a vast text.
    let wordy = workbook(|sheet| {
        _ = sheet
            .write_column(0, 0, vec!["x".repeat(30_000); 200])
            .unwrap()
    });
    for file in [tall, wide, wordy, vec![b'a'; 5 << 20]] {
        assert_eq!(read_file(&file, ""), Err(FileFault::Oversized));
    }
}

#[test]
fn a_damaged_file_is_refused_or_read() {
    assert_eq!(
        read_file(b"\x89PNG\r\n\x1a\n\0\0", ""),
        Err(FileFault::NotAList)
    );
    assert_eq!(read_file(b"\r\n", ""), Err(FileFault::NotAList));
    assert_eq!(read_file(&workbook(|_| {}), ""), Err(FileFault::NotAList));
    for name in ["staff.xlsx", "staff.ods"] {
        let whole = fixture(name);
        assert_eq!(
            read_file(&whole[..whole.len() / 2], ""),
            Err(FileFault::Unreadable)
        );
        for seed in 0..200 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut damaged = whole.clone();
            damaged[rng.usize(4..whole.len())] = rng.u8(..);
            for sheet in read_file(&damaged, "").unwrap_or_default() {
                assert!(sheet.text.len() < 1_000);
            }
        }
    }
}
