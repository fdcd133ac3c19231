//! Making cards: money, lists of people, dealing, and the forms in which cards are kept and sent.
//!
//! A [`Draft`] and a [`List`] give a [`Plan`], from which a [`Dealer`] deals a [`Batch`].

mod backup;
mod batch;
mod collect;
mod counter;
mod crop;
mod dealer;
mod draft;
mod figures;
mod group_link;
mod list;
mod merge;
mod plan;
mod qr;
mod saved_draft;
mod site;
mod split;
mod spreadsheet;
mod standalone;
mod starter;
mod terms;
mod zodiac;

pub use backup::BackupError;
pub use batch::{Batch, Dealt};
pub use counter::{Claim, ClaimError};
pub use crop::{Crop, Shape};
pub use dealer::{Dealer, new_id, seal_with_new_id};
pub use draft::{
    CodeChoice, Draft, Form, Giving, PrizeRow, RECIPIENTS_LANG, Setting, personal_extras,
};
pub use group_link::{GroupLink, NoGroup};
pub use koi_card::currency::{CURRENCIES, Currency};
pub use koi_card::{AmountError, read_amount, shortened};
pub use list::{
    Cause, Column, Doubt, FileFault, List, Mark, OVERSIZED_LIST, Person, Problem, Role, Row, Sheet,
    Standing, Table, check_list_size, line_of, read_list, without_empty_rows,
};
pub use plan::{Award, Plan, PlanError, Stakes};
pub use qr::{QR_BYTES, Qr};
pub use site::Site;
pub use split::{Sharing, Split, SplitError, SplitRequest};
pub use standalone::{CardProgram, Standalone};
pub use starter::Starter;
pub use terms::{FurtherStakes, Terms};
pub use zodiac::{Day, ZodiacYear};

pub mod limits {
    pub const RECIPIENTS: usize = koi_card::limits::MEMBERS;
    pub const LIST_BYTES: usize = 4 << 20;
    pub const LIST_LINES: usize = 10_000;
    pub const LIST_LINE_BYTES: usize = 64 << 10;
    pub const LIST_CELLS: usize = 250_000;
    pub const LIST_COLUMNS: usize = 100;
    /// The most that a link with a photo comes to.
    pub const PHOTO_LINK_CHARS: usize = 32_000;
    pub const PICTURE_BYTES: usize = 40 << 20;
    /// Both as text and once inflated.
    pub const BACKUP_BYTES: usize = 64 << 20;
    /// Links that one person was sent before their name was fixed.
    pub const EARLIER_TOKENS: usize = 100;
    pub use koi_card::limits::AMOUNT;
}
