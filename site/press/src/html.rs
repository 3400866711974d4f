//! HTML as a tree. It is escaped and printed once, as the last step.

use std::fmt::{self, Display};

use html_escape::{encode_double_quoted_attribute, encode_text};

/// Elements that have no end tag.
const VOID: [&str; 7] = ["br", "hr", "img", "input", "link", "meta", "wbr"];

/// Elements that do not divide words.
const INLINE: [&str; 10] = ["a", "button", "cite", "code", "data", "del", "em", "span", "strong", "wbr"];

/// Text and elements, one after another.
#[derive(Clone, Default, PartialEq)]
pub struct Markup(Vec<Node>);

#[derive(Clone, PartialEq)]
enum Node {
    Text(String),
    Element { name: &'static str, attributes: Vec<(&'static str, String)>, inside: Markup },
    MathMl(String),
}

impl Node {
    fn attribute(&self, key: &str) -> Option<&str> {
        let Self::Element { attributes, .. } = self else { return None };
        attributes.iter().find(|(name, _)| *name == key).map(|(_, value)| value.as_str())
    }
}

/// Its arguments in a row. Each is markup, or plain text.
macro_rules! markup {
    ($($part:expr),* $(,)?) => { $crate::html::Markup::default()$(.then($part))* };
}

/// An element, its attributes if it has any, and what it holds: `tag!(a["href" = address], "words")`.
macro_rules! tag {
    ($name:ident $([$($key:literal = $value:expr),*])? $(, $part:expr)* $(,)?) => {
        $crate::html::Markup::element(stringify!($name), $crate::html::markup![$($part),*])
            $($(.with($key, Some(&($value))))*)?
    };
}

pub(crate) use {markup, tag};

impl Markup {
    pub fn element(name: &'static str, inside: Self) -> Self {
        Self(vec![Node::Element { name, attributes: Vec::new(), inside }])
    }

    /// A formula as the converter printed it.
    pub fn mathml(printed: String) -> Self {
        Self(vec![Node::MathMl(printed)])
    }

    /// Gives the first element an attribute, if there is a value for it.
    pub fn with(mut self, key: &'static str, value: Option<impl ToString>) -> Self {
        if let (Some(Node::Element { attributes, .. }), Some(value)) = (self.0.first_mut(), value) {
            attributes.push((key, value.to_string()));
        }
        self
    }

    pub fn push(&mut self, more: impl Into<Self>) {
        self.0.append(&mut more.into().0);
    }

    pub fn then(mut self, more: impl Into<Self>) -> Self {
        self.push(more);
        self
    }

    /// Removes any of these signs that its words start with.
    pub fn take_opening(&mut self, signs: &[char]) -> Option<String> {
        let Some(Node::Text(text)) = self.0.first_mut() else { return None };
        let length = text.len() - text.trim_start_matches(signs).len();
        (length > 0).then(|| text.drain(..length).collect())
    }

    pub fn join(parts: Vec<Self>, between: &str) -> Self {
        parts.into_iter().reduce(|all, next| all.then(between).then(next)).unwrap_or_default()
    }

    /// What there is to read, with a space before each word.
    pub fn words(&self) -> String {
        self.reading().split_whitespace().flat_map(|word| [" ", word]).collect()
    }

    fn reading(&self) -> String {
        let read = |node: &Node| match node {
            Node::Text(text) => text.clone(),
            // A footnote's number and its way back are no part of the sentence.
            Node::Element { name: "sup", .. } => String::new(),
            Node::Element { .. } if node.attribute("role") == Some("doc-backlink") => String::new(),
            Node::Element { name: "img", .. } => format!(" {} ", node.attribute("alt").unwrap_or_default()),
            Node::Element { name, inside, .. } if INLINE.contains(name) => inside.reading(),
            Node::Element { name: "textarea", .. } | Node::MathMl(_) => " ".into(),
            Node::Element { inside, .. } => format!(" {} ", inside.reading()),
        };
        self.0.iter().map(read).collect()
    }
}

impl Display for Markup {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for node in &self.0 {
            match node {
                Node::Text(text) => out.write_str(&encode_text(text))?,
                Node::MathMl(printed) => out.write_str(printed)?,
                Node::Element { name, attributes, inside } => {
                    write!(out, "<{name}")?;
                    for (key, value) in attributes {
                        match &**value {
                            "" => write!(out, " {key}")?,
                            _ => write!(out, r#" {key}="{}""#, encode_double_quoted_attribute(value))?,
                        }
                    }
                    if VOID.contains(name) { write!(out, ">")? } else { write!(out, ">{inside}</{name}>")? }
                }
            }
        }
        Ok(())
    }
}

impl<T: AsRef<str>> From<T> for Markup {
    fn from(text: T) -> Self {
        Self(vec![Node::Text(text.as_ref().into())])
    }
}

impl FromIterator<Self> for Markup {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        parts.into_iter().fold(Self::default(), Self::then)
    }
}

pub fn link(href: &str, inside: impl Into<Markup>) -> Markup {
    tag!(a["href" = href], inside)
}

pub fn code(words: &str) -> Markup {
    tag!(code, words)
}

/// A table that scrolls in its own box. A row may have an id. `is_numeric` is asked about each column.
pub fn table(
    label: &str,
    headings: impl IntoIterator<Item = impl Into<Markup>>,
    is_numeric: &dyn Fn(usize) -> bool,
    rows: Vec<(Option<String>, Vec<Markup>)>,
) -> Markup {
    let row = |cells: Vec<Markup>| {
        let aligned =
            |(column, cell): (_, Markup)| cell.with("class", is_numeric(column).then_some("number"));
        tag!(tr, cells.into_iter().enumerate().map(aligned).collect::<Markup>())
    };
    let head = row(headings.into_iter().map(|heading| tag!(th["scope" = "col"], heading)).collect());
    let mut body = Markup::default();
    for (id, cells) in rows {
        body.push(row(cells.into_iter().map(|cell| tag!(td, cell)).collect()).with("id", id));
    }
    let table = tag!(table, tag!(thead, head), tag!(tbody, body));
    tag!(div["class" = "scroll", "tabindex" = 0, "role" = "group", "aria-label" = label], table)
}

#[cfg(test)]
mod tests {
    use crate::footnotes::Footnotes;
    use crate::prelude::*;
    use crate::source::Place;

    #[test]
    fn the_words_of_a_text_take_in_alt_text_and_leave_out_a_footnote_s_signs() {
        let (mut footnotes, place) = (Footnotes::default(), Place { file: Path::new("page.md"), line: 1 });
        let text =
            markup!["Un", tag!(del, "lit"), footnotes.mark("a", place), ".", tag!(img["alt" = "A wick"])];
        footnotes.define("a", tag!(p, "So far."), place).unwrap();
        assert_eq!(text.then(footnotes.list().unwrap().unwrap()).words(), " Unlit. A wick So far.");
    }

    #[test]
    fn a_place_where_a_line_may_break_divides_no_word() {
        assert_eq!(markup!["src/", tag!(wbr), "air.rs", tag!(br), "Next"].words(), " src/air.rs Next");
    }
}
