//! What a demo has to say, in a row of its own under the picture.

use leptos::prelude::*;

use super::live::Live;
use super::readouts::Spoken;

/// Its letters are as wide as those of the usual sentence.
const FILLER: &str = "dust ";

/// Unseen words keep room for `letters`, at any width and size of type, so that a message moves nothing.
#[component]
pub fn MessageRow(live: Live, letters: usize) -> AnyView {
    let room: String = FILLER.chars().cycle().take(letters).collect();
    view! {
        <div class="message-row supplemental">
            <div data-room=(letters > 0).then_some(room)><Spoken class="message" words=live.shown.message /></div>
        </div>
    }
    .into_any()
}
