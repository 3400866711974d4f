//! What one page defines and refers to, gathered while its text is set.

use crate::attachments::Attachment;
use crate::footnotes::Footnotes;
use crate::library::Library;
use crate::links::{self, Mention};
use crate::openings::Opening;
use crate::part::Part;
use crate::prelude::*;
use crate::values::Values;
use crate::{glossary, references};

pub struct Compositor<'a> {
    pub library: &'a Library,
    pub route: String,
    pub root: String,
    pub markdown: &'a str,
    /// Its `demo` and `figure` blocks, and how many of them have been set.
    pub openings: Vec<Opening>,
    pub passed: usize,
    pub anchors: BTreeSet<String>,
    pub mentions: Vec<Mention>,
    pub attachments: Vec<Attachment>,
    pub footnotes: Footnotes,
    /// The forms of the glossary's terms that the page has not used yet.
    pub unmet: Vec<(String, &'a str)>,
    cited: BTreeSet<String>,
    /// What a number or a term shows when it is pressed.
    notes: Vec<Markup>,
    annotations: usize,
}

impl<'a> Compositor<'a> {
    /// `own` is the demo that comes before the Markdown, on a demo's own page.
    pub fn new(library: &'a Library, route: &str, own: Option<&str>, markdown: &'a str) -> Self {
        let mut openings = Vec::from_iter(own.map(Opening::own));
        Opening::gather(markdown, &mut openings);
        Self {
            openings,
            passed: 0,
            library,
            route: route.into(),
            root: links::root_of(route),
            markdown,
            anchors: ["main", "app", paperwind_site::page::DATA_ID].map(String::from).into(),
            mentions: Vec::new(),
            attachments: Vec::new(),
            footnotes: Footnotes::default(),
            unmet: glossary::forms(&library.glossary),
            cited: BTreeSet::new(),
            notes: Vec::new(),
            annotations: 0,
        }
    }

    pub fn values(&self) -> Values<'_> {
        Values { library: self.library, root: &self.root }
    }

    /// Lets links lead to `id`.
    pub fn anchor(&mut self, id: String) -> String {
        self.anchors.insert(id.clone());
        id
    }

    /// The same, for an id that the author could repeat or leave empty.
    pub fn claim(&mut self, id: String) -> Result<String> {
        ensure!(!id.is_empty(), "a heading needs a letter or a digit, to make its anchor from");
        ensure!(!self.anchors.contains(&id), "this page already has an anchor called “{id}”");
        Ok(self.anchor(id))
    }

    pub fn cite(&mut self, key: &str) -> Result<Markup> {
        let work = self.library.references.get(key);
        let work = work.with_context(|| format!("there is no “{key}” in references.toml"))?;
        self.cited.insert(key.into());
        let id = self.anchor(references::anchor(key));
        Ok(tag!(a["class" = "cite", "href" = format!("#{id}")], &work.cite))
    }

    /// `inside`, as a button that shows a note. The browser does the showing, so it needs no script.
    pub fn note_button(&mut self, inside: Markup, note: Markup) -> Markup {
        let index = self.notes.iter().position(|known| *known == note).unwrap_or(self.notes.len());
        if index == self.notes.len() {
            self.notes.push(note);
        }
        tag!(button["type" = "button", "popovertarget" = format!("note-{index}")], inside)
    }

    /// An element of a sentence that shows a note when it is pressed. A browser's reader view drops every button,
    /// so an empty one lies over the words, and owns them only for a screen reader.
    pub fn annotated(&mut self, class: &str, element: Markup, note: Markup) -> Markup {
        self.annotations += 1;
        let id = Some(format!("noted-{}", self.annotations));
        let button = self.note_button(Markup::default(), note);
        let button = button.with("aria-owns", id.as_ref()).with("aria-labelledby", id.as_ref());
        tag!(span["class" = class], button, element.with("id", id))
    }

    /// A heading and prose that the press adds of its own accord.
    pub fn section(&mut self, title: &str, prose: Markup) -> Result<[Part; 2]> {
        let id = self.claim(links::slug(title))?;
        Ok([Part::Heading { level: 2, id, text: title.into() }, Part::Prose(prose)])
    }

    /// Under a heading, unless the author has written one.
    pub fn footnote_section(&mut self) -> Result<Vec<Part>> {
        Ok(match std::mem::take(&mut self.footnotes).list()? {
            None => Vec::new(),
            Some(list) if self.anchors.contains("footnotes") => vec![Part::Prose(list)],
            Some(list) => self.section("Footnotes", list)?.into(),
        })
    }

    /// The works that the page has cited, and its notes.
    pub fn end_matter(&mut self) -> Result<Vec<Part>> {
        let mut parts = Vec::new();
        if !self.cited.is_empty() {
            let works = references::list(self.cited.iter().map(|key| (key, &self.library.references[key])));
            parts.extend(self.section("References", works)?);
        }
        if !self.notes.is_empty() {
            let note = |(index, note)| tag!(div["class" = "note", "id" = format!("note-{index}"), "popover" = ""], note);
            let notes: Markup = self.notes.drain(..).enumerate().map(note).collect();
            parts.push(Part::Notes(tag!(aside["aria-label" = "Notes", "class" = "notes"], notes)));
        }
        Ok(parts)
    }
}
