//! A long bar, seen end on, is let go in a tank. If it sinks, a slack thread from a spring balance catches it.

pub mod formula;
mod picture;

use paperwind_core::water::{Body, GRAVITY, Physics, Water};
use paperwind_kit::parts::sliders::LIQUID;
use paperwind_paint::prelude::*;

use crate::apparatus::{self, Calm, SETTLED, grid, shown};

/// In metres, from the tank's top left corner.
const SIZE: Vec2 = vec2(1.08, 0.9);
const LEVEL: f32 = 0.35;
const THREAD: f32 = 0.57;

/// The spring stretches this far under the bar's whole weight.
const STRETCH: f32 = 0.03;

/// It stills the waves, and has no effect on where anything comes to rest.
const FRICTION: f32 = 1.2;

/// It starts a little askew, in radians, so that it cannot balance where it would not stay.
const LEAN: f32 = 0.15;

const STEADY_TICKS: u32 = 75;

/// The tank's corner on the page, and the page's units to a metre.
const CORNER: Vec2 = vec2(9.0, 14.0);
const SCALE: f32 = 342.0 / SIZE.x;

params! {
    density: f32 = slider("Density of the block", 600.0, Range::new(100.0, 3000.0, 10.0, "kg/m³")),
    width: f32 = slider("Width", 240.0, Range::new(160.0, 400.0, 10.0, "mm")).restarting(),
    height: f32 = slider("Height", 240.0, Range::new(160.0, 300.0, 10.0, "mm")).restarting(),
    liquid: f32 = LIQUID,
    arrows: bool = switch("Show the forces", true).for_looks(),
    grid: Option<f32> = grid(54.0, 216.0, 18.0, "across"),
}

pub static SPEC: Spec = Spec {
    gesture: Some("Drag the block"),
    still_tick: 480,
    end_tick: 3600,
    ..Spec::sketch::<Float>("float", 306.0)
};

#[derive(Clone)]
pub struct Float {
    water: Water,
    params: Params,
    /// The block's centre from the finger that holds it.
    offset: Option<Vec2>,
    /// How far down the surface is, and two forces in N/m. All are smoothed, so that they can be read.
    level: f32,
    upthrust: f32,
    tension: f32,
    calm: Calm<4>,
}

impl Float {
    fn block(&self) -> &Body {
        &self.water.bodies()[0]
    }

    fn size(&self) -> Vec2 {
        vec2(self.params.width, self.params.height) * 0.001
    }

    fn weight(&self) -> f32 {
        self.params.density * self.size().x * self.size().y * GRAVITY
    }

    fn part_under(&self) -> (f32, Vec2) {
        formula::part_under(self.size(), self.block().angle, self.level - self.block().place.y)
    }

    /// The weight of the liquid that now stands above its first level.
    fn displaced(&self) -> f32 {
        (LEVEL - self.level) * SIZE.x * self.params.liquid * GRAVITY
    }

    fn ratio(&self) -> f32 {
        self.params.density / self.params.liquid
    }

    /// The nearest tilt at which it should rest. One that sinks is held level.
    pub fn exact_tilt(&self) -> f32 {
        if self.ratio() < 1.0 {
            formula::resting_tilt(self.size(), self.ratio(), self.block().angle)
        } else {
            0.0
        }
    }

    /// Its weight, less that of the same volume of the liquid.
    pub fn exact_balance(&self) -> f32 {
        self.weight() * (1.0 - 1.0 / self.ratio()).max(0.0)
    }
}

/// The thread's pull, and a faint one that keeps the block off the sides. Returns the first, in N/m.
fn tether(block: &mut Body, seconds: f32) -> f32 {
    block.velocity.x += (2.0 * (0.5 * SIZE.x - block.place.x) - block.velocity.x) * seconds;
    let stretch = (block.place.y - THREAD) / STRETCH;
    if stretch <= 0.0 {
        return 0.0;
    }
    let pull = (GRAVITY * stretch + 20.0 * block.velocity.y).max(0.0);
    // The step will take its friction from this too, as it does not from gravity.
    block.velocity.y -= pull * seconds * (1.0 + FRICTION * seconds);
    // It hangs in a bridle, which holds it level.
    block.spin -= (3.0 * libm::sinf(4.0 * block.angle) + 6.0 * block.spin) * seconds;
    pull * block.mass()
}

