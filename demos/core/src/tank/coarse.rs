//! The coarse grids of the tank's multigrid, as networks.
//!
//! Each level merges blocks of two by two, but only what is connected within the block. So a wall
//! that runs through a block leaves a node on each side, and no level joins what a wall divides.

use crate::multigrid::{WEIGHT_AFTER, WEIGHT_BEFORE};

/// Nodes, and how easily fluid passes between them.
#[derive(Default)]
pub(super) struct Network {
    /// The block that each node lies in.
    pub blocks: Vec<(u32, u32)>,
    pub links: Vec<(u32, u32, f32)>,
    /// Each node's link to the zero pressure beyond an outflow.
    pub leaks: Vec<f32>,
}

impl Network {
    /// The next coarser network, and which of its nodes each of ours became.
    fn coarsened(&self) -> (Self, Vec<u32>) {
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
        let between =
            self.links.iter().map(|&(a, b, ease)| (parents[a as usize], parents[b as usize], 0.5 * ease));
        coarse.links =
            between.filter(|link| link.0 != link.1).map(|(a, b, ease)| (a.min(b), a.max(b), ease)).collect();
        coarse.links.sort_by_key(|link| (link.0, link.1));
        coarse.links.dedup_by(|later, earlier| {
            let is_same = (later.0, later.1) == (earlier.0, earlier.1);
            earlier.2 += if is_same { later.2 } else { 0.0 };
            is_same
        });
        (coarse, parents)
    }
}

pub(super) struct Level {
    network: Network,
    /// For each node of the next finer level, its node here.
    pub parents: Vec<u32>,
    gains: Vec<f32>,
    pub source: Vec<f32>,
    pub answer: Vec<f32>,
    residual: Vec<f32>,
}

impl Level {
    /// Every level below `finest`, down to where nothing is linked any more.
    pub fn below(finest: &Network) -> Vec<Self> {
        std::iter::successors(Some(Self::new(finest)), |level| {
            (!level.network.links.is_empty()).then(|| Self::new(&level.network))
        })
        .collect()
    }

    fn new(finer: &Network) -> Self {
        let (network, parents) = finer.coarsened();
        let mut totals = network.leaks.clone();
        network
            .links
            .iter()
            .for_each(|&(a, b, ease)| [a, b].into_iter().for_each(|node| totals[node as usize] += ease));
        let gains = totals.iter().map(|&total| if total > 0.0 { 1.0 / total } else { 0.0 }).collect();
        let [source, answer, residual] = std::array::from_fn(|_| vec![0.0; totals.len()]);
        Self { network, parents, gains, source, answer, residual }
    }

    /// One V(2,2) cycle from zero.
    pub fn cycle(&mut self, coarser: &mut [Self]) {
        self.answer.fill(0.0);
        self.residual.copy_from_slice(&self.source);
        self.relax(WEIGHT_AFTER);
        self.find_residual();
        self.relax(WEIGHT_BEFORE);
        if let [coarse, coarsest @ ..] = coarser {
            self.find_residual();
            coarse.source.fill(0.0);
            coarse
                .parents
                .iter()
                .zip(&self.residual)
                .for_each(|(&parent, residual)| coarse.source[parent as usize] += residual);
            coarse.cycle(coarsest);
            self.answer
                .iter_mut()
                .zip(&coarse.parents)
                .for_each(|(answer, &parent)| *answer += coarse.answer[parent as usize]);
        }
        for weight in [WEIGHT_BEFORE, WEIGHT_AFTER] {
            self.find_residual();
            self.relax(weight);
        }
    }

    fn relax(&mut self, weight: f32) {
        for ((answer, residual), gain) in self.answer.iter_mut().zip(&self.residual).zip(&self.gains) {
            *answer += weight * gain * residual;
        }
    }

    fn find_residual(&mut self) {
        let own = self.source.iter().zip(&self.network.leaks).zip(&self.answer);
        self.residual
            .iter_mut()
            .zip(own)
            .for_each(|(residual, ((source, leak), answer))| *residual = source - leak * answer);
        for &(a, b, ease) in &self.network.links {
            let flow = ease * (self.answer[a as usize] - self.answer[b as usize]);
            self.residual[a as usize] -= flow;
            self.residual[b as usize] += flow;
        }
    }
}
