//! Computes a table afresh in this browser, and sets it beside the one that the site came with.

use crate::files::fetch_sheet;
use crate::parts::Table;
use crate::prelude::*;
use crate::task::{Stage, Task, TaskControls};

#[component]
pub fn Recompute(site: Site, name: String) -> impl IntoView {
    let (task, printed) = (Task::new(), RwSignal::new(None));
    let start = move || {
        task.start(vec![(site.engine(), Job::Table(name.clone()))]);
        let sheet = fetch_sheet(format!("{}data/{name}.csv", site.root));
        leptos::task::spawn_local(async move {
            match sheet.await {
                Ok(sheet) => printed.set(Some(sheet)),
                Err(cause) => task.end(Stage::Failed(cause)),
            }
        });
    };
    start();
    let comparison = Memo::new(move |_| Some(compare(printed.read().as_ref()?, task.results()?.first()?)));
    view! {
        <TaskControls task label="Recompute" on_start=start />
        <p role="status">{move || comparison.get().map(|(_, differing)| verdict(differing))}</p>
        {move || comparison.get().map(|(sheet, _)| view! { <Table label="Printed beside recomputed" sheet /> })}
    }
}

fn verdict(differing: usize) -> String {
    match differing {
        0 => "No difference. This browser gets every digit that is printed.".into(),
        1 => "One cell differs from what is printed.".into(),
        _ => format!("{differing} cells differ from what is printed."),
    }
}

/// A line for each number, and for any words that differ; and how many cells differ.
fn compare(printed: &Sheet, ours: &Sheet) -> (Sheet, usize) {
    let header = ["row", "column", "printed", "recomputed", "difference"].map(String::from).into();
    let (mut rows, mut differing) = (Vec::new(), 0);
    for row in 0..printed.rows.len().max(ours.rows.len()) {
        for (column, name) in ours.header.iter().enumerate() {
            let [then, now] = [printed, ours].map(|sheet| {
                sheet.rows.get(row).and_then(|row| row.get(column)).cloned().unwrap_or_default()
            });
            let numbers = now.parse::<f64>().ok().zip(then.parse::<f64>().ok());
            differing += usize::from(then != now);
            if numbers.is_some() || then != now {
                let difference = numbers.map_or("–".into(), |(now, then)| number::brief(now - then, 3));
                rows.push(vec![(row + 1).to_string(), name.clone(), then, now, difference]);
            }
        }
    }
    (Sheet { header, rows }, differing)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_changed_number_and_a_missing_row_are_differences() {
        let sheet = |csv| Sheet::from_csv(csv).unwrap();
        let printed = sheet("what,x\nfan,1.5\nball,2\n");
        assert_eq!(compare(&printed, &printed).1, 0);
        let (lines, differing) = compare(&printed, &sheet("what,x\nfan,1.25\n"));
        assert_eq!((lines.rows[0].join(" "), differing), ("1 x 1.5 1.25 −0.25".into(), 3));
    }
}
