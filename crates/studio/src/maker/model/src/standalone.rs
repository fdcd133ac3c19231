//! A card as one HTML file, which holds the card page, the card and its photos.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use html_escape::{encode_double_quoted_attribute as attribute, encode_text};
use koi_card::{Field, Fields, Named};

/// The files that make up the card page.
#[derive(Clone, Debug, Default)]
pub struct CardProgram {
    pub styles: Vec<Vec<u8>>,
    pub boot: Vec<u8>,
    pub glue: Vec<u8>,
    pub wasm: Vec<u8>,
}

pub struct Standalone<'a> {
    pub card: &'a Fields,
    /// `data:` addresses, each for a field that takes a picture.
    pub photos: &'a [(Field, String)],
    pub title: &'a str,
    /// Paragraphs for a viewer that runs no scripts, each with its language tag.
    pub explanation: &'a [(&'a str, String)],
}

impl Standalone<'_> {
    pub fn to_html(&self, program: &CardProgram) -> String {
        let address =
            |kind: &str, bytes: &[u8]| format!("data:{kind};base64,{}", STANDARD.encode(bytes));
        let script = |bytes| address("text/javascript;charset=utf-8", bytes);
        let style = |css: &Vec<u8>| {
            format!(
                r#"<link rel="stylesheet" href="{}">"#,
                address("text/css;charset=utf-8", css)
            )
        };
        let photo = |(field, photo): &(Field, String)| {
            format!(r#" data-{}="{}""#, field.name(), attribute(photo))
        };
        let paragraph = |(lang, text): &(&str, String)| {
            format!(r#"<p lang="{}">{}</p>"#, attribute(lang), encode_text(text))
        };
        let pairs = self.card.iter().map(|(field, value)| (field.name(), value));
        format!(
            include_str!("standalone.html"),
            theme = attribute(self.card.get(Field::Theme)),
            title = encode_text(self.title),
            explanation = self.explanation.iter().map(paragraph).collect::<String>(),
            styles = program.styles.iter().map(style).collect::<String>(),
            card = STANDARD.encode(
                form_urlencoded::Serializer::new(String::new())
                    .extend_pairs(pairs)
                    .finish()
            ),
            photos = self.photos.iter().map(photo).collect::<String>(),
            opener = include_str!("standalone.js"),
            boot = script(&program.boot),
            glue = script(&program.glue),
            wasm = address("application/wasm", &program.wasm),
        )
    }
}
