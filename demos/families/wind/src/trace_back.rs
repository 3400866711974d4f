//! One cell looks upwind, blends what it finds, and brings it home.

use paperwind_core::air::{CELL, Wind};
use paperwind_kit::parts::{Board, Cell};
use paperwind_paint::prelude::*;
use paperwind_paint::wind_marks as marks;

const BOARD: Board = Board { corner: vec2(12.0, 8.0), cell: 42.0, shape: (8, 6) };

/// Each part of the showing lasts this long. After the three there is a rest.
const PART_TICKS: u32 = 60;
const ROUND_TICKS: u32 = 5 * PART_TICKS;
const PARTS: [(f32, &str); 3] = [(62.0, "1  look upwind"), (170.0, "2  blend"), (286.0, "3  bring it home")];

choices! {
    pub enum Cargo { Smoke = ("smoke", "Smoke"), Wind = ("wind", "Its own arrows") }
}

params! {
    step: f32 = slider("Length of the step", 6.0, Range::new(1.0, 9.0, 0.1, "ticks")),
    carries: Cargo = choice("The wind carries", Cargo::CHOICES, "wind"),
}

pub static SPEC: Spec = Spec {
    gesture: Some("Pick a cell"),
    still_tick: 1,
    end_tick: ROUND_TICKS,
    ..Spec::sketch::<TraceBack>("trace-back", 290.0)
};

#[derive(Clone)]
pub struct TraceBack {
    pub wind: Wind,
    /// From 0 to 100.
    smoke: Field,
    carries: Cargo,
    picked: Grips<1>,
    step: f32,
    ticks: u32,
}

/// A change shows its outcome at once, so the round starts with its rest.
const AT_REST: u32 = 3 * PART_TICKS;

impl TraceBack {
    pub fn home(&self) -> Vec2 {
        self.picked.places[0]
    }

    pub fn cell(&self) -> Cell {
        BOARD.nearest_cell(self.home())
    }

    /// Where the cell's air was, one step ago.
    fn origin(&self) -> Vec2 {
        self.home() - self.wind.get(self.cell()) * (self.step * DT * BOARD.cell / CELL)
    }

    /// Whether a cell is one of the four round the origin.
    fn is_blended(&self, cell: Cell) -> bool {
        let gap = BOARD.centre_of(cell) - self.origin();
        gap.x.abs().max(gap.y.abs()) < BOARD.cell
    }

    fn fetched_wind(&self) -> Vec2 {
        self.wind.sample(BOARD.in_cells(self.origin()))
    }

    fn fetched_smoke(&self) -> f32 {
        self.smoke.sample(BOARD.in_cells(self.origin()))
    }

    /// How far one of the three parts has got, from 0 to 1, with a gentle start and end.
    pub fn progress(&self, part: usize) -> f32 {
        let share = (self.ticks as f32 / PART_TICKS as f32 - part as f32).clamp(0.0, 1.0);
        share * share * (3.0 - 2.0 * share)
    }
}

impl Demo for TraceBack {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("upwind", "Looks upwind", "air cells", 1)
            => |scene| scene.origin().distance(scene.home()) / BOARD.cell,
        Readout::speed("speed", "New arrow").in_ink(Ink::Wind) => |scene| scene.fetched_wind().length(),
        Readout::speed("fastest", "Fastest old arrow") => |scene| scene.wind.fastest(),
        Readout::new("smoke", "New smoke", "%", 0).in_ink(Ink::Gas) => Self::fetched_smoke,
    ];

    fn start(params: Params) -> Self {
        let heading = |place: Vec2| 0.75 * libm::sinf((place.x - 225.0) / 85.0) + (place.y - 134.0) / 900.0;
        let smoke = Field::from_fn(BOARD.shape.0, BOARD.shape.1, |x, y| {
            let offset = (BOARD.centre_of((x, y)) - vec2(128.0, 112.0)) * (1.0 / 78.0);
            10.0 * libm::roundf(10.0 * (1.0 - 0.62 * offset.dot(offset)).max(0.0))
        });
        Self {
            wind: BOARD.wind(|place| Vec2::from_angle(heading(place)) * 230.0),
            smoke,
            carries: params.carries,
            picked: Grips::new([BOARD.centre_of((6, 3))]),
            step: params.step,
            ticks: AT_REST,
        }
    }

    fn changed(&mut self, params: Params, _name: Name) {
        (self.step, self.carries, self.ticks) = (params.step, params.carries, AT_REST);
    }
}

