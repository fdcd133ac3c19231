//! Painting one's own markings on a koi, and releasing it.

use super::{Locale, variety_choice};
use crate::koi_painter::KoiPainter;
use koi_card::Markings;
use koi_locales::gallery_painter as words;
use koi_pond::art::animals::{Koi, Variety};
use leptos::prelude::*;

/// The pond keeps this many painted koi, and the oldest then swims off.
const MAX_RELEASED: usize = 12;

pub type Painted = (Koi, Markings);

#[component]
pub fn Painter(seed: RwSignal<u32>, released: RwSignal<Vec<Painted>>) -> impl IntoView {
    let locale = Locale::here();
    let (choice, koi) = variety_choice("painter-variety", Variety::PlatinumOgon, seed);
    let markings = RwSignal::new(Markings::default());
    let release = move |_| {
        let mut released = released.write();
        released.push((koi.get(), markings.get()));
        if released.len() > MAX_RELEASED {
            released.remove(0);
        }
    };
    view! {
        <section>
            <h2>{locale.say(words::TITLE)}</h2>
            <p class="lead">{locale.say(words::LEAD)}</p>
            <div class="toolbar">{choice}</div>
            <KoiPainter koi markings>
                <button type="button" data-action="release" class="primary" on:click=release>{locale.say(words::RELEASE)}</button>
            </KoiPainter>
        </section>
    }
}
