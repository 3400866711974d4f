//! One solve on a stack of four grids, played back move by move.

use paperwind_core::multigrid::{Move, MoveKind, Multigrid};
use paperwind_paint::prelude::*;

const GRIDS: usize = 4;
const FINEST: (usize, usize) = (32, 16);

/// The height on the page of the true answer's middle, of the finest grid's, and from each grid to the next.
const ANSWER: f32 = 30.0;
const TOP: f32 = 98.0;
const PITCH: f32 = 58.0;

const TICKS_A_MOVE: u32 = 60;

choices! {
    enum Plan { Cycle = ("v-cycle", "One V-cycle"), Full = ("full", "Full multigrid") }
}

params! {
    plan: Plan = choice("Plan", Plan::CHOICES, "v-cycle").restarting(),
}

pub static SPEC: Spec = Spec {
    still_tick: 10 * TICKS_A_MOVE - TICKS_A_MOVE / 2,
    end_tick: 34 * TICKS_A_MOVE,
    ..Spec::sketch::<VCycle>("v-cycle", 330.0)
};

fn height_of(level: usize) -> f32 {
    TOP + PITCH * level as f32
}

/// A move of the engine's, kept.
#[derive(Clone)]
pub struct Step {
    kind: MoveKind,
    pub level: usize,
    pub field: Field,
    work: f32,
}

#[derive(Clone)]
pub struct VCycle {
    truth: Field,
    steps: Vec<Step>,
    ticks: u32,
}

/// A broad hill, a smaller hollow and a few spikes: something for every size of cell.
fn landscape(x: usize, y: usize) -> f32 {
    let place = vec2(x as f32 + 0.5, y as f32 + 0.5);
    let bump = |x: f32, y: f32, width: f32| {
        let offset = (place - vec2(x, y)) * (1.0 / width);
        libm::expf(-offset.dot(offset))
    };
    let spikes = bump(22.5, 3.5, 0.9) + bump(28.5, 4.5, 0.9) - bump(8.5, 10.5, 1.1);
    let arch = libm::sinf(std::f32::consts::PI * (place.y + 0.5) / (FINEST.1 + 1) as f32);
    arch * bump(12.0, place.y, 7.0) - 0.9 * bump(25.0, 10.5, 3.0) + 0.9 * spikes
}

impl VCycle {
    /// The move under way, and how much of it is done. It rests for a moment at its end.
    fn now(&self) -> (usize, f32) {
        let index = self.ticks.saturating_sub(1) / TICKS_A_MOVE;
        let part = (self.ticks - index * TICKS_A_MOVE) as f32 / TICKS_A_MOVE as f32;
        (index as usize, (1.4 * part).min(1.0))
    }

    /// A grid's pressure after so many moves, if it holds any.
    pub fn pressure(&self, level: usize, moves: usize) -> Option<&Field> {
        let last = self.steps[..moves].iter().rfind(|step| step.level == level)?;
        (last.kind != MoveKind::Down).then_some(&last.field)
    }

    fn moves_done(&self) -> usize {
        let (index, part) = self.now();
        index + usize::from(part == 1.0)
    }

    fn percent_wrong(&self) -> f32 {
        self.pressure(0, self.moves_done())
            .map_or(100.0, |found| 100.0 * found.error_from(&self.truth) as f32)
    }

    fn work(&self) -> f32 {
        self.steps[..self.moves_done()].last().map_or(0.0, |step| step.work)
    }

    fn caption(&self) -> String {
        let index = self.now().0;
        let Step { kind, level, .. } = self.steps[index];
        let words = match kind {
            _ if self.has_ended() => "done: the finest grid is near the truth",
            MoveKind::Down if self.work() == 0.0 => "hand the problem down",
            MoveKind::Down => "hand down what is wrong",
            MoveKind::Up if self.pressure(level, index).is_none() => "bring the answer up, as a first guess",
            MoveKind::Up => "bring the correction up, and add it",
            MoveKind::Sweep if level + 1 == GRIDS => "sweep: so few cells are soon solved",
            MoveKind::Sweep if self.pressure(level, index).is_none() => "sweep: catch this grid’s ripples",
            MoveKind::Sweep => "sweep: smooth the rough edges",
        };
        let cells = (FINEST.0 >> level) * (FINEST.1 >> level);
        if kind == MoveKind::Down { format!("{words}: {} cells to {cells}", 4 * cells) } else { words.into() }
    }
}

