use std::any::Any;

use paperwind_core::{Digest, Vec2};
use serde::{Deserialize, Serialize};

use super::outcome::Outcome;
use super::overlay::{Handle, Remark, Tag};
use super::plot::Plot;
use super::shades::Shades;

/// What the reader has made, as against what has happened to it since.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrangement {
    /// The value of the parameter that [`crate::spec::Editing`] names.
    pub set_up: f32,
    /// `None` while it is as that set-up gives it.
    pub drawing: Option<String>,
}

/// One result that the reader has found, which a scene marks on a chart. Readers have these stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Try {
    /// All that the result depends on, spelled as in a query. A later try of a case replaces an earlier.
    pub case: String,
    pub result: Vec<f32>,
}

impl Try {
    /// One part of the case.
    pub fn word(&self, name: &str) -> Option<&str> {
        self.case.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }

    pub fn number(&self, name: &str) -> Option<f32> {
        super::number::parse(self.word(name)?)
    }
}

/// One demo's world, as it is stepped, touched and looked at. `step` must not allocate.
pub trait Scene: Any + Send + Sync {
    /// A timeless scene needs none.
    fn step(&mut self) {}

    /// Where the reader is pressing, or `None` on letting go.
    fn point(&mut self, _place: Option<Vec2>) {}

    /// The same for any finger. The first is number 0.
    fn touch(&mut self, finger: u32, place: Option<Vec2>) {
        if finger == 0 {
            self.point(place);
        }
    }

    fn hover(&mut self, _place: Option<Vec2>) {}

    /// Whatever trails a finger goes to it now, without a tick. Returns whether anything does.
    fn catch_up(&mut self) -> bool {
        false
    }

    /// This finger is placing, moving or removing something, which takes no time. Stirring does take time.
    fn is_editing(&self, _finger: u32) -> bool {
        !self.handles().is_empty()
    }

    /// Whether its Undo button would do anything. If not, a player goes back to before the run's start.
    fn can_undo(&self) -> bool {
        false
    }

    /// Each arrangement that Undo would go back to, oldest first.
    fn undo_steps(&self) -> Vec<Arrangement> {
        Vec::new()
    }

    /// Does less work from now on, if it has been left to choose. Returns whether it will.
    fn coarsen(&mut self, _is_announced: bool) -> bool {
        false
    }

    /// What the reader has drawn, if anything, as text that can be stored.
    fn drawing(&self) -> Option<String> {
        None
    }

    fn load_drawing(&mut self, _text: &str) {}

    /// They change no result, and outlast a restart.
    fn tries(&self) -> Vec<Try> {
        Vec::new()
    }

    /// Replaces its tries. One that cannot be read is left out.
    fn load_tries(&mut self, _tries: &[Try]) {}

    /// The names of the readouts that have nothing to measure yet.
    fn unmeasured(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// Always the same plots with the same series, so that legends can be laid out in advance.
    fn plots(&self) -> Vec<Plot> {
        Vec::new()
    }

    /// Words and numbers in the picture, in the order in which to read them out.
    fn tags(&self) -> Vec<Tag> {
        Vec::new()
    }

    /// What there is to say about the lines of the reader's program.
    fn remarks(&self) -> Vec<Remark> {
        Vec::new()
    }

    /// What can be dragged. Each must follow a press at once, without a tick.
    fn handles(&self) -> Vec<Handle> {
        Vec::new()
    }

    /// What the picture's colours stand for, as it is now drawn.
    fn shades(&self) -> Option<Shades> {
        None
    }

    /// A few words to show over the picture.
    fn message(&self) -> Option<String> {
        None
    }

    /// Nothing will move until the reader acts.
    fn is_at_rest(&self) -> bool {
        self.has_ended()
    }

    /// It has reached an end of its own, and further ticks change nothing.
    fn has_ended(&self) -> bool {
        false
    }

    /// Left alone since tick 0, it has just finished one trial, and its readouts are that trial's result.
    /// A scene that repeats must say so before it begins again, unless its `end_tick` always falls there.
    fn is_trial_over(&self) -> bool {
        self.has_ended()
    }

    /// Whether its readouts are a result, if it stops here.
    fn outcome(&self) -> Outcome {
        Outcome::Ok
    }

    fn digest(&self, digest: &mut Digest);

    /// At least as many bytes as a clone takes. This does for a page of air, and a test holds every demo to its figure.
    fn bytes_to_copy(&self) -> usize {
        3_000_000
    }
}
