//! The studio: everything but the card page, in a binary of its own.

mod bench;
mod file_input;
mod gallery;
mod koi_painter;
mod maker;
mod pasting;
mod photo;
mod playground;
mod route;

use gloo::utils::{document, document_element, window};
use koi_browser::page::{browser_lang_among, listen};
use koi_browser::storage;
use koi_locales::studio as words;
use koi_locales::{Lang, Phrase};
use leptos::prelude::*;
use route::Route;

const LANG_KEY: &str = "koi-scratch:lang";

struct Page {
    /// As in `studio.html#name`.
    name: &'static str,
    title: Phrase,
    /// In the masthead.
    is_listed: bool,
    view: fn() -> AnyView,
}

/// The first is shown for an address that names no page.
const PAGES: &[Page] = &[
    maker::PAGE,
    playground::PAGE,
    gallery::PAGE,
    bench::PAGE,
    maker::CHECK_PAGE,
];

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

/// Counts allocations, which the benchmark reports for each frame.
#[global_allocator]
static ALLOCATOR: &stats_alloc::StatsAlloc<std::alloc::System> = &stats_alloc::INSTRUMENTED_SYSTEM;

fn main() {
    console_error_panic_hook::set_once();
    mount_to_body(Studio);
}

#[component]
fn Studio() -> impl IntoView {
    let route = RwSignal::new(Route::current());
    StoredValue::new_local(listen(&window(), "hashchange", move |_| {
        route.set(Route::current())
    }));
    let asked = route
        .get_untracked()
        .get("lang")
        .or_else(|| storage::read(LANG_KEY));
    let locale = Locale(RwSignal::new(
        asked
            .and_then(|tag| Lang::from_tag(&tag))
            .filter(|lang| Lang::OF_STUDIO.contains(lang))
            .unwrap_or_else(|| browser_lang_among(&Lang::OF_STUDIO)),
    ));
    provide_context(locale);
    provide_context(StudioScope(Owner::current()));
    pasting::refuse_long_insertions(locale);
    let page = move || {
        route.with(|route| {
            PAGES
                .iter()
                .find(|page| page.name == route.page)
                .unwrap_or(&PAGES[0])
        })
    };
    Effect::new(move || {
        _ = document_element().set_attribute("lang", locale.lang().tag());
        document().set_title(&format!(
            "{} · {}",
            page().title.get(locale.lang()),
            koi_locales::card::SITE.get(locale.lang())
        ));
    });
    let link = move |to: &'static Page| {
        let current = move || (page().name == to.name).then_some("page");
        view! { <a href=format!("#{}", to.name) aria-current=current>{locale.say(to.title)}</a> }
    };
    view! {
        <header class="masthead">
            <a class="brand" href="index.html">{locale.say(koi_locales::card::SITE)}</a>
            <nav>{PAGES.iter().filter(|page| page.is_listed).map(link).collect_view()}</nav>
            <LanguageChoice />
        </header>
        <main class=move || format!("studio {}", page().name)>{move || untrack(page().view)}</main>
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
