//! What the playground shows, as plain data: the two layers, their address, and the code that draws them.

pub mod address;
pub mod calls;
pub mod code;
mod layer;

pub use layer::{Layer, PaintIsFull, Shape};

use glam::{IVec2, Vec2, ivec2};
use koi_paint::operators::{OPERATORS, Operator, Role};

/// Every tile is this wide and tall, so that one probe means the same pixel in all of them.
pub const SIDE_PX: i32 = 320;

#[derive(Clone, PartialEq)]
pub struct Setup {
    /// In the order of [`Role::BOTH`].
    pub layers: [Layer; 2],
    pub operator: &'static Operator,
    pub probe: IVec2,
}

impl Default for Setup {
    /// Many hues under many shades, crossing each other: flat colours make several blends look alike.
    fn default() -> Self {
        Self {
            layers: [
                Layer::new(Shape::Shades, [0x14, 0x8c, 0xf0, 0xff], ivec2(192, 192)),
                Layer::new(Shape::Spectrum, [0xe0, 0x50, 0x3c, 0xff], ivec2(124, 124)),
            ],
            operator: &OPERATORS[0],
            probe: IVec2::splat(SIDE_PX / 2),
        }
    }
}

/// What a drag or an arrow key does on the large view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Move(Role),
    Paint(Role),
    Probe,
}

impl Setup {
    pub fn layer(&self, role: Role) -> &Layer {
        &self.layers[role as usize]
    }

    pub fn layer_mut(&mut self, role: Role) -> &mut Layer {
        &mut self.layers[role as usize]
    }

    /// An address cannot hold a picture.
    pub fn with_pictures_of(mut self, other: &Self) -> Self {
        for (layer, other) in self.layers.iter_mut().zip(&other.layers) {
            layer.picture.clone_from(&other.picture);
        }
        self
    }

    pub fn offers(&self, tool: Tool) -> bool {
        !matches!(tool, Tool::Paint(role) if self.layer(role).shape != Shape::Paint)
    }

    /// Where the thing that a tool acts on is. From the keyboard, the probe is the brush.
    pub fn place_of(&self, tool: Tool) -> IVec2 {
        match tool {
            Tool::Move(role) => self.layer(role).center,
            Tool::Paint(_) | Tool::Probe => self.probe,
        }
    }

    /// One step of a gesture, from one pixel to another.
    pub fn apply(&mut self, tool: Tool, from: IVec2, to: IVec2) -> Result<(), PaintIsFull> {
        match tool {
            Tool::Move(role) => {
                self.layer_mut(role).center = on_canvas(self.layer(role).center + to - from)
            }
            Tool::Paint(role) => return self.layer_mut(role).paint(on_canvas(from), on_canvas(to)),
            Tool::Probe => self.probe = on_canvas(to),
        }
        Ok(())
    }

    pub fn nudge(&mut self, tool: Tool, step: IVec2) -> Result<(), PaintIsFull> {
        let from = self.place_of(tool);
        if matches!(tool, Tool::Paint(_)) {
            self.probe = on_canvas(from + step);
        }
        self.apply(tool, from, from + step)
    }

    /// The middle of the probed pixel, as fractions of the canvas.
    pub fn probe_fraction(&self) -> Vec2 {
        (self.probe.as_vec2() + 0.5) / SIDE_PX as f32
    }
}

pub fn pixel_at(fraction: Vec2) -> IVec2 {
    (fraction * SIDE_PX as f32).floor().as_ivec2()
}

fn on_canvas(point: IVec2) -> IVec2 {
    point.clamp(IVec2::ZERO, IVec2::splat(SIDE_PX - 1))
}

/// `#rrggbb`, without the alpha.
pub fn hex([red, green, blue, _]: [u8; 4]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