impl Demo for Float {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("submerged", "Share under the surface", "", 2).in_ink(Ink::Blue) => |scene| scene.part_under().0,
        Readout::new("formula", "Share, by the formula", "", 2) => |scene| scene.ratio().min(1.0),
        Readout::new("tilt", "Tilt", "°", 0) => |scene| formula::tilt_of(scene.block().angle),
        Readout::new("upthrust", "Upthrust", "N/m", 0).in_ink(Ink::Flame) => |scene| scene.upthrust,
        Readout::new("weight", "Weight", "N/m", 0) => Self::weight,
        Readout::new("displaced", "Weight of liquid displaced", "N/m", 0) => Self::displaced,
        Readout::new("balance", "Spring balance", "N/m", 0).in_ink(Ink::Gas) => |scene| scene.tension,
        SETTLED => |scene| scene.has_ended().into(),
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_water(&scene.water));

    fn start(params: Params) -> Self {
        let sixths = (params.grid.unwrap_or(108.0) / 6.0).round() as usize;
        let physics = Physics { density: params.liquid, friction: FRICTION, ..Physics::IDEAL };
        let mut water = Water::new((6 * sixths, 5 * sixths), SIZE.y / (5 * sixths) as f32, physics);
        water.flood(|place| place.y > LEVEL);
        let size = vec2(params.width, params.height) * 0.001;
        let lowest = formula::corners(size, LEAN)[0].y;
        let mut block = Body::block(vec2(0.5 * SIZE.x, LEVEL - lowest), size, params.density);
        block.angle = LEAN;
        water.add_body(block);
        Self { water, params, offset: None, level: LEVEL, upthrust: 0.0, tension: 0.0, calm: Calm::NEW }
    }

    fn changed(&mut self, params: Params, name: Name) {
        if name != Name::arrows {
            let block = &mut self.water.bodies_mut()[0];
            // The same nudge as at the start, for the same reason.
            (block.density, block.spin) = (params.density, LEAN);
            (self.water.physics.density, self.calm) = (params.liquid, Calm::NEW);
        }
        self.params = params;
    }

    fn automatic(&self) -> Option<(Name, f32)> {
        Some((Name::grid, self.water.shape().0 as f32))
    }
}

impl Scene for Float {
    fn step(&mut self) {
        if self.has_ended() {
            return;
        }
        let mut tension = 0.0;
        apparatus::step_in_real_time(&mut self.water, |water, seconds| {
            tension = tether(&mut water.bodies_mut()[0], seconds)
        });
        // The surface is found as a depth gauge finds it, from the pressure in the two bottom corners.
        let (floor, weight) = (SIZE.y - 0.03, self.params.liquid * GRAVITY);
        let depths = [0.03, SIZE.x - 0.03].map(|x| self.water.pressure_at(vec2(x, floor)) / weight);
        self.level += 0.08 * (floor - 0.5 * (depths[0] + depths[1]) - self.level);
        self.upthrust += 0.08 * (-self.block().upthrust().y - self.upthrust);
        self.tension += 0.08 * (tension - self.tension);

        let (block, upthrust, tension) = (*self.block(), self.upthrust, self.tension);
        self.calm.watch([
            (block.place.y, 0.001),
            (block.angle, 0.006),
            (upthrust, 0.005 * upthrust),
            (tension, 0.005 * tension + 0.2),
        ]);
        if self.offset.is_some() {
            self.calm = Calm::NEW;
        }
    }

    fn point(&mut self, on_page: Option<Vec2>) {
        let (block, place) =
            (&mut self.water.bodies_mut()[0], on_page.map(|place| (place - CORNER) * (1.0 / SCALE)));
        self.offset = place.map(|place| self.offset.unwrap_or(block.place - place));
        let within_reach = |to: Vec2| vec2(to.x.clamp(0.3, SIZE.x - 0.3), to.y.clamp(0.17, THREAD - 0.01));
        block.hand = place.zip(self.offset).map(|(place, offset)| within_reach(place + offset));
        self.calm = Calm::NEW;
    }

    fn tags(&self) -> Vec<Tag> {
        let force = |name: &str, value: f32| format!("{name} {} N/m", shown(value, 0));
        let under = format!("{} % under", shown(100.0 * self.part_under().0, 0));
        let mut tags = vec![Tag::new(vec2(18.0, 286.0), under, Ink::Blue).starting().boxed().strong()];
        if self.params.arrows {
            tags.push(
                Tag::new(vec2(18.0, 26.0), force("upthrust", self.upthrust), Ink::Flame)
                    .starting()
                    .boxed()
                    .strong(),
            );
            tags.push(
                Tag::new(vec2(18.0, 46.0), force("weight", self.weight()), Ink::Text).starting().boxed(),
            );
        }
        if self.ratio() > 1.0 {
            tags.push(
                Tag::new(vec2(196.0, 46.0), force("balance", self.tension), Ink::Gas)
                    .starting()
                    .boxed()
                    .strong(),
            );
        }
        tags
    }

    fn has_ended(&self) -> bool {
        self.calm.ticks >= STEADY_TICKS
    }

    fn outcome(&self) -> Outcome {
        apparatus::outcome(self.has_ended())
    }

    fn bytes_to_copy(&self) -> usize {
        self.water.bytes_to_clone() + 50_000
    }

    fn digest(&self, digest: &mut Digest) {
        self.water.digest(digest);
    }
}
