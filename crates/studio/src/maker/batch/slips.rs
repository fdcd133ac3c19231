//! A print sheet of QR slips, each small enough for a red envelope.

use super::batch_store::StoredBatch;
use crate::maker::browser::files;
use crate::maker::browser::printing::PrintSheet;
use crate::maker::controls::{Action, Alert, Progress};
use crate::maker::draft_store::DraftStore;
use crate::maker::other_way::{CopyInstead, OtherWay};
use crate::maker::pictures::poster::{Backdrop, PrintedLogo};
use crate::maker::quoting::quoted;
use crate::maker::sealed_card::SealedCard;
use gloo::file::ObjectUrl;
use koi_browser::accent::accented;
use koi_browser::picture::Image;
use koi_browser::schedule::Repeater;
use koi_card::{DataAddress, Named};
use koi_locales::Lang;
use koi_locales::batch_slips as words;
use koi_locales::maker_poster::{Number, SCAN};
use koi_maker_model::{Batch, Qr, shortened};
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

const LEFT_OUT_CHARS: usize = 300;
/// Each step costs a frame, which over thousands of rows is dearer than the slips.
const PROGRESS_STEP: usize = 50;

/// Enough for a slip's 57 mm.
const BACKDROP_PX_PER_DOT: f32 = 0.6;

#[component]
pub fn PrintSlips(batch: StoredBatch, #[prop(optional)] primary: bool) -> impl IntoView {
    let store = DraftStore::here();
    let work = StoredValue::new_local(None);
    let progress = RwSignal::new(None);
    let left_out = RwSignal::new(Vec::new());
    let has_tried = RwSignal::new(false);
    let typeset = move |batch: Batch, backdrop: ObjectUrl| {
        let sheet = PrintSheet::new("slips");
        let lang = store.lang();
        let count = batch.cards.len();
        let mut done = 0;
        left_out.set(Vec::new());
        let typesetter = Repeater::in_slices(move |has_time| {
            while let Some(card) = batch.cards.get(done).filter(|_| has_time()) {
                done += 1;
                if SealedCard::new(&batch.site, &card.token, lang)
                    .and_then(|sealed| add_slip(&sheet, &sealed, &backdrop, done))
                    .is_none()
                {
                    left_out.write().push(card.name.clone());
                }
            }
            let shown = (done < count).then_some((done - done % PROGRESS_STEP, count));
            if progress.get_untracked() != shown {
                progress.set(shown);
            }
            if done == count && sheet.0.has_child_nodes() {
                sheet.print();
                has_tried.set(true);
            }
            done < count
        });
        typesetter.start();
        work.set_value(Some(typesetter));
    };
    let print = move || {
        let lang = store.lang();
        let first = batch
            .with_card(0, |batch, card| {
                SealedCard::new(&batch.site, &card.token, lang)
            })
            .flatten();
        spawn_local_scoped_with_cancellation(async move {
            if let Some(first) = first
                && let Some(backdrop) = backdrop_for(&first).await
                && let Some(batch) = batch.with(Clone::clone)
            {
                typeset(batch, backdrop);
            }
        });
    };
    // A sheet from before a name was fixed must not be printed.
    Effect::new(move |printed: Option<Option<_>>| {
        let current = batch.with(|batch| {
            (
                batch.site.clone(),
                batch
                    .cards
                    .iter()
                    .map(|card| card.name.clone())
                    .collect::<Vec<_>>(),
            )
        });
        if printed.is_some_and(|printed| printed != current) {
            work.set_value(None);
            progress.set(None);
        }
        current
    });
    view! {
        <Action action="print" label=words::PRINT primary on_press=print />
        <Progress label=|done, all, lang| words::Preparing { done: &done, all: &all }.get(lang) count=progress />
        <OtherWay has_tried advice=words::IN_A_BROWSER>
            <CopyInstead label=words::COPY_BACKUP text=Callback::new(move |()| batch.with(Batch::to_backup).unwrap_or_default()) />
        </OtherWay>
        <Alert text=Signal::derive(move || left_out_words(&left_out.read(), store.lang())) />
    }
}

fn left_out_words(names: &[String], lang: Lang) -> Option<String> {
    let list = shortened(&names.join(" · "), LEFT_OUT_CHARS);
    (!names.is_empty()).then(|| words::LeftOut { names: &list }.get(lang))
}

/// One picture serves every slip. It is loaded first, as printing does not wait for it.
async fn backdrop_for(sealed: &SealedCard) -> Option<ObjectUrl> {
    let backdrop = Backdrop::bake(sealed, BACKDROP_PX_PER_DOT).await?;
    let picture = DataAddress::parse(&backdrop.surface.canvas.to_data_url().ok()?)?;
    let address = files::address_of(&picture.bytes, &picture.media_type);
    Image::load_exportable(&address).await.ok()?;
    Some(address)
}

/// None if the link is too long for a QR code.
fn add_slip(sheet: &PrintSheet, sealed: &SealedCard, backdrop: &str, number: usize) -> Option<()> {
    let qr = Qr::of(&sealed.link)?;
    sheet.add(view! {
        <div class="slip" lang=sealed.lang.tag() data-theme=sealed.card.theme.name() {..accented(sealed.card.accent)}>
            <img src=backdrop.to_owned() alt="" />
            <p class="title" dir="auto">{quoted(sealed.title())}</p>
            <p class="name">{sealed.addressee().unwrap_or_else(|| Number { number: &number }.get(sealed.lang))}</p>
            {sealed.card.logo.clone().map(|logo| view! { <PrintedLogo logo /> })}
            // The markup is figures alone, with none of the sender's text.
            <div class="code" inner_html=qr.to_svg() />
            <p class="instruction">{SCAN.get(sealed.lang)}</p>
            <p class="number">{sealed.signature().map(|from| from + " · ")} {number}</p>
        </div>
    });
    Some(())
}
