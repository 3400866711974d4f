use paperwind_scenes::sweep::Sweep;

use crate::{Drive, run};

fn sweep(id: &str, param: &str, query: &str, range: Option<(f32, f32)>, steps: u32) -> Sweep {
    let (from, to) = range.unzip();
    Sweep { id: id.into(), query: query.into(), param: param.into(), from, to, steps }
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
        (sweep("basin", "particles", "search=brute", None, 9), "at most 1500"),
    ];
    faults.iter().for_each(|(sweep, cause)| assert!(sweep.plan().err().unwrap().contains(cause), "{cause}"));
}
