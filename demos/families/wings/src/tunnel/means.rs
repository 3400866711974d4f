//! The mean force on a body, how well it is known, and whether it can be trusted yet.
//!
//! The first third of the time since the last change is left out. The rest is averaged under seven overlapping bells,
//! so that part of a swing at either end counts for little. The mean is theirs, and its uncertainty comes from how
//! they differ.
//!
//! Weakness: near a change of regime, a wake can keep either of two rhythms. This knows only the one that it has seen.

use paperwind_paint::prelude::*;

/// After this many ticks, a run that has not settled is given up.
pub(super) const LONGEST: usize = 9000;

/// When that many forces are held, neighbours are merged, until one stands for this many ticks. Then the oldest go.
const WIDEST_STRIDE: usize = 4;

const BELLS: usize = 7;

/// News of a change takes this many lengths to clear the body and its near wake.
const SHORTEST: f32 = 8.0;

/// As shares of the whole force: how far the bells of a settled mean may disagree, if they do so cleanly; if they
/// have seen many swings; and if the wake has kept no rhythm for many lengths.
const CLEAN: f32 = 0.004;
const RHYTHMIC: f32 = 0.01;
const IRREGULAR: f32 = 0.04;
const FEW_SWINGS: u32 = 6;
const MANY_SWINGS: u32 = 16;
const MANY_LENGTHS: f32 = 120.0;

/// As shares of the whole force: the sway of a steady lift, and of one that is only rounding.
const STEADY_SWAY: f32 = 0.001;
const NOISE: f32 = 1e-5;

/// A wake with no rhythm sways by more than this share.
const IRREGULAR_SWAY: f32 = 0.02;

/// The share by which rhythmic swings may grow or shrink.
const GROWTH: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Settling,
    Steady,
    Shedding,
}

#[derive(Clone, Copy, Default)]
struct Estimate {
    mean: Vec2,
    /// What the bells' scatter and their trend leave in doubt.
    doubt: Vec2,
    /// The root mean square about the mean: in the earlier half, and in the later.
    sways: [Vec2; 2],
    /// Whole swings of the lift, and how many there are to each force that is held.
    swings: u32,
    frequency: f32,
}

fn each(value: Vec2, change: impl Fn(f32) -> f32) -> Vec2 {
    vec2(change(value.x), change(value.y))
}

fn squared(value: Vec2) -> Vec2 {
    each(value, |part| part * part)
}

fn average(values: impl ExactSizeIterator<Item = Vec2>) -> Vec2 {
    let count = values.len().max(1) as f32;
    values.fold(Vec2::ZERO, |sum, value| sum + value) * (1.0 / count)
}

fn under_bell(forces: &[Vec2], part: impl Fn(Vec2) -> Vec2) -> Vec2 {
    let (mut sums, mut total) = ([0.0; 2], 0.0);
    for (index, &force) in forces.iter().enumerate() {
        let (share, value) = ((index as f32 + 0.5) / forces.len() as f32, part(force));
        let weight = f64::from(share * (1.0 - share)) * f64::from(share * (1.0 - share));
        sums = [sums[0] + weight * f64::from(value.x), sums[1] + weight * f64::from(value.y)];
        total += weight;
    }
    vec2((sums[0] / total) as f32, (sums[1] / total) as f32)
}

