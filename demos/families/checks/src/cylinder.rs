//! A cylinder in a channel, as set by Schäfer and Turek (1996).
//!
//! Lengths are diameters, and a unit of time is what the mean flow takes to pass one.

use paperwind_core::Outline;
use paperwind_core::tank::{Edge, Tank};
use paperwind_kit::published::{DFG_SHEDDING, DFG_STEADY};
use paperwind_paint::flow::{STEEL, evenly, shade};
use paperwind_paint::prelude::*;

use crate::checking::{accurate, pace};

const CHANNEL: Vec2 = vec2(22.0, 4.1);
const CENTRE: Vec2 = vec2(2.0, 2.1);

/// The picture shows this much of the channel, twice.
const SHOWN: f32 = 14.0;

/// Near the onset of shedding, a wake takes almost for ever to make up its mind.
const LONGEST: f32 = 160.0;

/// A lift that swings by less than this in so long is steady.
const STEADY_SWING: f32 = 0.002;
const WINDOW: f32 = 8.0;

/// Diameters a second. Any faster, and a swing of the lift has too few ticks for its peak to be found.
const FASTEST: f32 = 3.6;

const GRIDS: Range = Range::new(10.0, 40.0, 10.0, "to a diameter");

params! {
    re: f32 = slider("Reynolds number", 100.0, Range::new(10.0, 200.0, 1.0, "")).restarting(),
    grid: Option<f32> = slider("Grid", f32::INFINITY, GRIDS).or("auto").restarting().costly(),
}

/// In mean speeds over the diameter.
const SPINS: Shades =
    Shades::new(ColourMap::Divergence, Spread::Signed { half: 2.0 }, ["anticlockwise", "clockwise"], "U/D");

pub static SPEC: Spec = Spec {
    page: Page::new(30.0 * SHOWN, 62.0 * CHANNEL.y),
    labels: &[Label::at(392.0, 112.0, "spin"), Label::at(330.0, 242.0, "speed: dark is still, pale is fast")],
    still_tick: 300,
    end_tick: MOST_TICKS,
    changed_in: Some(Release::V0_2_0),
    ..Spec::of::<Cylinder>("cylinder")
};

/// The lowest and highest drag and lift since some moment.
#[derive(Clone, Copy, Default)]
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

/// What the force on the cylinder has done so far.
#[derive(Clone, Default)]
struct Wake {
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
}

impl Wake {
    fn strouhal(&self) -> f32 {
        self.cycle.map_or(0.0, |(_, period)| 1.0 / period)
    }

    /// Drag and lift.
    fn peak(&self) -> Vec2 {
        self.cycle.map_or(self.force, |(cycle, _)| cycle.high)
    }

