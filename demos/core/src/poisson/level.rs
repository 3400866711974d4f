//! One grid of the multigrid: a graph, laid out for SIMD.
//!
//! Each block's first node takes that block's cell, and any others go in spare rows below. Cells without
//! a node hold zero. Every pass first treats all cells as regular ones, linked to their four neighbours.
//! The few irregular nodes, by walls, are then done again from their own lists of links.

use std::ops::Range;

use super::graph::{Graph, Link};
use crate::Field;
use crate::lanes::{self, LANES, Lanes};
use crate::spans::Spans;

/// The two Jacobi weights, on the finest grid and on the coarser ones. Prolongation leaves steps
/// between blocks. On the finest grid those count in full, so one weight there removes the finest ripple.
pub(super) const FINEST_WEIGHTS: [f32; 2] = [0.53, 1.0];
const COARSE_WEIGHTS: [f32; 2] = [0.87, 1.0];

/// Where a node lies in a field's storage. No node has the first, so it stands for those that take no part.
type Offset = usize;
const NOWHERE: Offset = 0;

/// `value` in the cells that take part, and zero elsewhere.
#[inline]
pub(crate) fn where_live(gain: Lanes, value: Lanes) -> Lanes {
    value.where_positive(gain)
}

pub(crate) struct Operator {
    /// The sum of a node's coefficients, and one over that. Both are zero where there is no node.
    pub diagonal: Field,
    pub gain: Field,
    /// Where there are nodes. Beyond these, every field stays zero.
    pub spans: Spans,
    irregular_nodes: Vec<(Offset, Range<usize>)>,
    irregular_links: Vec<(u32, Offset, f32)>,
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
        out.update_in(&self.spans, groups, |i, _| new(p.centre.at(i), p.around(i), [a.at(i), b.at(i)]));
        for (at, links) in &self.irregular_nodes {
            let links = self.irregular_links[links.clone()].iter();
            let around = links.fold(0.0, |sum, &(_, other, weight)| sum + weight * pressure[other]);
            let here = |field: &Field| Lanes::splat(field[*at]);
            out[*at] = new(here(pressure), Lanes::splat(around), [here(first), here(second)]).values()[0];
        }
    }

    fn find_irregular_nodes(&mut self, graph: &Graph, places: &mut [Place]) {
        let stride = self.diagonal.stride();
        // A regular node has a link of 1 to each node beside it, and no other.
        for &Link { from, to, weight } in &graph.links {
            let apart = places[from as usize].at.abs_diff(places[to as usize].at);
            for end in [from, to] {
                places[end as usize].links += 1;
                places[end as usize].is_irregular |= weight != 1.0 || (apart != 1 && apart != stride);
            }
        }
        self.irregular_nodes.clear();
        let mut count = 0;
        for Place { at, links, is_irregular } in places.iter_mut().filter(|place| place.at != NOWHERE) {
            let beside = [*at - 1, *at + 1, *at - stride, *at + stride];
            *is_irregular |= beside.iter().filter(|&&at| self.diagonal[at] > 0.0).count() != *links;
            if *is_irregular {
                self.irregular_nodes.push((*at, count..count + *links));
                // From here on, this says where its next link goes.
                count += std::mem::replace(links, count);
            }
        }
        self.irregular_links.resize(count, (0, NOWHERE, 0.0));
        for &Link { from, to, weight } in &graph.links {
            for (node, other) in [(from as usize, to), (to as usize, from)] {
                if places[node].is_irregular {
                    self.irregular_links[places[node].links] = (other, places[other as usize].at, weight);
                    places[node].links += 1;
                }
            }
        }
        for (_, links) in &self.irregular_nodes {
            self.irregular_links[links.clone()].sort_unstable_by_key(|link| link.0);
        }
    }
}

/// Where one of the graph's nodes lies, and what is known of its links.
struct Place {
    at: Offset,
    links: usize,
    is_irregular: bool,
}

/// A node of the next finer level that does not lie over its parent's cell, so regular transfers miss it.
struct IrregularChild {
    at: Offset,
    parent: Offset,
    /// Its value, kept aside while the regular pass runs.
    held: f32,
}

pub(crate) struct Level {
    pub operator: Operator,
    /// Columns and rows of blocks.
    shape: (usize, usize),
    /// Only those that are irregular.
    children: Vec<IrregularChild>,
    places: Vec<Place>,
    pub source: Field,
    pub solution: Field,
    pub spare: Field,
}

impl Level {
    /// With room for this many nodes, however they lie. It grows if it must.
    pub fn new((columns, rows): (usize, usize), room: usize) -> Self {
        let [diagonal, gain, source, solution, spare] = std::array::from_fn(|_| {
            let mut field = Field::new(columns + 1, rows + 1 + room.div_ceil(columns));
            field.clear_to_height(rows + 1);
            field
        });
        let (irregular_nodes, irregular_links) = (Vec::with_capacity(room), Vec::with_capacity(4 * room));
        let spans = Spans::new(diagonal.groups() + room);
        let operator = Operator { diagonal, gain, spans, irregular_nodes, irregular_links };
        let (children, places) = (Vec::with_capacity(room), Vec::with_capacity(room));
        Self { operator, shape: (columns, rows), children, places, source, solution, spare }
    }

