//! Putting things on a page, moving them and taking them off.

use paperwind_core::Vec2;
use paperwind_things::{Blob, Liquid, Powder};

use super::{Item, Kind, Placement, World};

/// A page refuses more things than this.
pub const MOST_ITEMS: usize = 60;

/// Taking up something poured clears this many times its radius, to get what has spread.
const SWEPT: f32 = 1.6;

/// Where the reader has put everything, by id.
pub type Layout = Vec<(u32, Placement)>;

impl World {
    /// Returns its id, or `None` if the page is full.
    pub fn add(&mut self, placement: Placement) -> Option<u32> {
        (self.items.len() < MOST_ITEMS).then(|| {
            self.next_id += 1;
            self.insert(self.next_id, placement);
            self.next_id
        })
    }

    pub fn remove(&mut self, id: u32) {
        if let Some(index) = self.index(id) {
            let item = self.items.remove(index);
            self.take_up(&item);
        }
    }

    pub fn item(&self, id: u32) -> Option<&Item> {
        self.items.iter().find(|item| item.id == id)
    }

    /// The item to pick up at `point`. A thing comes before whatever was poured under it.
    pub fn item_at(&self, point: Vec2, wanted: impl Fn(Kind) -> bool) -> Option<&Item> {
        // A fingertip is broad.
        const SLACK: f32 = 6.0;
        let near = self
            .items
            .iter()
            .filter(|item| wanted(item.kind()) && item.distance_to(point) < item.kind().radius() + SLACK);
        let rank = |item: &Item| item.distance_to(point) + if item.kind().is_poured() { 1000.0 } else { 0.0 };
        near.min_by(|a, b| rank(a).total_cmp(&rank(b)))
    }

    /// Picks an item up, if it is not yet held, and moves it.
    pub fn carry(&mut self, id: u32, place: Vec2) {
        let Some(index) = self.index(id) else { return };
        let mut item = self.items.remove(index);
        self.take_up(&item);
        item.is_held = true;
        item.carry_to(self.air.page().clamp(place), self.air.page());
        self.items.insert(index, item);
    }

    pub fn put_down(&mut self, id: u32) {
        if let Some(index) = self.index(id).filter(|&index| self.items[index].is_held) {
            self.items[index].is_held = false;
            self.pour(self.items[index].placement);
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
        present.iter().filter(|entry| !layout.contains(entry)).for_each(|&(id, _)| self.remove(id));
        for &(id, placement) in layout.iter().filter(|entry| !present.contains(entry)) {
            self.insert(id, placement);
            self.next_id = self.next_id.max(id);
        }
    }

    fn index(&self, id: u32) -> Option<usize> {
        self.items.iter().position(|item| item.id == id)
    }

    fn insert(&mut self, id: u32, placement: Placement) {
        self.items.push(Item::new(id, placement, &mut self.random));
        self.pour(placement);
    }

    fn pour(&mut self, Placement { kind, home, .. }: Placement) {
        let (page, radius) = (self.air.page(), kind.radius());
        match kind {
            Kind::Fire => self.paper.ignite(home, radius),
            Kind::Cut => self.paper.set_cut(home.x, true),
            Kind::Powder(kind) => {
                let new = || Powder::new(kind, page, self.random.fork());
                layer(&mut self.powders, |powder| powder.kind() == kind, new).pour(home, radius);
            }
            Kind::Liquid(kind) => {
                let outline = Blob::ragged(radius, 0.1, &mut self.random);
                layer(&mut self.liquids, |liquid| liquid.kind() == kind, || Liquid::new(kind, page))
                    .pour(home, outline, 1.0);
            }
            _ => {}
        }
    }

    fn take_up(&mut self, item: &Item) {
        let (home, radius) = (item.placement.home, SWEPT * item.kind().radius());
        match item.kind() {
            _ if item.is_held => {}
            Kind::Fire => self.paper.mend(home, 2.0 * radius),
            Kind::Cut => self.paper.set_cut(home.x, false),
            Kind::Powder(kind) => self
                .powders
                .iter_mut()
                .filter(|powder| powder.kind() == kind)
                .for_each(|powder| powder.remove(home, radius)),
            Kind::Liquid(kind) => self
                .liquids
                .iter_mut()
                .filter(|liquid| liquid.kind() == kind)
                .for_each(|liquid| liquid.mop(home, radius)),
            _ => {}
        }
    }
}

/// The layer that matches, made first if need be.
fn layer<T>(layers: &mut Vec<T>, matches: impl Fn(&T) -> bool, new: impl FnOnce() -> T) -> &mut T {
    let index = layers.iter().position(matches).unwrap_or_else(|| {
        layers.push(new());
        layers.len() - 1
    });
    &mut layers[index]
}
