//! Pieces that several errands show.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::html;
use leptos::prelude::*;
use paperwind_scenes::number;
use paperwind_scenes::sheet::Sheet;
use paperwind_site::browser::{self, closest, listen};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement, HtmlElement};

/// A modal dialog. It lies inside the demo's figure, so that it shows in full screen too.
pub fn dialog(figure: &HtmlElement, title: &'static str, body: impl FnOnce() -> AnyView + 'static) {
    if figure.query_selector("dialog").ok().flatten().is_some() {
        return;
    }
    let Ok(dialog) = document().create_element("dialog").map(JsCast::unchecked_into::<HtmlDialogElement>)
    else {
        return;
    };
    _ = dialog.set_attribute("aria-label", title).and_then(|()| figure.append_child(&dialog));
    let mounted = leptos::mount::mount_to(dialog.clone().into(), move || {
        view! {
            <div class="desk">
                <form method="dialog" class="desk-head"><h2>{title}</h2> <button>"Close"</button></form>
                {body()}
            </div>
        }
    });
    let (mounted, closed, backdrop) = (Rc::new(RefCell::new(Some(mounted))), dialog.clone(), dialog.clone());
    listen(&dialog, "close", move |_: Event| {
        mounted.take();
        closed.remove();
    });
    listen(&dialog, "pointerdown", move |event: Event| {
        _ = closest(&event, ".desk").is_none().then(|| backdrop.close())
    });
    _ = dialog.show_modal();
}

pub fn button(label: impl Into<String>, press: impl Fn() + 'static) -> AnyView {
    let press: Box<dyn Fn()> = Box::new(press);
    view! { <button type="button" on:click=move |_| press()>{label.into()}</button> }.into_any()
}

pub fn alert(words: String) -> AnyView {
    view! { <p class="notice" role="alert">{words}</p> }.into_any()
}

/// Text to copy, by the button or by hand.
pub fn copyable(label: &'static str, name: &'static str, text: Signal<String>) -> AnyView {
    let (source, status) = (NodeRef::<html::Textarea>::new(), NodeRef::<html::Span>::new());
    let copy = move || {
        source
            .get_untracked()
            .zip(status.get_untracked())
            .inspect(|(source, status)| browser::copy(source, status));
    };
    Effect::new(move || {
        text.track();
        status.get_untracked().inspect(|status| status.set_text_content(None));
    });
    view! {
        <div class="copyable">
            <label>
                <span class="name">{label}</span>
                <textarea node_ref=source name=name readonly rows="3" prop:value=text></textarea>
            </label>
            {button("Copy", copy)}
            <span node_ref=status role="status"></span>
        </div>
    }
    .into_any()
}

pub fn field(label: &'static str, input: impl IntoView + 'static) -> AnyView {
    view! { <label class="dropdown"><span class="name">{label}</span> {input}</label> }.into_any()
}

/// A drop-down menu of values and their labels.
pub fn menu(
    label: &'static str,
    name: &'static str,
    options: Vec<(&'static str, String)>,
    chosen: RwSignal<String>,
) -> AnyView {
    let options = options.into_iter().map(move |(value, words)| {
        view! { <option value=value selected=chosen.get_untracked() == value>{words}</option> }
    });
    field(
        label,
        view! { <select name=name on:change=move |event| chosen.set(event_target_value(&event))>{options.collect_view()}</select> },
    )
}

pub fn text_box(
    label: &'static str,
    name: &'static str,
    mode: &'static str,
    text: RwSignal<String>,
) -> AnyView {
    let typed = move |event| text.set(event_target_value(&event));
    field(
        label,
        view! { <input type="text" name=name inputmode=mode autocomplete="off" prop:value=text on:input=typed /> },
    )
}

/// With `figures`, numbers are rounded to that many.
pub fn table(label: &'static str, sheet: &Sheet, figures: Option<usize>) -> AnyView {
    let show = |cell: &String| {
        figures
            .zip(number::parse(cell))
            .map_or(cell.clone(), |(figures, value)| number::brief(value.into(), figures))
    };
    let header = sheet.header.iter().map(|name| view! { <th scope="col">{name.clone()}</th> }).collect_view();
    let row = |row: &Vec<String>| view! { <tr>{row.iter().map(|cell| view! { <td>{show(cell)}</td> }).collect_view()}</tr> };
    view! {
        <div class="scroll sheet" tabindex="0" role="region" aria-label=label>
            <table><thead><tr>{header}</tr></thead><tbody>{sheet.rows.iter().map(row).collect_view()}</tbody></table>
        </div>
    }
    .into_any()
}
