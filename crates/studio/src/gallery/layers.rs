//! The layers that a koi is baked from, and a canvas that shows a painting.

use super::{Locale, variety_choice};
use koi_browser::schedule::bake_in_slices;
use koi_locales::Phrase;
use koi_locales::gallery_layers as words;
use koi_paint::{Bake, Painting};
use koi_pond::art::animals::{Animal, Koi, KoiLayer, Variety};
use koi_render::draw_bitmap;
use leptos::html::Canvas;
use leptos::prelude::*;

const CLOSE_UP_PX_PER_UNIT: f32 = 10.0;

type Layer = (&'static str, Phrase, fn(Koi) -> Animal);

const LAYERS: [Layer; 5] = [
    ("albedo", words::ALBEDO, |koi| {
        Animal::KoiLayer(koi, KoiLayer::Albedo)
    }),
    ("shade", words::SHADE, |koi| {
        Animal::KoiLayer(koi, KoiLayer::Shade)
    }),
    ("specular", words::SPECULAR, |koi| {
        Animal::KoiLayer(koi, KoiLayer::Specular)
    }),
    ("fin", words::FIN, |koi| Animal::Fin(koi.fins().tail)),
    ("body", words::FINISHED_BODY, Animal::KoiBody),
];

#[component]
pub fn Layers(seed: RwSignal<u32>) -> impl IntoView {
    let locale = Locale::here();
    let (choice, koi) = variety_choice("layers-variety", RwSignal::new(Variety::Sanke), seed);
    let figure = |(name, caption, animal): Layer| {
        let canvas = NodeRef::new();
        show_painting(canvas, move || animal(koi.get()).painting());
        view! { <figure data-baking-layer=name><canvas node_ref=canvas></canvas><figcaption>{locale.say(caption)}</figcaption></figure> }
    };
    view! {
        <section>
            <h2>{locale.say(words::TITLE)}</h2>
            <p class="lead">{locale.say(words::LEAD)}</p>
            <div class="toolbar">{choice}</div>
            <div class="layers">{LAYERS.map(figure)}</div>
        </section>
    }
}

/// Bakes a painting onto a canvas in slices, and again whenever a signal that it reads changes.
fn show_painting(canvas: NodeRef<Canvas>, painting: impl Fn() -> Painting + 'static) {
    // An effect drops what it returned last time, which ends a bake that is no longer wanted.
    Effect::new(move |_| {
        let bake = Bake::new(painting(), CLOSE_UP_PX_PER_UNIT);
        let canvas = canvas.get()?;
        Some(bake_in_slices([bake], move |[bitmap]| {
            draw_bitmap(&canvas, &bitmap)
        }))
    });
}
