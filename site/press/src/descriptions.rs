//! Reads a picture's description, whose clauses in braces depend on the demo's settings.

use paperwind_kit::Settings;
use paperwind_kit::spec::{Kind, Param};
use paperwind_site::description::{Case, Description, Piece, finite};

use crate::prelude::*;

const ANY_VALUE: (f32, f32) = (f32::MIN, f32::MAX);

/// `settings` are those that the words outside its clauses are true of.
pub fn parse(text: &str, settings: &Settings) -> Result<Description> {
    ensure!(!text.trim().is_empty(), "the description is empty");
    let mut rest = text.trim();
    let pieces = pieces(&mut rest, settings.spec())?;
    ensure!(rest.is_empty(), "the description has a “{}” outside any clause", &rest[..1]);
    Ok(Description { pieces, written_for: settings.values().iter().copied().map(finite).collect() })
}

/// Takes all that comes before the end of the present case.
fn pieces(rest: &mut &str, spec: &Spec) -> Result<Vec<Piece>> {
    let mut pieces = Vec::new();
    loop {
        let (words, after) = rest.split_at(rest.find(['{', '|', '}']).unwrap_or(rest.len()));
        let words = if after.starts_with(['|', '}']) { words.trim_end() } else { words };
        pieces.extend((!words.is_empty()).then(|| Piece::Words(words.into())));
        *rest = after;
        let Some(inside) = after.strip_prefix('{') else { return Ok(pieces) };
        *rest = inside;
        pieces.push(clause(rest, spec)?);
    }
}

/// Takes all up to its closing brace.
fn clause(rest: &mut &str, spec: &Spec) -> Result<Piece> {
    const UNCLOSED: &str = "the description has a “{” that is never closed";
    let (name, after) = rest.split_at(rest.find([':', '}']).context(UNCLOSED)?);
    let index = spec.param_index(name.trim());
    let index = index.with_context(|| {
        format!("the description names “{name}”, which is not a parameter of {}", spec.id)
    })?;
    let (param, mut cases) = (&spec.params[index], Vec::new());
    *rest = after;
    while let Some(case) = rest.strip_prefix([':', '|']) {
        let parts = case.split_once('=').filter(|(values, _)| !values.contains(['{', '|', '}']));
        let (values, words) =
            parts.with_context(|| format!("each case of “{name}” is written VALUES = WORDS"))?;
        let spans = values.split(',').map(|value| span(param, value.trim())).collect::<Result<_>>()?;
        *rest = words.trim_start();
        cases.push(Case { spans, pieces: pieces(rest, spec)? });
    }
    *rest = rest.strip_prefix('}').context(UNCLOSED)?;
    if cases.is_empty() {
        return Ok(Piece::Value(index));
    }
    check_cover(param, &cases)?;
    Ok(Piece::Clause(index, cases))
}

fn span(param: &Param, text: &str) -> Result<(f32, f32)> {
    let read = |text: &str| {
        let value = param.read(text.trim()).filter(|&value| param.allows(value)).map(finite);
        value.with_context(|| {
            format!("a case of “{}” must be {}, but it was “{text}”", param.name, param.range_text())
        })
    };
    Ok(match (param.kind, text.split_at_checked(1)) {
        (_, Some(("*", ""))) => ANY_VALUE,
        (Kind::Number(_), Some(("<", limit))) => (f32::MIN, read(limit)?.next_down()),
        (Kind::Number(_), Some((">", limit))) => (read(limit)?.next_up(), f32::MAX),
        _ => (read(text)?, read(text)?),
    })
}

/// Whatever the setting, there must be something to say.
fn check_cover(param: &Param, cases: &[Case]) -> Result<()> {
    let count = match param.kind {
        Kind::Choice(options) => options.len(),
        Kind::Switch => 2,
        Kind::Number(_) | Kind::Text(_) => {
            let has_rest = cases.last().is_some_and(|case| case.spans == [ANY_VALUE]);
            ensure!(has_rest, "the last case of “{}” must be *, for any other value", param.name);
            return Ok(());
        }
    };
    match (0..count).map(|index| index as f32).find(|&value| !cases.iter().any(|case| case.holds(value))) {
        Some(value) => bail!("the description has no case for {}={}", param.name, param.spell(value)),
        None => Ok(()),
    }
}