    pub fn fit(&mut self, graph: &Graph) {
        let ((columns, rows), Operator { diagonal, gain, spans, .. }) = (self.shape, &mut self.operator);
        let mut spares = 0;
        diagonal.clear_to_height(rows + 1);
        self.places.clear();
        for node in &graph.nodes {
            let mut at =
                if node.diagonal > 0.0 { diagonal.offset(node.x.into(), node.y.into()) } else { NOWHERE };
            if diagonal[at] > 0.0 {
                at = diagonal.offset(spares % columns, rows + 1 + spares / columns);
                spares += 1;
                diagonal.grow_to_height(rows + 1 + spares.div_ceil(columns));
            }
            diagonal[at] = node.diagonal;
            self.places.push(Place { at, links: 0, is_irregular: false });
        }
        for field in [&mut *gain, &mut self.source, &mut self.solution, &mut self.spare] {
            field.clear_to_height(diagonal.height());
        }
        let groups = gain.groups();
        let diagonals = diagonal.strip(groups);
        spans.choose(groups, |i| (diagonals.at(i) * -1.0).any_below(0.0));
        gain.update_in(spans, groups, |i, _| {
            where_live(diagonals.at(i), Lanes::splat(1.0) / diagonals.at(i))
        });
        self.operator.find_irregular_nodes(graph, &mut self.places);
    }

    /// Finds the nodes of the next finer level that regular transfers would miss.
    pub fn adopt(&mut self, fine: &Self, fine_graph: &Graph, parents: &[u32]) {
        self.children.clear();
        for ((place, node), &parent) in fine.places.iter().zip(&fine_graph.nodes).zip(parents) {
            let (x, y, parent) = (usize::from(node.x), usize::from(node.y), self.places[parent as usize].at);
            if place.at != NOWHERE
                && (place.at, parent) != (fine.source.offset(x, y), self.source.offset(x / 2, y / 2))
            {
                self.children.push(IrregularChild { at: place.at, parent, held: 0.0 });
            }
        }
    }

    /// One V(2,2) cycle from zero. Smoothing on the way up mirrors that on the way down, as conjugate
    /// gradients requires.
    pub fn cycle(&mut self, coarser: &mut [Self], [outer, inner]: [f32; 2]) {
        let groups = self.solution.groups();
        let (source, gain) = (self.source.strip(groups), self.operator.gain.strip(groups));
        self.solution.update_in(&self.operator.spans, groups, |i, _| source.at(i) * gain.at(i) * outer);
        self.jacobi(inner);
        if let [coarse, coarsest @ ..] = coarser {
            let Self { operator, source, solution, spare, .. } = self;
            operator.pass(
                solution,
                [source, &operator.diagonal],
                spare,
                |here, around, [source, diagonal]| where_live(diagonal, source + (around - here * diagonal)),
            );
            coarse.restrict(spare);
            coarse.cycle(coarsest, COARSE_WEIGHTS);
            coarse.prolong(solution, &operator.gain);
        }
        self.jacobi(inner);
        self.jacobi(outer);
    }

    #[inline(never)]
    fn jacobi(&mut self, weight: f32) {
        let others = [&self.source, &self.operator.gain];
        self.operator.pass(&self.solution, others, &mut self.spare, |here, around, [source, gain]| {
            here + ((source + around) * gain - here) * weight
        });
        std::mem::swap(&mut self.solution, &mut self.spare);
    }

    /// Sums the finer level's residual into our source.
    fn restrict(&mut self, residual: &mut Field) {
        for child in &mut self.children {
            child.held = std::mem::take(&mut residual[child.at]);
        }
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
        for child in self.children.iter().filter(|child| child.parent != NOWHERE) {
            self.source[child.parent] += child.held;
        }
    }

    /// Adds our solution to the finer level's.
    fn prolong(&mut self, solution: &mut Field, gain: &Field) {
        for child in &mut self.children {
            child.held = solution[child.at];
        }
        let groups = self.shape.0.div_ceil(LANES);
        for y in 0..2 * self.shape.1 {
            let coarse = self.solution.shifted(0, y as isize / 2, groups);
            let gains = &gain.tail(0, y as isize).as_chunks().0.as_chunks::<2>().0[..groups];
            let pairs = &mut solution.tail_mut(y).as_chunks_mut().0.as_chunks_mut::<2>().0[..groups];
            for (i, (pair, gains)) in pairs.iter_mut().zip(gains).enumerate() {
                let (first, second) = Lanes::zip(coarse.at(i), coarse.at(i));
                let raised = |half: usize, by| {
                    (Lanes::new(pair[half]) + where_live(Lanes::new(gains[half]), by)).values()
                };
                *pair = [raised(0, first), raised(1, second)];
            }
        }
        for child in &self.children {
            solution[child.at] = child.held + self.solution[child.parent];
        }
    }
}
