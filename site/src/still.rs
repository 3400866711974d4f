use leptos::prelude::*;

use crate::page::Still;
use crate::site::Site;

/// Lazy loading skips the picture that the theme hides. A browser's reader view knows no theme, and keeps the
/// light one alone. A screen reader has the description from what holds them.
#[component]
pub fn StillImage(still: Still, #[prop(optional, into)] alt: Signal<String>) -> impl IntoView {
    let site = expect_context::<Site>();
    view! {
        <img class="still light-only" loading="lazy" alt=move || alt.get() src=site.address(&still.light) />
        <img class="still dark-only" loading="lazy" alt="" aria-hidden="true" src=site.address(&still.dark) />
    }
}
