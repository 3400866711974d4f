//! Shortens plotters' SVG for use in a page, where a long chapter holds dozens of drawings.

/// `shapes` is what lies within the `svg` element. The stylesheet sets the labels' font.
pub fn compact(shapes: &str) -> String {
    let shapes = shapes
        .replace('\n', "")
        .replace(r#" opacity="1""#, "")
        .replace(r#" stroke="none" stroke-width="1""#, "");
    let (mut marks, mut labels, mut last_style) = (String::new(), String::new(), None);
    for tag in shapes.split('<').skip(1) {
        if let Some((style, points)) = line(tag) {
            // Each dash arrives as a line of its own, so lines in one style are joined into one path.
            if last_style.replace(style) == Some(style) {
                marks.truncate(marks.len() - PATH_END.len());
            } else {
                marks += &format!(r#"<path{style} d=""#);
            }
            marks += &format!("M{points}{PATH_END}");
        } else if tag.starts_with("text") || tag.starts_with("/text") {
            labels += &format!("<{}", without(&without(tag, "font-family"), "font-size"));
        } else {
            last_style = None;
            marks += &format!("<{tag}");
        }
    }
    marks + &labels
}

const PATH_END: &str = r#""/>"#;

/// A polyline's other attributes, and its points.
fn line(tag: &str) -> Option<(&str, &str)> {
    let (style, points) = tag.strip_prefix("polyline")?.split_once(r#" points=""#)?;
    Some((style, points.strip_suffix(PATH_END)?.trim_end()))
}

fn without(tag: &str, attribute: &str) -> String {
    let parts = tag.split_once(&format!(r#" {attribute}=""#));
    let parts = parts.and_then(|(before, rest)| Some([before, rest.split_once('"')?.1]));
    parts.map_or_else(|| tag.into(), |parts| parts.concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_join_only_in_one_style_and_with_no_mark_between() {
        let line = |ink| format!("<polyline stroke=\"{ink}\" points=\"1,2 3,4 \"/>\n");
        let label = "<text x=\"1\" font-family=\"a\" font-size=\"9\">\n5\n</text>\n".into();
        let shapes = [line("a"), label, line("a"), line("b"), "<circle/>\n".into(), line("b")];
        let expected = [
            r#"<path stroke="a" d="M1,2 3,4M1,2 3,4"/>"#,
            r#"<path stroke="b" d="M1,2 3,4"/><circle/><path stroke="b" d="M1,2 3,4"/>"#,
            r#"<text x="1">5</text>"#,
        ];
        assert_eq!(compact(&shapes.concat()), expected.concat());
    }
}
