//! A plank is dropped into a pool, bobs, and settles with six tenths of it under water.

use paperwind_core::water::{Body, Physics, Water};
use paperwind_core::{DT, vec2};

fn main() {
    let mut water = Water::new((64, 40), 0.025, Physics { friction: 1.0, ..Physics::IDEAL });
    water.flood(|place| place.y > 0.5);
    water.add_body(Body::block(vec2(0.8, 0.2), vec2(0.6, 0.15), 600.0));
    for second in 1..=8 {
        (0..60).for_each(|_| _ = water.step(DT));
        let plank = water.bodies()[0];
        println!(
            "{second} s: the water bears {:.0} N of its {:.0}",
            -plank.upthrust().y,
            9.81 * plank.mass()
        );
    }
}
