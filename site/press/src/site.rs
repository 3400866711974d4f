//! Gathers the content folder into the site's routes.

use paperwind_search::{Entry, Index};
use paperwind_site::page::{Layout, Page};

use crate::attachments::{self, Attachment};
use crate::compositor::Compositor;
use crate::library::{Library, PageFront};
use crate::links::{self, Mention};
use crate::markdown::blocks;
use crate::part::{self, Part};
use crate::prelude::*;
use crate::source::Source;
use crate::{data, listings, results, search};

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
    /// The images and the charts’ CSVs that the pages bring with them, by their paths from the top of the site.
    pub attachments: BTreeMap<String, Vec<u8>>,
    pub(crate) library: Library,
    search_entries: Vec<Entry>,
}

/// A route, with the anchors that it defines, the links that it makes, its entries in the search index and its files.
type Draft = (Route, BTreeSet<String>, Vec<Mention>, Vec<Entry>, Vec<Attachment>);

impl Site {
    pub fn load(content: &Path) -> Result<Self> {
        Self::with_tables(content, results::tables()?)
    }

    /// Prose, charts, printed tables and CSVs all take their numbers from these.
    pub fn with_tables(content: &Path, tables: Vec<Table>) -> Result<Self> {
        let pages = Source::read_folder(&content.join("pages"))?;
        let library = Library::load(content, &pages, tables)?;
        let demos = catalogue::SPECS.par_iter().with_max_len(1).flat_map_iter(|spec| {
            [("demo", Layout::Demo), ("embed", Layout::Embed)]
                .map(|kind| (demo_page(&library, spec, kind), None))
        });
        let articles =
            pages.par_iter().with_max_len(1).map(|source| (article(&library, source), Some(source)));

        let files = data::paths(&library).into_iter().chain(["sitemap.xml".into()]);
        let mut anchors: BTreeMap<_, _> = files.map(|file| (file, BTreeSet::new())).collect();
        let (mut routes, mut mentions, mut search_entries) = (Vec::new(), Vec::new(), Vec::new());
        let mut attached = Vec::new();
        for (draft, source) in demos.chain(articles).collect::<Vec<_>>() {
            let (route, own_anchors, own_mentions, entries, own_files) = draft?;
            if let (Some(_), Some(source)) = (anchors.insert(route.path.clone(), own_anchors), source) {
                return Err(source.whole().start.error("another page already has this route"));
            }
            if route.page.layout != Layout::Embed && route.path != "search/" {
                search_entries.extend(entries);
            }
            mentions.extend(own_mentions);
            attached.extend(own_files);
            routes.push(route);
        }
        let attachments = attachments::gather(attached)?;
        anchors.extend(attachments.keys().map(|path| (path.clone(), BTreeSet::new())));
        links::check(&mentions, &anchors)?;
        Ok(Self { routes, attachments, library, search_entries })
    }

    pub fn search_index(&self) -> Result<Index> {
        search::index(&self.search_entries, &self.library.content)
    }
}

fn article(library: &Library, source: &Source) -> Result<Draft> {
    let (front, text): (PageFront, _) = source.split()?;
    let mut compositor = Compositor::new(library, &front.route, None, text.body);
    let mut parts = blocks::parts(&mut compositor, text)?;
    parts.extend(compositor.footnote_section()?);
    parts.extend(compositor.end_matter().map_err(|error| source.whole().start.error(error))?);

    let layout = if front.route.is_empty() { Layout::Home } else { Layout::Article };
    if layout == Layout::Home && !matches!(parts.first(), Some(Part::Demo { .. })) {
        return Err(text.start.error("the home page must open with a demo block"));
    }
    let mut page = library.blank_page(&front.route, layout, &front.title, &front.summary);
    page.guide = library.guide(&front.route).map_err(|error| source.whole().start.error(error))?;
    page.guide.minutes = part::minutes(&parts);
    Ok(draft(compositor, page, parts, front.cover.as_deref().unwrap_or(HOUSE_COVER)))
}

fn demo_page(library: &Library, spec: &Spec, (folder, layout): (&str, Layout)) -> Result<Draft> {
    let (path, demo) = (format!("{folder}/{}/", spec.id), &library.demos[spec.id]);
    let (look_for, sections) = demo.texts()?;
    let mut compositor = Compositor::new(library, &path, Some(spec.id), sections.body);
    let mut own = blocks::demo(&mut compositor, look_for, look_for.start)?;
    if let Part::Demo { uncaptioned, .. } = &mut own {
        uncaptioned.opening = None;
    }
    let mut parts = vec![own];
    if layout == Layout::Demo {
        parts.extend(blocks::parts(&mut compositor, sections)?);
        parts.extend(compositor.section("Link to it", listings::link_to_it(spec))?);
    }
    parts.extend(compositor.footnote_section()?);
    parts.extend(compositor.end_matter()?);
    let page = library.blank_page(&path, layout, &demo.block.title, &demo.question);
    Ok(draft(compositor, page, parts, spec.id))
}

fn draft(compositor: Compositor<'_>, blank: Page, parts: Vec<Part>, cover: &str) -> Draft {
    let Compositor { library, route: path, anchors, mentions, attachments, .. } = compositor;
    let entries = search::entries(&path, &blank, &parts, &library.glossary);
    let page = Page { blocks: part::blocks(parts), ..blank };
    (Route { path, page, cover: cover.into() }, anchors, mentions, entries, attachments)
}
