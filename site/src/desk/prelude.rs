//! What most of the desk's files use.

pub use leptos::prelude::*;
pub use paperwind_scenes::plot::Plot;
pub use paperwind_scenes::protocol::{Job, Snapshot};
pub use paperwind_scenes::sheet::Sheet;
pub use paperwind_scenes::{ENGINE_VERSION, catalogue, number};
pub use paperwind_site::browser::listen;
pub use wasm_bindgen::prelude::*;
pub use web_sys::{Event, HtmlElement};

pub use crate::site::Site;
