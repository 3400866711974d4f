//! Shows a reading: a rule and dots over the drawing, and the values in a box above it.
//!
//! Words are set as `textContent`, so that they still change in a page that the browser has translated.

use leptos::html;
use leptos::prelude::*;
use paperwind_kit::plot::{Ink, Plot};

use super::axes::Axes;
use super::reader::{Cursor, NOTHING_YET, Reader};
use super::reading::{Entry, Reading, read};
use crate::browser::{Size, observe_size};

const HINT: &str = "The arrow keys read its values.";
const NOT_LOADED: &str = "This chart’s values could not be loaded. Check the connection, and try again.";

/// How far the box keeps from a pointer, in CSS pixels, when there is no room for it above the chart.
const FINGER: f64 = 48.0;

/// It goes in the chart's area.
#[component]
pub fn Marks(reader: Reader) -> AnyView {
    let marks = move || {
        let ((plot, reading), area) = (reading(reader)?, reader.area()?);
        let axes = Axes::of(&plot, &area);
        let dot = |entry: &Entry| Some(format!("{}; {}", axes.dot_at(entry.point)?, ink_style(entry.ink)));
        let dots = reading.entries.iter().filter_map(dot).map(|style| ("dot", style));
        let marks = axes.rule_at(reading.x).map(|style| ("rule", style)).into_iter().chain(dots);
        Some(marks.map(|(class, style)| view! { <span class=class style=style></span> }).collect_view())
    };
    view! { <div node_ref=reader.marks class="plot-cursor">{marks}</div> }.into_any()
}

/// It goes in the chart's live region. A running chart's values change too fast to be heard, so they are hidden from it.
#[component]
pub fn Values(reader: Reader) -> AnyView {
    let (node, size) = (NodeRef::<html::Div>::new(), RwSignal::new(None));
    node.on_load(move |values| observe_size(&values, move |measured| size.set(Some(measured))));
    let content = move || match (reading(reader), reader.cursor.get()) {
        (Some((_, reading)), _) => Some(values(reading)),
        (_, Cursor::Away) => None,
        _ if reader.has_failed.get() => Some(words("", NOT_LOADED.into())),
        (_, Cursor::Waiting(_)) => None,
        (_, Cursor::Focused) => Some(words("", HINT.into())),
        (_, Cursor::At { .. }) => Some(words("", NOTHING_YET.into())),
    };
    let style = move || place_box(reader, size.get()).unwrap_or_default();
    view! {
        <div node_ref=node class="plot-values" style=style aria-hidden=move || (!reader.has_failed.get()).to_string()>
            {content}
        </div>
        <span class="unseen" prop:textContent=move || reader.speech.get()></span>
    }
    .into_any()
}

/// It follows the plot only while there is a cursor.
fn reading(reader: Reader) -> Option<(Plot, Reading)> {
    let Cursor::At { along, .. } = reader.cursor.get() else { return None };
    let plot = reader.plot.get()?;
    read(&plot, along).map(|reading| (plot, reading))
}

fn values(Reading { x, title, heading, entries }: Reading) -> AnyView {
    let datum =
        |value: f32, words: String| view! { <data value=value.to_string() prop:textContent=words></data> };
    let entries = entries.into_iter().map(|entry| {
        let name = words("", entry.name + ": ");
        view! { <span class="entry" style=ink_style(entry.ink)>{name} {datum(entry.value, entry.words)}</span> }
    });
    view! { {datum(x, title)} {heading.map(|heading| words("heading", heading))} {entries.collect_view()} }
        .into_any()
}

fn words(class: &'static str, text: String) -> AnyView {
    view! { <span class=class prop:textContent=text></span> }.into_any()
}

/// Above the drawing, where no hand is; or as near to that as can be seen. Its percentages are of the box itself.
fn place_box(reader: Reader, size: Option<Size>) -> Option<String> {
    let area = reader.is_in_use().then(|| reader.area())??;
    let (chart, drawing) =
        (area.parent_element()?.get_bounding_client_rect(), area.get_bounding_client_rect());
    let rule = reading(reader).and_then(|(plot, reading)| Axes::of(&plot, &area).across(reading.x));
    let middle = rule.unwrap_or(drawing.left()) - chart.left();
    let left = format!("clamp(0px, {middle:.0}px - 50%, {:.0}px - 100%)", chart.width().floor());

    let frame = area.closest("dialog, .demo-body").ok()?;
    let ceiling = frame.map_or(0.0, |frame| frame.get_bounding_client_rect().top()).max(0.0);
    let lowest_foot = ceiling + size.map_or(0.0, |size| size.height);
    let top = match reader.cursor.get() {
        Cursor::At { pointer_y: Some(y), .. }
            if lowest_foot > drawing.top() && y < lowest_foot + FINGER / 2.0 =>
        {
            format!("{:.0}px", y + FINGER - chart.top())
        }
        _ => format!("max({:.0}px - 100%, {:.0}px)", drawing.top() - chart.top(), ceiling - chart.top()),
    };
    Some(format!("translate: {left} {top}"))
}

pub fn ink_style(ink: Ink) -> String {
    format!("--ink: var(--ink-{})", ink.name())
}
