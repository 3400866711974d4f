//! The search page's own program. It has no framework, so that results come before the app has.
//! `paperwind_search` does the finding.

use paperwind_search::{FOUND_ID, Hit, Index, MOST_WORDS, Piece, Question};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlInputElement, UrlSearchParams};

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

const MOST_SHOWN: usize = 30;

fn main() {}

/// `root` leads to the top of the site. `index` is whatever the host sent for it.
#[wasm_bindgen]
pub fn serve(root: String, index: &[u8]) -> Result<(), JsValue> {
    let window = web_sys::window().unwrap_throw();
    let document = window.document().unwrap_throw();
    let find = |selector: &str| document.query_selector(selector).map(Option::unwrap_throw);
    let (status, list) = (find(&format!("#{FOUND_ID} > p"))?, find(&format!("#{FOUND_ID} > div"))?);
    let Some(index) = Index::from_bytes(index) else {
        let words = "The search index could not be loaded. Check the connection, and reload.";
        return add(&list, "p", &[("class", "notice"), ("role", "alert")], words).map(drop);
    };
    let input: HtmlInputElement = find(".search input")?.unchecked_into();
    if input.value().is_empty() {
        let query = UrlSearchParams::new_with_str(&window.location().search()?)?;
        input.set_value(&query.get("q").unwrap_or_default());
    }
    input.focus()?;
    let answer = move |typed: &str| {
        let question = Question::new(&index, typed);
        let hits = question.hits();
        status.set_text_content(Some(&summary(&question, &hits)));
        list.set_text_content(None);
        if hits.is_empty() && !question.is_empty() {
            return elsewhere(&list, &root);
        }
        let results = add(&list, "ol", &[("class", "results")], "")?;
        hits.iter().take(MOST_SHOWN).try_for_each(|hit| result(&results, &root, &question, hit))
    };
    answer(&input.value())?;

    let (field, history) = (input.clone(), window.history()?);
    let follow = Closure::<dyn Fn() -> Result<(), JsValue>>::new(move || {
        // So that Back returns to the results.
        let address = format!("?q={}", String::from(js_sys::encode_uri_component(&field.value())));
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address));
        answer(&field.value())
    });
    input.add_event_listener_with_callback("input", follow.into_js_value().unchecked_ref())
}

/// Puts a new element at the end of `parent`.
fn add(parent: &Element, tag: &str, attributes: &[(&str, &str)], words: &str) -> Result<Element, JsValue> {
    let element = parent.owner_document().unwrap_throw().create_element(tag)?;
    attributes.iter().try_for_each(|(name, value)| element.set_attribute(name, value))?;
    element.set_text_content(Some(words));
    parent.append_child(&element)?;
    Ok(element)
}

/// How the words were read, and what came of them.
fn summary(question: &Question, hits: &[Hit]) -> String {
    let mut words = String::new();
    if question.is_cut {
        words += &format!("Only the first {MOST_WORDS} words count. ");
    }
    for (typed, meant) in &question.corrections {
        words += &format!("“{typed}” is read as “{meant}”. ");
    }
    if !question.unknown.is_empty() {
        words += &format!("No page has “{}”. ", question.unknown.join("” or “"));
    }
    words += &match hits.len() {
        _ if question.is_empty() => String::new(),
        0 => "Nothing has all of those words. Try fewer, or others.".into(),
        _ if !hits.iter().any(|hit| hit.has_every_word) => "These have some of your words.".into(),
        1 => "One section found.".into(),
        many if many > MOST_SHOWN => format!("{many} sections found. These are the best {MOST_SHOWN}."),
        some => format!("{some} sections found."),
    };
    words
}

fn elsewhere(list: &Element, root: &str) -> Result<(), JsValue> {
    let line = add(list, "p", &[], "Or look through ")?;
    for (path, words, after) in
        [("", "the chapters", ", "), ("demo/", "the demos", " or "), ("glossary/", "the glossary", ".")]
    {
        add(&line, "a", &[("href", &[root, path].concat())], words)?;
        line.append_with_str_1(after)?;
    }
    Ok(())
}

fn result(results: &Element, root: &str, question: &Question, hit: &Hit) -> Result<(), JsValue> {
    let item = add(results, "li", &[], "")?;
    let link = add(&item, "a", &[("href", &[root, hit.address()].concat())], "")?;
    let (kicker, page) = (add(&link, "span", &[("class", "kicker")], hit.kind())?, question.page(hit));
    if !page.is_empty() {
        kicker.append_with_str_1(" · ")?;
    }
    write(&kicker, page)?;
    write(&link, question.heading(hit))?;
    write(&add(&item, "p", &[], "")?, question.excerpt(hit))
}

fn write(parent: &Element, pieces: Vec<Piece>) -> Result<(), JsValue> {
    pieces.iter().try_for_each(|piece| match piece {
        Piece::Plain(words) => parent.append_with_str_1(words),
        Piece::Matched(word) => add(parent, "mark", &[], word).map(drop),
    })
}
