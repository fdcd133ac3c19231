//! A scratch card for Leptos, with a living koi pond under the foil.
//!
//! [`ScratchCard`] lays foil over a prize and a reward, and brings its own styles.
//!
//! ```no_run
//! use koi_scratch::{KoiPond, ScratchCard};
//! use leptos::prelude::*;
//!
//! mount_to_body(|| {
//!     view! {
//!         <ScratchCard id="spring" prize=view! { <h2>"20% off"</h2> }.into_any()>
//!             <KoiPond />
//!         </ScratchCard>
//!     }
//! });
//! ```
//!
//! Any children can be the reward, and a [`ScratchHandle`] follows and controls the card:
//!
//! ```no_run
//! use koi_scratch::{Cover, Region, ScratchCard, ScratchHandle, Stamp};
//! use leptos::prelude::*;
//!
//! #[component]
//! fn Ticket() -> impl IntoView {
//!     let card = ScratchHandle::default();
//!     let progress = card.progress_signal();
//!     view! {
//!         <ScratchCard
//!             handle=card
//!             cover=Cover::Color(0x336699)
//!             stamp=Stamp::coin()
//!             scratchable=Region::ellipse(0.1, 0.1, 0.8, 0.8)
//!             on_reveal=|restored| leptos::logging::log!("revealed; on an earlier visit: {restored}")
//!         >
//!             <img src="prize.png" alt="A pot of tea" />
//!         </ScratchCard>
//!         <progress value=progress></progress>
//!         <button on:click=move |_| card.reset()>"Again"</button>
//!     }
//! }
//! ```

mod pond;
mod region;
mod scratch_card;

pub use koi_browser::picture::PictureError;
pub use koi_card::scratch::Seals;
pub use koi_card::{CardState, Cover, Markings, Metal, ParseError, Theme};
pub use koi_locales::{Lang, UnknownLanguage};
pub use koi_render::{BackEnd, StageOptions, UnknownBackEnd};
pub use pond::KoiPond;
pub use region::{Position, Region};
pub use scratch_card::{Lock, ScratchCard, ScratchEvent, ScratchHandle, Stamp, UnreadableSave};

/// The components bring their styles with them, once for the page.
fn adopt_styles() {
    static ADOPTED: std::sync::Once = std::sync::Once::new();
    ADOPTED
        .call_once(|| koi_browser::page::adopt_styles(include_str!("../style/scratch-card.css")));
}
