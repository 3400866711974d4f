//! A page as data. The press makes it from Markdown; the components render it.
//!
//! Fields called `html` were made and escaped by the press. Addresses are relative to the page.

use serde::{Deserialize, Serialize};

use crate::chart::Key;

/// The id of the element that carries a page's data as JSON.
pub const DATA_ID: &str = "page-data";

#[derive(Clone, Debug, Serialize, Deserialize)]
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
    pub engines: Engines,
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

/// The worker scripts, from the top of the site.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Engines {
    pub simd: String,
    pub scalar: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Link {
    pub href: String,
    pub title: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Block {
    Prose { html: String },
    Heading { level: u8, id: String, text: String },
    Hood { id: String, title: String, blocks: Vec<Block> },
    Chart(ChartBlock),
    Demo(DemoBlock),
    Cards(Vec<Card>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChartBlock {
    pub table: String,
    pub title: String,
    pub method: String,
    pub caption_html: String,
    pub figure: Figure,
    pub table_html: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DemoBlock {
    pub id: String,
    pub title: String,
    /// The picture, in words.
    pub description: String,
    pub look_for_html: String,
    pub still: Still,
    /// The plots as they are at the still's tick.
    pub figures: Vec<Figure>,
    /// The colour scale's CSS stops, light and dark.
    pub scale_stops: Option<[String; 2]>,
}

/// A picture for each theme, from the top of the site.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Still {
    pub light: String,
    pub dark: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Figure {
    pub heading: String,
    pub x_label: String,
    pub keys: Vec<Key>,
    pub svg_html: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Card {
    pub link: Link,
    pub kicker: String,
    pub summary: String,
    pub still: Still,
}
