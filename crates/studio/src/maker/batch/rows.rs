//! A row for each person. What they got is not in the page until the sender asks for it.

use super::batch_store::StoredBatch;
use super::renaming::Renaming;
use crate::maker::controls::{Progress, Status};
use crate::maker::draft_store::DraftStore;
use crate::maker::focus::go_to_control;
use crate::maker::quoting::quoted;
use crate::maker::sealed_card::SealedCard;
use crate::maker::sending::{OPEN, SHARE};
use gloo::timers::callback::Timeout;
use koi_browser::schedule::Repeater;
use koi_browser::share::{self, Handover};
use koi_locales::batch_person::{self, FIX};
use koi_locales::batch_rows as words;
pub use koi_locales::batch_rows::SENT;
use koi_locales::card::COPY;
use koi_locales::maker_poster::Number;
use koi_maker_model::{Dealt, shortened};
use leptos::prelude::*;
use leptos::task::spawn_local;

/// Leptos builds rows after the task that asks for them, so they go by count and not by the clock.
const ROWS_PER_SLICE: usize = 50;
const STATUS_MS: u32 = 6_000;
const NAME_CHARS: usize = 120;

#[derive(Clone, Copy)]
struct Table {
    store: DraftStore,
    batch: StoredBatch,
    is_revealed: RwSignal<bool>,
    in_dialog: RwSignal<Option<usize>>,
    renaming: RwSignal<Option<usize>>,
    status: RwSignal<String>,
}

#[derive(Clone, PartialEq)]
struct Line {
    name: String,
    link: String,
    winnings: Option<String>,
    is_sent: bool,
    /// None where the tick would give away who has won.
    is_paid: Option<bool>,
    is_money: bool,
    has_name: bool,
    was_sent_before: bool,
    notes: String,
    is_renaming: bool,
}

#[component]
pub fn Rows(
    batch: StoredBatch,
    is_revealed: RwSignal<bool>,
    in_dialog: RwSignal<Option<usize>>,
) -> impl IntoView {
    let table = Table {
        store: DraftStore::here(),
        batch,
        is_revealed,
        in_dialog,
        renaming: RwSignal::default(),
        status: RwSignal::default(),
    };
    let count = Memo::new(move |_| batch.count());
    let listed = RwSignal::new(ROWS_PER_SLICE);
    let shown = move || listed.get().min(count.get());
    let lister = Repeater::in_slices(move |_| {
        listed.set(listed.get_untracked() + ROWS_PER_SLICE);
        listed.get_untracked() < count.get_untracked()
    });
    Effect::new(move || {
        count.track();
        lister.start();
        // Once someone has left, a place in the list is another person's.
        table.renaming.set(None);
        in_dialog.set(None);
    });
    // The status floats over the rows, so it does not stay.
    Effect::new(move |_| {
        (!table.status.read().is_empty())
            .then(|| Timeout::new(STATUS_MS, move || table.status.set(String::new())))
    });
    let unfinished =
        Signal::derive(move || Some((shown(), count.get())).filter(|(shown, count)| shown < count));
    view! {
        <Progress label=|done, all, lang| words::Listing { done: &done, all: &all }.get(lang) count=unfinished />
        <ol class="recipients"><For each=move || 0..shown() key=|&index| index children=move |index| table.row(index) /></ol>
        <div class="toast"><Status text=table.status /></div>
    }
}

impl Table {
    /// One effect draws the whole row, as there may be two thousand.
    fn row(self, index: usize) -> impl IntoView {
        let line = Memo::new(move |_| self.line(index));
        move || line.get().map(|line| self.view(index, line))
    }

    fn line(self, index: usize) -> Option<Line> {
        self.batch.with_card(index, |batch, card| {
            let winnings = self.is_revealed.get().then(|| batch.winnings(card));
            Line {
                name: match batch.is_counter() {
                    true => Number { number: &card.name }.get(self.store.lang()),
                    false => shortened(&card.name, NAME_CHARS),
                },
                link: batch.site.link(&card.token),
                winnings,
                is_sent: card.sent,
                is_paid: (card.amount.is_some()
                    || (self.is_revealed.get() && !card.prize.is_empty()))
                .then_some(card.paid),
                is_money: card.amount.is_some(),
                has_name: !batch.is_counter(),
                was_sent_before: !card.earlier_tokens.is_empty(),
                notes: notes_of(card),
                is_renaming: self.renaming.get() == Some(index),
            }
        })
    }

