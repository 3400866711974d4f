//! Moves the dye, which is most of a tank's tick.
//!
//! Only the texels that dye could reach are worked. MacCormack's second pass follows a few rows behind
//! its first, so that what one writes is still in the cache when the other reads it.

use std::ops::Range;

use super::balance::{FAINTEST, leeway, share_to_give};
use super::characteristics::{Characteristics, DOWNSTREAM, Layout, Stuff, UPSTREAM};
use super::flow::Flow;
use super::walls::Walls;
use crate::lanes::Lanes;

const CLEAR: Stuff = [0.0; 4];

/// Over three quarters of the dye's memory. It holds nothing between ticks.
pub(super) struct Carrier {
    layout: Layout,
    pub roughs: Vec<Stuff>,
    /// The least and the most that each rough texel was blended from, and then its gain and its leeway.
    pub lows: Vec<Stuff>,
    highs: Vec<Stuff>,
    paths: Characteristics,
    /// For each row: its columns from the first dye to the last, and those that dye can reach in this tick.
    dyed: Vec<Range<usize>>,
    reached: Vec<Range<usize>>,
    /// For each room: the dye that this tick has gained so far, and its leeway.
    accounts: Vec<(Lanes, Lanes)>,
}

impl Carrier {
    pub fn new(layout: Layout) -> Self {
        let [roughs, lows, highs] = [(); 3].map(|()| vec![CLEAR; layout.width * layout.height]);
        let [dyed, reached] = [(); 2].map(|()| vec![0..0; layout.height]);
        let paths = Characteristics::new(layout);
        Self { layout, roughs, lows, highs, paths, dyed, reached, accounts: Vec::new() }
    }

    /// Makes room for new walls, so that a tick need not.
    pub fn fit(&mut self, walls: &Walls) {
        self.accounts.clear();
        self.accounts.reserve(walls.rooms.len());
    }

    pub fn trace_back(&mut self, texels: &mut Vec<Stuff>, flow: &Flow, walls: &Walls, kept: Lanes) {
        self.plan(texels, flow, walls);
        for y in 0..self.layout.height {
            let (out, columns) = (&mut self.roughs[self.layout.row(y)], self.reached[y].clone());
            clear_beyond(out, &columns);
            self.paths.update_row(
                (walls, texels, UPSTREAM),
                (y, columns),
                ([out], []),
                move |upstream, _, []| [(upstream.blend() * kept).zero_below(FAINTEST)],
            );
        }
        std::mem::swap(texels, &mut self.roughs);
    }

    pub fn carry_sharply(
        &mut self,
        texels: &mut [Stuff],
        flow: &Flow,
        walls: &Walls,
        kept: Lanes,
        is_conserved: bool,
    ) {
        self.plan(texels, flow, walls);
        self.accounts.clear();
        self.accounts.resize(walls.rooms.len(), (Lanes::splat(0.0), Lanes::splat(0.0)));
        let (Layout { height, zoom, .. }, lag) = (self.layout, self.paths.reach());
        for y in 0..height + lag {
            if y < height {
                self.predict(texels, walls, y);
            }
            if let Some(y) = y.checked_sub(lag) {
                self.correct(texels, walls, y, kept);
                if is_conserved && (y + 1).is_multiple_of(zoom) {
                    self.count_gains(walls, y / zoom);
                }
            }
        }
        if is_conserved {
            self.give_back_gains(texels, walls);
        }
    }

    fn plan(&mut self, texels: &[Stuff], flow: &Flow, walls: &Walls) {
        self.paths.plan(flow, walls);
        let (Layout { width, height, .. }, reach) = (self.layout, self.paths.reach());
        let has_dye = |&texel: &Stuff| (Lanes::splat(0.0) - Lanes::new(texel).abs()).any_below(0.0);
        for (dyed, row) in self.dyed.iter_mut().zip(texels.chunks(width)) {
            let start = row.iter().position(has_dye).unwrap_or(width);
            *dyed = start..row[start..].iter().rposition(has_dye).map_or(0, |last| start + last + 1);
        }
        for (y, reached) in self.reached.iter_mut().enumerate() {
            let near = self.dyed[y.saturating_sub(reach)..(y + reach + 1).min(height)].iter();
            let (start, end) =
                near.fold((width, 0), |(start, end), dyed| (dyed.start.min(start), dyed.end.max(end)));
            *reached = if start < end { start.saturating_sub(reach)..(end + reach).min(width) } else { 0..0 };
        }
    }

