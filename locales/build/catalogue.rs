//! Reads a Fluent catalogue, and checks it against another.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;
use std::collections::BTreeMap;

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Texts by group and key. A Fluent message is a group, and its attributes are the texts.
pub type Catalogue = BTreeMap<(String, String), Text>;

#[derive(Clone, Default)]
pub struct Text {
    /// All of it, if it has no placeholders.
    pub plain: String,
    /// Rust statements that write it to `out`, in the language `lang`.
    pub code: String,
    /// Each placeholder, and whether it chooses a plural form.
    pub placeholders: BTreeMap<String, bool>,
}

pub fn read(source: &str) -> Result<Catalogue, String> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].lines().count();
        format!("line {line}: {}", errors[0])
    })?;
    let mut catalogue = Catalogue::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        for attribute in message.attributes {
            let name = format!("{}.{}", message.id.name, attribute.id.name);
            let mut text = Text::default();
            text.add_pattern(&attribute.value)
                .map_err(|fault| format!("{name}: {fault}"))?;
            let key = (message.id.name.to_owned(), attribute.id.name.to_owned());
            if catalogue.insert(key, text).is_some() {
                return Err(format!("{name} is given twice"));
            }
        }
    }
    Ok(catalogue)
}

/// A translation must have the original's keys, each with the original's placeholders.
pub fn check(translation: &Catalogue, original: &Catalogue) -> Result<(), String> {
    for name @ (group, key) in original.keys().chain(translation.keys()) {
        let fault = match (original.get(name), translation.get(name)) {
            (_, None) => "is missing",
            (None, _) => "is not in the first catalogue",
            (Some(one), Some(other)) if !one.placeholders.keys().eq(other.placeholders.keys()) => {
                "has other placeholders than in the first catalogue"
            }
            _ => continue,
        };
        return Err(format!("{group}.{key} {fault}"));
    }
    Ok(())
}

impl Text {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) -> Result<(), String> {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.add_words(value),
                PatternElement::Placeable { expression } => self.add_expression(expression)?,
            }
        }
        Ok(())
    }

    fn add_words(&mut self, words: &str) {
        self.plain += words;
        self.code += &format!("out += {words:?};");
    }

    fn add_expression(&mut self, expression: &Expression<&str>) -> Result<(), String> {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                self.add_words(&unescape_unicode_to_string(value));
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.placeholders.entry(id.name.to_owned()).or_default();
                self.code += &format!("out += &self.{}.to_string();", id.name);
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                self.placeholders.insert(id.name.to_owned(), true);
                self.code += &format!("match lang.plural_of(self.{}) {{", id.name);
                let mut variants: Vec<_> = variants.iter().collect();
                variants.sort_by_key(|variant| variant.default);
                for variant in variants {
                    let arm = match variant.key {
                        _ if variant.default => "_".to_owned(),
                        VariantKey::Identifier { name } if PLURAL_CATEGORIES.contains(&name) => {
                            format!("crate::Plural::{}", name.to_uppercase())
                        }
                        _ => {
                            return Err(format!("a choice takes {}", PLURAL_CATEGORIES.join(", ")));
                        }
                    };
                    self.code += &format!("{arm} => {{");
                    self.add_pattern(&variant.value)?;
                    self.code += "}";
                }
                self.code += "}";
            }
            _ => return Err("only text, placeholders and plural choices are supported".to_owned()),
        }
        Ok(())
    }
}
