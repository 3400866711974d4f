//! Links, QR codes, iframes and files that carry a demo; and opening them again.

use std::cell::RefCell;
use std::collections::BTreeMap;

use paperwind_core::DT;
use paperwind_kit::Spec;
use paperwind_kit::framing::{Frame, Framing};
use paperwind_kit::query::{Controls, LONGEST_QUESTION, Query};
use paperwind_kit::recording::{Event, MOST_EVENTS, Recording};
use paperwind_scenes::share::{self, Shared};
use paperwind_session::link_to_share;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::files::save;
use crate::parts::{Alert, Copyable, Field, FileButton, Menu};
use crate::prelude::*;

/// Mail and chat programs may cut a longer link, and a longer one makes too fine a QR code for a phone.
const SAFE_LINK: usize = 4000;
const LONGEST_QR: usize = 1200;

/// Makes the frame as tall as the demo. A host that strips it still gets a frame that scrolls.
const FIT_SCRIPT: &str = r#"<script>{const f=document.currentScript.previousElementSibling;addEventListener("message",e=>{if(e.source==f.contentWindow&&e.data?.type=="paperwind.height")f.height=e.data.height})}</script>"#;

/// What Share lets the reader choose. The rest of a link is the page's.
#[derive(Clone)]
struct Choices {
    paused: bool,
    controls: Controls,
    frame: Frame,
    ticked: Option<Vec<&'static str>>,
    question: String,
}

thread_local! {
    /// By the id of each demo's root. They last until the page is left.
    static LAST_CHOSEN: RefCell<BTreeMap<String, Choices>> = RefCell::default();
}

/// The run in this page's address.
pub fn unpack(figure: &HtmlElement) -> Result<Shared, String> {
    let refusal = |cause: String| {
        format!("The shared run cannot be opened, because {cause}. The demo starts without it.")
    };
    let run = Shared::unpack(location().hash().unwrap_or_default().as_bytes()).map_err(refusal)?;
    if figure.get_attribute("data-demo").as_ref() != Some(&run.recording.setup.id) {
        return Err(refusal(format!("it is a run of the demo “{}”", run.recording.setup.id)));
    }
    Ok(run)
}

/// In a world where things happen, a set-up starts at once what the reader placed at different times.
fn hangs_on_timing(spec: &Spec, recording: &Recording) -> bool {
    let mut presses = recording.events.iter().filter(|event| matches!(event.1, Event::Touch(_, Some(_))));
    let first = presses.next().map(|press| press.0);
    spec.editing.is_some_and(|editing| !editing.outlasts_reset) && presses.any(|press| Some(press.0) != first)
}