    /// Where a row's lows lie. They are soon done with, so a few rows serve in turn.
    fn passing_row(&self, y: usize) -> Range<usize> {
        self.layout.row(y % (self.paths.reach() + self.layout.zoom))
    }

    /// Traces a row back, and notes the least and the most that each texel was blended from.
    fn predict(&mut self, texels: &[Stuff], walls: &Walls, y: usize) {
        let (row, passing, columns) = (self.layout.row(y), self.passing_row(y), self.reached[y].clone());
        let Self { roughs, lows, highs, .. } = self;
        let own = [&mut roughs[row.clone()], &mut lows[passing], &mut highs[row]];
        clear_beyond(own[0], &columns);
        self.paths.update_row((walls, texels, UPSTREAM), (y, columns), (own, []), |upstream, _, []| {
            let (low, high) = upstream.bounds();
            [upstream.blend(), low, high]
        });
    }

    /// Traces a row forward again to learn its error, and renews its dye. Its gains replace the lows, and its leeways the highs.
    fn correct(&mut self, texels: &mut [Stuff], walls: &Walls, y: usize, kept: Lanes) {
        let (row, passing, columns) = (self.layout.row(y), self.passing_row(y), self.reached[y].clone());
        let Self { roughs, lows, highs, .. } = self;
        let rows = ([&mut texels[row.clone()], &mut lows[passing], &mut highs[row.clone()]], [&roughs[row]]);
        self.paths.update_row(
            (walls, roughs, DOWNSTREAM),
            (y, columns),
            rows,
            move |returned, [old, low, high], [rough]| {
                let unfaded = (rough + (old - returned.blend()) * 0.5).clamp(low, high);
                let new = (unfaded * kept).zero_below(FAINTEST);
                [new, new - old * kept, leeway((low, high), old, unfaded) * kept]
            },
        );
    }

    /// Adds a finished row of cells to its rooms' accounts.
    #[inline(never)]
    fn count_gains(&mut self, walls: &Walls, row: usize) {
        for (index, room) in walls.rooms.iter().enumerate().filter(|(_, room)| !room.is_drained) {
            let runs = room.runs[room.runs.partition_point(|run| run.0 < row)..].iter();
            for (y, columns) in runs
                .take_while(|run| run.0 == row)
                .flat_map(|run| reached_in(run, self.layout, &self.reached))
            {
                let gains = &self.lows[self.passing_row(y)][columns.clone()];
                let leeways = &self.highs[self.layout.row(y)][columns];
                let (mut gained, mut leeway) = (Lanes::splat(0.0), Lanes::splat(0.0));
                for (&gain, &more) in gains.iter().zip(leeways) {
                    (gained, leeway) = (gained + Lanes::new(gain), leeway + Lanes::new(more));
                }
                let account = &mut self.accounts[index];
                *account = (account.0 + gained, account.1 + leeway);
            }
        }
    }

    #[inline(never)]
    fn give_back_gains(&self, texels: &mut [Stuff], walls: &Walls) {
        for (room, &(gained, leeway)) in
            walls.rooms.iter().zip(&self.accounts).filter(|(room, _)| !room.is_drained)
        {
            let share = share_to_give(gained, leeway);
            for (y, columns) in room.runs.iter().flat_map(|run| reached_in(run, self.layout, &self.reached)) {
                let leeways = &self.highs[self.layout.row(y)][columns.clone()];
                for (texel, &leeway) in texels[self.layout.row(y)][columns].iter_mut().zip(leeways) {
                    *texel = (Lanes::new(*texel) - Lanes::new(leeway) * share).values();
                }
            }
        }
    }
}

fn clear_beyond(row: &mut [Stuff], columns: &Range<usize>) {
    row[..columns.start].fill(CLEAR);
    row[columns.end..].fill(CLEAR);
}

/// The texels that dye has reached in a run of cells, as rows and their columns.
fn reached_in(
    (row, columns): &(usize, Range<usize>),
    Layout { zoom, .. }: Layout,
    reached: &[Range<usize>],
) -> impl Iterator<Item = (usize, Range<usize>)> {
    (row * zoom..(row + 1) * zoom).map(move |y| {
        let held = |column: usize| (column * zoom).clamp(reached[y].start, reached[y].end);
        (y, held(columns.start)..held(columns.end))
    })
}
