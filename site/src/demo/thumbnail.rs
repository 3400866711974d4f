//! A small picture of a demo, by which to know a version of what was made in it.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement};

use super::live::Live;

/// About 4 KB, so that a full shelf takes little of the browser's storage.
const WIDTH: u32 = 224;
const QUALITY: f64 = 0.6;

/// By then the worker has painted the edit.
const WAIT: Duration = Duration::from_millis(250);

/// Takes one whenever it is wanted. A demo that is off screen is not painted, so that waits.
pub fn take_when_wanted(live: Live) {
    Effect::new(move |due: Option<Option<TimeoutHandle>>| {
        if let Some(earlier) = due.flatten() {
            earlier.clear();
        }
        let keep = move || {
            live.wants_picture.set(false);
            if let Some(picture) = live.stage().as_ref().and_then(take) {
                live.act(|session, turn| session.keep_picture(turn, picture));
            }
        };
        (live.wants_picture.get() && live.presence.visible.get())
            .then(|| set_timeout_with_handle(keep, WAIT).ok())?
    });
}

/// A JPEG, in base64.
fn take(stage: &Element) -> Option<String> {
    let source: HtmlCanvasElement = stage.query_selector("canvas").ok()??.unchecked_into();
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let height = (WIDTH * source.height()).checked_div(source.width())?;
    canvas.set_width(WIDTH);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    // The usual smoothing skips pixels, and thin walls with them.
    _ = js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into());
    context
        .draw_image_with_html_canvas_element_and_dw_and_dh(&source, 0.0, 0.0, WIDTH.into(), height.into())
        .ok()?;
    let address = canvas.to_data_url_with_type_and_encoder_options("image/jpeg", &QUALITY.into()).ok()?;
    Some(address.strip_prefix("data:image/jpeg;base64,")?.into())
}