/// `query` is the whole of the page's.
#[component]
pub fn Share(site: Site, figure: HtmlElement, snapshot: Snapshot, query: String) -> impl IntoView {
    let run = Shared::of_snapshot(&snapshot, &location().hash().unwrap_or_default());
    let (settings, has_drawing) = (snapshot.setup.settings(catalogue::SPECS), snapshot.drawing.is_some());
    let (spec, title) = (settings.spec(), figure.get_attribute("aria-label").unwrap_or_default());
    let (seconds, is_whole) =
        (number::fixed((run.recording.ticks as f32 * DT).into(), 1), run.hash.is_some());
    let is_timed = has_drawing && is_whole && hangs_on_timing(spec, &run.recording);

    let page = Query::parse(spec, &query);
    let chosen = LAST_CHOSEN.with_borrow(|all| all.get(&figure.id()).cloned()).unwrap_or(Choices {
        paused: page.paused,
        controls: page.controls,
        frame: page.framing.frame,
        ticked: page.framing.controls.clone(),
        question: page.question.clone().unwrap_or_default(),
    });
    let (is_run, paused) = (RwSignal::new(is_timed), RwSignal::new(chosen.paused));
    let [controls, frame] =
        [chosen.controls.name(), chosen.frame.name()].map(|name| RwSignal::new(name.to_string()));
    let (question, ticked) = (RwSignal::new(chosen.question), RwSignal::new(chosen.ticked));
    let choices = move || Choices {
        paused: paused.get(),
        controls: Controls::ALL
            .iter()
            .find(|known| known.1 == *controls.read())
            .map_or(Controls::Show, |known| known.0),
        frame: Frame::named(&frame.read()).unwrap_or_default(),
        ticked: ticked.get(),
        question: question.get(),
    };
    Effect::new(move || LAST_CHOSEN.with_borrow_mut(|all| _ = all.insert(figure.id(), choices())));

    let run_settings = run.recording.setup.settings(catalogue::SPECS);
    let whole_query = Signal::derive(move || {
        let Choices { paused, controls, frame, ticked, question } = choices();
        let listed = ticked.filter(|_| controls == Controls::Show && frame != Frame::Picture);
        let framing = Framing { frame, controls: listed, ..page.framing.clone() };
        let question = Some(question.trim().to_string()).filter(|question| !question.is_empty());
        let settings = if is_run.get() { &run_settings } else { &settings };
        link_to_share(
            Query { paused, controls, framing, question, ..page.clone() },
            settings.clone(),
            is_run.get(),
        )
    });
    let offer = Memo::new(move |_| match is_run.get() {
        true => run.clone(),
        false => Shared::new(
            Recording::of_set_up(whole_query.read().settings.to_setup(), snapshot.drawing.clone()),
            None,
        ),
    });
    let (packed, query) = (Memo::new(move |_| offer.read().pack()), move || whole_query.read().spell());
    let root = StoredValue::new(site.root);
    let address = move |route: &str, has_run: bool| {
        let run = if has_run { format!("#{}", packed.get().ok()?) } else { String::new() };
        Some(format!("{}{route}/{}/?{}{run}", root.read_value(), spec.id, query()))
    };
    let needs_run = move || has_drawing || is_run.get();
    let link = Memo::new(move |_| address("demo", needs_run()).unwrap_or_default());
    let snippet =
        move || address("embed", needs_run()).map(|address| iframe(&address, &title)).unwrap_or_default();
    let warning = move || match packed.get() {
        Err(cause) => {
            Some(format!("This cannot be shared, because {cause}. Reset the demo, and play a shorter run."))
        }
        Ok(_) if link.read().len() > SAFE_LINK => {
            Some("This link is long, and some programs would cut it. The file is safer.".into())
        }
        Ok(_) => None,
    };
    let save_file = move |_| {
        if let Some(link) = untrack(|| address("demo", true)) {
            _ = save(&format!("{}.paperwind", spec.id), "application/octet-stream", &(link + "\n").into());
        }
    };
    let what = |words: &'static str, is_this: bool| {
        view! {
            <label>
                <input type="radio" name="share-what" checked=is_this == is_timed on:change=move |_| is_run.set(is_this) />
                <span>{words}</span>
            </label>
        }
    };
    let about = move || {
        match (is_run.get(), is_whole) {
        (true, true) if is_timed => format!(
            "You placed things at different times, and that can decide what happens. So this is the whole {seconds} s, with every gesture."
        ),
        (false, _) if is_timed => {
            "The controls, with what you have placed. It all starts at once, so it may not go as it did for you.".into()
        }
        (true, true) => format!(
            "The {seconds} s since the last reset, with every gesture. It replays to the same bits anywhere."
        ),
        (true, false) => format!(
            "The first {seconds} s since the last reset. A recording holds ten minutes, or {MOST_EVENTS} gestures."
        ),
        (false, _) if has_drawing => {
            "The controls as they are now, with what you have drawn or placed.".into()
        }
        (false, _) => "The controls as they are now. The link spells out every one.".into(),
    }
    };
    let options =
        Controls::ALL.iter().zip(["Shown", "Locked", "Hidden"]).map(|(known, words)| [known.1, words]);
    let frames = Frame::ALL.iter().zip(["Everything", "A figure", "The picture alone"]);
    let frames = frames.map(|(known, words)| [known.1, words]);
    let can_choose =
        move || *controls.read() == Controls::Show.name() && *frame.read() != Frame::Picture.name();
    let still_works = match spec.gesture {
        Some(_) => "The picture can still be pressed and dragged, and its buttons still work.",
        None => "The buttons still work.",
    };
    let asked = move |event| question.set(event_target_value(&event));
    view! {
        <fieldset class="choice">
            <legend class="unseen">"What to share"</legend>
            <div>{what("Share this set-up", false)} {what("Share this run", true)}</div>
        </fieldset>
        <p class="small">{about}</p>
        <Field label="Your own question">
            <input type="text" name="share-question" maxlength=LONGEST_QUESTION prop:value=question on:input=asked />
        </Field>
        <div class="fields">
            <Menu label="Show" name="share-frame" options=frames.collect() chosen=frame />
            <Menu label="Controls" name="share-controls" options=options.collect() chosen=controls />
            <label class="switch">
                <input type="checkbox" name="share-paused" prop:checked=paused on:change=move |event| paused.set(event_target_checked(&event)) />
                "Start paused"
            </label>
        </div>
        <p class="small" role="status">
            {move || (*controls.read() != Controls::Show.name()).then(|| format!("This fixes only the settings. {still_works}"))}
        </p>
        <Show when=move || can_choose() && !spec.params.is_empty()><ControlChoice spec ticked /></Show>
        {move || warning().map(|words| view! { <Alert words /> })}
        <div class="shared">
            <div>
                <Copyable label="Link" name="share-link" text=link />
                <Copyable label="For your own page" name="share-iframe" text=snippet />
            </div>
            {move || view! { <QrButton link=link.get() /> }}
        </div>
        <div class="row"><button type="button" on:click=save_file>"Save as a file"</button> <FileOpener root /></div>
    }
}

