//! Keeps what is typed in a worksheet's fields, and says so at the field when it cannot.

use paperwind_site::browser::{closest, property, select_all};
use paperwind_site::clearing::on_starting_over;
use paperwind_site::work::Kept;
use paperwind_work::kinds::Notebook;
use web_sys::Element;

use super::notices::{UNSAVED, watch_unsaved};
use super::work_file::Heading;
use crate::prelude::*;

/// The name of the field for the pupil's name.
pub const PUPIL: &str = "pupil";

const FIELDS: &str = "[data-question]";

pub fn questions() -> Vec<Heading> {
    let question = |field: Element| Heading {
        name: name_of(&field),
        words: field.get_attribute("data-question").unwrap_or_default(),
        is_number: false,
    };
    select_all(FIELDS).into_iter().map(question).collect()
}

/// It gives the name of the field that was last used, which is where any warning goes.
pub fn bring_to_life(subject: &str, notebook: Kept<Notebook>) -> RwSignal<Option<String>> {
    let (last_used, is_unsaved) = (RwSignal::new(None), watch_unsaved(subject));
    for field in select_all(FIELDS) {
        _ = field.remove_attribute("disabled");
    }
    listen(&document(), "input", move |event: Event| {
        if let Some(field) = closest(&event, FIELDS) {
            notebook.edit(|work| take_typed(&field, work));
            last_used.set(Some(name_of(&field)));
        }
    });
    on_starting_over(subject, forget_typing);
    Effect::new(move || show(&notebook.work.read()));
    let warned = Memo::new(move |_| last_used.get().filter(|_| is_unsaved.get()));
    Effect::new(move || {
        select_all(".not-saved").iter().for_each(Element::remove);
        if let Some(name) = warned.get() {
            warn_at(&name);
        }
    });
    last_used
}

/// The browser's Undo and Redo could bring back the last pupil's words. A copy of a field has no such history.
fn forget_typing() {
    for field in select_all(FIELDS) {
        _ = field.clone_node().and_then(|copy| field.replace_with_with_node_1(&copy));
    }
}

/// Just below the field, or below its row if it is in a table.
fn warn_at(name: &str) -> Option<()> {
    let field = select_all(FIELDS).into_iter().find(|field| name_of(field) == name)?;
    let holder = field.closest("tr, label, .ruled").ok()??;
    let alert = format!(r#"<p class="notice" role="alert">{UNSAVED}</p>"#);
    let html = if holder.tag_name() == "TR" {
        let columns = holder.child_element_count();
        format!(r#"<tr class="not-saved live-only"><td colspan="{columns}">{alert}</td></tr>"#)
    } else {
        format!(r#"<div class="not-saved live-only">{alert}</div>"#)
    };
    holder.insert_adjacent_html("afterend", &html).ok()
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
