//! The particles' share of a step: they take up the grid's speeds, and move.

use super::faces::Faces;
use super::particles::{Block, Motion};
use super::rigid::Rigid;
use super::solids::Solids;
use super::walls::{SKIN, Walls, slide};
use crate::grid::Spots;
use crate::lanes::{LANES, Lanes};
use crate::{Field, Random, Vec2, vec2};

/// What a particle takes back from the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transfer {
    /// Its speed, and how that changes round it. This keeps swirls, and stays smooth.
    Apic,
    /// Only the change in its speed. This keeps swirls, and fizzes.
    Flip,
    /// Only its speed. This is smooth, and as slow as syrup.
    Pic,
}

/// A particle in a cell with less fill than this is a drop of spray, and flies by itself.
pub const SPRAY: f32 = 0.2;

/// Particles that have been driven to one place would move as one for ever. So above this fill, each is given a small
/// random step, of at most this many cells.
const CLUMPED: f32 = 1.4;
const JITTER: f32 = 0.2;

/// FLIP takes this share of PIC with it. With none at all, its fizz never dies.
const FLIP_SHARE: f32 = 0.97;

/// Foam is made near the surface, where the water shears by more than this in a second. It lasts about this many seconds.
const TEARING: f32 = 9.0;
const FOAM_SECONDS: f32 = 1.1;

pub(super) struct Carrier<'a> {
    pub faces: &'a [Faces; 2],
    pub fill: &'a Field,
    pub solids: &'a Solids,
    pub walls: &'a Walls,
    pub rigids: &'a [Rigid],
    pub transfer: Transfer,
    pub is_shifting: bool,
    /// What a drop's velocity gains, the share of it that is kept, and its greatest speed along an axis.
    pub gain: Vec2,
    pub kept: f32,
    pub limit: f32,
    pub seconds: f32,
}

