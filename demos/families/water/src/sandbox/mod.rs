//! The sandbox: water to pour into vessels of the reader's own, and things to float in it.

mod layout;
mod picture;
mod setups;
mod state;
#[cfg(test)]
mod tests;
mod tools;

use std::sync::Arc;

pub use layout::MOST_WALLS;

use layout::{DENSITIES, Layout, SIZE};
use paperwind_core::water::{GRAVITY, MOST_BODIES, Transfer};
use paperwind_kit::scene::Arrangement;
use paperwind_kit::spec::{Editing, Key, MOST_UNDOS};
use paperwind_paint::pool::SPEEDS;
use paperwind_paint::prelude::*;
use setups::{Paddle, Setup};
use state::{Contents, Refusal};
use tools::{Finger, Tool, Work};

use crate::shared::{self, TRANSFERS};

/// Units of the page to a metre.
const SCALE: f32 = 150.0;

/// The automatic grid starts at the first of these, and goes down the list.
const AUTO_GRIDS: [usize; 4] = [160, 128, 96, 64];

const MOST_FINGERS: usize = 10;

const PRESSURES: Shades =
    Shades::new(ColourMap::Water, Spread::Even { low: 0.0, high: 12.0 }, ["low pressure", "high"], "kPa");

choices! {
    enum Look { Water = ("water", "Water"), Particles = ("particles", "Particles"), Pressure = ("pressure", "Pressure"), Speed = ("speed", "Speed") }
}

params! {
    tool: Tool = choice("Tool", Tool::CHOICES, "stir"),
    setup: Setup = choice("Set-up", Setup::CHOICES, "harbour").restarting(),
    view: Look = choice("View", Look::CHOICES, "water").for_looks(),
    tilt: f32 = slider("Tilt", 0.0, Range::new(-45.0, 45.0, 1.0, "degrees")),
    density: f32 = slider("Next block’s density", 600.0, DENSITIES),
    transfer: Transfer = choice("Transfer", TRANSFERS, "apic"),
    grid: Option<f32> = slider("Grid", f32::INFINITY, Range::new(64.0, 320.0, 16.0, "across")).or("auto").costly(),
}

impl Params {
    /// The box's height is a whole number of cells only if this is a multiple of 16.
    fn columns(&self, auto_step: usize) -> usize {
        self.grid.map_or(AUTO_GRIDS[auto_step], |grid| 16 * (grid / 16.0).round() as usize)
    }
}

const fn tool_key(key: &'static str, tool: Tool) -> (&'static str, Key) {
    (key, Key::Set(Name::tool.text(), tool as u8 as f32))
}

pub static SPEC: Spec = Spec {
    page: Page::new(SIZE.x * SCALE, SIZE.y * SCALE),
    keys: &[
        ("d", Key::Next(Name::view.text())),
        tool_key("1", Tool::Stir),
        tool_key("2", Tool::Pour),
        tool_key("3", Tool::Drain),
        tool_key("4", Tool::Wall),
        tool_key("5", Tool::Erase),
        tool_key("6", Tool::Block),
        tool_key("7", Tool::Boat),
        tool_key("8", Tool::Ball),
        tool_key("9", Tool::Gauge),
    ],
    gesture: Some("Stir, or grab what floats"),
    gesture_when: Some(when!(tool is "stir")),
    is_multi_touch: true,
    draws_when: Some(
        when!(tool is "pour" | "drain" | "wall" | "erase" | "block" | "boat" | "ball" | "gauge"),
    ),
    needs: &[(Name::density.text(), when!(tool is "block"))],
    editing: Some(Editing { set_up: Name::setup.text(), tool: Name::tool.text(), outlasts_reset: true }),
    still_tick: 100,
    result: Some("energy"),
    ..Spec::of::<Sandbox>("water")
};

/// What Undo goes back to: the drawing as it was kept, if the reader had one, and the box as it stood.
#[derive(Clone)]
struct Step {
    drawing: Option<Arc<str>>,
    stood: Arc<str>,
}

