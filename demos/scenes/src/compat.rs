//! What release 0.1.0 offered, under its old names.
#![allow(deprecated)]

use paperwind_core::vec2;
use serde::{Deserialize, Serialize};

use crate::demos::sandbox::tank::presets::Preset;
use crate::protocol::Command;
use crate::spec::Kind;
use crate::{Event, Run, Settings, catalogue, demos};

/// The demos, which are now in [`crate::demos`].
#[doc(hidden)]
pub mod scenes {
    pub use crate::demos::air::{co2, fan, football, grip, multigrid, push_back, stir, tick};
    pub use crate::demos::boxes::{compare, letters, smoke};
    pub use crate::demos::particles::{basin, counting_sort, kernels, search_block};
    pub use crate::demos::sandbox::tank;
    pub use crate::demos::world::{chain, ladder, playground};

    pub mod checks {
        pub use crate::demos::air::gas_pool;
        pub use crate::demos::checks::{cavity, cylinder, heated_cavity, taylor_green};
        pub use crate::demos::particles::dam_break;
        pub use crate::kit::published;
    }
}

/// Pieces that several scenes are built from.
pub mod parts {
    pub use crate::kit::parts::{Drag, Fingers, History, Motes, Recent, rainbow, stroke};

    #[deprecated = "demos read typed parameters"]
    pub mod sliders {
        use paperwind_core::tank::{Advection, Physics, Tank};

        use crate::Settings;
        use crate::kit::parts::sliders::{self as typed, Method};
        pub use crate::kit::parts::sliders::{
            BUOYANCY_UNIT, CONFINEMENT_UNIT, SPREAD_UNIT, VISCOSITY_UNIT, WIDTHS, dye_zoom,
        };
        use crate::spec::{Param, Readout};

        pub const FADE: Param = typed::FADE.named("fade");
        pub const ADVECTION: Param = typed::ADVECTION.named("advection");
        pub const READOUTS: [Readout; 3] = [typed::DIVERGENCE, typed::ENERGY, typed::FASTEST];

        pub const fn viscosity(default: f32, most: f32) -> Param {
            typed::viscosity(default, most).named("viscosity")
        }

        pub const fn confinement(default: f32) -> Param {
            typed::confinement(default).named("confinement")
        }

        pub const fn buoyancy(default: f32) -> Param {
            typed::buoyancy(default).named("buoyancy")
        }

        pub fn readouts(tank: &Tank) -> Vec<f32> {
            vec![typed::divergence_left(tank), tank.energy(), tank.fastest()]
        }

        pub fn apply(tank: &mut Tank, settings: &Settings, sor_sweeps: u32) {
            let number = |name| settings.value(name).expect("the demo has the tank's sliders");
            let is_sor = super::super::choice(settings, "solver") == "sor";
            tank.physics = Physics {
                dye_spread: tank.physics.dye_spread,
                fade_rate: number("fade"),
                advection: advection(settings),
                solver: if is_sor { Method::Sor } else { Method::Multigrid }.solver(sor_sweeps),
                ..typed::physics(number("viscosity"), number("confinement"), number("buoyancy"))
            };
        }

        pub fn advection(settings: &Settings) -> Advection {
            typed::SCHEMES.values[typed::SCHEMES.position(super::super::choice(settings, "advection"))]
        }
    }
}

/// Something the reader does between two ticks.
#[deprecated = "use `Event` with `Run::perform`, or `Run::hover` and `Run::coarsen`"]
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Input {
    Set(usize, f32),
    Action(usize),
    Hold(f32, f32),
    Release,
    Touch(u32, Option<(f32, f32)>),
    Coarsen(bool),
    Hover(Option<(f32, f32)>),
}

impl Input {
    pub(crate) fn to_command(self) -> Option<Command> {
        Some(match self {
            Self::Set(index, value) => Command::Do(Event::Set(index, value)),
            Self::Action(index) => Command::Do(Event::Action(index)),
            Self::Hold(x, y) => return Self::Touch(0, Some((x, y))).to_command(),
            Self::Release => Command::Do(Event::Touch(0, None)),
            Self::Touch(_, Some((x, y))) | Self::Hover(Some((x, y))) if x.is_nan() || y.is_nan() => {
                return None;
            }
            Self::Touch(finger, place) => Command::Do(Event::touch(finger, place.map(|(x, y)| vec2(x, y)))),
            Self::Coarsen(_) => Command::Adapt(true),
            Self::Hover(place) => Command::Hover(place),
        })
    }
}

impl Run {
    #[deprecated = "use `perform`, `hover` or `coarsen`"]
    pub fn apply(&mut self, input: Input) {
        match (input, input.to_command()) {
            (Input::Coarsen(is_announced), _) => self.coarsen(is_announced),
            (_, Some(Command::Do(event))) => self.perform(event),
            (_, Some(Command::Hover(place))) => self.hover(place.map(|(x, y)| vec2(x, y))),
            _ => {}
        }
    }
}

#[deprecated = "use `Run::header`"]
pub fn run_header(run: &Run) -> Vec<String> {
    run.header()
}

#[deprecated = "use `Run::row`"]
pub fn run_row(run: &Run, is_last: bool) -> Vec<String> {
    run.row(is_last)
}

#[deprecated = "use the options of the tank's `preset` parameter"]
pub const PRESET_NAMES: &[(&str, &str)] = Preset::CHOICES.keys;

impl Preset {
    #[deprecated = "use the options of the tank's `preset` parameter"]
    pub const ALL: [Self; 6] = *Self::CHOICES.values.first_chunk().unwrap();
}

fn choice(settings: &Settings, name: &str) -> &'static str {
    let index = settings.spec().param_index(name).expect("the demo has that parameter");
    let Kind::Choice(options) = settings.spec().params[index].kind else { panic!("{name} is not a choice") };
    options[settings.values()[index] as usize].0
}

macro_rules! choices_by_name {
    ($($scene:ty),*) => {$(
        impl $scene {
            #[deprecated = "use `look`, or the run's settings"]
            pub fn choice(&self, name: &str) -> &'static str {
                choice(&self.params.source, name)
            }
        }
    )*};
}

choices_by_name!(demos::particles::basin::Splash, demos::sandbox::tank::Sandbox);

macro_rules! constructors {
    ($($module:ident::$scene:ident),* $(,)?) => {$(
        impl $module::$scene {
            #[deprecated = "use `Run::new`, and `scene_as` to look inside"]
            pub fn new(settings: &Settings) -> Self {
                catalogue::start(settings)
            }
        }
    )*};
}

use scenes::checks::*;
use scenes::*;

constructors! {
    basin::Splash, cavity::Cavity, chain::Chain, co2::Co2, compare::Comparison, counting_sort::CountingSort,
    cylinder::Cylinder, dam_break::DamBreak, fan::Fan, football::Football, gas_pool::GasPool, grip::GripRace,
    heated_cavity::HeatedCavity, kernels::Squeeze, ladder::Ladder, letters::Letters, multigrid::Race,
    playground::Playground, push_back::PushBack, search_block::SearchBlock, smoke::Smoke, stir::Stir,
    tank::Sandbox, taylor_green::TaylorGreen, tick::Tick,
}
