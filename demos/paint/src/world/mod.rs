//! The picture of a page on which anything may stand.

mod fire;
mod haze;
mod items;
mod puddles;

pub(crate) use haze::tint;
use items::paint_item;

use paperwind_scenes::world::{Item, Kind, World};

use crate::colour::hex;
use crate::heaps::{self, Heaps};
use crate::props::tools;
use crate::streaks::Streaks;
use crate::{Canvas, View};

/// How many of a canvas's layers one world uses.
pub(crate) const LAYERS: usize = 4;

#[derive(Default)]
pub(crate) struct WorldPicture {
    burns: fire::Burns,
    puddles: puddles::Puddles,
    heaps: Heaps,
    haze: haze::Haze,
}

impl WorldPicture {
    /// What lies flat on the page.
    pub fn paint_ground(&mut self, canvas: &mut dyn Canvas, first_layer: usize, view: View, world: &World) {
        self.burns.paint(canvas, first_layer, &world.paper);
        self.puddles.paint(canvas, first_layer + 1, view, &world.liquids);
        self.heaps.paint(canvas, first_layer + 2, view, &world.powders);
    }

    /// The gases, each in its own faint tint.
    pub fn paint_haze(&mut self, canvas: &mut dyn Canvas, first_layer: usize, world: &World) {
        self.haze.paint(canvas, first_layer + 3, &world.air);
    }

    pub fn paint(
        &mut self,
        canvas: &mut dyn Canvas,
        first_layer: usize,
        view: View,
        world: &World,
        time: f32,
    ) {
        self.paint_ground(canvas, first_layer, view, world);
        self.paint_haze(canvas, first_layer, world);
        paint_things(canvas, world, time);
    }
}

/// What stands on the page, and what flies over it.
pub(crate) fn paint_things(canvas: &mut dyn Canvas, world: &World, time: f32) {
    world.powders.iter().for_each(|powder| heaps::paint_flying(canvas, powder));
    Streaks::DUST.paint(canvas, &world.air, world.motes.all());
    let mut items: Vec<&Item> = world.items.iter().collect();
    items.sort_by_key(|item| (storey(item.kind()), item.place.y as i32));
    let first_aloft = items.partition_point(|item| storey(item.kind()) < 2);
    items[..first_aloft].iter().for_each(|item| paint_item(canvas, item, world.air.page(), time));
    fire::paint_flames(canvas, world, time);
    for puff in world.steam.all() {
        let curl = paperwind_core::vec2(
            3.0 * (5.0 * puff.age + puff.lifetime * puff.place.y).sin(),
            -12.0 - 16.0 * puff.age,
        );
        let strength = (4.0 * puff.progress()).min(1.0 - puff.progress());
        canvas.glow(puff.place + curl, 5.0 + 4.0 * puff.age, hex(0xf2f6fa).faded(0.4 * strength));
    }
    items[first_aloft..].iter().for_each(|item| paint_item(canvas, item, world.air.page(), time));
    if world.hand.is_held() {
        tools::hand(canvas, world.hand.place(), -0.15, 3.0);
    }
}

/// Flat things are drawn first, then standing ones, then those held or flying over them.
fn storey(kind: Kind) -> u8 {
    match kind {
        Kind::Cut | Kind::Sticker | Kind::Bread | Kind::MouldyBread | Kind::Soda => 0,
        Kind::Bits(_) | Kind::Fly | Kind::Pigeon => 2,
        Kind::Fan | Kind::Dryer | Kind::Vacuum | Kind::Slap | Kind::Hammer | Kind::BouncingBall => 3,
        _ => 1,
    }
}
