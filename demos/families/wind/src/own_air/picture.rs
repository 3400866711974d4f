use paperwind_paint::field::contour;
use paperwind_paint::prelude::*;
use paperwind_things::candle::BLOW_OUT;

use super::listing::{self, Air, CELL, Grid, H, W};
use super::probes::{arrow_in, cells, centre_of, nearest_wind, peak, wind_at};
use super::{BREEZE, CANDLES, MIDDLE, OwnAir, PICKED, Pane, Step, WIND_PER_LENGTH};

/// The wind that gets the longest arrow and the deepest wash.
const STRONG: f32 = 220.0;

/// The speed at the top of the graph.
const GRAPH_TOP: f32 = 270.0;

/// Draws in one pane.
struct Window<'a> {
    canvas: &'a mut dyn Canvas,
    inks: Inks,
    pane: Pane,
}

impl Picture for OwnAir {
    type Kept = ();

    fn paint(scene: &Self, _: &mut (), frame: Frame<'_>) {
        let time = frame.time;
        let (canvas, inks) = frame.sketch();
        let (upper, lower) = scene.step.panes();
        if let Some(pane) = upper {
            paint_upper(scene, &mut Window::open(canvas, inks, pane));
        }
        paint_handled(scene, &mut Window::open(canvas, inks, lower), time);
        if scene.step >= Step::Units {
            Window::open(canvas, inks, Pane::LOWER).graph(scene);
        }
    }
}

fn paint_upper(scene: &OwnAir, window: &mut Window<'_>) {
    let (air, hand) = (&scene.air, scene.hand.target());
    match scene.step {
        Step::Grid => window.cells(true),
        Step::Read => window.reading(hand, |place| nearest_wind(air, place)),
        Step::Carry => window.puff_in_breeze(&scene.other),
        Step::Crowding => window.wind(air),
        Step::Pressure => window.signed(&listing::crowding(air), 30.0),
        Step::PushBack => {
            window.wind(&scene.other);
            window.streamlines(&scene.other);
        }
        _ => {}
    }
}

/// The pane that has the handle.
fn paint_handled(scene: &OwnAir, window: &mut Window<'_>, time: f32) {
    let (air, hand, inks) = (&scene.air, scene.hand.target(), window.inks);
    match scene.step {
        Step::Grid => window.arrows_and_parts(air),
        Step::Read => window.reading(hand, |place| wind_at(air, place)),
        Step::Write => {
            window.wind(air);
            window.canvas.ring(window.pane.within(hand), 22.0 * window.pane.zoom, inks.of(Ink::Flame), PLAIN);
        }
        Step::Carry => window.puff_in_breeze(air),
        Step::Crowding => window.signed(&listing::crowding(air), 30.0),
        Step::Pressure => window.signed(&air.p, 70.0),
        Step::PushBack => {
            window.wind(air);
            window.streamlines(air);
        }
        Step::Fan => {
            window.wind_where(2, Ink::Wind, |place| Some(wind_at(air, place)));
            let speeds = Field::from_fn(W, H, |x, y| arrow_in(air, (x, y)).length());
            let line = contour(&speeds, CELL, BLOW_OUT).mapped(|place| window.pane.within(place));
            window.canvas.stroke(&line, inks.of(Ink::Flame), PLAIN);
            for (place, out_for) in CANDLES.into_iter().zip(scene.out_for) {
                window.candle(place, (out_for == 0).then(|| wind_at(air, place)), time);
            }
            window.fan(hand, time);
        }
        Step::Units | Step::Check => {
            window.wind_where(2, Ink::Flame, |place| (place.x < hand.x).then(|| scene.wind_beside(place)));
            window.wind_where(2, Ink::Wind, |place| (place.x >= hand.x).then(|| wind_at(air, place)));
            let seam = window.pane.within(hand).x;
            window.canvas.line([vec2(seam, 0.0), vec2(seam, window.pane.size.y)], inks.of(Ink::Muted), FINE);
            window.fan(MIDDLE, time);
        }
    }
    window.canvas.handle(window.pane.within(hand), inks, Ink::Flame, scene.hand.is_held());
}

