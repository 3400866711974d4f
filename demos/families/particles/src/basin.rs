//! A dam break in a basin of particles.

use paperwind_core::sph::{self, Basin, COURANT, Disc, GRAVITY, Hand, Physics, SPACING, Search};
use paperwind_kit::parts::sliders::FRESH_WATER;
use paperwind_kit::spec::{Ceiling, Key};
use paperwind_paint::prelude::*;

use crate::beads::{SPEEDS, SQUEEZES, WaterPicture, by_density, by_speed};
use crate::search::{SearchPicture, cell_centre};
use crate::standing::Standing;

/// In metres.
pub const SIZE: Vec2 = vec2(4.8, 3.0);
const DAM: Vec2 = vec2(1.8, 2.4);
const HAND_RADIUS: f32 = 0.36;
const OBSTACLES: [Disc; sph::MOST_OBSTACLES] = [
    Disc { centre: vec2(2.75, 2.42), radius: 0.3 },
    Disc { centre: vec2(3.8, 1.95), radius: 0.24 },
    Disc { centre: vec2(2.9, 1.3), radius: 0.18 },
];

/// Obstacles grow to their full size, so that they push the water aside and do not blast it.
const GROWING_TICKS: u32 = 20;

/// Units of the page to a metre.
pub const SCALE: f32 = 100.0;

pub const DEFAULT_PARTICLES: f32 = 5000.0;
pub const MOST_BRUTE: f32 = 1500.0;
pub const SOUND_SPEED: f32 = 18.0;

/// One notch of viscosity, in m/s. Times the smoothing radius, it damps particles of any size alike.
pub const VISCOSITY_UNIT: f32 = 0.02;

const COUNTS: &[f32] = &[60.0, 120.0, 200.0, 300.0, 500.0, 1000.0, 2000.0, 5000.0, 10_000.0, 20_000.0];
const TILTS: &[f32] = &[-90.0, -60.0, -45.0, -30.0, -20.0, -10.0, 0.0, 10.0, 20.0, 30.0, 45.0, 60.0, 90.0];

const SEARCHES: Choices<Search> =
    rows![("hash", "Hash") => Search::Hash, ("brute", "Brute force") => Search::Brute];

choices! {
    pub enum View { Dots = ("dots", "Dots"), Liquid = ("liquid", "Liquid") }
}

choices! {
    pub enum Colouring { Speed = ("speed", "Speed"), Density = ("density", "Density") }
}

params! {
    particles: f32 = slider("Particles", DEFAULT_PARTICLES, Range::new(60.0, 20_000.0, 20.0, "")).restarting().costly(),
    tilt: f32 = slider("Tilt", 0.0, Range::new(-90.0, 90.0, 1.0, "°")),
    view: View = choice("View", View::CHOICES, "dots").for_looks(),
    colour: Colouring = choice("Colour by", Colouring::CHOICES, "speed").for_looks(),
    stiffness: f32 = slider("Stiffness", SOUND_SPEED, Range::new(5.0, 40.0, 1.0, "m/s")).costly(),
    viscosity: f32 = slider("Viscosity", 1.0, Range::new(0.0, 50.0, 0.5, "")).costly(),
    search: Search = choice("Search", SEARCHES, "hash").costly(),
    obstacles: bool = switch("Obstacles", false),
    substeps: bool = switch("Substeps", true).costly(),
}

pub static SPEC: Spec = Spec {
    page: Page::new(SIZE.x * SCALE, SIZE.y * SCALE),
    ceiling: Some(Ceiling {
        param: Name::particles.text(),
        most: MOST_BRUTE,
        when: (Name::search.text(), SEARCHES.position("brute") as f32),
    }),
    keys: &[
        ("arrowleft", Key::Down(Name::tilt.text(), TILTS)),
        ("arrowright", Key::Up(Name::tilt.text(), TILTS)),
        ("arrowup", Key::Up(Name::particles.text(), COUNTS)),
        ("arrowdown", Key::Down(Name::particles.text(), COUNTS)),
        ("b", Key::Next(Name::search.text())),
        ("o", Key::Next(Name::obstacles.text())),
        ("d", Key::Next(Name::colour.text())),
        ("v", Key::Next(Name::view.text())),
    ],
    gesture: Some("Drag to push, flick to throw"),
    is_hoverable: true,
    still_tick: 125,
    ..Spec::of::<Splash>("basin")
};

