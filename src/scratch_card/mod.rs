//! The `ScratchCard` component.

mod announce;
mod controller;
mod cover;
mod event;
mod fall;
mod foil;
mod ghost;
mod glare;
mod handle;
mod keys;
mod lamp;
mod lock;
mod pen;
mod scratch_area;
mod stamp;
mod words;

pub use event::ScratchEvent;
pub use handle::{ScratchHandle, UnreadableSave};
pub use lock::Lock;
pub use stamp::Stamp;

use crate::{CardState, Cover, Lang, PictureError, Region, Seals, Theme};
use announce::{Announcement, keep_focus};
use controller::Settings;
use koi_browser::page::browser_lang;
use koi_card::scratch::{Scratches, Zones};
use koi_card::{DEFAULT_BRUSH_PERCENT, DEFAULT_THRESHOLD_PERCENT, Named};
use koi_locales::card as phrases;
use koi_print::cover::Design;
use koi_render::BackEnd;
use leptos::context::Provider;
use leptos::prelude::*;
use scratch_area::{Layers, ScratchArea};

const MOST_PANELS_ACROSS: usize = 8;

/// Foil over a prize over a reward.
///
/// Every prop that takes a signal can change while the card is on show. It keeps its scratches unless `id` changes.
#[component]
pub fn ScratchCard(
    /// The reward: whatever lies at the bottom, such as a [`KoiPond`](crate::KoiPond).
    children: Children,
    /// Lies over the reward. It cannot be selected, focused or read out until the reveal.
    #[prop(optional)]
    prize: Option<AnyView>,
    /// Shown around the scratch area.
    #[prop(optional)]
    frame: Option<AnyView>,
    /// Shown beside the reveal button.
    #[prop(optional)]
    controls: Option<AnyView>,
    /// Chooses the foil's motif, and its metal when there is no `cover`.
    #[prop(optional, into)]
    theme: Signal<Theme>,
    /// A foil, a colour or a picture.
    #[prop(optional, into)]
    cover: MaybeProp<Cover>,
    /// Up to four characters, embossed in place of the theme's picture.
    #[prop(optional, into)]
    emblem: Signal<String>,
    /// The address of a picture, set in the medallion on a white disc.
    #[prop(optional, into)]
    logo: MaybeProp<String>,
    /// The words on the foil. By default they say to scratch.
    #[prop(optional, into)]
    hint: Signal<String>,
    /// The stroke's width, in percent of the shorter side.
    #[prop(default = DEFAULT_BRUSH_PERCENT.into(), into)]
    brush: Signal<f32>,
    /// The percentage cleared at which the rest falls away. Without one that is 60, or sooner once the
    /// prize's words are uncovered and the finger lifts.
    #[prop(optional, into)]
    threshold: MaybeProp<f32>,
    /// Replaces the round brush. `brush` is then the width of its longer side.
    #[prop(optional)]
    stamp: Option<Stamp>,
    /// Where the foil comes off. The rest of the cover stays, even after the reveal.
    #[prop(default = Region::ALL)]
    scratchable: Region,
    /// The part of `scratchable` that counts toward the threshold; by default all of it.
    #[prop(optional)]
    counted: Option<Region>,
    /// Divides what counts into this many panels each way, up to 8, each with its own threshold.
    #[prop(default = 1)]
    panels_across: usize,
    /// Makes the panels round seals, in place of `panels_across`. Without a `threshold`, each opens once
    /// its middle is clear. `brush` is then a percentage of the width of three.
    #[prop(optional_no_strip)]
    seals: Option<Seals>,
    /// Lies between the prize and the foil, and can be focused and read out from the start, as a ticket's print.
    /// A part with a `z-index` from 1 to 3 rises over the foil.
    #[prop(optional_no_strip)]
    board: Option<AnyView>,
    /// The rectangle of the scratch area that the foil covers. The other regions are fractions of this one.
    #[prop(default = Region::ALL.into(), into)]
    foil_place: Signal<Region>,
    /// Fills its room and stretches with it, where it would otherwise keep its shape once scratched.
    #[prop(optional, into)]
    stretch: Signal<bool>,
    /// The width over the height that an untouched card takes, such as that of a picture in it.
    #[prop(optional, into)]
    aspect: MaybeProp<f32>,
    /// While this is true the visitor can neither scratch nor reveal.
    #[prop(optional, into)]
    locked: Signal<bool>,
    /// The same, for a reason that the foil shows.
    #[prop(optional, into)]
    lock: MaybeProp<Lock>,
    /// While this is true a new card takes no input, for a second and a half at most.
    #[prop(optional, into)]
    reward_loading: Signal<bool>,
    /// Keys the saved scratches. Without it nothing is saved. Another prize needs another `id`.
    #[prop(optional, into)]
    id: Signal<String>,
    /// By default the browser's.
    #[prop(optional, into)]
    lang: MaybeProp<Lang>,
    /// Reads and controls the card from outside.
    #[prop(optional)]
    handle: Option<ScratchHandle>,
    /// The foil takes input from now on.
    #[prop(optional, into)]
    on_ready: Option<Callback<()>>,
    /// A stroke begins.
    #[prop(optional, into)]
    on_start: Option<Callback<()>>,
    /// A stroke ends, with this share cleared.
    #[prop(optional, into)]
    on_end: Option<Callback<f32>>,
    /// Once for each reveal, with whether it was restored from saved scratches.
    #[prop(optional, into)]
    on_reveal: Option<Callback<bool>>,
    /// The cover's picture or the logo cannot be shown. The card carries on with foil.
    #[prop(optional, into)]
    on_error: Option<Callback<PictureError>>,
) -> impl IntoView {
    crate::adopt_styles();
    let handle = handle.unwrap_or_default();
    handle.listen(move |event| match event {
        ScratchEvent::Ready => call(on_ready, ()),
        ScratchEvent::Start => call(on_start, ()),
        ScratchEvent::End => call(on_end, handle.progress()),
        ScratchEvent::Revealed { restored } => call(on_reveal, restored),
        ScratchEvent::Error(error) => call(on_error, error),
        _ => {}
    });

    let state = handle.state_signal();
    let lang = Signal::derive(move || lang.get().unwrap_or_else(browser_lang));
    let is_locked_by_handle = handle.lock_signal();
    let lock = Memo::new(move |_| {
        let is_locked_by_host = locked.get() || is_locked_by_handle.get();
        lock.get().or(is_locked_by_host.then_some(Lock::Host))
    });
    let is_locked = Signal::from(Memo::new(move |_| lock.read().is_some()));
    let settings = Signal::derive(move || Settings {
        design: Design::new(theme.get(), cover.get(), emblem.get(), seals).with_logo(logo.get()),
        foil_place: foil_place.get().0.bounds,
        hint: hint.get(),
        lang: lang.get(),
        brush_percent: brush.get(),
        threshold_percent: threshold.get(),
        stretch: stretch.get(),
        aspect: aspect.get(),
        is_locked: is_locked.get(),
        is_reward_loading: reward_loading.get(),
        id: id.get(),
    });
    let zones = Zones {
        scratchable: scratchable.0,
        counted: counted.unwrap_or(scratchable).0,
        panels_across: panels_across.clamp(1, MOST_PANELS_ACROSS),
        seals,
    };
    let scratches =
        Scratches::new(zones, DEFAULT_THRESHOLD_PERCENT).with_stamp(stamp.map(|stamp| stamp.0));

    let reveal_label = if seals.is_some_and(Seals::is_choice) {
        phrases::PICK_FOR_ME
    } else {
        phrases::REVEAL
    };
    let root = NodeRef::new();
    let layers = Layers::default();
    keep_focus(handle, root, layers);
    let shown_progress = RwSignal::new(0.0);
    let back_end = handle.back_end_signal();
    view! {
        <div
            data-koi-scratch
            data-state=move || state.get().name()
            data-progress=move || shown_progress.get().to_string()
            data-renderer=move || back_end.get().map_or("none", BackEnd::name)
            data-locked=move || lock.read().as_ref().map(Lock::name)
            node_ref=root
        >
            {frame}
            <ScratchArea handle scratches settings lang is_locked lock layers shown_progress prize board>
                <Provider value=handle>{children()}</Provider>
            </ScratchArea>
            <div class="koi-controls">
                <button
                    type="button"
                    data-action="reveal"
                    hidden=move || state.get() == CardState::Revealed
                    disabled=move || is_locked.get()
                    on:click=move |_| handle.reveal()
                >
                    {move || reveal_label.get(lang.get())}
                </button>
                {controls}
            </div>
            <Announcement layers state lang />
        </div>
    }
}

fn call<T: 'static>(callback: Option<Callback<T>>, value: T) {
    if let Some(callback) = callback {
        callback.try_run(value);
    }
}
