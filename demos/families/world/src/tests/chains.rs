//! Causes and effects that meet only through the air, each beside its control.

use paperwind_core::gas::GasKind;
use paperwind_core::{Air, Page, Random, Vec2, vec2};
use paperwind_kit::Run;
use paperwind_kit::parts::Food;
use paperwind_things::{BitKind, Blob, LiquidKind, Sticker, liquid, room};
use paperwind_writers::{Breeze, Burst, Jet};

use super::{Drive, assert_near, run};
use crate::chain::{self, Chain, PUDDLE};
use crate::world::{Body, Kind, Placement, World};

const CONFETTI: Kind = Kind::Bits(BitKind::Confetti);
const MIDDLE: Vec2 = Page::STANDARD.centre();

fn world(things: &[(Kind, f32, f32)]) -> World {
    World::new(
        Page::STANDARD,
        1,
        &things.iter().map(|&(kind, x, y)| Placement::new(kind, x, y)).collect::<Vec<_>>(),
    )
}

fn after(mut world: World, ticks: u32) -> World {
    (0..ticks).for_each(|_| world.step());
    world
}

fn ever(mut world: World, ticks: u32, event: impl Fn(&World) -> bool) -> bool {
    (0..ticks).any(|_| {
        world.step();
        event(&world)
    })
}

fn is_snuffed(world: &World) -> bool {
    matches!(&world.items[0].body, Body::Candle(candle) if !candle.is_lit())
}

fn experiment(run: &Run) -> &World {
    &run.scene_as::<Chain>().unwrap().worlds[0]
}

#[test]
fn every_chain_s_effect_is_clearly_larger_with_its_cause() {
    let least_effects = [2.0, 12.0, 50.0, 4.0, 90.0, 15.0, 25.0, 500.0, 50.0, 60.0];
    for (spec, least) in chain::SPECS.iter().zip(least_effects) {
        for seed in 1..=3 {
            let on = run(spec.id, &format!("until=900&seed={seed}"));
            let (effect, control) = (on.read("effect"), on.read("control"));
            assert!(
                effect >= least && effect > 3.0 * control.abs(),
                "{} seed {seed}: {effect}, {control}",
                spec.id
            );
            if seed == 1 {
                assert_eq!(run(spec.id, "until=900&cause=off").read("effect"), control, "{}", spec.id);
            }
        }
    }
}

#[test]
fn the_fizz_starves_candles_without_wind() {
    assert_eq!(run("chain-fizz", "until=900").read("peak-wind"), 0.0);
}

#[test]
fn a_round_puddle_moves_equally_in_every_direction() {
    let unevenness = |world: &World| {
        let moved_toward = |way: Vec2| {
            let cells = world.liquids[0].cells().map(|(place, depth)| (place - PUDDLE, depth));
            let sector =
                cells.map(|(offset, depth)| (offset, depth * (offset.unit().dot(way) - 0.85).max(0.0)));
            sector.map(|(offset, water)| water * offset.length()).sum::<f32>()
        };
        let ways =
            (0..8).map(|eighth| moved_toward(Vec2::from_angle(eighth as f32 * std::f32::consts::FRAC_PI_4)));
        ways.clone().fold(0.0, f32::max) / ways.fold(f32::MAX, f32::min) - 1.0
    };
    let things = [Kind::Liquid(LiquidKind::Water), Kind::Fan];
    let mut round = World::new(chain::STRIP, 1, &things.map(|kind| Placement::new(kind, PUDDLE.x, PUDDLE.y)));
    round.liquids[0].pour(PUDDLE, Blob::round(48.0), 1.0);
    for ticks in [120, 780] {
        round = after(round, ticks);
        assert!(unevenness(&round) < 0.1, "{} after {ticks} more", unevenness(&round));
    }
    let lopsided = world(&[
        (Kind::Liquid(LiquidKind::Water), PUDDLE.x, PUDDLE.y),
        (Kind::Fan, PUDDLE.x - 10.0, PUDDLE.y),
    ]);
    assert!(unevenness(&after(lopsided, 240)) > 0.3, "control: a fan off centre");
}

