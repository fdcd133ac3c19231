//! The parts of the form that one card and a batch share.

use super::controls::{Entry, Fold, Group, Menu, Tick, worded};
use super::draft_store::DraftStore;
use super::emblem::{NewYearEmblems, drop_new_year_emblem};
use super::quoting::quoted;
use super::surfaces::Surfaces;
use koi_card::{DEFAULT_BRUSH_PERCENT, Field, Named, Theme};
use koi_locales::maker_design as words;
use koi_locales::{Lang, Phrase, card, maker_emblem};
use koi_maker_model::{RECIPIENTS_LANG, Setting};
use leptos::prelude::*;

pub fn label(field: Field) -> Phrase {
    match field {
        Field::Id => words::CARD_ID,
        Field::Title => words::TITLE,
        Field::To => words::FOR,
        Field::Sender => words::FROM,
        Field::Prize => words::UNDER_FOIL,
        Field::Message => words::GREETING,
        Field::Code => words::COUPON_OR_CLAIM_CODE,
        Field::Link => words::LINK_FOR_BUTTON,
        Field::Theme => words::THEME,
        Field::Cover => words::FOIL,
        Field::Reward => words::BEHIND_PRIZE,
        Field::Frame => words::NO_FRAME,
        Field::Brush => words::SCRATCH_WIDTH,
        Field::Threshold => words::OPENS_WHEN_SCRATCHED,
        Field::Game => words::GAME,
        Field::Win => words::LOSE,
        Field::Koi => words::NUMBER_OF_KOI,
        Field::Seed => words::POND_NUMBER,
        Field::Lang => words::CARDS_LANGUAGE,
        Field::Emblem => words::EMBLEM,
        Field::Hint => words::HINT,
        Field::Choices => words::CHOICES,
        Field::Photo => words::PHOTO,
        Field::Foil => words::FOIL_COLOR,
        Field::Accent => words::ACCENT,
        Field::Logo => words::LOGO,
        Field::Opens => words::OPENS,
        Field::Ends => words::ENDS,
        Field::Markings => words::MARKINGS,
    }
}

/// A field's value, for a sentence that names it. Paint has no words.
pub fn shown_value(field: Field, value: &str) -> String {
    match field {
        Field::Markings => "✓".to_owned(),
        _ => quoted(value),
    }
}

#[component]
pub fn Occasion() -> impl IntoView {
    let store = DraftStore::here();
    let chosen = Memo::new(move |_| store.theme());
    let choose = move |name| {
        if chosen.get() == Theme::NewYear {
            drop_new_year_emblem(store);
        }
        store.set(Field::Theme.name(), name);
    };
    let swatch = move |&(theme, name): &(Theme, &'static str)| {
        view! {
            <label>
                <input type="radio" name="theme" value=name prop:checked=move || chosen.get() == theme
                    on:change=move |_| choose(name) />
                <span class="lacquer" data-theme=name />
                {store.locale.say(koi_card::ThemeWords::of(theme).name)}
            </label>
        }
    };
    view! {
        <div data-shows="foil">
            <Group kind="occasions" label=worded(words::THEME)>{Theme::NAMES.iter().map(swatch).collect_view()}</Group>
        </div>
    }
    .into_any()
}

/// One of the occasion's own phrases, in the card's language.
fn occasions_words(pick: fn(koi_card::ThemeWords) -> Phrase) -> Signal<String> {
    let store = DraftStore::here();
    Signal::derive(move || {
        let lang = store.draft.read().card_lang(store.form, store.lang());
        pick(koi_card::ThemeWords::of(store.theme()))
            .get(lang)
            .to_owned()
    })
}

#[component]
pub fn Greeting() -> impl IntoView {
    let store = DraftStore::here();
    let offered = Memo::new(move |_| store.draft.read().greetings(store.form, store.lang()));
    let current = store.value(Field::Message.name());
    // A tap swaps one offered greeting for another, and adds to words of the sender's own.
    let take = move |greeting: &str| {
        let current = current.get();
        let own = current
            .lines()
            .filter(|line| !offered.get().lines().any(|other| other == *line));
        store.set(
            Field::Message.name(),
            &own.chain([greeting]).collect::<Vec<_>>().join("\n"),
        );
    };
    let chip = move |greeting: &'static str| {
        let is_taken = move || {
            current
                .read()
                .lines()
                .any(|line| line == greeting)
                .to_string()
        };
        view! { <button type="button" data-greeting translate="no" aria-pressed=is_taken on:click=move |_| take(greeting)>{greeting}</button> }
    };
    view! {
        <div class="stack close" data-shows="prize">
            <Entry name="message" label=label(Field::Message) rows=2 />
            <div class="chips">{move || offered.get().lines().map(chip).collect_view()}</div>
        </div>
    }
}

#[component]
pub fn CollectNote() -> impl IntoView {
    let store = DraftStore::here();
    view! { <Entry name=Setting::Collect.name() label=words::COLLECT example=Signal::derive(move || store.default_collect_note()) /> }
}

/// The children come last.
#[component]
pub fn MoreWords(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <Fold name="words" label=words::MORE_WORDS>
            <Entry name="title" label=label(Field::Title) example=occasions_words(|words| words.title) />
            <div class="stack" data-shows="prize">
                <Entry name="code" label=label(Field::Code) hint=words::CODE_HINT />
                <Entry name="link" label=label(Field::Link) example="https://" keys="url" />
                {children.map(|children| children())}
            </div>
        </Fold>
    }
}

/// The children come last.
#[component]
pub fn Look(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <Fold name="look" label=words::LOOK>
            <div class="stack" data-shows="foil">
                <NewYearEmblems />
                <Entry name="emblem" label=label(Field::Emblem) hint=maker_emblem::EMBLEM_HINT />
                <Entry name="hint" label=label(Field::Hint) example=worded(card::HINT) />
                <Surfaces />
                {children.map(|children| children())}
            </div>
        </Fold>
    }
}

/// What few senders need.
#[component]
pub fn FineTuning() -> impl IntoView {
    let named_lang = |lang: Lang| {
        (
            lang.tag(),
            Signal::from(koi_locales::language::NAME.get(lang)),
        )
    };
    let langs = [
        ("", worded(words::MAKERS_LANG)),
        (RECIPIENTS_LANG, worded(words::THEIR_LANG)),
    ];
    let langs: Vec<_> = langs.into_iter().chain(Lang::ALL.map(named_lang)).collect();
    view! {
        <Fold name="tuning" label=words::FINE_TUNING>
            <Menu name="lang" label=label(Field::Lang) options=langs />
            <div class="pair">
                <Entry name="brush" label=label(Field::Brush) example=(DEFAULT_BRUSH_PERCENT as u8).to_string() keys="decimal" />
                <Entry name="threshold" label=label(Field::Threshold) example=worded(words::AUTOMATIC) keys="decimal" />
                <Entry name="koi" label=label(Field::Koi) example=worded(words::AUTOMATIC) keys="numeric" />
                <Entry name="seed" label=label(Field::Seed) example=worded(words::AUTOMATIC) keys="numeric" />
            </div>
            <Tick name="frame" label=words::NO_FRAME value="none" />
        </Fold>
    }
}
