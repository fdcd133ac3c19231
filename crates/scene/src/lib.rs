//! The scene: retained sprites, strips and lines on ordered layers. It knows no browser.

mod atlas;
mod column;
mod objects;
mod pool;
mod slots;
#[cfg(test)]
mod tests;
mod water;

pub use atlas::{Atlas, AtlasFull, ImageId, MAX_SIDE_PX, MIP_LEVELS};
pub use column::{ColumnView, ROW_LENGTH};
pub use objects::{Look, Pen, Pose, QuadRecord};
pub use slots::MAX_OBJECTS;
pub use water::{RIPPLE_SPEED_UNITS_PER_S, Ripple, Water, WaterLight};

use glam::Vec2;
use koi_paint::{Bitmap, Rect, Rgb};
use objects::{MAX_STRIP_LINKS, PenRecord};
use pool::Pool;
use slots::Key;
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Blend {
    #[default]
    Normal,
    Additive,
}

/// Within a layer, sprites and strips are drawn oldest first, then lines oldest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layer {
    pub blend: Blend,
    /// Seen through the water. Such layers must be added before the others.
    pub submerged: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LayerId(usize);

/// Once its sprite is removed, a handle does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpriteId(Key);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineId(Key);

/// An image bent along nodes, which divide its width evenly from left to right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strip(Vec<Key>);

impl Strip {
    pub fn links(&self) -> usize {
        self.0.len() - 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Quads,
    Lines,
}

/// A run of one kind's draw order that one draw call can take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    pub kind: Kind,
    pub layer: Layer,
    pub places: Range<usize>,
}

pub struct Poses<'a> {
    generations: &'a [u32],
    editor: column::Editor<'a, Pose>,
}

impl Poses<'_> {
    /// The sprite's own pose, to read and change in place; `None` once it is removed.
    #[inline(always)]
    pub fn of(&mut self, SpriteId(key): SpriteId) -> Option<&mut Pose> {
        if key.is_live_in(self.generations) {
            Some(self.editor.item(key.slot()))
        } else {
            None
        }
    }

    fn set(&mut self, key: Key, pose: Pose) {
        if let Some(held) = self.of(SpriteId(key)) {
            *held = pose;
        }
    }
}

pub struct Scene {
    /// In the units of everything in the scene, whose origin is its top left corner.
    pub size: Vec2,
    pub background: Rgb,
    /// The part that anyone can see, in fractions. A frame may leave the rest undrawn.
    pub visible: Rect,
    pub water: Option<Water>,
    layers: Vec<Layer>,
    pub atlas: Atlas,
    /// A strip's nodes stand next to each other in the order, so strips and sprites share a batch.
    pub quads: Pool<Pose, QuadRecord>,
    pub lines: Pool<[Vec2; 2], PenRecord>,
    pub batches: Vec<Batch>,
}

/// Something that lives in a scene, such as the pond.
pub trait Simulation {
    /// Bakes until all is done or `has_time` says to stop, and returns whether all is done.
    fn bake(&mut self, scene: &mut Scene, has_time: &dyn Fn() -> bool) -> bool;

    /// Whether enough is baked for a first frame, which later baking then sharpens.
    fn is_sketched(&self) -> bool;

    /// Lets time pass, then poses everything in the scene.
    fn advance(&mut self, scene: &mut Scene, elapsed_s: f32);
}

impl Scene {
    pub fn new(size: Vec2, background: Rgb) -> Self {
        Self {
            size,
            background,
            visible: Rect::WHOLE,
            water: None,
            layers: Vec::new(),
            atlas: Atlas::new(),
            quads: Pool::new(),
            lines: Pool::new(),
            batches: Vec::with_capacity(8),
        }
    }

    /// Removes every object, layer and image, and the water.
    pub fn clear(&mut self) {
        self.water = None;
        self.layers.clear();
        self.atlas.clear();
        self.quads.slots.clear();
        self.lines.slots.clear();
    }

    /// Adds a layer above all the others.
    pub fn add_layer(&mut self, layer: Layer) -> LayerId {
        self.layers.push(layer);
        self.quads.slots.add_layer();
        self.lines.slots.add_layer();
        LayerId(self.layers.len() - 1)
    }

    /// An image that draws nothing until it is given pixels.
    pub fn reserve_image(&mut self) -> Result<ImageId, AtlasFull> {
        self.atlas.reserve()
    }

