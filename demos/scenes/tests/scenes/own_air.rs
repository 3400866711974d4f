use std::process::Command;

use paperwind_core::vec2;
use paperwind_wind::own_air::probes::{arrow_in, peak, wind_at};
use paperwind_wind::own_air::{BREEZE, MIDDLE, OwnAir, listing};

use crate::{Drive, LIFT, assert_near, hold, run};

/// The largest gap between the two fans' profiles, as a share of the fastest wind.
fn widest_gap(run: &paperwind_kit::Run) -> f32 {
    let rings = (0..30).map(|ring| run.scene_as::<OwnAir>().unwrap().ring_speeds(4.0 * ring as f32));
    rings.map(|[ours, other]| (ours - other).abs()).fold(0.0, f32::max) / run.read("fastest-beside")
}

#[test]
fn the_listing_s_fan_is_within_two_percent_of_the_engine_s() {
    for share in [0.2, 1.0] {
        let query = format!("share={share}&until=90");
        let (checked, engine) = (run("own-air", &format!("steps=10&{query}")), run("push-back", &query));
        assert_near(checked.read("fastest-wind"), engine.read("fastest-wind"), 0.02);
        assert!(widest_gap(&checked) < 0.02, "{} at {share}", widest_gap(&checked));

        let slipped = run("own-air", &format!("steps=9&{query}"));
        assert!(slipped.read("fastest-beside") > 1.04 * engine.read("fastest-wind"), "control: wrong units");
        assert!(widest_gap(&slipped) > 0.1, "control: wrong units");
    }
}

/// What a listing prints, when it is compiled by itself.
fn printed_by(path: &str) -> String {
    let program = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(path.replace(['/', '.'], "-"));
    let source = format!("{}/../families/{path}", env!("CARGO_MANIFEST_DIR"));
    let rustc = std::env::var("RUSTC").unwrap_or("rustc".into());
    let built = Command::new(rustc).args(["-D", "warnings", &source, "-o"]).arg(&program).output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    String::from_utf8(Command::new(program).output().unwrap().stdout).unwrap().trim().into()
}

#[test]
fn the_multigrid_s_and_the_basin_s_listings_print_what_their_chapters_quote() {
    let cycles =
        (1..=6).map(|cycles| run("own-multigrid", &format!("cycles={cycles}&until=0")).read("pressure"));
    let lines: Vec<_> = cycles.map(|pressure| format!("{pressure:.4}")).collect();
    assert_eq!(printed_by("pressure/src/own_multigrid/listing/multigrid.rs"), lines.join("\n"));
    let middle = run("own-basin", "until=30").read("middle");
    assert_eq!(printed_by("particles/src/own_basin/listing/basin.rs"), format!("{middle:.2}"));
}

#[test]
fn the_listing_compiles_alone_and_does_what_it_does_here() {
    let mut air = listing::still_air();
    let out_at = (1..180).find(|_| {
        listing::step(&mut air, 0.2);
        listing::fan(&mut air, (MIDDLE.x, MIDDLE.y));
        listing::blows_out(&air, (340.0, 192.0))
    });
    assert!(out_at > Some(1), "the candle is beyond the fan's rim, so the wind takes time to reach it");
    assert_eq!(printed_by("wind/src/own_air/listing/air.rs"), format!("Out at tick {}", out_at.unwrap()));
}

#[test]
fn each_step_adds_what_its_figure_says() {
    let at = |steps: u32| {
        run("own-air", &format!("steps={steps}&share=1&until=40")).scene_as::<OwnAir>().unwrap().clone()
    };
    let gust = |air: &listing::Air| peak(|cell| arrow_in(air, cell).length());
    let carried = at(4);
    let puff = |air: &listing::Air| peak(|cell| arrow_in(air, cell).distance(BREEZE));
    let (moved, stuck) = (puff(&carried.air), puff(&carried.other));
    assert!(moved.0.x > stuck.0.x + 24.0 && moved.1 < stuck.1, "{moved:?}, {stuck:?}");

    let pressed = at(6).air;
    for grid in [listing::crowding(&pressed), pressed.p] {
        assert!(peak(|(x, y)| grid[y][x]).0.x > peak(|(x, y)| -grid[y][x]).0.x, "high ahead, low behind");
    }

    let pushed = at(7);
    let beside = |air: &listing::Air| wind_at(air, gust(air).0 + vec2(0.0, 32.0)).x;
    assert!(beside(&pushed.air) < -1.0, "air comes back round");
    assert_eq!(beside(&pushed.other), 0.0, "control: not without the push");
    let ahead = |air: &listing::Air| wind_at(air, MIDDLE).x;
    assert!(ahead(&pushed.air) > 20.0 && ahead(&pushed.other) == 0.0, "only pressure gets into still air");
}

#[test]
fn the_fan_puts_out_only_the_candles_that_its_wind_reaches() {
    let lit_after = |x, y| {
        let mut run = run("own-air", "");
        run.perform(hold(x, y));
        run.perform(LIFT);
        run.wait(30).read("candles-lit")
    };
    assert_eq!([lit_after(30.0, 290.0), lit_after(22.0, 32.0)], [5.0, 6.0]);
}

#[test]
fn the_readme_s_ten_lines_are_the_doctest_s() {
    let readme = include_str!("../../../../README.md");
    let example = readme.split("```rust\n").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(example.lines().filter(|line| !line.is_empty()).count(), 10);
    let documented: Vec<_> =
        example.lines().map(|line| format!("//! {line}").trim_end().to_string()).collect();
    assert!(include_str!("../../src/lib.rs").contains(&format!("```\n{}\n//! ```", documented.join("\n"))));
}

#[test]
fn the_chapter_s_whole_file_is_the_listing() {
    let lines = include_str!("../../../families/wind/src/own_air/listing/air.rs").lines();
    let is_marker = |line: &str| line.starts_with("// region") || line.starts_with("// endregion");
    let whole = lines.filter(|line| !is_marker(line)).collect::<Vec<_>>().join("\n");
    let chapter = include_str!("../../../../content/pages/build.md");
    assert!(chapter.contains(&format!("```rust\n{whole}\n```")), "copy air.rs into the chapter again");
}
