//! One painter a demo.

mod basin;
mod checks;
mod co2;
mod fan;
mod football;
mod grip;
mod kernels;
mod multigrid;
mod playground;
mod push_back;
mod sandbox;
mod search;
mod stir;
mod tanks;
mod tick;
mod worlds;

pub use playground::paint_tool;

use paperwind_core::DT;
use paperwind_scenes::{Run, Scene};

use crate::{Canvas, View};

/// One picture in the making.
struct Frame<'a> {
    canvas: &'a mut dyn Canvas,
    view: View,
    /// Simulated seconds. Flicker and spin follow this, so a paused demo holds still.
    time: f32,
}

/// Whatever a demo's picture keeps from frame to frame.
trait Picture {
    type Scene: Scene;

    fn new(scene: &Self::Scene) -> Self;

    fn paint(&mut self, scene: &Self::Scene, frame: Frame<'_>);
}

type PaintFn = dyn FnMut(&Run, Frame<'_>);

/// Draws the runs of one demo.
pub struct Painter(Box<PaintFn>);

/// Finds the painter for a run, if it is one that this knows.
pub type Finder = fn(&Run) -> Option<Painter>;

/// The families are the catalogue's.
macro_rules! families {
    ($($family:ident: $($picture:ty),*;)*) => {
        pub mod family {
            use super::*;

            $(pub fn $family(run: &Run) -> Option<Painter> {
                None$(.or_else(|| Painter::of::<$picture>(run)))*
            })*
        }

        const FINDERS: &[Finder] = &[$(family::$family),*];
    };
}

families! {
    sandbox: sandbox::SandboxPicture;
    particles: basin::BasinPicture, kernels::KernelsPicture, search::SearchBlockPicture, search::SortPicture,
        checks::DamPicture;
    world: playground::PlaygroundPicture, worlds::ChainPicture, worlds::LadderPicture;
    air: co2::Co2Picture, fan::FanPicture, football::FootballPicture, grip::GripPicture, push_back::PushBackPicture,
        stir::StirPicture, multigrid::RacePicture, tick::TickPicture, checks::PoolPicture;
    boxes: tanks::ComparisonPicture, tanks::LettersPicture, tanks::SmokePicture;
    checks: checks::CavityPicture, checks::CylinderPicture, checks::HeatedPicture, checks::VortexPicture;
}

impl Painter {
    /// Panics if the demo has no painter.
    pub fn new(run: &Run) -> Self {
        FINDERS.iter().find_map(|find| find(run)).expect("every demo has a painter")
    }

    pub fn paint(&mut self, run: &Run, canvas: &mut dyn Canvas, view: View) {
        (self.0)(run, Frame { canvas, view, time: run.tick() as f32 * DT });
    }

    fn of<P: Picture + 'static>(run: &Run) -> Option<Self> {
        let mut picture = P::new(run.scene_as()?);
        Some(Self(Box::new(move |run, frame| {
            picture.paint(run.scene_as().expect("a painter stays with one demo"), frame);
        })))
    }
}
