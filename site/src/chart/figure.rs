//! The HTML round a plot.

use leptos::prelude::*;
use paperwind_kit::plot::{Mark, Plot};

use super::canvas::{LiveCanvas, PaperCanvas};
use super::cursor::{Marks, Values, ink_style};
use super::reader::Reader;
use crate::page::{Figure, Key};
use crate::theme::Theme;

/// A chart that the page did not come with.
pub fn fresh_figure(plot: Plot, theme: Theme) -> AnyView {
    let (figure, plot) = (Figure::of(&plot, String::new()), Signal::stored(Some(plot)));
    view! { <LiveChart figure plot theme /> }.into_any()
}

/// The same, with a copy that prints even if the chart has never been on screen.
pub fn printable_figure(plot: Plot, theme: Theme) -> AnyView {
    let (figure, live) = (Figure::of(&plot, String::new()), Signal::stored(Some(plot.clone())));
    view! { <Chart figure reader=Reader::new(live)><LiveCanvas plot=live theme /><PaperCanvas plot /></Chart> }.into_any()
}

/// As a legend's `data-mark` has them. Readers have these names stored, with their curves.
pub const MARKS: [(Mark, &str); 12] = [
    (Mark::Solid, "solid"),
    (Mark::Dashed, "dashed"),
    (Mark::Dotted, "dotted"),
    (Mark::Thin, "thin"),
    (Mark::Band, "band"),
    (Mark::Discs, "discs"),
    (Mark::Rings, "rings"),
    (Mark::Hoops, "hoops"),
    (Mark::Crosses, "crosses"),
    (Mark::Squares, "squares"),
    (Mark::Diamonds, "diamonds"),
    (Mark::Triangles, "triangles"),
];

pub fn mark_name(mark: Mark) -> &'static str {
    MARKS.iter().find(|each| each.0 == mark).expect("every mark has a name").1
}

/// A chart that is drawn in the browser, once there is a plot.
#[component]
pub fn LiveChart(figure: Figure, plot: Signal<Option<Plot>>, theme: Theme) -> AnyView {
    view! { <Chart figure reader=Reader::new(plot)><LiveCanvas plot theme /></Chart> }.into_any()
}

/// Its children lie over the printed plot. `buttons` go beside the axis's label, and `below` under that.
#[component]
pub fn Chart(
    figure: Figure,
    #[prop(optional)] reader: Option<Reader>,
    #[prop(optional)] buttons: Option<AnyView>,
    #[prop(optional)] below: Option<AnyView>,
    #[prop(optional)] children: Option<Children>,
) -> AnyView {
    let description = format!("Chart of {} against {}", figure.heading, figure.x_label);
    let instruction = description.clone() + ". The arrow keys read its values.";
    let keys = figure.keys.into_iter().map(|Key { name, ink, mark }| {
        view! { <li data-mark=mark_name(mark) style=ink_style(ink)>{name}</li> }
    });
    let foot = if buttons.is_some() { "plot-foot with-buttons" } else { "plot-foot" };
    view! {
        <div class="plot">
            <div class="plot-head">
                <strong>{figure.heading}</strong>
                <ul class="legend">{keys.collect_view()}</ul>
            </div>
            <div class="plot-area" role="application" tabindex="0" aria-label=instruction>
                <div role="img" aria-label=description>
                    <div class="printed" inner_html=figure.svg_html></div>
                    {children.map(|children| children())}
                </div>
                {reader.map(|reader| view! { <Marks reader /> })}
            </div>
            <div class=foot><span aria-hidden="true">{figure.x_label}</span> {buttons}</div>
            <div class="plot-reading" aria-live="polite">{reader.map(|reader| view! { <Values reader /> })}</div>
            {below}
        </div>
    }
    .into_any()
}
