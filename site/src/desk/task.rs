//! Long jobs, each in a worker of its own, with progress and a way to cancel.

use std::rc::Rc;

use js_sys::Uint8Array;
use paperwind_scenes::protocol::JobNotice;
use web_sys::{MessageEvent, Worker, WorkerOptions};

use crate::parts::Alert;
use crate::prelude::*;

#[derive(Clone, PartialEq)]
pub enum Stage {
    Idle,
    Busy,
    Cancelled,
    Failed(String),
    /// One sheet for each job.
    Done(Vec<Sheet>),
    File(Vec<u8>),
}

#[derive(Clone, Copy)]
pub struct Task {
    stage: RwSignal<Stage>,
    progress: RwSignal<f32>,
    worker: StoredValue<Option<Running>, LocalStorage>,
}

type Then = Rc<dyn Fn(&[Sheet])>;

/// Ends its worker when dropped, as it is when its dialog closes.
struct Running(Worker);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

impl Task {
    pub fn new() -> Self {
        let (progress, worker) = (RwSignal::new(0.0), StoredValue::new_local(None));
        Self { stage: RwSignal::new(Stage::Idle), progress, worker }
    }

    /// Runs each job in turn, on the engine at its address.
    pub fn start(self, jobs: Vec<(String, Job)>) {
        self.start_then(jobs, |_| {});
    }

    /// The same, and `then` gets the results.
    pub fn start_then(self, jobs: Vec<(String, Job)>, then: impl Fn(&[Sheet]) + 'static) {
        self.stage.set(Stage::Busy);
        self.progress.set(0.0);
        self.carry_on(jobs, Vec::new(), Rc::new(then));
    }

    pub fn is_busy(self) -> bool {
        *self.stage.read() == Stage::Busy
    }

    pub fn end(self, stage: Stage) {
        self.worker.try_set_value(None);
        self.stage.try_set(stage);
    }

    fn carry_on(self, jobs: Vec<(String, Job)>, mut done: Vec<Sheet>, then: Then) {
        let Some((address, job)) = jobs.get(done.len()).cloned() else {
            then(&done);
            return self.end(Stage::Done(done));
        };
        let fail = move || self.end(Stage::Failed("The engine stopped, or could not be loaded.".into()));
        let options = WorkerOptions::new();
        options.set_name("serve_job");
        let Ok(worker) = Worker::new_with_options(&address, &options) else { return fail() };
        self.worker.set_value(Some(Running(worker.clone())));
        listen(&worker, "error", move |_: Event| fail());
        listen(&worker.clone(), "message", move |event: MessageEvent| {
            match postcard::from_bytes(&Uint8Array::new(&event.data()).to_vec()) {
                Ok(JobNotice::Ready) => {
                    let bytes = postcard::to_allocvec(&job).unwrap_or_default();
                    _ = worker.post_message(&Uint8Array::from(&bytes[..]));
                }
                Ok(JobNotice::Progress(share)) => {
                    _ = self.progress.try_set((done.len() as f32 + share) / jobs.len() as f32)
                }
                Ok(JobNotice::Done(Ok(sheet))) => {
                    done.push(sheet);
                    self.carry_on(jobs.clone(), std::mem::take(&mut done), then.clone());
                }
                Ok(JobNotice::Done(Err(cause))) => {
                    self.end(Stage::Failed(format!("Cannot do that: {cause}.")))
                }
                Ok(JobNotice::File(bytes)) => self.end(Stage::File(bytes)),
                Err(_) => fail(),
            }
        });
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
