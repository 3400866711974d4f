//! A moving particle brushes past still ones, with viscosity and no other force.

use paperwind_paint::prelude::*;

/// The smoothing radius, on the page.
const RADIUS: f32 = 62.0;

/// The runner comes first. The rest stand in a row on each side of its path.
const BEADS: usize = 9;
const START: Vec2 = vec2(74.0, 96.0);
const SPEED_AT_START: f32 = 50.0;
const ROUND_TICKS: u32 = 240;

/// At a viscosity of 1, two particles in one spot would each lose this share of their difference in a second.
const RUB: f32 = 0.12;

params! {
    viscosity: f32 = slider("Viscosity", 3.0, Range::new(0.0, 10.0, 0.5, "")),
}

pub static SPEC: Spec =
    Spec { still_tick: 170, end_tick: ROUND_TICKS - 1, ..Spec::sketch::<BrushPast>("brush-past", 200.0) };

#[derive(Clone)]
pub struct BrushPast {
    places: [Vec2; BEADS],
    /// All are to the right.
    speeds: [f32; BEADS],
    viscosity: f32,
    ticks: u32,
}

fn home(bead: usize) -> Vec2 {
    let side = if bead.is_multiple_of(2) { 1.0 } else { -1.0 };
    if bead == 0 { START } else { START + vec2(22.0 + 26.0 * bead as f32, side * 26.0) }
}

impl BrushPast {
    /// The shape of the basin's rule: 1 in the same spot, and 0 at the rim.
    fn closeness(&self, one: usize, other: usize) -> f32 {
        (1.0 - self.places[one].distance(self.places[other]) / RADIUS).max(0.0)
    }

    fn new(viscosity: f32) -> Self {
        let speeds = std::array::from_fn(|bead| if bead == 0 { SPEED_AT_START } else { 0.0 });
        Self { places: std::array::from_fn(home), speeds, viscosity, ticks: 0 }
    }

    fn others(&self) -> f32 {
        self.speeds[1..].iter().sum()
    }
}

impl Demo for BrushPast {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::speed("runner", "The runner").in_ink(Ink::Wind) => |scene| scene.speeds[0],
        Readout::speed("others", "The others, added up") => Self::others,
    ];

    fn start(params: Params) -> Self {
        Self::new(params.viscosity)
    }

    /// It shows the same moment as it would have been.
    fn changed(&mut self, params: Params, _name: Name) {
        let ticks = self.ticks;
        *self = Self::new(params.viscosity);
        (0..ticks).for_each(|_| self.step());
    }
}

impl Scene for BrushPast {
    fn step(&mut self) {
        let before = self.speeds;
        for one in 0..BEADS {
            let pull = |other: usize| self.closeness(one, other) * (before[other] - before[one]);
            let pulls: f32 = (0..BEADS).map(pull).sum();
            self.speeds[one] += RUB * self.viscosity * DT * pulls;
        }
        for (place, speed) in self.places.iter_mut().zip(self.speeds) {
            place.x += speed * DT;
        }
        self.ticks += 1;
        if self.ticks == ROUND_TICKS {
            *self = Self::new(self.viscosity);
        }
    }

    fn tags(&self) -> Vec<Tag> {
        let whole = |speed: f32| number::fixed(speed.into(), 0);
        let (kept, shared) = (whole(self.speeds[0]), whole(self.others()));
        let over = vec2(self.places[0].x, START.y - RADIUS - 14.0);
        vec![
            Tag::new(over, format!("its speed: {kept}"), Ink::Wind).strong(),
            Tag::new(vec2(180.0, 180.0), format!("handed to its neighbours: {shared}"), Ink::Wind),
        ]
    }

    fn digest(&self, digest: &mut Digest) {
        digest.points(&self.places);
        digest.numbers(&self.speeds);
    }
}

const BEAD: f32 = 8.0;

/// On the page, for a speed of 1.
const ARROW: f32 = 1.3;

impl Sketch for BrushPast {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let (runner, flame) = (scene.places[0], inks.of(Ink::Flame));
        canvas.disc(runner, RADIUS, flame.faded(0.08));
        canvas.ring(runner, RADIUS, flame, FINE);
        for (bead, &place) in scene.places.iter().enumerate().skip(1) {
            let closeness = scene.closeness(0, bead);
            canvas.ring(home(bead), BEAD, inks.of(Ink::Rule), FINE);
            if closeness > 0.0 {
                canvas.line([runner, place], flame.faded(0.4), 6.0 * closeness);
            }
            let calm = inks.paper().mixed(inks.of(Ink::Smoke), 0.5);
            canvas.disc(place, BEAD, if closeness > 0.0 { flame } else { calm });
        }
        canvas.disc(runner, BEAD + 1.0, inks.of(Ink::Text));
        let moving = scene.places.into_iter().zip(scene.speeds).filter(|bead| bead.1 > 1.0);
        let arrows = moving.map(|(place, speed)| (place + vec2(BEAD + 1.0, 0.0), vec2(ARROW * speed, 0.0)));
        canvas.arrows(arrows, inks.of(Ink::Wind), BOLD);
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use crate::FAMILY;

    #[test]
    fn the_neighbours_gain_just_what_the_runner_loses() {
        let (before, after) =
            (FAMILY.run("brush-past", "").read("runner"), FAMILY.run("brush-past", "viscosity=8&until=200"));
        assert!(after.read("runner") < 0.5 * before);
        assert_near(after.read("runner") + after.read("others"), before, 1e-4);
        assert_eq!(
            FAMILY.run("brush-past", "viscosity=0&until=200").read("others"),
            0.0,
            "control: no viscosity"
        );
    }

    #[test]
    fn the_slider_redraws_the_present_moment() {
        let moved = FAMILY.run("brush-past", "until=100").set("viscosity", 8.0).read("runner");
        assert_eq!(moved, FAMILY.run("brush-past", "viscosity=8&until=100").read("runner"));
        assert_ne!(moved, FAMILY.run("brush-past", "until=100").read("runner"));
    }
}
