//! Takes a file, or a photo, from a file input.

use crate::browser::photo::{self, PhotoError};
use crate::browser::picture::PictureError;
use crate::render::Surface;
use crate::ui::text::Phrase;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{Event, File, HtmlInputElement};

phrases! {
    TOO_HEAVY: "That picture is over the limit of 40 MB. Please choose a smaller one.",
        "这张图片超过了 40 MB 的上限，请换一张小一些的。", "這張圖片超過了 40 MB 的上限，請換一張小一點的。";
    TOO_LARGE: "That picture is over the limit of 64 megapixels. Please choose a smaller one.",
        "这张图片超过了 6400 万像素的上限，请换一张小一些的。", "這張圖片超過了 6400 萬像素的上限，請換一張小一點的。";
    UNREADABLE: "This browser cannot read that file as a picture: it may be damaged. Please choose a JPEG or PNG, or a screenshot of it.",
        "浏览器无法把这个文件当作图片读取，它可能已损坏。请选择 JPEG 或 PNG 图片，或者用它的截图。",
        "瀏覽器無法把這個檔案當作圖片讀取，它可能已損壞。請選擇 JPEG 或 PNG 圖片，或改用它的截圖。";
}

/// Empties the input, so that the same file can be chosen again once it has been mended.
pub fn take_file(change: &Event) -> Option<File> {
    let input = event_target::<HtmlInputElement>(change);
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

/// Opens the photo that was chosen last, and keeps the reason if it cannot.
#[derive(Clone, Copy)]
pub struct PhotoOpener {
    opening: RwSignal<Option<File>, LocalStorage>,
    pub fault: RwSignal<Option<Phrase>>,
}

impl PhotoOpener {
    pub fn new() -> Self {
        Self { opening: RwSignal::new_local(None), fault: RwSignal::default() }
    }

    pub fn is_busy(self) -> bool {
        self.opening.with(Option::is_some)
    }

    /// `take` gives none if it can make nothing of the pixels.
    pub fn open(self, file: File, longest_side_px: u32, take: impl FnOnce(&Surface) -> Option<()> + 'static) {
        self.opening.set(Some(file.clone()));
        spawn_local(async move {
            let opened = photo::open(&file, longest_side_px).await;
            // Another file may have been chosen meanwhile, or the control may be gone.
            if self.opening.try_get_untracked().flatten() == Some(file) {
                self.opening.set(None);
                self.fault.set(match opened {
                    Ok(surface) => take(&surface).is_none().then_some(UNREADABLE),
                    Err(PhotoError::TooManyBytes) => Some(TOO_HEAVY),
                    Err(PhotoError::Picture(PictureError::TooLarge)) => Some(TOO_LARGE),
                    Err(PhotoError::Picture(PictureError::Failed)) => Some(UNREADABLE),
                });
            }
        });
    }
}
