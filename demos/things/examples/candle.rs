//! The wind rises until a candle goes out.

use paperwind_core::{Air, Page, Random, vec2};
use paperwind_things::Candle;

fn main() {
    let mut air = Air::new(Page::STANDARD, Random::new(1));
    let mut candle = Candle::new(air.page().centre());
    while candle.is_lit() {
        air.step();
        air.write_wind(candle.place, 60.0, |_, wind| wind + vec2(2.0, 0.0));
        candle.step(&air);
    }
    println!("{:?} at {:.0} paper cells a second", candle.flame(), candle.wind());
}
