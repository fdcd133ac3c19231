//! The choice of a game, each with a picture of its ticket.

use super::controls::{Entry, Group, Hint, Tick, worded};
use super::design::label;
use super::draft_store::DraftStore;
use koi_card::scratch::{Seals, Zones};
use koi_card::{Field, Fields, Game, Named};
use koi_locales::{Lang, Phrase, maker_games as words, maker_single};
use koi_maker_model::Currency;
use koi_paint::Rect;
use leptos::prelude::*;

/// Within the picture's box of 60 by 48.
const FIELD: Rect = Rect::new(5.0, 4.0, 55.0, 44.0);

#[component]
pub fn Games() -> impl IntoView {
    let store = DraftStore::here();
    let offered = Memo::new(move |_| store.draft.read().games(store.form));
    let chosen = chosen_game();
    let option = move |game: Game| {
        let value = if game == Game::Single {
            ""
        } else {
            game.name()
        };
        view! {
            <label>
                <input type="radio" name="game" value=value prop:checked=move || chosen.get() == game
                    on:change=move |_| store.set(Field::Game.name(), value) />
                <svg viewBox="0 0 60 48" aria-hidden="true" data-theme=move || store.theme().name()>{picture(game)}</svg>
                {store.locale.say(name_of(game))}
            </label>
        }
    };
    view! {
        <div class="stack close" data-shows="foil">
            <Group kind="games" label=worded(label(Field::Game))>
                <For each=move || offered.get().iter().copied() key=|&game| game children=option />
            </Group>
            {move || about(chosen.get()).map(|words| view! { <Hint words /> })}
        </div>
    }
    .into_any()
}

/// What a single card's game is played for. In a batch the deal decides that.
#[component]
pub fn Winnings() -> impl IntoView {
    let game = chosen_game();
    let store = DraftStore::here();
    let example = Signal::derive(move || {
        let currency = store.draft.read().currency();
        maker_single::APrize {
            amount: &currency.show(currency.usual_gift()),
        }
        .get(store.lang())
    });
    let prize = move || view! { <div data-shows="prize"><Entry name="prize" label=label(Field::Prize) example /></div> };
    view! {
        <Show when=move || game.get() == Game::Pick fallback=prize>
            <Entry name="choices" label=label(Field::Choices) example=worded(words::SOME_CHOICES) rows=4 />
        </Show>
        <Show when=move || game.get().can_be_lost()>
            <Tick name="win" label=label(Field::Win) value="false" />
        </Show>
    }
    .into_any()
}

/// A ticket that lacks its amount or its choices, as the preview can show it.
pub fn with_examples(card: &Fields, currency: &Currency, lang: Lang) -> Fields {
    let gift = currency.show(currency.usual_gift());
    let (field, example) = match Game::named(card.get(Field::Game)).unwrap_or_default() {
        Game::Sum => (Field::Prize, &*gift),
        Game::Pick => (Field::Choices, words::SOME_CHOICES.get(lang)),
        Game::Single | Game::Match3 => return card.clone(),
    };
    match card.get(field) {
        "" => card.with(&[(field, example)]),
        _ => card.clone(),
    }
}

fn chosen_game() -> Memo<Game> {
    let store = DraftStore::here();
    Memo::new(move |_| store.draft.read().game(store.form))
}

fn name_of(game: Game) -> Phrase {
    match game {
        Game::Single => words::SINGLE,
        Game::Match3 => words::MATCH,
        Game::Sum => words::SUM,
        Game::Pick => words::PICK,
    }
}

fn about(game: Game) -> Option<Phrase> {
    match game {
        Game::Single => None,
        Game::Match3 => Some(words::ABOUT_MATCH),
        Game::Sum => Some(words::ABOUT_SUM),
        Game::Pick => Some(words::ABOUT_PICK),
    }
}

/// A ticket in mid-play. Each open seal is its place and the mark that it shows.
fn picture(game: Game) -> AnyView {
    let (seals, open): (_, &[(usize, &str)]) = match game {
        Game::Single => {
            return view! {
                <rect x=8 y=6 width=44 height=36 rx=3 />
                <path d="M18 22l20-7-17 15 21-8-9 11" />
            }
            .into_any();
        }
        Game::Match3 => (Seals::all_of(9, 3), &[(0, "★"), (4, "★"), (8, "★")]),
        Game::Sum => (Seals::all_of(12, 4), &[(1, "8"), (6, "6"), (8, "9")]),
        Game::Pick => (Seals::one_of(3, 2), &[(1, "✓")]),
    };
    let field = FIELD.fitting(seals.aspect());
    let seal = |(index, bounds): (usize, Rect)| {
        let mark = open.iter().find(|(place, _)| *place == index);
        let [x, y] = bounds.center().to_array();
        let width = bounds.size().x;
        view! {
            <circle cx=x cy=y r={width / 2.0} class:open=mark.is_some() />
            {mark.map(|&(_, mark)| view! { <text x=x y=y font-size={width * 0.78}>{mark}</text> })}
        }
    };
    let panels = Zones::sealed(seals).panels();
    let places = panels.iter().map(|panel| field.part(panel.bounds));
    places.enumerate().map(seal).collect_view().into_any()
}
