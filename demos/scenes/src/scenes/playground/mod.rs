//! The whole page, with every writer and reader to place, move and combine.

mod layout;
mod setups;

pub use layout::parse_layout;

use paperwind_core::gas::GasKind;
use paperwind_core::{Digest, Page, Vec2, vec2};
use paperwind_writers::{Jet, Mover};

use crate::parts::{Drag, History, Recent};
use crate::plot::{Axis, Guide, Ink, Mark, Plot, Series};
use crate::spec::{ColourMap, ColourScale, LENGTH, Param, Range, Readout, SPEED};
use crate::world::{Kind, Layout, MOST_ITEMS, Placement, World};
use crate::{Scene, Settings, Spec};

const PAGE: Page = Page::STANDARD;
pub const MOST_UNDOS: usize = 50;
pub const ERASER_RADIUS: f32 = 22.0;

/// A press that travels less than this is a tap.
const TAP_SLOP: f32 = 5.0;

const UNDO: &str = "Undo";
const TIDY: &str = "Tidy";
const SKIP: &str = "Skip days";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Hand,
    Erase,
    Probe,
    Place(Kind),
}

const OWN_TOOLS: [(Tool, &str, &str); 3] =
    [(Tool::Hand, "hand", "Move"), (Tool::Erase, "erase", "Remove"), (Tool::Probe, "probe", "Probe")];

pub const TOOL_COUNT: usize = OWN_TOOLS.len() + Kind::ALL.len();

/// A tool by its place in the palette, with its name and label.
pub const fn tool(index: usize) -> (Tool, &'static str, &'static str) {
    if index < OWN_TOOLS.len() {
        return OWN_TOOLS[index];
    }
    let (kind, name, label) = Kind::ALL[index - OWN_TOOLS.len()];
    (Tool::Place(kind), name, label)
}

const TOOL_OPTIONS: [(&str, &str); TOOL_COUNT] = {
    let (mut options, mut index) = ([("", ""); TOOL_COUNT], 0);
    while index < TOOL_COUNT {
        options[index] = (tool(index).1, tool(index).2);
        index += 1;
    }
    options
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    None,
    Wind,
    Warmth,
    Gas(GasKind),
}

/// The gases come in the order of [`GasKind::ALL`].
const OVERLAYS: &[(&str, &str)] = &[
    ("none", "None"),
    ("wind", "Wind"),
    ("warmth", "Warmth"),
    ("smoke", "Smoke"),
    ("co2", "Carbon dioxide"),
    ("chlorine", "Chlorine"),
    ("sweet", "Sweet smell"),
    ("foul", "Foul smell"),
    ("sour", "Sour smell"),
    ("sharp", "Sharp smell"),
    ("spores", "Spores"),
];

pub static SPEC: Spec = Spec {
    id: "playground",
    page: PAGE,
    params: &[
        Param::choice("tool", "Pick a thing, then press on the page", &TOOL_OPTIONS).as_palette(),
        Param::choice("setup", "Set-up", setups::NAMES),
        Param::choice("overlay", "Overlay", OVERLAYS),
        Param::choice("scale", "Strongest tool", super::fan::SCALES),
        Param::number("breeze", "Breeze", 0.0, Range::new(0.0, 80.0, 1.0, SPEED)),
        Param::number("tilt", "Tilt", 0.0, Range::new(-0.5, 0.5, 0.01, "g")),
        Param::switch("window", "Window open").off(),
        Param::switch("mask", "Mask").off(),
    ],
    readouts: &[
        Readout::speed("probe-wind", "Probe: wind").in_ink(Ink::Wind),
        Readout::new("probe-warmth", "Probe: warmth", "", 2).in_ink(Ink::Flame),
        Readout::new("probe-gas", "Probe: gas", LENGTH, 2).in_ink(Ink::Gas),
        Readout::speed("fastest-wind", "Fastest wind"),
        Readout::count("things", "Things").announced(),
        Readout::new("room", "Room chlorine", "%", 0),
    ],
    actions: &[UNDO, TIDY, SKIP],
    scale: Some(ColourScale { map: ColourMap::Amount, low: "none", high: "most (see the probe)" }),
    gesture: Some("Hold a thing to drag it; tap to switch it"),
    still_tick: 70,
    ..Spec::PLAIN
};

