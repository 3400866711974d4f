//! Runs a demo for each value of one parameter, and charts a readout against it.

use std::cell::RefCell;
use std::collections::BTreeMap;

use paperwind_kit::plot::{Axis, Ink, Mark, Series};
use paperwind_kit::query::{Query, decimal};
use paperwind_kit::spec::{Param, Readout};
use paperwind_kit::{Outcome, Settings, Spec};
use paperwind_scenes::jobs::JobNotice;
use paperwind_scenes::sweep::{
    DEFAULT_STEPS, SEED, Sweep, full_range, likeliest, outcome_of, range_under, spell_end, sweepable,
    warning, with_units,
};
use paperwind_site::chart::{differences, fresh_figure, widen};
use paperwind_site::clearing::on_starting_over;
use paperwind_site::theme::Theme;
use paperwind_site::work::Kept;
use paperwind_work::kinds::Sweep as KeptSweep;

use crate::parts::{Alert, Copyable, Downloads, Menu, Table, TextBox};
use crate::prelude::*;
use crate::task::{Stage, Task, TaskControls};

/// The form's, as they are kept.
const FIELDS: [&str; 6] = ["parameter", "readout", "from", "to", "steps", "ticks"];

/// There is a style for each sweep that may be kept.
const KEPT_STYLES: [(Ink, Mark); 3] =
    [(Ink::Salt, Mark::Dashed), (Ink::Sand, Mark::Dotted), (Ink::Red, Mark::Thin)];

/// Higher seeds are too long for an axis, so they are counted from the lowest.
const HIGHEST_PLAIN_SEED: u32 = 9999;

/// A demo's sweep. It outlives Measure's dialog, so closing that neither stops it nor loses its results.
#[derive(Clone, Copy)]
pub struct Sweeper {
    task: Task,
    kept: Kept<KeptSweep>,
    /// The settings of the sweep under way.
    query: StoredValue<String>,
}

impl Sweeper {
    pub fn of(id: &str) -> Self {
        thread_local!(static ALL: RefCell<BTreeMap<String, (Owner, Sweeper)>> = RefCell::default());
        let begin = || {
            let owner = Owner::new();
            let sweeper =
                owner.with(|| Self { task: Task::new(), kept: Kept::new(id), query: StoredValue::default() });
            on_starting_over(id, move || sweeper.task.end(Stage::Idle));
            (owner, sweeper)
        };
        ALL.with_borrow_mut(|all| all.entry(id.into()).or_insert_with(begin).1)
    }

    fn start(self, engine: String, sweep: Sweep) {
        self.query.set_value(sweep.query.clone());
        let steps = 0..sweep.plan().map_or(0, |plan| plan.len());
        self.task.start_on_every_core(
            &engine,
            steps.map(|step| Job::SweepStep(sweep.clone(), step)),
            move |steps| self.keep(steps),
        );
    }

    /// Once every step has ended.
    fn keep(self, steps: &[Option<JobNotice>]) {
        let Some(steps) = steps.iter().map(|step| step.as_ref()?.sheet()).collect::<Option<Vec<_>>>() else {
            return;
        };
        let rows = steps.iter().flat_map(|step| step.rows.clone()).collect();
        let csv = Sheet { header: steps[0].header.clone(), rows }.to_csv();
        self.kept.replace(|kept| (kept.query, kept.csv) = (self.query.get_value(), csv));
    }
}

