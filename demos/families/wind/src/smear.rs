//! One full cell of smoke in a single row, and that row after each of a few ticks.

use paperwind_paint::prelude::*;

const COLUMNS: usize = 10;
const ROWS: usize = 5;
const SIDE: f32 = 29.0;

params! {
    wind: f32 = slider("Wind", 0.5, Range::new(0.0, 2.0, 0.05, "cells a tick")),
}

pub static SPEC: Spec = Spec::sketch::<Smear>("smear", 256.0).timeless();

#[derive(Clone)]
pub struct Smear {
    /// From 0 to 100.
    rows: [Field; ROWS],
    wind: f32,
}

/// The middle of a column, which need not be a whole one.
fn place_of(column: f32, row: usize) -> Vec2 {
    vec2(58.0 + SIDE * (column + 0.5), 24.0 + 52.0 * row as f32)
}

impl Demo for Smear {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("thickest", "Thickest at the end", "%", 0).in_ink(Ink::Gas) => |scene| scene.rows[ROWS - 1].peak(),
        Readout::new("total", "All the smoke", "%", 0) => |scene| scene.rows[ROWS - 1].sum() as f32,
    ];

    fn start(params: Params) -> Self {
        let mut rows: [Field; ROWS] = std::array::from_fn(|_| Field::new(COLUMNS, 1));
        rows[0][(0, 0)] = 100.0;
        for row in 1..ROWS {
            rows[row] = Field::from_fn(COLUMNS, 1, |x, _| {
                rows[row - 1].sample(vec2(x as f32 + 0.5 - params.wind, 0.5))
            });
        }
        Self { rows, wind: params.wind }
    }
}

impl Scene for Smear {
    fn tags(&self) -> Vec<Tag> {
        let mut tags = Vec::new();
        for (row, smoke) in self.rows.iter().enumerate() {
            let name = if row == 0 { "start".into() } else { format!("tick {row}") };
            tags.push(Tag::new(vec2(12.0, place_of(0.0, row).y), name, Ink::Muted).starting());
            for (column, amount) in smoke.cells().enumerate().filter(|(_, amount)| *amount >= 0.5) {
                tags.push(Tag::new(place_of(column as f32, row), number::fixed(amount.into(), 0), Ink::Text));
            }
        }
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        digest.numbers(&[self.wind]);
    }
}

impl Sketch for Smear {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let (size, half) = (vec2(SIDE, SIDE), vec2(0.0, 0.5 * SIDE));
        for (row, smoke) in scene.rows.iter().enumerate() {
            for (column, amount) in smoke.cells().enumerate().filter(|(_, amount)| *amount >= 0.5) {
                let (place, strength) = (place_of(column as f32, row), libm::powf(amount / 100.0, 0.7));
                canvas.cell(place - size * 0.5, size, inks.of(Ink::Gas).faded(0.55 * strength));
                if row > 0 {
                    let origin = place_of(column as f32 - scene.wind, row - 1) + half;
                    let flame = inks.of(Ink::Flame).faded(0.3 + strength);
                    canvas.arrow(origin, place - half - origin, flame, 1.4);
                    canvas.disc(origin, 2.4, flame);
                }
            }
            canvas.grid(place_of(0.0, row) - size * 0.5, SIDE, (COLUMNS, 1), inks.of(Ink::Rule));
        }
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use crate::FAMILY;

    #[test]
    fn a_part_of_a_cell_blurs_and_a_whole_one_does_not() {
        // Four halvings are four tosses of a coin: two heads come up six times in sixteen.
        for (wind, thickest) in [(0.5, 37.5), (1.5, 37.5), (1.0, 100.0), (2.0, 100.0)] {
            let run = FAMILY.run("smear", &format!("wind={wind}"));
            assert_near(run.read("thickest"), thickest, 1e-4);
            assert_near(run.read("total"), 100.0, 1e-4);
        }
    }
}
