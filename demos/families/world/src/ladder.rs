//! A rising wind reaches each threshold in turn.

use paperwind_kit::parts::Food;
use paperwind_paint::prelude::*;
use paperwind_things::{BitKind, LiquidKind, PowderKind, Threshold, thresholds};
use paperwind_writers::Breeze;

use crate::picture::WorldPicture;
use crate::world::{Kind, Placement, World};

const PAGE: Page = Page::new(448.0, 360.0);
const TOP_WIND: f32 = 260.0;
const TICKS_A_RUNG: u32 = 96;
const SECONDS: u32 = 32;

/// Each thing's label, in the order in which they give way: down each column, from the downwind side,
/// so that what blows away crosses only what has had its turn.
const EXHIBITS: [(Kind, &str); 17] = [
    (Kind::Puppy, "puppy"),
    (Kind::Bits(BitKind::Feather), "feather"),
    (Kind::Fly, "fly"),
    (Kind::Bits(BitKind::Confetti), "confetti"),
    (Kind::Sticker, "sticker"),
    (Kind::Bits(BitKind::Leaf), "leaf"),
    (Kind::Pigeon, "pigeon"),
    (Kind::Liquid(LiquidKind::Water), "water"),
    (Kind::Powder(PowderKind::Cornflour), "cornflour"),
    (Kind::Candle, "candle"),
    (Kind::MouldyBread, "mould"),
    (Kind::Liquid(LiquidKind::RunnyPaint), "paint"),
    (Kind::Powder(PowderKind::Flour), "flour"),
    (Kind::Liquid(LiquidKind::SoapyWater), "soapy water"),
    (Kind::Fire, "flame"),
    (Kind::Powder(PowderKind::Salt), "salt"),
    (Kind::Powder(PowderKind::Sand), "sand"),
];
const FLAME: Vec2 = stand(14);

const fn stand(index: usize) -> Vec2 {
    // The puppy has the top right to itself, with room to walk to its jar.
    let slot = index + if index < 4 { 0 } else { 1 };
    vec2(404.0 - 89.0 * (slot / 4) as f32, 44.0 + 79.0 * (slot % 4) as f32)
}

const LABELS: [Label; EXHIBITS.len()] = {
    let (mut labels, mut index) = ([Label::at(0.0, 0.0, ""); EXHIBITS.len()], 0);
    while index < EXHIBITS.len() {
        labels[index] = Label::at(stand(index).x, stand(index).y + 34.0, EXHIBITS[index].1);
        index += 1;
    }
    labels
};

params! {
    limit: f32 = slider("Stop the wind rising at", TOP_WIND, Range::new(0.0, TOP_WIND, 1.0, SPEED)),
}

pub static SPEC: Spec = Spec {
    page: PAGE,
    labels: &LABELS,
    still_tick: 6 * TICKS_A_RUNG,
    end_tick: SECONDS * TICK_RATE,
    ..Spec::of::<Ladder>("ladder")
};

#[derive(Clone)]
pub struct Ladder {
    pub world: World,
    thresholds: Vec<Threshold>,
    /// Each different threshold, from calm to the top wind.
    rungs: Vec<f32>,
    /// Ticks of climbing so far.
    climbed: u32,
    limit: f32,
    winds: History<1>,
}

impl Ladder {
    fn unlimited_wind(&self) -> f32 {
        let rung = |index: u32| self.rungs[(index as usize).min(self.rungs.len() - 1)];
        let (below, above) = (rung(self.climbed / TICKS_A_RUNG), rung(self.climbed / TICKS_A_RUNG + 1));
        below + (above - below) * (self.climbed % TICKS_A_RUNG) as f32 / TICKS_A_RUNG as f32
    }

    fn wind(&self) -> f32 {
        self.unlimited_wind().min(self.limit)
    }

    fn passed(&self) -> impl DoubleEndedIterator<Item = &Threshold> {
        self.thresholds.iter().filter(|threshold| self.wind() > threshold.wind)
    }

    fn climb(&mut self) {
        if self.unlimited_wind() < self.limit {
            self.climbed = (self.climbed + 1).next_multiple_of(TICKS_A_RUNG) + 1;
        }
    }
}

impl Demo for Ladder {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::speed("wind", "Wind").in_ink(Ink::Wind) => Self::wind,
        Readout::count("rungs", "Thresholds passed") => |ladder| ladder.passed().count() as f32,
    ];
    const BUTTONS: Buttons<Self> = rows![("next-rung", "Next rung") => Self::climb];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_air(&scene.world.air));

    fn start(params: Params) -> Self {
        let exhibits = EXHIBITS.iter().enumerate().filter(|(_, exhibit)| exhibit.0 != Kind::Fire);
        let exhibits =
            exhibits.map(|(index, exhibit)| Placement { kind: exhibit.0, home: stand(index), is_on: true });
        let jar = Placement::new(Kind::Food(Food::PeanutButter), stand(0).x - 84.0, stand(0).y);
        let mut world = World::new(PAGE, params.source.seed, &exhibits.chain([jar]).collect::<Vec<_>>());
        world.paper.ignite(FLAME, 0.0);

        let thresholds = thresholds();
        let winds = thresholds.iter().map(|threshold| threshold.wind);
        let mut rungs: Vec<_> = [0.0].into_iter().chain(winds).chain([TOP_WIND]).collect();
        rungs.dedup();
        Self { world, thresholds, rungs, climbed: 0, limit: params.limit, winds: History::new(SECONDS, 8) }
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.limit = params.limit;
    }
}

impl Scene for Ladder {
    fn step(&mut self) {
        self.climbed += u32::from(self.unlimited_wind() < self.limit);
        let breeze = Breeze { velocity: vec2(self.wind(), 0.0) };
        self.world.air.step();
        self.world.write();
        // Last, so that every thing feels exactly this wind and not each other's.
        breeze.blow(&mut self.world.air);
        self.world.read();
        // The flame is kept fed and alone, so that it is still there when its turn comes.
        if self.world.paper.blazes().iter().any(|blaze| blaze.progress > 0.1) {
            self.world.paper.mend(FLAME, 8.0);
            self.world.paper.ignite(FLAME, 0.0);
        }
        self.winds.record(|| [breeze.velocity.x]);
    }

    fn plots(&self) -> Vec<Plot> {
        let winds: Vec<_> = self.winds.points(0).collect();
        let crossings = winds
            .windows(2)
            .filter(|pair| self.thresholds.iter().any(|rung| (pair[0].1..pair[1].1).contains(&rung.wind)));
        let series = vec![
            Series::new("wind", Ink::Wind, Mark::Solid, winds.iter().copied()),
            Series::new("something gives way", Ink::Flame, Mark::Discs, crossings.map(|pair| pair[0])),
        ];
        vec![Plot::new(self.winds.time_axis(), Axis::log("Wind, cells/s", 1.0, 400.0), series)]
    }

    fn message(&self) -> Option<String> {
        let top = self.passed().next_back()?.wind;
        let events: Vec<_> =
            self.passed().filter(|threshold| threshold.wind == top).map(|threshold| threshold.what).collect();
        Some(format!("Above {top:.0}: {}", events.join("; ")))
    }

    fn digest(&self, digest: &mut Digest) {
        self.world.digest(digest);
    }
}

impl Picture for Ladder {
    type Kept = WorldPicture;

    fn paint(scene: &Self, picture: &mut WorldPicture, Frame { canvas, view, time }: Frame<'_>) {
        canvas.begin(view, sugar_paper(view.dark));
        picture.paint(canvas, 0, view, &scene.world, time);
    }
}
