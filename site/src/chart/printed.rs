//! A chart that the press drew stays as it was printed. It gains a cursor, and fetches its numbers when first read.

use js_sys::Uint8Array;
use leptos::mount::mount_to;
use leptos::prelude::*;
use paperwind_kit::plot::Plot;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, Response};

use super::cursor::{Marks, Values};
use super::reader::Reader;
use crate::browser::select_all;
use crate::site::Site;

pub fn answer_printed_charts(site: &Site) {
    for drawing in select_all("[data-plot]") {
        answer(site, &drawing);
    }
}

fn answer(site: &Site, drawing: &Element) -> Option<()> {
    let (address, area) =
        (site.address(&drawing.get_attribute("data-plot")?), drawing.closest(".plot-area").ok()??);
    let region = area.parent_element()?.query_selector(".plot-reading").ok()??;
    let plot = RwSignal::new(None);
    let reader = Reader::new(plot.into());
    // After a failure it tries again when the reader comes back, and not at every move.
    let is_wanted = Memo::new(move |_| reader.is_in_use() && plot.read().is_none());
    Effect::new(move || {
        if is_wanted.get() {
            spawn_local(load(address.clone(), plot, reader.has_failed));
        }
    });
    for (holder, part) in
        [(area, view! { <Marks reader /> }.into_any()), (region, view! { <Values reader /> }.into_any())]
    {
        mount_to(holder.unchecked_into(), move || part).forget();
    }
    Some(())
}

async fn load(address: String, plot: RwSignal<Option<Plot>>, has_failed: RwSignal<bool>) {
    if let Some(fetched) = fetch(&address).await {
        plot.set(Some(fetched));
    }
    has_failed.set(plot.read_untracked().is_none());
}

async fn fetch(address: &str) -> Option<Plot> {
    let reply: Response = JsFuture::from(window().fetch_with_str(address)).await.ok()?.unchecked_into();
    let bytes = JsFuture::from(Some(reply).filter(Response::ok)?.array_buffer().ok()?).await.ok()?;
    postcard::from_bytes(&Uint8Array::new(&bytes).to_vec()).ok()
}
