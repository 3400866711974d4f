//! A fan, the pressure that resists it, and a live test that the solver plays no favourites.

use paperwind_core::Air;
use paperwind_core::air::{CELL, Projection, Solver};
use paperwind_kit::parts::solvers::{MirrorTest, SOLVERS};
use paperwind_paint::arrows::arrows;
use paperwind_paint::prelude::*;
use paperwind_writers::Jet;

const PAGE: Page = Page::STANDARD;
const STOPS: [Vec2; 4] = [PAGE.centre(), vec2(148.0, 132.0), vec2(452.0, 204.0), vec2(300.0, 276.0)];
const MIRROR_EVERY: u32 = TICK_RATE / 2;

/// The mirror test is shown along the foot of the page: the corner of each of its maps, and their size.
const INSETS: [Vec2; 3] = [vec2(68.0, 306.0), vec2(208.0, 306.0), vec2(348.0, 306.0)];
const INSET: Vec2 = vec2(96.0, 72.0);

const REACHES: Range = Range::new(4.0, 200.0, 1.0, LENGTH);

params! {
    share: f32 = slider("Share applied", Projection::STANDARD.share, Range::new(0.0, 1.0, 0.01, "")),
    reach: Option<f32> = slider("Reach", Projection::STANDARD.reach, REACHES).or("none"),
    solver: Solver = choice("Solver", SOLVERS, "multigrid"),
    mirror: bool = switch("Show the mirror test", true),
}

impl Params {
    fn projection(&self) -> Projection {
        Projection { share: self.share, reach: self.reach.unwrap_or(f32::INFINITY), solver: self.solver }
    }
}

const CROWDING: Shades = Shades::new(
    ColourMap::Divergence,
    Spread::Signed { half: 22.0 },
    ["spreading out", "crowding in"],
    SPEED,
);

pub static SPEC: Spec =
    Spec { page: PAGE, gesture: Some("Drag the fan"), ..Spec::of::<PushBack>("push-back") };

#[derive(Clone)]
pub struct PushBack {
    air: Air,
    pub fan: Drag,
    stop: usize,
    /// The divergence of the wind as the reader sees it, after the fan's turn.
    divergence: Field,
    removed: f32,
    peak: f32,
    pub mirror: MirrorTest,
    shows_mirror: bool,
    mirror_diff: usize,
    ticks_to_mirror: u32,
    fastest: History<1>,
    /// Each change of a parameter, as a mark for the chart.
    changes: Recent<(Name, Guide)>,
}

impl PushBack {
    fn move_fan(&mut self) {
        self.stop = (self.stop + 1) % STOPS.len();
        self.fan.glide_to(STOPS[self.stop]);
    }
}

impl Demo for PushBack {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::speed("fastest-wind", "Fastest wind").in_ink(Ink::Wind) => |scene| scene.air.fastest_wind(),
        Readout::speed("peak-wind", "Fastest so far") => |scene| scene.peak,
        Readout::new("divergence-removed", "Divergence removed", "%", 0) => |scene| scene.removed,
        Readout::count("levels", "Grids used") => |scene| match scene.air.projection().solver {
            Solver::Multigrid => scene.air.solver().levels() as f32,
            Solver::GaussSeidel => 1.0,
        },
        Readout::new("mirror-diff", "Mirror difference", "cells", 0) => |scene| scene.mirror_diff as f32,
    ];
    const BUTTONS: Buttons<Self> = rows![("move-the-fan", "Move the fan") => Self::move_fan];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_air(&scene.air));

    fn start(params: Params) -> Self {
        let (width, height) = PAGE.grid(CELL);
        let mut air = Air::new(PAGE, Random::new(params.source.seed));
        air.set_projection(params.projection());
        Self {
            air,
            fan: Drag::resting_at(STOPS[0]),
            stop: 0,
            divergence: Field::new(width, height),
            removed: 0.0,
            peak: 0.0,
            mirror: MirrorTest::new(width, height),
            shows_mirror: params.mirror,
            mirror_diff: 0,
            ticks_to_mirror: 0,
            fastest: History::new(12, 2),
            changes: Recent::new(12),
        }
    }

    fn changed(&mut self, params: Params, name: Name) {
        if name == Name::mirror {
            self.shows_mirror = params.mirror;
            return;
        }
        self.air.set_projection(params.projection());
        self.ticks_to_mirror = 0;
        let value = SPEC.params[name as usize].spell(params.source.values()[name as usize]);
        let mark = Guide::new(format!("{} {value}", name.text()), Ink::Muted, self.fastest.now());
        match self.changes.last_mut() {
            // One drag of a slider gets one mark.
            Some((last_name, last)) if *last_name == name && mark.at - last.at < 0.6 => *last = mark,
            _ => self.changes.push((name, mark)),
        }
    }
}

