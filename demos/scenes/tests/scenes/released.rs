//! Every demo against a record of release 0.1.0.
//!
//! Each row of the record is a run that was shared from that release. It chooses every option and presses
//! every button by name, so it fails if a name goes, a default changes, or a name comes to mean something else.

use paperwind_scenes::share::Shared;
use paperwind_scenes::sheet::Sheet;
use paperwind_scenes::{Event, catalogue};

use crate::run;

fn record() -> Vec<[String; 4]> {
    let sheet = Sheet::from_csv(include_str!("../../../../tests/fixtures/release-0.1.0.csv")).unwrap();
    assert_eq!(sheet.header, ["demo", "query", "readouts", "run"]);
    sheet.rows.into_iter().map(|row| row.try_into().unwrap()).collect()
}

/// Each readout and the hash at the end, as `name=value`.
fn ending(shared: &Shared) -> Vec<String> {
    let Sheet { header, mut rows } = shared.recording.replay(&mut |_| {});
    header.iter().zip(rows.pop().unwrap()).map(|(name, value)| format!("{name}={value}")).collect()
}

#[test]
fn each_released_run_opens_from_the_same_settings_and_ends_on_the_same_readouts_and_hash() {
    for [id, query, readouts, link] in record() {
        let shared = Shared::unpack(link.as_bytes()).unwrap();
        let opening = run(&id, &query).pinned_settings();
        assert_eq!(shared.recording.setup.settings(catalogue::SPECS).to_query(), opening.to_query(), "{id}");
        let ending = ending(&shared);
        for released in readouts.split(' ') {
            assert!(ending.iter().any(|ours| ours == released), "{id}?{query}: {released} in {ending:?}");
        }
    }
}

#[test]
fn a_run_shared_today_is_spelled_as_it_was_then() {
    for [id, .., link] in record() {
        assert_eq!(Shared::unpack(link.as_bytes()).unwrap().pack().unwrap(), link, "{id}");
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
        assert!(is_distinct(spec.actions.to_vec()), "{}", spec.id);
    }
}
