//! The desk: sharing, measuring, capturing, recomputing and searching. The page fetches it on demand.

mod capture;
mod copyable;
mod device;
mod dialog;
mod files;
mod measure;
mod parts;
mod paste;
mod practical;
mod prelude;
mod recompute;
mod sandbox;
mod search;
mod shape;
mod share;
mod site;
mod sweep;
mod task;

use crate::parts::open_dialog;
use crate::prelude::*;

fn main() {}

/// Serves a request inside `host`. For a demo's requests, `payload` is its snapshot, or the file of a shape.
#[wasm_bindgen]
pub fn serve(request: &str, host: HtmlElement, payload: &[u8]) -> Result<Vec<u8>, String> {
    let site = Site::find().ok_or("This page cannot be read. Reload it.")?;
    let snapshot = || postcard::from_bytes::<Snapshot>(payload).map_err(|error| error.to_string());
    match request {
        "unpack" => return share::unpack(&host),
        "share" => {
            let (snapshot, figure) = (snapshot()?, host.clone());
            open_dialog(&host, "Share", || view! { <share::Share site figure snapshot /> });
        }
        "measure" => {
            let snapshot = snapshot()?;
            open_dialog(&host, "Measure", || view! { <measure::Measure site snapshot /> });
        }
        "shape" => {
            let setting =
                host.query_selector(".own-shape input").ok().flatten().ok_or("This demo takes no shape.")?;
            let (setting, file) = (setting.unchecked_into(), payload.to_vec());
            open_dialog(&host, "Your own shape", || view! { <shape::OwnShape setting file /> });
        }
        "capture" => open_dialog(&host.clone(), "Capture", || view! { <capture::Capture figure=host /> }),
        "blocked-link" => {
            let address = String::from_utf8_lossy(payload).into_owned();
            open_dialog(&host, "Open on Paperwind", || view! { <sandbox::BlockedLink address /> });
        }
        "recompute" => {
            let name = host.get_attribute("data-table").unwrap_or_default();
            mount_to(host, || view! { <recompute::Recompute site name /> }).forget();
        }
        "record" => practical::record(&host, &snapshot()?),
        "worksheet" => practical::open_worksheet(host),
        "paste" => paste::offer_file(host),
        "device" => mount_to(host, || view! { <device::DeviceChecks site /> }).forget(),
        "search" => mount_to(host, || view! { <search::Search site /> }).forget(),
        _ => return Err(format!("There is no request called “{request}”.")),
    }
    Ok(Vec::new())
}
