//! Tables on the clipboard. A CSV needs a full stop and commas, which half the world's spreadsheets do not expect.

use leptos::html;
use paperwind_site::browser;

use crate::files::fetch_sheet;
use crate::parts::Copyable;
use crate::prelude::*;

fn pasteable(sheet: &Sheet) -> String {
    let language = window().navigator().language().unwrap_or("en".into());
    let half = String::from(js_sys::Number::from(0.5).to_locale_string(&language));
    sheet.to_pasteable(if half.contains(',') { ',' } else { '.' })
}

/// Once pressed it shows its text, to copy by hand if the browser refuses.
#[component]
pub fn PasteButton(#[prop(into)] sheet: Signal<Sheet>) -> impl IntoView {
    let (source, status) = (NodeRef::<html::Textarea>::new(), NodeRef::<html::Span>::new());
    let copy = move |_| {
        let Some((source, status)) = source.get_untracked().zip(status.get_untracked()) else { return };
        source.set_value(&pasteable(&sheet.read_untracked()));
        source.set_hidden(false);
        browser::copy(&source, &status);
    };
    Effect::new(move || {
        sheet.track();
        if let Some((source, status)) = source.get_untracked().zip(status.get_untracked()) {
            source.set_hidden(true);
            status.set_text_content(None);
        }
    });
    view! {
        <button type="button" on:click=copy>"Copy for a spreadsheet"</button>
        <span node_ref=status role="status"></span>
        <textarea node_ref=source class="pasted" name="pasted" aria-label="The table, to paste" wrap="off" rows="2" readonly hidden></textarea>
    }
}

/// Shows the CSV at this address, ready to paste.
pub fn offer_file(host: HtmlElement, csv: String) {
    wasm_bindgen_futures::spawn_local(async move {
        match fetch_sheet(csv).await {
            Ok(sheet) => {
                let text = pasteable(&sheet);
                let label = "With tabs, and your own decimal sign";
                mount_to(host, move || view! { <Copyable label name="pasted" text /> }).forget();
            }
            Err(words) => host.set_text_content(Some(&words)),
        }
    });
}
