//! Where a reader writes a program: a real text area, over a copy of its lines that carries their numbers and marks.

use std::time::Duration;

use leptos::html;
use leptos::prelude::*;
use paperwind_kit::program::{self, MOST_LETTERS, open_lines};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement};

use super::listing::{in_words, lines};
use super::live::Live;
use super::toolbar::Button;
use crate::browser::{closest, listen, media};
use crate::request::Request;

/// An edit takes effect after this long with no other.
const PAUSE: Duration = Duration::from_millis(450);

/// A phone's keyboard keeps these out of sight.
const SIGNS: [(&str, &str); 11] = [
    ("(", "Open bracket"),
    (")", "Close bracket"),
    ("[", "Open square bracket"),
    ("]", "Close square bracket"),
    (",", "Comma"),
    ("+", "Plus"),
    ("-", "Minus"),
    ("*", "Times"),
    ("/", "Divided by"),
    ("^", "To the power"),
    ("=", "Equals"),
];

#[wasm_bindgen]
extern "C" {
    /// The one way to type into a text area that keeps its own Undo.
    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn edit_command(command: &str, shows_interface: bool, text: &str);
}

/// The whole program as the reader has it, which may be ahead of the one that runs.
#[derive(Clone, Copy)]
struct Draft {
    live: Live,
    typed: RwSignal<Option<String>>,
    /// What has gone to the worker, and has not come back as the demo's setting.
    sent: StoredValue<Vec<String>>,
    timer: StoredValue<Option<TimeoutHandle>>,
}

impl Draft {
    fn new(live: Live) -> Self {
        let draft = Self {
            live,
            typed: RwSignal::new(None),
            sent: StoredValue::default(),
            timer: StoredValue::default(),
        };
        let running = Memo::new(move |_| live.settings.read().text().to_string());
        // A program that the reader did not just send has come from a link, another tab or a step back in time.
        let follow = move |text: &String| {
            let answered = draft.sent.read_value().iter().position(|sent| sent == text);
            match answered {
                Some(index) => drop(draft.sent.write_value().drain(..=index)),
                None => draft.forget(),
            }
        };
        Effect::watch(move || running.get(), move |text, _, _| follow(text), false);
        Effect::watch(move || live.renewal.track(), move |(), _, _| draft.forget(), false);
        draft
    }

    fn text(self) -> String {
        self.typed.get().unwrap_or_else(|| self.live.settings.read().text().into())
    }

    fn forget(self) {
        self.stop_timer();
        self.sent.write_value().clear();
        self.typed.set(None);
    }

    /// Whether it was running.
    fn stop_timer(self) -> bool {
        self.timer.write_value().take().map(|timer| timer.clear()).is_some()
    }

    fn write(self, text: String) {
        let before = untrack(|| self.text());
        self.live.act(|session, turn| session.keep_program(turn, &before, &text));
        self.typed.set(Some(text));
        self.stop_timer();
        self.timer.set_value(set_timeout_with_handle(move || self.send(), PAUSE).ok());
    }

    fn send(self) {
        if self.stop_timer() {
            let text = untrack(|| self.text());
            self.live.act(|session, turn| session.run_program(turn, &text));
            self.sent.write_value().push(text);
        }
    }
}

