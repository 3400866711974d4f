//! The sandbox: a tank to stir, wall and plumb.

mod drawing;
mod picture;
pub mod presets;
mod undo;

pub use drawing::{Drawing, HEIGHT, MOST_SOURCES, Source};

use drawing::PAGE;
use paperwind_core::tank::{Advection, Physics, Tank};
use paperwind_kit::parts::rainbow;
use paperwind_kit::parts::sliders::{self, Method};
use paperwind_kit::scene::Arrangement;
use paperwind_kit::spec::{Editing, Key};
use paperwind_paint::prelude::*;
use presets::Preset;
use undo::{Undone, Undos};

/// The automatic grid starts at the first of these, and goes down the list.
pub const AUTO_GRIDS: [usize; 4] = [128, 96, 64, 48];

const WALL_RADIUS: f32 = 0.008;
const ERASER_RADIUS: f32 = 0.03;
/// A press this near a source or the probe is on it.
const GRAB_RADIUS: f32 = 0.03;
const SOURCE_RADIUS: f32 = 0.016;
/// A source's speed for each tank width that it was dragged.
pub const SOURCE_GAIN: f32 = 8.0;
const TRACERS: usize = 1400;

/// Of a pressure over the density.
const PRESSURE: &str = "widths²/s²";

const METHODS: Choices<Method> =
    rows![("multigrid", "Multigrid") => Method::Multigrid, ("sor", "SOR") => Method::Sor];

choices! {
    enum Tool {
        Dye = ("dye", "Dye"),
        Stir = ("stir", "Stir"),
        Wall = ("wall", "Wall"),
        Erase = ("erase", "Erase"),
        Source = ("source", "Source"),
    }
}

choices! {
    pub enum View {
        Dye = ("dye", "Dye"),
        Speed = ("speed", "Speed"),
        Pressure = ("pressure", "Pressure"),
        Curl = ("curl", "Curl"),
        Divergence = ("divergence", "Divergence"),
    }
}

choices! {
    pub enum Marks { None = ("none", "Nothing"), Arrows = ("arrows", "Arrows"), Tracers = ("tracers", "Tracers") }
}

params! {
    tool: Tool = choice("Tool", Tool::CHOICES, "dye"),
    preset: Preset = choice("Preset", Preset::CHOICES, "ink-jets").restarting(),
    view: View = choice("View", View::CHOICES, "dye").for_looks(),
    marks: Marks = choice("On top", Marks::CHOICES, "none"),
    viscosity: f32 = sliders::viscosity(0.2, 30.0),
    confinement: f32 = sliders::confinement(1.5),
    buoyancy: f32 = sliders::buoyancy(3.0),
    fade: f32 = sliders::FADE,
    advection: Advection = sliders::ADVECTION,
    solver: Method = choice("Pressure solver", METHODS, "multigrid").costly(),
    iterations: f32 = slider("SOR sweeps", 40.0, Range::new(1.0, 200.0, 1.0, "")).costly(),
    grid: Option<f32> = slider("Grid", f32::INFINITY, Range::new(32.0, 512.0, 16.0, "across")).or("auto").costly(),
}

const SPINS: Shades =
    Shades::new(ColourMap::Divergence, Spread::Signed { half: 10.0 }, ["anticlockwise", "clockwise"], "/s");

pub static SPEC: Spec = Spec {
    page: PAGE,
    keys: &[
        ("c", Key::Action(Sandbox::BUTTONS.position("clear-dye"))),
        ("d", Key::Next(Name::view.text())),
        ("1", Key::Set(Name::tool.text(), Tool::Dye as u8 as f32)),
        ("2", Key::Set(Name::tool.text(), Tool::Stir as u8 as f32)),
        ("3", Key::Set(Name::tool.text(), Tool::Wall as u8 as f32)),
        ("4", Key::Set(Name::tool.text(), Tool::Erase as u8 as f32)),
        ("5", Key::Set(Name::tool.text(), Tool::Source as u8 as f32)),
    ],
    gesture: Some("Drag to stir"),
    is_multi_touch: true,
    draws_when: Some(when!(tool is "wall" | "erase" | "source")),
    needs: &[
        (Name::iterations.text(), when!(solver is "sor")),
        // Nothing else is hot.
        (Name::buoyancy.text(), when!(preset is "smoke-plume")),
    ],
    editing: Some(Editing { set_up: Name::preset.text(), tool: Name::tool.text(), outlasts_reset: true }),
    is_remembered: true,
    still_tick: 170,
    end_tick: presets::LID_ROUND,
    result: Some("energy"),
    changed_in: Some(Release::V0_2_0),
    ..Spec::of::<Sandbox>("tank")
};

