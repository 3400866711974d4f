//! Every demo there is, in families that share a solver, so that a page need download only one family's code.

use std::any::Any;

use crate::fields::Fields;
use crate::kit::demo::Demo;
use crate::kit::excerpt::excerpt;
use crate::kit::params::Declared;
use crate::{Scene, Settings, Spec, demos};

/// The one list of demos: each one's module, spec and type. It is handed to the macro `$then`.
///
/// It declares the module `demos/<family>/<module>` here and again in `paperwind-paint`, so a demo
/// with no scene or no picture, or under the wrong family, does not compile.
#[doc(hidden)]
#[macro_export]
macro_rules! with_demos {
    ($then:ident) => {
        $then! {
            sandbox {
                tank::{SPEC, Sandbox}
            }
            particles {
                basin::{SPEC, Splash}
                kernels::{SPEC, Squeeze}
                counting_sort::{SPEC, CountingSort}
                search_block::{SPEC, SearchBlock}
                dam_break::{SPEC, DamBreak}
                crowding::{SPEC, Crowding}
                slope::{SPEC, Slope}
                brush_past::{SPEC, BrushPast}
                sound::{SPEC, Sound}
                every_pair::{SPEC, EveryPair}
                next_door::{SPEC, NextDoor}
                half_block::{SPEC, HalfBlock}
                gauge::{SPEC, Gauge}
            }
            world {
                playground::{SPEC, Playground}
                ladder::{SPEC, Ladder}
                chain::{SPECS, Chain}
            }
            air {
                fan::{SPEC, Fan}
                push_back::{SPEC, PushBack}
                football::{SPEC, Football}
                co2::{SPEC, Co2}
                stir::{SPEC, Stir}
                grip::{SPEC, GripRace}
                multigrid::{SPEC, Race}
                tick::{SPEC, Tick}
                gas_pool::{SPEC, GasPool}
            }
            wind {
                one_arrow::{SPEC, OneArrow}
                arrows::{SPEC, Arrows}
                paint_wind::{SPEC, PaintWind}
                blend::{SPEC, Blend}
                gust::{SPEC, Gust}
                ease::{SPEC, Ease}
                send_or_fetch::{SPEC, SendOrFetch}
                trace_back::{SPEC, TraceBack}
                ride::{SPEC, Ride}
                smear::{SPEC, Smear}
                carry::{SPEC, Carry}
                overshoot::{SPEC, Overshoot}
                extrapolate::{SPEC, Extrapolate}
                there_and_back::{SPEC, ThereAndBack}
                own_air::{SPEC, OwnAir}
            }
            pressure {
                one_cell::{SPEC, OneCell}
                one_pressure::{SPEC, OnePressure}
                pressure_row::{SPEC, PressureRow}
                be_the_solver::{SPEC, BeTheSolver}
                push_to_swirl::{SPEC, PushToSwirl}
                reach::{SPEC, Reach}
                news::{SPEC, News}
                wrinkles::{SPEC, Wrinkles}
                one_sweep::{SPEC, OneSweep}
                v_cycle::{SPEC, VCycle}
                mirror::{SPEC, Mirror}
            }
            readers {
                threshold::{SPEC, Threshold}
                grain::{SPEC, Grain}
                lag::{SPEC, Lag}
                closing::{SPEC, Closing}
                catch_up::{SPEC, CatchUp}
                doublet::{SPEC, Doublet}
                pool_section::{SPEC, PoolSection}
                gas_cells::{SPEC, GasCells}
                slump::{SPEC, Slump}
                plume::{SPEC, Plume}
                gas_count::{SPEC, GasCount}
                draught::{SPEC, Draught}
                drying::{SPEC, Drying}
                fire_wind::{SPEC, FireWind}
                ember::{SPEC, Ember}
            }
            boxes {
                smoke::{SPEC, Smoke}
                letters::{SPEC, Letters}
                side_view::{SPEC, SideView}
                compare::{SPECS, Comparison}
                rub::{SPEC, Rub}
                faces::{SPEC, Faces}
                paddle::{SPEC, Paddle}
            }
            checks {
                cavity::{SPEC, Cavity}
                heated_cavity::{SPEC, HeatedCavity}
                cylinder::{SPEC, Cylinder}
                taylor_green::{SPEC, TaylorGreen}
            }
            wings {
                tunnel::{SPEC, WindTunnel}
            }
        }
    };
}

/// Makes a scene, if it is one that this knows.
pub type Builder = fn(&Settings) -> Option<Box<dyn Scene>>;

/// Specs are plain data, listed apart from the scenes so that the page can use them without any of their code.
macro_rules! catalogue {
    ($($family:ident { $($module:ident::{$specs:ident, $scene:ident})* })*) => {
        pub static SPECS: &[&Spec] = joined![$($(demos::$family::$module::$specs),*),*];

        /// Each family's name and demos.
        pub const FAMILIES: &[(&str, &[&Spec])] = &[$((stringify!($family), $family::SPECS)),*];

        pub fn build(settings: &Settings) -> Option<Box<dyn Scene>> {
            None$(.or_else(|| $family::build(settings)))*
        }

        /// This is no method of a scene, so that an engine which exports nothing is built without it.
        pub(crate) fn fields(scene: &dyn Any) -> Option<Fields> {
            None$($(.or_else(|| fields_of::<demos::$family::$module::$scene>(scene)))*)*
        }

        $(pub mod $family {
            use super::*;

            pub const SPECS: &[&Spec] = joined![$(demos::$family::$module::$specs),*];

            pub fn build(settings: &Settings) -> Option<Box<dyn Scene>> {
                $(if demos::$family::$module::$specs.as_slice().iter().any(|spec| spec.id == settings.spec().id) {
                    return Some(Box::new(start::<demos::$family::$module::$scene>(settings)));
                })*
                None
            }
        })*
    };
}

/// One list from specs and arrays of specs.
macro_rules! joined {
    ($($specs:path),*) => {&{
        let (mut all, mut filled) = ([&Spec::PLAIN; 0 $(+ $specs.as_slice().len())*], 0);
        $(let mut rest = $specs.as_slice();
        while let [spec, others @ ..] = rest {
            (all[filled], rest) = (spec, others);
            filled += 1;
        })*
        all
    }};
}

with_demos!(catalogue);

/// A page calls functions of these specs, so they cannot reach it packed.
pub static UNPACKABLE: &[&Spec] = &[&demos::wings::tunnel::SPEC];

pub(crate) fn start<D: Demo>(settings: &Settings) -> D {
    D::start(D::Params::read(settings))
}

fn fields_of<D: Demo>(scene: &dyn Any) -> Option<Fields> {
    Some(D::FIELDS?(scene.downcast_ref()?))
}

pub fn find(id: &str) -> Result<&'static Spec, String> {
    SPECS.iter().copied().find(|spec| spec.id.eq_ignore_ascii_case(id)).ok_or_else(|| {
        let ids: Vec<_> = SPECS.iter().map(|spec| spec.id).collect();
        format!("there is no demo called “{}”; the demos are {}", excerpt(id), ids.join(", "))
    })
}

/// Its place in [`FAMILIES`].
pub fn family_of(spec: &Spec) -> usize {
    FAMILIES.iter().position(|(_, specs)| specs.iter().any(|other| other.id == spec.id)).unwrap_or_default()
}
