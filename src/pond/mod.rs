//! The pond as a component: a scratch card's reward, or a picture by itself.

mod name;

use crate::{CardState, Markings, Region, ScratchEvent, ScratchHandle, StageOptions, Theme};
use glam::Vec2;
use koi_browser::idling::Idling;
use koi_browser::page::{listen, prefers_reduced_motion};
use koi_browser::pointer::on_tap;
use koi_browser::scene_runner::{Activity, SceneRunner};
use koi_browser::schedule::now_ms;
use koi_card::limits;
use koi_paint::{Rect, rgb};
use koi_pond::{Pond, PondPlan, ThemeArt};
use koi_render::css_color;
use koi_scene::Scene;
use leptos::html::Div;
use leptos::prelude::*;
use std::rc::Rc;

const ENDING_OWED_MS: f64 = 3_000.0;
/// Little shows through a few scratches, so that pond soon rests. One that is a page's picture never does.
const GLIMPSED: Idling = Idling {
    slow_at_s: 5.0,
    still_at_s: 10.0,
};
const REVEALED: Idling = Idling {
    slow_at_s: 20.0,
    still_at_s: 180.0,
};
const ON_ITS_OWN: Idling = Idling {
    still_at_s: f32::MAX,
    ..REVEALED
};

/// A living pond that fills its nearest positioned ancestor. A tap feeds the fish.
///
/// Inside a [`ScratchCard`](crate::ScratchCard) it answers the scratching.
#[component]
pub fn KoiPond(
    /// Decides the season, the weather and the animals.
    #[prop(optional, into)]
    theme: Signal<Theme>,
    /// The same seed gives the same pond.
    #[prop(optional, into)]
    seed: Signal<u32>,
    /// How many fish, up to 500. By default as many as suit the size.
    #[prop(optional, into)]
    koi: MaybeProp<u32>,
    /// Written on the back of the largest fish.
    #[prop(optional, into)]
    name: Signal<String>,
    /// Painted on that fish.
    #[prop(optional, into)]
    markings: Signal<Markings>,
    /// Where the prize's words are. After the reveal the animals keep out of its bounding box, and the
    /// named koi stays beside it. By default a modest box in the middle.
    #[prop(optional, into)]
    keep_clear: MaybeProp<Region>,
    /// For a card that won nothing: the reveal brings soft rings and a few petals, and no shower.
    #[prop(optional, into)]
    quiet: Signal<bool>,
    /// Takes no graphics context and bakes nothing until the card is first touched.
    #[prop(optional)]
    lazy: bool,
    /// Pins the back end or the quality.
    #[prop(optional)]
    stage: StageOptions,
) -> impl IntoView {
    crate::adopt_styles();
    let card = use_context::<ScratchHandle>();
    let season = move || ThemeArt::of(theme.get()).season;
    let words = move || keep_clear.get().map(|region| region.0.bounds);
    let revealed_at_ms = StoredValue::new(None);
    let build = move |scene: &mut Scene, size_px: Vec2| {
        let koi = koi.get().map(|count| count.min(limits::KOI));
        let plan = PondPlan::filling(size_px, seed.get(), season(), koi);
        let mut pond = Pond::with_markings(scene, plan, &markings.read());
        if let Some(name) = name::letter(&name.read()) {
            pond.name_koi(scene, Rc::new(name));
        }
        pond.keep_clear(scene, words());
        if card.is_some_and(|card| card.state() == CardState::Revealed || prefers_reduced_motion())
        {
            pond.gather_now(scene);
        }
        // A pond that was still baking at the reveal, or that changes shape with it, owes its ending.
        if revealed_at_ms
            .get_value()
            .is_some_and(|at_ms: f64| now_ms() - at_ms < ENDING_OWED_MS)
        {
            play_ending(&mut pond, scene, quiet);
        }
        pond
    };
    let report_back_end = move |back_end| {
        if let Some(card) = card {
            card.report_back_end(back_end);
        }
    };
    on_cleanup(move || report_back_end(None));

    let container = NodeRef::<Div>::new();
    Effect::new(move || {
        let Some(container) = container.get() else {
            return;
        };
        let runner = Rc::new(SceneRunner::new(
            container.clone().into(),
            stage,
            Box::new(move |scene, size_px| untrack(|| build(scene, size_px))),
            Rc::new(move |back_end| report_back_end(Some(back_end))),
        ));
        let restarting = runner.clone();
        let plan = move || {
            (
                theme.get(),
                seed.get(),
                koi.get(),
                name.get(),
                markings.get(),
            )
        };
        let restart = move |plan: &_, before: Option<&_>, _| {
            if before != Some(plan) {
                restarting.restart();
            }
        };
        Effect::watch(plan, restart, false);
        let clearing = runner.clone();
        let make_way = move |words: &_, before: Option<&_>, _| {
            if before != Some(words) {
                move_words(&clearing, *words);
            }
        };
        Effect::watch(words, make_way, false);
        let waking = ["pointerdown", "keydown"].map(|event| {
            let runner = runner.clone();
            listen(&window(), event, move |_| runner.wake())
        });
        StoredValue::new_local(waking);
        match card {
            Some(card) => {
                follow(card, runner, lazy, quiet);
                card.listen(move |event| match event {
                    ScratchEvent::Revealed { restored: false } if !prefers_reduced_motion() => {
                        revealed_at_ms.set_value(Some(now_ms()))
                    }
                    ScratchEvent::Reset => revealed_at_ms.set_value(None),
                    _ => {}
                });
            }
            None => {
                runner.set_idling(ON_ITS_OWN);
                runner.set_activity(Activity::Playing);
                StoredValue::new_local(on_tap(&container, move |at| feed(&runner, at)));
            }
        }
    });

    // Still water shows until the first frame, so that scratching never uncovers a blank.
    let water = move || {
        let deep = css_color(season().deep_water());
        let shallow = css_color(season().shallow_water());
        format!("radial-gradient({deep} 30%, {shallow})")
    };
    view! { <div class="koi-pond" aria-hidden="true" style:background=water node_ref=container /> }
}

