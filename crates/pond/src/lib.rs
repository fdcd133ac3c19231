//! The pond's art, and its life on a seeded fixed step. It writes into a scene and knows no browser.

pub mod art;
mod bunting;
mod clearing;
mod climate;
mod clock;
mod crab;
mod crumbs;
mod easing;
mod exhibit;
mod feeding;
mod floats;
mod flyer;
mod flyer_species;
mod food;
mod garden;
mod koi;
mod lane;
mod mote_kind;
mod motes;
mod mover;
mod outline;
mod plan;
mod rain;
mod shower;
mod sprite_baker;
mod sprite_rig;
mod sunbreak;
mod swell;
#[cfg(test)]
mod tests;
mod theme;
mod turtle;
mod world;

pub use exhibit::{Exhibit, Specimen};
pub use koi::{LEADER_VARIETY, NAME_BOUNDS};
pub use plan::PondPlan;
pub use theme::ThemeArt;

use clearing::{Clearing, USUAL_WORDS};
use clock::Clock;
use glam::Vec2;
use koi_card::Markings;
use koi_paint::{Bitmap, Rect, Rgb};
use koi_scene::{Scene, Simulation};
use std::rc::Rc;
use world::{Creature, World};

/// Run before the first frame, so that it shows fish in mid-swim.
const WARM_UP_STEPS: u32 = 90;
/// Long enough for gathered koi to find their ring.
const SETTLING_STEPS: u32 = 600;
/// A crowd skips ahead by less, so that it is still one short task.
const USUAL_SCHOOL: u32 = 24;
/// The strength of the rings when there is nothing to celebrate.
const QUIET_SWELL: f32 = 0.45;

pub struct Pond {
    world: World,
    clock: Clock,
    school: koi::School,
    others: Vec<Box<dyn Creature>>,
    motes: motes::Motes,
    crumbs: crumbs::Crumbs,
    swell: swell::Swell,
    /// Whether it has been gathered at once, and has not moved since.
    is_posed: bool,
}

impl Pond {
    /// Replaces whatever is in `scene`. Nothing has pixels until it is baked.
    pub fn new(scene: &mut Scene, plan: PondPlan) -> Self {
        Self::with_markings(scene, plan, &Markings::default())
    }

    /// The same, with these painted on the leading koi.
    pub fn with_markings(scene: &mut Scene, plan: PondPlan, markings: &Markings) -> Self {
        let mut world = World::new(scene, plan);
        let school = koi::School::new(&mut world, scene, plan.koi, markings);
        let climate = world.climate;
        let mut others: Vec<Box<dyn Creature>> = vec![
            Box::new(turtle::Turtle::new(&mut world, scene, 1.0)),
            Box::new(garden::Garden::new(&mut world, scene)),
            Box::new(floats::Floats::new(&mut world, scene)),
        ];
        if let Some(perch) = crab::perch(&world).filter(|_| climate.has_crab) {
            others.push(Box::new(crab::Crab::new(&mut world, scene, perch, 1.0)));
        }
        for &(species, count) in climate.flyers {
            for number in 0..count {
                others.push(Box::new(flyer::Flyer::new(
                    &mut world, scene, species, number, 1.0,
                )));
            }
        }
        if climate.is_raining {
            others.push(Box::new(rain::Rain::new(&mut world, scene)));
            others.push(Box::new(sunbreak::Sunbreak::new(&mut world, scene)));
        }
        if climate.has_bunting {
            others.push(Box::new(bunting::Bunting::new(&mut world, scene)));
        }
        let swell = swell::Swell::new(&mut world, scene);
        let motes = motes::Motes::new(&mut world, scene);
        let mut pond = Self {
            world,
            clock: Clock::default(),
            school,
            others,
            motes,
            crumbs: crumbs::Crumbs::default(),
            swell,
            is_posed: false,
        };
        pond.skip_ahead(scene, WARM_UP_STEPS);
        pond
    }

    /// Writes on the leading koi. The bitmap covers [`NAME_BOUNDS`].
    pub fn name_koi(&mut self, scene: &mut Scene, name: Rc<Bitmap>) {
        self.school.name_leader(&self.world, scene, name);
    }

