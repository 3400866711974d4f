//! The sandbox: a tank to stir, wall and plumb.

mod drawing;
pub mod presets;

pub use drawing::{Drawing, MOST_SOURCES, Source};

use paperwind_core::tank::{Physics, Tank};
use paperwind_core::{Digest, Page, Random, TICK_RATE, Vec2, vec2};

use crate::parts::{Fingers, History, rainbow, sliders, stroke};
use crate::plot::{Axis, Ink, Mark, Plot, Series};
use crate::spec::{ColourMap, ColourScale, Key, Param, Range, Readout};
use crate::{Scene, Settings, Spec};
use presets::Preset;

const PAGE: Page = Page::new(512.0, 320.0);
/// In tank widths.
pub const HEIGHT: f32 = PAGE.height / PAGE.width;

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

const CLEAR_DYE: &str = "Clear dye";

pub static SPEC: Spec = Spec {
    id: "tank",
    page: PAGE,
    params: &[
        Param::choice(
            "tool",
            "Tool",
            &[("dye", "Dye"), ("stir", "Stir"), ("wall", "Wall"), ("erase", "Erase"), ("source", "Source")],
        ),
        Param::choice("preset", "Preset", presets::NAMES).restarting(),
        Param::choice(
            "view",
            "View",
            &[
                ("dye", "Dye"),
                ("speed", "Speed"),
                ("pressure", "Pressure"),
                ("curl", "Curl"),
                ("divergence", "Divergence"),
            ],
        ),
        Param::choice(
            "marks",
            "On top",
            &[("none", "Nothing"), ("arrows", "Arrows"), ("tracers", "Tracers")],
        ),
        sliders::viscosity(0.2, 30.0),
        sliders::confinement(1.5),
        sliders::buoyancy(3.0),
        sliders::FADE,
        sliders::ADVECTION,
        Param::choice("solver", "Pressure solver", &[("multigrid", "Multigrid"), ("sor", "SOR")]),
        Param::number("iterations", "SOR sweeps", 40.0, Range::new(1.0, 200.0, 1.0, "")),
        Param::number("grid", "Grid", f32::INFINITY, Range::new(32.0, 512.0, 16.0, "across").or("auto")),
    ],
    readouts: &{
        let [divergence, energy, fastest] = sliders::READOUTS;
        [
            divergence,
            energy,
            fastest,
            Readout::new("probe", "Upward at probe", sliders::WIDTHS, 2).in_ink(Ink::Wind),
            Readout::count("cells", "Cells across"),
            Readout::count("sources", "Sources").announced(),
        ]
    },
    actions: &[CLEAR_DYE, "Restore preset"],
    keys: &[
        ("c", Key::Action(0)),
        ("d", Key::Next("view")),
        ("1", Key::Set("tool", 0.0)),
        ("2", Key::Set("tool", 1.0)),
        ("3", Key::Set("tool", 2.0)),
        ("4", Key::Set("tool", 3.0)),
        ("5", Key::Set("tool", 4.0)),
    ],
    scale: Some(ColourScale { map: ColourMap::Divergence, low: "below zero", high: "above zero" }),
    gesture: Some("Drag to stir"),
    is_multi_touch: true,
    is_remembered: true,
    still_tick: 170,
    ..Spec::PLAIN
};

/// What a finger is doing, other than stirring. Places are in tank widths.
#[derive(Clone, Copy)]
enum Work {
    Line { last: Vec2, is_wall: bool },
    Source { from: Vec2, to: Vec2 },
    Probe,
}

pub struct Sandbox {
    pub tank: Tank,
    pub drawing: Drawing,
    pub probe: Vec2,
    pub tracers: Vec<Vec2>,
    settings: Settings,
    preset: Preset,
    is_edited: bool,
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
    pub fn new(settings: &Settings) -> Self {
        let (preset, mut random) =
            (Preset::ALL[settings.number("preset") as usize], Random::new(settings.seed));
        let mut scene = Self {
            tank: Tank::new((2, 2), 1, preset.edges(), Physics::IDEAL),
            drawing: preset.drawing(),
            probe: vec2(0.62, 0.5 * HEIGHT),
            tracers: (0..TRACERS).map(|_| anywhere(&mut random)).collect(),
            settings: settings.clone(),
            preset,
            is_edited: false,
            fingers: Fingers::default(),
            work: Vec::new(),
            auto_step: 0,
            notice_until: 0,
            tick: 0,
            random,
            probed: History::new(10, 2),
        };
        scene.configure();
        scene
    }

