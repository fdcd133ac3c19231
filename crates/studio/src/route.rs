//! The studio's address: `#page?key=value`.

use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub page: String,
    state: String,
}

impl Route {
    pub fn current() -> Self {
        let fragment = window().location().hash().unwrap_or_default();
        let fragment = fragment.trim_start_matches('#');
        let (page, state) = fragment.split_once('?').unwrap_or((fragment, ""));
        Self {
            page: page.to_owned(),
            state: state.to_owned(),
        }
    }

    pub fn has_state(&self) -> bool {
        form_urlencoded::parse(self.state.as_bytes()).any(|(name, _)| name != "lang")
    }

    pub fn get(&self, key: &str) -> Option<String> {
        form_urlencoded::parse(self.state.as_bytes())
            .find(|(name, _)| name == key)
            .map(|(_, value)| value.into_owned())
    }

    /// Writes a page's state into the address, with no new history entry and no new view.
    pub fn replace(page: &str, state: &[(&str, &str)]) {
        let state = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(state)
            .finish();
        let fragment = if state.is_empty() {
            format!("#{page}")
        } else {
            format!("#{page}?{state}")
        };
        // Safari refuses after 100 changes in 10 seconds, which loses nothing but this address.
        _ = history().replace_state_with_url(&JsValue::NULL, "", Some(&fragment));
    }
}
