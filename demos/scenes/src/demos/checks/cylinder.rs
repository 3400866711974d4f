//! A cylinder in a channel, as set by Schäfer and Turek (1996).
//!
//! Lengths are diameters, and a unit of time is what the mean flow takes to pass one.

use paperwind_core::tank::{Edge, Tank};

use crate::kit::parts::checking::{accurate, pace};
use crate::kit::prelude::*;
use crate::kit::published::{DFG_SHEDDING, DFG_STEADY};

pub const CHANNEL: Vec2 = vec2(22.0, 4.1);
pub const CENTRE: Vec2 = vec2(2.0, 2.1);

/// The picture shows this much of the channel, twice.
pub const SHOWN: f32 = 14.0;

/// Near the onset of shedding, a wake takes almost for ever to make up its mind.
const LONGEST: f32 = 160.0;

/// A lift that swings by less than this in so long is steady.
const STEADY_SWING: f32 = 0.002;
const WINDOW: f32 = 8.0;

const GRIDS: Range = Range::new(10.0, 40.0, 10.0, "to a diameter");

params! {
    re: f32 = slider("Reynolds number", 100.0, Range::new(10.0, 200.0, 1.0, "")).restarting(),
    grid: Option<f32> = slider("Grid", f32::INFINITY, GRIDS).or("auto").restarting(),
}

pub static SPEC: Spec = Spec {
    page: Page::new(30.0 * SHOWN, 62.0 * CHANNEL.y),
    labels: &[Label::at(392.0, 112.0, "spin"), Label::at(392.0, 242.0, "speed")],
    scale: Some(ColourScale { map: ColourMap::Divergence, low: "anticlockwise", high: "clockwise" }),
    still_tick: 300,
    end_tick: MOST_TICKS,
    ..Spec::of::<Cylinder>("cylinder")
};

/// The lowest and highest drag and lift since some moment.
#[derive(Clone, Copy)]
struct Spell {
    since: f32,
    low: Vec2,
    high: Vec2,
}

impl Spell {
    fn new(since: f32, force: Vec2) -> Self {
        Self { since, low: force, high: force }
    }

    fn middle(self) -> f32 {
        0.5 * (self.low.y + self.high.y)
    }

    fn include(&mut self, force: Vec2) {
        self.low = vec2(self.low.x.min(force.x), self.low.y.min(force.y));
        self.high = vec2(self.high.x.max(force.x), self.high.y.max(force.y));
    }
}

pub struct Cylinder {
    pub tank: Tank,
    /// The mean speed, in tank widths a second.
    pub speed: f32,
    re: f32,
    time: f32,
    /// The coefficients of drag and of lift.
    force: Vec2,
    /// Since the lift last rose through its middle, and since steadiness was last tested.
    swing: Spell,
    window: Spell,
    /// The last whole swing of the lift, and its length.
    cycle: Option<(Spell, f32)>,
    middle: f32,
    has_ended: bool,
    forces: Recent<(f32, Vec2)>,
}

impl Cylinder {
    /// The Strouhal number and the peak drag. A steady wake has a Strouhal number of zero.
    pub fn published(&self) -> Option<[f32; 2]> {
        match self.re {
            20.0 => Some([0.0, DFG_STEADY.column("cd_converged").next()?]),
            100.0 => Some([
                DFG_SHEDDING.column("strouhal_featflow").next()?,
                DFG_SHEDDING.column("cd_max_featflow").next()?,
            ]),
            _ => None,
        }
    }

    fn strouhal(&self) -> f32 {
        self.cycle.map_or(0.0, |(_, period)| 1.0 / period)
    }

    /// Drag and lift.
    fn peak(&self) -> Vec2 {
        self.cycle.map_or(self.force, |(cycle, _)| cycle.high)
    }

    fn cells(&self) -> f32 {
        (self.tank.shape().0 as f32 / CHANNEL.x).round()
    }

    fn watch_for_cycle(&mut self, before: Vec2, stride: f32) {
        let middle = self.middle;
        if !(before.y < middle && self.force.y >= middle && self.time > self.swing.since + 1.5) {
            return;
        }
        let crossed_at = self.time - stride * (self.force.y - middle) / (self.force.y - before.y);
        let (swing, period) = (self.swing, crossed_at - self.swing.since);
        let height = |spell: Spell| spell.high.y - spell.low.y;
        let is_near = |now: f32, last: f32, share: f32| (now - last).abs() < share * now;
        self.has_ended |= self.cycle.is_some_and(|(last, last_period)| {
            is_near(period, last_period, 1e-3)
                && is_near(swing.high.x, last.high.x, 1e-3)
                && is_near(height(swing), height(last), 3e-3)
        });
        // The first swing holds the starting jolt, and is not a whole one.
        (self.cycle, self.middle) = ((swing.since > 0.0).then_some((swing, period)), swing.middle());
        self.swing = Spell::new(crossed_at, self.force);
    }

    fn watch_for_calm(&mut self) {
        if self.time > self.window.since + WINDOW {
            if (self.window.high - self.window.low).length() < STEADY_SWING {
                (self.cycle, self.has_ended) = (None, true);
            }
            // The first lurch can leave a middle that the lift never crosses again.
            if self.swing.since <= self.window.since {
                (self.cycle, self.middle) = (None, self.window.middle());
            }
            self.window = Spell::new(self.time, self.force);
        }
    }
}

