//! Three dyes and heat, on a grid finer than the flow's. The four lie side by side in memory, so one
//! SIMD operation moves them all.

use super::flow::{Flow, split};
use super::walls::Walls;
use super::{Stuff, diffusion_number, diffusion_sweeps};
use crate::lanes::Lanes;
use crate::{DT, Vec2, vec2};

type At = (usize, usize);

const FAINTEST: f32 = 1e-5;

pub struct Dye {
    layout: Layout,
    texels: Vec<Stuff>,
    spare: [Vec<Stuff>; 2],
    /// For the row of texels being worked: how far the fluid moves in a tick at each cell, in cells.
    strides: Vec<Vec2>,
}

#[derive(Clone, Copy)]
struct Layout {
    width: usize,
    height: usize,
    /// Texels along the side of a cell.
    zoom: usize,
}

/// Four texels, and a place between them.
struct Patch {
    corners: [Lanes; 4],
    across: f32,
    down: f32,
}

impl Patch {
    #[inline]
    fn blend(&self) -> Lanes {
        let [a, b, c, d] = self.corners;
        let (top, bottom) = (a + (b - a) * self.across, c + (d - c) * self.across);
        top + (bottom - top) * self.down
    }

    #[inline]
    fn limit(&self, value: Lanes) -> Lanes {
        let [a, b, c, d] = self.corners;
        value.clamp(a.min(b).min(c.min(d)), a.max(b).max(c.max(d)))
    }
}

impl Layout {
    /// `place` is in cells.
    #[inline]
    fn locate(self, place: Vec2) -> (At, f32, f32) {
        let zoom = self.zoom as f32;
        let ((x, across), (y, down)) =
            (split(place.x * zoom - 0.5, self.width - 1), split(place.y * zoom - 0.5, self.height - 1));
        ((x, y), across, down)
    }

    #[inline]
    fn patch(self, texels: &[Stuff], place: Vec2) -> Patch {
        let ((x, y), across, down) = self.locate(place);
        let rows = &texels[y * self.width + x..][..self.width + 2];
        Patch {
            corners: [rows[0], rows[1], rows[self.width], rows[self.width + 1]].map(Lanes::new),
            across,
            down,
        }
    }

    /// The patch at the end of a stride that may meet a wall. Texels in a wall, or beyond it, are
    /// replaced by the nearest one on this side.
    #[cold]
    fn patch_by_walls(self, texels: &[Stuff], walls: &Walls, from: Vec2, to: Vec2) -> Patch {
        let end = walls.trace(from, to);
        let (cell, ((x, y), across, down)) = (walls.cell_at(end), self.locate(end));
        let within = |at: usize, cell: usize| at.clamp(cell * self.zoom, (cell + 1) * self.zoom - 1);
        let corners = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(|(x, y)| {
            let is_reachable = walls.are_joined(cell, (x / self.zoom, y / self.zoom));
            let (x, y) = if is_reachable { (x, y) } else { (within(x, cell.0), within(y, cell.1)) };
            Lanes::new(texels[y * self.width + x])
        });
        Patch { corners, across, down }
    }
}

/// One texel's trip through a tick.
struct Trip<'a> {
    layout: Layout,
    walls: &'a Walls,
    index: usize,
    place: Vec2,
    stride: Vec2,
    is_clear: bool,
}

impl Trip<'_> {
    /// What lies a tick downstream, for 1, or upstream, for -1.
    #[inline]
    fn patch(&self, texels: &[Stuff], direction: f32) -> Patch {
        let end = self.place + self.stride * direction;
        if self.is_clear {
            self.layout.patch(texels, end)
        } else {
            self.layout.patch_by_walls(texels, self.walls, self.place, end)
        }
    }
}

impl Dye {
    pub(super) fn new(columns: usize, rows: usize, zoom: usize) -> Self {
        let layout = Layout { width: columns * zoom, height: rows * zoom, zoom };
        let [texels, first, second] = std::array::from_fn(|_| vec![[0.0; 4]; layout.width * layout.height]);
        Self { layout, texels, spare: [first, second], strides: vec![Vec2::ZERO; columns + 2] }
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
        self.layout
            .patch(&self.texels, place * (self.layout.width / self.layout.zoom) as f32)
            .blend()
            .values()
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
        self.layout.patch(&self.texels, vec2(x as f32 + 0.5, y as f32 + 0.5)).blend().values()
    }

