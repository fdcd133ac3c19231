//! Small facts about, and changes to, the page.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{body, document, window};
use js_sys::Array;
use koi_card::Address;
use koi_locales::Lang;
use wasm_bindgen::prelude::*;
use web_sys::{CssStyleSheet, Element, Event, EventTarget};

pub const REDUCED_MOTION: &str = "(prefers-reduced-motion:reduce)";

#[wasm_bindgen]
extern "C" {
    type StyledDocument;

    #[wasm_bindgen(method, getter, js_name = adoptedStyleSheets)]
    fn sheets(this: &StyledDocument) -> JsValue;

    #[wasm_bindgen(method, setter, js_name = adoptedStyleSheets)]
    fn set_sheets(this: &StyledDocument, sheets: &Array);

    #[wasm_bindgen(js_name = Locale, js_namespace = Intl)]
    type IntlLocale;

    #[wasm_bindgen(catch, constructor, js_class = Locale, js_namespace = Intl)]
    fn new(tag: &str) -> Result<IntlLocale, JsValue>;

    #[wasm_bindgen(method, js_class = Locale)]
    fn maximize(this: &IntlLocale) -> IntlLocale;

    #[wasm_bindgen(method, getter, js_class = Locale)]
    fn region(this: &IntlLocale) -> Option<String>;

    /// Absent on plain HTTP.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<js_sys::Promise, JsValue>;

    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn exec_command(command: &str) -> bool;
}

/// A listener that may prevent the event's default action.
pub fn listen(
    target: &EventTarget,
    event: &'static str,
    handler: impl FnMut(&Event) + 'static,
) -> EventListener {
    EventListener::new_with_options(
        target,
        event,
        EventListenerOptions::enable_prevent_default(),
        handler,
    )
}

/// Hears an event on its way down, whether or not it bubbles.
pub fn listen_within(
    target: &EventTarget,
    event: &'static str,
    handler: impl FnMut(&Event) + 'static,
) -> EventListener {
    EventListener::new_with_options(
        target,
        event,
        EventListenerOptions::run_in_capture_phase(),
        handler,
    )
}

pub fn prefers_reduced_motion() -> bool {
    window()
        .match_media(REDUCED_MOTION)
        .ok()
        .flatten()
        .is_some_and(|query| query.matches())
}

/// The first of the visitor's languages that the card speaks.
pub fn browser_lang() -> Lang {
    browser_lang_among(&Lang::ALL)
}

pub fn browser_lang_among(spoken: &[Lang]) -> Lang {
    window()
        .navigator()
        .languages()
        .iter()
        .find_map(|tag| Lang::from_tag(&tag.as_string()?).filter(|lang| spoken.contains(lang)))
        .unwrap_or_default()
}

/// The ISO 3166 code in the browser's language, or else of the region where most people speak it.
pub fn browser_region() -> String {
    let locale = window()
        .navigator()
        .language()
        .and_then(|tag| IntlLocale::new(&tag).ok());
    locale
        .and_then(|locale| locale.maximize().region())
        .unwrap_or_default()
}

pub fn address() -> Address {
    Address::new(&window().location().href().unwrap_or_default())
}

pub fn computed_style(element: &Element, property: &str) -> String {
    let computed = window().get_computed_style(element).ok().flatten();
    computed
        .and_then(|style| style.get_property_value(property).ok())
        .unwrap_or_default()
}

/// Whether `dir="auto"` would run a text from right to left.
pub fn is_right_to_left(text: &str) -> bool {
    let probe = document().create_element("bdi").unwrap_throw();
    probe.set_text_content(Some(text));
    _ = body().append_child(&probe);
    let direction = computed_style(&probe, "direction");
    probe.remove();
    direction == "rtl"
}

/// Adds a style sheet without a `<style>` element, which a strict content security policy would block.
pub fn adopt_styles(css: &str) {
    let document = document().unchecked_into::<StyledDocument>();
    let sheet = CssStyleSheet::new().unwrap_throw();
    _ = sheet.replace_sync(css);
    document.set_sheets(&Array::from(&document.sheets()).concat(&Array::of1(&sheet)));
}

/// Copies an element's text, and leaves it selected for a visitor whose browser refuses.
/// Returns whether it is known to have been copied.
pub fn copy_text_of(element: &Element) -> bool {
    if let Ok(Some(selection)) = window().get_selection() {
        _ = selection.select_all_children(element);
    }
    // The older command comes first, as it alone works on plain HTTP and in a frame without permission.
    let is_copied = exec_command("copy");
    if !is_copied {
        ignore_refusal(write_to_clipboard(
            &element.text_content().unwrap_or_default(),
        ));
    }
    is_copied
}

/// For a promise whose failure changes nothing, and should not reach the console.
pub fn ignore_refusal(promise: Result<js_sys::Promise, JsValue>) {
    if let Ok(promise) = promise {
        _ = js_sys::Promise::all_settled(&Array::of1(&promise));
    }
}
