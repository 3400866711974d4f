use std::collections::BTreeMap;

use html_escape::{encode_double_quoted_attribute as attribute, encode_text as text};
use serde::Deserialize;

/// `content/references.toml`, by key.
pub type References = BTreeMap<String, Reference>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reference {
    /// How the prose names it, such as "Stam 1999".
    pub cite: String,
    title: String,
    details: String,
    doi: Option<String>,
}

impl Reference {
    pub fn list_item(&self, key: &str) -> String {
        let doi = self
            .doi
            .iter()
            .map(|doi| format!(r#" <a href="https://doi.org/{}">doi:{}</a>"#, attribute(doi), text(doi)));
        let (cite, title, details) = (text(&self.cite), text(&self.title), text(&self.details));
        format!(
            r#"<li id="ref-{}">{cite}. <cite>{title}</cite>. {details}.{}</li>"#,
            attribute(key),
            doi.collect::<String>()
        )
    }
}
