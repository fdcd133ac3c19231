//! What lies at the bottom of a card: the pond, a colour or a picture.

use crate::card_view::Presentation;
use koi_browser::picture::size_of;
use koi_card::{Card, Reward};
use koi_locales::{Lang, card as words};
use koi_paint::rgb;
use koi_pond::ThemeArt;
use koi_render::css_color;
use koi_scratch::{KoiPond, PictureError, Region};
use leptos::prelude::*;
use web_sys::Event;

#[derive(Clone, Copy, PartialEq)]
pub enum PictureState {
    /// There is no picture, or it has failed.
    Absent,
    Loading,
    Shown {
        aspect: f32,
    },
}

/// How far a card's pictures have loaded.
#[derive(Clone, Copy)]
pub struct Pictures {
    pub reward: RwSignal<PictureState>,
    pub photo: RwSignal<PictureState>,
}

impl Pictures {
    pub fn of(card: &Card) -> Self {
        let state = |is_given| match is_given {
            true => RwSignal::new(PictureState::Loading),
            false => RwSignal::new(PictureState::Absent),
        };
        Self {
            reward: state(matches!(card.reward, Reward::Picture(_))),
            photo: state(card.photo.is_some()),
        }
    }

    pub fn are_loading(self) -> bool {
        [self.reward.get(), self.photo.get()].contains(&PictureState::Loading)
    }
}

impl PictureState {
    /// After an image's `load` or `error`.
    pub fn after(event: &Event, on_error: Callback<PictureError>) -> Self {
        match size_of(&event_target(event)) {
            Ok(size) => Self::Shown {
                aspect: size.x / size.y,
            },
            Err(error) => {
                on_error.run(error);
                Self::Absent
            }
        }
    }

    pub fn aspect(self) -> Option<f32> {
        match self {
            Self::Shown { aspect } => Some(aspect),
            Self::Absent | Self::Loading => None,
        }
    }
}

#[component]
pub fn RewardView(
    card: StoredValue<Card>,
    lang: Lang,
    presentation: Presentation,
    picture: RwSignal<PictureState>,
    words_box: RwSignal<Option<Region>>,
    on_error: Callback<PictureError>,
) -> impl IntoView {
    let Card {
        win,
        theme,
        seed,
        koi,
        to,
        markings,
        reward,
        ..
    } = card.get_value();
    match reward {
        Reward::Pond => {
            view! { <KoiPond theme seed koi name=to markings keep_clear=words_box quiet=!win lazy=presentation.is_embed stage=presentation.stage /> }.into_any()
        }
        Reward::None => ().into_any(),
        Reward::Color(color) => view! { <div class="ground" style:background=css_color(rgb(color)) /> }.into_any(),
        Reward::Picture(address) => {
            let water = css_color(ThemeArt::of(theme).season.deep_water());
            view! { <div class="ground" style:background=water><Picture address lang state=picture on_error /></div> }.into_any()
        }
    }
}

#[component]
fn Picture(
    address: String,
    lang: Lang,
    state: RwSignal<PictureState>,
    on_error: Callback<PictureError>,
) -> impl IntoView {
    let settle = move |event: &Event| state.set(PictureState::after(event, on_error));
    view! {
        {move || (state.get() == PictureState::Loading).then(|| view! { <p>{words::PICTURE_LOADING.get(lang)}</p> })}
        <img
            alt=""
            referrerpolicy="no-referrer"
            hidden=move || state.get().aspect().is_none()
            on:load=move |event| settle(&event)
            on:error=move |event| settle(&event)
            src=address
        />
    }
}
