//! A dealt batch: who has which card, and every way to hand them out.

use super::additions::{AddPeople, Removed};
use super::backup::Backup;
use super::batch_store::StoredBatch;
use super::check::Checker;
use super::dates::{dealt_at, file_name};
use super::group::GroupPanel;
use super::person::PersonDialog;
use super::rows::Rows;
use super::slips::PrintSlips;
use crate::maker::browser::files;
use crate::maker::controls::{Action, Alert, Hint};
use crate::maker::draft_store::DraftStore;
use crate::maker::focus::go_to_control;
use crate::maker::other_way::{COPY_AS_TEXT, CopyInstead, OtherWay};
use crate::maker::site_field::LocalWarning;
use koi_locales::{Lang, batch_dealt as words, counter};
use koi_maker_model::{Batch, Site};
use leptos::prelude::*;

#[component]
pub fn DealtBatch(id: String) -> impl IntoView {
    let store = DraftStore::here();
    let batch = StoredBatch::new(id);
    let is_revealed = RwSignal::new(false);
    let in_dialog = RwSignal::new(None);
    let site = Memo::new(move |_| batch.with(|batch| batch.site.clone()));
    let state = move || batch.with(|batch| state_of(batch, is_revealed.get(), store.lang()));
    let is_counter = untrack(|| batch.with(Batch::is_counter)) == Some(true);
    let handing_out = if is_counter {
        view! {
            <div class="group stack close">
                <div class="actions ways"><PrintSlips batch primary=true /></div>
                <Checker />
                <Hint words=counter::THIS_BROWSER />
            </div>
        }
        .into_any()
    } else {
        view! { <GroupPanel batch /> }.into_any()
    };
    view! {
        <section class="panel bordered stack dealt" data-batch>
            <div>
                <h2 id="make-dealt" tabindex="-1">{store.locale.say(words::READY)}</h2>
                <p class="hint" prop:textContent=move || batch.with(|batch| dealt_at(batch, store.lang())).unwrap_or_default() />
            </div>
            <Alert text=Signal::derive(move || batch.is_unsaved().then(|| store.text(words::UNSAVED))) />
            <DeadLinks batch />
            <For each=move || site.get() key=|site| site.as_str().to_owned() let:site><Destination batch site /></For>
            {handing_out}
            <div class="tally">
                <div>
                    <h3>{store.locale.say(if is_counter { counter::ALL_TICKETS } else { words::ONE_BY_ONE })}</h3>
                    <p data-tally prop:textContent=move || state().unwrap_or_default() />
                </div>
                <button type="button" data-action="show-amounts" on:click=move |_| is_revealed.set(!is_revealed.get())
                    prop:textContent=move || store.text(if is_revealed.get() { words::HIDE } else { words::SHOW }) />
            </div>
            <Rows batch is_revealed in_dialog />
            {(!is_counter).then(|| view! { <Removed batch /> <AddPeople batch /> })}
            <div class="actions"><SaveCsv batch /> {(!is_counter).then(|| view! { <PrintSlips batch /> })}</div>
            <Backup batch />
            <PersonDialog batch index=in_dialog />
        </section>
    }
}

fn state_of(batch: &Batch, shows_total: bool, lang: Lang) -> String {
    if batch.is_counter() {
        let (redeemed, prizes) = batch.prize_counts();
        return counter::Tally {
            tickets: &batch.cards.len(),
            redeemed: &redeemed,
            prizes: &prizes,
        }
        .get(lang);
    }
    let money = |amount| batch.currency().show(amount);
    let sent = words::SentSoFar {
        sent: &batch.sent_count(),
        all: &batch.cards.len(),
    }
    .get(lang);
    let owed = batch.owed().map(|owed| match owed {
        0 => words::ALL_PAID.get(lang).to_owned(),
        _ => words::Owed {
            amount: &money(owed),
        }
        .get(lang),
    });
    let total = batch.total().filter(|_| shows_total).map(|total| {
        words::InAll {
            total: &money(total),
        }
        .get(lang)
    });
    [Some(sent), owed, total]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ")
}

#[component]
fn SaveCsv(batch: StoredBatch) -> impl IntoView {
    let store = DraftStore::here();
    let has_tried = RwSignal::new(false);
    let csv = move |batch: &Batch| {
        let mut headings = words::HEADINGS.get(store.lang()).split(',');
        batch.to_csv(std::array::from_fn(|_| headings.next().unwrap_or_default()))
    };
    let save = move || {
        batch.with(|batch| files::download(&file_name(batch, "csv"), "text/csv", &csv(batch)));
        has_tried.set(true);
    };
    let text = Callback::new(move |()| {
        let file = batch.with(csv).unwrap_or_default();
        String::from_utf8_lossy(&file)
            .trim_start_matches('\u{feff}')
            .to_owned()
    });
    view! {
        <Action action="download-csv" label=words::CSV on_press=save />
        <OtherWay has_tried advice=words::PASTE_TABLE><CopyInstead label=COPY_AS_TEXT text /></OtherWay>
    }
}

#[component]
fn DeadLinks(batch: StoredBatch) -> impl IntoView {
    let locale = DraftStore::here().locale;
    let forget = move |_| {
        go_to_control("dealt");
        batch.change(Batch::forget_dead_links);
    };
    view! {
        <Show when=move || batch.with(|batch| batch.had_dead_links) == Some(true)>
            <p class="problem" role="alert">
                {locale.say(words::DEAD_LINKS)} " "
                <button type="button" class="quiet" data-action="forget-dead-links" on:click=forget>{locale.say(words::UNDERSTOOD)}</button>
            </p>
        </Show>
    }
}

/// A batch keeps the address that it was dealt with until the sender says otherwise.
#[component]
fn Destination(batch: StoredBatch, site: Site) -> impl IntoView {
    let store = DraftStore::here();
    let own = site.clone();
    let offer = move || {
        let new = store
            .site
            .get()
            .filter(|new| *new != own && !new.is_local())?;
        let words = words::OtherSite {
            old: &own.as_str(),
            new: &new.as_str(),
        }
        .get(store.lang());
        let take = move |_| {
            go_to_control("dealt");
            batch.change(|batch| batch.move_to(new.clone()));
        };
        Some(view! {
            <p class="caution">
                <span prop:textContent=words /> " " <button type="button" class="quiet" data-action="move-batch" on:click=take>{store.locale.say(words::MOVE)}</button>
            </p>
        })
    };
    view! { <LocalWarning site /> {offer} }
}
