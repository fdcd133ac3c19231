//! `studio.html#gallery`: the animals, how a koi is baked, and the pond to play with.

mod big_pond;
mod layers;
mod names;
mod painter;

use super::route::Route;
use super::{Page, Voice};
use crate::art::animals::{Koi, Variety};
use crate::card::Named;
use crate::pond::{Exhibit, Specimen};
use crate::render::{BackEnd, Scene, StageOptions};
use crate::ui::bridge::{filled, keep_until_cleanup};
use crate::ui::live::{Activity, Live};
use crate::ui::text::{self, Phrase};
use crate::ui::{KoiPond, scratch_card};
use leptos::prelude::*;
use std::rc::Rc;

pub(super) const PAGE: Page = Page {
    name: "gallery",
    title: text::GALLERY,
    styles: include_str!("../../../../style/gallery.css"),
    view: || Gallery().into_any(),
};

const FIRST_SEED: u32 = 8;
const LEAD: Phrase = Phrase([
    "There are no image files here. Every fish is worked out, pixel by pixel, from a number called its seed.",
    "这里没有任何图片文件。每一条鱼都是从一个叫“种子”的数字出发，逐个像素算出来的。",
    "這裡沒有任何圖片檔案。每一條魚都是從一個叫「種子」的數字出發，逐個像素算出來的。",
]);
const SEED: Phrase = Phrase(["Seed", "种子", "種子"]);
const NEXT_SEED: Phrase = Phrase(["Other fish", "换一批", "換一批"]);
const BAD_SEED: Phrase = Phrase([
    "A seed is a whole number from 0 to 4,294,967,295.",
    "种子须是 0 到 4,294,967,295 之间的整数。",
    "種子須是 0 到 4,294,967,295 之間的整數。",
]);
const VARIETY: Phrase = Phrase(["Variety", "品种", "品種"]);
const BACK_ENDS: Phrase = Phrase(["One pond, two back ends", "同一个池塘，两种后端", "同一個池塘，兩種後端"]);
const BACK_ENDS_LEAD: Phrase = Phrase([
    "WebGL2 adds refraction, caustics and simulated ripples. Canvas2D takes over wherever WebGL2 cannot run. Tap to feed.",
    "WebGL2 多了折射、焦散和模拟的涟漪；无法运行 WebGL2 时由 Canvas2D 接手。轻点即可喂鱼。",
    "WebGL2 多了折射、焦散和模擬的漣漪；無法執行 WebGL2 時由 Canvas2D 接手。輕點即可餵魚。",
]);

/// What the gallery is for is seeing things at their best.
const AT_ITS_BEST: StageOptions = StageOptions { back_end: None, full_quality: true };

#[component]
fn Gallery() -> impl IntoView {
    let (voice, asked) =
        (Voice::here(), Route::current().get("seed").map_or(Some(FIRST_SEED), |seed| seed.parse().ok()));
    let (seed, is_bad) = (RwSignal::new(asked.unwrap_or(FIRST_SEED)), RwSignal::new(asked.is_none()));
    let released = RwSignal::new(Vec::new());
    view! {
        <h1>{voice.say(text::GALLERY)}</h1>
        <p class="lead">{voice.say(LEAD)}</p>
        <SeedControl seed is_bad />
        <Animals seed />
        <layers::Layers seed />
        <painter::Painter seed released />
        <big_pond::BigPond seed released />
        <section>
            <h2>{voice.say(BACK_ENDS)}</h2>
            <p class="lead">{voice.say(BACK_ENDS_LEAD)}</p>
            <div class="twins">{[(BackEnd::WebGl2, "WebGL2"), (BackEnd::Canvas2d, "Canvas2D")].map(|(back_end, name)| twin(back_end, name, seed))}</div>
        </section>
    }
}

fn twin(back_end: BackEnd, name: &'static str, seed: RwSignal<u32>) -> impl IntoView {
    let stage = StageOptions { back_end: Some(back_end), ..AT_ITS_BEST };
    view! {
        <figure data-back-end=back_end.name()>
            <div class="tank">{move || view! { <KoiPond seed=seed.get() stage /> }}</div>
            <figcaption>{name}</figcaption>
        </figure>
    }
}

#[component]
fn SeedControl(seed: RwSignal<u32>, is_bad: RwSignal<bool>) -> impl IntoView {
    let voice = Voice::here();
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
                {voice.say(SEED)}
                <input name="seed" inputmode="numeric" size="10" prop:value=move || seed.get().to_string()
                    on:change=move |event| choose(event_target_value(&event).trim().parse().ok()) />
            </label>
            <button type="button" data-action="next-seed" on:click=move |_| choose(Some(seed.get().wrapping_add(1)))>{voice.say(NEXT_SEED)}</button>
        </div>
        <p class="problem" role="alert" hidden=move || !is_bad.get()>{voice.say(BAD_SEED)}</p>
    }
}

#[component]
fn Animals(seed: RwSignal<u32>) -> impl IntoView {
    let voice = Voice::here();
    let tank = filled(move |tank| {
        scratch_card::adopt_styles();
        tank.set_class_name("koi-pond");
        let build = move |scene: &mut Scene, size_px| Exhibit::new(scene, size_px, seed.get_untracked());
        let live = Live::new(tank.clone(), AT_ITS_BEST, Box::new(build), Rc::new(|_| {}));
        live.set_activity(Activity::Playing);
        keep_until_cleanup(Effect::watch(move || seed.track(), move |(), _, _| live.restart(), false));
    });
    let label = |specimen| {
        let (name, look) = names::of(specimen);
        view! { <li><strong>{voice.say(name)}</strong>{look.map(|look| view! { <span>{voice.say(look)}</span> })}</li> }
    };
    view! { <div class="tank animals">{tank}<ul>{Specimen::all().into_iter().map(label).collect_view()}</ul></div> }
}

/// A choice of variety, and the koi that it makes with the gallery's seed.
fn variety_choice(name: &'static str, first: Variety, seed: RwSignal<u32>) -> (impl IntoView, Memo<Koi>) {
    let (voice, variety) = (Voice::here(), RwSignal::new(first));
    let choose = move |event| {
        variety
            .set(Variety::ALL[event_target::<web_sys::HtmlSelectElement>(&event).selected_index() as usize])
    };
    let option = |variety| view! { <option selected={variety == first}>{voice.say(names::of(Specimen::Koi(variety)).0)}</option> };
    let options = Variety::ALL.map(option);
    let choice =
        view! { <label>{voice.say(VARIETY)}<select name=name on:change=choose>{options}</select></label> };
    (choice, Memo::new(move |_| Koi { variety: variety.get(), seed: seed.get() }))
}