    fn view(self, index: usize, line: Line) -> impl IntoView {
        let Line {
            name,
            link,
            winnings,
            is_sent,
            ..
        } = line;
        let lang = self.store.lang();
        let send = if share::can_share() { SHARE } else { COPY };
        let [send, more, open, sent, fix] =
            [send, words::MORE, OPEN, SENT, FIX].map(|phrase| phrase.get(lang));
        let for_them = |action| format!("{action}: {}. {name}", index + 1);
        let is_hidden = winnings.is_none();
        let winnings = winnings.map(|won| {
            if won.is_empty() {
                words::NO_PRIZE.get(lang).to_owned()
            } else {
                shortened(&won, NAME_CHARS)
            }
        });
        let paid = if line.is_money {
            words::PAID
        } else {
            words::HANDED_OVER
        }
        .get(lang);
        let paid_tick = line.is_paid.map(|is_paid| view! {
            <label class="tick">
                <input type="checkbox" name="paid" aria-label=for_them(paid) prop:checked=is_paid
                    on:change=move |event| self.batch.change_card(index, |card| card.mark_paid(event_target_checked(&event))) />
                {paid}
            </label>
        });
        view! {
            <li data-recipient=name.clone() data-sent=is_sent data-paid=line.is_paid == Some(true)>
                <span class="number">{index + 1}</span>
                <span class="who">
                    <bdi class="name" translate="no" prop:textContent=name.clone() />
                    <button type="button" id=format!("make-fix-{index}") hidden=!line.has_name data-action="fix-name" title=fix aria-label=for_them(fix)
                        aria-expanded=line.is_renaming.to_string() on:click=move |_| self.renaming.set(Some(index)) />
                    <small dir="auto" translate="no" prop:textContent=line.notes />
                </span>
                <span class="winnings" class:hidden=is_hidden dir="auto" translate="no" prop:textContent=winnings.unwrap_or_default() />
                <span class="row-actions">
                    <button type="button" class:primary=!is_sent data-action="send" aria-label=for_them(send)
                        on:click=move |_| self.send(index)>{send}</button>
                    <button type="button" data-action="more" aria-label=for_them(more)
                        on:click=move |_| self.in_dialog.set(Some(index))>{more}</button>
                    <a href=link target="_blank" rel="noopener" aria-label=for_them(open)>{open}</a>
                    <label class="tick">
                        <input type="checkbox" aria-label=for_them(sent) prop:checked=is_sent
                            on:change=move |event| self.batch.mark_sent(index, event_target_checked(&event)) />
                        {sent}
                    </label>
                    {paid_tick}
                </span>
                {line.was_sent_before.then(|| view! { <p class="hint" data-sent-before>{batch_person::SENT_BEFORE.get(lang)}</p> })}
                {line.is_renaming.then(|| view! { <Renaming batch=self.batch index on_done=Callback::new(move |name| self.end_renaming(index, name)) /> })}
            </li>
        }
    }

    fn end_renaming(self, index: usize, new_name: Option<String>) {
        go_to_control(&format!("fix-{index}"));
        self.renaming.set(None);
        if let Some(name) = new_name {
            self.status.set(
                batch_person::Renamed {
                    name: &quoted(&name),
                }
                .get(self.store.lang()),
            );
        }
    }

    fn send(self, index: usize) {
        let sealed = self.batch.with_card(index, |batch, card| {
            SealedCard::new(&batch.site, &card.token, self.store.lang())
        });
        let Some(sealed) = sealed.flatten() else {
            return;
        };
        let copied = words::Copied {
            name: &quoted(&sealed.card.to),
        }
        .get(self.store.lang());
        spawn_local(async move {
            let handover = share::share(&sealed.invitation(), None).await;
            self.status.set(if handover == Handover::Copied {
                copied
            } else {
                String::new()
            });
            match handover {
                Handover::Shared | Handover::Copied => self.batch.mark_sent(index, true),
                // The dialog has the link as text, to copy by hand.
                Handover::Refused => self.in_dialog.set(Some(index)),
                Handover::Cancelled => {}
            }
        });
    }
}

/// What tells two people of one name apart.
fn notes_of(card: &Dealt) -> String {
    let texts = card.notes.iter().map(|[_, text]| text.as_str());
    let texts: Vec<_> = texts.filter(|text| !text.is_empty()).collect();
    shortened(&texts.join(" · "), NAME_CHARS)
}
