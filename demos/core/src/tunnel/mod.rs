//! A wind tunnel: a steady stream from the left, slip walls above and below, and one smooth body.
//!
//! Lengths are the body's own, speeds are the stream's, and the density is 1. The body is at the origin, and y grows
//! downward. It is the tank's central scheme, on cells that grow away from the body so that the walls can be far off.
//!
//! Guarantee: second order in space, with no viscosity of its own round the body.
//! Weakness: the far wake is coarse, and is damped there.

mod mesh;
mod modes;
mod momentum;
mod pressure;

pub use mesh::{Divisions, Located, Mesh};

use std::sync::Arc;

use crate::immersed::Immersed;
use crate::lanes::Lanes;
use crate::tank::central::{STAGES, substep_rate};
use crate::{Digest, Field, Outline, Vec2, vec2};
use pressure::{Poisson, Scratch};

/// No part of a body may be further than this from the origin.
pub const BODY_REACH: f32 = 0.75;

/// Only a body that is jerked about comes near this speed.
const SPEED_CAP: f32 = 6.0;

/// Slower flow than this is cut to zero before it can become a denormal.
const FAINTEST: f32 = 1e-12;

/// The flow round a body.
///
/// ```
/// use paperwind_core::tunnel::Tunnel;
/// use paperwind_core::{Outline, Vec2};
///
/// let mut tunnel = Tunnel::new(16, 20.0, 20.0);
/// tunnel.set_body(Outline::circle(Vec2::ZERO, 0.5));
/// tunnel.advance(30.0);
/// // At a Reynolds number of 20, a circle's drag coefficient is a little over 2.
/// let drag = 2.0 * tunnel.advance(1.0).x;
/// assert!((2.0..2.25).contains(&drag));
/// ```
#[derive(Clone)]
pub struct Tunnel {
    /// One over the viscosity. It may change between steps.
    pub reynolds: f32,
    mesh: Arc<Mesh>,
    poisson: Arc<Poisson>,
    body: Outline,
    immersed: Arc<Immersed>,
    /// Across each cell's left face, and down through its top one.
    flow: [Field; 2],
    pressure: Field,
    workspace: Workspace,
}
debug_briefly!(Tunnel, reynolds, body);

struct Tools {
    start: [Field; 2],
    rates: [Field; 2],
    scratch: Scratch,
}

/// A clone is empty until it is used, so that a tunnel kept for going back in time takes less memory.
struct Workspace(Option<Tools>);

impl Clone for Workspace {
    fn clone(&self) -> Self {
        Self(None)
    }
}

impl Workspace {
    fn tools(&mut self, (columns, rows): (usize, usize)) -> &mut Tools {
        let pair = || [(); 2].map(|()| Field::new(columns + 1, rows + 1));
        self.0.get_or_insert_with(|| Tools {
            start: pair(),
            rates: pair(),
            scratch: Scratch::new((columns, rows)),
        })
    }
}

impl Tunnel {
    /// An empty one, with this many cells to a length round the origin. Panics if it is under 8 cells or 3 lengths.
    pub fn new(cells: usize, height: f32, reynolds: f32) -> Self {
        assert!(cells >= 8 && height >= 3.0, "a tunnel needs 8 cells to a length, and to be 3 lengths high");
        let mesh = Arc::new(Mesh::new(cells, height));
        let (columns, rows) = mesh.shape();
        let blank = Field::new(columns + 1, rows + 1);
        let stream = Field::from_fn(columns + 1, rows + 1, |_, y| f32::from(y < rows));
        let mut workspace = Workspace(None);
        workspace.tools(mesh.shape());
        Self {
            reynolds,
            poisson: Arc::new(Poisson::new(&mesh)),
            mesh,
            body: Outline::default(),
            immersed: Arc::default(),
            flow: [stream, blank.clone()],
            pressure: blank,
            workspace,
        }
    }

