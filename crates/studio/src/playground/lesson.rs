//! The first lesson: how a scratch card works, and what to try next.

use super::board::Board;
use super::canvas::CARD_PX;
use super::drawing::stamp;
use super::pad::{Pad, brush_on, prop_canvas};
use crate::Locale;
use glam::{Vec2, vec2};
use koi_locales::{Phrase, playground_lesson as words};
use koi_paint::operators::Operator;
use koi_render::Surface;
use leptos::html::Div;
use leptos::prelude::*;

const ERASER: &str = "destination-out";
const INK: [u8; 4] = [0x14, 0x5a, 0xc8, 0xff];
/// So that the three pictures tell their story before anyone has touched them.
const FIRST_STROKE: [Vec2; 4] = [
    vec2(0.2, 0.62),
    vec2(0.42, 0.34),
    vec2(0.48, 0.66),
    vec2(0.74, 0.4),
];
const CODE: &str = r#"context.drawImage(foil, 0, 0);
context.globalCompositeOperation = "destination-out";
context.lineCap = "round";
context.stroke(fingersPath);"#;
const NEXT_STEPS: [(&str, Phrase); 3] = [
    (ERASER, words::ERASES),
    ("source-atop", words::PAINTS_INSIDE),
    ("multiply", words::DARKENS),
];

#[component]
pub fn Lesson(is_open: bool, workbench: NodeRef<Div>) -> impl IntoView {
    let locale = Locale::here();
    let board = Board::here();
    let named = |name| Operator::named(name).expect("it is in the table");
    let renewal = Trigger::new();
    let (destination, _) = prop_canvas(CARD_PX, |surface, art| {
        stamp(surface, &art.foil, Vec2::ZERO)
    });
    let (source, echo) = prop_canvas(CARD_PX, move |surface, _| {
        renewal.track();
        brush_on(surface, "source-over", INK, &FIRST_STROKE);
    });
    let prepare: fn(&Surface) = |foil| brush_on(foil, ERASER, INK, &FIRST_STROKE);
    let next_step = move |(name, gist): (&'static str, Phrase)| {
        let open = move |_| {
            board.open(named(name));
            if let Some(workbench) = workbench.get_untracked() {
                _ = workbench.focus();
                workbench.scroll_into_view();
            }
        };
        view! { <button type="button" data-try=name on:click=open><code>{name}</code> " " {locale.say(gist)}</button> }
    };
    view! {
        <details class="lesson panel" open=is_open>
            <summary><h2>{locale.say(words::HEADING)}</h2></summary>
            <p>{locale.say(words::RULE)}</p>
            <div class="steps">
                <figure>
                    <figcaption>{locale.say(words::DESTINATION)}</figcaption>
                    <canvas node_ref=destination></canvas>
                </figure>
                <figure>
                    <figcaption>{locale.say(words::SOURCE)}</figcaption>
                    <canvas class="checked" node_ref=source></canvas>
                </figure>
                <figure>
                    <figcaption>{locale.say(words::RESULT)}</figcaption>
                    <Pad operator=Signal::stored(named(ERASER)) color=Signal::stored(INK) prepare echo renewal />
                </figure>
            </div>
            <pre class="code">{CODE}</pre>
            <p>{locale.say(words::NEXT)}</p>
            <div class="actions">{NEXT_STEPS.map(next_step)}</div>
        </details>
    }
}
