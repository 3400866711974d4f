//! Named regions of the project's own Rust, for the `source` block.

use rustc_lexer::TokenKind;

use crate::prelude::*;
use crate::source::Source;

const OPENS: &str = "// region:";
const CLOSES: &str = "// endregion";
const KEYWORDS: &str = "as break const continue else enum false fn for if impl in let loop match mod move mut pub ref return \
                        self Self static struct true type use where while";

/// `argument` is a file's path from `top`, and a region's name.
pub fn excerpt(top: &Path, argument: &str) -> Result<Markup> {
    let [path, name] = argument.split_whitespace().collect::<Vec<_>>()[..] else {
        bail!("a source block needs a file’s path from the top of the project, and then a region’s name");
    };
    let file = Source::read(top.join(path))?;
    let lines = region(file.whole().body, name).with_context(|| format!("cannot quote {path}"))?;
    let listing = tag!(pre["class" = "scroll", "tabindex" = 0], tag!(code, highlighted(&listing(&lines))));
    let breakable: Markup = path.split_inclusive('/').map(|part| markup![part, tag!(wbr)]).collect();
    Ok(tag!(div["class" = "source"], listing, tag!(small, breakable)))
}

fn region<'a>(text: &'a str, name: &str) -> Result<Vec<&'a str>> {
    let opened = |line: &'a str| Some(line.trim().strip_prefix(OPENS)?.trim());
    let mut lines = text.lines();
    if !lines.any(|line| opened(line) == Some(name)) {
        let names: Vec<_> = text.lines().filter_map(opened).collect();
        let names = if names.is_empty() { "none".into() } else { names.join(", ") };
        bail!("it has no region called “{name}”; it has {names}");
    }
    let rest: Vec<_> = lines.collect();
    match rest.iter().position(|line| line.trim().starts_with(CLOSES) || opened(line).is_some()) {
        Some(end) if opened(rest[end]).is_none() => Ok(rest[..end].to_vec()),
        _ => bail!("its region “{name}” has no “{CLOSES}”"),
    }
}

/// Set against the margin. A region that is all documentation gives its example, as rustdoc shows it.
fn listing(lines: &[&str]) -> String {
    let filled = lines.iter().filter(|line| !line.trim().is_empty());
    let documented = filled.map(|line| line.trim().strip_prefix("//!").or(line.trim().strip_prefix("///")));
    let lines = match documented.collect::<Option<Vec<_>>>() {
        Some(words) => {
            let example = words.split(|line| line.trim().starts_with("```")).nth(1).unwrap_or_default();
            example.iter().copied().filter(|line| !line.trim().starts_with("# ")).collect()
        }
        None => lines.to_vec(),
    };
    let margin = lines.iter().filter_map(|line| line.find(|letter| letter != ' ')).min().unwrap_or(0);
    let lines: Vec<_> = lines.iter().map(|line| line.get(margin..).unwrap_or_default()).collect();
    lines.join("\n").trim_matches('\n').into()
}

fn highlighted(mut rest: &str) -> Markup {
    let (mut markup, mut previous) = (Markup::default(), "");
    for token in rustc_lexer::tokenize(rest) {
        let words;
        (words, rest) = rest.split_at(token.len);
        let class = match token.kind {
            TokenKind::LineComment | TokenKind::BlockComment { .. } => Some("comment"),
            TokenKind::Literal { .. } => Some("literal"),
            TokenKind::Ident if KEYWORDS.split(' ').any(|keyword| keyword == words) => Some("keyword"),
            TokenKind::Ident if matches!(previous, "fn" | "struct") => Some("defined"),
            _ => None,
        };
        markup.push(class.map_or_else(|| words.into(), |class| tag!(span["class" = class], words)));
        if token.kind != TokenKind::Whitespace {
            previous = words;
        }
    }
    markup
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "// region: use\n//! Words.\n//! ```\n//! # hidden();\n//! shown();\n//! ```\n// endregion\n\
                        mod a {\n    // region: less\n    fn less() {\n        1 < 2 // So.\n    }\n    // endregion\n}\n\
                        // region: open\n";

    fn quoted(name: &str) -> Result<String, String> {
        let lines = region(FILE, name).map_err(|error| error.to_string())?;
        Ok(highlighted(&listing(&lines)).to_string().replace("span class=", "").replace("</span>", "|"))
    }

    #[test]
    fn a_region_is_set_against_the_margin_escaped_and_highlighted() {
        let expected = "<\"keyword\">fn| <\"defined\">less|() {\n    <\"literal\">1| &lt; <\"literal\">2| <\"comment\">// So.|\n}";
        assert_eq!(quoted("less").unwrap(), expected);
        assert_eq!(quoted("use").unwrap(), "shown();");
    }

    #[test]
    fn a_missing_or_open_region_is_refused() {
        assert_eq!(quoted("les").unwrap_err(), "it has no region called “les”; it has use, less, open");
        assert_eq!(quoted("open").unwrap_err(), "its region “open” has no “// endregion”");
    }
}
