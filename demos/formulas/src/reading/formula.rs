//! Reads one formula.

use winnow::ascii::{digit0, digit1, space0};
use winnow::combinator::Infix::{Left, Neither, Right};
use winnow::combinator::{Prefix, alt, dispatch, expression, fail, opt, preceded};
use winnow::prelude::*;
use winnow::token::{any, one_of};

use super::words::{Input, NO_VALUE, Parsed, guess, list, name, needs, refuse, takes, whole};
use crate::tree::Operation::{self, *};
use crate::tree::{FUNCTIONS, FURTHEST, Formula, GIVENS, SUMMARIES, TOUCH};

/// Every name that a formula knows without being told.
pub fn built_in_names<'a>() -> impl Iterator<Item = &'a str> {
    let (functions, summaries) = (FUNCTIONS.map(|function| function.1), SUMMARIES.map(|summary| summary.1));
    GIVENS.map(|given| given.1).into_iter().chain(functions).chain(summaries).chain(["pi", "random", TOUCH])
}

pub fn formula(input: &mut Input<'_>) -> Parsed<Formula> {
    expression(operand)
        .prefix(dispatch! { sign;
            "-" => Prefix(40, |_, value| Ok(Formula::Apply(Negate, vec![value]))),
            "+" => Prefix(40, |_, value| Ok(value)),
            _ => fail,
        })
        .infix(dispatch! { sign;
            "<" => Neither(10, |_, a, b| join(Below, a, b)),
            ">" => Neither(10, |_, a, b| join(Above, a, b)),
            "<=" | "≤" => Neither(10, |_, a, b| join(AtMost, a, b)),
            ">=" | "≥" => Neither(10, |_, a, b| join(AtLeast, a, b)),
            "==" => Neither(10, |_, a, b| join(Equal, a, b)),
            "!=" | "≠" => Neither(10, |_, a, b| join(Unequal, a, b)),
            "+" => Left(20, |_, a, b| join(Add, a, b)),
            "-" => Left(20, |_, a, b| join(Subtract, a, b)),
            "*" => Left(30, |_, a, b| join(Multiply, a, b)),
            "/" => Left(30, |_, a, b| join(Divide, a, b)),
            "^" | "**" => Right(50, |_, a, b| join(Power, a, b)),
            _ => fail,
        })
        .parse_next(input)
        .and_then(|formula| check_ending(input).map(|()| formula))
}

fn sign<'a>(input: &mut Input<'a>) -> Parsed<&'a str> {
    preceded(space0, alt(("<=", ">=", "==", "!=", "**", any.take()))).parse_next(input)
}

fn join(operation: Operation, left: Formula, right: Formula) -> Parsed<Formula> {
    Ok(Formula::Apply(operation, vec![left, right]))
}

/// Only a comma, a closing bracket or the end of the line may follow a formula.
fn check_ending(rest: &str) -> Parsed<()> {
    match rest.trim_start().chars().next() {
        None | Some(',' | ')') => Ok(()),
        Some('a'..='z' | '0'..='9' | '(') => {
            refuse(rest, "A sign is missing before this. To multiply, write `*`.")
        }
        Some('<' | '>' | '≤' | '≥') => {
            refuse(rest, "Compare two things at a time, as in `(0 < x) * (x < 9)`.")
        }
        Some('=') => refuse(rest, "A line has only one `=`. To compare two things, write `==`."),
        Some('[') => refuse(rest, "Only a field has neighbours, as in `dye[1,0]`."),
        Some('²' | '³') => refuse(rest, "Write a power as in `x^2`."),
        Some(other) => refuse(rest, format!("`{other}` means nothing here.")),
    }
}

