use paperwind_core::{Random, Vec2, vec2};
use paperwind_kit::{Event, Run};

use super::{Drive, LIFT, hold, run};
use crate::playground::{self, Playground, TOOL_COUNT};
use crate::world::{Body, MOST_ITEMS, World};

const HERE: Vec2 = vec2(200.0, 200.0);
const THERE: Vec2 = vec2(400.0, 100.0);

fn world(run: &Run) -> &World {
    &run.scene_as::<Playground>().unwrap().world
}

fn pick<'a>(run: &'a mut Run, name: &str) -> &'a mut Run {
    run.set("tool", (0..TOOL_COUNT).position(|index| playground::tool(index).1 == name).unwrap() as f32)
}

fn drag(run: &mut Run, path: &[Vec2]) {
    for place in path {
        run.perform(hold(place.x, place.y));
        run.wait(1);
    }
    run.perform(LIFT);
}

fn homes(run: &Run) -> Vec<Vec2> {
    world(run).items.iter().map(|item| item.placement.home).collect()
}

#[test]
fn every_kind_can_be_placed_dragged_and_removed_and_each_step_undone() {
    for (_, name, _) in (3..TOOL_COUNT).map(playground::tool) {
        let run = &mut run("playground", "setup=empty");
        drag(pick(run, name), &[HERE]);
        assert_eq!(homes(run), [HERE], "{name}");
        drag(pick(run, "hand"), &[HERE, THERE]);
        assert!(homes(run)[0].distance(THERE) < 12.0, "{name}");
        drag(pick(run, "erase"), &[THERE]);
        assert_eq!(homes(run), [], "{name}");
        let left = world(run.wait(1));
        assert!(
            left.powders
                .iter()
                .all(|powder| powder.census().on_page == 0 && powder.census().accounted() == 1.0),
            "{name}"
        );
        assert!(
            left.liquids.iter().all(|liquid| liquid.depth().peak() == 0.0) && left.paper.blazes().is_empty(),
            "{name}"
        );

        assert!(homes(run.press("Undo"))[0].distance(THERE) < 12.0, "{name}");
        assert_eq!(homes(run.press("Undo")), [HERE], "{name}");
        assert_eq!(homes(run.press("Undo").press("Undo")), [], "{name}");
    }
}

#[test]
fn a_tap_switches_a_fan_and_relights_a_candle() {
    let run = &mut run("playground", "setup=empty");
    let is_lit = |run: &Run| {
        world(run).items.iter().any(|item| matches!(&item.body, Body::Candle(candle) if candle.is_lit()))
    };
    drag(pick(run, "fan"), &[HERE]);
    drag(pick(run, "candle"), &[HERE + vec2(45.0, 0.0)]);
    assert!(!is_lit(run.wait(30)));
    drag(pick(run, "hand"), &[HERE]);
    assert!(run.wait(600).scene().is_at_rest());
    drag(run, &[HERE + vec2(45.0, -10.0)]);
    assert!(is_lit(run.wait(30)));
}

#[test]
fn changing_the_set_up_can_be_undone_and_tidying_keeps_the_things() {
    let run = &mut run("playground", "setup=bonfire&until=300");
    let (layout, burnt) = (world(run).layout(), world(run).paper.burnt().count());
    assert_eq!(world(run.press("Tidy")).layout(), layout);
    assert!(world(run).paper.burnt().count() < burnt / 2);
    assert_ne!(world(run.set("setup", 1.0)).layout(), layout);
    assert_eq!(world(run.press("Undo")).layout(), layout);
}

#[test]
fn the_probe_reads_the_air_where_it_is_put() {
    let run = &mut run("playground", "setup=party&until=120");
    drag(pick(run, "probe"), &[vec2(420.0, 96.0)]);
    assert!(run.read("probe-warmth") > 0.2 && run.read("probe-wind") < 40.0);
    drag(run, &[vec2(126.0, 92.0)]);
    assert!(run.read("probe-warmth") == 0.0 && run.read("probe-wind") > 200.0);
}

#[test]
fn a_full_page_says_so_and_takes_no_more() {
    let run = &mut run("playground", "setup=empty&tool=sand");
    (0..MOST_ITEMS + 3).for_each(|_| drag(run, &[HERE]));
    assert_eq!(run.read("things"), MOST_ITEMS as f32);
    assert!(run.scene().message().unwrap().contains("full"));
}

#[test]
fn a_page_of_still_things_is_at_rest() {
    assert!(run("playground", "setup=still-life&until=60").scene().is_at_rest());
    assert!(!run("playground", "setup=everything&until=60").scene().is_at_rest());
}

#[test]
fn one_of_everything_under_random_input_stays_finite_and_bounded_in_memory() {
    let (mut run, mut random) = (run("playground", "setup=everything&window=1"), Random::new(11));
    let memory = allocation_counter::measure(|| {
        for _ in 0..10_000 {
            match (random.unit() * 200.0) as u32 {
                0..=19 => run.perform(hold(random.between(-20.0, 530.0), random.between(-20.0, 400.0))),
                20..=27 => run.perform(LIFT),
                28..=29 => _ = run.set("tool", (random.unit() * TOOL_COUNT as f32).floor()),
                30 => _ = run.set("breeze", random.between(0.0, 80.0)).set("tilt", random.between(-0.5, 0.5)),
                31 if random.chance(0.3) => run.perform(Event::Action((random.unit() * 3.0) as usize)),
                _ => {}
            }
            assert_eq!(allocation_counter::measure(|| run.step()).count_total, 0);
            assert!(run.read("fastest-wind") < 2000.0);
        }
    });
    assert!(memory.bytes_max < 8_000_000, "{} bytes more at the most", memory.bytes_max);

    let world = world(&run);
    assert!(world.items.len() > 40 && world.items.iter().all(|item| item.place.length().is_finite()));
    assert!(
        world.air.wind().u.sum().is_finite()
            && world.air.warmth().sum().is_finite()
            && world.room.level().is_finite()
    );
    assert!(paperwind_core::gas::GasKind::ALL.iter().all(|&kind| world.air.gas(kind).volume().is_finite()));
    assert!(
        world.liquids.iter().all(|liquid| liquid.depth().cells().all(|depth| (0.0..1e3).contains(&depth)))
    );
    assert!(world.powders.iter().all(|powder| powder.census().accounted() == 1.0));
}
