//! The lid-driven cavity: a square box whose top slides to the right.

use paperwind_core::tank::{Edge, Tank};
use paperwind_kit::published::{BOTELLA, GHIA_U, GHIA_V};
use paperwind_paint::flow::{CORNER, STEEL, centrelines, evenly, open_box, speeds, streamlines};
use paperwind_paint::prelude::*;

use crate::checking::{Centrelines, Settling, accurate, grid, grid_or, pace};

/// The lid stays under the tank's speed cap.
const FASTEST_LID: f32 = 3.5;

params! {
    re: f32 = slider("Reynolds number", 100.0, Range::new(10.0, 3200.0, 10.0, "")).restarting(),
    grid: Option<f32> = grid(256.0),
}

const SPEEDS: Shades =
    Shades::new(ColourMap::Water, Spread::Power { high: 1.0, power: 0.75 }, ["still", "fast"], "lid speed");

pub static SPEC: Spec = Spec {
    page: Page::new(400.0, 320.0),
    still_tick: 240,
    end_tick: MOST_TICKS,
    ..Spec::of::<Cavity>("cavity")
};

/// Places along a centreline, and the published speed at each.
type Profile = Vec<(f32, f32)>;

#[derive(Clone)]
pub struct Cavity {
    tank: Tank,
    /// In tank widths a second.
    pub lid: f32,
    pub time: f32,
    /// Whose they are, and u and v.
    published: Option<(&'static str, [Profile; 2])>,
    settling: Settling,
}

impl Cavity {
    /// At each published place between the walls: the line, the place, our speed and the published one.
    pub fn beside_published(&self) -> impl Iterator<Item = (&'static str, f32, f32, f32)> {
        let lines = self.published.iter().flat_map(|(_, profiles)| ["u", "v"].into_iter().zip(profiles));
        lines.flat_map(move |(line, profile)| {
            profile.iter().filter(|point| point.0 > 0.0 && point.0 < 1.0).map(move |&(at, theirs)| {
                let ours = if line == "u" {
                    self.tank.velocity_at(vec2(0.5, 1.0 - at)).x
                } else {
                    -self.tank.velocity_at(vec2(at, 0.5)).y
                };
                (line, at, ours / self.lid, theirs)
            })
        })
    }

    pub fn largest_gap(&self) -> Option<f32> {
        self.beside_published().map(|(.., ours, theirs)| (ours - theirs).abs()).reduce(f32::max)
    }
}

fn extremes(tank: &Tank, lid: f32) -> [f32; 3] {
    let lines = Centrelines::of(tank, lid);
    let ((u_min, _), (v_min, v_max)) = (lines.extremes(&lines.u), lines.extremes(&lines.v));
    [u_min, v_min, v_max]
}

impl Demo for Cavity {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("u-min", "Lowest u", "", 4).in_ink(Ink::Wind)
            => |scene| extremes(&scene.tank, scene.lid)[0],
        Readout::new("v-min", "Lowest v", "", 4).in_ink(Ink::Flame)
            => |scene| extremes(&scene.tank, scene.lid)[1],
        Readout::new("v-max", "Highest v", "", 4).in_ink(Ink::Flame)
            => |scene| extremes(&scene.tank, scene.lid)[2],
        Readout::new("time", "Lid has slid", "widths", 1) => |scene| scene.time,
        Readout::count("cells", "Cells across") => |scene| scene.tank.shape().0 as f32,
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| {
        Fields::of_flow(
            &scene.tank,
            1.0,
            scene.lid,
            ["sides", "lid_speeds", "lid_speeds2", "lid_speeds_per_side"],
        )
    });

    fn start(params: Params) -> Self {
        let re = params.re;
        // Boundary layers thin as the root of the Reynolds number.
        let cells = grid_or(params.grid, (3.3 * re.sqrt()).max(64.0));
        let lid = pace(cells * cells, cells as f32, (cells * cells) as f32 / re).min(FASTEST_LID);
        let edges = [Edge::NoSlip(0.0), Edge::NoSlip(0.0), Edge::NoSlip(lid), Edge::NoSlip(0.0)];
        let published = match re {
            100.0 => Some(("Ghia’s", [GHIA_U.points("y", "u_re100"), GHIA_V.points("x", "v_re100")])),
            1000.0 => {
                Some(("Botella’s", [BOTELLA.points("y", "u_at_x_half"), BOTELLA.points("x", "v_at_y_half")]))
            }
            _ => None,
        };
        let tank = Tank::new((cells, cells), 1, edges, accurate(lid / re));
        Self { tank, lid, time: 0.0, published, settling: Settling::every(0.1 * re.sqrt().min(re / 10.0)) }
    }

    fn automatic(&self) -> Option<(Name, f32)> {
        Some((Name::grid, self.tank.shape().0 as f32))
    }
}

impl Scene for Cavity {
    fn step(&mut self) {
        if !self.has_ended() {
            self.tank.step_flow();
            self.time += self.lid * DT;
            self.settling.watch(self.time, || extremes(&self.tank, self.lid));
        }
    }

    fn plots(&self) -> Vec<Plot> {
        let published = self.published.clone().unwrap_or_default().1;
        let mut plots = Centrelines::of(&self.tank, self.lid).plots("distance from the left", published);
        // The lid bounds the speeds, so these axes need never move.
        (plots[0].y.min, plots[0].y.max) = (-0.5, 1.0);
        (plots[1].y.min, plots[1].y.max) = (-0.6, 0.5);
        plots
    }

    fn message(&self) -> Option<String> {
        let Some(((whose, _), gap)) = self.published.as_ref().zip(self.largest_gap()) else {
            let settled = if self.has_ended() { "Settled. " } else { "" };
            return Some(format!("{settled}We have published figures only for Re 100 and 1000."));
        };
        self.has_ended().then(|| format!("Settled, at most {} from {whose} figures.", number::roughly(gap)))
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
        Some(SPEEDS)
    }

    fn digest(&self, digest: &mut Digest) {
        self.tank.digest(digest);
    }
}

impl Picture for Cavity {
    type Kept = Bitmap;

    fn paint(scene: &Self, cells: &mut Bitmap, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, backdrop(view.dark));
        let (mut belt, stride) = (Path::default(), SPEC.page.width / 10.0);
        for arrow in -1..=10 {
            let centre = vec2((arrow as f32 + scene.time.fract()) * stride, CORNER.y - 8.0);
            belt.add_arrow(centre, vec2(18.0, 0.0), 5.0);
        }
        canvas.stroke(&belt, hex(0xffd166), 1.6);
        open_box(canvas, view, [STEEL, STEEL, hex(0xffd166), STEEL]);
        speeds(canvas, cells, &scene.tank, |speed| SPEEDS.spread.level(speed / scene.lid));
        canvas.stroke(&streamlines(&scene.tank, evenly(9).chain([0.004])), WHITE.faded(0.75), 0.7);
        // The corner eddies turn the other way, and are thousands of times weaker.
        canvas.stroke(&streamlines(&scene.tank, [-5e-4, -3e-3, -9e-3]), hex(0xffb27a), 0.7);
        centrelines(canvas, SHADOW.faded(0.55));
    }
}
