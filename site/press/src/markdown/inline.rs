//! Prose to HTML: links, computed values, citations and maths.

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use paperwind_scenes::catalogue;
use paperwind_scenes::plot::Ink;
use paperwind_scenes::query::Query;
use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use super::{Compositor, Located, PLAIN_CODE};
use crate::glossary::first_use;
use crate::html::{attribute, link, text as escape};
use crate::links::{Mention, slug};
use crate::source::{Place, Text};

impl Compositor<'_> {
    pub(super) fn html(&mut self, text: Text<'_>, events: Vec<Located<'_>>) -> Result<String> {
        let (mut in_code, mut link_end, mut is_stressed) = (false, "", false);
        let mut convert = |event, place| -> Result<Event<'_>> {
            let html = match event {
                Event::Text(words) if !in_code => {
                    let mode = if link_end == "</a>" {
                        Mode::Link
                    } else {
                        Mode::Prose { has_terms: !is_stressed && link_end.is_empty() }
                    };
                    self.fill(&words, mode, &mut String::new())?
                }
                Event::Start(Tag::Emphasis | Tag::Strong | Tag::TableHead)
                | Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::TableHead) => {
                    is_stressed = matches!(event, Event::Start(_));
                    return Ok(event);
                }
                Event::InlineMath(tex) => self.maths(&tex, MathDisplay::Inline)?,
                Event::DisplayMath(tex) => {
                    format!(
                        r#"<span class="scroll formula" tabindex="0">{}</span>"#,
                        self.maths(&tex, MathDisplay::Block)?
                    )
                }
                Event::Start(Tag::Link { dest_url, .. }) => {
                    let start;
                    (start, link_end) = self.link(&dest_url, place)?;
                    start
                }
                Event::End(TagEnd::Link) => std::mem::take(&mut link_end).into(),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info)))
                    if !PLAIN_CODE.contains(&&*info) =>
                {
                    bail!("a “{info}” block cannot stand inside a list, a quotation or a caption")
                }
                Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock) => {
                    in_code = !in_code;
                    if in_code { r#"<pre class="scroll" tabindex="0"><code>"# } else { "</code></pre>" }
                        .into()
                }
                Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Image { .. }) => {
                    bail!("raw HTML and images are not allowed, because the press cannot check them")
                }
                other => return Ok(other),
            };
            Ok(Event::InlineHtml(html.into()))
        };
        let events = events.into_iter().map(|(event, offset)| {
            let place = text.place(offset);
            convert(event, place).map_err(|error| place.error(format!("{error:#}")))
        });
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, events.collect::<Result<Vec<_>>>()?.into_iter());
        Ok(html
            .replace("<table>", r#"<div class="scroll" tabindex="0"><table>"#)
            .replace("</table>", "</table></div>"))
    }

    /// Replaces each `{{ … }}`. Where a value cannot be a button, its origin is added to `origins`.
    fn fill(&mut self, words: &str, mode: Mode, origins: &mut String) -> Result<String> {
        let (mut filled, mut rest) = (String::new(), words);
        while let Some((before, after)) = rest.split_once("{{") {
            // In TeX a value may open a group, as in x^{{{ … }}}.
            let inner = after.trim_start_matches('{');
            let (reference, after_reference) =
                inner.split_once("}}").context("“{{” is not closed by “}}” on the same line")?;
            filled += &self.words(before, mode);
            filled += &after[..after.len() - inner.len()];
            filled += &self.reference(reference.trim(), mode, origins)?;
            rest = after_reference;
        }
        Ok(filled + &self.words(rest, mode))
    }

    /// A term from the glossary can be pressed where it first appears, unless the page is defining it there.
    fn words(&mut self, words: &str, mode: Mode) -> String {
        let plain = |words: &str| escape(words).replace(" %", "\u{a0}%");
        let found = first_use(&self.library.glossary, words, |name| !self.defined.contains(name));
        let (Mode::Prose { has_terms }, Some((name, span))) = (mode, found) else {
            return if mode == Mode::Maths { words.into() } else { plain(words) };
        };
        self.defined.insert(name.into());
        let mut term = plain(&words[span.clone()]);
        if has_terms {
            let more = link(&format!("{}glossary/#{}", self.root, slug(name)), "In the glossary");
            let note = format!(
                "<p><strong>{}.</strong> {} {more}</p>",
                escape(name),
                escape(&self.library.glossary[name].meaning)
            );
            term = self.annotated("term", &term, note);
        }
        plain(&words[..span.start]) + &term + &self.words(&words[span.end..], mode)
    }

    fn reference(&mut self, reference: &str, mode: Mode, origins: &mut String) -> Result<String> {
        if let (Some(key), Mode::Prose { .. }) = (reference.strip_prefix("cite "), mode) {
            let work = self
                .library
                .references
                .get(key)
                .with_context(|| format!("there is no “{key}” in references.toml"))?;
            self.cited.insert(key.into());
            self.anchors.insert(format!("ref-{key}"));
            return Ok(format!(
                r##"<a class="cite" href="#ref-{}">{}</a>"##,
                attribute(key),
                escape(&work.cite)
            ));
        }
        let value = self.values().evaluate(reference)?;
        let data = |title: &str| {
            format!(r#"<data value="{}"{title}>{}</data>"#, value.number as f32, grouped(&value.shown))
        };
        *origins += &value.origin_html;
        Ok(match mode {
            Mode::Maths => value.shown.replace('−', "-"),
            Mode::Link => {
                data(&format!(r#" title="{}""#, attribute(crate::search::words(&value.origin_html).trim())))
            }
            Mode::Prose { .. } => self.annotated("value", &data(""), value.origin_html.clone()),
        })
    }

    fn maths(&mut self, tex: &str, display: MathDisplay) -> Result<String> {
        let mut origins = String::new();
        let tex = self.fill(tex, Mode::Maths, &mut origins)?;
        let converter =
            LatexToMathML::new(MathCoreConfig::default()).map_err(|error| anyhow!("{error:?}"))?;
        let converted = converter.convert_with_local_state(&tex, display);
        let mathml = converted.map_err(|error| anyhow!("bad formula “{}”: {error}", tex.trim()))?.mathml;
        let mark =
            r#"<span aria-hidden="true">?</span><span class="unseen">Where its numbers came from</span>"#;
        Ok(if origins.is_empty() { mathml } else { mathml + &self.annotated("value mark", mark, origins) })
    }

    /// The opening and closing tags.
    fn link(&mut self, address: &str, place: Place<'_>) -> Result<(String, &'static str)> {
        let anchor = |href: &str, more: &str| (format!(r#"<a href="{}"{more}>"#, attribute(href)), "</a>");
        let mut mention = |target: String| self.mentions.push(Mention { target, place: place.to_string() });
        if address.starts_with('#') {
            mention(format!("{}{address}", self.route));
            return Ok(anchor(address, ""));
        }
        if let Some(path) = address.strip_prefix('/') {
            let (target, query) = path.split_once('?').unwrap_or((path, ""));
            match target.trim_end_matches('/').split_once('/') {
                Some(("demo" | "embed", id)) if !query.is_empty() => check_query(id, query)?,
                _ => ensure!(query.is_empty(), "only a demo’s address takes a query"),
            }
            mention(target.into());
            return Ok(anchor(&format!("{}{path}", self.root), ""));
        }
        match address.split_once(':') {
            Some(("https", _)) => Ok(anchor(address, "")),
            Some(("ink", name)) => {
                let names = Ink::ALL.map(|ink| ink.1);
                ensure!(
                    names.contains(&name),
                    "there is no ink called “{name}”; the inks are {}",
                    names.join(", ")
                );
                Ok((format!(r#"<span class="ink" style="--ink: var(--ink-{name})">"#), "</span>"))
            }
            Some((verb @ ("set" | "replay"), rest)) => {
                let (id, query) = rest.split_once('?').unwrap_or((rest, ""));
                check_query(id, query)?;
                let (id, replays) =
                    (id.to_ascii_lowercase(), if verb == "replay" { " data-replays" } else { "" });
                Ok(anchor(
                    &format!("{}demo/{id}/?{query}", self.root),
                    &format!(r#" data-sets="{id}"{replays}"#),
                ))
            }
            _ => {
                bail!("cannot follow the link “{address}”; start it with /, #, https:, set:, replay: or ink:")
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Prose {
        has_terms: bool,
    },
    /// Inside a link, where nothing else can be pressed.
    Link,
    Maths,
}

fn check_query(id: &str, query: &str) -> Result<()> {
    catalogue::find(id).and_then(|spec| Query::parse_strictly(spec, query)).map(drop).map_err(Error::msg)
}

/// With commas between the thousands.
fn grouped(number: &str) -> String {
    let whole = number.find('.').unwrap_or(number.len());
    let first = number.find(|letter: char| letter.is_ascii_digit()).unwrap_or(0);
    let mut grouped = number.to_string();
    (first + 1..whole).rev().skip(2).step_by(3).for_each(|at| grouped.insert(at, ','));
    grouped
}

#[cfg(test)]
mod tests {
    use super::grouped;

    #[test]
    fn thousands_are_grouped_only_before_the_point() {
        assert_eq!(
            ["999", "3072", "−1234567.1234", "−100"].map(grouped),
            ["999", "3,072", "−1,234,567.1234", "−100"]
        );
    }
}
