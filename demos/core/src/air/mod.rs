//! One layer of air over a page, after Stam's stable fluids (1999), with open edges and no walls.
//!
//! Whatever holds `&Air` can only read it. Writers take `&mut Air`, and run after [`Air::step`].

mod projection;
mod turbulence;
mod warmth;

pub use crate::grid::cells_in_disc;
pub use crate::wind::Wind;
pub use projection::{GAUSS_SEIDEL_SWEEPS, Projection, Solver};
pub use warmth::{DRAUGHT_CAP, FULL_UPDRAUGHT, WARMTH_FADE_RATE};

use crate::gas::{Gas, GasKind};
use crate::multigrid::Multigrid;
use crate::{Digest, Field, Page, Random, Vec2, kept_per_tick, vec2};
use turbulence::Turbulence;
use warmth::Warmth;

/// The side of an air cell, in paper cells.
pub const CELL: f32 = 8.0;

/// With no wind faster than this, the air sleeps.
pub const SLEEP_BELOW: f32 = 0.5;

/// Wind left to itself fades as `exp(-rate t)`.
pub const DECAY_RATE: f32 = 1.0;

/// The wind, the warmth and the gases over a page.
///
/// Guarantee: the wind is stable at any speed, and every gas is accounted for in its ledger.
/// Weakness: it is tuned to look right. It is only partly incompressible, and nothing blocks it.
///
/// ```
/// use paperwind_core::{Air, Page, Random, vec2};
///
/// let mut air = Air::new(Page::STANDARD, Random::new(1));
/// air.write_wind(air.page().centre(), 40.0, |_, _| vec2(100.0, 0.0));
/// air.step();
/// assert!(air.wind_at(air.page().centre()).x > 50.0);
///
/// // Left alone, a gust dies away.
/// for _ in 0..600 {
///     air.step();
/// }
/// assert!(air.is_asleep());
/// ```
#[derive(Clone)]
pub struct Air {
    page: Page,
    cell: f32,
    wind: Wind,
    spare: Wind,
    projection: Projection,
    solver: Multigrid,
    turbulence: Turbulence,
    warmth: Warmth,
    gases: [Gas; GasKind::ALL.len()],
    asleep: bool,
    /// The slope of the page, in g, pointing downhill.
    pub tilt: Vec2,
}
debug_briefly!(Air, page, cell, projection, asleep, tilt);

impl Air {
    /// Still air, in cells of side [`CELL`]. `random` seeds its eddies.
    pub fn new(page: Page, random: Random) -> Self {
        Self::with_cell(page, CELL, random)
    }

    /// The same in cells of another side, in paper cells.
    pub fn with_cell(page: Page, cell: f32, random: Random) -> Self {
        let (width, height) = page.grid(cell);
        let projection = Projection::STANDARD;
        Self {
            page,
            cell,
            wind: Wind::new(width, height),
            spare: Wind::new(width, height),
            projection,
            solver: Multigrid::new(width, height, projection.screening(cell)),
            turbulence: Turbulence::new(width, height, random),
            warmth: Warmth::new(width, height, cell),
            gases: GasKind::ALL.map(|kind| Gas::new(width, height, cell, kind.traits())),
            asleep: true,
            tilt: Vec2::ZERO,
        }
    }

    // region: step
    /// One tick. Readers should look after the writers have had their turn.
    pub fn step(&mut self) {
        self.carry();
        self.push_back();
        self.asleep &= !self.warmth.draw(&mut self.wind);
    }

    /// The first half of a tick: the wind carries the gases, the warmth and itself.
    pub fn carry(&mut self) {
        if !self.asleep && !self.warmth.is_drawing && self.wind.fastest() < SLEEP_BELOW {
            self.calm();
        }
        for gas in &mut self.gases {
            gas.step(&self.wind, self.tilt);
        }
        self.warmth.carry((!self.asleep).then_some(&self.wind));
        if self.asleep {
            return;
        }
        let (wind, Wind { u, v }) = (&self.wind, &mut self.spare);
        wind.advect([&wind.u, &wind.v], [u, v], self.cell, kept_per_tick(DECAY_RATE));
        std::mem::swap(&mut self.wind, &mut self.spare);
        self.turbulence.roughen(&mut self.wind, self.cell);
    }

    /// The second half of a tick: pressure resists air that bunches up or thins out.
    pub fn push_back(&mut self) {
        if !self.asleep {
            self.projection.apply(&mut self.wind, &mut self.solver);
        }
    }
    // endregion

    /// The page that it lies over.
    pub fn page(&self) -> Page {
        self.page
    }

    /// The side of an air cell, in paper cells.
    pub fn cell(&self) -> f32 {
        self.cell
    }

    /// The wind in every air cell.
    pub fn wind(&self) -> &Wind {
        &self.wind
    }

    /// The wind at a place, in paper cells a second. Beyond the page the air is still.
    #[inline]
    pub fn wind_at(&self, place: Vec2) -> Vec2 {
        if self.asleep { Vec2::ZERO } else { self.wind.sample(place * (1.0 / self.cell)) }
    }

    /// The same as [`Self::wind_at`] for each, but in SIMD.
    #[inline(always)]
    pub fn winds_at(&self, places: [Vec2; 4]) -> [Vec2; 4] {
        if self.asleep { [Vec2::ZERO; 4] } else { self.wind.sample_four(places, 1.0 / self.cell) }
    }

