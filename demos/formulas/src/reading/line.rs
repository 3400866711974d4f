//! Reads one line.

use paperwind_kit::program::{self, Slider};
use winnow::combinator::opt;
use winnow::prelude::*;

use super::formula::{built_in_names, formula};
use super::words::{Input, NO_VALUE, Parsed, guess, list, name, needs, refuse, takes, whole};
use crate::tree::{Edge, Formula};

const KEYWORDS: [&str; 10] =
    ["grid", "slider", "edges", "start", "tick", "repeat", "end", "show", "arrows", "readout"];
const SIDES: [&str; 4] = ["left", "right", "bottom", "top"];

pub enum Line {
    Grid(usize, usize),
    Slider(Slider),
    /// Fields, and a rule for each side that the line speaks of.
    Edges(Vec<usize>, Box<[Option<Edge>; 4]>),
    Start,
    Tick,
    Repeat(u32),
    End,
    Show(Formula),
    Arrows([Formula; 2]),
    Readout(String, Formula),
    Assign(Vec<(usize, Formula)>),
}

pub fn is_taken(name: &str) -> bool {
    KEYWORDS.contains(&name) || built_in_names().any(|known| known == name)
}

/// The names before the `=` of a line that assigns.
pub fn targets<'a>(input: &mut Input<'a>) -> Parsed<Vec<&'a str>> {
    let names = list(input, name)?;
    '='.value(names).parse_next(input)
}

pub fn line(input: &mut Input<'_>) -> Parsed<Line> {
    let at = input.input;
    let line = match opt(targets).parse_next(input)? {
        Some(names) => assignment(input, at, &names)?,
        None => command(input)?,
    };
    match input.trim_start().chars().next() {
        None => Ok(line),
        Some(')') => refuse(input, "This `)` closes nothing."),
        Some(_) => refuse(input, "The line should have ended before this."),
    }
}

fn assignment(input: &mut Input<'_>, at: &str, names: &[&str]) -> Parsed<Line> {
    let mut fields = Vec::new();
    for &name in names {
        match input.state.fields.iter().position(|field| field == name) {
            _ if is_taken(name) => {
                return refuse(at, format!("`{name}` already means something. Choose another name."));
            }
            Some(field) if fields.contains(&field) => {
                return refuse(at, format!("`{name}` is given two values at once."));
            }
            Some(field) => fields.push(field),
            None => return refuse(at, format!("`{name}` is a slider, so only the reader can change it.")),
        }
    }
    let values = list(input, formula)?;
    if values.len() != fields.len() {
        let (names, values) = (fields.len(), values.len());
        let hint = if values > names { " A decimal takes a point, as in `0.5`." } else { "" };
        return refuse(
            at,
            format!(
                "Each name needs one value, but there are {names} on the left and {values} on the right.{hint}"
            ),
        );
    }
    Ok(Line::Assign(fields.into_iter().zip(values).collect()))
}

fn command(input: &mut Input<'_>) -> Parsed<Line> {
    let at = input.input;
    Ok(match opt(name).parse_next(input)?.unwrap_or_default() {
        "start" => Line::Start,
        "tick" => Line::Tick,
        "end" => Line::End,
        "show" => Line::Show(formula(input)?),
        "repeat" => {
            Line::Repeat(whole(input, 1..=1000, "`repeat` takes a whole number from 1 to 1000.")? as u32)
        }
        "grid" => {
            const HOW: &str = "A grid is written as in `grid 64 by 48`. Each side is from 4 to 256.";
            let columns = whole(input, 4..=256, HOW)?;
            needs(input, "by", HOW)?;
            Line::Grid(columns as usize, whole(input, 4..=256, HOW)? as usize)
        }
        "arrows" => match list(input, formula)?.try_into() {
            Ok(parts) => Line::Arrows(parts),
            Err(_) => return refuse(at, "Arrows take two values, as in `arrows u, v`."),
        },
        "slider" => {
            let rest = std::mem::take(&mut input.input);
            match Slider::read(rest) {
                Ok(slider) if is_taken(&slider.name) => {
                    return refuse(rest, format!("`{}` already means something.", slider.name));
                }
                Ok(slider) => Line::Slider(slider),
                Err(cause) => return refuse(rest, cause),
            }
        }
        "readout" => {
            let name = program::readout_name(input).or_else(|cause| refuse(input, cause))?.to_string();
            targets(input)?;
            Line::Readout(name, formula(input)?)
        }
        "edges" => edges(input)?,
        _ if input.starts_with(['[', '(']) => {
            return refuse(input, "A line sets every cell at once, so only names go before the `=`.");
        }
        word => {
            let guess = guess(word, KEYWORDS.into_iter());
            return refuse(
                at,
                format!(
                    "A line is written as in `dye = dye / 2`, or starts with a word such as `tick`.{guess}"
                ),
            );
        }
    })
}

fn edges(input: &mut Input<'_>) -> Parsed<Line> {
    const HOW: &str = "Edges are written as in `edges u, v: 0, top 1`.";
    let fields = list(input, |input| {
        let (at, known) = (input.input, &input.state.fields);
        let Some(name) = opt(name).parse_next(input)? else { return refuse(at, HOW) };
        let unknown =
            || refuse(at, format!("`{name}` {NO_VALUE}.{}", guess(name, known.iter().map(String::as_str))));
        known.iter().position(|field| field == name).map_or_else(unknown, Ok)
    })?;
    needs(input, ":", HOW)?;
    let mut rules = list(input, sides_and_rule)?;
    // A rule that names its sides outranks one that does not.
    rules.sort_by_key(|(sides, _)| !sides.is_empty());
    let rule_of = |side| {
        rules
            .iter()
            .rfind(|(sides, _)| sides.is_empty() || sides.contains(&side))
            .map(|(_, rule)| rule.clone())
    };
    Ok(Line::Edges(fields, Box::new(SIDES.map(rule_of))))
}

fn sides_and_rule<'a>(input: &mut Input<'a>) -> Parsed<(Vec<&'a str>, Edge)> {
    let mut sides = Vec::new();
    while let Some(side) = opt(name.verify(|word: &str| SIDES.contains(&word))).parse_next(input)? {
        sides.push(side);
    }
    takes(input, ":")?;
    let (at, rule) =
        (input.input, opt(name.verify(|word: &str| matches!(word, "wrap" | "copy"))).parse_next(input)?);
    let rule = match rule {
        Some("wrap") => Edge::Wrap,
        Some(_) => Edge::Copy,
        None => match formula(input)? {
            value if value.is_uniform() && !value.has(&|part| matches!(part, Formula::Over(..))) => {
                Edge::Wall(value)
            }
            _ => {
                return refuse(
                    at,
                    "A wall has one value all along it. Make it from numbers, sliders and `t`.",
                );
            }
        },
    };
    Ok((sides, rule))
}