impl Estimate {
    fn of(forces: &[Vec2]) -> Self {
        let half_bell = forces.len() * 2 / 3 / (BELLS + 1);
        if half_bell == 0 {
            return Self { mean: forces[forces.len() - 1], ..Self::default() };
        }
        let forces = &forces[forces.len() - (BELLS + 1) * half_bell..];
        let bells: [_; BELLS] = std::array::from_fn(|bell| {
            under_bell(&forces[bell * half_bell..][..2 * half_bell], |force| force)
        });
        let mean = average(bells.into_iter());
        // Overlapping, the bells count for about five. Student's t for that puts 95 % within 1.2 of their spread.
        let scatter = average(bells.into_iter().map(|bell| squared(bell - mean))) * (1.2 * 1.2);
        // A mean that is still moving may go as far again as it has across the bells.
        let trend = (average(bells[4..].iter().copied()) - average(bells[..3].iter().copied())) * 1.5;
        let (earlier, later) = forces.split_at(forces.len() / 2);
        let sway = |half: &[Vec2]| {
            let middle = under_bell(half, |force| force);
            each(under_bell(half, |force| squared(force - middle)), f32::sqrt)
        };
        let mut rises = forces.windows(2).enumerate().filter_map(|(index, pair)| {
            let (before, after) = (pair[0].y - mean.y, pair[1].y - mean.y);
            (before < 0.0 && after >= 0.0).then(|| index as f32 + before / (before - after))
        });
        let first = rises.next().unwrap_or(0.0);
        let (swings, last) = (1..).zip(rises).last().unwrap_or((0, first + 1.0));
        let (doubt, frequency) = (each(scatter + squared(trend), f32::sqrt), swings as f32 / (last - first));
        Self { mean, doubt, sways: [sway(earlier), sway(later)], swings, frequency }
    }

    /// `lengths` is how far the stream has gone since the last change.
    fn judge(&self, lengths: f32, is_last_look: bool) -> State {
        let size = self.mean.length();
        let (doubt, [before, sway]) = (self.doubt.length() / size, self.sways.map(|sway| sway.y / size));
        let is_rhythmic = (sway - before).abs() < GROWTH * sway
            && doubt < if self.swings >= MANY_SWINGS { RHYTHMIC } else { CLEAN };
        // A small swing that is slow to die or to grow is given all the time that there is.
        let has_waited = is_last_look || (lengths >= MANY_LENGTHS && sway > IRREGULAR_SWAY);
        let is_irregular = has_waited && doubt < IRREGULAR && (0.5..2.0).contains(&(sway / before));
        if lengths < SHORTEST {
            State::Settling
        } else if doubt < CLEAN && sway < STEADY_SWAY && (sway < before || sway < NOISE) {
            State::Steady
        } else if sway >= STEADY_SWAY && self.swings >= FEW_SWINGS && (is_rhythmic || is_irregular) {
            State::Shedding
        } else {
            State::Settling
        }
    }
}

/// Forces are coefficients: of drag, and of lift.
#[derive(Clone)]
pub(super) struct Means {
    forces: Vec<Vec2>,
    /// The ticks that each of those stands for, and the sum that is to be the next.
    stride: usize,
    sum: Vec2,
    /// Since the last change.
    ticks: usize,
    estimate: Estimate,
    pub state: State,
}

impl Means {
    pub fn new() -> Self {
        let (forces, estimate) = (Vec::with_capacity(LONGEST), Estimate::default());
        Self { forces, stride: 1, sum: Vec2::ZERO, ticks: 0, estimate, state: State::Settling }
    }

    pub fn restart(&mut self) {
        self.forces.clear();
        (self.stride, self.sum, self.ticks, self.state) = (1, Vec2::ZERO, 0, State::Settling);
    }

    pub fn is_empty(&self) -> bool {
        self.forces.is_empty()
    }

    /// It has run for as long as it may, without settling.
    pub fn has_given_up(&self) -> bool {
        self.state == State::Settling && self.ticks >= LONGEST
    }

    pub fn force(&self) -> Vec2 {
        self.estimate.mean
    }

    /// Of each mean, at about 95 %. A rhythm that repeats only every few swings can hide from the bells, so this adds
    /// what one swing more or less would do. It says nothing of the grid.
    pub fn uncertainty(&self) -> Vec2 {
        let one_swing = self.estimate.sways[1] * (1.0 / (self.estimate.swings + 1) as f32);
        each(squared(self.estimate.doubt) + squared(one_swing), f32::sqrt)
    }

    /// Swings of the lift to a tick; zero unless it is swinging.
    pub fn frequency(&self) -> f32 {
        let is_swinging =
            self.state != State::Steady && self.estimate.sways[1].y > STEADY_SWAY * self.force().length();
        if is_swinging { self.estimate.frequency / self.stride as f32 } else { 0.0 }
    }

