//! The playground's words.

use super::model::{Shape, Tool};
use koi_locales::Phrase;
pub use koi_locales::playground::*;
use koi_paint::operators::{Group, Operator, Role};

pub fn role(role: Role) -> Phrase {
    match role {
        Role::Source => SOURCE,
        Role::Destination => DESTINATION,
    }
}

pub fn role_gist(role: Role) -> Phrase {
    match role {
        Role::Source => DRAWN_SECOND,
        Role::Destination => DRAWN_FIRST,
    }
}

pub fn tool(tool: Tool) -> Phrase {
    match tool {
        Tool::Move(moved) => role(moved),
        Tool::Probe => PROBE,
        Tool::Paint(Role::Source) => PAINT_SOURCE,
        Tool::Paint(Role::Destination) => PAINT_DESTINATION,
    }
}

pub fn shape(shape: Shape) -> Phrase {
    match shape {
        Shape::Circle => CIRCLE,
        Shape::Square => SQUARE,
        Shape::Star => STAR,
        Shape::Shades => SHADES,
        Shape::Spectrum => SPECTRUM,
        Shape::Glow => GLOW,
        Shape::Koi => KOI,
        Shape::Text => TEXT,
        Shape::Paint => PAINT,
        Shape::Picture => PICTURE,
    }
}

/// Its name, and what its operators have in common.
pub fn group(group: Group) -> [Phrase; 2] {
    match group {
        Group::PorterDuff => [PORTER_DUFF, ALPHA_DECIDES_WHICH_LAYER],
        Group::Separable => [SEPARABLE_BLENDS, RED_GREEN_AND_BLUE],
        Group::NonSeparable => [NON_SEPARABLE_BLENDS, WHOLE_COLOURS_MIX],
        Group::Uncommon => [UNCOMMON, NOT_IN_EVERY_BROWSER],
    }
}

pub fn explanation(operator: &'static Operator) -> Phrase {
    use koi_locales::operator::*;
    match operator.name {
        "source-over" => SOURCE_OVER,
        "source-in" => SOURCE_IN,
        "source-out" => SOURCE_OUT,
        "source-atop" => SOURCE_ATOP,
        "destination-over" => DESTINATION_OVER,
        "destination-in" => DESTINATION_IN,
        "destination-out" => DESTINATION_OUT,
        "destination-atop" => DESTINATION_ATOP,
        "copy" => COPY,
        "xor" => XOR,
        "lighter" => LIGHTER,
        "multiply" => MULTIPLY,
        "screen" => SCREEN,
        "overlay" => OVERLAY,
        "darken" => DARKEN,
        "lighten" => LIGHTEN,
        "color-dodge" => COLOR_DODGE,
        "color-burn" => COLOR_BURN,
        "hard-light" => HARD_LIGHT,
        "soft-light" => SOFT_LIGHT,
        "difference" => DIFFERENCE,
        "exclusion" => EXCLUSION,
        "hue" => HUE,
        "saturation" => SATURATION,
        "color" => COLOR,
        "luminosity" => LUMINOSITY,
        "clear" => CLEAR,
        "plus-lighter" => PLUS_LIGHTER,
        "plus-darker" => PLUS_DARKER,
        _ => Phrase::untranslated(std::array::from_ref(&operator.name)),
    }
}

#[cfg(test)]
mod tests {
    use koi_locales::Phrase;
    use koi_paint::operators::OPERATORS;

    #[test]
    fn every_operator_is_explained() {
        for operator in &OPERATORS {
            assert_ne!(
                super::explanation(operator),
                Phrase::untranslated(std::array::from_ref(&operator.name))
            );
        }
    }
}
