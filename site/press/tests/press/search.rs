//! Searches of the real content, through the index as the finder gets it.

use std::collections::BTreeMap;
use std::fs;
use std::sync::LazyLock;

use paperwind_press::Site;
use paperwind_search::{Index, Question};

use crate::{FRONT, TABLES, content_with, put, root};

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let site = Site::with_tables(&root().join("content"), TABLES.clone()).unwrap();
    Index::from_bytes(&site.search_index().unwrap().to_bytes()).unwrap()
});

fn top_three(typed: &str) -> Vec<String> {
    Question::new(&INDEX, typed).hits().iter().take(3).map(|hit| hit.address().into()).collect()
}

fn fixture<T: serde::de::DeserializeOwned>(path: &str) -> BTreeMap<String, T> {
    toml::from_str(&fs::read_to_string(root().join(path)).unwrap()).unwrap()
}

#[test]
fn searches_as_readers_type_them_find_their_answer_in_the_top_three() {
    let mut misses = Vec::new();
    for (typed, answers) in fixture::<Vec<String>>("tests/fixtures/searches.toml") {
        let found = top_three(&typed);
        if !found.iter().any(|address| answers.contains(address)) {
            misses.push(format!("“{typed}” wants {answers:?}, and finds {found:?}"));
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn asking_what_any_term_is_finds_its_glossary_entry_even_with_a_slip() {
    let mut misses = Vec::new();
    for term in fixture::<toml::Table>("content/glossary.toml").into_keys() {
        let mut slipped: Vec<_> = term.chars().collect();
        if slipped.len() > 5 {
            slipped.swap(1, 2);
        }
        for typed in [format!("What is {term}?"), String::from_iter(slipped)] {
            let question = Question::new(&INDEX, &typed);
            let letters = |text: &str| text.to_lowercase().replace(|sign: char| !sign.is_alphabetic(), "");
            let entry = letters(&format!("glossary {term}"));
            if !question.hits().iter().take(3).any(|hit| letters(hit.address()) == entry) {
                misses.push(format!("“{typed}” finds {:?}", top_three(&typed)));
            }
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn synonyms_come_from_the_content_and_a_fault_in_them_names_its_line() {
    let content = content_with(format!("{FRONT}Thirty pupils.").as_bytes());
    let site = Site::with_tables(content.path(), TABLES.clone()).unwrap();
    let count = |index: Index| Question::new(&index, "learner").hits().len();
    assert_eq!(count(site.search_index().unwrap()), 0);
    put(content.path(), "synonyms.toml", "\u{feff}alike = ['pupil, Learner']\r\n".as_bytes());
    assert_eq!(count(site.search_index().unwrap()), 1);
    put(content.path(), "synonyms.toml", b"same = []\nalkie = []\n");
    let error = site.search_index().err().unwrap().to_string();
    assert!(error.contains("synonyms.toml:2: unknown field `alkie`"), "{error}");
}

#[test]
fn a_question_is_answered_by_a_chapter_and_each_result_says_what_it_is() {
    for typed in ["why do things float", "how does convection work", "why does water squirt from a hole"] {
        assert_eq!(
            Question::new(&INDEX, typed).hits()[0].kind(),
            "Chapter",
            "{typed}: {:?}",
            top_three(typed)
        );
    }
    let question = Question::new(&INDEX, "convection");
    let hits = question.hits();
    for (address, kind) in [("demo/convection/", "Demo"), ("teach/convection/", "Worksheet")] {
        assert_eq!(hits.iter().find(|hit| hit.address() == address).unwrap().kind(), kind);
    }
}
