//! What tests drive a run with.

use paperwind_core::vec2;

use crate::{Event, Run};

pub const LIFT: Event = Event::Touch(0, None);

pub fn hold(x: f32, y: f32) -> Event {
    Event::touch(0, Some(vec2(x, y)))
}

/// Shorthand for driving a run as a reader would.
pub trait Drive {
    fn read(&self, name: &str) -> f32;
    fn wait(&mut self, ticks: u32) -> &mut Self;
    fn press(&mut self, label: &str) -> &mut Self;
    fn set(&mut self, name: &str, value: f32) -> &mut Self;
    /// The highest value of a readout over the next ticks.
    fn highest(&mut self, name: &str, ticks: u32) -> f32;
}

impl Drive for Run {
    fn read(&self, name: &str) -> f32 {
        self.readout(name).unwrap()
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        self.run_to(self.tick() + ticks);
        self
    }

    fn press(&mut self, label: &str) -> &mut Self {
        self.perform(Event::Action(self.spec().buttons.iter().position(|button| button.1 == label).unwrap()));
        self
    }

    fn set(&mut self, name: &str, value: f32) -> &mut Self {
        self.perform(Event::Set(self.spec().param_index(name).unwrap(), value));
        self
    }

    fn highest(&mut self, name: &str, ticks: u32) -> f32 {
        (0..ticks).map(|_| self.wait(1).read(name)).fold(0.0, f32::max)
    }
}

#[track_caller]
pub fn assert_near(value: f32, expected: f32, share: f32) {
    assert!(
        (value - expected).abs() <= share * expected.abs(),
        "{value} is not within {share} of {expected}"
    );
}
