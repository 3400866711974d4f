//! Every demo's picture, whatever has been done to it and whatever its size.

use paperwind_core::{Random, Vec2};
use paperwind_kit::{Event, Run, Settings, Spec};
use paperwind_paint::{Bitmap, Canvas, Colour, Paint, Path, Segment, View};
use paperwind_scenes::catalogue;

use crate::Drive;
use crate::every_scene::random_event;

/// Counts what is drawn, and refuses what a browser's canvas would drop or throw at.
struct Strict(&'static str, usize);

impl Strict {
    #[track_caller]
    fn check(&mut self, places: impl IntoIterator<Item = Vec2>) {
        assert!(places.into_iter().all(|place| place.x.is_finite() && place.y.is_finite()), "{}", self.0);
        self.1 += 1;
    }
}

fn places(path: &Path) -> impl Iterator<Item = Vec2> {
    path.segments().iter().flat_map(|&segment| match segment {
        Segment::Move(to) | Segment::Line(to) => [to; 3],
        Segment::Cubic(a, b, to) => [a, b, to],
        Segment::Close => [Vec2::ZERO; 3],
    })
}

impl Canvas for Strict {
    fn begin(&mut self, view: View, _: Colour) {
        self.check([view.origin * view.scale]);
    }

    fn window(&mut self, corner: Vec2, size: Vec2) {
        self.check([corner, size]);
    }

    fn fill(&mut self, path: &Path, paint: Paint<'_>) {
        self.check(places(path));
        match paint {
            Paint::Solid(_) => {}
            Paint::Linear { from, to, .. } => self.check([from, to]),
            Paint::Radial { centre, radius, .. } => self.check([centre * radius]),
        }
    }

    fn stroke(&mut self, path: &Path, _: Colour, width: f32) {
        self.check(places(path).map(|place| place * width));
    }

    fn image(&mut self, _: usize, _: &mut Bitmap, far_corner: Vec2) {
        self.check([far_corner]);
    }
}

/// A grid's or a crowd's largest size only costs time here.
fn is_costly(spec: &Spec, event: &Event) -> bool {
    matches!(*event, Event::Set(index, _) if spec.params[index].is_costly)
}

#[test]
fn every_demo_is_painted_under_random_input_at_any_size() {
    for &spec in catalogue::SPECS {
        let (mut run, mut random) = (Run::new(catalogue::build, Settings::defaults(spec)), Random::new(9));
        let mut painter = catalogue::painter(spec);
        for (width, height) in [(1, 1), (360, 240), (3, 2000), (2000, 3), (2600, 1600), (64, 64)].repeat(2) {
            for _ in 0..8 {
                let event = random_event(spec, &mut random);
                if !is_costly(spec, &event) {
                    run.perform(event);
                }
            }
            let (view, mut canvas) =
                (View::new(spec.page, width, height, random.chance(0.5)), Strict(spec.id, 0));
            painter.paint(run.wait(3), &mut canvas, view);
            assert!(canvas.1 > 1, "{} draws nothing", spec.id);
        }
    }
}

#[test]
#[should_panic = "control"]
fn a_place_that_is_no_number_is_noticed() {
    Strict("control", 0).stroke(&Path::circle(Vec2::ZERO, f32::NAN), paperwind_paint::colour::WHITE, 1.0);
}