/// Water stacked in a corner of a box, each particle a little out of line so that it does not fall in rows.
pub fn column(size: Vec2, count: usize, across: usize, spacing: f32, seed: u32, sound_speed: f32) -> Basin {
    let (places, mut random) = (sph::stack(count, across, spacing, size.y), Random::new(seed));
    let places: Vec<_> = places.map(|place| place + random.in_disc(0.02 * spacing)).collect();
    let viscosity = VISCOSITY_UNIT * spacing / sph::SPACING;
    Basin::new(size, spacing, &places, Physics { gravity: vec2(0.0, GRAVITY), sound_speed, viscosity })
}

/// The block of water behind the dam.
pub fn dam(count: usize, seed: u32, sound_speed: f32) -> Basin {
    let spacing = (DAM.x * DAM.y / count as f32).sqrt();
    column(SIZE, count, (DAM.x / spacing).round() as usize, spacing, seed, sound_speed)
}

/// Falling and tilting could never give the water this much energy; only an unstable step can.
pub fn has_blown_up(basin: &Basin) -> bool {
    basin.energy() > GRAVITY * SIZE.y
}

#[derive(Clone)]
pub struct Splash {
    pub basin: Basin,
    /// In metres: where the reader last pointed.
    pointer: Option<Vec2>,
    pub(crate) params: Params,
    finger: Drag,
    grown: u32,
    steps: u32,
    is_blown_up: bool,
    compressions: History<1>,
}

impl Splash {
    /// How the reader wants it drawn, and whose search to show.
    fn look(&self) -> (View, Colouring, Search) {
        (self.params.view, self.params.colour, self.params.search)
    }

    pub fn obstacles(&self) -> impl Iterator<Item = Disc> + use<> {
        let share = self.grown as f32 / GROWING_TICKS as f32;
        let grown = OBSTACLES.map(|disc| Disc { radius: disc.radius * share, ..disc });
        grown.into_iter().filter(move |_| share > 0.0)
    }

    fn configure(&mut self, is_new_search: bool) {
        let downhill = Vec2::from_angle(self.params.tilt.to_radians());
        self.basin.physics = Physics {
            gravity: vec2(downhill.y, downhill.x) * GRAVITY,
            sound_speed: self.params.stiffness,
            viscosity: VISCOSITY_UNIT * self.params.viscosity * self.basin.radius(),
        };
        if is_new_search {
            self.basin.set_search(self.params.search);
        }
        self.plan_steps();
    }

    /// How many smoothing radii sound crosses in one step.
    fn courant(&self) -> f32 {
        self.basin.physics.sound_speed * DT / self.steps as f32 / self.basin.radius()
    }

    fn plan_steps(&mut self) {
        self.steps = if self.params.substeps { self.basin.substeps_for(DT) } else { 1 };
    }
}

impl Demo for Splash {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::count("candidates", "Candidate pairs").in_ink(Ink::Sand)
            => |scene| scene.basin.candidates() as f32,
        Readout::count("neighbours", "Neighbour pairs").in_ink(Ink::Flame)
            => |scene| scene.basin.neighbours() as f32,
        Readout::new("compression", "Compression", "%", 1).in_ink(Ink::Blue)
            => |scene| 100.0 * scene.basin.compression(),
        Readout::count("steps", "Steps a tick") => |scene| scene.steps as f32,
        Readout::new("courant", "Sound crosses", "radii", 2) => Self::courant,
        Readout::new("speed", "Mean speed", "m/s", 2)
            => |scene| scene.basin.mean(|particle| particle.velocity.length()),
    ];
    const FIELDS: Option<fn(&Self) -> Fields> =
        Some(|scene| Fields::of_basin(&scene.basin, SIZE.y, FRESH_WATER));

    fn start(params: Params) -> Self {
        let mut scene = Self {
            basin: dam(params.particles.round() as usize, params.source.seed, params.stiffness),
            pointer: None,
            finger: Drag::default(),
            grown: if params.obstacles { GROWING_TICKS } else { 0 },
            steps: 1,
            is_blown_up: false,
            compressions: History::new(10, 3),
            params,
        };
        scene.configure(true);
        scene
    }

    fn changed(&mut self, params: Params, name: Name) {
        if self.is_blown_up && matches!(name, Name::substeps | Name::stiffness) {
            *self = Self::start(params);
        } else {
            self.params = params;
            self.configure(name == Name::search);
        }
    }
}