#[component]
pub fn Editor(live: Live) -> AnyView {
    let (draft, area) = (Draft::new(live), NodeRef::<html::Textarea>::new());
    let home = StoredValue::new(live.peek(|session| session.home().text().to_string()));
    let is_partial = open_lines(&home.read_value()).is_some();
    // What is locked before the open lines, those lines, and what is locked after.
    let parts = Memo::new(move |_| {
        let text = draft.text();
        open_lines(&text).filter(|_| is_partial).unwrap_or(["", &text, ""]).map(String::from)
    });
    let first_of = move |part: usize| {
        1 + parts.read()[..part].iter().map(|text| text.matches('\n').count() as u32).sum::<u32>()
    };

    let chosen = RwSignal::new(untrack(|| first_of(1)));
    let remark = Memo::new(move |_| {
        let remarks = &live.shown.overlay.read().remarks;
        remarks.iter().find(|remark| remark.line >= chosen.get()).or(remarks.last()).cloned()
    });
    let part = move |index: usize| {
        move || {
            let text = &parts.read()[index];
            let text = if index == 0 {
                text.strip_suffix('\n')
            } else {
                Some(text.as_str()).filter(|text| index == 1 || !text.is_empty())
            };
            // The last part starts with the end of the last open line.
            let (text, skipped) =
                text.map(|text| if index == 2 { (text[1..].trim_end(), 1) } else { (text, 0) })?;
            Some(lines(text, first_of(index) + skipped, remark.read().as_ref(), index != 1))
        }
    };

    area.on_load(move |area| {
        // Leptos does not know this attribute, which stops a phone from mending the names.
        _ = area.set_attribute("autocorrect", "off");
        let (typed_in, pointed_in) = (area.clone(), area.clone());
        listen(&area, "input", move |_: Event| {
            let [before, _, after] = parts.get_untracked();
            draft.write(before + &program::tidied(&typed_in.value()) + &after);
        });
        listen(&area, "blur", move |_: Event| draft.send());
        listen(&area, "focus", move |_: Event| keep_picture_in_sight(live));
        for name in ["keyup", "click"] {
            let area = pointed_in.clone();
            listen(&pointed_in, name, move |_: Event| {
                let caret = area.selection_start().ok().flatten().unwrap_or(0) as usize;
                let lines_before =
                    area.value().encode_utf16().take(caret).filter(|&unit| unit == u16::from(b'\n')).count();
                chosen.set(untrack(|| first_of(1)) + lines_before as u32);
            });
        }
        let shown = area.clone();
        Effect::new(move || {
            if shown.value() != parts.read()[1] {
                shown.set_value(&parts.read()[1]);
            }
        });
        request_animation_frame(move || scroll_to_open_lines(&area));
    });
    let choose = move |event: Event| {
        if let Some(line) =
            closest(&event, "[data-line]").and_then(|row| row.get_attribute("data-line")?.parse().ok())
        {
            chosen.set(line);
        }
    };
    let signs = SIGNS.map(|(sign, name)| {
        let insert = move |_| {
            _ = area.get_untracked().map(|area| area.focus());
            edit_command("insertText", false, sign);
        };
        view! { <button type="button" tabindex="-1" aria-label=name on:click=insert>{sign}</button> }
    });
    let start_again = move || {
        draft.write(home.get_value());
        draft.send();
    };
    let export = move || {
        let mut settings = live.settings.get_untracked();
        settings.set_text(&untrack(|| draft.text()));
        live.ask_desk(Request::Export(settings.to_setup()));
    };

    let is_too_long = move || draft.text().chars().count() > MOST_LETTERS;
    let words = move || match remark.read().as_ref() {
        _ if is_too_long() => format!("A program has at most {MOST_LETTERS} characters.").into_any(),
        Some(remark) => in_words(remark),
        None => "Touch the picture to see a line’s sum at that cell.".into_any(),
    };
    let is_wrong =
        move || is_too_long() || remark.read().as_ref().is_some_and(|remark| remark.column.is_some());
    let remark_id = format!("{}-remark", live.anchor.read_value());
    view! {
        <div class="editor" class:partial=is_partial>
            <div class="signs" role="group" aria-label="Signs" on:mousedown=|event| event.prevent_default()>{signs}</div>
            <p class="remark" class:wrong=is_wrong id=remark_id.clone() role="status">{words}</p>
            <div class="listing" on:click=move |event| choose(event.into())>
                <div class="locked">{part(0)}</div>
                <div class="open">
                    <div aria-hidden="true">{part(1)}</div>
                    <textarea
                        node_ref=area
                        name="program-value"
                        rows="1"
                        aria-label=if is_partial { "Your lines" } else { "The program" }
                        aria-describedby=remark_id
                        aria-invalid=move || is_wrong().then_some("true")
                        autocapitalize="off"
                        autocomplete="off"
                        spellcheck="false"
                    ></textarea>
                </div>
                <div class="locked">{part(2)}</div>
            </div>
            <div class="row">
                <Button live class="plain" label="Start again" on_press=start_again />
                <Button live class="plain" label="Take it home" on_press=export />
            </div>
            <input type="hidden" name=program::PARAMETER prop:value=move || live.settings.read().spell(0) />
        </div>
    }
    .into_any()
}

fn scroll_to_open_lines(area: &HtmlElement) {
    const LINES_ABOVE: i32 = 44;
    let open = area.parent_element().and_then(|open| open.dyn_into::<HtmlElement>().ok());
    if let Some((open, listing)) = open.zip(area.closest(".listing").ok().flatten()) {
        listing.set_scroll_top(open.offset_top() - LINES_ABOVE);
    }
}

/// A phone's keyboard takes the lower half of the screen, so the picture goes to the top.
fn keep_picture_in_sight(live: Live) {
    if let Some(figure) =
        live.element().filter(|_| media("(pointer: coarse) and (max-width: 50rem)").matches())
    {
        // The picture sticks to the top of the screen, so it is in its own place only while the figure's top is in view.
        figure.scroll_into_view();
        live.stage().inspect(Element::scroll_into_view);
    }
}
