//! The page's side of a reader's own shape. The desk reads or draws it, and replies with its outline.

use leptos::prelude::*;
use leptos::task::spawn_local;
use paperwind_kit::shape::MOST_BYTES;
use paperwind_kit::spec::Param;
use paperwind_session::Session;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event};

use super::live::Live;
use super::toolbar::Button;
use crate::browser::{closest, listen, take_transfer};
use crate::request::Request;

#[component]
pub fn OwnShape(live: Live, param: &'static Param) -> AnyView {
    let outline = move || live.settings.read().text().to_string();
    let ask = move |file: Vec<u8>| live.ask_desk(Request::Shape { outline: untrack(outline), file });
    let receive = move |event: &Event, transfer: Option<DataTransfer>| {
        let is_for_demo = closest(event, "dialog, input").is_none() && live.peek(Session::is_unlocked);
        if let Some(transfer) = transfer.filter(|_| is_for_demo) {
            event.prevent_default();
            let bytes = take_transfer(&transfer, MOST_BYTES + 1);
            spawn_local(async move { ask(bytes.await) });
        }
    };
    Effect::new(move || {
        let Some(figure) = live.element() else { return };
        listen(&figure, "dragover", |event: Event| event.prevent_default());
        listen(&figure, "drop", move |event: DragEvent| receive(&event, event.data_transfer()));
        listen(&figure, "paste", move |event: ClipboardEvent| receive(&event, event.clipboard_data()));
    });
    // Each parameter has an input of its name, by which a script can read it.
    view! {
        <div class="own-shape">
            <Button live class="action" label="Draw or open a shape" on_press=move || ask(Vec::new()) />
            <input type="hidden" name=param.name prop:value=outline />
        </div>
    }
    .into_any()
}
