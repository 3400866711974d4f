//! Each family's scenes together with their pictures, from the catalogue's list.

use paperwind_scenes::catalogue::{self, Builder};
use paperwind_scenes::{Run, Spec};

use crate::painter::Painter;

/// Gives the painter for a run, if its demo is one that this knows.
pub type Finder = fn(&Run) -> Option<Painter>;

/// All that an engine needs to play one family's demos.
#[derive(Clone, Copy)]
pub struct Family {
    pub name: &'static str,
    pub specs: &'static [&'static Spec],
    pub build: Builder,
    pub painter: Finder,
}

macro_rules! families {
    ($($family:ident { $($module:ident::{$specs:ident, $scene:ident})* })*) => {
        pub const FAMILIES: &[Family] = &[$(Family {
            name: stringify!($family),
            specs: catalogue::$family::SPECS,
            build: catalogue::$family::build,
            painter: family::$family,
        }),*];

        /// A [`Finder`] for each family.
        pub mod family {
            use super::*;

            $(pub fn $family(run: &Run) -> Option<Painter> {
                use paperwind_scenes::demos::$family::*;
                $(if $module::$specs.as_slice().iter().any(|spec| spec.id == run.spec().id) {
                    return Some(Painter::of::<$module::$scene>());
                })*
                None
            })*
        }
    };
}

paperwind_scenes::with_demos!(families);

impl Painter {
    /// Panics if the run's demo is not in the catalogue.
    pub fn new(run: &Run) -> Self {
        FAMILIES.iter().find_map(|family| (family.painter)(run)).expect("the demo is in the catalogue")
    }
}
