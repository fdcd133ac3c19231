//! A small card whose brush uses any operator.

use super::board::Board;
use super::canvas::{CARD_PX, DemoArt};
use super::drawing::{afresh, stamp, surface_on, trace_stroke};
use super::steering::{Drag, arrow_step, drag_area};
use super::{when_mounted, words};
use crate::Locale;
use glam::Vec2;
use koi_paint::operators::{Operator, Role};
use koi_render::Surface;
use leptos::html::Canvas;
use leptos::prelude::*;

const BRUSH_PX: f32 = 44.0;
const STRIDE_PX: i32 = 24;

#[component]
pub fn ScratchWithAny() -> impl IntoView {
    let locale = Locale::here();
    let board = Board::here();
    let color = board.watch(Role::Source, |layer| layer.color);
    view! {
        <section data-scratch-any>
            <h2>{move || words::ScratchWith { operator: &board.operator.get().name }.get(locale.lang())}</h2>
            <p class="note">{locale.say(words::SCRATCH_NOTE)}</p>
            <Pad operator=board.operator.into() color=color.into() prepare=|_| () />
        </section>
    }
}

/// A canvas that `paint` fills once the art is baked, and again when a signal that it reads changes.
pub fn prop_canvas(
    size_px: Vec2,
    paint: impl Fn(&Surface, &DemoArt) + 'static,
) -> (NodeRef<Canvas>, RwSignal<Option<Surface>, LocalStorage>) {
    let board = Board::here();
    let surface = RwSignal::new_local(None);
    Effect::new(move || {
        if let (Some(surface), Some(art)) = (&*surface.read(), &*board.art.read()) {
            afresh(surface, || paint(surface, art));
        }
    });
    (
        when_mounted(move |canvas| surface.set(Some(surface_on(canvas, size_px)))),
        surface,
    )
}

/// One stroke through fractions of the card.
pub fn brush_on(surface: &Surface, operator: &str, color: [u8; 4], points: &[Vec2]) {
    let points_px: Vec<_> = points.iter().map(|point| point * CARD_PX).collect();
    surface.save();
    surface.set_operator(operator);
    surface.use_color(color);
    trace_stroke(surface, &points_px, BRUSH_PX);
    surface.stroke();
    surface.restore();
}

/// `prepare` works on each new foil. A change of operator brings one, as some leave nothing to scratch.
#[component]
pub fn Pad(
    operator: Signal<&'static Operator>,
    color: Signal<[u8; 4]>,
    prepare: fn(&Surface),
    /// A canvas that takes the same strokes, with nothing under them.
    #[prop(optional)]
    echo: Option<RwSignal<Option<Surface>, LocalStorage>>,
    /// Brings a new foil.
    #[prop(optional)]
    renewal: Trigger,
) -> impl IntoView {
    let locale = Locale::here();
    let board = Board::here();
    let (prize, _) = prop_canvas(CARD_PX, |surface, art| {
        stamp(surface, &art.prize, Vec2::ZERO)
    });
    let (foil, surface) = prop_canvas(CARD_PX, move |surface, art| {
        renewal.track();
        operator.track();
        stamp(surface, &art.foil, Vec2::ZERO);
        prepare(surface);
    });
    let brush = RwSignal::new(Vec2::splat(0.5));
    let stroke = move |from: Vec2, to: Vec2| {
        brush.set(to.clamp(Vec2::ZERO, Vec2::ONE));
        let operator = operator.get_untracked();
        if let Some(surface) = surface
            .read_untracked()
            .as_ref()
            .filter(|_| board.supports(operator))
        {
            brush_on(surface, operator.name, color.get_untracked(), &[from, to]);
        }
        if let Some(echo) = echo
            && let Some(echo) = &*echo.read_untracked()
        {
            brush_on(echo, "source-over", color.get_untracked(), &[from, to]);
        }
    };
    let area = drag_area(move |drag| match drag {
        Drag::Start(at) => stroke(at, at),
        Drag::Step { from, to } => stroke(from, to),
        Drag::End { .. } => {}
    });
    let press = move |event| {
        if let Some(step) = arrow_step(&event, STRIDE_PX) {
            stroke(
                brush.get_untracked(),
                brush.get_untracked() + step.as_vec2() / CARD_PX,
            );
        }
    };
    let brush_along = move |axis: usize| move || format!("{}%", brush.get()[axis] * 100.0);
    let notice = move || {
        (!board.supports(operator.get())).then(|| words::UNSUPPORTED_HERE.get(locale.lang()))
    };
    view! {
        <div class="pad stack" tabindex="0" role="application" aria-label=locale.say(words::PAD) node_ref=area on:keydown=press>
            <canvas node_ref=prize></canvas>
            <canvas data-foil node_ref=foil></canvas>
            <span class="crosshair" style:left=brush_along(0) style:top=brush_along(1)></span>
            <span class="notice">{notice}</span>
        </div>
        <div class="toolbar">
            <button type="button" data-action="new-foil" on:click=move |_| renewal.notify()>{locale.say(words::NEW_FOIL)}</button>
        </div>
    }
}