/// What the present press is doing.
#[derive(Clone, Copy)]
enum Press {
    /// `grab` is from the finger to the item. `start` is where the finger came down, until it has moved.
    Item {
        id: u32,
        grab: Vec2,
        start: Option<Vec2>,
    },
    Wave,
    Erase,
    Probe,
    Refused,
}

pub struct Playground {
    pub world: World,
    pub overlay: Overlay,
    pub probe: Vec2,
    tool: Tool,
    finger: Drag,
    press: Option<Press>,
    /// The layout before the present press, and before each earlier edit.
    before_press: Layout,
    undos: Recent<Layout>,
    settings: Settings,
    probed: History<3>,
}

impl Playground {
    pub fn new(settings: &Settings) -> Self {
        let mut scene = Self {
            world: World::new(PAGE, settings.seed, &setups::placements(settings.choice("setup"))),
            overlay: Overlay::None,
            probe: vec2(256.0, 200.0),
            tool: Tool::Hand,
            finger: Drag::default(),
            press: None,
            before_press: Layout::new(),
            undos: Recent::new(MOST_UNDOS),
            settings: settings.clone(),
            probed: History::new(10, 3),
        };
        scene.configure();
        scene
    }

    /// Where the eraser is, while it is in use.
    pub fn eraser(&self) -> Option<Vec2> {
        matches!(self.press, Some(Press::Erase)).then_some(self.finger.place())
    }

    fn configure(&mut self) {
        let (settings, world) = (&self.settings, &mut self.world);
        self.tool = tool(settings.number("tool") as usize).0;
        self.overlay = match settings.number("overlay") as usize {
            own @ 0..3 => [Overlay::None, Overlay::Wind, Overlay::Warmth][own],
            gas => Overlay::Gas(GasKind::ALL[gas - 3]),
        };
        let scale = super::fan::scale_of(settings);
        (world.dryer, world.palm) = (Jet::dryer(scale), Mover::hand(scale));
        (world.breeze, world.air.tilt) = (settings.number("breeze"), vec2(settings.number("tilt"), 0.0));
        (world.room.window_is_open, world.room.wears_mask) =
            (settings.number("window") > 0.0, settings.number("mask") > 0.0);
    }

    /// Clean paper and still air, with these things on it.
    fn lay_out(&mut self, layout: &Layout) {
        self.world = World::new(PAGE, self.settings.seed, &[]);
        self.world.arrange(layout);
        self.configure();
    }

    fn begin_press(&mut self, place: Vec2) -> Press {
        self.before_press = self.world.layout();
        let grabbed = |wanted: &dyn Fn(Kind) -> bool| {
            let item = self.world.item_at(place, wanted)?;
            Some(Press::Item { id: item.id, grab: item.place - place, start: Some(place) })
        };
        match self.tool {
            _ if self.world.room.is_evacuated() => Press::Refused,
            Tool::Hand => grabbed(&|_| true).unwrap_or(Press::Wave),
            Tool::Probe => Press::Probe,
            Tool::Erase => {
                let id = self.world.item_at(place, |_| true).map(|item| item.id);
                id.into_iter().for_each(|id| self.world.remove(id));
                Press::Erase
            }
            Tool::Place(kind) => grabbed(&|other| other == kind && !kind.is_poured()).unwrap_or_else(|| {
                let id = self.world.add(Placement { kind, home: place, is_on: true });
                id.map_or(Press::Refused, |id| Press::Item { id, grab: Vec2::ZERO, start: Some(place) })
            }),
        }
    }

    fn end_press(&mut self) {
        let Some(press) = self.press.take() else { return };
        self.world.hand.point(None);
        match press {
            Press::Item { id, start: Some(_), .. } if self.before_press.iter().any(|entry| entry.0 == id) => {
                self.world.tap(id)
            }
            Press::Item { id, grab, start: None } => {
                self.world.carry(id, self.finger.target() + grab);
                self.world.put_down(id);
            }
            _ => {}
        }
        let layout = self.world.layout();
        if layout.len() != self.before_press.len()
            || layout.iter().any(|entry| !self.before_press.contains(entry))
        {
            self.undos.push(std::mem::take(&mut self.before_press));
        }
    }

