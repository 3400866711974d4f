//! One particle wanders through an even scatter, and counts its candidates and its neighbours.

use std::f32::consts::PI;

use paperwind_paint::prelude::*;

use crate::search::{SearchPicture, cell_centre};
use crate::standing::Standing;

const CELL: f32 = 50.0;
const PAGE: Page = Page::new(8.0 * CELL, 5.0 * CELL);

params! {
    crowd: f32 = slider("Particles to a cell", 4.0, Range::new(1.0, 25.0, 1.0, "")).restarting(),
}

pub static SPEC: Spec = Spec {
    page: PAGE,
    gesture: Some("Drag the particle"),
    still_tick: 750,
    end_tick: 1800,
    result: Some("share"),
    ..Spec::of::<SearchBlock>("search-block")
};

#[derive(Clone)]
pub struct SearchBlock {
    others: Vec<Vec2>,
    pub place: Vec2,
    held: Option<Vec2>,
    totals: [u32; 2],
    shares: History<2>,
}

impl SearchBlock {
    fn counts(&self) -> [u32; 2] {
        [Standing::Candidate, Standing::Neighbour].map(|least| {
            self.others.iter().filter(|&&other| Standing::of(other, self.place, CELL) >= least).count() as u32
        })
    }
}

fn percent([candidates, neighbours]: [u32; 2]) -> f32 {
    100.0 * neighbours as f32 / candidates.max(1) as f32
}

impl Demo for SearchBlock {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::count("candidates", "In the block").in_ink(Ink::Sand) => |scene| scene.counts()[0] as f32,
        Readout::count("neighbours", "In the circle").in_ink(Ink::Flame) => |scene| scene.counts()[1] as f32,
        Readout::new("share", "Share so far", "%", 1) => |scene| percent(scene.totals),
    ];

    fn start(params: Params) -> Self {
        let (mut random, spacing) = (Random::new(params.source.seed), CELL / params.crowd.sqrt());
        let (columns, rows) = PAGE.grid(spacing);
        let others = (0..columns * rows).map(|index| {
            let shift = vec2(random.between(0.15, 0.85), random.between(0.15, 0.85));
            (vec2((index % columns) as f32, (index / columns) as f32) + shift) * spacing
        });
        let shares = History::new(20, 4);
        Self { others: others.collect(), place: PAGE.centre(), held: None, totals: [0; 2], shares }
    }
}

impl Scene for SearchBlock {
    fn step(&mut self) {
        let time = self.shares.now();
        let wander =
            PAGE.centre() + vec2(2.9 * libm::sinf(0.23 * time), 1.4 * libm::sinf(0.37 * time)) * CELL;
        self.place =
            self.place.toward(self.held.unwrap_or(wander), if self.held.is_some() { 0.5 } else { 2.0 * DT });
        let counts = self.counts();
        self.totals = [0, 1].map(|kind| self.totals[kind].saturating_add(counts[kind]));
        self.shares.record(|| [percent(counts), percent(self.totals)]);
    }

    fn point(&mut self, place: Option<Vec2>) {
        self.held = place;
    }

    fn catch_up(&mut self) -> bool {
        self.place = self.held.unwrap_or(self.place);
        self.held.is_some()
    }

    fn plots(&self) -> Vec<Plot> {
        let styles = [("now", Ink::Muted, Mark::Thin), ("so far", Ink::Flame, Mark::Solid)];
        let shares = self.shares.plot("Candidates that are neighbours, %", 60.0, &styles);
        vec![shares.with_levels([Guide::new("π/9", Ink::Text, 100.0 * PI / 9.0)])]
    }

    fn digest(&self, digest: &mut Digest) {
        digest.points(&[self.place]);
        digest.points(&self.others);
    }
}

impl Picture for SearchBlock {
    type Kept = ();

    fn paint(scene: &Self, _: &mut (), Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, backdrop(view.dark));
        canvas.stroke(&Path::lattice(SPEC.page.size(), CELL), WHITE.faded(0.13), 0.6);
        let (chosen, bead) = (scene.place, (58.0 / (scene.others.len() as f32).sqrt()).min(5.5));
        let search = SearchPicture { chosen, middle: Some(cell_centre(chosen, CELL)), cell: CELL, bead };
        search.paint(canvas, scene.others.iter().map(|&other| (other, Standing::of(other, chosen, CELL))));
    }
}
