//! The demos, a folder to a family. The catalogue's list declares them.

macro_rules! modules {
    ($($family:ident { $($module:ident::$items:tt)* })*) => {
        $(pub mod $family { $(pub mod $module;)* })*
    };
}

crate::with_demos!(modules);
