//! Hands over one sealed card: its link, by copying or sharing.

use super::controls::{Action, Status};
use super::draft_store::DraftStore;
use super::sealed_card::SealedCard;
use koi_browser::share::{self, Handover};
use koi_locales::Phrase;
use koi_locales::maker_sending as words;
pub use koi_locales::maker_sending::{COPY_LINK, OPEN, SHARE};
use leptos::prelude::*;
use leptos::task::spawn_local;

/// Tells the sender how copying or sharing went.
#[derive(Clone, Copy, Default)]
pub struct Receipt(RwSignal<Option<Handover>>);

impl Receipt {
    /// Returns whether the text has left the page.
    pub fn record(self, handover: Handover) -> bool {
        self.0.set(Some(handover));
        matches!(handover, Handover::Shared | Handover::Copied)
    }

    pub fn view(self) -> impl IntoView {
        let store = DraftStore::here();
        let words = move || match self.0.get() {
            Some(Handover::Shared) => store.text(words::SHARED),
            Some(Handover::Copied) => store.text(words::COPIED),
            Some(Handover::Refused) => store.text(words::REFUSED),
            Some(Handover::Cancelled) | None => String::new(),
        };
        view! { <Status text=Signal::derive(words) /> }
    }
}

/// Text to be copied, which selects itself for those who must do it by hand.
#[component]
pub fn Copyable(
    name: &'static str,
    label: Phrase,
    #[prop(into)] text: Signal<String>,
) -> impl IntoView {
    let select =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlTextAreaElement>(&event).select();
    let label = DraftStore::here().locale.say(label);
    view! { <textarea class="copyable" name=name readonly translate="no" rows=3 aria-label=label prop:value=text on:focus=select /> }
}

#[component]
pub fn LinkPanel(
    sealed: StoredValue<SealedCard>,
    #[prop(default = Callback::new(|()| ()))] on_sent: Callback<()>,
    /// Otherwise it shows only to a sender who must copy it by hand.
    #[prop(optional)]
    shows_link: bool,
) -> impl IntoView {
    let link = sealed.read_value().link.clone();
    let receipt = Receipt::default();
    let record = move |handover| {
        if receipt.record(handover) {
            on_sent.try_run(());
        }
    };
    let copy = move || record(share::copy(&sealed.read_value().link));
    let share = move || {
        let invitation = sealed.read_value().invitation();
        spawn_local(async move { record(share::share(&invitation, None).await) });
    };
    let can_share = share::can_share();
    let is_group = sealed.read_value().is_group;
    let address = link.clone();
    view! {
        <div class="actions ways">
            {can_share.then(|| view! { <Action action="share" label=SHARE primary=true on_press=share /> })}
            <Action action="copy-link" label=COPY_LINK primary=!can_share on_press=copy />
            <a class="button" data-link=!is_group data-group-link=is_group href=link target="_blank" rel="noopener">
                {DraftStore::here().locale.say(OPEN)}
            </a>
        </div>
        {receipt.view()}
        <Show when=move || shows_link || receipt.0.get() == Some(Handover::Refused)>
            <Copyable name="card-link" label=words::LINK text=address.clone() />
        </Show>
    }
}
