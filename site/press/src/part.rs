//! A page as a tree, and the last step from that to the site's blocks.

use paperwind_site::page::{Block, Card, ChartBlock, DemoBlock, Figure};

use crate::html::Markup;

/// `Glossary` is the list of every term. `Notes` are what the page's numbers and terms show when they are pressed.
#[allow(clippy::large_enum_variant, reason = "a page has only a few dozen")]
pub enum Part {
    Prose(Markup),
    Glossary(Markup),
    Heading { level: u8, id: String, text: String },
    Hood { id: String, kicker: &'static str, title: String, parts: Vec<Part> },
    Chart { table: String, figure: Figure, caption: Markup, data: Markup },
    Demo { uncaptioned: DemoBlock, look_for: Markup },
    Cards(Vec<Card>),
    Directory(Markup),
    Notes(Markup),
}

/// Neighbouring prose makes one block.
pub fn blocks(parts: Vec<Part>) -> Vec<Block> {
    let mut blocks = Vec::new();
    for part in parts {
        match (blocks.last_mut(), part) {
            (Some(Block::Prose { html }), Part::Prose(more) | Part::Glossary(more)) => {
                *html += &more.to_string()
            }
            (_, part) => blocks.push(block(part)),
        }
    }
    blocks
}

fn block(part: Part) -> Block {
    match part {
        Part::Prose(prose) | Part::Glossary(prose) | Part::Directory(prose) | Part::Notes(prose) => {
            Block::Prose { html: prose.to_string() }
        }
        Part::Heading { level, id, text } => Block::Heading { level, id, text },
        Part::Hood { id, kicker, title, parts } => {
            Block::Hood { id, kicker: kicker.into(), title, blocks: blocks(parts) }
        }
        Part::Chart { table, figure, caption, data } => {
            let (caption_html, data_html) = (caption.to_string(), data.to_string());
            Block::Chart(ChartBlock { table, caption_html, figure, data_html })
        }
        Part::Demo { uncaptioned, look_for } => {
            Block::Demo(DemoBlock { look_for_html: look_for.to_string(), ..uncaptioned })
        }
        Part::Cards(cards) => Block::Cards(cards),
    }
}

/// How long it takes to read these and to play with their figures, with the folds left shut.
pub fn minutes(parts: &[Part]) -> usize {
    const WORDS_A_MINUTE: usize = 180;
    /// Playing with a figure takes as long as reading this many words.
    const PLAY: usize = 120;
    let words = |prose: &Markup| prose.words().split_whitespace().count();
    let length = |part: &Part| match part {
        Part::Prose(prose) | Part::Chart { caption: prose, .. } => words(prose),
        Part::Demo { uncaptioned, .. } if uncaptioned.id.starts_with("lesson-") => 8 * PLAY,
        Part::Demo { look_for, .. } => words(look_for) + PLAY,
        _ => 0,
    };
    parts.iter().map(length).sum::<usize>().div_ceil(5 * WORDS_A_MINUTE) * 5
}
