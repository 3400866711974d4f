//! The chapter's whole listing, run as it stands.

#[rustfmt::skip]
#[path = "listing/multigrid.rs"]
pub mod listing;

use listing::{Grid, LEAK, grid, gust, left, v_cycle};
use paperwind_paint::prelude::*;

const PANE: Vec2 = vec2(172.0, 129.0);
const CORNERS: [Vec2; 2] = [vec2(4.0, 26.0), vec2(184.0, 26.0)];

params! {
    cycles: f32 = slider("V-cycles", 1.0, Range::new(0.0, 6.0, 1.0, "")),
}

pub static SPEC: Spec = Spec::sketch::<OwnMultigrid>("own-multigrid", 184.0).timeless();

#[derive(Clone)]
pub struct OwnMultigrid {
    pressure: Grid,
    left: Grid,
}

impl OwnMultigrid {
    fn worst(&self) -> f32 {
        self.left.iter().flatten().map(|cell| cell.abs()).fold(0.0, f32::max)
    }
}

impl Demo for OwnMultigrid {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("pressure", "Pressure in the crowded square", "", 4).in_ink(Ink::Red) => |scene| scene.pressure[24][40],
        Readout::figures("left", "Worst crowding left", "", 2) => Self::worst,
    ];

    fn start(params: Params) -> Self {
        let (mut pressure, crowding) = (grid((64, 48), |_, _| 0.0), gust());
        (0..params.cycles as u32).for_each(|_| v_cycle(&mut pressure, &crowding, LEAK));
        Self { left: left(&pressure, &crowding, LEAK), pressure }
    }
}

impl Scene for OwnMultigrid {
    fn tags(&self) -> Vec<Tag> {
        let numbers =
            [number::fixed(self.pressure[24][40].into(), 4), number::compact(self.worst().into(), 2)];
        let panes = CORNERS.into_iter().zip(["pressure", "crowding left"]).zip(numbers);
        let tags = panes.flat_map(|((corner, name), number)| {
            let middle = corner + vec2(0.5 * PANE.x, 0.0);
            [
                Tag::new(middle - vec2(0.0, 13.0), name, Ink::Muted),
                Tag::new(middle + vec2(0.0, PANE.y + 15.0), number, Ink::Text).strong(),
            ]
        });
        tags.collect()
    }

    fn digest(&self, digest: &mut Digest) {
        self.pressure.iter().for_each(|row| digest.numbers(row));
    }
}

impl Picture for OwnMultigrid {
    type Kept = [Shading; 2];

    fn paint(scene: &Self, shadings: &mut [Shading; 2], frame: Frame<'_>) {
        let (canvas, inks) = frame.sketch();
        for (pane, (cells, half)) in [(&scene.pressure, 3.0), (&scene.left, 0.05)].into_iter().enumerate() {
            canvas.window(CORNERS[pane], PANE);
            let shading = shadings[pane].by_cell((64, 48), PANE.x / 64.0, |x, y| cells[y][x]);
            shading.colour(signed_level(half), |level| inks.signed(2.0 * level - 1.0)).show(canvas, pane);
            canvas.outline(Vec2::ZERO, PANE, inks.of(Ink::Rule), PLAIN);
        }
    }
}
