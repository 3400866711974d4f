//! The paper itself, as fuel. A burning cell scorches its neighbours until they catch.
//!
//! Fire passes only from cell to touching cell. The air never heats the paper, so a cut stops it.

use paperwind_core::air::cells_in_disc;
use paperwind_core::gas::GasKind;
use paperwind_core::{Air, DT, Digest, Field, Page, Random, Vec2, vec2};

/// The side of a fuel cell, in paper cells.
pub const CELL: f32 = 4.0;

/// In a faster wind than this, fire leans, is fanned and runs downwind.
pub const FANNED_ABOVE: f32 = 40.0;

/// A faster wind than this puts out a lone flame. Each burning neighbour raises that by 12 %.
pub const BLOW_OUT: f32 = 150.0;
const SHELTER: f32 = 0.12;

/// The depth of carbon dioxide that chokes it: a little more than a candle can stand.
pub const CHOKE_DEPTH: f32 = 3.2;

const BURN_SECONDS: f32 = 2.6;

/// How much of the way to catching a calm flame takes its side neighbour in a second.
const SCORCH_RATE: f32 = 0.36;

/// Fanned fire burns this much harder downwind for each further [`FANNED_ABOVE`] of wind.
const RUN: f32 = 1.6;
const UPWIND_SHARE: f32 = 0.25;

const AROUND: [(isize, isize); 8] = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];

type At = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Whole,
    Burning,
    Spent,
}

/// One burning cell.
#[derive(Clone, Copy, Debug)]
pub struct Blaze {
    at: At,
    /// From 0 to 1.
    pub progress: f32,
    /// The wind that fans it, or zero.
    pub fanned_by: Vec2,
    /// Burning cells among the eight around it.
    pub company: u8,
}

impl Blaze {
    /// The centre of its cell.
    pub fn place(&self) -> Vec2 {
        centre_of(self.at)
    }
}

fn centre_of((x, y): At) -> Vec2 {
    vec2(x as f32 + 0.5, y as f32 + 0.5) * CELL
}

/// A cellular automaton. Weakness: its rates are chosen to be watched, and owe nothing to combustion.
///
/// ```
/// use paperwind_core::{Air, Page, Random, vec2};
/// use paperwind_things::Paper;
///
/// let air = Air::new(Page::STANDARD, Random::new(1));
/// let mut paper = Paper::new(Page::STANDARD, Random::new(2));
/// paper.set_cut(210.0, true);
/// paper.ignite(vec2(200.0, 200.0), 6.0);
/// for _ in 0..900 {
///     paper.step(&air, |_| false);
/// }
/// assert!(paper.burnt().any(|place| place.x < 185.0));
/// assert!(paper.burnt().all(|place| place.x < 210.0));
/// ```
#[derive(Clone, Debug)]
pub struct Paper {
    states: Vec<State>,
    /// From 0 to 1 while scorching, then on to 2 while burning.
    damage: Field,
    /// Fibres differ in how easily they catch, which makes a fire's edge ragged.
    tinder: Field,
    /// For each column, how many cuts run down it.
    cuts: Vec<u8>,
    blazes: Vec<Blaze>,
    revision: u32,
}

impl Paper {
    /// A whole sheet. `random` sets how easily each cell catches.
    pub fn new(page: Page, mut random: Random) -> Self {
        let (width, height) = page.grid(CELL);
        Self {
            states: vec![State::Whole; width * height],
            damage: Field::new(width, height),
            tinder: Field::from_fn(width, height, |_, _| random.between(0.65, 1.35)),
            cuts: vec![0; width],
            blazes: Vec::with_capacity(width * height),
            revision: 0,
        }
    }

    /// The cells that are burning now.
    pub fn blazes(&self) -> &[Blaze] {
        &self.blazes
    }

    /// For each fuel cell: 0 when whole, 1 on catching, 2 when burnt away.
    pub fn damage(&self) -> &Field {
        &self.damage
    }

    /// Changes whenever [`Self::damage`] does.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The centre of every cell that has caught.
    pub fn burnt(&self) -> impl Iterator<Item = Vec2> {
        let caught = self.states.iter().enumerate().filter(|(_, state)| **state != State::Whole);
        caught.map(|(index, _)| centre_of((index % self.damage.width(), index / self.damage.width())))
    }

    /// Lights the cell at `centre`, and all others within `radius`.
    pub fn ignite(&mut self, centre: Vec2, radius: f32) {
        self.disc(centre, radius).for_each(|at| self.catch(at));
    }

