//! The search page. Its index has a row for each section of each page.

use paperwind_site::browser::{replace_address, select_all};
use web_sys::{HtmlInputElement, UrlSearchParams};

use crate::files::fetch_sheet;
use crate::matching::{Passage, terms};
use crate::parts::Alert;
use crate::prelude::*;

const MOST_SHOWN: usize = 30;
const MOST_TERMS: usize = 12;

struct Entry {
    href: String,
    page: String,
    section: String,
    titles: Passage,
    text: Passage,
}

impl Entry {
    /// `None` unless it holds every term. Prose comes before bare figures.
    fn score(&self, wanted: &[String]) -> Option<usize> {
        let each = wanted.iter().map(|term| {
            Some(8 * self.titles.count(term) + self.text.count(term).min(6)).filter(|&score| score > 0)
        });
        let is_figures = ["#table-", "/data/", "/parameters/"].iter().any(|part| self.href.contains(part));
        let score = each.sum::<Option<usize>>()? + 5 * self.text.best_place(wanted).1;
        Some(if is_figures { score / 3 } else { score })
    }
}

#[component]
pub fn Search(site: Site) -> impl IntoView {
    let (typed, index) = (RwSignal::new(String::new()), RwSignal::new(None));
    for input in select_all("input[type=search]") {
        connect(input.unchecked_into(), typed);
    }
    leptos::task::spawn_local(async move {
        let entry = |row: &Vec<String>| Entry {
            href: format!("{}{}", site.root, row[0]),
            page: row[1].clone(),
            section: row[2].clone(),
            titles: Passage::new(if row[2].is_empty() { &row[1] } else { &row[2] }),
            text: Passage::new(&row[3]),
        };
        let sheet = fetch_sheet(format!("{}search/index.csv", site.root)).await;
        index.set(Some(sheet.map(|sheet| sheet.rows.iter().map(entry).collect::<Vec<_>>())));
    });

    let count = RwSignal::new(String::new());
    let results = move || {
        let wanted: Vec<_> = terms(&typed.read()).into_iter().take(MOST_TERMS).collect();
        let index = index.read();
        let entries = match index.as_ref()? {
            Ok(entries) => entries,
            Err(cause) => return Some(view! { <Alert words=cause.clone() /> }.into_any()),
        };
        let scored = entries.iter().filter_map(|entry| Some((entry.score(&wanted)?, entry)));
        let mut found = if wanted.is_empty() { Vec::new() } else { scored.collect() };
        found.sort_by_key(|found| std::cmp::Reverse(found.0));
        count.set(match found.len() {
            _ if wanted.is_empty() => String::new(),
            0 => "Nothing has all of those words. Try fewer.".into(),
            1 => "One section found.".into(),
            many if many > MOST_SHOWN => format!("{many} sections found. These are the best {MOST_SHOWN}."),
            some => format!("{some} sections found."),
        });
        let items = found.iter().take(MOST_SHOWN).map(|(_, entry)| view! { <Hit entry wanted=&wanted /> });
        Some(view! { <ol class="results">{items.collect_view()}</ol> }.into_any())
    };
    view! { <p role="status" class="small">{count}</p> {results} }
}

/// The address follows the box, so that Back returns to the results.
fn connect(input: HtmlInputElement, typed: RwSignal<String>) {
    if let Ok(query) = UrlSearchParams::new_with_str(&location().search().unwrap_or_default())
        && input.value().is_empty()
    {
        input.set_value(&query.get("q").unwrap_or_default());
    }
    typed.set(input.value());
    _ = input.focus();
    listen(&input.clone(), "input", move |_: Event| {
        typed.set(input.value());
        replace_address(&format!("?q={}", js_sys::encode_uri_component(&input.value())));
    });
}

#[component]
fn Hit<'a>(entry: &'a Entry, wanted: &'a [String]) -> AnyView {
    let words = entry.text.excerpt(wanted).into_iter().map(|(word, is_match)| {
        if is_match { view! { <mark>{word}</mark> " " }.into_any() } else { format!("{word} ").into_any() }
    });
    let (page, heading) =
        if entry.section.is_empty() { ("", &entry.page) } else { (&*entry.page, &entry.section) };
    view! {
        <li>
            <a href=entry.href.clone()><span class="kicker">{page.to_string()}</span> {heading.clone()}</a>
            <p>{words.collect_view()}</p>
        </li>
    }
    .into_any()
}
