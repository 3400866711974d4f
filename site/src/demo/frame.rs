//! The frame round a demo: the full instrument, a lean figure, or the picture alone.

use leptos::prelude::*;
use paperwind_kit::Spec;
use paperwind_kit::framing::Frame;
use paperwind_kit::query::Query;

use super::actions::SurveyButton;
use super::colour_bar::ColourKey;
use super::engine::Demos;
use super::form::{Arrangement, ControlForm, Dashboard, Inputs};
use super::kept::{self, KeptRow};
use super::lean::{ChosenControls, QuietRow, StartButton};
use super::live::Live;
use super::message::MessageRow;
use super::notices::Notices;
use super::readouts::Readouts;
use super::stage::Stage;
use super::toolbar::Toolbar;
use super::transport::Transport;
use super::{address, gestures, host_page, mark, prose_links, replay};
use crate::chart::{KeepingChart, LiveChart};
use crate::page::{DemoBlock, Figure, Layout};
use crate::site::Site;

/// In full screen, a picture of a wider shape than this has nothing beside it.
const PANORAMA: f32 = 2.4;

#[component]
pub fn DemoFrame(block: DemoBlock) -> impl IntoView {
    let Site { page, query, .. } = expect_context();
    let spec = Spec::unpack(block.packed_spec.clone()).expect("the press packs each spec");
    let query = Query::parse(spec, block.opening.as_ref().unwrap_or(&query));
    let has_own_address = block.opening.is_none();
    let live =
        expect_context::<Demos>().add(&block, query.clone(), has_own_address && mark::has_run_in_address());
    if let Err(cause) = query.framing.check_charts(block.figures.len()) {
        live.problems.write().push(cause + ".");
    }
    let question = query.question.clone().map(|question| view! { <p class="question">{question}</p> });
    let ink = query.framing.ink.map(|ink| format!("; --ink-slider: var(--ink-{})", ink.name()));
    if has_own_address {
        replay::open(live);
        if page.layout == Layout::Embed {
            host_page::serve(live);
        } else {
            address::follow_controls(live);
        }
        prose_links::unlink_if_locked(live);
    }
    kept::follow_store(live);

    let (is_full, is_projected) = (live.frame() == Frame::Full, RwSignal::new(false));
    let aspect = live.crop().width / live.crop().height;
    let is_panorama = aspect > PANORAMA;
    let title = block.title.clone();
    let heading = (is_full && page.layout == Layout::Article)
        .then(|| view! { <p class="try-it"><span class="kicker">"Try it"</span> " " {title.clone()}</p> });
    let body = if is_full {
        view! { <Instrument live block is_projected /> }.into_any()
    } else {
        view! { <Lean live block /> }.into_any()
    };
    view! {
        <figure
            class="demo content"
            class:linked=has_own_address
            class:wide=is_full
            class:lean=!is_full
            class:projected=is_projected
            class:panorama=is_panorama
            class:programmed=spec.has_program()
            id=live.anchor.get_value()
            style=format!("--aspect: {aspect}{}", ink.unwrap_or_default())
            aria-label=title
            data-demo=spec.id
            data-frame=live.frame().name()
            data-state=move || live.state.get().name().to_string()
            data-tick=move || live.shown.tick.get().to_string()
            data-hash=move || live.shown.hash.get()
            on:keydown=move |event| gestures::shortcut(live, &event)
        >
            {heading}
            {question}
            <Notices live />
            {body}
        </figure>
    }
}

#[component]
fn Instrument(live: Live, block: DemoBlock, is_projected: RwSignal<bool>) -> AnyView {
    let is_in_chapter = expect_context::<Site>().page.is_chapter;
    let Arrangement { shown, tray, .. } = Arrangement::new(live, &block.main_controls, is_in_chapter);
    // A text may speak of any of them.
    let main_readouts = if live.owns_query { block.main_readouts } else { Vec::new() };
    let dashboard = live.for_each_spec(move |live| {
        let Arrangement { shown, folded, .. } = Arrangement::new(live, &block.main_controls, is_in_chapter);
        view! { <Dashboard live shown folded /> }.into_any()
    });
    view! {
        <div class="demo-body">
            <div class="demo-main">
                <div class="demo-view">
                    <Stage live still=block.still description=block.description is_projected />
                    <ColourKey live />
                    <MessageRow live letters=block.message_letters />
                    <Transport live />
                </div>
                <SurveyButton live shown />
                {dashboard}
                <KeptRow live title=block.title.clone() />
            </div>
            <ControlForm live is_tray=true><Inputs live indices=tray /></ControlForm>
            <div class="demo-side supplemental"><Readouts live main=main_readouts /> <Charts live figures=block.figures /></div>
        </div>
        <figcaption>
            <div inner_html=block.look_for_html></div>
            <Toolbar live title=block.title is_projected />
        </figcaption>
    }
    .into_any()
}

#[component]
fn Lean(live: Live, block: DemoBlock) -> AnyView {
    let stage = view! { <Stage live still=block.still description=block.description is_projected=RwSignal::new(false) /> };
    if live.frame() == Frame::Picture {
        return view! { <div class="alone">{stage} <StartButton live /></div> <MessageRow live letters=block.message_letters /> <Readouts live /> }.into_any();
    }
    let Arrangement { tray, .. } = Arrangement::new(live, &block.main_controls, false);
    let tray =
        (!tray.is_empty()).then(|| view! { <ControlForm live><Inputs live indices=tray /></ControlForm> });
    let controls = live.for_each_spec(move |live| {
        view! { <ChosenControls live indices=Arrangement::new(live, &block.main_controls, false).shown /> }.into_any()
    });
    // On a demo's own page the caption is about the whole instrument.
    let caption = (block.opening.is_some() && !block.look_for_html.is_empty())
        .then(|| view! { <figcaption inner_html=block.look_for_html></figcaption> });
    view! {
        {stage}
        <ColourKey live />
        <MessageRow live letters=block.message_letters />
        <QuietRow live title=block.title.clone() />
        {tray}
        {controls}
        <Readouts live />
        <div class="demo-side supplemental"><Charts live figures=block.figures /></div>
        <KeptRow live title=block.title />
        {caption}
    }
    .into_any()
}

#[component]
fn Charts(live: Live, figures: Vec<Figure>) -> AnyView {
    let theme = expect_context::<Site>().theme;
    let shown =
        figures.into_iter().enumerate().filter(|(index, _)| live.framing.read_value().shows_chart(*index));
    let charts = shown.map(|(index, figure)| {
        let (chart, plot) = (index + 1, Signal::derive(move || live.shown.plots.read().get(index).cloned()));
        if live.frame() == Frame::Full && !figure.has_rows {
            view! { <KeepingChart figure chart live=plot kept=live.curves settings=live.settings tick=live.shown.tick theme /> }
                .into_any()
        } else {
            view! { <LiveChart figure plot theme /> }.into_any()
        }
    });
    charts.collect_view().into_any()
}
