//! Files that hold a shape, or seem to, but not as a list of points.

/// A sign near the start of a file, in lower case, and what that makes it.
const SIGNS: [(&str, &str); 12] = [
    ("autocad binary dxf", "a DXF drawing"),
    ("\nsection\n2\n", "a DXF drawing"),
    ("<svg", "an SVG drawing"),
    ("<html", "a web page"),
    ("<!doctype html", "a web page"),
    ("iso-10303-21", "a STEP model"),
    ("\nfacet normal", "an STL model"),
    ("%pdf-", "a PDF"),
    ("{\\rtf", "an RTF document"),
    ("pk\u{3}\u{4}", "a zipped file, such as a spreadsheet"),
    ("png\n\u{1a}", "a PNG picture"),
    ("jfif\0", "a JPEG picture"),
];

/// Its format, to follow “it is”.
pub(super) fn format_of(lines: &[&str]) -> Option<&'static str> {
    let start: Vec<_> = lines.iter().take(40).map(|line| line.trim().to_lowercase()).collect();
    let start = format!("\n{}\n", start.join("\n"));
    SIGNS.iter().find(|(sign, _)| start.contains(sign)).map(|known| known.1)
}
