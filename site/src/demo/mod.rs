//! The frame round a demo: its picture, controls, readouts and charts.

mod controls;
mod engine;
mod gestures;
mod live;
mod memory;
mod prose_links;
mod readouts;
mod stage;

pub use engine::Demos;
pub use prose_links::prose_links;

use leptos::prelude::*;
use paperwind_scenes::catalogue;
use paperwind_scenes::protocol::Command;
use paperwind_scenes::query::Query;

use crate::chart::{Feed, figure};
use crate::page::{DemoBlock, Layout};
use crate::shell::Site;
use live::{Live, State};

pub fn frame(site: &Site, block: DemoBlock) -> AnyView {
    let spec = catalogue::find(&block.id).expect("the press checks each demo's id");
    let query = Query::parse(spec, &site.query);
    let live = site.demos.add(&query, site.theme, site.layout == Layout::Embed);
    let problems = (!query.problems.is_empty()).then(|| {
        let items = query.problems.iter().map(|problem| view! { <p>{problem.to_string()}</p> });
        view! { <div class="notice" role="alert">{items.collect_view()}</div> }
    });
    let stage = stage::stage(site, live, &block);
    let plots = block.figures.into_iter().enumerate();
    let plots = plots
        .map(|(index, printed)| figure(printed, Some(Feed { plots: live.plots, index, theme: site.theme })));

    view! {
        <figure
            class="demo wide"
            id=format!("demo-{}", spec.id)
            style=format!("--aspect: {}", spec.page.width / spec.page.height)
            data-demo=spec.id
            data-state=move || live.state.get().name()
            data-tick=move || live.tick.get().to_string()
            data-hash=move || live.hash.get()
            on:keydown=move |event| gestures::shortcut(live, &event)
        >
            {problems}
            {live.memory.notice()}
            <p class="notice still-only">
                "This is a still. The live demo needs JavaScript and WebAssembly, which could not start here."
            </p>
            {move || (live.state.get() == State::Failed).then(|| failure(live))}
            <div class="demo-body">
                <div class="demo-main">{stage} {transport(live)} {controls::controls(live, &site.root, false)}</div>
                {controls::controls(live, &site.root, true)}
                <div class="demo-side">{readouts::readouts(live)} {plots.collect_view()}</div>
            </div>
            <figcaption>
                <div inner_html=block.look_for_html></div>
                {elsewhere(site, live, block.title)}
            </figcaption>
        </figure>
    }
    .into_any()
}

fn failure(live: Live) -> AnyView {
    view! {
        <div class="notice" role="alert">
            "The simulation has stopped, or could not be loaded, so this is a still. "
            <button type="button" on:click=move |_| live.demos.restart()>"Restart"</button>
        </div>
    }
    .into_any()
}

fn transport(live: Live) -> AnyView {
    let paused = move || live.state.get() == State::Paused;
    let button = move |class: &'static str, label: &'static str, command: Command| {
        view! {
            <button type="button" class=class disabled=move || !live.is_alive() on:click=move |_| live.send(command.clone())>
                {label}
            </button>
        }
    };
    let actions = live.spec.actions.iter().enumerate();
    let actions = actions.map(|(index, label)| {
        button("action", label, Command::Input(paperwind_scenes::Input::Action(index)))
    });
    view! {
        <div class="transport live-only">
            <button
                type="button"
                class=move || if paused() { "icon play" } else { "icon pause" }
                disabled=move || !live.is_alive()
                on:click=move |_| live.send(Command::PlayOrPause)
            >
                {move || if paused() { "Play" } else { "Pause" }}
            </button>
            {button("icon step", "Step", Command::Step)}
            {button("icon reset", "Reset", Command::Reset)}
            <span class="actions">{actions.collect_view()}</span>
        </div>
    }
    .into_any()
}

/// A link to the demo's own page that keeps the present settings.
fn elsewhere(site: &Site, live: Live, title: String) -> AnyView {
    let route = if site.layout == Layout::Demo { "embed" } else { "demo" };
    let base = format!("{}{route}/{}/", site.root, live.spec.id);
    let (words, target) = match site.layout {
        Layout::Demo => ("Open the bare version, for an iframe".into(), None),
        Layout::Embed => (format!("{title}, on Paperwind"), Some("_blank")),
        Layout::Home | Layout::Article => ("Open this demo on its own page".into(), None),
    };
    let href = move || format!("{base}?{}", live.settings.read().to_query());
    view! { <a class="elsewhere" href=href target=target>{words}</a> }.into_any()
}
