//! The ways to paint a [`Water`], and the blocks in it.

use paperwind_core::water::{Body, Water};
use paperwind_kit::shades::{ColourMap, Shades, Spread};

use crate::colour::backdrop;
use crate::drawing::*;
use crate::flow::shade;
use crate::liquid::{Cells, Liquid};

const FASTEST: f32 = 4.0;
pub const SPEEDS: Shades =
    Shades::new(ColourMap::Water, Spread::Power { high: FASTEST, power: 0.5 }, ["still", "fast"], "m/s");

/// Light fades to a third in this share of the box's height.
const CLARITY: f32 = 0.3;

/// Particles are drawn with at most this many pixels to a unit of the page.
const FINEST_DOTS: f32 = 2.4;

pub fn sky(dark: bool) -> Colour {
    hex(if dark { 0x0d1422 } else { 0xf2f1e9 })
}

/// Each way fills a box from the origin, with `scale` units of the page to a metre.
#[derive(Default)]
pub struct Pool {
    cells: Option<Cells>,
    pub liquid: Liquid,
}

fn size_of(water: &Water, scale: f32) -> Vec2 {
    vec2(water.shape().0 as f32, water.shape().1 as f32) * (water.cell() * scale)
}

fn gathered<'a>(cells: &'a mut Option<Cells>, water: &Water) -> &'a mut Cells {
    cells.take_if(|cells| cells.fill.shape() != water.shape());
    let cells = cells.get_or_insert_with(|| Cells::new(water.shape()));
    cells.gather(water);
    cells
}

impl Pool {
    pub fn water(&mut self, canvas: &mut dyn Canvas, layer: usize, water: &Water, scale: f32, air: Colour) {
        let cells = gathered(&mut self.cells, water);
        (0..water.shape().1)
            .for_each(|y| cells.stir.row_mut(y).iter_mut().for_each(|speed| *speed /= FASTEST));
        self.liquid.shade(cells, CLARITY * water.shape().1 as f32);
        self.liquid.paint(canvas, layer, cells, size_of(water, scale), scale, air);
    }

    /// Coloured by a quantity, which `value` finds from a cell and its speed.
    pub fn field(
        &mut self,
        canvas: &mut dyn Canvas,
        water: &Water,
        scale: f32,
        (shades, dark): (Shades, bool),
        value: impl Fn((usize, usize), f32) -> f32,
    ) {
        let cells = gathered(&mut self.cells, water);
        cells.bubbles.clear();
        // The colour runs on into a solid, or else that would have a fringe.
        let beside = |(x, y): (usize, usize)| {
            let near = [
                (x.saturating_sub(1), y),
                ((x + 1).min(water.shape().0 - 1), y),
                (x, y.saturating_sub(1)),
                (x, (y + 1).min(water.shape().1 - 1)),
            ];
            near.into_iter()
                .find(|&other| cells.solid[(x, y)] > 0.5 && cells.solid[other] < 0.5)
                .unwrap_or((x, y))
        };
        let level = |cell| shades.spread.level(value(beside(cell), cells.stir[beside(cell)]));
        shade(&mut self.liquid.bitmap, water.shape(), shades.map, dark, level);
        self.liquid.paint(canvas, 0, cells, size_of(water, scale), scale, sky(dark));
    }

    /// Coloured by their speeds, on a dark ground.
    pub fn particles(
        &mut self,
        canvas: &mut dyn Canvas,
        layer: usize,
        water: &Water,
        scale: f32,
        view: View,
    ) {
        let size = size_of(water, scale);
        let [width, height] =
            [size.x, size.y].map(|side| ((side * view.scale.min(FINEST_DOTS)).round() as usize).max(1));
        let shades: [_; 64] =
            std::array::from_fn(|shade| mapped(SPEEDS.map, shade as f32 / 63.0, true).bytes());
        self.liquid.bitmap.fit((width, height));
        let pixels = self.liquid.bitmap.pixels_mut();
        pixels.fill(backdrop(view.dark).bytes());
        paperwind_light::water::dot_drops(water, &shades, FASTEST, width, pixels);
        canvas.image(layer, &mut self.liquid.bitmap, size);
    }
}

/// A block is paler the lighter it is: cork, then wood, and then, once it would sink, stone and iron.
pub fn paint_block(canvas: &mut dyn Canvas, body: &Body, scale: f32) {
    let (half, placed) =
        (body.bars()[0].half, |path: Path| path.placed(body.place * scale, body.angle, scale));
    let colour = match body.density {
        ..1000.0 => hex(0xf0d39a).mixed(hex(0xa8672f), body.density / 1000.0),
        _ => hex(0xa3a7ad).mixed(hex(0x454b56), (body.density / 8000.0).min(1.0)),
    };
    let (edge, inner) = (colour.mixed(SHADOW, 0.45), half * 0.72);
    canvas.solid(&placed(Path::rounded(-half, half, 0.1 * half.y)), colour);
    canvas.stroke(&placed(Path::rounded(-half, half, 0.1 * half.y)), edge, 1.0);
    if body.density < 1000.0 {
        let mut boards = Path::rectangle(-inner, inner * 2.0);
        boards.add_line([-inner, inner]);
        canvas.stroke(&placed(boards), edge.faded(0.55), 0.9);
    }
}
