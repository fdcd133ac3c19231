//! A file inside an address: `data:image/webp;base64,…`.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DataAddress {
    pub media_type: String,
    pub bytes: Vec<u8>,
}

impl DataAddress {
    /// Takes only the form that a canvas writes, which `to_string` gives back letter for letter.
    pub fn parse(address: &str) -> Option<Self> {
        let (media_type, encoded) = address.strip_prefix("data:")?.split_once(";base64,")?;
        Some(Self {
            media_type: media_type.to_owned(),
            bytes: STANDARD.decode(encoded).ok()?,
        })
    }
}

impl fmt::Display for DataAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let encoded = STANDARD.encode(&self.bytes);
        write!(formatter, "data:{};base64,{encoded}", self.media_type)
    }
}
