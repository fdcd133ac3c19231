//! The images that a pond needs, baked in slices and shared between ponds.

use super::plan::PondPlan;
use crate::art::animals::Animal;
use crate::art::scenery::{Layout, Scenery, Season, caustic_tile};
use glam::IVec2;
use koi_paint::{Bake, Bitmap, BoundedCache, Painting, Rect};
use koi_scene::{ImageId, Scene};
use std::cell::RefCell;
use std::rc::Rc;

const CACHE_BYTES: usize = 24 << 20;
/// A little finer than the screen, so that turning and bending do not blur.
const OVERSAMPLING: f32 = 1.2;
const SPRITE_PX_PER_UNIT: std::ops::RangeInclusive<f32> = 1.5..=10.0;
const MAX_BED_PIXELS: f32 = 650_000.0;
const MASK_PX_PER_UNIT: f32 = 0.75;
const CAUSTIC_TILE_PX: f32 = 256.0;
/// A sketch has this share of its picture's density, and so takes a sixteenth of the time.
const SKETCH_DENSITY: f32 = 0.25;

/// Every input of a picture but its density.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Recipe {
    Animal(Animal),
    Scenery(Scenery),
    Caustics,
    Bed {
        size: IVec2,
        seed: u32,
        season: Season,
    },
}

impl Recipe {
    fn painting(self) -> Painting {
        match self {
            Self::Animal(animal) => animal.painting(),
            Self::Scenery(scenery) => scenery.painting(),
            Self::Caustics => caustic_tile(),
            Self::Bed { size, seed, season } => Layout::new(size.as_vec2(), seed, season).bed(),
        }
    }
}

/// Keyed by recipe and the bits of the density.
type Baked = BoundedCache<(Recipe, u32), Rc<Bitmap>>;

thread_local! {
    static BAKED: RefCell<Baked> = RefCell::new(Baked::new(CACHE_BYTES));
}

/// An image, and the rectangle in units that it will cover.
#[derive(Clone, Copy)]
pub struct SpriteImage {
    pub image: ImageId,
    pub bounds: Rect,
}

#[derive(Clone, Copy)]
enum Purpose {
    Image(ImageId),
    Bed,
    Mask,
    Caustics,
}

struct Order {
    /// Absent for what only one pond will ever show.
    recipe: Option<Recipe>,
    purpose: Purpose,
    painting: Painting,
    px_per_unit: f32,
    is_sketch: bool,
}

impl Order {
    fn key(&self) -> Option<(Recipe, u32)> {
        Some((self.recipe?, self.px_per_unit.to_bits()))
    }

    fn cached(&self) -> Option<Rc<Bitmap>> {
        let key = self.key()?;
        BAKED.with_borrow_mut(|baked| baked.get(&key).cloned())
    }

    /// What stands in for it until it is baked. One that is in the cache stands in for itself.
    fn sketch(&self) -> Self {
        let is_cached = self.cached().is_some();
        Self {
            recipe: self.recipe.filter(|_| is_cached),
            purpose: self.purpose,
            painting: self.painting.clone(),
            px_per_unit: self.px_per_unit * if is_cached { 1.0 } else { SKETCH_DENSITY },
            is_sketch: true,
        }
    }
}

pub struct SpriteBaker {
    has_started: bool,
    px_per_unit: f32,
    images: Vec<(Recipe, SpriteImage)>,
    orders: Vec<Order>,
    /// Always of the last order.
    under_way: Option<Bake>,
}

impl SpriteBaker {
    pub fn new(px_per_unit: f32) -> Self {
        let mut baker = Self {
            has_started: false,
            px_per_unit,
            images: Vec::new(),
            orders: Vec::new(),
            under_way: None,
        };
        baker.order(
            Some(Recipe::Caustics),
            Purpose::Caustics,
            Recipe::Caustics.painting(),
            CAUSTIC_TILE_PX,
        );
        baker
    }

    pub fn order_water(&mut self, plan: PondPlan, layout: &Layout) {
        let bed = Recipe::Bed {
            size: plan.size.as_ivec2(),
            seed: plan.seed,
            season: plan.season,
        };
        let finest_bed = (MAX_BED_PIXELS / layout.size.element_product()).sqrt();
        self.order(
            Some(bed),
            Purpose::Bed,
            bed.painting(),
            finest_bed.min(self.px_per_unit * 0.8),
        );
        self.order(None, Purpose::Mask, layout.mask(), MASK_PX_PER_UNIT);
    }

    /// `scale` is the largest that it will be drawn at.
    pub fn animal(&mut self, scene: &mut Scene, animal: Animal, scale: f32) -> SpriteImage {
        self.sprite_image(scene, Recipe::Animal(animal), scale)
    }

    pub fn scenery(&mut self, scene: &mut Scene, scenery: Scenery, scale: f32) -> SpriteImage {
        self.sprite_image(scene, Recipe::Scenery(scenery), scale)
    }

    /// An image that no recipe describes.
    pub fn one_off(&mut self, scene: &mut Scene, painting: Painting, scale: f32) -> SpriteImage {
        self.order_image(scene, None, painting, scale)
    }

    /// Whether every picture has pixels, if only coarse ones.
    pub fn is_sketched(&self) -> bool {
        self.has_started && !self.orders.iter().any(|order| order.is_sketch)
    }

