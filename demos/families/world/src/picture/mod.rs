//! The picture of a page on which anything may stand.

mod fire;
mod haze;
mod items;
mod puddles;

pub(crate) use items::pose;
use items::{Level, paint_item};
use paperwind_paint::drawing::*;
use paperwind_paint::heaps::{self, Heaps};
use paperwind_paint::props::tools;
use paperwind_paint::streaks::Streaks;

use crate::world::{Item, World};

/// How many of a canvas's layers one world uses, from the one that it is given.
pub(crate) const LAYERS: usize = 4;

#[derive(Default)]
pub struct WorldPicture {
    burns: fire::Burns,
    puddles: puddles::Puddles,
    heaps: Heaps,
    haze: haze::Haze,
}

impl WorldPicture {
    /// What lies flat on the page.
    pub fn paint_ground(&mut self, canvas: &mut dyn Canvas, layer: usize, view: View, world: &World) {
        self.burns.paint(canvas, layer, &world.paper);
        self.puddles.paint(canvas, layer + 1, view, &world.liquids);
        self.heaps.paint(canvas, layer + 2, view, &world.powders);
    }

    /// The gases, each in its own faint tint.
    pub fn paint_haze(&mut self, canvas: &mut dyn Canvas, layer: usize, world: &World) {
        self.haze.paint(canvas, layer + 3, &world.air);
    }

    pub fn paint(&mut self, canvas: &mut dyn Canvas, layer: usize, view: View, world: &World, time: f32) {
        self.paint_ground(canvas, layer, view, world);
        self.paint_haze(canvas, layer, world);
        paint_things(canvas, world, time);
    }
}

/// What stands on the page, and what flies over it.
pub(crate) fn paint_things(canvas: &mut dyn Canvas, world: &World, time: f32) {
    world.powders.iter().for_each(|powder| heaps::paint_flying(canvas, powder));
    Streaks::DUST.paint(canvas, &world.air, world.motes.all());
    // There are few, and the library's sort would add 2 KB to the engine.
    let (mut items, depth) = (Vec::<&Item>::new(), |item: &Item| (pose(item.kind()).0, item.place.y as i32));
    for item in &world.items {
        items.insert(items.partition_point(|other| depth(other) <= depth(item)), item);
    }
    let first_aloft = items.partition_point(|item| pose(item.kind()).0 < Level::Flying);
    items[..first_aloft].iter().for_each(|item| paint_item(canvas, item, world.air.page(), time));
    fire::paint_flames(canvas, world, time);
    for puff in world.steam.all() {
        let sway = 3.0 * libm::sinf(5.0 * puff.age + puff.lifetime * puff.place.y);
        let curl = vec2(sway, -12.0 - 16.0 * puff.age);
        let strength = (4.0 * puff.progress()).min(1.0 - puff.progress());
        canvas.glow(puff.place + curl, 5.0 + 4.0 * puff.age, hex(0xf2f6fa).faded(0.4 * strength));
    }
    items[first_aloft..].iter().for_each(|item| paint_item(canvas, item, world.air.page(), time));
    if world.hand.is_held() {
        tools::hand(canvas, world.hand.place(), -0.15, 3.0);
    }
}
