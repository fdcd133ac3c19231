//! The pond by itself, in any theme, as large as the screen.

use super::Locale;
use super::painter::Painted;
use glam::Vec2;
use gloo::utils::document;
use koi_browser::page::listen;
use koi_browser::pointer::on_tap;
use koi_browser::scene_runner::{Activity, SceneRunner};
use koi_card::{Named, Theme};
use koi_locales::gallery_big_pond as words;
use koi_pond::art::animals::marked_koi_body;
use koi_pond::{Pond, PondPlan};
use koi_render::StageOptions;
use koi_scene::Scene;
use leptos::html::Div;
use leptos::prelude::*;
use std::rc::Rc;

#[component]
pub fn BigPond(seed: RwSignal<u32>, released: RwSignal<Vec<Painted>>) -> impl IntoView {
    let locale = Locale::here();
    let theme = RwSignal::new(Theme::default());
    let is_full = RwSignal::new(false);
    let frame = NodeRef::<Div>::new();
    let tank = NodeRef::<Div>::new();
    let pond = StoredValue::new_local(None::<SceneRunner<Pond>>);
    let with_pond = move |act: &dyn Fn(&SceneRunner<Pond>)| {
        if let Some(runner) = &*pond.read_value() {
            act(runner);
        }
    };
    let feed_at = move |at: Vec2| {
        with_pond(&|runner| runner.interact(|pond, scene| pond.feed(scene, at * scene.size)))
    };
    let build = move |scene: &mut Scene, size_px| {
        let mut pond = Pond::new(
            scene,
            PondPlan::filling(
                size_px,
                seed.get_untracked(),
                koi_pond::ThemeArt::of(theme.get_untracked()).season,
                None,
            ),
        );
        released
            .read_untracked()
            .iter()
            .for_each(|painted| release(&mut pond, scene, painted));
        pond
    };
    Effect::new(move || {
        let Some(tank) = tank.get() else { return };
        let runner = SceneRunner::new(
            tank.clone().into(),
            StageOptions::default(),
            Box::new(build),
            Rc::new(|_| {}),
        );
        runner.set_activity(Activity::Playing);
        pond.set_value(Some(runner));
        StoredValue::new_local(on_tap(&tank, feed_at));
    });
    Effect::watch(
        move || (seed.get(), theme.get()),
        move |_, _, _| with_pond(&SceneRunner::restart),
        false,
    );
    let welcome = move |count: &usize, before: Option<&usize>, _| {
        if let Some(frame) = frame.get_untracked() {
            frame.scroll_into_view();
        }
        match released
            .read_untracked()
            .last()
            .filter(|_| Some(count) > before)
        {
            Some(painted) => {
                with_pond(&|runner| runner.edit(|pond, scene| release(pond, scene, painted)))
            }
            None => with_pond(&SceneRunner::restart),
        }
    };
    Effect::watch(move || released.read().len(), welcome, false);

    // The page's own layout fills the window, which is all that an iPhone allows. Elsewhere the browser goes too.
    let set_full = move |wanted: bool| {
        is_full.set(wanted);
        match frame.get_untracked() {
            Some(frame) if wanted => _ = frame.request_fullscreen(),
            _ if document().fullscreen_element().is_some() => document().exit_fullscreen(),
            _ => {}
        }
    };
    StoredValue::new_local(listen(&document(), "fullscreenchange", move |_| {
        is_full.set(document().fullscreen_element().is_some())
    }));
    let feed = move |_| feed_at(Vec2::splat(0.5));
    let choose_theme =
        move |event| theme.set(Theme::named(&event_target_value(&event)).unwrap_or_default());
    let option = |&(theme, name): &(Theme, &'static str)| view! { <option value=name>{locale.say(koi_card::ThemeWords::of(theme).name)}</option> };
    view! {
        <section>
            <h2>{locale.say(words::TITLE)}</h2>
            <div class="big-pond" class:full=is_full node_ref=frame on:keydown=move |event| if event.key() == "Escape" { set_full(false) }>
                <div class="koi-pond" node_ref=tank></div>
                <div class="toolbar">
                    <select name="theme" aria-label=locale.say(words::THEME) on:change=choose_theme>{Theme::NAMES.iter().map(option).collect_view()}</select>
                    <button type="button" data-action="feed" on:click=feed>{locale.say(words::FEED)}</button>
                    <button type="button" data-action="full-screen" aria-pressed=move || is_full.get().to_string() on:click=move |_| set_full(!is_full.get())>
                        {locale.say(words::FULL_SCREEN)}
                    </button>
                </div>
            </div>
        </section>
    }
}

fn release(pond: &mut Pond, scene: &mut Scene, (koi, markings): &Painted) {
    pond.release(scene, *koi, marked_koi_body(*koi, markings));
}
