//! Charts. One function draws a plot, on a canvas for live demos and as SVG for static pages.
//! Headings and legends are HTML, so that they wrap and can be read aloud.

mod canvas;
mod clip;
mod draw;
mod poster;

pub use canvas::paint_poster;
pub use draw::{PRECISION, draw};
pub use poster::{draw_poster, poster_size};

use leptos::prelude::*;
use paperwind_scenes::plot::{Ink, Mark, Plot};
use serde::{Deserialize, Serialize};

use crate::page::Figure;
use crate::theme::Theme;

/// One entry of a legend.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Key {
    pub name: String,
    pub ink: Ink,
    pub mark: Mark,
}

/// Where a live chart gets its data.
pub(crate) struct Feed {
    pub plots: RwSignal<Vec<Plot>>,
    pub index: usize,
    pub theme: Theme,
}

impl Figure {
    pub fn of(plot: &Plot, svg_html: String) -> Self {
        let keys = plot.series.iter().map(|series| Key {
            name: series.name.clone(),
            ink: series.ink,
            mark: series.mark,
        });
        let keys = if plot.series.len() > 1 { keys.collect() } else { Vec::new() };
        Self { heading: plot.y.label.clone(), x_label: plot.x.label.clone(), keys, svg_html }
    }
}

/// A chart that the page did not come with.
pub fn fresh_figure(plot: Plot, theme: Theme) -> AnyView {
    figure(Figure::of(&plot, String::new()), Some(Feed { plots: RwSignal::new(vec![plot]), index: 0, theme }))
}

pub(crate) fn ink_style(ink: Ink) -> String {
    format!("--ink: var(--ink-{})", ink.name())
}

pub(crate) fn figure(figure: Figure, feed: Option<Feed>) -> AnyView {
    let description = format!("Chart of {} against {}", figure.heading, figure.x_label);
    let keys = figure.keys.into_iter().map(|Key { name, ink, mark }| {
        view! { <li data-mark=format!("{mark:?}").to_ascii_lowercase() style=ink_style(ink)>{name}</li> }
    });
    view! {
        <div class="plot">
            <div class="plot-head">
                <strong>{figure.heading}</strong>
                <ul class="legend">{keys.collect_view()}</ul>
            </div>
            <div class="plot-area" role="img" aria-label=description>
                <div class="printed" inner_html=figure.svg_html></div>
                {feed.map(canvas::live_canvas)}
            </div>
            <div class="plot-foot" aria-hidden="true">{figure.x_label}</div>
        </div>
    }
    .into_any()
}
