//! The built-in shapes. Each is one unit long, about the origin, with its nose to the left.

use std::f32::consts::PI;

use paperwind_core::Outline;
use paperwind_paint::prelude::*;

choices! {
    pub enum Body {
        Wing = ("wing", "Wing"),
        Plate = ("plate", "Plate"),
        Circle = ("circle", "Circle"),
        Square = ("square", "Square"),
        Teardrop = ("teardrop", "Teardrop"),
        Own = ("own", "Your own"),
    }
}

/// Corners along each surface.
const STATIONS: usize = 64;

/// Where a section's camber is greatest, as a share of its chord.
const CREST: f32 = 0.4;

pub(super) const PLATE_THICKNESS: f32 = 0.04;
pub(super) const TEARDROP_THICKNESS: f32 = 1.0 / 3.0;

/// A NACA four-digit section (Jacobs, Ward and Pinkerton 1933), with its trailing edge closed. Both are shares of the chord.
pub(super) fn wing(thickness: f32, camber: f32) -> Outline {
    let surface = |station: usize, side: f32| {
        let x = 0.5 - 0.5 * libm::cosf(PI * station as f32 / STATIONS as f32);
        let half =
            5.0 * thickness * (0.2969 * x.sqrt() - x * (0.126 + x * (0.3516 - x * (0.2843 - 0.1036 * x))));
        let reach = if x < CREST { CREST } else { 1.0 - CREST };
        let from_crest = (x - CREST) / reach;
        let along = vec2(1.0, 2.0 * camber * from_crest / reach).unit();
        vec2(x - 0.5, -camber * (1.0 - from_crest * from_crest)) + along.perp() * (side * half.max(0.0))
    };
    let upper = (0..STATIONS).map(|station| surface(station, -1.0));
    Outline::new(upper.chain((1..=STATIONS).rev().map(|station| surface(station, 1.0))))
}

/// It has round edges.
pub(super) fn plate() -> Outline {
    let radius = 0.5 * PLATE_THICKNESS;
    let edge = |side: f32| {
        (-4..=4).map(move |step| {
            (vec2(0.5 - radius, 0.0) + Vec2::from_angle(step as f32 * PI / 8.0) * radius) * side
        })
    };
    Outline::new(edge(1.0).chain(edge(-1.0)))
}

pub(super) fn square() -> Outline {
    Outline::new([vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5)])
}

/// Places at even distances round an outline, each with the way out of it.
pub fn stations(outline: &Outline, gap: f32) -> Vec<(Vec2, Vec2)> {
    let (outward, mut next, mut found) = (-outline.area().signum(), 0.5 * gap, Vec::new());
    for (from, to) in outline.sides() {
        let (length, along) = (from.distance(to), (to - from).unit());
        while next < length {
            found.push((from + along * next, along.perp() * outward));
            next += gap;
        }
        next -= length;
    }
    found
}