impl Scene for TraceBack {
    fn step(&mut self) {
        self.ticks = if self.picked.is_held(0) { AT_REST } else { (self.ticks + 1) % ROUND_TICKS };
    }

    fn point(&mut self, place: Option<Vec2>) {
        self.picked.point(place, |_, place| BOARD.centre_of(BOARD.nearest_cell(place)));
        self.ticks = AT_REST;
    }

    fn tags(&self) -> Vec<Tag> {
        let mut tags = Vec::new();
        for (part, (x, words)) in PARTS.into_iter().enumerate() {
            let tag = Tag::new(vec2(x, 276.0), words, Ink::Muted);
            let is_current = (self.ticks / PART_TICKS).min(2) as usize == part;
            tags.push(if is_current { Tag { ink: Ink::Flame, ..tag.strong() } } else { tag });
        }
        // The two labels keep to opposite sides of the trace.
        let aside = vec2(0.0, if self.origin().y <= self.home().y { 1.0 } else { -1.0 });
        let label = |place, words: String| {
            let margin = vec2(3.1 * words.len() as f32, 2.0);
            Tag::new(BOARD.inside(place, margin), words, Ink::Flame).boxed()
        };
        let (found, has_arrived) = (number::fixed(self.fetched_smoke().into(), 0), self.progress(2) == 1.0);
        let (there, here) = match self.carries {
            Cargo::Smoke if has_arrived => (format!("smoke here: {found}"), format!("so it gets {found}")),
            Cargo::Smoke => (format!("smoke here: {found}"), "this cell".into()),
            Cargo::Wind => {
                ("these four, blended".into(), if has_arrived { "its new arrow" } else { "this cell" }.into())
            }
        };
        tags.push(label(self.home() + aside * 33.0, here));
        if self.progress(0) == 1.0 {
            let words = if BOARD.contains(self.origin()) { there } else { "off the page".into() };
            let between_four = BOARD.corner.y + libm::roundf(BOARD.in_cells(self.origin()).y) * BOARD.cell;
            tags.push(label(vec2(self.origin().x, between_four) - aside * (BOARD.cell + 10.0), words));
            let is_numbered =
                |cell: &Cell| self.carries == Cargo::Smoke && self.is_blended(*cell) && *cell != self.cell();
            for cell in BOARD.cells().filter(is_numbered) {
                let outward = BOARD.centre_of(cell) - self.origin();
                let corner =
                    BOARD.centre_of(cell) + vec2(8.0 * outward.x.signum(), 11.0 * outward.y.signum());
                tags.push(Tag::new(corner, number::fixed(self.smoke[cell].into(), 0), Ink::Text));
            }
        }
        tags
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.home(), "The cell").with_stride(BOARD.cell)]
    }

    fn digest(&self, digest: &mut Digest) {
        self.picked.digest(digest);
        digest.numbers(&[self.step]);
        digest.count(self.carries as u32);
        digest.count(self.ticks);
    }
}

/// An arrow's length for each unit of speed.
const ARROW: f32 = 0.14;

impl Sketch for TraceBack {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let (flame, teal, is_smoke) =
            (inks.of(Ink::Flame), inks.of(Ink::Wind), scene.carries == Cargo::Smoke);
        let smoky = |amount: f32| inks.paper().mixed(inks.of(Ink::Gas), 0.0055 * amount);
        let (home, origin, [looked, blended, brought]) =
            (scene.home(), scene.origin(), [0, 1, 2].map(|part| scene.progress(part)));

