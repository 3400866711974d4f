//! One grid of the tank's multigrid: a network, laid out for SIMD.
//!
//! Each block's first node takes that block's cell, and any others go in spare rows below. Cells without
//! a node hold zero. Every pass first treats all cells as plain ones, linked to their four neighbours.
//! The few odd nodes, by walls, are then done again from their own lists of links.

use std::ops::Range;

use super::network::Network;
use crate::Field;
use crate::lanes::{self, LANES, Lanes};

/// The two Jacobi weights, on the tank's own grid and on the coarser ones. Handing a correction down leaves
/// steps between blocks. On the finest grid those count in full, so one weight there removes the finest ripple.
pub(super) const FINEST_WEIGHTS: [f32; 2] = [0.53, 1.0];
const COARSE_WEIGHTS: [f32; 2] = [0.87, 1.0];

/// An index into a field's storage. No node has the first, so it stands for those that take no part.
type Seat = usize;
const NOWHERE: Seat = 0;

/// `value` in the cells that take part, and zero elsewhere.
#[inline]
pub(super) fn where_live(gain: Lanes, value: Lanes) -> Lanes {
    value.where_positive(gain)
}

pub(super) struct Operator {
    /// The sum of a node's coefficients, and one over that. Both are zero where there is no node.
    pub total: Field,
    pub gain: Field,
    odd_nodes: Vec<(Seat, Range<usize>)>,
    odd_links: Vec<(Seat, f32)>,
}

impl Operator {
    /// Fills `out` with `new(pressure here, weighted sum of those around, the two others here)`.
    #[inline(always)]
    pub fn pass(
        &self,
        pressure: &Field,
        [first, second]: [&Field; 2],
        out: &mut Field,
        new: impl Fn(Lanes, Lanes, [Lanes; 2]) -> Lanes,
    ) {
        let groups = pressure.groups();
        let (p, a, b) = (pressure.stencil(groups), first.strip(groups), second.strip(groups));
        out.update(groups, |i, _| new(p.centre.at(i), p.around(i), [a.at(i), b.at(i)]));
        for (seat, links) in &self.odd_nodes {
            let links = self.odd_links[links.clone()].iter();
            let around = links.fold(0.0, |sum, &(other, ease)| sum + ease * pressure[other]);
            let here = |field: &Field| Lanes::splat(field[*seat]);
            out[*seat] = new(here(pressure), Lanes::splat(around), [here(first), here(second)]).values()[0];
        }
    }

    fn find_odd_nodes(&mut self, network: &Network, seats: &[Seat]) {
        let stride = self.total.stride();
        let ends = network.links.iter().flat_map(|&(a, b, ease)| [(a, b, ease), (b, a, ease)]);
        // A plain node has a link of 1 to each node beside it, and no other.
        let (mut plain_links, mut is_odd) = (vec![0; seats.len()], vec![false; seats.len()]);
        for (node, other, ease) in ends.clone() {
            let apart = seats[node as usize].abs_diff(seats[other as usize]);
            plain_links[node as usize] += 1;
            is_odd[node as usize] |= ease != 1.0 || (apart != 1 && apart != stride);
        }
        for (node, &seat) in seats.iter().enumerate().filter(|(_, seat)| **seat != NOWHERE) {
            let beside = [seat - 1, seat + 1, seat - stride, seat + stride];
            is_odd[node] |=
                beside.iter().filter(|&&seat| self.total[seat] > 0.0).count() != plain_links[node];
        }
        let mut odd_ends: Vec<_> = ends.filter(|end| is_odd[end.0 as usize]).collect();
        odd_ends.sort_unstable_by_key(|end| (end.0, end.1));
        self.odd_links = odd_ends.iter().map(|&(_, other, ease)| (seats[other as usize], ease)).collect();
        let first_link = |node: usize| odd_ends.partition_point(|end| (end.0 as usize) < node);
        let odd_nodes = (0..seats.len()).filter(|&node| is_odd[node]);
        self.odd_nodes =
            odd_nodes.map(|node| (seats[node], first_link(node)..first_link(node + 1))).collect();
    }
}

/// A node of the next finer level that does not lie over its parent's cell.
struct Stray {
    seat: Seat,
    parent: Seat,
    /// Its value, kept aside while the plain pass runs.
    held: f32,
}

pub(super) struct Level {
    pub operator: Operator,
    /// Columns and rows of blocks.
    shape: (usize, usize),
    strays: Vec<Stray>,
    pub source: Field,
    pub answer: Field,
    pub spare: Field,
}

impl Level {
    /// Every level from this network of cells down to where nothing is linked any more.
    pub fn all(mut network: Network, shape: (usize, usize)) -> Vec<Self> {
        let (finest, mut seats) = Self::new(&network, shape);
        let mut levels = vec![finest];
        while let Some(fine) = levels.last().filter(|_| !network.links.is_empty()) {
            let (coarser, parents) = network.coarsened();
            let (mut level, parent_seats) =
                Self::new(&coarser, (fine.shape.0.div_ceil(2), fine.shape.1.div_ceil(2)));
            for (node, &seat) in seats.iter().enumerate().filter(|(_, seat)| **seat != NOWHERE) {
                let (x, y) = (network.blocks[node].0 as usize, network.blocks[node].1 as usize);
                let parent = parent_seats[parents[node] as usize];
                if (seat, parent) != (fine.source.offset(x, y), level.source.offset(x / 2, y / 2)) {
                    level.strays.push(Stray { seat, parent, held: 0.0 });
                }
            }
            levels.push(level);
            (network, seats) = (coarser, parent_seats);
        }
        levels
    }

