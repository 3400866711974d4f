//! Light and dark. `boot.js` applies the stored choice before the first paint, and on coming back to a page.

use leptos::prelude::*;
use web_sys::Event;

use crate::browser::{listen, media, root_element, storage, storage_key};

/// Holds `light` or `dark`. The version is in the key.
const STORED_AS: &str = "theme.v1";
const SYSTEM_DARK: &str = "(prefers-color-scheme: dark)";

#[derive(Clone, Copy)]
pub struct Theme {
    dark: RwSignal<bool>,
}

impl Theme {
    pub fn watch() -> Self {
        let theme = Self { dark: RwSignal::new(cfg!(target_arch = "wasm32") && shown_dark()) };
        Effect::new(move || {
            let follow = move |_: Event| theme.dark.set(shown_dark());
            listen(&media(SYSTEM_DARK), "change", follow);
            listen(&window(), "pageshow", follow);
        });
        theme
    }

    pub fn is_dark(self) -> bool {
        self.dark.get()
    }

    pub(crate) fn track(self) {
        self.dark.track();
    }

    fn toggle(self) {
        let name = if self.dark.get_untracked() { "light" } else { "dark" };
        _ = root_element().set_attribute("data-theme", name);
        // If storage is blocked or full, the choice still holds for this page.
        if let Some(storage) = storage() {
            _ = storage.set_item(&storage_key(STORED_AS), name);
        }
        self.dark.set(shown_dark());
    }
}

fn shown_dark() -> bool {
    root_element()
        .get_attribute("data-theme")
        .map_or_else(|| media(SYSTEM_DARK).matches(), |name| name == "dark")
}

#[component]
pub(crate) fn ThemeButton(theme: Theme) -> AnyView {
    view! {
        <button
            type="button"
            class="theme-button live-only"
            aria-label="Dark theme"
            aria-pressed=move || theme.is_dark().to_string()
            on:click=move |_| theme.toggle()
        >
            <svg viewBox="0 0 20 20" aria-hidden="true">
                <circle cx="10" cy="10" r="7.2" fill="none" stroke="currentColor" stroke-width="1.5" />
                <path d="M10 3a7 7 0 0 1 0 14z" fill="currentColor" />
            </svg>
        </button>
    }
    .into_any()
}
