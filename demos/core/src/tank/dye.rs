//! Three dyes and heat, on a grid finer than the flow's. The four lie side by side in memory, so one
//! SIMD operation moves them all.

use super::carrier::Carrier;
use super::characteristics::{Layout, Stuff};
use super::flow::Flow;
use super::viscosity::diffusion_number;
use super::walls::Walls;
use crate::grid::At;
use crate::lanes::Lanes;
use crate::{Vec2, vec2};

/// The share of a tick's spreading that may go undone.
const SPREAD_MISSED: f32 = 0.01;

/// Three dyes and heat, on a grid of texels finer than the flow's cells.
pub struct Dye {
    layout: Layout,
    texels: Vec<Stuff>,
    carrier: Option<Carrier>,
}
debug_briefly!(Dye);

/// A clone goes without its carrier until it is stepped.
impl Clone for Dye {
    fn clone(&self) -> Self {
        Self { layout: self.layout, texels: self.texels.clone(), carrier: None }
    }
}

impl Dye {
    pub(super) fn new(columns: usize, rows: usize, zoom: usize) -> Self {
        let layout = Layout { width: columns * zoom, height: rows * zoom, zoom };
        let texels = vec![[0.0; 4]; layout.width * layout.height];
        Self { layout, texels, carrier: Some(Carrier::new(layout)) }
    }

    /// Columns and rows of texels.
    pub fn shape(&self) -> At {
        (self.layout.width, self.layout.height)
    }

    /// Row by row.
    pub fn texels(&self) -> &[Stuff] {
        &self.texels
    }

    /// `place` is in tank widths.
    pub fn at(&self, place: Vec2) -> Stuff {
        let cells = (self.layout.width / self.layout.zoom) as f32;
        self.layout.patch(&self.texels, place * cells).blend().values()
    }

    /// The mean over the whole tank.
    pub fn mean(&self) -> Stuff {
        let row_sum =
            |row: &[Stuff]| row.iter().fold(Lanes::splat(0.0), |sum, &texel| sum + Lanes::new(texel));
        let sum =
            self.texels.chunks(self.layout.width).fold(Lanes::splat(0.0), |sum, row| sum + row_sum(row));
        (sum / self.texels.len() as f32).values()
    }

    /// The mean of the texels nearest a cell's centre.
    #[inline]
    pub(super) fn in_cell(&self, (x, y): At) -> Stuff {
        let Layout { width, zoom, .. } = self.layout;
        let texel = |across: usize, down: usize| {
            Lanes::new(self.texels[(y * zoom + down) * width + x * zoom + across])
        };
        let (low, high) = ((zoom - 1) / 2, zoom / 2);
        (((texel(low, low) + texel(high, low)) + (texel(low, high) + texel(high, high))) * 0.25).values()
    }

    pub(super) fn edit(&mut self, walls: &Walls, [low, high]: [Vec2; 2], new: impl Fn(Vec2, Stuff) -> Stuff) {
        let Layout { width, height, zoom } = self.layout;
        let span = |low: f32, high: f32, count: usize| {
            (low * width as f32) as usize..((high * width as f32).ceil() as usize).min(count)
        };
        for y in span(low.y, high.y, height) {
            for x in span(low.x, high.x, width).filter(|x| !walls.is_solid((x / zoom, y / zoom))) {
                let texel = &mut self.texels[y * width + x];
                *texel = new(vec2(x as f32 + 0.5, y as f32 + 0.5) * (1.0 / width as f32), *texel);
            }
        }
    }

    /// Takes up a change of walls. Whatever they cover is gone.
    pub(super) fn fit(&mut self, walls: &Walls) {
        if let Some(carrier) = &mut self.carrier {
            carrier.fit(walls);
        }
        let Layout { width, zoom, .. } = self.layout;
        for (y, row) in self.texels.chunks_mut(width).enumerate() {
            for (x, texels) in row.chunks_mut(zoom).enumerate() {
                if walls.is_solid((x, y / zoom)) {
                    texels.fill([0.0; 4]);
                }
            }
        }
    }

    /// Implicit diffusion of the dyes. Heat is left alone, so that spreading never changes the motion.
    pub(super) fn spread(&mut self, walls: &Walls, diffusivity: f32) {
        let Layout { width, height, zoom } = self.layout;
        let number = diffusion_number(diffusivity, width);
        if number == 0.0 {
            return;
        }
        let Carrier { roughs: before, lows: next, .. } =
            self.carrier.get_or_insert_with(|| Carrier::new(self.layout));
        before.copy_from_slice(&self.texels);
        let numbers = Lanes::new([number, number, number, 0.0]);
        let gain = Lanes::splat(1.0) / (numbers * 4.0 + 1.0);
        // Plain sweeps make no new extremes. Each leaves this share of the spreading still to do.
        let left = 4.0 * number / (1.0 + 4.0 * number);
        for _ in 0..(libm::logf(SPREAD_MISSED) / libm::logf(left)).ceil() as u32 {
            for (y, row) in next.chunks_mut(width).enumerate() {
                for (column, texels) in row.chunks_mut(zoom).enumerate() {
                    let clearance = walls.clearance((column, y / zoom));
                    for (x, out) in (column * zoom..).zip(texels) {
                        let here = y * width + x;
                        let beside = |(x, y): At| {
                            let is_fluid = || clearance == 1 && !walls.is_solid((x / zoom, y / zoom));
                            let is_open = x < width && y < height && (clearance > 1 || is_fluid());
                            Lanes::new(self.texels[if is_open { y * width + x } else { here }])
                        };
                        let around = (beside((x.wrapping_sub(1), y)) + beside((x + 1, y)))
                            + (beside((x, y.wrapping_sub(1))) + beside((x, y + 1)));
                        *out = ((Lanes::new(before[here]) + around * numbers) * gain).values();
                    }
                }
            }
            std::mem::swap(&mut self.texels, next);
        }
    }

    /// The plain scheme. Each kind of stuff keeps its share in `kept`.
    pub(super) fn trace_back(&mut self, flow: &Flow, walls: &Walls, kept: Stuff) {
        let carrier = self.carrier.get_or_insert_with(|| Carrier::new(self.layout));
        carrier.trace_back(&mut self.texels, flow, walls, Lanes::new(kept));
    }

    /// The same by MacCormack's method. If it `is_conserved`, no sealed room gains or loses any other way.
    pub(super) fn carry_sharply(&mut self, flow: &Flow, walls: &Walls, kept: Stuff, is_conserved: bool) {
        let carrier = self.carrier.get_or_insert_with(|| Carrier::new(self.layout));
        carrier.carry_sharply(&mut self.texels, flow, walls, Lanes::new(kept), is_conserved);
    }
}
