//! Turns the catalogues into Rust, so that a missing word is a failed build and a page carries only
//! the words that it says.

mod catalogue;
mod languages;

use catalogue::{Catalogue, Text};
use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};
use languages::{CARD_GROUPS, LANGUAGES, Language};
use std::collections::BTreeMap;
use std::path::Path;

fn main() -> Result<(), String> {
    let mut catalogues = Vec::new();
    for Language {
        tag, has_studio, ..
    } in LANGUAGES
    {
        let file = format!("{tag}.ftl");
        println!("cargo::rerun-if-changed={file}");
        let catalogue = read(&file, catalogues.first(), *has_studio)
            .map_err(|fault| format!("{file}: {fault}"))?;
        catalogues.push(catalogue);
    }
    let code = lang_code() + &groups_code(&catalogues);
    let folder = std::env::var("OUT_DIR").map_err(|error| error.to_string())?;
    std::fs::write(Path::new(&folder).join("words.rs"), code).map_err(|error| error.to_string())
}

fn read(file: &str, original: Option<&Catalogue>, has_studio: bool) -> Result<Catalogue, String> {
    let source = std::fs::read_to_string(file).map_err(|error| error.to_string())?;
    let catalogue = catalogue::read(&source)?;
    let mut wanted = original.unwrap_or(&catalogue).clone();
    wanted.retain(|(group, _), _| has_studio || CARD_GROUPS.contains(&group.as_str()));
    catalogue::check(&catalogue, &wanted)?;
    Ok(catalogue)
}

fn lang_code() -> String {
    let count = LANGUAGES.len();
    let names: Vec<_> = LANGUAGES.iter().map(|language| language.name).collect();
    let tags: Vec<_> = LANGUAGES.iter().map(|language| language.tag).collect();
    let studio_count = LANGUAGES
        .iter()
        .filter(|language| language.has_studio)
        .count();
    let aliases: Vec<_> = LANGUAGES
        .iter()
        .map(|language| format!("&{:?}", language.aliases))
        .collect();
    format!(
        "/// A language that cards are shown in.
         #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
         pub enum Lang {{ #[default] {} }}
         impl Lang {{
             pub const ALL: [Self; {count}] = [Self::{}];
             /// Those that the studio speaks too. Its words are English in any other.
             pub const OF_STUDIO: [Self; {studio_count}] = [Self::{}];
             const TAGS: [&str; {count}] = {tags:?};
             const ALIASES: [&[&str]; {count}] = [{}];
         }}",
        names.join(", "),
        names.join(", Self::"),
        names[..studio_count].join(", Self::"),
        aliases.join(", "),
    )
}

/// A module for each group, which has a constant for each plain text and a struct for each other.
fn groups_code(catalogues: &[Catalogue]) -> String {
    let mut groups = BTreeMap::<_, String>::new();
    for name @ (group, key) in catalogues[0].keys() {
        let texts: Vec<_> = catalogues
            .iter()
            .filter_map(|catalogue| catalogue.get(name))
            .collect();
        let is_plain = texts[0].placeholders.is_empty();
        let item = if is_plain {
            phrase_code(key, &texts)
        } else {
            struct_code(key, &texts)
        };
        *groups.entry(group.to_snake_case()).or_default() += &item;
    }
    groups
        .iter()
        .map(|(group, items)| format!("pub mod {group} {{\n{items}}}\n"))
        .collect()
}

fn phrase_code(key: &str, texts: &[&Text]) -> String {
    let plain: Vec<_> = texts.iter().map(|text| &text.plain).collect();
    format!(
        "pub const {}: crate::Phrase = crate::Phrase(&{plain:?});\n",
        key.to_shouty_snake_case()
    )
}

fn struct_code(key: &str, texts: &[&Text]) -> String {
    let name = key.to_upper_camel_case();
    let field = |placeholder: &String| {
        let is_count = texts.iter().any(|text| text.placeholders[placeholder]);
        let kind = if is_count {
            "usize"
        } else {
            "&'a dyn std::fmt::Display"
        };
        format!("pub {placeholder}: {kind},")
    };
    let fields: String = texts[0].placeholders.keys().map(field).collect();
    let generics = if fields.contains("'a") { "<'a>" } else { "" };
    let arm = |(language, text): (&Language, &&Text)| {
        format!("crate::Lang::{} => {{ {} }}", language.name, text.code)
    };
    let arms: String = LANGUAGES.iter().zip(texts).skip(1).map(arm).collect();
    let arms = format!("{arms} _ => {{ {} }}", texts[0].code);
    format!(
        "pub struct {name}{generics} {{ {fields} }}
         impl{generics} {name}{generics} {{
             pub fn get(&self, lang: crate::Lang) -> String {{
                 let mut out = String::new();
                 match lang {{ {arms} }}
                 out
             }}
         }}\n"
    )
}