    /// Call once a tick, in which the stream goes `pace` lengths. True if the estimate has been renewed.
    /// A swinging mean goes on improving after it has settled.
    pub fn feel(&mut self, force: Vec2, pace: f32) -> bool {
        if self.state == State::Steady {
            return false;
        }
        (self.ticks, self.sum) = (self.ticks + 1, self.sum + force);
        if self.ticks.is_multiple_of(self.stride) {
            self.forces.push(std::mem::take(&mut self.sum) * (1.0 / self.stride as f32));
        }
        let has_thinned = self.forces.len() == LONGEST;
        if has_thinned {
            self.thin_out();
        }
        // A longer run takes longer to look at, and changes more slowly.
        let is_due = self.ticks == 1
            || has_thinned
            || self.ticks.is_multiple_of(if self.ticks < 1200 { 6 } else { 30 });
        if is_due {
            self.estimate = Estimate::of(&self.forces);
            self.state = match self.estimate.judge(self.ticks as f32 * pace, self.ticks >= LONGEST) {
                State::Settling => self.state,
                settled => settled,
            };
        }
        is_due
    }

    fn thin_out(&mut self) {
        if self.stride == WIDEST_STRIDE {
            self.forces.drain(..LONGEST / 4);
            return;
        }
        for index in 0..LONGEST / 2 {
            self.forces[index] = self.forces[2 * index].toward(self.forces[2 * index + 1], 0.5);
        }
        self.forces.truncate(LONGEST / 2);
        self.stride *= 2;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PACE: f32 = 0.05;

    /// Until it settles or gives up, and then for `more` ticks.
    fn after(more: usize, mut lift: impl FnMut(f32) -> f32) -> Means {
        let (mut means, mut left) = (Means::new(), more);
        while (means.state == State::Settling && !means.has_given_up())
            || left.checked_sub(1).map(|fewer| left = fewer).is_some()
        {
            means.feel(vec2(1.0, lift(means.ticks as f32 * PACE)), PACE);
        }
        means
    }

    #[test]
    fn a_swinging_force_gives_its_mean_and_its_rhythm() {
        for more in [0, 40_000] {
            let means = after(more, |time| 0.5 + 0.3 * (1.0 - (-0.2 * time).exp()) * (1.3 * time).sin());
            assert_eq!(means.state, State::Shedding);
            assert!((means.force().y - 0.5).abs() < means.uncertainty().y.min(0.005));
            assert!((means.frequency() / PACE * std::f32::consts::TAU - 1.3).abs() < 0.01);
        }
    }

    #[test]
    fn a_dying_swing_is_steady_but_a_growing_one_or_a_drift_is_not() {
        let dying = after(0, |time| 0.3 * (-0.1 * time).exp() * time.sin());
        assert_eq!((dying.state, dying.frequency()), (State::Steady, 0.0));
        assert!(after(0, |time| 1e-4 * (0.03 * time).exp() * (4.0 * time).sin()).has_given_up());
        assert_eq!(after(0, |time| 0.02 * (-0.02 * time).exp() * time.sin()).state, State::Steady);
        assert!(after(0, |time| 0.01 * time).has_given_up());
    }

    #[test]
    fn an_irregular_mean_is_within_its_uncertainty_which_goes_on_shrinking() {
        let irregular = |seed, more| {
            let (mut random, mut wander) = (Random::new(seed), 0.0);
            after(more, |time| {
                wander += 0.1 * random.between(-1.0, 1.0) - 0.03 * wander;
                1.0 + wander * 0.6 + 0.4 * (2.0 * time).sin()
            })
        };
        let runs: Vec<_> = (0..100).map(|seed| irregular(seed, 0)).collect();
        let within = |share: f32| {
            runs.iter().filter(|run| (run.force().y - 1.0).abs() <= share * run.uncertainty().y).count()
        };
        assert!(within(1.0) >= 85, "{}", within(1.0));
        assert!(within(0.25) < 70, "control: a much smaller one would not do");
        let total = |more| (0..8).map(|seed| irregular(seed, more).uncertainty().y).sum::<f32>();
        assert!(total(27_000) < 0.6 * total(0));
    }
}
