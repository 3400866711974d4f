use paperwind_kit::driving::*;
use paperwind_kit::{Event, Run};

use super::*;
use crate::FAMILY;

fn water(query: &str) -> Run {
    FAMILY.run("water", query)
}

fn contents(run: &Run) -> &Contents {
    &run.scene_as::<Sandbox>().unwrap().contents
}

/// Through these places in metres, and then held for some ticks.
fn use_tool(run: &mut Run, tool: Tool, places: &[(f32, f32)], ticks: u32) {
    run.set("tool", f32::from(tool as u8));
    places.iter().for_each(|(x, y)| run.perform(hold(x * SCALE, y * SCALE)));
    run.wait(ticks).perform(LIFT);
}

const CUP: &[(f32, f32)] = &[(0.7, 0.7), (0.85, 1.95), (2.35, 1.95), (2.5, 0.7)];

fn filled_cup(grid: u32) -> Run {
    let mut run = water(&format!("setup=empty&grid={grid}"));
    use_tool(&mut run, Tool::Wall, CUP, 0);
    use_tool(&mut run, Tool::Pour, &[(1.6, 0.9)], 290);
    run.wait(120);
    run
}

fn spilled(run: &Run) -> usize {
    contents(run).water.drops().filter(|drop| drop.place.y > 2.0).count()
}

#[test]
fn a_drawn_cup_holds_water_and_floats_a_boat_until_it_is_overloaded() {
    for grid in [64, 128] {
        let mut run = filled_cup(grid);
        assert!(spilled(&run) * 100 < contents(&run).water.count(), "{} on {grid}", spilled(&run));
        let boat = |run: &Run| contents(run).water.bodies()[0].place;
        use_tool(&mut run, Tool::Boat, &[(1.6, 1.0)], 0);
        assert!(boat(run.wait(300)).y < 1.35, "it floats on {grid}: {:?}", boat(&run));
        run.set("density", 2000.0);
        for across in [0.0, -0.21, 0.21] {
            let place = boat(&run);
            use_tool(&mut run, Tool::Block, &[(place.x + across, place.y - 0.2)], 0);
            run.wait(60);
        }
        assert!(boat(run.wait(300)).y > 1.6, "it sinks on {grid}: {:?}", boat(&run));
        assert_near(run.read("volume"), 100.0, 0.01);

        use_tool(&mut run, Tool::Erase, &[(0.9, 1.95), (2.3, 1.95)], 0);
        assert!(spilled(run.wait(60)) * 4 > contents(&run).water.count(), "control: a hole lets it out");
    }
}

#[test]
fn joined_vessels_find_one_level() {
    let levels = |run: &Run| {
        let water = &contents(run).water;
        [0.4, 1.48, 2.6].map(|x| {
            let column =
                (0..(1.6 / water.cell()) as usize).map(|y| water.fill_in(((x / water.cell()) as usize, y)));
            column.sum::<f32>() * water.cell()
        })
    };
    let spread = |levels: [f32; 3]| {
        levels.into_iter().fold(f32::MIN, f32::max) - levels.into_iter().fold(f32::MAX, f32::min)
    };
    let mut run = water("setup=vessels&grid=96");
    assert!(spread(levels(&run)) > 1.0, "control");
    assert!(spread(levels(run.wait(2100))) < 0.02, "{:?}", levels(&run));
}

#[test]
fn what_was_built_comes_back_with_its_water_on_any_grid() {
    let mut built = filled_cup(96);
    use_tool(&mut built, Tool::Boat, &[(1.6, 1.0)], 0);
    let (text, litres) = (built.scene().drawing().unwrap(), |run: &Run| {
        run.read("particles") / (run.read("cells") * run.read("cells"))
    });
    assert_eq!(Layout::parse(&text).unwrap().to_string(), text);
    for grid in [64, 160] {
        let mut opened = water(&format!("grid={grid}&setup=empty"));
        opened.perform(Event::Drawing(text.clone()));
        assert_near(litres(&opened), litres(&built), 0.04);
        assert_eq!((opened.read("things"), spilled(opened.wait(60)) < 40), (1.0, true));
    }
}

#[test]
fn a_drawing_in_the_first_format_opens_whole_and_a_damaged_one_is_refused() {
    let text = include_str!("../../../../../tests/fixtures/water-v1.txt").trim();
    let layout = Layout::parse(text).unwrap();
    let kinds: Vec<_> = layout.things.iter().map(|thing| thing.kind).collect();
    assert_eq!(kinds, [layout::Kind::Boat, layout::Kind::Block, layout::Kind::Ball]);
    assert_eq!(
        (layout.walls.len(), layout.gauge, layout.is_wet(vec2(1.6, 2.0)), layout.is_wet(vec2(1.6, 1.0))),
        (2, vec2(0.3, 2.05), true, false)
    );
    assert_eq!(layout.to_string(), text);
    let damaged = [
        text.replacen("1;", "2;", 1),
        text.replace(",60,", ",0,"),
        text.replace("300,2050", "9000,2050"),
        format!("{text},1"),
    ];
    for damaged in damaged.iter().map(String::as_str).chain((0..text.len()).map(|end| &text[..end])) {
        assert!(Layout::parse(damaged).is_none(), "{damaged}");
    }
}

#[test]
fn undo_brings_back_drained_water_and_a_stir_is_no_edit() {
    let mut run = water("grid=64&until=30");
    use_tool(&mut run, Tool::Stir, &[(0.5, 1.6), (1.0, 1.6)], 10);
    assert!(!run.scene().can_undo() && run.scene().drawing().is_none());
    let before = run.read("particles");
    use_tool(&mut run, Tool::Drain, &[(0.3, 2.0), (2.5, 2.0)], 40);
    assert!(run.read("particles") < 0.7 * before && run.scene().drawing().is_some());
    assert_near(run.press("Undo").read("particles"), before, 0.02);
    assert!(run.scene().drawing().is_none());
}

#[test]
fn too_much_of_anything_is_refused_in_words() {
    let mut run = water("setup=empty&grid=64");
    for index in 0..16 {
        assert_eq!(run.scene().message(), None);
        use_tool(
            &mut run,
            Tool::Ball,
            &[(0.3 + 0.5 * (index % 6) as f32, 0.3 + 0.5 * (index / 6) as f32)],
            0,
        );
    }
    assert_eq!((run.read("things"), run.scene().message().unwrap().contains("15 things")), (15.0, true));
    use_tool(&mut run, Tool::Wall, &[(0.1, 2.0), (3.1, 2.0)].repeat(15), 0);
    assert!(run.scene().message().unwrap().contains("500 pieces"));

    let mut run = water("setup=empty&grid=64");
    use_tool(&mut run, Tool::Pour, &[(1.6, 0.1)], 2400);
    assert!(run.scene().message().unwrap().contains("no more water"));
    assert!(contents(run.wait(300)).water.drops().all(|drop| drop.velocity.length() < 2.0));
}
