//! `studio.html#gallery`: the animals, how a koi is baked, and the pond to play with.

mod big_pond;
mod layers;
mod names;
mod painter;

use super::route::Route;
use super::{Locale, Page, lasting};
use koi_browser::scene_runner::{Activity, SceneRunner};
use koi_locales::gallery as words;
use koi_pond::art::animals::{Koi, Variety};
use koi_pond::{Exhibit, Specimen};
use koi_render::{BackEnd, StageOptions};
use koi_scene::Scene;
use koi_scratch::KoiPond;
use leptos::prelude::*;
use std::rc::Rc;

pub const PAGE: Page = Page {
    name: "gallery",
    title: words::NAME,
    view: || Gallery().into_any(),
};

const FIRST_SEED: u32 = 8;

/// What the gallery is for is seeing things at their best.
const AT_ITS_BEST: StageOptions = StageOptions {
    back_end: None,
    full_quality: true,
};

#[component]
fn Gallery() -> impl IntoView {
    let locale = Locale::here();
    let asked = Route::current()
        .get("seed")
        .map_or(Some(FIRST_SEED), |seed| seed.parse().ok());
    let seed = RwSignal::new(asked.unwrap_or(FIRST_SEED));
    let is_bad = RwSignal::new(asked.is_none());
    let paintwork = lasting(painter::Paintwork::default);
    let released = paintwork.released;
    view! {
        <h1>{locale.say(words::NAME)}</h1>
        <p class="lead">{locale.say(words::LEAD)}</p>
        <SeedControl seed is_bad />
        <Animals seed />
        <layers::Layers seed />
        <painter::Painter seed paintwork />
        <big_pond::BigPond seed released />
        <section>
            <h2>{locale.say(words::BACK_ENDS)}</h2>
            <p class="lead">{locale.say(words::BACK_ENDS_LEAD)}</p>
            <div class="twins">{[(BackEnd::WebGl2, "WebGL2"), (BackEnd::Canvas2d, "Canvas2D")].map(|(back_end, name)| twin(back_end, name, seed))}</div>
        </section>
    }
}

fn twin(back_end: BackEnd, name: &'static str, seed: RwSignal<u32>) -> impl IntoView {
    let stage = StageOptions {
        back_end: Some(back_end),
        ..AT_ITS_BEST
    };
    view! {
        <figure data-back-end=back_end.name()>
            <div class="tank"><KoiPond seed stage /></div>
            <figcaption>{name}</figcaption>
        </figure>
    }
}

#[component]
fn SeedControl(seed: RwSignal<u32>, is_bad: RwSignal<bool>) -> impl IntoView {
    let locale = Locale::here();
    let choose = move |chosen: Option<u32>| {
        is_bad.set(chosen.is_none());
        if let Some(chosen) = chosen {
            seed.set(chosen);
            Route::replace(PAGE.name, &[("seed", &chosen.to_string())]);
        }
    };
    view! {
        <div class="toolbar">
            <label>
                {locale.say(words::SEED)}
                <input name="seed" inputmode="numeric" size="10" prop:value=move || seed.get().to_string()
                    on:change=move |event| choose(event_target_value(&event).trim().parse().ok()) />
            </label>
            <button type="button" data-action="next-seed" on:click=move |_| choose(Some(seed.get().wrapping_add(1)))>{locale.say(words::NEXT_SEED)}</button>
        </div>
        <p class="problem" role="alert" hidden=move || !is_bad.get()>{locale.say(words::BAD_SEED)}</p>
    }
}

#[component]
fn Animals(seed: RwSignal<u32>) -> impl IntoView {
    let locale = Locale::here();
    let tank = NodeRef::<leptos::html::Div>::new();
    Effect::new(move || {
        let Some(tank) = tank.get() else { return };
        let build =
            move |scene: &mut Scene, size_px| Exhibit::new(scene, size_px, seed.get_untracked());
        let runner = SceneRunner::new(tank.into(), AT_ITS_BEST, Box::new(build), Rc::new(|_| {}));
        runner.set_activity(Activity::Playing);
        Effect::watch(
            move || seed.track(),
            move |(), _, _| runner.restart(),
            false,
        );
    });
    let label = |specimen| {
        let (name, look) = names::of(specimen);
        let meaning = match specimen {
            Specimen::Koi(variety) => {
                Some(view! { <em>{locale.say(names::meaning(variety))}</em> })
            }
            _ => None,
        };
        view! { <li><strong>{locale.say(name)}</strong>{look.map(|look| view! { <span>{locale.say(look)}</span> })}{meaning}</li> }
    };
    view! { <div class="tank animals"><div class="koi-pond" node_ref=tank /><ul>{Specimen::all().into_iter().map(label).collect_view()}</ul></div> }
}

/// A choice of variety, and the koi that it makes with the gallery's seed.
fn variety_choice(
    name: &'static str,
    variety: RwSignal<Variety>,
    seed: RwSignal<u32>,
) -> (impl IntoView, Memo<Koi>) {
    let locale = Locale::here();
    let first = variety.get_untracked();
    let choose = move |event| {
        variety.set(
            Variety::ALL
                [event_target::<web_sys::HtmlSelectElement>(&event).selected_index() as usize],
        )
    };
    let option = |variety| view! { <option selected={variety == first}>{locale.say(names::of(Specimen::Koi(variety)).0)}</option> };
    let options = Variety::ALL.map(option);
    let choice = view! { <label>{locale.say(words::VARIETY)}<select name=name on:change=choose>{options}</select></label> };
    (
        choice,
        Memo::new(move |_| Koi {
            variety: variety.get(),
            seed: seed.get(),
        }),
    )
}
