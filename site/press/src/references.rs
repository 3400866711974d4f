use crate::prelude::*;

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
    pub fn in_full(&self) -> Markup {
        let mut entry = markup![&self.cite, ". ", tag!(cite, &self.title), ". ", &self.details, "."];
        if let Some(caveat) = &self.caveat {
            entry.push(format!(" {caveat}"));
        }
        if let Some(doi) = &self.doi {
            entry.push(markup![" ", link(&format!("https://doi.org/{doi}"), format!("doi:{doi}"))]);
        }
        entry
    }
}

pub fn anchor(key: &str) -> String {
    format!("ref-{key}")
}

pub fn list<'a>(works: impl IntoIterator<Item = (&'a String, &'a Reference)>) -> Markup {
    let items = works.into_iter().map(|(key, work)| tag!(li["id" = anchor(key)], work.in_full()));
    tag!(ul["class" = "references"], items.collect::<Markup>())
}
