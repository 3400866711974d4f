//! The grid's share of a step: where the water is, the pressure that keeps its volume, and the shift that evens it out.

use super::faces::{Faces, OFFSETS, spread_outward};
use super::particles::{Block, Particles};
use super::rigid::Rigid;
use super::solids::{Buried, Hull, Solids, Wetted};
use crate::grid::Stencil;
use crate::lanes::{LANES, Lanes};
use crate::poisson::Poisson;
use crate::spans::Spans;
use crate::{Field, Vec2, vec2};

/// The surface lies where the fill crosses this.
pub const SURFACE: f32 = 0.5;

/// The surface is taken to be at least this share of the way from a wet cell's centre to a dry one's.
const NEAREST_SURFACE: f32 = 0.004;

/// Water gives very slightly under a change of pressure, so that even a sealed, full vessel has an answer.
const GIVE: f32 = 1e-5;

/// The solve ends when this share of the divergence is left, or else after this many cycles.
const LEFT_OVER: f32 = 0.02;
const MOST_CYCLES: u32 = 16;

/// Each step undoes this share of the crowding, by a solve of this many cycles, and moves nothing further than this.
const EVENING: f32 = 0.5;
const EVENING_CYCLES: u32 = 2;
const LONGEST_SHIFT: f32 = 0.5;

/// No shift can ease water that a body has trapped. So beside a body, a fill over this swells at this rate, in 1/s, and
/// pushes the body off.
const CROWDED: f32 = 1.1;
const SWELLING: f32 = 60.0;

pub(super) struct Grid {
    pub faces: [Faces; 2],
    /// Wherever there are particles, or near them.
    spans: Spans,
    has_particles: Vec<bool>,
    /// The particles in and round each cell, as a share of those in deep water.
    count: Field,
    links: [Field; 2],
    leaks: Field,
    spare: [Field; 4],
    poisson: Poisson,
}

impl Grid {
    pub fn new(blank: &Field) -> Self {
        let (columns, rows) = (blank.width() - 1, blank.height() - 1);
        Self {
            faces: OFFSETS.map(|offset| Faces::new(blank, offset)),
            spans: Spans::new(blank.groups()),
            has_particles: vec![false; (blank.bytes() / size_of::<f32>() + 3 * blank.stride()) / LANES],
            count: blank.clone(),
            links: std::array::from_fn(|_| blank.clone()),
            leaks: blank.clone(),
            spare: std::array::from_fn(|_| blank.clone()),
            poisson: Poisson::with_room(columns, rows, columns * rows),
        }
    }

    /// Takes the particles' weights and speeds on to the faces.
    #[inline(never)]
    pub fn receive(&mut self, particles: &Particles) {
        let ([u, v], marks) = (&mut self.faces, &mut self.has_particles);
        marks.fill(false);
        let (whole, rest) = particles.blocks.split_at(particles.count / LANES);
        for block in whole {
            give(block, LANES, [u, v], marks);
        }
        for block in rest {
            give(block, particles.count % LANES, [u, v], marks);
        }

        let (first, row) = (self.count.offset(0, 0) / LANES, self.count.stride() / LANES);
        (1..marks.len()).rev().for_each(|i| marks[i] |= marks[i - 1]);
        (1..marks.len()).for_each(|i| marks[i - 1] |= marks[i]);
        let is_near =
            |i: usize| marks[i.saturating_sub(2 * row)] | marks[i - row] | marks[i] | marks[i + row];
        self.spans.choose(self.count.groups(), |i| is_near(first + i));
        self.faces.iter_mut().for_each(|faces| faces.collect(&self.spans));
    }

