use leptos::prelude::*;

use crate::page::Still;
use crate::site::Site;

/// A phone has two cards to a row.
const CARD_SIZES: &str = "(width < 36rem) 45vw, 30rem";

/// Lazy loading skips the picture that the theme hides. A browser's reader view knows no theme, and keeps the
/// light one alone. A screen reader has the description from what holds them.
#[component]
pub fn StillImage(
    still: Still,
    #[prop(optional, into)] alt: Signal<String>,
    #[prop(optional)] is_on_card: bool,
) -> impl IntoView {
    let site = expect_context::<Site>();
    let choices = |path: &str| {
        let (small, full) = (site.address(&Still::small(path)), site.address(path));
        is_on_card.then(|| format!("{small} {}w, {full} {}w", Still::SMALL_WIDTH, Still::WIDTH))
    };
    let sizes = is_on_card.then_some(CARD_SIZES);
    view! {
        <img class="still light-only" loading="lazy" alt=move || alt.get() sizes=sizes srcset=choices(&still.light) src=site.address(&still.light) />
        <img class="still dark-only" loading="lazy" alt="" aria-hidden="true" sizes=sizes srcset=choices(&still.dark) src=site.address(&still.dark) />
    }
}
