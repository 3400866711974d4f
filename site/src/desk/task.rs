//! Long jobs, in workers of their own, with progress and a way to cancel.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Uint8Array;
use paperwind_scenes::jobs::JobNotice;
use web_sys::{MessageEvent, Worker, WorkerOptions};

use crate::parts::Alert;
use crate::prelude::*;

#[derive(Clone, PartialEq)]
pub enum Stage {
    Idle,
    Busy,
    Cancelled,
    Failed(String),
    /// The sheet of each job that makes one.
    Done(Vec<Sheet>),
    File(Vec<u8>),
}

#[derive(Clone, Copy)]
pub struct Task {
    stage: RwSignal<Stage>,
    progress: RwSignal<f32>,
    workers: StoredValue<Vec<Running>, LocalStorage>,
}

type OnEach = Box<dyn Fn(&[Option<JobNotice>])>;

/// Ends its worker when dropped, as it is when its dialog closes.
struct Running(Worker);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

/// The jobs of one task, each with the address of its engine, and what has come of them.
struct Batch {
    jobs: Vec<(String, Job)>,
    begun: usize,
    shares: Vec<f32>,
    results: Vec<Option<JobNotice>>,
    on_each: OnEach,
}

impl Batch {
    fn next_job(&mut self) -> Option<usize> {
        let next = Some(self.begun).filter(|&next| next < self.jobs.len())?;
        self.begun += 1;
        Some(next)
    }

    fn send(&self, job: usize, worker: &Worker) {
        let bytes = postcard::to_allocvec(&self.jobs[job].1).unwrap_or_default();
        _ = worker.post_message(&Uint8Array::from(&bytes[..]));
    }
}

impl Task {
    pub fn new() -> Self {
        let (progress, workers) = (RwSignal::new(0.0), StoredValue::new_local(Vec::new()));
        Self { stage: RwSignal::new(Stage::Idle), progress, workers }
    }

    /// Runs each job in turn, on the engine at its address.
    pub fn start(self, jobs: Vec<(String, Job)>) {
        self.start_with(1, jobs, Box::new(|_| {}));
    }

    /// Runs them side by side. As each ends, `on_each` gets the results so far, in the jobs' order.
    pub fn start_on_every_core(
        self,
        engine: &str,
        jobs: impl Iterator<Item = Job>,
        on_each: impl Fn(&[Option<JobNotice>]) + 'static,
    ) {
        let cores = (window().navigator().hardware_concurrency() as usize).max(1);
        self.start_with(cores, jobs.map(|job| (engine.into(), job)).collect(), Box::new(on_each));
    }

    pub fn is_busy(self) -> bool {
        *self.stage.read() == Stage::Busy
    }

    pub fn has_failed(self) -> bool {
        matches!(*self.stage.read(), Stage::Failed(_))
    }

    pub fn end(self, stage: Stage) {
        self.workers.try_set_value(Vec::new());
        self.stage.try_set(stage);
    }

    fn start_with(self, workers: usize, jobs: Vec<(String, Job)>, on_each: OnEach) {
        self.end(Stage::Busy);
        self.progress.set(0.0);
        let (shares, results) = (vec![0.0; jobs.len()], vec![None; jobs.len()]);
        let batch = Rc::new(RefCell::new(Batch { jobs, begun: 0, shares, results, on_each }));
        for _ in 0..workers {
            let job = batch.borrow_mut().next_job();
            job.into_iter().for_each(|job| self.hire(batch.clone(), job));
        }
    }

    /// Starts a worker on this job. It goes on to others, for as long as they are for its engine.
    fn hire(self, batch: Rc<RefCell<Batch>>, mut job: usize) {
        let fail = move || self.end(Stage::Failed("The engine stopped, or could not be loaded.".into()));
        let (options, address) = (WorkerOptions::new(), batch.borrow().jobs[job].0.clone());
        options.set_name("serve_job");
        let Ok(worker) = Worker::new_with_options(&address, &options) else { return fail() };
        self.workers.write_value().push(Running(worker.clone()));
        listen(&worker, "error", move |_: Event| fail());
        listen(&worker.clone(), "message", move |event: MessageEvent| {
            match postcard::from_bytes(&Uint8Array::new(&event.data()).to_vec()) {
                Ok(JobNotice::Ready) => batch.borrow().send(job, &worker),
                Ok(JobNotice::Progress(share)) => self.note_share(&mut batch.borrow_mut(), job, share),
                Ok(result @ (JobNotice::Done(Ok(_)) | JobNotice::Tries(_))) => {
                    let Some(next) = self.finish(&mut batch.borrow_mut(), job, result) else { return };
                    job = next;
                    if batch.borrow().jobs[job].0 == address {
                        batch.borrow().send(job, &worker)
                    } else {
                        self.hire(batch.clone(), job)
                    }
                }
                Ok(JobNotice::Done(Err(cause))) => {
                    self.end(Stage::Failed(format!("Cannot do that: {cause}.")))
                }
                Ok(JobNotice::File(bytes)) => self.end(Stage::File(bytes)),
                Err(_) => fail(),
            }
        });
    }

    fn note_share(self, batch: &mut Batch, job: usize, share: f32) {
        batch.shares[job] = share;
        self.progress.try_set(batch.shares.iter().sum::<f32>() / batch.jobs.len() as f32);
    }

    /// Gives the next job, if one is waiting.
    fn finish(self, batch: &mut Batch, job: usize, result: JobNotice) -> Option<usize> {
        self.note_share(batch, job, 1.0);
        batch.results[job] = Some(result);
        (batch.on_each)(&batch.results);
        if batch.results.iter().all(Option::is_some) {
            self.end(Stage::Done(
                batch.results.iter().flatten().filter_map(JobNotice::sheet).cloned().collect(),
            ));
        }
        batch.next_job()
    }

    pub fn file(self) -> Option<Uint8Array> {
        if let Stage::File(bytes) = &*self.stage.read() { Some(bytes[..].into()) } else { None }
    }

    pub fn results(self) -> Option<Vec<Sheet>> {
        if let Stage::Done(sheets) = self.stage.get() { Some(sheets) } else { None }
    }
}

/// One button that starts a task and cancels it, so the focus stays put; and then how it is going.
#[component]
pub fn TaskControls(task: Task, label: &'static str, #[prop(into)] on_start: Callback<()>) -> impl IntoView {
    let is_busy = move || task.is_busy();
    let press = move |_| if untrack(is_busy) { task.end(Stage::Cancelled) } else { on_start.run(()) };
    let state = move || match &*task.stage.read() {
        Stage::Busy => view! { <progress aria-label="Progress" value=task.progress></progress> }.into_any(),
        Stage::Cancelled => "Cancelled.".into_any(),
        Stage::Failed(cause) => view! { <Alert words=cause.clone() /> }.into_any(),
        Stage::Idle | Stage::Done(_) | Stage::File(_) => ().into_any(),
    };
    view! {
        <div class="row">
            <button type="button" on:click=press>{move || if is_busy() { "Cancel" } else { label }}</button>
            {state}
        </div>
    }
}