impl<'a> Window<'a> {
    fn open(canvas: &'a mut dyn Canvas, inks: Inks, pane: Pane) -> Self {
        canvas.window(pane.corner, pane.size);
        canvas.outline(Vec2::ZERO, pane.size, inks.of(Ink::Rule), 2.0 * FINE);
        Self { canvas, inks, pane }
    }

    fn shown(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (focus, reach) = (self.pane.focus, self.pane.size * (0.5 / self.pane.zoom) + vec2(CELL, CELL));
        cells().filter(move |&cell| {
            let offset = centre_of(cell) - focus;
            offset.x.abs() < reach.x && offset.y.abs() < reach.y
        })
    }

    fn wash(&mut self, cell: (usize, usize), colour: Colour) {
        let size = vec2(CELL, CELL) * self.pane.zoom;
        if colour.alpha > 0.015 {
            self.canvas.cell(self.pane.within(centre_of(cell)) - size * 0.5, size, colour);
        }
    }

    fn cells(&mut self, is_picked_out: bool) {
        let (corner, side) = (self.pane.within(Vec2::ZERO), CELL * self.pane.zoom);
        self.canvas.grid(corner, side, (W, H), self.inks.of(Ink::Rule));
        if is_picked_out {
            self.wash(PICKED, self.inks.of(Ink::Flame).faded(0.12));
        }
    }

    fn arrows_and_parts(&mut self, air: &Air) {
        self.cells(true);
        let (pane, inks) = (self.pane, self.inks);
        let arrow =
            |cell| (pane.within(centre_of(cell)), arrow_in(air, cell) * (pane.zoom / WIND_PER_LENGTH));
        let others = self.shown().filter(|&cell| {
            cell != PICKED && cell.0.abs_diff(PICKED.0) <= 3 && cell.1.abs_diff(PICKED.1) <= 1
        });
        self.canvas.arrows(others.map(arrow), inks.of(Ink::Wind).faded(0.5), PLAIN);
        let (tail, shaft) = arrow(PICKED);
        self.canvas.line([tail, tail + vec2(shaft.x, 0.0)], inks.of(Ink::Salt), BOLD);
        self.canvas.line([tail + vec2(shaft.x, 0.0), tail + shaft], inks.of(Ink::Sand), BOLD);
        self.canvas.arrow(tail, shaft - shaft.capped(6.0), inks.of(Ink::Wind), BOLD);
    }

    /// The wind as read at nine places in each cell, and at one point.
    fn reading(&mut self, point: Vec2, read: impl Fn(Vec2) -> Vec2) {
        self.cells(false);
        let (pane, inks) = (self.pane, self.inks);
        let ninth = |index: usize| vec2((index % 3) as f32 - 1.0, (index / 3) as f32 - 1.0) * (CELL / 3.0);
        let places = self.shown().flat_map(|cell| (0..9).map(move |index| centre_of(cell) + ninth(index)));
        let arrows = places.map(|place| (pane.within(place) - read(place) * 0.11, read(place) * 0.22));
        self.canvas.arrows(arrows, inks.of(Ink::Wind).faded(0.7), 1.2);
        self.canvas.arrow(pane.within(point), read(point) * 0.85, inks.of(Ink::Flame), 1.3 * BOLD);
        self.canvas.disc(pane.within(point), 4.0, inks.of(Ink::Flame));
    }

    fn wind(&mut self, air: &Air) {
        self.wind_where(1, Ink::Wind, |place| Some(wind_at(air, place)));
    }

    /// A wash for speed, and an arrow for each block of `every` cells each way. Slow wind's are lengthened.
    fn wind_where(&mut self, every: usize, ink: Ink, wind: impl Fn(Vec2) -> Option<Vec2>) {
        let (pane, colour) = (self.pane, self.inks.of(ink));
        let (longest, mut arrows) = (1.25 * every as f32 * CELL * pane.zoom, Vec::new());
        for cell in self.shown() {
            if let Some(here) = wind(centre_of(cell)) {
                self.wash(
                    cell,
                    colour.faded(0.45 * ((here.length() / STRONG).min(1.0).sqrt() - 0.3).max(0.0)),
                );
            }
            let place = centre_of(cell) + vec2(0.5, 0.5) * ((every - 1) as f32 * CELL);
            if let Some(here) =
                wind(place).filter(|_| cell.0.is_multiple_of(every) && cell.1.is_multiple_of(every))
            {
                let shaft = here.unit() * (longest * (here.length() / STRONG).min(1.0).sqrt());
                arrows.push((pane.within(place) - shaft * 0.5, shaft));
            }
        }
        self.canvas.arrows(arrows, colour, 1.4);
    }

