//! Brings a worksheet's fields to life, and keeps what is typed in them.

use paperwind_scenes::sheet::as_text;
use paperwind_site::browser::{property, root_element, select_all};
use paperwind_site::work::Kept;
use paperwind_work::kinds::Notebook;
use web_sys::Element;

use super::recorder::Recorder;
use crate::files::save_csv;
use crate::paste::PasteButton;
use crate::prelude::*;

const FIELDS: &str = "[data-question]";

/// While the root has this class, the teacher's answers are not printed.
const HANDING_IN: &str = "handing-in";

pub fn open_worksheet(host: HtmlElement, name: String) {
    let notebook = Kept::<Notebook>::new(&format!("worksheet-{name}"));
    let figure = select_all(".demo.wide").into_iter().next();
    let recorder = figure.map(|figure| Recorder::attach(figure.unchecked_ref(), notebook, true));
    for field in select_all(FIELDS) {
        _ = field.remove_attribute("disabled");
        listen(&field.clone(), "input", move |_: Event| notebook.edit(|work| take_typed(&field, work)));
    }
    listen(&window(), "afterprint", |_: Event| _ = root_element().class_list().remove_1(HANDING_IN));
    mount_to(host, move || view! { <Tools name notebook recorder /> }).forget();
}

fn name_of(field: &Element) -> String {
    field.get_attribute("name").unwrap_or_default()
}

fn typed(field: &Element) -> String {
    property(field, "value").as_string().unwrap_or_default()
}

fn take_typed(field: &Element, work: &mut Notebook) {
    match typed(field) {
        text if text.is_empty() => work.answers.remove(&name_of(field)),
        text => work.answers.insert(name_of(field), text),
    };
}

fn show(work: &Notebook) {
    for field in select_all(FIELDS) {
        let text = work.answers.get(&name_of(&field)).map_or("", String::as_str);
        if typed(&field) != text {
            _ = js_sys::Reflect::set(&field, &"value".into(), &text.into());
        }
        // The stylesheet sizes the field by this copy, and prints that in its place.
        if let Some(holder) = field.parent_element() {
            _ = holder.set_attribute("data-text", text);
        }
    }
}

fn answers(work: &Notebook) -> Sheet {
    let row = |field: Element| {
        let answer = work.answers.get(&name_of(&field)).map(|text| as_text(text));
        vec![field.get_attribute("data-question").unwrap_or_default(), answer.unwrap_or_default()]
    };
    Sheet {
        header: vec!["Question".into(), "Answer".into()],
        rows: select_all(FIELDS).into_iter().map(row).collect(),
    }
}

#[component]
fn Tools(name: String, notebook: Kept<Notebook>, recorder: Option<Recorder>) -> impl IntoView {
    Effect::new(move || show(&notebook.work.read()));
    let (sheet, is_asking) = (Signal::derive(move || answers(&notebook.work.read())), RwSignal::new(false));
    let print = |_| {
        _ = root_element().class_list().add_1(HANDING_IN);
        _ = window().print();
    };
    let clear = move |_| {
        if is_asking.get_untracked() {
            notebook.replace(|work| *work = Notebook::default());
            if let Some(recorder) = recorder {
                recorder.forget_news();
            }
        }
        is_asking.update(|is_asking| *is_asking = !*is_asking);
    };
    view! {
        <div class="row">
            <button type="button" on:click=print>"Print my work"</button>
            <button type="button" on:click=move |_| save_csv(&format!("{name}-worksheet"), &sheet.get_untracked())>"Save my work"</button>
            <PasteButton sheet />
        </div>
        <div class="row">
            <button type="button" on:click=clear>
                {move || if is_asking.get() { "Yes, clear it all" } else { "Clear for the next pupil" }}
            </button>
            <Show when=move || is_asking.get()>
                <button type="button" on:click=move |_| is_asking.set(false)>"Keep it"</button>
            </Show>
        </div>
    }
}
