//! Every demo there is.

use crate::scenes::{co2, fan, football, grip, push_back, stir};
use crate::{Scene, Settings, Spec};

/// Specs are plain data, listed apart from the scenes so that the page can use them without
/// linking the engine.
macro_rules! catalogue {
    ($($module:ident :: $scene:ident),* $(,)?) => {
        pub static SPECS: &[&Spec] = &[$(&$module::SPEC),*];

        pub(crate) fn build(settings: &Settings) -> Box<dyn Scene> {
            $(if settings.spec().id == $module::SPEC.id {
                return Box::new($module::$scene::new(settings));
            })*
            unreachable!("every spec is in the catalogue")
        }
    };
}

catalogue!(fan::Fan, grip::GripRace, push_back::PushBack, football::Football, co2::Co2, stir::Stir);

pub fn find(id: &str) -> Result<&'static Spec, String> {
    SPECS.iter().copied().find(|spec| spec.id.eq_ignore_ascii_case(id)).ok_or_else(|| {
        let ids: Vec<_> = SPECS.iter().map(|spec| spec.id).collect();
        format!("there is no demo called “{id}”; the demos are {}", ids.join(", "))
    })
}
