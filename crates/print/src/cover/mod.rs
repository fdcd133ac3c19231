//! What the unscratched foil looks like: baked metal, a colour, or a picture over metal.

mod emblem;
mod hint;
mod type_setting;

use crate::mount::set_in_enamel;
use glam::Vec2;
use koi_browser::picture::Image;
use koi_card::scratch::{Seals, Zones};
use koi_card::{Cover, Theme};
use koi_paint::{Bitmap, Painting, Rect, Region, Rgb, rgb};
use koi_pond::ThemeArt;
use koi_pond::art::foil::{Alloy, Cut, FoilDesign, Motif, field_circle, foil};
use koi_pond::art::size_in_units;
use koi_render::Surface;
use type_setting::Inks;

/// What a design is painted from. The first three take time, and may be missing.
pub struct Parts<'a> {
    pub baked: Option<&'a Bitmap>,
    pub picture: Option<&'a Image>,
    pub logo: Option<&'a Image>,
    pub hint: &'a str,
    /// A flat colour shows only a hint that the sender wrote.
    pub is_hint_own: bool,
}

#[derive(Clone, PartialEq)]
pub struct Design {
    cover: Option<Cover>,
    /// The cover's own, or what lies under its picture.
    foil: FoilDesign,
    emblem: String,
    logo: Option<String>,
    /// Where the one baked picture goes, in fractions of the foil: over all of it, or on each seal.
    tiles: Vec<Rect>,
}

impl Design {
    pub fn new(theme: Theme, cover: Option<Cover>, emblem: String, seals: Option<Seals>) -> Self {
        let mut foil = ThemeArt::of(theme).foil;
        match cover {
            Some(Cover::Foil(metal)) => foil.alloy = Alloy::of(metal),
            Some(Cover::ColoredFoil(color)) => foil.alloy = Alloy::colored(rgb(color)),
            _ => {}
        }
        if seals.is_some() {
            foil.cut = Cut::Seal;
        }
        let tiles = seals.map_or(vec![Region::ALL], |seals| Zones::sealed(seals).panels());
        Self {
            cover,
            foil,
            emblem,
            logo: None,
            tiles: tiles.iter().map(|tile| tile.bounds).collect(),
        }
    }

    /// With the picture at this address in the medallion. An emblem then shows only if that cannot be had.
    pub fn with_logo(mut self, logo: Option<String>) -> Self {
        if logo.is_some() {
            self.foil.motif = Motif::Empty;
        }
        Self { logo, ..self }
    }

    pub fn logo_address(&self) -> Option<&str> {
        self.logo.as_deref()
    }

    /// Puts the emblem in the place of the theme's motif.
    pub fn emboss(&mut self) {
        if self.emblem.is_empty()
            || self.logo.is_some()
            || matches!(self.cover, Some(Cover::Color(_)))
        {
            return;
        }
        let embossed = emblem::emboss(&self.emblem);
        self.foil.motif = embossed.map_or(Motif::Empty, |emblem| Motif::Emblem(emblem.into()));
    }

    /// The metal, for a tile of this size in units.
    pub fn painting(&self, size: Vec2) -> Painting {
        foil(size, &self.foil)
    }

    /// The metal that shows, with its emblem. `None` for a flat colour or a picture.
    pub fn metal(&self) -> Option<&FoilDesign> {
        let is_metal = matches!(
            self.cover,
            None | Some(Cover::Foil(_) | Cover::ColoredFoil(_))
        );
        is_metal.then_some(&self.foil)
    }

    pub fn flat_color(&self) -> Option<Rgb> {
        match self.cover {
            Some(Cover::Color(color)) => Some(rgb(color)),
            _ => None,
        }
    }

    pub fn picture_address(&self) -> Option<&str> {
        match &self.cover {
            Some(Cover::Picture(address)) => Some(address),
            _ => None,
        }
    }

    pub fn tiles(&self) -> &[Rect] {
        &self.tiles
    }

    pub fn flake_color(&self) -> Rgb {
        self.flat_color().unwrap_or(self.foil.alloy.base())
    }

    /// The shaded and the lit wall of a groove.
    pub fn edge_colors(&self) -> [Rgb; 2] {
        let alloy = self.foil.alloy;
        self.flat_color()
            .map_or([alloy.dark(), alloy.light()], |color| {
                [color * 0.6, color.lerp(Rgb::ONE, 0.45)]
            })
    }

    /// Covers a canvas, opaquely whichever parts are missing.
    pub fn paint(&self, surface: &Surface, parts: Parts) {
        let size_px = surface.size_px();
        surface.fill_with(self.flake_color(), size_px);
        if let Some(color) = self.flat_color() {
            self.write_on_color(surface, color, &parts);
        } else if let Some(baked) = parts.baked {
            lay_tiles(surface, baked, &self.tiles);
            self.write_on_metal(surface, parts.hint);
        }
        if let Some(logo) = parts.logo {
            self.set_logos(surface, logo);
        }
        if let Some(picture) = parts.picture {
            surface.cover_with(&picture.element, picture.size, Rect::sized(size_px));
        }
    }

    fn write_on_metal(&self, surface: &Surface, hint: &str) {
        let FoilDesign { alloy, motif, .. } = &self.foil;
        if matches!(motif, Motif::Empty) && !self.emblem.is_empty() {
            self.stamp_emblems(surface, Inks::on_medallion(alloy));
        }
        self.engrave_hint(surface, hint, Inks::on_metal(alloy));
    }

    /// A flat colour bears only what the sender wrote.
    fn write_on_color(&self, surface: &Surface, color: Rgb, parts: &Parts) {
        let inks = Inks::on_color(color);
        if !self.emblem.is_empty() {
            self.stamp_emblems(surface, inks);
        }
        if parts.is_hint_own {
            self.engrave_hint(surface, parts.hint, inks);
        }
    }

    fn set_logos(&self, surface: &Surface, logo: &Image) {
        for &tile in &self.tiles {
            let tile_px = Rect::sized(surface.size_px()).part(tile);
            let size = size_in_units(tile_px.size());
            let (center, radius) = field_circle(size, self.foil.cut);
            let px_per_unit = (tile_px.size() / size).min_element();
            set_in_enamel(
                surface,
                logo,
                tile_px.point_at(center / size),
                radius * px_per_unit,
            );
        }
    }

    fn stamp_emblems(&self, surface: &Surface, inks: Inks) {
        for &tile in &self.tiles {
            let tile_px = Rect::sized(surface.size_px()).part(tile);
            emblem::stamp(surface, &self.emblem, tile_px, self.foil.cut, inks);
        }
    }

    /// Seals have no room for it.
    fn engrave_hint(&self, surface: &Surface, hint: &str, inks: Inks) {
        if self.foil.cut == Cut::Sheet && !hint.is_empty() {
            hint::engrave(surface, hint, inks);
        }
    }
}

/// Stretches a picture over each of these fractions of a canvas.
pub fn lay_tiles(surface: &Surface, picture: &Bitmap, tiles: &[Rect]) {
    let picture = Surface::from_bitmap(picture);
    for &tile in tiles {
        surface.place(&picture.canvas, Rect::sized(surface.size_px()).part(tile));
    }
}
