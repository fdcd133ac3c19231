//! A group link, a workbook, a photo link and a counter's slips, each small and ten times the size.

use crate::dealing::{PRELUDE, medians, open, time};
use crate::report::{row, table};
use koi_harness::{Browser, Site};

const RUNS: usize = 3;
const CHOOSE_FILE: &str = "window.choose = (name, file) => {
      const transfer = new DataTransfer(), input = document.querySelector(`[name=${name}]`);
      transfer.items.add(file);
      input.files = transfer.files;
      input.dispatchEvent(new Event('change', { bubbles: true }));
    };";

type Journey = fn(&Browser, &Site, usize) -> Vec<[f64; 2]>;

const JOURNEYS: [(&[&str], usize, Journey); 4] = [
    (&["Open a workbook of 200 or 2,000 rows"], 200, workbook),
    (
        &["Make a group link for 20 or 200", "Open that link"],
        20,
        group,
    ),
    (
        &[
            "Choose a photo of 2 or 20 megapixels",
            "Make its link",
            "Open that link",
        ],
        2,
        photo,
    ),
    (
        &[
            "Deal 200 or 2,000 numbered tickets",
            "Print their slips",
            "Check a code",
        ],
        200,
        counter,
    ),
];

pub fn run(browser: &Browser, site: &Site) {
    browser.set_screen(390, 844, 2.0);
    site.add_prelude(PRELUDE);
    site.add_prelude(CHOOSE_FILE);
    site.add_prelude(crate::start_up::WATCH);
    table(
        "Other journeys",
        &[
            "Step",
            "Small, ms",
            "Ten times, ms",
            "Its longest stall, ms",
        ],
    );
    for (steps, count, journey) in JOURNEYS {
        let [small, large] =
            [count, count * 10].map(|count| medians(RUNS, || journey(browser, site, count)));
        for (index, step) in steps.iter().enumerate() {
            row(step, &[small[index][0], large[index][0], large[index][1]]);
        }
    }
}

fn arrive(browser: &Browser, link: &str, ready: &str) -> [f64; 2] {
    browser.open(&browser.text(&format!("$('{link}').href")));
    let script = format!(
        "while (!$('{ready}')) await sleep(5); await frames(1); return [performance.now(), marks.longestTask]"
    );
    serde_json::from_value(browser.run(&script)).unwrap()
}

fn workbook(browser: &Browser, site: &Site, rows: usize) -> Vec<[f64; 2]> {
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write_row(0, 0, ["Name", "Department"]).unwrap();
    for row in 1..=rows as u32 {
        let name = char::from_u32(0x6000 + row * 7).unwrap();
        sheet
            .write_row(row, 0, [format!("王小{name}"), "Sales".to_owned()])
            .unwrap();
    }
    site.put("list.xlsx", book.save_to_buffer().unwrap());
    open(browser, site, "studio.html#make?mode=batch", false);
    browser.run("window.file = new File([await (await fetch('list.xlsx')).blob()], 'list.xlsx')");
    vec![time(
        browser,
        rows,
        "choose('list-file', file)",
        "$('[data-person]')",
    )]
}

fn group(browser: &Browser, site: &Site, people: usize) -> Vec<[f64; 2]> {
    open(browser, site, "studio.html#make?mode=batch", false);
    let names = "Array.from({ length: count }, (_, index) => '王' + String.fromCharCode(0x6000 + index * 13, 0x7000 + index * 7)).join('\\n')";
    time(
        browser,
        people,
        &format!("fill('recipients', {names}), fill('total', count * 88)"),
        "$('[data-person]')",
    );
    time(
        browser,
        people,
        "press('deal')",
        "$('[data-action=group-link]')",
    );
    vec![
        time(
            browser,
            people,
            "press('group-link')",
            "$('a[data-group-link]')",
        ),
        arrive(browser, "a[data-group-link]", "[data-member]"),
    ]
}

fn photo(browser: &Browser, site: &Site, megapixels: usize) -> Vec<[f64; 2]> {
    open(browser, site, "studio.html#make", false);
    browser.run(&format!(
        "const side = Math.sqrt({megapixels}e6), canvas = new OffscreenCanvas(side, side);
         canvas.getContext('2d').drawImage(await createImageBitmap(await (await fetch('preview.jpg')).blob()), 0, 0, side, side);
         window.file = new File([await canvas.convertToBlob({{ type: 'image/jpeg' }})], 'photo.jpg');"
    ));
    vec![
        time(browser, 1, "choose('photo', file)", "$('.zoom')"),
        time(browser, 1, "press('make')", "$('[data-link]')"),
        arrive(browser, "[data-link]", "[data-state=covered]"),
    ]
}

fn counter(browser: &Browser, site: &Site, tickets: usize) -> Vec<[f64; 2]> {
    open(browser, site, "studio.html#make?mode=batch", false);
    time(
        browser,
        tickets,
        "$('[name=giving][value=counter]').click()",
        "$('[name=tickets]')",
    );
    let deal = "fill('tickets', count), fill('prize-name-0', 'Tea'), fill('prize-count-0', count / 10), press('deal')";
    vec![
        time(browser, tickets, deal, "$('[name=check]')"),
        time(browser, tickets, "press('print')", "outputs"),
        time(
            browser,
            tickets,
            "fill('check', 'AAAAA-AAAAA')",
            "$('[data-verdict]')",
        ),
    ]
}
