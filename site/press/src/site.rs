//! Gathers the content folder into the site's routes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use paperwind_scenes::tables::Table;
use paperwind_scenes::{Spec, catalogue};
use paperwind_site::page::{Block, Layout, Page};
use rayon::prelude::*;

use crate::library::{Library, PageFront};
use crate::links::{self, Mention};
use crate::markdown::Compositor;
use crate::source::Source;
use crate::{listings, output, results};

/// The still that stands for a page with no cover of its own.
const HOUSE_COVER: &str = "stir";

pub struct Route {
    /// From the top of the site; empty, or ending in a slash.
    pub path: String,
    pub page: Page,
    /// The demo whose still previews it.
    pub cover: String,
}

/// The whole site, checked and ready to write.
pub struct Site {
    pub routes: Vec<Route>,
    pub(crate) library: Library,
}

/// A route, with the anchors that it defines and the links that it makes.
type Draft = (Route, BTreeSet<String>, Vec<Mention>);

impl Site {
    pub fn load(content: &Path) -> Result<Self> {
        Self::with_tables(content, results::tables()?)
    }

    /// Prose, charts, printed tables and CSVs all take their numbers from these.
    pub fn with_tables(content: &Path, tables: Vec<Table>) -> Result<Self> {
        let pages = Source::read_folder(&content.join("pages"))?;
        let library = Library::load(content, &pages, tables)?;
        let demos: Vec<_> =
            catalogue::SPECS.par_iter().with_max_len(1).map(|spec| demo_pages(&library, spec)).collect();
        let articles: Vec<_> =
            pages.par_iter().with_max_len(1).map(|source| article(&library, source)).collect();

        let files = output::data_paths(&library).into_iter().chain(["sitemap.xml".into()]);
        let mut anchors: BTreeMap<_, _> = files.map(|file| (file, BTreeSet::new())).collect();
        let (mut routes, mut mentions) = (Vec::new(), Vec::new());
        let mut add = |(route, own_anchors, own_mentions): Draft| {
            let is_new = anchors.insert(route.path.clone(), own_anchors).is_none();
            mentions.extend(own_mentions);
            routes.push(route);
            is_new
        };
        for drafts in demos {
            drafts?.into_iter().for_each(|draft| _ = add(draft));
        }
        for (draft, source) in articles.into_iter().zip(&pages) {
            if !add(draft?) {
                return Err(source.whole().start.error("another page already has this route"));
            }
        }
        links::check(&mentions, &anchors)?;
        Ok(Self { routes, library })
    }
}

fn article(library: &Library, source: &Source) -> Result<Draft> {
    let ((front, text), top): ((PageFront, _), _) = (source.split()?, source.whole().start);
    let mut compositor = Compositor::new(library, &front.route);
    let mut blocks = compositor.blocks(text)?;
    blocks.extend(compositor.end_matter().map_err(|error| top.error(error))?);

    let layout = if front.route.is_empty() { Layout::Home } else { Layout::Article };
    if layout == Layout::Home && !matches!(blocks.first(), Some(Block::Demo(_))) {
        return Err(text.start.error("the home page must open with a demo block"));
    }
    let page = library.page(&front.route, layout, front.title, front.summary, blocks);
    let route = Route { path: front.route, page, cover: front.cover.unwrap_or(HOUSE_COVER.into()) };
    Ok((route, compositor.anchors, compositor.mentions))
}

fn demo_pages(library: &Library, spec: &Spec) -> Result<Vec<Draft>> {
    let draft = |(folder, layout)| {
        let (path, (front, look_for, sections)) = (format!("{folder}/{}/", spec.id), library.demo(spec.id)?);
        let mut compositor = Compositor::new(library, &path);
        let mut blocks = vec![compositor.demo(spec.id, None, look_for.start)?];
        if layout == Layout::Demo {
            blocks.extend(compositor.blocks(sections)?);
            blocks.extend(compositor.section("Link to it", listings::link_to_it(spec))?);
        }
        blocks.extend(compositor.end_matter()?);
        let page = library.page(&path, layout, front.title, front.question, blocks);
        Ok((Route { path, page, cover: spec.id.into() }, compositor.anchors, compositor.mentions))
    };
    [("demo", Layout::Demo), ("embed", Layout::Embed)].into_iter().map(draft).collect()
}
