//! Components that several of the desk's panels show.

use paperwind_site::browser::read_start;
use web_sys::HtmlInputElement;

pub use crate::copyable::Copyable;
pub use crate::dialog::open_dialog;
use crate::files::save_chart;
use crate::paste::PasteButton;
use crate::prelude::*;

#[component]
pub fn Alert(#[prop(into)] words: String) -> impl IntoView {
    view! { <p class="notice" role="alert">{words}</p> }
}

#[component]
pub fn Field(label: &'static str, children: Children) -> impl IntoView {
    view! { <label class="dropdown"><span class="name">{label}</span> {children()}</label> }
}

/// A drop-down menu of values and their labels.
#[component]
pub fn Menu(
    label: &'static str,
    name: &'static str,
    options: Vec<[&'static str; 2]>,
    chosen: RwSignal<String>,
) -> impl IntoView {
    let options = options.into_iter().map(move |[value, words]| {
        view! { <option value=value selected=chosen.get_untracked() == value>{words}</option> }
    });
    view! {
        <Field label>
            <select name=name on:change=move |event| chosen.set(event_target_value(&event))>{options.collect_view()}</select>
        </Field>
    }
}

#[component]
pub fn TextBox(
    label: &'static str,
    name: &'static str,
    mode: &'static str,
    text: RwSignal<String>,
) -> impl IntoView {
    let typed = move |event| text.set(event_target_value(&event));
    view! { <Field label><input type="text" name=name inputmode=mode autocomplete="off" prop:value=text on:input=typed /></Field> }
}

/// `on_open` gets up to `most` bytes of the file that is chosen.
#[component]
pub fn FileButton(
    label: &'static str,
    name: &'static str,
    most: usize,
    on_open: impl Fn(Vec<u8>) + Copy + 'static,
) -> impl IntoView {
    let chosen = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // So that the same file can be chosen again.
        input.set_value("");
        leptos::task::spawn_local(async move { on_open(read_start(&file, most).await.unwrap_or_default()) });
    };
    view! { <label class="file">{label} <input type="file" name=name on:change=chosen /></label> }
}

/// With `figures`, numbers are rounded to that many. A count keeps every digit.
#[component]
pub fn Table(label: &'static str, sheet: Sheet, #[prop(optional)] figures: Option<usize>) -> impl IntoView {
    let show = |cell: String| match figures.zip(number::parse(&cell)) {
        Some((figures, value)) if cell.parse::<u32>().is_err() => number::brief(value.into(), figures),
        _ => cell,
    };
    let header = sheet.header.into_iter().map(|name| view! { <th scope="col">{name}</th> }).collect_view();
    let row = |row: Vec<String>| view! { <tr>{row.into_iter().map(|cell| view! { <td>{show(cell)}</td> }).collect_view()}</tr> };
    view! {
        <div class="scroll sheet" tabindex="0" role="region" aria-label=label>
            <table><thead><tr>{header}</tr></thead><tbody>{sheet.rows.into_iter().map(row).collect_view()}</tbody></table>
        </div>
    }
}

/// `name` is the files', without their endings. `save` writes the CSV.
#[component]
pub fn Downloads(name: String, sheet: Sheet, plot: Plot, save: fn(&str, &Sheet)) -> impl IntoView {
    let (picture_name, pasted) = (name.clone(), sheet.clone());
    view! {
        <div class="row">
            <button type="button" on:click=move |_| save(&name, &sheet)>"Save CSV"</button>
            <button type="button" on:click=move |_| _ = save_chart(&picture_name, &plot)>"Save PNG"</button>
            <PasteButton sheet=pasted />
        </div>
    }
}
