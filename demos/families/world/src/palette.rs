//! The pictures on the playground's palette.

use paperwind_core::Page;
use paperwind_paint::drawing::*;
use paperwind_paint::instruments::{eraser, probe};
use paperwind_paint::props::tools;

use crate::picture::{WorldPicture, pose};
use crate::playground::{self, Tool};
use crate::world::{Kind, Placement, World};

/// The side of a palette picture, in paper cells.
const ICON: f32 = 72.0;

/// Fills a square canvas, `pixels` wide, with the picture for one tool of the playground's palette.
pub fn paint_tool(canvas: &mut dyn Canvas, index: usize, pixels: u32) {
    let (page, tool) = (Page::new(ICON, ICON), playground::tool(index).0);
    let (view, middle) = (View::new(page, pixels, pixels, false), page.centre());
    canvas.begin(view, sugar_paper(false));
    let kind = match tool {
        Tool::Hand => return tools::hand(canvas, middle - vec2(0.0, 2.0), -0.15, -10.0),
        Tool::Erase => return eraser(canvas, middle),
        Tool::Probe => return probe(canvas, middle, 2.4),
        Tool::Place(kind) => kind,
    };
    let home = middle + pose(kind).1;
    let mut world = World::new(page, 1, &[Placement { kind, home, is_on: true }]);
    (0..if kind == Kind::Fire { 40 } else { 0 }).for_each(|_| world.step());
    WorldPicture::default().paint(canvas, 0, view, &world, 0.0);
}
