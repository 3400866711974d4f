//! Gathers the content folder into the site's routes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, bail};
use paperwind_scenes::tables::TABLES;
use paperwind_scenes::{Spec, catalogue};
use paperwind_site::page::{Block, Card, Engines, Layout, Link, Page};
use serde::Deserialize;

use crate::figures;
use crate::links::{self, Mention};
use crate::markdown::Compositor;
use crate::references::References;
use crate::source::{Source, Text};
use crate::values::Values;

/// The settings at the top of a file in `content/pages/`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PageFront {
    route: String,
    title: String,
    summary: String,
    /// A chapter's place in the reading order. Chapters are numbered by sorting on it.
    order: Option<u32>,
    /// The demo whose still stands for a chapter.
    cover: Option<String>,
}

/// The settings at the top of a file in `content/demos/`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DemoFront {
    pub title: String,
    pub question: String,
    pub description: String,
}

/// What any page may draw on.
pub struct Library {
    pub values: Values,
    pub references: References,
    demos: BTreeMap<&'static str, Source>,
    chapters: Vec<PageFront>,
}

impl Library {
    fn load(content: &Path, pages: &[Source]) -> Result<Self> {
        let mut chapters = Vec::new();
        for source in pages {
            let (front, _): (PageFront, _) = source.split()?;
            check_front(&front).map_err(|error| source.whole().start.error(error))?;
            chapters.extend(front.order.map(|_| front));
        }
        chapters.sort_by_key(|chapter| chapter.order);
        let demos = catalogue::SPECS
            .iter()
            .map(|spec| Ok((spec.id, Source::read(content.join(format!("demos/{}.md", spec.id)))?)));
        Ok(Self {
            values: Values::new(content.into()),
            references: Source::read(content.join("references.toml"))?.whole().toml()?,

            demos: demos.collect::<Result<_>>()?,
            chapters,
        })
    }

    /// A demo's settings, what to look for, and the sections for its own page.
    pub fn demo(&self, id: &str) -> Result<(DemoFront, Text<'_>, Text<'_>)> {
        let (front, text) = self.demos[id].split()?;
        let first_heading = text.body.find("\n## ").unwrap_or(text.body.len());
        Ok((front, text.slice(0..first_heading), text.slice(first_heading..text.body.len())))
    }

    pub fn cards(&self, of: &str, root: &str) -> Result<Vec<Card>> {
        let card = |route: &str, kicker, title, summary, id: &str| Card {
            link: Link { href: format!("{root}{route}"), title },
            kicker,
            summary,
            still: figures::still(id),
        };
        let chapter = |(index, front): (usize, &PageFront)| {
            let cover = front.cover.as_deref().unwrap_or_default();
            Ok(card(
                &front.route,
                format!("Chapter {}", index + 1),
                front.title.clone(),
                front.summary.clone(),
                cover,
            ))
        };
        let demo = |spec: &&Spec| {
            let (front, ..) = self.demo(spec.id)?;
            Ok(card(&format!("demo/{}/", spec.id), String::new(), front.title, front.question, spec.id))
        };
        match of {
            "chapters" => self.chapters.iter().enumerate().map(chapter).collect(),
            "demos" | "chains" | "comparisons" => {
                let family = |spec: &Spec| match spec.id.split('-').next() {
                    Some("chain") => "chains",
                    Some("compare") => "comparisons",
                    _ => "demos",
                };
                catalogue::SPECS.iter().filter(|spec| family(spec) == of).map(demo).collect()
            }
            _ => bail!("cards are of chapters, demos, chains or comparisons, not of “{of}”"),
        }
    }

    fn page(&self, route: &str, layout: Layout, title: String, summary: String, blocks: Vec<Block>) -> Route {
        let root = links::root_of(route);
        let link =
            |front: &PageFront| Link { href: format!("{root}{}", front.route), title: front.title.clone() };
        let chapters = self.chapters.iter().map(link).collect();
        let chapter = self.chapters.iter().position(|front| front.route == route);
        let kicker = match (chapter, layout) {
            (Some(index), _) => format!("Chapter {}", index + 1),
            (_, Layout::Demo) => "Try it".into(),
            _ => String::new(),
        };
        let page = Page {
            layout,
            root,
            kicker,
            title,
            summary,
            blocks,
            chapters,
            chapter,
            engines: Engines::default(),
        };
        Route { path: route.into(), page }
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
    if front.order.is_some() {
        let cover = front.cover.as_ref().context("a chapter needs a demo as its cover")?;
        catalogue::find(cover).map_err(anyhow::Error::msg)?;
    }
    Ok(())
}

pub struct Route {
    /// From the top of the site; empty, or ending in a slash.
    pub path: String,
    pub page: Page,
}

/// The whole site, checked and ready to write.
pub struct Site {
    pub routes: Vec<Route>,
}

/// Routes as they are composed, with what they define and refer to.
#[derive(Default)]
struct Draft {
    routes: Vec<Route>,
    anchors: BTreeMap<String, BTreeSet<String>>,
    mentions: Vec<Mention>,
}

impl Site {
    pub fn load(content: &Path) -> Result<Self> {
        let pages = Source::read_folder(&content.join("pages"))?;
        let library = Library::load(content, &pages)?;
        let mut draft = Draft::default();
        let files =
            TABLES.iter().map(|table| format!("data/{}.csv", table.name)).chain(["data/index.json".into()]);
        draft.anchors.extend(files.map(|file| (file, BTreeSet::new())));
        for spec in catalogue::SPECS {
            draft.add_demo(&library, spec)?;
        }
        for source in &pages {
            draft.add_page(&library, source)?;
        }
        links::check(&draft.mentions, &draft.anchors)?;
        Ok(Self { routes: draft.routes })
    }
}

impl Draft {
    fn add_page(&mut self, library: &Library, source: &Source) -> Result<()> {
        let ((front, text), top): ((PageFront, _), _) = (source.split()?, source.whole().start);
        let mut compositor = Compositor::new(library, &front.route);
        let mut blocks = compositor.blocks(text)?;
        blocks.extend(compositor.references().map_err(|error| top.error(error))?);

        let layout = if front.route.is_empty() { Layout::Home } else { Layout::Article };
        if layout == Layout::Home && !matches!(blocks.first(), Some(Block::Demo(_))) {
            return Err(text.start.error("the home page must open with a demo block"));
        }
        if self.anchors.contains_key(&front.route) {
            return Err(top.error(format!("another page already has the route “{}”", front.route)));
        }
        self.add(library.page(&front.route, layout, front.title, front.summary, blocks), compositor);
        Ok(())
    }

    fn add_demo(&mut self, library: &Library, spec: &Spec) -> Result<()> {
        for (folder, layout) in [("demo", Layout::Demo), ("embed", Layout::Embed)] {
            let (route, (front, look_for, sections)) =
                (format!("{folder}/{}/", spec.id), library.demo(spec.id)?);
            let mut compositor = Compositor::new(library, &route);
            let mut blocks = vec![compositor.demo(spec.id, None, look_for.start)?];
            if layout == Layout::Demo {
                blocks.extend(compositor.blocks(sections)?);
                blocks.extend(compositor.section("Link to it", figures::reference(spec))?);
                blocks.extend(compositor.references()?);
            }
            self.add(library.page(&route, layout, front.title, front.question, blocks), compositor);
        }
        Ok(())
    }

    fn add(&mut self, route: Route, compositor: Compositor<'_>) {
        self.anchors.insert(route.path.clone(), compositor.anchors);
        self.mentions.extend(compositor.mentions);
        self.routes.push(route);
    }
}
