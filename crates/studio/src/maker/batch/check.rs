//! At the counter: is this a winner, what did it win, and has it been redeemed?

use super::batch_store::BatchStore;
use crate::Locale;
use crate::maker::controls::Action;
use crate::maker::focus::go_to_control;
use js_sys::Date;
use koi_browser::calendar::{end_ms, in_words, moment_in_words};
use koi_card::Card;
use koi_locales::{Lang, counter as words, maker_poster};
use koi_maker_model::{Claim, ClaimError, Dealt};
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
struct Found {
    batch_id: String,
    card: Dealt,
}

/// `first` is a claim to show before anything is typed.
#[component]
pub fn Checker(#[prop(optional_no_strip)] first: Option<Claim>) -> impl IntoView {
    let locale = Locale::here();
    let batches = BatchStore::here();
    let typed = RwSignal::new(None::<String>);
    let is_entered = RwSignal::new(false);
    let claim = Memo::new(move |_| match &*typed.read() {
        Some(text) => Claim::read(text),
        None => first.clone().ok_or(ClaimError::Unfinished),
    });
    let found = Memo::new(move |_| {
        let claim = claim.get().ok()?;
        batches.ids().into_iter().find_map(|batch_id| {
            let card = batches.with(&batch_id, |batch| {
                Some(batch.cards[batch.ticket_for(&claim)?].clone())
            })??;
            Some(Found { batch_id, card })
        })
    });
    // Its own press must not read as "redeemed before".
    let just_redeemed = RwSignal::new(None);
    let verdict = move || {
        let lang = locale.lang();
        let refusal = match (claim.get(), found.get()) {
            (_, Some(found)) => return view! { <Verdict found just_redeemed /> }.into_any(),
            (Err(ClaimError::Unfinished), _) if !is_entered.get() => return ().into_any(),
            (Err(ClaimError::Link(error)), _) => error.message(lang),
            (Err(ClaimError::NotACode | ClaimError::Unfinished), _) => {
                words::NOT_A_CODE.get(lang).to_owned()
            }
            (Ok(_), None) => words::UNKNOWN.get(lang).to_owned(),
        };
        view! { <div class="verdict" data-verdict="unknown"><p prop:textContent=refusal /></div> }
            .into_any()
    };
    let type_in = move |event| {
        just_redeemed.set(None);
        is_entered.set(false);
        typed.set(Some(event_target_value(&event)));
    };
    // The next customer's code then replaces this one.
    let select_all =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    view! {
        <div class="checker stack close">
            <label class="entry">
                {locale.say(words::CODE)}
                <input type="text" id="make-check" name="check" autocomplete="off" autocapitalize="characters" spellcheck="false"
                    placeholder="XXXXX-XXXXX" translate="no" on:input=type_in
                    on:change=move |event| is_entered.set(!event_target_value(&event).is_empty())
                    on:focus=select_all />
            </label>
            <div id="make-verdict" tabindex="-1" role="status">{verdict}</div>
        </div>
    }
}

#[component]
fn Verdict(found: Found, just_redeemed: RwSignal<Option<u64>>) -> impl IntoView {
    let lang = Locale::here().lang();
    let batches = BatchStore::here();
    let card = found.card.clone();
    let found = StoredValue::new(found);
    let change = move |change: &dyn Fn(&mut Dealt)| {
        go_to_control("verdict");
        let Found { batch_id, card } = found.get_value();
        batches.change(&batch_id, |batch| {
            if let Some(index) = batch.place_of(&card) {
                change(&mut batch.cards[index]);
            }
        });
    };
    let redeem = move || {
        let now_ms = Date::now() as u64;
        just_redeemed.set(Some(now_ms));
        change(&|card| card.redeem(now_ms));
    };
    let is_winner = !card.prize.is_empty();
    let (kind, heading) = match (is_winner, card.paid) {
        (false, _) => ("loser", words::NO_PRIZE),
        (true, false) => ("winner", words::WINNER),
        (true, true)
            if card.redeemed_at_ms.is_some()
                && just_redeemed.get_untracked() == card.redeemed_at_ms =>
        {
            ("redeemed", words::REDEEMED)
        }
        (true, true) => ("redeemed-before", words::REDEEMED_BEFORE),
    };
    let action = match (is_winner, card.paid) {
        (false, _) => None,
        (true, false) => Some(view! { <Action action="redeem" label=words::REDEEM primary=true on_press=redeem /> }.into_any()),
        (true, true) => Some(view! { <Action action="unredeem" label=words::UNDO on_press=move || change(&|card| card.mark_paid(false)) /> }.into_any()),
    };
    view! {
        <div class="verdict stack close" data-verdict=kind>
            <h3>{heading.get(lang)}</h3>
            <p class="won" dir="auto" translate="no" prop:textContent=card.prize.clone() />
            <p prop:textContent=details_of(&card, lang) />
            <div class="actions">
                {action}
                <a href=format!("index.html?card&try#{}", card.token) target="_blank" rel="noopener">{words::TRY.get(lang)}</a>
            </div>
        </div>
    }
}

/// Its number, when it was redeemed, and whether its promotion has ended.
fn details_of(card: &Dealt, lang: Lang) -> String {
    let number = maker_poster::Number { number: &card.name }.get(lang);
    let redeemed = card.redeemed_at_ms.map(|at_ms| {
        words::RedeemedOn {
            date: &moment_in_words(at_ms as f64, true, lang),
        }
        .get(lang)
    });
    let ends = Card::from_fields(&card.fields())
        .ok()
        .and_then(|card| card.dates.ends);
    let ended = ends.filter(|&ends| end_ms(ends) <= Date::now());
    let ended = ended.map(|ends| {
        koi_locales::card::EndedOn {
            date: &in_words(ends, lang),
        }
        .get(lang)
    });
    [Some(number), redeemed, ended]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join("\n")
}
