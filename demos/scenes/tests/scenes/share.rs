//! Recording a run, packing it, and opening it again.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use paperwind_core::Random;
use paperwind_kit::columns::Columns;
use paperwind_kit::query::{Controls, Query};
use paperwind_kit::recording::MOST_EVENTS;
use paperwind_kit::{Event, Run};
use paperwind_scenes::catalogue;
use paperwind_scenes::share::Shared;

use crate::every_scene::random_event;
use crate::{Drive, LIFT, hold, run};

/// Runs that were saved in format 1.
const FIXTURES: [(&str, &[u8]); 4] = [
    ("fan", include_bytes!("../../../../tests/fixtures/run-v1-fan.paperwind")),
    ("playground", include_bytes!("../../../../tests/fixtures/run-v1-playground.paperwind")),
    ("tank", include_bytes!("../../../../tests/fixtures/run-v1-tank.paperwind")),
    ("basin", include_bytes!("../../../../tests/fixtures/run-v1-basin.paperwind")),
];

fn recorded(id: &str, query: &str) -> Run {
    Run::recorded(catalogue::build, run(id, query).settings().clone())
}

fn link(run: &Run) -> String {
    Shared::new(run.recording().unwrap(), Some(run.hash())).pack().unwrap()
}

fn final_hash(shared: &Shared) -> String {
    crate::replayed(&shared.recording, Columns::Readouts).rows.pop().unwrap().pop().unwrap()
}

fn packed(stored: &[u8]) -> String {
    format!("run=1.{}", URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(stored, 1)))
}

#[test]
fn random_play_replays_to_the_same_bits() {
    let demos =
        [("fan", ""), ("playground", ""), ("tank", "grid=32"), ("basin", "particles=200"), ("co2", "")];
    for (seed, (id, query)) in (0..).zip(demos) {
        let (mut run, mut random) = (recorded(id, query), Random::new(seed));
        for _ in 0..150 {
            let input = random_event(run.spec(), &mut random);
            if !matches!(input, Event::Set(index, _) if ["grid", "particles", "preset", "search"].contains(&run.spec().params[index].name))
            {
                run.perform(input);
            }
            run.wait(random.chance(0.4).into());
        }
        let mut shared = Shared::unpack(link(&run).as_bytes()).unwrap();
        assert_eq!(
            (Some(&shared.recording), final_hash(&shared)),
            (run.recording().as_ref(), run.hash()),
            "{id}"
        );
        shared.recording.events.clear();
        assert_ne!(final_hash(&shared), run.hash(), "control: the gestures matter in {id}");
    }
}

#[test]
fn an_automatic_grid_is_recorded_as_the_grids_that_it_used() {
    let mut run = recorded("tank", "");
    run.wait(2).coarsen(true);
    let shared = Shared::unpack(link(run.wait(2)).as_bytes()).unwrap();
    assert!(shared.recording.setup.settings(catalogue::SPECS).to_query().contains("grid=128"));
    assert_eq!(final_hash(&shared), run.hash());
}

#[test]
fn walls_and_playground_set_ups_travel() {
    for (id, query) in [("tank", "tool=wall&grid=32"), ("playground", "tool=candle&setup=kitchen")] {
        let mut maker = recorded(id, query);
        assert_eq!(maker.scene().drawing(), None);
        [hold(300.0, 60.0), LIFT].into_iter().for_each(|input| maker.perform(input));
        maker.restart();
        let mut opener = run(id, query);
        Shared::unpack(link(&maker).as_bytes()).unwrap().recording.act_on(&mut opener);
        assert_eq!(
            (opener.scene().drawing().unwrap(), opener.wait(9).hash()),
            (maker.scene().drawing().unwrap(), maker.wait(9).hash())
        );
    }
}

#[test]
fn runs_saved_in_format_1_open_whole() {
    for (id, file) in FIXTURES {
        let shared = Shared::unpack(file).unwrap();
        let events = &shared.recording.events;
        assert_eq!(shared.recording.setup.id, id);
        assert!(
            events.iter().any(|event| matches!(event.1, Event::Touch(..)))
                && events.iter().any(|event| matches!(event.1, Event::Set(..)))
        );
        if !catalogue::find(id).unwrap().may_differ_from(&shared.engine) {
            assert_eq!(shared.hash, Some(final_hash(&shared)), "{id}");
        }
    }
}

#[test]
fn a_link_is_read_as_mail_and_editors_pass_it_on() {
    let text = String::from_utf8_lossy(FIXTURES[0].1).trim().to_string();
    let wrapped = text.as_bytes().chunks(60).collect::<Vec<_>>().join(&b"\r\n"[..]);
    let utf16: Vec<_> = format!("\u{feff}{text}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for variant in [wrapped, utf16, format!("<{text}>.").into(), format!("{text}&utm_source=mail").into()] {
        assert_eq!(Shared::unpack(&variant), Shared::unpack(FIXTURES[0].1));
    }
}