impl Demo for VCycle {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("error", "Error on the finest grid", "%", 1) => Self::percent_wrong,
        Readout::new("work", "Work done", "sweeps", 1) => Self::work,
    ];

    fn start(params: Params) -> Self {
        let truth = Field::from_fn(FINEST.0, FINEST.1, landscape);
        let mut solver = Multigrid::new(FINEST.0, FINEST.1, 0.0);
        solver
            .divergence_mut()
            .set_each(|x, y| 4.0 * truth[(x, y)] - truth.neighbours(x, y).iter().sum::<f32>());
        let mut steps = Vec::new();
        let keep = |Move { kind, level, field, work }: Move<'_>| {
            steps.push(Step { kind, level, field: field.clone(), work: work as f32 });
        };
        match params.plan {
            Plan::Cycle => solver.v_cycle_by_moves(keep),
            Plan::Full => solver.solve_by_moves(keep),
        }
        Self { truth, steps, ticks: 0 }
    }
}

impl Scene for VCycle {
    fn step(&mut self) {
        self.ticks += u32::from(!self.has_ended());
    }

    fn has_ended(&self) -> bool {
        self.ticks == self.steps.len() as u32 * TICKS_A_MOVE
    }

    fn tags(&self) -> Vec<Tag> {
        let [wrong, work] = [(self.percent_wrong(), 0), (self.work(), 1)]
            .map(|(value, places)| number::fixed(value.into(), places));
        // The error is measured when a move ends, so the picture of a move runs ahead of it.
        let (index, part) = self.now();
        let Step { kind, level, .. } = self.steps[index];
        let tense = if kind == MoveKind::Up && level == 0 && part < 1.0 { "was " } else { "" };
        let mut tags = vec![
            Tag::new(vec2(226.0, ANSWER - 8.0), "the true pressure", Ink::Text).starting(),
            Tag::new(vec2(348.0, TOP - 39.0), format!("work: {work} sweeps"), Ink::Text).ending(),
            Tag::new(vec2(348.0, TOP - 22.0), format!("{tense}{wrong} % wrong"), Ink::Text).ending().strong(),
            Tag::new(vec2(180.0, 316.0), self.caption(), Ink::Flame).strong(),
        ];
        for level in 0..GRIDS {
            let shape = format!("{} × {}", FINEST.0 >> level, FINEST.1 >> level);
            tags.push(Tag::new(vec2(12.0, height_of(level) - 8.0), shape, Ink::Muted).starting());
        }
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        digest.count(self.ticks);
        self.steps[self.now().0].field.digest(digest);
    }
}

/// Each grid lies flat, seen from in front: its near left corner, its size, and how far its back leans right.
const LEFT: f32 = 54.0;
const SHEET: Vec2 = vec2(150.0, 50.0);
const LEAN: f32 = 20.0;

/// The route runs between these, beside the stack.
const ROUTE: [f32; 2] = [234.0, 342.0];

/// A place on the sheet whose middle is at this height. `share` runs from its far left corner.
fn on_sheet(height: f32, share: Vec2) -> Vec2 {
    vec2(LEFT + SHEET.x * share.x + LEAN * (1.0 - share.y), height + SHEET.y * (share.y - 0.5))
}

fn patch(height: f32, corner: Vec2, size: Vec2) -> Path {
    Path::rectangle(corner, size).mapped(|share| on_sheet(height, share))
}

fn border(height: f32) -> Path {
    patch(height, Vec2::ZERO, vec2(1.0, 1.0))
}

fn sheet(
    canvas: &mut dyn Canvas,
    height: f32,
    shape: (usize, usize),
    colour: impl Fn((usize, usize)) -> Colour,
) {
    let cell = vec2(1.0 / shape.0 as f32, 1.0 / shape.1 as f32);
    for (x, y) in (0..shape.1).flat_map(|y| (0..shape.0).map(move |x| (x, y))) {
        let colour = colour((x, y));
        if colour.alpha > 0.01 {
            canvas.solid(&patch(height, vec2(x as f32 * cell.x, y as f32 * cell.y), cell), colour);
        }
    }
}

impl Sketch for VCycle {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let ((index, part), peak) = (scene.now(), scene.truth.peak());
        let (step, eased) = (&scene.steps[index], part * part * (3.0 - 2.0 * part));
        // The root shows a small correction as well as a large one.
        let wash = |pressure: f32| inks.signed(libm::powf((pressure / peak).abs(), 0.7).copysign(pressure));
        sheet(canvas, ANSWER, scene.truth.shape(), |cell| wash(scene.truth[cell]));
        canvas.stroke(&border(ANSWER), inks.of(Ink::Text), FINE);

