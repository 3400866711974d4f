//! Two pairs of particles in a vice. One pair pushes back by the slope of poly6, and one by spiky's.

use std::f32::consts::TAU;

use paperwind_core::sph::Kernel;
use paperwind_paint::prelude::*;

const PAGE: Page = Page::new(400.0, 280.0);

/// The smoothing radius, on the page.
const RADIUS: f32 = 100.0;
const ROWS: [(Kernel, Vec2); 2] = [(Kernel::Poly6, vec2(200.0, 112.0)), (Kernel::Spiky, vec2(200.0, 250.0))];

const ROUND_SECONDS: f32 = 8.0;
const LIGHTEST: f32 = 0.4;
const HARDEST: f32 = 4.0;

/// The particles move as if through syrup: this many radii a second, for each unit of force left over.
const MOBILITY: f32 = 1.2;

const STYLES: [(&str, Ink, Mark); 3] = [
    ("poly6", Ink::Blue, Mark::Solid),
    ("spiky", Ink::Flame, Mark::Dashed),
    ("viscosity", Ink::Gas, Mark::Dotted),
];

params! {
    squeeze: Option<f32> = slider("Squeeze", f32::INFINITY, Range::new(0.1, 6.0, 0.1, "")).or("auto"),
}

pub static SPEC: Spec = Spec {
    page: PAGE,
    labels: &[Label::at(36.0, 22.0, "poly6"), Label::at(36.0, 160.0, "spiky")],
    gesture: Some("Drag to set the gap"),
    still_tick: 100,
    end_tick: ROUND_SECONDS as u32 * TICK_RATE,
    result: Some("gap-poly6"),
    ..Spec::of::<Squeeze>("kernels")
};

#[derive(Clone)]
pub struct Squeeze {
    /// In smoothing radii, in the order of [`ROWS`].
    gaps: [f32; 2],
    chosen: Option<f32>,
    held: Option<f32>,
    ticks: u32,
}

impl Squeeze {
    fn force(&self) -> f32 {
        let swell = 0.5 - 0.5 * libm::cosf(TAU * self.ticks as f32 * DT / ROUND_SECONDS);
        self.chosen.unwrap_or(LIGHTEST + (HARDEST - LIGHTEST) * swell)
    }

    fn pull_apart(&mut self) {
        (self.gaps, self.ticks) = ([1.0; 2], 0);
    }
}

impl Demo for Squeeze {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("force", "Squeeze", "", 1) => Self::force,
        Readout::new("gap-poly6", "Gap, poly6", "radii", 2).in_ink(Ink::Blue) => |scene| scene.gaps[0],
        Readout::new("gap-spiky", "Gap, spiky", "radii", 2).in_ink(Ink::Flame) => |scene| scene.gaps[1],
    ];
    const BUTTONS: Buttons<Self> = rows![("pull-apart", "Pull apart") => Self::pull_apart];

    fn start(params: Params) -> Self {
        Self { gaps: [1.0; 2], chosen: params.squeeze, held: None, ticks: 0 }
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.chosen = params.squeeze;
    }
}

impl Scene for Squeeze {
    fn step(&mut self) {
        self.ticks += 1;
        if self.chosen.is_none() && self.ticks == (1.15 * ROUND_SECONDS / DT) as u32 {
            self.pull_apart();
        }
        let force = self.force();
        for (gap, (kernel, _)) in self.gaps.iter_mut().zip(ROWS) {
            *gap = self.held.unwrap_or((*gap + MOBILITY * DT * (kernel.steepness(*gap) - force)).max(0.0));
        }
    }

    fn point(&mut self, place: Option<Vec2>) {
        self.held = place.map(|place| (2.0 * (place.x - PAGE.centre().x).abs() / RADIUS).min(1.6));
    }

    fn catch_up(&mut self) -> bool {
        self.gaps = self.held.map_or(self.gaps, |gap| [gap; 2]);
        self.held.is_some()
    }

    fn plots(&self) -> Vec<Plot> {
        let plot = |heading: &str, top: f32, measure: fn(Kernel, f32) -> f32| {
            let curves = Kernel::ALL.into_iter().zip(STYLES).map(|(kernel, (name, ink, mark))| {
                let distances = (0..=100).map(|r| r as f32 / 100.0);
                Series::new(name, ink, mark, distances.map(|r| (r, measure(kernel, r))))
            });
            let distance = Axis::linear("distance, in smoothing radii", 0.0, 1.0);
            Plot::new(distance, Axis::linear(heading, 0.0, top), curves.collect())
        };
        let gaps = self.gaps.iter().zip(STYLES).map(|(&gap, (_, ink, _))| Guide::new("", ink, gap));
        let squeeze = Guide::new("squeeze", Ink::Muted, self.force());
        let slope = plot("Its slope", 10.0, Kernel::steepness).with_levels([squeeze]).with_moments(gaps);
        vec![plot("Kernel", 4.0, Kernel::value), slope]
    }

    fn digest(&self, digest: &mut Digest) {
        digest.numbers(&self.gaps);
    }
}

/// On the page, for a kernel's value of 1, and for a force of 1.
const HEIGHT: f32 = 31.0;
const ARROW: f32 = 13.0;

impl Picture for Squeeze {
    type Kept = ();

    fn paint(scene: &Self, _: &mut (), Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, backdrop(view.dark));
        let colours = [hex(0x7fbdf0), hex(0xff9c5c)];
        for (((kernel, middle), gap), colour) in ROWS.into_iter().zip(scene.gaps).zip(colours) {
            let axis = Path::through([vec2(12.0, middle.y), vec2(SPEC.page.width - 12.0, middle.y)]);
            canvas.stroke(&axis, WHITE.faded(0.25), 0.7);
            let centres = [-1.0, 1.0].map(|side: f32| (side, middle + vec2(0.5 * side * gap * RADIUS, 0.0)));
            for (_, centre) in centres {
                let point = |r: f32| centre + vec2(r * RADIUS, -HEIGHT * kernel.value(r.abs()));
                let hill = Path::through((-40..=40).map(|step| point(step as f32 / 40.0)));
                canvas.solid(&hill, colour.faded(0.22));
                canvas.stroke(&hill, colour, 1.2);
            }
            for (side, centre) in centres {
                let length = 6.0 + ARROW * scene.force();
                let beside = centre + vec2(side * (12.0 + 0.5 * length), 0.0);
                canvas.stroke(&Path::arrow(beside, vec2(-side * length, 0.0), 6.0), WHITE, 2.2);
                canvas.disc(centre, 9.0, SHADOW);
                canvas.disc(centre, 8.0, colour);
                canvas.disc(centre - vec2(2.5, 2.5), 2.2, WHITE.faded(0.7));
            }
        }
    }
}
