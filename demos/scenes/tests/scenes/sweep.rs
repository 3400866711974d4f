use paperwind_kit::sheet::Sheet;
use paperwind_kit::{Outcome, Run};
use paperwind_scenes::catalogue;
use paperwind_scenes::sweep::{Sweep, warning};

use crate::{Drive, run};

fn sweep(id: &str, param: &str, query: &str, range: Option<(f64, f64)>, steps: u32) -> Sweep {
    let (from, to) = range.unzip();
    Sweep { id: id.into(), query: query.into(), param: param.into(), from, to, steps }
}

fn cells<'a>(sheet: &'a Sheet, name: &str) -> Vec<&'a str> {
    let column = sheet.header.iter().position(|column| column == name).unwrap();
    sheet.rows.iter().map(|row| row[column].as_str()).collect()
}

fn trial(id: &str, query: &str) -> Run {
    crate::finished(id, query)
}

#[test]
fn the_football_s_peak_rises_steadily_with_its_speed_as_the_worksheet_s_key_says() {
    let speeds = |query| sweep("football", "speed", query, Some((80.0, 160.0)), 9).run(&mut |_| {}).unwrap();
    let is_steady = |sheet: &Sheet| {
        let peaks: Vec<f32> = cells(sheet, "peak").iter().map(|peak| peak.parse().unwrap()).collect();
        peaks.windows(2).all(|pair| (2.0..5.0).contains(&(pair[1] - pair[0])))
    };
    let sheet = speeds("");
    assert!(is_steady(&sheet), "{:?}", cells(&sheet, "peak"));
    assert_eq!(cells(&sheet, "passes"), ["1"; 9]);
    assert_eq!(cells(&sheet, "outcome"), ["ok"; 9]);

    // The key puts the slowest roll that does it between 110 and 120.
    let lit = cells(&sheet, "lit");
    assert_eq!((&lit[..4], &lit[4..]), (&["1"; 4][..], &["0"; 5][..]));

    assert!(!is_steady(&speeds("until=600")), "one tick for all catches some in their second pass");
}

#[test]
fn a_scene_that_repeats_ends_its_trial_shortly_before_it_begins_again() {
    /// From a readout's value at one tick and at the next.
    type BeginsAgain = fn(f32, f32) -> bool;
    let falls: BeginsAgain = |before, after| after < before;
    let leaps: BeginsAgain = |before, after| after > 1.1 * before + 1e-6;
    let jumps: BeginsAgain = |before, after| (after - before).abs() > 0.2 * before;
    // Each has a number of opening ticks, in which its first push is still going on.
    let cases = [
        ("football", "speed=40", "peak", 0, falls),
        ("football", "speed=600", "peak", 0, falls),
        ("counting-sort", "pace=0.5", "placed", 0, falls),
        ("counting-sort", "pace=6", "placed", 0, falls),
        ("tick", "", "stage-number", 0, falls),
        ("grip", "", "smoke", 0, falls),
        ("kernels", "", "gap-poly6", 0, leaps),
        ("tank", "grid=48&preset=vortex-pair", "energy", 10, leaps),
        ("tank", "grid=48&preset=lid-stir&viscosity=30", "fastest", 120, leaps),
        ("compare-stability", "", "energy-1", 10, jumps),
    ];
    for (id, query, readout, opening, begins_again) in cases {
        let (mut run, _) = paperwind_scenes::Run::begun(id, query).unwrap();
        run.wait(opening);
        let has_begun_again = |run: &mut Run| begins_again(run.read(readout), run.wait(1).read(readout));
        while !run.is_over(None) {
            assert!(!has_begun_again(&mut run), "{id} '{query}' began again at tick {}", run.tick());
        }
        assert!((0..300).any(|_| has_begun_again(&mut run)), "{id} '{query}' does not repeat");
    }
    assert!(trial("football", "speed=10").scene().is_trial_over(), "the slowest roll is not cut short");
}

#[test]
fn the_readout_that_sums_up_a_trial_is_one_that_the_demo_has() {
    for spec in catalogue::SPECS {
        assert!(spec.result.is_none_or(|name| spec.readout_index(name).is_some()), "{}", spec.id);
    }
}

