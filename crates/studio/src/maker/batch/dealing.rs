//! Deals in slices, so that the page goes on answering.

use koi_browser::schedule::Repeater;
use koi_maker_model::{Dealer, Problem};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Dealing {
    pub progress: RwSignal<Option<(usize, usize)>>,
    pub problem: RwSignal<Option<Problem>>,
    work: StoredValue<Option<Repeater>, LocalStorage>,
    on_dealt: Callback<Dealer>,
}

impl Dealing {
    pub fn new(on_dealt: Callback<Dealer>) -> Self {
        Self {
            progress: RwSignal::default(),
            problem: RwSignal::default(),
            work: StoredValue::new_local(None),
            on_dealt,
        }
    }

    /// `on_dealt` gets the dealer back once every card is sealed.
    /// A second press replaces a deal that is under way, of which no one has seen anything.
    pub fn start(self, dealer: Dealer) {
        self.problem.set(None);
        self.progress.set(Some(dealer.progress()));
        let mut unfinished = Some(dealer);
        let work = Repeater::in_slices(move |has_time| {
            let Some(mut dealer) = unfinished.take() else {
                return false;
            };
            match dealer.advance(has_time) {
                Ok(false) => unfinished = Some(dealer),
                Ok(true) => self.on_dealt.run(dealer),
                Err(problem) => self.problem.set(Some(problem)),
            }
            self.progress.set(unfinished.as_ref().map(Dealer::progress));
            unfinished.is_some()
        });
        work.start();
        self.work.set_value(Some(work));
    }
}
