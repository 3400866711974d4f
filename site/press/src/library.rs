//! What any page may draw on: the tables, the references, the glossary and the other pages.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, bail};
use paperwind_scenes::catalogue;
use paperwind_scenes::sheet::Sheet;
use paperwind_scenes::tables::{self, Table};
use paperwind_site::page::{Block, Card, Layout, Link, Page, Scripts};
use serde::Deserialize;

use crate::glossary::Glossary;
use crate::references::{Reference, References};
use crate::source::{Source, Text};
use crate::{figures, links};

/// The settings at the top of a file in `content/pages/`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PageFront {
    pub route: String,
    pub title: String,
    pub summary: String,
    /// A chapter's place in the reading order. Chapters are numbered by sorting on it.
    order: Option<u32>,
    /// The demo whose still stands for the page.
    pub cover: Option<String>,
    /// A word or two above the title.
    kicker: Option<String>,
}

/// The settings at the top of a file in `content/demos/`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DemoFront {
    pub title: String,
    pub question: String,
    pub description: String,
}

pub struct Library {
    pub content: PathBuf,
    pub tables: Vec<Table>,
    pub references: References,
    pub glossary: Glossary,
    demos: BTreeMap<&'static str, Source>,
    /// The chapters come first, in order.
    pages: Vec<PageFront>,
    /// The route on which each table is charted.
    pub charts: BTreeMap<String, String>,
}

impl Library {
    pub fn load(content: &Path, sources: &[Source], tables: Vec<Table>) -> Result<Self> {
        let (mut pages, mut charts) = (Vec::new(), BTreeMap::new());
        for source in sources {
            let (front, text): (PageFront, _) = source.split()?;
            check_front(&front).map_err(|error| source.whole().start.error(error))?;
            let charted = text.body.lines().filter_map(|line| line.split_once("```chart "));
            charts.extend(charted.map(|(_, name)| (name.trim().to_string(), front.route.clone())));
            pages.push(front);
        }
        pages.sort_by_key(|page| page.order.unwrap_or(u32::MAX));
        let demos = catalogue::SPECS
            .iter()
            .map(|spec| Ok((spec.id, Source::read(content.join(format!("demos/{}.md", spec.id)))?)));
        Ok(Self {
            content: content.into(),
            tables,
            references: Source::read(content.join("references.toml"))?.whole().toml()?,
            glossary: Source::read(content.join("glossary.toml"))?.whole().toml()?,
            demos: demos.collect::<Result<_>>()?,
            pages,
            charts,
        })
    }

    pub fn table(&self, name: &str) -> Result<&Table> {
        let spec = tables::find(name).map_err(Error::msg)?;
        self.tables.iter().find(|table| table.spec.name == spec.name).context("every table is computed")
    }

    /// A CSV file in the content folder.
    pub fn sheet(&self, path: &str) -> Result<Sheet> {
        Sheet::from_csv(Source::read(self.content.join(path))?.whole().body)
            .with_context(|| format!("cannot read {path}"))
    }

    /// Someone else's figures, and whose they are.
    pub fn published(&self, name: &str) -> Result<(Sheet, &Reference)> {
        let work = self.references.values().find(|work| work.data.iter().any(|file| file == name));
        let work = work.with_context(|| format!("no work in references.toml lists “{name}” as its data"))?;
        Ok((self.sheet(&format!("data/{name}.csv"))?, work))
    }

    fn chapters(&self) -> impl Iterator<Item = &PageFront> {
        self.pages.iter().filter(|page| page.order.is_some())
    }

    fn kicker(&self, route: &str) -> String {
        let found = self.pages.iter().enumerate().find(|(_, page)| page.route == route);
        found
            .and_then(|(index, page)| {
                page.order.map(|_| format!("Chapter {}", index + 1)).or(page.kicker.clone())
            })
            .unwrap_or_default()
    }

    /// A demo's settings, what to look for, and the sections for its own page.
    pub fn demo(&self, id: &str) -> Result<(DemoFront, Text<'_>, Text<'_>)> {
        let (front, text) = self.demos[id].split()?;
        let first_heading = text.body.find("\n## ").unwrap_or(text.body.len());
        Ok((front, text.slice(0..first_heading), text.slice(first_heading..text.body.len())))
    }

    /// Each of `names` is `chapters`, a page's route after a slash, or a demo's id, in which a final `*` stands for anything.
    pub fn cards(&self, names: &str, root: &str) -> Result<Vec<Card>> {
        let card = |route: &str, title: &str, summary: &str, id: &str| Card {
            link: Link { href: format!("{root}{route}"), title: title.into() },
            kicker: self.kicker(route),
            summary: summary.into(),
            still: figures::still(id),
        };
        let mut cards = Vec::new();
        for name in names.split_whitespace() {
            let before = cards.len();
            let is_named = |page: &&PageFront| {
                name.strip_prefix('/') == Some(&page.route) || (name == "chapters" && page.order.is_some())
            };
            for page in self.pages.iter().filter(is_named) {
                cards.push(card(
                    &page.route,
                    &page.title,
                    &page.summary,
                    page.cover.as_ref().context("a page on a card needs a cover")?,
                ));
            }
            let is_named =
                |id: &str| id == name || name.strip_suffix('*').is_some_and(|start| id.starts_with(start));
            for spec in catalogue::SPECS.iter().filter(|spec| is_named(spec.id)) {
                let (front, ..) = self.demo(spec.id)?;
                cards.push(card(&format!("demo/{}/", spec.id), &front.title, &front.question, spec.id));
            }
            if cards.len() == before {
                bail!("there is no demo or page called “{name}” to make a card of");
            }
        }
        Ok(cards)
    }

    pub fn page(
        &self,
        route: &str,
        layout: Layout,
        title: String,
        summary: String,
        blocks: Vec<Block>,
    ) -> Page {
        let root = links::root_of(route);
        let link =
            |front: &PageFront| Link { href: format!("{root}{}", front.route), title: front.title.clone() };
        let chapters = if layout == Layout::Embed { Vec::new() } else { self.chapters().map(link).collect() };
        let chapter = self.chapters().position(|front| front.route == route);
        let kicker = if layout == Layout::Demo { "Try it".into() } else { self.kicker(route) };
        Page { layout, root, kicker, title, summary, blocks, chapters, chapter, scripts: Scripts::default() }
    }
}

fn check_front(front: &PageFront) -> Result<()> {
    let is_name = |part: &str| {
        !part.is_empty() && part.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
    };
    if !(front.route.is_empty()
        || front.route.strip_suffix('/').is_some_and(|route| route.split('/').all(is_name)))
    {
        bail!("a route is lower-case words, each followed by a slash, such as “air/grip/”");
    }
    if front.order.is_some() || front.cover.is_some() {
        let cover = front.cover.as_ref().context("a chapter needs a demo as its cover")?;
        catalogue::find(cover).map_err(anyhow::Error::msg)?;
    }
    Ok(())
}