#[test]
fn the_cup_draws_the_feather_in_over_eight_seconds() {
    let mut run = run("chain-cup", "");
    let drawn = [0; 4].map(|_| run.wait(120).read("effect"));
    assert!(drawn[0] < 10.0 && drawn.is_sorted() && drawn[3] > 30.0, "{drawn:?}");
}

#[test]
fn mould_reaches_only_the_slice_downwind_and_only_after_the_skip() {
    let mut run = run("chain-mould", "until=590");
    assert_eq!(run.read("effect"), 0.0);
    let upwind = &experiment(run.wait(310)).items[0];
    assert!(matches!(upwind.body, Body::Mould(mould, _) if mould.growth == 0.0));
}

#[test]
fn eight_different_writers_each_put_out_a_candle() {
    let near =
        |kind, dx, dy| world(&[(Kind::Candle, MIDDLE.x, MIDDLE.y), (kind, MIDDLE.x + dx, MIDDLE.y + dy)]);
    for kind in
        [Kind::Fan, Kind::Dryer, Kind::Vacuum, Kind::Slap, Kind::Hammer, Kind::Ball, Kind::Truck, Kind::Soda]
    {
        assert!(ever(near(kind, -4.0, 24.0), 300, is_snuffed), "{kind:?}");
        assert!(!ever(near(kind, -4.0, 170.0), 300, is_snuffed), "control: {kind:?} far off");
    }
}

#[test]
fn a_startled_pigeon_s_wings_put_out_a_candle() {
    let in_a_breeze = |kind| {
        let mut world = world(&[(Kind::Candle, MIDDLE.x, MIDDLE.y), (kind, MIDDLE.x - 22.0, MIDDLE.y)]);
        world.breeze = 34.0;
        ever(world, 90, is_snuffed)
    };
    assert!(in_a_breeze(Kind::Pigeon) && !in_a_breeze(Kind::Sticker));
}

#[test]
fn a_pat_beside_a_candle_puts_it_out() {
    let pat = |distance: f32| {
        let mut world = world(&[(Kind::Candle, MIDDLE.x, MIDDLE.y)]);
        Burst::PAT.strike(&mut world.air, MIDDLE + vec2(distance, 0.0));
        ever(world, 60, is_snuffed)
    };
    assert!(pat(34.0) && !pat(90.0));
}

#[test]
fn a_truck_s_wake_lifts_confetti_that_it_never_touches() {
    let lifts = |is_driving| {
        let mut world = world(&[(CONFETTI, 256.0, 146.0), (Kind::Truck, 40.0, 192.0)]);
        world.items[1].placement.is_on = is_driving;
        let is_clear = |place: Vec2| place.y < 192.0 - Kind::Truck.radius();
        assert!(world.items[0].bits().iter().all(|bit| is_clear(bit.place)));
        ever(world, 100, |world| {
            world.items[0].bits().iter().any(|bit| bit.height > 0.0 && is_clear(bit.place))
        })
    };
    assert!(lifts(true) && !lifts(false));
}

#[test]
fn a_lit_candle_leaves_the_confetti_at_its_foot_alone() {
    let disturbs = |kind| {
        let world = world(&[(CONFETTI, MIDDLE.x, MIDDLE.y), (kind, MIDDLE.x, MIDDLE.y)]);
        ever(world, 600, |world| {
            world.items[0].place != world.items[0].start()
                || world.items[0].bits().iter().any(|bit| bit.height > 0.0)
        })
    };
    assert!(!disturbs(Kind::Candle) && disturbs(Kind::Cup));
    let lit = after(world(&[(Kind::Candle, MIDDLE.x, MIDDLE.y)]), 10);
    assert!(lit.air.warmth().peak() > 0.05 && lit.air.is_asleep(), "it does warm the air, up high");
}

