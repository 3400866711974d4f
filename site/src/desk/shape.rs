//! A reader's own shape: drawn with a finger, or read from a file that is opened, dropped or pasted.

use leptos::task::spawn_local;
use paperwind_core::{Vec2, vec2};
use paperwind_kit::shape::{self, MOST_BYTES, MOST_POINTS, Opened, Shape};
use paperwind_site::browser::take_transfer;
use web_sys::{DragEvent, Element, PointerEvent};

use crate::parts::{Alert, Field, FileButton};
use crate::prelude::*;

/// The pad shows this much, in lengths of the shape.
const PAD: Vec2 = vec2(1.8, 1.2);

thread_local! {
    /// So that a stray press outside the dialog does not lose it.
    static TYPED: ArcRwSignal<String> = ArcRwSignal::default();
}

/// `file` is what was dropped or pasted on the demo, if anything. `on_shape` gets each new outline, and whether it was drawn.
#[component]
pub fn OwnShape(outline: String, file: Vec<u8>, on_shape: UnsyncCallback<(String, bool)>) -> impl IntoView {
    let shown = RwSignal::new(Shape::parse(&outline));
    let (remarks, refusal) = (RwSignal::new(Vec::new()), RwSignal::new(None));
    let take_up = move |is_drawn: bool, opened: Result<Opened, String>| match opened {
        Ok(Opened { shape, remarks: said }) => {
            on_shape.run((shape.spell(), is_drawn));
            let news = format!(
                "It is in the tunnel as “{}”, with {} corners.",
                shape.label(),
                shape.outline().corners().len()
            );
            remarks.set([vec![news], said].concat());
            shown.set(Some(shape));
            refusal.set(None);
        }
        Err(cause) => {
            let what = if is_drawn { "That drawing" } else { "That" };
            remarks.set(Vec::new());
            refusal.set(Some(format!("{what} cannot be used, because {cause}. The tunnel is as it was.")));
        }
    };
    let open = move |bytes: Vec<u8>| take_up(false, shape::read(&bytes));
    if !file.is_empty() {
        open(file);
    }
    let dropped = move |event: DragEvent| {
        event.prevent_default();
        if let Some(bytes) = event.data_transfer().map(|transfer| take_transfer(&transfer, MOST_BYTES + 1)) {
            spawn_local(async move { open(bytes.await) });
        }
    };
    let typed = RwSignal::from(TYPED.with(Clone::clone));
    let drawn = move |stroke: Vec<Vec2>| {
        take_up(true, shape::drawn(&stroke).map(|shape| Opened { shape, remarks: Vec::new() }));
    };
    view! {
        <div class="shape-desk" on:drop=dropped>
            <p>"Draw round a shape in one stroke. The wind comes from the left."</p>
            <Pad shown on_drawn=drawn />
            <div role="status">{move || remarks.get().into_iter().map(|words| view! { <p class="small">{words}</p> }).collect_view()}</div>
            {move || refusal.get().map(|words: String| view! { <Alert words /> })}
            <Field label="Or paste coordinates, with one x and y to a line">
                <textarea name="shape-text" rows="3" spellcheck="false" prop:value=typed on:input=move |event| typed.set(event_target_value(&event))></textarea>
            </Field>
            <div class="row">
                <button type="button" on:click=move |_| open(typed.get_untracked().into_bytes())>"Use these"</button>
                <FileButton label="Open a file" name="shape-file" most=MOST_BYTES + 1 on_open=open />
            </div>
            <p class="small">
                {format!("A .dat or .af file, or columns of CSV, in any unit. Up to {MOST_POINTS} points and {} KB.", MOST_BYTES / 1000)}
            </p>
        </div>
    }
}

#[component]
fn Pad(shown: RwSignal<Option<Shape>>, #[prop(into)] on_drawn: Callback<(Vec<Vec2>,)>) -> impl IntoView {
    let stroke = RwSignal::new(Vec::new());
    let place = |event: &PointerEvent| {
        let pad = event_target::<Element>(event).get_bounding_client_rect();
        let share = |at: f64, start: f64, length: f64| ((at - start) / length - 0.5) as f32;
        let (x, y) = (event.client_x().into(), event.client_y().into());
        vec2(PAD.x * share(x, pad.left(), pad.width()), PAD.y * share(y, pad.top(), pad.height()))
    };
    let begin = move |event: PointerEvent| {
        _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
        stroke.set(vec![place(&event)]);
    };
    let extend = move |event: PointerEvent| {
        let (here, mut stroke) = (place(&event), stroke.write());
        // A finger trembles, and short steps would cross each other.
        if stroke.len() < MOST_POINTS && stroke.last().is_some_and(|last| last.distance(here) > 0.02) {
            stroke.push(here);
        }
    };
    let finish = move |_| {
        let points = std::mem::take(&mut *stroke.write());
        if !points.is_empty() {
            on_drawn.run((points,));
        }
    };
    let outline = move || {
        shown.get().filter(|_| stroke.read().is_empty()).map(|shape| points(shape.outline().corners()))
    };
    view! {
        <div class="pad" on:pointerdown=begin on:pointermove=extend on:pointerup=finish on:pointercancel=move |_| stroke.set(Vec::new())>
            <svg viewBox=format!("{} {} {} {}", -0.5 * PAD.x, -0.5 * PAD.y, PAD.x, PAD.y) role="img" aria-label="Your shape">
                <polygon points=move || outline().unwrap_or_default() />
                <polyline points=move || points(&stroke.read()) />
            </svg>
        </div>
    }
}

/// As tall as a line of text.
#[component]
pub fn SmallOutline(shape: Shape) -> impl IntoView {
    view! { <svg class="small-outline" viewBox="-0.5 -0.5 1 1" aria-hidden="true"><polygon points=points(shape.outline().corners()) /></svg> }
}

fn points(corners: &[Vec2]) -> String {
    corners.iter().map(|corner| format!("{},{} ", corner.x, corner.y)).collect()
}