/// What a finger is doing, other than stirring. Places are in tank widths.
#[derive(Clone, Copy)]
enum Work {
    Line { last: Vec2, is_wall: bool },
    Source { from: Vec2, to: Vec2 },
    Probe,
}

#[derive(Clone)]
pub struct Sandbox {
    pub tank: Tank,
    pub drawing: Drawing,
    pub probe: Vec2,
    pub tracers: Vec<Vec2>,
    pub(crate) params: Params,
    is_edited: bool,
    undos: Undos,
    fingers: Fingers,
    work: Vec<(u32, Work)>,
    auto_step: usize,
    /// Until this tick, say that the grid was lowered.
    notice_until: u32,
    tick: u32,
    random: Random,
    probed: History<2>,
}

impl Sandbox {
    /// How the reader wants it drawn.
    pub fn look(&self) -> (View, Marks) {
        (self.params.view, self.params.marks)
    }

    /// The sources being dragged into place.
    pub fn aims(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.work.iter().filter_map(|(_, work)| {
            if let Work::Source { from, to } = work { Some((*from, *to)) } else { None }
        })
    }

    /// Above the tank's mean, as the picture shows it.
    fn pressure_at_probe(&self) -> f32 {
        let ((columns, rows), tank) = (self.tank.shape(), &self.tank);
        let cell = |place: f32, count: usize| ((place * columns as f32) as usize).min(count - 1);
        let (x, y) = (cell(self.probe.x, columns), cell(self.probe.y, rows));
        if tank.is_wall(x, y) {
            0.0
        } else {
            tank.pressure_in((x, y)) - tank.mean(|cell| tank.pressure_in(cell))
        }
    }

    /// A change of grid carries the flow and the dye over.
    fn configure(&mut self) {
        let grid = self.params.grid.map_or(AUTO_GRIDS[self.auto_step], |grid| grid as usize);
        if grid != self.tank.shape().0 {
            let shape = (grid, (grid as f32 * HEIGHT).round() as usize);
            let dye_zoom = sliders::dye_zoom(grid, 512).min(4);
            let new = Tank::new(shape, dye_zoom, self.params.preset.edges(), Physics::IDEAL);
            let old = std::mem::replace(&mut self.tank, new);
            self.build_walls();
            self.tank.set_flow(|place| old.velocity_at(place));
            self.tank.set_dye(Vec2::ZERO, vec2(1.0, 1.0), |place, _| old.dye().at(place));
        }
        let params = &self.params;
        self.tank.physics = Physics {
            fade_rate: params.fade,
            advection: params.advection,
            solver: params.solver.solver(params.iterations as u32),
            ..sliders::physics(params.viscosity, params.confinement, params.buoyancy)
        };
    }

    fn clear_dye(&mut self) {
        self.undos.keep_dye(self.tank.dye());
        self.tank.set_dye(Vec2::ZERO, vec2(1.0, 1.0), |_, [.., heat]| [0.0, 0.0, 0.0, heat]);
    }

    fn restore_preset(&mut self) {
        self.undos.begin(&self.drawing, self.is_edited);
        self.load_drawing(&self.params.preset.drawing().to_string());
        self.end_edit();
    }

    fn undo(&mut self) {
        self.work.clear();
        self.end_edit();
        match self.undos.pop() {
            Some(Undone::Clearing(old)) => self.tank.set_dye(Vec2::ZERO, vec2(1.0, 1.0), |place, new| {
                let [red, green, blue, _] = old.at(place);
                [new[0] + red, new[1] + green, new[2] + blue, new[3]]
            }),
            Some(Undone::Edit { drawing, was_edited }) => {
                self.load_drawing(&drawing);
                self.is_edited = was_edited;
            }
            None => {}
        }
    }

    /// An edit lasts until no finger is at work.
    fn end_edit(&mut self) {
        if self.work.is_empty() {
            self.is_edited = self.undos.end(&self.drawing).unwrap_or(self.is_edited);
        }
    }

    fn build_walls(&mut self) {
        let columns = self.tank.shape().0;
        self.tank.set_walls(|x, y| self.drawing.covers((x, y), columns));
    }

    fn begin_work(&self, place: Vec2) -> Option<Work> {
        match self.params.tool {
            Tool::Wall => Some(Work::Line { last: place, is_wall: true }),
            Tool::Erase => Some(Work::Line { last: place, is_wall: false }),
            Tool::Source => Some(Work::Source { from: place, to: place }),
            Tool::Dye | Tool::Stir => (place.distance(self.probe) < 0.6 * GRAB_RADIUS).then_some(Work::Probe),
        }
    }