#[component]
pub fn SweepForm(sweeper: Sweeper, engine: String, settings: Settings, has_drawing: bool) -> impl IntoView {
    let (spec, theme, others) = (settings.spec(), Theme::watch(), settings.to_query());
    let (Sweeper { task, kept, .. }, settings) = (sweeper, StoredValue::new(settings));
    let mut form = kept.work.get_untracked().form;
    form.retain(|field, text| match &**field {
        "parameter" => find(spec, text).is_some(),
        "readout" => spec.readout_index(text).is_some(),
        _ => true,
    });
    let first = likeliest(&settings.read_value()).name;
    let usual = [first, spec.result.unwrap_or(spec.readouts[0].name), "", "", &DEFAULT_STEPS.to_string(), ""];
    let fields @ [name, readout, from, to, steps, until] = std::array::from_fn(|index| {
        RwSignal::new(form.get(FIELDS[index]).map_or(usual[index], String::as_str).to_string())
    });
    let range = move || range_under(&settings.read_value(), find(spec, &name.read())?);
    let offer_range = move || {
        from.set(range().map(|range| range.0.to_string()).unwrap_or_default());
        to.set(range().map(|range| range.1.to_string()).unwrap_or_default());
    };
    if !form.contains_key("parameter") {
        untrack(offer_range);
    }
    Effect::watch(move || name.track(), move |(), _, _| offer_range(), false);
    let typed = move || {
        FIELDS.map(String::from).into_iter().zip(fields.map(|text| text.get())).collect::<BTreeMap<_, _>>()
    };
    Effect::watch(typed, move |form, _, _| kept.edit(|kept| kept.form = form.clone()), false);

    let sweep = Memo::new(move |_| -> Result<Sweep, String> {
        let end = |text: RwSignal<String>| {
            range().map(|_| read_end(text.read().trim()).ok_or("“From” and “To” must be numbers")).transpose()
        };
        let until = Some(until.read().trim().to_string()).filter(|ticks| !ticks.is_empty());
        let until = until
            .map(|ticks| ticks.parse::<u32>().map_err(|_| "“Ticks in each” must be a whole number"))
            .transpose()?;
        let sweep = Sweep {
            id: spec.id.into(),
            query: until.map_or(others.clone(), |ticks| format!("{others}&until={ticks}")),
            param: name.get(),
            from: end(from)?,
            to: end(to)?,
            steps: steps.read().trim().parse().map_err(|_| "“Steps” must be a whole number")?,
        };
        sweep.plan().map(|_| sweep)
    });
    let start = move || match sweep.get_untracked() {
        Ok(sweep) => {
            kept.edit(|kept| kept.form = untrack(typed));
            sweeper.start(engine.clone(), sweep);
        }
        Err(cause) => task.end(Stage::Failed(format!("Cannot sweep: {cause}."))),
    };
    let found = Memo::new(move |_| {
        kept.work.with(|kept| (kept.query.clone(), kept.csv.clone(), kept.compared.clone()))
    });
    let has_units = RwSignal::new(false);
    let results = move || {
        let (query, csv, compared) = found.get();
        let sheet = Sheet::from_csv(&csv).ok().filter(|_| !task.is_busy())?;
        let (param, shown) =
            (find(spec, sheet.header.first()?)?, &spec.readouts[spec.readout_index(&readout.read())?]);
        let plot = plot_among(&compared, (&query, &sheet), spec, param, shown)?;
        let (this, has_kept) = ((query.clone(), csv), !compared.is_empty());
        let cannot_keep =
            compared.contains(&this) || compared.len() == KEPT_STYLES.len() || full_range(param).is_none();
        let keep = move |_| kept.edit(|kept| kept.compared.push(this.clone()));
        let others =
            differences(&Query::parse(spec, &query).settings, &[&settings.read_value()], param.label);
        let has_results = sheet.rows.iter().any(|row| outcome_of(row) == Outcome::Ok);
        let notice = warning(param.label, &sheet.rows)
            .map(|words| format!("{words}. Those are not results, and are not charted."));
        Some(view! {
            {(!others.is_empty()).then(|| view! { <p class="small">"These results are from other settings: " {others} "."</p> })}
            {notice.map(|words| view! { <Alert words /> })}
            {has_results.then(|| fresh_figure(plot.clone(), theme))}
            <div class="row">
                <button type="button" disabled=cannot_keep title="Hold up to 3, to compare with the next" on:click=keep>"Keep these results"</button>
                <button type="button" hidden=!has_kept on:click=move |_| kept.replace(|kept| kept.compared.clear())>"Remove those kept"</button>
            </div>
            <Table label="The sweep" sheet=sheet.clone() figures=4 />
            <label class="switch">
                <input type="checkbox" name="with-units" prop:checked=has_units on:change=move |event| has_units.set(event_target_checked(&event)) />
                <span>"Put units in the CSV’s headings"</span>
            </label>
            {move || {
                let header = if has_units.get() { with_units(spec, &sheet.header) } else { sheet.header.clone() };
                let sheet = Sheet { header, rows: sheet.rows.clone() };
                view! { <Downloads name=format!("{}-sweep", spec.id) sheet plot=plot.clone() save=crate::files::save_csv /> }
            }}
        })
    };
    let command_line = move || {
        sweep
            .get()
            .map(|sweep| command(sweep) + if has_units.get() { " --units" } else { "" })
            .unwrap_or_default()
    };
    let params = sweepable(spec).map(|param| [param.name, param.label]);
    let readouts = spec.readouts.iter().map(|readout| [readout.name, readout.label]);
    view! {
        <p>
            "Run it afresh for each value of one setting, and read it at the end. Leave the ticks empty for one whole trial."
            {has_drawing.then_some(" What you have drawn or placed is left out.")}
        </p>
        <div class="fields">
            <Menu label="Vary" name="sweep-parameter" options=params.collect() chosen=name />
            <Menu label="Chart" name="sweep-readout" options=readouts.collect() chosen=readout />
        </div>
        <div class="fields narrow">
            <Show when=move || range().is_some()>
                <TextBox label="From" name="sweep-from" mode="text" text=from />
                <TextBox label="To" name="sweep-to" mode="text" text=to />
                <TextBox label="Steps" name="sweep-steps" mode="numeric" text=steps />
            </Show>
            <TextBox label="Ticks in each" name="sweep-ticks" mode="numeric" text=until />
        </div>
        <TaskControls task label="Sweep" on_start=start />
        {results}
        <Copyable label="The same at the command line" name="sweep-command" text=command_line />
    }
}

