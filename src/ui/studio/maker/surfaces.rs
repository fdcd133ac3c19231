//! What the foil is made of, and what lies behind the prize.

use super::controls::{Menu, worded};
use super::design::label;
use super::desk::Desk;
use crate::card::{Field, Named};
use crate::ui::text::Phrase;
use leptos::prelude::*;

const COLOR: &str = "color";
const PICTURE: &str = "picture";
const FIRST_COLOR: &str = "#9a141b";

phrases! {
    OWN_FOIL: "To suit the occasion", "随场合", "隨場合";
    GOLD: "Gold", "金色", "金色";
    SILVER: "Silver", "银色", "銀色";
    RED: "Red", "红色", "紅色";
    POND: "Koi pond", "锦鲤池", "錦鯉池";
    A_COLOR: "A colour", "纯色", "純色";
    A_PICTURE: "A picture’s web address", "网上图片的地址", "網路圖片的網址";
}

#[component]
pub fn Surfaces() -> impl IntoView {
    view! {
        <div class="pair">
            <SurfaceChoice field=Field::Cover menu="cover-kind"
                named=&[("", OWN_FOIL), ("gold", GOLD), ("silver", SILVER), ("red", RED)] />
            <SurfaceChoice field=Field::Reward menu="reward-kind" named=&[("", POND)] />
        </div>
    }
}

/// One of the `named` kinds, a colour or a picture's address.
#[component]
fn SurfaceChoice(
    field: Field,
    menu: &'static str,
    named: &'static [(&'static str, Phrase)],
) -> impl IntoView {
    let (desk, name) = (Desk::here(), field.name());
    let value = desk.value(name);
    // An address that is still being typed does not look like one yet.
    let is_typing_address = RwSignal::new(false);
    let kind = Memo::new(move |_| match value.get() {
        value if is_typing_address.get() || value.contains(['/', '.']) => PICTURE.to_owned(),
        value if value.starts_with('#') => COLOR.to_owned(),
        value => value,
    });
    let choose = Callback::new(move |kind: String| {
        is_typing_address.set(kind == PICTURE);
        let value = match kind.as_str() {
            COLOR => FIRST_COLOR,
            PICTURE => "",
            named => named,
        };
        desk.set(name, value);
    });
    let detail = move || {
        let (input_type, words) = match kind.get().as_str() {
            COLOR => ("color", A_COLOR),
            PICTURE => ("text", A_PICTURE),
            _ => return None,
        };
        let change = move |event| {
            is_typing_address.set(input_type == "text");
            desk.set(name, &event_target_value(&event));
        };
        Some(view! {
            <input type=input_type id=format!("make-{name}") name=name placeholder="https://"
                aria-label=desk.voice.say(words) prop:value=value on:input=change />
        })
    };
    let kinds = named.iter().copied().chain([(COLOR, A_COLOR), (PICTURE, A_PICTURE)]);
    let options = kinds.map(|(kind, words)| (kind, worded(words))).collect();
    view! {
        <div class="stack close">
            <Menu name=menu label=label(field) options binding=(kind.into(), choose) />
            {detail}
        </div>
    }
}
