//! The wind round a fan that has blown for a second.

use paperwind_core::{Air, Page, Random, TICK_RATE, vec2};
use paperwind_writers::Jet;

fn main() {
    let (mut air, aim) = (Air::new(Page::STANDARD, Random::new(1)), Page::STANDARD.centre());
    for _ in 0..TICK_RATE {
        air.step();
        Jet::FAN.blow(&mut air, aim);
    }
    for distance in [10.0, 20.0, 40.0, 80.0, 160.0] {
        println!("{distance:3} cells away: {:3.0} a second", air.wind_at(aim + vec2(distance, 0.0)).length());
    }
}
