//! Every demo there is.

use crate::scenes::checks::{cavity, cylinder, dam_break, gas_pool, heated_cavity, taylor_green};
use crate::scenes::{
    basin, chain, co2, compare, counting_sort, fan, football, grip, kernels, ladder, letters, multigrid,
    playground, push_back, search_block, smoke, stir, tank, tick,
};
use crate::{Scene, Settings, Spec};

/// Specs are plain data, listed apart from the scenes so that the page can use them without
/// linking the engine.
macro_rules! catalogue {
    ($($spec:expr => $scene:ty),* $(,)?) => {
        pub static SPECS: &[&Spec] = &[$(&$spec),*];

        pub(crate) fn build(settings: &Settings) -> Box<dyn Scene> {
            $(if settings.spec().id == $spec.id {
                return Box::new(<$scene>::new(settings));
            })*
            unreachable!("every spec is in the catalogue")
        }
    };
}

catalogue! {
    tank::SPEC => tank::Sandbox,
    basin::SPEC => basin::Splash,
    playground::SPEC => playground::Playground,
    fan::SPEC => fan::Fan,
    ladder::SPEC => ladder::Ladder,
    grip::SPEC => grip::GripRace,
    push_back::SPEC => push_back::PushBack,
    multigrid::SPEC => multigrid::Race,
    tick::SPEC => tick::Tick,
    football::SPEC => football::Football,
    co2::SPEC => co2::Co2,
    stir::SPEC => stir::Stir,
    smoke::SPEC => smoke::Smoke,
    letters::SPEC => letters::Letters,
    kernels::SPEC => kernels::Squeeze,
    counting_sort::SPEC => counting_sort::CountingSort,
    search_block::SPEC => search_block::SearchBlock,
    cavity::SPEC => cavity::Cavity,
    heated_cavity::SPEC => heated_cavity::HeatedCavity,
    cylinder::SPEC => cylinder::Cylinder,
    taylor_green::SPEC => taylor_green::TaylorGreen,
    dam_break::SPEC => dam_break::DamBreak,
    gas_pool::SPEC => gas_pool::GasPool,
    compare::SPECS[0] => compare::Comparison,
    compare::SPECS[1] => compare::Comparison,
    compare::SPECS[2] => compare::Comparison,
    compare::SPECS[3] => compare::Comparison,
    compare::SPECS[4] => compare::Comparison,
    compare::SPECS[5] => compare::Comparison,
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

pub fn find(id: &str) -> Result<&'static Spec, String> {
    SPECS.iter().copied().find(|spec| spec.id.eq_ignore_ascii_case(id)).ok_or_else(|| {
        let ids: Vec<_> = SPECS.iter().map(|spec| spec.id).collect();
        format!("there is no demo called “{id}”; the demos are {}", ids.join(", "))
    })
}
