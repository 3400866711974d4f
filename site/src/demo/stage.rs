//! The picture: a still until the worker has the canvas, with labels laid over both.

use leptos::html;
use leptos::prelude::*;
use paperwind_core::Vec2;
use paperwind_scenes::protocol::Command;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement};

use super::gestures::{Gestures, has_own_arrows};
use super::live::Live;
use super::readouts::spoken;
use super::{Changing, changing, group};
use crate::article::still;
use crate::browser::{Size, effect, watch_size, watch_visibility, when_mounted};
use crate::page::DemoBlock;
use crate::shell::Site;

pub fn stage(site: &Site, live: Live, block: &DemoBlock) -> AnyView {
    let (spec, node) = (live.spec, NodeRef::<html::Div>::new());
    let size = RwSignal::new(None);
    let gestures = Gestures::new(live);
    let attach = move |stage: Element| {
        watch_size(&stage, Box::new(move |measured| size.set(Some(measured))));
        // The whole figure counts, so that charts keep moving when only they are on screen.
        live.element().inspect(|figure| watch_visibility(figure, live.visible));
        spec.gesture.inspect(|_| gestures.attach(&stage));
    };
    when_mounted(Box::new(move || node.get().map(Into::into)), Box::new(attach));

    let at = move |place: Vec2| {
        format!("left: {}%; top: {}%", 100.0 * place.x / spec.page.width, 100.0 * place.y / spec.page.height)
    };
    let labels = spec.labels.iter().map(|label| span("label", Some(at(label.place)), label.text));
    let keys = match spec.gesture {
        Some(_) if has_own_arrows(spec) => "Shift with arrow keys aims, Enter presses, Space pauses.",
        Some(_) => "Arrow keys aim, Enter presses, Space pauses.",
        None => "Space pauses.",
    };
    let scale = spec.scale.zip(block.scale_stops.as_ref()).map(|(scale, [light, dark])| {
        let stops = format!("--light-stops: {light}; --dark-stops: {dark}");
        group(
            "scale",
            vec![span("end", None, scale.low), span("ramp", Some(stops), ""), span("end", None, scale.high)],
        )
    });
    let hint = move || {
        let class = if gestures.used.get() { "hint live-only done" } else { "hint live-only" };
        spec.gesture.map(|gesture| span(class, None, gesture))
    };
    let cursor =
        changing(Box::new(move || gestures.cursor.get().map(|place| span("cursor", Some(at(place)), ""))));
    let overlay = labels.chain([cursor, changing(Box::new(hint)), span("hint keys live-only", None, keys)]);
    let class = format!(
        "stage{}{}",
        if spec.is_multi_touch { " multi-touch" } else { "" },
        if spec.gesture.is_some() { " pressable" } else { "" }
    );
    let layers = vec![
        still(site, &block.still, &block.description),
        changing(Box::new(move || (!live.replay.is_awaited.get()).then(|| canvas(live, size)))),
        spoken("message", live.message),
    ];
    let label = format!("{} {keys} I reads out its state.", block.description);
    let stage = view! {
        <div node_ref=node class=class tabindex="0" role="application" aria-label=label>
            {layers}
            <div class="overlay" aria-hidden="true">{overlay.collect_view()}</div>
        </div>
    };
    [stage.into_any()].into_iter().chain(scale).collect_view().into_any()
}

fn span(class: &'static str, style: Option<String>, words: &'static str) -> AnyView {
    view! { <span class=class style=style>{words}</span> }.into_any()
}

/// Hands a fresh canvas to the worker, at first and after each restart, and keeps the worker told of its circumstances.
fn canvas(live: Live, size: RwSignal<Option<Size>>) -> AnyView {
    let (node, opened) = (NodeRef::<html::Div>::new(), RwSignal::new(false));
    effect(Box::new(move || {
        live.generation.track();
        let Some((holder, canvas)) = node.get().zip(document().create_element("canvas").ok()) else { return };
        holder.replace_children_with_node_1(&canvas);
        untrack(|| {
            let offscreen = canvas.unchecked_into::<HtmlCanvasElement>().transfer_control_to_offscreen();
            let Ok(offscreen) = offscreen else { return live.engine().fail() };
            live.engine().send(live.slot, live.opening(), Some(offscreen));
            live.settle_in();
        });
        opened.set(true);
    }));
    let tell = move |command: Changing<Option<Command>>| {
        effect(Box::new(move || {
            command().filter(|_| opened.get()).into_iter().for_each(|command| live.send(command))
        }));
    };
    tell(Box::new(move || {
        size.get().map(Size::pixels).map(|(width, height)| Command::Resize { width, height })
    }));
    tell(Box::new(move || Some(Command::Theme { dark: live.theme.is_dark() })));
    tell(Box::new(move || Some(Command::Visible(live.visible.get()))));
    view! { <div node_ref=node class="canvas"></div> }.into_any()
}