    /// A cell's fill is its particles over its room. One that is mostly solid goes by the neighbours that it opens on,
    /// so it sees nothing through a wall.
    #[inline(never)]
    pub fn find_fill(&mut self, solids: &Solids, fill: &mut Field) {
        let groups = fill.groups();
        let [u, v] = self.faces.each_ref().map(|faces| faces.weight.stencil(groups));
        self.count.clear();
        self.count.update_in(&self.spans, groups, |i, _| {
            ((u.centre.at(i) + u.right.at(i)) + (v.centre.at(i) + v.down.at(i))) * (1.0 / 16.0)
        });
        let (count, room) = (self.count.stencil(groups), solids.room.stencil(groups));
        let [across, down] = solids.open.each_ref().map(|open| open.stencil(groups));
        fill.clear();
        fill.update_in(&self.spans, groups, |i, _| {
            let own = count.centre.at(i) / room.centre.at(i);
            if !room.centre.at(i).any_below(0.5) {
                return own;
            }
            let beside = |of: Stencil<'_>| {
                (across.centre.at(i) * of.left.at(i) + across.right.at(i) * of.right.at(i))
                    + (down.centre.at(i) * of.up.at(i) + down.down.at(i) * of.down.at(i))
            };
            room.centre.at(i).if_below(Lanes::splat(0.5), beside(count) / (beside(room) + 1e-9), own)
        });
    }

    /// Sets up the pressure's equation for the cells that are wet. Pressure is zero at the surface itself, wherever that
    /// falls between two centres: the ghost-fluid method (Gibou and others 2002).
    #[inline(never)]
    pub fn fit(&mut self, solids: &Solids, fill: &Field) {
        let (groups, spans, [zero, one, surface]) =
            (fill.groups(), &self.spans, [0.0, 1.0, SURFACE].map(Lanes::splat));
        let fill = fill.stencil(groups);
        for (axis, before) in [fill.left, fill.up].into_iter().enumerate() {
            let (steepness, links) = (&mut self.faces[axis].steepness, &mut self.links[axis]);
            steepness.clear();
            links.clear();
            let (open, links) = (solids.open[axis].strip(groups), links.groups_mut(groups));
            steepness.update_in(spans, groups, |i, _| {
                let (wetter, drier) =
                    (fill.centre.at(i).max(before.at(i)), fill.centre.at(i).min(before.at(i)));
                links[i] = surface.if_below(drier, open.at(i), zero).values();
                let is_crossed = ((wetter - surface) * (drier - surface) - 1e-12).any_below(0.0);
                let at_surface = match is_crossed {
                    true => (one + depth(surface - drier) / depth(wetter - surface))
                        .min(Lanes::splat(1.0 / NEAREST_SURFACE)),
                    false => one,
                };
                surface
                    .if_below(wetter, surface.if_below(drier, one, at_surface), zero)
                    .where_positive(open.at(i))
            });
        }
        let [u, v] = self.faces.each_ref().map(|faces| faces.steepness.stencil(groups));
        let [across, down] = solids.open.each_ref().map(|open| open.stencil(groups));
        let [link_across, link_down] = self.links.each_ref().map(|links| links.stencil(groups));
        self.leaks.clear();
        self.leaks.update_in(spans, groups, |i, _| {
            let sideways = (across.centre.at(i) * u.centre.at(i) - link_across.centre.at(i))
                + (across.right.at(i) * u.right.at(i) - link_across.right.at(i));
            let upright = (down.centre.at(i) * v.centre.at(i) - link_down.centre.at(i))
                + (down.down.at(i) * v.down.at(i) - link_down.down.at(i));
            surface.if_below(fill.centre.at(i), sideways + upright + GIVE, zero)
        });
        self.poisson.fit(&self.links[0], &self.links[1], &self.leaks);
        self.spare.iter_mut().for_each(Field::clear);
    }

    /// Starts from the particles' speeds, with gravity and friction, and with the last step's pressure.
    #[inline(never)]
    pub fn begin(&mut self, pressure: &mut Field, gain: Vec2, kept: f32, seconds: f32) {
        let groups = pressure.groups();
        let leaks = self.leaks.strip(groups);
        pressure.update(groups, |i, old| old.where_positive(leaks.at(i)));
        for (faces, gain) in self.faces.iter_mut().zip([gain.x, gain.y]) {
            let given = faces.given.strip(groups);
            faces.speed.clear();
            faces.speed.update_in(&self.spans, groups, |i, _| given.at(i) * kept + gain);
        }
        press(&mut self.faces, &self.spans, pressure, seconds);
    }

    /// Finds what more pressure leaves no divergence, and applies it. The bodies answer it within the same solve
    /// (Batty, Bertails and Bridson 2007). Returns the cycles taken.
    #[inline(never)]
    pub fn project(
        &mut self,
        solids: &Solids,
        rigids: &mut [Rigid],
        fill: &Field,
        pressure: &mut Field,
        seconds: f32,
    ) -> u32 {
        let (groups, poisson) = (pressure.groups(), &mut self.poisson);
        let [u, v] = self.faces.each_ref().map(|faces| faces.speed.stencil(groups));
        let [across, down] = solids.open.each_ref().map(|open| open.stencil(groups));
        poisson.pose(|i| {
            (across.centre.at(i) * u.centre.at(i) - across.right.at(i) * u.right.at(i))
                + (down.centre.at(i) * v.centre.at(i) - down.down.at(i) * v.down.at(i))
        });
        for (rigid, hull) in rigids.iter().zip(&solids.hulls) {
            let swelling = |cell: &Wetted| SWELLING * (fill[cell.at] - CROWDED).clamp(0.0, 0.5);
            // The body's other side makes room, so that a sealed vessel still has an answer.
            let mean = hull.cells.iter().map(swelling).sum::<f32>() / hull.cells.len() as f32;
            for cell in &hull.cells {
                let swept = cell.push.dot(rigid.body.velocity) + cell.turn * rigid.body.spin;
                poisson.add_inflow(cell.at, swelling(cell) - mean - swept);
            }
        }
        let cycles = poisson.conjugate_gradients(MOST_CYCLES, LEFT_OVER, &|pressure, outflow| {
            for (rigid, hull) in rigids.iter().zip(&solids.hulls) {
                let (push, turn) = hull.push_of(|cell| pressure[cell.at]);
                let (velocity, spin) = rigid.answer(push, turn);
                hull.cells
                    .iter()
                    .for_each(|cell| outflow[cell.at] += cell.push.dot(velocity) + cell.turn * spin);
            }
        });
        press(&mut self.faces, &self.spans, &poisson.pressure, 1.0);
        press_bodies(rigids, solids, &poisson.pressure, 1.0);
        let more = poisson.pressure.strip(groups);
        pressure
            .update_in(&self.spans, groups, |i, old| (old + more.at(i) * (1.0 / seconds)).zero_below(1e-6));
        cycles
    }

    /// Only wet cells press on a body.
    pub fn keep_wet_cells(&self, hulls: &mut [Hull]) {
        hulls.iter_mut().for_each(|hull| hull.cells.retain(|cell| self.poisson.takes_part(cell.at)));
    }

    /// Gives the faces in the air and in the solids speeds that particles can go by, and returns the fastest in the water.
    #[inline(never)]
    pub fn spread_speeds(&mut self, solids: &Solids, rigids: &[Rigid], limit: f32) -> f32 {
        let (groups, mut fastest) = (self.count.groups(), Lanes::splat(0.0));
        for faces in &mut self.faces {
            let steepness = faces.steepness.strip(groups);
            faces.speed.update_in(&self.spans, groups, |i, speed| {
                let speed = speed.clamp(Lanes::splat(-limit), Lanes::splat(limit)).zero_below(1e-6);
                fastest = fastest.max(speed.abs().where_positive(steepness.at(i)));
                speed
            });
            spread_outward(&mut faces.speed, &faces.steepness, &self.spans, &mut self.spare);
        }
        let [u, v] = &mut self.faces;
        slip([&mut u.speed, &mut v.speed], &solids.buried, |_| Vec2::ZERO);
        for (rigid, hull) in rigids.iter().zip(&solids.hulls) {
            slip([&mut u.speed, &mut v.speed], &hull.buried, |place| rigid.velocity_at(place));
        }
        fastest.largest()
    }

    /// Turns crowding into a shift of the particles, and not of their speeds (Kugelstadt and others 2021). Beside air a
    /// cell is rightly short of particles, so there only an excess counts.
    #[inline(never)]
    pub fn find_shift(&mut self, solids: &Solids, fill: &Field) {
        let (groups, leaks) = (fill.groups(), self.leaks.strip(fill.groups()));
        let (fill, volume) = (fill.strip(groups), solids.volume.strip(groups));
        self.poisson.pose(|i| {
            let excess = fill.at(i) - 1.0;
            leaks.at(i).if_below(Lanes::splat(2.0 * GIVE), excess, excess.positive_part())
                * volume.at(i)
                * EVENING
        });
        self.poisson.conjugate_gradients(EVENING_CYCLES, 0.0, &|_, _| {});
        let (potential, longest) = (self.poisson.pressure.stencil(groups), Lanes::splat(LONGEST_SHIFT));
        for (faces, before) in self.faces.iter_mut().zip([potential.left, potential.up]) {
            let steepness = faces.steepness.strip(groups);
            faces.shift.update_in(&self.spans, groups, |i, _| {
                (steepness.at(i) * (before.at(i) - potential.centre.at(i))).clamp(longest * -1.0, longest)
            });
            spread_outward(&mut faces.shift, &faces.steepness, &self.spans, &mut self.spare);
        }
        let [u, v] = &mut self.faces;
        slip([&mut u.shift, &mut v.shift], &solids.buried, |_| Vec2::ZERO);
    }

    /// In cells. One that is deep in the water counts as full, however crowded or thin its particles are.
    pub fn volume(&self, solids: &Solids, fill: &Field) -> f32 {
        let (groups, one, mut sum) = (fill.groups(), Lanes::splat(1.0), Lanes::splat(0.0));
        let (fill, volume, leaks) =
            (fill.strip(groups), solids.volume.strip(groups), self.leaks.strip(groups));
        self.spans.each(groups, |i| {
            let is_deep = (Lanes::splat(2.0 * GIVE) - leaks.at(i)).where_positive(leaks.at(i));
            sum = sum + volume.at(i) * fill.at(i).min(one).max(one.where_positive(is_deep));
        });
        sum.total()
    }
}

