//! A whole multigrid, with no dependencies.
//! To try it: `rustc -O multigrid.rs && ./multigrid`.
//! From Paperwind. MIT OR Apache-2.0.

// region: all
/// Rows of cells. Each side must halve evenly,
/// down to 4 by 3.
pub type Grid = Vec<Vec<f32>>;

pub const LEAK: f32 = 0.05;

pub fn grid(
    (w, h): (usize, usize),
    f: impl Fn(usize, usize) -> f32,
) -> Grid {
    let row = |y| (0..w).map(|x| f(x, y)).collect();
    (0..h).map(row).collect()
}

fn size(g: &Grid) -> (usize, usize) {
    (g[0].len(), g.len())
}

/// Beyond the edge, everything is zero.
fn at(g: &Grid, x: usize, y: usize) -> f32 {
    let cell = g.get(y).and_then(|row| row.get(x));
    cell.copied().unwrap_or(0.0)
}

/// Index −1 is beyond the edge, so reads as zero.
fn around(p: &Grid, x: usize, y: usize) -> f32 {
    at(p, x.wrapping_sub(1), y)
        + at(p, x + 1, y)
        + at(p, x, y.wrapping_sub(1))
        + at(p, x, y + 1)
}

/// Cures each cell in turn, in place.
fn sweep(p: &mut Grid, crowding: &Grid, leak: f32) {
    for (y, row) in crowding.iter().enumerate() {
        for (x, c) in row.iter().enumerate() {
            p[y][x] = (around(p, x, y) + c) / (4.0 + leak);
        }
    }
}

/// The crowding that `p` has not cured.
pub fn left(p: &Grid, crowding: &Grid, leak: f32) -> Grid {
    grid(size(p), |x, y| {
        crowding[y][x] + around(p, x, y)
            - (4.0 + leak) * p[y][x]
    })
}

pub fn v_cycle(p: &mut Grid, crowding: &Grid, leak: f32) {
    let (w, h) = size(p);
    (0..2).for_each(|_| sweep(p, crowding, leak));
    if w > 4 {
        // A coarse cell covers four. So it takes the
        // SUM of their crowding, and leaks FOUR times
        // as much.
        let r = left(p, crowding, leak);
        let handed = grid((w / 2, h / 2), |x, y| {
            let (x, y) = (2 * x, 2 * y);
            (r[y][x] + r[y][x + 1])
                + (r[y + 1][x] + r[y + 1][x + 1])
        });
        let mut fix = grid((w / 2, h / 2), |_, _| 0.0);
        v_cycle(&mut fix, &handed, 4.0 * leak);
        // Each fine cell blends the four nearest.
        let other = |i: usize| match i % 2 {
            0 => (i / 2).wrapping_sub(1),
            _ => i / 2 + 1,
        };
        *p = grid((w, h), |x, y| {
            let row = |j| {
                0.75 * at(&fix, x / 2, j)
                    + 0.25 * at(&fix, other(x), j)
            };
            p[y][x]
                + 0.75 * row(y / 2)
                + 0.25 * row(other(y))
        });
    }
    (0..2).for_each(|_| sweep(p, crowding, leak));
}

/// A crowded square, beside a thin one.
pub fn gust() -> Grid {
    grid((64, 48), |x, y| match (x, y) {
        (36..44, 20..28) => 1.0,
        (20..28, 20..28) => -1.0,
        _ => 0.0,
    })
}

pub fn main() {
    let mut p = grid((64, 48), |_, _| 0.0);
    for _ in 0..6 {
        v_cycle(&mut p, &gust(), LEAK);
        println!("{:.4}", p[24][40]);
    }
}
// endregion
