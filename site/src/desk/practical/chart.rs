//! One column of the readings against another.

use paperwind_kit::plot::{Ink, Mark, Series};
use paperwind_site::chart::printable_figure;
use paperwind_site::theme::Theme;
use paperwind_work::kinds::Reading;

use super::readings::Column;
use crate::parts::Field;
use crate::prelude::*;
use crate::sweep::around;

const STYLES: [(Ink, Mark); 4] = [
    (Ink::Wind, Mark::Discs),
    (Ink::Flame, Mark::Rings),
    (Ink::Salt, Mark::Crosses),
    (Ink::Sand, Mark::Hoops),
];

/// Until the reader chooses, it shows the column `result` against the first that was varied.
#[component]
pub fn ReadingsChart(
    columns: StoredValue<Vec<Column>>,
    readings: Memo<Vec<Reading>>,
    result: usize,
) -> impl IntoView {
    let (theme, chosen) = (Theme::watch(), [RwSignal::new(None), RwSignal::new(None)]);
    let varied = move || columns.read_value().iter().position(|column| column.varies(&readings.read()));
    let across = Memo::new(move |_| chosen[0].get().or_else(varied).unwrap_or(0));
    let up = Memo::new(move |_| chosen[1].get().unwrap_or(result));
    let menu = move |label, name: &'static str, shown: Memo<usize>, chosen: RwSignal<Option<usize>>| {
        let options = columns.get_value().into_iter().enumerate().map(move |(index, column)| {
            view! { <option value=index prop:selected=move || shown.get() == index>{column.title()}</option> }
        });
        let choose = move |event| chosen.set(event_target_value(&event).parse().ok());
        view! { <Field label><select name=name on:change=choose>{options.collect_view()}</select></Field> }
    };
    let figure = move || match plot(&columns.read_value(), &readings.read(), across.get(), up.get()) {
        Some(plot) => printable_figure(plot, theme),
        None => view! { <p>"That column holds no numbers to chart."</p> }.into_any(),
    };
    view! {
        <div class="fields live-only">{menu("Chart", "readings-y", up, chosen[1])} {menu("Against", "readings-x", across, chosen[0])}</div>
        {figure}
    }
}

fn plot(columns: &[Column], readings: &[Reading], across: usize, up: usize) -> Option<Plot> {
    let (x, y) = (columns[across], columns[up]);
    let measured: Vec<_> =
        readings.iter().filter_map(|reading| Some((reading, number::parse(y.cell(reading))?))).collect();
    if measured.is_empty() {
        return None;
    }
    let heights = around(&y.title(), measured.iter().map(|&(_, height)| height).chain([0.0]));
    if measured.iter().any(|(reading, _)| number::parse(x.cell(reading)).is_none()) {
        let rows = measured.iter().map(|&(reading, height)| (x.shown(reading), height, height));
        return Some(Plot::ranking(&x.title(), heights, rows));
    }

    // Readings that differ in some other setting are not one curve.
    let is_other = |&(index, column): &(usize, &Column)| {
        index != across
            && index != up
            && (column.is_setting() || column.marks_coarse())
            && column.varies(readings)
    };
    let others: Vec<_> = columns.iter().enumerate().filter(is_other).map(|(_, column)| *column).collect();
    let mut groups: Vec<(String, Vec<(f32, f32)>)> = Vec::new();
    for (reading, height) in measured {
        let names: Vec<_> =
            others.iter().map(|other| format!("{}: {}", other.title(), other.shown(reading))).collect();
        let (name, point) = (names.join("; "), (number::parse(x.cell(reading))?, height));
        match groups.iter_mut().find(|group| group.0 == name) {
            Some(group) => group.1.push(point),
            None => groups.push((name, vec![point])),
        }
    }
    let points: Vec<_> = groups.iter().flat_map(|group| group.1.clone()).collect();
    let places = around(&x.title(), points.iter().map(|point| point.0).chain([0.0]));
    if others.is_empty() || groups.len() > STYLES.len() {
        groups = vec![(y.title(), points)];
    }
    let series = groups
        .into_iter()
        .zip(STYLES)
        .map(|((name, points), (ink, mark))| Series::new(&name, ink, mark, points));
    Some(Plot::new(places, heights, series.collect()))
}