/// The first `count` of a block's particles give to the faces, and mark the groups that they are in.
#[inline(always)]
fn give(block: &Block, count: usize, [u, v]: [&mut Faces; 2], marks: &mut [bool]) {
    let spots = u.spots(block);
    spots.top_lefts[..count].iter().for_each(|at| marks[at / LANES] = true);
    u.receive(&spots, &block.u, count);
    v.receive(&v.spots(block), &block.v, count);
}

/// How far a cell's centre is from a level surface, up to one cell, given how far its fill is from a half. The fill rises
/// along an S through the surface, and this undoes that. Taken for a straight line, it would slow waves by a tenth.
#[inline(always)]
fn depth(excess: Lanes) -> Lanes {
    const AT_HALF_A_CELL: f32 = 0.3125;
    const AT_ONE_CELL: f32 = 0.46875;
    let excess = excess.clamp(Lanes::splat(1e-5), Lanes::splat(AT_ONE_CELL));
    let near = Lanes::splat(1.5) - (Lanes::splat(2.25) - excess * 4.0).sqrt();
    let far = (Lanes::splat(0.875) - (Lanes::splat(0.25) - (excess - AT_HALF_A_CELL) * 1.5).sqrt()) / 0.75;
    excess.if_below(Lanes::splat(AT_HALF_A_CELL), near, far)
}

