//! The demos that are only dye in a box, or in several.

use paperwind_core::vec2;
use paperwind_scenes::scenes::compare::{Comparison, GAP, SIDE};
use paperwind_scenes::scenes::letters::{self, Letters};
use paperwind_scenes::scenes::smoke::{self, Smoke};

use super::{Frame, Picture};
use crate::colour::plain_paper;
use crate::dye::{DEEP, DyePicture};

pub(super) struct SmokePicture(DyePicture);

impl Picture for SmokePicture {
    type Scene = Smoke;

    fn new(_: &Smoke) -> Self {
        Self(DyePicture::default())
    }

    fn paint(&mut self, scene: &Smoke, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, DEEP);
        self.0.paint(canvas, 0, scene.tank.dye(), smoke::SPEC.page.size());
    }
}

pub(super) struct LettersPicture(DyePicture);

impl Picture for LettersPicture {
    type Scene = Letters;

    fn new(_: &Letters) -> Self {
        Self(DyePicture::default())
    }

    fn paint(&mut self, scene: &Letters, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, plain_paper(false));
        self.0.paint_ink(canvas, 0, scene.ink.density(), letters::SPEC.page.size());
    }
}

pub(super) struct ComparisonPicture(Vec<DyePicture>);

impl Picture for ComparisonPicture {
    type Scene = Comparison;

    fn new(scene: &Comparison) -> Self {
        Self(scene.tanks.iter().map(|_| DyePicture::default()).collect())
    }

    fn paint(&mut self, scene: &Comparison, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, plain_paper(view.dark));
        for (index, (picture, tank)) in self.0.iter_mut().zip(&scene.tanks).enumerate() {
            canvas.window(vec2(index as f32 * (SIDE + GAP), 0.0), vec2(SIDE, SIDE));
            picture.paint(canvas, index, tank.dye(), vec2(SIDE, SIDE));
        }
    }
}
