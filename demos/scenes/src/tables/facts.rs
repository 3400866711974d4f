//! The engine's constants by name, so that the prose can quote them without retyping them.

use std::f32::consts::LN_2;

use paperwind_air::fan;
use paperwind_air::multigrid::test_fields::{HEIGHT, WIDTH};
use paperwind_boxes::letters;
use paperwind_core::air::{self, Projection};
use paperwind_core::gas::GasKind;
use paperwind_core::{Page, TICK_RATE, multigrid, sph, tank};
use paperwind_kit::parts::sliders;
use paperwind_kit::parts::solvers::JACOBI_WEIGHT;
use paperwind_kit::spec::MOST_LETTERS;
use paperwind_kit::{query, recording};
use paperwind_particles::basin;
use paperwind_sandbox::tank::{MOST_SOURCES, presets};
use paperwind_things::{
    BitKind, Grip, LiquidKind, PowderKind, bits, candle, creatures, liquid, paper, powder,
};
use paperwind_world::{playground, world};
use paperwind_writers::{Fizz, Heat, Jet, Mover, jet, mover};

use crate::sweep;

pub struct Fact {
    pub name: String,
    pub value: f32,
    /// As it stands in the source.
    pub formula: &'static str,
}

macro_rules! facts {
    ($($name:literal => $value:expr),* $(,)?) => {
        [$(Fact { name: $name.into(), value: $value, formula: stringify!($value) }),*]
    };
}

