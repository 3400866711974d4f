//! What holds for every demo in the catalogue.

use paperwind_core::{Digest, Random};
use paperwind_kit::spec::Kind;
use paperwind_kit::{Event, Run, Settings, Spec};
use paperwind_scenes::catalogue::{self, SPECS};

use crate::{Drive, LIFT, hold, run};

/// Something a reader might do, with sliders always at an end.
pub fn random_event(spec: &Spec, random: &mut Random) -> Event {
    let mut pick = |count: usize| (random.unit() * count as f32) as usize;
    match pick(10) {
        0 if !spec.params.is_empty() => {
            let index = pick(spec.params.len());
            let value = match spec.params[index].kind {
                Kind::Number(range) => [range.min, range.max, f32::INFINITY][pick(3)],
                Kind::Choice(options) => pick(options.len()) as f32,
                Kind::Switch | Kind::Text(_) => pick(2) as f32,
            };
            Event::Set(index, value)
        }
        1 => Event::Action(pick(spec.buttons.len())),
        2 => LIFT,
        _ => hold(random.between(-0.1, 1.1) * spec.page.width, random.between(-0.1, 1.1) * spec.page.height),
    }
}

fn restarts(spec: &Spec, input: &Event) -> bool {
    match *input {
        Event::Set(index, _) => spec.params[index].restarts,
        Event::Action(_) => spec.id.starts_with("chain-"),
        _ => false,
    }
}

/// The playground has a harder test of its own. The demos are shared out between two threads.
#[test]
fn random_input_for_ten_thousand_ticks_stays_finite_and_no_tick_allocates() {
    let specs = std::sync::Mutex::new(SPECS.iter().filter(|spec| spec.id != "playground"));
    let next = || specs.lock().unwrap().next();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| std::iter::from_fn(next).for_each(|spec| thrash(spec)));
        }
    });
}

fn thrash(spec: &'static Spec) {
    let (mut run, mut random) = (Run::new(catalogue::build, Settings::defaults(spec)), Random::new(5));
    // The tank, the basin and the checks get their ten thousand at a small size. The tank's other demos add only their own input.
    let is_a_box = spec.is_multi_touch || spec.id.starts_with("compare-");
    let size = ["grid", "particles", "across"].into_iter().find_map(|name| spec.param_index(name));
    if let Some((index, Kind::Number(range))) = size.map(|index| (index, spec.params[index].kind)) {
        run.perform(Event::Set(index, range.min.max(if spec.id == "basin" { 120.0 } else { 0.0 })));
    }
    for tick in 0..if is_a_box && spec.id != "tank" { 200 } else { 10_000 } {
        let input = random_event(spec, &mut random);
        let input = if matches!(input, Event::Set(index, _) if Some(index) == size) { LIFT } else { input };
        if random.chance(if restarts(spec, &input) { 0.002 } else { 0.2 }) {
            run.perform(input);
        }
        assert_eq!(allocation_counter::measure(|| run.step()).count_total, 0, "{} at {tick}", spec.id);
        if tick % 10 == 0 {
            let readouts = run.scene().readouts();
            assert!(readouts.iter().all(|value| value.abs() < 1e7), "{} at {tick}: {readouts:?}", spec.id);
        }
    }
    assert!(
        allocation_counter::measure(|| drop(run.scene().readouts())).count_total > 0,
        "control: it does count"
    );
}

#[test]
fn a_run_depends_on_its_seed_and_tick_and_nothing_else() {
    for spec in SPECS {
        let (mut watched, unwatched) = (run(spec.id, ""), run(spec.id, "until=20"));
        for _ in 0..20 {
            drop((watched.wait(1).scene().readouts(), watched.scene().plots(), watched.hash()));
        }
        assert_eq!(watched.hash(), unwatched.hash(), "{}", spec.id);
        watched.restart();
        assert_eq!(watched.hash(), run(spec.id, "").hash());
    }
    assert_ne!(run("fan", "until=60").hash(), run("fan", "until=60&seed=2").hash());
}

