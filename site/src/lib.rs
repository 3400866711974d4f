//! The Paperwind web app. The same components render in the browser and, in the press, to static HTML.

mod article;
pub mod browser;
pub mod chart;
mod demo;
pub mod errand;
pub mod page;
mod shell;
mod takeover;
pub mod theme;

pub use takeover::start;

/// A page's body as HTML, just as the app will first render it.
#[cfg(not(target_arch = "wasm32"))]
pub fn render(page: page::Page) -> String {
    use leptos::prelude::*;
    // The markers are for hydration, which the app does not use.
    Owner::new().with(|| shell::shell(page).to_html()).replace("<!>", "")
}
