//! Every cell sends its smoke downwind, or every cell fetches from upwind. Only one way leaves no holes.

use paperwind_core::air::Wind;
use paperwind_kit::parts::{Board, Cell};
use paperwind_paint::prelude::*;
use paperwind_paint::wind_marks as marks;

const BOARD: Board = Board { corner: vec2(12.0, 8.0), cell: 42.0, shape: (8, 5) };

choices! {
    pub enum Way { Send = ("send", "Sends downwind"), Fetch = ("fetch", "Fetches from upwind") }
}

params! {
    way: Way = choice("Each cell", Way::CHOICES, "send"),
    travel: f32 = slider("Through the step", 100.0, Range::new(0.0, 100.0, 1.0, "%")),
}

pub static SPEC: Spec = Spec::sketch::<SendOrFetch>("send-or-fetch", 248.0).timeless();

#[derive(Clone)]
pub struct SendOrFetch {
    /// Here an arrow is the way that its air goes in one step.
    wind: Wind,
    way: Way,
    travel: f32,
}

/// One whirl that fills the grid, and neither squeezes the air nor lets any out.
fn whirl(place: Vec2) -> Vec2 {
    let (at, size) = (place - BOARD.corner, BOARD.size());
    let [across, down] =
        [at.x / size.x, at.y / size.y].map(|share| Vec2::from_angle(share * std::f32::consts::PI));
    vec2(across.y * down.x * size.x, -across.x * down.y * size.y) * 0.17
}

impl SendOrFetch {
    /// Where a cell's parcel of smoke set out, where it is, and where it will end.
    fn parcel(&self, cell: Cell) -> [Vec2; 3] {
        let (centre, stride) = (BOARD.centre_of(cell), self.wind.get(cell));
        let from = if self.way == Way::Send { centre } else { centre - stride };
        [from, from + stride * self.travel, from + stride]
    }

    fn parcels_in(&self, cell: Cell) -> usize {
        BOARD.cells().filter(|&owner| BOARD.nearest_cell(self.parcel(owner)[1]) == cell).count()
    }

    /// Parcels are counted only once they have landed.
    fn has_landed(&self) -> bool {
        self.travel == 1.0
    }

    fn cells_with(&self, is_counted: fn(usize) -> bool) -> f32 {
        BOARD.cells().filter(|&cell| is_counted(self.parcels_in(cell))).count() as f32
    }
}

impl Demo for SendOrFetch {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::count("empty", "Cells with none").in_ink(Ink::Blue) => |scene| scene.cells_with(|count| count == 0),
        Readout::count("crowded", "Cells with several").in_ink(Ink::Red) => |scene| scene.cells_with(|count| count > 1),
    ];

    fn start(params: Params) -> Self {
        Self { wind: BOARD.wind(whirl), way: params.way, travel: params.travel / 100.0 }
    }
}

impl Scene for SendOrFetch {
    fn tags(&self) -> Vec<Tag> {
        let (below, empty) = (234.0, self.cells_with(|count| count == 0));
        if !self.has_landed() {
            return vec![Tag::new(vec2(180.0, below), "parcels of smoke, on their way", Ink::Gas)];
        }
        if empty == 0.0 {
            return vec![
                Tag::new(vec2(180.0, below), "every cell gets exactly one parcel", Ink::Gas).strong(),
            ];
        }
        let crowded = self.cells_with(|count| count > 1);
        vec![
            Tag::new(vec2(90.0, below), format!("{empty} cells get nothing"), Ink::Blue).strong(),
            Tag::new(vec2(265.0, below), format!("{crowded} get too much"), Ink::Red).strong(),
        ]
    }

    fn digest(&self, digest: &mut Digest) {
        digest.count(self.way as u32);
        digest.numbers(&[self.travel]);
    }
}

const PARCEL: f32 = 6.0;

impl Sketch for SendOrFetch {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        for cell in BOARD.cells().filter(|_| scene.has_landed()) {
            marks::wash(
                canvas,
                BOARD,
                cell,
                inks.signed(0.45 * (scene.parcels_in(cell).min(2) as f32 - 1.0)),
            );
        }
        canvas.grid(BOARD.corner, BOARD.cell, BOARD.shape, inks.of(Ink::Rule));
        let trips = BOARD.cells().map(|cell| {
            let [from, _, to] = scene.parcel(cell);
            (from, (to - from).capped((from.distance(to) - PARCEL).max(0.0)))
        });
        canvas.arrows(trips, inks.of(Ink::Wind).faded(0.55), 1.4);
        for place in BOARD.cells().map(|cell| scene.parcel(cell)[1]) {
            canvas.disc(place, PARCEL + 1.0, inks.paper());
            canvas.disc(place, PARCEL, inks.of(Ink::Gas));
        }
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use crate::FAMILY;

    #[test]
    fn only_sending_leaves_holes_and_heaps() {
        let faults = |query| ["empty", "crowded"].map(|name| FAMILY.run("send-or-fetch", query).read(name));
        assert!(faults("way=send").iter().all(|&count| count >= 3.0));
        assert_eq!([faults("way=fetch"), faults("way=send&travel=0")], [[0.0; 2]; 2]);
    }
}