/// With none ticked, the frame shows its usual controls.
#[component]
fn ControlChoice(spec: &'static Spec, ticked: RwSignal<Option<Vec<&'static str>>>) -> impl IntoView {
    let boxes = spec.params.iter().map(move |param| {
        let tick = move |event| {
            let mut names = ticked.get_untracked().unwrap_or_default();
            names.retain(|&name| name != param.name);
            names.extend(event_target_checked(&event).then_some(param.name));
            ticked.set(Some(names).filter(|names| !names.is_empty()));
        };
        let is_ticked = ticked.get_untracked().is_some_and(|names| names.contains(&param.name));
        view! {
            <label class="switch">
                <input type="checkbox" name="share-control" value=param.name checked=is_ticked on:change=tick />
                {param.label}
            </label>
        }
    });
    view! {
        <details class="more" open=ticked.read_untracked().is_some()>
            <summary>"Show only some controls"</summary>
            <div>{boxes.collect_view()}</div>
        </details>
    }
}

fn iframe(address: &str, title: &str) -> String {
    let [address, title] =
        [address, title].map(|text| text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;"));
    format!(
        r#"<iframe src="{address}" title="{title}" width="100%" height="720" style="border:0" allow="fullscreen; clipboard-write"></iframe>{FIT_SCRIPT}"#
    )
}

#[component]
fn QrButton(link: String) -> AnyView {
    let Some(code) =
        QrCode::encode_text(&link, QrCodeEcc::Low).ok().filter(|_| (1..=LONGEST_QR).contains(&link.len()))
    else {
        return view! { <p class="small">"This is too long for a QR code."</p> }.into_any();
    };
    let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path: String =
        squares.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let is_large = RwSignal::new(false);
    view! {
        <button type="button" class="qr" aria-label="Enlarge the QR code" aria-pressed=move || is_large.get().to_string() on:click=move |_| is_large.set(!is_large.get())>
            <svg viewBox=format!("-4 -4 {0} {0}", code.size() + 8) role="img" aria-label="QR code of the link"><path d=path /></svg>
        </button>
    }
    .into_any()
}

/// Goes to the demo that a file holds, on this site, wherever the file was made.
#[component]
fn FileOpener(root: StoredValue<String>) -> impl IntoView {
    let refusal = RwSignal::new(None);
    let open = move |bytes: Vec<u8>| match address_of(&bytes) {
        Ok(address) => go_to(&format!("{}{address}", root.read_value())),
        Err(cause) => refusal.set(Some(format!("That file cannot be opened, because {cause}."))),
    };
    view! {
        <FileButton label="Open a file" name="share-file" most=3 * share::MOST_BYTES on_open=open />
        {move || refusal.get().map(|words: String| view! { <Alert words /> })}
    }
}

fn address_of(file: &[u8]) -> Result<String, String> {
    let (shared, text) = (Shared::unpack(file)?, share::plain_text(file));
    let settings = shared.recording.setup.settings(catalogue::SPECS);
    let options = text.split_once("/?").and_then(|(_, rest)| rest.split('#').next()).unwrap_or_default();
    let options = Query::parse(settings.spec(), options);
    Ok(format!("demo/{}/?{}#{}", settings.spec().id, Query { settings, ..options }.spell(), shared.pack()?))
}

fn go_to(address: &str) {
    let is_here = location().href().is_ok_and(|here| here == address);
    _ = if is_here { location().reload() } else { location().assign(address) };
}
