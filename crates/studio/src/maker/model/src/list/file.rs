//! What the maker is told of a list's file. The code that reads files is a program of its own.

use serde::{Deserialize, Serialize};

/// One list in a file. A text file has one, with no name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileFault {
    Oversized,
    /// A workbook that is damaged, or has a password.
    Unreadable,
    /// It is empty, or neither text nor a workbook.
    NotAList,
    /// The program that reads files could not be fetched.
    NoReader,
}
