//! Narrows the list of demos by topic, by level and by typing. The press prints the list whole.

use web_sys::{Element, Event};

use crate::browser::{listen, property, select_all, select_within};

pub fn answer_form() {
    for directory in select_all(".directory") {
        // The reader may have typed already.
        narrow(&directory);
        listen(&directory, "submit", |event: Event| event.prevent_default());
        listen(&directory.clone(), "input", move |_: Event| narrow(&directory));
    }
}

fn narrow(directory: &Element) {
    let chosen = |name: &str| {
        let field = directory.query_selector(&format!("[name={name}]")).ok()??;
        property(&field, "value").as_string().filter(|value| !value.is_empty())
    };
    let [topic, level, typed] = ["topic", "level", "words"].map(chosen);
    let typed = typed.unwrap_or_default();
    let wanted = plain_words(&typed);
    let mut count = 0;
    for section in select_within(directory, "section") {
        let (before, own_topic) = (count, section.get_attribute("data-topic"));
        for item in select_within(&section, "li") {
            let words = [own_topic.clone(), item.get_attribute("data-words"), item.text_content()];
            let words = plain_words(&words.map(Option::unwrap_or_default).join(" "));
            let fits = (topic.is_none() || topic == own_topic)
                && (level.is_none() || level == item.get_attribute("data-level"))
                && wanted.iter().all(|wanted| words.iter().any(|word| word.starts_with(stem(wanted))));
            _ = item.toggle_attribute_with_force("hidden", !fits);
            count += usize::from(fits);
        }
        _ = section.toggle_attribute_with_force("hidden", count == before);
    }
    let words = match count {
        0 => "No demo fits.".into(),
        1 => "One demo".into(),
        _ => format!("{count} demos"),
    };
    for status in select_within(directory, "[role=status]") {
        status.set_text_content(Some(&words));
    }
    for link in select_within(directory, "form a") {
        _ = link.toggle_attribute_with_force("hidden", count > 0 || wanted.is_empty());
        _ = js_sys::Reflect::set(&link, &"search".into(), &format!("q={}", wanted.join("+")).into());
    }
}

/// In lower case, with no accents, and with ₂ as 2. The browser has Unicode's tables already.
fn plain_words(text: &str) -> Vec<String> {
    let mut plain = String::from(js_sys::JsString::from(text).normalize("NFKD").to_lower_case());
    plain.retain(|sign| !('\u{300}'..='\u{36f}').contains(&sign) && !"'’".contains(sign));
    let is_gap = |sign: char| sign.is_ascii() && !sign.is_ascii_alphanumeric();
    plain.split(is_gap).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// So that "floating" finds "floats". "Wing" is too short to have an ending.
fn stem(word: &str) -> &str {
    let stem = word.strip_suffix("ing").or(word.strip_suffix('s'));
    stem.filter(|stem| stem.len() > 3).unwrap_or(word)
}
