//! The sender's photo, which floats on the water as a print.

use crate::reward::PictureState;
use koi_scratch::PictureError;
use leptos::prelude::*;
use web_sys::Event;

#[component]
pub fn Photo(
    address: String,
    state: RwSignal<PictureState>,
    on_error: Callback<PictureError>,
) -> impl IntoView {
    let settle = move |event: &Event| state.set(PictureState::after(event, on_error));
    view! {
        <div class="photo" data-photo hidden=move || state.get() == PictureState::Absent>
            <img
                alt=""
                referrerpolicy="no-referrer"
                draggable="false"
                hidden=move || state.get().aspect().is_none()
                on:load=move |event| settle(&event)
                on:error=move |event| settle(&event)
                src=address
            />
        </div>
    }
}
