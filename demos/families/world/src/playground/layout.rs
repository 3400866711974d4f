//! What is on the page, as text that can travel: `kind,x,y,on` for each thing, joined by semicolons.
//! Places are in eighths of a paper cell.

use paperwind_core::{Page, vec2};

use crate::world::{Kind, Layout, MOST_ITEMS, Placement};

pub(super) const PAGE: Page = Page::STANDARD;
const GRAIN: f32 = 8.0;

pub(super) fn spell_layout(layout: &Layout) -> String {
    let things = layout.iter().map(|(_, Placement { kind, home, is_on })| {
        let name = Kind::ALL.iter().find(|known| known.0 == *kind).map_or("", |known| known.1);
        let [x, y] = [home.x, home.y].map(|at| (at * GRAIN).round() as u32);
        format!("{name},{x},{y},{}", u32::from(*is_on))
    });
    things.collect::<Vec<_>>().join(";")
}

/// `None` if anything about it is wrong.
pub fn parse_layout(text: &str) -> Option<Layout> {
    let thing = |(id, text): (u32, &str)| {
        let [name, x, y, on @ ("0" | "1")] = text.splitn(5, ',').collect::<Vec<_>>()[..] else { return None };
        let kind = Kind::ALL.iter().find(|known| known.1 == name)?.0;
        let home = vec2(x.parse::<u32>().ok()? as f32, y.parse::<u32>().ok()? as f32) * (1.0 / GRAIN);
        (id as usize <= MOST_ITEMS)
            .then_some((id, Placement { kind, home: PAGE.clamp(home), is_on: on == "1" }))
    };
    (1..).zip(text.split_terminator(';')).map(thing).collect()
}
