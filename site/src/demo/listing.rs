//! A program's lines as numbered text, and what is said of them.

use leptos::prelude::*;
use paperwind_kit::overlay::Remark;
use paperwind_kit::program::{CLOSING, OPENING};

/// Lines from number `first` on. The one that `remark` is about is marked, and so is the place of any mistake in it.
pub fn lines(text: &str, first: u32, remark: Option<&Remark>, hides_marks: bool) -> AnyView {
    let shown = text
        .split('\n')
        .zip(first..)
        .filter(|(text, _)| !(hides_marks && [OPENING, CLOSING].contains(&text.trim())));
    let rows = shown.map(|(text, number)| {
        let remark = remark.filter(|remark| remark.line == number);
        let column = remark.and_then(|remark| remark.column).filter(|&column| column > 0);
        let from = column.and_then(|column| text.char_indices().nth(column as usize - 1)).map_or(text.len(), |sign| sign.0);
        let (before, rest) = text.split_at(from);
        let word = rest.find(|sign: char| !(sign.is_alphanumeric() || sign == '_')).unwrap_or(rest.len());
        let (wrong, after) = rest.split_at(word.max(rest.chars().next().map_or(0, char::len_utf8)));
        let class = remark.map(|remark| if remark.column.is_some() { "wrong" } else { "chosen" });
        view! { <div class=class data-line=number>{before.to_string()}<mark>{wrong.to_string()}</mark>{after.to_string()}</div> }
    });
    rows.collect_view().into_any()
}

/// What lies between backticks is set as code.
pub fn in_words(remark: &Remark) -> AnyView {
    let pieces = remark.words.split('`').enumerate().map(|(index, piece)| match index % 2 {
        0 => piece.to_string().into_any(),
        _ => view! { <code>{piece.to_string()}</code> }.into_any(),
    });
    view! { <b>{format!("Line {}. ", remark.line)}</b>{pieces.collect_view()} }.into_any()
}
