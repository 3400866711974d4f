//! A fly is let go again and again, somewhere near the smell of a banana.

use paperwind_core::Air;
use paperwind_core::gas::GasKind;
use paperwind_kit::parts::Food;
use paperwind_paint::prelude::*;
use paperwind_paint::props::{animals, food};
use paperwind_things::creatures::{FAINTEST_SCENT, Fly, TURNS_UPWIND_ABOVE};
use paperwind_writers::{Breeze, smell};

const PAGE: Page = Page::new(360.0, 272.0);
const BANANA: Vec2 = vec2(104.0, 136.0);
const SMELL: GasKind = GasKind::Sweet;

/// The smell has had this long to spread before the reader comes.
const HEAD_START: u32 = 12 * TICK_RATE;
const FLIGHT_TICKS: u32 = 7 * TICK_RATE;
const FOUND_WITHIN: f32 = 24.0;

params! {
    breeze: f32 = slider("Breeze", 20.0, Range::new(0.0, 24.0, 1.0, SPEED)),
}

pub static SPEC: Spec = Spec {
    gesture: Some("Drag the ring to where the fly starts"),
    still_tick: 170,
    end_tick: FLIGHT_TICKS - 1,
    ..Spec::sketch::<Plume>("plume", PAGE.height)
};

#[derive(Clone)]
pub struct Plume {
    air: Air,
    breeze: f32,
    fly: Fly,
    place: Vec2,
    start: Grips<1>,
    trail: Recent<Vec2>,
    flown_ticks: u32,
}

impl Plume {
    fn blow(&mut self) {
        self.air.carry();
        Breeze { velocity: vec2(self.breeze, 0.0) }.blow(&mut self.air);
        smell::give_off(&mut self.air, SMELL, BANANA);
    }

    fn let_go(&mut self) {
        (self.place, self.flown_ticks) = (self.start.places[0], 0);
        self.trail.clear();
    }

    fn news(&self) -> &'static str {
        if self.place.distance(BANANA) < FOUND_WITHIN {
            "found it"
        } else if self.air.gas_at(SMELL, self.place) <= FAINTEST_SCENT {
            "smells nothing"
        } else if self.breeze <= TURNS_UPWIND_ABOVE {
            "smells it, but which way?"
        } else {
            "smells it: fly upwind"
        }
    }
}

impl Demo for Plume {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("distance", "From the banana", LENGTH, 0) => |scene| scene.place.distance(BANANA),
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_air(&scene.air));

    fn start(params: Params) -> Self {
        let (mut random, place) = (Random::new(params.source.seed), vec2(290.0, 176.0));
        let mut scene = Self {
            air: Air::new(Page::new(PAGE.width + 24.0, PAGE.height), random.fork()),
            breeze: params.breeze,
            fly: Fly::new(random.fork()),
            place,
            start: Grips::new([place]),
            trail: Recent::new(FLIGHT_TICKS as usize),
            flown_ticks: 0,
        };
        (0..HEAD_START).for_each(|_| scene.blow());
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.breeze = params.breeze;
        self.let_go();
    }
}

impl Scene for Plume {
    fn step(&mut self) {
        self.blow();
        if self.start.is_held(0) || self.flown_ticks == FLIGHT_TICKS {
            self.let_go();
        } else {
            self.fly.step(&self.air, &mut self.place);
            self.place = PAGE.keep_in_sight(self.place);
            self.trail.push(self.place);
            self.flown_ticks += 1;
        }
    }

    fn point(&mut self, place: Option<Vec2>) {
        let inside =
            |_, place: Vec2| vec2(place.x.clamp(20.0, 340.0), place.y.clamp(20.0, PAGE.height - 20.0));
        if self.start.point(place, inside).is_some() {
            self.let_go();
        }
    }

    fn tags(&self) -> Vec<Tag> {
        let news = self.news();
        let margin = 14.0 + 3.5 * news.len() as f32;
        let above = if self.place.y < 60.0 { 30.0 } else { -30.0 };
        let beside = vec2(self.place.x.clamp(margin, PAGE.width - margin), self.place.y + above);
        vec![
            Tag::new(vec2(14.0, 12.0), if self.breeze > 0.0 { "breeze" } else { "no breeze" }, Ink::Wind)
                .starting(),
            Tag::new(BANANA + vec2(14.0, 27.0), "smell", Ink::Gas).strong(),
            Tag::new(beside, news, Ink::Text).boxed(),
        ]
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.start.places[0], "Where the fly starts").with_stride(12.0)]
    }

    fn digest(&self, digest: &mut Digest) {
        self.air.digest(digest);
        self.fly.digest(digest);
        self.start.digest(digest);
        digest.points(&[self.place]);
        digest.count(self.flown_ticks);
    }
}

impl Picture for Plume {
    type Kept = Shading;

    fn paint(scene: &Self, shading: &mut Shading, frame: Frame<'_>) {
        let time = frame.time;
        let (canvas, inks) = frame.sketch();
        let (smell, gas) = (shading.of(scene.air.gas(SMELL).depth(), scene.air.cell()), inks.of(Ink::Gas));
        let level = |depth: f32| if depth > FAINTEST_SCENT { depth.sqrt() } else { 0.0 };
        smell.colour(level, |level| gas.faded(0.6 * level)).show(canvas, 0);
        canvas.stroke(&smell.contour(FAINTEST_SCENT), gas.faded(0.7), FINE);
        let arrows = (0..5).map(|row| (vec2(14.0, 32.0 + 52.0 * row as f32), vec2(1.6 * scene.breeze, 0.0)));
        canvas.arrows(arrows, inks.of(Ink::Wind), BOLD);
        food::paint(canvas, Food::Banana, BANANA);
        canvas.line(scene.trail.iter().copied(), inks.of(Ink::Flame), PLAIN);
        canvas.handle(scene.start.places[0], inks, Ink::Flame, scene.start.is_held(0));
        animals::fly(canvas, scene.place, &scene.fly, time);
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use crate::FAMILY;

    #[test]
    fn a_fly_needs_both_the_smell_and_the_wind() {
        let left_to_go = |query: &str, x: f32, y: f32| {
            let mut run = FAMILY.run("plume", query);
            run.perform(hold(x, y));
            run.perform(LIFT);
            run.wait(300).read("distance")
        };
        assert!(left_to_go("", 290.0, 176.0) < 24.0 && left_to_go("", 170.0, 136.0) < 24.0);
        assert!(left_to_go("breeze=0", 170.0, 136.0) > 30.0, "control: in the smell, with no wind");
        assert!(left_to_go("", 40.0, 30.0) > 60.0, "control: in the wind, with no smell");
    }
}