fn find(spec: &'static Spec, name: &str) -> Option<&'static Param> {
    sweepable(spec).find(|param| param.name == name)
}

/// A whole number keeps every digit, as a seed must.
fn read_end(text: &str) -> Option<f64> {
    text.parse::<i64>().ok().map(|whole| whole as f64).or(decimal(text).map(f64::from))
}

fn command(Sweep { id, query, param, from, to, steps }: Sweep) -> String {
    let ends = from.map(spell_end).zip(to.map(spell_end));
    let range = ends.map(|(from, to)| format!(" --from {from} --to {to} --steps {steps}"));
    format!("paperwind sweep {id} {param} '{query}'{}", range.unwrap_or_default())
}

pub fn titled(label: &str, unit: &str) -> String {
    if unit.is_empty() { label.into() } else { format!("{label}, {unit}") }
}

/// The last sweep, over those kept of the same parameter. Each is named by how its settings differ from another's.
fn plot_among(
    kept: &[(String, String)],
    (query, sheet): (&str, &Sheet),
    spec: &'static Spec,
    param: &Param,
    readout: &Readout,
) -> Option<Plot> {
    let plot_of = |sheet: &Sheet| {
        Some(plot(sheet, param, readout, sheet.header.iter().rposition(|name| name == readout.name)?))
    };
    let name = |one: &str, other: &str| {
        let [one, other] = [one, other].map(|query| Query::parse(spec, query).settings);
        Some(differences(&one, &[&other], param.label)).filter(|words| !words.is_empty())
    };
    let mut all = plot_of(sheet)?;
    for ((kept_query, csv), (ink, mark)) in kept.iter().zip(KEPT_STYLES) {
        let other = Sheet::from_csv(csv).ok().filter(|other| {
            other.header.first() == sheet.header.first() && (&**kept_query, other) != (query, sheet)
        });
        let Some(Plot { x, y, mut series, .. }) = other.as_ref().and_then(plot_of) else { continue };
        let (Some(curve), Some(last)) = (series.pop(), all.series.first_mut()) else { continue };
        last.name = name(query, kept_query).unwrap_or("The last".into());
        all.series.push(Series {
            name: name(kept_query, query).unwrap_or("Kept".into()),
            ink,
            mark,
            ..curve
        });
        widen(&mut all.x, &x);
        widen(&mut all.y, &y);
    }
    Some(all)
}

/// A run that is no result has no value, and so leaves a gap.
fn plot(sheet: &Sheet, param: &Param, readout: &Readout, column: usize) -> Plot {
    let values = sheet.rows.iter().map(|row| {
        number::parse(&row[column]).filter(|_| outcome_of(row) == Outcome::Ok).unwrap_or(f32::NAN)
    });
    let axis = around(&titled(readout.label, readout.unit), values.clone().chain([0.0]));
    if full_range(param).is_none() {
        let rows = sheet.rows.iter().zip(values).map(|(row, value)| (row[0].clone(), value, value));
        return Plot::ranking(param.label, axis, rows.filter(|row| row.1.is_finite()));
    }
    let (label, places) = across(sheet, param);
    let ink = readout.ink.unwrap_or(Ink::Wind);
    let series = Series::new(readout.label, ink, Mark::Solid, places.iter().copied().zip(values));
    Plot::new(around(&label, places.into_iter()), axis, vec![series]).with_dots()
}

/// The label of the level axis, and each row's place along it.
fn across(sheet: &Sheet, param: &Param) -> (String, Vec<f32>) {
    let cells = sheet.rows.iter().map(|row| &row[0]);
    let seeds = cells.clone().filter_map(|cell| cell.parse::<u32>().ok());
    match seeds.clone().min() {
        Some(lowest) if param.name == SEED.name && lowest > HIGHEST_PLAIN_SEED => {
            (format!("Seed, counted from {lowest}"), seeds.map(|seed| (seed - lowest) as f32).collect())
        }
        _ => (titled(param.label, param.unit()), cells.filter_map(|cell| number::parse(cell)).collect()),
    }
}

/// An axis with a little room beyond these values.
pub fn around(label: &str, values: impl Iterator<Item = f32>) -> Axis {
    let (low, high) =
        values.fold((f32::MAX, f32::MIN), |(low, high), value| (low.min(value), high.max(value)));
    let room = if high > low { 0.04 * (high - low) } else { 1.0 };
    Axis::linear(label, low - room, high + room)
}