fn operand(input: &mut Input<'_>) -> Parsed<Formula> {
    input.input = input.input.trim_start();
    match input.chars().next() {
        Some('-' | '+') => fail.parse_next(input),
        Some('0'..='9' | '.') => number(input),
        Some('a'..='z') => named(input),
        Some('(') => {
            let at = input.input;
            match <[_; 1]>::try_from(bracketed(input)?) {
                Ok([inside]) => Ok(inside),
                Err(_) => {
                    refuse(at, "These brackets must hold one value. A decimal takes a point, as in `0.5`.")
                }
            }
        }
        None => refuse(input, "The line ends too soon. A number or a name must come next."),
        Some(other) => refuse(input, format!("A number or a name must come here, and not `{other}`.")),
    }
}

fn number(input: &mut Input<'_>) -> Parsed<Formula> {
    let (at, exponent) = (input.input, ('e', opt(one_of(['-', '+'])), digit1));
    let text: Parsed<&str> = (digit0, opt(('.', digit0)), opt(exponent)).take().parse_next(input);
    match text?.parse::<f32>() {
        Ok(value) if value.is_finite() => Ok(Formula::Number(value)),
        Ok(_) => refuse(at, "This number is too large."),
        Err(_) => refuse(at, "This is not a number."),
    }
}

fn bracketed(input: &mut Input<'_>) -> Parsed<Vec<Formula>> {
    let at = input.input;
    takes(input, "(")?;
    if takes(input, ")")? {
        return Ok(Vec::new());
    }
    let inside = list(input, formula)?;
    if takes(input, ")")? { Ok(inside) } else { refuse(at, "This `(` is never closed.") }
}

fn named(input: &mut Input<'_>) -> Parsed<Formula> {
    let (at, scope, name) = (input.input, input.state, name(input)?);
    let mut values = |count: usize, example: &str| {
        let values = if input.starts_with('(') { Some(bracketed(input)?) } else { None };
        match values.filter(|values| values.len() == count) {
            Some(values) => Ok(values),
            None => refuse(at, format!("`{name}` is written as in `{name}({example})`.")),
        }
    };
    if let Some(&(operation, _, count)) = FUNCTIONS.iter().find(|function| function.1 == name) {
        return Ok(Formula::Apply(operation, values(count, ["a", "a, b", "test, a, b"][count - 1])?));
    }
    if let Some(&(summary, _)) = SUMMARIES.iter().find(|summary| summary.1 == name) {
        return Ok(Formula::Over(summary, Box::new(values(1, "a")?.remove(0))));
    }
    if name == "random" {
        return values(0, "").map(|_| Formula::Random(scope.randoms.replace(scope.randoms.get() + 1)));
    }
    if let Some(field) = scope.fields.iter().position(|field| field == name) {
        return match at[name.len()..].trim_start().chars().next() {
            Some('(') => Ok(Formula::Blend(field, values(2, "x, y")?)),
            Some('[') => Ok(Formula::Cell(field, offset(input)?)),
            _ => Ok(Formula::Cell(field, [0, 0])),
        };
    }
    let given = GIVENS.iter().find(|given| given.1 == name).map(|given| Formula::Given(given.0));
    let slider = scope.sliders.iter().position(|slider| slider == name).map(Formula::Slider);
    given.or(slider).or((name == "pi").then_some(Formula::Number(std::f32::consts::PI))).map_or_else(
        || {
            let known = scope.fields.iter().chain(&scope.sliders).map(String::as_str).chain(built_in_names());
            refuse(at, format!("`{name}` {NO_VALUE}.{}", guess(name, known)))
        },
        Ok,
    )
}

fn offset(input: &mut Input<'_>) -> Parsed<[i32; 2]> {
    const HOW: &str = "A neighbour is two whole numbers from -3 to 3, across and then up, as in `dye[-1,0]`.";
    takes(input, "[")?;
    let across = whole(input, -FURTHEST..=FURTHEST, HOW)?;
    needs(input, ",", HOW)?;
    let up = whole(input, -FURTHEST..=FURTHEST, HOW)?;
    needs(input, "]", "A `]` is missing here.")?;
    Ok([across, up])
}
