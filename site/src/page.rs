//! A page as data. The press makes it from Markdown; the components render it.
//!
//! Fields called `html` were made and escaped by the press. Addresses are relative to the page.

use paperwind_kit::overlay::Overlay;
use paperwind_kit::plot::{Ink, Mark, Plot, Series};
use serde::{Deserialize, Serialize};

use crate::chart::has_rows;
use crate::description::Description;

/// The id of the element that carries a page's data.
pub const DATA_ID: &str = "page-data";

#[derive(Clone, Debug)]
pub struct Page {
    pub layout: Layout,
    /// From this page to the top of the site, ending in a slash.
    pub root: String,
    pub kicker: String,
    pub title: String,
    pub summary: String,
    pub blocks: Vec<Block>,
    pub chapters: Vec<Link>,
    /// Which of `chapters` this is.
    pub chapter: Option<usize>,
    /// Each part of the book: which of `chapters` opens it, and its title.
    pub parts: Vec<(usize, String)>,
    pub guide: Guide,
    pub scripts: Scripts,
}

/// Where a chapter stands on the ways through the book.
#[derive(Clone, Debug, Default)]
pub struct Guide {
    pub needs: Vec<Link>,
    /// The first is the main way on, and the rest are branches.
    pub next: Vec<Link>,
    pub minutes: usize,
}

impl Page {
    pub fn for_app(&self) -> PageData {
        PageData {
            layout: self.layout,
            root: self.root.clone(),
            is_chapter: self.chapter.is_some(),
            scripts: self.scripts.clone(),
            demos: self.blocks.iter().flat_map(Block::demos).cloned().collect(),
        }
    }
}

/// What a page carries for the app, as JSON. All but its demos stays as it was printed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PageData {
    pub layout: Layout,
    pub root: String,
    pub is_chapter: bool,
    pub scripts: Scripts,
    pub demos: Vec<DemoBlock>,
}

impl PageData {
    pub fn of_document() -> Option<Self> {
        serde_json::from_str(&leptos::prelude::document().get_element_by_id(DATA_ID)?.text_content()?).ok()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Layout {
    /// Its first block is the demo behind the title.
    Home,
    Article,
    /// One demo, set up by the address's query.
    Demo,
    Embed,
}

/// What a page may load later, from the top of the site.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Scripts {
    /// The SIMD engine of each family of demos, and the one for long jobs.
    pub families: Vec<String>,
    pub lab: String,
    /// One engine that does it all without SIMD.
    pub scalar: String,
    pub desk: String,
    pub finder: String,
}

#[derive(Clone, Debug)]
pub struct Link {
    pub href: String,
    pub title: String,
}

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "a page has only a few dozen")]
pub enum Block {
    Prose { html: String },
    Heading { level: u8, id: String, text: String },
    Hood { id: String, kicker: String, title: String, blocks: Vec<Block> },
    Chart(ChartBlock),
    Demo(DemoBlock),
    Cards(Vec<Card>),
}

impl Block {
    pub fn demos(&self) -> Vec<&DemoBlock> {
        match self {
            Self::Demo(demo) => vec![demo],
            Self::Hood { blocks, .. } => blocks.iter().flat_map(Self::demos).collect(),
            _ => Vec::new(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct ChartBlock {
    pub table: String,
    pub caption_html: String,
    pub figure: Figure,
    /// Its downloads, method, table and the rest.
    pub data_html: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DemoBlock {
    pub id: String,
    pub packed_spec: Vec<u8>,
    /// Its place in the catalogue's families.
    pub family: usize,
    /// The id of its root element.
    pub anchor: String,
    /// Its query. The demo of a demo's own page has none, and takes the address's.
    pub opening: Option<String>,
    /// The parameters that matter most, first to last.
    pub main_controls: Vec<String>,
    /// The readouts, and the tools of a palette, that are in sight. With none named, all are.
    pub main_readouts: Vec<String>,
    pub main_tools: Vec<String>,
    pub title: String,
    pub description: Description,
    /// The length of the longest message that it can show, or 0 if it has none.
    pub message_letters: usize,
    pub look_for_html: String,
    pub still: Still,
    /// The plots as they are at the still's tick.
    pub figures: Vec<Figure>,
    /// So are these.
    pub overlay: Overlay,
}

/// A picture for each theme, from the top of the site.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Still {
    pub light: String,
    pub dark: String,
}

impl Still {
    /// In pixels.
    pub const WIDTH: u16 = 1120;
    pub const SMALL_WIDTH: u16 = 384;

    /// Where the small twin of a picture is.
    pub fn small(path: &str) -> String {
        path.replace("stills/", "stills/small/")
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Figure {
    pub heading: String,
    pub x_label: String,
    pub keys: Vec<Key>,
    /// It is a ranking or a bar chart, and so has no curve to keep.
    pub has_rows: bool,
    pub svg_html: String,
    /// For the press, which writes it to a file of its own. The page does not carry it.
    #[serde(skip)]
    pub packed_plot: Vec<u8>,
}

impl Figure {
    pub fn of(plot: &Plot, svg_html: String) -> Self {
        let key = |series: &Series| Key { name: series.name.clone(), ink: series.ink, mark: series.mark };
        let keys = if plot.series.len() > 1 { plot.series.iter().map(key).collect() } else { Vec::new() };
        let (heading, x_label) = (plot.y.label.clone(), plot.x.label.clone());
        Self { heading, x_label, keys, has_rows: has_rows(plot), svg_html, packed_plot: Vec::new() }
    }
}

/// One entry of a legend.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Key {
    pub name: String,
    pub ink: Ink,
    pub mark: Mark,
}

#[derive(Clone, Debug)]
pub struct Card {
    pub link: Link,
    pub kicker: String,
    pub summary: String,
    pub still: Still,
    /// A sketch is shown whole. Any other picture fills its card.
    pub is_sketch: bool,
}