impl Scene for PushBack {
    fn step(&mut self) {
        self.fan.step();
        self.air.step();
        self.air.wind().divergence(&mut self.divergence);
        let (before, after) = (self.air.solver().divergence().norm(), self.divergence.norm());
        self.removed = if before > 0.0 { (100.0 * (1.0 - after / before)) as f32 } else { 0.0 };

        Jet::FAN.blow(&mut self.air, self.fan.place());
        self.air.wind().divergence(&mut self.divergence);
        if self.ticks_to_mirror == 0 {
            let projection = self.air.projection();
            self.mirror_diff =
                self.mirror.differing_cells(&self.divergence, projection.solver, projection.screening(CELL));
            self.ticks_to_mirror = MIRROR_EVERY;
        }
        self.ticks_to_mirror -= 1;

        let fastest = self.air.fastest_wind();
        self.peak = self.peak.max(fastest);
        self.fastest.record(|| [fastest]);
    }

    fn point(&mut self, place: Option<Vec2>) {
        if let Some(place) = place {
            self.fan.glide_to(place);
        }
    }

    fn catch_up(&mut self) -> bool {
        self.fan.catch_up()
    }

    fn plots(&self) -> Vec<Plot> {
        let plot =
            self.fastest.plot("Fastest wind, cells/s", 300.0, &[("fastest wind", Ink::Wind, Mark::Solid)]);
        vec![plot.with_moments(self.changes.iter().map(|(_, mark)| mark.clone()))]
    }

    fn tags(&self) -> Vec<Tag> {
        if !self.shows_mirror {
            return Vec::new();
        }
        let names = [("pressure", Ink::Text), ("via a mirror", Ink::Text), ("difference", Ink::Flame)];
        let above = vec2(0.5 * INSET.x, -14.0);
        let mut tags: Vec<_> = INSETS
            .into_iter()
            .zip(names)
            .map(|(corner, (name, ink))| Tag::new(corner + above, name, ink).boxed())
            .collect();
        if self.mirror_diff == 0 {
            tags.push(Tag::new(INSETS[2] + INSET * 0.5, "none", Ink::Muted));
        }
        tags
    }

    fn shades(&self) -> Option<Shades> {
        Some(CROWDING)
    }

    fn digest(&self, digest: &mut Digest) {
        self.air.digest(digest);
        self.fan.digest(digest);
    }
}

impl Picture for PushBack {
    type Kept = (Shading, [Bitmap; 3]);

    fn paint(scene: &Self, (shading, insets): &mut Self::Kept, Frame { canvas, view, time }: Frame<'_>) {
        canvas.begin(view, plain_paper(view.dark));
        // Crowding is red, as the pressure that it raises is.
        let smoothed = shading.by_cell(scene.air.wind().shape(), scene.air.cell(), |x, y| {
            let near =
                (0..9).map(|k| scene.divergence.nearest(x as isize + k % 3 - 1, y as isize + k / 3 - 1));
            -near.sum::<f32>() / 9.0
        });
        smoothed.shade(CROWDING, view.dark).show(canvas, 0);
        let ink = if view.dark { hex(0xf3ede0) } else { hex(0x22242a) };
        arrows(canvas, scene.air.wind(), scene.air.cell(), ink);
        if scene.shows_mirror {
            mirror_test(canvas, Inks { dark: view.dark }, &scene.mirror, insets);
            canvas.window(Vec2::ZERO, SPEC.page.size());
        }
        tools::fan(canvas, scene.fan.place(), time * 21.0, true);
    }
}

/// One answer, minus the other, equals their difference.
fn mirror_test(canvas: &mut dyn Canvas, inks: Inks, test: &MirrorTest, insets: &mut [Bitmap; 3]) {
    let [minus, equals] = [0, 1].map(|left| INSETS[left].toward(INSETS[left + 1], 0.5) + INSET * 0.5);
    for sign in [minus, equals] {
        canvas.disc(sign, 14.0, inks.paper());
    }
    let strokes = [(minus, 0.0), (equals, -4.0), (equals, 4.0)]
        .map(|(sign, drop)| [-8.0, 8.0].map(|across| sign + vec2(across, drop)));
    canvas.stroke(&Path::lines(strokes), inks.of(Ink::Text), 2.4);
    for corner in INSETS {
        canvas.outline(corner, INSET, inks.of(Ink::Muted), 2.4);
        canvas.cell(corner, INSET, inks.paper());
    }
    let (answers, strongest, glow) = (test.answers(), test.strongest(), test.glow());
    for (index, bitmap) in insets.iter_mut().enumerate() {
        bitmap.fit(glow.shape());
        bitmap.paint(bitmap.whole(), |x, y| match answers.get(index) {
            // The engine's own sign is that of a suction.
            Some(answer) => inks.signed(1.0 - 2.0 * signed_level(0.1 * strongest)(answer[(x, y)])).bytes(),
            None => inks.of(Ink::Flame).faded(glow[(x, y)]).bytes(),
        });
        canvas.window(INSETS[index], INSET);
        canvas.image(1 + index, bitmap, INSET);
    }
}
