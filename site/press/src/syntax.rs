//! Markdown's events, gathered into a tree.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TextMergeWithOffset};

/// Fenced code in these languages is just code.
pub const PLAIN_CODE: [&str; 5] = ["", "text", "sh", "html", "rust"];

pub struct Element<'a> {
    /// Never an `End`, and only a `Start` has children.
    pub event: Event<'a>,
    pub children: Vec<Self>,
    /// Where in the text it starts.
    pub offset: usize,
}

/// One of the press's own blocks, such as `chart gust`.
pub struct Fence<'a> {
    pub kind: &'a str,
    pub argument: &'a str,
    pub body: &'a str,
}

impl Fence<'_> {
    /// The argument and the body, word by word.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.argument.split_whitespace().chain(self.body.split_whitespace())
    }
}

pub fn parse(markdown: &str) -> Vec<Element<'_>> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_MATH
        | Options::ENABLE_SMART_PUNCTUATION
        | Options::ENABLE_HEADING_ATTRIBUTES;
    let events = TextMergeWithOffset::new(Parser::new_ext(markdown, options).into_offset_iter());
    siblings(&mut events.map(|(event, range)| (event, range.start)))
}

/// The elements up to the end of their parent.
fn siblings<'a>(events: &mut dyn Iterator<Item = (Event<'a>, usize)>) -> Vec<Element<'a>> {
    let mut elements = Vec::new();
    while let Some((event, offset)) = events.next() {
        let children = match event {
            Event::End(_) => break,
            Event::Start(_) => siblings(events),
            _ => Vec::new(),
        };
        elements.push(Element { event, children, offset });
    }
    elements
}

impl Element<'_> {
    /// What it holds, if that is only plain words.
    pub fn plain_words(&self) -> Option<&str> {
        if let [Element { event: Event::Text(words), .. }] = &self.children[..] { Some(words) } else { None }
    }

    pub fn fence(&self) -> Option<Fence<'_>> {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = &self.event else { return None };
        let (kind, argument) = info.split_once(char::is_whitespace).unwrap_or((info, ""));
        let fence = Fence { kind, argument: argument.trim(), body: self.plain_words().unwrap_or_default() };
        (!PLAIN_CODE.contains(&&**info)).then_some(fence)
    }
}

/// Visits each block, and those that are folded away in others.
pub fn each_fence(markdown: &str, visit: &mut dyn FnMut(&Fence<'_>)) {
    for fence in parse(markdown).iter().filter_map(Element::fence) {
        visit(&fence);
        if matches!(fence.kind, "hood" | "answers") {
            each_fence(fence.body, visit);
        }
    }
}