fn press(faces: &mut [Faces; 2], spans: &Spans, pressure: &Field, scale: f32) {
    let groups = pressure.groups();
    let pressure = pressure.stencil(groups);
    for (faces, before) in faces.iter_mut().zip([pressure.left, pressure.up]) {
        let steepness = faces.steepness.strip(groups);
        faces.speed.update_in(spans, groups, |i, speed| {
            speed + steepness.at(i) * (before.at(i) - pressure.centre.at(i)) * scale
        });
    }
}

pub(super) fn press_bodies(rigids: &mut [Rigid], solids: &Solids, pressure: &Field, scale: f32) {
    for (rigid, hull) in rigids.iter_mut().zip(&solids.hulls) {
        rigid.press(hull.push_of(|cell| pressure[cell.at] * scale));
    }
}

/// A body's surface is a little above or below the centres at which the pressure is known. This adds the weight of the
/// water in between. Without it, a flat bottom would float only at whole cells.
pub(super) fn bear_gaps(rigids: &mut [Rigid], solids: &Solids, gain: Vec2) {
    for (rigid, hull) in rigids.iter_mut().zip(&solids.hulls) {
        rigid.press(hull.push_of(|cell| cell.gap.dot(gain)));
    }
}

impl Hull {
    fn push_of(&self, pressure: impl Fn(&Wetted) -> f32) -> (Vec2, f32) {
        let add = |(push, turn): (Vec2, f32), cell: &Wetted| {
            (push + cell.push * pressure(cell), turn + cell.turn * pressure(cell))
        };
        self.cells.iter().fold((Vec2::ZERO, 0.0), add)
    }
}

/// Just inside a solid, the flow keeps its part along the surface, and takes the solid's own across it.
fn slip([u, v]: [&mut Field; 2], buried: &[Buried], velocity: impl Fn(Vec2) -> Vec2) {
    let stride = u.stride();
    for &Buried { at, axis, normal, place } in buried {
        let mean = |field: &Field, at: usize| {
            0.25 * ((field[at] + field[at + 1]) + (field[at + stride] + field[at + stride + 1]))
        };
        if axis == 0 {
            u[at] -= normal.x * normal.dot(vec2(u[at], mean(v, at - 1)) - velocity(place));
        } else {
            v[at] -= normal.y * normal.dot(vec2(mean(u, at - stride), v[at]) - velocity(place));
        }
    }
}
