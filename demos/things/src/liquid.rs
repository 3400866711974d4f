//! A puddle: a depth in each cell, dragged along by the wind and dried by it.

use paperwind_core::air::cells_in_disc;
use paperwind_core::{Air, Bounds, DT, Digest, Field, Page, Vec2, kept_per_tick, vec2};

use crate::Blob;

/// The side of a liquid cell, in paper cells.
pub const CELL: f32 = 4.0;

/// Soapy water foams in a faster wind than this.
pub(crate) const FOAMS_ABOVE: f32 = 120.0;

/// A film this deep soaks into the paper. It can dry, but not move.
pub const SOAKED: f32 = 0.2;

/// Depth lost in a second for each cell a second of wind.
const DRYING: f32 = 1.4e-5;

/// Air of warmth 1 dries this many times faster again.
pub const DRYING_BY_WARMTH: f32 = 11.0;

/// A liquid comes up to its full pace over this much wind beyond its threshold.
const EASED_OVER: f32 = 30.0;

/// Air that spreads at this rate, a second, as it does under a jet, shifts liquid twice as fast.
const JET_SPREADING: f32 = 8.0;

/// Liquid heaped deeper than this levels itself, by a share of each step in depth a tick.
const HEAPED: f32 = 1.3;
const LEVELLING: f32 = 0.08;

/// A poured puddle thins out over this many paper cells.
const RIM: f32 = 10.0;

/// No cell gives away more than this share through one face in a tick.
const MOST_SHARE: f32 = 0.15;

/// In the order of `Field::neighbours`.
const WAYS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// What a puddle is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LiquidKind {
    /// The quickest to move.
    Water,
    /// It moves as water does, and foams in a strong wind.
    SoapyWater,
    /// It needs more wind than water.
    RunnyPaint,
    /// It needs as much, and then only creeps.
    ThickPaint,
}

impl LiquidKind {
    /// The wind that starts to drag it, in paper cells a second.
    pub const fn moves_above(self) -> f32 {
        match self {
            Self::Water | Self::SoapyWater => 32.0,
            Self::RunnyPaint | Self::ThickPaint => 60.0,
        }
    }

    /// Its speed, as a share of the wind's excess over the threshold.
    const fn mobility(self) -> f32 {
        match self {
            Self::Water | Self::SoapyWater => 0.055,
            Self::RunnyPaint => 0.045,
            Self::ThickPaint => 0.008,
        }
    }
}

/// All of one kind of liquid on a page.
#[derive(Clone, Debug)]
pub struct Liquid {
    kind: LiquidKind,
    depth: Field,
    foam: Field,
    change: Field,
    present: Option<Bounds>,
    is_settled: bool,
    revision: u32,
    /// The sum of the depths that have dried off.
    dried: f64,
}

impl Liquid {
    /// A dry page.
    pub fn new(kind: LiquidKind, page: Page) -> Self {
        let (width, height) = page.grid(CELL);
        let [depth, foam, change] = std::array::from_fn(|_| Field::new(width, height));
        Self { kind, depth, foam, change, present: None, is_settled: true, revision: 0, dried: 0.0 }
    }

    /// What it is made of.
    pub fn kind(&self) -> LiquidKind {
        self.kind
    }

    /// The depth in each liquid cell.
    pub fn depth(&self) -> &Field {
        &self.depth
    }

    /// From 0 to 1 in each cell.
    pub fn foam(&self) -> &Field {
        &self.foam
    }

    /// The box of liquid cells that it lies in, unless the page is dry.
    pub fn bounds(&self) -> Option<&Bounds> {
        self.present.as_ref()
    }

    /// The centre and depth of each cell in the box that the liquid lies in.
    pub fn cells(&self) -> impl Iterator<Item = (Vec2, f32)> {
        self.present.iter().flat_map(Bounds::cells).map(|at| (centre_of(at), self.depth[at]))
    }

    /// What has dried off, as a share of that and what is left.
    pub fn dried_share(&self) -> f32 {
        (self.dried / (self.dried + self.depth.sum()).max(1e-9)) as f32
    }

    /// Changes whenever the depth does.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Whether it would stay as it is in still air.
    pub fn is_settled(&self) -> bool {
        self.is_settled
    }

    /// Whether a place is too wet to burn.
    pub fn wets(&self, place: Vec2) -> bool {
        self.depth.sample(place * (1.0 / CELL)) > 0.25 * SOAKED
    }

