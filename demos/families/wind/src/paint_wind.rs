//! A tiny grid of arrows to comb, and a feather that follows them.

use paperwind_core::air::Wind;
use paperwind_kit::parts::Board;
use paperwind_paint::prelude::*;
use paperwind_paint::props::{Pen, angle_of};
use paperwind_paint::wind_marks as marks;

const BOARD: Board = Board { corner: vec2(12.0, 8.0), cell: 48.0, shape: (7, 5) };
const START: Vec2 = vec2(36.0, 176.0);
const GOAL: Vec2 = vec2(300.0, 56.0);
const GOAL_RADIUS: f32 = 24.0;

const SPEED_OF_ARROWS: f32 = 80.0;
const COMB_RADIUS: f32 = 46.0;

/// A shorter stroke has no direction to speak of.
const LEAST_STROKE: f32 = 5.0;

/// The feather starts again after this long, even if it is still on the page.
const LONGEST_FLIGHT: usize = 8 * TICK_RATE as usize;
const REST_TICKS: usize = 40;

choices! {
    pub enum Reading { Nearest = ("nearest", "Nearest arrow"), Blend = ("blend", "Blend of four") }
}

params! {
    reads: Reading = choice("The feather reads", Reading::CHOICES, "blend"),
    wave: f32 = slider("Waviness at the start", 0.3, Range::new(0.0, 1.2, 0.1, "")).restarting(),
    goal: bool = switch("Show a ring to aim for", true).for_looks(),
}

pub static SPEC: Spec = Spec {
    gesture: Some("Drag to comb the arrows"),
    still_tick: 110,
    ..Spec::sketch::<PaintWind>("paint-wind", 256.0)
};

#[derive(Clone)]
pub struct PaintWind {
    wind: Wind,
    /// Where the feather will be at each tick of its flight.
    path: Vec<Vec2>,
    reads: Reading,
    has_goal: bool,
    comb: Option<Vec2>,
    flown: usize,
}

impl PaintWind {
    fn wind_at(&self, place: Vec2) -> Vec2 {
        match self.reads {
            Reading::Nearest => self.wind.get(BOARD.nearest_cell(place)),
            Reading::Blend => self.wind.sample(BOARD.in_cells(place)),
        }
    }

    /// How far along its path the feather is.
    fn flown(&self) -> usize {
        self.flown.min(self.path.len() - 1)
    }

    fn arrives(&self) -> bool {
        self.has_goal && self.path.last().is_some_and(|end| end.distance(GOAL) < 0.6 * GOAL_RADIUS)
    }

    /// In degrees, from one tick to the next.
    fn sharpest_turn(&self) -> f32 {
        let turn = |three: &[Vec2]| {
            let (before, after) = (three[1] - three[0], three[2] - three[1]);
            libm::atan2f(before.perp().dot(after), before.dot(after)).abs().to_degrees()
        };
        self.path.windows(3).map(turn).fold(0.0, f32::max)
    }

    fn find_path(&mut self) {
        let mut place = START;
        self.path.clear();
        while self.path.len() < LONGEST_FLIGHT
            && BOARD.inside(place, vec2(10.0, 10.0)) == place
            && !self.arrives()
        {
            self.path.push(place);
            place += self.wind_at(place) * DT;
        }
    }

    /// Turns the arrows near a stroke to lie along it.
    fn comb_along(&mut self, from: Vec2, to: Vec2) {
        let strides = (from.distance(to) / LEAST_STROKE) as usize;
        for stride in 0..strides {
            let tooth = from.toward(to, (stride as f32 + 0.5) / strides as f32);
            for cell in BOARD.cells() {
                let nearness = 1.0 - BOARD.centre_of(cell).distance(tooth) / COMB_RADIUS;
                if nearness > 0.0 {
                    let turned = self.wind.get(cell).unit().toward((to - from).unit(), nearness);
                    self.wind.set(cell, turned.unit() * SPEED_OF_ARROWS);
                }
            }
        }
        self.find_path();
    }
}

impl Demo for PaintWind {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("sharpest-turn", "Sharpest turn in a tick", "°", 0) => Self::sharpest_turn,
        Readout { words: Some(["missed", "reached"]), ..Readout::count("arrives", "The ring").announced() }
            => |scene| f32::from(scene.arrives()),
    ];

    fn start(params: Params) -> Self {
        let heading = |place: Vec2| -params.wave * libm::cosf((place.x - 60.0) / 36.0);
        let mut scene = Self {
            wind: BOARD.wind(|place| Vec2::from_angle(heading(place)) * SPEED_OF_ARROWS),
            path: Vec::with_capacity(LONGEST_FLIGHT),
            reads: params.reads,
            has_goal: params.goal,
            comb: None,
            flown: 0,
        };
        scene.find_path();
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        (self.reads, self.has_goal) = (params.reads, params.goal);
        self.find_path();
    }
}

impl Scene for PaintWind {
    /// The feather waits at the start while the arrows are being combed.
    fn step(&mut self) {
        self.flown = if self.comb.is_some() { 0 } else { (self.flown + 1) % (self.path.len() + REST_TICKS) };
    }

