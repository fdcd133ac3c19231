//! The compositing playground: every operator live, and any pixel explained.

mod board;
mod canvas;
mod code_view;
mod drawing;
mod editor;
mod image;
mod large_view;
mod model;
mod pad;
mod probe;
mod recipes;
mod steering;
mod tiles;
mod words;

use super::{Locale, Page};
use board::Board;
use code_view::CodeView;
use editor::Editors;
use large_view::LargeView;
use leptos::html::ElementType;
use leptos::prelude::*;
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
    let explanation = NodeRef::new();
    view! {
        <h1>{locale.say(words::HEADING)}</h1>
        <p class="lead">{locale.say(words::LEAD)}</p>
        {refusals.into_iter().map(refused).collect_view()}
        <div class="workbench">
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