    /// Fills a puddle up to `depth`, with a rounded rim.
    pub fn pour(&mut self, centre: Vec2, outline: Blob, depth: f32) {
        let profile =
            |offset: Vec2| ((outline.radius_toward(offset) - offset.length()) / RIM).clamp(0.0, 1.0);
        self.edit(centre, outline.furthest(), |old, offset| old.max(depth * profile(offset)));
    }

    /// Dries the page within `radius`.
    pub fn mop(&mut self, centre: Vec2, radius: f32) {
        self.edit(centre, radius, |_, _| 0.0);
    }

    /// One tick: it is dragged, levels out and dries.
    pub fn step(&mut self, air: &Air) {
        if air.is_asleep() && self.is_settled {
            return;
        }
        let Some(bounds) = self.present.take() else { return };
        let bounds = bounds.grown(&self.depth);
        self.is_settled = true;
        bounds.cells().for_each(|at| self.work(air, at));
        bounds.cells().for_each(|at| {
            let depth = self.depth[at] + std::mem::take(&mut self.change[at]);
            if depth > 1e-3 {
                self.depth[at] = depth;
                Bounds::include(&mut self.present, at);
            } else {
                (self.depth[at], self.foam[at]) = (0.0, 0.0);
            }
        });
        self.revision = self.revision.wrapping_add(1);
    }

    /// Adds its state to a fingerprint.
    pub fn digest(&self, digest: &mut Digest) {
        self.depth.digest(digest);
        self.foam.digest(digest);
    }

    fn edit(&mut self, centre: Vec2, radius: f32, new: impl Fn(f32, Vec2) -> f32) {
        for (at, offset) in cells_in_disc(self.depth.shape(), CELL, centre, radius) {
            self.depth[at] = new(self.depth[at], offset);
            Bounds::include(&mut self.present, at);
        }
        (self.is_settled, self.revision) = (false, self.revision.wrapping_add(1));
    }

    fn work(&mut self, air: &Air, at: (usize, usize)) {
        let depth = self.depth[at];
        if depth == 0.0 {
            return;
        }
        let place = centre_of(at);
        let wind = air.wind_at(place);
        let speed = wind.length();
        let dried = depth.min(DRYING * DT * speed * (1.0 + DRYING_BY_WARMTH * air.warmth_at(place)));
        self.change[at] -= dried;
        self.dried += f64::from(dried);
        if self.kind == LiquidKind::SoapyWater {
            self.froth(at, speed);
        }

        if depth > SOAKED && speed > 0.5 * self.kind.moves_above() {
            self.drag(air, at, depth - SOAKED);
        }
        if depth > HEAPED + 0.05 {
            for (way, beside) in WAYS.into_iter().zip(self.depth.neighbours(at.0, at.1)) {
                self.give(at, way, LEVELLING * (depth - beside.max(HEAPED)).max(0.0));
            }
            self.is_settled = false;
        }
    }

    /// The wind is read at each face. Read at the centre, it would drive a round puddle into a cross.
    fn drag(&mut self, air: &Air, at: (usize, usize), loose: f32) {
        let jet = 1.0 + (air.spreading_at(centre_of(at)) / JET_SPREADING).clamp(0.0, 1.0);
        for way in WAYS {
            let outward = vec2(way.0 as f32, way.1 as f32);
            let wind = air.wind_at(centre_of(at) + outward * (0.5 * CELL));
            let excess = (wind.length() - self.kind.moves_above()).max(0.0);
            let pace = self.kind.mobility() * excess * (excess / EASED_OVER).min(1.0) * jet;
            self.give(at, way, (wind.unit().dot(outward) * pace * DT / CELL).clamp(0.0, MOST_SHARE) * loose);
        }
    }

    fn froth(&mut self, at: (usize, usize), speed: f32) {
        const WHIPPING: f32 = 1.2;
        const POPPING: f32 = 0.25;
        let foam = self.foam[at];
        let foam = if speed > FOAMS_ABOVE {
            foam + (1.0 - foam) * WHIPPING * DT
        } else {
            foam * kept_per_tick(POPPING)
        };
        self.foam[at] = if foam < 0.01 { 0.0 } else { foam };
        self.is_settled &= self.foam[at] == 0.0;
    }

    /// What is given over the edge of the page is lost.
    fn give(&mut self, from: (usize, usize), (dx, dy): (isize, isize), amount: f32) {
        self.change[from] -= amount;
        let to = (from.0.wrapping_add_signed(dx), from.1.wrapping_add_signed(dy));
        if to.0 < self.depth.width() && to.1 < self.depth.height() {
            self.change[to] += amount;
        }
    }
}

fn centre_of((x, y): (usize, usize)) -> Vec2 {
    vec2(x as f32 + 0.5, y as f32 + 0.5) * CELL
}