    pub fn choice(&self, name: &str) -> &'static str {
        self.settings.choice(name)
    }

    /// The sources being dragged into place.
    pub fn aims(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.work.iter().filter_map(|(_, work)| {
            if let Work::Source { from, to } = work { Some((*from, *to)) } else { None }
        })
    }

    /// A change of grid carries the flow and the dye over.
    fn configure(&mut self) {
        let chosen = self.settings.number("grid");
        let grid = if chosen.is_finite() { chosen as usize } else { AUTO_GRIDS[self.auto_step] };
        if grid != self.tank.shape().0 {
            let shape = (grid, (grid as f32 * HEIGHT).round() as usize);
            let old = std::mem::replace(
                &mut self.tank,
                Tank::new(shape, sliders::dye_zoom(grid, 512).min(4), self.preset.edges(), Physics::IDEAL),
            );
            self.build_walls();
            self.tank.set_flow(|place| old.velocity_at(place));
            self.tank.set_dye(Vec2::ZERO, vec2(1.0, 1.0), |place, _| old.dye().at(place));
        }
        sliders::apply(&mut self.tank, &self.settings, self.settings.number("iterations") as u32);
    }

    fn build_walls(&mut self) {
        let columns = self.tank.shape().0;
        self.tank.set_walls(|x, y| self.drawing.covers((x, y), columns));
    }

    fn begin_work(&self, place: Vec2) -> Option<Work> {
        match self.choice("tool") {
            "wall" => Some(Work::Line { last: place, is_wall: true }),
            "erase" => Some(Work::Line { last: place, is_wall: false }),
            "source" => Some(Work::Source { from: place, to: place }),
            _ => (place.distance(self.probe) < 0.6 * GRAB_RADIUS).then_some(Work::Probe),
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

impl Scene for Sandbox {
    fn step(&mut self) {
        self.preset.drive(&mut self.tank, self.tick);
        for source in self.drawing.sources() {
            // Faster flow carries dye off sooner, so it gets more.
            let [red, green, blue, _] =
                rainbow(source.hue, 0.2 + 0.9 * source.velocity.length() + 0.3 * self.preset.heat());
            self.tank.push(source.place, SOURCE_RADIUS, source.velocity, 0.7);
            self.tank.spray(source.place, SOURCE_RADIUS, [red, green, blue, 0.15 * self.preset.heat()]);
        }
        let has_dye = self.choice("tool") == "dye";
        self.fingers.step(|from, to, hue| {
            stroke(
                &mut self.tank,
                from * (1.0 / PAGE.width),
                to * (1.0 / PAGE.width),
                rainbow(hue, if has_dye { 2.4 } else { 0.0 }),
            );
        });
        self.tank.step();

        if self.choice("marks") == "tracers" {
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

    fn changed(&mut self, _name: &str, settings: &Settings) {
        self.settings = settings.clone();
        self.configure();
    }

    fn act(&mut self, label: &str) {
        if label == CLEAR_DYE {
            self.tank.set_dye(Vec2::ZERO, vec2(1.0, 1.0), |_, [.., heat]| [0.0, 0.0, 0.0, heat]);
        } else {
            self.load_drawing(&self.preset.drawing().to_string());
        }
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
                let work = self.continue_work(work, place);
                self.work.push((finger, work));
            }
            _ => self.fingers.touch(finger, on_page),
        }
    }

    fn coarsen(&mut self, is_announced: bool) -> bool {
        let can = self.settings.number("grid").is_infinite() && self.auto_step + 1 < AUTO_GRIDS.len();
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

    fn readouts(&self) -> Vec<f32> {
        let own = [
            0.0 - self.tank.velocity_at(self.probe).y,
            self.tank.shape().0 as f32,
            self.drawing.sources().len() as f32,
        ];
        [&sliders::readouts(&self.tank)[..], &own].concat()
    }

    fn plots(&self) -> Vec<Plot> {
        let series = vec![
            Series::new("upward", Ink::Wind, Mark::Solid, self.probed.points(0)),
            Series::new("rightward", Ink::Flame, Mark::Dashed, self.probed.points(1)),
        ];
        let axis = Axis::from_zero(
            "At the probe, widths/s",
            0.5,
            series.iter().flat_map(Series::heights).map(f32::abs),
        );
        vec![Plot::new(self.probed.time_axis(), Axis { min: -axis.max, ..axis }, series)]
    }

    fn message(&self) -> Option<String> {
        let sources = self.drawing.sources().len();
        match self.choice("tool") {
            _ if self.tick < self.notice_until => {
                Some(format!("To keep up, the grid is now {} cells across.", self.tank.shape().0))
            }
            "source" if sources == MOST_SOURCES => {
                Some(format!("The tank holds {MOST_SOURCES} sources. Tap one to remove it."))
            }
            "source" => Some("Drag the way it should blow. Tap to remove.".into()),
            _ => None,
        }
    }

    fn digest(&self, digest: &mut Digest) {
        self.tank.digest(digest);
        self.fingers.digest(digest);
    }
}
