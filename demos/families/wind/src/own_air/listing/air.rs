//! A whole air for a game, with no dependencies.
//! To try it: `rustc -O air.rs && ./air`.
//! From Paperwind. MIT OR Apache-2.0.

// region: grid
pub const W: usize = 64; // air cells across
pub const H: usize = 48; // and down
pub const CELL: f32 = 8.0; // in paper cells
pub const DT: f32 = 1.0 / 60.0; // seconds

pub type Grid = [[f32; W]; H];
pub type Pair = (f32, f32);

#[derive(Clone)]
pub struct Air {
    pub u: Grid, // paper cells a second, right
    pub v: Grid, // and down
    pub p: Grid, // pressure, for later
}

pub fn still_air() -> Air {
    let zero = [[0.0; W]; H];
    Air { u: zero, v: zero, p: zero }
}
// endregion

// region: read
/// Beyond the edge, everything is zero.
pub fn at(g: &Grid, x: i32, y: i32) -> f32 {
    let (x, y) = (x as usize, y as usize);
    if x < W && y < H { g[y][x] } else { 0.0 }
}

/// Here `x` and `y` are in air cells.
fn blend(g: &Grid, x: f32, y: f32) -> f32 {
    let (i, j) = (x.floor(), y.floor());
    let (s, t) = (x - i, y - j);
    let (i, j) = (i as i32, j as i32);
    let mix = |a, b, t| a + (b - a) * t;
    let row = |j| mix(at(g, i, j), at(g, i + 1, j), s);
    mix(row(j), row(j + 1), t)
}

/// Here they are in paper cells.
pub fn wind(air: &Air, (x, y): Pair) -> Pair {
    let (x, y) = (x / CELL - 0.5, y / CELL - 0.5);
    (blend(&air.u, x, y), blend(&air.v, x, y))
}
// endregion

// region: write
/// Given a cell's offset from `place`, `wish`
/// returns a wind, and how firmly to ask for it.
fn write(
    air: &mut Air,
    place: Pair,
    wish: impl Fn(f32, f32) -> (Pair, f32),
) {
    for (x, y) in (0..W * H).map(|i| (i % W, i / W)) {
        let dx = (x as f32 + 0.5) * CELL - place.0;
        let dy = (y as f32 + 0.5) * CELL - place.1;
        let ((u, v), hold) = wish(dx, dy);
        air.u[y][x] += (u - air.u[y][x]) * hold;
        air.v[y][x] += (v - air.v[y][x]) * hold;
    }
}

pub fn puff(air: &mut Air, place: Pair, wind: Pair) {
    write(air, place, |dx, dy| {
        let far = (dx * dx + dy * dy) / (22.0 * 22.0);
        (wind, (1.0 - far).max(0.0))
    });
}
// endregion

// region: carry
/// A new grid. Tiny floats are slow: drop them.
fn grid(value: impl Fn(i32, i32) -> f32) -> Grid {
    let mut g = [[0.0; W]; H];
    for (y, row) in (0..).zip(&mut g) {
        for (x, cell) in (0..).zip(row) {
            let n = value(x, y);
            *cell = if n.abs() < 1e-4 { 0.0 } else { n };
        }
    }
    g
}

pub fn carry(air: &mut Air) {
    let upwind = |g: &Grid, x, y| {
        let dx = at(&air.u, x, y) * DT / CELL;
        let dy = at(&air.v, x, y) * DT / CELL;
        let old = blend(g, x as f32 - dx, y as f32 - dy);
        old * (1.0 - DT) // friction
    };
    let u = grid(|x, y| upwind(&air.u, x, y));
    let v = grid(|x, y| upwind(&air.v, x, y));
    (air.u, air.v) = (u, v);
}
// endregion

// region: crowding
/// Per AIR cell: do not divide by `CELL`.
fn slope(g: &Grid, x: i32, y: i32) -> Pair {
    let across = at(g, x + 1, y) - at(g, x - 1, y);
    let down = at(g, x, y + 1) - at(g, x, y - 1);
    (across / 2.0, down / 2.0)
}

pub fn crowding(Air { u, v, .. }: &Air) -> Grid {
    grid(|x, y| -slope(u, x, y).0 - slope(v, x, y).1)
}
// endregion

// region: pressure
const REACH: f32 = 28.0; // in paper cells
const LEAK: f32 = (CELL / REACH) * (CELL / REACH);
const SWEEPS: u32 = 8;

pub fn find_pressure(air: &mut Air) {
    let c = crowding(air);
    for _ in 0..SWEEPS {
        let p = |x, y| at(&air.p, x, y);
        air.p = grid(|x, y| {
            let sides = p(x - 1, y) + p(x + 1, y);
            let ends = p(x, y - 1) + p(x, y + 1);
            (sides + ends + at(&c, x, y)) / (4.0 + LEAK)
        });
    }
}
// endregion

// region: step
pub fn step(air: &mut Air, share: f32) {
    carry(air);
    find_pressure(air);
    let Air { u, v, p } = air;
    let push = |x, y| slope(p, x, y);
    *u = grid(|x, y| at(u, x, y) - share * push(x, y).0);
    *v = grid(|x, y| at(v, x, y) - share * push(x, y).1);
}
// endregion

// region: fan
pub fn fan(air: &mut Air, aim: Pair) {
    write(air, aim, |dx, dy| {
        let r = (dx * dx + dy * dy).sqrt().max(0.01);
        let x = (r / 72.0).min(1.0); // 1 at the rim
        let root = (1.0 - x).sqrt();
        let fall = root * root.sqrt().sqrt();
        let k = 316.0 * (4.0 * x).min(1.0) * fall / r;
        let (u, v) = (dx - 0.15 * dy, dy + 0.15 * dx);
        let hold = ((1.0 - x) / 0.4).min(1.0);
        ((k * u, k * v), 0.6 * hold * hold * hold)
    });
}

pub fn blows_out(air: &Air, candle: Pair) -> bool {
    let (u, v) = wind(air, candle);
    (u * u + v * v).sqrt() > 40.0
}
// endregion

// region: main
pub fn main() {
    let mut air = still_air();
    for tick in 1..=180 {
        step(&mut air, 0.2);
        fan(&mut air, (256.0, 192.0));
        if blows_out(&air, (340.0, 192.0)) {
            return println!("Out at tick {tick}");
        }
    }
}
// endregion
