//! The whole page, with every writer and reader to place, move and combine.

mod layout;
mod picture;
mod setups;
mod tools;

pub use layout::parse_layout;
pub use paperwind_kit::spec::MOST_UNDOS;
pub use tools::{TOOL_COUNT, Tool, tool};

use layout::PAGE;
use paperwind_core::gas::GasKind;
use paperwind_kit::parts::sliders;
use paperwind_kit::scene::Arrangement;
use paperwind_kit::spec::Editing;
use paperwind_paint::prelude::*;
use paperwind_writers::{Jet, Mover, SpeedScale};
use setups::SetUp;

use crate::world::{Kind, Layout, MOST_ITEMS, Placement, World, half_seen_depth};

pub const ERASER_RADIUS: f32 = 22.0;

/// A press that travels less than this is a tap.
const TAP_SLOP: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    None,
    Wind,
    Warmth,
    Gas(GasKind),
}

const OVERLAYS: Choices<Overlay> = rows![
    ("none", "None") => Overlay::None,
    ("wind", "Wind") => Overlay::Wind,
    ("warmth", "Warmth") => Overlay::Warmth,
    ("smoke", "Smoke") => Overlay::Gas(GasKind::Smoke),
    ("co2", "Carbon dioxide") => Overlay::Gas(GasKind::CarbonDioxide),
    ("chlorine", "Chlorine") => Overlay::Gas(GasKind::Chlorine),
    ("sweet", "Sweet smell") => Overlay::Gas(GasKind::Sweet),
    ("foul", "Foul smell") => Overlay::Gas(GasKind::Foul),
    ("sour", "Sour smell") => Overlay::Gas(GasKind::Sour),
    ("sharp", "Sharp smell") => Overlay::Gas(GasKind::Sharp),
    ("spores", "Spores") => Overlay::Gas(GasKind::Spores),
];

params! {
    tool: Tool = choice("Pick a thing, then press on the page", tools::CHOICES, "hand").in_palette(),
    setup: SetUp = choice("Set-up", SetUp::CHOICES, "party"),
    overlay: Overlay = choice("Overlay", OVERLAYS, "none").for_looks(),
    scale: SpeedScale = sliders::SPEED_SCALE,
    breeze: f32 = slider("Breeze", 0.0, Range::new(0.0, 80.0, 1.0, SPEED)),
    tilt: f32 = sliders::TILT,
    window: bool = switch("Window open", false),
    mask: bool = switch("Mask", false),
}

pub const WINDS: Shades =
    Shades::new(ColourMap::Amount, Spread::Open { half: 50.0 }, ["none", "most"], SPEED);