    fn continue_work(&mut self, work: Work, place: Vec2) -> Work {
        match work {
            Work::Line { last, is_wall } => {
                self.drawing.paint(last, place, if is_wall { WALL_RADIUS } else { ERASER_RADIUS }, is_wall);
                if !is_wall {
                    self.drawing.remove_sources(place, ERASER_RADIUS);
                }
                self.is_edited = true;
                self.build_walls();
                Work::Line { last: place, is_wall }
            }
            Work::Source { from, .. } => Work::Source { from, to: place },
            Work::Probe => {
                self.probe = place;
                work
            }
        }
    }

    /// A drag makes a source, and a tap removes one.
    fn finish_source(&mut self, from: Vec2, to: Vec2) {
        if from.distance(to) < 0.4 * GRAB_RADIUS {
            self.drawing.remove_sources(from, GRAB_RADIUS);
        } else {
            let hue = (0.3 + 0.382 * self.drawing.sources().len() as f32).fract();
            self.drawing.add_source(Source { place: from, velocity: (to - from) * SOURCE_GAIN, hue });
        }
        self.is_edited = true;
    }
}

fn anywhere(random: &mut Random) -> Vec2 {
    vec2(random.unit(), random.unit() * HEIGHT)
}

impl Demo for Sandbox {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        sliders::DIVERGENCE => |scene| sliders::divergence_left(&scene.tank),
        sliders::ENERGY => |scene| scene.tank.energy(),
        sliders::FASTEST => |scene| scene.tank.fastest(),
        Readout::new("probe", "Upward at probe", sliders::WIDTHS, 2).in_ink(Ink::Wind)
            => |scene| 0.0 - scene.tank.velocity_at(scene.probe).y,
        Readout::count("cells", "Cells across") => |scene| scene.tank.shape().0 as f32,
        Readout::count("sources", "Sources").announced() => |scene| scene.drawing.sources().len() as f32,
        Readout::new("probe-pressure", "Pressure at probe", "w²/s²", 3) => Self::pressure_at_probe,
    ];
    const BUTTONS: Buttons<Self> = rows![
        ("clear-dye", "Clear dye") => Self::clear_dye,
        ("restore-preset", "Restore preset") => Self::restore_preset,
        ("undo", "Undo") => Self::undo,
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_tank(&scene.tank));

    fn is_drawing(text: &str) -> bool {
        Drawing::parse(text).is_some()
    }

    fn start(params: Params) -> Self {
        let (preset, mut random) = (params.preset, Random::new(params.source.seed));
        let mut scene = Self {
            tank: Tank::new((2, 2), 1, preset.edges(), Physics::IDEAL),
            drawing: preset.drawing(),
            probe: vec2(0.62, 0.5 * HEIGHT),
            tracers: (0..TRACERS).map(|_| anywhere(&mut random)).collect(),
            is_edited: false,
            undos: Undos::default(),
            fingers: Fingers::default(),
            work: Vec::new(),
            auto_step: 0,
            notice_until: 0,
            tick: 0,
            random,
            probed: History::new(10, 2),
            params,
        };
        scene.configure();
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.params = params;
        self.configure();
    }

    fn automatic(&self) -> Option<(Name, f32)> {
        Some((Name::grid, self.tank.shape().0 as f32))
    }
}

/// The pressure that gets half the strongest colour. A narrow throat raises it, in steps, so that the key holds still.
fn telling_pressure(tank: &Tank) -> f32 {
    let mean = tank.mean(|cell| tank.pressure_in(cell));
    let usual = tank.mean(|cell| (tank.pressure_in(cell) - mean).abs());
    [0.06, 0.1, 0.2, 0.3, 0.5, 1.0, 2.0, 3.0, 5.0].into_iter().find(|&half| half >= usual).unwrap_or(10.0)
}

