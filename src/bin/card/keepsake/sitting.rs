//! Has a revealed card hold still for its picture.

use super::compose;
use super::inscription::{Choices, Inscription, Purpose};
use super::scenery::Scenery;
use crate::reward::{PictureState, Pictures};
use crate::ticket::Play;
use gloo::timers::future::TimeoutFuture;
use gloo::utils::document;
use koi_browser::picture::Image;
use koi_card::{Card, Reward};
use koi_locales::Lang;
use koi_print::mount::Palette;
use koi_scratch::{CardState, ScratchHandle};
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

const POLL_MS: u32 = 100;

/// The live parts of a card that its picture is taken from.
#[derive(Clone, Copy)]
pub struct Sitting {
    pub handle: ScratchHandle,
    pub pictures: Pictures,
    pub play: Option<Play>,
}

/// The card at one moment. A tick box repaints this, and not wherever the fish have swum since.
pub struct Moment {
    scenery: Scenery,
    palette: Palette,
    /// A picture of the card's own has not loaded, or may not be copied.
    pub lacks_a_picture: bool,
}

impl Sitting {
    pub async fn capture(self, card: &Card) -> Option<Moment> {
        let reward = match &card.reward {
            Reward::Picture(address) => Some(copy_of(address, self.pictures.reward).await),
            Reward::Pond | Reward::Color(_) | Reward::None => None,
        };
        let photo = match &card.photo {
            Some(address) => Some(copy_of(address, self.pictures.photo).await),
            None => None,
        };
        let logo = match &card.logo {
            Some(address) => Some(Image::load_promptly(address).await),
            None => None,
        };
        let sheet = document().query_selector(".card").ok()??;
        self.handle.capture();
        Some(Moment {
            lacks_a_picture: [&reward, &photo, &logo].contains(&&Some(None)),
            scenery: Scenery {
                logo: logo.flatten(),
                ..Scenery::capture(card, &sheet, reward.flatten(), photo.flatten(), self.play)
            },
            palette: Palette::of(&sheet),
        })
    }

    /// Gives the whole card's picture as soon as there is all of it to see.
    pub fn hand_over_picture(
        self,
        card: Memo<Card>,
        lang: Lang,
        on_picture: UnsyncCallback<Option<String>>,
    ) {
        spawn_local_scoped_with_cancellation(async move {
            while !untrack(|| self.is_on_show()) {
                TimeoutFuture::new(POLL_MS).await;
            }
            let card = card.get_untracked();
            let choices = Choices::usual_for(&card);
            let words = Inscription::of(&card, lang, Purpose::Keepsake, choices);
            let moment = self.capture(&card).await;
            on_picture.run(moment.and_then(|moment| moment.picture(&card, lang, &words)));
        });
    }

    fn is_on_show(self) -> bool {
        let undrawn_pond = document().query_selector(".koi-pond:not([data-pond])");
        self.handle.state() == CardState::Revealed
            && !self.pictures.are_loading()
            && self.play.is_none_or(|play| play.tokens.are_baked())
            && matches!(undrawn_pond, Ok(None))
    }
}

impl Moment {
    /// A JPEG's `data:` address.
    pub fn picture(&self, card: &Card, lang: Lang, words: &Inscription) -> Option<String> {
        compose::picture_of(card, lang, words, &self.scenery, &self.palette)
    }
}

/// Asking again for a picture that has stalled would leave the button dead.
async fn copy_of(address: &str, state: RwSignal<PictureState>) -> Option<Image> {
    if state.get_untracked() == PictureState::Loading {
        return None;
    }
    Image::load_exportable(address).await.ok()
}
