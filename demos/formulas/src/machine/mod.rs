//! Runs a program, a row at a time. A tick does not allocate.

mod kernel;
mod plane;
mod rows;
mod workings;

use std::ops::ControlFlow;
use std::sync::Arc;

use paperwind_core::{Digest, Vec2, vec2};

use crate::tree::{Assignment, Edge, Program, Statement, TOUCH};
use kernel::{Kernel, World};
use plane::{Beyond, Layout};

/// A field has blown up when its cells' sizes add up to this.
const HUGE: f32 = 1e12;

/// In cells, and in cells a tick, with y upward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finger {
    pub place: Vec2,
    pub velocity: Vec2,
}

#[derive(Clone)]
enum Task {
    Assign { source: Arc<Assignment>, kernels: Vec<Kernel>, is_random: bool },
    Repeat(u32, Vec<Task>),
}

/// What lies beyond one field's edges.
#[derive(Clone)]
struct Rim {
    edges: [Beyond; 4],
    /// For each edge that is a wall, its value.
    walls: [Option<Kernel>; 4],
    reach: usize,
}

/// All that a line changes.
#[derive(Clone)]
struct State {
    world: World,
    rims: Vec<Rim>,
    /// A line's results wait here until all are worked out.
    spares: Vec<Vec<f32>>,
}

/// Sees each line's results before they are assigned, and may stop there.
type Watcher<'a> = &'a mut dyn FnMut(&World, &Assignment, &mut [Vec<f32>]) -> ControlFlow<usize>;

#[derive(Clone)]
pub struct Machine {
    program: Arc<Program>,
    state: State,
    tick: Vec<Task>,
    /// The fields as they were before this tick.
    before: Vec<Vec<f32>>,
    /// What is shown, and then the arrows' two parts, each with its plane.
    views: [Option<(Kernel, Vec<f32>)>; 3],
    readouts: Vec<(Kernel, f32)>,
    finger: Option<Finger>,
    blew_up_at: Option<usize>,
}

fn tasks(statements: &[Statement], layout: Layout) -> Vec<Task> {
    let task = |statement: &Statement| match statement {
        Statement::Repeat(times, body) => Task::Repeat(*times, tasks(body, layout)),
        Statement::Assign(assignment) => Task::Assign {
            kernels: assignment.pairs.iter().map(|(_, formula)| Kernel::new(formula, layout)).collect(),
            is_random: assignment.is_random(),
            source: Arc::new(assignment.clone()),
        },
    };
    statements.iter().map(task).collect()
}

/// The most fields that one line assigns, and the memory that all the lines take.
fn needs(tasks: &[Task]) -> (usize, usize) {
    let each = tasks.iter().map(|task| match task {
        Task::Assign { kernels, .. } => (kernels.len(), kernels.iter().map(Kernel::bytes).sum()),
        Task::Repeat(_, body) => needs(body),
    });
    each.fold((1, 0), |all, one| (all.0.max(one.0), all.1 + one.1))
}

/// Stops at the first line that gives something huge, or something that is no number.
fn blame(world: &World, line: &Assignment, results: &mut [Vec<f32>]) -> ControlFlow<usize> {
    let is_sound = results.iter_mut().all(|result| world.layout.tidy(result) < HUGE);
    if is_sound { ControlFlow::Continue(()) } else { ControlFlow::Break(line.line) }
}

