//! Shorthand for working the maker.

use super::reach::{CONTROL, press_with};
use crate::tab::{Tab, sweep};
use koi_card::{Field, unseal};
use koi_harness::Picture;
use serde_json::json;
use std::path::PathBuf;

pub const ODD_TEXT: &str = "</script><b>=1+1 🧧 الجدة";

/// Stands in for the share sheet, the print dialog and the downloads folder, and overhears the clipboard.
pub const RECORD_OUTPUT: &str = "window.shared = []; window.downloads = []; window.printed = 0;
    navigator.share = async ({ text }) => {
      if (window.cancelsSharing) throw new DOMException('', 'AbortError');
      shared.push(text);
    };
    const createAddress = URL.createObjectURL;
    window.blobs = {};
    URL.createObjectURL = (blob) => { const address = createAddress(blob); blobs[address] = blob; return address; };
    window.print = () => printed++;
    HTMLAnchorElement.prototype.click = function () { downloads.push(this.href); };
    addEventListener('copy', () => (window.copied = `${getSelection()}`));";

/// So that amounts are in yuan. A case may set `region` before this runs.
const IN_CHINA: &str = "Object.defineProperty(navigator, 'language', { configurable: true, get: () => `en-${window.region ?? 'CN'}` });";

pub fn open_maker(tab: &Tab, state: &str) {
    tab.site.add_prelude(RECORD_OUTPUT);
    tab.site.add_prelude(IN_CHINA);
    tab.open(&tab.site.url(&format!("studio.html#make?lang=en&{state}")));
    tab.wait_for("$('.workspace')");
}

pub fn reload(tab: &Tab) {
    tab.reload();
    tab.wait_for("$('.workspace')");
}

/// As pasting does. WebDriver cannot type an emoji.
pub fn fill(tab: &Tab, values: &[(&str, &str)]) {
    for (name, value) in values {
        tab.run(&format!("fill('{name}', {})", json!(value)));
    }
}

/// Clicks what matches, unfolding whatever hides it.
pub fn press(tab: &Tab, selector: &str) {
    tab.run(&format!(
        "const target = $({}); target.closest('details')?.setAttribute('open', '');
         (target.closest('select') ?? target).scrollIntoView({{ block: 'center' }}); await frames(2);",
        json!(selector)
    ));
    tab.click(selector);
}

/// Each row of the table that shows how a list was read, by its name.
pub fn people(tab: &Tab) -> Vec<String> {
    texts(tab, "$$('[data-person]').map((row) => row.dataset.person)")
}

pub fn act(tab: &Tab, action: &str) {
    press(tab, &format!("[data-action={action}]"));
}

pub fn links(tab: &Tab) -> Vec<String> {
    texts(
        tab,
        "$$('[data-recipient] a[href]').map((link) => link.href)",
    )
}

pub fn sent_marks(tab: &Tab) -> String {
    tab.text("$$('[data-recipient]').map((row) => Number('sent' in row.dataset)).join('')")
}

pub fn deal(tab: &Tab, values: &[(&str, &str)]) -> Vec<String> {
    let before = tab.text("$('[data-recipient] a')?.href");
    fill(tab, values);
    act(tab, "deal");
    tab.wait_for(&format!(
        "String($('[data-recipient] a')?.href) != '{before}'"
    ));
    links(tab)
}

pub fn saved_count(tab: &Tab) -> f64 {
    tab.number("$$('[data-saved-batch]').length")
}

pub fn restore(tab: &Tab, backup: &str) {
    fill(tab, &[("pasted-backup", backup)]);
    act(tab, "restore");
}

pub fn values<const COUNT: usize>(tab: &Tab, names: [&str; COUNT]) -> [String; COUNT] {
    names.map(|name| tab.text(&format!("$('[name={name}]').value")))
}

pub fn made_link(tab: &Tab) -> String {
    tab.wait_for("$('[data-link]')");
    tab.text("$('[data-link]').href")
}

pub fn group_link(tab: &Tab) -> String {
    tab.wait_for("$('a[data-group-link]')");
    tab.text("$('a[data-group-link]').href")
}