impl Carrier<'_> {
    #[inline(never)]
    pub fn carry(&self, blocks: &mut [Block], random: &mut Random) {
        let (near, [right, bottom]) = (
            Lanes::splat(1.0 + SKIN),
            [self.walls.end.x, self.walls.end.y].map(|end| Lanes::splat(end - SKIN)),
        );
        for block in blocks {
            let (x, y) = (Lanes::new(block.x), Lanes::new(block.y));
            let cells = self.fill.spots_inside((x, y)).top_lefts;
            let (fill, clearance) = (picked(self.fill, cells), picked(&self.solids.clearance, cells));

            let [u, v] = self.faces;
            let (u_spots, v_spots) = (u.spots(block), v.spots(block));
            let across = self.take_up(u, &u_spots, &mut block.u, fill, self.gain.x);
            let down = self.take_up(v, &v_spots, &mut block.v, fill, self.gain.y);
            self.churn(block, fill, &across, &down);

            // The midpoint rule, with the speed halfway along taken from the slopes.
            let (half_x, half_y) = (across.speed * (0.5 * self.seconds), down.speed * (0.5 * self.seconds));
            let step = |way: &Carried| {
                (way.speed + way.slopes[0] * half_x + way.slopes[1] * half_y) * self.seconds + way.shift
            };
            let (mut step_x, mut step_y) = (step(&across), step(&down));
            if self.is_shifting && (fill * -1.0).any_below(-CLUMPED) {
                let size = (fill - CLUMPED).clamp(Lanes::splat(0.0), Lanes::splat(JITTER));
                let mut jitter = || Lanes::new([(); LANES].map(|()| random.between(-1.0, 1.0))) * size;
                (step_x, step_y) = (step_x + jitter(), step_y + jitter());
            }
            let (to_x, to_y) = (x + step_x, y + step_y);
            let (held_x, held_y) = (to_x.clamp(near, right), to_y.clamp(near, bottom));
            for (motion, overshoot) in [(&mut block.u, held_x - to_x), (&mut block.v, held_y - to_y)] {
                motion.speed = overshoot
                    .abs()
                    .if_below(Lanes::splat(1e-6), Lanes::new(motion.speed), Lanes::splat(0.0))
                    .values();
            }
            (block.x, block.y) = (held_x.values(), held_y.values());

            let mut near_solids = (clearance - step_x.abs() - step_y.abs()).which_below(0.0);
            while near_solids != 0 {
                let lane = near_solids.trailing_zeros() as usize % LANES;
                self.collide(
                    block,
                    lane,
                    vec2(x.values()[lane], y.values()[lane]),
                    fill.values()[lane] < SPRAY,
                );
                near_solids &= near_solids - 1;
            }
        }
    }

    /// Renews one component of four particles' motion, and gives the flow that carries them.
    #[inline(always)]
    fn take_up(&self, faces: &Faces, spots: &Spots, motion: &mut Motion, fill: Lanes, gain: f32) -> Carried {
        let (patch, old, zero) = (faces.speed.patch(spots), Lanes::new(motion.speed), Lanes::splat(0.0));
        let flying = (old * self.kept + gain).clamp(Lanes::splat(-self.limit), Lanes::splat(self.limit));
        let unless_spray =
            |in_water: Lanes, in_air: Lanes| fill.if_below(Lanes::splat(SPRAY), in_air, in_water);
        let (speed, slopes) =
            (unless_spray(patch.blend(), flying), patch.slopes().map(|slope| unless_spray(slope, zero)));
        let own = match self.transfer {
            Transfer::Flip => {
                unless_spray(speed + (old - faces.given.patch(spots).blend()) * FLIP_SHARE, flying)
            }
            _ => speed,
        };
        let kept_slopes = if self.transfer == Transfer::Apic { slopes } else { [zero; 2] };
        *motion = Motion { speed: own.values(), slopes: kept_slopes.map(Lanes::values) };
        let shift =
            if self.is_shifting { unless_spray(faces.shift.patch(spots).blend(), zero) } else { zero };
        Carried { speed, slopes, shift }
    }

    #[inline(always)]
    fn churn(&self, block: &mut Block, fill: Lanes, across: &Carried, down: &Carried) {
        let shear = (across.slopes[0] - down.slopes[1]).abs() + (across.slopes[1] + down.slopes[0]).abs();
        let made =
            (shear - TEARING).positive_part() * (Lanes::splat(0.85) - fill).positive_part() * self.seconds;
        let left = Lanes::new(block.foam) * (1.0 - self.seconds / FOAM_SECONDS);
        block.foam = (left + made).min(Lanes::splat(1.0)).zero_below(0.01).values();
    }

    /// Takes a particle's move again, with care. The walls come last, so that a body cannot push it through one.
    #[inline(never)]
    fn collide(&self, block: &mut Block, lane: usize, from: Vec2, is_spray: bool) {
        let (mut to, mut velocity) = (block.place(lane), block.velocity(lane));
        let mut stop = |normal: Vec2, solid: Vec2| {
            let closing = (solid - velocity).dot(normal);
            if is_spray && closing > 0.0 {
                velocity += normal * closing;
            }
        };
        let travel = from.distance(to);
        for rigid in self.rigids {
            let (offset, reach) = (to - rigid.body.place, rigid.reach + travel + self.limit * self.seconds);
            if offset.dot(offset) > reach * reach {
                continue;
            }
            let (start, end) = (rigid.own_before(from), rigid.own(to));
            if rigid.body.own_distance(end) < start.distance(end) + SKIN
                && let (end, Some(normal)) = slide(|place| rigid.body.own_distance(place), start, end)
            {
                to = rigid.body.place + rigid.turned(end);
                stop(rigid.turned(normal), rigid.velocity_at(to));
            }
        }
        if self.walls.distance(to) < from.distance(to) + SKIN
            && let (end, Some(normal)) = slide(|place| self.walls.distance(place), from, to)
        {
            to = end;
            stop(normal, Vec2::ZERO);
        }
        block.set(lane, to, velocity);
    }
}

#[inline(always)]
fn picked(field: &Field, [a, b, c, d]: [usize; LANES]) -> Lanes {
    Lanes::new([field[a], field[b], field[c], field[d]])
}

/// One component of the flow at four particles.
struct Carried {
    speed: Lanes,
    slopes: [Lanes; 2],
    shift: Lanes,
}