impl Demo for Cylinder {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("strouhal", "Strouhal number", "", 4) => Self::strouhal,
        Readout::new("drag", "Peak drag", "", 3).in_ink(Ink::Wind) => |scene| scene.peak().x,
        Readout::new("lift", "Peak lift", "", 3).in_ink(Ink::Flame) => |scene| scene.peak().y,
        Readout::new("time", "Flow has gone", "diameters", 0) => |scene| scene.time,
        Readout::count("cells", "Cells to a diameter") => Self::cells,
    ];

    fn start(params: Params) -> Self {
        let re = params.re;
        // Only multiples of ten fit the channel exactly.
        let cells =
            10.0 * params.grid.map_or((0.2 * re.sqrt()).ceil().max(2.0), |grid| (grid / 10.0).round());
        let shape = ((CHANNEL.x * cells).round() as usize, (CHANNEL.y * cells).round() as usize);
        let diameter = 1.0 / CHANNEL.x;
        let speed = diameter * pace(shape.0 * shape.1, 2.8 * cells, cells * cells / re);
        let edges = [Edge::Channel(speed), Edge::Outflow, Edge::NoSlip(0.0), Edge::NoSlip(0.0)];
        let mut tank = Tank::new(shape, 1, edges, accurate(speed * diameter / re));
        tank.set_walls(|x, y| vec2(x as f32 + 0.5, y as f32 + 0.5).distance(CENTRE * cells) < 0.5 * cells);
        tank.set_flow(|place| {
            let share = place.y / (CHANNEL.y * diameter);
            vec2(6.0 * speed * share * (1.0 - share), 0.0)
        });
        // A nudge saves waiting for the wake to topple by itself. It leaves no trace in the end.
        tank.push((CENTRE + vec2(1.2, 0.0)) * diameter, 0.6 * diameter, vec2(0.0, 1.5 * speed), 1.0);
        for _ in 0..4 {
            tank.project();
        }
        let spell = Spell::new(0.0, Vec2::ZERO);
        let (force, forces) = (Vec2::ZERO, Recent::new(1200));
        Self {
            tank,
            speed,
            re,
            time: 0.0,
            force,
            swing: spell,
            window: spell,
            cycle: None,
            middle: 0.0,
            has_ended: false,
            forces,
        }
    }

    fn step(&mut self) {
        if self.has_ended {
            return;
        }
        self.tank.step_flow();
        let (before, stride) = (self.force, self.speed * CHANNEL.x * DT);
        let force = self.tank.force_on_walls() * (2.0 * CHANNEL.x / (self.speed * self.speed));
        (self.force, self.time) = (vec2(force.x, -force.y), self.time + stride);
        self.swing.include(self.force);
        self.window.include(self.force);
        self.watch_for_cycle(before, stride);
        self.watch_for_calm();
        self.has_ended |= self.time >= LONGEST;
        if self.forces.last_mut().is_none_or(|last| self.time > last.0 + 0.05) {
            self.forces.push((self.time, self.force));
        }
    }

    fn automatic(&self) -> Option<(Name, f32)> {
        Some((Name::grid, self.cells()))
    }

    fn plots(&self) -> Vec<Plot> {
        let end = self.time.max(30.0);
        let time = Axis::linear("diameters passed", end - 30.0, end);
        let ours = |ink, part: fn(Vec2) -> f32| {
            Series::new(
                "ours",
                ink,
                Mark::Solid,
                self.forces.iter().map(|&(time, force)| (time, part(force))),
            )
        };
        let level = |height: Option<f32>| {
            let ends = height.into_iter().flat_map(|height| [(time.min, height), (time.max, height)]);
            Series::new("published peak", Ink::Text, Mark::Dashed, ends)
        };
        let lift = DFG_SHEDDING.column("cl_max_featflow").next().filter(|_| self.re == 100.0);
        let lift = lift.or(DFG_STEADY.column("cl_converged").next().filter(|_| self.re == 20.0));
        let drag = (4.0 * self.peak().x).round().max(12.0) / 4.0;
        vec![
            Plot::new(
                time.clone(),
                Axis::linear("Drag coefficient", drag - 0.5, drag + 0.5),
                vec![ours(Ink::Wind, |force| force.x), level(self.published().map(|known| known[1]))],
            ),
            Plot::new(
                time.clone(),
                Axis::linear("Lift coefficient", -2.0, 2.0),
                vec![ours(Ink::Flame, |force| force.y), level(lift)],
            ),
        ]
    }

    fn message(&self) -> Option<String> {
        let ending = match self.cycle {
            _ if !self.has_ended => "",
            _ if self.time >= LONGEST => "Stopped, still changing. ",
            Some(_) => "The rhythm is steady. ",
            None => "Settled, with no shedding. ",
        };
        let Some(published) = self.published() else {
            return Some(format!("{ending}We have published figures only for Re 20 and 100."));
        };
        let named = ["Strouhal", "drag"]
            .into_iter()
            .zip([self.strouhal(), self.peak().x])
            .zip(published)
            .filter(|pair| pair.1 > 0.0);
        let gaps: Vec<_> = named
            .map(|((name, ours), theirs)| {
                format!("{name} {} %", number::significant((100.0 * (ours / theirs - 1.0)).abs().into(), 2))
            })
            .collect();
        self.has_ended.then(|| format!("{ending}Off by: {}.", gaps.join(", ")))
    }

    fn has_ended(&self) -> bool {
        self.has_ended
    }

    fn digest(&self, digest: &mut Digest) {
        self.tank.digest(digest);
    }
}
