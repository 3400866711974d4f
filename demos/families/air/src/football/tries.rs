//! The map of the reader's tries. It zooms in on two that are too alike to be told apart.

use paperwind_paint::prelude::*;

/// What the reader can try.
pub(super) const SPEEDS: Range = Range::new(10.0, 600.0, 1.0, SPEED);
pub(super) const GAPS: Range = Range::new(20.0, 80.0, 1.0, LENGTH);

const MOST_TRIES: usize = 200;

/// The whole map's least and greatest speed and gap.
const WHOLE: [Vec2; 2] = [vec2(0.0, GAPS.min - 5.0), vec2(SPEEDS.max + 20.0, GAPS.max + 5.0)];

/// About how many marks fit side by side on a phone's map, across and down.
const MARKS: Vec2 = vec2(28.0, 14.0);

/// A zoomed map puts its pair this many marks apart.
const ZOOMED_APART: f32 = 2.0;

#[derive(Clone, Copy)]
struct Pass {
    /// Speed and gap.
    place: Vec2,
    is_snuffed: bool,
}

#[derive(Clone)]
pub(super) struct Tries(Vec<Pass>);

impl Tries {
    pub fn new() -> Self {
        Self(Vec::with_capacity(MOST_TRIES))
    }

    /// Replaces any earlier try at this speed and gap.
    pub fn mark(&mut self, place: Vec2, is_snuffed: bool) {
        self.0.retain(|tried| tried.place != place);
        if self.0.len() == MOST_TRIES {
            self.0.remove(0);
        }
        self.0.push(Pass { place, is_snuffed });
    }

    pub fn spell(&self) -> Vec<Try> {
        let spell = |Pass { place, is_snuffed }: &Pass| Try {
            case: format!("speed={}&gap={}", place.x, place.y),
            result: vec![f32::from(*is_snuffed)],
        };
        self.0.iter().map(spell).collect()
    }

    pub fn load(&mut self, tries: &[Try]) {
        self.0.clear();
        for tried in tries {
            if let (Some(speed), Some(gap), [snuffed]) =
                (tried.number("speed"), tried.number("gap"), &tried.result[..])
            {
                self.mark(vec2(speed, gap), *snuffed != 0.0);
            }
        }
    }

    /// `now` is the speed and gap that the controls are at.
    pub fn map(&self, now: Vec2) -> Plot {
        let [low, high] = self.window(now);
        let places = |is_snuffed: bool| {
            let alike = self.0.iter().filter(move |tried| tried.is_snuffed == is_snuffed);
            alike.map(|tried| (tried.place.x, tried.place.y))
        };
        let marks = vec![
            Series::new("still lit", Ink::Flame, Mark::Discs, places(false)),
            Series::new("put out", Ink::Text, Mark::Crosses, places(true)),
            Series::now(Ink::Wind, [(now.x, now.y)]),
        ];
        // Each edge says how many tries the zoom has left beyond it.
        let edge = |at: f32, word: &str, is_beyond: &dyn Fn(Vec2) -> bool| {
            let count = self.0.iter().filter(|tried| is_beyond(tried.place)).count();
            (count > 0).then(|| Guide::new(format!("{count} {word}"), Ink::Muted, at))
        };
        let sides = [
            edge(low.x, "slower", &|place| place.x < low.x),
            edge(high.x, "faster", &|place| place.x > high.x),
        ];
        let ends = [
            edge(low.y, "closer", &|place| place.y < low.y),
            edge(high.y, "further", &|place| place.y > high.y),
        ];
        let speed = Axis::linear("speed, cells/s", low.x, high.x);
        let gap = Axis::linear("Your tries: gap, cells", low.y, high.y);
        Plot::new(speed, gap, marks)
            .with_moments(sides.into_iter().flatten())
            .with_levels(ends.into_iter().flatten())
    }

    /// The closest zoom that any pair needs and that still shows `now`, or else the whole map.
    fn window(&self, now: Vec2) -> [Vec2; 2] {
        let area = |[low, high]: [Vec2; 2]| (high.x - low.x) * (high.y - low.y);
        let mut closest = WHOLE;
        for (index, first) in self.0.iter().enumerate() {
            for second in &self.0[..index] {
                let window @ [low, high] = window_for(first.place, second.place);
                let shows_now = (low.x..=high.x).contains(&now.x) && (low.y..=high.y).contains(&now.y);
                if shows_now && area(window) < area(closest) {
                    closest = window;
                }
            }
        }
        closest
    }
}

/// If two marks would overlap, this stretches the axis along which they are further apart.
fn window_for(first: Vec2, second: Vec2) -> [Vec2; 2] {
    let [low, high] = WHOLE;
    let (apart, middle) = (first - second, first.toward(second, 0.5));
    let across = MARKS.x * apart.x.abs() / (high.x - low.x);
    let down = MARKS.y * apart.y.abs() / (high.y - low.y);
    let narrowed = |low: f32, high: f32, middle: f32, marks_apart: f32| {
        let span = (high - low) * marks_apart / ZOOMED_APART;
        let start = (middle - 0.5 * span).clamp(low, high - span);
        (start, start + span)
    };
    if across.max(down) >= 1.0 {
        WHOLE
    } else if across >= down {
        let (left, right) = narrowed(low.x, high.x, middle.x, across);
        [vec2(left, low.y), vec2(right, high.y)]
    } else {
        let (bottom, top) = narrowed(low.y, high.y, middle.y, down);
        [vec2(low.x, bottom), vec2(high.x, top)]
    }
}
