//! Times this device's two engines, and compares their hashes with the build's.

use paperwind_site::browser::has_simd;

use crate::files::fetch_sheet;
use crate::parts::Table;
use crate::prelude::*;
use crate::task::{Stage, Task, TaskControls};

#[component]
pub fn DeviceChecks(site: Site) -> impl IntoView {
    let (task, built) = (Task::new(), StoredValue::new(Sheet::default()));
    let start = move || {
        let site = site.clone();
        leptos::task::spawn_local(async move {
            let sheet = match fetch_sheet(format!("{}device/hashes.csv", site.root)).await {
                Ok(sheet) => sheet,
                Err(cause) => return task.end(Stage::Failed(cause)),
            };
            let runs = Job::Hashes(sheet.rows.iter().map(|row| (row[0].clone(), row[1].clone())).collect());
            built.set_value(sheet);
            let engines = [site.scalar].into_iter().chain(has_simd().then_some(site.lab));
            let jobs = engines.flat_map(|engine| [(engine.clone(), Job::Timings), (engine, runs.clone())]);
            task.start(jobs.collect());
        });
    };
    let results = move || task.results().map(|sheets| view! { <Results built=built.get_value() sheets /> });
    view! { <TaskControls task label="Run the checks" on_start=start /> <div role="status">{results}</div> }
}

/// `sheets` are the scalar engine's timings and hashes, and then the SIMD engine's if it could run.
#[component]
fn Results(built: Sheet, sheets: Vec<Sheet>) -> impl IntoView {
    let cell = |sheet: usize, row: usize| sheets.get(sheet).map(|sheet| sheet.rows[row][1].clone());
    let sheet =
        |header: &[&str], rows| Sheet { header: header.iter().map(|&name| name.into()).collect(), rows };
    let timings = sheets[0].rows.iter().enumerate().map(|(row, cells)| {
        let [scalar, simd] = [0, 2].map(|sheet| number::parse(&cell(sheet, row)?));
        let numbers = [scalar, simd, scalar.zip(simd).map(|(scalar, simd)| scalar / simd)];
        let numbers =
            numbers.map(|value| value.map_or("–".into(), |value| number::significant(value.into(), 3)));
        [&cells[..1], &numbers].concat()
    });
    let mut differing = 0;
    let hashes = built.rows.iter().enumerate().map(|(row, cells)| {
        let verdicts = [1, 3].map(|sheet| match cell(sheet, row) {
            Some(hash) if hash == cells[2] => "the same".into(),
            Some(hash) => {
                differing += 1;
                hash
            }
            None => "–".into(),
        });
        [&[format!("{}?{}", cells[0], cells[1]), cells[2].clone()][..], &verdicts].concat()
    });
    let hashes = sheet(&["Run", "The build’s hash", "Scalar", "SIMD"], hashes.collect());
    let verdict = if differing == 0 {
        "This browser agrees with the build to the last bit.".into()
    } else {
        format!("{differing} of this browser’s hashes differ from the build’s.")
    };
    view! {
        {(sheets.len() < 4).then_some(view! { <p>"This browser has no SIMD, so only the scalar engine ran."</p> })}
        <Table label="Timings" sheet=sheet(&["Task", "Scalar, µs", "SIMD, µs", "Times faster"], timings.collect()) />
        <p><strong>{verdict}</strong></p>
        <Table label="Hashes" sheet=hashes />
    }
}
