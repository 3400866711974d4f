//! One line of a coordinate file, as numbers.

/// What a program writes where it has no number.
const NOT_NUMBERS: [&str; 8] = ["nan", "inf", "infinity", "null", "#n/a", "#div/0!", "#value!", "#num!"];

/// What a line holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Line {
    Blank,
    Pair([f64; 2]),
    /// Two numbers and then words: a point with a label, or a title such as `63 412 smoothed`.
    Labelled([f64; 2]),
    /// With whether it could as well be a pair with a decimal comma.
    Triple([f64; 3], bool),
    /// A mistyped point, such as `0.5 0.O2`.
    Broken,
    /// Among the points it would be one gone wrong, but it could be a title or a note: `12`, or `NACA 2412`.
    Doubtful,
    /// The heading of two columns, with y first.
    SwappedHeading,
    /// It could be read in two ways.
    Unclear,
    /// A point whose value was left as dots.
    Dots,
    /// A title, a heading, a note, or a row of other numbers.
    Words,
}

pub(super) fn read(line: &str) -> Line {
    let line = line.replace('−', "-").replace(['(', ')', '[', ']', '"'], " ");
    let is_gap = |sign: char| sign.is_whitespace() || sign == ';';
    let words = line.split(is_gap).map(|word| word.trim_matches(','));
    let (mut cells, mut is_unclear): (Vec<_>, _) = (words.filter(|word| !word.is_empty()).collect(), false);
    // With nothing else between its values, a line's commas are not decimal ones.
    if let [only] = cells[..] {
        cells = only.split(',').filter(|cell| !cell.is_empty()).collect();
        is_unclear = cells.len() > 2 && cells.iter().all(|cell| cell.parse::<i32>().is_ok());
    }
    // Fortran writes a double's exponent with a D.
    let value = |cell: &&str| cell.replace(',', ".").replace(['d', 'D'], "e").parse::<f64>().ok();
    let values: Vec<_> =
        cells.iter().map(value).map(|value| value.filter(|value| value.abs() < 1e30)).collect();
    let is_dots = |cell: &str| cell.chars().all(|sign| ".-…".contains(sign));
    let is_missing =
        |cell: &&str| NOT_NUMBERS.contains(&&*cell.trim_start_matches(['-', '+']).to_lowercase());
    match values[..] {
        [] => Line::Blank,
        [Some(x), Some(y), Some(z)] => Line::Triple([x, y, z], is_unclear),
        _ if is_unclear => Line::Unclear,
        _ if cells.iter().zip(&values).all(|(cell, value)| value.is_some() || is_missing(cell))
            && cells.iter().any(is_missing) =>
        {
            Line::Doubtful
        }
        [Some(x), Some(y)] => Line::Pair([x, y]),
        [Some(x), Some(y), None, ..] => Line::Labelled([x, y]),
        [Some(_), None] if is_dots(cells[1]) => Line::Dots,
        [Some(x), None] if x.fract() != 0.0 && cells[1].contains(|sign: char| sign.is_numeric()) => {
            Line::Broken
        }
        [None, None] if cells[0].starts_with(['y', 'Y']) && cells[1].starts_with(['x', 'X']) => {
            Line::SwappedHeading
        }
        // With units, as in `Y (mm), X (mm)`.
        [None, None, None, None]
            if cells[0].eq_ignore_ascii_case("y") && cells[2].eq_ignore_ascii_case("x") =>
        {
            Line::SwappedHeading
        }
        [Some(_)] | [Some(_), None] | [None, Some(_)] => Line::Doubtful,
        _ => Line::Words,
    }
}
