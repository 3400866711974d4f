//! Files to and from the reader's device, and the site's own.

use std::time::Duration;

use js_sys::Array;
use paperwind_site::chart::paint_poster;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, CanvasRenderingContext2d, HtmlCanvasElement, Response, Url};

use crate::dialog::is_framed;
use crate::prelude::*;
use crate::sandbox::offer_copy;

/// Downloads a string or a blob as a file of this MIME type. In a frame, it is offered for copying too.
pub fn save(name: &str, kind: &str, content: &JsValue) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    let blob = Blob::new_with_blob_sequence_and_options(&Array::of1(content), &options)?;
    let (link, address) = (document().create_element("a")?, Url::create_object_url_with_blob(&blob)?);
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.unchecked_into::<HtmlElement>().click();
    set_timeout(move || _ = Url::revoke_object_url(&address), Duration::from_secs(60));
    if is_framed() {
        let offer = offer_copy(name.into(), blob);
        leptos::task::spawn_local(async { _ = offer.await });
    }
    Ok(())
}

/// Byte for byte as the command line gives it.
pub fn save_csv(name: &str, sheet: &Sheet) {
    _ = save(&format!("{name}.csv"), "text/csv", &sheet.to_csv().into());
}

/// For a table that can hold any letters. Excel reads a CSV as UTF-8 only if it starts with a byte-order mark.
pub fn save_for_spreadsheet(name: &str, sheet: &Sheet) {
    _ = save(&format!("{name}.csv"), "text/csv", &format!("\u{feff}{}", sheet.to_csv()).into());
}

pub fn save_png(name: &str, canvas: &HtmlCanvasElement) {
    let name = format!("{name}.png");
    let save_picture = Closure::once_into_js(move |picture: Option<Blob>| {
        if let Some(picture) = picture {
            _ = save(&name, "image/png", &picture);
        }
    });
    _ = canvas.to_blob(save_picture.unchecked_ref());
}

pub fn new_canvas() -> Option<(HtmlCanvasElement, CanvasRenderingContext2d)> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let context = canvas.get_context("2d").ok()??.unchecked_into();
    Some((canvas, context))
}

pub fn save_chart(name: &str, plot: &Plot) -> Option<()> {
    let (canvas, context) = new_canvas()?;
    paint_poster(&canvas, plot, &format!("Paperwind, engine {ENGINE_VERSION}. CC BY 4.0."))?;
    let style = window().get_computed_style(&document().body()?.into()).ok()??;
    context.reset_transform().ok()?;
    context.set_global_composite_operation("destination-over").ok()?;
    context.set_fill_style_str(&style.get_property_value("background-color").ok()?);
    context.fill_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
    save_png(name, &canvas);
    Some(())
}

pub async fn fetch_sheet(address: String) -> Result<Sheet, String> {
    let text = async {
        let response: Response =
            JsFuture::from(window().fetch_with_str(&address)).await.ok()?.unchecked_into();
        JsFuture::from(Some(response).filter(Response::ok)?.text().ok()?).await.ok()?.as_string()
    };
    text.await
        .and_then(|text| Sheet::from_csv(&text).ok())
        .ok_or(format!("Could not load {address}. Check the connection."))
}