    /// Puts out and makes whole.
    pub fn mend(&mut self, centre: Vec2, radius: f32) {
        for at in self.disc(centre, radius) {
            self.set(at, State::Whole);
            self.damage[at] = 0.0;
        }
        let (states, width) = (&self.states, self.damage.width());
        self.blazes.retain(|Blaze { at, .. }| states[at.1 * width + at.0] == State::Burning);
    }

    /// Cuts the page from top to bottom at `x`, or joins such a cut again.
    pub fn set_cut(&mut self, x: f32, is_cut: bool) {
        let cuts = &mut self.cuts[((x / CELL) as usize).min(self.damage.width() - 1)];
        *cuts = cuts.saturating_add_signed(if is_cut { 1 } else { -1 });
    }

    /// One tick. Nothing burns at a place that `is_wet`.
    pub fn step(&mut self, air: &Air, is_wet: impl Fn(Vec2) -> bool) {
        if self.blazes.is_empty() {
            return;
        }
        // Cells that catch are pushed on the end, and wait for the next tick.
        for index in 0..self.blazes.len() {
            let Blaze { at, progress, .. } = self.blazes[index];
            let (place, wind) = (centre_of(at), air.wind_at(centre_of(at)));
            let company =
                self.neighbours(at).filter(|&(next, _)| self.state(next) == State::Burning).count() as u8;
            let is_put_out = wind.length() > BLOW_OUT * (1.0 + SHELTER * f32::from(company))
                || air.gas_at(GasKind::CarbonDioxide, place) > CHOKE_DEPTH
                || is_wet(place);
            let fanned_by = if wind.length() > FANNED_ABOVE { wind } else { Vec2::ZERO };
            let progress = if is_put_out { 1.0 } else { progress + DT / BURN_SECONDS };
            self.blazes[index] = Blaze { at, progress, fanned_by, company };
            if !is_put_out {
                self.damage[at] = 1.0 + progress.min(1.0);
                self.scorch_around(at, fanned_by, &is_wet);
            }
        }
        let mut blazes = std::mem::take(&mut self.blazes);
        for blaze in blazes.extract_if(.., |blaze| blaze.progress >= 1.0) {
            self.set(blaze.at, State::Spent);
        }
        self.blazes = blazes;
        self.revision = self.revision.wrapping_add(1);
    }

    /// Adds its state to a fingerprint.
    pub fn digest(&self, digest: &mut Digest) {
        self.damage.digest(digest);
    }

    fn scorch_around(&mut self, at: At, fanned_by: Vec2, is_wet: impl Fn(Vec2) -> bool) {
        for (next, way) in self.neighbours(at) {
            if self.state(next) != State::Whole || self.cuts[next.0] > 0 || is_wet(centre_of(next)) {
                continue;
            }
            let along = fanned_by.dot(way.unit()) / FANNED_ABOVE;
            let fanning = if along >= 0.0 { 1.0 + RUN * along } else { UPWIND_SHARE.max(1.0 + along) };
            self.damage[next] += SCORCH_RATE * DT * fanning * self.tinder[next] / way.dot(way);
            if self.damage[next] >= 1.0 {
                self.catch(next);
            }
        }
    }

    fn catch(&mut self, at: At) {
        if self.state(at) == State::Whole && self.cuts[at.0] == 0 {
            self.set(at, State::Burning);
            self.damage[at] = 1.0;
            self.blazes.push(Blaze { at, progress: 0.0, fanned_by: Vec2::ZERO, company: 3 });
        }
    }

    fn neighbours(&self, (x, y): At) -> impl Iterator<Item = (At, Vec2)> + use<> {
        let (width, height) = self.damage.shape();
        let beside = AROUND.into_iter().map(move |(dx, dy)| {
            ((x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)), vec2(dx as f32, dy as f32))
        });
        beside.filter(move |((x, y), _)| *x < width && *y < height)
    }

    /// Centred on the nearest cell, so that even a radius of zero holds one.
    fn disc(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = At> + use<> {
        let nearest = centre_of(((centre.x / CELL) as usize, (centre.y / CELL) as usize));
        cells_in_disc(self.damage.shape(), CELL, nearest, radius.max(0.5 * CELL)).map(|(at, _)| at)
    }

    fn state(&self, (x, y): At) -> State {
        self.states[y * self.damage.width() + x]
    }

    fn set(&mut self, (x, y): At, state: State) {
        self.states[y * self.damage.width() + x] = state;
        self.revision = self.revision.wrapping_add(1);
    }
}
