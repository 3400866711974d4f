//! The words on each step's picture.

use paperwind_paint::prelude::*;

use super::listing::{self, Grid};
use super::pane::Pane;
use super::probes::{arrow_in, cells, centre_of, fastest, nearest_wind, peak, wind_at};
use super::step::{MIDDLE, PICKED, Step};
use super::{BREEZE, CANDLES, OwnAir};

impl OwnAir {
    pub(super) fn labels(&self) -> Vec<Tag> {
        let (upper, lower) = self.step.panes();
        let (upper, hand) = (upper.unwrap_or(lower), self.hand.target());
        let titles =
            |first: &str, second: &str| vec![upper.title(first, Ink::Muted), lower.title(second, Ink::Text)];
        let crowded = |pane| extremes(pane, &listing::crowding(&self.air), ["piling up", "thinning out"]);
        match self.step {
            Step::Grid => [
                titles("In memory: two numbers to a cell", "The same cells, as arrows"),
                self.numbers_in_cells(upper),
            ]
            .concat(),
            Step::Read => {
                let read = |pane: Pane, wind: Vec2| {
                    let place = pane.corner + vec2(pane.size.x - 6.0, -11.0);
                    Tag::new(place, format!("u {}, v {}", whole(wind.x), whole(wind.y)), Ink::Flame).ending()
                };
                let reads =
                    vec![read(upper, nearest_wind(&self.air, hand)), read(lower, wind_at(&self.air, hand))];
                [titles("The nearest cell: it jumps", "With blend(): it turns"), reads].concat()
            }
            Step::Write => vec![
                lower.title("With puff(): arrows stay as written", Ink::Text),
                lower.label(hand, vec2(0.0, 52.0), "puff", Ink::Flame),
            ],
            Step::Carry => {
                let mut tags =
                    titles("Without carry(): the puff is stuck", "With carry(): the breeze takes it along");
                for (pane, air) in [(upper, &self.other), (lower, &self.air)] {
                    let (place, strength) = peak(|cell| arrow_in(air, cell).distance(BREEZE));
                    tags.extend(
                        (strength > 5.0).then(|| {
                            pane.label(vec2(place.x, MIDDLE.y), vec2(0.0, 64.0), "puff", Ink::Flame)
                        }),
                    );
                }
                tags
            }
            Step::Crowding => [titles("The wind", "Its crowding()"), crowded(lower)].concat(),
            Step::Pressure => {
                let pressures = extremes(lower, &self.air.p, ["high pressure", "low pressure"]);
                [titles("The crowding", "The pressure that it makes"), crowded(upper), pressures].concat()
            }
            Step::PushBack if self.share == 0.0 => {
                titles("Without the push: the puff stalls", "With a share of 0: just the same")
            }
            Step::PushBack => {
                titles("Without the push: the puff stalls", "With it: the puff travels, and curls")
            }
            Step::Fan => {
                let mut tags = vec![lower.title("With fan() and blows_out()", Ink::Text)];
                let key = lower.corner + vec2(0.5 * lower.size.x, lower.size.y - 12.0);
                tags.push(Tag::new(key, "inside the line, a candle goes out", Ink::Flame).boxed());
                let out = CANDLES.into_iter().zip(self.out_for).filter(|&(_, ticks)| ticks > 0);
                tags.extend(out.map(|(place, _)| lower.label(place, vec2(0.0, -12.0), "out", Ink::Muted)));
                tags
            }
            Step::Units | Step::Check => {
                let [left, right] = if self.step == Step::Units {
                    ["Wrong: per paper cell", "Right: per air cell"]
                } else {
                    ["Our engine", "Your listing"]
                };
                let lower = Pane::LOWER;
                let above =
                    |pane: Pane, across: f32, down: f32| pane.corner + vec2(across * pane.size.x, down);
                let speed = |speed| format!("fastest {}", whole(speed));
                vec![
                    upper.title(left, Ink::Flame),
                    Tag::new(above(upper, 0.98, -11.0), right, Ink::Wind).ending().strong(),
                    lower.title("Wind speed, across the fan", Ink::Muted),
                    Tag::new(above(lower, 0.02, 14.0), speed(self.fastest_beside()), Ink::Flame)
                        .starting()
                        .strong(),
                    Tag::new(above(lower, 0.98, 14.0), speed(fastest(&self.air)), Ink::Wind)
                        .ending()
                        .strong(),
                ]
            }
        }
    }

    fn numbers_in_cells(&self, pane: Pane) -> Vec<Tag> {
        let mut tags = Vec::new();
        for cell in cells().filter(|&(x, y)| x.abs_diff(PICKED.0) <= 3 && y.abs_diff(PICKED.1) <= 1) {
            let (place, wind) = (pane.on_page(centre_of(cell)), arrow_in(&self.air, cell));
            for (down, name, value, ink) in [(-9.0, "u", wind.x, Ink::Salt), (9.0, "v", wind.y, Ink::Sand)] {
                let tag = |text, ink| Tag::new(place + vec2(0.0, down), text, ink);
                tags.push(if cell == PICKED {
                    tag(format!("{name} {}", whole(value)), ink).strong()
                } else {
                    tag(whole(value), Ink::Muted)
                });
            }
        }
        let (tail, tip) = (centre_of(PICKED), self.hand.target());
        let (lower, away) = (self.step.panes().1, vec2((tip.x - tail.x).signum(), (tail.y - tip.y).signum()));
        if tail.distance(tip) > 0.5 * listing::CELL {
            tags.push(
                lower
                    .label(vec2(0.5 * (tail.x + tip.x), tail.y), vec2(0.0, 13.0 * away.y), "u", Ink::Salt)
                    .strong(),
            );
            tags.push(
                lower
                    .label(vec2(tip.x, 0.7 * tail.y + 0.3 * tip.y), vec2(14.0 * away.x, 0.0), "v", Ink::Sand)
                    .strong(),
            );
        }
        tags
    }
}

/// Names the highest and the lowest place of a grid, while they stand out.
fn extremes(pane: Pane, grid: &Grid, [high, low]: [&str; 2]) -> Vec<Tag> {
    let ends = [(1.0, high, Ink::Red), (-1.0, low, Ink::Blue)].into_iter().filter_map(|(sign, text, ink)| {
        let (place, value) = peak(|(x, y)| sign * grid[y][x]);
        (value > 3.0).then(|| pane.label(place, vec2(0.0, -52.0 * sign), text, ink))
    });
    ends.collect()
}

fn whole(value: f32) -> String {
    number::fixed(value.into(), 0)
}
