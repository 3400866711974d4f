//! The desk: sharing, measuring, capturing, recomputing and searching. The page fetches it on demand.

mod capture;
mod device;
mod files;
mod matching;
mod measure;
mod parts;
mod recompute;
mod search;
mod share;
mod sweep;
mod task;

use leptos::prelude::*;
use paperwind_scenes::protocol::Snapshot;
use paperwind_site::page::{Page, Scripts};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

fn main() {}

/// Where things are, as full addresses.
#[derive(Clone)]
pub struct Site {
    root: String,
    lab: String,
    scalar: String,
}

impl Site {
    fn find() -> Option<Self> {
        let Page { root, scripts: Scripts { lab, scalar, .. }, .. } = Page::of_document()?;
        let root = web_sys::Url::new_with_base(&root, &location().href().ok()?).ok()?.href();
        Some(Self { lab: format!("{root}{lab}"), scalar: format!("{root}{scalar}"), root })
    }

    /// The best engine for jobs that this browser can run.
    fn engine(&self) -> String {
        if paperwind_site::browser::has_simd() { self.lab.clone() } else { self.scalar.clone() }
    }
}

/// Does an errand inside `host`. For a demo's errands, `payload` is its snapshot.
#[wasm_bindgen]
pub fn serve(errand: &str, host: HtmlElement, payload: &[u8]) -> Result<Vec<u8>, String> {
    let site = Site::find().ok_or("This page cannot be read. Reload it.")?;
    let snapshot = || postcard::from_bytes::<Snapshot>(payload).map_err(|error| error.to_string());
    let mount = |view: Box<dyn FnOnce() -> AnyView>| leptos::mount::mount_to(host.clone(), view).forget();
    match errand {
        "unpack" => return share::unpack(&host),
        "share" => share::open(site, &host, snapshot()?),
        "measure" => measure::open(site, &host, snapshot()?),
        "capture" => capture::open(&host),
        "recompute" => {
            let table = host.get_attribute("data-table").unwrap_or_default();
            mount(Box::new(|| recompute::view(site, table)));
        }
        "device" => mount(Box::new(|| device::view(site))),
        "search" => mount(Box::new(|| search::view(site))),
        _ => return Err(format!("There is no errand called “{errand}”.")),
    }
    Ok(Vec::new())
}