#[test]
fn the_puppy_finds_its_food_from_far_downwind() {
    let finds = |breeze, food_x, puppy_x| {
        let mut world =
            world(&[(Kind::Puppy, puppy_x, 230.0), (Kind::Food(Food::PeanutButter), food_x, 192.0)]);
        world.breeze = breeze;
        ever(world, 1800, |world| matches!(&world.items[0].body, Body::Puppy(puppy) if puppy.is_eating))
    };
    assert!(finds(25.0, 100.0, 360.0));
    assert!(!finds(0.0, 100.0, 360.0), "control: still air");
    assert!(!finds(25.0, 360.0, 100.0), "control: upwind of the food");
}

#[test]
fn fire_stops_at_a_cut_at_water_and_under_carbon_dioxide() {
    let reach = |barrier, x| {
        after(world(&[(Kind::Fire, 200.0, 192.0), (barrier, x, 192.0)]), 900)
            .paper
            .burnt()
            .map(|at| at.x)
            .fold(0.0, f32::max)
    };
    assert!(reach(Kind::Sticker, 226.0) > 236.0, "control: nothing in the way");
    assert!(reach(Kind::Cut, 226.0) < 226.0);
    assert!(reach(Kind::Soda, 200.0) < 220.0);
    let doused =
        after(world(&[(Kind::Fire, 200.0, 192.0), (Kind::Liquid(LiquidKind::Water), 200.0, 192.0)]), 2);
    assert!(doused.paper.blazes().is_empty());
}

#[test]
fn a_flame_with_fire_round_it_outlasts_a_lone_one() {
    let survives = |radius| {
        let mut world = world(&[]);
        world.paper.ignite(MIDDLE, radius);
        Breeze { velocity: vec2(180.0, 0.0) }.blow(&mut world.air);
        (0..30).for_each(|_| world.read());
        !world.paper.blazes().is_empty()
    };
    assert!(survives(12.0) && !survives(0.0));
}

/// A puddle after a second of reading the same air, which `write` sets up.
fn puddle(kind: LiquidKind, depth: f32, write: impl Fn(&mut World)) -> World {
    let mut world = world(&[(Kind::Liquid(kind), MIDDLE.x, MIDDLE.y)]);
    world.wipe(MIDDLE, 60.0);
    world.liquids[0].pour(MIDDLE, Blob::round(12.0), depth);
    write(&mut world);
    (0..60).for_each(|_| world.read());
    world
}

fn level_wind(speed: f32) -> impl Fn(&mut World) {
    move |world| Breeze { velocity: vec2(speed, 0.0) }.blow(&mut world.air)
}

#[test]
fn thick_paint_moves_less_and_a_jet_shifts_more_than_a_level_wind() {
    let shift = |world: World| {
        world.liquids[0].cells().map(|(place, depth)| depth * (place.x - MIDDLE.x)).sum::<f32>()
    };
    let [runny, thick] = [LiquidKind::RunnyPaint, LiquidKind::ThickPaint]
        .map(|kind| shift(puddle(kind, 1.0, level_wind(150.0))));
    assert!(thick > 0.0 && runny > 3.0 * thick);

    // Under the jet's fastest ring, the wind is nowhere faster than this level one.
    let jet = |world: &mut World| {
        (0..20).for_each(|_| Jet { gust: 150.0, ..Jet::FAN }.blow(&mut world.air, MIDDLE - vec2(18.0, 0.0)))
    };
    let under_jet = puddle(LiquidKind::Water, 1.0, jet);
    let level = puddle(LiquidKind::Water, 1.0, level_wind(under_jet.air.fastest_wind()));
    let (jet_shift, level_shift) = (shift(under_jet), shift(level));
    assert!(jet_shift > level_shift, "{jet_shift} {level_shift}");
}

#[test]
fn drying_is_in_proportion_to_the_wind() {
    let dried = |speed| puddle(LiquidKind::Water, liquid::SOAKED, level_wind(speed)).liquids[0].dried_share();
    assert_near(dried(100.0), 2.0 * dried(50.0), 0.03);
    assert_eq!(dried(0.0), 0.0);
}