    fn point(&mut self, place: Option<Vec2>) {
        if let (Some(from), Some(to)) = (self.comb, place) {
            if from.distance(to) < LEAST_STROKE {
                return;
            }
            self.comb_along(from, to);
        }
        self.comb = place;
    }

    fn is_editing(&self, _finger: u32) -> bool {
        true
    }

    fn tags(&self) -> Vec<Tag> {
        let mut tags = vec![Tag::new(START + vec2(0.0, 26.0), "start", Ink::Flame).boxed()];
        if self.has_goal {
            let (words, ink) =
                if self.arrives() { ("made it!", Ink::Gas) } else { ("steer it here", Ink::Muted) };
            tags.push(Tag::new(GOAL - vec2(0.0, GOAL_RADIUS + 12.0), words, ink).strong().boxed());
        } else {
            let words = match self.reads {
                Reading::Nearest => "one arrow at a time: corners",
                Reading::Blend => "four arrows at a time: a smooth curve",
            };
            tags.push(Tag::new(vec2(180.0, 56.0), words, Ink::Flame).strong().boxed());
        }
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        self.wind.u.digest(digest);
        self.wind.v.digest(digest);
        digest.points(&self.path);
        digest.points(self.comb.as_slice());
        digest.count(self.flown as u32);
    }
}

impl Sketch for PaintWind {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let (flame, place) = (inks.of(Ink::Flame), scene.path[scene.flown()]);
        for cell in BOARD.cells() {
            let gap = BOARD.in_cells(place) - BOARD.in_cells(BOARD.centre_of(cell));
            let share = match scene.reads {
                Reading::Nearest => f32::from(cell == BOARD.nearest_cell(place)),
                Reading::Blend => (1.0 - gap.x.abs()).max(0.0) * (1.0 - gap.y.abs()).max(0.0),
            };
            marks::wash(canvas, BOARD, cell, inks.of(Ink::Wind).faded(0.25 * share));
        }
        canvas.grid(BOARD.corner, BOARD.cell, BOARD.shape, inks.of(Ink::Rule));
        if scene.has_goal {
            let ink = inks.of(if scene.arrives() { Ink::Gas } else { Ink::Muted });
            canvas.disc(GOAL, GOAL_RADIUS, ink.faded(0.16));
            canvas.ring(GOAL, GOAL_RADIUS, ink, 2.2);
        }
        let arrow = |cell| marks::centred(BOARD.centre_of(cell), scene.wind.get(cell) * 0.4);
        canvas.arrows(BOARD.cells().map(arrow), inks.of(Ink::Wind), 2.6);

        canvas.line(scene.path.iter().copied(), flame.faded(0.55), 2.0);
        canvas.line(scene.path[..=scene.flown()].iter().copied(), flame, 2.6);
        canvas.disc(START, 4.0, flame);
        if let Some(comb) = scene.comb {
            canvas.disc(comb, 26.0, inks.of(Ink::Wind).faded(0.15));
        }
        feather(&mut Pen::new(canvas, place, angle_of(scene.wind_at(place)), 1.25), inks);
    }
}

fn feather(pen: &mut Pen<'_>, inks: Inks) {
    let flame = inks.of(Ink::Flame);
    let vane = Path::from(vec2(-12.0, 1.5))
        .curve(vec2(-8.0, -8.0), vec2(12.0, -9.0), vec2(22.0, -5.0))
        .curve(vec2(16.0, 3.0), vec2(-4.0, 8.0), vec2(-12.0, 1.5));
    pen.fill(&vane, inks.paper().mixed(flame, 0.15));
    for barb in 0..16 {
        let along = barb as f32 / 15.0;
        let (x, y) = (-12.0 + 28.0 * along, 1.5 - 5.0 * along);
        let reach = 7.0 * libm::sinf(0.55 + 2.3 * along) + 1.2 * speckle(barb, 1);
        pen.line(&[(x + 5.0, y - reach), (x, y), (x + 6.5, y + 0.7 * reach)], flame.faded(0.85), 0.55);
    }
    let quill = Path::from(vec2(-22.0, 4.5)).curve(vec2(-10.0, 0.5), vec2(6.0, -2.0), vec2(21.0, -4.4));
    pen.stroke(&quill, flame, 1.1);
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn one_stroke_steers_the_feather_into_the_ring() {
        let mut run = FAMILY.run("paint-wind", "");
        assert_eq!(run.read("arrives"), 0.0, "control: uncombed, it misses");
        for step in 0..=20 {
            let place = START.toward(GOAL, step as f32 / 20.0);
            run.perform(hold(place.x, place.y));
        }
        run.perform(LIFT);
        assert_eq!(run.read("arrives"), 1.0);
    }

    #[test]
    fn blending_takes_the_corners_out_of_the_path() {
        let turn = |reads| FAMILY.run("paint-wind", &format!("wave=1&reads={reads}")).read("sharpest-turn");
        assert!(turn("blend") < 3.0 && turn("nearest") > 45.0);
    }
}
