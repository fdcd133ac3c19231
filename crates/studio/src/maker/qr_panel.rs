//! One link's QR code: as a picture to send, as a poster to print, and plain.

use super::controls::{Action, Fold, Hint};
use super::draft_store::DraftStore;
use super::other_way::OtherWay;
use super::pictures::SendPicture;
use super::pictures::poster::{self, Backdrop, PrintedLogo};
use super::sealed_card::SealedCard;
use crate::maker::browser::files;
use crate::maker::browser::printing::PrintSheet;
use koi_browser::picture::Image;
use koi_locales::{maker_poster, maker_qr_panel as words};
use koi_maker_model::{QR_BYTES, Qr};
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

/// 300 dots an inch.
const PRINTED_PX_PER_DOT: f32 = 2.0;

#[component]
pub fn QrPanel(sealed: StoredValue<SealedCard>) -> impl IntoView {
    let store = DraftStore::here();
    let Some(qr) = Qr::of(&sealed.read_value().link) else {
        let length = sealed.read_value().link.len();
        let is_group = sealed.read_value().is_group;
        let words = move || match is_group {
            true => words::GroupTooLarge {
                length: &length,
                most: &QR_BYTES,
            }
            .get(store.lang()),
            false => words::TooLong {
                length: &length,
                most: &QR_BYTES,
            }
            .get(store.lang()),
        };
        return view! { <p class="caution" data-no-qr>{words}</p> }.into_any();
    };
    let qr = StoredValue::new(qr);
    let paint = move |px_per_dot, instruction| async move {
        let sealed = sealed.get_value();
        Backdrop::bake(&sealed, px_per_dot).await?.into_poster(
            &sealed,
            &qr.read_value(),
            instruction,
        )
    };
    let picture = RwSignal::new(None);
    spawn_local_scoped_with_cancellation(async move {
        picture.set(paint(1.0, maker_poster::HOLD).await)
    });

    let sheet = StoredValue::new_local(None);
    let has_printed = RwSignal::new(false);
    let print = move || {
        spawn_local_scoped_with_cancellation(async move {
            let address = paint(PRINTED_PX_PER_DOT, maker_poster::SCAN)
                .await
                .unwrap_or_default();
            // Printing does not wait for a picture to load.
            if let Ok(poster) = Image::load_exportable(&address).await {
                let paper = PrintSheet::new("a4-poster");
                _ = paper.0.append_child(&poster.element);
                // The densest codes cover the medallion.
                let logo = sealed
                    .read_value()
                    .card
                    .logo
                    .clone()
                    .filter(|_| poster::shows_medallion(&qr.read_value()));
                paper.add(logo.map(|logo| view! { <PrintedLogo logo /> }));
                paper.print();
                sheet.set_value(Some(paper));
            }
            has_printed.set(true);
        })
    };
    view! {
        <Hint words=words::WHY />
        <SendPicture name="qr" picture file_name=sealed.read_value().file_name("png") label=words::PICTURE />
        <Fold name="print" label=words::FOR_PRINT>
            <div class="actions">
                <Action action="print-poster" label=words::PRINT on_press=print />
                <OtherWay has_tried=has_printed advice=words::PRINT_THE_PICTURE />
            </div>
            <PlainCode sealed qr />
        </Fold>
    }
    .into_any()
}

#[component]
fn PlainCode(sealed: StoredValue<SealedCard>, qr: StoredValue<Qr>) -> impl IntoView {
    let has_tried = RwSignal::new(false);
    let save_png = move || {
        if let Some(address) = poster::plain(&qr.read_value()) {
            files::download_from(&sealed.read_value().file_name("qr.png"), &address);
        }
        has_tried.set(true);
    };
    let save_svg = move || {
        let svg = qr.read_value().to_svg();
        files::download(
            &sealed.read_value().file_name("qr.svg"),
            "image/svg+xml",
            svg.as_bytes(),
        );
        has_tried.set(true);
    };
    view! {
        <div class="actions" role="group" aria-label=DraftStore::here().locale.say(words::PLAIN)>
            <Hint words=words::PLAIN />
            <Action action="save-png" label=words::PNG on_press=save_png />
            <Action action="save-svg" label=words::SVG on_press=save_svg />
            <OtherWay has_tried advice=words::HOLD />
        </div>
    }
}
