//! The basin's counting sort, one move at a time.

use paperwind_core::sph::{Cells, Search};
use paperwind_paint::prelude::*;

const COLUMNS: usize = 3;
const CELLS: usize = 2 * COLUMNS;
pub const PARTICLES: usize = 18;

/// Where the grid, the tallies and the list lie on the page.
const CELL: f32 = 76.0;
const GRID: Vec2 = vec2(20.0, 52.0);
const TALLIES: Vec2 = vec2(283.0, 186.0);
const TALLY_STRIDE: f32 = 19.0;
const LIST: Vec2 = vec2(20.0, 244.0);
const SLOT: f32 = 20.0;

const NAMES: [&str; CELLS] = ["A", "B", "C", "D", "E", "F"];
const MOVES: usize = 2 * PARTICLES + CELLS;
const MOVE_TICKS: u32 = 30;
const REST_TICKS: u32 = 240;

static LABELS: [Label; 2 * CELLS + 2] = {
    let mut labels = [Label::at(LIST.x + 24.0, LIST.y - 15.0, "the list"); 2 * CELLS + 2];
    labels[2 * CELLS] = Label::at(TALLIES.x + 2.5 * TALLY_STRIDE, GRID.y + 6.0, "tallies");
    let mut cell = 0;
    while cell < CELLS {
        let (column, row) = ((cell % COLUMNS) as f32, (cell / COLUMNS) as f32);
        labels[cell] = Label::at(GRID.x + column * CELL + 9.0, GRID.y + row * CELL + 10.0, NAMES[cell]);
        labels[CELLS + cell] =
            Label::at(TALLIES.x + cell as f32 * TALLY_STRIDE, TALLIES.y + 12.0, NAMES[cell]);
        cell += 1;
    }
    labels
};

params! {
    pace: f32 = slider("Pace", 2.0, Range::new(0.0, 6.0, 0.5, "moves a second")),
}

pub static SPEC: Spec = Spec {
    page: Page::new(400.0, 292.0),
    labels: &LABELS,
    still_tick: 1040,
    end_tick: MOST_TICKS,
    result: Some("placed"),
    ..Spec::of::<CountingSort>("counting-sort")
};

#[derive(Clone)]
pub struct CountingSort {
    /// In cells.
    places: [Vec2; PARTICLES],
    /// Where the engine's sort puts each particle.
    pub slots: [usize; PARTICLES],
    /// Moves made, with the fraction of the one under way.
    moves: f32,
    pace: f32,
    /// The reader is stepping by hand.
    is_waiting: bool,
    rested: u32,
    cells: Cells,
    random: Random,
}

impl CountingSort {
    pub fn cell_of(&self, particle: usize) -> usize {
        self.places[particle].y as usize * COLUMNS + self.places[particle].x as usize
    }

    /// How many of the first `particles` are in a cell.
    fn tally(&self, cell: usize, particles: usize) -> usize {
        (0..particles).filter(|&particle| self.cell_of(particle) == cell).count()
    }

    /// Particles counted, cells summed and particles placed, each with the fraction under way.
    fn progress(&self) -> [f32; 3] {
        [(0, PARTICLES), (PARTICLES, CELLS), (PARTICLES + CELLS, PARTICLES)]
            .map(|(first, count)| (self.moves - first as f32).clamp(0.0, count as f32))
    }

    fn is_sorted(&self) -> bool {
        self.moves == MOVES as f32
    }

    /// At this pace it would not be done by the end of the longest run.
    fn is_stalled(&self) -> bool {
        !self.is_sorted() && self.pace * MOST_TICKS as f32 * DT < (MOVES + 1) as f32
    }

    fn scatter(&mut self) {
        for index in 0..PARTICLES {
            // Clear of the lines, the letters and each other, so that each can be followed by eye.
            let is_clear = |place: Vec2, others: &[Vec2]| {
                let within = vec2(place.x.fract(), place.y.fract());
                within.x.min(within.y) > 0.12
                    && within.x.max(within.y) < 0.88
                    && within.length() > 0.42
                    && others.iter().all(|other| other.distance(place) > 0.24)
            };
            self.places[index] = Vec2::ZERO;
            while !is_clear(self.places[index], &self.places[..index]) {
                self.places[index] = vec2(self.random.unit() * COLUMNS as f32, self.random.unit() * 2.0);
            }
        }
        self.cells.sort(|particle| self.places[particle], |particle, slot| self.slots[particle] = slot);
        (self.moves, self.rested, self.is_waiting) = (0.0, 0, false);
    }

    fn next_move(&mut self) {
        if self.moves < MOVES as f32 {
            self.moves = self.moves.floor() + 1.0;
        } else {
            self.scatter();
        }
        self.is_waiting = true;
    }
}

impl Demo for CountingSort {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::count("counted", "Counted") => |sort| sort.progress()[0].floor(),
        Readout::count("summed", "Cells given room") => |sort| sort.progress()[1].floor(),
        Readout::count("placed", "Placed") => |sort| sort.progress()[2].floor(),
    ];
    const BUTTONS: Buttons<Self> = rows![
        ("next-move", "Next move") => Self::next_move,
        ("scatter", "Scatter") => Self::scatter,
    ];

    fn start(params: Params) -> Self {
        let mut scene = Self {
            places: [Vec2::ZERO; PARTICLES],
            slots: [0; PARTICLES],
            moves: 0.0,
            pace: params.pace,
            is_waiting: false,
            rested: 0,
            cells: Cells::new(Search::Hash, vec2(COLUMNS as f32, 2.0), PARTICLES),
            random: Random::new(params.source.seed),
        };
        scene.scatter();
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        (self.pace, self.is_waiting) = (params.pace, false);
    }
}

