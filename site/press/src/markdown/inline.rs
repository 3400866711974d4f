//! What stands within a line: computed values, citations, terms, maths and links.

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use paperwind_kit::plot::Ink;
use paperwind_kit::query::{Controls, Query};

use super::signs::with_emoji;
use super::ties::with_units_tied;
use crate::compositor::Compositor;
use crate::glossary::first_use;
use crate::links::{Mention, slug};
use crate::openings::{self, Opening};
use crate::prelude::*;
use crate::source::Place;

/// In a link to a demo, this pair names the part that the sentence is about. It is no part of the query.
const SEE: &str = "see=";

/// What surrounds some words. Each allows less than the last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    Plain,
    /// A term here is taken to be defined here.
    Stressed,
    /// Nothing else can be pressed.
    Link,
}

/// The words before the next `{{ … }}`, what it holds, and the words after it.
fn next_reference(words: &str) -> Result<Option<(&str, &str, &str)>> {
    let Some((_, opened)) = words.split_once("{{") else { return Ok(None) };
    // In TeX a value may open a group, as in x^{{{ … }}}.
    let inner = opened.trim_start_matches('{');
    let (reference, after) = inner.split_once("}}").context("“{{” is not closed by “}}” on the same line")?;
    Ok(Some((&words[..words.len() - inner.len() - 2], reference.trim(), after)))
}

pub fn words(page: &mut Compositor<'_>, mut rest: &str, mode: Mode) -> Result<Markup> {
    let (mut filled, mut follows_number) = (Markup::default(), false);
    while let Some((before, reference, after)) = next_reference(rest)? {
        filled.push(with_terms(page, &with_units_tied(&with_emoji(before), follows_number), mode));
        filled.push(resolve(page, reference, mode)?);
        (rest, follows_number) = (after, !reference.starts_with("cite "));
    }
    Ok(filled.then(with_terms(page, &with_units_tied(&with_emoji(rest), follows_number), mode)))
}

/// A term from the glossary can be pressed where it first appears, unless the page is defining it there.
fn with_terms(page: &mut Compositor<'_>, words: &str, mode: Mode) -> Markup {
    let (Mode::Plain | Mode::Stressed, Some((name, span))) = (mode, first_use(&page.unmet, words)) else {
        return words.into();
    };
    page.unmet.retain(|&(_, other)| other != name);
    let mut term = Markup::from(&words[span.clone()]);
    if mode == Mode::Plain {
        let more = html::link(&format!("{}glossary/#{}", page.root, slug(name)), "In the glossary");
        let note = tag!(p, tag!(strong, name, "."), " ", &page.library.glossary[name].meaning, " ", more);
        term = page.annotated("term", tag!(span, term), note);
    }
    markup![&words[..span.start], term, with_terms(page, &words[span.end..], mode)]
}

fn resolve(page: &mut Compositor<'_>, reference: &str, mode: Mode) -> Result<Markup> {
    if let (Some(key), Mode::Plain | Mode::Stressed) = (reference.strip_prefix("cite "), mode) {
        return page.cite(key);
    }
    let value = page.values().evaluate(reference)?;
    let data = tag!(data["value" = value.number as f32], grouped(&value.shown));
    Ok(match mode {
        Mode::Link => data.with("title", Some(value.origin.words().trim())),
        _ => page.annotated("value", data, value.origin),
    })
}

/// A value in a formula cannot be a button, so one after it shows where they all came from.
pub fn maths(page: &mut Compositor<'_>, mut rest: &str, is_displayed: bool) -> Result<Markup> {
    let (mut tex, mut origins) = (String::new(), Markup::default());
    while let Some((before, reference, after)) = next_reference(rest)? {
        let value = page.values().evaluate(reference)?;
        tex.extend([before, &value.shown.replace('−', "-")]);
        origins.push(value.origin);
        rest = after;
    }
    tex += rest;
    let converter = LatexToMathML::new(MathCoreConfig::default()).map_err(|error| anyhow!("{error:?}"))?;
    let display = if is_displayed { MathDisplay::Block } else { MathDisplay::Inline };
    let converted = converter.convert_with_local_state(&tex, display);
    let mathml = converted.map_err(|error| anyhow!("bad formula “{}”: {error}", tex.trim()))?.mathml;
    let mut formula = Markup::mathml(mathml);
    if origins != Markup::default() {
        let label = tag!(span["class" = "unseen"], "Where its numbers came from");
        let mark = tag!(span["aria-hidden" = true], "?").then(label);
        formula.push(page.note_button(mark, origins).with("class", Some("mark")));
    }
    Ok(formula)
}

