//! The front of a collapsing column of water, beside Martin and Moyce's film of one (1952).
//!
//! Z is its distance from the wall, in column widths. T is time multiplied by √(aspect × g / width).

use super::history::Recent;
use crate::plot::{Axis, Ink, Plot, Series};
use crate::published::MARTIN_MOYCE;
use crate::{Outcome, number};

/// In slow motion: this much of T passes in a tick.
pub const TICK: f32 = 0.0125;
const LAST_FRONT: f32 = 5.0;
const MOST_TICKS: u32 = 600;

/// The experiment's clock did not start at the release, so the two are matched where the front is here.
pub const ALIGNED_AT: f32 = 1.44;

#[derive(Clone)]
pub struct Front {
    pub place: f32,
    /// The column's height over its width.
    pub aspect: f32,
    ticks: u32,
    fronts: Recent<(f32, f32)>,
}

impl Front {
    pub fn new(aspect: f32) -> Self {
        let mut fronts = Recent::new(MOST_TICKS as usize + 1);
        fronts.push((0.0, 1.0));
        Self { place: 1.0, aspect, ticks: 0, fronts }
    }

    /// Call once a tick. It never goes back.
    pub fn reach(&mut self, place: f32) {
        (self.place, self.ticks) = (self.place.max(place), self.ticks + 1);
        self.fronts.push((self.time(), self.place));
    }

    pub fn time(&self) -> f32 {
        self.ticks as f32 * TICK
    }

    pub fn has_ended(&self) -> bool {
        self.place >= LAST_FRONT || self.ticks >= MOST_TICKS
    }

    pub fn outcome(&self) -> Outcome {
        if self.has_ended() && self.place < LAST_FRONT { Outcome::Unsettled } else { Outcome::Ok }
    }

    pub fn plot(&self) -> Plot {
        let series =
            vec![Series::ours(Ink::Blue, self.fronts.iter().copied()), Series::published(self.published())];
        Plot::new(
            Axis::linear("time, T", 0.0, 4.5),
            Axis::linear("The front, Z", 1.0, LAST_FRONT + 0.1),
            series,
        )
    }

    pub fn message(&self) -> Option<String> {
        if self.aspect != 2.0 {
            return Some("We have published figures only for a column twice as high as it is wide.".into());
        }
        let gap = self.largest_gap().filter(|_| self.has_ended())?;
        Some(format!("Done, at most {} % from the experiment.", number::roughly(gap)))
    }

    /// The published times and fronts, on our clock. They are known once our front has reached [`ALIGNED_AT`].
    fn published(&self) -> Vec<(f32, f32)> {
        let theirs = MARTIN_MOYCE.points("T", "Z");
        let swap = |&(time, front): &(f32, f32)| (front, time);
        let our_time = crossing(self.fronts.iter().map(swap), ALIGNED_AT).filter(|_| self.aspect == 2.0);
        let their_time = crossing(theirs.iter().map(swap), ALIGNED_AT);
        let Some((our_time, their_time)) = our_time.zip(their_time) else { return Vec::new() };
        theirs.iter().map(|&(time, front)| (time + our_time - their_time, front)).collect()
    }

    /// At each published time that our run has reached: that time on their clock, our front and theirs.
    pub fn beside_published(&self) -> impl Iterator<Item = (f32, f32, f32)> {
        let pairs = MARTIN_MOYCE.column("T").zip(self.published());
        pairs.filter_map(|(their_time, (time, theirs))| {
            Some((their_time, crossing(self.fronts.iter().copied(), time)?, theirs))
        })
    }

    /// In per cent.
    pub fn largest_gap(&self) -> Option<f32> {
        self.beside_published().map(|(_, ours, theirs)| 100.0 * (ours / theirs - 1.0).abs()).reduce(f32::max)
    }
}

/// The second coordinate of a line of points, where the first reaches `at`.
fn crossing(mut points: impl Iterator<Item = (f32, f32)>, at: f32) -> Option<f32> {
    let mut last = points.next()?;
    points.find_map(|next| {
        let before = std::mem::replace(&mut last, next);
        (next.0 >= at).then(|| before.1 + (next.1 - before.1) * (at - before.0) / (next.0 - before.0))
    })
}