/// A run's hash includes its tick, so it would change even if the scene added nothing.
fn state(run: &Run) -> String {
    let mut digest = Digest::default();
    run.scene().digest(&mut digest);
    digest.hex()
}

#[test]
fn every_scene_s_digest_follows_its_state() {
    for spec in SPECS {
        let (mut run, mut random) = (run(spec.id, ""), Random::new(5));
        let at_first = state(&run);
        assert_eq!(state(&run), at_first, "control: {} has not moved yet", spec.id);
        // Some scenes wait for the reader.
        let has_changed = (0..240).any(|tick| {
            if tick >= 120 {
                run.perform(random_event(spec, &mut random));
            }
            state(run.wait(1)) != at_first
        });
        assert!(has_changed, "{}", spec.id);
    }
}

#[test]
fn nonsense_input_changes_nothing() {
    let after = |spec: &Spec, inputs: &[Event]| {
        let mut run = run(spec.id, "until=2");
        inputs.iter().for_each(|input| run.perform(input.clone()));
        run.wait(5);
        (run.hash(), run.scene().readouts(), run.pinned_settings().to_query())
    };
    for spec in SPECS {
        let mut nonsense = vec![Event::Set(99, 0.0), Event::Action(99)];
        for index in 0..spec.params.len() {
            nonsense.extend([f32::NAN, 1e9, -1e9].map(|value| Event::Set(index, value)));
        }
        assert_eq!(after(spec, &nonsense), after(spec, &[]), "{}", spec.id);
    }
    let fan = run("fan", "").spec();
    assert_ne!(after(fan, &[hold(40.0, 40.0)]), after(fan, &[]), "control: sense does");
}

#[test]
fn readouts_and_legends_keep_the_shape_that_the_page_laid_out() {
    let legends = |run: &Run| -> Vec<Vec<String>> {
        run.scene()
            .plots()
            .into_iter()
            .map(|plot| plot.series.into_iter().map(|series| series.name).collect())
            .collect()
    };
    for spec in SPECS {
        let mut run = run(spec.id, "");
        let at_first = legends(&run);
        assert_eq!(legends(run.wait(spec.still_tick)), at_first, "{}", spec.id);
        assert_eq!(run.scene().readouts().len(), run.spec().readouts.len(), "{}", spec.id);
        assert!(
            spec.params
                .iter()
                .all(|param| param.allows(param.default) || matches!(param.kind, Kind::Text(_))),
            "{}",
            spec.id
        );
    }
}

#[test]
fn the_series_of_a_chart_differ_in_more_than_colour() {
    for spec in SPECS {
        for plot in run(spec.id, "").scene().plots() {
            let marks: Vec<_> = plot.series.iter().map(|series| series.mark).collect();
            assert!(
                marks.iter().enumerate().all(|(index, mark)| !marks[..index].contains(mark)),
                "{}: {marks:?}",
                spec.id
            );
        }
    }
}

#[test]
fn a_spec_reaches_the_page_whole() {
    for spec in SPECS {
        let unpacked = Spec::unpack(spec.pack()).unwrap();
        assert_eq!(Settings::defaults(unpacked).to_query(), Settings::defaults(spec).to_query());
        assert_eq!(unpacked.pack(), spec.pack());
    }
}

#[test]
fn a_control_for_looks_changes_no_chart() {
    let mut tried = 0;
    for spec in SPECS {
        for param in spec.params.iter().filter(|param| param.is_for_looks) {
            let other = paperwind_scenes::sweep::full_range(param)
                .map_or(f32::from(param.default == 0.0), |range| range.0);
            let charts = |value: f32| {
                let plots =
                    run(spec.id, &format!("{}={}&until=12", param.name, param.spell(value))).scene().plots();
                plots
                    .into_iter()
                    .flat_map(|plot| plot.series)
                    .map(|series| format!("{:?}", series.points))
                    .collect::<Vec<_>>()
            };
            assert_eq!(charts(param.default), charts(other), "{} {}", spec.id, param.name);
            tried += 1;
        }
    }
    assert!(tried > 10);
}
