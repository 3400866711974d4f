//! A pipe with a waist. Bands of dye show how fast the liquid goes, and three tubes show its pressure.

use paperwind_core::pipe::Pipe;
use paperwind_core::water::GRAVITY;
use paperwind_kit::parts::sliders::{LIQUID, OIL};
use paperwind_paint::prelude::*;

use crate::apparatus::{grid, shown};

/// The pipe's width in metres. Its length and all places along it are in widths.
const WIDTH: f32 = 0.1;
const LENGTH: f32 = 5.0;
const TAPS: [f32; 3] = [0.45, 2.5, 4.55];

/// From the middle: where the throat ends, and where the pipe is wide again.
const WAIST: [f32; 2] = [0.4, 1.6];

const THROATS: Range = Range::new(40.0, 90.0, 5.0, "%");

/// The dye is shown this many times slower, with this far between the edges of its bands in the wide part.
const SLOWED: f32 = 8.0;
const BAND: f32 = 0.25;

/// The page's units to a width, the height of the pipe's middle, and that of the liquid in the first tube.
const SCALE: f32 = 360.0 / LENGTH;
const AXIS: f32 = 216.0;
const FIRST_LEVEL: f32 = 36.0;

params! {
    speed: f32 = slider("Speed in the wide part", 0.6, Range::new(0.2, 0.8, 0.05, "m/s")),
    throat: f32 = slider("Width of the throat", 50.0, THROATS),
    liquid: f32 = LIQUID,
    tubes: bool = switch("Pressure tubes", true).for_looks(),
    grid: Option<f32> = grid(20.0, 120.0, 20.0, "across"),
}

pub static SPEC: Spec = Spec {
    gesture: Some("Pinch the pipe"),
    still_tick: 0,
    end_tick: 1,
    ..Spec::sketch::<Venturi>("venturi", 284.0)
};

#[derive(Clone)]
pub struct Venturi {
    params: Params,
    pipe: Pipe,
    /// For each column of cells: the mean speed in it over the inflow's, and the seconds in which a unit inflow gets past it.
    speeds: Vec<f32>,
    arrivals: Vec<f32>,
    /// How far the inflow has moved, less whole pairs of bands.
    moved: f32,
    is_held: bool,
}

/// As a share of the wide part's.
fn width_at(along: f32, throat: f32) -> f32 {
    let out = (((along - 0.5 * LENGTH).abs() - WAIST[0]) / (WAIST[1] - WAIST[0])).clamp(0.0, 1.0);
    let narrowest = 0.01 * throat;
    narrowest + (1.0 - narrowest) * out * out * (3.0 - 2.0 * out)
}

impl Venturi {
    fn rows(&self) -> usize {
        self.pipe.shape().1
    }

    /// The cell on the pipe's axis.
    fn cell_at(&self, along: f32) -> (usize, usize) {
        ((along * self.rows() as f32) as usize, self.rows() / 2)
    }

    fn speed_at(&self, along: f32) -> f32 {
        self.params.speed * self.pipe.velocity_in(self.cell_at(along)).x
    }

    /// From the first tube, in pascals.
    fn drop_at(&self, along: f32) -> f32 {
        let [first, here] = [TAPS[0], along].map(|along| self.pipe.pressure_in(self.cell_at(along)));
        (first - here) * self.params.liquid * self.params.speed * self.params.speed
    }

    fn exact_speed(&self) -> f32 {
        100.0 * self.params.speed / self.params.throat
    }

    fn exact_drop(&self) -> f32 {
        0.5 * self.params.liquid
            * (self.exact_speed() * self.exact_speed() - self.params.speed * self.params.speed)
    }

    /// Of the liquid in the tube at this place, on the page.
    fn level_at(&self, along: f32) -> f32 {
        FIRST_LEVEL + self.drop_at(along) / (self.params.liquid * GRAVITY) * SCALE / WIDTH
    }

    /// A point of the upper wall, or with `side` at 1, of the lower.
    fn wall(&self, along: f32, side: f32) -> Vec2 {
        vec2(along * SCALE, AXIS + side * 0.5 * SCALE * width_at(along, self.params.throat))
    }

    fn outline(&self, from: f32, to: f32) -> Path {
        let steps = (8.0 * (to - from)).ceil().max(2.0) as usize * 2;
        let places = (0..=steps).map(|step| from + (to - from) * step as f32 / steps as f32);
        Path::through(
            places.clone().map(|at| self.wall(at, -1.0)).chain(places.rev().map(|at| self.wall(at, 1.0))),
        )
        .closed()
    }

    /// How far liquid has got, if the inflow has moved this far since it came in.
    fn reached(&self, moved: f32) -> f32 {
        let column = self.arrivals.partition_point(|&arrival| arrival < moved).min(self.arrivals.len() - 1);
        ((column + 1) as f32 / self.rows() as f32 - (self.arrivals[column] - moved) * self.speeds[column])
            .clamp(0.0, LENGTH)
    }
}

