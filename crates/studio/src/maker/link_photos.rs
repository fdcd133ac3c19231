//! Shrinks the sender's photos into the room that a link has left for them.

use super::draft_store::DraftStore;
use koi_card::{Fields, seal};
use koi_maker_model::limits::PHOTO_LINK_CHARS;
use leptos::prelude::*;

/// The room goes in steps, so that typing seldom has a photo encoded again.
const ROOM_STEP: usize = 1_000;
/// For the card's id, and the hyphens that a long token gains.
const SPARE_CHARS: usize = 400;

/// The card with its photos as they will be sent. A photo that is still decoding, or has no room, is missing.
pub fn with_photos(words: Memo<Fields>) -> Memo<Fields> {
    let store = DraftStore::here();
    let room_each = Memo::new(move |_| {
        let count = Some(store.photos.read().len()).filter(|&count| count > 0)?;
        let token = seal(&words.read()).unwrap_or_default();
        let link = store
            .site
            .get()
            .map_or(token.len(), |site| site.link(&token).len());
        let room = PHOTO_LINK_CHARS.saturating_sub(link + SPARE_CHARS);
        Some(room / ROOM_STEP * ROOM_STEP / count)
    });
    let crops = Memo::new(move |_| {
        let photos = store.photos.read();
        photos
            .iter()
            .map(|&(field, _)| store.crop_of(field))
            .collect::<Vec<_>>()
    });
    let shrunk = Memo::new(move |_| {
        let photos = store.photos.read();
        let for_link = photos
            .iter()
            .zip(crops.get())
            .filter_map(|((field, photo), crop)| {
                Some((*field, photo.for_link(crop, room_each.get()?)?))
            });
        for_link.collect::<Vec<_>>()
    });
    Memo::new(move |_| {
        let shrunk = shrunk.read();
        let photos: Vec<_> = shrunk
            .iter()
            .map(|(field, address)| (*field, address.as_str()))
            .collect();
        words.read().with(&photos)
    })
}
