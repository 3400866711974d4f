//! The context that every component of a page can ask for.

use std::sync::Arc;

use leptos::prelude::provide_context;

use crate::demo::Demos;
use crate::page::PageData;
use crate::theme::Theme;

#[derive(Clone)]
pub struct Site {
    pub page: Arc<PageData>,
    /// The address's query, on the routes that take one.
    pub query: String,
    pub theme: Theme,
}

impl Site {
    /// Gives this context and the demos' workers to whatever is rendered under the present owner.
    pub fn provide(page: PageData, query: String) {
        let site = Self { page: page.into(), query, theme: Theme::watch() };
        provide_context(Demos::new(site.clone()));
        provide_context(site);
    }

    /// From this page to a path that starts at the top of the site.
    pub fn address(&self, path: &str) -> String {
        format!("{}{path}", self.page.root)
    }
}
