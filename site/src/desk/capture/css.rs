//! An element's computed style, read as far as a canvas needs it.

use leptos::prelude::window;
use web_sys::{CssStyleDeclaration, Element};

pub struct Style(CssStyleDeclaration);

impl Style {
    pub fn of(element: &Element) -> Option<Self> {
        Some(Self(window().get_computed_style(element).ok()??))
    }

    pub fn get(&self, property: &str) -> String {
        self.0.get_property_value(property).unwrap_or_default()
    }

    /// Without its unit.
    pub fn number(&self, property: &str) -> Option<f64> {
        Some(js_sys::parse_float(&self.get(property))).filter(|number| number.is_finite())
    }

    /// As a canvas takes it.
    pub fn font(&self) -> String {
        ["font-style", "font-weight", "font-size", "font-family"].map(|part| self.get(part)).join(" ")
    }
}

/// A computed colour is always a function, such as `rgb(0, 0, 0)`. This gives each in a list, with what follows it.
pub fn colours(list: &str) -> Vec<(&str, &str)> {
    let mut found = Vec::new();
    let mut rest = list;
    while let Some((open, close)) = rest.find('(').zip(rest.find(')')).filter(|(open, close)| open < close) {
        let start = rest[..open].rfind(' ').map_or(0, |space| space + 1);
        let after = &rest[close + 1..];
        found.push((&rest[start..=close], after.split([',', ')']).next().unwrap_or_default().trim()));
        rest = after;
    }
    found
}

/// In pixels. A percentage is of `whole`, and a keyword has none.
pub fn length(text: &str, whole: f64) -> Option<f64> {
    match text.strip_suffix('%') {
        Some(share) => Some(share.parse::<f64>().ok()? * whole / 100.0),
        None => text.strip_suffix("px")?.parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_are_found_in_shadows_and_gradients() {
        let shadows = colours("rgb(1, 2, 3) 0px 0px 3px, color(srgb 1 1 1 / 0.9) 1px 2px 6px");
        assert_eq!(shadows, [("rgb(1, 2, 3)", "0px 0px 3px"), ("color(srgb 1 1 1 / 0.9)", "1px 2px 6px")]);
        let stops = colours("90deg, rgb(1, 2, 3), rgba(4, 5, 6, 0.5) 0px)");
        assert_eq!(stops, [("rgb(1, 2, 3)", ""), ("rgba(4, 5, 6, 0.5)", "0px")]);
        assert_eq!(colours("none"), []);
    }

    #[test]
    fn a_length_is_pixels_or_a_share() {
        assert_eq!(["2.5px", "50%", "auto"].map(|text| length(text, 30.0)), [Some(2.5), Some(15.0), None]);
    }
}
