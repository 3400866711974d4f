use paperwind_core::tank::{Stuff, Tank};
use paperwind_core::{DT, Digest, Vec2};

use super::drag::Drag;

/// More fingers than this at once are ignored.
const MOST: usize = 10;

/// The radius of a finger's push and of its dye, in tank widths.
const PUSH_RADIUS: f32 = 0.028;
const DYE_RADIUS: f32 = 0.017;

/// A bright dye. `hue` goes once round the colour wheel from 0 to 1.
pub fn rainbow(hue: f32, strength: f32) -> Stuff {
    let channel = |phase: f32| 0.5 + 0.5 * libm::cosf(std::f32::consts::TAU * (hue - phase));
    let [red, green, blue] =
        [0.0, 1.0 / 3.0, 2.0 / 3.0].map(|phase| strength * (0.03 + channel(phase) * channel(phase)));
    [red, green, blue, 0.0]
}

/// Such a dye, with a unit of heat.
pub fn hot_rainbow(hue: f32, strength: f32) -> Stuff {
    let [red, green, blue, _] = rainbow(hue, strength);
    [red, green, blue, 1.0]
}

/// Drags fluid along from `from` to `to` in one tick, leaving `stuff` behind.
pub fn stroke(tank: &mut Tank, from: Vec2, to: Vec2, stuff: Stuff) {
    // Several dabs, so that a quick stroke leaves a line and not a row of spots.
    let dabs = (from.distance(to) / DYE_RADIUS).ceil().clamp(1.0, 12.0);
    let amount = (0.08 + from.distance(to) / DYE_RADIUS).min(dabs) / dabs;
    for place in (1..=dabs as u32).map(|dab| from.toward(to, dab as f32 / dabs)) {
        tank.push(place, PUSH_RADIUS, (to - from) * (1.0 / DT), amount.min(0.9));
        if stuff != [0.0; 4] {
            tank.spray(place, DYE_RADIUS, stuff.map(|kind| kind * amount));
        }
    }
}

#[derive(Clone, Copy)]
struct Finger {
    id: u32,
    /// In the page's units, which are fine enough for a drag to settle in.
    drag: Drag,
    hue: f32,
}

/// The fingers that are stirring a tank.
#[derive(Clone, Default)]
pub struct Fingers {
    down: [Option<Finger>; MOST],
    next_hue: f32,
}

impl Fingers {
    pub fn touch(&mut self, id: u32, place: Option<Vec2>) {
        let known = self.down.iter().position(|finger| finger.is_some_and(|finger| finger.id == id));
        let Some(slot) = known.or_else(|| self.down.iter().position(Option::is_none)) else { return };
        self.down[slot] = place.map(|_| {
            let mut finger = self.down[slot].unwrap_or_else(|| {
                self.next_hue = (self.next_hue + 0.382).fract();
                Finger { id, drag: Drag::default(), hue: self.next_hue }
            });
            finger.drag.point(place);
            finger
        });
    }

    pub fn is_down(&self, id: u32) -> bool {
        self.down.iter().flatten().any(|finger| finger.id == id)
    }

    pub fn is_any_down(&self) -> bool {
        self.down.iter().any(Option::is_some)
    }

    /// Moves each finger on by a tick, and tells `stir` from where, to where, and its hue.
    pub fn step(&mut self, mut stir: impl FnMut(Vec2, Vec2, f32)) {
        for finger in self.down.iter_mut().flatten() {
            let from = finger.drag.place();
            finger.drag.step();
            finger.hue = (finger.hue + 0.25 * DT).fract();
            stir(from, finger.drag.place(), finger.hue);
        }
    }

    /// Steps, and strokes a tank that is `width` across on the page with the stuff for each finger's hue.
    pub fn stir(&mut self, tank: &mut Tank, width: f32, stuff: impl Fn(f32) -> Stuff) {
        self.step(|from, to, hue| stroke(tank, from * (1.0 / width), to * (1.0 / width), stuff(hue)));
    }

    pub fn digest(&self, digest: &mut Digest) {
        self.down.iter().flatten().for_each(|finger| finger.drag.digest(digest));
    }
}
