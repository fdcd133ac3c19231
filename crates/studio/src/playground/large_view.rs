//! The open operator, large, where layers and probe are dragged.

use super::board::Board;
use super::model::{Layer, PaintIsFull, Setup, Tool, pixel_at};
use super::steering::{Drag, arrow_step, drag_area};
use super::words;
use crate::Locale;
use koi_paint::operators::{OPERATORS, Operator, Role};
use leptos::html::Section;
use leptos::prelude::*;

const STRIDE_PX: i32 = 8;
const TOOLS: [Tool; 5] = [
    Tool::Move(Role::Source),
    Tool::Move(Role::Destination),
    Tool::Probe,
    Tool::Paint(Role::Source),
    Tool::Paint(Role::Destination),
];

/// On a narrow screen `explanation` is far below, so a button leads there.
#[component]
pub fn LargeView(explanation: NodeRef<Section>) -> impl IntoView {
    let locale = Locale::here();
    let is_large = RwSignal::new(false);
    let explain = move |_| {
        if let Some(section) = explanation.get_untracked() {
            _ = section.focus();
            section.scroll_into_view();
        }
    };
    view! {
        <div class="stage" class:large=is_large>
            <LargeCanvas />
            <div class="handles">
                <OperatorChoice />
                <Tools />
                <div class="narrow-only">
                    <button
                        type="button"
                        data-action="enlarge"
                        aria-pressed=move || is_large.get().to_string()
                        on:click=move |_| is_large.update(|is_large| *is_large = !*is_large)
                    >
                        {locale.say(words::ENLARGE)}
                    </button>
                    <button type="button" data-action="explain" on:click=explain>{locale.say(words::EXPLAIN)}</button>
                </div>
                <p id="stage-help" class="note">{locale.say(words::STAGE_HELP)}</p>
            </div>
        </div>
    }
}

#[component]
fn LargeCanvas() -> impl IntoView {
    let locale = Locale::here();
    let board = Board::here();
    let is_paint_full = RwSignal::new(false);
    let act = move |action: &dyn Fn(&mut Setup, Tool) -> Result<(), PaintIsFull>| {
        let tool = board.tool.get_untracked();
        board
            .setup
            .update(|setup| is_paint_full.set(action(setup, tool).is_err()));
    };
    // Undoing or clearing paint makes room again.
    let paint_points = move || {
        board
            .setup
            .with(|setup| setup.layers.iter().map(Layer::paint_points).sum::<usize>())
    };
    let make_room = move |now: &usize, before: Option<&usize>, _| {
        if Some(now) < before {
            is_paint_full.set(false);
        }
    };
    Effect::watch(paint_points, make_room, false);
    let area = drag_area(move |drag| match drag {
        Drag::Start(at) => {
            board.is_dragging.set(true);
            act(&|setup, tool| setup.apply(tool, pixel_at(at), pixel_at(at)));
        }
        Drag::Step { from, to } => {
            act(&|setup, tool| setup.apply(tool, pixel_at(from), pixel_at(to)))
        }
        Drag::End { tap } => {
            if let (Some(at), Tool::Move(_)) = (tap.map(pixel_at), board.tool.get_untracked()) {
                act(&|setup, _| setup.apply(Tool::Probe, at, at));
            }
            board.is_dragging.set(false);
        }
    });
    let press = move |event| {
        if let Some(step) = arrow_step(&event, STRIDE_PX) {
            act(&|setup, tool| setup.nudge(tool, step));
        }
    };
    let probe_along = move |axis: usize| {
        move || format!("{}%", board.setup.with(Setup::probe_fraction)[axis] * 100.0)
    };
    let notice = move || match board.supports(board.operator.get()) {
        false => Some(words::UNSUPPORTED_HERE.get(locale.lang())),
        true => is_paint_full
            .get()
            .then(|| words::PAINT_IS_FULL.get(locale.lang())),
    };
    let label = move || {
        format!(
            "{}: {}",
            board.operator.get().name,
            words::tool(board.tool.get()).get(locale.lang())
        )
    };
    view! {
        <div class="view checked" data-stage tabindex="0" role="application" aria-label=label aria-describedby="stage-help" node_ref=area on:keydown=press>
            <canvas node_ref=board.screen(None)></canvas>
            <span class="crosshair" style:left=probe_along(0) style:top=probe_along(1)></span>
            <span class="notice" role="status">{notice}</span>
        </div>
    }
}

#[component]
fn OperatorChoice() -> impl IntoView {
    let locale = Locale::here();
    let board = Board::here();
    let choose = move |event| {
        Operator::named(&event_target_value(&event))
            .into_iter()
            .for_each(|operator| board.open(operator))
    };
    let option = move |operator: &'static Operator| {
        view! { <option value=operator.name prop:selected=move || board.operator.get() == operator>{operator.name}</option> }
    };
    view! {
        <select name="operator" aria-label=locale.say(words::OPERATOR) on:change=choose>
            {OPERATORS.iter().map(option).collect_view()}
        </select>
    }
}

#[component]
fn Tools() -> impl IntoView {
    let locale = Locale::here();
    let board = Board::here();
    let choice = move |tool: Tool| {
        let is_hidden = Memo::new(move |_| !board.setup.with(|setup| setup.offers(tool)));
        view! {
            <label class="chip" hidden=is_hidden>
                <input type="radio" name="tool" prop:checked=move || board.tool.get() == tool on:change=move |_| board.chosen_tool.set(tool) />
                <span>{locale.say(words::tool(tool))}</span>
            </label>
        }
    };
    view! {
           <div class="chips" role="radiogroup" aria-labelledby="tool-label">
               <span id="tool-label" class="note">{locale.say(words::TOOL)}</span>
               {TOOLS.map(choice)}
           </div>
    }
}
