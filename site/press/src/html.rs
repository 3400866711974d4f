//! Small pieces of HTML. Their arguments are HTML too, unless they say otherwise.

pub use html_escape::{encode_double_quoted_attribute as attribute, encode_text as text};

pub fn link(href: &str, inside: &str) -> String {
    format!(r#"<a href="{}">{inside}</a>"#, attribute(href))
}

/// Takes plain text.
pub fn code(words: &str) -> String {
    format!("<code>{}</code>", text(words))
}

/// A table that scrolls in its own box. A row may have an id. Columns whose heading starts with `#` hold numbers.
pub fn table(
    label: &str,
    headings: &[&str],
    rows: impl IntoIterator<Item = (Option<String>, Vec<String>)>,
) -> String {
    let class = |heading: &str| if heading.starts_with('#') { r#" class="number""# } else { "" };
    let head: String = headings
        .iter()
        .map(|heading| {
            format!(r#"<th scope="col"{}>{}</th>"#, class(heading), heading.trim_start_matches('#'))
        })
        .collect();
    let row = |(id, cells): (Option<String>, Vec<String>)| {
        let cells: String = headings
            .iter()
            .zip(cells)
            .map(|(heading, cell)| format!("<td{}>{cell}</td>", class(heading)))
            .collect();
        format!("<tr{}>{cells}</tr>", id.map(|id| format!(r#" id="{}""#, attribute(&id))).unwrap_or_default())
    };
    let body: String = rows.into_iter().map(row).collect();
    format!(
        r#"<div class="scroll" tabindex="0" role="group" aria-label="{}"><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"#,
        attribute(label)
    )
}
