//! One bump carried along a line in two ways. It is a sketch: only the blend is the engine's.

use paperwind_paint::prelude::*;

use crate::there_and_back::{put_right, trace_back};

const CELLS: usize = 28;
const CELL: f32 = 12.0;
/// The left end of each line, and the height of the bump above it.
const FEET: [Vec2; 2] = [vec2(12.0, 114.0), vec2(12.0, 246.0)];
const TALL: f32 = 62.0;
const INKS: [Ink; 2] = [Ink::Flame, Ink::Wind];

/// In cells.
const START: f32 = 3.5;
const JOURNEY: f32 = 18.0;
const HALF_WIDTH: f32 = 2.5;

const TICKS_A_CELL: f32 = 10.0;
const ARRIVAL: u32 = (JOURNEY * TICKS_A_CELL) as u32;
const ROUND: u32 = ARRIVAL + 100;

/// A bump that has grown to this many times its height has blown up.
const RUNAWAY: f32 = 1.5;

#[derive(Clone, Copy)]
enum Method {
    Forward,
    Plain,
    Sharp,
}

type Pair = [(Method, &'static str); 2];
const PAIRS: Choices<Pair> = rows![
    ("forward", "Forward and back") => [(Method::Forward, "stepping forward"), (Method::Plain, "tracing back")],
    ("sharp", "Plain and sharp") => [(Method::Plain, "plain tracing back"), (Method::Sharp, "sharp: there and back")],
];

params! {
    step: f32 = slider("Length of a step", 0.8, Range::new(0.2, 2.0, 0.05, "cells")),
    methods: Pair = choice("Methods", PAIRS, "forward"),
}

pub static SPEC: Spec =
    Spec { still_tick: ARRIVAL, end_tick: ARRIVAL, ..Spec::sketch::<Overshoot>("overshoot", 290.0) };

fn bump(from_middle: f32) -> f32 {
    0.5 + 0.5 * libm::cosf(std::f32::consts::PI * (from_middle / HALF_WIDTH).clamp(-1.0, 1.0))
}

#[derive(Clone)]
pub struct Overshoot {
    lines: [Field; 2],
    /// In cells.
    stride: f32,
    methods: Pair,
    spare: [Field; 2],
    steps_taken: u32,
    into_round: u32,
}

impl Overshoot {
    /// Where the bump's top should be, in cells.
    fn middle(&self) -> f32 {
        START + self.steps_taken as f32 * self.stride
    }

    fn tallest(&self, line: usize) -> f32 {
        100.0 * self.lines[line].peak()
    }

    fn rewind(&mut self) {
        self.lines.iter_mut().for_each(|line| line.set_each(|x, _| bump(x as f32 + 0.5 - START)));
        self.steps_taken = 0;
    }

    /// The wind is always the same, so longer steps come less often.
    fn take_steps_due(&mut self) {
        let travelled = self.into_round.min(ARRIVAL) as f32 / TICKS_A_CELL;
        let (step, [old, back]) = (self.stride, &mut self.spare);
        while self.steps_taken < (travelled / step + 1e-3) as u32 {
            for (line, (method, _)) in self.lines.iter_mut().zip(self.methods) {
                old.copy_from(line);
                match method {
                    Method::Forward => {
                        line.set_each(|x, y| old[(x, y)] + step * (old.neighbours(x, y)[0] - old[(x, y)]));
                    }
                    Method::Plain => trace_back(old, step, line),
                    Method::Sharp => {
                        trace_back(old, step, line);
                        trace_back(line, -step, back);
                        put_right(old, back, step, line);
                    }
                }
                line.row_mut(0).iter_mut().filter(|value| value.abs() < 1e-9).for_each(|value| *value = 0.0);
            }
            self.steps_taken += 1;
        }
    }
}

impl Demo for Overshoot {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::count("upper", "Tallest, above").in_ink(INKS[0]) => |scene| scene.tallest(0),
        Readout::count("lower", "Tallest, below").in_ink(INKS[1]) => |scene| scene.tallest(1),
    ];

    fn start(Params { step, methods, .. }: Params) -> Self {
        let [lines, spare] = [(); 2].map(|()| [(); 2].map(|()| Field::new(CELLS, 1)));
        let mut scene = Self { lines, stride: step, methods, spare, steps_taken: 0, into_round: 0 };
        scene.rewind();
        scene
    }

    /// The journey so far is made again, so that the picture answers at once.
    fn changed(&mut self, params: Params, _name: Name) {
        (self.stride, self.methods) = (params.step, params.methods);
        self.rewind();
        self.take_steps_due();
    }
}

impl Scene for Overshoot {
    fn step(&mut self) {
        self.into_round = (self.into_round + 1) % ROUND;
        if self.into_round == 0 {
            self.rewind();
        }
        self.take_steps_due();
    }

    fn outcome(&self) -> Outcome {
        if self.lines[0].peak() > RUNAWAY { Outcome::BlewUp } else { Outcome::Ok }
    }

    fn tags(&self) -> Vec<Tag> {
        let mut tags = Vec::new();
        for (line, (_, name)) in self.methods.into_iter().enumerate() {
            let (above, ink) = (FEET[line] - vec2(0.0, [98.0, 80.0][line]), INKS[line]);
            let tallest = format!("tallest: {}", number::fixed(self.tallest(line).into(), 0));
            tags.push(Tag::new(above, name, ink).starting().strong());
            tags.push(Tag::new(above + vec2(CELLS as f32 * CELL, 0.0), tallest, ink).ending());
        }
        let top = FEET[1] + vec2(self.middle() * CELL, 8.0 - TALL);
        tags.push(if self.middle() < 0.5 * CELLS as f32 {
            Tag::new(top + vec2(20.0, 0.0), "true shape: 100", Ink::Muted).starting()
        } else {
            Tag::new(top - vec2(20.0, 0.0), "true shape: 100", Ink::Muted).ending()
        });
        let under = FEET[1] + vec2((self.middle() + 0.5 * self.stride) * CELL, 30.0);
        tags.push(Tag::new(under, "one step", Ink::Text));
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        self.lines.iter().for_each(|line| line.digest(digest));
        digest.numbers(&[self.stride]);
        digest.count(self.into_round);
    }
}

/// There is room for a bar between these heights. One that goes further ends in a point.
const ROOM: (f32, f32) = (-0.5, 1.3);

impl Sketch for Overshoot {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        for ((line, foot), ink) in scene.lines.iter().zip(FEET).zip(INKS) {
            let place = |along: f32, value: f32| foot + vec2(along * CELL, -value * TALL);
            let mut bars = Path::default();
            for (x, value) in line.cells().enumerate() {
                let (x, shown) = (x as f32, value.clamp(ROOM.0, ROOM.1));
                let tip = shown + (value - shown).clamp(-0.12, 0.12);
                let corners = [(0.08, 0.0), (0.08, shown), (0.5, tip), (0.92, shown), (0.92, 0.0)];
                bars.add_line(corners.map(|(aside, value)| place(x + aside, value)));
            }
            canvas.solid(&bars, inks.of(ink).faded(0.8));
            let notch = |x: usize| [0.0, -0.07].map(|value| place(x as f32, value));
            canvas.stroke(&Path::lines((0..=CELLS).map(notch)), inks.of(Ink::Muted).faded(0.6), FINE);
            canvas.line([place(0.0, 0.0), place(CELLS as f32, 0.0)], inks.of(Ink::Muted), FINE);
            let truth = (-25..=25).map(|tenth| 0.1 * tenth as f32);
            canvas.line(
                truth.map(|aside| place(scene.middle() + aside, bump(aside))),
                inks.of(Ink::Muted),
                PLAIN,
            );
        }
        let under = FEET[1] + vec2(scene.middle() * CELL, 14.0);
        canvas.arrow(under, vec2(scene.stride * CELL, 0.0), inks.of(Ink::Text), PLAIN);
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::Outcome;
    use paperwind_kit::driving::*;

    use crate::FAMILY;

    #[test]
    fn past_one_cell_only_the_forward_step_grows() {
        for step in [1.1, 1.5, 2.0] {
            let mut run = FAMILY.run("overshoot", &format!("step={step}"));
            assert!(run.highest("lower", 180) <= 100.001, "{step}");
            assert!(run.read("upper") > 150.0 && run.scene().outcome() == Outcome::BlewUp, "{step}");
        }
        for step in [0.2, 0.8, 1.0] {
            let control = FAMILY.run("overshoot", &format!("step={step}&until=180"));
            assert_near(control.read("upper"), control.read("lower"), 1e-4);
            assert_eq!(control.scene().outcome(), Outcome::Ok);
        }
    }

    #[test]
    fn the_slider_remakes_the_journey_at_once() {
        let mut moved = FAMILY.run("overshoot", "until=150");
        let fresh = FAMILY.run("overshoot", "step=1.3&until=150").read("upper");
        assert_ne!(moved.read("upper"), fresh, "control");
        assert_eq!(moved.set("step", 1.3).read("upper"), fresh);
    }
}
