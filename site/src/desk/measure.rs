//! A demo's numbers, to take away: its run so far, its charts, and sweeps.

use crate::files::save_csv;
use crate::parts::{Downloads, Table};
use crate::prelude::*;
use crate::sweep::SweepForm;
use crate::task::{Task, TaskControls};

#[component]
pub fn Measure(site: Site, snapshot: Snapshot) -> impl IntoView {
    let Snapshot { setup, drawing, recording, hash, plots } = snapshot;
    let (settings, engine) = (setup.settings(catalogue::SPECS), site.engine());
    let (id, ticks, export) = (settings.spec().id, recording.ticks, Task::new());
    Effect::new(move || {
        for sheet in export.results().unwrap_or_default() {
            save_csv(&format!("{id}-run"), &sheet);
        }
    });
    let start = move || export.start(vec![(engine.clone(), Job::Replay(recording.clone()))]);
    let charts = plots.into_iter().zip(1..).map(|(plot, number)| {
        view! { <ChartData name=format!("{id}-chart-{number}") plot /> }
    });
    view! {
        <h3>"This run"</h3>
        <p>
            {format!("Every readout at every tick from 0 to {ticks}, with all that you did. It is run again to get them.")}
            {hash.is_none().then_some(" That is where its recording ends.")}
        </p>
        <TaskControls task=export label="Export CSV" on_start=start />
        <h3>"Sweep"</h3>
        <SweepForm engine=site.engine() settings has_drawing=drawing.is_some() />
        <h3>"The charts as they stand"</h3>
        {charts.collect_view()}
        <p class="small">{format!("Paperwind, demo “{id}”, engine {ENGINE_VERSION}. CC BY 4.0.")}</p>
    }
}

#[component]
fn ChartData(name: String, plot: Plot) -> impl IntoView {
    let sheet = points(&plot);
    view! {
        <details class="data">
            <summary>{plot.y.label.clone()}</summary>
            <Table label="The chart’s points" sheet=sheet.clone() figures=4 />
        </details>
        <Downloads name sheet plot />
    }
}

fn points(plot: &Plot) -> Sheet {
    let points = plot.series.iter().flat_map(|series| {
        let finite = series.points.iter().filter(|(x, y)| x.is_finite() && y.is_finite());
        finite.map(|(x, y)| vec![series.name.clone(), x.to_string(), y.to_string()])
    });
    let bars = plot.bars.iter().map(|(name, _, length)| vec![name.clone(), length.to_string()]);
    let header = ["series", &plot.x.label].into_iter().chain(plot.bars.is_empty().then_some(&*plot.y.label));
    Sheet { header: header.map(String::from).collect(), rows: points.chain(bars).collect() }
}
