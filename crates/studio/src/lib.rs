//! The studio: everything but the card page.
//!
//! Each page is a program of its own, in `bin/`, which `boot.js` starts on the first visit to that page. The programs
//! share one document. Each shows nothing, and keeps its state, while the address names another's page.

pub mod bench;
mod file_input;
mod focus_in_view;
pub mod gallery;
mod koi_painter;
pub mod maker;
mod pasting;
mod photo;
pub mod playground;
mod route;

use gloo::utils::{document, document_element, window};
use koi_browser::page::{browser_lang_among, listen};
use koi_browser::storage;
use koi_locales::studio as words;
use koi_locales::{Lang, Phrase};
use leptos::prelude::*;
use route::Route;

const LANG_KEY: &str = "koi-scratch:lang";

pub struct Page {
    /// As in `studio.html#name`.
    name: &'static str,
    title: Phrase,
    view: fn() -> AnyView,
}

/// By name alone, as to name a page's view would bring its code into every program.
const MASTHEAD: [(&str, Phrase); 4] = [
    (maker::PAGE.name, maker::PAGE.title),
    (playground::PAGE.name, playground::PAGE.title),
    (gallery::PAGE.name, gallery::PAGE.title),
    (bench::PAGE.name, bench::PAGE.title),
];
const CHECK: &str = maker::CHECK_PAGE.name;
/// On the root element. By this one program tells the next which language was chosen.
const LANG_ATTRIBUTE: &str = "data-lang";

/// The studio's language, which every page finds in its context.
#[derive(Clone, Copy)]
struct Locale(RwSignal<Lang>);

impl Locale {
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
    use_context().unwrap_or_else(|| {
        expect_context::<StudioScope>()
            .0
            .unwrap_or_default()
            .with(provide)
    })
}

/// Starts a program that has these pages.
pub fn run(pages: &'static [Page]) {
    console_error_panic_hook::set_once();
    mount_to_body(move || view! { <Studio pages /> });
}

/// An address that names no page gets the first.
fn page_name(route: &Route) -> &'static str {
    let mut names = MASTHEAD.map(|(name, _)| name).into_iter().chain([CHECK]);
    names
        .find(|&name| name == route.page)
        .unwrap_or(MASTHEAD[0].0)
}

fn lang_named(tag: Option<String>) -> Option<Lang> {
    Lang::from_tag(&tag?).filter(|lang| Lang::OF_STUDIO.contains(lang))
}

#[component]
fn Studio(pages: &'static [Page]) -> impl IntoView {
    let route = RwSignal::new(Route::current());
    let lang_in_use = || lang_named(document_element().get_attribute(LANG_ATTRIBUTE));
    let first_lang = lang_named(route.get_untracked().get("lang"))
        .or_else(lang_in_use)
        .or_else(|| lang_named(storage::read(LANG_KEY)))
        .unwrap_or_else(|| browser_lang_among(&Lang::OF_STUDIO));
    let locale = Locale(RwSignal::new(first_lang));
    provide_context(locale);
    provide_context(StudioScope(Owner::current()));
    StoredValue::new_local(listen(&window(), "hashchange", move |_| {
        if let Some(lang) = lang_in_use().filter(|&lang| lang != locale.0.get_untracked()) {
            locale.0.set(lang);
        }
        route.set(Route::current());
    }));
    let place = Memo::new(move |_| {
        pages
            .iter()
            .position(|page| page.name == page_name(&route.read()))
    });
    view! {
        <For each=move || place.get() key=|&place| place let(place)>
            <Frame page=&pages[place] route />
        </For>
    }
}

/// The masthead, and the page below it, which starts again with each new address.
#[component]
fn Frame(page: &'static Page, route: RwSignal<Route>) -> impl IntoView {
    let locale = Locale::here();
    pasting::refuse_long_insertions(locale);
    focus_in_view::honour_scroll_margins();
    Effect::new(move || {
        let lang = locale.lang();
        for attribute in ["lang", LANG_ATTRIBUTE] {
            _ = document_element().set_attribute(attribute, lang.tag());
        }
        document().set_title(&format!(
            "{} · {}",
            page.title.get(lang),
            koi_locales::card::SITE.get(lang)
        ));
    });
    let link = move |(name, title): (&str, Phrase)| {
        view! { <a href=format!("#{name}") aria-current=(page.name == name).then_some("page")>{locale.say(title)}</a> }
    };
    let content = move || (page_name(&route.read()) == page.name).then(|| untrack(page.view));
    view! {
        <header class="masthead">
            <a class="brand" href="index.html">{locale.say(koi_locales::card::SITE)}</a>
            <nav>{MASTHEAD.map(link)}</nav>
            <LanguageChoice />
        </header>
        <main class=format!("studio {}", page.name)>{content}</main>
    }
}

#[component]
fn LanguageChoice() -> impl IntoView {
    let locale = Locale::here();
    let choose = move |event| {
        let name = event_target_value(&event);
        storage::write(LANG_KEY, &name);
        locale.0.set(Lang::from_tag(&name).unwrap_or_default());
    };
    let option = move |lang: Lang| {
        let name = koi_locales::language::NAME.get(lang);
        view! { <option value=lang.tag() lang=lang.tag() selected=move || locale.lang() == lang>{name}</option> }
    };
    view! { <select name="studio-lang" aria-label=locale.say(words::LANGUAGE) on:change=choose>{Lang::OF_STUDIO.map(option)}</select> }
}
