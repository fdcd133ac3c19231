//! A koi to paint on, with its inks and its brush.

use crate::Locale;
use koi_browser::placing::placed;
use koi_browser::pointer::{Fingers, Gesture, Locator};
use koi_browser::schedule::baked;
use koi_card::markings::{Brush, INKS, Markings, WIDEST_BRUSH};
use koi_locales::Phrase;
use koi_locales::koi_painter as words;
use koi_paint::{Bake, Painting, Rect, rgb};
use koi_pond::art::animals::{BODY_BOUNDS, Koi};
use koi_pond::art::specimens::whole_koi;
use koi_render::{css_color, draw_bitmap};
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use std::rc::Rc;

const INK_NAMES: [Phrase; INKS.len()] = [
    words::RED,
    words::BLACK,
    words::WHITE,
    words::GOLD,
    words::BLUE,
    words::GREEN,
    words::PINK,
    words::PURPLE,
];
/// What is on show, in the body's units. The tail runs off the edge, to leave more room for fingers.
const VIEW: Rect = Rect::new(
    BODY_BOUNDS.min.x - 13.0,
    -20.0,
    BODY_BOUNDS.max.x + 2.0,
    20.0,
);
const PX_PER_UNIT: f32 = 8.0;

/// `on_change` follows each whole stroke. The children stand beside its buttons.
#[component]
pub fn KoiPainter(
    #[prop(into)] koi: Signal<Koi>,
    markings: RwSignal<Markings>,
    #[prop(default = Callback::new(|()| ()))] on_change: Callback<()>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let locale = Locale::here();
    let brush = RwSignal::new(Brush { ink: 0, width: 3 });
    let change = move |change: &dyn Fn(&mut Markings)| {
        markings.update(change);
        on_change.run(());
    };
    let swatch = move |ink: u8| {
        view! {
            <button type="button" class="swatch" aria-label=locale.say(INK_NAMES[usize::from(ink)])
                style:background=css_color(rgb(INKS[usize::from(ink)]))
                aria-pressed=move || (brush.get().ink == ink).to_string() on:click=move |_| brush.write().ink = ink />
        }
    };
    let set_width =
        move |event| brush.write().width = event_target_value(&event).parse().unwrap_or(1);
    view! {
        <div class="painter">
            <Fish koi markings brush on_change />
            <div class="toolbar">
                <span class="inks">{(0..INKS.len() as u8).map(swatch).collect_view()}</span>
                <label>
                    {locale.say(words::BRUSH)}
                    <input type="range" name="paint-brush" min="1" max=WIDEST_BRUSH value="3" on:input=set_width />
                </label>
            </div>
            <p class="problem" role="alert" hidden=move || !markings.read().is_full()>{locale.say(words::FULL)}</p>
            <div class="toolbar">
                <button type="button" data-action="spot" on:click=move |_| change(&|markings| markings.spot(brush.get()))>{locale.say(words::SPOT)}</button>
                <button type="button" data-action="undo" on:click=move |_| change(&Markings::undo)>{locale.say(words::UNDO)}</button>
                <button type="button" data-action="clear" on:click=move |_| change(&|markings| *markings = Markings::default())>{locale.say(words::CLEAR)}</button>
                {children.map(|children| children())}
            </div>
        </div>
    }
}

#[component]
fn Fish(
    koi: Signal<Koi>,
    markings: RwSignal<Markings>,
    brush: RwSignal<Brush>,
    on_change: Callback<()>,
) -> impl IntoView {
    let canvas = NodeRef::<Canvas>::new();
    let body = NodeRef::<Div>::new();
    // A resource finishes one bake before it starts the next, so paint shows while the finger moves.
    let picture = LocalResource::new(move || {
        let fish = whole_koi(koi.get(), &markings.read());
        let in_view = Painting::new(VIEW, move |point, pixel| fish.color_within(point, pixel));
        baked([Bake::new(in_view, PX_PER_UNIT)])
    });
    Effect::new(move || {
        if let (Some(canvas), Some(Some([bitmap]))) = (canvas.get(), &*picture.read()) {
            draw_bitmap(&canvas, bitmap);
        }
    });
    let paint = move |_, gesture: Gesture| match gesture {
        Gesture::Press(at) => markings.write().start(at, brush.get_untracked()),
        Gesture::Drag(samples) => samples.iter().for_each(|&to| markings.write().drag(to)),
        Gesture::Release => on_change.run(()),
    };
    Effect::new(move |_| {
        let body = body.get()?;
        Some(Fingers::new(
            &body,
            Rc::new(Locator::new(&body)),
            Rc::new(paint),
        ))
    });
    let body_place = Rect {
        min: (BODY_BOUNDS.min - VIEW.min) / VIEW.size(),
        max: (BODY_BOUNDS.max - VIEW.min) / VIEW.size(),
    };
    view! {
        <div class="painting-area" style:aspect-ratio=(VIEW.size().x / VIEW.size().y).to_string()>
            <canvas node_ref=canvas />
            <div {..placed(body_place.into())} node_ref=body />
        </div>
    }
}
