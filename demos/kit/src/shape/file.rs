//! A coordinate file, from its bytes to its shape.

use paperwind_core::vec2;

use super::numbers::{self, Line};
use super::rows::{self, Point};
use super::spelling::{MOST_CORNERS, Shape};
use super::tidy::{self, Fault};
use super::{foreign, sections};
use crate::excerpt::excerpt;

pub const MOST_BYTES: usize = 500_000;

/// How many skipped lines are quoted.
const MOST_QUOTED: usize = 5;

/// A file's shape, and what was done to get it.
#[derive(Debug)]
pub struct Opened {
    pub shape: Shape,
    /// Whole sentences.
    pub remarks: Vec<String>,
}

/// An error is a clause, which names the line if there is one to blame.
pub fn read(bytes: &[u8]) -> Result<Opened, String> {
    if bytes.len() > MOST_BYTES {
        return Err(format!("it is larger than the limit of {MOST_BYTES} bytes"));
    }
    let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
    let lines: Vec<_> = text.split(['\n', '\r']).collect();
    if let Some(format) = foreign::format_of(&lines) {
        return Err(format!(
            "it is {format}, and not a list of points; export the outline as two columns, x and y"
        ));
    }
    let mut remarks = Vec::new();
    let all = rows::points(&lines, &mut remarks)?;
    check_brackets(&all, &lines)?;
    let points = sections::one_loop(all.clone(), &lines, &mut remarks)?;
    let line = |index: usize| points[index % points.len()].line;
    // A map's coordinates are too long for an `f32` until they are centred. In a file, y is up.
    let middle = |axis: fn(&Point) -> f64| {
        points.iter().map(axis).fold(f64::MAX, f64::min) + 0.5 * rows::span(points.iter().map(axis))
    };
    let (x, y) = (middle(|point| point.x), middle(|point| point.y));
    let corners: Vec<_> =
        points.iter().map(|point| vec2((point.x - x) as f32, (y - point.y) as f32)).collect();
    let (shape, dropped) = tidy::tidy(&corners).map_err(|fault| match fault {
        Fault::Crosses(first, second) => format!(
            "the outline crosses itself: the side from line {} to {} meets the side from line {} to {}",
            line(first),
            line(first + 1),
            line(second),
            line(second + 1)
        ),
        other => other.clause(),
    })?;
    let skipped = skipped_lines(&lines, &all, &points);
    remarks.splice(0..0, quote(&skipped, &lines));
    if dropped > 0 {
        remarks.push(format!(
            "Left out the {dropped} points that matter least, to keep within {}.",
            MOST_CORNERS
        ));
    }
    let heading = &lines[..points.iter().map(|point| point.line - 1).min().unwrap_or(0)];
    Ok(Opened { shape: shape.named(&title(heading).unwrap_or_default()), remarks })
}

/// Those that hold anything but points. A name that looks like a point is one of them, but Lednicer's counts are not.
fn skipped_lines(lines: &[&str], all: &[Point], used: &[Point]) -> Vec<usize> {
    let is_name = |first: &Point| {
        used.iter().all(|point| point.line > first.line)
            && used.len() + 1 == all.len()
            && first.x + first.y != used.len() as f64
    };
    let points = &all[usize::from(all.first().is_some_and(is_name))..];
    let is_skipped = |line: &usize| {
        points.binary_search_by_key(line, |point| point.line).is_err()
            && !matches!(numbers::read(lines[line - 1]), Line::Blank | Line::SwappedHeading)
    };
    (1..=lines.len()).filter(is_skipped).collect()
}

/// The first line that could be a name. Programs put their own words there too, and the columns' headings.
fn title(heading: &[&str]) -> Option<String> {
    let mut names = heading.iter().map(|line| {
        let words = line.split([' ', '\t', ',', ';', '"', '#']).filter(|word| !word.is_empty());
        words.skip_while(|word| word.trim_end_matches(':').eq_ignore_ascii_case("name")).collect::<Vec<_>>()
    });
    let is_axis = |word: &&str| {
        word.split(['(', '/', '_', '['])
            .next()
            .is_some_and(|axis| ["x", "y", "z"].contains(&&*axis.to_lowercase()))
    };
    let is_name = |words: &Vec<&str>| {
        words.concat().contains(char::is_alphabetic) && !words.iter().any(is_axis) && !words.contains(&"GEOM")
    };
    Some(names.find(is_name)?.join(" "))
}

/// Old tables bracket the odd value that is uncertain. A spreadsheet may bracket each one that is negative.
fn check_brackets(points: &[Point], lines: &[&str]) -> Result<(), String> {
    let bracketed: Vec<_> = points.iter().filter(|point| lines[point.line - 1].contains('(')).collect();
    match bracketed[..] {
        [Point { line, .. }, _, _, ..]
            if bracketed.len() < points.len() && points.iter().all(|point| point.y >= 0.0) =>
        {
            Err(format!(
                "the brackets on line {line} and others may stand for minus signs; write them as such"
            ))
        }
        _ => Ok(()),
    }
}

fn quote(skipped: &[usize], lines: &[&str]) -> Option<String> {
    let quoted = skipped
        .iter()
        .take(MOST_QUOTED)
        .map(|&line| format!("line {line}, “{}”", excerpt(lines[line - 1].trim())));
    let more = (skipped.len() > MOST_QUOTED).then(|| format!("and {} more", skipped.len() - MOST_QUOTED));
    (!skipped.is_empty()).then(|| format!("Skipped {}.", quoted.chain(more).collect::<Vec<_>>().join("; ")))
}
