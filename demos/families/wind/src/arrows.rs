//! Drifting dust, and the grid of arrows that moves it.

use std::f32::consts::{PI, TAU};

use paperwind_core::Air;
use paperwind_core::air::Projection;
use paperwind_kit::parts::{Board, Cell, Dust};
use paperwind_paint::prelude::*;
use paperwind_paint::wind_marks as marks;
use paperwind_writers::Mover;

pub const BOARD: Board = Board { corner: vec2(12.0, 8.0), cell: 28.0, shape: (12, 9) };
pub const PICKED: Cell = (2, 7);
const FINGER: Mover = Mover { radius: 30.0, share: 0.6, speed_cap: 200.0 };

const WHIRL_SPEED: f32 = 74.0;
const WANDER_TICKS: u32 = 20 * TICK_RATE;

/// The arrows fade in from the left, over this many columns at a time.
const FADE_COLUMNS: f32 = 3.0;

params! {
    reveal: f32 = slider("Show the arrows", 60.0, Range::new(0.0, 100.0, 1.0, "%")),
}

pub static SPEC: Spec = Spec { gesture: Some("Drag to stir"), ..Spec::sketch::<Arrows>("arrows", 286.0) };

#[derive(Clone)]
pub struct Arrows {
    pub air: Air,
    dust: Dust,
    finger: Drag,
    reveal: f32,
    ticks: u32,
}

impl Arrows {
    pub fn wind_at(&self, place: Vec2) -> Vec2 {
        self.air.wind_at(place - BOARD.corner)
    }

    /// How plainly a column's arrows show, from 0 to 1.
    pub fn shown(&self, column: usize) -> f32 {
        let front = self.reveal / 100.0 * (BOARD.shape.0 as f32 + FADE_COLUMNS - 1.0);
        ((front - column as f32) / FADE_COLUMNS).clamp(0.0, 1.0)
    }

    /// Eases the wind toward two whirls that wander.
    fn keep_turning(&mut self, share: f32) {
        let (turn, size) = (TAU * self.ticks as f32 / WANDER_TICKS as f32, BOARD.size());
        self.air.write_wind(Vec2::ZERO, 2.0 * size.x, |place, wind| {
            let down = Vec2::from_angle(PI * place.y / size.y);
            let sway = 0.6 * libm::sinf(turn + PI * place.y / size.y) * libm::sinf(PI * place.x / size.x);
            let across = Vec2::from_angle(TAU * place.x / size.x + sway);
            let wanted = vec2(-across.y * down.x, across.x * down.y) * WHIRL_SPEED;
            wind.toward(wanted, share)
        });
    }
}

impl Demo for Arrows {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::speed("fastest-wind", "Fastest wind").in_ink(Ink::Wind) => |scene| scene.air.fastest_wind(),
        Readout::count("arrows", "Arrows") => |scene| scene.air.wind().u.cells().count() as f32,
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_air(&scene.air));

    fn start(params: Params) -> Self {
        let mut random = Random::new(params.source.seed);
        let mut air = Air::with_cell(BOARD.page(), BOARD.cell, random.fork());
        air.set_projection(Projection { share: 1.0, reach: 160.0, ..Projection::STANDARD });
        let dust = Dust::new(520, BOARD, random.fork());
        let mut scene = Self { air, dust, finger: Drag::default(), reveal: params.reveal, ticks: 0 };
        scene.keep_turning(0.75);
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.reveal = params.reveal;
    }
}

impl Scene for Arrows {
    fn step(&mut self) {
        self.ticks = (self.ticks + 1) % WANDER_TICKS;
        self.finger.step();
        self.air.step();
        self.keep_turning(0.05);
        if self.finger.is_held() {
            FINGER.pass(&mut self.air, self.finger.place() - BOARD.corner, self.finger.velocity());
        }
        self.dust.step(|place| self.air.wind_at(place - BOARD.corner));
    }

    fn point(&mut self, place: Option<Vec2>) {
        self.finger.point(place);
    }

    fn tags(&self) -> Vec<Tag> {
        let below = BOARD.corner.y + BOARD.size().y + 15.0;
        let mut tags = vec![Tag::new(vec2(346.0, below), "dust, riding the wind", Ink::Muted).ending()];
        if self.shown(PICKED.0) > 0.5 {
            tags.push(
                Tag::new(vec2(BOARD.centre_of(PICKED).x, below), "one cell, one arrow", Ink::Flame).strong(),
            );
        }
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        self.air.digest(digest);
        self.dust.digest(digest);
        self.finger.digest(digest);
        digest.numbers(&[self.reveal]);
        digest.count(self.ticks);
    }
}

impl Sketch for Arrows {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let (columns, rows) = BOARD.shape;
        for x in 0..columns {
            let corner = BOARD.corner + vec2(x as f32 * BOARD.cell, 0.0);
            canvas.grid(
                corner,
                BOARD.cell,
                (1, rows),
                inks.paper().mixed(inks.of(Ink::Rule), scene.shown(x)),
            );
        }
        let strength = |place| 1.0 - 0.6 * scene.shown(BOARD.nearest_cell(place).0);
        marks::dust(canvas, &scene.dust, inks.of(Ink::Muted), |place| scene.wind_at(place), strength);
        let arrow = |cell| {
            let shaft = scene.air.wind().get(cell) * 0.44;
            marks::centred(BOARD.centre_of(cell), shaft.capped(1.3 * BOARD.cell))
        };
        for x in 0..columns {
            canvas.arrows((0..rows).map(|y| arrow((x, y))), inks.of(Ink::Wind).faded(scene.shown(x)), 2.2);
        }
        let (corner, size) = marks::square_at(BOARD, BOARD.centre_of(PICKED));
        let flame = inks.of(Ink::Flame).faded(4.0 * scene.shown(PICKED.0) - 1.5);
        canvas.outline(corner, size, flame, 2.0);
        let foot = corner + vec2(0.5 * size.x, size.y);
        canvas.line([foot, vec2(foot.x, BOARD.corner.y + BOARD.size().y + 6.0)], flame, FINE);
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn the_dust_goes_where_the_arrows_say() {
        let mut run = FAMILY.run("arrows", "until=60");
        let before = run.scene_as::<Arrows>().unwrap().dust.clone();
        let scene = run.wait(1).scene_as::<Arrows>().unwrap();
        let following = |sign: f32| {
            let moves = before.specks().zip(scene.dust.specks());
            moves
                .filter(|((from, _), (to, _))| to.distance(*from + scene.wind_at(*from) * (sign * DT)) < 0.01)
                .count()
        };
        let all = before.specks().count();
        assert!(following(1.0) > all * 98 / 100, "only those that start afresh do not");
        assert!(following(-1.0) < all / 20, "control: they do not go against them");
    }
}
