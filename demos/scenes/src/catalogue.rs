//! Every demo there is.

use paperwind_kit::demo::AnyDemo;
use paperwind_kit::excerpt::excerpt;
use paperwind_kit::{Settings, Spec};
use paperwind_paint::{Entry, Family, Painter};

pub const FAMILIES: &[Family] = &[
    paperwind_sandbox::FAMILY,
    paperwind_particles::FAMILY,
    paperwind_world::FAMILY,
    paperwind_air::FAMILY,
    paperwind_wind::FAMILY,
    paperwind_pressure::FAMILY,
    paperwind_readers::FAMILY,
    paperwind_boxes::FAMILY,
    paperwind_checks::FAMILY,
    paperwind_wings::FAMILY,
    paperwind_water::FAMILY,
    paperwind_school::FAMILY,
    paperwind_workshop::FAMILY,
];

/// Runs `$body` in a constant, for each spec and the entry that serves it.
macro_rules! each_spec {
    (|$spec:ident, $entry:ident| $body:block) => {
        let mut families = FAMILIES;
        while let [family, later @ ..] = families {
            let mut demos = family.demos;
            while let [$entry, later @ ..] = demos {
                let mut specs = $entry.specs;
                while let [$spec, later @ ..] = specs {
                    $body
                    specs = later;
                }
                demos = later;
            }
            families = later;
        }
    };
}

const COUNT: usize = {
    let mut count = 0;
    each_spec!(|_spec, entry| { count += 1 });
    count
};

type DrawingCheck = fn(&str) -> bool;

/// These are copied out as the program is compiled, so that a page can hold them without any scene's code.
const LISTS: ([&Spec; COUNT], [DrawingCheck; COUNT]) = {
    let (mut specs, mut checks, mut index) = ([&Spec::PLAIN; COUNT], [(|_| false) as DrawingCheck; COUNT], 0);
    each_spec!(|spec, entry| {
        (specs[index], checks[index]) = (spec, entry.is_drawing);
        index += 1;
    });
    (specs, checks)
};

pub static SPECS: &[&Spec] = &LISTS.0;
static DRAWING_CHECKS: [DrawingCheck; COUNT] = LISTS.1;

pub fn find(id: &str) -> Result<&'static Spec, String> {
    SPECS.iter().copied().find(|spec| spec.id.eq_ignore_ascii_case(id)).map(Spec::as_it_opens).ok_or_else(
        || {
            let ids: Vec<_> = SPECS.iter().map(|spec| spec.id).collect();
            format!("there is no demo called “{}”; the demos are {}", excerpt(id), ids.join(", "))
        },
    )
}

/// Whether that demo could load this drawing.
pub fn is_drawing(spec: &Spec, text: &str) -> bool {
    SPECS.iter().zip(DRAWING_CHECKS).any(|(known, check)| known.id == spec.id && check(text))
}

fn entry(spec: &Spec) -> &'static Entry {
    FAMILIES.iter().find_map(|family| family.find(spec.id)).expect("the demo is in the catalogue").0
}

pub fn build(settings: &Settings) -> Box<dyn AnyDemo> {
    (entry(settings.spec()).build)(settings)
}

pub fn painter(spec: &Spec) -> Painter {
    (entry(spec).painter)()
}

/// Its place in [`FAMILIES`].
pub fn family_of(spec: &Spec) -> usize {
    FAMILIES.iter().position(|family| family.find(spec.id).is_some()).expect("the demo is in the catalogue")
}
