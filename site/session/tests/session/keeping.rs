//! The ways in which work was lost.

use paperwind_kit::protocol::Command;
use paperwind_kit::recording::Recording;
use paperwind_scenes::share::Shared;
use paperwind_session::Session;

use crate::tab::{Device, Tab};

const TANK: &str = "grid=32&tool=wall&paused=1";
const SHAPE: &str = include_str!("../../../../tests/fixtures/outline-v1.txt");

fn shared(tab: &Tab) -> Option<Shared> {
    Some(Shared::new(Recording::of_set_up(tab.session.settings().to_setup(), tab.drawing()), None))
}

#[test]
fn a_stale_page_writes_over_nothing_and_catches_up() {
    let device = Device::default();
    let (mut first, mut second) = (device.open("tank", TANK), device.open("tank", TANK));
    let drawing = first.tap(100.0, 100.0).drawing();
    second.choose("view", "curl");
    let fresh = device.open("tank", "grid=32");
    assert_eq!((fresh.drawing(), fresh.shows("view")), (drawing.clone(), "curl".into()));
    assert_eq!([second.drawing(), second.hear_storage().drawing()], [None, drawing.clone()]);

    second.choose("preset", "lid-stir").tap(50.0, 50.0);
    assert_eq!(first.hear_storage().drawing(), drawing, "two set-ups can stand side by side");
}

#[test]
fn what_a_turn_in_the_past_or_a_preset_replaces_comes_back_after_a_reload() {
    let deeds: [fn(&mut Tab); 3] = [
        |tab| _ = tab.send(Command::Seek(1)).choose("view", "curl"),
        |tab| _ = tab.choose("preset", "lid-stir"),
        |tab| _ = tab.press("restore-preset"),
    ];
    for deed in deeds {
        let device = Device::default();
        let mut tab = device.open("tank", TANK);
        let drawing = tab.step(2).tap(100.0, 100.0).step(1).drawing();
        deed(&mut tab);
        assert!(tab.drawing() != drawing && tab.session.has_aside());
        assert_ne!(tab.reload().drawing(), drawing);
        let stamp =
            device.versions("tank").iter().find(|version| version.work.text == drawing).unwrap().stamp;
        assert_eq!(tab.act(|session, turn| session.restore(turn, stamp)).drawing(), drawing);
        assert_eq!(device.open("tank", "grid=32").drawing(), drawing);
    }
}

#[test]
fn work_on_a_shared_link_is_kept_beside_the_reader_s_own() {
    let device = Device::default();
    let mut own = device.open("tank", TANK);
    let mine = own.tap(100.0, 100.0).drawing();
    let link = format!("{TANK}&engine=0.3.0");
    let mut tab = device.open_run("tank", &link, shared(&own));
    let more = tab.tap(300.0, 200.0).drawing();
    assert!(more != mine && tab.reload().drawing() == more);
    assert_eq!(device.open("tank", TANK).drawing(), mine);
    assert_eq!(device.open_run("tank", &link, shared(&own)).drawing(), mine, "the link is the same for all");
}

#[test]
fn a_link_in_the_prose_puts_the_drawing_aside_and_undo_leads_home() {
    let device = Device::default();
    let mut tab = device.open("tank", TANK);
    let funnel = tab.tap(100.0, 100.0).drawing();
    let dab = tab.follow_link("preset=wall-jet&grid=32&tool=wall").tap(50.0, 50.0).drawing();
    assert!(tab.session.has_aside() && device.holds("tank", &dab));
    assert_eq!(device.open("tank", TANK).drawing(), funnel);
    let more = tab.press("undo").press("undo").tap(200.0, 200.0).drawing();
    assert_eq!((device.open("tank", TANK).drawing(), tab.session.has_aside()), (more, false));
}

