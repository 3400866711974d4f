use leptos::prelude::*;

/// Words that change. A browser that translates a page swaps its text nodes for its own, and a node
/// that Leptos kept would then be updated unseen. So each change replaces all that the span holds.
#[component]
pub fn Text(#[prop(into)] words: Signal<String>) -> AnyView {
    let words = Memo::new(move |_| words.get());
    let node = NodeRef::<leptos::html::Span>::new();
    Effect::new(move || {
        if let Some(span) = node.get() {
            span.set_text_content(Some(&words.read()));
        }
    });
    view! { <span node_ref=node>{words.get_untracked()}</span> }.into_any()
}
