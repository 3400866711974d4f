use paperwind_core::air::Wind;
use paperwind_core::{Field, vec2};
use paperwind_scenes::scenes::push_back::PushBack;
use paperwind_scenes::spec::ColourMap;

use super::{Frame, Picture};
use crate::colour::{hex, mapped, plain_paper};
use crate::field::SmoothField;
use crate::props::tools;
use crate::{Canvas, Colour, Path};

/// Divergence of this size gets half the strongest colour. The scale is soft, so faint rings show too.
const HALF_COLOUR: f32 = 22.0;

pub(super) struct PushBackPicture {
    mean: Field,
    field: SmoothField,
}

impl Picture for PushBackPicture {
    type Scene = PushBack;

    fn new(scene: &PushBack) -> Self {
        Self {
            mean: scene.divergence.clone(),
            field: SmoothField::new(scene.air.wind().shape(), scene.air.cell()),
        }
    }

    fn paint(&mut self, scene: &PushBack, Frame { canvas, view, time }: Frame<'_>) {
        canvas.begin(view, plain_paper(view.dark));
        self.mean.set_each(|x, y| {
            (0..9)
                .map(|k| scene.divergence.nearest(x as isize + k % 3 - 1, y as isize + k / 3 - 1))
                .sum::<f32>()
                / 9.0
        });
        self.field.load(&self.mean);
        let level = |divergence: f32| 0.5 + 0.5 * divergence / (divergence.abs() + HALF_COLOUR);
        self.field.paint(canvas, 0, level, |level| mapped(ColourMap::Divergence, level, view.dark));
        let ink = if view.dark { hex(0xf3ede0) } else { hex(0x22242a) };
        arrows(canvas, scene.air.wind(), scene.air.cell(), ink);
        tools::fan(canvas, scene.fan.place(), time * 21.0, true);
    }
}

/// One arrow for each block of two by two cells. Its length goes as the root of the speed.
pub(super) fn arrows(canvas: &mut dyn Canvas, wind: &Wind, cell: f32, ink: Colour) {
    let (width, height) = wind.shape();
    let (mut still, mut faint, mut strong) = (Path::default(), Path::default(), Path::default());
    for (x, y) in (1..height).step_by(2).flat_map(|y| (1..width).step_by(2).map(move |x| (x, y))) {
        let corner = vec2(x as f32, y as f32);
        let (centre, velocity) = (corner * cell, wind.sample(corner));
        let length = velocity.length().sqrt().min(1.9 * cell);
        if length < 1.5 {
            still.add_line([centre, centre + vec2(0.1, 0.0)]);
            continue;
        }
        let path = if length < 5.0 { &mut faint } else { &mut strong };
        path.add_arrow(centre, velocity.unit() * length, 0.8 + 0.17 * length);
    }
    canvas.stroke(&still, ink.faded(0.3), 1.1);
    canvas.stroke(&faint, ink.faded(0.45), 0.7);
    canvas.stroke(&strong, ink.faded(0.85), 0.9);
}