pub fn all() -> Vec<Fact> {
    let co2 = GasKind::CarbonDioxide.traits();
    let named = facts![
        "tick-rate" => TICK_RATE as f32,
        "most-ticks" => paperwind_kit::spec::MOST_TICKS as f32,
        "share.most-gestures" => recording::MOST_EVENTS as f32,
        "share.longest-question" => query::LONGEST_QUESTION as f32,
        "sweep.most-steps" => sweep::MOST_STEPS as f32,
        "dam.aligned-at" => paperwind_kit::parts::front::ALIGNED_AT,
    "water.most-things" => (paperwind_core::water::MOST_BODIES - 1) as f32,
    "water.most-walls" => paperwind_water::MOST_WALLS as f32,
        "page.width" => Page::STANDARD.width,
        "page.height" => Page::STANDARD.height,
        "page.cell-mm" => Page::CELL_MM,
        "air.cell" => air::CELL,
        "air.cell-mm" => air::CELL * Page::CELL_MM,
        "air.columns" => WIDTH as f32,
        "air.rows" => HEIGHT as f32,
        "air.cells" => (WIDTH * HEIGHT) as f32,
        "air.sleep" => air::SLEEP_BELOW,
        "air.decay-seconds" => 1.0 / air::DECAY_RATE,
        "air.share" => Projection::STANDARD.share,
        "air.reach" => Projection::STANDARD.reach,
        "air.screening" => Projection::STANDARD.screening(air::CELL),
        "solver.weight-before" => multigrid::WEIGHT_BEFORE,
        "solver.weight-after" => multigrid::WEIGHT_AFTER,
        "solver.coarsest-sweeps" => multigrid::COARSEST_SWEEPS as f32,
        "solver.jacobi-weight" => JACOBI_WEIGHT,
        "solver.gauss-seidel-sweeps" => air::GAUSS_SEIDEL_SWEEPS as f32,
        "fan.radius" => jet::RADIUS,
        "fan.gust" => Jet::FAN.gust,
        "fan.ease" => jet::EASE,
        "hand.sweep-speed" => fan::SWEEP_SPEED,
        "ball.radius" => Mover::BALL.radius,
        "ball.share" => Mover::BALL.share,
        "mover.reach" => mover::REACH,
        "mover.slowest" => mover::SLOWEST,
        "candle.blow-out" => candle::BLOW_OUT,
        "candle.flame-height" => candle::FLAME_HEIGHT,
        "candle.choke-depth" => candle::CHOKE_DEPTH,
        "powder.held" => powder::HELD.into(),
        "co2.mixing" => co2.mixing,
        "co2.slumping" => co2.slumping,
        "co2.fade-rate" => co2.fade_rate,
        "co2.slide" => co2.slide,
        "warmth.draught-cap" => air::DRAUGHT_CAP,
        "warmth.fade-seconds" => 1.0 / air::WARMTH_FADE_RATE,
        "warmth.updraught" => air::FULL_UPDRAUGHT,
        "dryer.warmth" => Heat::DRYER.warmth,
        "bits.lift-factor" => bits::LIFT_FACTOR,
        "fire.fanned" => paper::FANNED_ABOVE,
        "fire.blow-out" => paper::BLOW_OUT,
        "fire.choke-depth" => paper::CHOKE_DEPTH,
        "water.moves" => LiquidKind::Water.moves_above(),
        "liquid.drying-by-warmth" => liquid::DRYING_BY_WARMTH,
        "creature.turns-upwind" => creatures::TURNS_UPWIND_ABOVE,
        "playground.most-things" => world::MOST_ITEMS as f32,
        "playground.most-undos" => playground::MOST_UNDOS as f32,
        "playground.kinds" => world::Kind::ALL.len() as f32,
        "tank.sor-weight" => tank::SOR_WEIGHT,
        "tank.speed-cap" => tank::SPEED_CAP,
        "tank.cooling" => 1.0 - libm::expf(-tank::COOLING_RATE),
        "tank.most-sources" => MOST_SOURCES as f32,
        "tunnel.reynolds-at-1" => presets::TUNNEL_SPEED * 2.0 * presets::CYLINDER_RADIUS / sliders::VISCOSITY_UNIT,
        "smoke.viscosity-unit" => sliders::VISCOSITY_UNIT,
        "smoke.spread-unit" => sliders::SPREAD_UNIT,
        "smoke.number-at-10-on-128" => tank::diffusion_number(10.0 * sliders::VISCOSITY_UNIT, 128),
        "smoke.swirl-seconds-at-10" => (10.0 / 128.0) * (10.0 / 128.0) / (10.0 * sliders::VISCOSITY_UNIT),
        "smoke.half-life" => LN_2 / sliders::FADE_RATE,
        "smoke.left-after-10" => libm::expf(-10.0 * sliders::FADE_RATE),
        "smoke.half-life-at-3" => LN_2 / 3.0,
        "letters.grid" => letters::GRID as f32,
        "letters.most" => MOST_LETTERS as f32,
        "basin.width" => basin::SIZE.x,
        "basin.height" => basin::SIZE.y,
        "basin.particles" => basin::DEFAULT_PARTICLES,
        "basin.most-brute" => basin::MOST_BRUTE,
        "basin.sound-speed" => basin::SOUND_SPEED,
        "basin.viscosity-unit" => basin::VISCOSITY_UNIT,
        "basin.courant" => sph::COURANT,
        "basin.speed-cap" => sph::SPEED_CAP,
        "basin.circle-in-block" => std::f32::consts::PI / 9.0,
        "fizz.yield" => Fizz::YIELD,
    ];
    let of_kind =
        |kind: &str, what: &str, value, formula| Fact { name: format!("{kind}.{what}"), value, formula };
    let powders = PowderKind::ALL.into_iter().flat_map(|kind| {
        [
            of_kind(kind.name(), "size", kind.grain_size(), "PowderKind::grain_size"),
            of_kind(kind.name(), "lift-off", kind.lift_off(), "SAND_LIFT_OFF * grain_size.sqrt()"),
        ]
    });
    let bits =
        BitKind::ALL.map(|kind| of_kind(kind.name(), "slides", kind.slides_above(), "BitKind::slides_above"));
    let grips = Grip::ALL.map(|grip| of_kind(grip.name(), "grip", grip.rate(), "Grip::rate"));
    named.into_iter().chain(powders).chain(bits).chain(grips).collect()
}