        for cell in BOARD.cells().filter(|_| is_smoke) {
            marks::wash(canvas, BOARD, cell, smoky(scene.smoke[cell]));
        }
        canvas.grid(BOARD.corner, BOARD.cell, BOARD.shape, inks.of(Ink::Rule));
        for cell in BOARD.cells() {
            let is_blended = looked == 1.0 && scene.is_blended(cell);
            if is_blended {
                let (corner, size) = marks::square_at(BOARD, BOARD.centre_of(cell));
                canvas.outline(corner, size, inks.of(Ink::Muted), FINE);
            }
            // A blended cell of smoke shows its number instead.
            let strength = match (cell == scene.cell(), is_blended) {
                (true, _) => 1.0 - 0.6 * brought,
                (_, true) => f32::from(!is_smoke),
                _ => 0.35,
            };
            let (tail, shaft) = marks::centred(BOARD.centre_of(cell), scene.wind.get(cell) * ARROW);
            canvas.arrow(tail, shaft, teal.faded(strength), 2.2);
        }

        let mut carried = |place: Vec2, strength: f32| {
            let (corner, size) = marks::square_at(BOARD, place);
            if is_smoke {
                canvas.cell(corner, size, smoky(scene.fetched_smoke()).faded(strength));
            } else {
                let (tail, shaft) = marks::centred(place, scene.fetched_wind() * ARROW);
                canvas.cell(corner, size, flame.faded(0.1 * strength));
                canvas.arrow(tail, shaft, flame.faded(strength), 3.4);
            }
            canvas.outline(corner, size, flame.faded(strength), FINE);
        };
        carried(origin, blended * (1.0 - brought));
        carried(origin.toward(home, brought), f32::from(brought > 0.0));

        let reached = home.toward(origin, looked);
        let (corner, size) = marks::square_at(BOARD, reached);
        canvas.outline(corner, size, flame, PLAIN);
        canvas.dashed(home, reached, flame, 2.0);
        canvas.disc(reached, 3.5, flame);
        let (corner, size) = marks::square_at(BOARD, home);
        canvas.disc(home, if scene.picked.is_held(0) { 19.0 } else { 14.0 }, flame.faded(0.16));
        canvas.outline(corner, size, flame, BOLD);

        // A trace that leaves the grid must not run through the words below it.
        let foot = BOARD.corner.y + BOARD.size().y + 4.0;
        canvas.cell(vec2(0.0, foot), vec2(360.0, 60.0), inks.paper());
    }
}

#[cfg(test)]
mod tests {
    use paperwind_core::air::DECAY_RATE;
    use paperwind_core::{Air, kept_per_tick};
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn every_cell_brings_home_what_the_engine_carries_to_it() {
        for step in [1.0, 9.0] {
            let mut run = FAMILY.run("trace-back", &format!("step={step}"));
            let wind = run.scene_as::<TraceBack>().unwrap().wind.clone();
            // One tick of a wind so many times faster traces back as far.
            let page = Page::new(BOARD.shape.0 as f32 * CELL, BOARD.shape.1 as f32 * CELL);
            let mut air = Air::new(page, Random::new(1));
            air.write_wind(Vec2::ZERO, 1000.0, |place, _| wind.sample(place * (1.0 / CELL)) * step);
            air.carry();

            let mut most_changed = 0.0_f32;
            run.perform(hold(0.0, 0.0));
            for cell in BOARD.cells() {
                run.perform(hold(BOARD.centre_of(cell).x, BOARD.centre_of(cell).y));
                let fetched = run.scene_as::<TraceBack>().unwrap().fetched_wind();
                let carried = air.wind().get(cell) * (1.0 / (step * kept_per_tick(DECAY_RATE)));
                assert!(fetched.distance(carried) < 0.01, "{cell:?}");
                assert!(run.read("speed") <= run.read("fastest") + 1e-3);
                most_changed = most_changed.max(wind.get(cell).distance(carried));
            }
            assert!(most_changed > 20.0, "control: the old arrows would not pass");
        }
    }
}
