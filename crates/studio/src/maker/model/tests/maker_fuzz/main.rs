//! Seeded fuzzing of everything that the maker reads. `KOI_FUZZ=100` runs a hundred times as many rounds.

mod amounts;
mod backups;
mod drafts;
mod fields;
mod lists;
mod mutation;
