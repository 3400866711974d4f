//! Markdown as GitHub reads it: each form is set, or refused with its line.

use std::fs;

use crate::{FRONT, assert_faults, assert_has, content_with, press, press_folder, put};

#[test]
fn each_alert_is_a_named_note() {
    let names = ["Note", "Tip", "Important", "Warning", "Caution"];
    let html =
        press(&names.map(|name| format!("> [!{}]\n> Mind *it*.\n\n", name.to_uppercase())).concat()).unwrap();
    for name in names {
        assert_has(&html, &[&format!("<p class=\"kicker\">{name}</p><p>Mind <em>it</em>.</p>")]);
    }
    assert_eq!((html.matches("role=\"note\"").count(), html.contains("[!")), (5, false));
}

#[test]
fn struck_words_tasks_addresses_emoji_and_formulas_are_set() {
    let html = press(
        "## Hot :fire:\n\n~~old~~ ~older~ :warning: $`x`$\n\n- [ ] Light it\n- [x] Blow\n\n1. [X] Loose\n\n2. Plain\n\n\
         See “https://example.org/a_b?c=1”, www.example.org. Or ask@example.org, <too@example.org>, \
         [www.example.com](https://example.com \"Why\") and [this][far].\n\n[far]: https://example.net\n\n```math\ny^2\n```",
    )
    .unwrap();
    assert_has(
        &html,
        &[
            "<a href=\"#hot-fire\">Hot 🔥</a>",
            "<del>old</del> <del>older</del> ⚠️ <math><mi>x</mi></math>",
            r#"<li class="to-do"><span class="tick-box" role="img" aria-label="To do:"></span>Light it"#,
            r#"aria-label="Done:"></span>Blow"#,
            r#"<li class="to-do"><p><span class="tick-box done""#,
            "<li><p>Plain",
            r#"“<a href="https://example.org/a_b?c=1">https://example.org/a_b?c=1</a>”"#,
            r#"<a href="https://www.example.org">www.example.org</a>."#,
            r#"<a href="mailto:ask@example.org">ask@example.org</a>,"#,
            r#"<a href="mailto:too@example.org">too@example.org</a>"#,
            r#"<a href="https://example.com" title="Why">www.example.com</a>"#,
            r#"<a href="https://example.net">this</a>"#,
            "<math display=\"block\"><msup><mi>y</mi>",
        ],
    );
}

#[test]
fn words_that_only_look_like_signs_stay_words() {
    let words =
        "From ~5 to ~10, at 1:100:2 or 12:30:45, in main.rs, [sic] grid[y][x] and :nothing: cost $5 or $6.";
    let html = press(&format!(
        "{words}\n\n\\[^a] `[^b] :fire:` {{{{table gust x~0.25&x~0.25 share :%1}}}}\n\n> \\[!NOTE] Quoted."
    ));
    assert_has(
        &html.unwrap(),
        &[words, "[^a] <code>[^b] :fire:</code>", ">84.1</data>", "<p>[!NOTE] Quoted."],
    );
}

#[test]
fn code_may_be_in_any_common_language() {
    let fences = ["js", "JS", "python", "c++", "toml", "rust,ignore", "js title=\"a.js\""];
    let html = press(&fences.map(|fence| format!("```{fence}\na < b\n```\n\n")).concat()).unwrap();
    assert_eq!(html.matches("<code>a &lt; b\n</code></pre>").count(), fences.len());
}

#[test]
fn footnotes_are_numbered_as_they_are_met_in_any_block_and_lead_back() {
    let html = press(
        "[^late]: An eddy.\n\nOne[^First] eddy.\n\n```hood Deep\nTwo[^late][^first].\n\n[^deep]: Folded.\n```\n\n\
         Three https://example.org[^deep]\n\n[^first]: By {{cite known}}.\n\n    More.",
    )
    .unwrap();
    let (text, notes) = html.split_once(r#"<h2 id="footnotes">"#).unwrap();
    let marks: Vec<_> = text.split("<a id=\"fn:").skip(1).map(|mark| &mark[..17]).collect();
    assert_eq!(
        marks,
        [
            r##"1:1" href="#fn:1""##,
            r##"2:1" href="#fn:2""##,
            r##"1:2" href="#fn:1""##,
            r##"3:1" href="#fn:3""##
        ]
    );
    assert_has(text, &[">eddy</span></span>", "https://example.org</a><sup"]);
    assert_has(
        notes,
        &[
            r#"<li id="fn:1"><p>By <a class="cite""#,
            "<p>More.</p>\n<a href=\"#fn:1:1\"",
            "<a href=\"#fn:1:2\"",
            r#"<li id="fn:2"><p>An eddy.</p>"#,
            r#"<li id="fn:3"><p>Folded.</p>"#,
            r#"id="ref-known""#,
        ],
    );
    assert!(!html.contains("[^"));
}

#[test]
fn a_demo_s_footnote_goes_with_it_and_an_author_s_own_heading_is_kept() {
    let page = format!(
        "{FRONT}```demo fan\n```\n\n```demo fan\n```\n\nOurs.[^1]\n\n## Footnotes\n\n[^1]: The page’s."
    );
    let content = content_with(page.as_bytes());
    let text = fs::read_to_string(content.path().join("demos/fan.md")).unwrap();
    put(content.path(), "demos/fan.md", format!("{text}Here.[^1]\n\n[^1]: The demo’s.\n").as_bytes());
    let html = press_folder(&content).unwrap();
    assert_has(&html, &[r#"<li id="fn:1"><p>The demo’s."#, r#"<li id="fn:2"><p>The page’s."#]);
    assert_eq!(html.matches(r#"id="footnotes""#).count(), 1);
}

#[test]
fn what_cannot_be_set_is_refused_with_its_line() {
    assert_faults(
        &[],
        &[
            ("\n> [!INFO]\n> Words.", 1, "an alert starts with"),
            ("> [!NOTE] On one line.", 0, "alone on its line"),
            ("One.\nTwo.[^lost]", 1, "[^lost] has no footnote"),
            ("One.\n\n[^idle]: Two.", 2, "nothing refers to"),
            ("One.[^a]\n\n[^a]: Two.\n\n[^A]: Three.", 4, "already written on line"),
            ("## One[^a]", 0, "a heading cannot have a footnote"),
            ("[One[^a] two](#main)", 0, "inside a link"),
            ("\nSee [this][that].", 1, "“[that]” has no address"),
            ("See [this](/two words/).", 0, "between < and >"),
            ("See https://example.org/a--b", 0, "signs that Markdown changes"),
            ("See https://example.org/*a*/b", 0, "signs that Markdown changes"),
            ("See http://example.org", 0, "cannot follow"),
            ("```figrue fan\n```", 0, "no block called “figrue”"),
            ("```mermaid\na --> b\n```", 0, "save it as an image"),
            ("Press <kbd>S</kbd>", 0, "raw HTML"),
        ],
    );
}
