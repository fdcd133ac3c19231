//! A batch's one link for its group.

use super::batch_store::StoredBatch;
use crate::maker::controls::{Action, Alert, Hint};
use crate::maker::draft_store::DraftStore;
use crate::maker::focus::go_to_control;
use crate::maker::pictures::{SendPicture, results};
use crate::maker::qr_panel::QrPanel;
use crate::maker::question::Question;
use crate::maker::quoting::{first_names, quoted};
use crate::maker::sealed_card::SealedCard;
use crate::maker::sending::LinkPanel;
use koi_card::Group;
use koi_locales::batch_group as words;
use koi_maker_model::{Batch, GroupLink, NoGroup};
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use std::collections::BTreeSet;

#[component]
pub fn GroupPanel(batch: StoredBatch) -> impl IntoView {
    let store = DraftStore::here();
    let is_asked = RwSignal::new(false);
    let make = move |fixed: &[usize]| {
        go_to_control("group");
        is_asked.set(false);
        batch.change(|batch| {
            batch.record_personal_cards(fixed);
            batch.set_group_link(GroupLink {
                shows_results: true,
            });
        });
    };
    let press = move |_| match batch.with(Batch::lacks_record_of_fixed_amounts) {
        Some(true) => is_asked.set(true),
        _ => make(&[]),
    };
    let is_made = Memo::new(move |_| batch.with(|batch| batch.group_link.is_some()) == Some(true));
    let offer = move || {
        view! {
            <button type="button" class="primary big" data-action="group-link" on:click=press>{store.locale.say(words::MAKE)}</button>
            <FixedAmountsQuestion batch is_asked on_answer=Callback::new(move |fixed: Vec<usize>| make(&fixed)) />
        }
    };
    view! {
        <div class="group stack close" id="make-group" tabindex="-1">
            <Show when=move || is_made.get() fallback=offer><MadeGroup batch /></Show>
        </div>
    }
}

/// A batch of the first release does not record whose amounts were fixed.
#[component]
fn FixedAmountsQuestion(
    batch: StoredBatch,
    is_asked: RwSignal<bool>,
    on_answer: Callback<Vec<usize>>,
) -> impl IntoView {
    let store = DraftStore::here();
    let fixed = RwSignal::new(BTreeSet::new());
    let tick = move |(index, name): (usize, String)| {
        let change = move |event| match event_target_checked(&event) {
            true => _ = fixed.write().insert(index),
            false => _ = fixed.write().remove(&index),
        };
        view! { <label class="tick"><input type="checkbox" name="fixed" on:change=change /><bdi translate="no">{name}</bdi></label> }
    };
    let names = move || {
        untrack(|| {
            batch.with(|batch| {
                batch
                    .cards
                    .iter()
                    .map(|card| quoted(&card.name))
                    .collect::<Vec<_>>()
            })
        })
    };
    view! {
        <Question name="fixed-amounts" text=Signal::derive(move || is_asked.get().then(|| store.text(words::WHO_IS_FIXED)))>
            {names().into_iter().flatten().enumerate().map(tick).collect_view()}
            <Action action="confirm-group" label=words::CONFIRM primary=true on_press=move || on_answer.run(fixed.get().into_iter().collect()) />
        </Question>
    }
}

#[component]
fn MadeGroup(batch: StoredBatch) -> impl IntoView {
    let store = DraftStore::here();
    // Ticks change a batch far more often than they change its group, which is slow to work out.
    let makings = Memo::new(move |_| {
        batch.with(|batch| {
            (
                batch.site.clone(),
                batch.group_link,
                batch
                    .members()
                    .map(|card| card.token.clone())
                    .collect::<Vec<_>>(),
            )
        })
    });
    let outcome = Memo::new(move |_| {
        makings.read().as_ref()?;
        untrack(|| batch.with(|batch| sealed_group(batch, store)))
    });
    let made = move || outcome.get()?.ok();
    let is_outdated = RwSignal::new(false);
    Effect::watch(
        move || makings.with(|_| ()),
        move |_, _, _| is_outdated.set(true),
        false,
    );
    let left_out = move || {
        let personal = |batch: &Batch| {
            first_names(
                batch
                    .cards
                    .iter()
                    .filter(|card| card.personal)
                    .map(|card| card.name.as_str()),
            )
        };
        let names = batch.with(personal).filter(|names| !names.is_empty())?;
        let words = words::LeftOut { names: &names }.get(store.lang());
        Some(view! { <p class="caution" data-left-out prop:textContent=words /> })
    };
    let on_sent = Callback::new(move |()| {
        is_outdated.set(false);
        batch.change(|batch| batch.mark_members_sent(true));
    });
    let shows_results = move || {
        batch
            .with(|batch| batch.group_link)
            .flatten()
            .is_some_and(|link| link.shows_results)
    };
    let set_results = move |event| {
        let shows_results = event_target_checked(&event);
        batch.change(|batch| batch.set_group_link(GroupLink { shows_results }));
    };
    let is_sent = move || batch.with(|batch| batch.members().all(|card| card.sent)) == Some(true);
    view! {
        <h3>{store.locale.say(words::HEADING)}</h3>
        <Alert text=Signal::derive(move || Some(store.text(outcome.get()?.err()?))) />
        <Show when=move || made().is_some()>
            <For each=made key=|(sealed, _)| sealed.link.clone() let((sealed, _))><LinkPanel sealed=StoredValue::new(sealed) on_sent /></For>
            <p class="caution" hidden=move || !is_outdated.get() role="status">{store.locale.say(words::CHANGED)}</p>
            <Hint words=words::TRUST />
            {left_out}
            <div>
                <label class="tick">
                    <input type="checkbox" name="group-results" prop:checked=shows_results on:change=set_results />
                    {store.locale.say(words::SHOWS_RESULTS)}
                </label>
                <label class="tick">
                    <input type="checkbox" name="group-sent" prop:checked=is_sent
                        on:change=move |event| batch.change(|batch| batch.mark_members_sent(event_target_checked(&event))) />
                    {store.locale.say(words::SENT)}
                </label>
            </div>
            <For each=made key=|(sealed, _)| sealed.link.clone() let((sealed, group))><Pictures sealed=StoredValue::new(sealed) group /></For>
        </Show>
    }
}

fn sealed_group(
    batch: &Batch,
    store: DraftStore,
) -> Result<(SealedCard, Group), koi_locales::Phrase> {
    let group = batch.group().map_err(|cause| match cause {
        NoGroup::AllPersonal => words::ALL_PERSONAL,
        NoGroup::WinnersHoldClaims => words::WINNERS_HOLD_CLAIMS,
    })?;
    let sealed = SealedCard::of_group(&batch.site, &group, store.lang()).ok_or(words::TOO_LARGE)?;
    Ok((sealed, group))
}

#[component]
fn Pictures(sealed: StoredValue<SealedCard>, group: Group) -> impl IntoView {
    let group = StoredValue::new(group);
    let picture = RwSignal::new(None);
    let paint = move |_| {
        spawn_local_scoped_with_cancellation(async move {
            let outcomes = group.read_value().outcomes();
            picture.set(results::paint(&sealed.get_value(), &outcomes).await);
        })
    };
    view! {
        <QrPanel sealed />
        // What each person got is not in the page until the sender asks for it.
        <details class="fold" data-fold="results" on:toggle=paint>
            <summary>{DraftStore::here().locale.say(words::RESULTS_PICTURE)}</summary>
            <SendPicture name="results" picture file_name=sealed.read_value().file_name("results.png") label=koi_locales::group::RESULTS />
        </details>
    }
}
