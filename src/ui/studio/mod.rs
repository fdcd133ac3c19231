//! The studio: everything but the card page, in a binary of its own.

#[macro_use]
mod phrases;

mod bench;
mod file_input;
mod gallery;
mod maker;
mod pasting;
mod playground;
mod route;

use super::bridge::keep_until_cleanup;
use super::text::{self, Phrase};
use crate::browser::dom::Markup;
use crate::browser::page::{adopt_styles, browser_lang, listen};
use crate::browser::storage;
use crate::card::{Lang, Named};
use gloo::utils::{document, document_element, window};
use leptos::prelude::*;
use route::Route;

const LANG_KEY: &str = "koi-scratch:lang";
const LANGUAGE: Phrase = Phrase(["Language", "语言", "語言"]);
const LANGUAGE_NAMES: Phrase = Phrase(["English", "简体中文", "繁體中文"]);

struct Page {
    /// As in `studio.html#name`.
    name: &'static str,
    title: Phrase,
    styles: &'static str,
    view: fn() -> AnyView,
}

/// The first is shown for an address that names no page.
const PAGES: &[Page] = &[maker::PAGE, playground::PAGE, gallery::PAGE, bench::PAGE];

/// The studio's language, which every page finds in its context.
#[derive(Clone, Copy)]
struct Voice(RwSignal<Lang>);

impl Voice {
    fn here() -> Self {
        expect_context()
    }

    /// A signal read.
    fn lang(self) -> Lang {
        self.0.get()
    }

    /// Words for a view, which follow the language.
    fn say(self, phrase: Phrase) -> Signal<&'static str> {
        Signal::derive(move || phrase.get(self.lang()))
    }
}

/// The scope that outlives every page.
#[derive(Clone)]
struct StudioScope(Option<Owner>);

/// Puts a page's state in the context on its first visit, and keeps it there while other pages are on show.
fn lasting<T: Copy + Send + Sync + 'static>(make: fn() -> T) -> T {
    let provide = || {
        let state = make();
        provide_context(state);
        state
    };
    use_context().unwrap_or_else(|| expect_context::<StudioScope>().0.unwrap_or_default().with(provide))
}

/// Runs the studio in the document's body.
pub fn start_studio() {
    console_error_panic_hook::set_once();
    let shared = [include_str!("../../../style/themes.css"), include_str!("../../../style/studio.css")];
    shared.into_iter().chain(PAGES.iter().map(|page| page.styles)).for_each(adopt_styles);
    mount_to_body(Studio);
}

#[component]
fn Studio() -> impl IntoView {
    let route = RwSignal::new(Route::current());
    keep_until_cleanup(listen(&window(), "hashchange", move |_| route.set(Route::current())));
    let asked = route.get_untracked().get("lang").or_else(|| storage::read(LANG_KEY));
    let voice = Voice(RwSignal::new(asked.and_then(|tag| Lang::from_tag(&tag)).unwrap_or_else(browser_lang)));
    provide_context(voice);
    provide_context(StudioScope(Owner::current()));
    pasting::refuse_long_insertions(voice);
    let page =
        move || route.with(|route| PAGES.iter().find(|page| page.name == route.page).unwrap_or(&PAGES[0]));
    Effect::new(move || {
        document_element().set("lang", voice.lang().name());
        document().set_title(&format!(
            "{} · {}",
            page().title.get(voice.lang()),
            text::SITE.get(voice.lang())
        ));
    });
    let link = move |to: &'static Page| {
        let current = move || (page().name == to.name).then_some("page");
        view! { <a href=format!("#{}", to.name) aria-current=current>{voice.say(to.title)}</a> }
    };
    view! {
        <header class="masthead">
            <a class="brand" href="index.html">{voice.say(text::SITE)}</a>
            <nav>{PAGES.iter().map(link).collect_view()}</nav>
            <LanguageChoice />
        </header>
        <main class=move || format!("studio {}", page().name)>{move || untrack(page().view)}</main>
    }
}

#[component]
fn LanguageChoice() -> impl IntoView {
    let voice = Voice::here();
    let choose = move |event| {
        let name = event_target_value(&event);
        storage::write(LANG_KEY, &name);
        voice.0.set(Lang::named(&name).unwrap_or_default());
    };
    let option = move |&(lang, name): &(Lang, &'static str)| {
        view! { <option value=name lang=name selected=move || voice.lang() == lang>{LANGUAGE_NAMES.get(lang)}</option> }
    };
    view! { <select name="studio-lang" aria-label=voice.say(LANGUAGE) on:change=choose>{Lang::NAMES.iter().map(option).collect_view()}</select> }
}
