//! Which of a file's lines are points, and which of their columns are x and y.

use super::numbers::{self, Line};
use crate::excerpt::excerpt;

pub const MOST_POINTS: usize = 2_000;

const AMBIGUOUS: &str = "can be read in more than one way; put a space or a semicolon between x and y";

/// A column that varies by less than this share of the widest is taken never to change.
const FLAT: f64 = 1e-4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    /// Counted from 1.
    pub line: usize,
    pub x: f64,
    pub y: f64,
    /// A heading, a note or a blank line stands between it and the point before.
    pub follows_break: bool,
}

/// A refusal that quotes its line.
pub(super) fn blame(lines: &[&str], line: usize, cause: &str) -> String {
    format!("line {line}, “{}”, {cause}", excerpt(lines[line - 1].trim()))
}

/// Adds to `remarks` if it leaves out a column.
pub(super) fn points(lines: &[&str], remarks: &mut Vec<String>) -> Result<Vec<Point>, String> {
    let mut kinds: Vec<_> = lines.iter().map(|line| numbers::read(line)).collect();
    flatten(&mut kinds, lines, remarks)?;
    judge_labelled(&mut kinds);
    let is_pair = |kind: &Line| matches!(kind, Line::Pair(_));
    let among_points =
        kinds.iter().position(is_pair).unwrap_or(0)..kinds.iter().rposition(is_pair).unwrap_or(0);
    let (mut points, mut is_swapped, mut follows_break) = (Vec::new(), false, false);
    for (index, kind) in kinds.into_iter().enumerate() {
        let fault = |cause: &str| Err(blame(lines, index + 1, cause));
        match kind {
            Line::Pair(_) if points.len() == MOST_POINTS => {
                return fault(&format!("is past the limit of {MOST_POINTS} points"));
            }
            Line::Pair([first, second]) => {
                let (x, y) = if is_swapped { (second, first) } else { (first, second) };
                points.push(Point {
                    line: index + 1,
                    x,
                    y,
                    follows_break: std::mem::take(&mut follows_break),
                });
            }
            Line::Unclear | Line::Triple(_, true)
                if among_points.contains(&index) || among_points.is_empty() =>
            {
                return fault(AMBIGUOUS);
            }
            Line::Broken => return fault("is not two numbers"),
            // After a blank line, a name such as `Flap 2` is a heading.
            Line::Doubtful if follows_break && is_name(lines[index]) => {}
            Line::Doubtful | Line::Triple(..) if among_points.contains(&index) => {
                return fault("is not two numbers");
            }
            Line::SwappedHeading if points.is_empty() => is_swapped = true,
            Line::Dots => {}
            _ => follows_break = true,
        }
    }
    Ok(points)
}

fn is_name(line: &str) -> bool {
    line.split([' ', '\t', ',', ';'])
        .find(|word| !word.is_empty())
        .is_some_and(|word| word.starts_with(char::is_alphabetic) && word.parse::<f64>().is_err())
}

/// Turns triples into pairs: a file of them must lie in a plane, or else number its rows.
fn flatten(kinds: &mut [Line], lines: &[&str], remarks: &mut Vec<String>) -> Result<(), String> {
    let triple = |kind: &Line| if let Line::Triple(values, _) = kind { Some(*values) } else { None };
    let triples: Vec<_> = kinds.iter().filter_map(triple).collect();
    let pairs = kinds.iter().filter(|kind| matches!(kind, Line::Pair(_) | Line::Unclear)).count();
    let is_of_triples = triples.len() >= 3 && triples.len() > pairs;
    let kept = if is_of_triples { columns_to_keep(&triples, remarks) } else { Some([0, 1]) };
    let Some([x, y]) = kept else {
        let unclear = kinds.iter().position(|kind| matches!(kind, Line::Triple(_, true)));
        return Err(match unclear.filter(|_| !lines.iter().any(|line| line.contains('.'))) {
            Some(index) => blame(lines, index + 1, AMBIGUOUS),
            None => "all three of its columns change, so it is not a flat outline; keep only x and y".into(),
        });
    };
    for kind in kinds {
        match *kind {
            Line::Triple(values, is_unclear) if is_of_triples || (values[2] == 0.0 && !is_unclear) => {
                *kind = Line::Pair([values[x], values[y]])
            }
            Line::Pair(_) if is_of_triples => *kind = Line::Doubtful,
            _ => {}
        }
    }
    Ok(())
}

fn columns_to_keep(triples: &[[f64; 3]], remarks: &mut Vec<String>) -> Option<[usize; 2]> {
    let spans = [0, 1, 2].map(|column| span(triples.iter().map(|values| values[column])));
    let widest = spans.into_iter().fold(0.0, f64::max);
    if let Some(flat) = (0..3).rfind(|&column| spans[column] <= FLAT * widest) {
        let place = ["first", "second", "third"][flat];
        remarks.push(format!("Left out the {place} column, which is always {}.", triples[0][flat] + 0.0));
        // With no x, nothing says which way the stream goes but the shape's own length.
        return Some([if spans[2] > spans[1] { [2, 1] } else { [1, 2] }, [0, 2], [0, 1]][flat]);
    }
    let is_count = triples.windows(2).all(|pair| pair[1][0] == pair[0][0] + 1.0);
    is_count.then(|| {
        remarks.push("Left out the first column, which counts the rows.".into());
        [1, 2]
    })
}

pub(super) fn span(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().fold(f64::MIN, f64::max) - values.fold(f64::MAX, f64::min)
}

/// A line of two numbers and some words is a point only if it stands with the plain ones, and lies near them.
fn judge_labelled(kinds: &mut [Line]) {
    let pair = |kind: &Line| if let Line::Pair(values) = kind { Some(*values) } else { None };
    let plain: Vec<_> = kinds.iter().filter_map(pair).collect();
    let size =
        [0, 1].map(|axis| span(plain.iter().map(|values| values[axis]))).into_iter().fold(0.0, f64::max);
    let is_near = |[x, y]: [f64; 2]| plain.iter().any(|at| (at[0] - x).abs().max((at[1] - y).abs()) <= size);
    let is_numbers = |kind: &Line| matches!(kind, Line::Pair(_) | Line::Labelled(_));
    for run in kinds.chunk_by_mut(|one, next| is_numbers(one) && is_numbers(next)) {
        let has_plain = run.iter().any(|kind| pair(kind).is_some());
        for kind in run {
            if let Line::Labelled(values) = *kind {
                let is_point = plain.len() < 3 || (has_plain && is_near(values));
                *kind = if is_point { Line::Pair(values) } else { Line::Words };
            }
        }
    }
}