pub fn inked(name: &str, inside: Markup) -> Result<Markup> {
    let names = Ink::ALL.map(|ink| ink.1);
    ensure!(names.contains(&name), "there is no ink called “{name}”; the inks are {}", names.join(", "));
    Ok(tag!(span["class" = "ink", "style" = format!("--ink: var(--ink-{name})")], inside))
}

pub fn link(page: &mut Compositor<'_>, address: &str, inside: Markup, place: Place<'_>) -> Result<Markup> {
    let mut mention = |target: String| page.mentions.push(Mention { target, place: place.to_string() });
    if address.starts_with('#') {
        mention(format!("{}{address}", page.route));
        return Ok(html::link(address, inside));
    }
    if let Some(path) = address.strip_prefix('/') {
        let (target, query) = path.split_once('?').unwrap_or((path, ""));
        match target.trim_end_matches('/').split_once('/') {
            Some(("demo" | "embed", id)) if !query.is_empty() => check_query(id, query)?,
            _ => ensure!(query.is_empty(), "only a demo’s address takes a query"),
        }
        mention(target.into());
        return Ok(html::link(&format!("{}{path}", page.root), inside));
    }
    match address.split_once(':') {
        Some(("https" | "mailto", _)) => Ok(html::link(address, inside)),
        Some(("set" | "replay", rest)) => {
            let (rest, anchor) = rest.split_once('#').unwrap_or((rest, ""));
            let (id, query) = rest.split_once('?').unwrap_or((rest, ""));
            let id = id.to_ascii_lowercase();
            let block = openings::driven(&page.openings, page.passed, &id, anchor)?;
            let (sights, pairs): (Vec<_>, Vec<_>) = query.split('&').partition(|pair| pair.starts_with(SEE));
            let query = block.map_or(pairs.join("&"), |block| block.with(&pairs.join("&")));
            check_query(&id, &query)?;
            let sight = sights.last().map(|pair| sight(page, block, &pair[SEE.len()..])).transpose()?;
            let link = tag!(a["href" = format!("{}demo/{id}/?{query}", page.root), "data-sets" = id], inside);
            Ok(link.with("data-drives", block.map(|block| &block.anchor)).with("data-see", sight))
        }
        _ => bail!(
            "cannot follow the link “{address}”; start it with /, #, https:, mailto:, set:, replay: or ink:, or quote it as `code`"
        ),
    }
}

/// What a link is to bring on screen: a control by its name, or a chart by its place among those shown, from 0.
fn sight(page: &Compositor<'_>, block: Option<&Opening>, name: &str) -> Result<String> {
    let block = block.context("“see” needs a block of that demo on this page")?;
    let Query { settings, framing, controls, .. } = block.checked()?;
    let charts =
        (0..page.library.demos[&*block.id].block.figures.len()).filter(|&index| framing.shows_chart(index));
    let charts = charts.enumerate().map(|(place, index)| (format!("chart-{}", index + 1), place.to_string()));
    let shows_all = !block.is_figure && framing.controls.is_none() && controls != Controls::Hide;
    let params = settings.spec().params.iter().filter(|param| shows_all || framing.lists(param.name));
    let sights: BTreeMap<_, _> =
        charts.chain(params.map(|param| (param.name.into(), param.name.into()))).collect();
    sights.get(name).cloned().with_context(|| {
        let names: Vec<_> = sights.keys().map(String::as_str).collect();
        format!(
            "“see” must be a chart or a control of that block ({}), but it was “{name}”",
            names.join(", ")
        )
    })
}

fn check_query(id: &str, query: &str) -> Result<()> {
    catalogue::find(id).and_then(|spec| Query::parse_strictly(spec, query)).map(drop).map_err(Error::msg)
}

/// With commas between the thousands.
fn grouped(number: &str) -> String {
    let whole = number.find('.').unwrap_or(number.len());
    let first = number.find(|letter: char| letter.is_ascii_digit()).unwrap_or(0);
    let mut grouped = number.to_string();
    for at in (first + 1..whole).rev().skip(2).step_by(3) {
        grouped.insert(at, ',');
    }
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
