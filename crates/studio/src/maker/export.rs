//! Downloads a card as one HTML file.

use super::controls::{Action, Alert, Hint};
use super::draft_store::DraftStore;
use super::other_way::{CopyInstead, OtherWay};
use super::quoting::quoted;
use super::sealed_card::SealedCard;
use super::sending::COPY_LINK;
use crate::maker::browser::files;
use crate::maker::browser::program::fetch_card_program;
use koi_locales::maker_export as words;
use koi_locales::{Lang, card_file};
use koi_maker_model::Standalone;
use leptos::prelude::*;
use leptos::task::spawn_local;

#[component]
pub fn Export(sealed: StoredValue<SealedCard>) -> impl IntoView {
    let store = DraftStore::here();
    let has_failed = RwSignal::new(false);
    let has_tried = RwSignal::new(false);
    let download = move || {
        let sealed = sealed.get_value();
        let photos: Vec<_> = store
            .photos
            .read()
            .iter()
            .filter_map(|(field, photo)| Some((*field, photo.for_file(store.crop_of(*field))?)))
            .collect();
        spawn_local(async move {
            let program = fetch_card_program().await;
            has_failed.set(program.is_none());
            has_tried.set(program.is_some());
            let others = Lang::OF_STUDIO
                .into_iter()
                .filter(|&lang| lang != sealed.lang);
            let in_lang = |lang: Lang| (lang.tag(), card_file::EXPLANATION.get(lang).to_owned());
            let mut explanation: Vec<_> = [sealed.lang]
                .into_iter()
                .chain(others)
                .map(in_lang)
                .collect();
            explanation.splice(
                ..0,
                sealed.addressee().map(|line| (sealed.lang.tag(), line)),
            );
            // The file has room for finer copies than the link's.
            let without_photos: Vec<_> = photos.iter().map(|&(field, _)| (field, "")).collect();
            let file = Standalone {
                card: &sealed.fields.with(&without_photos),
                photos: &photos,
                title: &quoted(sealed.title()),
                explanation: &explanation,
            };
            if let Some(program) = program {
                files::download(
                    &sealed.file_name("html"),
                    "text/html",
                    file.to_html(&program).as_bytes(),
                )
            }
        });
    };
    view! {
        <Hint words=words::FILE_WARNING />
        <div class="actions"><Action action="download-html" label=words::DOWNLOAD on_press=download /></div>
        <OtherWay has_tried advice=words::IN_A_BROWSER>
            <CopyInstead label=COPY_LINK text=Callback::new(move |()| sealed.read_value().link.clone()) />
        </OtherWay>
        <Alert text=Signal::derive(move || has_failed.get().then(|| store.text(words::OFFLINE))) />
    }
}
