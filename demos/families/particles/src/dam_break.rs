//! A column of water collapses along a floor, as in Martin and Moyce's experiment (1952).
//!
//! The column is 1 m wide, so its front's distance in metres is their Z.

use paperwind_core::sph::{self, Basin, GRAVITY};
use paperwind_kit::published::MARTIN_MOYCE;
use paperwind_paint::prelude::*;

use crate::basin::column;
use crate::beads::{SPEEDS, WaterPicture, by_speed};

const SIZE: Vec2 = vec2(6.0, 4.2);

/// Units of the page to a metre.
const SCALE: f32 = 80.0;

/// In slow motion: this much of T passes in a tick.
const TICK: f32 = 0.0125;
const LAST_FRONT: f32 = 5.0;

/// The experiment's clock did not start at the release, so the two are matched where the front is here.
pub const ALIGNED_AT: f32 = 1.44;

/// Thinner than this, a particle is a stray drop and not the front.
const ATTACHED: f32 = 0.7;

params! {
    aspect: f32 = slider("Height over width", 2.0, Range::new(1.0, 4.0, 0.1, "")).restarting(),
    across: f32 = slider("Particles across", 40.0, Range::new(10.0, 80.0, 5.0, "")).restarting().costly(),
}

pub static SPEC: Spec = Spec {
    page: Page::new(SIZE.x * SCALE, SIZE.y * SCALE),
    still_tick: 150,
    ..Spec::of::<DamBreak>("dam-break")
};

#[derive(Clone)]
pub struct DamBreak {
    pub basin: Basin,
    pub front: f32,
    pub aspect: f32,
    ticks: u32,
    fronts: Recent<(f32, f32)>,
}

impl DamBreak {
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

impl Demo for DamBreak {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("time", "Time, T", "", 2) => |dam| dam.ticks as f32 * TICK,
        Readout::new("front", "Front, Z", "widths", 2).in_ink(Ink::Blue) => |dam| dam.front,
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_basin(&scene.basin, SIZE.y));

    fn start(params: Params) -> Self {
        let (aspect, across) = (params.aspect, params.across.round());
        let count = (aspect * across * across).round() as usize;
        // The usual rule, which keeps the water within about 1 % of its density.
        let sound_speed = 10.0 * (GRAVITY * aspect).sqrt();
        let basin = column(SIZE, count, across as usize, 1.0 / across, params.source.seed, sound_speed);
        let mut fronts = Recent::new(SPEC.end_tick as usize + 1);
        fronts.push((0.0, 1.0));
        Self { basin, front: 1.0, aspect, ticks: 0, fronts }
    }
}

impl Scene for DamBreak {
    fn step(&mut self) {
        if self.has_ended() {
            return;
        }
        let seconds = TICK / (self.aspect * GRAVITY).sqrt();
        let substeps = self.basin.substeps_for(seconds);
        (0..substeps).for_each(|_| self.basin.substep(seconds / substeps as f32));
        let attached = self.basin.particles().filter(|particle| particle.density > ATTACHED);
        let furthest = attached.map(|particle| particle.place.x).fold(0.0, f32::max);
        self.front = self.front.max(furthest + 0.5 * sph::SPACING * self.basin.radius());
        self.ticks += 1;
        self.fronts.push((self.ticks as f32 * TICK, self.front));
    }

    fn plots(&self) -> Vec<Plot> {
        let ours = Series::ours(Ink::Blue, self.fronts.iter().copied());
        let series = vec![ours, Series::published(self.published())];
        let front = Axis::linear("The front, Z", 1.0, LAST_FRONT + 0.1);
        vec![Plot::new(Axis::linear("time, T", 0.0, 4.5), front, series)]
    }

    fn message(&self) -> Option<String> {
        if self.aspect != 2.0 {
            return Some("We have published figures only for a column twice as high as it is wide.".into());
        }
        let gap = self.largest_gap().filter(|_| self.has_ended())?;
        Some(format!("Done, at most {} % from the experiment.", number::roughly(gap)))
    }

    fn has_ended(&self) -> bool {
        self.front >= LAST_FRONT || self.ticks >= SPEC.end_tick
    }

    fn outcome(&self) -> Outcome {
        if self.has_ended() && self.front < LAST_FRONT { Outcome::Unsettled } else { Outcome::Ok }
    }

    fn shades(&self) -> Option<Shades> {
        Some(SPEEDS)
    }

    fn digest(&self, digest: &mut Digest) {
        self.basin.digest(digest);
    }
}

impl Picture for DamBreak {
    type Kept = Option<WaterPicture>;

    fn paint(scene: &Self, water: &mut Self::Kept, Frame { canvas, view, .. }: Frame<'_>) {
        let (size, front) = (SPEC.page.size(), scene.front * SCALE);
        let water = water.get_or_insert_with(|| WaterPicture::new(size, SCALE));
        canvas.begin(view, backdrop(view.dark));
        water.beads(canvas, view, &scene.basin, by_speed);
        let widths = Path::lattice(size, SCALE).mapped(|point| vec2(point.x, size.y - point.y));
        canvas.stroke(&widths, WHITE.faded(0.14), 0.7);
        let top = size.y - scene.aspect * SCALE;
        let first_column = Path::through([vec2(0.0, top), vec2(SCALE, top), vec2(SCALE, size.y)]);
        canvas.stroke(&first_column, WHITE.faded(0.6), 1.2);
        let marker = Path::arrow(vec2(front, size.y - 30.0), vec2(0.0, 34.0), 7.0);
        canvas.stroke(&marker, hex(0xffd166), 1.8);
    }
}
