use paperwind_core::TICK_RATE;

pub(super) const TICK_MS: f64 = 1000.0 / TICK_RATE as f64;

/// Turns the display's frames, at any rate, into ticks at a fixed one.
#[derive(Default)]
pub struct Clock {
    /// When it was last read, and the part of a tick that was left over.
    running: Option<(f64, f64)>,
}

impl Clock {
    /// Time that passes while stopped is never made up.
    pub fn stop(&mut self) {
        self.running = None;
    }

    /// How long ago it was last read, unless it has been stopped.
    pub fn since_read_ms(&self, now_ms: f64) -> Option<f64> {
        self.running.map(|(then, _)| (now_ms - then).max(0.0))
    }

    /// Ticks beyond `most` are dropped, so a slow machine runs slower instead of falling ever further behind.
    pub fn ticks_due(&mut self, now_ms: f64, rate: f32, most: u32) -> u32 {
        // Starting mid-tick keeps a 60 Hz display's jitter from giving frames of no ticks and two.
        let (then, left_over) = self.running.unwrap_or((now_ms, 0.5));
        let owed = left_over + f64::from(rate) * (now_ms - then).max(0.0) / TICK_MS;
        self.running = Some((now_ms.max(then), owed.fract()));
        (owed as u32).min(most)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_per_frame(hertz: u32, seconds: u32) -> Vec<u32> {
        let mut clock = Clock::default();
        let jitter = |frame: u32| f64::from(frame % 3) * 0.2;
        (0..=hertz * seconds)
            .map(|frame| {
                clock.ticks_due(f64::from(frame) * 1000.0 / f64::from(hertz) + jitter(frame), 1.0, 4)
            })
            .collect()
    }

    #[test]
    fn any_display_gets_sixty_ticks_a_second() {
        for hertz in [30, 60, 75, 144, 240] {
            assert_eq!(ticks_per_frame(hertz, 10).iter().sum::<u32>(), 600, "at {hertz} Hz");
        }
    }

    #[test]
    fn a_jittery_sixty_hertz_display_gets_one_tick_a_frame() {
        assert!(ticks_per_frame(60, 10)[1..].iter().all(|&ticks| ticks == 1));
    }

    #[test]
    fn a_stall_or_a_stop_is_followed_by_no_burst() {
        let mut clock = Clock::default();
        clock.ticks_due(0.0, 1.0, 4);
        assert_eq!(clock.ticks_due(60_000.0, 1.0, 4), 4);
        assert_eq!(clock.ticks_due(60_000.0 + TICK_MS, 1.0, 4), 1);
        clock.stop();
        assert_eq!(clock.ticks_due(120_000.0, 1.0, 4), 0);
    }
}
