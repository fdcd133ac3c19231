//! Who got what, and who was luckiest.

use super::visit::Visit;
use koi_browser::modal::{Modal, Opener};
use koi_card::Outcome;
use koi_locales::{Lang, card, group as words};
use leptos::html::Dialog;
use leptos::prelude::*;

#[component]
pub fn Results(visit: Visit, member: usize, lang: Lang) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();
    let modal = StoredValue::new_local(None);
    let outcomes = RwSignal::new(Vec::new());
    let open = move |click| {
        outcomes.set(visit.group.read_value().outcomes());
        if let Some(dialog) = dialog.get() {
            modal.set_value(Some(Modal::show(
                &dialog,
                Opener::of(&click),
                "[data-action=close]",
            )));
        }
    };
    let close = move |_| {
        if let Some(dialog) = dialog.get() {
            dialog.close();
        }
    };
    let line = move |outcome: Outcome| {
        let prize = match outcome.prize.as_str() {
            "" => words::NO_PRIZE.get(lang).to_owned(),
            _ => outcome.prize,
        };
        view! {
            <li data-result=outcome.name.clone() aria-current=(outcome.member == member).then_some("true")>
                <bdi translate="no">{outcome.name.clone()}</bdi>
                {outcome.is_luckiest.then(|| view! { <mark data-luckiest>{words::LUCKIEST.get(lang)}</mark> })}
                <b dir="auto">{prize}</b>
            </li>
        }
    };
    view! {
        <button type="button" data-action="results" aria-haspopup="dialog" on:click=open>{words::RESULTS.get(lang)}</button>
        <dialog class="keepsake results" aria-labelledby="results-heading" node_ref=dialog>
            <div>
                <h2 id="results-heading">{words::RESULTS.get(lang)}</h2>
                <ol tabindex="0">{move || outcomes.get().into_iter().map(line).collect_view()}</ol>
                <button type="button" data-action="close" aria-label=card::CLOSE.get(lang) on:click=close />
            </div>
        </dialog>
    }
}
