//! A square box of air with a hot left wall and a cold right one.
//!
//! Times are in units of side² over thermal diffusivity, and speeds in diffusivity over side.

use paperwind_core::tank::{Edge, Heat, Tank};
use paperwind_kit::published::DE_VAHL_DAVIS;
use paperwind_paint::flow::{SIDE, STEEL, centrelines, evenly, open_box, shade, streamlines};
use paperwind_paint::prelude::*;

use crate::checking::{Centrelines, Settling, accurate, grid, grid_or, pace};

const PRANDTL: f32 = 0.71;

params! {
    ra: f32 = slider("Rayleigh number", 1e5, Range::new(1e3, 1e6, 1e3, "")).restarting(),
    grid: Option<f32> = grid(192.0),
}

const WARMTHS: Shades =
    Shades::new(ColourMap::Divergence, Spread::Even { low: -0.5, high: 0.5 }, ["cold", "hot"], "");

pub static SPEC: Spec = Spec {
    page: Page::new(400.0, 320.0),
    still_tick: 240,
    end_tick: MOST_TICKS,
    ..Spec::of::<HeatedCavity>("heated-cavity")
};

#[derive(Clone)]
pub struct HeatedCavity {
    tank: Tank,
    /// In tank widths² a second.
    diffusivity: f32,
    time: f32,
    /// The three readouts, then the places of the two peaks.
    published: Option<[f32; 5]>,
    settling: Settling,
}

impl HeatedCavity {
    /// The furthest that a readout is from the published one, in per cent.
    pub fn largest_gap(&self) -> Option<f32> {
        let pairs = figures(&self.tank, self.diffusivity).into_iter().zip(self.published?);
        pairs.map(|(ours, theirs)| 100.0 * (ours / theirs - 1.0).abs()).reduce(f32::max)
    }
}

fn figures(tank: &Tank, diffusivity: f32) -> [f32; 3] {
    let lines = Centrelines::of(tank, diffusivity);
    [tank.heat().map_or(0.0, Heat::nusselt), lines.extremes(&lines.u).1, lines.extremes(&lines.v).1]
}

impl Demo for HeatedCavity {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("nusselt", "Nusselt number", "", 3)
            => |scene| figures(&scene.tank, scene.diffusivity)[0],
        Readout::new("u-max", "Highest u", "", 2).in_ink(Ink::Wind)
            => |scene| figures(&scene.tank, scene.diffusivity)[1],
        Readout::new("v-max", "Highest v", "", 2).in_ink(Ink::Flame)
            => |scene| figures(&scene.tank, scene.diffusivity)[2],
        Readout::new("time", "Time", "", 3) => |scene| scene.time,
        Readout::count("cells", "Cells across") => |scene| scene.tank.shape().0 as f32,
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| {
        let units = ["sides", "diffusivity_per_side", "diffusivity2_per_side2", "diffusivity_per_side2"];
        let warmth = |cell| scene.tank.heat().map_or(0.0, |heat| heat.temperature_in(cell));
        Fields::of_flow(&scene.tank, 1.0, scene.diffusivity, units).with(
            "temperature",
            "wall_differences",
            warmth,
        )
    });

    fn start(params: Params) -> Self {
        let ra = params.ra;
        // Boundary layers thin as the fourth root of the Rayleigh number, and speeds grow as its root.
        let cells = grid_or(params.grid, (3.9 * ra.sqrt().sqrt()).max(48.0));
        let diffusivity =
            pace(cells * cells, 0.25 * ra.sqrt() * cells as f32, (cells * cells) as f32).min(8.0 / ra.sqrt());
        let mut tank = Tank::new((cells, cells), 1, [Edge::NoSlip(0.0); 4], accurate(PRANDTL * diffusivity));
        tank.heat_walls(diffusivity, ra * PRANDTL * diffusivity * diffusivity);
        let published = DE_VAHL_DAVIS.column("rayleigh").position(|known| known == ra).map(|row| {
            ["nusselt_mean", "u_max", "v_max", "y_at_u_max", "x_at_v_max"]
                .map(|name| DE_VAHL_DAVIS.column(name).nth(row).unwrap_or(f32::NAN))
        });
        Self { tank, diffusivity, time: 0.0, published, settling: Settling::every(0.02) }
    }

    fn automatic(&self) -> Option<(Name, f32)> {
        Some((Name::grid, self.tank.shape().0 as f32))
    }
}

impl Scene for HeatedCavity {
    fn step(&mut self) {
        if !self.has_ended() {
            self.tank.step_flow();
            self.time += self.diffusivity * DT;
            self.settling.watch(self.time, || figures(&self.tank, self.diffusivity));
        }
    }

    fn plots(&self) -> Vec<Plot> {
        let peak =
            |line: usize| self.published.iter().map(|known| (known[3 + line], known[1 + line])).collect();
        Centrelines::of(&self.tank, self.diffusivity).plots("distance from the hot wall", [0, 1].map(peak))
    }

    fn message(&self) -> Option<String> {
        let Some(gap) = self.largest_gap() else {
            let settled = if self.has_ended() { "Settled. " } else { "" };
            return Some(format!("{settled}We have published figures only for Ra 1,000 and 100,000."));
        };
        let gap = number::roughly(gap);
        self.has_ended().then(|| format!("Settled, at most {gap} % from de Vahl Davis’s figures."))
    }

    fn has_ended(&self) -> bool {
        self.settling.is_settled
    }

    fn bytes_to_copy(&self) -> usize {
        self.tank.bytes_to_clone() + 50_000
    }

    fn outcome(&self) -> Outcome {
        if self.settling.is_settled { Outcome::Ok } else { Outcome::Unsettled }
    }

    fn shades(&self) -> Option<Shades> {
        Some(WARMTHS)
    }

    fn digest(&self, digest: &mut Digest) {
        self.tank.digest(digest);
        digest.numbers(&figures(&self.tank, self.diffusivity));
    }
}

impl Picture for HeatedCavity {
    type Kept = Bitmap;

    fn paint(scene: &Self, cells: &mut Bitmap, Frame { canvas, view, .. }: Frame<'_>) {
        let (tank, ink) = (&scene.tank, if view.dark { WHITE } else { SHADOW });
        canvas.begin(view, backdrop(view.dark));
        open_box(canvas, view, [hex(0xff6a4d), hex(0x5aa9f0), STEEL, STEEL]);
        let warmth = |cell| WARMTHS.spread.level(tank.heat().map_or(0.0, |heat| heat.temperature_in(cell)));
        shade(cells, tank.shape(), ColourMap::Divergence, view.dark, warmth);
        canvas.image(0, cells, vec2(SIDE, SIDE));
        canvas.stroke(&streamlines(tank, evenly(9)), ink.faded(0.5), 0.7);
        centrelines(canvas, ink.faded(0.5));
    }
}