impl Scene for CountingSort {
    fn step(&mut self) {
        if self.is_waiting {
            return;
        }
        self.moves = (self.moves + 0.5 * self.pace / MOVE_TICKS as f32).min(MOVES as f32);
        self.rested += u32::from(self.is_sorted());
        if self.rested > REST_TICKS {
            self.scatter();
        }
    }

    /// Where each cell's room begins, once it has been given some.
    fn tags(&self) -> Vec<Tag> {
        let (mut tags, mut start) = (Vec::new(), 0);
        for cell in 0..self.progress()[1] as usize {
            let tally = self.tally(cell, PARTICLES);
            if tally > 0 {
                let place = LIST + vec2((start as f32 + 0.5) * SLOT, SLOT + 13.0);
                tags.push(Tag::new(place, start.to_string(), Ink::Text).boxed());
            }
            start += tally;
        }
        tags
    }

    fn message(&self) -> Option<String> {
        let words = match self.progress() {
            [_, 0.0, _] => "1. Count the particles in each cell.",
            [_, _, 0.0] => "2. Add up the tallies, to give each cell its room.",
            _ if self.moves < MOVES as f32 => "3. Put each particle in its cell’s room.",
            _ => "Sorted, with no two particles ever compared.",
        };
        Some(words.into())
    }

    fn is_at_rest(&self) -> bool {
        self.is_waiting || (self.pace == 0.0 && self.moves < MOVES as f32)
    }

    fn is_trial_over(&self) -> bool {
        self.is_sorted() || self.is_stalled()
    }

    fn outcome(&self) -> Outcome {
        if self.is_stalled() { Outcome::Unsettled } else { Outcome::Ok }
    }

    fn digest(&self, digest: &mut Digest) {
        digest.points(&self.places);
        digest.numbers(&[self.moves]);
    }
}

/// From Okabe and Ito's palette, which survives colour blindness.
const CELL_COLOURS: [Colour; CELLS] =
    [hex(0x56b4e9), hex(0xe69f00), hex(0x2fbf94), hex(0xf0e442), hex(0xcc79a7), hex(0xf0712e)];

impl Picture for CountingSort {
    type Kept = ();

    fn paint(scene: &Self, _: &mut (), Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, backdrop(view.dark));
        let [counted, summed, placed] = scene.progress();
        let ease = |progress: f32, index: usize| {
            let share = (1.3 * (progress - index as f32)).clamp(0.0, 1.0);
            share * share * (3.0 - 2.0 * share)
        };
        let slot_centre = |slot: usize| LIST + vec2(slot as f32 + 0.5, 0.5) * SLOT;
        let square = |centre: Vec2, side: f32| {
            Path::rounded(centre - vec2(side, side) * 0.5, centre + vec2(side, side) * 0.5, 2.5)
        };
        for (cell, colour) in CELL_COLOURS.into_iter().enumerate() {
            let centre = GRID + vec2((cell % COLUMNS) as f32 + 0.5, (cell / COLUMNS) as f32 + 0.5) * CELL;
            canvas.solid(&square(centre, CELL - 2.0), colour.faded(0.13));
            canvas.stroke(&square(centre, CELL - 2.0), colour.faded(0.6), 0.7);
        }
        (0..PARTICLES)
            .for_each(|slot| canvas.stroke(&square(slot_centre(slot), SLOT - 2.0), WHITE.faded(0.3), 0.7));

        // A tally mark flies to its cell's pile, and later on to the room that it stands for.
        let home = |particle: usize| GRID + scene.places[particle] * CELL;
        for particle in (0..PARTICLES).filter(|&particle| counted > particle as f32) {
            let cell = scene.cell_of(particle);
            let pile =
                TALLIES + vec2(cell as f32 * TALLY_STRIDE, -8.0 - 15.0 * scene.tally(cell, particle) as f32);
            let (mark, onward) = (home(particle).toward(pile, ease(counted, particle)), ease(summed, cell));
            canvas.solid(&square(mark, 13.0), CELL_COLOURS[cell].faded(0.9 - 0.6 * onward));
            let centre = pile.toward(slot_centre(scene.slots[particle]), onward);
            let room = square(centre, 13.0 + (SLOT - 15.0) * onward);
            canvas.solid(&room, CELL_COLOURS[cell].faded(0.3 * onward));
            canvas.stroke(&room, CELL_COLOURS[cell].faded(4.0 * onward), 1.0);
        }
        for particle in 0..PARTICLES {
            let colour =
                WHITE.mixed(CELL_COLOURS[scene.cell_of(particle)], ease(4.0 * counted, 4 * particle));
            // The engine fills each cell's room from its end.
            let share = ease(placed, PARTICLES - 1 - particle);
            canvas.ring(home(particle), 5.5, colour.faded(0.6), 0.8);
            canvas.disc(home(particle).toward(slot_centre(scene.slots[particle]), share), 6.0, colour);
        }
    }
}
