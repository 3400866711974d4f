//! A link from Share opens with every setting that the page had.

use paperwind_core::Random;
use paperwind_kit::query::Query;
use paperwind_kit::spec::Kind;
use paperwind_kit::{ENGINE_VERSION, Spec};
use paperwind_scenes::catalogue;
use paperwind_session::{Opening, Session, Turn, link_to_share};
use paperwind_work::MemoryStorage;

use crate::tab::Device;

/// With no worker, which this does not need.
fn session(
    device: &Device,
    spec: &'static Spec,
    query: &str,
    act: impl FnOnce(&mut Session, &mut Turn),
) -> Session {
    let query = Query::parse_strictly(spec, query).unwrap();
    device.with_store(&MemoryStorage::default(), |store| {
        let opening =
            Opening { query, is_embedded: false, owns_address: true, has_run: false, left_on: None };
        let mut session = Session::new(store, opening);
        act(&mut session, &mut Turn { store, effects: Vec::new() });
        session
    })
}

fn move_every_control(session: &mut Session, turn: &mut Turn, random: &mut Random) {
    for (index, param) in session.spec().params.iter().enumerate() {
        match param.kind {
            Kind::Number(range) => session.choose(turn, index, random.between(range.min, range.max)),
            Kind::Choice(options) => {
                session.choose(turn, index, random.between(0.0, options.len() as f32).floor())
            }
            Kind::Switch => session.choose(turn, index, 1.0 - param.default),
            Kind::Text(text) if param.is_program => assert!(session.write(turn, &format!("{text}# A&b=ç"))),
            Kind::Text(_) => {
                let outline = include_str!("../../../../tests/fixtures/outline-v1.txt").trim();
                assert!(session.write(turn, "A&b=ç #1?") || session.write(turn, outline));
            }
        }
    }
    session.set_rate(turn, 0.25);
}

#[test]
fn in_every_demo_a_link_holds_the_whole_page() {
    let (device, mut random) = (Device::default(), Random::new(7));
    for spec in catalogue::SPECS {
        let opening = format!(
            "seed=77&stop=120&paused=1&loop=300&frame=figure&crop=0,0,64,48&ink=flame&charts=none&readouts={}&controls=reset&question=Why%3F",
            spec.as_it_opens().readouts.first().map_or("none", |readout| readout.name)
        );
        let page =
            session(&device, spec, &opening, |session, turn| move_every_control(session, turn, &mut random));
        let link = link_to_share(page.query(), page.settings(), false).spell();
        let opened = session(&Device::default(), spec, &link, |_, _| {});
        let Query {
            settings,
            paused,
            until,
            stop,
            rate,
            controls,
            framing,
            question,
            engine,
            given: _,
            problems: _,
        } = opened.query();
        let had = Query::parse(spec, &opening);
        assert!(settings == page.settings() && settings.seed == 77, "{link}");
        assert_eq!(
            (paused, until, stop, rate, controls),
            (true, None, Some(120), 0.25, had.controls),
            "{link}"
        );
        assert_eq!(
            (framing, question, engine.as_deref()),
            (had.framing, had.question, Some(ENGINE_VERSION)),
            "{link}"
        );
    }
}

#[test]
fn a_link_holds_the_tick_that_the_page_stands_at_and_no_longer() {
    let device = Device::default();
    let mut tab = device.open("fan", "until=5");
    assert_eq!([tab.session.query().until, tab.step(1).session.query().until], [Some(5), None]);
    let query = tab.follow_link("stop=9&rate=0.5").session.query();
    assert_eq!((query.stop, query.rate), (Some(9), 0.5));
    assert_eq!([tab.step(9).session.query().stop, tab.step(1).session.query().stop], [Some(9), None]);
}
