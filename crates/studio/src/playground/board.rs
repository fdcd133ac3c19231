//! The state that every part of the playground shares, and what keeps canvases and address in step with it.

use super::canvas::{Compositor, DemoArt, Reach, Reading};
use super::model::address::{self, Refusal};
use super::model::{Layer, Setup, Tool};
use super::{PAGE, when_mounted};
use crate::lasting;
use crate::route::Route;
use gloo::timers::callback::Timeout;
use koi_browser::schedule::Repeater;
use koi_paint::operators::{Operator, Role};
use leptos::html::Canvas;
use leptos::prelude::*;
use std::rc::Rc;

/// Browsers limit how often a page may rewrite its address.
const SETTLE_MS: u32 = 150;

#[derive(Clone, Copy)]
pub struct Board {
    pub setup: RwSignal<Setup, LocalStorage>,
    pub operator: Memo<&'static Operator>,
    /// The tool in hand: the one chosen, for as long as the setup offers it.
    pub tool: Memo<Tool>,
    pub chosen_tool: RwSignal<Tool>,
    pub is_dragging: RwSignal<bool>,
    pub reading: RwSignal<Reading>,
    /// `None` until they are baked.
    pub art: RwSignal<Option<Rc<DemoArt>>, LocalStorage>,
    compositor: StoredValue<Compositor, LocalStorage>,
    frames: StoredValue<Option<Repeater>, LocalStorage>,
}

/// What outlasts a visit to another page.
#[derive(Clone, Copy)]
struct LastSetup(StoredValue<Setup, LocalStorage>);

impl Board {
    /// Starts from the address, or else as it was left, and puts the board in the context.
    pub fn provide() -> Vec<Refusal> {
        let route = Route::current();
        let (asked, refusals) = address::read(&|key| route.get(key));
        let asked_pairs = address::write(&asked);
        let LastSetup(last) = lasting(|| LastSetup(StoredValue::new_local(Setup::default())));
        let first = if route.has_state() {
            asked.with_pictures_of(&last.read_value())
        } else {
            last.get_value()
        };
        let mut compositor = Compositor::new();
        let reading = RwSignal::new(compositor.show(&first, Reach::InView));
        let setup = RwSignal::new_local(first);
        let first_tool = Tool::Move(Role::Source);
        let chosen_tool = RwSignal::new(first_tool);
        let offered = move |tool: &Tool| setup.with(|setup| setup.offers(*tool));
        let board = Self {
            setup,
            operator: Memo::new(move |_| setup.with(|setup| setup.operator)),
            tool: Memo::new(move |_| {
                Some(chosen_tool.get())
                    .filter(offered)
                    .unwrap_or(first_tool)
            }),
            chosen_tool,
            is_dragging: RwSignal::new(false),
            reading,
            art: RwSignal::new_local(None),
            compositor: StoredValue::new_local(compositor),
            frames: StoredValue::new_local(None),
        };
        Effect::new(move || last.set_value(setup.get()));
        board.follow_setup(route, asked_pairs);
        StoredValue::new_local(DemoArt::bake(move |art| board.art.set(Some(Rc::new(art)))));
        provide_context(board);
        refusals
    }

    pub fn here() -> Self {
        expect_context()
    }

    pub fn supports(self, operator: &Operator) -> bool {
        self.compositor
            .with_value(|compositor| compositor.gauge.supports(operator))
    }

    pub fn open(self, operator: &'static Operator) {
        self.setup.update(|setup| setup.operator = operator);
    }

    /// One fact about a layer, which notifies only when that fact changes.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        role: Role,
        fact: fn(&Layer) -> T,
    ) -> Memo<T> {
        Memo::new(move |_| self.setup.with(|setup| fact(setup.layer(role))))
    }

    pub fn edit(self, role: Role, change: impl FnOnce(&mut Layer)) {
        self.setup.update(|setup| change(setup.layer_mut(role)));
    }

    /// A canvas that shows the layers under this operator, or with `None` under the open one.
    pub fn screen(self, operator: Option<&'static Operator>) -> NodeRef<Canvas> {
        when_mounted(move |canvas| {
            let on_view = Rc::new(move || self.request_frame());
            self.compositor
                .update_value(|compositor| compositor.add_screen(canvas, operator, on_view));
        })
    }

    /// However many changes arrive, canvases in view are drawn once a frame. The others, and the
    /// address, catch up when the changes pause.
    fn follow_setup(self, route: Route, pairs: Vec<(String, String)>) {
        self.frames.set_value(Some(Repeater::each_frame(move |_| {
            self.draw(Reach::InView);
            false
        })));
        let written = StoredValue::new_local((route, pairs));
        Effect::new(move || {
            self.setup.track();
            self.request_frame();
            if !self.is_dragging.get() {
                StoredValue::new_local(Timeout::new(SETTLE_MS, move || {
                    self.draw(Reach::Everywhere);
                    written.update_value(|(route, pairs)| self.write_address(route, pairs));
                }));
            }
        });
    }

    fn request_frame(self) {
        self.frames
            .with_value(|frames| frames.iter().for_each(Repeater::start));
    }

    fn draw(self, reach: Reach) {
        let reading = self
            .compositor
            .write_value()
            .show(&self.setup.read_untracked(), reach);
        if self.reading.with_untracked(|shown| *shown != reading) {
            self.reading.set(reading);
        }
    }

    /// Leaves alone an address with a mistake in it until something is edited, and one that the
    /// visitor has just navigated to.
    fn write_address(self, last_route: &mut Route, last_pairs: &mut Vec<(String, String)>) {
        let pairs = self.setup.with_untracked(address::write);
        if pairs != *last_pairs && Route::current() == *last_route {
            let state: Vec<_> = pairs
                .iter()
                .map(|(key, value)| (key.as_str(), value.as_str()))
                .collect();
            Route::replace(PAGE.name, &state);
            *last_route = Route::current();
            *last_pairs = pairs;
        }
    }
}
