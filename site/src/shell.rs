//! What surrounds an article: masthead, title, contents and the way on.

use std::rc::Rc;

use leptos::prelude::*;

use crate::article::block;
use crate::demo::Demos;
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

impl Site {
    pub fn of(page: &Page, query: String) -> Self {
        let demos = Demos::new(&page.root, &page.scripts);
        Self { root: page.root.clone(), layout: page.layout, query, theme: Theme::watch(), demos }
    }
}

/// One element of a page, still to be rendered.
pub type Part = Box<dyn FnOnce(&Site) -> AnyView>;

/// Finds the elements that [`parts`] renders, in the same order.
pub const PARTS: &str = ".masthead, #main > :not(article), #main > article > *, main.embed > :not(h1)";

pub fn parts(mut page: Page) -> Vec<Part> {
    let mut parts = Vec::<Part>::new();
    let sections = page.blocks.iter().filter_map(|block| match block {
        Block::Heading { level: 2, id, text } => Some(Link { href: format!("#{id}"), title: text.clone() }),
        _ => None,
    });
    let sections: Vec<_> = sections.collect();
    let mut blocks = std::mem::take(&mut page.blocks).into_iter();
    let page = Rc::new(page);
    if page.layout != Layout::Embed {
        let (above, below) = (page.clone(), page.clone());
        let first = (page.layout == Layout::Home).then(|| blocks.next()).flatten();
        parts.push(Box::new(move |site| masthead(site, &above)));
        parts.push(Box::new(move |site| match first {
            Some(first) => hero(site, &below, first),
            None => title(&below, sections),
        }));
    }
    parts.extend(blocks.map(|one| Box::new(move |site: &Site| block(site, one)) as Part));
    parts.extend(page.chapter.map(|here| Box::new(move |_: &Site| onward(&page, here)) as Part));
    parts
}

/// The whole page: its parts, in the landmarks that hold them.
#[cfg(not(target_arch = "wasm32"))]
pub fn shell(page: Page) -> AnyView {
    let (site, title) = (Site::of(&page, String::new()), page.title.clone());
    let mut parts = parts(page).into_iter().map(|part| part(&site));
    if site.layout == Layout::Embed {
        return view! { <main class="embed"><h1 class="unseen">{title}</h1> {parts.collect_view()}</main> }
            .into_any();
    }
    view! {
        <a class="skip" href="#main">"Skip to the text"</a>
        {parts.next()}
        <main id="main" tabindex="-1">
            {parts.next()}
            <article class="article">{parts.collect_view()}</article>
        </main>
        <footer class="colophon">
            <nav aria-label="More"><ul>{links(&site.root, MORE)}</ul></nav>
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

fn hero(site: &Site, page: &Page, demo: Block) -> AnyView {
    let start = page.chapters.first().map(|chapter| chapter.href.clone());
    view! {
        <section class="hero">
            {block(site, demo)}
            <div class="hero-words">
                <h1>{page.title.clone()}</h1>
                <p>{page.summary.clone()}</p>
                <a href=start>"Start reading"</a>
            </div>
        </section>
    }
    .into_any()
}

fn title(page: &Page, sections: Vec<Link>) -> AnyView {
    let sections = sections.into_iter().map(|Link { href, title }| item(href, title, None));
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

fn onward(page: &Page, here: usize) -> AnyView {
    let step = |index: Option<usize>, rel: &'static str, word: &'static str| {
        let Link { href, title } = page.chapters.get(index?)?.clone();
        Some(view! { <a href=href rel=rel><span class="kicker">{word}</span> {title}</a> })
    };
    let (previous, next) =
        (step(here.checked_sub(1), "prev", "Previous"), step(Some(here + 1), "next", "Next"));
    view! { <nav class="onward" aria-label="Chapters">{previous} {next}</nav> }.into_any()
}
