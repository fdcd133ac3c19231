//! Painting one's own markings on a koi, and releasing it.

use super::layers::show_painting;
use super::{Voice, variety_choice};
use crate::art::animals::Markings;
use crate::art::animals::{Koi, Marking, Variety, marked_koi_body};
use crate::browser::pointer::{Fingers, Gesture, Locator};
use crate::composite::rgb;
use crate::render::css_color;
use crate::ui::text::Phrase;
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use std::rc::Rc;

/// The pond keeps this many painted koi, and the oldest then swims off.
const MAX_RELEASED: usize = 12;
const TITLE: Phrase = Phrase(["Paint your own", "画一条自己的锦鲤", "畫一條自己的錦鯉"]);
const LEAD: Phrase = Phrase([
    "Drag over the fish. The paint stays on its body and goes under its scales.",
    "在鱼身上涂抹。颜料只会留在鱼身上，并透出鳞片。",
    "在魚身上塗抹。顏料只會留在魚身上，並透出鱗片。",
]);
const BRUSH: Phrase = Phrase(["Brush", "笔刷", "筆刷"]);
const SPOT: Phrase = Phrase(["Add a spot", "点一个斑", "點一個斑"]);
const UNDO: Phrase = Phrase(["Undo", "撤销", "復原"]);
const RELEASE: Phrase = Phrase(["Release it", "放入池塘", "放入池塘"]);
const FULL: Phrase = Phrase([
    "This fish has all the paint that it can hold. Undo a stroke, or release it.",
    "这条鱼已经画满了。可以撤销一笔，或把它放入池塘。",
    "這條魚已經畫滿了。可以復原一筆，或把牠放入池塘。",
]);
const INKS: [(u32, Phrase); 5] = [
    (0xdc2416, Phrase(["Red", "红", "紅"])),
    (0x17151b, Phrase(["Black", "黑", "黑"])),
    (0xfff9ee, Phrase(["White", "白", "白"])),
    (0xf5b41e, Phrase(["Gold", "金", "金"])),
    (0x4f86b8, Phrase(["Blue", "蓝", "藍"])),
];

pub type Painted = (Koi, Vec<Marking>);

#[component]
pub fn Painter(seed: RwSignal<u32>, released: RwSignal<Vec<Painted>>) -> impl IntoView {
    let voice = Voice::here();
    let (choice, koi) = variety_choice("painter-variety", Variety::PlatinumOgon, seed);
    let (ink, radius, markings) =
        (RwSignal::new(INKS[0].0), RwSignal::new(3.0), RwSignal::new(Markings::default()));
    let (easel, canvas) = (NodeRef::<Div>::new(), NodeRef::<Canvas>::new());
    show_painting(canvas, move || marked_koi_body(koi.get(), markings.read().all().to_vec()));
    Effect::new(move |_: Option<Option<Fingers>>| {
        let easel = easel.get()?;
        let paint = move |_, gesture: Gesture| match gesture {
            Gesture::Press(at) => {
                markings.write().start(at, radius.get_untracked(), rgb(ink.get_untracked()))
            }
            Gesture::Drag(samples) => samples.iter().for_each(|&to| markings.write().drag(to)),
            Gesture::Release => {}
        };
        Some(Fingers::new(&easel, Rc::new(Locator::new(&easel)), Rc::new(paint)))
    });
    let release = move |_| {
        let mut released = released.write();
        released.push((koi.get(), markings.read().all().to_vec()));
        if released.len() > MAX_RELEASED {
            released.remove(0);
        }
    };
    let swatch = |(color, name)| {
        view! {
            <button type="button" class="swatch" aria-label=voice.say(name) style:background=css_color(rgb(color))
                aria-pressed=move || (ink.get() == color).to_string() on:click=move |_| ink.set(color)></button>
        }
    };
    view! {
        <section>
            <h2>{voice.say(TITLE)}</h2>
            <p class="lead">{voice.say(LEAD)}</p>
            <div class="toolbar">
                {choice}
                <span class="inks">{INKS.map(swatch)}</span>
                <label>
                    {voice.say(BRUSH)}
                    <input type="range" name="brush" min="1" max="7" value="3"
                        on:input=move |event| radius.set(event_target::<web_sys::HtmlInputElement>(&event).value_as_number() as f32) />
                </label>
            </div>
            <div class="easel"><div node_ref=easel><canvas node_ref=canvas></canvas></div></div>
            <p class="problem" role="alert" hidden=move || !markings.read().is_full()>{voice.say(FULL)}</p>
            <div class="toolbar">
                <button type="button" data-action="spot" on:click=move |_| markings.write().spot(radius.get(), rgb(ink.get()))>{voice.say(SPOT)}</button>
                <button type="button" data-action="undo" on:click=move |_| markings.write().undo()>{voice.say(UNDO)}</button>
                <button type="button" data-action="release" class="primary" on:click=release>{voice.say(RELEASE)}</button>
            </div>
        </section>
    }
}