    /// The flow goes on round it from where it was. Panics if it reaches beyond [`BODY_REACH`].
    pub fn set_body(&mut self, body: Outline) {
        assert!(body.corners().iter().all(|corner| corner.length() <= BODY_REACH), "the body is too large");
        self.immersed = Arc::new(Immersed::new(&body, [self.mesh.x.ruler(), self.mesh.y.ruler()]));
        self.body = body;
        // The jolt is no lasting pressure, so it is not kept. Each round halves what still leaks through.
        for _ in 0..4 {
            self.immersed.stop(self.flow.each_mut());
            self.project(0.0);
        }
    }

    /// Replaces the flow with `velocity(place, old)`, less its divergence.
    pub fn stir(&mut self, velocity: impl Fn(Vec2, Vec2) -> Vec2) {
        let (old, Mesh { x: across, y: down, .. }) = (self.clone(), &*self.mesh);
        let new = |x: f32, y: f32| velocity(vec2(x, y), old.velocity_at(vec2(x, y)));
        for (x, y) in (0..down.count()).flat_map(|y| (0..across.count()).map(move |x| (x, y))) {
            self.flow[0][(x + 1, y)] = new(across.faces[x + 1], down.centres[y]).x;
            if y > 0 {
                self.flow[1][(x, y)] = new(across.centres[x], down.faces[y]).y;
            }
        }
        self.project(0.0);
    }

    /// Lets the stream go this far, and returns the mean force on the body meanwhile.
    pub fn advance(&mut self, time: f32) -> Vec2 {
        let (columns, rows) = (self.mesh.cells, mesh::rows_to_a_length(self.mesh.cells));
        let diffusivity = 0.5 * (columns * columns + rows * rows) as f32 / self.reynolds;
        let (mut left, mut impulse) = (time, Vec2::ZERO);
        while left > 0.0 {
            let step = left / (left * substep_rate(self.fastest_crossing(), diffusivity)).ceil().max(1.0);
            impulse += self.substep(step) * step;
            left -= step;
        }
        impulse * (1.0 / time)
    }

    fn substep(&mut self, time: f32) -> Vec2 {
        let (groups, viscosity) = (self.pressure.groups(), 1.0 / self.reynolds);
        let Tools { start, rates, .. } = self.workspace.tools(self.mesh.shape());
        for (start, now) in start.iter_mut().zip(&self.flow) {
            start.copy_from(now);
        }
        let mut force = Vec2::ZERO;
        for share in STAGES {
            momentum::find_rates(rates, &self.flow, &self.pressure, &self.mesh, viscosity);
            force = (force + self.immersed.resist(rates.each_mut(), self.flow.each_ref(), time, viscosity))
                * share;
            for ((speed, start), rate) in self.flow.iter_mut().zip(&*start).zip(&*rates) {
                let (start, rate) = (start.strip(groups), rate.strip(groups));
                speed.update(groups, |i, now| {
                    let new = start.at(i) + (now - start.at(i) + rate.at(i) * time) * share;
                    new.clamp(Lanes::splat(-SPEED_CAP), Lanes::splat(SPEED_CAP)).zero_below(FAINTEST)
                });
            }
        }
        self.project(1.0 / time);
        force
    }

    fn project(&mut self, scale: f32) {
        let scratch = &mut self.workspace.tools(self.mesh.shape()).scratch;
        self.poisson.project(&mut self.flow, &mut self.pressure, scale, &self.mesh, scratch);
    }

    /// The most cells that fluid crosses in a unit of time, counting both axes.
    fn fastest_crossing(&self) -> f32 {
        let (columns, size) = (&self.mesh.x.at_centres.groups, |speed: Lanes| speed.max(speed * -1.0));
        let mut most = Lanes::splat(0.0);
        for (y, row) in self.mesh.y.at_centres.each.iter().enumerate() {
            let [u, v] = self.flow.each_ref().map(|speed| speed.shifted(0, y as isize, columns.len()));
            for (i, column) in columns.iter().enumerate() {
                most = most.max(size(u.at(i)) * column.per_span + size(v.at(i)) * row.per_span);
            }
        }
        most.largest()
    }

