//! What site/list-file-worker.js calls. It runs in a worker, so that no file can stall the maker.

use wasm_bindgen::prelude::*;

/// The outcome of [`koi_list_file::read_file`], as JSON.
#[wasm_bindgen(js_name = readFile)]
pub fn read_file(bytes: &[u8], region: &str) -> String {
    serde_json::to_string(&koi_list_file::read_file(bytes, region)).unwrap_or_default()
}

fn main() {}
