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

/// What outlasts a visit to another page.
#[derive(Clone, Copy)]
pub struct Paintwork {
    variety: RwSignal<Variety>,
    markings: RwSignal<Markings>,
    pub released: RwSignal<Vec<Painted>>,
}

impl Default for Paintwork {
    fn default() -> Self {
        Self {
            variety: RwSignal::new(Variety::PlatinumOgon),
            markings: RwSignal::default(),
            released: RwSignal::default(),
        }
    }
}

#[component]
pub fn Painter(seed: RwSignal<u32>, paintwork: Paintwork) -> impl IntoView {
    let locale = Locale::here();
    let Paintwork {
        variety,
        markings,
        released,
    } = paintwork;
    let (choice, koi) = variety_choice("painter-variety", variety, seed);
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
