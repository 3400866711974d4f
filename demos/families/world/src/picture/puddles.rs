//! Liquids, with a crisp rim, a highlight and a damp stain where only a film is left.

use paperwind_paint::drawing::*;
use paperwind_things::liquid::{CELL, SOAKED};
use paperwind_things::{Liquid, LiquidKind};

const MOST_PIXELS_A_CELL: f32 = 2.0;

/// Its colour standing on the page, and soaked into it.
fn look(kind: LiquidKind) -> [Colour; 2] {
    let damp = hex(0x2f93e6).faded(0.72);
    match kind {
        LiquidKind::Water => [hex(0x6cc4ff).faded(0.8), damp],
        LiquidKind::SoapyWater => [hex(0xb9e8f2).faded(0.8), damp],
        LiquidKind::RunnyPaint => [hex(0xff5d73), hex(0xd84560).faded(0.8)],
        LiquidKind::ThickPaint => [hex(0xffc531), hex(0xd9a21e).faded(0.8)],
    }
}

#[derive(Default)]
pub(super) struct Puddles {
    scale: f32,
    bitmap: Bitmap,
    /// Each liquid's revision as last drawn, and the pixels that it covered.
    drawn: Vec<(u32, Option<Region>)>,
}

impl Puddles {
    pub fn paint(&mut self, canvas: &mut dyn Canvas, layer: usize, view: View, liquids: &[Liquid]) {
        let Some(grid) = liquids.first().map(Liquid::depth) else { return };
        let scale = view.scale.min(MOST_PIXELS_A_CELL);
        let pixels = |cells: usize| (cells as f32 * CELL * scale).round() as usize;
        if (scale, liquids.len()) != (self.scale, self.drawn.len()) {
            let bitmap = Bitmap::new(pixels(grid.width()), pixels(grid.height()));
            *self = Self { scale, bitmap, drawn: vec![(0, None); liquids.len()] };
        }
        let covered = |liquid: &Liquid| {
            let bounds = liquid.bounds()?.grown(grid);
            let span = |cells: std::ops::Range<usize>| pixels(cells.start)..pixels(cells.end);
            Some(Region { columns: span(bounds.columns), rows: span(bounds.rows) })
        };
        let regions: Vec<_> = liquids.iter().map(covered).collect();
        for ((liquid, now), drawn) in liquids.iter().zip(&regions).zip(&mut self.drawn) {
            let (revision, before) = std::mem::replace(drawn, (liquid.revision(), now.clone()));
            if revision == liquid.revision() {
                continue;
            }
            let Some(changed) = [before, now.clone()].into_iter().flatten().reduce(Region::joined) else {
                continue;
            };
            self.bitmap.paint(changed, |x, y| {
                let place = vec2(x as f32 + 0.5, y as f32 + 0.5) * (1.0 / (scale * CELL));
                let covers =
                    |region: &Option<Region>| region.as_ref().is_some_and(|region| region.contains(x, y));
                let here = liquids.iter().zip(&regions).filter(|(_, region)| covers(region));
                let colours = here.filter_map(|(liquid, _)| shade(liquid, place));
                colours.max_by(|a, b| a.alpha.total_cmp(&b.alpha)).map_or([0; 4], Colour::bytes)
            });
        }
        let (columns, rows) = self.bitmap.size();
        canvas.image(layer, &mut self.bitmap, vec2(columns as f32, rows as f32) * (1.0 / scale));
        for soapy in liquids.iter().filter(|liquid| liquid.kind() == LiquidKind::SoapyWater) {
            paint_bubbles(canvas, soapy);
        }
    }
}

/// `place` is in liquid cells.
fn shade(liquid: &Liquid, place: Vec2) -> Option<Colour> {
    let depth = Some(liquid.depth().sample(place)).filter(|&depth| depth > 0.0)?;
    let [standing, soaked] = look(liquid.kind());
    let cover = ((depth - 1.5 * SOAKED) / 0.08).clamp(0.0, 1.0);
    let stain = soaked.faded(depth / SOAKED);
    if cover == 0.0 {
        return Some(stain);
    }
    let slope = depth.min(1.3) - liquid.depth().sample(place - vec2(0.6, 0.7)).min(1.3);
    let lit = if slope > 0.0 {
        standing.mixed(WHITE, (1.5 * slope).min(0.75))
    } else {
        standing.mixed(SHADOW, (-0.8 * slope).min(0.3))
    };
    Some(stain.mixed(lit, cover))
}

/// A few bubbles always, and a crowd where it has foamed.
fn paint_bubbles(canvas: &mut dyn Canvas, soapy: &Liquid) {
    let mut bubbles = Path::default();
    for (place, depth) in soapy.cells() {
        let luck = |salt: u32| speckle(place.x as u32 + 1000 * salt, place.y as u32);
        let froth = soapy.foam().sample(place * (1.0 / CELL));
        if luck(0) < 0.7 * froth + if depth > 2.0 * SOAKED { 0.1 } else { 0.0 } {
            let centre = place + vec2(luck(1) - 0.5, luck(2) - 0.5) * CELL;
            bubbles.add(&Path::circle(centre, 1.2 + 2.2 * luck(3)));
        }
    }
    canvas.solid(&bubbles, WHITE.faded(0.45));
    canvas.stroke(&bubbles, WHITE, 0.45);
}
