use leptos::prelude::*;

use crate::page::Still;
use crate::site::Site;

/// Lazy loading skips the picture that the theme hides.
#[component]
pub fn StillImage(still: Still, #[prop(optional)] alt: String) -> impl IntoView {
    let site = expect_context::<Site>();
    view! {
        <img class="still light-only" loading="lazy" alt=alt.clone() src=site.address(&still.light) />
        <img class="still dark-only" loading="lazy" alt=alt src=site.address(&still.dark) />
    }
}
