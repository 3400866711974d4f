//! Someone at the playground, with an unsteady finger and in no hurry.

use paperwind_core::{Random, TICK_RATE, Vec2, vec2};
use paperwind_kit::Run;

use super::{Drive, LIFT, hold, run};
use crate::playground::{self, Playground, TOOL_COUNT};
use crate::world::World;

/// A finger misses by up to this many paper cells, across and down.
const MISS: f32 = 8.0;

/// The least and the most seconds between one step and the next.
const PAUSE: (f32, f32) = (0.5, 3.0);

pub struct Reader {
    pub run: Run,
    random: Random,
}

impl Reader {
    pub fn at(set_up: &str, seed: u32) -> Self {
        Self {
            run: run("playground", &format!("setup={set_up}&seed={seed}")),
            random: Random::new(seed).fork(),
        }
    }

    pub fn world(&self) -> &World {
        &self.run.scene_as::<Playground>().unwrap().world
    }

    pub fn watch(&mut self, seconds: u32) -> &mut Self {
        self.run.wait(seconds * TICK_RATE);
        self
    }

    pub fn sees_within(&mut self, seconds: u32, mut sight: impl FnMut(&World) -> bool) -> bool {
        (0..seconds * TICK_RATE).any(|_| {
            self.run.step();
            sight(self.world())
        })
    }

    pub fn set(&mut self, name: &str, value: f32) -> &mut Self {
        self.pause();
        self.run.set(name, value);
        self
    }

    pub fn press(&mut self, label: &str) -> &mut Self {
        self.pause();
        self.run.press(label);
        self
    }

    /// Picks a tool from the tray, and taps the page near a place.
    pub fn put(&mut self, tool: &str, x: f32, y: f32) -> &mut Self {
        self.put_if(true, tool, x, y)
    }

    /// A step that is left out takes as long, so that a control differs in nothing else.
    pub fn put_if(&mut self, is_wanted: bool, tool: &str, x: f32, y: f32) -> &mut Self {
        let place = vec2(x, y) + self.miss();
        self.pick(tool);
        if is_wanted {
            self.run.perform(hold(place.x, place.y));
        }
        self.run.wait(6).perform(LIFT);
        self
    }

    /// Takes hold near the first place, and moves on to the next at each tick.
    pub fn drag(&mut self, path: impl IntoIterator<Item = Vec2>) -> &mut Self {
        let miss = self.miss();
        self.pick("hand");
        for place in path {
            self.run.perform(hold(place.x + miss.x, place.y + miss.y));
            self.run.step();
        }
        self.run.perform(LIFT);
        self
    }

    pub fn carry(&mut self, from: Vec2, to: Vec2) -> &mut Self {
        self.drag((0..=40).map(|tick| from.toward(to, tick as f32 / 40.0)))
    }

    fn pick(&mut self, tool: &str) {
        self.set("tool", (0..TOOL_COUNT).position(|index| playground::tool(index).1 == tool).unwrap() as f32);
    }

    fn pause(&mut self) {
        self.run.wait((self.random.between(PAUSE.0, PAUSE.1) * TICK_RATE as f32) as u32);
    }

    fn miss(&mut self) -> Vec2 {
        vec2(self.random.between(-MISS, MISS), self.random.between(-MISS, MISS))
    }
}