    /// Also gives each node's seat.
    fn new(network: &Network, (columns, rows): (usize, usize)) -> (Self, Vec<Seat>) {
        let (totals, mut is_taken, mut spares) = (network.totals(), vec![false; columns * rows], 0..);
        let mut place = |(x, y): (u32, u32)| {
            if std::mem::replace(&mut is_taken[y as usize * columns + x as usize], true) {
                spares.next().map(|spare| (spare % columns, rows + 1 + spare / columns))
            } else {
                Some((x as usize, y as usize))
            }
        };
        let nodes = network.blocks.iter().zip(&totals);
        let cells: Vec<_> =
            nodes.map(|(&block, &total)| if total > 0.0 { place(block) } else { None }).collect();
        let blank = Field::new(columns + 1, rows + 1 + spares.start.div_ceil(columns));
        let seats: Vec<_> =
            cells.iter().map(|cell| cell.map_or(NOWHERE, |(x, y)| blank.offset(x, y))).collect();

        let [total, gain, source, answer, spare] = std::array::from_fn(|_| blank.clone());
        let mut operator = Operator { total, gain, odd_nodes: Vec::new(), odd_links: Vec::new() };
        for (&seat, &total) in seats.iter().zip(&totals).filter(|(seat, _)| **seat != NOWHERE) {
            (operator.total[seat], operator.gain[seat]) = (total, 1.0 / total);
        }
        operator.find_odd_nodes(network, &seats);
        (Self { operator, shape: (columns, rows), strays: Vec::new(), source, answer, spare }, seats)
    }

    /// One V(2,2) cycle from zero. Smoothing on the way up mirrors that on the way down, as conjugate
    /// gradients requires.
    pub fn cycle(&mut self, coarser: &mut [Self], [outer, inner]: [f32; 2]) {
        let groups = self.answer.groups();
        let (source, gain) = (self.source.strip(groups), self.operator.gain.strip(groups));
        self.answer.update(groups, |i, _| source.at(i) * gain.at(i) * outer);
        self.jacobi(inner);
        if let [coarse, coarsest @ ..] = coarser {
            let others = [&self.source, &self.operator.total];
            self.operator.pass(&self.answer, others, &mut self.spare, |here, around, [source, total]| {
                where_live(total, source + (around - here * total))
            });
            coarse.gather(&mut self.spare);
            coarse.cycle(coarsest, COARSE_WEIGHTS);
            coarse.hand_down(&mut self.answer, &self.operator.gain);
        }
        self.jacobi(inner);
        self.jacobi(outer);
    }

    #[inline(never)]
    fn jacobi(&mut self, weight: f32) {
        let others = [&self.source, &self.operator.gain];
        self.operator.pass(&self.answer, others, &mut self.spare, |here, around, [source, gain]| {
            here + ((source + around) * gain - here) * weight
        });
        std::mem::swap(&mut self.answer, &mut self.spare);
    }

    /// Sums the finer level's residual into our source.
    fn gather(&mut self, residual: &mut Field) {
        self.strays.iter_mut().for_each(|stray| stray.held = std::mem::take(&mut residual[stray.seat]));
        let (groups, rows) = (self.shape.0.div_ceil(LANES), self.shape.1);
        for y in 0..rows {
            let row = |y: usize| &residual.tail(0, y as isize).as_chunks().0.as_chunks::<2>().0[..groups];
            let (upper, lower) = (row(2 * y), row(2 * y + 1));
            lanes::update(self.source.tail_mut(y), groups, |i, _| {
                let column = |half: usize| Lanes::new(upper[i][half]) + Lanes::new(lower[i][half]);
                let (even, odd) = Lanes::unzip(column(0), column(1));
                even + odd
            });
        }
        self.source.tail_mut(rows).fill(0.0);
        self.strays
            .iter()
            .filter(|stray| stray.parent != NOWHERE)
            .for_each(|stray| self.source[stray.parent] += stray.held);
    }

    /// Adds our answer to the finer level's.
    fn hand_down(&mut self, answer: &mut Field, gain: &Field) {
        self.strays.iter_mut().for_each(|stray| stray.held = answer[stray.seat]);
        let groups = self.shape.0.div_ceil(LANES);
        for y in 0..2 * self.shape.1 {
            let coarse = self.answer.shifted(0, y as isize / 2, groups);
            let gains = &gain.tail(0, y as isize).as_chunks().0.as_chunks::<2>().0[..groups];
            let pairs = &mut answer.tail_mut(y).as_chunks_mut().0.as_chunks_mut::<2>().0[..groups];
            for (i, (pair, gains)) in pairs.iter_mut().zip(gains).enumerate() {
                let (first, second) = Lanes::zip(coarse.at(i), coarse.at(i));
                let raised = |half: usize, by| {
                    (Lanes::new(pair[half]) + where_live(Lanes::new(gains[half]), by)).values()
                };
                *pair = [raised(0, first), raised(1, second)];
            }
        }
        self.strays.iter().for_each(|stray| answer[stray.seat] = stray.held + self.answer[stray.parent]);
    }
}
