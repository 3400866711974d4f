//! Copies of a run along its way, so that going back need not start from tick 0.
//!
//! Most are spread over the whole run, for jumps. Each new one is a fixed share of the run beyond the last, and takes
//! the place of the one that would be missed least. So the longest jump costs about the same share at any length.
//! Two more follow the present, so that stepping back through a whole run costs some twenty ticks a step.

use super::run::{Checkpoint, Run};

const MOST_BYTES: usize = 100_000_000;
/// Past this in one worker, idle runs give up their copies.
pub const MOST_SHARED_BYTES: usize = 10_000_000;
const MOST_KEPT: usize = 32;

/// The copies that follow the present are at the last multiple of each of these ticks.
const STRIDES: [u32; 2] = [256, 32];

/// Spread copies are no nearer than this many ticks.
const CLOSEST: u32 = 32;

/// A gap doubles when a copy is dropped, so gaps cannot stay even. The longest is best kept near ln 4 times the mean.
const LONGEST_GAP_PERCENT: u32 = 140;

#[derive(Default)]
pub struct Checkpoints {
    /// In order of tick.
    spread: Vec<Checkpoint>,
    near: [Option<Checkpoint>; STRIDES.len()],
}

impl Checkpoints {
    pub fn latest_by(&self, tick: u32) -> Option<&Checkpoint> {
        self.all().filter(|kept| kept.tick() <= tick).max_by_key(|kept| kept.tick())
    }

    /// The tick that takes the most work to reach, in a past that reaches `end`.
    pub fn farthest_tick(&self, end: u32) -> u32 {
        let work = |&tick: &u32| tick - self.latest_by(tick).map_or(0, Checkpoint::tick);
        self.all().map(|kept| kept.tick() - 1).chain([end]).max_by_key(work).unwrap_or(end)
    }

    pub fn bytes(&self) -> usize {
        self.all().map(Checkpoint::bytes).sum()
    }

    pub fn forget_from(&mut self, tick: u32) {
        self.spread.retain(|kept| kept.tick() < tick);
        for near in &mut self.near {
            near.take_if(|kept| kept.tick() >= tick);
        }
    }

    /// Keeps a copy of a run that is about to step, if that would help. It is making for `aim`, in a past that reaches `end`.
    pub fn offer(&mut self, run: &Run, aim: u32, end: u32) {
        let tick = run.tick();
        if tick == 0 || self.all().any(|kept| kept.tick() == tick) {
            return;
        }
        // A change of grid changes the size of a copy, so the largest counts for all.
        let bytes = self.all().map(Checkpoint::bytes).fold(run.scene().bytes_to_copy(), usize::max);
        let room = (MOST_BYTES / bytes.max(1)).min(MOST_KEPT);
        let near_room = (room / 3).min(STRIDES.len());
        let spread_room = room - near_room;
        self.near[near_room..].fill_with(|| None);
        self.thin_to(spread_room);

        if spread_room > 0 && self.is_due(tick, end, spread_room) {
            // The old copy goes first, so that the two never take memory at once.
            self.thin_to(spread_room - 1);
            self.spread.insert(self.spread.partition_point(|kept| kept.tick() < tick), run.checkpoint());
        } else if let Some(rank) =
            STRIDES[..near_room].iter().position(|stride| tick == aim / stride * stride)
        {
            self.near[rank] = None;
            self.near[rank] = Some(run.checkpoint());
        }
    }

    fn all(&self) -> impl Iterator<Item = &Checkpoint> {
        self.spread.iter().chain(self.near.iter().flatten())
    }

    /// Whether `tick` is far enough beyond the last spread copy, and worth the place of another.
    fn is_due(&self, tick: u32, end: u32, room: usize) -> bool {
        let next = self.spread.partition_point(|kept| kept.tick() < tick);
        let spacing = end * LONGEST_GAP_PERCENT / 100 / (room as u32 + 1);
        let since = self.tick_before(next);
        if tick - since < spacing.max(CLOSEST) {
            return false;
        }
        match (self.spread.get(next), self.least_missed()) {
            (Some(next), Some((gap_left, _))) if self.spread.len() == room => gap_left < next.tick() - since,
            _ => true,
        }
    }

    fn thin_to(&mut self, count: usize) {
        while self.spread.len() > count {
            self.spread.remove(self.least_missed().map_or(0, |(_, index)| index));
        }
    }

    /// The shortest gap that dropping a spread copy would leave, and that copy's index. The last is always kept.
    fn least_missed(&self) -> Option<(u32, usize)> {
        let later = self.spread.iter().skip(1).enumerate();
        later.map(|(index, next)| (next.tick() - self.tick_before(index), index)).min()
    }

    /// A run can always start again from tick 0, so that needs no copy.
    fn tick_before(&self, index: usize) -> u32 {
        self.spread[..index].last().map_or(0, Checkpoint::tick)
    }
}
