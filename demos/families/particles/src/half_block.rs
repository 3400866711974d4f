//! Cells take their turns in reading order. Each looks only ahead, and every pair is met once.

use paperwind_paint::prelude::*;

const COLUMNS: usize = 6;
const ROWS: usize = 4;
const CELLS: usize = COLUMNS * ROWS;

/// On the page: the grid, and the sorted list under it.
const CELL: f32 = 56.0;
const CORNER: Vec2 = vec2(12.0, 48.0);
const LIST: Vec2 = vec2(12.0, 302.0);
const SLOT: f32 = CELL / ROWS as f32;

choices! {
    pub enum Looks { Around = ("around", "All round"), Ahead = ("ahead", "Only ahead") }
}

params! {
    looks: Looks = choice("Each cell looks", Looks::CHOICES, "ahead"),
}

pub static SPEC: Spec = Spec {
    gesture: Some("Drag from cell to cell"),
    ..Spec::sketch::<HalfBlock>("half-block", 324.0).timeless()
};

/// There is one particle in each cell.
#[derive(Clone)]
pub struct HalfBlock {
    grip: Grips<1>,
    looks: Looks,
}

fn centre(cell: usize) -> Vec2 {
    CORNER + vec2((cell % COLUMNS) as f32 + 0.5, (cell / COLUMNS) as f32 + 0.5) * CELL
}

fn cell_at(place: Vec2) -> usize {
    let within = (place - CORNER) * (1.0 / CELL);
    (within.y as usize).min(ROWS - 1) * COLUMNS + (within.x as usize).min(COLUMNS - 1)
}

impl HalfBlock {
    /// The cell whose turn it is.
    fn turn(&self) -> usize {
        cell_at(self.grip.places[0])
    }

    fn visits(&self, from: usize, to: usize) -> bool {
        let apart = (from % COLUMNS).abs_diff(to % COLUMNS).max((from / COLUMNS).abs_diff(to / COLUMNS));
        apart == 1 && (to > from || self.looks == Looks::Around)
    }

    /// Each visit so far, from one cell to another.
    fn meetings(&self) -> impl Iterator<Item = (usize, usize)> {
        let all = (0..=self.turn()).flat_map(|from| (0..CELLS).map(move |to| (from, to)));
        all.filter(|&(from, to)| self.visits(from, to))
    }

    /// A look back meets a pair that has been met already.
    fn counts(&self) -> [usize; 2] {
        let twice = self.meetings().filter(|(from, to)| to < from).count();
        [self.meetings().count() - twice, twice]
    }
}

impl Demo for HalfBlock {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::count("met", "Pairs met").in_ink(Ink::Sand) => |scene| scene.counts()[0] as f32,
        Readout::count("twice", "Met twice").in_ink(Ink::Salt) => |scene| scene.counts()[1] as f32,
    ];

    fn start(params: Params) -> Self {
        Self { grip: Grips::new([centre(COLUMNS + 2)]), looks: params.looks }
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.looks = params.looks;
    }
}

impl Scene for HalfBlock {
    fn point(&mut self, place: Option<Vec2>) {
        self.grip.point(place, |_, place| centre(cell_at(place)));
    }

    fn tags(&self) -> Vec<Tag> {
        let ([met, twice], above) = (self.counts(), CORNER - vec2(0.0, 34.0));
        let repeats = if twice == 0 {
            ("none twice".into(), Ink::Muted)
        } else {
            (format!("{twice} of them twice"), Ink::Salt)
        };
        let cells = |is_counted: &dyn Fn(usize) -> bool| (0..CELLS).filter(|&cell| is_counted(cell)).count();
        let visited = cells(&|cell| self.visits(self.turn(), cell));
        let visitors = cells(&|cell| cell < self.turn() && self.visits(cell, self.turn()));
        let (lower, across) = (above + vec2(0.0, 20.0), vec2(COLUMNS as f32 * CELL, 0.0));
        vec![
            Tag::new(lower, format!("this one calls on {visited}"), Ink::Sand).starting(),
            Tag::new(lower + across, format!("{visitors} called on it earlier"), Ink::Muted).ending(),
            Tag::new(above, format!("{met} pairs met so far"), Ink::Sand).starting().strong(),
            Tag::new(above + across, repeats.0, repeats.1).ending().strong(),
            Tag::new(LIST - vec2(0.0, 12.0), "the same cells, in the sorted list", Ink::Muted).starting(),
        ]
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.grip.places[0], "The cell whose turn it is").with_stride(CELL)]
    }

    fn digest(&self, digest: &mut Digest) {
        self.grip.digest(digest);
        digest.flag(self.looks == Looks::Ahead);
    }
}

impl Sketch for HalfBlock {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let (turn, square) = (scene.turn(), vec2(CELL, CELL));
        let slot = |cell: usize| LIST + vec2(cell as f32 * SLOT, 0.0);
        for cell in (0..CELLS).filter(|&cell| cell == turn || scene.visits(turn, cell)) {
            canvas.cell(centre(cell) - square * 0.5, square, inks.of(Ink::Sand).faded(0.2));
            canvas.cell(slot(cell), vec2(SLOT, SLOT), inks.of(Ink::Sand).faded(0.45));
        }
        canvas.grid(CORNER, CELL, (COLUMNS, ROWS), inks.of(Ink::Rule));
        canvas.grid(LIST, SLOT, (CELLS, 1), inks.of(Ink::Rule));

        for (from, to) in scene.meetings() {
            let (way, length) = ((centre(to) - centre(from)).unit(), centre(to).distance(centre(from)));
            // Two visits between the same cells keep to opposite sides.
            let aside = way.perp() * if scene.visits(to, from) { 3.5 } else { 0.0 };
            let ink = inks.of(if to < from { Ink::Salt } else { Ink::Sand });
            let (colour, width) = match (from == turn, to == turn) {
                (true, _) => (ink, BOLD),
                (_, true) => (inks.of(Ink::Muted), PLAIN),
                _ => (ink.faded(0.45), FINE),
            };
            canvas.arrow(centre(from) + aside + way * 11.0, way * (length - 22.0), colour, width);
        }
        for cell in 0..CELLS {
            let colour = inks.of(Ink::Text).faded(if cell <= turn { 1.0 } else { 0.3 });
            canvas.disc(centre(cell), 5.0, colour);
            canvas.disc(slot(cell) + vec2(SLOT, SLOT) * 0.5, 2.5, colour);
        }
        canvas.outline(slot(turn), vec2(SLOT, SLOT), inks.of(Ink::Text), PLAIN);
        canvas.handle(centre(turn), inks, Ink::Text, scene.grip.is_held(0));
    }
}

#[cfg(test)]
mod tests {
    use paperwind_core::sph::{Cells, Search};
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn looking_ahead_meets_each_of_the_engine_s_pairs_once() {
        let mut cells = Cells::new(Search::Hash, vec2(COLUMNS as f32, ROWS as f32), CELLS);
        cells.sort(|cell| (centre(cell) - CORNER) * (1.0 / CELL), |_, _| {});
        let (pairs, last) = (cells.candidates() as f32, centre(CELLS - 1));
        let at_the_end = |query: &str| {
            let mut run = FAMILY.run("half-block", query);
            run.perform(hold(last.x, last.y));
            run.perform(LIFT);
            [run.read("met"), run.read("twice")]
        };
        assert_eq!(at_the_end("looks=ahead"), [pairs, 0.0]);
        assert_eq!(
            at_the_end("looks=around"),
            [pairs, pairs],
            "control: looking all round does it all twice"
        );
    }
}
