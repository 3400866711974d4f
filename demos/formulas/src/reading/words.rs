//! The smallest parts of a line, and what is said when one is wrong.

use std::cell::Cell;

use winnow::Stateful;
use winnow::ascii::space0;
use winnow::combinator::{delimited, opt};
use winnow::error::{ErrMode, ParserError};
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

/// The names that a program gives, wherever it gives them.
#[derive(Debug, Default)]
pub struct Scope {
    pub fields: Vec<String>,
    pub sliders: Vec<String>,
    /// How many uses of `random` have been read.
    pub randoms: Cell<u32>,
}

pub const NO_VALUE: &str = "is never given a value";

pub type Input<'a> = Stateful<&'a str, &'a Scope>;
pub type Parsed<T> = ModalResult<T, Fault>;

#[derive(Debug)]
pub struct Fault {
    /// How many bytes of the line are left, from where it lies.
    pub left: usize,
    pub cause: String,
}

impl<'a> ParserError<Input<'a>> for Fault {
    type Inner = Self;

    fn from_input(input: &Input<'a>) -> Self {
        Self { left: input.len(), cause: "This cannot be read.".into() }
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

/// Gives up, pointing at the start of `rest`.
pub fn refuse<T>(rest: &str, cause: impl Into<String>) -> Parsed<T> {
    Err(ErrMode::Cut(Fault { left: rest.trim_start().len(), cause: cause.into() }))
}

pub fn name<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    let letters = (one_of('a'..='z'), take_while(0.., ('a'..='z', '0'..='9', '_'))).take();
    delimited(space0, letters, space0).parse_next(input)
}

/// Takes this sign, if it comes next.
pub fn takes(input: &mut Input<'_>, sign: &'static str) -> Parsed<bool> {
    Ok(opt(delimited(space0, sign, space0)).parse_next(input)?.is_some())
}

/// Takes this sign, which must come next.
pub fn needs(input: &mut Input<'_>, sign: &'static str, cause: &str) -> Parsed<()> {
    if takes(input, sign)? { Ok(()) } else { refuse(input, cause) }
}

/// One or more, with commas between.
pub fn list<'a, T>(
    input: &mut Input<'a>,
    mut item: impl FnMut(&mut Input<'a>) -> Parsed<T>,
) -> Parsed<Vec<T>> {
    let mut items = vec![item(input)?];
    while takes(input, ",")? {
        items.push(item(input)?);
    }
    Ok(items)
}

pub fn whole(input: &mut Input<'_>, range: std::ops::RangeInclusive<i32>, cause: &str) -> Parsed<i32> {
    let (at, digits) =
        (input.input, (opt(one_of(['-', '+'])), space0, take_while(0.., ('0'..='9', '.'))).take());
    let text: Parsed<&str> = delimited(space0, digits, space0).parse_next(input);
    match text?.replace(' ', "").parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => refuse(at, cause),
    }
}

/// A sentence that offers the known name most like this one, if any is near.
pub fn guess<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> String {
    let near = known
        .map(|known| (strsim::osa_distance(name, known), known))
        .filter(|&(edits, _)| 3 * edits <= name.len());
    near.min_by_key(|&(edits, _)| edits)
        .map(|(_, known)| format!(" Did you mean `{known}`?"))
        .unwrap_or_default()
}
