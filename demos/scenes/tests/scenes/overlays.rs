//! The words and handles over every picture.

use paperwind_kit::overlay::Overlay;
use paperwind_scenes::catalogue::SPECS;

use crate::{LIFT, hold, run};

#[test]
fn every_tag_and_handle_is_on_its_page() {
    for spec in SPECS.iter().filter(|spec| spec.is_sketch) {
        for tick in [0, spec.still_tick] {
            let Overlay { tags, handles, .. } = Overlay::of(run(spec.id, &format!("until={tick}")).scene());
            for (x, y) in tags.iter().map(|tag| tag.place).chain(handles.iter().map(|handle| handle.place)) {
                assert!(spec.page.contains(paperwind_core::vec2(x, y)), "{} at {x}, {y}", spec.id);
            }
        }
    }
}

/// An arrow key is a press on the handle, a stride and a lift, with no tick between.
#[test]
fn an_arrow_key_moves_every_handle_while_paused() {
    for spec in SPECS {
        for (index, handle) in run(spec.id, "").scene().handles().into_iter().enumerate() {
            let ((x, y), stride) = (handle.place, handle.stride);
            let is_moved_by = |(across, down): (f32, f32)| {
                let mut run = run(spec.id, "");
                run.perform(hold(x, y));
                run.perform(hold(x + across * stride, y + down * stride));
                assert!(run.scene().is_editing(0), "{}: the lift would wait for a tick", spec.id);
                run.perform(LIFT);
                run.scene().handles()[index].place != handle.place
            };
            let ways = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)];
            assert!(ways.into_iter().any(is_moved_by), "{}: {}", spec.id, handle.name);
        }
    }
}
