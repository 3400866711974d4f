//! What each lesson is marked against, and our own answer to it.

use std::f32::consts::{PI, TAU};

use libm::{cosf, expf, sinf};
use paperwind_paint::prelude::*;

pub struct Lesson {
    pub id: &'static str,
    /// Its open lines, as we would write them.
    pub answer: &'static str,
    pub(crate) test: Test,
}

pub(crate) enum Test {
    Exact(Exact),
    /// Against the centrelines of Ghia, Ghia and Shin (1982).
    Cavity,
}

/// A field's name, and its value at a place in the unit square, on a grid of so many cells a side.
type Pattern = (&'static str, fn(Vec2, f32) -> f32);

/// A problem with a known answer. It is run on one grid, and then on one twice as fine.
pub(crate) struct Exact {
    pub cells: usize,
    pub sliders: &'static [(&'static str, f32)],
    /// From the grid's side.
    pub ticks: fn(u32) -> u32,
    pub start: &'static [Pattern],
    pub answer: &'static [Pattern],
    /// Only cells below this height count.
    pub below: f32,
    /// On the finer grid, as a share of the answer's root mean square.
    pub tolerance: f32,
    pub order: Option<f32>,
}

const PLAIN: Exact = Exact {
    cells: 32,
    sliders: &[],
    ticks: |_| 1,
    start: &[],
    answer: &[],
    below: 1.0,
    tolerance: 0.01,
    order: Some(2.0),
};

const SPEED: f32 = 0.7;
const EASE: f32 = 0.17;
const LID: f32 = 0.37;

/// A smooth bump that repeats every side.
fn bump(place: Vec2) -> f32 {
    expf(1.5 * (cosf(TAU * (place.x - 0.2)) - 1.0) + 0.7 * (cosf(TAU * (place.y - 0.5)) - 1.0))
}

const CARRYING: Exact = Exact {
    cells: 64,
    sliders: &[("speed", SPEED)],
    ticks: |cells| cells * 3 / 4,
    start: &[("dye", |place, _| bump(place))],
    answer: &[("dye", |place, _| bump(place - vec2(0.75 * SPEED, 0.0)))],
    ..PLAIN
};

/// One wave across and two up. It only fades, at a rate that its wavelengths set.
fn ripple(place: Vec2) -> f32 {
    sinf(TAU * place.x) * cosf(2.0 * TAU * place.y)
}

/// It is zero on every wall.
fn hills(place: Vec2) -> f32 {
    sinf(TAU * place.x) * sinf(PI * place.y)
}

/// A swirl that crowds nowhere, and a pressure whose slope is added to it. They are faint, so carrying moves nothing.
const FAINT: f32 = 0.001;

fn swirl(place: Vec2) -> Vec2 {
    vec2(sinf(TAU * place.y), 0.5 * cosf(TAU * place.x)) * FAINT
}

fn pressure(place: Vec2, cells: f32) -> f32 {
    FAINT * cells / PI * sinf(TAU * place.x) * sinf(TAU * place.y)
}

fn pushed(place: Vec2) -> Vec2 {
    let (x, y) = (TAU * place.x, TAU * place.y);
    swirl(place) + vec2(cosf(x) * sinf(y), sinf(x) * cosf(y)) * (2.0 * FAINT)
}

/// Laplace's equation in a square, with one side at the lid's value and the rest at zero.
fn under_a_lid(place: Vec2) -> f32 {
    let term = |k: f32| {
        4.0 / k * sinf(k * place.x) * expf(k * (place.y - 1.0)) * (1.0 - expf(-2.0 * k * place.y))
            / (1.0 - expf(-2.0 * k))
    };
    LID * (0..20).map(|odd| term((2 * odd + 1) as f32 * PI)).sum::<f32>()
}

