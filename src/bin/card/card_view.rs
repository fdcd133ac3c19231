//! A whole card: its frame, its foil, its prize and its buttons.

use crate::front::WaysIn;
use crate::group::{MemberLinks, Membership};
use crate::heading::Heading;
use crate::keepsake::{KeepsakeButton, Sitting};
use crate::prize::Prize;
use crate::reward::{Pictures, RewardView};
use crate::sound::SoundButton;
use crate::ticket::{Board, Play};
use crate::timetable::{Period, Timetable};
use koi_browser::accent::accented;
use koi_card::ticket::Ticket;
use koi_card::{Card, Named, Reward};
use koi_locales::{Lang, card as words};
use koi_scratch::{
    CardState, PictureError, Region, ScratchCard, ScratchHandle, Seals, StageOptions,
};
use leptos::prelude::*;

#[derive(Clone, Copy, Default)]
pub struct Presentation {
    /// The card alone, silent, and asleep until it is touched.
    pub is_embed: bool,
    /// What shows where the address has no card, which must not pass for a gift.
    pub is_sample: bool,
    pub stage: StageOptions,
}

#[component]
pub fn CardView(
    card: Card,
    lang: Lang,
    handle: ScratchHandle,
    timetable: Timetable,
    presentation: Presentation,
    on_error: UnsyncCallback<PictureError>,
    /// Where the card is one of a group's.
    membership: Option<Membership>,
    /// Is given the revealed card's picture, where the host has asked for it.
    on_picture: Option<UnsyncCallback<Option<String>>>,
) -> impl IntoView {
    let Card {
        theme,
        framed,
        game,
        ..
    } = card;
    let seals = card.ticket.as_ref().map(Ticket::seals);
    let play = card.ticket.clone().map(|ticket| Play::new(ticket, handle));
    let has_picture = matches!(card.reward, Reward::Picture(_));
    let pictures = Pictures::of(&card);
    let note = RwSignal::new(None);
    let report = Callback::new(move |error: PictureError| {
        note.set(Some(error.message(lang)));
        on_error.run(error);
    });
    let label = card.title_in(lang).to_owned();
    let id = card.scratches_id().unwrap_or_default();
    let cover = card.cover.clone();
    let emblem = card.emblem.clone();
    let logo = card.logo.clone();
    let colors = accented(card.accent);
    let is_see_through = card.reward == Reward::None;
    let hint = card.hint.clone();
    let brush = card.brush_percent;
    let threshold = card.threshold_percent;
    let has_won = card.win;
    let card = StoredValue::new(card);
    let open_panels = handle.open_panels_signal();
    let played = Memo::new(move |_| card.read_value().as_played(&open_panels.read()));
    let board = play.map(|play| view! { <Board play hint=hint.clone() lang /> }.into_any());
    let foil_place = Signal::derive(move || play.map_or(Region::ALL, Play::field));
    let is_reward_loading =
        move || pictures.are_loading() || play.is_some_and(|play| !play.tokens.are_baked());

    let sitting = Sitting {
        handle,
        pictures,
        play,
    };
    if let Some(on_picture) = on_picture {
        sitting.hand_over_picture(played, lang, on_picture);
    }

    let state = handle.state_signal();
    let lock = Signal::derive(move || {
        timetable
            .lock(lang)
            .filter(|_| state.get() != CardState::Revealed)
    });
    let has_ended = Memo::new(move |_| timetable.period.get() == Period::Ended);

    let frame = view! {
        {framed.then(|| view! { <Heading card lang is_sample=presentation.is_sample /> })}
        <p class="note" prop:textContent=move || note.get().unwrap_or_default() />
    };
    let is_page = !presentation.is_embed;
    let may_repeat = is_page && !seals.is_some_and(Seals::is_choice);
    let controls = view! {
        {framed.then(|| view! { <AsPlayed played let:card><KeepsakeButton card lang sitting /></AsPlayed> })}
        <SoundButton handle lang theme has_won is_embed=presentation.is_embed />
        {(is_page || membership.is_some()).then(|| view! {
            <div class="afterwards">
                {membership.map(|membership| view! { <MemberLinks membership handle lang /> })}
                {may_repeat.then(|| view! {
                    <button type="button" data-action="again" hidden=has_ended on:click=move |_| handle.reset()>{words::AGAIN.get(lang)}</button>
                })}
                {(framed && !presentation.is_sample && membership.is_none()).then(|| view! { <a href="studio.html#make">{words::MAKE.get(lang)}</a> })}
            </div>
        })}
        {presentation.is_sample.then(|| view! { <WaysIn lang /> })}
    };
    let words_box = RwSignal::new(None);
    view! {
        <div
            class="sheet card"
            class:framed=framed
            class:bare=!framed
            class:embed=presentation.is_embed
            class:front=presentation.is_sample
            class:ticket=play.is_some()
            class:pictured=has_picture
            data-game=game.name()
            data-theme=theme.name()
            role="main"
            {..colors}
            aria-label=label
            class:see-through=is_see_through
        >
            <ScratchCard
                handle
                id
                lang
                theme
                cover
                emblem
                logo
                lock
                hint
                brush
                threshold
                seals
                board
                foil_place
                stretch=!framed || play.is_some()
                aspect=Signal::derive(move || pictures.reward.get().aspect())
                reward_loading=Signal::derive(is_reward_loading)
                on_error=report
                frame=frame.into_any()
                prize=view! { <AsPlayed played let:card><Prize card lang handle play has_ended words_box photo=pictures.photo on_error=report /></AsPlayed> }.into_any()
                controls=controls.into_any()
            >
                <RewardView card lang presentation picture=pictures.reward words_box on_error=report />
            </ScratchCard>
        </div>
    }
}

/// Builds its children afresh when play decides the prize, as a choice does.
#[component]
fn AsPlayed<View: IntoView + 'static>(
    played: Memo<Card>,
    children: impl Fn(StoredValue<Card>) -> View + Clone + Send + 'static,
) -> impl IntoView {
    view! {
        <For each=move || [played.get()] key=|card| card.prize.clone() children=move |card| children(StoredValue::new(card)) />
    }
}