fn play_ending(pond: &mut Pond, scene: &mut Scene, quiet: Signal<bool>) {
    if quiet.get_untracked() {
        pond.console(scene);
    } else {
        pond.celebrate(scene);
    }
}

fn move_words(runner: &SceneRunner<Pond>, words: Option<Rect>) {
    if prefers_reduced_motion() {
        // A still picture is posed afresh, so that it does not depend on when the words were measured.
        runner.restart();
    } else {
        runner.interact(|pond, scene| pond.keep_clear(scene, words));
    }
}

fn feed(runner: &SceneRunner<Pond>, at: Vec2) {
    runner.interact(|pond, scene| pond.feed(scene, at * scene.size));
}

fn follow(card: ScratchHandle, runner: Rc<SceneRunner<Pond>>, is_lazy: bool, quiet: Signal<bool>) {
    let state = card.state_signal();
    let pacing = runner.clone();
    Effect::new(move || {
        let is_revealed = state.get() == CardState::Revealed;
        pacing.set_idling(if is_revealed { REVEALED } else { GLIMPSED });
        pacing.set_activity(activity(state.get(), is_lazy));
    });
    runner.follow_visible_part(move |size| card.visible_part(size));
    card.listen(move |event| answer(&runner, event, quiet));
}

fn activity(state: CardState, is_lazy: bool) -> Activity {
    match state {
        CardState::Scratching | CardState::Revealed => Activity::Playing,
        _ if is_lazy => Activity::Asleep,
        // The foil is baked first.
        CardState::Loading => Activity::Mounted,
        CardState::Covered => Activity::Still,
    }
}

fn answer(runner: &SceneRunner<Pond>, event: ScratchEvent, quiet: Signal<bool>) {
    match event {
        ScratchEvent::Scratch { at, foil } => {
            runner.interact(|pond, scene| pond.scratch(at.fraction() * scene.size, rgb(foil)));
        }
        ScratchEvent::Tap { at } => feed(runner, at.fraction()),
        ScratchEvent::Revealed { restored } => runner.interact(|pond, scene| {
            if restored {
                return pond.gather_now(scene);
            }
            pond.gather();
            play_ending(pond, scene, quiet);
        }),
        ScratchEvent::Reset => runner.restart(),
        ScratchEvent::Capture => runner.draw_finest(),
        // Scratches may also come from storage, or from another tab.
        ScratchEvent::Progress(_) => runner.wake(),
        _ => {}
    }
}
