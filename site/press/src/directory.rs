//! The list of every demo, by topic, with a form that the app brings to life to narrow it.

use paperwind_kit::Settings;

use crate::compositor::Compositor;
use crate::library::{family_named, stands_for};
use crate::links::slug;
use crate::prelude::*;
use crate::source::{Place, Text};

/// Each line is `topic | level | names`. Neighbouring lines of one topic share a heading.
pub fn directory(page: &mut Compositor<'_>, text: Text<'_>) -> Result<Markup> {
    let mut lines = Vec::new();
    for (line, words) in (text.start.line..).zip(text.body.lines()) {
        let place = Place { line, ..text.start };
        let cells: Vec<_> = words.split('|').map(str::trim).collect();
        let [topic, level, names] = cells[..] else {
            return Err(place.error("a line of a directory is “topic | level | names”"));
        };
        lines.push(Line { topic, level, names, place });
    }
    let mut sections = Markup::default();
    for group in lines.chunk_by(|one, other| one.topic == other.topic) {
        let Line { topic, place, .. } = group[0];
        let mut items = Markup::default();
        for line in group {
            for spec in line.specs(&lines).map_err(|error| line.place.error(error))? {
                let demo = &page.library.demos[spec.id];
                let title = link(&format!("{}demo/{}/", page.root, spec.id), &demo.block.title);
                let words =
                    format!("{} {}", spec.id, demo.block.description.words(&Settings::defaults(spec)));
                let item = tag!(li["data-level" = line.level, "data-id" = spec.id, "data-words" = words], title, " ", &demo.question);
                items.push(item);
            }
        }
        let id = page.claim(slug(topic)).map_err(|error| place.error(error))?;
        sections.push(tag!(section["data-topic" = topic], tag!(h3["id" = id], topic), tag!(ul, items)));
    }
    let hint = "Narrow by typing";
    let search = tag!(a["href" = format!("{}search/", page.root), "hidden" = ""], "Search the whole site");
    let form = tag!(
        form["class" = "live-only", "autocomplete" = "off"],
        tag!(input["type" = "search", "name" = "words", "aria-label" = hint, "placeholder" = hint, "maxlength" = 200]),
        menu("topic", "Any topic", lines.iter().map(|line| line.topic)),
        menu("level", "Any level", lines.iter().map(|line| line.level)),
        tag!(p, tag!(span["role" = "status"]), " ", search),
    );
    Ok(tag!(div["class" = "directory"], form, sections))
}

#[derive(Clone, Copy)]
struct Line<'a> {
    topic: &'a str,
    level: &'a str,
    names: &'a str,
    place: Place<'a>,
}

impl Line<'_> {
    /// A family stands for those of its demos that no line names.
    fn specs(&self, all: &[Self]) -> Result<Vec<&'static Spec>> {
        let is_named = |spec| {
            all.iter().flat_map(|line| line.names.split_whitespace()).any(|name| stands_for(name, spec))
        };
        let mut specs = Vec::new();
        for name in self.names.split_whitespace() {
            if let Some(family) = name.strip_prefix("family:") {
                specs.extend(family_named(family)?.into_iter().filter(|spec| !is_named(spec)));
            } else {
                let before = specs.len();
                specs.extend(catalogue::SPECS.iter().copied().filter(|spec| stands_for(name, spec)));
                ensure!(specs.len() > before, "there is no demo called “{name}”");
            }
        }
        Ok(specs)
    }
}

fn menu<'a>(name: &str, any: &str, choices: impl Iterator<Item = &'a str>) -> Markup {
    let (mut options, mut seen) = (tag!(option["value" = ""], any), BTreeSet::new());
    for choice in choices.filter(|&choice| seen.insert(choice)) {
        options.push(tag!(option, choice));
    }
    tag!(select["name" = name, "aria-label" = format!("Narrow by {name}")], options)
}
