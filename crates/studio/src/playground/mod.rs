//! The compositing playground: every operator live, and any pixel explained.

mod board;
mod canvas;
mod code_view;
mod drawing;
mod editor;
mod image;
mod large_view;
mod lesson;
mod model;
mod pad;
mod probe;
mod recipes;
mod steering;
mod tiles;
mod words;

use super::{Locale, Page, Route};
use board::Board;
use code_view::CodeView;
use editor::Editors;
use large_view::LargeView;
use leptos::html::ElementType;
use leptos::prelude::*;
use lesson::Lesson;
use model::address::Refusal;
use pad::ScratchWithAny;
use probe::{Explanation, Swatches, Working};
use recipes::Recipes;
use tiles::Tiles;
use wasm_bindgen::JsCast;

pub const PAGE: Page = Page {
    name: "playground",
    title: words::TITLE,
    view: || view! { <Playground /> }.into_any(),
};

#[component]
fn Playground() -> impl IntoView {
    let locale = Locale::here();
    let refusals = Board::provide();
    let refused = move |Refusal { key, valid }| {
        let message = move || {
            words::BadAddress {
                key: &key,
                values: &valid,
            }
            .get(locale.lang())
        };
        view! { <p class="problem" role="alert">{message}</p> }
    };
    // The first edit rewrites the address, and its mistakes with it.
    let setup = Board::here().setup;
    let asked = StoredValue::new_local(setup.get_untracked());
    let is_as_asked = Memo::new(move |was: Option<&bool>| {
        *setup.read() == *asked.read_value() && was != Some(&false)
    });
    let explanation = NodeRef::new();
    let workbench = NodeRef::new();
    view! {
        <h1>{locale.say(words::HEADING)}</h1>
        <p class="lead">{locale.say(words::LEAD)}</p>
        {move || is_as_asked.get().then(|| refusals.iter().cloned().map(refused).collect_view())}
        <Lesson is_open=!Route::current().has_state() workbench />
        <div class="workbench" tabindex="-1" node_ref=workbench>
            <div class="side">
                <LargeView explanation />
                <section class="about" tabindex="-1" node_ref=explanation>
                    <Explanation />
                    <Swatches />
                </section>
            </div>
            <div class="choices">
                <Editors />
                <Tiles />
            </div>
            <div class="details">
                <Working />
                <CodeView />
                <ScratchWithAny />
            </div>
        </div>
        <Recipes />
    }
}

/// A reference that calls back once its element exists. What the callback keeps lives as long as the view.
fn when_mounted<E>(furnish: impl Fn(E::Output) + 'static) -> NodeRef<E>
where
    E: ElementType + 'static,
    E::Output: JsCast + Clone + 'static,
{
    let node = NodeRef::<E>::new();
    Effect::new(move || {
        if let Some(element) = node.get() {
            untrack(|| furnish(element));
        }
    });
    node
}
