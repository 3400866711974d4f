//! An embed's talk with the page that frames it. `docs/interface.md` lists the messages.

use leptos::prelude::*;
use paperwind_kit::protocol::Command;
use paperwind_kit::query::Query;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, UrlSearchParams};

use super::live::Live;
use crate::browser::{closest, listen, object, observe_size, property, select_all};
use crate::request::Request;

pub fn serve(live: Live) {
    // What comes before the demo is alive waits for it.
    let waiting = RwSignal::new_local(Vec::<JsValue>::new());
    let mut is_ready = false;
    Effect::new(move || {
        let parent = window().parent().ok().flatten().map(JsValue::from);
        listen(&window(), "message", move |event: MessageEvent| {
            if event.source().map(JsValue::from) == parent {
                waiting.write().push(event.data());
            }
        });
        listen(&window(), "click", move |event: Event| open_tab(live, &event));
        for main in select_all("main") {
            observe_size(&main, move |size| tell(live, "height", &[("height", size.height.ceil().into())]));
        }
    });
    Effect::new(move || {
        waiting.track();
        if live.is_alive() {
            if !std::mem::replace(&mut is_ready, true) {
                tell(live, "ready", &[]);
            }
            let messages = std::mem::take(&mut *waiting.write_untracked());
            for message in messages {
                untrack(|| obey(live, &message));
            }
        }
    });
}

/// A sandbox stops a link without a sign, but tells a script. The desk then offers the address to copy.
fn open_tab(live: Live, click: &Event) {
    let link = closest(click, "a[target]");
    let Some(address) = link.and_then(|link| property(&link, "href").as_string()) else { return };
    click.prevent_default();
    if !matches!(window().open_with_url(&address), Ok(Some(_))) {
        live.ask_desk(Request::BlockedLink(address));
    }
}

fn obey(live: Live, message: &JsValue) {
    let kind = property(message, "type").as_string().unwrap_or_default();
    let id = ("id", property(message, "id"));
    let refuse = |cause: String| tell(live, "error", &[id.clone(), ("message", cause.into())]);
    match kind.strip_prefix("paperwind.") {
        Some("play") => live.send(Command::Play(true)),
        Some("pause") => live.send(Command::Play(false)),
        Some("step") => live.send(Command::Step),
        Some("reset") => live.send(Command::Reset),
        Some("set") => {
            let query = UrlSearchParams::new_with_str_sequence_sequence(&property(message, "values"));
            let query = query.map(|query| String::from(query.to_string())).unwrap_or_default();
            let now = live.settings.get_untracked();
            match Query::parse_beside(&now, &query) {
                Ok(query) if !query.given.is_empty() => {
                    live.act(|session, turn| session.obey_host(turn, &query))
                }
                Ok(_) => {
                    refuse("“values” must be an object with at least one of the demo’s parameters".into())
                }
                Err(cause) => refuse(cause),
            }
        }
        Some("read") => {
            let readouts = live.spec_now().readouts.iter().zip(live.shown.readouts.get());
            let readouts: Vec<_> = readouts.map(|(readout, value)| (readout.name, value.into())).collect();
            let state = [
                id.clone(),
                ("state", live.state.get().name().into()),
                ("tick", live.shown.tick.get().into()),
                ("hash", live.shown.hash.get().map_or(JsValue::NULL, Into::into)),
                ("query", live.settings.read().to_query().into()),
                ("readouts", object(&readouts)),
            ];
            tell(live, "state", &state);
        }
        Some(_) => refuse("the commands are play, pause, step, reset, set and read".into()),
        None => {}
    }
}

/// Nothing here is private, so any host may hear it.
fn tell(live: Live, kind: &str, more: &[(&str, JsValue)]) {
    let own = [("type", format!("paperwind.{kind}").into()), ("demo", live.spec.id.into())];
    if let Some(parent) = window().parent().ok().flatten().filter(|parent| *parent != window()) {
        _ = parent.post_message(&object(&[&own, more].concat()), "*");
    }
}
