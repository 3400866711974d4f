//! The desk: sharing, measuring, capturing and recomputing. The page fetches it on demand.

mod capture;
mod confirm;
mod copyable;
mod device;
mod dialog;
mod export;
mod files;
mod marks;
mod measure;
mod parts;
mod paste;
mod practical;
mod prelude;
mod recompute;
mod sandbox;
mod shape;
mod share;
mod site;
mod survey;
mod sweep;
mod task;
mod work;

use js_sys::{Function, Uint8Array};
use paperwind_site::request::{Reply, Request};

use crate::parts::open_dialog;
use crate::prelude::*;

fn main() {}

/// Serves a [`Request`] inside `host`. `hear` takes each [`Reply`].
#[wasm_bindgen]
pub fn serve(host: HtmlElement, request: &[u8], hear: Function) {
    let site = Site::find().expect_throw("the press puts it in each page");
    let reply = move |reply: Reply| {
        let bytes = postcard::to_allocvec(&reply).expect("a reply is plain data");
        _ = hear.call1(&JsValue::NULL, &Uint8Array::from(&bytes[..]));
    };
    let figure = host.clone();
    match postcard::from_bytes(request).expect("the app and the desk ship together") {
        Request::Unpack => reply(Reply::Run(share::unpack(&host))),
        Request::Share(snapshot, query) => {
            open_dialog(&host, "Share", || view! { <share::Share site figure snapshot query /> })
        }
        Request::Measure(snapshot) => {
            let sweeper = sweep::Sweeper::of(&snapshot.setup.id);
            open_dialog(&host, "Measure", move || view! { <measure::Measure site snapshot sweeper /> })
        }
        Request::Survey(snapshot) => {
            let on_tries = UnsyncCallback::new(move |tries| reply(Reply::Tries(tries)));
            survey::begin(&host, site.engine(), &snapshot, on_tries)
        }
        Request::Record(snapshot) => practical::record(&host, &snapshot),
        Request::Readings => practical::show_readings(&host),
        Request::Capture => open_dialog(&host, "Capture", || view! { <capture::Capture figure /> }),
        Request::Shape { outline, file } => {
            let on_shape =
                UnsyncCallback::new(move |(outline, is_drawn)| reply(Reply::Shape { outline, is_drawn }));
            open_dialog(&host, "Your own shape", move || view! { <shape::OwnShape outline file on_shape /> })
        }
        Request::Export(setup) => {
            open_dialog(&host, "Take it home", move || view! { <export::Export setup /> })
        }
        Request::Marks(lessons) => mount_to(host, || view! { <marks::Marks site lessons /> }).forget(),
        Request::WorkHere(subject) => {
            let on_restore = UnsyncCallback::new(move |stamp| reply(Reply::Restore(stamp)));
            open_dialog(&host, "Your work", move || view! { <work::WorkHere site subject on_restore /> })
        }
        Request::AllWork(subjects) => mount_to(host, || view! { <work::AllWork site subjects /> }).forget(),
        Request::BlockedLink(address) => {
            open_dialog(&host, "Open on Paperwind", || view! { <sandbox::BlockedLink address /> })
        }
        Request::Recompute { table } => {
            mount_to(host, || view! { <recompute::Recompute site name=table /> }).forget()
        }
        Request::Paste { csv } => paste::offer_file(host, csv),
        Request::Worksheet { name } => practical::open_worksheet(site, host, name),
        Request::Device => mount_to(host, || view! { <device::DeviceChecks site /> }).forget(),
    }
}
