//! The pond's life, on a seeded fixed step. It writes into a scene and knows no browser.

mod climate;
mod clock;
mod crab;
mod easing;
#[cfg(feature = "studio")]
mod exhibit;
mod flyer;
mod food;
mod garden;
mod koi;
mod mote_kind;
mod motes;
mod mover;
mod puppet;
mod rain;
#[cfg(test)]
mod tests;
mod turtle;
mod wardrobe;
mod world;

#[cfg(feature = "studio")]
pub use exhibit::{Exhibit, Specimen};
pub use koi::NAME_BOUNDS;

use crate::art::scenery::Season;
use crate::art::{Bitmap, size_in_units};
use crate::composite::Rgb;
use crate::render::Scene;
use clock::Clock;
use glam::Vec2;
use std::rc::Rc;
use world::{Creature, World};

/// Run before the first frame, so that it shows fish in mid-swim.
const WARM_UP_STEPS: u32 = 90;
/// Long enough for gathered koi to find their ring.
const SETTLING_STEPS: u32 = 600;
/// A crowd skips ahead by less, so that it is still one short task.
const USUAL_SCHOOL: u32 = 24;
/// How far a finger travels between two ripples.
const WAKE_SPACING_UNITS: f32 = 16.0;

/// Something that lives in a scene: the pond, or the gallery's exhibit.
pub trait Show {
    /// Bakes until all is done or `has_time` says to stop, and returns whether all is done.
    fn bake(&mut self, scene: &mut Scene, has_time: &dyn Fn() -> bool) -> bool;

    /// Lets time pass, then poses everything in the scene.
    fn advance(&mut self, scene: &mut Scene, elapsed_s: f32);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    /// In pond units.
    pub size: Vec2,
    /// How large it will be shown, which decides how finely it is baked.
    pub px_per_unit: f32,
    pub seed: u32,
    pub season: Season,
    /// Suits the size when absent.
    pub koi: Option<u32>,
}

impl Plan {
    /// For an area of this many pixels.
    pub fn filling(size_px: Vec2, seed: u32, season: Season, koi: Option<u32>) -> Self {
        let size = size_in_units(size_px);
        Self { size, px_per_unit: (size_px / size).min_element(), seed, season, koi }
    }
}

pub struct Pond {
    world: World,
    clock: Clock,
    school: koi::School,
    others: Vec<Box<dyn Creature>>,
    motes: motes::Motes,
    last_wake: Vec2,
}

impl Pond {
    /// Replaces whatever is in `scene`. Nothing has pixels until it is baked.
    pub fn new(scene: &mut Scene, plan: Plan) -> Self {
        let mut world = World::new(scene, plan);
        let school = koi::School::new(&mut world, scene, plan.koi);
        let climate = world.climate;
        let mut others: Vec<Box<dyn Creature>> = vec![
            Box::new(turtle::Turtle::new(&mut world, scene, 1.0)),
            Box::new(garden::Garden::new(&mut world, scene)),
        ];
        if let Some(perch) = crab::perch(&world).filter(|_| climate.has_crab) {
            others.push(Box::new(crab::Crab::new(&mut world, scene, perch, 1.0)));
        }
        for &(species, count) in climate.flyers {
            for number in 0..count {
                others.push(Box::new(flyer::Flyer::new(&mut world, scene, species, number, 1.0)));
            }
        }
        if climate.is_raining {
            others.push(Box::new(rain::Rain::new(&mut world, scene)));
        }
        let motes = motes::Motes::new(&mut world, scene);
        let mut pond = Self { world, clock: Clock::default(), school, others, motes, last_wake: Vec2::ZERO };
        pond.skip_ahead(scene, WARM_UP_STEPS);
        pond
    }

    /// Writes on the leading koi. The bitmap covers [`NAME_BOUNDS`].
    pub fn name_koi(&mut self, scene: &mut Scene, name: Rc<Bitmap>) {
        self.school.name_leader(&self.world, scene, name);
    }

    /// Adds a large koi with a body of its own, which must then be baked.
    #[cfg(feature = "studio")]
    pub fn release(&mut self, scene: &mut Scene, koi: crate::art::animals::Koi, body: crate::art::Painting) {
        let swimmer = koi::Swimmer::new(&mut self.world, koi::LEADER_SCALE, 0.0, false);
        world::ripple(scene, swimmer.mover.position, 1.5);
        self.school.add(&mut self.world, scene, koi, Some(body), swimmer);
    }

    /// A finger scratches at a point: the water stirs, foil drops in and the koi come to look.
    pub fn scratch(&mut self, scene: &mut Scene, at: Vec2, foil: Rgb) {
        self.world.attend_to(at);
        if at.distance(self.last_wake) > WAKE_SPACING_UNITS {
            self.last_wake = at;
            world::ripple(scene, at, 0.7);
            self.motes.drop_flake(&mut self.world, scene, at, foil);
        }
    }

    /// A tap scatters food, and startles any fish right under it.
    pub fn feed(&mut self, scene: &mut Scene, at: Vec2) {
        world::ripple(scene, at, 1.2);
        self.school.startle(at);
        food::scatter(&mut self.world, scene, at);
    }

    /// The koi circle the prize.
    pub fn gather(&mut self) {
        self.world.gathered_at_s = Some(self.world.time_s);
    }

    /// The same, at once: for a pond that will stand still, or that was revealed on an earlier visit.
    pub fn gather_now(&mut self, scene: &mut Scene) {
        self.gather();
        self.skip_ahead(scene, SETTLING_STEPS);
    }

    fn skip_ahead(&mut self, scene: &mut Scene, steps: u32) {
        let steps = steps * USUAL_SCHOOL / USUAL_SCHOOL.max(self.school.swimmers.len() as u32);
        (0..steps).for_each(|_| self.step(scene));
        // The pond may now stand still, so no name is left half faded.
        for swimmer in &mut self.school.swimmers {
            swimmer.lettering = swimmer.lettering.signum();
        }
    }

    pub fn shower(&mut self) {
        self.motes.start_shower();
    }

    fn step(&mut self, scene: &mut Scene) {
        self.world.tick(scene);
        food::drift(&mut self.world, scene);
        self.school.step(&mut self.world, scene);
        self.motes.step(&mut self.world, scene);
        for creature in &mut self.others {
            creature.step(&mut self.world, scene);
        }
    }
}

impl Show for Pond {
    fn bake(&mut self, scene: &mut Scene, has_time: &dyn Fn() -> bool) -> bool {
        self.world.wardrobe.bake(scene, has_time)
    }

    fn advance(&mut self, scene: &mut Scene, elapsed_s: f32) {
        (0..self.clock.steps_due(elapsed_s)).for_each(|_| self.step(scene));
        let lead_s = self.clock.lead_s();
        self.school.draw(&self.world, scene, lead_s);
        self.motes.draw(&self.world, scene, lead_s);
        for creature in &self.others {
            creature.draw(&self.world, scene, lead_s);
        }
    }
}