    pub fn set_image(&mut self, image: ImageId, bitmap: Rc<Bitmap>) -> Result<(), AtlasFull> {
        self.atlas.set(image, bitmap)
    }

    pub fn add_image(&mut self, bitmap: Rc<Bitmap>) -> Result<ImageId, AtlasFull> {
        let image = self.reserve_image()?;
        self.set_image(image, bitmap).map(|()| image)
    }

    pub fn add_sprite(&mut self, layer: LayerId, pose: Pose, look: &Look) -> SpriteId {
        SpriteId(self.quads.insert(layer.0, pose, QuadRecord::new(look)))
    }

    /// Every sprite and strip is moved through this. A loop that holds on to one runs fastest.
    #[inline(always)]
    pub fn poses(&mut self) -> Poses<'_> {
        Poses {
            generations: &self.quads.slots.generations,
            editor: self.quads.changing.editor(),
        }
    }

    pub fn move_sprite(&mut self, sprite: SpriteId, pose: Pose) {
        self.poses().set(sprite.0, pose);
    }

    pub fn restyle_sprite(&mut self, sprite: SpriteId, look: &Look) {
        self.quads.set_still(sprite.0, QuadRecord::new(look));
    }

    pub fn remove_sprite(&mut self, sprite: SpriteId) {
        self.quads.slots.remove(sprite.0);
    }

    /// A strip of 1 to 63 links, which covers nothing until it is bent.
    pub fn add_strip(&mut self, layer: LayerId, links: usize, look: &Look) -> Strip {
        let links = links.clamp(1, MAX_STRIP_LINKS);
        let record = QuadRecord::new(look);
        Strip(
            (0..=links)
                .map(|node| {
                    self.quads
                        .insert(layer.0, Pose::default(), record.as_node(node, links))
                })
                .collect(),
        )
    }

    /// Asks for each node's pose, from 0 to the number of links.
    pub fn bend_strip(&mut self, strip: &Strip, pose_of: &mut dyn FnMut(usize) -> Pose) {
        let mut poses = self.poses();
        for (node, &key) in strip.0.iter().enumerate() {
            poses.set(key, pose_of(node));
        }
    }

    pub fn restyle_strip(&mut self, strip: &Strip, look: &Look) {
        let record = QuadRecord::new(look);
        for (node, &key) in strip.0.iter().enumerate() {
            self.quads
                .set_still(key, record.as_node(node, strip.links()));
        }
    }

    pub fn add_line(&mut self, layer: LayerId, ends: [Vec2; 2], pen: &Pen) -> LineId {
        LineId(self.lines.insert(layer.0, ends, PenRecord::new(pen)))
    }

    #[inline(always)]
    pub fn move_line(&mut self, line: LineId, ends: [Vec2; 2]) {
        self.lines.set_changing(line.0, ends);
    }

    pub fn remove_line(&mut self, line: LineId) {
        self.lines.slots.remove(line.0);
    }

    /// Settles the draw order for a frame. A stage does this as it draws.
    pub fn commit(&mut self) {
        self.atlas.commit();
        self.quads.commit();
        self.lines.commit();
        self.batches.clear();
        for (index, &layer) in self.layers.iter().enumerate() {
            for (kind, slots) in [
                (Kind::Quads, &self.quads.slots),
                (Kind::Lines, &self.lines.slots),
            ] {
                let places = slots.place_in_order(index);
                match self.batches.last_mut() {
                    _ if places.is_empty() => {}
                    Some(last) if (last.kind, last.layer) == (kind, layer) => {
                        last.places.end = places.end
                    }
                    _ => self.batches.push(Batch {
                        kind,
                        layer,
                        places,
                    }),
                }
            }
        }
    }

    /// The batches under the water's surface and those above it.
    pub fn split_at_surface(&self) -> (&[Batch], &[Batch]) {
        self.batches.split_at(
            self.batches
                .iter()
                .take_while(|batch| batch.layer.submerged)
                .count(),
        )
    }

    pub fn fog_color(&self) -> Rgb {
        self.water
            .as_ref()
            .map_or(self.background, |water| water.light.fog)
    }

    /// Does nothing in a scene with no water.
    pub fn ripple(&mut self, center: Vec2, strength: f32) {
        if let Some(water) = &mut self.water {
            water.ripple(center, strength);
        }
    }
}
