//! A demo's picture, labels included, as a PNG or a video.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::Array;
use leptos::prelude::*;
use paperwind_site::browser::{after, listen, property};
use wasm_bindgen::JsCast;
use web_sys::{
    BlobEvent, CanvasRenderingContext2d, Event, HtmlCanvasElement, HtmlDialogElement, HtmlElement,
    MediaRecorder,
};

use crate::files::{blob, new_canvas, save, save_png};
use crate::parts::{alert, button, dialog};

const LONGEST_SECONDS: i32 = 60;
const FRAME_MS: i32 = 33;

/// Wider video than this costs the demo its frame rate.
const WIDEST_VIDEO: f64 = 1280.0;

pub fn open(figure: &HtmlElement) {
    let (for_picture, for_video) = (figure.clone(), figure.clone());
    dialog(figure, "Capture", move || {
        let has_failed = RwSignal::new(false);
        let picture = move || {
            has_failed.set(Camera::new(&for_picture, f64::MAX).and_then(Camera::take_picture).is_none())
        };
        let video =
            move || has_failed.set(Camera::new(&for_video, WIDEST_VIDEO).and_then(Camera::film).is_none());
        view! {
            <p>{format!("Save the picture as it is now, or film it while you play, for up to {LONGEST_SECONDS} seconds.")}</p>
            <div class="row">{button("Save PNG", picture)} {button("Record video", video)}</div>
            {move || has_failed.get().then(|| alert("This browser cannot do that.".into()))}
        }
        .into_any()
    });
}

struct Camera {
    figure: HtmlElement,
    name: String,
    source: HtmlCanvasElement,
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Camera {
    fn new(figure: &HtmlElement, widest: f64) -> Option<Self> {
        let source: HtmlCanvasElement = figure.query_selector(".stage canvas").ok()??.unchecked_into();
        let ((canvas, context), shrink) = (new_canvas()?, (widest / f64::from(source.width())).min(1.0));
        // Video encoders want even sides.
        let side = |pixels: u32| (f64::from(pixels) * shrink) as u32 / 2 * 2;
        canvas.set_width(side(source.width()));
        canvas.set_height(side(source.height()));
        Some(Self {
            name: figure.get_attribute("data-demo")?,
            figure: figure.clone(),
            source,
            canvas,
            context,
        })
    }

    fn expose(&self) -> Option<()> {
        let (context, width, height) =
            (&self.context, f64::from(self.canvas.width()), f64::from(self.canvas.height()));
        context
            .draw_image_with_html_canvas_element_and_dw_and_dh(&self.source, 0.0, 0.0, width, height)
            .ok()?;
        let stage = self.source.get_bounding_client_rect();
        let (scale, labels) = (width / stage.width(), self.figure.query_selector_all(".label").ok()?);
        context.set_font(&format!(r#"550 {}px "Source Sans", sans-serif"#, 14.0 * scale));
        context.set_text_align("center");
        context.set_text_baseline("middle");
        context.set_line_join("round");
        context.set_line_width(3.0 * scale);
        context.set_stroke_style_str("#0a132299");
        context.set_fill_style_str("#f4f1e8");
        for label in (0..labels.length()).filter_map(|index| labels.item(index)) {
            let (words, place) =
                (label.text_content()?, label.unchecked_ref::<HtmlElement>().get_bounding_client_rect());
            let x = (place.left() + 0.5 * place.width() - stage.left()) * scale;
            let y = (place.top() + 0.5 * place.height() - stage.top()) * scale;
            context.stroke_text(&words, x, y).and_then(|()| context.fill_text(&words, x, y)).ok()?;
        }
        Some(())
    }

    fn take_picture(self) -> Option<()> {
        self.expose().map(|()| save_png(&self.name, &self.canvas))
    }

    fn film(self) -> Option<()> {
        self.figure.query_selector(".recording").ok()?.is_none().then_some(())?;
        self.expose()?;
        let recorder = MediaRecorder::new_with_media_stream(&self.canvas.capture_stream().ok()?).ok()?;
        let stop: HtmlElement = document().create_element("button").ok()?.unchecked_into();
        stop.set_class_name("recording");
        stop.set_text_content(Some("Stop and save the video"));
        let (name, ended, stopped, timed_out) =
            (self.name.clone(), stop.clone(), recorder.clone(), recorder.clone());
        let is_filming = Rc::new(Cell::new(true));
        let flag = is_filming.clone();
        // With no time slice, the whole film arrives at once, when it stops.
        listen(&recorder, "dataavailable", move |event: BlobEvent| {
            flag.set(false);
            ended.remove();
            let Some(film) = event.data() else { return };
            let kind = property(&film, "type").as_string().unwrap_or_default();
            let ending = if kind.contains("mp4") { "mp4" } else { "webm" };
            _ = blob(&Array::of1(&film), &format!("video/{ending}"))
                .and_then(|film| save(&format!("{name}.{ending}"), &film));
        });
        listen(&stop, "click", move |_: Event| _ = stopped.stop());
        recorder.start().ok()?;
        after(1000 * LONGEST_SECONDS, Box::new(move || _ = timed_out.stop()));
        self.figure.query_selector("dialog").ok()??.unchecked_into::<HtmlDialogElement>().close();
        self.figure.query_selector(".transport").ok()??.append_child(&stop).ok()?;
        self.roll(is_filming);
        stop.focus().ok()
    }

    fn roll(self, is_filming: Rc<Cell<bool>>) {
        if is_filming.get() {
            self.expose();
            after(FRAME_MS, Box::new(move || self.roll(is_filming)));
        }
    }
}
