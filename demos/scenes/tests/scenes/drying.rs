use paperwind_core::Vec2;
use paperwind_readers::drying::{ORIGIN, TOOLS, corner_of};

use crate::{Drive, assert_near, hold, run};

fn pace_at(corner: Vec2) -> f32 {
    let mut run = run("drying", "");
    let (x, y) = run.scene().handles()[0].place;
    run.perform(hold(x, y));
    run.perform(hold(corner.x, corner.y));
    run.read("pace")
}

#[test]
fn the_engine_dries_paper_as_fast_as_the_rectangle_is_large() {
    let area = |corner: Vec2| (corner.x - ORIGIN.x) * (ORIGIN.y - corner.y);
    for corner in [(60.0, 0.0), (60.0, 0.2), TOOLS[1].1].map(corner_of) {
        assert_near(pace_at(corner), area(corner) / area(corner_of(TOOLS[0].1)), 0.02);
    }
    assert_eq!(pace_at(corner_of((0.0, 0.3))), 0.0, "control: warmth without wind dries nothing");
}

#[test]
fn the_marks_are_at_the_tools_fastest_winds() {
    for (tool, (_, (wind, _))) in ["fan", "dryer"].into_iter().zip(TOOLS) {
        assert_near(run("fan", &format!("tool={tool}&until=180")).read("fastest-wind"), wind, 0.02);
    }
}