#[test]
fn a_run_that_blows_up_or_does_not_settle_is_no_result() {
    let cases = [
        ("basin", "substeps=0&until=200", Outcome::BlewUp, "substeps=0&particles=60&until=200"),
        ("compare-stability", "until=120", Outcome::BlewUp, "until=5"),
        ("cylinder", "grid=10&re=50", Outcome::Unsettled, "grid=10&re=20"),
        ("cavity", "grid=16&until=5", Outcome::Unsettled, "grid=16"),
        ("heated-cavity", "grid=16&ra=1000&until=5", Outcome::Unsettled, "grid=16&ra=1000"),
        ("counting-sort", "pace=0", Outcome::Unsettled, "pace=0.5"),
    ];
    for (id, faulty, outcome, sound) in cases {
        assert_eq!(trial(id, faulty).outcome(), outcome, "{id} '{faulty}'");
        assert_eq!(trial(id, sound).outcome(), Outcome::Ok, "{id} '{sound}'");
    }
}

#[test]
fn a_sweep_marks_and_names_the_runs_that_are_no_result() {
    let sheet = sweep("basin", "substeps", "particles=1000&until=120", None, 2).run(&mut |_| {}).unwrap();
    assert_eq!(cells(&sheet, "outcome"), ["blew-up", "ok"]);
    assert_eq!(warning("substeps", &sheet.rows).unwrap(), "1 of 2 runs blew up (substeps 0)");
    assert_eq!(warning("substeps", &sheet.rows[1..]), None);
}

#[test]
fn large_seeds_keep_every_digit() {
    let (from, to) = (Some(20_261_225.0), Some(20_261_229.0));
    let seeds = Sweep { id: "football".into(), query: "".into(), param: "seed".into(), from, to, steps: 9 };
    let planned: Vec<_> = seeds.plan().unwrap().into_iter().map(|step| step.0).collect();
    assert_eq!(planned, ["20261225", "20261226", "20261227", "20261228", "20261229"]);
    let too_far = Sweep { to: Some(4_294_967_297.0), ..seeds };
    assert!(too_far.plan().err().unwrap().ends_with("the sweep reaches 4294967297"));
}

#[test]
fn a_sweep_stays_within_what_brute_force_allows() {
    let counts = sweep("basin", "particles", "search=brute&until=1", None, 3).run(&mut |_| {}).unwrap();
    assert_eq!(cells(&counts, "particles"), ["60", "780", "1500"]);

    // Both searches get the same particles, so they find the same neighbours.
    let searches = sweep("basin", "search", "until=0", None, 2).run(&mut |_| {}).unwrap();
    let (candidates, neighbours) = (cells(&searches, "candidates"), cells(&searches, "neighbours"));
    assert!(candidates[0] != candidates[1] && neighbours[0] == neighbours[1]);
}

#[test]
fn a_sweep_finds_the_slowest_roll_that_snuffs_the_candle() {
    let sheet = sweep("football", "speed", "until=330", Some((80.0, 140.0)), 4).run(&mut |_| {}).unwrap();
    let column = |name| sheet.header.iter().position(|column| column == name).unwrap();
    let snuffed: Vec<_> = sheet.rows.iter().map(|row| (&*row[0], &*row[column("snuffed")])).collect();
    assert_eq!(snuffed, [("80", "0"), ("100", "0"), ("120", "1"), ("140", "1")]);
    assert_eq!(
        sheet.rows[1][column("peak")],
        run("football", "speed=100&until=330").read("peak").to_string()
    );
}

#[test]
fn a_choice_is_swept_over_its_options_and_every_demo_over_its_seed() {
    let values = |sweep: Sweep| sweep.plan().unwrap().into_iter().map(|step| step.0).collect::<Vec<_>>();
    assert_eq!(values(sweep("fan", "tool", "", None, 9)), ["fan", "dryer", "hand", "slap"]);
    assert_eq!(values(sweep("stir", "seed", "", Some((1.0, 3.0)), 9)), ["1", "2", "3"]);
}

#[test]
fn a_bad_sweep_is_refused_before_any_work() {
    let faults = [
        (sweep("football", "sped", "", None, 9), "it can over speed, gap, seed"),
        (sweep("football", "speed", "", Some((0.0, 50.0)), 9), "from 10 to 600"),
        (sweep("football", "speed", "", None, 5000), "from 2 to 101 steps"),
        (sweep("football", "speed", "gap=x", None, 9), "“gap”"),
        (sweep("basin", "particles", "search=brute", Some((60.0, 2000.0)), 9), "at most 1500"),
    ];
    faults.iter().for_each(|(sweep, cause)| assert!(sweep.plan().err().unwrap().contains(cause), "{cause}"));
}