    /// Its cells.
    pub fn mesh(&self) -> &Mesh {
        &self.mesh
    }

    /// The outline last given to [`Self::set_body`].
    pub fn body(&self) -> &Outline {
        &self.body
    }

    /// Beyond an edge, the flow is as it is at the edge.
    #[inline]
    pub fn velocity_at(&self, place: Vec2) -> Vec2 {
        self.velocity_on(self.mesh.locate(place))
    }

    /// Above that of the stream as it enters. Inside the body it means nothing.
    pub fn pressure_at(&self, place: Vec2) -> f32 {
        self.pressure_on(self.mesh.locate(place))
    }

    /// Clockwise.
    pub fn curl_at(&self, place: Vec2) -> f32 {
        self.curl_on(self.mesh.locate(place))
    }

    /// [`Self::velocity_at`] a located place, which is quicker where many share a row or a column.
    #[inline]
    pub fn velocity_on(&self, [x, y]: [Located; 2]) -> Vec2 {
        let [u, v] = &self.flow;
        vec2(blend(|face| u[face], x.face, y.centre), blend(|face| v[face], x.centre, y.face))
    }

    /// The same for [`Self::pressure_at`].
    #[inline]
    pub fn pressure_on(&self, [x, y]: [Located; 2]) -> f32 {
        blend(|cell| self.pressure[cell], x.centre, y.centre) - self.inflow_pressure()
    }

    /// The same for [`Self::curl_at`].
    #[inline]
    pub fn curl_on(&self, [x, y]: [Located; 2]) -> f32 {
        let ([u, v], columns, rows) = (&self.flow, &self.mesh.x.at_faces.each, &self.mesh.y.at_faces.each);
        let at_corner = |(x, y): (usize, usize)| match (columns.get(x), rows.get(y)) {
            (Some(column), Some(row)) if x > 0 && y > 0 => {
                (v[(x, y)] - v[(x - 1, y)]) * column.per_span - (u[(x, y)] - u[(x, y - 1)]) * row.per_span
            }
            _ => 0.0,
        };
        blend(at_corner, x.face, y.face)
    }

    /// Adds its state to a fingerprint.
    pub fn digest(&self, digest: &mut Digest) {
        self.flow[0].digest(digest);
        self.flow[1].digest(digest);
    }

    /// Halfway up, a body's lift has no say in it.
    #[inline]
    fn inflow_pressure(&self) -> f32 {
        let half = self.mesh.y.count() / 2;
        0.5 * (self.pressure[(0, half - 1)] + self.pressure[(0, half)])
    }
}

#[inline]
fn blend(value: impl Fn((usize, usize)) -> f32, (x, across): (usize, f32), (y, down): (usize, f32)) -> f32 {
    let row = |y: usize| value((x, y)) + (value((x + 1, y)) - value((x, y))) * across;
    let upper = row(y);
    upper + (row(y + 1) - upper) * down
}

#[cfg(feature = "teaching")]
impl Tunnel {
    /// The same flow on another grid, or between other walls.
    pub fn regridded(&self, cells: usize, height: f32) -> Self {
        let mut other = Self::new(cells, height, self.reynolds);
        let (mesh, (columns, rows)) = (other.mesh.clone(), other.mesh.shape());
        other.stir(|place, _| self.velocity_at(place));
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            other.pressure[(x, y)] =
                self.pressure_at(vec2(mesh.x.centres[x], mesh.y.centres[y])) + self.inflow_pressure();
        }
        other.set_body(self.body.clone());
        other
    }

    /// A little more than the memory that a clone takes until it is stepped, even with a grid and a body of its own.
    pub fn bytes_to_clone(&self) -> usize {
        6 * self.pressure.bytes() + self.immersed.bytes() + 100_000
    }
}
