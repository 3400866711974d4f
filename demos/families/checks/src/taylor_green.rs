//! One Taylor-Green vortex, which keeps its shape and fades at a known rate.
//!
//! The box has a side of 1, and the vortex starts with a top speed of 1.

use std::f32::consts::PI;

use paperwind_core::tank::{Advection, Edge, Physics, Tank};
use paperwind_kit::parts::sliders;
use paperwind_paint::flow::{SIDE, STEEL, evenly, open_box, speeds, streamlines};
use paperwind_paint::prelude::*;

const END: f32 = 2.0;

/// The fastest fluid crosses this much of a cell in a tick, so a finer grid takes shorter steps too.
const COURANT: f32 = 0.5;
const FINEST: f32 = 128.0;

/// Nothing drives the vortex, so only an unstable step can give it this share of its first energy.
const RUNAWAY: f32 = 1.1;

params! {
    advection: Advection = sliders::ADVECTION.restarting(),
    viscosity: f32 = slider("Viscosity", 0.005, Range::new(0.0, 0.02, 0.0005, "")).restarting().costly(),
    grid: f32 = slider("Grid", 64.0, Range::new(16.0, FINEST, 16.0, "across")).restarting().costly(),
}

const SPEEDS: Shades =
    Shades::new(ColourMap::Water, Spread::Even { low: 0.0, high: 1.0 }, ["still", "fast"], "top speed");

pub static SPEC: Spec = Spec {
    page: Page::new(400.0, 320.0),
    end_tick: (END * FINEST / COURANT) as u32,
    changed_in: Some(Release::V0_2_0),
    ..Spec::of::<TaylorGreen>("taylor-green")
};

#[derive(Clone)]
pub struct TaylorGreen {
    tank: Tank,
    /// The starting speed, in tank widths a second.
    pub speed: f32,
    viscosity: f32,
    ticks: u32,
    first_energy: f32,
    energies: Recent<(f32, f32)>,
}

fn vortex(place: Vec2) -> Vec2 {
    let (across, down) = (Vec2::from_angle(PI * place.x), Vec2::from_angle(PI * place.y));
    vec2(across.y * down.x, -across.x * down.y)
}

impl TaylorGreen {
    pub fn time(&self) -> f32 {
        self.ticks as f32 * COURANT / self.tank.shape().0 as f32
    }

    /// The share of its speed that the true vortex has left.
    fn true_speed(&self, time: f32) -> f32 {
        libm::expf(-2.0 * self.viscosity * PI * PI * time)
    }

    fn energy(&self) -> f32 {
        self.tank.energy() / self.first_energy
    }

    /// Root mean square over the faces, as a percentage of the true velocity's.
    fn error(&self) -> f32 {
        let (cell, left) = (1.0 / self.tank.shape().0 as f32, self.true_speed(self.time()));
        let squared = self.tank.mean(|(x, y)| {
            let gap = |place: Vec2| {
                self.tank.velocity_at(place * cell) * (1.0 / (self.speed * left)) - vortex(place * cell)
            };
            let gaps = vec2(gap(vec2(x as f32, y as f32 + 0.5)).x, gap(vec2(x as f32 + 0.5, y as f32)).y);
            gaps.dot(gaps)
        });
        100.0 * (2.0 * squared).sqrt()
    }

    /// How much more viscosity it would take to fade as ours has.
    fn numerical_viscosity(&self) -> f32 {
        if self.ticks == 0 {
            0.0
        } else {
            -libm::logf(self.energy()) / (4.0 * PI * PI * self.time()) - self.viscosity
        }
    }
}

impl Demo for TaylorGreen {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("energy", "Energy left", "", 4).in_ink(Ink::Wind) => Self::energy,
        Readout::new("error", "Error in velocity", "%", 3) => Self::error,
        Readout::new("numerical-viscosity", "Extra viscosity", "", 5) => Self::numerical_viscosity,
        Readout::new("time", "Time", "", 2) => Self::time,
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| {
        Fields::of_flow(
            &scene.tank,
            1.0,
            scene.speed,
            ["sides", "top_speeds", "top_speeds2", "top_speeds_per_side"],
        )
    });

    fn start(params: Params) -> Self {
        let (cells, viscosity) = (params.grid as usize, params.viscosity);
        let speed = COURANT / (cells as f32 * DT);
        let physics = Physics { viscosity: viscosity * speed, advection: params.advection, ..Physics::IDEAL };
        let mut tank = Tank::new((cells, cells), 1, [Edge::Slip; 4], physics);
        tank.set_flow(|place| vortex(place) * speed);
        let energies = Recent::new(SPEC.end_tick as usize);
        Self { first_energy: tank.energy(), tank, speed, viscosity, ticks: 0, energies }
    }
}

impl Scene for TaylorGreen {
    fn step(&mut self) {
        if !self.has_ended() {
            self.tank.step_flow();
            self.ticks += 1;
            self.energies.push((self.time(), self.energy()));
        }
    }

    fn unmeasured(&self) -> Vec<&'static str> {
        if self.ticks == 0 { vec!["numerical-viscosity"] } else { Vec::new() }
    }

    fn plots(&self) -> Vec<Plot> {
        let exact =
            (0..=10).map(|step| step as f32 * END / 10.0).map(|time| (time, self.true_speed(2.0 * time)));
        let ours = [(0.0, 1.0)].into_iter().chain(self.energies.iter().copied());
        let lowest = (10.0 * 0.7 * self.true_speed(2.0 * END).min(self.energy())).floor() / 10.0;
        let exact = Series { name: "exact".into(), ..Series::published(exact) };
        let share = Axis::linear("Share of the energy left", lowest, 1.02);
        vec![Plot::new(Axis::linear("time", 0.0, END), share, vec![Series::ours(Ink::Wind, ours), exact])]
    }

    fn message(&self) -> Option<String> {
        let error = self.has_ended().then(|| number::roughly(self.error()))?;
        Some(format!("Done. The speeds are {error} % from the exact ones."))
    }

    fn has_ended(&self) -> bool {
        self.time() >= END
    }

    fn bytes_to_copy(&self) -> usize {
        self.tank.bytes_to_clone() + 50_000
    }

    fn outcome(&self) -> Outcome {
        if self.energy() > RUNAWAY { Outcome::BlewUp } else { Outcome::Ok }
    }

    fn shades(&self) -> Option<Shades> {
        Some(SPEEDS)
    }

    fn digest(&self, digest: &mut Digest) {
        self.tank.digest(digest);
    }
}

impl Picture for TaylorGreen {
    type Kept = Bitmap;

    fn paint(scene: &Self, cells: &mut Bitmap, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, backdrop(view.dark));
        open_box(canvas, view, [STEEL; 4]);
        speeds(canvas, cells, &scene.tank, |speed| SPEEDS.spread.level(speed / scene.speed));
        canvas.stroke(&streamlines(&scene.tank, evenly(7)), WHITE.faded(0.6), 0.7);
        // The shape never changes, so specks carried for the time so far show that it turns.
        let mut trails = Path::default();
        for ring in 1..=7 {
            let stride = |place: Vec2| scene.tank.velocity_at(place) * (0.01 / scene.speed);
            let track = std::iter::successors(Some(vec2(0.5, 0.5 - 0.064 * ring as f32)), |&place| {
                Some(place + stride(place + stride(place) * 0.5))
            });
            trails.add_line(track.skip((100.0 * scene.time()) as usize).take(9).map(|place| place * SIDE));
        }
        canvas.stroke(&trails, SHADOW.faded(0.5), 4.6);
        canvas.stroke(&trails, hex(0xff9c5c), 3.0);
    }
}
