//! A cause, an effect, and only the air between them. Each chain runs beside its control, which
//! lacks the cause and is otherwise the same.

mod recipes;

pub use recipes::PUDDLE;
use recipes::RECIPES;

use paperwind_core::{Digest, Page, TICK_RATE, vec2};
use paperwind_writers::Breeze;

use crate::parts::History;
use crate::plot::{Axis, Ink, Mark, Plot, Series};
use crate::spec::{Label, Param, Readout};
use crate::world::{Placement, World};
use crate::{Scene, Settings, Spec};

/// The page of one run, and the gap between the two.
pub const STRIP: Page = Page::new(352.0, 152.0);
pub const GAP: f32 = 4.0;

const SECONDS: u32 = 15;

struct Recipe {
    id: &'static str,
    /// The two runs' names, with the cause and without.
    names: [&'static str; 2],
    effect: &'static str,
    unit: &'static str,
    /// The least that the chart's axis goes up to.
    scale: f32,
    breeze: f32,
    still_tick: u32,
    placements: fn(cause: bool) -> Vec<Placement>,
    /// Whatever is done to the page before a tick, the first being tick 0.
    script: fn(&mut World, tick: u32, cause: bool),
    measure: fn(&World) -> f32,
    /// Said over the picture.
    message: fn(&World) -> Option<&'static str>,
}

const fn label(row: usize, text: &'static str) -> Label {
    Label { text, place: vec2(STRIP.width - 44.0, 11.0 + row as f32 * (STRIP.height + GAP)) }
}

const PARAMS: &[Param] =
    &[Param::choice("cause", "The cause, in the top run", &[("on", "On"), ("off", "Off")]).restarting()];
const LABELS: &[Label] = &[label(0, "experiment"), label(1, "control")];

static READOUTS: [[Readout; 3]; RECIPES.len()] = {
    const BLANK: [Readout; 3] = [const { Readout::speed("peak-wind", "Fastest wind yet") }; 3];
    let (mut all, mut index) = ([BLANK; RECIPES.len()], 0);
    while index < RECIPES.len() {
        let unit = RECIPES[index].unit;
        all[index][0] = Readout::new("effect", "Experiment", unit, 0).in_ink(Ink::Flame);
        all[index][1] = Readout::new("control", "Control", unit, 0).in_ink(Ink::Smoke);
        index += 1;
    }
    all
};

pub static SPECS: [Spec; RECIPES.len()] = {
    let (mut all, mut index) = ([Spec::PLAIN; RECIPES.len()], 0);
    while index < RECIPES.len() {
        all[index] = Spec {
            id: RECIPES[index].id,
            page: Page::new(STRIP.width, 2.0 * STRIP.height + GAP),
            params: PARAMS,
            readouts: &READOUTS[index],
            actions: &["Run it again"],
            labels: LABELS,
            still_tick: RECIPES[index].still_tick,
            end_tick: SECONDS * TICK_RATE,
            ..Spec::PLAIN
        };
        index += 1;
    }
    all
};

pub struct Chain {
    /// The experiment, then the control.
    pub worlds: [World; 2],
    recipe: &'static Recipe,
    settings: Settings,
    tick: u32,
    peak_wind: f32,
    effects: History<2>,
}

impl Chain {
    pub fn new(settings: &Settings) -> Self {
        let index = SPECS
            .iter()
            .position(|spec| spec.id == settings.spec().id)
            .expect("it is given a chain's settings");
        let recipe = &RECIPES[index];
        let worlds = causes(settings).map(|cause| {
            let mut world = World::new(STRIP, settings.seed, &(recipe.placements)(cause));
            // Already blowing, or a fire's own draught would get in first and hold it off.
            world.breeze = recipe.breeze;
            Breeze { velocity: vec2(recipe.breeze, 0.0) }.blow(&mut world.air);
            (recipe.script)(&mut world, 0, cause);
            world
        });
        Self {
            worlds,
            recipe,
            settings: settings.clone(),
            tick: 0,
            peak_wind: 0.0,
            effects: History::new(SECONDS, 6),
        }
    }
}

fn causes(settings: &Settings) -> [bool; 2] {
    [settings.choice("cause") == "on", false]
}

impl Scene for Chain {
    /// It stops at its end, so that the outcome stays on show.
    fn step(&mut self) {
        if self.is_at_rest() {
            return;
        }
        self.tick += 1;
        for (world, cause) in self.worlds.iter_mut().zip(causes(&self.settings)) {
            world.step();
            (self.recipe.script)(world, self.tick, cause);
        }
        self.peak_wind = self.peak_wind.max(self.worlds[0].air.fastest_wind());
        self.effects.record(|| self.worlds.each_ref().map(self.recipe.measure));
    }

    fn act(&mut self, _label: &str) {
        *self = Self::new(&self.settings);
    }

    fn readouts(&self) -> Vec<f32> {
        self.worlds.iter().map(self.recipe.measure).chain([self.peak_wind]).collect()
    }

    fn plots(&self) -> Vec<Plot> {
        let Recipe { names, effect, scale, .. } = self.recipe;
        let series = vec![
            Series::new(names[0], Ink::Flame, Mark::Solid, self.effects.points(0)),
            Series::new(names[1], Ink::Smoke, Mark::Dashed, self.effects.points(1)),
        ];
        let axis = Axis::from_zero(effect, *scale, series.iter().flat_map(Series::heights));
        let lowest = series.iter().flat_map(Series::heights).fold(-0.04 * scale, f32::min);
        vec![Plot::new(self.effects.time_axis(), Axis { min: lowest, ..axis }, series)]
    }

    fn message(&self) -> Option<String> {
        if self.is_at_rest() { Some("Time is up") } else { (self.recipe.message)(&self.worlds[0]) }
            .map(String::from)
    }

    fn is_at_rest(&self) -> bool {
        self.tick >= SECONDS * TICK_RATE
    }

    fn digest(&self, digest: &mut Digest) {
        self.worlds.iter().for_each(|world| world.digest(digest));
    }
}
