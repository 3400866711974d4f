//! Links between pages, checked once every page is known.

use crate::prelude::*;

/// A link that a page makes, as `route` or `route#anchor` from the top of the site.
pub struct Mention {
    pub target: String,
    /// File and line.
    pub place: String,
}

/// `anchors` has every route and file of the site, with the ids it holds.
pub fn check(mentions: &[Mention], anchors: &BTreeMap<String, BTreeSet<String>>) -> Result<()> {
    for Mention { target, place } in mentions {
        let (route, anchor) =
            target.split_once('#').map_or((&**target, None), |(route, anchor)| (route, Some(anchor)));
        let Some(ids) = anchors.get(route) else { bail!("{place}: there is no page or file at /{route}") };
        if let Some(anchor) = anchor {
            ensure!(ids.contains(anchor), "{place}: /{route} has no anchor called “{anchor}”");
        }
    }
    Ok(())
}

/// From a route up to the top of the site.
pub fn root_of(route: &str) -> String {
    if route.is_empty() { "./".into() } else { "../".repeat(route.matches('/').count()) }
}

/// An anchor for a heading.
pub fn slug(words: &str) -> String {
    let letters = words.to_lowercase().replace(['’', '\''], "");
    let words = letters.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}