        for level in 0..GRIDS {
            let (height, shape) =
                (height_of(level), (scene.truth.width() >> level, scene.truth.height() >> level));
            let [before, after] = [index, index + 1].map(|moves| scene.pressure(level, moves));
            // What is brought up is added as it lands.
            let done = if step.kind == MoveKind::Up { (4.0 * eased - 3.0).max(0.0) } else { eased };
            sheet(canvas, height, shape, |cell| {
                let [before, after] = [before, after].map(|field| field.map_or(0.0, |field| field[cell]));
                wash(before + (after - before) * done)
            });
            let size = vec2(shape.0 as f32, shape.1 as f32);
            let lines =
                Path::lattice(size, 1.0).mapped(|at| on_sheet(height, vec2(at.x / size.x, at.y / size.y)));
            canvas.stroke(&lines, inks.of(Ink::Muted).faded(0.35), 0.4 + 0.2 * level as f32);
            canvas.stroke(&border(height), inks.of(Ink::Muted), FINE);
            canvas.dashed(
                vec2(ROUTE[0] - 14.0, height),
                vec2(ROUTE[1] + 6.0, height),
                inks.of(Ink::Rule),
                FINE,
            );
        }

        let from = index.checked_sub(1).map_or(0, |last| scene.steps[last].level);
        let height = height_of(from) + (height_of(step.level) - height_of(from)) * eased;
        let cargo = match step.kind {
            MoveKind::Sweep => None,
            MoveKind::Down => Some(&step.field),
            MoveKind::Up => scene.pressure(from, index),
        };
        if let Some(cargo) = cargo {
            let is_down = step.kind == MoveKind::Down;
            let shown = if is_down { (6.0 * eased).min(1.0) } else { (5.0 * (1.0 - eased)).min(1.0) };
            let largest = cargo.cells().map(f32::abs).fold(f32::MIN_POSITIVE, f32::max);
            canvas.solid(&border(height), inks.paper().faded(0.85 * shown));
            sheet(canvas, height, cargo.shape(), |cell| {
                let leftover = inks.of(Ink::Gas).faded((cargo[cell].abs() / largest).sqrt());
                if is_down { leftover } else { wash(cargo[cell]) }.faded(shown)
            });
        }
        canvas.stroke(&border(height), inks.of(Ink::Flame), 2.2);
        route(canvas, inks, scene, (index, eased));
    }
}

/// The path of the work from grid to grid, with a bead wherever it sweeps.
fn route(canvas: &mut dyn Canvas, inks: Inks, scene: &VCycle, (index, part): (usize, f32)) {
    let journeys = scene.steps.iter().filter(|step| step.kind != MoveKind::Sweep).count();
    let stride = (ROUTE[1] - ROUTE[0]) / journeys as f32;
    let mut stops = vec![vec2(ROUTE[0], height_of(0))];
    for (index, step) in scene.steps.iter().enumerate() {
        let across = if step.kind == MoveKind::Sweep { 0.0 } else { stride };
        stops.push(vec2(stops[index].x + across, height_of(step.level)));
    }
    let (here, flame) = (stops[index].toward(stops[index + 1], part), inks.of(Ink::Flame));
    canvas.line(stops.iter().copied(), inks.of(Ink::Rule), PLAIN);
    canvas.line(stops[..=index].iter().copied().chain([here]), flame, 2.2);
    for (sweep, _) in scene.steps.iter().enumerate().filter(|(_, step)| step.kind == MoveKind::Sweep) {
        canvas.disc(stops[sweep], 3.4, if sweep <= index { flame } else { inks.of(Ink::Rule) });
    }
    canvas.disc(here, 10.0, flame.faded(0.2));
    canvas.disc(here, 5.0, flame);
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn the_work_goes_down_and_up_and_the_coarse_grids_do_most_of_the_good() {
        let mut run = FAMILY.run("v-cycle", "until=60");
        let steps = &run.scene_as::<VCycle>().unwrap().steps;
        let swept: Vec<_> =
            steps.iter().filter(|step| step.kind == MoveKind::Sweep).map(|step| step.level).collect();
        assert_eq!(swept, [0, 1, 2, 3, 2, 1, 0]);
        assert!(run.read("work") == 1.0 && run.read("error") > 90.0, "control: the top grid alone");
        assert!(run.wait(720).scene().has_ended() && run.read("work") < 3.0 && run.read("error") < 25.0);
    }

    #[test]
    fn full_multigrid_ends_much_closer_for_one_more_sweep() {
        let [cycle, full] =
            ["v-cycle", "full"].map(|plan| FAMILY.run("v-cycle", &format!("plan={plan}&until=2040")));
        assert!(full.scene().has_ended() && full.read("work") < cycle.read("work") + 1.0);
        assert!(full.read("error") < 0.4 * cycle.read("error"));
    }
}
