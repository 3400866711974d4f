//! One grid of the tank's multigrid: a graph, laid out for SIMD.
//!
//! Each block's first node takes that block's cell, and any others go in spare rows below. Cells without
//! a node hold zero. Every pass first treats all cells as regular ones, linked to their four neighbours.
//! The few irregular nodes, by walls, are then done again from their own lists of links.

use std::ops::Range;

use super::graph::Graph;
use crate::Field;
use crate::lanes::{self, LANES, Lanes};

/// The two Jacobi weights, on the tank's own grid and on the coarser ones. Prolongation leaves steps
/// between blocks. On the finest grid those count in full, so one weight there removes the finest ripple.
pub(super) const FINEST_WEIGHTS: [f32; 2] = [0.53, 1.0];
const COARSE_WEIGHTS: [f32; 2] = [0.87, 1.0];

/// Where a node lies in a field's storage. No node has the first, so it stands for those that take no part.
type Offset = usize;
const NOWHERE: Offset = 0;

/// `value` in the cells that take part, and zero elsewhere.
#[inline]
pub(super) fn where_live(gain: Lanes, value: Lanes) -> Lanes {
    value.where_positive(gain)
}

#[derive(Clone)]
pub(super) struct Operator {
    /// The sum of a node's coefficients, and one over that. Both are zero where there is no node.
    pub diagonal: Field,
    pub gain: Field,
    irregular_nodes: Vec<(Offset, Range<usize>)>,
    irregular_links: Vec<(Offset, f32)>,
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
        for (at, links) in &self.irregular_nodes {
            let links = self.irregular_links[links.clone()].iter();
            let around = links.fold(0.0, |sum, &(other, weight)| sum + weight * pressure[other]);
            let here = |field: &Field| Lanes::splat(field[*at]);
            out[*at] = new(here(pressure), Lanes::splat(around), [here(first), here(second)]).values()[0];
        }
    }

    fn find_irregular_nodes(&mut self, graph: &Graph, offsets: &[Offset]) {
        let stride = self.diagonal.stride();
        let ends = graph.links.iter().flat_map(|&(a, b, weight)| [(a, b, weight), (b, a, weight)]);
        // A regular node has a link of 1 to each node beside it, and no other.
        let (mut links, mut is_irregular) = (vec![0; offsets.len()], vec![false; offsets.len()]);
        for (node, other, weight) in ends.clone() {
            let apart = offsets[node as usize].abs_diff(offsets[other as usize]);
            links[node as usize] += 1;
            is_irregular[node as usize] |= weight != 1.0 || (apart != 1 && apart != stride);
        }
        for (node, &at) in offsets.iter().enumerate().filter(|(_, at)| **at != NOWHERE) {
            let beside = [at - 1, at + 1, at - stride, at + stride];
            is_irregular[node] |= beside.iter().filter(|&&at| self.diagonal[at] > 0.0).count() != links[node];
        }
        let mut kept: Vec<_> = ends.filter(|end| is_irregular[end.0 as usize]).collect();
        kept.sort_unstable_by_key(|end| (end.0, end.1));
        self.irregular_links =
            kept.iter().map(|&(_, other, weight)| (offsets[other as usize], weight)).collect();
        let first_link = |node: usize| kept.partition_point(|end| (end.0 as usize) < node);
        let irregular_nodes = (0..offsets.len()).filter(|&node| is_irregular[node]);
        self.irregular_nodes =
            irregular_nodes.map(|node| (offsets[node], first_link(node)..first_link(node + 1))).collect();
    }
}

/// A node of the next finer level that does not lie over its parent's cell, so regular transfers miss it.
#[derive(Clone)]
struct IrregularChild {
    at: Offset,
    parent: Offset,
    /// Its value, kept aside while the regular pass runs.
    held: f32,
}

#[derive(Clone)]
pub(super) struct Level {
    pub operator: Operator,
    /// Columns and rows of blocks.
    shape: (usize, usize),
    /// Only those that are irregular.
    children: Vec<IrregularChild>,
    pub source: Field,
    pub solution: Field,
    pub spare: Field,
}

impl Level {
    /// Every level from this graph of cells down to where nothing is linked any more.
    pub fn all(mut graph: Graph, shape: (usize, usize)) -> Vec<Self> {
        let (finest, mut offsets) = Self::new(&graph, shape);
        let mut levels = vec![finest];
        while !graph.links.is_empty() {
            let fine = &levels[levels.len() - 1];
            let (coarser, parents) = graph.coarsened();
            let (mut level, parent_offsets) =
                Self::new(&coarser, (fine.shape.0.div_ceil(2), fine.shape.1.div_ceil(2)));
            for (node, &at) in offsets.iter().enumerate().filter(|(_, at)| **at != NOWHERE) {
                let (x, y) = (graph.blocks[node].0 as usize, graph.blocks[node].1 as usize);
                let parent = parent_offsets[parents[node] as usize];
                if (at, parent) != (fine.source.offset(x, y), level.source.offset(x / 2, y / 2)) {
                    level.children.push(IrregularChild { at, parent, held: 0.0 });
                }
            }
            levels.push(level);
            (graph, offsets) = (coarser, parent_offsets);
        }
        levels
    }

    /// Also gives each node's offset.
    fn new(graph: &Graph, (columns, rows): (usize, usize)) -> (Self, Vec<Offset>) {
        let (diagonals, mut is_taken, mut spares) = (graph.diagonal(), vec![false; columns * rows], 0);
        let mut place = |(x, y): (u32, u32)| {
            if !std::mem::replace(&mut is_taken[y as usize * columns + x as usize], true) {
                return (x as usize, y as usize);
            }
            spares += 1;
            ((spares - 1) % columns, rows + 1 + (spares - 1) / columns)
        };
        let nodes = graph.blocks.iter().zip(&diagonals);
        let cells: Vec<_> =
            nodes.map(|(&block, &diagonal)| if diagonal > 0.0 { Some(place(block)) } else { None }).collect();
        let blank = Field::new(columns + 1, rows + 1 + spares.div_ceil(columns));
        let offsets: Vec<_> =
            cells.iter().map(|cell| cell.map_or(NOWHERE, |(x, y)| blank.offset(x, y))).collect();

        let [diagonal, gain, source, solution, spare] = std::array::from_fn(|_| blank.clone());
        let mut operator =
            Operator { diagonal, gain, irregular_nodes: Vec::new(), irregular_links: Vec::new() };
        for (&at, &diagonal) in offsets.iter().zip(&diagonals).filter(|(at, _)| **at != NOWHERE) {
            (operator.diagonal[at], operator.gain[at]) = (diagonal, 1.0 / diagonal);
        }
        operator.find_irregular_nodes(graph, &offsets);
        (Self { operator, shape: (columns, rows), children: Vec::new(), source, solution, spare }, offsets)
    }

    /// One V(2,2) cycle from zero. Smoothing on the way up mirrors that on the way down, as conjugate
    /// gradients requires.
    pub fn cycle(&mut self, coarser: &mut [Self], [outer, inner]: [f32; 2]) {
        let groups = self.solution.groups();
        let (source, gain) = (self.source.strip(groups), self.operator.gain.strip(groups));
        self.solution.update(groups, |i, _| source.at(i) * gain.at(i) * outer);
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
