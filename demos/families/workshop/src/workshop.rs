//! A reader's program, under way. Each lesson and each program on the shelf is this, with another text to begin from.

use paperwind_formulas::{Finger, Machine, Mistake, Program};
use paperwind_kit::Settings;
use paperwind_kit::overlay::Remark;
use paperwind_kit::params::program;
use paperwind_kit::program::open_lines;
use paperwind_paint::prelude::*;

use crate::lessons::{self, Lesson};
use crate::marking::{self, Verdict};

pub const PAGE: Page = Page::new(360.0, 240.0);

/// The colours' range keeps this share of itself at each look, when nothing needs it all.
const FORGETTING: f32 = 0.998;

/// Finding the range takes a pass over the grid, so it is done once in this many ticks.
const TICKS_TO_A_LOOK: u32 = 4;

params! {
    program: String = program(""),
}

macro_rules! spec {
    ($id:literal, $file:literal, $still:literal) => {
        Spec {
            page: PAGE,
            params: &[
                program(include_str!(concat!("../programs/", $file, ".txt"))).named(Name::program.text())
            ],
            readouts: &[],
            buttons: &[],
            gesture: Some("Stir, or touch a cell to see its sums"),
            still_tick: $still,
            ..Spec::of::<Workshop>($id)
        }
    };
    ($id:literal, $still:literal) => {
        spec!($id, $id, $still)
    };
}

const fn marked(spec: Spec) -> Spec {
    Spec { buttons: Workshop::BUTTONS.keys, has_tries: true, ..spec }
}

pub static SPECS: [Spec; 14] = [
    spec!("workshop", "fluid", 110),
    marked(spec!("lesson-carry", 1)),
    marked(spec!("lesson-sharpen", 70)),
    marked(spec!("lesson-spread", 1)),
    marked(spec!("lesson-crowding", 1)),
    marked(spec!("lesson-pressure", 1)),
    marked(spec!("lesson-push-back", 30)),
    marked(spec!("lesson-walls", 1)),
    marked(spec!("lesson-cavity", 300)),
    spec!("shelf-smoke", 330),
    spec!("shelf-ripples", 240),
    spec!("shelf-streams", 240),
    spec!("shelf-heavy", 270),
    spec!("shelf-spots", 520),
];

#[derive(Clone)]
pub struct Workshop {
    settings: Settings,
    /// The last program that had no mistake, or else one that does nothing.
    pub machine: Machine,
    text: String,
    mistake: Option<Mistake>,
    finger: Drag,
    /// The cell last touched, and each line's sum there.
    pub probe: Option<(usize, usize)>,
    workings: Vec<(usize, String)>,
    /// The most that what is shown has lately been below zero, and above it; and the square of the longest arrow.
    pub extents: [f32; 3],
    history: History<1>,
    lesson: Option<&'static Lesson>,
    verdict: Option<Verdict>,
    tries: Vec<Try>,
}

fn begin(program: Program, settings: &Settings) -> Machine {
    let sliders = program.slider_values(settings);
    Machine::new(program, sliders, settings.seed)
}

/// A locked line's names are right, so the reader is not to be told that it meant another.
fn seen_from_open_lines(mut mistake: Mistake, text: &str) -> Mistake {
    let Some([before, open, _]) = open_lines(text).filter(|_| mistake.is_of_a_name()) else { return mistake };
    let first = before.lines().count() + 1;
    if !(first..=first + open.matches('\n').count()).contains(&mistake.line) {
        let fact = mistake.cause.split_inclusive('.').next().unwrap_or_default();
        mistake.cause = format!("{fact} Your lines must give it one, with that spelling.");
    }
    mistake
}

impl Workshop {
    /// Where the grid's top left corner is on the page, and a cell's side there.
    pub fn placing(&self) -> (Vec2, f32) {
        let (columns, rows) = self.machine.program().grid;
        let cell = (PAGE.width / columns as f32).min(PAGE.height / rows as f32);
        (PAGE.centre() - vec2(columns as f32, rows as f32) * (0.5 * cell), cell)
    }

    fn on_grid(&self, place: Vec2) -> Vec2 {
        let (corner, cell) = self.placing();
        vec2(place.x - corner.x, PAGE.height - corner.y - place.y) * (1.0 / cell)
    }

