//! A group's first screen: a sealed red envelope for each name.

use super::visit::Visit;
use crate::heading::Heading;
use crate::page::describe_document;
use koi_browser::accent::accented;
use koi_browser::page::browser_lang;
use koi_card::{Card, Field, Named, limits, shortened};
use koi_locales::{Lang, group as words, isolated};
use leptos::prelude::*;

/// More names than this are quicker to type than to look through.
const MOST_WITHOUT_SEARCH: usize = 30;

#[component]
pub fn Envelopes(visit: Visit) -> impl IntoView {
    let group = visit.group.read_value();
    let card = Card::from_fields(&group.card(0).with(&[(Field::To, "")])).ok()?;
    let lang = card.lang.unwrap_or_else(browser_lang);
    let theme = card.theme;
    describe_document(Some(card.title_in(lang)), theme, card.accent, lang);
    let colors = accented(card.accent);
    let seal = match card.emblem.chars().count() {
        1 => card.emblem.clone(),
        _ => words::SEAL.get(lang).to_owned(),
    };
    let sought = RwSignal::new(String::new());
    let scratched = visit.scratched();
    let envelope = |(member, name): (usize, &str)| {
        let is_opened = scratched.contains(&member);
        let lower_case = name.to_lowercase();
        let name = shortened(name, limits::OUTCOME_CHARS);
        view! {
            <li hidden=move || !lower_case.contains(&*sought.read())>
                <button
                    type="button"
                    data-member=name.clone()
                    data-seal=seal.clone()
                    data-opened=is_opened
                    aria-current=move || (visit.owner.get() == Some(member)).then_some("true")
                    aria-label=name.clone()
                    on:click=move |_| visit.open(member)
                >
                    <bdi style=("--letters", longest_word(&name).to_string()) translate="no">{name.clone()}</bdi>
                </button>
            </li>
        }
    };
    let search = (group.names().len() > MOST_WITHOUT_SEARCH).then(|| {
        let seek = move |event| sought.set(event_target_value(&event).trim().to_lowercase());
        view! { <input type="search" name="member" placeholder=words::FIND.get(lang) aria-label=words::FIND.get(lang) on:input=seek /> }
    });
    Some(view! {
        <div class="sheet card framed group" data-theme=theme.name() data-group role="main" {..colors}>
            <Heading card=StoredValue::new(card) lang is_sample=false />
            <Guidance visit lang />
            {search}
            <ul>{group.names().enumerate().map(envelope).collect_view()}</ul>
        </div>
    })
}

/// In letters, where a line may break between any two Chinese characters.
fn longest_word(name: &str) -> usize {
    let words = name.split(|letter: char| letter.is_whitespace() || letter >= '\u{2e80}');
    words
        .map(|word| word.chars().count())
        .max()
        .unwrap_or(0)
        .max(1)
}

#[component]
fn Guidance(visit: Visit, lang: Lang) -> impl IntoView {
    let has_played = visit
        .owner
        .get_untracked()
        .is_some_and(|owner| visit.scratched().contains(&owner));
    let owner = move || {
        let owner = visit.owner.get().filter(|_| has_played)?;
        Some(isolated(&shortened(
            &visit.name_of(owner),
            limits::OUTCOME_CHARS,
        )))
    };
    let advice = move || match owner() {
        Some(_) => words::FOR_SOMEONE_ELSE.get(lang),
        None => words::TAP_YOURS.get(lang),
    };
    view! {
        <div class="guidance">
            <p role="status" prop:textContent=advice />
            <div class="afterwards">
                {move || owner().map(|name| view! {
                    <button type="button" data-action="not-me" on:click=move |_| visit.forget_owner()>{words::NotMe { name: &name }.get(lang)}</button>
                })}
            </div>
        </div>
    }
}