    /// Adds a large koi with a body of its own, which must then be baked.
    pub fn release(
        &mut self,
        scene: &mut Scene,
        koi: crate::art::animals::Koi,
        body: koi_paint::Painting,
    ) {
        let swimmer = koi::Swimmer::new(&mut self.world, koi::LEADER_SCALE, 0.0, false);
        scene.ripple(swimmer.mover.position, 1.5);
        self.school
            .add(&mut self.world, scene, koi, Some(body), swimmer);
    }

    /// A finger scratches at a point: the water stirs, foil drops in and the koi come to look.
    pub fn scratch(&mut self, at: Vec2, foil: Rgb) {
        self.world.attend_to(at);
        self.crumbs.note(at, foil);
    }

    /// A tap scatters food, and startles any fish right under it.
    pub fn feed(&mut self, scene: &mut Scene, at: Vec2) {
        scene.ripple(at, 1.2);
        self.school.startle(at);
        feeding::scatter(&mut self.world, scene, at);
    }

    /// Where the prize's words are, in fractions of the pond. With `None`, a modest box in the middle.
    pub fn keep_clear(&mut self, scene: &mut Scene, words: Option<Rect>) {
        let clearing = Clearing::new(words.unwrap_or(USUAL_WORDS), self.world.size);
        if clearing == self.world.clearing {
            return;
        }
        self.world.clearing = clearing;
        if self.is_posed {
            self.gather_now(scene);
        } else if self.world.gathered_at_s.is_some() {
            self.gather();
        }
    }

    /// The animals leave the words. The leading koi comes to their side, and the others circle.
    pub fn gather(&mut self) {
        self.world.gathered_at_s.get_or_insert(self.world.time_s);
        self.school.choose_lane(&mut self.world);
        for creature in &mut self.others {
            creature.make_way(&self.world);
        }
    }

    /// The same, at once: for a pond that will stand still, or that was revealed on an earlier visit.
    pub fn gather_now(&mut self, scene: &mut Scene) {
        self.gather();
        self.school.scatter(&mut self.world);
        self.skip_ahead(scene, SETTLING_STEPS);
        self.school.pose_leader(&self.world);
        self.is_posed = true;
    }

    /// A crowd sits out some of the steps. The rest of the pond is cheap, and takes them all.
    fn skip_ahead(&mut self, scene: &mut Scene, steps: u32) {
        let crowd = USUAL_SCHOOL.max(self.school.swimmers.len() as u32);
        let school_steps = steps * USUAL_SCHOOL / crowd;
        (school_steps..steps).for_each(|_| self.step_surroundings(scene));
        (0..school_steps).for_each(|_| self.step(scene));
    }

    /// Rings swell from the words, and the season's shower falls.
    pub fn celebrate(&mut self, scene: &mut Scene) {
        self.swell.start(&self.world, scene, 1.0);
        self.motes.start_shower(self.world.climate.shower);
    }

    /// Soft rings and a few petals, for a card that won nothing.
    pub fn console(&mut self, scene: &mut Scene) {
        self.swell.start(&self.world, scene, QUIET_SWELL);
        self.motes.start_shower(shower::A_FEW_PETALS);
    }

    fn step(&mut self, scene: &mut Scene) {
        self.is_posed = false;
        self.step_surroundings(scene);
        self.school.step(&mut self.world, scene);
    }

    fn step_surroundings(&mut self, scene: &mut Scene) {
        self.world.tick(scene);
        feeding::drift(&mut self.world, scene);
        self.crumbs.shed(&mut self.world, scene, &mut self.motes);
        self.motes.step(&mut self.world, scene);
        for creature in &mut self.others {
            creature.step(&mut self.world, scene);
        }
    }
}

impl Simulation for Pond {
    fn bake(&mut self, scene: &mut Scene, has_time: &dyn Fn() -> bool) -> bool {
        self.world.baker.bake(scene, has_time)
    }

    fn is_sketched(&self) -> bool {
        self.world.baker.is_sketched()
    }

    fn advance(&mut self, scene: &mut Scene, elapsed_s: f32) {
        (0..self.clock.steps_due(elapsed_s)).for_each(|_| self.step(scene));
        let lead_s = self.clock.lead_s();
        self.school.draw(&self.world, scene, lead_s);
        self.swell.draw(&self.world, scene, lead_s);
        self.motes.draw(&self.world, scene, lead_s);
        for creature in &self.others {
            creature.draw(&self.world, scene, lead_s);
        }
    }
}
