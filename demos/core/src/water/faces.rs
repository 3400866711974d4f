//! One component of the velocity on the grid, and its way there from the particles.

use super::particles::{Block, Motion};
use crate::grid::Spots;
use crate::lanes::{LANES, Lanes};
use crate::spans::Spans;
use crate::{Field, Vec2, vec2};

/// Where the faces that hold rightward speed, and those that hold downward speed, lie in their cells.
pub(super) const OFFSETS: [Vec2; 2] = [vec2(0.0, 0.5), vec2(0.5, 0.0)];

/// What the particles between four faces have given to each of them.
#[derive(Clone, Copy, Default)]
struct Gift {
    momentum: [f32; LANES],
    weight: [f32; LANES],
}

pub(super) struct Faces {
    pub offset: Vec2,
    /// In cells a second.
    pub speed: Field,
    /// The speed as the particles gave it, before any force.
    pub given: Field,
    /// The particles' shares, added up. Deep water has four.
    pub weight: Field,
    /// How steeply pressure acts across each face: 1 within the water, more at the surface, and 0 beyond it.
    pub steepness: Field,
    /// How far to move the particles, in cells, to even out their crowding.
    pub shift: Field,
    /// By the offset of each one's top left face.
    gifts: Vec<Gift>,
}

impl Faces {
    pub fn new(blank: &Field, offset: Vec2) -> Self {
        let [speed, given, weight, steepness, shift] = std::array::from_fn(|_| blank.clone());
        let gifts = vec![Gift::default(); blank.bytes() / size_of::<f32>()];
        Self { offset, speed, given, weight, steepness, shift, gifts }
    }

    #[inline(always)]
    pub fn spots(&self, block: &Block) -> Spots {
        let (x, y) = (Lanes::new(block.x) - self.offset.x, Lanes::new(block.y) - self.offset.y);
        // The rim keeps every particle well inside the grid.
        self.speed.spots_inside((x, y))
    }

    /// The first `count` of four particles each give to the four faces round them, by bilinear weights. What one gives
    /// to a face is its speed there, going by its slopes: that is APIC (Jiang and others 2015).
    #[inline(always)]
    pub fn receive(&mut self, spots: &Spots, motion: &Motion, count: usize) {
        let (across, down, [slope_x, slope_y]) = (spots.across, spots.down, motion.slopes.map(Lanes::new));
        let (both, top_left) = (across * down, Lanes::new(motion.speed) - slope_x * across - slope_y * down);
        let weights = [Lanes::splat(1.0) - across - down + both, across - both, down - both, both];
        let speeds = [top_left, top_left + slope_x, top_left + slope_y, top_left + slope_x + slope_y];
        let momenta = Lanes::transpose([0, 1, 2, 3].map(|corner| weights[corner] * speeds[corner]));
        let weights = Lanes::transpose(weights);
        for lane in 0..count {
            let gift = &mut self.gifts[spots.top_lefts[lane]];
            gift.momentum = (Lanes::new(gift.momentum) + momenta[lane]).values();
            gift.weight = (Lanes::new(gift.weight) + weights[lane]).values();
        }
    }

    /// Adds up the gifts into each face's weight and mean speed, and leaves none for the next time.
    pub fn collect(&mut self, spans: &Spans) {
        let (groups, first, stride) = (self.speed.groups(), self.speed.offset(0, 0), self.speed.stride());
        let (momenta, weights) = (&mut self.given, &mut self.weight);
        momenta.clear();
        weights.clear();
        let gifts = &mut self.gifts[first..].as_chunks_mut::<LANES>().0[..groups];
        let [mut last_momenta, mut last_weights] = [[Lanes::splat(0.0); 2]; 2];
        // A span ends in an empty group, so nothing is carried from one to the next.
        let spread =
            |field: &mut Field, last: &mut [Lanes; 2], group: usize, parts: [[f32; LANES]; LANES]| {
                let ([a, b, c, d], values) =
                    (Lanes::transpose(parts.map(Lanes::new)), &mut field.tail_mut(0)[group * LANES..]);
                (Lanes::read(values) + a + b.after(last[0])).write(values);
                (c + d.after(last[1])).write(&mut values[stride..]);
                *last = [b, d];
            };
        spans.each(groups, |i| {
            let four = std::mem::take(&mut gifts[i]);
            spread(momenta, &mut last_momenta, i, four.map(|gift| gift.momentum));
            spread(weights, &mut last_weights, i, four.map(|gift| gift.weight));
        });
        let weights = weights.strip(groups);
        momenta.update_in(spans, groups, |i, momentum| momentum / weights.at(i).max(Lanes::splat(1e-6)));
    }
}

/// Spreads `values` two faces outward from where `known` is above zero. Beyond that they are left as they are.
pub(super) fn spread_outward(
    values: &mut Field,
    known: &Field,
    spans: &Spans,
    [sums, counts, more_sums, more_counts]: &mut [Field; 4],
) {
    let (groups, one) = (values.groups(), Lanes::splat(1.0));
    let (known, old) = (known.strip(groups), values.strip(groups));
    sums.update_in(spans, groups, |i, _| old.at(i).where_positive(known.at(i)));
    counts.update_in(spans, groups, |i, _| one.where_positive(known.at(i)));

    let (sum, count, reached) =
        (sums.stencil(groups), counts.stencil(groups), more_counts.groups_mut(groups));
    more_sums.update_in(spans, groups, |i, _| {
        let around = count.around(i);
        reached[i] = (count.centre.at(i) + around).min(one).values();
        count.centre.at(i).if_below(one, sum.around(i) / around.max(one), sum.centre.at(i))
    });

    let (sum, count) = (more_sums.stencil(groups), more_counts.stencil(groups));
    values.update_in(spans, groups, |i, old| {
        let around = count.around(i);
        count.centre.at(i).if_below(
            one,
            around.if_below(one, old, sum.around(i) / around.max(one)),
            sum.centre.at(i),
        )
    });
}
