//! Two equal heaps of gas, from the side. One only slumps under its weight, and the other only mixes.

use paperwind_core::air::Wind;
use paperwind_core::gas::{Gas, GasKind, GasTraits};
use paperwind_paint::prelude::*;
use paperwind_writers::Fizz;

/// How far from a heap's middle the picture goes.
const SHOWN: f32 = 116.0;
const FIRST_RADIUS: f32 = 44.0;
const FEET: [Vec2; 2] = [vec2(16.0, 122.0), vec2(16.0, 262.0)];
const ZOOM: Vec2 = vec2(2.84, 4.0);

/// The pool's edge is marked this often, and is where it is this deep.
const MARK_TICKS: u32 = 5 * TICK_RATE;
const MARKS: usize = 4;
const EDGE_DEPTH: f32 = 0.4;
const TICKS: u32 = (MARKS as u32 - 1) * MARK_TICKS;

params! {}

pub static SPEC: Spec = Spec { still_tick: 600, end_tick: TICKS, ..Spec::sketch::<Slump>("slump", 272.0) };

#[derive(Clone)]
pub struct Heap {
    gas: Gas,
    still_air: Wind,
    cell: f32,
}

impl Heap {
    fn new(traits: GasTraits, cell: f32) -> Self {
        const CELLS: usize = 53;
        let mut gas = Gas::new(CELLS, CELLS, cell, GasTraits { fade_rate: 0.0, ..traits });
        gas.emit(vec2(0.5, 0.5) * (CELLS as f32 * cell), FIRST_RADIUS, Fizz::YIELD);
        Self { gas, still_air: Wind::new(CELLS, CELLS), cell }
    }

    fn depth_at(&self, distance: f32) -> f32 {
        let middle = 0.5 * self.gas.depth().width() as f32;
        self.gas.depth().sample(vec2(middle + distance / self.cell, middle))
    }

    /// The furthest that it is this deep, to a tenth of a cell.
    fn reach(&self, depth: f32) -> f32 {
        (0..2000).map(|tenth| 0.1 * tenth as f32).find(|&at| self.depth_at(at) < depth).unwrap_or(0.0)
    }
}

#[derive(Clone)]
pub struct Slump {
    /// The heavy gas, then the smell.
    heaps: [Heap; 2],
    edges: [f32; MARKS],
    ticks: u32,
}

/// Where the picture shows a point of one heap.
fn place(heap: usize, distance: f32, height: f32) -> Vec2 {
    FEET[heap] + vec2(distance * ZOOM.x, -height * ZOOM.y)
}

impl Slump {
    /// Where the pool's edge was at each mark so far.
    fn edges(&self) -> &[f32] {
        &self.edges[..=(self.ticks / MARK_TICKS) as usize]
    }

    /// How far a heap's faintest trace lies beyond the rest.
    fn skirt(&self, heap: usize) -> f32 {
        self.heaps[heap].reach(0.1 * EDGE_DEPTH) - self.heaps[heap].reach(EDGE_DEPTH)
    }
}

impl Demo for Slump {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("edge", "The pool’s edge", LENGTH, 1).in_ink(Ink::Gas) => |scene| scene.heaps[0].reach(EDGE_DEPTH),
        Readout::new("pool-skirt", "The pool’s faint skirt", LENGTH, 1) => |scene| scene.skirt(0),
        Readout::new("smell-skirt", "The smell’s faint skirt", LENGTH, 1) => |scene| scene.skirt(1),
    ];

    fn start(_: Params) -> Self {
        let heavy = Heap::new(GasTraits { mixing: 0.0, ..GasKind::CarbonDioxide.traits() }, 4.0);
        let edges = [heavy.reach(EDGE_DEPTH); MARKS];
        Self { heaps: [heavy, Heap::new(GasKind::Sweet.traits(), 8.0)], edges, ticks: 0 }
    }
}

impl Scene for Slump {
    fn step(&mut self) {
        if self.has_ended() {
            return;
        }
        self.heaps.iter_mut().for_each(|heap| heap.gas.step(&heap.still_air, Vec2::ZERO));
        self.ticks += 1;
        if self.ticks.is_multiple_of(MARK_TICKS) {
            self.edges[(self.ticks / MARK_TICKS) as usize] = self.heaps[0].reach(EDGE_DEPTH);
        }
    }

    fn has_ended(&self) -> bool {
        self.ticks >= TICKS
    }

    fn tags(&self) -> Vec<Tag> {
        let mut tags = vec![
            Tag::new(place(0, SHOWN, 22.0), "a heavy gas slumps", Ink::Gas).strong().ending(),
            Tag::new(place(0, SHOWN, 18.0), "its edge goes slower and slower", Ink::Muted).ending(),
            Tag::new(place(1, SHOWN, 20.0), "a smell only mixes", Ink::Gas).strong().ending(),
            Tag::new(place(1, SHOWN, 16.0), "it has no edge", Ink::Muted).ending(),
            Tag::new(place(0, 0.0, 28.5), "the heap’s middle", Ink::Muted).starting(),
            Tag::new(place(0, self.edges[0] - 5.0, -4.2), "edge, at second", Ink::Flame).ending(),
        ];
        for (mark, &edge) in (0..).zip(self.edges()) {
            tags.push(Tag::new(
                place(0, edge, -4.2),
                (mark * MARK_TICKS / TICK_RATE).to_string(),
                Ink::Flame,
            ));
        }
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        self.heaps.iter().for_each(|heap| heap.gas.depth().digest(digest));
    }
}

impl Sketch for Slump {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        for (row, heap) in scene.heaps.iter().enumerate() {
            let top = || (0..=SHOWN as usize).map(|at| place(row, at as f32, heap.depth_at(at as f32)));
            let floor = [place(row, SHOWN, 0.0), place(row, 0.0, 0.0)];
            canvas.solid(&Path::through(top().chain(floor)).closed(), inks.of(Ink::Gas).faded(0.28));
            canvas.line(top(), inks.of(Ink::Gas), PLAIN);
            canvas.line(floor.map(|end| end + vec2(0.0, 0.7)), inks.of(Ink::Muted), BOLD);
            canvas.dashed(place(row, 0.0, 0.0), place(row, 0.0, 26.0), inks.of(Ink::Muted), FINE);
        }
        for &edge in scene.edges() {
            canvas.line([place(0, edge, -1.8), place(0, edge, 1.8)], inks.of(Ink::Flame), PLAIN);
        }
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn the_pool_has_an_edge_that_slows() {
        let run = FAMILY.run("slump", "until=900");
        let edges = run.scene_as::<Slump>().unwrap().edges();
        assert_eq!(edges.len(), 4);
        assert!(edges.windows(3).all(|edge| edge[2] > edge[1] && edge[2] - edge[1] < edge[1] - edge[0]));
        assert!(run.read("pool-skirt") < 6.0);
        assert!(run.read("smell-skirt") > 40.0, "control: a smell tails away");
    }
}