    /// Wind, warmth and gas. The gas is the overlay's, or else all of them together.
    fn at_probe(&self) -> [f32; 3] {
        let air = &self.world.air;
        let shown = GasKind::ALL
            .into_iter()
            .filter(|&kind| !matches!(self.overlay, Overlay::Gas(chosen) if chosen != kind));
        [
            air.wind_at(self.probe).length(),
            air.warmth_at(self.probe),
            shown.map(|kind| air.gas_at(kind, self.probe)).sum(),
        ]
    }
}

impl Scene for Playground {
    fn step(&mut self) {
        self.finger.step();
        match self.press {
            Some(Press::Item { id, grab, start: None }) => self.world.carry(id, self.finger.place() + grab),
            Some(Press::Erase) => self.world.wipe(self.finger.place(), ERASER_RADIUS),
            _ => {}
        }
        self.world.step();
        let probed = self.at_probe();
        self.probed.record(|| probed);
    }

    fn changed(&mut self, name: &str, settings: &Settings) {
        self.end_press();
        self.settings = settings.clone();
        if name == "setup" {
            self.undos.push(self.world.layout());
            self.lay_out(&(1..).zip(setups::placements(settings.choice("setup"))).collect());
        }
        self.configure();
    }

    fn act(&mut self, label: &str) {
        self.end_press();
        match label {
            UNDO => self.undos.pop().into_iter().for_each(|layout| self.world.arrange(&layout)),
            TIDY => self.lay_out(&self.world.layout()),
            _ => self.world.skip_days(),
        }
    }

    fn point(&mut self, place: Option<Vec2>) {
        self.finger.point(place);
        let Some(place) = place else { return self.end_press() };
        let press = self.press.unwrap_or_else(|| self.begin_press(place));
        self.press = Some(match press {
            Press::Item { id, grab, start: Some(start) } if start.distance(place) > TAP_SLOP => {
                Press::Item { id, grab, start: None }
            }
            other => other,
        });
        match press {
            Press::Wave => self.world.hand.point(Some(place)),
            Press::Probe => self.probe = place,
            _ => {}
        }
    }

    fn drawing(&self) -> Option<String> {
        let layout = self.world.layout();
        let is_as_given =
            layout.iter().map(|entry| entry.1).eq(setups::placements(self.settings.choice("setup")));
        (!is_as_given).then(|| layout::spell_layout(&layout))
    }

    fn load_drawing(&mut self, text: &str) {
        self.end_press();
        parse_layout(text).iter().for_each(|layout| self.lay_out(layout));
    }

    fn readouts(&self) -> Vec<f32> {
        let world = &self.world;
        [self.at_probe(), [world.air.fastest_wind(), world.items.len() as f32, 100.0 * world.room.level()]]
            .concat()
    }

    fn plots(&self) -> Vec<Plot> {
        let wind = Series::new("wind", Ink::Wind, Mark::Solid, self.probed.points(0));
        let others = vec![
            Series::new("warmth", Ink::Flame, Mark::Solid, self.probed.points(1)),
            Series::new("gas, cells deep", Ink::Gas, Mark::Dashed, self.probed.points(2)),
        ];
        let candle = Guide::new("candle out", Ink::Flame, paperwind_things::candle::BLOW_OUT);
        let time = self.probed.time_axis();
        vec![
            Plot::new(
                time.clone(),
                Axis::from_zero("Wind at the probe, cells/s", 60.0, wind.heights()),
                vec![wind],
            )
            .with_levels([candle]),
            Plot::new(
                time,
                Axis::from_zero("At the probe", 1.0, others.iter().flat_map(Series::heights)),
                others,
            ),
        ]
    }

    fn message(&self) -> Option<String> {
        let world = &self.world;
        Some(match () {
            () if world.room.is_evacuated() => {
                "Too much chlorine: everyone out! Open the window to air the room.".into()
            }
            () if world.all(Kind::Bleach).next().is_some() => {
                "Never mix bleach and vinegar for real. The gas is poison.".into()
            }
            () if world.is_skipping() => "Days go by…".into(),
            () if world.items.len() == MOST_ITEMS => {
                format!("The page is full at {MOST_ITEMS} things. Remove one to add another.")
            }
            () => return None,
        })
    }

    fn is_at_rest(&self) -> bool {
        self.press.is_none() && self.world.is_at_rest()
    }

    fn digest(&self, digest: &mut Digest) {
        self.world.digest(digest);
    }
}