    /// The wash is for whatever differs from the breeze.
    fn puff_in_breeze(&mut self, air: &Air) {
        let (pane, inks) = (self.pane, self.inks);
        for cell in self.shown() {
            let strength = (arrow_in(air, cell).distance(BREEZE) / 100.0).min(1.0).sqrt();
            self.wash(cell, inks.of(Ink::Flame).faded(0.7 * (strength - 0.15).max(0.0)));
        }
        let arrow = |cell| {
            let shaft = arrow_in(air, cell) * 0.11;
            (pane.within(centre_of(cell)) - shaft * 0.5, shaft)
        };
        let arrows = self.shown().map(arrow);
        self.canvas.arrows(arrows, inks.of(Ink::Wind).faded(0.8), 1.2);
    }

    fn signed(&mut self, grid: &Grid, full: f32) {
        for (x, y) in self.shown() {
            self.wash((x, y), self.inks.signed(grid[y][x] / full));
        }
    }

    /// Lines that follow the wind, from either side of a gust.
    fn streamlines(&mut self, air: &Air) {
        let (cell, fastest) = peak(|cell| arrow_in(air, cell).length());
        // The middle of the gust, which does not jump from cell to cell.
        let (mut shift, mut total) = (Vec2::ZERO, 1e-3);
        for near in self.shown() {
            let weight = (arrow_in(air, near).length() - 0.7 * fastest).max(0.0);
            (shift, total) = (shift + (centre_of(near) - cell) * weight, total + weight);
        }
        let centre = cell + shift * (1.0 / total);
        let (pane, aside) = (self.pane, wind_at(air, centre).unit().perp());
        let mut path = Path::default();
        for start in [-17.0, -11.0, 11.0, 17.0].map(|distance| centre + aside * distance) {
            for stride in [2.0, -2.0] {
                let next = |&place: &Vec2| {
                    let wind = wind_at(air, place + wind_at(air, place).unit() * (0.5 * stride));
                    (wind.length() > 1.0).then(|| place + wind.unit() * stride)
                };
                path.add_line(
                    std::iter::successors(Some(start), next).take(36).map(|place| pane.within(place)),
                );
            }
        }
        self.canvas.stroke(&path, self.inks.of(Ink::Flame).faded((fastest / 30.0).min(1.0)), PLAIN);
    }

    fn fan(&mut self, place: Vec2, time: f32) {
        tools::fan(self.canvas, self.pane.within(place), time * 21.0, true);
    }

    /// With the wind at its flame, if it is lit.
    fn candle(&mut self, place: Vec2, wind: Option<Vec2>, time: f32) {
        let (foot, inks) = (self.pane.within(place) + vec2(0.0, 24.0), self.inks);
        let wax = Path::rounded(foot - vec2(5.5, 20.0), foot + vec2(5.5, 3.0), 2.0);
        self.canvas.solid(&wax, if wind.is_some() { hex(0xd5584a) } else { inks.of(Ink::Muted) });
        self.canvas.line([foot - vec2(0.0, 20.0), foot - vec2(0.0, 24.0)], inks.of(Ink::Text), FINE);
        if let Some(wind) = wind {
            let flicker = candle::flicker(place, time);
            candle::paint_flame(self.canvas, foot - vec2(0.0, 21.0), wind * 0.25, flicker, 1.3);
        }
    }

    fn graph(&mut self, scene: &OwnAir) {
        let (size, inks) = (self.pane.size, self.inks);
        let rings: Vec<_> = (0..=42).map(|ring| scene.ring_speeds(4.0 * ring as f32)).collect();
        for (which, colour, width) in [(1, inks.of(Ink::Flame).faded(0.6), 5.0), (0, inks.of(Ink::Wind), 2.0)]
        {
            let point = |ring: isize| {
                let speed = rings[ring.unsigned_abs()][which];
                vec2(0.5 * size.x + 4.0 * ring as f32, size.y * (1.0 - speed / GRAPH_TOP))
            };
            self.canvas.line((-42..=42).map(point), colour, width);
        }
    }
}