impl Demo for Venturi {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("throat-speed", "Speed in the throat", "m/s", 2).in_ink(Ink::Blue) => |scene| scene.speed_at(TAPS[1]),
        Readout::new("speed-formula", "Speed, by the formula", "m/s", 2) => Self::exact_speed,
        Readout::new("pressure-drop", "Drop in pressure", "Pa", 0).in_ink(Ink::Red) => |scene| scene.drop_at(TAPS[1]),
        Readout::new("drop-formula", "Drop, by the formula", "Pa", 0) => Self::exact_drop,
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| {
        let (pipe, Params { speed, liquid, .. }) = (&scene.pipe, &scene.params);
        Fields::on_squares(pipe.shape(), WIDTH / scene.rows() as f32, "m")
            .with_velocity("m_per_s", |cell| pipe.velocity_in(cell) * *speed)
            .with("pressure", "Pa", |cell| pipe.pressure_in(cell) * liquid * speed * speed)
            .with("solid", "", |cell| (!pipe.is_wet(cell)).into())
    });

    fn start(params: Params) -> Self {
        let rows = 2 * (0.5 * params.grid.unwrap_or(40.0)).round() as usize;
        let (columns, cells) = (LENGTH as usize * rows, rows as f32);
        let pipe = Pipe::new((columns, rows), |along| cells * width_at(along / cells, params.throat));
        let mean_speed = |x: usize| {
            let wet = (0..rows).filter(|&y| pipe.is_wet((x, y)));
            wet.clone().map(|y| pipe.velocity_in((x, y)).x).sum::<f32>() / wet.count() as f32
        };
        let speeds: Vec<_> = (0..columns).map(mean_speed).collect();
        let arrivals = speeds.iter().scan(0.0, |time, speed| {
            *time += 1.0 / (cells * speed);
            Some(*time)
        });
        Self { params, pipe, arrivals: arrivals.collect(), speeds, moved: 0.0, is_held: false }
    }

    fn changed(&mut self, params: Params, name: Name) {
        match name {
            Name::throat => *self = Self { moved: self.moved, is_held: self.is_held, ..Self::start(params) },
            _ => self.params = params,
        }
    }

    fn set_by_buttons(&self) -> Vec<(Name, f32)> {
        vec![(Name::throat, self.params.throat)]
    }

    fn automatic(&self) -> Option<(Name, f32)> {
        Some((Name::grid, self.rows() as f32))
    }
}

impl Scene for Venturi {
    fn step(&mut self) {
        self.moved = (self.moved + self.params.speed / WIDTH * DT / SLOWED) % (2.0 * BAND);
    }

    fn point(&mut self, finger: Option<Vec2>) {
        self.is_held = finger.is_some();
        let Some(finger) = finger else { return };
        let throat = 200.0 * (finger.y - AXIS) / SCALE;
        let throat = (THROATS.step * (throat / THROATS.step).round()).clamp(THROATS.min, THROATS.max);
        if throat != self.params.throat {
            self.changed(Params { throat, ..self.params.clone() }, Name::throat);
        }
    }

    fn handles(&self) -> Vec<Handle> {
        vec![
            Handle::new(self.wall(TAPS[1], 1.0), "The wall of the throat")
                .with_stride(0.005 * THROATS.step * SCALE),
        ]
    }

    fn tags(&self) -> Vec<Tag> {
        let speed = |along| {
            Tag::new(
                vec2(along * SCALE, AXIS + 56.0),
                format!("{} m/s", shown(self.speed_at(along), 2)),
                Ink::Blue,
            )
            .strong()
        };
        let mut tags = TAPS.map(speed).to_vec();
        if self.params.tubes {
            let words = format!("{} Pa less", shown(self.drop_at(TAPS[1]), 0));
            let beside = vec2(TAPS[1] * SCALE + 14.0, self.level_at(TAPS[1]).max(FIRST_LEVEL + 11.0));
            tags.push(Tag::new(beside, words, Ink::Red).starting().strong());
            tags.push(
                Tag::new(vec2(TAPS[0] * SCALE + 12.0, FIRST_LEVEL - 12.0), "pressure", Ink::Red).starting(),
            );
        }
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        digest.numbers(&self.speeds);
        digest.numbers(&[self.moved, self.drop_at(TAPS[1])]);
    }
}

impl Sketch for Venturi {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let [clear, dyed] =
            if scene.params.liquid == OIL { [0xf0d277, 0xb9801a] } else { [0x7fd0e8, 0x1c7fc0] }.map(hex);
        let glass = inks.of(Ink::Muted);
        canvas.solid(&scene.outline(0.0, LENGTH), clear);
        for pair in -1..(0.5 * LENGTH / BAND) as i32 {
            let [back, front] =
                [0.0, 1.0].map(|edge| scene.reached(scene.moved + BAND * (2.0 * pair as f32 + edge)));
            canvas.solid(&scene.outline(back, front), dyed);
        }
        for side in [-1.0, 1.0] {
            canvas.line((0..=80).map(|step| scene.wall(LENGTH * step as f32 / 80.0, side)), glass, 2.4);
        }
        if scene.params.tubes {
            canvas.dashed(
                vec2(TAPS[0] * SCALE, FIRST_LEVEL),
                vec2(TAPS[2] * SCALE, FIRST_LEVEL),
                inks.of(Ink::Red),
                FINE,
            );
            for along in TAPS {
                let (foot, level) = (scene.wall(along, -1.0), scene.level_at(along));
                canvas.cell(vec2(foot.x - 5.0, level), vec2(10.0, foot.y - level + 1.5), clear);
                canvas.stroke(
                    &Path::lines([-5.0, 5.0].map(|side| [foot + vec2(side, 0.0), vec2(foot.x + side, 14.0)])),
                    glass,
                    1.4,
                );
                canvas.line([vec2(foot.x - 5.0, level), vec2(foot.x + 5.0, level)], inks.of(Ink::Red), BOLD);
            }
        }
        let arrows = TAPS.map(|along| {
            let length = 38.0 * scene.speed_at(along);
            (vec2(along * SCALE - 0.5 * length, AXIS), vec2(length, 0.0))
        });
        canvas.arrows(arrows, WHITE, BOLD);
        canvas.handle(scene.wall(TAPS[1], 1.0), inks, Ink::Flame, scene.is_held);
    }
}
