//! The animals, in parts that the pond bends and joins.
//!
//! Each is seen from straight above, faces +x and is lit from overhead, so that it may turn freely.

mod brush;
mod butterfly;
mod crab;
mod dragonfly;
mod firefly;
mod koi;
mod turtle;

pub use butterfly::{BUTTERFLY_COLORINGS, BUTTERFLY_WING_JOINT};
pub use crab::{CRAB_CLAW_JOINT, CRAB_LEG_JOINTS};
pub use dragonfly::DRAGONFLY_WING_JOINTS;
pub use firefly::FIREFLY_LANTERN;
pub use koi::marked_koi_body;
pub use koi::{
    BODY_BOUNDS, Fin, Koi, KoiLayer, PECTORAL_X, PELVIC_X, SNOUT_X, TAIL_X, Variety, half_width,
};
pub use turtle::{
    TURTLE_FORELEG_JOINT, TURTLE_HEAD_JOINT, TURTLE_HINDLEG_JOINT, TURTLE_TAIL_JOINT,
};

use super::Painting;

/// One part of an animal. It holds every input of its picture, so it can key a cache.
///
/// Bodies are centred. Limbs are rooted at the origin and extend to +x. A paired limb and its joint
/// are those of the animal's +y side: turn the limb from +x toward +y, and mirror both for the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Animal {
    KoiBody(Koi),
    KoiLayer(Koi, KoiLayer),
    Fin(Fin),
    /// A white silhouette, from sharp (0) to soft (2).
    KoiShadow(u8),
    /// A shell from a seed.
    TurtleShell(u32),
    TurtleHead,
    TurtleForeleg,
    TurtleHindleg,
    TurtleTail,
    CrabBody,
    CrabLeg,
    CrabClaw,
    ButterflyBody,
    /// One side's fore and hind wing, spreading to +y, in one of [`BUTTERFLY_COLORINGS`].
    ButterflyWing(u8),
    DragonflyBody,
    DragonflyWing,
    Firefly,
}

impl Animal {
    pub fn painting(self) -> Painting {
        match self {
            Self::KoiBody(fish) => koi::body(fish),
            Self::KoiLayer(fish, layer) => koi::body_layer(fish, layer),
            Self::Fin(fin) => fin.painting(),
            Self::KoiShadow(softness) => koi::shadow(softness),
            Self::TurtleShell(seed) => turtle::SHELL.painting(seed),
            Self::TurtleHead => turtle::HEAD.painting(0),
            Self::TurtleForeleg => turtle::FORELEG.painting(0),
            Self::TurtleHindleg => turtle::HINDLEG.painting(0),
            Self::TurtleTail => turtle::TAIL.painting(0),
            Self::CrabBody => crab::BODY.painting(0),
            Self::CrabLeg => crab::LEG.painting(0),
            Self::CrabClaw => crab::CLAW.painting(0),
            Self::ButterflyBody => butterfly::BODY.painting(0),
            Self::ButterflyWing(coloring) => butterfly::WING.painting(coloring.into()),
            Self::DragonflyBody => dragonfly::BODY.painting(0),
            Self::DragonflyWing => dragonfly::WING.painting(0),
            Self::Firefly => firefly::BODY.painting(0),
        }
    }
}
