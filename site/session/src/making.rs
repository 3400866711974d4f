//! Between a demo's settings and drawing, and the form in which they are kept.

use paperwind_kit::query::Query;
use paperwind_kit::{Settings, Spec};
use paperwind_work::Work;
use paperwind_work::kinds::Making;

/// Whether its reader can make anything in it.
pub fn is_for_making(spec: &Spec) -> bool {
    spec.editing.is_some() || spec.has_made_text()
}

pub fn of(settings: &Settings, drawing: Option<String>) -> Making {
    let spec = settings.spec();
    let set_up = spec.set_up_param().map(|index| spec.params[index].spell(settings.values()[index]));
    let is_own_text = spec.has_made_text() && settings.text() != Settings::defaults(spec).text();
    let text = drawing.or(is_own_text.then(|| settings.text().into()));
    Making { set_up: set_up.unwrap_or_default(), text, query: settings.to_query(), picture: None }
}

/// Turns `settings` to what it starts from, or to its shape or program, and gives any drawing to load.
pub fn apply(making: &Making, settings: &mut Settings) -> Option<String> {
    let spec = settings.spec();
    let Some(index) = spec.set_up_param() else {
        settings.set_text(making.text.as_deref().unwrap_or(Settings::defaults(spec).text()));
        return None;
    };
    settings.set(index, spec.params[index].read(&making.set_up).unwrap_or(spec.params[index].default));
    making.text.clone()
}

/// All the settings that it last stood with.
pub fn settings(making: &Making, spec: &'static Spec) -> Settings {
    Query::parse(spec, &making.query).settings
}

/// Whether those settings show its shape.
pub fn is_in_use(making: &Making, spec: &'static Spec) -> bool {
    spec.outline_params()
        .is_some_and(|(outline, ..)| !making.is_blank() && settings(making, spec).has_effect(outline))
}

/// Those settings, with it in use.
pub fn settings_to_restore(making: &Making, spec: &'static Spec) -> Settings {
    let mut settings = settings(making, spec);
    apply(making, &mut settings);
    if let Some((_, chooser, own)) = spec.outline_params() {
        settings.set(chooser, own);
    }
    settings
}

/// Whether a link still shows what it says with this in place.
pub fn fits(making: &Making, link: &Query) -> bool {
    let (spec, mut settings) = (link.settings.spec(), link.settings.clone());
    apply(making, &mut settings);
    let is_at_stake = match (spec.set_up_param(), spec.outline_params()) {
        (Some(set_up), _) => link.given.contains(&set_up),
        (_, Some((outline, ..))) => link.given.contains(&outline) || link.settings.has_effect(outline),
        _ => spec.has_program() && link.given.contains(&0),
    };
    !is_at_stake || settings == link.settings
}