#[test]
fn a_playground_outlasts_a_reload_and_so_does_one_that_was_shared() {
    let (maker, opener) = (Device::default(), Device::default());
    let mut tab = maker.open("playground", "setup=empty&tool=candle&paused=1");
    let built = tab.tap(100.0, 100.0).drawing();
    assert!(
        built.is_some() && tab.reload().drawing() == built && maker.open("playground", "").drawing() == built
    );
    assert_eq!(maker.open("playground", "setup=party").drawing(), None, "a link shows what it says");
    assert_eq!(tab.act(Session::restore_defaults).reload().drawing(), built);
    let mut opened = opener.open_run("playground", "paused=1", shared(&tab));
    assert_eq!(opened.choose("tool", "fan").reload().drawing(), built);
}

#[test]
fn a_shape_outlasts_defaults_a_link_and_the_visit() {
    let (device, shape) = (Device::default(), SHAPE.trim());
    let mut tab = device.open("tunnel", "grid=16&paused=1");
    tab.act(|session, turn| session.use_shape(turn, shape, false));
    assert_eq!(tab.shows("shape"), "own");
    assert_eq!(tab.act(Session::restore_defaults).session.settings().text(), shape);
    assert_eq!(tab.follow_link("grid=16&shape=circle").run().settings().text(), shape);
    assert_ne!(
        tab.follow_link("grid=16&shape=own").run().settings().text(),
        shape,
        "this link is about the car"
    );
    assert_eq!(tab.act(Session::bring_back).run().settings().text(), shape);
    assert_eq!(
        device.open("tunnel", "paused=1").shows("shape"),
        "own",
        "a bare address opens it as it was left"
    );
    let next = device.open("tunnel", "grid=16&paused=1");
    assert_eq!((next.run().settings().text(), next.shows("shape")), (shape, "wing".into()));
}

#[test]
fn tries_stay_until_they_are_cleared() {
    let device = Device::default();
    let count = |tab: &Tab| tab.run().scene().tries().len();
    let mut tab = device.open("football", "paused=1");
    assert_eq!(count(tab.step(60)), 1);
    assert_eq!(
        count(&device.open("football", "paused=1")),
        0,
        "nothing is kept of a demo that was only watched"
    );
    tab.choose("speed", "400").step(60).send(Command::Reset).follow_link("speed=500&stop=0").step(60);
    assert_eq!([count(&tab), count(tab.reload())], [3, 3]);
    let mut other = device.open("football", "paused=1");
    assert_eq!([count(tab.act(Session::clear_tries)), count(other.hear_storage())], [0, 0]);
}

#[test]
fn a_tunnel_s_tries_outlast_reset_and_are_not_lent_to_another_shape() {
    let device = Device::default();
    let mut tab = device.open("tunnel", "grid=24&re=20&walls=4&shape=own&paused=1");
    tab.choose("angle", "0");
    while tab.run().readout("settled") == Some(0.0) {
        tab.step(20);
    }
    let marks = |tab: &Tab| tab.run().scene().plots()[0].series[0].points.len();
    assert_eq!([marks(tab.send(Command::Reset)), marks(tab.reload())], [1, 1]);
    assert_eq!(marks(tab.act(|session, turn| session.use_shape(turn, SHAPE.trim(), false))), 0);
}

#[test]
fn a_clearing_empties_every_open_page_for_good() {
    let device = Device::default();
    let mut tab = device.open("tank", TANK);
    tab.tap(100.0, 100.0).choose("preset", "lid-stir").tap(50.0, 50.0);
    device.with_store(&tab.spare, |store| store.clear_all());
    assert_eq!(
        (tab.hear_storage().drawing(), tab.session.has_aside(), tab.session.can_undo()),
        (None, false, false)
    );
    assert!(device.versions("tank").is_empty());
}

#[test]
fn a_program_is_kept_at_each_keystroke_and_what_a_large_cut_removes_can_be_restored() {
    let device = Device::default();
    let mut tab = device.open("workshop", "paused=1");
    let first = tab.session.settings().text().to_string();
    let (typed, cut) = (format!("{first}dye = (("), "tick");
    tab.act(|session, turn| session.keep_program(turn, &first, &typed));
    assert_eq!(tab.reload().session.settings().text(), typed);
    tab.act(|session, turn| session.keep_program(turn, &typed, cut));
    assert_eq!(device.open("workshop", "").session.settings().text(), cut);
    assert!(device.holds("workshop", &Some(typed)));
}
