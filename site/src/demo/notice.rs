use leptos::prelude::*;

/// Words above a demo or beside a control, while they are true.
#[component]
pub fn Notice(
    #[prop(into)] when: Signal<bool>,
    #[prop(default = "alert")] role: &'static str,
    children: ChildrenFn,
) -> AnyView {
    view! { <Show when=move || when.get()><div class="notice" role=role>{children()}</div></Show> }.into_any()
}