/// Pastes the text that an expression gives, through the real clipboard, where the focus is.
pub fn paste(tab: &Tab, expression: &str) {
    tab.run(&format!(
        "const copy = (event) => {{ event.clipboardData.setData('text/plain', {expression}); event.preventDefault(); }};
         // WebKit would otherwise have nothing to copy without a selection.
         document.addEventListener('beforecopy', (event) => event.preventDefault(), {{ once: true }});
         document.addEventListener('copy', copy, {{ once: true }});
         addEventListener('keydown', (event) => {{ event.preventDefault(); document.execCommand('copy'); }}, {{ once: true }});"
    ));
    // Copying needs a key press to ride on.
    tab.press("c");
    press_with(tab, CONTROL, "v");
}

pub fn wait_for_alert(tab: &Tab, words: &str) {
    tab.wait_for(&format!(
        "$$('[role=alert]').some((alert) => alert.textContent.includes({}))",
        json!(words)
    ));
}

pub fn texts(tab: &Tab, expression: &str) -> Vec<String> {
    serde_json::from_value(tab.eval(expression)).unwrap()
}

/// The bytes of the file that a button saves.
pub fn download(tab: &Tab, action: &str) -> Vec<u8> {
    if action == "save-picture" {
        tab.wait_for("$('.poster img')");
    }
    act(tab, action);
    tab.wait_for("downloads.length");
    bytes_at(tab, "downloads.pop()")
}

/// `address` is an expression for a `blob:` or `data:` address, which the site's policy does not let it fetch.
pub fn bytes_at(tab: &Tab, address: &str) -> Vec<u8> {
    let bytes = tab.run(&format!(
        "const address = {address};
         if (!blobs[address]) return atob(address.split(',')[1]);
         return Array.from(new Uint8Array(await blobs[address].arrayBuffer()), (byte) => String.fromCharCode(byte)).join('');"
    ));
    bytes
        .as_str()
        .unwrap()
        .chars()
        .map(|byte| byte as u8)
        .collect()
}

pub fn temporary_file(name: &str, bytes: &[u8]) -> PathBuf {
    // Cases that run at once may use one name.
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR"))
        .join(format!("{:?}", std::thread::current().id()));
    std::fs::create_dir_all(&folder).unwrap();
    let path = folder.join(name);
    std::fs::write(&path, bytes).unwrap();
    path
}

pub fn choose_file(tab: &Tab, input: &str, name: &str, bytes: &[u8]) {
    tab.run(&format!(
        "$('[name={input}]').closest('details')?.setAttribute('open', '')"
    ));
    tab.type_into(
        &format!("[name={input}]"),
        temporary_file(name, bytes).to_str().unwrap(),
    );
}

pub fn choose_small_photo(tab: &Tab, input: &str) {
    let photo = Picture::paint(4, 4, |_, _| [9, 9, 9, 255]);
    choose_file(tab, input, "good.png", &photo.to_png());
}

/// With a decoder that shares no code with the encoder.
#[track_caller]
pub fn scan(picture: &Picture) -> String {
    let greens = picture.pixels.iter().map(|pixel| pixel[1]).collect();
    let [width, height] = [picture.width, picture.height].map(|side| side as u32);
    let found = rxing::helpers::detect_in_luma(greens, width, height, None);
    found.expect("no QR code").getText().to_owned()
}

/// Draws an SVG as a viewer would.
pub fn scan_svg(tab: &Tab, svg: &str) -> String {
    let png = bytes_at(
        tab,
        &format!(
            "await (async () => {{
               const image = new Image(), canvas = Object.assign(document.createElement('canvas'), {{ width: 700, height: 700 }});
               image.src = `data:image/svg+xml,${{encodeURIComponent({})}}`;
               await image.decode();
               canvas.getContext('2d').drawImage(image, 0, 0, 700, 700);
               return canvas.toDataURL();
             }})()",
            json!(svg)
        ),
    );
    scan(&Picture::from_png(&png))
}

/// Scratches the card that is open, and returns what was under the foil.
pub fn scratch_off(tab: &Tab) -> String {
    tab.wait_for_state("covered");
    tab.scratch(&sweep(14));
    revealed_prize(tab)
}

/// The same for the page's one frame.
pub fn scratch_off_in_frame(tab: &Tab) -> String {
    tab.in_frame("iframe", || tab.wait_for_state("covered"));
    tab.scratch_embed("iframe", &sweep(14));
    tab.in_frame("iframe", || revealed_prize(tab))
}

fn revealed_prize(tab: &Tab) -> String {
    tab.wait_for_state("revealed");
    tab.text("$('[data-prize]').textContent")
}

pub fn field_of(link: &str, field: Field) -> String {
    unseal(link.split_once('#').unwrap().1)
        .unwrap()
        .get(field)
        .to_owned()
}