pub static SPEC: Spec = Spec {
    page: PAGE,
    gesture: Some("Hold a thing to drag it; tap to switch it"),
    editing: Some(Editing { set_up: Name::setup.text(), tool: Name::tool.text(), outlasts_reset: false }),
    still_tick: 70,
    changed_in: Some(Release::V0_2_0),
    ..Spec::of::<Playground>("playground")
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

#[derive(Clone)]
pub struct Playground {
    pub world: World,
    pub overlay: Overlay,
    pub probe: Vec2,
    finger: Drag,
    press: Option<Press>,
    /// The layout before the present press, and before each earlier edit.
    before_press: Layout,
    undos: Recent<(SetUp, Layout)>,
    params: Params,
    probed: History<3>,
}

impl Playground {
    /// Where the eraser is, while it is in use.
    pub fn eraser(&self) -> Option<Vec2> {
        matches!(self.press, Some(Press::Erase)).then_some(self.finger.place())
    }

    fn configure(&mut self) {
        let (params, world) = (&self.params, &mut self.world);
        self.overlay = params.overlay;
        (world.dryer, world.palm) = (Jet::dryer(params.scale), Mover::hand(params.scale));
        (world.breeze, world.air.tilt) = (params.breeze, vec2(params.tilt, 0.0));
        (world.room.window_is_open, world.room.wears_mask) = (params.window, params.mask);
    }

    fn undo(&mut self) {
        self.end_press();
        let Some((set_up, layout)) = self.undos.pop() else { return };
        self.params.setup = set_up;
        // There is no telling one fire's flames, embers and smoke from another's, so all the mess goes.
        let mut leaving = self.world.layout().into_iter().filter(|entry| !layout.contains(entry));
        if leaving.any(|(_, placement)| self.world.has_spread(placement)) {
            self.lay_out(&layout);
        } else {
            self.world.arrange(&layout);
        }
    }

    fn tidy(&mut self) {
        self.end_press();
        self.lay_out(&self.world.layout());
    }

    fn skip_days(&mut self) {
        self.end_press();
        self.world.skip_days();
    }

    /// Clean paper and still air, with these things on it.
    fn lay_out(&mut self, layout: &Layout) {
        self.world = World::new(PAGE, self.params.source.seed, &[]);
        self.world.arrange(layout);
        self.configure();
    }

    fn begin_press(&mut self, place: Vec2) -> Press {
        self.before_press = self.world.layout();
        let grabbed = |wanted: &dyn Fn(Kind) -> bool| {
            let item = self.world.item_at(place, wanted)?;
            Some(Press::Item { id: item.id, grab: item.place - place, start: Some(place) })
        };
        match self.params.tool {
            _ if self.world.room.is_evacuated() => Press::Refused,
            Tool::Hand => grabbed(&|_| true).unwrap_or(Press::Wave),
            Tool::Probe => Press::Probe,
            Tool::Erase => {
                if let Some(item) = self.world.item_at(place, |_| true) {
                    self.world.remove(item.id);
                }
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
        let has_news = layout.iter().any(|entry| !self.before_press.contains(entry));
        if has_news || layout.len() != self.before_press.len() {
            self.undos.push((self.params.setup, std::mem::take(&mut self.before_press)));
        }
    }

    /// Brings what the finger holds to where it now is.
    fn follow_finger(&mut self) {
        match self.press {
            Some(Press::Item { id, grab, start: None }) => self.world.carry(id, self.finger.place() + grab),
            Some(Press::Erase) => self.world.wipe(self.finger.place(), ERASER_RADIUS),
            _ => {}
        }
    }

    /// Wind, warmth and gas. The gas is the overlay's, or else all of them together.
    fn at_probe(&self) -> [f32; 3] {
        let air = &self.world.air;
        let is_shown = |&kind: &GasKind| !matches!(self.overlay, Overlay::Gas(chosen) if chosen != kind);
        let gas = GasKind::ALL.into_iter().filter(is_shown).map(|kind| air.gas_at(kind, self.probe)).sum();
        [air.wind_at(self.probe).length(), air.warmth_at(self.probe), gas]
    }
}

fn arrangement(set_up: SetUp, layout: &Layout) -> Arrangement {
    // Undo puts things back in another order.
    let given = setups::placements(set_up);
    let is_as_given =
        given.len() == layout.len() && given.iter().all(|thing| layout.iter().any(|entry| entry.1 == *thing));
    Arrangement { set_up: set_up as u8 as f32, drawing: (!is_as_given).then(|| layout::spell_layout(layout)) }
}

impl Demo for Playground {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::speed("probe-wind", "Probe: wind").in_ink(Ink::Wind) => |scene| scene.at_probe()[0],
        Readout::new("probe-warmth", "Probe: warmth", "", 2).in_ink(Ink::Flame)
            => |scene| scene.at_probe()[1],
        Readout::new("probe-gas", "Probe: gas", LENGTH, 2).in_ink(Ink::Gas) => |scene| scene.at_probe()[2],
        Readout::speed("fastest-wind", "Fastest wind") => |scene| scene.world.air.fastest_wind(),
        Readout::count("things", "Things").announced() => |scene| scene.world.items.len() as f32,
        Readout::new("room", "Room chlorine", "%", 0) => |scene| 100.0 * scene.world.room.level(),
    ];
    const BUTTONS: Buttons<Self> = rows![
        ("undo", "Undo") => Self::undo,
        ("tidy", "Tidy") => Self::tidy,
        ("skip-days", "Skip days") => Self::skip_days,
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_air(&scene.world.air));

    fn is_drawing(text: &str) -> bool {
        parse_layout(text).is_some()
    }

    fn start(params: Params) -> Self {
        let mut scene = Self {
            world: World::new(PAGE, params.source.seed, &setups::placements(params.setup)),
            overlay: Overlay::None,
            probe: vec2(256.0, 200.0),
            finger: Drag::default(),
            press: None,
            before_press: Layout::new(),
            undos: Recent::new(MOST_UNDOS),
            probed: History::new(10, 3),
            params,
        };
        scene.configure();
        scene
    }

    fn changed(&mut self, params: Params, name: Name) {
        self.end_press();
        let before = std::mem::replace(&mut self.params, params);
        if name == Name::setup {
            self.undos.push((before.setup, self.world.layout()));
            self.lay_out(&(1..).zip(setups::placements(self.params.setup)).collect());
        }
        self.configure();
    }

    fn set_by_buttons(&self) -> Vec<(Name, f32)> {
        vec![(Name::setup, self.params.setup as u8 as f32)]
    }
}

impl Scene for Playground {
    fn step(&mut self) {
        self.finger.step();
        self.follow_finger();
        self.world.step();
        let probed = self.at_probe();
        self.probed.record(|| probed);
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

    fn catch_up(&mut self) -> bool {
        let is_trailing = matches!(self.press, Some(Press::Item { start: None, .. } | Press::Erase));
        if is_trailing {
            self.finger.catch_up();
            self.follow_finger();
        }
        is_trailing
    }

    fn is_editing(&self, finger: u32) -> bool {
        finger == 0 && self.press.is_some_and(|press| !matches!(press, Press::Wave))
    }

    fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    fn undo_steps(&self) -> Vec<Arrangement> {
        self.undos.iter().map(|(set_up, layout)| arrangement(*set_up, layout)).collect()
    }

    fn drawing(&self) -> Option<String> {
        arrangement(self.params.setup, &self.world.layout()).drawing
    }

    fn load_drawing(&mut self, text: &str) {
        self.end_press();
        if let Some(layout) = parse_layout(text) {
            self.lay_out(&layout);
        }
    }

    fn plots(&self) -> Vec<Plot> {
        let wind = self.probed.plot("Wind at the probe, cells/s", 60.0, &[("wind", Ink::Wind, Mark::Solid)]);
        let others = vec![
            Series::new("warmth", Ink::Flame, Mark::Solid, self.probed.points(1)),
            Series::new("gas, cells deep", Ink::Gas, Mark::Dashed, self.probed.points(2)),
        ];
        let candle = Guide::new("candle out", Ink::Flame, paperwind_things::candle::BLOW_OUT);
        vec![wind.with_levels([candle]), Plot::fitted(self.probed.time_axis(), "At the probe", 1.0, others)]
    }

    fn message(&self) -> Option<String> {
        let world = &self.world;
        if world.room.is_evacuated() {
            Some("Too much chlorine: everyone out! Open the window to air the room.".into())
        } else if world.all(Kind::Bleach).next().is_some() {
            Some("Never mix bleach and vinegar for real. The gas is poison.".into())
        } else if world.is_skipping() {
            Some("Days go by…".into())
        } else {
            let is_full = world.items.len() == MOST_ITEMS;
            is_full.then(|| format!("The page is full at {MOST_ITEMS} things. Remove one to add another."))
        }
    }

    fn is_at_rest(&self) -> bool {
        self.press.is_none() && self.world.is_at_rest()
    }

    fn shades(&self) -> Option<Shades> {
        let (half, unit) = match self.overlay {
            Overlay::None => return None,
            Overlay::Wind => return Some(WINDS),
            Overlay::Warmth => (0.2, ""),
            Overlay::Gas(kind) => (half_seen_depth(kind), "cells deep"),
        };
        Some(Shades { spread: Spread::Open { half }, unit, ..WINDS })
    }

    fn digest(&self, digest: &mut Digest) {
        self.world.digest(digest);
    }
}
