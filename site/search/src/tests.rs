//! Whole searches of a small index.

use crate::{Entry, Index, MOST_WORDS, Piece, Question, Synonyms};

fn index() -> Index {
    let long = format!("Wind {}. Then a (shared) wind blew. {}", "and ".repeat(40), "so ".repeat(40));
    let entries = [
        ("tunnel", "The wind tunnel", "A wing feels 0.841 of the pressure."),
        ("solver", "Multigrid", "What pressure is depends on its neighbours."),
        ("pressure", "Pressure", "The push of a thick fluid."),
        ("long", "One air", &long),
    ];
    let entries = entries.map(|(address, heading, text)| Entry {
        address: address.into(),
        heading: heading.into(),
        text: text.into(),
        standing: 1.0,
        ..Entry::default()
    });
    Index::new(&entries, &Synonyms { same: vec!["blow blew".into()], alike: vec!["wing airfoil".into()] })
}

fn found(typed: &str) -> Vec<String> {
    Question::new(&index(), typed).hits().iter().map(|hit| hit.address().into()).collect()
}

#[test]
fn each_kind_of_difference_is_forgiven() {
    let searches = [
        ("what is pressure?", "pressure"),
        ("waht is presure", "pressure"),
        ("preshur", "pressure"),
        ("pressu", "pressure"),
        ("thicker fluids", "pressure"),
        ("neighboring", "solver"),
        ("multi grid", "solver"),
        ("windtunnel", "tunnel"),
        ("airfoils", "tunnel"),
        ("airfiol", "tunnel"),
        ("wing quokka", "tunnel"),
        ("0.84", "tunnel"),
        ("blowing", "long"),
        ("what", "solver"),
    ];
    for (typed, best) in searches {
        assert_eq!(found(typed).first().map(String::as_str), Some(best), "{typed}");
    }
}

#[test]
fn what_is_not_there_is_not_found() {
    for typed in
        ["", " ?! ", "0.842", "thank", "ring", "what is a quokka", "wing quokka zebra yak", "流体", "\u{301}"]
    {
        assert_eq!(found(typed), [""; 0], "{typed}");
    }
    assert!(Index::from_bytes(b"<!doctype html>").is_none());
}

#[test]
fn a_question_says_how_it_was_read() {
    let index = index();
    let question = Question::new(&index, "presure quokka wings");
    assert_eq!(question.corrections, [("presure".into(), "pressure".into())]);
    assert_eq!(question.unknown, ["quokka"]);
    assert!(!question.is_cut && Question::new(&index, &"wind ".repeat(MOST_WORDS + 1)).is_cut);
}

#[test]
fn the_excerpt_is_the_sentence_where_the_words_come_together() {
    let index = index();
    let question = Question::new(&index, "a sharing WINDS");
    let pieces = question.excerpt(&question.hits()[0]);
    let (plain, matched) = (|text: &str| Piece::Plain(text.into()), |text: &str| Piece::Matched(text.into()));
    assert_eq!(pieces[..4], [plain("Then a ("), matched("shared"), plain(") "), matched("wind")]);
    assert!(matches!(&pieces[4..], [Piece::Plain(rest)] if rest.ends_with("so …")));
}
