//! A gust dies away, until the air sleeps.

use paperwind_core::{Air, Page, Random, TICK_RATE, vec2};

fn main() {
    let mut air = Air::new(Page::STANDARD, Random::new(1));
    air.write_wind(air.page().centre(), 40.0, |_, _| vec2(200.0, 0.0));
    while !air.is_asleep() {
        println!("{:5.1} paper cells a second", air.fastest_wind());
        (0..TICK_RATE).for_each(|_| air.step());
    }
}
