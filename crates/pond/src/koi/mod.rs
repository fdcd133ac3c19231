//! The koi: how many there are, which they are, and how they keep out of each other's way.

mod bounds;
mod figure;
mod grid;
mod intent;
mod spine;
mod star;
mod swimmer;

pub use figure::{Figure, NAME_BOUNDS};
#[cfg(test)]
pub use figure::{name_direction, posed};
pub use swimmer::Swimmer;

use super::lane::Lane;
use super::world::{Creature, World};
use crate::art::animals::{Koi, Variety, marked_koi_body};
use glam::Vec2;
use grid::Grid;
use koi_card::Markings;
use koi_paint::{Bitmap, Painting};
use koi_scene::Scene;
use std::rc::Rc;

const USUAL_COUNT: f32 = 9.0;
pub const LEADER_VARIETY: Variety = Variety::YamabukiOgon;
pub const LEADER_SCALE: f32 = 1.62;
/// Taken in turn, so that even a few fish span the sizes.
const SCALES: [f32; 8] = [1.5, 1.05, 1.2, 1.35, 0.8, 1.12, 0.62, 0.92];

pub struct School {
    /// Deepest first. The last is the leader, who wears the name.
    pub swimmers: Vec<Swimmer>,
    figures: Vec<Figure>,
    grid: Grid,
}

impl School {
    /// The leader wears the markings.
    pub fn new(
        world: &mut World,
        scene: &mut Scene,
        count: Option<u32>,
        markings: &Markings,
    ) -> Self {
        let usual = (USUAL_COUNT * world.roominess()).round();
        let count = count.unwrap_or(usual as u32);
        // A crowd is of smaller fish: their size falls with the 3/8 power of their number.
        let room = (usual * 1.2 / count as f32).min(1.0).sqrt();
        let shrink = room / room.sqrt().sqrt();
        let varieties = world.climate.varieties;
        let mut school = Self {
            swimmers: Vec::new(),
            figures: Vec::new(),
            grid: Grid::new(world.size, 85.0 * shrink),
        };
        // Silver carp keep deep, so they are stocked first.
        for &wants_carp in &[true, false] {
            for rank in (0..count as usize).rev() {
                let is_leader = rank == 0;
                let variety = if is_leader {
                    LEADER_VARIETY
                } else {
                    varieties[(rank - 1) % varieties.len()]
                };
                if (variety == Variety::SilverCarp) != wants_carp {
                    continue;
                }
                let size = if is_leader {
                    LEADER_SCALE
                } else {
                    SCALES[(rank - 1) % SCALES.len()] * world.between(0.93, 1.07)
                };
                let depth = 1.0 - (school.swimmers.len() + 1) as f32 / count as f32;
                let koi = Koi {
                    variety,
                    seed: world.rng.u32(..),
                };
                let swimmer = Swimmer::new(world, size * shrink, depth, is_leader);
                let is_marked = is_leader && !markings.is_empty();
                let body = is_marked.then(|| marked_koi_body(koi, markings));
                school.add(world, scene, koi, body, swimmer);
            }
        }
        school
    }

    /// Adds a fish above all the others. `body` replaces its own.
    pub fn add(
        &mut self,
        world: &mut World,
        scene: &mut Scene,
        koi: Koi,
        body: Option<Painting>,
        swimmer: Swimmer,
    ) {
        self.figures
            .push(Figure::new(world, scene, koi, body, &swimmer));
        self.swimmers.push(swimmer);
    }

    pub fn name_leader(&mut self, world: &World, scene: &mut Scene, name: Rc<Bitmap>) {
        if let Some(leader) = self.figures.last_mut() {
            leader.wear_name(world, scene, name);
        }
    }

    /// Gives the leader a lane beside the words, to be joined the way that it now faces.
    pub fn choose_lane(&mut self, world: &mut World) {
        if let Some(leader) = self.swimmers.iter_mut().find(|fish| fish.is_leader) {
            leader.way = leader.mover.facing().x.signum();
            world.lane = Some(Lane::choose(world, leader.mover.position, leader.length()));
        }
    }

    /// Spreads the fish round the words, for a pond that nobody is watching.
    pub fn scatter(&mut self, world: &mut World) {
        for fish in self.swimmers.iter_mut().filter(|fish| !fish.is_leader) {
            let anywhere = world.any_point(0.0);
            fish.hold_at(world.any_goal(anywhere, fish.length() * 0.4));
        }
    }

    /// Lays the leader level in its lane, likewise.
    pub fn pose_leader(&mut self, world: &World) {
        let leader = self.swimmers.iter_mut().find(|fish| fish.is_leader);
        if let Some((leader, lane)) = leader.zip(world.lane) {
            star::take_place(leader, &lane);
        }
    }

    pub fn startle(&mut self, at: Vec2) {
        self.swimmers
            .iter_mut()
            .for_each(|swimmer| swimmer.startle(at));
    }

    /// Away from neighbours. Fish at other depths count for less, so they cross over and under.
    fn elbow_room(&self, index: usize) -> Vec2 {
        let fish = &self.swimmers[index];
        let mut away = Vec2::ZERO;
        self.grid.visit_near(fish.mover.position, &mut |other| {
            let other = &self.swimmers[other];
            let offset = fish.mover.position - other.mover.position;
            let nearness = 1.0 - offset.length() / ((fish.length() + other.length()) * 0.36);
            if nearness > 0.0 {
                away += offset.normalize_or_zero()
                    * nearness
                    * (1.0 - 1.1 * (fish.depth - other.depth).abs()).max(0.15);
            }
        });
        away.clamp_length_max(1.0)
    }
}

impl Creature for School {
    fn step(&mut self, world: &mut World, scene: &mut Scene) {
        self.grid
            .refill(self.swimmers.iter().map(|swimmer| swimmer.mover.position));
        for index in 0..self.swimmers.len() {
            let elbow_room = self.elbow_room(index);
            self.swimmers[index].step(world, scene, elbow_room);
        }
    }

    fn draw(&self, world: &World, scene: &mut Scene, lead_s: f32) {
        for (figure, swimmer) in self.figures.iter().zip(&self.swimmers) {
            figure.draw(world, scene, swimmer, lead_s);
        }
    }
}
