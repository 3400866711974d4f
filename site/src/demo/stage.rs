//! The picture: a still until the worker has the canvas, with labels laid over both.

use leptos::html;
use leptos::prelude::*;
use paperwind_core::Vec2;
use paperwind_scenes::protocol::Command;

use super::gestures::{Gestures, has_own_arrows};
use super::live::Live;
use crate::article::still;
use crate::browser::{Size, watch_size, watch_visibility};
use crate::page::DemoBlock;
use crate::shell::Site;

pub fn stage(site: &Site, live: Live, block: &DemoBlock) -> AnyView {
    let (spec, node) = (live.spec, NodeRef::<html::Div>::new());
    let size = RwSignal::new(None);
    let gestures = Gestures::new(live);
    node.on_load(move |stage| {
        watch_size(&stage, move |measured| size.set(Some(measured)));
        // The whole figure counts, so that charts keep moving when only they are on screen.
        let figure = stage.closest("figure").ok().flatten();
        figure.inspect(|figure| watch_visibility(figure, move |visible| live.visible.set(visible)));
        spec.gesture.inspect(|_| gestures.attach(&stage));
    });

    let at = move |place: Vec2| {
        format!(
            "left: {:.2}%; top: {:.2}%",
            100.0 * place.x / spec.page.width,
            100.0 * place.y / spec.page.height
        )
    };
    let labels = spec
        .labels
        .iter()
        .map(|label| view! { <span class="label" style=at(label.place)>{label.text}</span> });
    let keys = match spec.gesture {
        Some(_) if has_own_arrows(spec) => "Shift with arrow keys aims, Enter presses, Space pauses.",
        Some(_) => "Arrow keys aim, Enter presses, Space pauses.",
        None => "Space pauses.",
    };
    let scale = spec.scale.zip(block.scale_stops.as_ref()).map(|(scale, [light, dark])| {
        view! {
            <div class="scale" style=format!("--light-stops: {light}; --dark-stops: {dark}")>
                {scale.low} <span></span> {scale.high}
            </div>
        }
    });
    view! {
        <div
            node_ref=node
            class="stage"
            class:multi-touch=spec.is_multi_touch
            class:pressable=spec.gesture.is_some()
            tabindex="0"
            role="application"
            aria-label=format!("{} {keys}", block.description)
        >
            {still(site, &block.still, &block.description)}
            <For each=move || [live.demos.generation.get()] key=|&generation| generation children=move |_| canvas(live, size) />
            <p class="message" role="status">{move || live.message.get()}</p>
            <div class="overlay" aria-hidden="true">
                {labels.collect_view()}
                {move || gestures.cursor.get().map(|place| view! { <span class="cursor" style=at(place)></span> })}
                <span class="hint live-only" class:done=move || gestures.used.get()>{spec.gesture}</span>
                <span class="hint keys live-only">{keys}</span>
            </div>
        </div>
        {scale}
    }
    .into_any()
}

/// Hands a fresh canvas to the worker, and keeps the worker told of its circumstances.
fn canvas(live: Live, size: RwSignal<Option<Size>>) -> AnyView {
    let (node, opened) = (NodeRef::<html::Canvas>::new(), RwSignal::new(false));
    node.on_load(move |canvas| {
        let Ok(offscreen) = canvas.transfer_control_to_offscreen() else { return live.demos.fail() };
        live.demos.send(live.slot, live.opening(), Some(offscreen));
        live.settle_in();
        opened.set(true);
    });
    let tell = move |command: Option<Command>| {
        command.filter(|_| opened.get()).into_iter().for_each(|command| live.send(command))
    };
    Effect::new(move || {
        tell(size.get().map(Size::pixels).map(|(width, height)| Command::Resize { width, height }))
    });
    Effect::new(move || tell(Some(Command::Theme { dark: live.theme.is_dark() })));
    Effect::new(move || tell(Some(Command::Visible(live.visible.get()))));
    view! { <canvas node_ref=node></canvas> }.into_any()
}
