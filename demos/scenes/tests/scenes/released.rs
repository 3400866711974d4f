//! Every demo against a record of release 0.1.0.
//!
//! Each row of the record is a run that was shared from that release. It chooses every option and presses
//! every button by name, so it fails if a name goes, a default changes, or a name comes to mean something else.

use paperwind_core::Digest;
use paperwind_kit::columns::Columns;
use paperwind_kit::sheet::Sheet;
use paperwind_kit::{ENGINE_VERSION, Event, Release, Spec};
use paperwind_scenes::catalogue;
use paperwind_scenes::share::Shared;

use crate::run;

fn record() -> Vec<[String; 4]> {
    let sheet = Sheet::from_csv(include_str!("../../../../tests/fixtures/release-0.1.0.csv")).unwrap();
    assert_eq!(sheet.header, ["demo", "query", "readouts", "run"]);
    sheet.rows.into_iter().map(|row| row.try_into().unwrap()).collect()
}

/// Each readout and the hash at the end, as `name=value`.
fn ending(shared: &Shared) -> Vec<String> {
    let Sheet { header, mut rows } = crate::replayed(&shared.recording, Columns::Readouts);
    header.iter().zip(rows.pop().unwrap()).map(|(name, value)| format!("{name}={value}")).collect()
}

/// The released runs of this demo: how each ended then, and how it ends now.
fn endings(spec: &Spec) -> Vec<(Vec<String>, Vec<String>)> {
    let rows = record().into_iter().filter(|row| row[0] == spec.id);
    rows.map(|[_, _, readouts, link]| {
        (readouts.split(' ').map(String::from).collect(), ending(&Shared::unpack(link.as_bytes()).unwrap()))
    })
    .collect()
}

#[test]
fn each_released_run_opens_from_the_same_settings() {
    for [id, query, _, link] in record() {
        let shared = Shared::unpack(link.as_bytes()).unwrap();
        let opening = run(&id, &query).pinned_settings();
        assert_eq!(shared.recording.setup.settings(catalogue::SPECS).to_query(), opening.to_query(), "{id}");
    }
}

/// A demo that no longer ends its released runs as it did, or that has none, is pinned in `results.csv` instead.
#[test]
fn each_demo_gives_the_results_of_the_release_that_it_last_changed_in() {
    let (mut pins, mut untrue) = (String::from("demo,changed_in,hash\n"), Vec::new());
    for spec in catalogue::SPECS {
        let (endings, mut digest, mut has_changed) = (endings(spec), Digest::default(), false);
        for (then, now) in &endings {
            for released in then {
                let name = released.split_inclusive('=').next().unwrap();
                let ours = now.iter().find(|ours| ours.starts_with(name));
                has_changed |= ours.unwrap_or_else(|| panic!("{} has lost {name}", spec.id)) != released;
            }
        }
        if has_changed != (spec.changed_in.is_some() && !endings.is_empty()) {
            untrue.push(spec.id);
        }
        if has_changed || endings.is_empty() {
            let mut words: Vec<_> = endings.into_iter().flat_map(|(_, now)| now).collect();
            words.push(run(spec.id, &format!("until={}", spec.still_tick)).hash());
            words.concat().bytes().for_each(|byte| digest.count(byte.into()));
            let release = spec.changed_in.map_or("", Release::version);
            pins += &format!("{},{release},{}\n", spec.id, digest.hex());
        }
    }
    assert!(untrue.is_empty(), "`changed_in` is wrong for {untrue:?}");
    let renewed = concat!(env!("CARGO_TARGET_TMPDIR"), "/results.csv");
    std::fs::write(renewed, &pins).unwrap();
    let pinned = include_str!("../../../../tests/fixtures/results.csv");
    let changed: Vec<_> = pins.lines().filter(|pin| !pinned.lines().any(|line| line == *pin)).collect();
    assert!(
        changed.is_empty(),
        "{changed:?} are new. If that is meant, set `changed_in` to {ENGINE_VERSION} on any that a release had, \
         run this again, and copy {renewed} to tests/fixtures/"
    );
}

#[test]
fn only_a_link_to_a_changed_demo_or_from_an_unknown_version_may_differ() {
    assert_eq!(Release::ALL.last().unwrap().version(), ENGINE_VERSION);
    let may_differ = |id, version| catalogue::find(id).unwrap().may_differ_from(version);
    assert!(may_differ("tank", "0.1.0") && !may_differ("tank", ENGINE_VERSION));
    assert!(!may_differ("fan", "0.1.0") && may_differ("fan", "99.0.0") && may_differ("fan", ""));
}

#[test]
fn a_run_shared_today_is_spelled_as_it_was_then() {
    // A link spells out every parameter, so these now have more to say.
    let has_gained_parameters = |id: &str| id == "push-back";
    for [id, .., link] in record() {
        let today = Shared::unpack(link.as_bytes()).unwrap().pack().unwrap();
        // One that would end in a sign is padded, because chat drops that.
        let link = if link.ends_with(['-', '_']) { link + "AA" } else { link };
        assert_eq!(today != link, has_gained_parameters(&id), "{id}");
    }
}

#[test]
fn the_record_would_show_a_button_or_an_option_taken_for_another() {
    let [.., link] = record().into_iter().find(|row| row[0] == "fan").unwrap();
    let shared = Shared::unpack(link.as_bytes()).unwrap();
    let swaps = [(Event::Action(1), Event::Action(0)), (Event::Set(0, 1.0), Event::Set(0, 0.0))];
    for (meant, taken) in swaps {
        let mut muddled = shared.clone();
        muddled.recording.events.iter_mut().find(|event| event.1 == meant).unwrap().1 = taken;
        assert_ne!(ending(&muddled), ending(&shared), "{meant:?}");
    }
}

#[test]
fn no_two_demos_readouts_or_buttons_share_a_name() {
    let is_distinct =
        |names: Vec<&str>| names.iter().enumerate().all(|(at, name)| !names[..at].contains(name));
    assert!(is_distinct(catalogue::SPECS.iter().map(|spec| spec.id).collect()));
    for spec in catalogue::SPECS {
        assert!(is_distinct(spec.readouts.iter().map(|readout| readout.name).collect()), "{}", spec.id);
        assert!(is_distinct(spec.buttons.iter().map(|button| button.0).collect()), "{}", spec.id);
        assert!(is_distinct(spec.buttons.iter().map(|button| button.1).collect()), "{}", spec.id);
    }
}
