//! A demo's numbers, to take away: its run so far, its fields, its charts, and sweeps.

use paperwind_kit::columns::Columns;
use paperwind_kit::export::Format;
use paperwind_kit::recording::Recording;
use paperwind_scenes::share::Shared;

use crate::files::{save, save_csv, save_for_spreadsheet};
use crate::parts::{Downloads, Menu, Table};
use crate::paste::PasteButton;
use crate::prelude::*;
use crate::sweep::{SweepForm, Sweeper};
use crate::task::{Task, TaskControls};

#[component]
pub fn Measure(site: Site, snapshot: Snapshot, sweeper: Sweeper) -> impl IntoView {
    let is_whole = Shared::of_snapshot(&snapshot, &location().hash().unwrap_or_default()).hash.is_some();
    let Snapshot { chosen, drawing, recording, plots, .. } = snapshot;
    let (settings, engine) = (chosen.settings(catalogue::SPECS), site.engine());
    let (id, ticks, export) = (settings.spec().id, recording.ticks, Task::new());
    Effect::new(move || {
        for sheet in export.results().unwrap_or_default() {
            save_csv(&format!("{id}-run"), &sheet);
        }
    });
    let fields = settings
        .spec()
        .has_fields
        .then(|| view! { <FieldExport engine=site.engine() recording=recording.clone() /> });
    let has_settings = RwSignal::new(false);
    let start = move || {
        let columns = if has_settings.get_untracked() { Columns::WithSettings } else { Columns::Readouts };
        export.start(vec![(engine.clone(), Job::Replay(recording.clone(), columns))]);
    };
    let paste = move || Some(view! { <div class="row"><PasteButton sheet=export.results()?.pop()? /></div> });
    let charts = plots.into_iter().zip(1..).map(|(plot, number)| {
        view! { <ChartData name=format!("{id}-chart-{number}") plot /> }
    });
    view! {
        <h3>"This run"</h3>
        <p>
            {format!("Every readout at every tick from 0 to {ticks}, with all that you did. It is run again to get them.")}
            {(!is_whole).then_some(" That is where its recording ends.")}
        </p>
        <label class="switch">
            <input type="checkbox" name="with-settings" on:change=move |event| has_settings.set(event_target_checked(&event)) />
            <span>"Add the time and the settings"</span>
        </label>
        <TaskControls task=export label="Export CSV" on_start=start />
        {paste}
        {fields}
        <h3>"Sweep"</h3>
        <SweepForm sweeper engine=site.engine() settings has_drawing=drawing.is_some() />
        <h3>"The charts as they stand"</h3>
        {charts.collect_view()}
        <p class="small">{format!("Paperwind, demo “{id}”, engine {ENGINE_VERSION}. CC BY 4.0.")}</p>
    }
}

#[component]
fn FieldExport(engine: String, recording: Recording) -> impl IntoView {
    let (task, chosen, asked) =
        (Task::new(), RwSignal::new(String::from("csv")), StoredValue::new(String::new()));
    let (ticks, id) = (recording.ticks, recording.setup.id.clone());
    Effect::new(move || {
        if let Some(bytes) = task.file() {
            _ = save(&format!("{id}-fields.{}", asked.read_value()), "application/octet-stream", &bytes);
        }
    });
    let start = move || {
        asked.set_value(chosen.get_untracked());
        if let Some(format) = Format::named(&asked.read_value()) {
            task.start(vec![(engine.clone(), Job::Fields(recording.clone(), format))]);
        }
    };
    let options = Format::ALL.iter().map(|&(_, ending, label)| [ending, label]).collect();
    view! {
        <h3>"The fields"</h3>
        <p>{format!("Place, velocity, pressure and all else that it holds at tick {ticks}. Each name ends in its unit, and y is upward.")}</p>
        <div class="fields"><Menu label="Format" name="field-format" options chosen /></div>
        <TaskControls task label="Export fields" on_start=start />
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
        <Downloads name sheet plot save=save_for_spreadsheet />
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
