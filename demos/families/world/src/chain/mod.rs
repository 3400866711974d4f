//! A cause, an effect, and only the air between them. Each chain runs beside its control, which
//! lacks the cause and is otherwise the same.

mod picture;
mod recipes;

use paperwind_kit::parts::sliders;
use paperwind_paint::prelude::*;
use recipes::{Gesture, RECIPES, Recipe};

use crate::world::World;
#[cfg(test)]
pub use recipes::PUDDLE;
pub(crate) use recipes::STRIP;

/// Between the two runs.
pub const GAP: f32 = 4.0;

const SECONDS: u32 = 15;

const fn label(row: usize, text: &'static str) -> Label {
    Label::at(STRIP.width - 44.0, 11.0 + row as f32 * (STRIP.height + GAP), text)
}

const LABELS: &[Label] = &[label(0, "experiment"), label(1, "control")];

/// Each chain's effect has a unit of its own.
static READOUTS: [[Readout; 3]; RECIPES.len()] = {
    let &[effect, control, wind] = Chain::READOUTS.keys else { unreachable!() };
    let (mut all, mut index) = ([[wind; 3]; RECIPES.len()], 0);
    while index < RECIPES.len() {
        let unit = RECIPES[index].unit;
        all[index] = [Readout { unit, ..effect }, Readout { unit, ..control }, wind];
        index += 1;
    }
    all
};

params! {
    cause: bool = choice("The cause, in the top run", sliders::ON_OR_OFF, "on").restarting(),
}

pub static SPECS: [Spec; RECIPES.len()] = {
    let (mut all, mut index) = ([Spec::PLAIN; RECIPES.len()], 0);
    while index < RECIPES.len() {
        all[index] = Spec {
            page: Page::new(STRIP.width, 2.0 * STRIP.height + GAP),
            readouts: &READOUTS[index],
            labels: LABELS,
            still_tick: RECIPES[index].still_tick,
            end_tick: SECONDS * TICK_RATE,
            changed_in: RECIPES[index].changed_in,
            ..Spec::of::<Chain>(RECIPES[index].id)
        };
        index += 1;
    }
    all
};

/// The effect that the chain `id` measures, on any page. `None` if there is no such chain.
#[cfg(test)]
pub fn effect(id: &str, world: &World) -> Option<f32> {
    RECIPES.iter().find(|recipe| recipe.id == id).map(|recipe| (recipe.measure)(world))
}

fn make_gesture(world: &mut World, gesture: Option<Gesture>) {
    match gesture {
        Some(Gesture::Drag(kind, place)) => {
            let id = world.all(kind).next().expect("a recipe drags only what it has placed").id;
            world.carry(id, place);
        }
        Some(Gesture::SkipDays) => world.skip_days(),
        None => {}
    }
}

#[derive(Clone)]
pub struct Chain {
    /// The experiment, then the control.
    pub worlds: [World; 2],
    recipe: &'static Recipe,
    params: Params,
    tick: u32,
    peak_wind: f32,
    effects: History<2>,
}

impl Demo for Chain {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::count("effect", "Experiment").in_ink(Ink::Flame)
            => |chain| (chain.recipe.measure)(&chain.worlds[0]),
        Readout::count("control", "Control").in_ink(Ink::Smoke)
            => |chain| (chain.recipe.measure)(&chain.worlds[1]),
        Readout::speed("peak-wind", "Fastest wind yet") => |chain| chain.peak_wind,
    ];
    const BUTTONS: Buttons<Self> = rows![
        ("run-it-again", "Run it again") => |chain| *chain = Self::start(chain.params.clone()),
    ];
    const FIELDS: Option<fn(&Self) -> Fields> =
        Some(|scene| Fields::of_boxes(scene.worlds.iter().map(|world| Fields::of_air(&world.air))));

    fn start(params: Params) -> Self {
        let recipe = RECIPES.iter().find(|recipe| recipe.id == params.source.spec().id);
        let recipe = recipe.expect("it is given a chain's settings");
        let worlds = [params.cause, false].map(|cause| {
            let mut world = World::new(STRIP, params.source.seed, &(recipe.placements)(cause));
            world.breeze = (recipe.breeze)(cause);
            make_gesture(&mut world, (recipe.gesture)(0, cause));
            world
        });
        Self { worlds, recipe, params, tick: 0, peak_wind: 0.0, effects: History::new(SECONDS, 6) }
    }
}

impl Scene for Chain {
    /// It stops at its end, so that the outcome stays on show.
    fn step(&mut self) {
        if self.is_at_rest() {
            return;
        }
        self.tick += 1;
        for (world, cause) in self.worlds.iter_mut().zip([self.params.cause, false]) {
            world.step();
            make_gesture(world, (self.recipe.gesture)(self.tick, cause));
        }
        self.peak_wind = self.peak_wind.max(self.worlds[0].air.fastest_wind());
        self.effects.record(|| self.worlds.each_ref().map(self.recipe.measure));
    }

    fn plots(&self) -> Vec<Plot> {
        let Recipe { names, effect, scale, .. } = self.recipe;
        let styles = [(names[0], Ink::Flame, Mark::Solid), (names[1], Ink::Smoke, Mark::Dashed)];
        let mut plot = self.effects.plot(effect, *scale, &styles);
        plot.y.min = plot.series.iter().flat_map(Series::heights).fold(-0.04 * scale, f32::min);
        vec![plot]
    }

    /// Each run's name, and its effect so far.
    fn tags(&self) -> Vec<Tag> {
        let Recipe { names, effect, measure, .. } = self.recipe;
        let (what, unit) = effect.split_once(", ").unwrap_or((effect, ""));
        let mut tags = Vec::new();
        for (row, cause) in [self.params.cause, false].into_iter().enumerate() {
            let corner = vec2(6.0, row as f32 * (STRIP.height + GAP));
            let so_far = format!("{what}: {} {unit}", number::fixed(measure(&self.worlds[row]).into(), 0));
            let so_far = so_far.replace(": 1 cells", ": 1 cell");
            // A message covers the top left corner.
            let down = if row == 0 && self.message().is_some() { 48.0 } else { 13.0 };
            tags.push(Tag::new(corner + vec2(0.0, down), names[usize::from(!cause)], Ink::Text).strong());
            tags.push(Tag::new(corner + vec2(0.0, STRIP.height - 12.0), so_far.trim_end(), Ink::Text));
        }
        tags.into_iter().map(|tag| tag.starting().boxed()).collect()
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
