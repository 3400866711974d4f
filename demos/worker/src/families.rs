//! The families of demos that this build of the engine holds.

use paperwind_paint::Finder;
use paperwind_scenes::Spec;
use paperwind_scenes::catalogue::Builder;

pub struct Family {
    pub specs: &'static [&'static Spec],
    pub build: Builder,
    pub find_painter: Finder,
}

macro_rules! families {
    ($($name:ident $feature:literal),*) => {
        pub static FAMILIES: &[Family] = &[$(
            #[cfg(feature = $feature)]
            Family {
                specs: paperwind_scenes::catalogue::$name::SPECS,
                build: paperwind_scenes::catalogue::$name::build,
                find_painter: paperwind_paint::family::$name,
            }
        ),*];
    };
}

families!(air "air", boxes "boxes", checks "checks", particles "particles", sandbox "sandbox", world "world");