#[derive(Clone)]
pub struct Sandbox {
    contents: Contents,
    params: Params,
    fingers: Vec<Finger>,
    /// The box as it stood at the end of the reader's last edit.
    drawing: Option<Arc<str>>,
    undos: Recent<Step>,
    /// From before the edit that is under way.
    pending: Option<Step>,
    auto_step: usize,
    /// Until this tick, say that the grid was lowered.
    notice_until: u32,
    tick: u32,
    gauged: History<1>,
}

impl Sandbox {
    fn columns(&self) -> usize {
        self.params.columns(self.auto_step)
    }

    fn paddle(&self) -> Option<(Paddle, f32)> {
        self.params.setup.paddle().map(|paddle| (paddle, self.tick as f32 * DT))
    }

    fn configure(&mut self) {
        if self.columns() != self.contents.water.shape().0 {
            self.contents = self.contents.regridded(self.columns(), self.paddle());
        }
        let physics = &mut self.contents.water.physics;
        physics.gravity = Vec2::from_angle(-self.params.tilt.to_radians()).perp() * GRAVITY;
        physics.transfer = self.params.transfer;
    }

    fn lay_out(&mut self, layout: &Layout) {
        self.contents = Contents::new(layout, self.columns(), self.paddle(), |_| Vec2::ZERO);
        self.fingers.iter_mut().for_each(|finger| finger.work = Work::Nothing);
        self.configure();
    }

    fn step_back(&self) -> Step {
        Step { drawing: self.drawing.clone(), stood: self.contents.layout().to_string().into() }
    }

    /// An edit lasts until no finger is at work. One that changed nothing leaves no step.
    fn end_edit(&mut self) {
        if !self.fingers.iter().any(|finger| finger.work.is_edit())
            && let Some(before) = self.pending.take()
        {
            self.contents.water.survey();
            let now = self.contents.layout().to_string();
            if *before.stood != now {
                self.drawing = Some(now.into());
                self.undos.push(before);
            }
        }
    }

    fn undo(&mut self) {
        if let Some(Step { drawing, stood }) = self.pending.take().or_else(|| self.undos.pop()) {
            self.load_drawing(&stood);
            self.drawing = drawing;
        }
    }

    fn restore_setup(&mut self) {
        if self.drawing.is_some() {
            self.undos.push(self.step_back());
        }
        self.lay_out(&self.params.setup.layout());
        self.drawing = self.drawing.take().map(|_| self.params.setup.layout().to_string().into());
    }

    fn pressure(&self) -> f32 {
        0.001 * self.contents.water.pressure_at(self.contents.gauge)
    }

    fn press(&mut self, id: u32, place: Vec2) {
        let before = (self.params.tool != Tool::Stir && self.pending.is_none()).then(|| {
            self.contents.water.survey();
            self.step_back()
        });
        self.contents.refusal = None;
        let work = self.contents.begin(self.params.tool, place, self.params.density);
        self.pending = self.pending.take().or(before.filter(|_| work.is_edit()));
        self.fingers.push(Finger { id, place, work });
    }
}

impl Demo for Sandbox {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        shared::VOLUME => |scene| 100.0 * scene.contents.water.volume_share(),
        shared::PARTICLES => |scene| scene.contents.water.count() as f32,
        Readout::new("energy", "Energy", "J/m", 0) => |scene| {
            let (moving, raised) = scene.contents.water.energies();
            moving + raised
        },
        Readout::new("pressure", "Pressure at the gauge", "kPa", 2).in_ink(Ink::Flame) => Self::pressure,
        Readout::count("things", "Things").announced() => |scene| scene.contents.kinds.len() as f32,
        Readout::count("cells", "Cells across") => |scene| scene.contents.water.shape().0 as f32,
    ];
    const BUTTONS: Buttons<Self> =
        rows![("restore-set-up", "Restore set-up") => Self::restore_setup, ("undo", "Undo") => Self::undo];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_water(&scene.contents.water));

    fn start(params: Params) -> Self {
        let (paddle, layout) = (params.setup.paddle().map(|paddle| (paddle, 0.0)), params.setup.layout());
        let columns = params.columns(0);
        let mut scene = Self {
            contents: Contents::new(&layout, columns, paddle, |_| Vec2::ZERO),
            params,
            fingers: Vec::new(),
            drawing: None,
            undos: Recent::new(MOST_UNDOS),
            pending: None,
            auto_step: 0,
            notice_until: 0,
            tick: 0,
            gauged: History::new(10, 2),
        };
        scene.configure();
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.params = params;
        self.contents.refusal = None;
        self.configure();
    }

    fn automatic(&self) -> Option<(Name, f32)> {
        Some((Name::grid, self.columns() as f32))
    }

    fn is_drawing(text: &str) -> bool {
        Layout::parse(text).is_some()
    }
}

