//! A demo's numbers, to take away: its run so far, its charts, and sweeps.

use leptos::prelude::*;
use paperwind_scenes::plot::Plot;
use paperwind_scenes::protocol::{Job, Snapshot};
use paperwind_scenes::sheet::Sheet;
use paperwind_scenes::{ENGINE_VERSION, catalogue};
use web_sys::HtmlElement;

use crate::files::{save_chart, save_csv};
use crate::parts::{button, dialog, table};
use crate::task::Task;
use crate::{Site, sweep};

pub fn open(site: Site, figure: &HtmlElement, snapshot: Snapshot) {
    dialog(figure, "Measure", move || {
        let settings = snapshot.setup.settings(catalogue::SPECS);
        let (id, ticks, export) = (settings.spec().id, snapshot.recording.ticks, Task::new());
        Effect::new(move || {
            export.results().into_iter().flatten().for_each(|sheet| save_csv(&format!("{id}-run"), &sheet))
        });
        let (engine, is_cut_short) = (site.engine(), snapshot.hash.is_none());
        let start = move || export.start(vec![(engine.clone(), Job::Replay(snapshot.recording.clone()))]);
        let charts = snapshot
            .plots
            .into_iter()
            .enumerate()
            .map(|(index, plot)| chart(format!("{id}-chart-{}", index + 1), plot));
        view! {
            <h3>"This run"</h3>
            <p>
                {format!("Every readout at every tick from 0 to {ticks}, with all that you did. It is run again to get them.")}
                {is_cut_short.then_some(" That is where its recording ends.")}
            </p>
            {export.controls("Export CSV", start)}
            <h3>"Sweep"</h3>
            {sweep::view(site.engine(), settings, snapshot.drawing.is_some())}
            <h3>"The charts as they stand"</h3>
            {charts.collect_view()}
            <p class="small">{format!("Paperwind, demo “{id}”, engine {ENGINE_VERSION}. CC BY 4.0.")}</p>
        }
        .into_any()
    });
}

fn chart(name: String, plot: Plot) -> AnyView {
    let (sheet, heading, file) = (points(&plot), plot.y.label.clone(), name.clone());
    view! {
        <details class="data">
            <summary>{heading}</summary>
            {table("The chart’s points", &sheet, Some(4))}
        </details>
        <div class="row">
            {button("Save CSV", move || save_csv(&file, &sheet))}
            {button("Save PNG", move || _ = save_chart(&name, &plot))}
        </div>
    }
    .into_any()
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
