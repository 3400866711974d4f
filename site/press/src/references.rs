use std::collections::BTreeMap;

use serde::Deserialize;

use crate::html::{attribute, link, text};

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
    /// The files in `content/data/` that hold its figures.
    #[serde(default)]
    pub data: Vec<String>,
    /// How we came by those figures.
    pub caveat: Option<String>,
}

impl Reference {
    pub fn html(&self) -> String {
        let doi = self.doi.iter().map(|doi| {
            format!(" {}", link(&format!("https://doi.org/{doi}"), &format!("doi:{}", text(doi))))
        });
        let caveat = self.caveat.iter().map(|caveat| format!(" {}", text(caveat)));
        let (cite, title, details) = (text(&self.cite), text(&self.title), text(&self.details));
        format!("{cite}. <cite>{title}</cite>. {details}.{}", caveat.chain(doi).collect::<String>())
    }

    pub fn list_item(&self, key: &str) -> String {
        format!(r#"<li id="ref-{}">{}</li>"#, attribute(key), self.html())
    }
}
