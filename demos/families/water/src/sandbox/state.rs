//! What is in the box as it runs.

use paperwind_core::water::{Body, Physics, Water};
use paperwind_paint::prelude::*;

use super::layout::{self, Kind, Layout, SIZE, Thing, Wall};
use super::setups::Paddle;

/// What there was no room for.
#[derive(Clone, Copy, PartialEq)]
pub enum Refusal {
    Water,
    Walls,
    Things,
    Room,
}

#[derive(Clone)]
pub struct Contents {
    /// If there is a paddle, it is the first body.
    pub water: Water,
    pub walls: Vec<Wall>,
    /// Of the other bodies.
    pub kinds: Vec<Kind>,
    pub gauge: Vec2,
    pub refusal: Option<Refusal>,
}

impl Contents {
    /// On a grid this many cells across. `velocity` gives the water's.
    pub fn new(
        layout: &Layout,
        columns: usize,
        paddle: Option<(Paddle, f32)>,
        velocity: impl Fn(Vec2) -> Vec2,
    ) -> Self {
        let cell = SIZE.x / columns as f32;
        let mut water = Water::new((columns, (SIZE.y / cell).round() as usize), cell, Physics::PLAY);
        layout::build(&layout.walls, &mut water);
        let paddle = paddle.map(|(paddle, time)| paddle.body(time));
        paddle
            .into_iter()
            .chain(layout.things.iter().map(|thing| thing.body(cell)))
            .for_each(|body| _ = water.add_body(body));
        water.flood_moving(|place| layout.is_wet(place).then(|| velocity(place)));
        let kinds = layout.things.iter().map(|thing| thing.kind).collect();
        Self { water, walls: layout.walls.clone(), kinds, gauge: layout.gauge, refusal: None }
    }

    /// As it now stands.
    pub fn layout(&self) -> Layout {
        let things = self.things().map(|(kind, body)| Thing {
            kind,
            place: body.place,
            angle: body.angle,
            density: body.density,
        });
        Layout::new(self.walls.clone(), things.collect(), self.gauge, Layout::water_at(&self.water))
    }

    /// The same on another grid, still moving.
    pub fn regridded(&self, columns: usize, paddle: Option<(Paddle, f32)>) -> Self {
        let (cell, (across, down)) = (self.water.cell(), self.water.shape());
        let index = |place: Vec2| {
            ((place.y / cell) as usize).min(down - 1) * across + ((place.x / cell) as usize).min(across - 1)
        };
        let mut velocities = vec![Vec2::ZERO; across * down];
        self.water.drops().for_each(|drop| velocities[index(drop.place)] = drop.velocity);
        let mut new = Self::new(&self.layout(), columns, paddle, |place| velocities[index(place)]);
        for (new, old) in new.water.bodies_mut().iter_mut().zip(self.water.bodies()) {
            (new.velocity, new.spin) = (old.velocity, old.spin);
        }
        new
    }

    fn first_thing(&self) -> usize {
        self.water.bodies().len() - self.kinds.len()
    }

    pub fn things(&self) -> impl Iterator<Item = (Kind, &Body)> {
        self.kinds.iter().copied().zip(&self.water.bodies()[self.first_thing()..])
    }

    /// The nearest body within `reach`, as an index among the water's.
    pub fn thing_at(&self, place: Vec2, reach: f32) -> Option<usize> {
        let distances =
            self.water.bodies().iter().map(|body| body.distance(place)).enumerate().skip(self.first_thing());
        distances.filter(|near| near.1 < reach).min_by(|a, b| a.1.total_cmp(&b.1)).map(|near| near.0)
    }

    pub fn remove(&mut self, body: usize) {
        self.kinds.remove(body - self.first_thing());
        self.water.remove_body(body);
    }
}
