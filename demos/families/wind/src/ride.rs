//! A sideways gust in a steady breeze, with and without the wind carrying itself.

use paperwind_core::air::Wind;
use paperwind_kit::parts::Board;
use paperwind_paint::prelude::*;
use paperwind_paint::wind_marks as marks;

const BOARD: Board = Board { corner: vec2(12.0, 8.0), cell: 16.0, shape: (21, 13) };
const BREEZE: Vec2 = vec2(80.0, 0.0);
const RADIUS: f32 = 46.0;
const GUST: Vec2 = vec2(0.0, -120.0);
const ROUND_TICKS: u32 = 4 * TICK_RATE;

/// The gust holds still for this long, so that the reader sees where it began.
const WAIT_TICKS: u32 = 30;

params! {
    carries: bool = switch("The wind carries itself", true),
}

pub static SPEC: Spec = Spec {
    gesture: Some("Drag the ring"),
    still_tick: 130,
    end_tick: ROUND_TICKS - 1,
    ..Spec::sketch::<Ride>("ride", 244.0)
};

#[derive(Clone)]
pub struct Ride {
    /// The wind less the breeze, so that plain breeze blows in from beyond the edge.
    gust: Wind,
    ring: Grips<1>,
    spare: Wind,
    carries: bool,
    ticks: u32,
}

impl Ride {
    fn puff(&mut self) {
        self.ticks = 0;
        for cell in BOARD.cells() {
            let from_rim = RADIUS + 8.0 - BOARD.centre_of(cell).distance(self.ring.places[0]);
            self.gust.set(cell, GUST * (from_rim / 20.0).clamp(0.0, 1.0));
        }
    }

    /// The middle of the gust.
    fn middle(&self) -> Vec2 {
        let (mut moment, mut total) = (Vec2::ZERO, 0.0);
        for cell in BOARD.cells() {
            let weight = self.gust.get(cell).length();
            (moment, total) = (moment + BOARD.centre_of(cell) * weight, total + weight);
        }
        if total > 0.0 { moment * (1.0 / total) } else { self.ring.places[0] }
    }
}

impl Demo for Ride {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("drift", "Carried downwind", LENGTH, 0) => |scene| scene.middle().x - scene.ring.places[0].x,
        Readout::speed("gust", "The gust").in_ink(Ink::Flame) => |scene| scene.gust.fastest(),
    ];

    fn start(params: Params) -> Self {
        let (gust, ring) = (BOARD.wind(|_| Vec2::ZERO), Grips::new([vec2(76.0, 152.0)]));
        let mut scene = Self { spare: gust.clone(), gust, ring, carries: params.carries, ticks: 0 };
        scene.puff();
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.carries = params.carries;
        self.puff();
    }
}

impl Scene for Ride {
    fn step(&mut self) {
        self.ticks += 1;
        if self.ticks == ROUND_TICKS || self.ring.is_held(0) {
            self.puff();
        }
        if self.carries && self.ticks > WAIT_TICKS {
            for cell in BOARD.cells() {
                let origin = BOARD.centre_of(cell) - (BREEZE + self.gust.get(cell)) * DT;
                self.spare.set(cell, self.gust.sample(BOARD.in_cells(origin)).settled());
            }
            std::mem::swap(&mut self.gust, &mut self.spare);
        }
    }

    fn point(&mut self, place: Option<Vec2>) {
        if self.ring.point(place, |_, place| BOARD.inside(place, vec2(RADIUS, RADIUS))).is_some() {
            self.puff();
        }
    }

    fn is_at_rest(&self) -> bool {
        !self.carries
    }

    fn tags(&self) -> Vec<Tag> {
        let place = BOARD.inside(self.ring.places[0] + vec2(0.0, RADIUS + 4.0), vec2(62.0, 6.0));
        let words = if self.carries {
            "the breeze carries the gust away"
        } else {
            "the breeze blows, but the gust stays put"
        };
        vec![
            Tag::new(place, "a gust starts here", Ink::Flame).boxed(),
            Tag::new(vec2(180.0, 232.0), words, Ink::Wind).strong(),
        ]
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.ring.places[0], "Where the gust starts").with_stride(BOARD.cell)]
    }

    fn digest(&self, digest: &mut Digest) {
        self.gust.u.digest(digest);
        self.gust.v.digest(digest);
        self.ring.digest(digest);
        digest.count(self.ticks);
    }
}

/// A gust this fast is drawn at its strongest.
const FULL_GUST: f32 = 55.0;

impl Sketch for Ride {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let flame = inks.of(Ink::Flame);
        for cell in BOARD.cells() {
            let gust = scene.gust.get(cell);
            let share = (gust.length() / FULL_GUST).min(1.0);
            marks::wash(canvas, BOARD, cell, flame.faded(0.3 * share));
            let (tail, shaft) = marks::centred(BOARD.centre_of(cell), (BREEZE + gust) * 0.15);
            canvas.arrow(
                tail,
                shaft,
                inks.of(Ink::Wind).faded(0.5).mixed(flame, (4.0 * share - 0.4).clamp(0.0, 1.0)),
                1.5,
            );
        }
        canvas.ring(scene.ring.places[0], RADIUS, flame, 1.2);
        canvas.handle(scene.ring.places[0], inks, Ink::Flame, scene.ring.is_held(0));
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn the_gust_drifts_at_the_speed_of_the_breeze() {
        let drift_in_a_second = |query| {
            let mut run = FAMILY.run("ride", query);
            let before = run.read("drift");
            run.wait(60).read("drift") - before
        };
        assert_near(drift_in_a_second("until=40"), BREEZE.x, 0.05);
        assert_eq!(drift_in_a_second("until=40&carries=0"), 0.0, "control: uncarried, it stays");
    }
}
