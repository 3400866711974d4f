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

impl Painter {
    /// Panics if the demo has no painter.
    pub fn new(run: &Run) -> Self {
        let candidates = [
            Self::of::<basin::BasinPicture>,
            Self::of::<kernels::KernelsPicture>,
            Self::of::<search::SearchBlockPicture>,
            Self::of::<search::SortPicture>,
            Self::of::<checks::CavityPicture>,
            Self::of::<checks::CylinderPicture>,
            Self::of::<checks::DamPicture>,
            Self::of::<checks::HeatedPicture>,
            Self::of::<checks::PoolPicture>,
            Self::of::<checks::VortexPicture>,
            Self::of::<co2::Co2Picture>,
            Self::of::<fan::FanPicture>,
            Self::of::<football::FootballPicture>,
            Self::of::<grip::GripPicture>,
            Self::of::<push_back::PushBackPicture>,
            Self::of::<stir::StirPicture>,
            Self::of::<multigrid::RacePicture>,
            Self::of::<playground::PlaygroundPicture>,
            Self::of::<sandbox::SandboxPicture>,
            Self::of::<tanks::ComparisonPicture>,
            Self::of::<tanks::LettersPicture>,
            Self::of::<tanks::SmokePicture>,
            Self::of::<tick::TickPicture>,
            Self::of::<worlds::ChainPicture>,
            Self::of::<worlds::LadderPicture>,
        ];
        candidates.iter().find_map(|candidate| candidate(run)).expect("every demo has a painter")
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
