//! A demo's picture, with all its words, as a PNG or a video.

mod camera;
mod css;
mod tracing;

use std::time::Duration;

use js_sys::{Array, Function, Reflect};
use paperwind_site::browser::{object, property};
use web_sys::{BlobEvent, HtmlCanvasElement, HtmlDialogElement, MediaRecorder};

use self::camera::{Camera, Shot};
use crate::files::{save, save_png};
use crate::parts::Alert;
use crate::prelude::*;

const LONGEST_SECONDS: u64 = 60;
const FRAME: Duration = Duration::from_millis(33);

/// A container and its codec, best first: an iPad's own apps import only MP4.
/// Left to choose, a browser may put H.264 in WebM, which few players open.
const VIDEO_TYPES: [(&str, &str); 3] = [("mp4", "avc1"), ("webm", "vp8"), ("webm", "vp9")];

#[component]
pub fn Capture(figure: HtmlElement) -> impl IntoView {
    let (filmed, has_failed) = (figure.clone(), RwSignal::new(false));
    let picture = move |_| has_failed.set(take_picture(&figure).is_none());
    let video = move |_| has_failed.set(film(&filmed).is_none());
    view! {
        <p>{format!("Save the picture as it is now, or film it while you play, for up to {LONGEST_SECONDS} seconds.")}</p>
        <div class="row">
            <button type="button" on:click=picture>"Save PNG"</button>
            <button type="button" on:click=video>"Record video"</button>
        </div>
        <Show when=move || has_failed.get()><Alert words="This browser cannot do that." /></Show>
    }
}

fn take_picture(figure: &HtmlElement) -> Option<()> {
    save_png(&figure.get_attribute("data-demo")?, &Camera::new(figure, Shot::Picture)?.canvas);
    Some(())
}

/// With the ending for its file.
fn recorder(canvas: &HtmlCanvasElement) -> Option<(MediaRecorder, &'static str)> {
    let class: Function = property(&window(), "MediaRecorder").dyn_into().ok()?;
    let types = VIDEO_TYPES.map(|(ending, codec)| (format!("video/{ending};codecs={codec}"), ending));
    let (kind, ending) = types.into_iter().find(|(kind, _)| MediaRecorder::is_type_supported(kind))?;
    let (stream, options) = (canvas.capture_stream().ok()?, object(&[("mimeType", kind.into())]));
    Some((Reflect::construct(&class, &Array::of2(&stream, &options)).ok()?.unchecked_into(), ending))
}

fn film(figure: &HtmlElement) -> Option<()> {
    if figure.query_selector(".recording").ok()?.is_some() {
        return None;
    }
    let (name, camera) = (figure.get_attribute("data-demo")?, Camera::new(figure, Shot::Film)?);
    let (recorder, ending) = recorder(&camera.canvas)?;
    let stop: HtmlElement = document().create_element("button").ok()?.unchecked_into();
    stop.set_class_name("recording");
    stop.set_text_content(Some("Stop and save the video"));
    let (ended, stopped, timed_out) = (stop.clone(), recorder.clone(), recorder.clone());
    // With no time slice, the whole film arrives at once, when it stops.
    listen(&recorder, "dataavailable", move |event: BlobEvent| {
        ended.remove();
        let Some(film) = event.data() else { return };
        _ = save(&format!("{name}.{ending}"), &format!("video/{ending}"), &film);
    });
    listen(&stop, "click", move |_: Event| _ = stopped.stop());
    recorder.start().ok()?;
    set_timeout(move || _ = timed_out.stop(), Duration::from_secs(LONGEST_SECONDS));
    figure.query_selector("dialog").ok()??.unchecked_into::<HtmlDialogElement>().close();
    figure.query_selector(".transport").ok()??.append_child(&stop).ok()?;
    roll(camera, stop.clone());
    stop.focus().ok()
}

/// Exposes frames for as long as the button that stops the film is on the page.
fn roll(camera: Camera, stop: HtmlElement) {
    if stop.is_connected() {
        camera.expose();
        set_timeout(move || roll(camera, stop), FRAME);
    }
}
