//! What surrounds an article: masthead, title, contents and the way on.

use leptos::prelude::*;

use crate::article::blocks;
use crate::demo::{self, Demos};
use crate::page::{Block, Layout, Link, Page};
use crate::theme::{Theme, theme_button};

/// What every part of a page may need.
#[derive(Clone)]
pub struct Site {
    pub root: String,
    pub layout: Layout,
    /// The address's query, on the routes that take one.
    pub query: String,
    pub theme: Theme,
    pub demos: Demos,
}

pub fn shell(mut page: Page, query: String) -> AnyView {
    let demos = Demos::new(&page.root, &page.scripts);
    let site = Site { root: page.root.clone(), layout: page.layout, query, theme: Theme::watch(), demos };
    if page.layout == Layout::Embed {
        return view! {
            <main class="embed">
                <h1 class="unseen">{page.title}</h1>
                {blocks(&site, page.blocks)}
            </main>
        }
        .into_any();
    }

    let opening = if page.layout == Layout::Home { hero(&site, &mut page) } else { title(&page) };
    view! {
        <a class="skip" href="#main">"Skip to the text"</a>
        {masthead(&site, &page)}
        <main id="main" tabindex="-1">
            {opening}
            <article class="article">{blocks(&site, std::mem::take(&mut page.blocks))} {onward(&page)}</article>
        </main>
        {demo::prose_links(demos)}
        <footer class="colophon">
            <nav aria-label="More"><ul>{links(&page.root, MORE)}</ul></nav>
            <p>"Paperwind. Text and data are CC BY 4.0; code is MIT or Apache-2.0."</p>
        </footer>
    }
    .into_any()
}

const MORE: &[(&str, &str)] = &[
    ("about/", "About"),
    ("teach/", "For teachers"),
    ("data/", "Data"),
    ("device/", "On your device"),
    ("parameters/", "Parameters"),
    ("glossary/", "Glossary"),
    ("references/", "References"),
];

fn item(href: String, words: String, current: Option<&'static str>) -> AnyView {
    view! { <li><a href=href aria-current=current>{words}</a></li> }.into_any()
}

fn links(root: &str, routes: &[(&str, &str)]) -> Vec<AnyView> {
    routes.iter().map(|&(route, words)| item(format!("{root}{route}"), words.into(), None)).collect()
}

fn masthead(site: &Site, page: &Page) -> AnyView {
    let chapters = page.chapters.iter().enumerate().map(|(index, Link { href, title })| {
        item(href.clone(), title.clone(), (page.chapter == Some(index)).then_some("page"))
    });
    view! {
        <header class="masthead">
            <a class="wordmark" href=page.root.clone()>
                <svg viewBox="0 0 28 24" aria-hidden="true">
                    <path d="M2 9h13a3.5 3.5 0 1 0-3.3-4.6M2 13h20a3.5 3.5 0 1 0-3.3-4.6M2 17h10a2.8 2.8 0 1 1-2.6 3.8" />
                </svg>
                "Paperwind"
            </a>
            <nav aria-label="Site">
                <details class="menu">
                    <summary>"Chapters"</summary>
                    <div><ol>{chapters.collect_view()}</ol><ul>{links(&page.root, &MORE[1..3])}</ul></div>
                </details>
                <a href=format!("{}demo/", page.root)>"Demos"</a>
                <a class="on-wide" href=format!("{}data/", page.root)>"Data"</a>
                <a class="on-wide" href=format!("{}teach/", page.root)>"Teach"</a>
                <a class="search-link" href=format!("{}search/", page.root) aria-label="Search"></a>
                {theme_button(site.theme)}
            </nav>
        </header>
    }
    .into_any()
}

fn hero(site: &Site, page: &mut Page) -> AnyView {
    let Block::Demo(block) = page.blocks.remove(0) else {
        unreachable!("the press checks that home opens on a demo")
    };
    let start = page.chapters.first().map(|chapter| chapter.href.clone());
    view! {
        <section class="hero">
            {demo::frame(site, block)}
            <div class="hero-words">
                <h1>{page.title.clone()}</h1>
                <p>{page.summary.clone()}</p>
                <a href=start>"Start reading"</a>
            </div>
        </section>
    }
    .into_any()
}

fn title(page: &Page) -> AnyView {
    let sections = page.blocks.iter().filter_map(|block| match block {
        Block::Heading { level: 2, id, text } => Some(item(format!("#{id}"), text.clone(), None)),
        _ => None,
    });
    let contents = page.chapter.map(
        |_| view! { <nav class="contents" aria-label="Contents"><ol>{sections.collect_view()}</ol></nav> },
    );
    view! {
        <header class=if page.layout == Layout::Demo { "title article compact" } else { "title article" }>
            <p class="kicker">{page.kicker.clone()}</p>
            <h1>{page.title.clone()}</h1>
            <p class="summary">{page.summary.clone()}</p>
            {contents}
        </header>
    }
    .into_any()
}

fn onward(page: &Page) -> Option<AnyView> {
    let step = |index: Option<usize>, rel: &'static str, word: &'static str| {
        let Link { href, title } = page.chapters.get(index?)?.clone();
        Some(view! { <a href=href rel=rel><span class="kicker">{word}</span> {title}</a> })
    };
    let here = page.chapter?;
    let (previous, next) =
        (step(here.checked_sub(1), "prev", "Previous"), step(Some(here + 1), "next", "Next"));
    Some(view! { <nav class="onward" aria-label="Chapters">{previous} {next}</nav> }.into_any())
}
