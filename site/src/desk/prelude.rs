//! What most of the desk's files use.

pub use leptos::prelude::*;
pub use paperwind_kit::plot::Plot;
pub use paperwind_kit::protocol::Snapshot;
pub use paperwind_kit::sheet::Sheet;
pub use paperwind_kit::{ENGINE_VERSION, number};
pub use paperwind_scenes::catalogue;
pub use paperwind_scenes::jobs::Job;
pub use paperwind_site::browser::listen;
pub use wasm_bindgen::prelude::*;
pub use web_sys::{Event, HtmlElement};

pub use crate::site::Site;
