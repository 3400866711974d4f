//! The context that every component of a page can ask for.

use std::sync::Arc;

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
    /// From this page to a path that starts at the top of the site.
    pub fn address(&self, path: &str) -> String {
        format!("{}{path}", self.page.root)
    }
}
