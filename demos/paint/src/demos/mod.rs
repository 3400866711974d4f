//! One picture to a demo. The catalogue's list declares them, as it does the scenes.

macro_rules! modules {
    ($($family:ident { $($module:ident::$items:tt)* })*) => {
        $(mod $family { $(mod $module;)* })*
    };
}

paperwind_scenes::with_demos!(modules);
