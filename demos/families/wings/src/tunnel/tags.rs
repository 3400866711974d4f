//! The words in the tunnel's picture.

use paperwind_paint::prelude::*;

use super::sight::{PAGE, Sight};
use super::stall::Top;
use super::tries::Reading;
use super::units::Units;

/// Less of the top than this is not worth a word.
const LEAST_LOOSE: f32 = 0.05;

/// The ruler starts here on the page, and is no longer than this.
const RULER: Vec2 = vec2(14.0, PAGE.height - 12.0);
const LONGEST_RULER: f32 = 100.0;

/// `tips` are the arrows' ends, and `top` and `bottom` the body's, on the page. Until it has settled, it has no `uncertainty`.
pub(super) fn forces(
    reading: Reading,
    uncertainty: Option<Vec2>,
    [drag_tip, lift_tip]: [Vec2; 2],
    [top, bottom]: [f32; 2],
) -> Vec<Tag> {
    let words = |name: &str, value: f32, uncertainty: Option<f32>| {
        let figures = |value: f32| number::fixed(value.into(), 2);
        match uncertainty {
            None => format!("{name} ≈ {}", figures(value)),
            Some(doubt) if doubt >= 0.005 => format!("{name} {} ± {}", figures(value), figures(doubt)),
            Some(_) => format!("{name} {}", figures(value)),
        }
    };
    let below = vec2(drag_tip.x, bottom.min(PAGE.height - 40.0) + 24.0);
    let mut tags = vec![
        Tag::new(below, words("drag coeff.", reading.drag, uncertainty.map(|doubt| doubt.x)), Ink::Wind)
            .boxed(),
    ];
    if reading.lift.abs() >= 0.05 {
        let clear = if reading.lift > 0.0 {
            lift_tip.y.min(top) - 16.0
        } else {
            lift_tip.y.max(below.y + 10.0) + 16.0
        };
        let place = vec2(lift_tip.x, clear.clamp(44.0, PAGE.height - 14.0));
        tags.push(
            Tag::new(place, words("lift coeff.", reading.lift, uncertainty.map(|doubt| doubt.y)), Ink::Flame)
                .boxed(),
        );
    }
    tags
}

/// The body's angle, and what that has done to the flow over its top.
pub(super) fn attitude(degrees: f32, top: &Top) -> Tag {
    let (angle, share) = (number::brief(degrees.into(), 3), (100.0 * top.share()).round());
    let tag = |words: String, ink| Tag::new(vec2(8.0, 18.0), words, ink).starting().boxed();
    if top.is_stalled {
        tag(format!("{angle}°, stalled: {share} % of the top has let go"), Ink::Red).strong()
    } else if top.share() >= LEAST_LOOSE {
        tag(format!("{angle}°: {share} % of the top has let go"), Ink::Sand)
    } else {
        tag(format!("{angle}°"), Ink::Text)
    }
}

/// The longest round number of millimetres that fits.
fn ruler_length(sight: Sight, units: Units) -> f32 {
    let most = LONGEST_RULER / sight.scale * 1000.0 * units.metres;
    [500.0, 200.0, 100.0, 50.0, 20.0, 10.0, 5.0, 2.0]
        .into_iter()
        .find(|&length| length <= most)
        .unwrap_or(1.0)
}

/// On the page.
pub fn ruler_ends(sight: Sight, units: Units) -> [Vec2; 2] {
    [RULER, RULER + vec2(0.001 * ruler_length(sight, units) / units.metres * sight.scale, 0.0)]
}

pub(super) fn ruler(sight: Sight, units: Units) -> Tag {
    Tag::new(
        ruler_ends(sight, units)[1] + vec2(6.0, -2.0),
        format!("{} mm", ruler_length(sight, units)),
        Ink::Text,
    )
    .starting()
    .boxed()
}
