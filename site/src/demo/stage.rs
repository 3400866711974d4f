//! The picture: a still until the worker has the canvas, with labels laid over both.

use leptos::html;
use leptos::prelude::*;
use paperwind_core::Vec2;
use paperwind_kit::protocol::Command;
use paperwind_session::Session;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::engine::Demos;
use super::gestures::{Gestures, has_own_arrows};
use super::live::Live;
use super::overlay::{TagsAndHandles, placed};
use crate::browser::{REDUCED_MOTION, Size, media, observe_size, watch_visibility};
use crate::description::Description;
use crate::page::Still;
use crate::site::Site;
use crate::still::StillImage;

#[component]
pub fn Stage(live: Live, still: Still, description: Description, is_projected: RwSignal<bool>) -> AnyView {
    let (spec, gestures) = (live.spec, Gestures::new(live, is_projected));
    let (node, size) = (NodeRef::<html::Div>::new(), RwSignal::new(None));
    node.on_load(move |stage| {
        observe_size(&stage, move |measured| size.set(Some(measured)));
        // The whole figure counts, so that charts keep moving when only they are on screen.
        if let Some(figure) = live.element() {
            watch_visibility(&figure, live.presence.visible);
        }
        live.presence.watch(&stage);
        if spec.gesture.is_some() {
            gestures.attach(&stage);
        }
    });
    // Left on the button that opened full screen, the focus would make Space close it again.
    Effect::new(move || {
        if is_projected.get()
            && let Some(stage) = node.get()
        {
            _ = stage.focus();
        }
    });

    let (crop, at) = (live.crop(), move |place: Vec2| placed(live, (place.x, place.y)));
    let labels = spec.labels.iter().filter(|label| crop.clamp(label.place) == label.place);
    let labels = labels.map(|label| view! { <span class="label" style=at(label.place)>{label.text}</span> });
    let keys = match spec.gesture {
        _ if !live.shown.overlay.read_untracked().handles.is_empty() => {
            "Tab to a handle. Arrow keys move it."
        }
        Some(_) if has_own_arrows(spec) => "Shift with arrow keys aims, Enter presses, Space pauses.",
        Some(_) => "Arrow keys aim, Enter presses, Space pauses.",
        None => "Space pauses.",
    };
    let awaits_run = live.watch(Session::awaits_run);
    let is_pressable = spec.gesture.is_some();
    // The hint is of the demo's usual tool.
    let hint_is_done = move || gestures.used.get() || live.is_drawing() || !live.has_gesture();
    let description = Memo::new(move |_| description.words(&live.settings.read()));
    let label = move || format!("{} {keys} I reads out its state.", description.read());
    view! {
        <div
            node_ref=node
            class="stage"
            class:sketch=spec.is_sketch
            class:multi-touch=spec.is_multi_touch
            class:pressable=is_pressable
            class:holds-touch=move || is_pressable && gestures.never_scrolls()
            tabindex="0"
            role="application"
            aria-label=label
        >
            <StillImage still alt=description />
            <Show when=move || live.presence.is_wanted.get() && !awaits_run.get()><Canvas live size /></Show>
            <TagsAndHandles live />
            <div class="overlay" aria-hidden="true">
                {labels.collect_view()}
                {move || gestures.cursor.get().map(|place| view! { <span class="cursor" style=at(place)></span> })}
                {spec.gesture.map(|words| view! { <span class="hint live-only" class:done=hint_is_done>{words}</span> })}
                <span class="hint keys live-only">{keys}</span>
            </div>
        </div>
    }.into_any()
}

/// Hands a fresh canvas to the worker, at first and after each restart, and keeps the worker told of its circumstances.
#[component]
fn Canvas(live: Live, size: RwSignal<Option<Size>>) -> impl IntoView {
    let (engine, theme) = (expect_context::<Demos>().engine_of(live.family), expect_context::<Site>().theme);
    let (node, opened) = (NodeRef::<html::Div>::new(), RwSignal::new(false));
    Effect::new(move || {
        live.presence.generation.track();
        let Some(holder) = node.get() else { return };
        let canvas: HtmlCanvasElement = document().create_element("canvas").unwrap_throw().unchecked_into();
        untrack(|| {
            // Handing over a canvas that is already in the page would make the browser lay the page out.
            let Ok(offscreen) = canvas.transfer_control_to_offscreen() else { return engine.fail() };
            holder.replace_children_with_node_1(&canvas);
            engine.hand_over(offscreen);
            let [prefers_stillness, is_by_touch] =
                [REDUCED_MOTION, "(pointer: coarse)"].map(|query| media(query).matches());
            live.act(|session, turn| session.open(turn, prefers_stillness, is_by_touch));
        });
        opened.set(true);
    });
    let tell = move |command| {
        if opened.get() {
            live.send(command);
        }
    };
    Effect::new(move || {
        if let Some((width, height)) = size.get().map(Size::pixels) {
            tell(Command::Resize { width, height });
        }
    });
    Effect::new(move || tell(Command::Theme { dark: theme.is_dark() }));
    Effect::new(move || tell(Command::Wait(!live.presence.has_time.get())));
    Effect::new(move || tell(Command::Visible(live.presence.visible.get())));
    // Elsewhere a demo may be printed as it stands, on screen or not.
    let is_in_chapter = expect_context::<Site>().page.is_chapter;
    Effect::new(move || {
        if is_in_chapter && live.presence.is_far.get() {
            tell(Command::PutAway);
        }
    });
    view! { <div node_ref=node class="canvas"></div> }
}