pub static ALL: [Lesson; 8] = [
    Lesson {
        id: "lesson-carry",
        answer: "dye = dye - speed * (dye - dye[-1,0])",
        test: Test::Exact(Exact { tolerance: 0.05, order: Some(1.0), ..CARRYING }),
    },
    Lesson {
        id: "lesson-sharpen",
        answer: "bend = dye[1,0] - 2 * dye + dye[-1,0]\ndye = dye - speed * (dye[1,0] - dye[-1,0]) / 2 + speed^2 * bend / 2",
        test: Test::Exact(Exact { tolerance: 0.005, ..CARRYING }),
    },
    Lesson {
        id: "lesson-spread",
        answer: "heat = heat + ease * (heat[-1,0] + heat[1,0] + heat[0,-1] + heat[0,1] - 4 * heat)",
        test: Test::Exact(Exact {
            sliders: &[("ease", EASE)],
            ticks: |cells| cells * cells / 16,
            start: &[("heat", |place, _| ripple(place))],
            answer: &[("heat", |place, _| ripple(place) * expf(-EASE * 5.0 * TAU * TAU / 16.0))],
            ..PLAIN
        }),
    },
    Lesson {
        id: "lesson-crowding",
        answer: "crowding = -(u[1,0] - u[-1,0] + v[0,1] - v[0,-1]) / 2",
        test: Test::Exact(Exact {
            start: &[("u", |place, _| ripple(place)), ("v", |place, _| sinf(TAU * (place.x + place.y)))],
            answer: &[("crowding", |place, cells| {
                -TAU / cells
                    * (cosf(TAU * place.x) * cosf(2.0 * TAU * place.y) + cosf(TAU * (place.x + place.y)))
            })],
            ..PLAIN
        }),
    },
    Lesson {
        id: "lesson-pressure",
        answer: "p = (p[-1,0] + p[1,0] + p[0,-1] + p[0,1] + crowding) / 4",
        test: Test::Exact(Exact {
            cells: 16,
            ticks: |cells| cells * cells / 4,
            start: &[("crowding", |place, cells| hills(place) * 5.0 * PI * PI / (cells * cells))],
            answer: &[("p", |place, _| hills(place))],
            ..PLAIN
        }),
    },
    Lesson {
        id: "lesson-push-back",
        answer: "u, v = u - (p[1,0] - p[-1,0]) / 2, v - (p[0,1] - p[0,-1]) / 2",
        test: Test::Exact(Exact {
            start: &[("u", |place, _| pushed(place).x), ("v", |place, _| pushed(place).y), ("p", pressure)],
            answer: &[("u", |place, _| swirl(place).x), ("v", |place, _| swirl(place).y)],
            ..PLAIN
        }),
    },
    Lesson {
        id: "lesson-walls",
        answer: "edges u: 0, top lid",
        test: Test::Exact(Exact {
            cells: 16,
            sliders: &[("lid", LID)],
            ticks: |cells| cells * cells * 3 / 4,
            answer: &[("u", |place, _| under_a_lid(place))],
            // The lid's two corners have no one value.
            below: 0.87,
            order: None,
            ..PLAIN
        }),
    },
    Lesson {
        id: "lesson-cavity",
        answer: "u, v = u(x - u, y - v), v(x - u, y - v)
u = u + ease * (u[-1,0] + u[1,0] + u[0,-1] + u[0,1] - 4 * u)
v = v + ease * (v[-1,0] + v[1,0] + v[0,-1] + v[0,1] - 4 * v)
crowding = -(u[1,0] - u[-1,0] + v[0,1] - v[0,-1]) / 2
repeat 20
  p = (p[-1,0] + p[1,0] + p[0,-1] + p[0,1] + crowding) / 4
end
u, v = u - (p[1,0] - p[-1,0]) / 2, v - (p[0,1] - p[0,-1]) / 2",
        test: Test::Cavity,
    },
];

pub(crate) fn is_pass(tried: &Try) -> bool {
    tried.result.first() == Some(&1.0)
}
