//! Long tasks that a page asks for.

use js_sys::Uint8Array;
use paperwind_kit::Progress;
use paperwind_kit::sheet::Sheet;
use paperwind_scenes::jobs::{Job, JobNotice};
use paperwind_scenes::{Run, catalogue, tables};
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

use crate::probes::Bench;
use paperwind_worker::{post, scope};

const BATCHES: u32 = 5;

/// Browsers blur their clocks, so a batch runs at least this long.
const BATCH_MS: f64 = 60.0;

/// Does each job that the page sends.
#[wasm_bindgen]
pub fn serve_job() {
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let job = postcard::from_bytes(&Uint8Array::new(&event.data()).to_vec()).unwrap_throw();
        let (performance, mut told) = (scope().performance().unwrap_throw(), 0.0);
        let mut progress = |share: f32| {
            if share >= told + 0.005 {
                told = share;
                post(&JobNotice::Progress(share));
            }
        };
        post(
            &work(&job, &mut progress, &|| performance.now())
                .unwrap_or_else(|cause| JobNotice::Done(Err(cause))),
        );
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&JobNotice::Ready);
}

fn work(job: &Job, progress: Progress<'_>, now_ms: &dyn Fn() -> f64) -> Result<JobNotice, String> {
    let sheet = match job {
        Job::Table(name) => Ok(tables::find(name)?.compute_with(progress).to_sheet()),
        Job::Replay(recording, columns) => Ok(Run::before(recording).tabulate(recording, *columns, progress)),
        Job::SweepStep(sweep, step) => sweep.run_one(*step, progress),
        Job::Trial(setup) => {
            let mut run = Run::new(setup.settings(catalogue::SPECS));
            run.finish(None, progress);
            return Ok(JobNotice::Tries(run.scene().tries()));
        }
        Job::Hashes(runs) => {
            let rows = runs.iter().enumerate().map(|(index, (id, query))| {
                progress(index as f32 / runs.len() as f32);
                Ok(vec![id.clone(), Run::of(id, query)?.hash()])
            });
            let rows = rows.collect::<Result<_, String>>()?;
            Ok(Sheet { header: vec!["demo".into(), "hash".into()], rows })
        }
        Job::Timings => timings(progress, now_ms),
        Job::Fields(recording, format) => {
            let (mut run, mut bytes) = (Run::before(recording), Vec::new());
            run.follow(recording, progress, |_| {});
            format.write(&run.fields()?, &mut bytes).map_err(|error| error.to_string())?;
            return Ok(JobNotice::File(bytes));
        }
    };
    Ok(JobNotice::Done(sheet))
}

fn timings(progress: Progress<'_>, now_ms: &dyn Fn() -> f64) -> Result<Sheet, String> {
    let mut cases = [
        ("The air’s pressure solve", Bench::solve(), f64::MAX),
        ("A tick of the tank, 64 cells across", Bench::tick("tank", "grid=64&until=4")?, f64::MAX),
        ("A substep of 2,000 particles", Bench::substep(2000, false), f64::MAX),
    ];
    for batch in 0..BATCHES {
        progress(batch as f32 / BATCHES as f32);
        for (_, bench, best) in &mut cases {
            // Reading the clock costs time too, so it is read ever less often.
            let (start, mut times) = (now_ms(), 0_u32);
            while now_ms() - start < BATCH_MS {
                let more = 1 + times / 4;
                bench.repeat(more);
                times += more;
            }
            *best = best.min(1000.0 * (now_ms() - start) / f64::from(times.max(1)));
        }
    }
    let rows = cases.map(|(name, _, best)| vec![name.into(), (best as f32).to_string()]).into();
    Ok(Sheet { header: vec!["task".into(), "microseconds".into()], rows })
}
