//! What a picture's colours stand for, in words and numbers.

use leptos::prelude::*;
use paperwind_kit::shades::{ColourBar, ColourMap};

use super::live::Live;

#[component]
pub fn ColourKey(live: Live) -> AnyView {
    let bar = Memo::new(move |_| live.shown.overlay.read().bar.clone());
    (move || bar.get().map(shown)).into_any()
}

fn shown(ColourBar { map, ends: [low, high], marks, unit }: ColourBar) -> AnyView {
    let ramp = match map {
        ColourMap::Divergence => "ramp signed",
        ColourMap::Gas => "ramp gas",
        ColourMap::Amount => "ramp amount",
        ColourMap::Water => "ramp water",
    };
    let last = marks.len() - 1;
    let marks = marks.into_iter().enumerate().map(|(index, (place, number))| {
        let unit = (index == last).then(|| view! { " " <small>{unit.clone()}</small> });
        view! { <span style=format!("--at: {place}")>{number} {unit}</span> }
    });
    let marks = marks.collect_view();
    view! {
        <div class="scale supplemental">
            <span class="end">{low}</span>
            <span class=ramp>{marks}</span>
            <span class="end">{high}</span>
        </div>
    }
    .into_any()
}