impl Scene for Sandbox {
    fn step(&mut self) {
        self.params.preset.drive(&mut self.tank, self.tick);
        let heat = self.params.preset.heat();
        for source in self.drawing.sources() {
            // Faster flow carries dye off sooner, so it gets more.
            let [red, green, blue, _] =
                rainbow(source.hue, 0.2 + 0.9 * source.velocity.length() + 0.3 * heat);
            self.tank.push(source.place, SOURCE_RADIUS, source.velocity, 0.7);
            self.tank.spray(source.place, SOURCE_RADIUS, [red, green, blue, 0.15 * heat]);
        }
        let strength = if self.params.tool == Tool::Dye { 2.4 } else { 0.0 };
        self.fingers.stir(&mut self.tank, PAGE.width, |hue| rainbow(hue, strength));
        self.tank.step();

        if self.params.marks == Marks::Tracers {
            for tracer in &mut self.tracers {
                let next = self.tank.carried(*tracer);
                let stays = PAGE.contains(next * PAGE.width) && !self.random.chance(0.004);
                *tracer = if stays { next } else { anywhere(&mut self.random) };
            }
        }
        let velocity = self.tank.velocity_at(self.probe);
        self.probed.record(|| [-velocity.y, velocity.x]);
        self.tick += 1;
    }

    fn touch(&mut self, finger: u32, on_page: Option<Vec2>) {
        let ongoing =
            self.work.iter().position(|work| work.0 == finger).map(|index| self.work.swap_remove(index).1);
        match (ongoing, on_page.map(|place| place * (1.0 / PAGE.width))) {
            (Some(Work::Source { from, to }), None) => self.finish_source(from, to),
            (ongoing, Some(place))
                if !self.fingers.is_down(finger)
                    && let Some(work) = ongoing.or(self.begin_work(place)) =>
            {
                self.undos.begin(&self.drawing, self.is_edited);
                let work = self.continue_work(work, place);
                self.work.push((finger, work));
            }
            _ => self.fingers.touch(finger, on_page),
        }
        self.end_edit();
    }

    fn is_editing(&self, finger: u32) -> bool {
        self.work.iter().any(|work| work.0 == finger)
    }

    fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    fn undo_steps(&self) -> Vec<Arrangement> {
        let set_up = self.params.preset as u8 as f32;
        self.undos.drawings().map(|drawing| Arrangement { set_up, drawing }).collect()
    }

    fn coarsen(&mut self, is_announced: bool) -> bool {
        let can = self.params.grid.is_none() && self.auto_step + 1 < AUTO_GRIDS.len();
        if can {
            self.auto_step += 1;
            self.notice_until = if is_announced { self.tick + 5 * TICK_RATE } else { 0 };
            self.configure();
        }
        can
    }

    fn drawing(&self) -> Option<String> {
        self.is_edited.then(|| self.drawing.to_string())
    }

    fn load_drawing(&mut self, text: &str) {
        if let Some(drawing) = Drawing::parse(text) {
            (self.drawing, self.is_edited) = (drawing, true);
            self.build_walls();
        }
    }

    fn plots(&self) -> Vec<Plot> {
        let styles = [("upward", Ink::Wind, Mark::Solid), ("rightward", Ink::Flame, Mark::Dashed)];
        let series = self.probed.series(&styles);
        let speeds = series.iter().flat_map(Series::heights).map(f32::abs);
        let axis = Axis::from_zero("At the probe, widths/s", 0.5, speeds);
        vec![Plot::new(self.probed.time_axis(), Axis { min: -axis.max, ..axis }, series)]
    }

    fn message(&self) -> Option<String> {
        let sources = self.drawing.sources().len();
        match self.params.tool {
            _ if self.tick < self.notice_until => {
                Some(format!("To keep up, the grid is now {} cells across.", self.tank.shape().0))
            }
            Tool::Source if sources == MOST_SOURCES => {
                Some(format!("The tank holds {MOST_SOURCES} sources. Tap one to remove it."))
            }
            Tool::Source => Some("Drag the way it should blow. Tap to remove.".into()),
            _ => None,
        }
    }

    fn bytes_to_copy(&self) -> usize {
        self.tank.bytes_to_clone() + self.undos.bytes() + 100_000
    }

    fn is_trial_over(&self) -> bool {
        self.tick >= self.params.preset.trial_ticks()
    }

    fn shades(&self) -> Option<Shades> {
        let signed =
            |half, ends, unit| Shades::new(ColourMap::Divergence, Spread::Signed { half }, ends, unit);
        Some(match self.params.view {
            View::Dye => return None,
            View::Speed => {
                Shades::new(ColourMap::Water, Spread::Open { half: 0.25 }, ["still", "fast"], sliders::WIDTHS)
            }
            View::Pressure => signed(telling_pressure(&self.tank), ["low pressure", "high"], PRESSURE),
            View::Curl => SPINS,
            View::Divergence => signed(0.4, ["spreading out", "crowding in"], "/s"),
        })
    }

    fn digest(&self, digest: &mut Digest) {
        self.tank.digest(digest);
        self.fingers.digest(digest);
    }
}
