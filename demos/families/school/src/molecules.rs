//! A sketch of a gas: molecules that bounce round a box, and knock on one wall that can be moved.

use paperwind_paint::prelude::*;

use crate::apparatus::shown;

const CORNER: Vec2 = vec2(10.0, 12.0);
const HEIGHT: f32 = 170.0;

/// From the left side: the nearest and the furthest that the wall goes.
const REACH: [f32; 2] = [60.0, 240.0];

const MOST: usize = 400;
const KNOCK_TICKS: u32 = 14;

params! {
    molecules: f32 = slider("Molecules", 10.0, Range::new(10.0, MOST as f32, 10.0, "")),
    room: f32 = slider("Room", 100.0, Range::new(25.0, 100.0, 5.0, "%")),
}

pub static SPEC: Spec =
    Spec { gesture: Some("Drag the wall"), still_tick: 240, ..Spec::sketch::<Molecules>("molecules", 212.0) };

#[derive(Clone)]
pub struct Molecules {
    /// Each one's place and velocity. Only the first `count` are in the box.
    all: Vec<(Vec2, Vec2)>,
    count: usize,
    room: f32,
    is_held: bool,
    tick: u32,
    /// The height and the tick of each recent knock.
    knocks: Recent<(f32, u32)>,
    /// Knocks a second, and the speed that they take from molecules in a second. Both are smoothed.
    rate: f32,
    push: f32,
}

impl Molecules {
    fn wall(&self) -> f32 {
        0.01 * self.room * REACH[1]
    }

    fn set_room(&mut self, room: f32) {
        self.all.iter_mut().for_each(|(place, _)| place.x *= room / self.room);
        self.room = room;
    }

    fn grip(&self) -> Vec2 {
        CORNER + vec2(self.wall() + 4.0, HEIGHT - 22.0)
    }
}

impl Demo for Molecules {
    type Params = Params;
    const READOUTS: Readouts<Self> =
        rows![Readout::count("knocks", "Knocks a second").in_ink(Ink::Red) => |gas| gas.rate];

    fn start(params: Params) -> Self {
        let mut random = Random::new(params.source.seed);
        let mut molecule = |_| {
            let place = vec2(random.between(0.0, 0.01 * params.room * REACH[1]), random.between(0.0, HEIGHT));
            (place, random.direction() * random.between(120.0, 260.0))
        };
        let (all, count, knocks) =
            ((0..MOST).map(&mut molecule).collect(), params.molecules as usize, Recent::new(120));
        Self { all, count, room: params.room, is_held: false, tick: 0, knocks, rate: 0.0, push: 0.0 }
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.count = params.molecules as usize;
        self.set_room(params.room);
    }

    fn set_by_buttons(&self) -> Vec<(Name, f32)> {
        vec![(Name::room, self.room)]
    }
}

impl Scene for Molecules {
    fn step(&mut self) {
        let (wall, mut knocks, mut push) = (self.wall(), 0.0, 0.0);
        self.tick += 1;
        for (place, velocity) in &mut self.all[..self.count] {
            *place += *velocity * DT;
            if place.x > wall {
                (knocks, push) = (knocks + 1.0, push + 2.0 * velocity.x);
                self.knocks.push((place.y, self.tick));
            }
            for (at, speed, end) in
                [(&mut place.x, &mut velocity.x, wall), (&mut place.y, &mut velocity.y, HEIGHT)]
            {
                if !(0.0..=end).contains(at) {
                    (*at, *speed) = (2.0 * at.clamp(0.0, end) - *at, -*speed);
                }
            }
        }
        self.rate += (knocks / DT - self.rate) / self.tick.min(90) as f32;
        self.push += (push / DT - self.push) / self.tick.min(20) as f32;
    }

    fn point(&mut self, finger: Option<Vec2>) {
        self.is_held = finger.is_some();
        if let Some(finger) = finger {
            self.set_room(
                5.0 * (20.0 * (finger.x - CORNER.x - 4.0).clamp(REACH[0], REACH[1]) / REACH[1]).round(),
            );
        }
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.grip(), "The wall").with_stride(0.05 * REACH[1])]
    }

    fn tags(&self) -> Vec<Tag> {
        let words = format!("{} knocks a second", shown(self.rate, 0));
        vec![
            Tag::new(CORNER + vec2(self.wall() + 14.0, 0.5 * HEIGHT - 20.0), "push", Ink::Red)
                .starting()
                .strong(),
            Tag::new(CORNER + vec2(self.wall() + 4.0, HEIGHT + 17.0), words, Ink::Red),
        ]
    }

    fn digest(&self, digest: &mut Digest) {
        self.all.iter().for_each(|&(place, _)| digest.points(&[place]));
    }
}

impl Sketch for Molecules {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let (wall, red) = (CORNER.x + scene.wall() + 4.0, inks.of(Ink::Red));
        let sides =
            [(REACH[1] + 12.0, -3.0), (-3.0, -3.0), (-3.0, HEIGHT + 3.0), (REACH[1] + 12.0, HEIGHT + 3.0)];
        canvas.line(sides.map(|(x, y)| CORNER + vec2(x, y)), inks.of(Ink::Muted), PLAIN);
        let streaks = |seconds: f32| {
            let inside =
                |place: Vec2| CORNER + vec2(place.x.clamp(0.0, scene.wall()), place.y.clamp(0.0, HEIGHT));
            Path::lines(
                scene.all[..scene.count]
                    .iter()
                    .map(|&(place, velocity)| [place, place - velocity * seconds].map(inside)),
            )
        };
        canvas.stroke(&streaks(0.06), inks.of(Ink::Wind).faded(0.25), 2.4);
        canvas.stroke(&streaks(0.001), inks.of(Ink::Wind), 4.6);
        canvas.line([vec2(wall, CORNER.y), vec2(wall, CORNER.y + HEIGHT)], inks.of(Ink::Text), 4.0);
        for &(height, tick) in scene.knocks.iter().filter(|knock| scene.tick - knock.1 < KNOCK_TICKS) {
            let age = (scene.tick - tick) as f32 / KNOCK_TICKS as f32;
            canvas.disc(vec2(wall - 2.0, CORNER.y + height), 4.0 + 5.0 * age, red.faded(0.8 * (1.0 - age)));
        }
        canvas.arrow(
            vec2(wall + 4.0, CORNER.y + 0.5 * HEIGHT),
            vec2(0.00125 * scene.push, 0.0).capped(350.0 - wall),
            red,
            5.0,
        );
        canvas.handle(scene.grip(), inks, Ink::Flame, scene.is_held);
    }
}
