//! From a file's points to one loop: Selig's files go once round, Lednicer's give each surface from the nose, and
//! others hold a half, or further curves, or a second body.

use super::rows::{Point, span};

/// A run of points whose ends are closer than this share of its size is a whole body.
const CLOSED: f64 = 0.05;

/// MSES and XFOIL part one body from the next with this point.
const DIVIDER: f64 = 999.0;

/// A heading with one of these is over a line through the body, and not round it.
const GUIDES: [&str; 3] = ["camber line", "chord line", "mean line"];

/// Adds to `remarks` whatever it does that the reader might not expect.
pub(super) fn one_loop(
    mut points: Vec<Point>,
    lines: &[&str],
    remarks: &mut Vec<String>,
) -> Result<Vec<Point>, String> {
    let counts = take_counts(&mut points);
    if counts.is_none() {
        drop_numeric_title(&mut points);
        points = the_body(points, lines, remarks)?;
    }
    join_surfaces(&mut points, counts)?;
    let is_one_side = points.len() > 3
        && (points.is_sorted_by(|a, b| a.x <= b.x) || points.is_sorted_by(|a, b| a.x >= b.x));
    if is_one_side && says_symmetric(lines) {
        let axis = points.iter().min_by(|a, b| a.x.total_cmp(&b.x)).map_or(0.0, |nose| nose.y);
        let mirrored: Vec<_> =
            points.iter().rev().map(|point| Point { y: 2.0 * axis - point.y, ..*point }).collect();
        points.extend(mirrored);
        remarks.push("Mirrored it, because the file says that it is half of a symmetric section.".into());
    } else if is_one_side {
        remarks.push("The points run along one side only, so a straight line closes it. If they are half of a shape, add the other half.".into());
    }
    Ok(points)
}

/// As OpenVSP does: `1  Sym Flag (0 - No, 1 - Yes)`.
fn says_symmetric(lines: &[&str]) -> bool {
    let is_flag = |line: &&str| {
        let flag = line.trim_start_matches([' ', '\t', '"']).strip_prefix('1');
        flag.is_some_and(|rest| {
            rest.trim_start_matches(|sign: char| !sign.is_alphanumeric()).to_lowercase().starts_with("sym")
        })
    };
    lines.iter().any(is_flag)
}

fn size(points: &[Point]) -> f64 {
    span(points.iter().map(|point| point.x)).max(span(points.iter().map(|point| point.y)))
}

fn distance(one: &Point, other: &Point) -> f64 {
    (one.x - other.x).abs().max((one.y - other.y).abs())
}

/// A first line of two whole numbers, far from all the points, is a name such as `63 412`.
fn drop_numeric_title(points: &mut Vec<Point>) {
    if let [first, rest @ ..] = &points[..]
        && rest.len() > 3
        && first.x.fract() == 0.0
        && first.y.fract() == 0.0
        && rest.iter().all(|point| distance(first, point) > 5.0 * size(rest))
    {
        points.remove(0);
    }
}

/// If one section is a whole body, that is the shape. If none is, they are its parts.
fn the_body(mut points: Vec<Point>, lines: &[&str], remarks: &mut Vec<String>) -> Result<Vec<Point>, String> {
    let is_divider = |point: &Point| (point.x, point.y) == (DIVIDER, DIVIDER);
    let others: Vec<_> = points.iter().copied().filter(|point| !is_divider(point)).collect();
    let has_dividers = size(&others) < 0.5 * DIVIDER;
    let mut start = 0;
    for index in 1..points.len() {
        // A step back to the start after one side alone is the beginning of the other side.
        let has_turned =
            |way: &[Point]| !way.is_sorted_by(|a, b| a.x < b.x) && !way.is_sorted_by(|a, b| a.x > b.x);
        let is_after_loop = index > start + 3
            && distance(&points[index - 1], &points[start]) == 0.0
            && has_turned(&points[start..index - 1]);
        points[index].follows_break |= is_after_loop || (has_dividers && is_divider(&points[index - 1]));
        if points[index].follows_break {
            start = index;
        }
    }
    points.retain(|point| !(has_dividers && is_divider(point)));
    let mut sections: Vec<_> = points.chunk_by(|_, next| !next.follows_break).collect();
    let is_body = |section: &[Point]| {
        section.len() > 3 && distance(&section[0], &section[section.len() - 1]) <= CLOSED * size(section)
    };
    let bodies: Vec<_> =
        sections.iter().filter(|section| is_body(section)).map(|body| body[0].line).collect();
    if let [first, second, ..] = bodies[..] {
        let count = if bodies.len() == 2 { "two".into() } else { bodies.len().to_string() };
        return Err(format!(
            "it holds {count} bodies, one from line {first} and another from line {second}; the tunnel takes one"
        ));
    }
    let is_guide = |section: &[Point]| {
        let mut heading = lines[..section[0].line - 1].iter().rev().take(2);
        heading.any(|line| GUIDES.iter().any(|guide| line.to_lowercase().contains(guide)))
    };
    let is_extra =
        |section: &mut &[Point]| if bodies.is_empty() { is_guide(section) } else { !is_body(section) };
    let extras: Vec<_> =
        sections.extract_if(.., is_extra).map(|extra| (extra[0].line, extra[extra.len() - 1].line)).collect();
    if !extras.is_empty() {
        let places: Vec<_> = extras.iter().map(|(first, last)| format!("{first} to {last}")).collect();
        remarks.push(format!(
            "Skipped the points on lines {}, which are not part of the surface.",
            places.join(", and ")
        ));
    }
    Ok(sections.concat())
}

/// Lednicer's first pair is two whole numbers. As a point, it would lie far outside the rest, or else they add up.
fn take_counts(points: &mut Vec<Point>) -> Option<Point> {
    let (&pair, rest) = points.split_first()?;
    let is_count = |count: f64| count >= 3.0 && count.fract() == 0.0;
    let highest = rest.iter().map(|point| point.y.abs()).fold(0.0, f64::max);
    let longest = rest.iter().map(|point| point.x).fold(0.0, f64::max);
    let are_counts = is_count(pair.x)
        && is_count(pair.y)
        && rest.first().is_some_and(|nose| nose.x < 0.01 * longest)
        && (pair.x + pair.y == rest.len() as f64 || pair.y > 4.0 * highest.max(0.25 * longest));
    are_counts.then(|| points.remove(0))
}

/// Puts two surfaces that both start at the nose into one loop.
fn join_surfaces(points: &mut [Point], counts: Option<Point>) -> Result<(), String> {
    let turns: Vec<_> = (1..points.len()).filter(|&index| points[index].x < points[index - 1].x).collect();
    let (promised, count) = (counts.map_or(0.0, |counts| counts.x + counts.y), points.len());
    let shortfall =
        |counts: Point| Err(format!("line {} promises {promised} points, but {count} follow", counts.line));
    match (&turns[..], counts) {
        (_, Some(counts)) if promised > count as f64 + 2.0 => return shortfall(counts),
        (&[second], _) if count - second > 2 && second > 2 && points[second].x == points[0].x => {
            points[..second].reverse()
        }
        (_, Some(counts)) if promised == count as f64 => points[..counts.x as usize].reverse(),
        (_, Some(counts)) => return shortfall(counts),
        (_, None) => {}
    }
    Ok(())
}
