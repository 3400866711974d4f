//! The grids of the multigrid, as graphs.
//!
//! Coarsening is by aggregation. Each level merges blocks of two by two, but only what is connected within
//! the block. So a wall through a block leaves a node on each side, and no level joins what a wall divides.

use crate::Field;

pub(super) const NO_NODE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The block that it lies in.
    pub x: u16,
    pub y: u16,
    /// Its link to zero pressure.
    pub leak: f32,
    /// That and its other links, added up. A node with none takes no part.
    pub diagonal: f32,
}

/// How easily fluid passes between a node and one to the right of it or below it.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub from: u32,
    pub to: u32,
    pub weight: f32,
}

const NO_LINK: Link = Link { from: NO_NODE, to: NO_NODE, weight: 0.0 };

pub(super) struct Graph {
    pub nodes: Vec<Node>,
    pub links: Vec<Link>,
    /// Which of our nodes each of the finer graph's became.
    pub parents: Vec<u32>,
    /// Working space: the node in each column of the row above, and each node's first link across and down.
    above: Vec<u32>,
    first_links: Vec<[Link; 2]>,
}

impl Graph {
    pub fn with_room(cells: usize) -> Self {
        Self {
            nodes: Vec::with_capacity(cells),
            links: Vec::with_capacity(2 * cells),
            parents: Vec::with_capacity(cells),
            above: Vec::with_capacity(cells),
            first_links: Vec::with_capacity(cells),
        }
    }

    /// A node for each cell that has a link or a leak, row by row. The arguments are as in `Poisson::fit`.
    pub fn fit(&mut self, across: &Field, down: &Field, leaks: &Field) {
        let (width, height) = (leaks.width() - 1, leaks.height() - 1);
        self.nodes.clear();
        self.links.clear();
        self.above.clear();
        self.above.resize(width, NO_NODE);
        for y in 0..height {
            let (across, over, under, leaks) = (across.row(y), down.row(y), down.row(y + 1), leaks.row(y));
            for (x, above) in self.above.iter_mut().enumerate() {
                let diagonal = leaks[x] + (across[x] + across[x + 1]) + (over[x] + under[x]);
                if diagonal > 0.0 {
                    let to = self.nodes.len() as u32;
                    for (from, weight) in [(to.wrapping_sub(1), across[x]), (*above, over[x])] {
                        if weight > 0.0 {
                            self.links.push(Link { from, to, weight });
                        }
                    }
                    self.nodes.push(Node { x: x as u16, y: y as u16, leak: leaks[x], diagonal });
                    *above = to;
                }
            }
        }
    }

    /// Becomes the next coarser graph to `fine`.
    pub fn coarsen(&mut self, fine: &Self) {
        self.merge_nodes(fine);
        self.merge_links(fine);
        self.nodes.iter_mut().for_each(|node| node.diagonal = node.leak);
        for link in &self.links {
            self.nodes[link.from as usize].diagonal += link.weight;
            self.nodes[link.to as usize].diagonal += link.weight;
        }
    }

    fn merge_nodes(&mut self, fine: &Self) {
        let block_of = |node: u32| (fine.nodes[node as usize].x / 2, fine.nodes[node as usize].y / 2);
        // Union-find, in which a node always points to an earlier one or to itself.
        let leaders = &mut self.parents;
        leaders.clear();
        leaders.extend(0..fine.nodes.len() as u32);
        let root = |leaders: &[u32], mut node: u32| {
            while leaders[node as usize] != node {
                node = leaders[node as usize];
            }
            node
        };
        for link in fine.links.iter().filter(|link| block_of(link.from) == block_of(link.to)) {
            let (a, b) = (root(leaders, link.from), root(leaders, link.to));
            leaders[a.max(b) as usize] = a.min(b);
        }

        // Each leader gives way to its parent, before any later node asks for that.
        self.nodes.clear();
        for (index, node) in fine.nodes.iter().enumerate() {
            let leader = self.parents[index] as usize;
            self.parents[index] =
                if leader == index { self.nodes.len() as u32 } else { self.parents[leader] };
            if leader == index {
                self.nodes.push(Node { x: node.x / 2, y: node.y / 2, leak: 0.0, diagonal: 0.0 });
            }
            self.nodes[self.parents[index] as usize].leak += 0.5 * node.leak;
        }
    }

    fn merge_links(&mut self, fine: &Self) {
        self.links.clear();
        self.first_links.clear();
        self.first_links.resize(self.nodes.len(), [NO_LINK; 2]);
        for link in &fine.links {
            // A coarse face is twice as wide but its cells are twice as far apart, hence the half.
            let (from, to, weight) =
                (self.parents[link.from as usize], self.parents[link.to as usize], 0.5 * link.weight);
            if from == to {
                continue;
            }
            let is_down = self.nodes[from as usize].x == self.nodes[to as usize].x;
            let first = &mut self.first_links[from as usize][usize::from(is_down)];
            if first.to == to || first.to == NO_NODE {
                *first = Link { from, to, weight: first.weight + weight };
            } else {
                self.links.push(Link { from, to, weight });
            }
        }
        // Only beside a wall has a node two links one way, so there are few of these to sort.
        self.links.sort_unstable_by_key(|link| (link.from, link.to, link.weight.to_bits()));
        self.links.dedup_by(|later, earlier| {
            let is_same = (later.from, later.to) == (earlier.from, earlier.to);
            earlier.weight += if is_same { later.weight } else { 0.0 };
            is_same
        });
        self.links.extend(self.first_links.as_flattened().iter().filter(|link| link.to != NO_NODE));
    }
}
