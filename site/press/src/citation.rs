//! How to cite the data: a permanent address and the release's date, as text and as BibTeX.

use crate::editions;
use crate::prelude::*;

/// This release and its date. A new version needs a new line, and a test says so.
pub const RELEASE: Release = Release { version: "0.3.0", date: "2027-01-01" };

pub struct Release {
    pub version: &'static str,
    pub date: &'static str,
}

struct Citation {
    key: String,
    title: String,
    /// Which part of the data it is.
    part: String,
    address: String,
}

impl Citation {
    fn of_table(spec: &TableSpec, home: &str) -> Self {
        Self {
            key: format!("paperwind-{}-{}", RELEASE.version, spec.name),
            title: spec.title.into(),
            part: format!("table {}", spec.name),
            address: format!("{home}{}data/{}.csv", editions::folder(RELEASE.version), spec.name),
        }
    }

    fn of_all(home: &str) -> Self {
        Self {
            key: format!("paperwind-{}", RELEASE.version),
            title: "Data".into(),
            part: "all tables".into(),
            address: format!("{home}{}data/index.json", editions::folder(RELEASE.version)),
        }
    }

    /// The address comes last, so that no full stop clings to it.
    fn text(&self) -> String {
        let (Self { title, part, address, .. }, Release { version, date }) = (self, RELEASE);
        format!("Paperwind, “{title}” ({part}), engine {version}, {date}. CC BY 4.0. {address}")
    }

    fn bibtex(&self) -> String {
        let Release { version, date } = RELEASE;
        let fields = [
            ("author", "{Paperwind}".into()),
            // The inner braces keep a style from changing the case of CO₂ or Re.
            ("title", format!("{{{}}}", latex(&self.title))),
            ("year", date[..4].into()),
            ("note", format!("Engine {version}, {}, {date}. CC BY 4.0", latex(&self.part))),
            ("url", self.address.clone()),
        ];
        let lines = fields.map(|(name, value)| format!("  {name} = {{{value}}},\n"));
        format!("@misc{{{},\n{}}}", self.key, lines.concat())
    }

    /// The stylesheet shows one form at a time.
    fn markup(&self) -> Markup {
        let switch = format!("bibtex-{}", self.key);
        tag!(
            div["class" = "citation"],
            tag!(input["type" = "checkbox", "id" = switch]),
            tag!(label["for" = switch], "As BibTeX"),
            copyable("To cite it", "words", 4, &self.text()),
            copyable("To cite it in BibTeX", "bibtex", 8, &self.bibtex()),
        )
    }
}

pub fn of_table(spec: &TableSpec) -> Markup {
    Citation::of_table(spec, &home()).markup()
}

pub fn of_all() -> Markup {
    let inside = markup![tag!(summary, "All the tables together"), Citation::of_all(&home()).markup()];
    tag!(details["class" = "data", "open" = ""], inside)
}

/// Where the site will live. If the build was not told, `editions.mjs` fills that in.
fn home() -> String {
    match std::env::var("PAPERWIND_URL") {
        Ok(address) if !address.is_empty() => format!("{}/", address.trim_end_matches('/')),
        _ => "./".into(),
    }
}

fn latex(words: &str) -> String {
    let spell = |sign| match sign {
        '&' | '%' | '$' | '#' | '_' => format!("\\{sign}"),
        '{' => r"\textbraceleft{}".into(),
        '}' => r"\textbraceright{}".into(),
        '\\' => r"\textbackslash{}".into(),
        '~' => r"\textasciitilde{}".into(),
        '^' => r"\textasciicircum{}".into(),
        '₂' => r"\textsubscript{2}".into(),
        _ => sign.to_string(),
    };
    words.chars().map(spell).collect()
}

fn copyable(label: &str, class: &str, rows: usize, words: &str) -> Markup {
    let field = tag!(textarea["class" = class, "readonly" = "", "rows" = rows], words);
    tag!(
        div["class" = "copyable"],
        tag!(label, tag!(span["class" = "name"], label), field),
        tag!(button["type" = "button", "class" = "live-only", "data-copy" = ""], "Copy"),
        tag!(span["role" = "status"]),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn this_version_has_its_date() {
        assert_eq!(RELEASE.version, ENGINE_VERSION, "give the new release its date, in RELEASE");
        let date: toml::value::Datetime = RELEASE.date.parse().unwrap();
        assert!(date.date.is_some() && date.time.is_none());
    }

    #[test]
    fn both_forms_hold_the_permanent_address_and_the_date() {
        let citation =
            Citation { title: "5 % of CO₂ & {x}".into(), ..Citation::of_all("https://example.org/a_b/") };
        let address = format!("https://example.org/a_b/v/{ENGINE_VERSION}/data/index.json");
        let (text, bibtex) = (citation.text(), citation.bibtex());
        assert!(text.ends_with(&address) && text.contains(RELEASE.date));
        assert!(bibtex.contains(&format!("url = {{{address}}}")) && bibtex.contains(RELEASE.date));
        assert!(bibtex.contains(r"{{5 \% of CO\textsubscript{2} \& \textbraceleft{}x\textbraceright{}}}"));
    }
}
