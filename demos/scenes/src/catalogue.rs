//! Every demo there is.

use crate::scenes::checks::{cavity, cylinder, dam_break, gas_pool, heated_cavity, taylor_green};
use crate::scenes::{
    basin, chain, co2, compare, counting_sort, fan, football, grip, kernels, ladder, letters, multigrid,
    playground, push_back, search_block, smoke, stir, tank, tick,
};
use crate::{Scene, Settings, Spec};

/// Makes a scene, if it is one that this knows.
pub type Builder = fn(&Settings) -> Option<Box<dyn Scene>>;

/// Demos come in families that share a solver, so that a page need download only one family's code.
/// Specs are plain data, listed apart from the scenes so that the page can use them without any of it.
macro_rules! catalogue {
    ($($family:ident: { $($spec:expr => $scene:ty),* $(,)? })*) => {
        pub static SPECS: &[&Spec] = &[$($(&$spec),*),*];

        /// Each family's name and demos.
        pub const FAMILIES: &[(&str, &[&Spec])] = &[$((stringify!($family), $family::SPECS)),*];

        pub fn build(settings: &Settings) -> Option<Box<dyn Scene>> {
            None$(.or_else(|| $family::build(settings)))*
        }

        $(pub mod $family {
            use super::*;

            pub const SPECS: &[&Spec] = &[$(&$spec),*];

            pub fn build(settings: &Settings) -> Option<Box<dyn Scene>> {
                $(if settings.spec().id == $spec.id {
                    return Some(Box::new(<$scene>::new(settings)));
                })*
                None
            }
        })*
    };
}

catalogue! {
    sandbox: {
        tank::SPEC => tank::Sandbox,
    }
    particles: {
        basin::SPEC => basin::Splash,
        kernels::SPEC => kernels::Squeeze,
        counting_sort::SPEC => counting_sort::CountingSort,
        search_block::SPEC => search_block::SearchBlock,
        dam_break::SPEC => dam_break::DamBreak,
    }
    world: {
        playground::SPEC => playground::Playground,
        ladder::SPEC => ladder::Ladder,
        chain::SPECS[0] => chain::Chain,
        chain::SPECS[1] => chain::Chain,
        chain::SPECS[2] => chain::Chain,
        chain::SPECS[3] => chain::Chain,
        chain::SPECS[4] => chain::Chain,
        chain::SPECS[5] => chain::Chain,
        chain::SPECS[6] => chain::Chain,
        chain::SPECS[7] => chain::Chain,
        chain::SPECS[8] => chain::Chain,
        chain::SPECS[9] => chain::Chain,
    }
    air: {
        fan::SPEC => fan::Fan,
        push_back::SPEC => push_back::PushBack,
        football::SPEC => football::Football,
        co2::SPEC => co2::Co2,
        stir::SPEC => stir::Stir,
        grip::SPEC => grip::GripRace,
        multigrid::SPEC => multigrid::Race,
        tick::SPEC => tick::Tick,
        gas_pool::SPEC => gas_pool::GasPool,
    }
    boxes: {
        smoke::SPEC => smoke::Smoke,
        letters::SPEC => letters::Letters,
        compare::SPECS[0] => compare::Comparison,
        compare::SPECS[1] => compare::Comparison,
        compare::SPECS[2] => compare::Comparison,
        compare::SPECS[3] => compare::Comparison,
        compare::SPECS[4] => compare::Comparison,
        compare::SPECS[5] => compare::Comparison,
    }
    checks: {
        cavity::SPEC => cavity::Cavity,
        heated_cavity::SPEC => heated_cavity::HeatedCavity,
        cylinder::SPEC => cylinder::Cylinder,
        taylor_green::SPEC => taylor_green::TaylorGreen,
    }
}

pub fn find(id: &str) -> Result<&'static Spec, String> {
    SPECS.iter().copied().find(|spec| spec.id.eq_ignore_ascii_case(id)).ok_or_else(|| {
        let ids: Vec<_> = SPECS.iter().map(|spec| spec.id).collect();
        format!("there is no demo called “{}”; the demos are {}", crate::query::excerpt(id), ids.join(", "))
    })
}

/// Its place in [`FAMILIES`].
pub fn family_of(spec: &Spec) -> usize {
    FAMILIES.iter().position(|(_, specs)| specs.iter().any(|other| other.id == spec.id)).unwrap_or_default()
}
