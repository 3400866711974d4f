//! Putting things on a page, moving them and taking them off.

use paperwind_core::Vec2;
use paperwind_things::paper;

use super::World;
use super::behaviour::MENDED;
use super::item::{Item, Stage};
use super::kinds::{Kind, Placement};

/// A page refuses more things than this.
pub const MOST_ITEMS: usize = 60;

/// Where the reader has put everything, by id.
pub type Layout = Vec<(u32, Placement)>;

impl World {
    /// Returns its id, or `None` if the page is full.
    pub fn add(&mut self, placement: Placement) -> Option<u32> {
        if self.items.len() >= MOST_ITEMS {
            return None;
        }
        self.next_id += 1;
        self.insert(self.next_id, placement);
        Some(self.next_id)
    }

    pub fn remove(&mut self, id: u32) {
        if let Some(index) = self.index(id) {
            self.take_up(index);
            self.items.remove(index);
        }
    }

    pub fn item(&self, id: u32) -> Option<&Item> {
        self.items.iter().find(|item| item.id == id)
    }

    /// The item to pick up at `point`. A thing comes before whatever was poured under it.
    pub fn item_at(&self, point: Vec2, wanted: impl Fn(Kind) -> bool) -> Option<&Item> {
        // A fingertip is broad.
        const SLACK: f32 = 6.0;
        let is_near = |item: &&Item| item.distance_to(point) < item.kind().radius() + SLACK;
        let near = self.items.iter().filter(|item| wanted(item.kind())).filter(is_near);
        let rank = |item: &Item| item.distance_to(point) + if item.kind().is_poured() { 1000.0 } else { 0.0 };
        near.min_by(|a, b| rank(a).total_cmp(&rank(b)))
    }

    /// Picks an item up, if it is not yet held, and moves it.
    pub fn carry(&mut self, id: u32, place: Vec2) {
        let Some(index) = self.index(id) else { return };
        let place = self.air.page().clamp(place);
        self.take_up(index);
        self.act(index, Stage::Carry(place));
        let item = &mut self.items[index];
        (item.place, item.placement.home, item.is_held) = (place, place, true);
    }

    pub fn put_down(&mut self, id: u32) {
        if let Some(index) = self.index(id).filter(|&index| self.items[index].is_held) {
            self.items[index].is_held = false;
            self.act(index, Stage::PutDown);
        }
    }

    /// Switches it off or on; or, if it has no switch, makes it new.
    pub fn tap(&mut self, id: u32) {
        let Some(index) = self.index(id) else { return };
        let placement = &mut self.items[index].placement;
        if placement.kind.has_switch() {
            placement.is_on = !placement.is_on;
        } else {
            let placement = *placement;
            self.remove(id);
            self.insert(id, placement);
        }
    }

    /// Wipes off powder, liquid and burns.
    pub fn wipe(&mut self, centre: Vec2, radius: f32) {
        self.powders.iter_mut().for_each(|powder| powder.remove(centre, radius));
        self.liquids.iter_mut().for_each(|liquid| liquid.mop(centre, radius));
        self.paper.mend(centre, radius);
    }

    pub fn layout(&self) -> Layout {
        self.items.iter().map(|item| (item.id, item.placement)).collect()
    }

    /// Changes only what differs from `layout`. Whatever it puts back is as new.
    pub fn arrange(&mut self, layout: &Layout) {
        let present = self.layout();
        for &(id, _) in present.iter().filter(|entry| !layout.contains(entry)) {
            self.remove(id);
        }
        for &(id, placement) in layout.iter().filter(|entry| !present.contains(entry)) {
            self.insert(id, placement);
            self.next_id = self.next_id.max(id);
        }
    }

    /// Whether this is a fire that has gone further than taking it up would mend, by the paper or by an ember.
    pub fn has_spread(&self, Placement { kind, home, .. }: Placement) -> bool {
        let rim = MENDED - 2.0 * paper::CELL..MENDED + 2.0 * paper::CELL;
        kind == Kind::Fire
            && (self.paper.burnt().any(|place| rim.contains(&place.distance(home)))
                || self.items.iter().flat_map(Item::bits).any(|bit| bit.burnt > 0.0))
    }

    fn index(&self, id: u32) -> Option<usize> {
        self.items.iter().position(|item| item.id == id)
    }

    fn insert(&mut self, id: u32, placement: Placement) {
        self.items.push(Item::new(id, placement, &mut self.random));
        self.act(self.items.len() - 1, Stage::PutDown);
    }

    fn take_up(&mut self, index: usize) {
        if !self.items[index].is_held {
            self.act(index, Stage::TakeUp);
        }
    }
}
