//! Why a sweep flattens a narrow bump and hardly touches a broad one.

use std::f32::consts::PI;

use paperwind_paint::prelude::*;

use crate::wrinkles::swept;

/// Besides these, one more is swept beyond each end, so that the ends do not show.
const CELLS: usize = 9;
const CREST: usize = CELLS / 2;
const CELL: f32 = 30.0;
/// Where no error is, down the page, and how high the crest stands.
const LEVEL: f32 = 132.0;
const HEIGHT: f32 = 84.0;

params! {
    width: f32 = slider("Width of the bump", 2.5, Range::new(1.0, 9.0, 0.25, "cells")),
}

pub static SPEC: Spec = Spec::sketch::<OneSweep>("one-sweep", 246.0).timeless();

#[derive(Clone)]
pub struct OneSweep {
    before: Vec<f32>,
    after: Vec<f32>,
}

fn place_of(cell: usize, error: f32) -> Vec2 {
    vec2(212.0 + (cell as f32 - CREST as f32) * CELL, LEVEL - error * HEIGHT)
}

impl OneSweep {
    fn percent_removed(&self) -> f32 {
        100.0 * (1.0 - self.after[CREST] / self.before[CREST])
    }
}

impl Demo for OneSweep {
    type Params = Params;
    const READOUTS: Readouts<Self> =
        rows![Readout::new("removed", "Error removed", "%", 0).in_ink(Ink::Flame) => Self::percent_removed];

    fn start(params: Params) -> Self {
        let error = |cell: usize| libm::cosf(PI * (cell as f32 - (CREST + 1) as f32) / params.width);
        let before: Vec<_> = (0..CELLS + 2).map(error).collect();
        Self { after: swept(&before, 1)[1..=CELLS].to_vec(), before: before[1..=CELLS].to_vec() }
    }
}

impl Scene for OneSweep {
    fn tags(&self) -> Vec<Tag> {
        let removed = number::fixed(self.percent_removed().into(), 0);
        let average = place_of(CREST, self.before[CREST - 1]);
        // At the bottom of the picture there is no room under it.
        let aside = if self.before[CREST - 1] < -0.7 { -15.0 } else { 15.0 };
        vec![
            Tag::new(average + vec2(0.0, aside), "average", Ink::Text),
            Tag::new(vec2(12.0, LEVEL), "no error", Ink::Muted).starting(),
            Tag::new(
                vec2(180.0, 20.0),
                "each cell moves halfway to\nthe average of its two neighbours",
                Ink::Text,
            ),
            Tag::new(vec2(180.0, 234.0), format!("one sweep removes {removed} % of the error"), Ink::Flame)
                .strong(),
        ]
    }

    fn digest(&self, digest: &mut Digest) {
        digest.numbers(&self.after);
    }
}

impl Sketch for OneSweep {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let tip = |cell: usize| place_of(cell, scene.before[cell]);
        // The crest and its neighbours are picked out.
        let strength = |cell: usize| if cell.abs_diff(CREST) <= 1 { 1.0 } else { 0.45 };
        for cell in 0..CELLS {
            let (corner, size) =
                (tip(cell) - vec2(0.5 * CELL - 1.0, 0.0), vec2(CELL - 2.0, LEVEL - tip(cell).y));
            canvas.cell(corner, size, inks.signed(0.4 * strength(cell) * scene.before[cell].signum()));
        }
        canvas.line([vec2(70.0, LEVEL), vec2(348.0, LEVEL)], inks.of(Ink::Muted), FINE);
        let [left, right] = [CREST - 1, CREST + 1].map(tip);
        canvas.dashed(left, right, inks.of(Ink::Text), PLAIN);
        canvas.ring(left.toward(right, 0.5), 3.0, inks.of(Ink::Text), PLAIN);
        for cell in 0..CELLS {
            let shaft = place_of(cell, scene.after[cell]) - tip(cell);
            let width = if cell == CREST { 1.3 * BOLD } else { PLAIN };
            canvas.arrow(tip(cell), shaft, inks.of(Ink::Flame), width);
            canvas.disc(tip(cell), 1.0 + 3.0 * strength(cell), inks.of(Ink::Text));
        }
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn each_cell_moves_halfway_to_its_neighbours_average_which_is_no_way_on_a_broad_bump() {
        for width in [1.0, 2.5, 9.0] {
            let run = FAMILY.run("one-sweep", &format!("width={width}"));
            let OneSweep { before, after } = run.scene_as().unwrap();
            for cell in 1..CELLS - 1 {
                let average = 0.5 * (before[cell - 1] + before[cell + 1]);
                assert!((after[cell] - 0.5 * (before[cell] + average)).abs() < 1e-5);
            }
        }
        assert!(FAMILY.run("one-sweep", "width=9").read("removed") < 4.0);
        assert!(
            FAMILY.run("one-sweep", "width=1").read("removed") > 99.0,
            "control: a narrow one goes at once"
        );
    }
}