    fn feel(&mut self, force: Vec2, stride: f32) {
        let before = std::mem::replace(&mut self.force, force);
        self.time += stride;
        self.swing.include(force);
        self.window.include(force);
        self.watch_for_cycle(before, stride);
        self.watch_for_calm();
        self.has_ended |= self.time >= LONGEST;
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

#[derive(Clone)]
pub struct Cylinder {
    tank: Tank,
    /// The mean speed, in tank widths a second.
    pub speed: f32,
    re: f32,
    wake: Wake,
    forces: Recent<(f32, Vec2)>,
}

impl Cylinder {
    /// The Strouhal number and the peak drag. A steady wake has a Strouhal number of zero.
    pub fn published(&self) -> Option<[f32; 2]> {
        let shedding = |name| DFG_SHEDDING.column(name).next();
        match self.re {
            20.0 => Some([0.0, DFG_STEADY.column("cd_converged").next()?]),
            100.0 => Some([shedding("strouhal_featflow")?, shedding("cd_max_featflow")?]),
            _ => None,
        }
    }

    fn cells(&self) -> f32 {
        (self.tank.shape().0 as f32 / CHANNEL.x).round()
    }
}

impl Demo for Cylinder {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("strouhal", "Strouhal number", "", 4) => |scene| scene.wake.strouhal(),
        Readout::new("drag", "Peak drag", "", 3).in_ink(Ink::Wind) => |scene| scene.wake.peak().x,
        Readout::new("lift", "Peak lift", "", 3).in_ink(Ink::Flame) => |scene| scene.wake.peak().y,
        Readout::new("time", "Flow has gone", "diameters", 0) => |scene| scene.wake.time,
        Readout::count("cells", "Cells to a diameter") => Self::cells,
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| {
        let units = ["diameters", "mean_speeds", "mean_speeds2", "mean_speeds_per_diameter"];
        let is_inside = |(x, y)| {
            vec2(x as f32 + 0.5, y as f32 + 0.5).distance(CENTRE * scene.cells()) < 0.5 * scene.cells()
        };
        Fields::of_flow(&scene.tank, 1.0 / CHANNEL.x, scene.speed, units)
            .with("solid", "", |cell| is_inside(cell).into())
    });

    fn start(params: Params) -> Self {
        let re = params.re;
        // Only multiples of ten fit the channel exactly.
        let cells =
            10.0 * params.grid.map_or((0.2 * re.sqrt()).ceil().max(2.0), |grid| (grid / 10.0).round());
        let shape = ((CHANNEL.x * cells).round() as usize, (CHANNEL.y * cells).round() as usize);
        let diameter = 1.0 / CHANNEL.x;
        let speed = diameter * pace(shape.0 * shape.1, 2.8 * cells, cells * cells / re).min(FASTEST);
        let edges = [Edge::Channel(speed), Edge::Outflow, Edge::NoSlip(0.0), Edge::NoSlip(0.0)];
        let mut tank = Tank::new(shape, 1, edges, accurate(speed * diameter / re));
        tank.set_flow(|place| {
            let share = place.y / (CHANNEL.y * diameter);
            vec2(6.0 * speed * share * (1.0 - share), 0.0)
        });
        // A nudge saves waiting for the wake to topple by itself. It leaves no trace in the end.
        tank.push((CENTRE + vec2(1.2, 0.0)) * diameter, 0.6 * diameter, vec2(0.0, 1.5 * speed), 1.0);
        let post = Outline::circle(CENTRE * diameter, 0.5 * diameter);
        for _ in 0..4 {
            tank.set_body(&post);
            tank.project();
        }
        Self { tank, speed, re, wake: Wake::default(), forces: Recent::new(1200) }
    }

    fn automatic(&self) -> Option<(Name, f32)> {
        Some((Name::grid, self.cells()))
    }
}

impl Scene for Cylinder {
    fn step(&mut self) {
        if self.wake.has_ended {
            return;
        }
        self.tank.step_flow();
        let force = self.tank.force_on_body() * (2.0 * CHANNEL.x / (self.speed * self.speed));
        self.wake.feel(vec2(force.x, -force.y), self.speed * CHANNEL.x * DT);
        if self.forces.last_mut().is_none_or(|last| self.wake.time > last.0 + 0.05) {
            self.forces.push((self.wake.time, self.wake.force));
        }
    }

    fn unmeasured(&self) -> Vec<&'static str> {
        if self.wake.cycle.is_some() || self.wake.has_ended {
            Vec::new()
        } else {
            vec!["strouhal", "drag", "lift"]
        }
    }

    fn plots(&self) -> Vec<Plot> {
        let end = self.wake.time.max(30.0);
        let time = Axis::linear("diameters passed", end - 30.0, end);
        let plot = |axis, ink, part: fn(Vec2) -> f32, peak: Option<f32>| {
            let ours = Series::ours(ink, self.forces.iter().map(|&(time, force)| (time, part(force))));
            let ends = peak.into_iter().flat_map(|peak| [(time.min, peak), (time.max, peak)]);
            let published = Series::new("published peak", Ink::Text, Mark::Dashed, ends);
            Plot::new(time.clone(), axis, vec![ours, published])
        };
        let lift = DFG_SHEDDING.column("cl_max_featflow").next().filter(|_| self.re == 100.0);
        let lift = lift.or(DFG_STEADY.column("cl_converged").next().filter(|_| self.re == 20.0));
        let middle = (4.0 * self.wake.peak().x).round().max(12.0) / 4.0;
        let drags = Axis::linear("Drag coefficient", middle - 0.5, middle + 0.5);
        vec![
            plot(drags, Ink::Wind, |force| force.x, self.published().map(|[_, drag]| drag)),
            plot(Axis::linear("Lift coefficient", -2.0, 2.0), Ink::Flame, |force| force.y, lift),
        ]
    }

