//! The grids of the tank's multigrid, as graphs.
//!
//! Coarsening is by aggregation. Each level merges blocks of two by two, but only what is connected within
//! the block. So a wall through a block leaves a node on each side, and no level joins what a wall divides.

use super::flow::Flow;

/// Nodes, and links whose weight is how easily fluid passes between them.
#[derive(Clone, Default)]
pub(super) struct Graph {
    /// The block that each node lies in.
    pub blocks: Vec<(u32, u32)>,
    pub links: Vec<(u32, u32, f32)>,
    /// Each node's link to the zero pressure beyond an outflow.
    pub leaks: Vec<f32>,
}

impl Graph {
    /// One node for each cell, row by row, from how easily fluid passes each cell's left and top faces.
    pub fn of(faces: &Flow) -> Self {
        let ((width, height), Flow { u, v }, mut graph) = (faces.shape(), faces, Self::default());
        for (x, y) in faces.cells() {
            let (node, mut leak) = ((y * width + x) as u32, 0.0);
            for (weight, is_rim, back) in [(u[(x, y)], x == 0, 1), (v[(x, y)], y == 0, width as u32)] {
                if is_rim {
                    leak += weight;
                } else if weight > 0.0 {
                    graph.links.push((node - back, node, weight));
                }
            }
            leak += if x + 1 == width { u[(width, y)] } else { 0.0 }
                + if y + 1 == height { v[(x, height)] } else { 0.0 };
            graph.blocks.push((x as u32, y as u32));
            graph.leaks.push(leak);
        }
        graph
    }

    /// Each node's links and leak, added up. A node with none takes no part.
    pub fn diagonal(&self) -> Vec<f32> {
        let mut diagonal = self.leaks.clone();
        for &(a, b, weight) in &self.links {
            diagonal[a as usize] += weight;
            diagonal[b as usize] += weight;
        }
        diagonal
    }

    /// The next coarser graph, and which of its nodes each of ours became.
    pub fn coarsened(&self) -> (Self, Vec<u32>) {
        let block_of = |node: u32| (self.blocks[node as usize].0 / 2, self.blocks[node as usize].1 / 2);
        // Union-find, in which a node always points to an earlier one or to itself.
        let mut leaders: Vec<u32> = (0..self.blocks.len() as u32).collect();
        let root = |leaders: &[u32], mut node: u32| {
            while leaders[node as usize] != node {
                node = leaders[node as usize];
            }
            node
        };
        for &(a, b, _) in self.links.iter().filter(|link| block_of(link.0) == block_of(link.1)) {
            let (a, b) = (root(&leaders, a), root(&leaders, b));
            leaders[a.max(b) as usize] = a.min(b);
        }

        let (mut coarse, mut parents) = (Self::default(), Vec::<u32>::with_capacity(leaders.len()));
        for (node, &leader) in leaders.iter().enumerate() {
            if leader as usize == node {
                parents.push(coarse.blocks.len() as u32);
                coarse.blocks.push(block_of(leader));
                coarse.leaks.push(0.0);
            } else {
                parents.push(parents[leader as usize]);
            }
            coarse.leaks[parents[node] as usize] += 0.5 * self.leaks[node];
        }

        // A coarse face is twice as wide but its cells are twice as far apart, hence the half.
        for &(a, b, weight) in &self.links {
            let (a, b) = (parents[a as usize], parents[b as usize]);
            if a != b {
                coarse.links.push((a.min(b), a.max(b), 0.5 * weight));
            }
        }
        coarse.links.sort_unstable_by_key(|link| (link.0, link.1));
        coarse.links.dedup_by(|later, earlier| {
            let is_same = (later.0, later.1) == (earlier.0, earlier.1);
            earlier.2 += if is_same { later.2 } else { 0.0 };
            is_same
        });
        (coarse, parents)
    }
}
