//! What a slow device gives up: first frames, then the picture's sharpness, and last the grid.

use super::clock::TICK_MS;

/// The shares of its full width that a moving picture can be painted at.
const SHARPNESSES: [f32; 3] = [1.0, 0.75, 0.5];

/// Frames are judged this long at a time.
const SPELL_MS: f64 = 1000.0;

/// No frame counts as much longer than the last, so that one stall, from a busy system, costs no quality.
const MOST_GROWTH_MS: f64 = 100.0;

const SMOOTH_FPS: f64 = 48.0;

/// The physics is behind if it does less than this share of its ticks.
const KEEPING_UP: f64 = 0.92;

/// A blurred picture must bring this many times the frames.
const LEAST_GAIN: f64 = 1.1;

/// Calm spells before a sharper picture is tried. Each try doubles it.
const FIRST_PATIENCE: u32 = 4;

#[derive(Default)]
struct Spell {
    ms: f64,
    frames: u32,
    ticks: u32,
    ticks_owed: f64,
}

#[derive(Default)]
pub struct Strain {
    spell: Spell,
    last_frame_ms: f64,
    /// The place in [`SHARPNESSES`].
    blur: usize,
    fps_when_sharp: f64,
    /// Blurring gained nothing, as on a screen that shows only 30 frames a second.
    is_blur_futile: bool,
    calm_spells: u32,
    tries: u32,
}

impl Strain {
    pub fn sharpness(&self) -> f32 {
        SHARPNESSES[self.blur]
    }

    /// Takes a frame: the time since the last, and the ticks done in it. True if only a coarser grid can help now.
    pub fn watch(&mut self, frame_ms: f64, ticks: u32, rate: f32) -> bool {
        let (spell, frame_ms) = (&mut self.spell, frame_ms.min(self.last_frame_ms + MOST_GROWTH_MS));
        self.last_frame_ms = frame_ms;
        spell.ms += frame_ms;
        spell.frames += 1;
        spell.ticks += ticks;
        // Fast forward may fall short. Slow motion owes too few ticks to count exactly, so one is forgiven.
        spell.ticks_owed += f64::from(rate.min(1.0)) * frame_ms / TICK_MS;
        if spell.ms < SPELL_MS {
            return false;
        }
        let Spell { ms, frames, ticks, ticks_owed } = std::mem::take(spell);
        let (fps, is_behind) =
            (1000.0 * f64::from(frames) / ms, f64::from(ticks + 1) < KEEPING_UP * ticks_owed);
        if fps >= SMOOTH_FPS {
            self.relax();
            return false;
        }
        !self.try_blurring(fps) && is_behind
    }

    fn relax(&mut self) {
        self.is_blur_futile = false;
        self.calm_spells += 1;
        if self.blur > 0 && self.calm_spells >> self.tries >= FIRST_PATIENCE {
            (self.blur, self.calm_spells, self.tries) = (self.blur - 1, 0, self.tries + 1);
        }
    }

    /// False if it has no more to give.
    fn try_blurring(&mut self, fps: f64) -> bool {
        self.calm_spells = 0;
        if self.blur == 0 {
            self.fps_when_sharp = fps;
        }
        let can = !self.is_blur_futile && self.blur + 1 < SHARPNESSES.len();
        if can {
            self.blur += 1;
        } else if fps < LEAST_GAIN * self.fps_when_sharp {
            (self.blur, self.is_blur_futile) = (0, true);
        }
        can
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The sharpness after some seconds of frames that keep the physics in time, and take this long at each sharpness.
    fn after(strain: &mut Strain, seconds: f64, mut frame_ms: impl FnMut(f32) -> f64) -> f32 {
        let mut left_ms = 1000.0 * seconds;
        while left_ms > 0.0 {
            let ms = frame_ms(strain.sharpness());
            assert!(!strain.watch(ms, (ms / TICK_MS).round() as u32, 1.0));
            left_ms -= ms;
        }
        strain.sharpness()
    }

    #[test]
    fn a_picture_is_blurred_no_more_than_it_must_be_and_only_while_it_must() {
        let mut strain = Strain::default();
        assert_eq!(
            after(&mut strain, 3.0, |sharpness| if sharpness < 1.0 { TICK_MS } else { 2.0 * TICK_MS }),
            0.75
        );
        assert_eq!(after(&mut strain, 4.0, |_| TICK_MS), 1.0);
    }

    #[test]
    fn a_thirty_hertz_screen_gets_its_sharp_picture_back() {
        let mut strain = Strain::default();
        assert_eq!(
            [2.5, 1.0, 1.0].map(|seconds| after(&mut strain, seconds, |_| 2.0 * TICK_MS)),
            [0.5, 1.0, 1.0]
        );
    }

    #[test]
    fn one_stall_costs_nothing() {
        let mut frames = [TICK_MS; 9].into_iter().chain([5000.0]);
        assert_eq!(after(&mut Strain::default(), 6.5, |_| frames.next().unwrap_or(TICK_MS)), 1.0);
    }
}
