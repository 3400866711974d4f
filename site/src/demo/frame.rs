//! The frame round a demo: its picture, controls, readouts and charts.

use leptos::prelude::*;
use paperwind_scenes::catalogue;
use paperwind_scenes::query::Query;

use super::controls::ControlForm;
use super::engine::Demos;
use super::notices::Notices;
use super::readouts::Readouts;
use super::stage::{ColourKey, Stage};
use super::toolbar::Toolbar;
use super::transport::Transport;
use super::{address, gestures, host_page, replay};
use crate::chart::{Chart, LiveCanvas};
use crate::page::{DemoBlock, Layout};
use crate::site::Site;

/// In full screen, a picture of a wider shape than this has nothing beside it.
const PANORAMA: f32 = 2.4;

#[component]
pub fn DemoFrame(block: DemoBlock) -> impl IntoView {
    let Site { page, query, theme } = expect_context();
    let spec =
        catalogue::SPECS.iter().find(|spec| spec.id == block.id).expect("the press checks each demo's id");
    let query = Query::parse(spec, &query);
    let has_own_address = matches!(page.layout, Layout::Demo | Layout::Embed);
    let live = expect_context::<Demos>().add(&query, has_own_address && replay::is_in_address());
    let question = query.question.clone().map(|question| view! { <p class="question">{question}</p> });
    if has_own_address {
        replay::open(live);
        if page.layout == Layout::Embed {
            host_page::serve(live)
        } else {
            address::follow_controls(live, query)
        }
    }

    let is_projected = RwSignal::new(false);
    let aspect = spec.page.width / spec.page.height;
    let is_panorama = aspect > PANORAMA;
    let charts = block.figures.into_iter().enumerate().map(|(index, figure)| {
        view! { <Chart figure><LiveCanvas plots=live.plots index theme /></Chart> }
    });
    view! {
        <figure
            class="demo wide"
            class:projected=is_projected
            class:panorama=is_panorama
            id=format!("demo-{}", spec.id)
            style=format!("--aspect: {aspect}")
            aria-label=block.title.clone()
            data-demo=spec.id
            data-state=move || live.state.get().name().to_string()
            data-tick=move || live.tick.get().to_string()
            data-hash=move || live.hash.get()
            on:keydown=move |event| gestures::shortcut(live, &event)
        >
            {question}
            <Notices live />
            <div class="demo-body">
                <div class="demo-main">
                    <div class="demo-view">
                        <Stage live still=block.still description=block.description is_projected />
                        {spec.scale.zip(block.scale_stops).map(|(scale, stops)| view! { <ColourKey scale stops /> })}
                        <Transport live />
                    </div>
                    <ControlForm live of_palettes=false />
                </div>
                <ControlForm live of_palettes=true />
                <div class="demo-side"><Readouts live /> {charts.collect_view()}</div>
            </div>
            <figcaption>
                <div inner_html=block.look_for_html></div>
                <Toolbar live title=block.title.clone() is_projected />
            </figcaption>
        </figure>
    }
}