impl Scene for Sandbox {
    fn step(&mut self) {
        if let Some((paddle, time)) = self.paddle() {
            paddle.drive(&mut self.contents.water.bodies_mut()[0], time);
        }
        self.fingers.iter_mut().for_each(|finger| self.contents.work(finger));
        self.contents.water.step(DT);
        let pressure = self.pressure();
        self.gauged.record(|| [pressure]);
        self.tick += 1;
    }

    fn touch(&mut self, id: u32, on_page: Option<Vec2>) {
        let find = |fingers: &[Finger]| fingers.iter().position(|finger| finger.id == id);
        let place = on_page.map(|place| Page::new(SIZE.x, SIZE.y).clamp(place * (1.0 / SCALE)));
        if let Some(place) =
            place.filter(|_| find(&self.fingers).is_none() && self.fingers.len() < MOST_FINGERS)
        {
            self.press(id, place);
        }
        let Some(index) = find(&self.fingers) else { return };
        let Some(place) = place else {
            self.contents.lift(self.fingers.swap_remove(index));
            return self.end_edit();
        };
        let Some(removed) = self.contents.follow(&mut self.fingers[index], place) else { return };
        for finger in &mut self.fingers {
            match &mut finger.work {
                Work::Hold { body, .. } if *body == removed => finger.work = Work::Nothing,
                Work::Hold { body, .. } if *body > removed => *body -= 1,
                _ => {}
            }
        }
    }

    fn is_editing(&self, id: u32) -> bool {
        self.fingers.iter().any(|finger| finger.id == id && finger.work.is_edit())
    }

    fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    fn undo_steps(&self) -> Vec<Arrangement> {
        let set_up = self.params.setup as u8 as f32;
        self.undos
            .iter()
            .map(|step| Arrangement { set_up, drawing: step.drawing.as_deref().map(String::from) })
            .collect()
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
        self.drawing.as_deref().map(String::from)
    }

    fn load_drawing(&mut self, text: &str) {
        if let Some(layout) = Layout::parse(text) {
            self.lay_out(&layout);
            self.drawing = Some(text.into());
        }
    }

    fn unmeasured(&self) -> Vec<&'static str> {
        if self.tick == 0 { vec!["pressure"] } else { Vec::new() }
    }

    fn plots(&self) -> Vec<Plot> {
        vec![self.gauged.plot("At the gauge, kPa", 10.0, &[("pressure", Ink::Flame, Mark::Solid)])]
    }

    fn message(&self) -> Option<String> {
        if self.tick < self.notice_until {
            return Some(format!("To keep up, the grid is now {} cells across.", self.columns()));
        }
        Some(match self.contents.refusal? {
            Refusal::Water => "The box holds no more water. Drain some first.".into(),
            Refusal::Walls => format!("The box holds {MOST_WALLS} pieces of wall. Erase some."),
            Refusal::Things => format!("The box holds {} things. Erase one first.", MOST_BODIES - 1),
            Refusal::Room => "There is no room for it there.".into(),
        })
    }

    fn shades(&self) -> Option<Shades> {
        match self.params.view {
            Look::Water => None,
            Look::Pressure => Some(PRESSURES),
            Look::Particles | Look::Speed => Some(SPEEDS),
        }
    }

    fn bytes_to_copy(&self) -> usize {
        self.contents.water.bytes_to_clone() + 100_000
    }

    fn digest(&self, digest: &mut Digest) {
        self.contents.water.digest(digest);
    }
}
