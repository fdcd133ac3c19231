//! Takes a file, or a photo, from a file input.

use crate::photo::{self, PhotoError};
use koi_browser::picture::PictureError;
use koi_locales::file_input as words;
use koi_locales::{Lang, Phrase};
use koi_render::Surface;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{Event, File, HtmlInputElement};

/// Empties the input, so that the same file can be chosen again once it has been mended.
pub fn take_file(change: &Event) -> Option<File> {
    let input = event_target::<HtmlInputElement>(change);
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

/// Every browser opens these, so one that fails is damaged.
const COMMON_FORMATS: [&str; 7] = ["JPG", "JPEG", "PNG", "GIF", "WEBP", "SVG", "BMP"];

#[derive(Clone)]
enum Fault {
    Said(Phrase),
    /// As its file's name ends, such as HEIC.
    Format(String),
}

impl Fault {
    fn unreadable(file_name: &str) -> Self {
        let ending = file_name
            .rsplit_once('.')
            .map(|(_, ending)| ending.to_ascii_uppercase());
        let format = ending.filter(|ending| {
            (2..=4).contains(&ending.len()) && !COMMON_FORMATS.contains(&ending.as_str())
        });
        format.map_or(Self::Said(words::UNREADABLE), Self::Format)
    }
}

/// Opens the photo that was chosen last, and keeps the reason if it cannot.
#[derive(Clone, Copy)]
pub struct PhotoOpener {
    opening: RwSignal<Option<File>, LocalStorage>,
    fault: RwSignal<Option<Fault>>,
}

impl PhotoOpener {
    pub fn new() -> Self {
        Self {
            opening: RwSignal::new_local(None),
            fault: RwSignal::default(),
        }
    }

    pub fn fault(self, lang: Lang) -> Option<String> {
        Some(match self.fault.get()? {
            Fault::Said(phrase) => phrase.get(lang).to_owned(),
            Fault::Format(format) => words::UnknownFormat { format: &format }.get(lang),
        })
    }

    pub fn is_busy(self) -> bool {
        self.opening.with(Option::is_some)
    }

    /// `take` gives none if it can make nothing of the pixels.
    pub fn open(
        self,
        file: File,
        longest_side_px: u32,
        take: impl FnOnce(&Surface) -> Option<()> + 'static,
    ) {
        self.opening.set(Some(file.clone()));
        spawn_local(async move {
            let opened = photo::open(&file, longest_side_px).await;
            // Another file may have been chosen meanwhile, or the control may be gone.
            if self.opening.try_get_untracked().flatten().as_ref() == Some(&file) {
                self.opening.set(None);
                self.fault.set(match opened {
                    Ok(surface) => take(&surface)
                        .is_none()
                        .then_some(Fault::Said(words::UNREADABLE)),
                    Err(PhotoError::TooManyBytes) => Some(Fault::Said(words::TOO_HEAVY)),
                    Err(PhotoError::Picture(PictureError::TooLarge)) => {
                        Some(Fault::Said(words::TOO_LARGE))
                    }
                    Err(PhotoError::Picture(PictureError::Failed)) => {
                        Some(Fault::unreadable(&file.name()))
                    }
                });
            }
        });
    }
}