    fn look(&mut self, kept: f32) {
        let ((columns, rows), mut extents) =
            (self.machine.program().grid, self.extents.map(|extent| kept * extent));
        let mut widen = |which: usize, value: f32| {
            if value > extents[which] && value < 1e30 {
                extents[which] = value;
            }
        };
        let (shown, arrows) = (self.machine.shown(), self.machine.arrows());
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let (value, arrow) = (
                shown.as_ref().map_or(0.0, |shown| shown(x, y)),
                arrows.as_ref().map_or(Vec2::ZERO, |arrows| arrows(x, y)),
            );
            widen(0, -value);
            widen(1, value);
            widen(2, arrow.dot(arrow));
        }
        drop((shown, arrows));
        self.extents = extents;
    }

    fn work_out_probe(&mut self) {
        let (columns, rows) = self.machine.program().grid;
        self.probe = self.probe.filter(|&(x, y)| x < columns && y < rows);
        self.workings = self.probe.map(|cell| self.machine.workings(cell)).unwrap_or_default();
    }

    fn mark(&mut self) {
        let Some(lesson) = self.lesson else { return };
        let verdict = match &self.mistake {
            Some(_) => Verdict::refusal("Mend the mistake first.".into()),
            None => marking::mark(lesson, self.machine.program()),
        };
        // A pass is not lost by trying something else afterwards.
        if verdict.has_passed || !self.tries.iter().any(lessons::is_pass) {
            let mut marked = self.settings.clone();
            marked.set_text(&self.text);
            self.tries = vec![marking::record(&verdict, &marked)];
        }
        self.verdict = Some(verdict);
    }

    fn readout(&self, index: usize) -> Option<f32> {
        let name = self.settings.spec().readouts.get(index)?.name;
        self.machine.readout(self.machine.program().readout_names().position(|known| known == name)?)
    }
}

impl Demo for Workshop {
    type Params = Params;
    const READOUTS: Readouts<Self> = {
        const UNNAMED: Readout = Readout::count("", "");
        rows![
            UNNAMED => |scene| scene.readout(0).unwrap_or(0.0),
            UNNAMED => |scene| scene.readout(1).unwrap_or(0.0),
            UNNAMED => |scene| scene.readout(2).unwrap_or(0.0),
            UNNAMED => |scene| scene.readout(3).unwrap_or(0.0),
        ]
    };
    const BUTTONS: Buttons<Self> = rows![("mark", "Mark it") => Self::mark];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| {
        let (program, top) = (scene.machine.program(), scene.machine.program().grid.1 - 1);
        let named = program.field_names().filter_map(|name| Some((name, scene.machine.field(name)?)));
        named.fold(Fields::on_squares(program.grid, 1.0, ""), |fields, (name, field)| {
            fields.with(name, "", |(x, y)| field(x, top - y))
        })
    });

    fn start(Params { program, source }: Params) -> Self {
        let mut scene = Self {
            machine: begin(Program::read("").expect("an empty program is sound"), &source),
            lesson: lessons::ALL.iter().find(|lesson| lesson.id == source.spec().id),
            settings: source,
            text: String::new(),
            mistake: None,
            finger: Drag::default(),
            probe: None,
            workings: Vec::new(),
            extents: [0.0; 3],
            history: History::new(10, 2),
            verdict: None,
            tries: Vec::new(),
        };
        scene.load_drawing(&program);
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.settings = params.source;
        let program = self.machine.program();
        match self.machine.blew_up_at() {
            Some(_) => (self.machine, self.extents) = (begin(program.clone(), &self.settings), [0.0; 3]),
            None => self.machine.set_sliders(program.slider_values(&self.settings)),
        }
        self.look(1.0);
        self.work_out_probe();
    }

    fn readout_count(&self) -> usize {
        self.settings.spec().readouts.len()
    }

    fn is_drawing(text: &str) -> bool {
        Program::read(text).is_ok()
    }
}

impl Scene for Workshop {
    fn step(&mut self) {
        if self.is_at_rest() {
            return;
        }
        self.finger.step();
        let (place, before) = (self.finger.place(), self.finger.place() - self.finger.velocity() * DT);
        let finger =
            Finger { place: self.on_grid(place), velocity: self.on_grid(place) - self.on_grid(before) };
        self.machine.touch(self.finger.is_held().then_some(finger));
        self.machine.tick();
        if self.machine.ticks() % TICKS_TO_A_LOOK == 1 || self.is_at_rest() {
            self.look(FORGETTING);
        }
        let first = self.readout(0).unwrap_or(0.0);
        self.history.record(|| [first]);
    }

    fn point(&mut self, place: Option<Vec2>) {
        if let Some(at) = place.filter(|_| !self.finger.is_held()).map(|place| self.on_grid(place)) {
            self.probe = (at.x >= 0.0 && at.y >= 0.0).then_some((at.x as usize, at.y as usize));
            self.work_out_probe();
        }
        self.finger.point(place);
    }

