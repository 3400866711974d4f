//! What surrounds an article: masthead, title, contents and the way on. Only the press renders these.

use leptos::prelude::*;

use crate::article::ArticleBlock;
use crate::page::{Block, Guide, Layout, Link, Page};
use crate::site::Site;
use crate::theme::ThemeButton;

/// A page's body as HTML. Its demos are just as the app will first render them.
pub fn render(page: Page) -> String {
    let html = Owner::new().with(|| {
        crate::demo::Demos::provide(page.for_app(), String::new());
        provide_context(page.clone());
        let mut blocks = page.blocks.into_iter().map(|block| view! { <ArticleBlock block /> }.into_any());
        let opening = match page.layout {
            Layout::Embed => {
                return view! { <main class="embed"><h1 class="unseen">{page.title}</h1> {blocks.collect_view()}</main> }
                    .to_html();
            }
            Layout::Home => view! { <Hero demo=blocks.next() /> }.into_any(),
            Layout::Article | Layout::Demo => view! { <Title /> }.into_any(),
        };
        let onward = page.chapter.map(|here| view! { <Onward here /> }.into_any());
        let body = view! {
            <a class="skip" href="#main">"Skip to the text"</a>
            <Masthead />
            <main id="main" tabindex="-1">
                {opening}
                <article class="article">{blocks.chain(onward).collect_view()}</article>
            </main>
            <footer class="colophon">
                <nav aria-label="More"><RouteList routes=MORE /></nav>
                <p>"Paperwind. Text and data are CC BY 4.0; code is MIT or Apache-2.0."</p>
            </footer>
        };
        body.to_html()
    });
    // The markers are for hydration, which the app does not use.
    html.replace("<!>", "").replace("<!--<() />-->", "")
}

/// The three books in this one.
const DOORS: &[(&str, &str)] = &[
    ("air/wind/", "How a solver works"),
    ("physics/pressure/", "The physics of fluids"),
    ("workshop/", "Write your own"),
];

const MORE: &[(&str, &str)] = &[
    ("about/", "About"),
    ("teach/", "For teachers"),
    ("data/", "Data"),
    ("work/", "Your work"),
    ("device/", "On your device"),
    ("parameters/", "Parameters"),
    ("glossary/", "Glossary"),
    ("references/", "References"),
    ("build/#source", "Source"),
];

#[component]
fn LinkItems(links: Vec<Link>, #[prop(optional_no_strip)] current: Option<usize>) -> impl IntoView {
    let items = links.into_iter().enumerate().map(|(index, Link { href, title })| {
        view! { <li><a href=href aria-current=(current == Some(index)).then_some("page")>{title}</a></li> }
    });
    items.collect_view()
}

/// Every chapter, in its part, with this one marked.
#[component]
fn BookContents() -> AnyView {
    let page = expect_context::<Page>();
    let mut parts = page.parts.clone();
    if parts.first().is_none_or(|part| part.0 > 0) {
        parts.insert(0, (0, String::new()));
    }
    let lists = parts.iter().enumerate().map(|(index, (first, title))| {
        let end = parts.get(index + 1).map_or(page.chapters.len(), |next| next.0);
        let (links, current) = (page.chapters[*first..end].to_vec(), page.chapter.and_then(|here| here.checked_sub(*first)));
        view! { <div><p class="kicker">{title.clone()}</p><ol start=first + 1><LinkItems links current /></ol></div> }
    });
    view! { <div class="book-contents">{lists.collect_view()}</div> }.into_any()
}

#[component]
fn RouteList(routes: &'static [(&'static str, &'static str)]) -> impl IntoView {
    let site = expect_context::<Site>();
    let links = routes.iter().map(|&(route, words)| Link { href: site.address(route), title: words.into() });
    view! { <ul><LinkItems links=links.collect() /></ul> }
}

#[component]
fn Masthead() -> AnyView {
    let site = expect_context::<Site>();
    view! {
        <header class="masthead">
            <a class="wordmark" href=site.address("")>
                <svg viewBox="0 0 28 24" aria-hidden="true">
                    <path d="M2 9h13a3.5 3.5 0 1 0-3.3-4.6M2 13h20a3.5 3.5 0 1 0-3.3-4.6M2 17h10a2.8 2.8 0 1 1-2.6 3.8" />
                </svg>
                <span>"Paperwind"</span>
            </a>
            <nav aria-label="Site">
                <details class="menu">
                    <summary>"Chapters"</summary>
                    <div><BookContents /></div>
                </details>
                <a href=site.address("demo/")>"Demos"</a>
                <a href=site.address("teach/")>"Teach"</a>
                <a href=site.address("data/")>"Data"</a>
                <a class="search-link" href=site.address("search/") aria-label="Search"></a>
                <ThemeButton theme=site.theme />
            </nav>
        </header>
    }
    .into_any()
}

#[component]
fn Hero(demo: Option<AnyView>) -> impl IntoView {
    let page = expect_context::<Page>();
    view! {
        <section class="hero">
            {demo}
            <div class="hero-words">
                <p class="kicker" aria-hidden="true">"Paperwind"</p>
                <h1>{page.title.clone()}</h1>
                <p>{page.summary.clone()}</p>
                <nav aria-label="Ways in"><RouteList routes=DOORS /></nav>
            </div>
        </section>
    }
}

#[component]
fn Title() -> impl IntoView {
    let page = expect_context::<Page>();
    let sections = page.blocks.iter().filter_map(|block| match block {
        Block::Heading { level: 2, id, text } => Some(Link { href: format!("#{id}"), title: text.clone() }),
        _ => None,
    });
    let contents = view! { <nav class="contents" aria-label="Contents"><ol><LinkItems links=sections.collect() /></ol></nav> };
    let part = page.parts.iter().rfind(|part| page.chapter >= Some(part.0));
    let kicker = part.map_or(page.kicker.clone(), |(_, title)| format!("{} · {title}", page.kicker));
    view! {
        <header class="title article" class:compact=page.layout == Layout::Demo>
            <p class="kicker">{kicker}</p>
            <h1>{page.title.clone()}</h1>
            <p class="summary">{page.summary.clone()}</p>
            {page.chapter.map(|_| view! { <Needs guide=page.guide.clone() /> {contents} })}
        </header>
    }
}

#[component]
fn Needs(guide: Guide) -> AnyView {
    let words = if guide.needs.is_empty() { "You can start here" } else { "It builds on " };
    let links = guide.needs.into_iter().enumerate().map(|(index, Link { href, title })| {
        view! { {(index > 0).then_some(" and ")} <a href=href>{title}</a> }
    });
    view! { <p class="needs">{format!("About {} minutes · {words}", guide.minutes)} {links.collect_view()}</p> }.into_any()
}

#[component]
fn Onward(here: usize) -> impl IntoView {
    let page = expect_context::<Page>();
    let step = |Link { href, title }, rel: Option<&'static str>, word: &'static str| {
        view! { <a href=href rel=rel><span class="kicker">{word}</span> {title}</a> }
    };
    let before =
        here.checked_sub(1).map(|index| step(page.chapters[index].clone(), Some("prev"), "Previous"));
    let after = page.guide.next.into_iter().enumerate().map(|(index, link)| match index {
        0 => step(link, Some("next"), "Next"),
        _ => step(link, None, "Or branch off"),
    });
    view! {
        <nav class="onward" aria-label="Chapters">
            {before} {after.collect_view()}
            <BookContents />
        </nav>
    }
}
