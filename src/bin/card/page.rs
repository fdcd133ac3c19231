//! What the page shows: a card, or why there is none.

use crate::card_view::{CardView, Presentation};
use crate::counter::leave_for_check;
use crate::group::{GroupPage, Membership};
use crate::host::{Arrival, Host};
use crate::timetable::Timetable;
use gloo::utils::{document, document_element};
use koi_browser::page::{address, browser_lang};
use koi_browser::storage;
use koi_card::scratch::Saved;
use koi_card::{Card, CardError, Content, Field, Fields, Named, Theme, ThemeWords};
use koi_locales::{Lang, card as words};
use koi_paint::{FrameColors, rgb};
use koi_render::css_color;
use koi_scratch::{PictureError, ScratchHandle, StageOptions};
use leptos::ev::hashchange;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Each is built afresh, even for the same card.
#[derive(Clone)]
struct Showing {
    number: u32,
    content: Content,
    arrival: Arrival,
}

#[component]
pub fn CardPage() -> impl IntoView {
    let first = address();
    let presentation = Presentation {
        is_embed: first.is_embed(),
        is_sample: false,
        stage: StageOptions {
            back_end: first.option("renderer").and_then(|name| name.parse().ok()),
            full_quality: first
                .option("quality")
                .is_some_and(|quality| quality == "full"),
        },
    };
    _ = document_element().toggle_attribute_with_force("data-embed", presentation.is_embed);

    let showing = RwSignal::new(None::<Showing>);
    let show = move |content, arrival| {
        let number = showing
            .read_untracked()
            .as_ref()
            .map_or(0, |last| last.number + 1);
        showing.set(Some(Showing {
            number,
            content,
            arrival,
        }));
    };
    let is_element = first.option("element").is_some();
    let show_address = move || {
        if !leave_for_check(&address()) {
            show(address().content(), Arrival::default());
        }
    };
    if !is_element {
        show_address();
    }
    window_event_listener(hashchange, move |_| show_address());
    let host = StoredValue::new_local(Host::serve(is_element, show));
    view! {
        <For each=move || showing.get() key=|showing| showing.number let:showing>
            {Stand { host, presentation }.show(showing.content, &showing.arrival, None)}
        </For>
    }
}

/// Where cards are put on show, one after another.
#[derive(Clone, Copy)]
pub struct Stand {
    host: StoredValue<Rc<Host>, LocalStorage>,
    presentation: Presentation,
}

impl Stand {
    pub fn show(
        self,
        content: Content,
        arrival: &Arrival,
        membership: Option<Membership>,
    ) -> AnyView {
        let host = self.host.get_value();
        let is_waiting = content == Content::Waiting;
        let presentation = Presentation {
            is_sample: content == Content::Sample,
            ..self.presentation
        };
        let card = match content {
            Content::Card(card) => Ok(*card),
            Content::Group(group) => return view! { <GroupPage group stand=self /> }.into_any(),
            Content::Waiting => Card::from_fields(&Fields::default()),
            Content::Sample => sample_card(),
            Content::Unreadable(error) => Err(error),
        };
        let card = match card {
            Ok(card) => card,
            Err(error) => {
                let lang = browser_lang();
                describe_document(None, Theme::default(), None, lang);
                host.present_error(&error.message(lang), error.field());
                return view! { <Unreadable error lang /> }.into_any();
            }
        };
        let lang = card.lang.unwrap_or_else(browser_lang);
        // Never the prize: the title shows in the tab and the history.
        let title = (!presentation.is_sample).then(|| card.title_in(lang));
        describe_document(title, card.theme, card.accent, lang);
        let handle = ScratchHandle::default();
        recover_scratches(&card, arrival, handle);
        let timetable = Timetable::new(card.dates);
        host.present(&card, handle, timetable, is_waiting);
        let on_error = UnsyncCallback::new(move |error: PictureError| {
            self.host.read_value().say_error(error.message(lang), None)
        });
        let on_picture = arrival
            .owes_picture
            .then(|| UnsyncCallback::new(move |address| host.send_picture(address)));
        view! { <CardView card lang handle timetable presentation on_error membership on_picture /> }
            .into_any()
    }

    /// For a screen with no card on it.
    pub fn clear(self) {
        self.host.read_value().present_nothing();
    }
}

pub fn describe_document(title: Option<&str>, theme: Theme, accent: Option<u32>, lang: Lang) {
    let parts: Vec<_> = title.into_iter().chain([words::SITE.get(lang)]).collect();
    document().set_title(&parts.join(" · "));
    _ = document_element().set_attribute("lang", lang.tag());
    _ = document_element().set_attribute("data-theme", theme.name());
    let table = accent.map(|accent| css_color(FrameColors::of(rgb(accent)).table));
    let style = HtmlElement::style(document_element().unchecked_ref());
    _ = style.set_property("--table", &table.unwrap_or_default());
}

/// Finds scratches that are not where the card itself will look.
fn recover_scratches(card: &Card, arrival: &Arrival, handle: ScratchHandle) {
    if arrival.is_revealed {
        let revealed = Saved {
            is_revealed: true,
            ..Saved::default()
        };
        _ = handle.restore(&revealed.to_text());
    }
    let Some(scratches_id) = card.scratches_id() else {
        return;
    };
    // Those that were saved under an `id` alone go to the first card that has it.
    storage::move_scratches(&card.id, &scratches_id);
    let backup = arrival.backups.iter().find(|(id, _)| *id == scratches_id);
    if let Some((_, scratches)) = backup.filter(|_| !storage::has_scratches(&scratches_id)) {
        // A damaged copy leaves fresh foil.
        _ = handle.restore(scratches);
    }
}

fn sample_card() -> Result<Card, CardError> {
    let lang = browser_lang();
    let mut fields = Fields::default();
    fields.add(Field::Title, words::SITE.get(lang));
    fields.add(
        Field::Prize,
        ThemeWords::of(Theme::NewYear).greeting.get(lang),
    );
    fields.add(Field::Message, words::SAMPLE_MESSAGE.get(lang));
    fields.add(Field::Seed, "8");
    Card::from_fields(&fields)
}

#[component]
fn Unreadable(error: CardError, lang: Lang) -> impl IntoView {
    view! {
        <div class="sheet notice" role="main" data-koi-scratch data-state="error" data-progress="0" data-renderer="none">
            <h1>{words::UNREADABLE.get(lang)}</h1>
            <p role="alert">{error.message(lang)}</p>
            <p>{words::ASK_AGAIN.get(lang)}</p>
        </div>
    }
}