#[test]
fn what_is_too_large_too_long_or_too_new_is_refused_with_its_cause() {
    let edited = |id, edit: fn(&mut Shared)| {
        let mut shared = Shared::new(recorded(id, "").recording().unwrap(), None);
        edit(&mut shared);
        shared.pack().unwrap()
    };
    let faults = [
        ("hello".to_string(), "not a Paperwind run"),
        ("run=2.AAAA".into(), "in format “2”"),
        (format!("run=1.{}", "A".repeat(2_000_000)), "larger than the limit"),
        (packed(&vec![0; 3_000_000]), "larger than the limit"),
        (edited("fan", |shared| shared.recording.ticks = 36_001), "longer than the limit"),
        (
            edited("fan", |shared| shared.recording.events = vec![(0, Event::Action(0)); MOST_EVENTS + 1]),
            "longer than the limit",
        ),
        (
            edited("fan", |shared| shared.recording.events = vec![(0, Event::Drawing("1,2".into()))]),
            "damaged",
        ),
        (edited("basin", |shared| shared.recording.events = vec![(0, Event::Set(0, 60.0))]), "damaged"),
    ];
    for (text, cause) in faults {
        let error = Shared::unpack(text.as_bytes()).unwrap_err();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn a_full_recording_ends_early_and_still_replays() {
    let mut run = recorded("stir", "");
    let hash_at_three = run.wait(3).hash();
    run.wait(1);
    (0..=MOST_EVENTS).for_each(|_| run.perform(LIFT));
    let shared = Shared::unpack(link(run.wait(5)).as_bytes()).unwrap();
    assert_eq!((shared.recording.ticks, final_hash(&shared)), (3, hash_at_three));
}

#[test]
fn no_damage_makes_a_decoder_panic_or_swell() {
    let (mut random, mut opened) = (Random::new(1), 0);
    let mut pick = |count: usize| (random.unit() * count as f32) as usize;
    for round in 0..4000 {
        let text = String::from_utf8_lossy(FIXTURES[round % 4].1).trim().to_string();
        let cut = pick(text.len() - 1);
        assert!(Shared::unpack(&text.as_bytes()[..cut]).is_err(), "a link that is cut short must not open");

        let squeezed = URL_SAFE_NO_PAD.decode(text.rsplit_once('.').unwrap().1).unwrap();
        let mut stored = miniz_oxide::inflate::decompress_to_vec_zlib(&squeezed).unwrap();
        for _ in 0..=pick(3) {
            let at = pick(stored.len());
            stored[at] = [0, 1, 127, 255, pick(256) as u8][pick(5)];
        }
        let memory =
            allocation_counter::measure(|| opened += usize::from(Shared::from_stored_bytes(&stored).is_ok()));
        assert!(memory.bytes_max < 4_000_000, "round {round}");
    }
    assert!(
        (100..3900).contains(&opened),
        "control: some damage is harmless and some is caught, but {opened} opened"
    );
}

#[test]
fn a_link_s_options_come_back_as_they_went() {
    let settings = run("letters", "text=a%26b").settings().clone();
    let question = Some("Why <b>& how</b>? 100 % #run=1 ?utm_x".to_string());
    let sent = Query {
        paused: true,
        controls: Controls::Lock,
        question,
        engine: Some("0.0.9".into()),
        ..Query::of(settings)
    };
    let read = Query::parse_strictly(sent.settings.spec(), &sent.spell()).unwrap();
    assert_eq!((read.spell(), read.question), (sent.spell(), sent.question));
    let long = Query::parse(sent.settings.spec(), &format!("question={}", "x".repeat(201)));
    assert!(long.question.is_none() && long.problems[0].cause.contains("at most 200 characters"));
}

#[test]
fn a_run_keeps_its_engine_its_hash_and_which_finger_lifted() {
    let mut run = recorded("tank", "grid=32");
    run.perform(Event::touch(3, Some(paperwind_core::vec2(9.0, 9.0))));
    run.wait(2).perform(Event::Touch(3, None));
    let sent = Shared { engine: "0.0.9".into(), ..Shared::new(run.recording().unwrap(), Some(run.hash())) };
    assert_eq!(Shared::unpack(sent.pack().unwrap().as_bytes()), Ok(sent));
}

#[test]
fn a_late_gesture_or_an_unknown_button_is_refused_and_a_huge_run_is_not_packed() {
    // Format 1, with one event: the fourth sort is a button.
    let opened = |tick: u8, button: &str| {
        let head = [0, 10, b'p', b'l', b'a', b'y', b'g', b'r', b'o', b'u', b'n', b'd', 0, 5, 0, 1];
        Shared::from_stored_bytes(&[&head, &[tick, 3, button.len() as u8][..], button.as_bytes()].concat())
    };
    assert!(opened(5, "Tidy").is_ok(), "control");
    assert!(opened(6, "Tidy").unwrap_err().contains("damaged"));
    assert!(opened(5, "Muddle").unwrap_err().contains("button called “Muddle”"));

    let mut huge = Shared::new(recorded("tank", "grid=32").recording().unwrap(), None);
    huge.recording.events = vec![(0, Event::Drawing("0".repeat(3_000_000)))];
    assert!(huge.pack().unwrap_err().contains("larger than the limit"));
}
