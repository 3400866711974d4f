//! The `demo` and `figure` blocks of a page: how each opens, and which one a link drives.

use paperwind_kit::framing::{Frame, TIMELINE};
use paperwind_kit::program;
use paperwind_kit::query::Query;

use crate::prelude::*;
use crate::syntax;

const MOST_CONTROLS: usize = 2;

/// The demo that runs a `program` block.
const WORKSHOP: &str = "workshop";

/// What follows the word `demo` or `figure`: an id, pairs of a query, and perhaps `#anchor`.
#[derive(Clone)]
pub struct Opening {
    pub is_figure: bool,
    pub id: String,
    pub query: String,
    pub anchor: String,
}

impl Opening {
    /// The demo of a demo's own page.
    pub fn own(id: &str) -> Self {
        Self { is_figure: false, id: id.into(), query: String::new(), anchor: format!("demo-{id}") }
    }

    /// Adds a page's blocks, in order. They are checked later, where their lines are known.
    pub fn gather(markdown: &str, all: &mut Vec<Self>) {
        syntax::each_fence(markdown, &mut |fence| {
            if !matches!(fence.kind, "demo" | "figure" | "program") {
                return;
            }
            let (argument, anchor) = fence.argument.split_once('#').unwrap_or((fence.argument, ""));
            let mut words = argument.split([' ', '\t', '?', '&']).filter(|word| !word.is_empty());
            let program = (fence.kind == "program")
                .then(|| format!("{}={}", program::PARAMETER, program::pack(&program::tidied(fence.body))));
            let id = if program.is_some() { WORKSHOP } else { words.next().unwrap_or_default() };
            let (is_figure, id) = (fence.kind == "figure", id.to_ascii_lowercase());
            let anchor =
                match all.iter().filter(|other| other.id == id && other.is_figure == is_figure).count() {
                    _ if !anchor.is_empty() => anchor.into(),
                    0 => format!("{}-{id}", fence.kind),
                    earlier => format!("{}-{id}-{}", fence.kind, earlier + 1),
                };
            all.push(Self {
                is_figure,
                id,
                query: program.as_deref().into_iter().chain(words).collect::<Vec<_>>().join("&"),
                anchor,
            });
        });
    }

    /// The query that the page is given.
    pub fn framed(&self) -> String {
        if self.is_figure { join("frame=figure", &self.query) } else { self.query.clone() }
    }

    pub fn checked(&self) -> Result<Query> {
        let query = catalogue::find(&self.id).and_then(|spec| Query::parse_strictly(spec, &self.framed()));
        let query = query.map_err(Error::msg)?;
        let (framing, anchor) = (&query.framing, &self.anchor);
        ensure!(
            *anchor == crate::links::slug(anchor),
            "“#{anchor}” must be lower-case words and hyphens, and come last"
        );
        ensure!(
            self.is_figure == (framing.frame != Frame::Full),
            "a lean frame is a figure block, and a full one a demo block"
        );
        let controls = framing.controls.as_ref().map_or(0, Vec::len);
        ensure!(
            !self.is_figure || controls <= MOST_CONTROLS,
            "a figure has at most {MOST_CONTROLS} controls; for more, use a demo block"
        );
        let has_end = framing.repeat.or(query.stop).is_some();
        ensure!(
            has_end || !framing.lists(TIMELINE),
            "a timeline needs “stop” or “loop”, to say where it ends"
        );
        Ok(query)
    }

    /// A link's query, after whatever this block says of the run. How it is framed is left out.
    pub fn with(&self, link: &str) -> String {
        let is_of_run = |pair: &&str| {
            let key = pair.split('=').next().unwrap_or_default().to_ascii_lowercase();
            let is_param =
                self.checked().is_ok_and(|query| query.settings.spec().param_index(&key).is_some());
            is_param || matches!(&*key, "seed" | "rate" | "stop")
        };
        join(&self.query.split('&').filter(is_of_run).collect::<Vec<_>>().join("&"), link)
    }
}

fn join(first: &str, second: &str) -> String {
    format!("{first}&{second}").trim_matches('&').into()
}

/// The block that a link to the demo `id` drives: the one that it names, or else the last of those `passed`, or else the next.
pub fn driven<'a>(all: &'a [Opening], passed: usize, id: &str, anchor: &str) -> Result<Option<&'a Opening>> {
    let is_it = |block: &&Opening| block.id == id && (anchor.is_empty() || block.anchor == anchor);
    let (before, after) = all.split_at(passed);
    let block = before.iter().rfind(is_it).or(after.iter().find(is_it));
    ensure!(block.is_some() || anchor.is_empty(), "this page has no block of {id} called “#{anchor}”");
    Ok(block)
}