    /// Sketches everything first. Returns whether every order is done.
    pub fn bake(&mut self, scene: &mut Scene, has_time: &dyn Fn() -> bool) -> bool {
        if !std::mem::replace(&mut self.has_started, true) {
            let sketches: Vec<_> = self.orders.iter().map(Order::sketch).collect();
            self.orders.extend(sketches);
        }
        while let Some(order) = self.orders.last_mut() {
            let bitmap = if let Some(bitmap) = order.cached() {
                self.under_way = None;
                bitmap
            } else {
                let mut bake = self
                    .under_way
                    .take()
                    .unwrap_or_else(|| Bake::new(order.painting.clone(), order.px_per_unit));
                bake.advance(has_time);
                if !bake.is_done() {
                    self.under_way = Some(bake);
                    return false;
                }
                let bitmap = Rc::new(bake.finish());
                let bytes = size_of_val(bitmap.pixels.as_slice());
                if let Some(key) = order.key() {
                    BAKED.with(|baked| baked.borrow_mut().insert(key, bitmap.clone(), bytes));
                }
                bitmap
            };
            if deliver(scene, order.purpose, bitmap) || order.px_per_unit < 1.0 {
                self.orders.pop();
            } else {
                order.px_per_unit /= 2.0;
            }
            if !has_time() {
                break;
            }
        }
        self.orders.is_empty()
    }

    fn sprite_image(&mut self, scene: &mut Scene, recipe: Recipe, scale: f32) -> SpriteImage {
        let density = self.density(scale);
        if let Some(&(_, sprite_image)) = self.images.iter().find(|(known, _)| *known == recipe) {
            if let Some(order) = self
                .orders
                .iter_mut()
                .find(|order| order.recipe == Some(recipe))
            {
                order.px_per_unit = order.px_per_unit.max(density);
            }
            return sprite_image;
        }
        let sprite_image = self.order_image(scene, Some(recipe), recipe.painting(), scale);
        self.images.push((recipe, sprite_image));
        sprite_image
    }

    fn order_image(
        &mut self,
        scene: &mut Scene,
        recipe: Option<Recipe>,
        painting: Painting,
        scale: f32,
    ) -> SpriteImage {
        let image = scene
            .reserve_image()
            .expect("a pond has far fewer images than a scene holds");
        let sprite_image = SpriteImage {
            image,
            bounds: painting.bounds,
        };
        self.order(recipe, Purpose::Image(image), painting, self.density(scale));
        sprite_image
    }

    fn order(
        &mut self,
        recipe: Option<Recipe>,
        purpose: Purpose,
        painting: Painting,
        px_per_unit: f32,
    ) {
        self.orders.push(Order {
            recipe,
            purpose,
            painting,
            px_per_unit,
            is_sketch: false,
        });
        self.under_way = None;
    }

    /// In steps of a half, so that ponds of nearly one size share their bitmaps.
    fn density(&self, scale: f32) -> f32 {
        let wanted = (self.px_per_unit * scale * OVERSAMPLING * 2.0).round() / 2.0;
        wanted
            .max(*SPRITE_PX_PER_UNIT.start())
            .min(*SPRITE_PX_PER_UNIT.end())
    }
}

/// False if the atlas has no room for it.
fn deliver(scene: &mut Scene, purpose: Purpose, bitmap: Rc<Bitmap>) -> bool {
    match (purpose, &mut scene.water) {
        (Purpose::Image(image), _) => return scene.set_image(image, bitmap).is_ok(),
        (Purpose::Bed, Some(water)) => water.bed = Some(bitmap),
        (Purpose::Mask, Some(water)) => water.set_mask(bitmap),
        (Purpose::Caustics, Some(water)) => water.caustics = Some(bitmap),
        (_, None) => {}
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::Vec2;
    use koi_paint::{Rgb, Rgba};
    use std::cell::Cell;

    #[test]
    fn every_picture_is_sketched_before_any_is_finished() {
        let mut scene = Scene::new(Vec2::ONE, Rgb::ZERO);
        let mut baker = SpriteBaker::new(5.0);
        let blank = Painting::new(Rect::centered(5.0, 5.0), |_, _| Rgba::CLEAR);
        let images = [(); 2].map(|()| baker.one_off(&mut scene, blank.clone(), 1.0).image);
        let widths =
            |scene: &Scene| images.map(|image| scene.atlas.get(image).unwrap().bitmap.width);
        while !baker.is_sketched() {
            assert!(!baker.bake(&mut scene, &|| false));
        }
        assert_eq!(widths(&scene), [15, 15]);
        assert!(baker.bake(&mut scene, &|| true));
        assert_eq!(widths(&scene), [60, 60]);
    }

    #[test]
    fn an_order_placed_in_mid_bake_gets_its_own_picture() {
        let mut scene = Scene::new(Vec2::ONE, Rgb::ZERO);
        let mut baker = SpriteBaker::new(1.0);
        assert!(!baker.bake(&mut scene, &|| false));

        let is_painted = Rc::new(Cell::new(false));
        let witness = is_painted.clone();
        let dot = Painting::new(Rect::centered(1.0, 1.0), move |_, _| {
            witness.set(true);
            Rgba::CLEAR
        });
        baker.one_off(&mut scene, dot, 1.0);
        assert!(baker.bake(&mut scene, &|| true) && is_painted.get());
    }
}
