//! The controls for the source and the destination.

use super::board::Board;
use super::image::{IMAGE_SIDE_PX, Image};
use super::model::{Layer, Setup, Shape, Tool, address, hex};
use super::words;
use crate::Locale;
use crate::file_input::{PhotoOpener, take_file};
use koi_card::Named;
use koi_paint::operators::Role;
use koi_render::Surface;
use leptos::prelude::*;

#[component]
pub fn Editors() -> impl IntoView {
    let locale = Locale::here();
    let board = Board::here();
    view! {
        <div class="editors">
            <Editor role=Role::Source />
            <Editor role=Role::Destination />
            <div class="both">
                <button type="button" data-action="swap" on:click=move |_| board.setup.update(|setup| setup.layers.reverse())>
                    {locale.say(words::SWAP)}
                </button>
                <button type="button" data-action="reset" on:click=move |_| board.setup.set(Setup::default())>
                    {locale.say(words::RESET)}
                </button>
            </div>
        </div>
    }
}

/// Controls are named as the address names their values.
fn control_name(role: Role, control: &str) -> String {
    format!("{}-{control}", address::PREFIXES[role as usize])
}

#[component]
fn Editor(role: Role) -> impl IntoView {
    let locale = Locale::here();
    let board = Board::here();
    let shape = board.watch(role, |layer| layer.shape);
    let alpha = board.watch(role, Layer::alpha_percent);
    let choose_shape = move |event| {
        if let Some(shape) = Shape::named(&event_target_value(&event)) {
            board.edit(role, |layer| layer.shape = shape);
            board.chosen_tool.set(if shape == Shape::Paint {
                Tool::Paint(role)
            } else {
                Tool::Move(role)
            });
        }
    };
    let choose_alpha = move |event| {
        if let Ok(percent) = event_target_value(&event).parse() {
            board.edit(role, |layer| layer.set_alpha_percent(percent));
        }
    };
    let option = move |&(choice, name): &(Shape, &'static str)| {
        view! { <option value=name prop:selected=move || shape.get() == choice>{locale.say(words::shape(choice))}</option> }
    };
    let extra = move || match shape.get() {
        Shape::Text => view! { <TextChoice role /> }.into_any(),
        Shape::Paint => view! { <PaintChoice role /> }.into_any(),
        Shape::Picture => view! { <PictureChoice role /> }.into_any(),
        _ => ().into_any(),
    };
    view! {
        <fieldset class="editor">
            <legend>
                <b>{locale.say(words::role(role))}</b> " " <span class="note">{locale.say(words::role_gist(role))}</span>
            </legend>
            <select name=control_name(role, "shape") aria-label=locale.say(words::SHAPE) on:change=choose_shape>
                {Shape::NAMES.iter().map(option).collect_view()}
            </select>
            <input
                type="color"
                name=control_name(role, "color")
                aria-label=locale.say(words::COLOR)
                disabled=board.watch(role, Layer::has_own_colors)
                prop:value=board.watch(role, |layer| hex(layer.color))
                on:input=move |event| board.edit(role, |layer| layer.set_hex(&event_target_value(&event)))
            />
            <label class="slider">
                {locale.say(words::ALPHA)}
                <input type="range" name=control_name(role, "alpha") min="0" max="100" prop:value=alpha on:input=choose_alpha />
                <span aria-hidden="true">{alpha} "%"</span>
            </label>
            {extra}
        </fieldset>
    }
}

#[component]
fn TextChoice(role: Role) -> impl IntoView {
    let locale = Locale::here();
    let board = Board::here();
    let is_too_long = RwSignal::new(false);
    let problem = Signal::derive(move || {
        is_too_long
            .get()
            .then(|| words::TEXT_TOO_LONG.get(locale.lang()).to_owned())
    });
    let write = move |event| {
        let text = address::text(&event_target_value(&event));
        is_too_long.set(text.is_none());
        text.into_iter()
            .for_each(|text| board.edit(role, |layer| layer.text = text));
    };
    let text = board.watch(role, |layer| layer.text.clone());
    view! {
        <input class="extra" type="text" name=control_name(role, "text") aria-label=locale.say(words::shape(Shape::Text)) prop:value=text on:input=write />
        <Problem problem />
    }
}

#[component]
fn PaintChoice(role: Role) -> impl IntoView {
    let locale = Locale::here();
    let board = Board::here();
    view! {
        <div class="extra actions">
            <button type="button" data-action="undo-paint" on:click=move |_| board.edit(role, |layer| _ = layer.strokes.pop())>
                {locale.say(words::UNDO)}
            </button>
            <button type="button" data-action="clear-paint" on:click=move |_| board.edit(role, |layer| layer.strokes.clear())>
                {locale.say(words::CLEAR)}
            </button>
        </div>
        <p class="extra note">{locale.say(words::PAINT_HELP)}</p>
    }
}

#[component]
fn PictureChoice(role: Role) -> impl IntoView {
    let locale = Locale::here();
    let board = Board::here();
    let opener = PhotoOpener::new();
    let show = move |photo: &Surface| {
        board.edit(role, |layer| layer.picture = Some(Image::of_photo(photo)));
        Some(())
    };
    let open = move |event| {
        if let Some(file) = take_file(&event) {
            opener.open(file, IMAGE_SIDE_PX, show);
        }
    };
    let note = move || {
        if opener.is_busy() {
            words::OPENING
        } else {
            words::PICTURE_HELP
        }
    };
    view! {
        <label class="extra file">
            <input type="file" accept="image/*" name=control_name(role, "picture") on:change=open />
            <span class="button">{locale.say(words::CHOOSE_PICTURE)}</span>
        </label>
        <p class="extra note" role="status">{move || note().get(locale.lang())}</p>
        <Problem problem=Signal::derive(move || opener.fault(locale.lang())) />
    }
}

#[component]
fn Problem(problem: Signal<Option<String>>) -> impl IntoView {
    move || {
        problem
            .get()
            .map(|words| view! { <p class="extra problem" role="alert">{words}</p> })
    }
}
