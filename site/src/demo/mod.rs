//! The frame round a demo: its picture, controls, readouts and charts.

mod address;
mod controls;
mod engine;
mod gestures;
mod host_page;
mod live;
mod memory;
mod prose_links;
mod readouts;
mod replay;
mod stage;
mod toolbar;

pub use engine::Demos;
pub use prose_links::prose_links;

use leptos::prelude::*;
use paperwind_scenes::protocol::Command;
use paperwind_scenes::query::Query;
use paperwind_scenes::{Input, catalogue};

use crate::chart::{Feed, figure};
use crate::page::{DemoBlock, Layout};
use crate::shell::Site;
use live::{Live, State};

pub fn frame(site: &Site, block: DemoBlock) -> AnyView {
    let spec =
        catalogue::SPECS.iter().find(|spec| spec.id == block.id).expect("the press checks each demo's id");
    let (query, is_embedded) = (Query::parse(spec, &site.query), site.layout == Layout::Embed);
    let has_own_address = is_embedded || site.layout == Layout::Demo;
    let has_run = has_own_address && replay::is_in_address();
    let live = site.demos.add(|slot| Live::new(site.demos, slot, &query, site.theme, is_embedded, has_run));
    let remark = RwSignal::new(replay::version_remark(query.engine.as_deref()));
    let question = query.question.clone().map(|question| paragraph("question", question));
    if has_own_address {
        replay::open(live, remark);
        if is_embedded { host_page::serve(live) } else { address::follow_controls(live, query) }
    }

    let stage = stage::stage(site, live, &block);
    let plots = block.figures.into_iter().enumerate();
    let plots = plots
        .map(|(index, printed)| figure(printed, Some(Feed { plots: live.plots, index, theme: site.theme })));
    let problems =
        move || Some(live.problems.get()).filter(|all| !all.is_empty()).map(|all| notice("alert", all, None));
    let failure = move || {
        let words = "The simulation has stopped, or could not be loaded, so this is a still.".into();
        let restart = || plain_button("Restart", Box::new(move || live.engine().restart()));
        (live.state.get() == State::Failed).then(|| notice("alert", vec![words], Some(restart())))
    };
    let notices = vec![
        changing(Box::new(problems)),
        changing(Box::new(move || remark.get().map(|remark| notice("status", vec![remark], None)))),
        changing(Box::new(move || live.memory.notice())),
        paragraph(
            "notice still-only",
            "This is a still. The live demo needs JavaScript and WebAssembly, which could not start here."
                .into(),
        ),
        changing(Box::new(failure)),
    ];
    let timeline = changing(Box::new(move || live.replay.is_followed.get().then(|| replay::timeline(live))));
    let main = vec![stage, timeline, transport(live), controls::controls(live, &site.root, false)];
    let side = [readouts::readouts(live)].into_iter().chain(plots).collect();
    let body =
        vec![group("demo-main", main), controls::controls(live, &site.root, true), group("demo-side", side)];

    view! {
        <figure
            class="demo wide"
            id=format!("demo-{}", spec.id)
            style=format!("--aspect: {}", spec.page.width / spec.page.height)
            aria-label=block.title.clone()
            data-demo=spec.id
            data-state=move || live.state.get().name().to_string()
            data-tick=move || live.tick.get().to_string()
            data-hash=move || live.hash.get()
            on:keydown=move |event| gestures::shortcut(live, &event)
        >
            {question.into_iter().chain(notices).chain([group("demo-body", body)]).collect_view()}
            <figcaption>
                <div inner_html=block.look_for_html></div>
                {toolbar::toolbar(site, live, block.title.clone())}
            </figcaption>
        </figure>
    }
    .into_any()
}

// Each distinct `view!` is compiled afresh, so these few are shared, to keep the page small.

fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

fn paragraph(class: &'static str, words: String) -> AnyView {
    view! { <p class=class>{words}</p> }.into_any()
}

fn changing(view: Box<dyn Fn() -> Option<AnyView> + Send + Sync>) -> AnyView {
    view.into_any()
}

fn notice(role: &'static str, lines: Vec<String>, button: Option<AnyView>) -> AnyView {
    let children: Vec<_> = lines.into_iter().map(|line| paragraph("line", line)).chain(button).collect();
    view! { <div class="notice" role=role>{children}</div> }.into_any()
}

type Changing<T> = Box<dyn Fn() -> T + Send + Sync>;

fn any_button(
    class: Changing<String>,
    label: Changing<String>,
    is_off: Changing<bool>,
    press: Box<dyn Fn()>,
) -> AnyView {
    view! {
        <button type="button" class=class disabled=is_off on:click=move |_| press()>{label}</button>
    }
    .into_any()
}

fn plain_button(label: &'static str, press: Box<dyn Fn()>) -> AnyView {
    any_button(Box::new(|| "plain".into()), Box::new(|| label.into()), Box::new(|| false), press)
}

/// It works while the demo is alive.
fn button(live: Live, class: &'static str, label: &'static str, press: Box<dyn Fn()>) -> AnyView {
    any_button(
        Box::new(|| class.into()),
        Box::new(|| label.into()),
        Box::new(move || !live.is_alive()),
        press,
    )
}

fn transport(live: Live) -> AnyView {
    let either = move |paused: &'static str, running: &'static str| -> Changing<String> {
        Box::new(move || if live.state.get() == State::Paused { paused } else { running }.into())
    };
    let sends = |command: Command| -> Box<dyn Fn()> { Box::new(move || live.send(command.clone())) };
    let actions = live.spec.actions.iter().enumerate();
    let actions = actions
        .map(|(index, label)| button(live, "action", label, sends(Command::Input(Input::Action(index)))));
    let is_off = Box::new(move || !live.is_alive());
    let buttons = vec![
        any_button(
            either("icon play", "icon pause"),
            either("Play", "Pause"),
            is_off,
            sends(Command::PlayOrPause),
        ),
        button(live, "icon step", "Step", sends(Command::Step)),
        button(live, "icon reset", "Reset", sends(Command::Reset)),
        group("actions", actions.collect()),
    ];
    group("transport live-only", buttons)
}
