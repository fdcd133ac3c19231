//! Markings that a person paints on a koi.

use super::body::{BOUNDS, Body};
use super::variety::Koi;
use crate::art::field::inside;
use glam::Vec2;
use koi_card::markings::{INKS, Markings, Stroke};
use koi_paint::{Painting, Rgb, Rgba, rgb};

/// One straight part of a stroke, with round ends, in the body's own units.
#[derive(Clone, Copy)]
struct Dash {
    from: Vec2,
    to: Vec2,
    radius: f32,
    color: Rgb,
}

impl Dash {
    fn distance_to(&self, point: Vec2) -> f32 {
        let along = self.to - self.from;
        let share = (point - self.from).dot(along) / along.length_squared().max(f32::EPSILON);
        point.distance(self.from + along * share.clamp(0.0, 1.0)) - self.radius
    }
}

/// A body with `markings` laid on its albedo in order, under the scales and the light.
pub fn marked_koi_body(koi: Koi, markings: &Markings) -> Painting {
    // Each pixel visits only the dashes that reach its unit-wide column.
    let mut columns = vec![Vec::new(); column_of(BOUNDS.max.x) + 1];
    for dash in markings.strokes().iter().flat_map(dashes_of) {
        let reach = dash.radius + 0.5;
        let first = column_of(dash.from.x.min(dash.to.x) - reach);
        let last = column_of(dash.from.x.max(dash.to.x) + reach);
        for column in &mut columns[first..=last] {
            column.push(dash);
        }
    }
    let body = Body::new(koi);
    Painting::new(BOUNDS, move |point, pixel| {
        let marking = top_down(&columns[column_of(point.x)], point, pixel);
        body.color_at(point, pixel, None, marking)
    })
}

/// The first has no length, so that a stroke of one point is a spot.
fn dashes_of(stroke: &Stroke) -> Vec<Dash> {
    let points = stroke.points();
    let dash = |(index, &to): (usize, &Vec2)| Dash {
        from: BOUNDS.point_at(points[index.saturating_sub(1)]),
        to: BOUNDS.point_at(to),
        radius: f32::from(stroke.brush.width) * 0.8,
        color: rgb(INKS[usize::from(stroke.brush.ink)]),
    };
    points.iter().enumerate().map(dash).collect()
}

fn column_of(x: f32) -> usize {
    (x.clamp(BOUNDS.min.x, BOUNDS.max.x) - BOUNDS.min.x) as usize
}

/// Composites from the newest dash down, so that it can stop at the first opaque one.
fn top_down(dashes: &[Dash], point: Vec2, pixel: f32) -> Rgba {
    let mut paint = Rgba::CLEAR;
    for dash in dashes.iter().rev() {
        let coverage = inside(dash.distance_to(point), pixel);
        if coverage > 0.0 {
            paint = paint.over(Rgba::new(dash.color, coverage));
            if coverage == 1.0 {
                break;
            }
        }
    }
    paint
}
