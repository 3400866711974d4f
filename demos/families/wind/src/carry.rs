//! A star of smoke goes once round a fixed whirl, and blurs.

use std::f32::consts::TAU;

use paperwind_paint::prelude::*;
use paperwind_paint::wind_marks as marks;

/// The grid is a square of this side.
const SIDE: f32 = 288.0;
const CORNER: Vec2 = vec2(36.0, 6.0);
const HUB: Vec2 = vec2(0.5 * SIDE, 0.5 * SIDE);
const ORBIT: f32 = 86.0;
const STAR_RADIUS: f32 = 50.0;

/// A lap has this many steps, each shown for a few ticks. There is a pause before it, and a longer one after.
const STEPS: u32 = 72;
const TICKS_A_STEP: u32 = 3;
const WAIT_TICKS: u32 = 36;
const LAP_END: u32 = WAIT_TICKS + STEPS * TICKS_A_STEP;
const ROUND_TICKS: u32 = LAP_END + 120;

params! {
    cell: f32 = slider("Cell size", 6.0, Range::new(2.0, 12.0, 1.0, "paper cells")),
}

pub static SPEC: Spec = Spec { still_tick: 110, end_tick: LAP_END, ..Spec::sketch::<Carry>("carry", 300.0) };

#[derive(Clone)]
pub struct Carry {
    /// From 0 to 1.
    pub smoke: Field,
    pub cell: f32,
    spare: Field,
    ticks: u32,
}

fn turned(offset: Vec2, heading: Vec2) -> Vec2 {
    heading * offset.x + heading.perp() * offset.y
}

/// The star's corners, from the grid's corner, after so many steps of exact turning.
fn star(steps: u32) -> [Vec2; 10] {
    let heading = Vec2::from_angle(TAU * steps as f32 / STEPS as f32);
    std::array::from_fn(|corner| {
        let reach = STAR_RADIUS * if corner % 2 == 0 { 1.0 } else { 0.48 };
        let spoke = Vec2::from_angle(TAU * (corner as f32 / 10.0 - 0.25));
        HUB + turned(vec2(0.0, -ORBIT) + spoke * reach, heading)
    })
}

/// A ray from a place inside crosses the outline an odd number of times.
fn is_inside(outline: &[Vec2; 10], place: Vec2) -> bool {
    let crosses = |side: &usize| {
        let (from, to) = (outline[*side], outline[(side + 1) % outline.len()]);
        (from.y > place.y) != (to.y > place.y)
            && place.x < from.toward(to, (place.y - from.y) / (to.y - from.y)).x
    };
    (0..outline.len()).filter(crosses).count() % 2 == 1
}

impl Carry {
    /// Where the star would be, if nothing blurred it.
    pub fn outline(&self) -> [Vec2; 10] {
        star(self.steps())
    }

    fn steps(&self) -> u32 {
        (self.ticks.saturating_sub(WAIT_TICKS) / TICKS_A_STEP).min(STEPS)
    }

    fn draw_star(&mut self) {
        let (outline, cell) = (star(0), self.cell);
        self.smoke
            .set_each(|x, y| f32::from(is_inside(&outline, vec2(x as f32 + 0.5, y as f32 + 0.5) * cell)));
    }

    /// Each cell traces back along its circle, so that the only error is the blending.
    fn carry(&mut self) {
        let (back, hub) = (Vec2::from_angle(-TAU / STEPS as f32), HUB * (1.0 / self.cell));
        self.spare.set_each(|x, y| {
            let amount = self.smoke.sample(hub + turned(vec2(x as f32 + 0.5, y as f32 + 0.5) - hub, back));
            if amount < 1e-6 { 0.0 } else { amount }
        });
        std::mem::swap(&mut self.smoke, &mut self.spare);
    }
}

impl Demo for Carry {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("thickest", "Thickest smoke", "%", 0).in_ink(Ink::Gas) => |scene| 100.0 * scene.smoke.peak(),
        Readout::count("cells", "Cells") => |scene| (scene.smoke.width() * scene.smoke.height()) as f32,
    ];

    fn start(params: Params) -> Self {
        let (columns, rows) = Page::new(SIDE, SIDE).grid(params.cell);
        let smoke = Field::new(columns, rows);
        let mut scene = Self { spare: smoke.clone(), smoke, cell: params.cell, ticks: 0 };
        scene.draw_star();
        scene
    }

    /// The new grid catches up, so that two sizes can be compared at one moment.
    fn changed(&mut self, params: Params, _name: Name) {
        *self = Self { ticks: self.ticks, ..Self::start(params) };
        (0..self.steps()).for_each(|_| self.carry());
    }
}

impl Scene for Carry {
    fn step(&mut self) {
        let before = self.steps();
        self.ticks = (self.ticks + 1) % ROUND_TICKS;
        if self.ticks == 0 {
            self.draw_star();
        } else if self.steps() > before {
            self.carry();
        }
    }

    fn tags(&self) -> Vec<Tag> {
        let thickest = format!("thickest\nsmoke: {} %", number::fixed((100.0 * self.smoke.peak()).into(), 0));
        vec![
            Tag::new(vec2(12.0, 24.0), thickest, Ink::Gas).strong().starting().boxed(),
            Tag::new(vec2(348.0, 24.0), "outline: what it\nshould look like", Ink::Text).ending().boxed(),
        ]
    }

    fn digest(&self, digest: &mut Digest) {
        self.smoke.digest(digest);
        digest.count(self.ticks);
    }
}

/// Smaller cells have no room for lines between them.
const LEAST_RULED: f32 = 4.0;

impl Picture for Carry {
    type Kept = Bitmap;

    fn paint(scene: &Self, bitmap: &mut Bitmap, frame: Frame<'_>) {
        let (canvas, inks) = frame.sketch();
        let (size, green) = (vec2(SIDE, SIDE), inks.of(Ink::Gas));
        canvas.window(CORNER, size);
        // A cell covers several pixels, so that it is seen as the square that it is.
        bitmap.fit((SIDE as usize, SIDE as usize));
        let cell_at = |pixel: usize| (pixel as f32 / scene.cell) as usize;
        bitmap.paint(bitmap.whole(), |x, y| green.faded(scene.smoke[(cell_at(x), cell_at(y))]).bytes());
        canvas.image(0, bitmap, size);
        if scene.cell >= LEAST_RULED {
            canvas.stroke(&Path::lattice(size, scene.cell), inks.of(Ink::Rule).faded(0.6), 0.5);
        }
        let rings = [(40.0, 7), (86.0, 12), (134.0, 18)].into_iter().flat_map(|(radius, count)| {
            (0..count).map(move |index| Vec2::from_angle(TAU * index as f32 / count as f32) * radius)
        });
        let arrows = rings.map(|offset| marks::centred(HUB + offset, offset.perp() * 0.24));
        canvas.arrows(arrows, inks.of(Ink::Wind).faded(0.5), 1.5);
        canvas.stroke(&Path::through(scene.outline()).closed(), inks.of(Ink::Text), 1.3);
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use crate::FAMILY;

    #[test]
    fn smaller_cells_blur_less_and_a_new_size_catches_up() {
        let thickest = |cell: u32| FAMILY.run("carry", &format!("cell={cell}&until=260")).read("thickest");
        assert!(thickest(12) + 20.0 < thickest(6) && thickest(6) + 20.0 < thickest(3));
        assert_eq!(FAMILY.run("carry", "cell=12").read("thickest"), 100.0, "control: it starts sharp");
        assert_eq!(FAMILY.run("carry", "cell=6&until=260").set("cell", 12.0).read("thickest"), thickest(12));
    }
}
