use std::ops::{Deref, DerefMut};

use paperwind_kit::fields::Fields;
use paperwind_kit::recording::Recording;
use paperwind_kit::{Builder, Progress, Settings};

use crate::catalogue;

/// A run of any demo in the catalogue, begun by its name. All else is as in [`paperwind_kit::Run`].
///
/// ```
/// use paperwind_scenes::Run;
///
/// let mut run = Run::of("fan", "")?;
/// let lit_at_first = run.readout("candles-lit");
/// run.run_to(60);
/// assert!(run.readout("candles-lit") < lit_at_first);
///
/// // The same settings and tick always give the same bits.
/// assert_eq!(run.hash(), Run::of("fan", "until=60")?.hash());
/// # Ok::<(), String>(())
/// ```
pub struct Run(paperwind_kit::Run);

impl Run {
    pub fn new(settings: Settings) -> Self {
        Self(paperwind_kit::Run::new(catalogue::build, settings))
    }

    /// A run that keeps what is done to it.
    pub fn recorded(build: Builder, settings: Settings) -> Self {
        Self(paperwind_kit::Run::recorded(build, settings))
    }

    /// Ready to follow this recording.
    pub fn before(recording: &Recording) -> Self {
        Self::new(recording.setup.settings(catalogue::SPECS))
    }

    /// The demo `id` at tick 0, as `query` sets it up, and the query's `until` or else its `stop`.
    pub fn begun(id: &str, query: &str) -> Result<(Self, Option<u32>), String> {
        let (run, until) = paperwind_kit::Run::begun(catalogue::build, catalogue::find(id)?, query)?;
        Ok((Self(run), until))
    }

    /// The demo `id`, set up by `query` and run to its `until`, if it has one.
    pub fn of(id: &str, query: &str) -> Result<Self, String> {
        let (mut run, until) = Self::begun(id, query)?;
        run.run_to(until.unwrap_or(0));
        Ok(run)
    }

    /// The demo `id`, run to its query's `until` or else for one trial. `progress` hears roughly how far it has got.
    pub fn finished(id: &str, query: &str, progress: Progress<'_>) -> Result<Self, String> {
        let (mut run, until) = Self::begun(id, query)?;
        run.finish(until, progress);
        Ok(run)
    }

    /// What it holds at each cell or particle, or else why not.
    pub fn fields(&self) -> Result<Fields, String> {
        self.scene().fields().ok_or_else(|| {
            let ids: Vec<_> =
                catalogue::SPECS.iter().filter(|spec| spec.has_fields).map(|spec| spec.id).collect();
            format!("{} has no fields to export; those that have are {}", self.spec().id, ids.join(", "))
        })
    }
}

impl Deref for Run {
    type Target = paperwind_kit::Run;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Run {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl From<Run> for paperwind_kit::Run {
    fn from(run: Run) -> Self {
        run.0
    }
}
