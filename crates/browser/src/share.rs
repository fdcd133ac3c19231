//! The clipboard and the system's share sheet.

use crate::page::copy_text_of;
use gloo::file::File;
use gloo::utils::{body, document, window};
use js_sys::{Array, Object, Promise, Reflect};
use koi_card::DataAddress;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlElement;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &Object) -> Result<Promise, JsValue>;

    /// Absent from the first browsers that could share, which took no files.
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = canShare)]
    fn sheet_takes(data: &Object) -> Result<bool, JsValue>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handover {
    Shared,
    Copied,
    /// The visitor closed the share sheet, or asked for another while it was open.
    Cancelled,
    Refused,
}

/// Plain HTTP, Android's in-app browsers and some desktops have no share sheet, and a frame needs its host's leave.
pub fn can_share() -> bool {
    let share = Reflect::get(&window().navigator(), &"share".into());
    share.is_ok_and(|share| share.is_function())
        && sheet_takes(&share_data("text", None)).unwrap_or(true)
}

/// Shares a text, with a file if the sheet takes it, or else copies the text.
///
/// The sheet opens in this call and not when the result is awaited, as a browser allows it only within a tap.
pub fn share(text: &str, file: Option<&File>) -> impl Future<Output = Handover> + use<> {
    let file = file.filter(|&file| sheet_takes(&share_data("", Some(file))).unwrap_or(false));
    let sheet = open_share_sheet(&share_data(text, file)).map(JsFuture::from);
    let text = text.to_owned();
    async move {
        let Ok(sheet) = sheet else {
            return copy(&text);
        };
        match sheet.await {
            Ok(_) => Handover::Shared,
            Err(error) if is_cancellation(&error) => Handover::Cancelled,
            Err(_) => copy(&text),
        }
    }
}

/// Gives whether the sheet opened for the file. It too opens in this call.
pub fn share_file(file: &File) -> impl Future<Output = bool> + use<> {
    let sheet = open_share_sheet(&share_data("", Some(file))).map(JsFuture::from);
    async move {
        match sheet {
            Ok(sheet) => sheet
                .await
                .err()
                .is_none_or(|error| is_cancellation(&error)),
            Err(_) => false,
        }
    }
}

fn share_data(text: &str, file: Option<&File>) -> Object {
    let data = Object::new();
    if !text.is_empty() {
        _ = Reflect::set(&data, &"text".into(), &text.into());
    }
    if let Some(file) = file {
        let file: &web_sys::File = file.as_ref();
        _ = Reflect::set(&data, &"files".into(), &Array::of1(file));
    }
    data
}

fn is_cancellation(error: &JsValue) -> bool {
    Reflect::get(error, &"name".into())
        .is_ok_and(|name| name == "AbortError" || name == "InvalidStateError")
}

/// The content of a canvas's `data:` address, as a file to share.
pub fn file_from(address: &str, name: &str) -> Option<File> {
    let DataAddress { media_type, bytes } = DataAddress::parse(address)?;
    Some(File::new_with_options(
        name,
        &bytes[..],
        Some(&media_type),
        None,
    ))
}

pub fn copy(text: &str) -> Handover {
    // Nothing outside an open dialog can be selected.
    let parent = document()
        .query_selector("dialog[open]")
        .ok()
        .flatten()
        .unwrap_or_else(|| body().into());
    let holder: HtmlElement = document()
        .create_element("span")
        .unwrap_throw()
        .unchecked_into();
    holder
        .style()
        .set_css_text("position: fixed; left: -200vw; width: 1px; white-space: pre");
    holder.set_text_content(Some(text));
    _ = parent.append_child(&holder);
    let is_copied = copy_text_of(&holder);
    holder.remove();
    if is_copied {
        Handover::Copied
    } else {
        Handover::Refused
    }
}
