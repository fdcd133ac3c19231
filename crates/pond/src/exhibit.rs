//! Every animal, large, each swimming on the spot in a cell of a grid.

use super::clock::Clock;
use super::crab::{Crab, Perch};
use super::flyer::Flyer;
use super::flyer_species::{BUTTERFLY, DRAGONFLY, FIREFLY};
use super::garden::Garden;
use super::koi::{School, Swimmer};
use super::plan::PondPlan;
use super::turtle::Turtle;
use super::world::{Creature, World};
use crate::art::animals::{BUTTERFLY_COLORINGS, Koi, Variety};
use crate::art::scenery::{Feature, Layout, Season};
use glam::{Vec2, vec2};
use koi_card::Markings;
use koi_scene::{Scene, Simulation};

/// Taller than wide, to leave room for a name under each animal.
const CELL_UNITS: Vec2 = vec2(160.0, 184.0);
const SPOT_IN_CELL: Vec2 = vec2(0.5, 0.41);
const KOI_SCALE: f32 = 1.4;
/// A long-finned koi is drawn smaller, to fit its cell.
const BUTTERFLY_KOI_SCALE: f32 = 1.2;
/// From the middle of a koi to the point that it turns about, in body lengths.
const PIVOT_AHEAD: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Specimen {
    Koi(Variety),
    Turtle,
    Crab,
    Butterfly(u8),
    Dragonfly,
    Firefly,
}

impl Specimen {
    /// In the order of the cells, row by row.
    pub fn all() -> Vec<Self> {
        let koi = Variety::ALL.into_iter().map(Self::Koi);
        let butterflies = (0..BUTTERFLY_COLORINGS).map(Self::Butterfly);
        koi.chain([Self::Turtle, Self::Crab])
            .chain(butterflies)
            .chain([Self::Dragonfly, Self::Firefly])
            .collect()
    }
}

pub struct Exhibit {
    world: World,
    clock: Clock,
    school: School,
    others: Vec<(Box<dyn Creature>, Vec2)>,
    koi_cells: Vec<Vec2>,
}

impl Exhibit {
    /// The grid has as many columns as keep its cells in shape on an area of this many pixels.
    pub fn new(scene: &mut Scene, size_px: Vec2, seed: u32) -> Self {
        let specimens = Specimen::all();
        let shape = size_px / CELL_UNITS;
        let columns = ((specimens.len() as f32 * shape.x / shape.y).sqrt().round() as usize).max(1);
        let size = vec2(columns as f32, specimens.len().div_ceil(columns) as f32) * CELL_UNITS;
        let plan = PondPlan {
            size,
            px_per_unit: size_px.x / size.x,
            seed,
            season: Season::Calm,
            koi: Some(0),
        };
        let mut world = World::open_water(scene, plan);
        scene.background = Season::Calm
            .deep_water()
            .lerp(Season::Calm.shallow_water(), 0.3);
        // Over plain water the net would show that it repeats.
        scene
            .water
            .iter_mut()
            .for_each(|water| water.light.caustics = 0.25);
        let school = School::new(&mut world, scene, plan.koi, &Markings::default());
        let mut exhibit = Self {
            world,
            clock: Clock::default(),
            school,
            others: Vec::new(),
            koi_cells: Vec::new(),
        };
        for (index, specimen) in specimens.into_iter().enumerate() {
            let cell = (vec2((index % columns) as f32, (index / columns) as f32) + SPOT_IN_CELL)
                * CELL_UNITS;
            exhibit.add(scene, specimen, cell, seed);
        }
        exhibit.step(scene);
        exhibit
    }

    fn add(&mut self, scene: &mut Scene, specimen: Specimen, cell: Vec2, seed: u32) {
        let world = &mut self.world;
        let creature: Box<dyn Creature> = match specimen {
            Specimen::Koi(variety) => {
                let scale = if variety == Variety::Butterfly {
                    BUTTERFLY_KOI_SCALE
                } else {
                    KOI_SCALE
                };
                let swimmer = Swimmer::new(world, scale, 0.0, false);
                self.koi_cells.push(cell);
                return self
                    .school
                    .add(world, scene, Koi { variety, seed }, None, swimmer);
            }
            Specimen::Turtle => Box::new(Turtle::new(world, scene, 1.45)),
            Specimen::Crab => {
                let rocks =
                    Layout::new(Vec2::splat(CELL_UNITS.x * 3.0), seed, world.season).features;
                world.features.extend(rocks.first().map(|&rock| Feature {
                    center: cell,
                    ..rock
                }));
                self.others
                    .push((Box::new(Garden::new(world, scene)), cell));
                Box::new(Crab::new(
                    world,
                    scene,
                    Perch {
                        center: cell,
                        radius: 12.0,
                    },
                    2.7,
                ))
            }
            Specimen::Butterfly(coloring) => {
                Box::new(Flyer::new(world, scene, &BUTTERFLY, coloring, 3.2))
            }
            Specimen::Dragonfly => Box::new(Flyer::new(world, scene, &DRAGONFLY, 0, 2.3)),
            Specimen::Firefly => Box::new(Flyer::new(world, scene, &FIREFLY, 0, 5.0)),
        };
        self.others.push((creature, cell));
    }

    fn step(&mut self, scene: &mut Scene) {
        self.world.tick(scene);
        self.school.step(&mut self.world, scene);
        for (fish, &cell) in self.school.swimmers.iter_mut().zip(&self.koi_cells) {
            fish.hold_at(cell + fish.mover.facing() * fish.length() * PIVOT_AHEAD);
        }
        for (creature, cell) in &mut self.others {
            creature.step(&mut self.world, scene);
            creature.hold_at(*cell);
        }
    }
}

impl Simulation for Exhibit {
    fn bake(&mut self, scene: &mut Scene, has_time: &dyn Fn() -> bool) -> bool {
        self.world.baker.bake(scene, has_time)
    }

    /// With no running ahead of the step, which would make a held animal shiver.
    fn is_sketched(&self) -> bool {
        self.world.baker.is_sketched()
    }

    fn advance(&mut self, scene: &mut Scene, elapsed_s: f32) {
        (0..self.clock.steps_due(elapsed_s)).for_each(|_| self.step(scene));
        self.school.draw(&self.world, scene, 0.0);
        self.others
            .iter()
            .for_each(|(creature, _)| creature.draw(&self.world, scene, 0.0));
    }
}
