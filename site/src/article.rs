//! The blocks of an article.
//!
//! A browser's reader view goes by names. It drops whatever has the class `supplemental`, as a demo's controls do.
//! It keeps whatever has the class `content`, as a demo does, whatever its anchor may sound like.

use leptos::prelude::*;

use crate::chart::Chart;
use crate::demo::DemoFrame;
use crate::page::{Block, Card, ChartBlock};
use crate::still::StillImage;

#[component]
pub fn ArticleBlock(block: Block) -> AnyView {
    match block {
        // A browser's reader view takes a short `div` with links in it for a menu, and drops it.
        Block::Prose { html } => view! { <section class="prose" inner_html=html></section> }.into_any(),
        Block::Heading { level, id, text } => {
            let link = view! { <a href=format!("#{id}")>{text}</a> };
            if level == 2 {
                view! { <h2 id=id>{link}</h2> }.into_any()
            } else {
                view! { <h3 id=id>{link}</h3> }.into_any()
            }
        }
        Block::Hood { id, kicker, title, blocks } => view! {
            <details class="hood" id=id>
                <summary><span class="kicker">{kicker}</span> " " {title}</summary>
                {blocks.into_iter().map(|block| view! { <ArticleBlock block /> }).collect_view()}
            </details>
        }
        .into_any(),
        Block::Chart(block) => view! { <ChartFigure block /> }.into_any(),
        Block::Demo(block) => view! { <DemoFrame block /> }.into_any(),
        Block::Cards(cards) => {
            let cards = cards.into_iter().map(|card| view! { <CardItem card /> });
            view! { <ul class="cards wide">{cards.collect_view()}</ul> }.into_any()
        }
    }
}

#[component]
fn ChartFigure(block: ChartBlock) -> impl IntoView {
    view! {
        <figure class="chart" id=format!("chart-{}", block.table)>
            <Chart figure=block.figure />
            <div class="chart-data" inner_html=block.data_html></div>
            <figcaption inner_html=block.caption_html></figcaption>
        </figure>
    }
}

#[component]
fn CardItem(card: Card) -> impl IntoView {
    view! {
        <li>
            <a href=card.link.href>
                <span class="picture" class:whole=card.is_sketch><StillImage still=card.still is_on_card=true /></span>
                <span class="kicker">{card.kicker}</span>
                <strong>{card.link.title}</strong>
                <span>{card.summary}</span>
            </a>
        </li>
    }
}
