//! Each animal's name, and how to know a koi at a glance.

use koi_locales::Phrase;
use koi_locales::gallery_meanings as meanings;
use koi_locales::gallery_names as words;
use koi_pond::Specimen;
use koi_pond::art::animals::{BUTTERFLY_COLORINGS, Variety};

const BUTTERFLIES: [Phrase; BUTTERFLY_COLORINGS as usize] =
    [words::MONARCH, words::BLUE_MORPHO, words::CLOUDED_YELLOW];

pub fn of(specimen: Specimen) -> (Phrase, Option<Phrase>) {
    let name = match specimen {
        Specimen::Koi(variety) => {
            let (name, look) = koi(variety);
            return (name, Some(look));
        }
        Specimen::Turtle => words::TURTLE,
        Specimen::Crab => words::CRAB,
        Specimen::Butterfly(coloring) => BUTTERFLIES[usize::from(coloring)],
        Specimen::Dragonfly => words::DRAGONFLY,
        Specimen::Firefly => words::FIREFLY,
    };
    (name, None)
}

/// The wish that each goes with.
pub fn meaning(variety: Variety) -> Phrase {
    match variety {
        Variety::Kohaku => meanings::SUCCESS,
        Variety::Sanke => meanings::HARMONY,
        Variety::Showa => meanings::STRENGTH,
        Variety::YamabukiOgon => meanings::WEALTH,
        Variety::PlatinumOgon => meanings::GOOD_BUSINESS,
        Variety::ShiroUtsuri => meanings::CHANGE,
        Variety::Tancho => meanings::GOOD_LUCK,
        Variety::Karasu => meanings::PROTECTION,
        Variety::Benigoi => meanings::LOVE,
        Variety::Asagi => meanings::CALM,
        Variety::Chagoi => meanings::FRIENDSHIP,
        Variety::Butterfly => meanings::GRACE,
        Variety::SilverCarp => meanings::PLENTY,
    }
}

fn koi(variety: Variety) -> (Phrase, Phrase) {
    match variety {
        Variety::Kohaku => (words::KOHAKU, words::RED_ON_WHITE),
        Variety::Sanke => (words::SANKE, words::WITH_SMALL_BLACK_SPOTS),
        Variety::Showa => (words::SHOWA, words::BLACK_RED_AND_WHITE),
        Variety::YamabukiOgon => (words::YAMABUKI_OGON, words::METALLIC_GOLD),
        Variety::PlatinumOgon => (words::PLATINUM_OGON, words::METALLIC_WHITE),
        Variety::ShiroUtsuri => (words::SHIRO_UTSURI, words::BLACK_AND_WHITE),
        Variety::Tancho => (words::TANCHO, words::RED_CROWN),
        Variety::Karasu => (words::KARASU, words::CROW_BLACK),
        Variety::Benigoi => (words::BENIGOI, words::SOLID_CRIMSON),
        Variety::Asagi => (words::ASAGI, words::BLUE_NET_RED_FLANKS),
        Variety::Chagoi => (words::CHAGOI, words::TEA_BROWN),
        Variety::Butterfly => (words::BUTTERFLY_KOI, words::LONG_FLOWING_FINS),
        Variety::SilverCarp => (words::SILVER_CARP, words::SLIM_AND_KEEPS_DEEP),
    }
}
