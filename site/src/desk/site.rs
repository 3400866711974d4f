use leptos::prelude::location;
use paperwind_site::browser::has_simd;
use paperwind_site::page::{PageData, Scripts};

/// Where things are, as full addresses.
#[derive(Clone)]
pub struct Site {
    pub root: String,
    pub lab: String,
    pub scalar: String,
}

impl Site {
    pub fn find() -> Option<Self> {
        let PageData { root, scripts: Scripts { lab, scalar, .. }, .. } = PageData::of_document()?;
        let root = web_sys::Url::new_with_base(&root, &location().href().ok()?).ok()?.href();
        Some(Self { lab: format!("{root}{lab}"), scalar: format!("{root}{scalar}"), root })
    }

    /// The best engine for jobs that this browser can run.
    pub fn engine(&self) -> String {
        if has_simd() { self.lab.clone() } else { self.scalar.clone() }
    }
}