    fn message(&self) -> Option<String> {
        let ending = match self.wake.cycle {
            _ if !self.wake.has_ended => "",
            _ if self.wake.time >= LONGEST => "Stopped, still changing. ",
            Some(_) => "The rhythm is steady. ",
            None => "Settled, with no shedding. ",
        };
        let Some([strouhal, drag]) = self.published() else {
            return Some(format!("{ending}We have published figures only for Re 20 and 100."));
        };
        let gap = |ours: f32, theirs: f32| number::roughly((100.0 * (ours / theirs - 1.0)).abs());
        let mut gaps = format!("drag {} %", gap(self.wake.peak().x, drag));
        if strouhal > 0.0 {
            gaps = format!("Strouhal {} %, {gaps}", gap(self.wake.strouhal(), strouhal));
        }
        self.wake.has_ended.then(|| format!("{ending}Off by: {gaps}."))
    }

    fn has_ended(&self) -> bool {
        self.wake.has_ended
    }

    fn bytes_to_copy(&self) -> usize {
        self.tank.bytes_to_clone() + 50_000
    }

    fn outcome(&self) -> Outcome {
        if self.wake.has_ended && self.wake.time < LONGEST { Outcome::Ok } else { Outcome::Unsettled }
    }

    fn shades(&self) -> Option<Shades> {
        Some(SPINS)
    }

    fn digest(&self, digest: &mut Digest) {
        self.tank.digest(digest);
    }
}

impl Picture for Cylinder {
    type Kept = [Bitmap; 2];

    fn paint(scene: &Self, pictures: &mut [Bitmap; 2], Frame { canvas, view, .. }: Frame<'_>) {
        let (tank, page) = (&scene.tank, SPEC.page);
        let (scale, cells) = (page.width / SHOWN, tank.shape().0 as f32 / CHANNEL.x);
        let (columns, rows) = ((SHOWN * cells).round() as usize, tank.shape().1);
        let size = vec2(SHOWN, CHANNEL.y) * scale;
        canvas.begin(view, STEEL);
        for (layer, picture) in pictures.iter_mut().enumerate() {
            canvas.window(vec2(0.0, layer as f32 * (page.height - size.y)), size);
            if layer == 0 {
                canvas.solid(&Path::rectangle(Vec2::ZERO, size), plain_paper(view.dark));
                let spin = |cell| SPINS.spread.level(tank.curl_in(cell) / (scene.speed * CHANNEL.x));
                shade(picture, (columns, rows), ColourMap::Divergence, view.dark, spin);
                canvas.image(layer, picture, size);
            } else {
                let speed = |cell| tank.velocity_in(cell).length() / (2.2 * scene.speed);
                shade(picture, (columns, rows), ColourMap::Water, true, speed);
                canvas.image(layer, picture, size);
                canvas.stroke(&channel_streamlines(tank, columns, scale / cells), WHITE.faded(0.55), 0.7);
            }
            canvas.disc(CENTRE * scale, 0.54 * scale, hex(0x2b303a));
            canvas.disc(CENTRE * scale, 0.49 * scale, hex(0xd9d3c5));
        }
    }
}

/// In a channel each streamline runs from end to end, so it can be one line, which is far quicker to draw.
fn channel_streamlines(tank: &Tank, columns: usize, cell: f32) -> Path {
    let (rows, mut lines) = (tank.shape().1, vec![Vec::new(); 10]);
    for x in (0..columns).step_by(3).chain([columns]) {
        let speed = |y| tank.velocity_in((x, y)).x;
        let (total, mut passed) = ((0..rows).map(speed).sum::<f32>(), 0.0);
        let mut levels = evenly(lines.len() as u32).map(|share| share * total).zip(&mut lines).peekable();
        for y in 0..rows {
            while let Some((level, line)) = levels.next_if(|level| level.0 < passed + speed(y)) {
                line.push(vec2(x as f32 + 0.5, y as f32 + (level - passed) / speed(y)) * cell);
            }
            passed += speed(y);
        }
    }
    Path::lines(lines)
}