    pub(super) fn rewrite(
        &mut self,
        walls: &Walls,
        low: Vec2,
        high: Vec2,
        new: impl Fn(Vec2, Stuff) -> Stuff,
    ) {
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

    pub(super) fn clear_walls(&mut self, walls: &Walls) {
        let Layout { width, zoom, .. } = self.layout;
        for (y, row) in self.texels.chunks_mut(width).enumerate() {
            row.chunks_mut(zoom)
                .enumerate()
                .filter(|(x, _)| walls.is_solid((*x, y / zoom)))
                .for_each(|(_, texels)| texels.fill([0.0; 4]));
        }
    }

    /// Implicit diffusion of the dyes. Heat is left alone, so that spreading never changes the motion.
    pub(super) fn spread(&mut self, walls: &Walls, diffusivity: f32) {
        let Layout { width, height, zoom } = self.layout;
        let number = diffusion_number(diffusivity, width);
        if number == 0.0 {
            return;
        }
        let [before, next] = &mut self.spare;
        before.copy_from_slice(&self.texels);
        let numbers = Lanes::new([number, number, number, 0.0]);
        let gain = Lanes::splat(1.0) / (numbers * 4.0 + 1.0);
        for _ in 0..diffusion_sweeps(number) {
            for (y, row) in next.chunks_mut(width).enumerate() {
                for (column, texels) in row.chunks_mut(zoom).enumerate() {
                    let clearance = walls.clearance((column, y / zoom));
                    for (x, out) in (column * zoom..).zip(texels) {
                        let here = y * width + x;
                        let beside = |(x, y): At| {
                            let is_open = x < width
                                && y < height
                                && (clearance > 1
                                    || (clearance == 1 && !walls.is_solid((x / zoom, y / zoom))));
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

    /// By MacCormack's method if `is_sharp`, and otherwise by tracing back once. Each kind of stuff
    /// keeps its share in `kept`.
    pub(super) fn advect(&mut self, flow: &Flow, walls: &Walls, is_sharp: bool, kept: Stuff) {
        let (Self { layout, texels, spare: [rough, sharp], strides }, kept) = (self, Lanes::new(kept));
        if is_sharp {
            each_trip(*layout, flow, walls, strides, rough, |trip| trip.patch(texels, -1.0).blend());
            each_trip(*layout, flow, walls, strides, sharp, |trip| {
                let error = Lanes::new(texels[trip.index]) - trip.patch(rough, 1.0).blend();
                (trip.patch(texels, -1.0).limit(Lanes::new(rough[trip.index]) + error * 0.5) * kept)
                    .zero_below(FAINTEST)
            });
        } else {
            each_trip(*layout, flow, walls, strides, sharp, |trip| {
                (trip.patch(texels, -1.0).blend() * kept).zero_below(FAINTEST)
            });
        }
        std::mem::swap(texels, sharp);
    }
}

/// Fills `out` with `new(trip)` for each texel of fluid, and with nothing in the walls.
#[inline]
fn each_trip(
    layout: Layout,
    flow: &Flow,
    walls: &Walls,
    strides: &mut [Vec2],
    out: &mut [Stuff],
    new: impl Fn(&Trip<'_>) -> Lanes,
) {
    let ((columns, rows), texel) = (flow.shape(), 1.0 / layout.zoom as f32);
    for (y, row) in out.chunks_mut(layout.width).enumerate() {
        let (place_y, cell_y) = ((y as f32 + 0.5) * texel, y / layout.zoom);
        let (upper, down) = split(place_y - 0.5, rows - 1);
        for (column, stride) in strides[1..=columns].iter_mut().enumerate() {
            *stride = flow.in_cell((column, upper)).toward(flow.in_cell((column, upper + 1)), down) * DT;
        }
        (strides[0], strides[columns + 1]) = (strides[1], strides[columns]);

        for (column, (texels, near)) in row.chunks_mut(layout.zoom).zip(strides.windows(3)).enumerate() {
            if walls.is_solid((column, cell_y)) {
                texels.fill([0.0; 4]);
                continue;
            }
            let is_clear = near.iter().all(|&stride| walls.is_clear((column, cell_y), stride));
            for (step, out) in texels.iter_mut().enumerate() {
                let from_centre = (step as f32 + 0.5) * texel - 0.5;
                let stride = near[1].toward(near[if from_centre < 0.0 { 0 } else { 2 }], from_centre.abs());
                let (index, place) = (
                    y * layout.width + column * layout.zoom + step,
                    vec2(column as f32 + 0.5 + from_centre, place_y),
                );
                *out = new(&Trip { layout, walls, index, place, stride, is_clear }).values();
            }
        }
    }
}
