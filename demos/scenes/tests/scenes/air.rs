//! Writers, readers and gases, on bare air.

use paperwind_core::gas::{GasKind, Ledger};
use paperwind_core::{Air, Page, Random, Vec2, vec2};
use paperwind_things::{Grip, Particle, Particles, Powder, PowderKind};
use paperwind_writers::{Breeze, Fizz, Jet, Mover, SpeedScale, mover};

use crate::{assert_near, still_air};

const MIDDLE: Vec2 = Page::STANDARD.centre();
const CO2: GasKind = GasKind::CarbonDioxide;

fn hold(air: &mut Air, jet: Jet, aim: Vec2, ticks: u32) {
    for _ in 0..ticks {
        air.step();
        jet.blow(air, aim);
    }
}

#[test]
fn the_air_sleeps_within_ten_seconds_of_a_release_anywhere() {
    let pages = [Page::STANDARD, Page::new(360.0, 648.0), Page::new(504.0, 376.0)];
    for (page, jet) in pages.into_iter().zip([Jet::FAN, Jet::FAN, Jet::dryer(SpeedScale::Real)]) {
        let (right, bottom) = (page.width, page.height);
        for aim in [
            page.centre(),
            vec2(0.0, 190.0),
            vec2(right - 20.0, 100.0),
            vec2(200.0, 12.0),
            vec2(right, bottom),
        ] {
            let mut air = Air::new(page, Random::new(1));
            hold(&mut air, jet, aim, 660);
            assert!(!air.is_asleep(), "control: held, it stays awake");
            (0..600).for_each(|_| air.step());
            assert!(air.is_asleep() && air.wind().fastest() == 0.0, "released at {aim:?}");
        }
    }
}

#[test]
fn halving_the_air_cell_barely_changes_the_fan() {
    let fastest = |cell: f32, share: f32, reach: f32| {
        let mut air = Air::with_cell(Page::STANDARD, cell, Random::new(1));
        air.set_projection(paperwind_core::air::Projection { share, reach, ..air.projection() });
        hold(&mut air, Jet::FAN, MIDDLE, 180);
        air.fastest_wind()
    };
    assert_near(fastest(4.0, 0.2, 28.0), fastest(8.0, 0.2, 28.0), 0.1);
    assert_near(fastest(4.0, 1.0, 28.0), fastest(8.0, 1.0, 28.0), 0.1);
    assert!(fastest(4.0, 1.0, 7.0) > 1.1 * fastest(8.0, 1.0, 28.0), "control: the reach must stay put");
}

#[test]
fn a_mover_sends_air_forward_ahead_and_backward_beside() {
    let flow = |offset| Mover::BALL.flow(offset, vec2(100.0, 0.0));
    let at_two_radii = 100.0 * Mover::BALL.share / 4.0;
    assert_eq!(flow(vec2(5.0, 5.0)), vec2(100.0, 0.0));
    assert_near(flow(vec2(36.0, 0.0)).x, at_two_radii, 1e-6);
    assert_near(flow(vec2(0.0, 36.0)).x, -at_two_radii, 1e-6);
}

#[test]
fn a_slow_mover_stirs_nothing() {
    let wakes = |speed: f32| {
        let mut air = still_air();
        Mover::BALL.pass(&mut air, MIDDLE, vec2(speed, 0.0));
        !air.is_asleep()
    };
    assert!(!wakes(0.95 * mover::SLOWEST) && wakes(1.05 * mover::SLOWEST));
}

#[test]
fn a_mover_never_stills_a_stronger_stream() {
    let wind_under = |stream: f32, speed: f32| {
        let mut air = still_air();
        Breeze { velocity: vec2(stream, 0.0) }.blow(&mut air);
        (0..30).for_each(|_| Mover::BALL.pass(&mut air, MIDDLE, vec2(speed, 0.0)));
        air.wind_at(MIDDLE).x
    };
    assert_eq!([wind_under(200.0, 50.0), wind_under(200.0, -50.0)], [200.0; 2]);
    assert_near(wind_under(10.0, 50.0), 50.0, 0.01);
}

#[test]
fn only_drops_coast_through_still_air() {
    let speed_after_a_second = |grip| {
        let (air, mut particles) = (still_air(), Particles::new(grip, 1));
        particles.add(Particle { velocity: vec2(50.0, 0.0), ..Particle::at_rest(MIDDLE, 9.0) });
        (0..60).for_each(|_| particles.step(&air));
        particles.all()[0].velocity.x
    };
    assert_eq!(speed_after_a_second(Grip::Drop), 50.0);
    assert_near(speed_after_a_second(Grip::Flame), 50.0 * (-2.0_f32).exp(), 1e-4);
}

#[test]
fn gas_under_a_held_fan_is_all_accounted_for_and_never_negative() {
    for kind in GasKind::ALL {
        let (mut air, aim) = (still_air(), vec2(60.0, 100.0));
        air.tilt = vec2(-0.3, 0.1);
        for _ in 0..600 {
            hold(&mut air, Jet::FAN, aim, 1);
            air.emit(kind, aim + vec2(10.0, 0.0), 14.0, 300.0);
            assert!(air.gas(kind).depth().cells().all(|depth| depth >= 0.0));
        }
        let (on_page, Ledger { emitted, leaked, faded }) = (air.gas(kind).volume(), air.gas(kind).ledger());
        assert!((emitted / 180_000.0 - 1.0).abs() < 1e-4);
        assert!(((on_page + leaked + faded) / emitted - 1.0).abs() < 1e-4, "{kind:?}");
        assert!((on_page + faded) / emitted < 0.95, "control: without the leak, the sum falls short");
    }
}

#[test]
fn gas_keeps_spreading_in_sleeping_air_and_is_worked_only_where_it_is() {
    let mut air = still_air();
    assert_eq!(air.gas(CO2).worked_cells(), 0);
    air.emit(CO2, MIDDLE, 14.0, 30_000.0);
    let beside = |air: &Air| air.gas_at(CO2, MIDDLE + vec2(28.0, 0.0));
    assert_eq!(beside(&air), 0.0);
    (0..120).for_each(|_| air.step());
    assert!(air.is_asleep() && beside(&air) > 1.0);
    assert!(air.gas(CO2).worked_cells() < 64 * 48 / 8);
}

#[test]
fn the_fizz_yields_gas_in_proportion_to_the_soda_used() {
    for (soda, vinegar, used) in [(1.0, 1.0, 1.0), (0.5, 1.0, 0.5), (1.0, 0.25, 0.25), (1.0, 0.0, 0.0)] {
        let (mut air, mut fizz) = (still_air(), Fizz { place: MIDDLE, gas: CO2, base: soda, vinegar });
        (0..1800).for_each(|_| fizz.react(&mut air));
        assert_near(air.gas(CO2).ledger().emitted as f32, used * Fizz::YIELD, 1e-3);
    }
}

#[test]
fn powder_blown_over_the_edge_is_still_counted() {
    for kind in PowderKind::ALL {
        let (mut air, mut powder) = (still_air(), Powder::new(kind, Page::STANDARD, Random::new(1)));
        powder.pour(vec2(460.0, 192.0), 30.0);
        Breeze { velocity: vec2(400.0, 0.0) }.blow(&mut air);
        for _ in 0..120 {
            powder.step(&air);
            assert_eq!(powder.census().accounted(), 1.0);
        }
        let census = powder.census();
        assert!(
            census.on_page + census.in_flight < census.poured / 2,
            "control: without what has gone, it falls short"
        );
    }
}