    fn load_drawing(&mut self, text: &str) {
        let program = match Program::read(text) {
            Ok(program) => program,
            Err(mistake) => return self.mistake = Some(seen_from_open_lines(mistake, text)),
        };
        let goes_on = !self.text.is_empty()
            && self.machine.blew_up_at().is_none()
            && program.starts_like(self.machine.program());
        let before = std::mem::replace(&mut self.machine, begin(program, &self.settings));
        if goes_on {
            self.machine.carry_on_from(&before);
        }
        (self.text, self.mistake, self.verdict, self.extents) = (text.into(), None, None, [0.0; 3]);
        self.look(1.0);
        self.work_out_probe();
    }

    fn tries(&self) -> Vec<Try> {
        self.tries.clone()
    }

    fn load_tries(&mut self, tries: &[Try]) {
        self.tries = tries.into();
    }

    fn unmeasured(&self) -> Vec<&'static str> {
        let readouts = self.settings.spec().readouts.iter().enumerate();
        readouts
            .filter(|&(index, _)| self.readout(index).is_none())
            .map(|(_, readout)| readout.name)
            .collect()
    }

    fn plots(&self) -> Vec<Plot> {
        if self.lesson.is_some() {
            return vec![marking::plot(self.verdict.as_ref())];
        }
        let series = self.history.series(&[("readout", Ink::Wind, Mark::Solid)]);
        let [below, above] =
            [-1.0, 1.0].map(|sign| series[0].heights().map(|value| sign * value).fold(0.0, f32::max));
        let heading = self.settings.spec().readouts.first().map_or("No readout", |readout| readout.name);
        let low = if below > 0.0 { -round_up(below) } else { 0.0 };
        vec![Plot::new(
            self.history.time_axis(),
            Axis::linear(heading, low, round_up(above.max(0.1 * below))),
            series,
        )]
    }

    fn remarks(&self) -> Vec<Remark> {
        let fault = |line: usize, column: usize, words: &str| {
            vec![Remark { line: line as u32, column: Some(column as u32), words: words.into() }]
        };
        match (&self.mistake, self.machine.blew_up_at(), self.probe) {
            (Some(mistake), ..) => fault(mistake.line, mistake.column, &mistake.cause),
            (_, Some(line), _) => {
                fault(line, 0, "It blew up here: a value grew huge, or became no number at all.")
            }
            (.., Some((x, y))) => {
                let remark = |(line, sum): &(usize, String)| Remark {
                    line: *line as u32,
                    column: None,
                    words: format!("At x = {x}.5, y = {y}.5: `{sum}`"),
                };
                self.workings.iter().map(remark).collect()
            }
            _ => Vec::new(),
        }
    }

    fn shades(&self) -> Option<Shades> {
        let [below, above, _] = self.extents;
        let high = round_up(below.max(above));
        Some(match below > 0.2 * above {
            true => Shades::new(
                ColourMap::Divergence,
                Spread::Even { low: -high, high },
                ["below zero", "above"],
                "",
            ),
            false => Shades::new(ColourMap::Amount, Spread::Even { low: 0.0, high }, ["none", "most"], ""),
        })
    }

    fn message(&self) -> Option<String> {
        match (&self.verdict, self.machine.blew_up_at()) {
            (Some(verdict), _) => Some(verdict.words.clone()),
            _ if self.mistake.is_some() && !self.text.is_empty() => {
                Some("The last program that had no mistake runs on.".into())
            }
            (_, Some(line)) => Some(format!("It blew up on line {line}, at tick {}.", self.machine.ticks())),
            _ => self.tries.iter().any(lessons::is_pass).then(|| "You have passed this lesson.".into()),
        }
    }

    fn is_at_rest(&self) -> bool {
        self.machine.blew_up_at().is_some()
    }

    fn outcome(&self) -> Outcome {
        if self.machine.blew_up_at().is_some() { Outcome::BlewUp } else { Outcome::Ok }
    }

    fn bytes_to_copy(&self) -> usize {
        self.machine.bytes_to_clone() + 100_000
    }

    fn digest(&self, digest: &mut Digest) {
        self.machine.digest(digest);
    }
}

/// To a round number, so that a scale does not flicker. Zero becomes 1.
pub fn round_up(value: f32) -> f32 {
    let powers = std::iter::successors(Some(1e-8_f64), |power| Some(10.0 * power)).take(40);
    let mut rounds =
        powers.flat_map(|power| [1.0, 1.5, 2.0, 3.0, 5.0, 7.0].map(|digit| (digit * power) as f32));
    rounds.find(|&round| value > 0.0 && round >= 0.97 * value).unwrap_or(1.0)
}
