//! The run owns the settings, and the page shows them.

use paperwind_core::Random;
use paperwind_kit::protocol::Command;
use paperwind_kit::recording::Recording;
use paperwind_scenes::share::Shared;
use paperwind_session::{Session, State};

use crate::tab::{Device, spelled};

#[test]
fn a_control_never_jumps_back_and_ends_as_the_run_has_it_however_messages_cross() {
    for seed in 0..40 {
        let (device, mut random) = (Device::default(), Random::new(seed));
        let mut tab = device.open("tick", "paused=1");
        let stages = ["carry", "divergence"];
        tab.lags = true;
        for _ in 0..40 {
            match random.between(0.0, 6.0) as u32 {
                0 => {
                    let stage = stages[usize::from(random.chance(0.5))];
                    assert_eq!(tab.choose("stage", stage).shows("stage"), stage);
                    // Reports that were already on their way know nothing of it.
                    while tab.hear_once() {
                        assert_eq!(tab.shows("stage"), stage, "seed {seed}");
                    }
                }
                1 => _ = tab.press("next-stage"),
                2 => _ = tab.send([Command::Step, Command::Back][usize::from(random.chance(0.5))].clone()),
                3 => _ = tab.hear_once(),
                _ => _ = tab.work_once(),
            }
        }
        tab.settle();
        assert_eq!(tab.shows("stage"), spelled(tab.run().settings(), "stage"), "seed {seed}");
    }
}

#[test]
fn a_new_worker_opens_with_all_that_the_dead_one_had_and_was_asked() {
    let device = Device::default();
    let mut tab = device.open("tank", "grid=32&tool=wall&paused=1");
    let drawing = tab.tap(100.0, 100.0).drawing();
    tab.lags = true;
    tab.choose("viscosity", "9").to_worker.clear();
    assert_eq!(tab.act(Session::fail).choose("fade", "1").session.state(), State::Failed);
    tab.act(|session, turn| session.open(turn, false, false)).settle();
    assert_eq!(["viscosity", "fade"].map(|name| spelled(tab.run().settings(), name)), ["9", "1"]);
    assert_eq!((tab.drawing(), tab.session.state()), (drawing, State::Paused));
}

#[test]
fn only_what_the_reader_chose_is_remembered() {
    let device = Device::default();
    device.open("tank", "grid=32&viscosity=9&paused=1").choose("fade", "1");
    device.open("tank", "grid=32&until=1").choose("confinement", "8");
    let tab = device.open("tank", "grid=32&paused=1");
    assert_eq!(["fade", "viscosity", "confinement"].map(|name| tab.shows(name)), ["1", "0.2", "1.5"]);
}

#[test]
fn a_locked_link_keeps_its_settings_and_a_tap_places_nothing() {
    let device = Device::default();
    let mut teacher = device.open("playground", "setup=empty&tool=candle&paused=1");
    let built = teacher.tap(100.0, 100.0).drawing();
    let run = Shared::new(Recording::of_set_up(teacher.session.settings().to_setup(), built.clone()), None);
    for (controls, is_unchanged) in [("lock", true), ("show", false)] {
        let mut tab =
            device.open_run("playground", &format!("paused=1&controls={controls}"), Some(run.clone()));
        assert_eq!(tab.tap(300.0, 300.0).drawing() == built, is_unchanged);
        assert_eq!(
            tab.follow_link("setup=party").choose("breeze", "9").shows("setup") == "empty",
            is_unchanged
        );
    }
}
