//! The studio's phrases stand beside the views that say them.

/// Declares phrases, each in English, Simplified Chinese and Traditional Chinese.
macro_rules! phrases {
    ($($visibility:vis $name:ident: $english:literal, $simplified:literal, $traditional:literal;)*) => {
        $($visibility const $name: $crate::ui::text::Phrase =
            $crate::ui::text::Phrase([$english, $simplified, $traditional]);)*
    };
}