impl Scene for Splash {
    fn step(&mut self) {
        if self.is_blown_up {
            return;
        }
        self.finger.step();
        self.basin.hand = self.finger.is_held().then(|| Hand {
            disc: Disc { centre: self.finger.place() * (1.0 / SCALE), radius: HAND_RADIUS },
            velocity: (self.finger.velocity() * (1.0 / SCALE)).capped(0.5 * sph::SPEED_CAP),
        });
        self.grown = if self.params.obstacles { (self.grown + 1).min(GROWING_TICKS) } else { 0 };
        self.basin.set_obstacles(self.obstacles());

        self.plan_steps();
        (0..self.steps).for_each(|_| self.basin.substep(DT / self.steps as f32));
        self.is_blown_up = self.courant() > COURANT && has_blown_up(&self.basin);
        self.compressions.record(|| [100.0 * self.basin.compression()]);
    }

    fn point(&mut self, place: Option<Vec2>) {
        self.finger.point(place);
        self.pointer = place.map(|place| place * (1.0 / SCALE)).or(self.pointer);
    }

    fn hover(&mut self, place: Option<Vec2>) {
        self.pointer = place.map(|place| place * (1.0 / SCALE));
    }

    fn plots(&self) -> Vec<Plot> {
        let count = self.basin.count() as f32;
        let bars = [
            ("every pair", Ink::Muted, 0.5 * count * (count - 1.0)),
            ("candidates", Ink::Sand, self.basin.candidates() as f32),
            ("neighbours", Ink::Flame, self.basin.neighbours() as f32),
        ];
        vec![
            Plot::bars("Pairs in one search", Axis::log("pairs, on a log scale", 10.0, 1e9), bars),
            self.compressions.plot("Mean compression, %", 4.0, &[("compression", Ink::Blue, Mark::Solid)]),
        ]
    }

    fn message(&self) -> Option<String> {
        let radii = number::brief(self.courant().into(), 2);
        let crossed = format!("sound crosses {radii} radii in a step, and the safe limit is {COURANT}");
        if self.is_blown_up {
            Some(format!("It blew up: {crossed}. Turn substeps on to start again."))
        } else if self.courant() > 1.001 * COURANT {
            Some(format!("Careful: {crossed}."))
        } else {
            let is_capped = self.params.search == Search::Brute && self.basin.count() as f32 == MOST_BRUTE;
            is_capped.then(|| format!("Brute force takes at most {MOST_BRUTE} particles."))
        }
    }

    fn is_at_rest(&self) -> bool {
        self.is_blown_up
    }

    fn bytes_to_copy(&self) -> usize {
        400 * self.basin.count() + 1_000_000
    }

    fn is_trial_over(&self) -> bool {
        self.is_blown_up
    }

    fn outcome(&self) -> Outcome {
        if self.is_blown_up { Outcome::BlewUp } else { Outcome::Ok }
    }

    fn shades(&self) -> Option<Shades> {
        Some(if self.params.colour == Colouring::Speed { SPEEDS } else { SQUEEZES })
    }

    fn digest(&self, digest: &mut Digest) {
        self.basin.digest(digest);
        self.finger.digest(digest);
    }
}

/// The side of the magnified view, on the page. Large particles need none.
const LOUPE: f32 = 132.0;

impl Picture for Splash {
    type Kept = Option<WaterPicture>;