#[test]
fn a_well_stuck_sticker_lifts_later() {
    let lifts = |stuck| {
        let (mut air, mut sticker) =
            (Air::new(Page::STANDARD, Random::new(1)), Sticker { stuck, ..Sticker::default() });
        Breeze { velocity: vec2(30.0, 0.0) }.blow(&mut air);
        sticker.step(&air, MIDDLE);
        sticker.peel.x > 0.0
    };
    assert!(lifts(0.0) && !lifts(1.0));
}

#[test]
fn on_a_tilted_page_heavy_gas_runs_down_and_smoke_goes_up() {
    let drift = |kind| {
        let mut air = Air::new(Page::STANDARD, Random::new(1));
        air.tilt = vec2(0.3, 0.0);
        air.emit(kind, MIDDLE, 16.0, 5000.0);
        (0..60).for_each(|_| air.step());
        air.gas_at(kind, MIDDLE + vec2(16.0, 0.0)) / air.gas_at(kind, MIDDLE - vec2(16.0, 0.0))
    };
    assert!(drift(GasKind::CarbonDioxide) > 2.0 && drift(GasKind::Smoke) < 0.5);
    assert_near(drift(GasKind::Sweet), 1.0, 1e-3);
}

#[test]
fn food_holds_its_own_smell_and_only_that_gas_is_worked() {
    for food in [Food::Banana, Food::Cheese, Food::Lemon, Food::Onion] {
        let world = after(world(&[(Kind::Food(food), MIDDLE.x, MIDDLE.y)]), 600);
        assert_near(world.air.gas_at(food.smell(), MIDDLE), 1.0, 1e-3);
        assert!(
            GasKind::ALL
                .iter()
                .all(|&kind| (world.air.gas(kind).worked_cells() > 0) == (kind == food.smell()))
        );
    }
}

#[test]
fn too_much_chlorine_ends_play_until_aired_and_a_mask_delays_that() {
    let spill = |wears_mask| {
        let mut world = world(&[(Kind::Bleach, 10.0, 192.0)]);
        world.room.wears_mask = wears_mask;
        let ticks = (0..3600)
            .take_while(|_| !{
                world.step();
                world.room.is_evacuated()
            })
            .count();
        (world, ticks)
    };
    let ((mut shut, bare), (_, masked)) = (spill(false), spill(true));
    assert!(bare + 300 < masked && masked < 3600, "{bare} {masked}");

    let (mut aired, _) = spill(false);
    aired.room.window_is_open = true;
    (shut, aired) = (after(shut, 1200), after(aired, 1200));
    assert!(shut.room.is_evacuated() && !aired.room.is_evacuated() && aired.room.level() < room::AIRED);
}

#[test]
fn a_breeze_is_as_strong_over_a_fire_whichever_came_first() {
    let upwind_and_downwind = |head_start, breeze| {
        let mut world = after(world(&[(Kind::Fire, MIDDLE.x, MIDDLE.y)]), head_start);
        world.breeze = breeze;
        let air = after(world, 30).air;
        [-24.0, 24.0].map(|dx| air.wind_at(MIDDLE + vec2(dx, 0.0)).x)
    };
    for head_start in [0, 120] {
        upwind_and_downwind(head_start, 35.0).into_iter().for_each(|wind| assert_near(wind, 35.0, 0.15));
    }
    assert!(upwind_and_downwind(120, 10.0)[1] < -20.0, "control: the draught beats a weaker breeze");
}

#[test]
fn a_vacuum_airs_the_room_alike_on_a_small_page_and_a_large_one() {
    let left = |page: Page, is_on| {
        let things =
            [Kind::Bleach, Kind::Vacuum].map(|kind| Placement { kind, home: page.centre(), is_on: true });
        let mut world = after(World::new(page, 1, &things), 240);
        world.items[1].placement.is_on = is_on;
        after(world, 300).room.level()
    };
    assert_near(left(Page::STANDARD, true), left(Page::new(320.0, 240.0), true), 0.2);
    assert!(left(Page::STANDARD, false) > 1.5 * left(Page::STANDARD, true), "control: switched off");
}
