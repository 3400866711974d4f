//! Two fields on which to try a pressure solver.

use paperwind_core::air::{CELL, Projection, Wind};
use paperwind_core::multigrid::Multigrid;
use paperwind_core::{Field, Page, Vec2, vec2};
use paperwind_writers::jet::gust_share;

pub const WIDTH: usize = (Page::STANDARD.width / CELL) as usize;
pub const HEIGHT: usize = (Page::STANDARD.height / CELL) as usize;
pub const V_CYCLES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TestField {
    Jet,
    Fan,
}

impl TestField {
    pub const ALL: [Self; 2] = [Self::Jet, Self::Fan];

    pub fn name(self) -> &'static str {
        match self {
            Self::Jet => "jet",
            Self::Fan => "fan",
        }
    }

    /// `place` is in air cells.
    fn wind(self, place: Vec2) -> Vec2 {
        match self {
            Self::Jet => {
                let offset = place - vec2(26.0, 22.0);
                vec2(libm::expf(-offset.dot(offset) / 64.0), 0.0)
            }
            Self::Fan => {
                let offset = place - vec2(32.0, 24.0);
                offset.unit() * gust_share(offset.length() / 9.0)
            }
        }
    }

    /// A standard solver, loaded with this field's divergence.
    pub fn solver(self) -> Multigrid {
        let wind = |x: usize, y: usize| self.wind(vec2(x as f32 + 0.5, y as f32 + 0.5));
        let u = Field::from_fn(WIDTH, HEIGHT, |x, y| wind(x, y).x);
        let v = Field::from_fn(WIDTH, HEIGHT, |x, y| wind(x, y).y);
        let mut solver = standard_solver();
        Wind { u, v }.divergence(solver.divergence_mut());
        solver
    }

    pub fn converged(self) -> Field {
        let mut solver = self.solver();
        solver.converge();
        solver.pressure().clone()
    }
}

pub fn standard_solver() -> Multigrid {
    Multigrid::new(WIDTH, HEIGHT, Projection::STANDARD.screening(CELL))
}