    fn paint(scene: &Self, water: &mut Self::Kept, Frame { canvas, view, .. }: Frame<'_>) {
        let (basin, paper) = (&scene.basin, backdrop(view.dark));
        let water = water.get_or_insert_with(|| WaterPicture::new(SPEC.page.size(), SCALE));
        let (shown_as, colouring, _) = scene.look();
        let level = if colouring == Colouring::Speed { by_speed } else { by_density };
        let shows_dots = shown_as == View::Dots;
        canvas.begin(view, paper);
        if shows_dots {
            water.beads(canvas, view, basin, level);
        } else {
            water.liquid(canvas, view, basin, level);
        }
        scene.obstacles().for_each(|disc| stone(canvas, disc.centre * SCALE, disc.radius * SCALE));
        if basin.physics.gravity.x != 0.0 {
            let down = basin.physics.gravity * (36.0 / GRAVITY);
            let plumb_line = Path::arrow(vec2(SPEC.page.centre().x, 34.0), down, 7.0);
            canvas.stroke(&plumb_line, WHITE.faded(0.8), 1.6);
        }
        match (basin.hand, scene.pointer) {
            (Some(hand), _) => {
                let ring = Path::circle(hand.disc.centre * SCALE, 0.7 * hand.disc.radius * SCALE);
                canvas.solid(&ring, WHITE.faded(0.14));
                canvas.stroke(&ring, WHITE.faded(0.8), 1.2);
            }
            (None, Some(pointer)) if shows_dots => inspect(canvas, scene, pointer * SCALE, paper),
            _ => {}
        }
    }
}

fn stone(canvas: &mut dyn Canvas, centre: Vec2, radius: f32) {
    let stops = [(0.0, hex(0xe9dfca)), (1.0, hex(0x8d8068))];
    let shading =
        Paint::Radial { centre: centre - vec2(0.3, 0.4) * radius, radius: 1.5 * radius, stops: &stops };
    canvas.fill(&Path::circle(centre, radius), shading);
    canvas.ring(centre, radius, SHADOW.faded(0.5), 0.8);
}

/// Shows the search of the particle nearest to `pointer`, if one is near.
fn inspect(canvas: &mut dyn Canvas, scene: &Splash, pointer: Vec2, paper: Colour) {
    let (places, cell) =
        (scene.basin.particles().map(|particle| particle.place * SCALE), scene.basin.radius() * SCALE);
    let chosen = places.clone().min_by(|a, b| a.distance(pointer).total_cmp(&b.distance(pointer)));
    let Some(chosen) = chosen.filter(|place| place.distance(pointer) < cell.max(20.0)) else { return };
    let (bead, is_brute) = (0.46 * SPACING * cell, scene.look().2 == Search::Brute);
    let standing = |other: Vec2| match Standing::of(other, chosen, cell) {
        Standing::Unseen if is_brute => Standing::Candidate,
        standing => standing,
    };
    let seen =
        places.clone().map(|place| (place, standing(place))).filter(|other| other.1 > Standing::Unseen);
    let middle = (!is_brute).then_some(cell_centre(chosen, cell));
    SearchPicture { chosen, middle, cell, bead }.paint(canvas, seen);

    if cell < LOUPE / 6.0 {
        let (zoom, centre) = (LOUPE / (3.6 * cell), middle.unwrap_or(chosen));
        let corner =
            vec2(if chosen.x > SPEC.page.centre().x { 8.0 } else { SPEC.page.width - LOUPE - 8.0 }, 8.0);
        let enlarged = |place: Vec2| (place - centre) * zoom + vec2(LOUPE, LOUPE) * 0.5;
        let frame = Path::rectangle(corner, vec2(LOUPE, LOUPE));
        canvas.stroke(&frame, WHITE.faded(0.7), 2.0);
        canvas.solid(&frame, paper);
        canvas.window(corner, vec2(LOUPE, LOUPE));
        let (chosen, middle) = (enlarged(chosen), middle.map(enlarged));
        let search = SearchPicture { chosen, middle, cell: cell * zoom, bead: 0.7 * bead * zoom };
        let near = places.filter(|place| place.distance(centre) < 3.0 * cell);
        search.paint(canvas, near.map(|place| (enlarged(place), standing(place))));
    }
}
