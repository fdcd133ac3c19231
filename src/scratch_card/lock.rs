//! Why a foil takes no input.

/// A reason for which a card's foil takes no input. The words are shown on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lock {
    /// By the `locked` prop or the handle.
    Host,
    /// Its time has not come.
    Early {
        words: String,
        /// Shown large, below the words. It may be empty.
        countdown: String,
    },
    /// Its time has passed.
    Ended(String),
}

impl Lock {
    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Host => "host",
            Self::Early { .. } => "early",
            Self::Ended(_) => "ended",
        }
    }

    pub(super) fn countdown(self) -> Option<String> {
        match self {
            Self::Early { countdown, .. } => Some(countdown).filter(|text| !text.is_empty()),
            Self::Host | Self::Ended(_) => None,
        }
    }

    pub(super) fn words(self, lang: crate::Lang) -> String {
        match self {
            Self::Host => koi_locales::card::LOCKED_BY_HOST.get(lang).to_owned(),
            Self::Early { words, .. } | Self::Ended(words) => words,
        }
    }
}
