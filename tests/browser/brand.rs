//! A brand's foil, frame and logo.

use crate::maker::reach::{add_axe, assert_axe_finds_nothing};
use crate::tab::*;

crate::cases![Once: the_brand_is_on_the_card_its_ticket_and_its_keepsake];

pub const LOGO: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='90'><path d='M0 0h90v90H0z' fill='#f0f'/></svg>";

pub fn is_brand_blue(pixel: [u8; 4]) -> bool {
    let [red, green, blue, _] = pixel.map(i32::from);
    red < 30 && green < 70 && blue > 110
}

fn the_brand_is_on_the_card_its_ticket_and_its_keepsake(tab: &Tab) {
    add_axe(tab);
    tab.prefer_reduced_motion();
    tab.site.put("logo.svg", LOGO);
    let is_green = |[red, green, blue, alpha]: [u8; 4]| {
        alpha == 255 && green > red.max(blue).saturating_add(15)
    };
    for game in ["match3", "single"] {
        tab.open_card(&format!(
            "game={game}&foil=%2300a000&accent=%230030c0&logo=logo.svg&prize=Tea&reward=%23333"
        ));
        let foil = tab.wait_for_picture(|| tab.foil(), |foil| foil.share(is_magenta) > 0.04);
        assert!(foil.share(is_green) > 0.02, "{game}");
        assert!(tab.screenshot().share(is_brand_blue) > 0.1, "{game}");
        assert_axe_finds_nothing(tab);
    }
    let mut greens: Vec<_> = tab
        .foil()
        .pixels
        .into_iter()
        .filter(|&pixel| is_green(pixel))
        .collect();
    greens.sort_unstable();
    greens.dedup();
    assert!(greens.len() > 100, "embossed metal has many shades");

    tab.click("[data-action=reveal]");
    tab.click("[data-action=keepsake]");
    tab.wait_for("$('dialog img')?.naturalWidth");
    tab.wait_for_picture(
        || tab.screenshot_of("dialog img"),
        |keepsake| keepsake.share(is_magenta) > 0.001 && keepsake.share(is_brand_blue) > 0.1,
    );
}
