//! A whole basin, with no dependencies.
//! To try it: `rustc -O basin.rs && ./basin`.
//! From Paperwind. MIT OR Apache-2.0.

// region: all
// Metres and seconds, with y upward.
pub const SIZE: [f32; 2] = [2.0, 1.2];
const GAP: f32 = 0.05; // between beads at rest
const RADIUS: f32 = 2.0 * GAP;
const SOUND: f32 = 15.0; // sets the stiffness
const RUBBING: f32 = 2.0; // a second
const DT: f32 = 1.0 / 900.0; // 15 to a tick

#[derive(Clone, Copy, Default)]
pub struct Bead {
    pub at: [f32; 2],
    pub speed: [f32; 2],
    /// Its crowding, as a share of that at rest.
    pub density: f32,
}

/// What a neighbour this far off counts for.
fn hill(r: f32) -> f32 {
    let q = (1.0 - r / RADIUS).max(0.0);
    q * q * q
}

/// How steeply that falls with distance.
fn slope(r: f32) -> f32 {
    let q = (1.0 - r / RADIUS).max(0.0);
    3.0 * q * q / RADIUS
}

/// A bead at rest counts itself, four beside it,
/// and four at its corners.
fn at_rest() -> f32 {
    1.0 + 4.0 * hill(GAP) + 4.0 * hill(GAP * 2_f32.sqrt())
}

fn apart(a: &Bead, b: &Bead) -> ([f32; 2], f32) {
    let d = [a.at[0] - b.at[0], a.at[1] - b.at[1]];
    (d, (d[0] * d[0] + d[1] * d[1]).sqrt())
}

/// A squeezed bead pushes. A thin one never pulls.
fn pressure(bead: &Bead) -> f32 {
    SOUND * SOUND * (bead.density - 1.0).max(0.0)
}

fn acceleration(a: &Bead, all: &[Bead]) -> [f32; 2] {
    let mut sum = [0.0, -9.81];
    for b in all {
        let (d, r) = apart(a, b);
        if r == 0.0 || r >= RADIUS {
            continue;
        }
        let both = pressure(a) + pressure(b);
        let push = both * slope(r) / at_rest();
        let rub = RUBBING * slope(r) * RADIUS;
        for k in 0..2 {
            sum[k] += push * d[k] / r
                + rub * (b.speed[k] - a.speed[k]);
        }
    }
    // Each wall is a spring, within half a gap.
    let spring = (SOUND / GAP) * (SOUND / GAP);
    for k in 0..2 {
        let near = 0.5 * GAP - a.at[k];
        let far = 0.5 * GAP - (SIZE[k] - a.at[k]);
        sum[k] += spring * (near.max(0.0) - far.max(0.0));
    }
    sum
}

/// `old` takes a full copy of every bead.
pub fn substep(beads: &mut [Bead], old: &mut [Bead]) {
    old.copy_from_slice(beads);
    for bead in old.iter_mut() {
        let counts = |b| hill(apart(bead, b).1);
        let count: f32 = beads.iter().map(counts).sum();
        bead.density = count / at_rest();
    }
    // Speed first, and then place, by the NEW speed.
    for (bead, was) in beads.iter_mut().zip(&*old) {
        let gain = acceleration(was, old);
        for (k, gain) in gain.iter().enumerate() {
            bead.speed[k] += gain * DT;
            bead.at[k] += bead.speed[k] * DT;
        }
        bead.density = was.density;
    }
}

/// Ten beads across and sixteen up, in the corner.
pub fn column() -> Vec<Bead> {
    let place = |i: i32| (i as f32 + 0.5) * GAP;
    // Ten to a row: `/` drops the remainder.
    let bead = |i| Bead {
        at: [place(i % 10), place(i / 10)],
        ..Bead::default()
    };
    (0..160).map(bead).collect()
}

/// How far the water's middle is from the left.
pub fn middle(beads: &[Bead]) -> f32 {
    let sum: f32 = beads.iter().map(|b| b.at[0]).sum();
    sum / beads.len() as f32
}

pub fn main() {
    let (mut beads, mut old) = (column(), column());
    for _ in 0..450 {
        substep(&mut beads, &mut old);
    }
    println!("{:.2}", middle(&beads));
}
// endregion
