//! How fast wet paper dries, as the area of a rectangle: the wind across, and the warmth up.

use paperwind_core::Air;
use paperwind_paint::prelude::*;
use paperwind_things::liquid::{DRYING_BY_WARMTH, SOAKED};
use paperwind_things::{Blob, Liquid, LiquidKind};
use paperwind_writers::{Breeze, Heat};

/// The rectangle's fixed corner. Cold air makes it one row high, and each column is this much wind.
pub const ORIGIN: Vec2 = vec2(28.0, 236.0);
const TILE: Vec2 = vec2(25.0, 36.0);
const WIND_A_COLUMN: f32 = 20.0;
const MOST: (f32, f32) = (240.0, Heat::DRYER.warmth);

/// Each tool's fastest wind, and its warmth.
pub const TOOLS: [(&str, (f32, f32)); 2] =
    [("fan", (224.0, 0.0)), ("hair dryer", (170.0, Heat::DRYER.warmth))];

params! {}

pub static SPEC: Spec =
    Spec { gesture: Some("Drag the corner"), ..Spec::sketch::<Drying>("drying", 268.0).timeless() };

#[derive(Clone)]
pub struct Drying {
    pub corner: Grips<1>,
}

pub fn corner_of((wind, warmth): (f32, f32)) -> Vec2 {
    ORIGIN + vec2(TILE.x * wind / WIND_A_COLUMN, -TILE.y * (1.0 + DRYING_BY_WARMTH * warmth))
}

/// The depth that the engine takes from a patch of damp paper in a tick.
fn dried((wind, warmth): (f32, f32)) -> f32 {
    let page = Page::new(64.0, 64.0);
    let (mut air, mut water) = (Air::new(page, Random::new(0)), Liquid::new(LiquidKind::Water, page));
    Breeze { velocity: vec2(wind, 0.0) }.blow(&mut air);
    air.warm(page.centre(), page.width, warmth, 0.0);
    water.pour(page.centre(), Blob::round(20.0), SOAKED);
    water.step(&air);
    water.dried_share()
}

impl Drying {
    fn wind_and_warmth(&self) -> (f32, f32) {
        let size = self.corner.places[0] - ORIGIN;
        (WIND_A_COLUMN * size.x / TILE.x, (-size.y / TILE.y - 1.0) / DRYING_BY_WARMTH)
    }

    fn pace(&self) -> f32 {
        dried(self.wind_and_warmth()) / dried(TOOLS[0].1)
    }
}

impl Demo for Drying {
    type Params = Params;
    const READOUTS: Readouts<Self> =
        rows![Readout::new("pace", "Drying, beside a fan’s", "×", 1) => Self::pace];

    fn start(_: Params) -> Self {
        Self { corner: Grips::new([corner_of((100.0, 0.18))]) }
    }
}

impl Scene for Drying {
    fn point(&mut self, place: Option<Vec2>) {
        let (low, high) = (corner_of((0.0, 0.0)), corner_of(MOST));
        self.corner.point(place, |_, place| vec2(place.x.clamp(low.x, high.x), place.y.clamp(high.y, low.y)));
    }

    fn tags(&self) -> Vec<Tag> {
        let pace =
            format!("wet paper dries {} times as fast as under a fan", number::fixed(self.pace().into(), 1));
        let mut tags = vec![
            Tag::new(vec2(180.0, 12.0), pace, Ink::Salt).strong(),
            Tag::new(vec2(corner_of(MOST).x, ORIGIN.y + 20.0), "more wind", Ink::Wind).ending(),
            Tag::new(vec2(12.0, 38.0), "warmer air", Ink::Flame).starting(),
        ];
        for (name, tool) in TOOLS {
            tags.push(Tag::new(corner_of(tool) - vec2(0.0, 24.0), name, Ink::Text).boxed());
        }
        tags
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.corner.places[0], "Wind across, warmth up")]
    }

    fn digest(&self, digest: &mut Digest) {
        self.corner.digest(digest);
    }
}

impl Sketch for Drying {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let (corner, cold, most) = (scene.corner.places[0], corner_of((0.0, 0.0)), corner_of(MOST));
        let (top_left, size) = (vec2(ORIGIN.x, corner.y), vec2(corner.x - ORIGIN.x, ORIGIN.y - corner.y));
        canvas.cell(cold, vec2(size.x, TILE.y), inks.of(Ink::Wind).faded(0.14));
        canvas.cell(top_left, vec2(size.x, size.y - TILE.y), inks.of(Ink::Flame).faded(0.14));
        paint_drops(canvas, inks, size);
        for (_, tool) in TOOLS {
            let far = corner_of(tool);
            canvas.dashed(vec2(ORIGIN.x, far.y), far, inks.of(Ink::Muted), FINE);
            canvas.dashed(vec2(far.x, ORIGIN.y), far, inks.of(Ink::Muted), FINE);
            canvas.disc(far, 3.5, inks.of(Ink::Text));
        }
        canvas.outline(top_left, size, inks.of(Ink::Salt), PLAIN);
        canvas.arrow(ORIGIN + vec2(0.0, 7.0), vec2(most.x - ORIGIN.x, 0.0), inks.of(Ink::Wind), BOLD);
        canvas.arrow(cold - vec2(8.0, 0.0), vec2(0.0, most.y - cold.y - 6.0), inks.of(Ink::Flame), BOLD);
        canvas.handle(corner, inks, Ink::Salt, scene.corner.is_held(0));
    }
}

/// One to a tile. Where only a part of a tile is covered, its drop is that much smaller.
fn paint_drops(canvas: &mut dyn Canvas, inks: Inks, size: Vec2) {
    let tip = vec2(0.0, -10.0);
    let drop = Path::from(tip).curve(vec2(-14.0, 13.0), vec2(14.0, 13.0), tip).closed();
    let mut drops = Path::default();
    for column in 0..(size.x / TILE.x).ceil() as usize {
        for row in 0..(size.y / TILE.y).ceil() as usize {
            let (x, y) = (column as f32, row as f32);
            let covered = vec2((size.x / TILE.x - x).min(1.0), (size.y / TILE.y - y).min(1.0));
            let place = ORIGIN + vec2((x + 0.5 * covered.x) * TILE.x, -(y + 0.5 * covered.y) * TILE.y);
            drops.add(&drop.placed(place, 0.0, 1.15 * covered.x.min(covered.y)));
        }
    }
    canvas.solid(&drops, inks.of(Ink::Salt).faded(0.8));
}
