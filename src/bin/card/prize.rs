//! The words under the foil.

use crate::claim::{ClaimLink, Coupon};
use crate::feeding_hint::FeedingHint;
use crate::fitting::keep_fitted;
use crate::length::length_class;
use crate::photo::Photo;
use crate::reward::PictureState;
use crate::ticket::{self, Play};
use glam::{Vec2, vec2};
use koi_browser::calendar::in_words;
use koi_browser::placing::placed;
use koi_browser::watch::layout_size;
use koi_card::{Card, Reward, ThemeWords};
use koi_locales::{Lang, card as words};
use koi_paint::{Rect, is_light, rgb};
use koi_scratch::{PictureError, Region, ScratchHandle};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// How much of what is on show "More" scrolls away. The rest keeps the reader's place.
const PAGE_SHARE: f64 = 0.7;

/// What a card shows when it is revealed. A text that it lacks is empty.
pub struct PrizeText {
    /// How a game was won.
    pub result: String,
    pub headline: String,
    pub message: String,
    pub code: String,
    pub link: String,
}

impl PrizeText {
    pub fn of(card: &Card, lang: Lang) -> Self {
        let won = |text: &str| {
            if card.is_lost() {
                String::new()
            } else {
                text.trim().to_owned()
            }
        };
        let result = card.ticket.as_ref().map_or("", |ticket| {
            ticket::result(ticket, card.is_lost()).get(lang)
        });
        let mut text = Self {
            result: won(result),
            headline: won(&card.prize),
            message: card.message.trim().to_owned(),
            code: won(&card.code),
            link: won(card.link.as_deref().unwrap_or_default()),
        };
        if card.is_lost() {
            text.headline = result.to_owned();
            if text.message.is_empty() {
                text.message = words::KIND_WORD.get(lang).to_owned();
            }
        }
        // A picture, or a host's own content, may be the whole prize. Anything else needs a word.
        if text.is_blank() && !matches!(card.reward, Reward::Picture(_) | Reward::None) {
            text.headline = ThemeWords::of(card.theme).greeting.get(lang).to_owned();
        }
        text
    }

    fn is_blank(&self) -> bool {
        [&self.headline, &self.message, &self.code, &self.link]
            .iter()
            .all(|text| text.is_empty())
    }
}

/// Until when a prize can be claimed. Empty where there is no such day, or no prize.
pub fn last_day(card: &Card, lang: Lang) -> String {
    let ends = card.dates.ends.filter(|_| card.win);
    ends.map(|ends| {
        words::LastDay {
            date: &in_words(ends, lang),
        }
        .get(lang)
    })
    .unwrap_or_default()
}

/// `words_box` is told where the words and the photo lie in the scratch area.
#[component]
pub fn Prize(
    card: StoredValue<Card>,
    lang: Lang,
    handle: ScratchHandle,
    play: Option<Play>,
    has_ended: Memo<bool>,
    words_box: RwSignal<Option<Region>>,
    photo: RwSignal<PictureState>,
    on_error: Callback<PictureError>,
) -> impl IntoView {
    let card = card.read_value();
    let text = PrizeText::of(&card, lang);
    let ground = match card.reward {
        _ if text.is_blank() && play.is_none() && card.dates.ends.is_none() => "empty",
        Reward::Color(color) if is_light(rgb(color)) => "on-light",
        Reward::Color(_) => "on-dark",
        Reward::Pond | Reward::Picture(_) | Reward::None => "on-picture",
    };
    let length = length_class(&[text.headline.as_str(), &text.message].concat());
    let outcome = if card.win { "won" } else { "unlucky" };
    let has_pool = ground == "on-picture";
    let has_fish = card.reward == Reward::Pond && card.koi != Some(0) && play.is_none();
    let place = play.map_or(Rect::sized(Vec2::ONE).into(), Play::prize_place);

    let slot = NodeRef::<Div>::new();
    let words = NodeRef::<Div>::new();
    let overflow = RwSignal::new(Overflow::None);
    let note_overflow = move || {
        overflow.set(
            words
                .get_untracked()
                .map_or(Overflow::None, |words| Overflow::of(&words)),
        )
    };
    Effect::new(move || {
        if let (Some(slot), Some(words)) = (slot.get(), words.get()) {
            keep_fitted(words.clone().into(), &slot.clone(), move || {
                words_box.set(box_within(&words, &slot));
                note_overflow();
            });
        }
    });
    let scroll_on = move |_| {
        if let Some(words) = words.get() {
            words.scroll_by_with_x_and_y(0.0, f64::from(words.client_height()) * PAGE_SHARE);
        }
    };
    view! {
        <div class=format!("slot {length}") {..placed(place)} class:pool=has_pool class:with-photo=move || photo.get() != PictureState::Absent node_ref=slot>
            {card.photo.clone().map(|address| view! { <Photo address state=photo on_error /> })}
            <div
                class=format!("{ground} {length} {outcome}")
                data-prize
                data-more=move || overflow.get() == Overflow::Below
                tabindex=move || (overflow.get() != Overflow::None).then_some("0")
                on:scroll=move |_| note_overflow()
                node_ref=words
            >
                <Paragraph role="result" text=text.result />
                <Paragraph role="headline" text=text.headline />
                <Paragraph role="message" text=text.message />
                {(!text.code.is_empty()).then(|| view! { <Coupon code=text.code lang /> })}
                {(!text.link.is_empty()).then(|| view! { <ClaimLink link=text.link lang /> })}
                <Paragraph role="last-day" text=last_day(&card, lang) />
                {move || has_ended.get().then(|| view! { <p class="stamp" data-ended>{words::ENDED.get(lang)}</p> })}
            </div>
            // A keyboard scrolls the words themselves.
            <button type="button" data-action="more" tabindex="-1" on:click=scroll_on>{words::MORE.get(lang)}</button>
            {has_fish.then(|| view! { <FeedingHint handle lang /> })}
        </div>
    }
}

/// Where the words are that do not fit.
#[derive(Clone, Copy, PartialEq)]
enum Overflow {
    None,
    Above,
    Below,
}

impl Overflow {
    fn of(words: &Element) -> Self {
        // Heights are rounded, so a pixel or two is nothing.
        match words.scroll_height() - words.client_height() {
            ..=2 => Self::None,
            hidden if hidden - words.scroll_top() <= 2 => Self::Above,
            _ => Self::Below,
        }
    }
}

/// Holds the words, and the photo if there is one. `None` while the area has no size.
fn box_within(words: &HtmlElement, slot: &HtmlElement) -> Option<Region> {
    let area_size = layout_size(&slot.parent_element()?);
    let offset = |part: &HtmlElement| vec2(part.offset_left() as f32, part.offset_top() as f32);
    let photo = slot.query_selector("[data-photo]:not([hidden])").ok()?;
    let first = photo.as_ref().map_or(words, JsCast::unchecked_ref);
    let min = offset(words).min(offset(first));
    let max = (offset(words) + layout_size(words)).max(offset(first) + layout_size(first));
    let corner = (offset(slot) + min) / area_size;
    let size = (max - min) / area_size;
    size.is_finite()
        .then(|| Region::rectangle(corner.x, corner.y, size.x, size.y))
}

#[component]
fn Paragraph(role: &'static str, text: String) -> impl IntoView {
    let class = format!("{role} {}", length_class(&text));
    // Gilding would turn an emoji into a gold blot.
    let has_emoji = text.contains(
        |letter| matches!(letter, '\u{2300}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f000}'..='\u{1faff}'),
    );
    (!text.is_empty()).then(|| view! { <p class=class class:emoji=has_emoji dir="auto">{text}</p> })
}
