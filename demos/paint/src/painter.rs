use paperwind_core::DT;
use paperwind_kit::{Run, Scene};

use crate::{Canvas, View};

/// One picture in the making.
pub struct Frame<'a> {
    pub canvas: &'a mut dyn Canvas,
    pub view: View,
    /// Simulated seconds. Flicker and spin follow this, so a paused demo holds still.
    pub time: f32,
}

/// A scene's picture.
pub trait Picture: Scene + Sized {
    /// What it keeps from frame to frame, to save work. It must suit any later state of the demo.
    type Kept: Default;

    fn paint(scene: &Self, kept: &mut Self::Kept, frame: Frame<'_>);
}

type PaintFn = dyn FnMut(&Run, Frame<'_>);

/// Draws the runs of one demo.
pub struct Painter(Box<PaintFn>);

impl Painter {
    pub fn paint(&mut self, run: &Run, canvas: &mut dyn Canvas, view: View) {
        (self.0)(run, Frame { canvas, view, time: run.tick() as f32 * DT });
    }

    pub(crate) fn of<P: Picture>() -> Self {
        let mut kept = P::Kept::default();
        Self(Box::new(move |run, frame| {
            P::paint(run.scene_as().expect("a painter stays with one demo"), &mut kept, frame);
        }))
    }
}
