//! Makes a whole row of a demo's tries at one press, at full speed and on every core.

use std::any::Any;
use std::cell::RefCell;

use paperwind_kit::{Settings, Try};
use paperwind_scenes::jobs::JobNotice;
use web_sys::Element;

use crate::prelude::*;
use crate::task::{Stage, Task, TaskControls};

/// It begins at once. `on_tries` gets all those so far, as each run ends.
#[component]
pub fn Survey(engine: String, settings: Settings, on_tries: UnsyncCallback<Vec<Try>>) -> impl IntoView {
    let (task, spec) = (Task::new(), settings.spec());
    let survey = spec.survey.expect("only such a demo has the button");
    let index = spec.param_index(survey.param).expect("a survey varies a parameter");
    let trial = move |value| {
        let mut settings = settings.clone();
        settings.set(index, value);
        Job::Trial(settings.to_setup())
    };
    task.start_on_every_core(&engine, survey.values().map(trial), move |results| {
        let tries = results.iter().flat_map(|result| match result {
            Some(JobNotice::Tries(tries)) => &tries[..],
            _ => &[],
        });
        on_tries.run(tries.cloned().collect())
    });
    let (param, has_ended) = (&spec.params[index], move || task.results().is_some());
    let words = move || match has_ended() {
        true => {
            format!("Done, from {} to {} {}. They are on the chart.", survey.from, survey.to, param.unit())
        }
        false if task.is_busy() => "Each joins the chart as it settles.".into(),
        false => String::new(),
    };
    view! {
        <Show when=move || task.is_busy() || task.has_failed()><TaskControls task label="Close" on_start=move || task.end(Stage::Idle) /></Show>
        <p class="small" role="status">{words}</p>
    }
}

/// Shows it in the place that the page has left beside the button. Any earlier one is ended.
pub fn begin(figure: &HtmlElement, engine: String, snapshot: &Snapshot, on_tries: UnsyncCallback<Vec<Try>>) {
    let Ok(Some(place)) = figure.query_selector(".survey > div") else { return };
    let settings = snapshot.chosen.settings(catalogue::SPECS);
    let shown = mount_to(place.clone().unchecked_into(), move || {
        view! { <Survey engine settings on_tries /> }.into_any()
    });
    SHOWN.with_borrow_mut(|all| {
        all.retain(|(other, _)| *other != place);
        all.push((place, Box::new(shown)));
    });
}

thread_local! {
    /// Dropping one takes it off the page, and ends its workers.
    static SHOWN: RefCell<Vec<(Element, Box<dyn Any>)>> = RefCell::default();
}