impl State {
    fn perform(&mut self, tasks: &mut [Task], watcher: Watcher<'_>) -> ControlFlow<usize> {
        for task in tasks {
            match task {
                Task::Repeat(times, body) => (0..*times).try_for_each(|_| self.perform(body, watcher))?,
                Task::Assign { source, kernels, is_random } => {
                    let results = &mut self.spares[..kernels.len()];
                    kernels
                        .iter_mut()
                        .zip(&mut *results)
                        .for_each(|(kernel, result)| kernel.run(&self.world, result));
                    watcher(&self.world, source, results)?;
                    for (&(field, _), result) in source.pairs.iter().zip(results) {
                        self.world.layout.fit_rim(result, self.rims[field].edges, self.rims[field].reach);
                        std::mem::swap(&mut self.world.planes[field], result);
                    }
                    self.world.draws = self.world.draws.wrapping_add(u32::from(*is_random));
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// A wall's value may follow a slider, or the time.
    fn fit_rims(&mut self) {
        for (field, Rim { edges, walls, reach }) in self.rims.iter_mut().enumerate() {
            for (edge, wall) in edges.iter_mut().zip(walls) {
                if let Some(wall) = wall {
                    *edge = Beyond::Wall(wall.value(&self.world, &mut self.spares[0]));
                }
            }
            self.world.layout.fit_rim(&mut self.world.planes[field], *edges, *reach);
        }
    }
}

impl Machine {
    /// With its `start` done. `sliders` has a value for each of the program's.
    pub fn new(program: Program, sliders: Vec<f32>, seed: u32) -> Self {
        let layout = Layout::new(program.grid);
        let (mut start, tick) = (tasks(&program.start, layout), tasks(&program.tick, layout));
        let planes = vec![layout.plane(); program.fields.len()];
        let wraps =
            program.fields.iter().map(|field| [0, 2].map(|side| field.edges[side] == Edge::Wrap)).collect();
        let rims = program.fields.iter().enumerate().map(|(index, field)| Rim {
            edges: field
                .edges
                .each_ref()
                .map(|edge| if *edge == Edge::Wrap { Beyond::Wrap } else { Beyond::Copy }),
            walls: field.edges.each_ref().map(|edge| {
                if let Edge::Wall(value) = edge { Some(Kernel::new(value, layout)) } else { None }
            }),
            reach: program.reach(index),
        });
        let world = World {
            layout,
            planes: planes.clone(),
            wraps,
            sliders,
            tick: 0,
            finger_velocity: [0.0; 2],
            seed,
            draws: 0,
        };
        let spares = vec![layout.plane(); needs(&start).0.max(needs(&tick).0)];
        let mut state = State { world, rims: rims.collect(), spares };
        state.fit_rims();
        let blew_up_at = state.perform(&mut start, &mut blame).break_value();

        let arrow = |axis: usize| program.arrows.as_ref().map(|arrows| &arrows[axis]);
        let views = [program.show.as_ref(), arrow(0), arrow(1)]
            .map(|formula| Some((Kernel::new(formula?, layout), layout.plane())));
        let readouts =
            program.readouts.iter().map(|(_, formula)| (Kernel::new(formula, layout), 0.0)).collect();
        let mut machine = Self {
            program: Arc::new(program),
            state,
            tick,
            before: planes,
            views,
            readouts,
            finger: None,
            blew_up_at,
        };
        machine.observe();
        machine
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    /// Takes up the other's time, and each of its fields that has the name of one here. Their grids must be the same.
    pub fn carry_on_from(&mut self, other: &Self) {
        for (name, plane) in
            other.program.fields.iter().map(|field| &field.name).zip(&other.state.world.planes)
        {
            if let Some(field) = self.program.field(name).filter(|_| name != TOUCH) {
                self.state.world.planes[field].copy_from_slice(plane);
            }
        }
        (self.state.world.tick, self.state.world.draws) = (other.state.world.tick, other.state.world.draws);
        self.observe();
    }

    pub fn set_sliders(&mut self, values: Vec<f32>) {
        self.state.world.sliders = values;
        self.observe();
    }

    /// Gives a field a value for the centre of each cell. False if there is no such field.
    pub fn set_field(&mut self, name: &str, value: &dyn Fn(Vec2) -> f32) -> bool {
        let (Some(field), layout) = (self.program.field(name), self.state.world.layout) else { return false };
        for y in 0..layout.rows {
            let row = &mut self.state.world.planes[field][layout.row_start(y)..][..layout.columns];
            row.iter_mut()
                .zip(0_u16..)
                .for_each(|(cell, x)| *cell = value(vec2(f32::from(x) + 0.5, y as f32 + 0.5)));
        }
        true
    }

    pub fn touch(&mut self, finger: Option<Finger>) {
        if std::mem::replace(&mut self.finger, finger) == finger {
            return;
        }
        let radius = (self.program.grid.0.max(self.program.grid.1) as f32 / 20.0).max(2.0);
        self.state.world.finger_velocity = finger.map_or([0.0; 2], |finger| finger.velocity.into());
        self.set_field(TOUCH, &|place| {
            let away = finger.map_or(f32::INFINITY, |finger| finger.place.distance(place) / radius);
            if away < 3.0 { libm::expf(-away * away) } else { 0.0 }
        });
    }

    /// Does nothing once it has blown up.
    pub fn tick(&mut self) {
        if self.blew_up_at.is_some() {
            return;
        }
        let (draws, state) = (self.state.world.draws, &mut self.state);
        state.fit_rims();
        self.before
            .iter_mut()
            .zip(&state.world.planes)
            .for_each(|(before, plane)| before.copy_from_slice(plane));
        _ = state.perform(&mut self.tick, &mut |_, _, _| ControlFlow::Continue(()));
        let layout = state.world.layout;
        if !state.world.planes.iter_mut().all(|plane| layout.tidy(plane) < HUGE) {
            // Checking every line is slow, so that is done only now, on a second try.
            std::mem::swap(&mut state.world.planes, &mut self.before);
            state.world.draws = draws;
            self.blew_up_at = state.perform(&mut self.tick, &mut blame).break_value();
        }
        state.world.tick += 1;
        self.observe();
    }

    fn observe(&mut self) {
        self.state.fit_rims();
        let State { world, spares, .. } = &mut self.state;
        self.views.iter_mut().flatten().for_each(|(kernel, plane)| kernel.run(world, plane));
        self.readouts.iter_mut().for_each(|(kernel, value)| *value = kernel.value(world, &mut spares[0]));
    }

    /// The line on which a field first became huge, or no number. The fields stand as they were just before it.
    pub fn blew_up_at(&self) -> Option<usize> {
        self.blew_up_at
    }

    pub fn ticks(&self) -> u32 {
        self.state.world.tick
    }

    /// `None` if it is no number, as when nothing is divided by nothing.
    pub fn readout(&self, index: usize) -> Option<f32> {
        self.readouts.get(index).map(|readout| readout.1).filter(|value| value.is_finite())
    }

    /// A field's value at any column and row, counting from the bottom left.
    pub fn field(&self, name: &str) -> Option<impl Fn(usize, usize) -> f32> {
        Some(self.reader(&self.state.world.planes[self.program.field(name)?]))
    }

    /// The same for what it shows, if it shows anything.
    pub fn shown(&self) -> Option<impl Fn(usize, usize) -> f32> {
        Some(self.reader(&self.views[0].as_ref()?.1))
    }

    pub fn arrows(&self) -> Option<impl Fn(usize, usize) -> Vec2> {
        let (across, up) = (self.reader(&self.views[1].as_ref()?.1), self.reader(&self.views[2].as_ref()?.1));
        Some(move |x, y| vec2(across(x, y), up(x, y)))
    }

    fn reader<'a>(&self, plane: &'a [f32]) -> impl Fn(usize, usize) -> f32 + use<'a> {
        let layout = self.state.world.layout;
        move |x, y| plane[layout.row_start(y) + x]
    }

    /// Each line of the next tick, with its sum at this cell. In a repeat, that is the first time round.
    pub fn workings(&self, (x, y): (usize, usize)) -> Vec<(usize, String)> {
        let (mut state, mut lines) = (self.state.clone(), Vec::<(usize, String)>::new());
        _ = state.perform(&mut self.tick.clone(), &mut |world, assignment, results| {
            if lines.last().is_none_or(|last| last.0 < assignment.line) {
                lines.push((
                    assignment.line,
                    workings::of(&self.program, world, assignment, results, world.layout.row_start(y) + x),
                ));
            }
            ControlFlow::Continue(())
        });
        lines
    }

    pub fn digest(&self, digest: &mut Digest) {
        let world = &self.state.world;
        world.planes.iter().flat_map(|plane| world.layout.rows_of(plane)).for_each(|row| digest.numbers(row));
    }

    /// At least the memory that a clone takes.
    pub fn bytes_to_clone(&self) -> usize {
        let planes = 2 * self.before.len() + self.state.spares.len() + self.views.len();
        let watching = self
            .views
            .iter()
            .flatten()
            .map(|view| &view.0)
            .chain(self.readouts.iter().map(|readout| &readout.0));
        let walls = self.state.rims.iter().flat_map(|rim| rim.walls.iter().flatten());
        planes * size_of_val(&self.state.spares[0][..])
            + needs(&self.tick).1
            + watching.chain(walls).map(Kernel::bytes).sum::<usize>()
    }
}
