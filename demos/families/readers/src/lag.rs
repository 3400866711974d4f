//! The reader slides all the air to and fro, and three kinds of particle trail after it.

use paperwind_core::Air;
use paperwind_paint::prelude::*;
use paperwind_things::{Grip, Particle, Particles};
use paperwind_writers::Breeze;

const KINDS: [(Grip, Ink); 3] =
    [(Grip::Dust, Ink::Sand), (Grip::Smoke, Ink::Smoke), (Grip::Flame, Ink::Flame)];
const ENDS: [f32; 2] = [84.0, 316.0];
const HANDLE_Y: f32 = 208.0;

/// Until the reader takes over, the air crosses in so many ticks, and waits out the rest of a turn.
const CROSSING: u32 = 50;
const TURN: u32 = 210;

params! {}

pub static SPEC: Spec = Spec {
    gesture: Some("Drag the air"),
    still_tick: 44,
    end_tick: TURN,
    ..Spec::sketch::<Lag>("lag", 250.0)
};

#[derive(Clone)]
pub struct Lag {
    handle: Grips<1>,
    /// The wind, smoothed for drawing: a finger moves in jerks.
    shown_wind: f32,
    lanes: [Particles; 3],
    air: Air,
    /// Where the handle was a tick ago.
    air_place: f32,
    ticks: u32,
}

fn lane_y(lane: usize) -> f32 {
    38.0 + 58.0 * lane as f32
}

impl Lag {
    fn particle(&self, lane: usize) -> Particle {
        self.lanes[lane].all()[0]
    }

    fn behind(&self, lane: usize) -> f32 {
        (self.air_place - self.particle(lane).place.x).abs()
    }

    fn show_how(&mut self) {
        self.ticks = (self.ticks + 1) % (2 * TURN);
        let time = (self.ticks % TURN).min(CROSSING) as f32 / CROSSING as f32;
        let share = time * time * (3.0 - 2.0 * time);
        let share = if self.ticks < TURN { share } else { 1.0 - share };
        self.handle.places[0].x = ENDS[0] + (ENDS[1] - ENDS[0]) * share;
    }
}

impl Demo for Lag {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("dust", "Dust is behind by", LENGTH, 0).in_ink(KINDS[0].1) => |scene| scene.behind(0),
        Readout::new("smoke", "Smoke is behind by", LENGTH, 0).in_ink(KINDS[1].1) => |scene| scene.behind(1),
        Readout::new("flame", "Flame is behind by", LENGTH, 0).in_ink(KINDS[2].1) => |scene| scene.behind(2),
    ];

    fn start(params: Params) -> Self {
        let lanes = std::array::from_fn(|lane| {
            let mut particles = Particles::new(KINDS[lane].0, 1);
            particles.add(Particle::at_rest(vec2(ENDS[0], lane_y(lane)), f32::INFINITY));
            particles
        });
        let air = Air::with_cell(SPEC.page, 40.0, Random::new(params.source.seed));
        let handle = Grips::new([vec2(ENDS[0], HANDLE_Y)]);
        Self { handle, shown_wind: 0.0, lanes, air, air_place: ENDS[0], ticks: 0 }
    }
}

impl Scene for Lag {
    fn step(&mut self) {
        if !self.handle.is_used {
            self.show_how();
        }
        let place = self.handle.places[0].x;
        let velocity = vec2((place - self.air_place) / DT, 0.0);
        self.air_place = place;
        self.shown_wind = vec2(self.shown_wind, 0.0).toward(velocity, 0.4).settled().x;
        Breeze { velocity }.blow(&mut self.air);
        self.lanes.iter_mut().for_each(|lane| lane.step(&self.air));
    }

    fn point(&mut self, place: Option<Vec2>) {
        self.handle.point(place, |_, place| vec2(place.x.clamp(ENDS[0], ENDS[1]), HANDLE_Y));
    }

    fn is_at_rest(&self) -> bool {
        let has_stopped = |lane| self.particle(lane).velocity == Vec2::ZERO;
        self.handle.is_used && self.handle.places[0].x == self.air_place && (0..3).all(has_stopped)
    }

    fn tags(&self) -> Vec<Tag> {
        let names = KINDS.iter().enumerate();
        let names =
            names.map(|(lane, (grip, ink))| Tag::new(vec2(18.0, lane_y(lane)), grip.name(), *ink).starting());
        let air = Tag::new(vec2(180.0, HANDLE_Y + 30.0), "the line moves with the air", Ink::Wind).strong();
        names.chain([air]).collect()
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.handle.places[0], "The air").with_stride(40.0)]
    }

    fn digest(&self, digest: &mut Digest) {
        self.handle.digest(digest);
        self.lanes.iter().for_each(|lane| lane.digest(digest));
        digest.numbers(&[self.shown_wind, self.air_place]);
        digest.count(self.ticks);
    }
}

/// The air is marked out at this spacing, between the lanes, so that all of it is seen to move.
const MARKS: f32 = 48.0;

impl Picture for Lag {
    type Kept = ();

    fn paint(scene: &Self, _: &mut (), frame: Frame<'_>) {
        let time = frame.time;
        let (canvas, inks) = frame.sketch();
        let (handle, wind) = (scene.handle.places[0], inks.of(Ink::Wind));
        let shaft = vec2(0.08 * scene.shown_wind, 0.0).capped(34.0);
        let marks = (0..4).flat_map(|row| {
            (-1..8).map(move |column| vec2(handle.x % MARKS + MARKS * column as f32, lane_y(row) - 29.0))
        });
        canvas.arrows(marks.map(|place| (place - shaft * 0.5, shaft)), wind.faded(0.5), PLAIN);
        canvas.line([vec2(handle.x, 6.0), handle], wind, PLAIN);

        let places = [0, 1, 2].map(|lane| scene.particle(lane).place);
        for (place, (_, ink)) in places.into_iter().zip(KINDS) {
            canvas.dashed(place, vec2(handle.x, place.y), inks.of(ink).faded(0.7), PLAIN);
        }
        let [dust, smoke, flame] = places;
        for speck in 0..26 {
            let offset = Vec2::from_angle(2.4 * speck as f32) * (3.2 * (speck as f32).sqrt());
            canvas.disc(dust + offset, 0.9 + 0.9 * speckle(speck, 0), inks.of(Ink::Sand));
        }
        for puff in 0..6 {
            canvas.glow(
                smoke + Vec2::from_angle(2.4 * puff as f32) * 8.0,
                17.0,
                inks.of(Ink::Smoke).faded(0.55),
            );
        }
        let lean = vec2(0.03 * (scene.shown_wind - scene.particle(2).velocity.x), 0.0).capped(7.0);
        let height = 36.0 + candle::flicker(Vec2::ZERO, time);
        candle::paint_small_flame(canvas, flame + vec2(0.0, 14.0), lean, height);
        canvas.handle(handle, inks, Ink::Wind, scene.handle.is_held(0));
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use crate::FAMILY;

    #[test]
    fn a_looser_grip_trails_further_and_all_end_where_the_air_does() {
        let mut run = FAMILY.run("lag", "");
        for step in 0..=20 {
            run.perform(hold(84.0 + 10.0 * step as f32, 208.0));
            run.wait(1);
        }
        run.perform(LIFT);
        let names = ["dust", "smoke", "flame"];
        let [dust, smoke, flame] = names.map(|name| run.read(name));
        assert!(
            20.0 < dust && dust < smoke && smoke < flame,
            "control: they do trail: {dust}, {smoke}, {flame}"
        );
        run.wait(600);
        assert!(names.iter().all(|name| run.read(name) < 0.1) && run.scene().is_at_rest());
    }
}
