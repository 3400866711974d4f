use paperwind_core::vec2;
use paperwind_scenes::demos::air::gas_pool::{GasPool, SPEC};
use paperwind_scenes::spec::ColourMap;

use crate::Path;
use crate::colour::{WHITE, hex, mapped, sugar_paper};
use crate::painter::{Frame, Picture};
use crate::shading::Shading;

impl Picture for GasPool {
    type Kept = Shading;

    fn paint(scene: &Self, shading: &mut Shading, Frame { canvas, view, .. }: Frame<'_>) {
        let (depth, page) = (scene.gas.depth(), SPEC.page);
        canvas.begin(view, sugar_paper(view.dark));
        let field = shading.of(depth, scene.cell);
        field.paint(
            canvas,
            0,
            |depth| (depth.max(0.0) / 12.0).sqrt(),
            |level| mapped(ColourMap::Gas, level, view.dark),
        );
        canvas.stroke(
            &Path::lattice(vec2(depth.width() as f32, depth.height() as f32) * scene.cell, scene.cell),
            WHITE.faded(0.08),
            0.3,
        );
        canvas.stroke(&Path::circle(page.centre(), scene.exact_radius()), hex(0xffc27a), 1.0);
    }
}
