//! The Paperwind web app. The same components render in the browser and, in the press, to static HTML.
//!
//! The larger components return `AnyView`. Only the wasm build erases view types by itself, and nested
//! natively they compile slowly and overflow the compiler's depth limit.

#[cfg(not(target_arch = "wasm32"))]
mod article;
pub mod browser;
pub mod chart;
pub mod clearing;
mod demo;
pub mod description;
mod directory;
mod menu;
pub mod page;
pub mod request;
#[cfg(not(target_arch = "wasm32"))]
mod shell;
mod site;
mod still;
mod takeover;
pub mod theme;
pub mod work;

#[cfg(not(target_arch = "wasm32"))]
pub use shell::render;
pub use takeover::start;