    /// Calls back with each thing and the wind where it is.
    #[inline]
    pub fn blow_on<T>(
        &self,
        things: &mut [T],
        place: impl Fn(&T) -> Vec2,
        mut feel: impl FnMut(&mut T, Vec2),
    ) {
        let (fours, rest) = things.as_chunks_mut::<4>();
        for four in fours {
            let winds = self.winds_at([place(&four[0]), place(&four[1]), place(&four[2]), place(&four[3])]);
            four.iter_mut().zip(winds).for_each(|(thing, wind)| feel(thing, wind));
        }
        for thing in rest {
            feel(thing, self.wind_at(place(thing)));
        }
    }

    /// The speed in the windiest cell.
    pub fn fastest_wind(&self) -> f32 {
        if self.asleep { 0.0 } else { self.wind.fastest() }
    }

    /// A speed that the wind does not exceed between two corners. It is quicker to find than the wind itself.
    #[inline]
    pub fn wind_bound(&self, low: Vec2, high: Vec2) -> f32 {
        if self.asleep { 0.0 } else { self.wind.bound(low * (1.0 / self.cell), high * (1.0 / self.cell)) }
    }

    /// The mean speed over all cells.
    pub fn mean_wind(&self) -> f32 {
        if self.asleep { 0.0 } else { self.wind.mean_speed() }
    }

    /// How fast the air spreads out at a place, a second. It does so where a jet comes down.
    pub fn spreading_at(&self, place: Vec2) -> f32 {
        let change = |step: Vec2| (self.wind_at(place + step) - self.wind_at(place - step)).dot(step);
        (change(vec2(self.cell, 0.0)) + change(vec2(0.0, self.cell))) / (2.0 * self.cell * self.cell)
    }

    /// From 0 for the room's own air to 1 for a flame's.
    pub fn warmth(&self) -> &Field {
        &self.warmth.field
    }

    /// The warmth over a place, at whatever height it is.
    pub fn warmth_at(&self, place: Vec2) -> f32 {
        self.warmth().sample(place * (1.0 / self.cell))
    }

    /// The warmth felt `height` above the page. Warmth rises, so little is felt below its source.
    pub fn warmth_felt(&self, place: Vec2, height: f32) -> f32 {
        self.warmth.felt(place * (1.0 / self.cell), height)
    }

    /// How fast warm air is rising, `height` above the page.
    pub fn updraught_at(&self, place: Vec2, height: f32) -> f32 {
        FULL_UPDRAUGHT * self.warmth_felt(place, height).sqrt()
    }

    /// Whether the wind has died away, so that a tick does no work on it.
    pub fn is_asleep(&self) -> bool {
        self.asleep
    }

    /// Asleep, and with no gas left to spread.
    pub fn is_at_rest(&self) -> bool {
        self.asleep && self.gases.iter().all(Gas::is_empty)
    }

    /// One gas, with its ledger.
    pub fn gas(&self, kind: GasKind) -> &Gas {
        &self.gases[kind as usize]
    }

    /// The depth of a gas, in paper cells.
    pub fn gas_at(&self, kind: GasKind, place: Vec2) -> f32 {
        self.gas(kind).depth().sample(place * (1.0 / self.cell))
    }

    /// How it pushes back.
    pub fn projection(&self) -> Projection {
        self.projection
    }

    /// Changes how it pushes back, from the next tick on.
    pub fn set_projection(&mut self, projection: Projection) {
        self.projection = projection;
        self.solver.set_screening(projection.screening(self.cell));
    }

    /// Stops all wind at once.
    pub fn calm(&mut self) {
        self.wind.clear();
        self.turbulence.forget();
        self.asleep = true;
    }

    /// Replaces the wind of each cell within `radius` of `centre` with `new(offset from centre, wind)`.
    pub fn write_wind(&mut self, centre: Vec2, radius: f32, new: impl FnMut(Vec2, Vec2) -> Vec2) {
        self.asleep = false;
        self.wind.rewrite_disc(self.cell, centre, radius, new);
    }

    /// Says that the air was churned about here, so that eddies form for a moment.
    pub fn stir(&mut self, centre: Vec2, radius: f32) {
        self.turbulence.stir(centre, radius);
    }

    /// Adds a `volume` of gas, in cubic paper cells, as a soft heap. Off the page, nothing is added.
    pub fn emit(&mut self, kind: GasKind, centre: Vec2, radius: f32, volume: f32) {
        self.gases[kind as usize].emit(centre, radius, volume);
    }

    /// Tops a gas up to the depth `floor` within `radius`.
    pub fn hold_gas(&mut self, kind: GasKind, centre: Vec2, radius: f32, floor: f32) {
        self.gases[kind as usize].hold(centre, radius, floor);
    }

    /// Takes a `share` of every gas within `radius` off the page.
    pub fn drain_gases(&mut self, centre: Vec2, radius: f32, share: f32) {
        for gas in &mut self.gases {
            gas.drain(centre, radius, share);
        }
    }

    /// Warms the air over a source `height` above the page. One smaller than a cell warms only its share of it.
    pub fn warm(&mut self, centre: Vec2, radius: f32, warmth: f32, height: f32) {
        self.warmth.write(centre, radius, warmth, height);
    }

    /// Adds its state to a fingerprint.
    pub fn digest(&self, digest: &mut Digest) {
        self.wind.u.digest(digest);
        self.wind.v.digest(digest);
        self.warmth().digest(digest);
        for gas in self.gases.iter().filter(|gas| !gas.is_empty()) {
            gas.depth().digest(digest);
        }
    }
}

#[cfg(feature = "teaching")]
impl Air {
    /// The last pressure solve.
    pub fn solver(&self) -> &Multigrid {
        &self.solver
    }
}
