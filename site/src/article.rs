//! The blocks of an article.

use leptos::prelude::*;

use crate::chart::figure;
use crate::demo;
use crate::page::{Block, Card, ChartBlock, Still};
use crate::shell::Site;

fn blocks(site: &Site, blocks: Vec<Block>) -> Vec<AnyView> {
    blocks.into_iter().map(|one| block(site, one)).collect()
}

/// Always a single element.
pub fn block(site: &Site, block: Block) -> AnyView {
    match block {
        Block::Prose { html } => view! { <div class="prose" inner_html=html></div> }.into_any(),
        Block::Heading { level, id, text } => {
            let link = view! { <a href=format!("#{id}")>{text}</a> };
            if level == 2 { view! { <h2 id=id>{link}</h2> }.into_any() } else { view! { <h3 id=id>{link}</h3> }.into_any() }
        }
        Block::Hood { id, kicker, title, blocks: inner } => view! {
            <details class="hood" id=id>
                <summary><span class="kicker">{kicker}</span> " " {title}</summary>
                {blocks(site, inner)}
            </details>
        }
        .into_any(),
        Block::Chart(block) => chart(block),
        Block::Demo(block) => demo::frame(site, block),
        Block::Cards(cards) => {
            view! { <ul class="cards wide">{cards.into_iter().map(|one| card(site, one)).collect_view()}</ul> }.into_any()
        }
    }
}

fn chart(block: ChartBlock) -> AnyView {
    view! {
        <figure class="chart" id=format!("chart-{}", block.table)>
            {figure(block.figure, None)}
            <div class="chart-data" inner_html=block.data_html></div>
            <figcaption inner_html=block.caption_html></figcaption>
        </figure>
    }
    .into_any()
}

fn card(site: &Site, card: Card) -> AnyView {
    view! {
        <li>
            <a href=card.link.href>
                <span class="picture">{still(site, &card.still, "")}</span>
                <span class="kicker">{card.kicker}</span>
                <strong>{card.link.title}</strong>
                <span>{card.summary}</span>
            </a>
        </li>
    }
    .into_any()
}

/// Lazy loading skips the picture that the theme hides.
pub fn still(site: &Site, still: &Still, alt: &str) -> AnyView {
    let image = |class: &'static str, path: &str| {
        view! { <img class=class loading="lazy" alt=alt.to_string() src=format!("{}{path}", site.root) /> }
    };
    (image("still light-only", &still.light), image("still dark-only", &still.dark)).into_any()
}
