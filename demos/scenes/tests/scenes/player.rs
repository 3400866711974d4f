//! The player, on a made-up clock.

use std::cell::Cell;

use paperwind_core::{Random, vec2};
use paperwind_kit::columns::Columns;
use paperwind_kit::protocol::{Command, Report};
use paperwind_kit::recording::Recording;
use paperwind_kit::{Event, Need, Player, Run};
use paperwind_scenes::catalogue;
use paperwind_scenes::share::Shared;

use crate::every_scene::random_event;
use crate::{LIFT, hold, run};

const FRAME_MS: f64 = 1000.0 / 60.0;

/// A player on a 60 Hz screen.
pub struct Screen {
    pub player: Player,
    now_ms: Cell<f64>,
    /// What a sharp picture takes. Reading the clock takes a millisecond, so that a seek ends its slice.
    paint_ms: f64,
    paintings: u32,
    sharpness: f32,
    pub report: Option<Report>,
}

impl Screen {
    pub fn open(id: &str, query: &str, paused: bool, until: Option<u32>) -> Self {
        Self::of(Player::new(
            Run::recorded(catalogue::build, run(id, query).settings().clone()),
            paused,
            until,
        ))
    }

    pub fn of(player: Player) -> Self {
        Self { player, now_ms: Cell::new(0.0), paint_ms: 0.0, paintings: 0, sharpness: 1.0, report: None }
    }

    pub fn showing(id: &str, query: &str) -> Self {
        let mut screen = Self::open(id, query, false, None);
        screen.send(Command::Visible(true)).frames(1);
        screen
    }

    pub fn send(&mut self, command: Command) -> &mut Self {
        self.report = self.player.obey(command).or(self.report.take());
        self
    }

    pub fn frames(&mut self, count: u32) -> &mut Self {
        for _ in 0..count {
            let frame_ms = ((self.now_ms.get() / FRAME_MS).floor() + 1.0) * FRAME_MS + 1e-6;
            self.now_ms.set(frame_ms);
            let report = self.player.advance(
                frame_ms,
                &|| self.now_ms.replace(self.now_ms.get() + 1.0),
                |_, sharpness| {
                    self.now_ms.set(self.now_ms.get() + self.paint_ms * f64::from(sharpness * sharpness));
                    (self.paintings, self.sharpness) = (self.paintings + 1, sharpness);
                },
            );
            self.report = report.or(self.report.take());
        }
        self
    }

    /// Lets a seek get there.
    pub fn arrive(&mut self) -> &mut Self {
        while self.player.need() == Need::Now {
            self.frames(1);
        }
        self
    }

    pub fn tick(&self) -> u32 {
        self.player.run().tick()
    }

    pub fn hash(&self) -> String {
        self.player.run().hash()
    }

    pub fn shows_paused(&self) -> bool {
        self.report.as_ref().unwrap().hash.is_some()
    }

    pub fn recording(&self) -> Recording {
        self.player.snapshot().unwrap().recording
    }

    fn touches(&self) -> Vec<(u32, bool)> {
        let touch = |(tick, event)| {
            if let Event::Touch(_, place) = event { Some((tick, place.is_some())) } else { None }
        };
        self.recording().events.into_iter().filter_map(touch).collect()
    }
}

/// The hash that a recording ends on, once it has been through a link.
pub fn replayed(recording: Recording) -> String {
    let shared = Shared::unpack(Shared::new(recording, None).pack().unwrap().as_bytes()).unwrap();
    crate::replayed(&shared.recording, Columns::Readouts).rows.pop().unwrap().pop().unwrap()
}

#[test]
fn it_ticks_once_a_frame_only_while_playing_and_in_view() {
    let mut screen = Screen::showing("stir", "");
    assert_eq!((screen.frames(30).tick(), screen.paintings), (30, 31));
    screen.send(Command::Visible(false)).frames(30);
    assert_eq!((screen.tick(), screen.paintings, screen.player.need()), (30, 31, Need::Nothing));
    // The time spent out of view is not made up.
    assert_eq!(screen.send(Command::Visible(true)).frames(3).tick(), 32);
    screen.send(Command::PlayOrPause).frames(30);
    assert_eq!((screen.tick(), screen.player.need()), (32, Need::Nothing));
    assert_eq!(screen.report.as_ref().unwrap().hash, Some(run("stir", "until=32").hash()));
}

#[test]
fn step_pauses_and_reset_keeps_the_settings_and_the_pause() {
    let mut screen = Screen::showing("football", "");
    screen.send(Command::Do(Event::Set(0, 90.0))).frames(5).send(Command::Step).frames(5);
    assert_eq!((screen.tick(), screen.shows_paused()), (6, true));
    screen.send(Command::Reset).frames(5);
    assert_eq!((screen.hash(), screen.shows_paused()), (run("football", "speed=90").hash(), true));
}

#[test]
fn a_run_to_until_goes_on_out_of_view_in_slices_and_can_be_stopped() {
    let mut screen = Screen::open("co2", "", false, Some(100));
    assert!((1..100).contains(&screen.frames(1).tick()) && !screen.shows_paused());
    assert_eq!(screen.player.need(), Need::Now);
    assert_eq!((screen.frames(9).hash(), screen.shows_paused()), (run("co2", "until=100").hash(), true));

    let mut screen = Screen::open("co2", "", false, Some(100));
    let stopped_at = screen.frames(1).send(Command::PlayOrPause).tick();
    assert_eq!((screen.frames(9).tick(), screen.shows_paused()), (stopped_at, true));
}

#[test]
fn a_scene_at_rest_keeps_its_clock_and_is_not_painted() {
    let mut screen = Screen::showing("multigrid", "auto=0");
    assert_eq!((screen.frames(60).tick(), screen.paintings, screen.player.need()), (60, 1, Need::Doze));
    screen.send(Command::Do(Event::Action(0))).frames(1);
    assert_eq!(screen.paintings, 2);
}

#[test]
fn a_tap_between_two_ticks_still_lasts_and_a_new_press_ends_it() {
    let mut screen = Screen::showing("fan", "");
    screen.send(Command::Do(hold(9.0, 9.0))).send(Command::Do(LIFT)).frames(20);
    screen.send(Command::Do(hold(9.0, 9.0))).frames(2).send(Command::Do(LIFT)).frames(2);
    screen.send(Command::Do(hold(90.0, 9.0))).frames(20).send(Command::Do(LIFT));
    assert_eq!(screen.touches(), [(0, true), (8, false), (20, true), (24, false), (24, true), (44, false)]);
}

#[test]
fn a_replay_can_be_scrubbed_played_again_and_taken_over() {
    let mut maker = Screen::showing("fan", "");
    let halfway = maker.frames(10).send(Command::Do(hold(90.0, 90.0))).frames(10).hash();
    maker.frames(20);

    let mut screen = Screen::showing("fan", "tool=slap");
    screen.send(Command::Replay(maker.recording())).frames(60);
    assert_eq!((screen.hash(), screen.shows_paused()), (maker.hash(), true));
    assert_eq!(screen.send(Command::Step).tick(), 40);
    assert_eq!((screen.send(Command::PlayOrPause).tick(), screen.shows_paused()), (0, false));
    assert_eq!(screen.send(Command::Seek(999)).frames(3).hash(), maker.hash());
    assert_eq!(screen.send(Command::Seek(20)).frames(3).hash(), halfway);

    screen.send(Command::Do(Event::Action(0)));
    assert!(!screen.report.as_ref().unwrap().is_replaying);
    assert_eq!(screen.touches(), [(10, true), (20, false)], "the replay's finger is lifted");
}

/// The tank after five seconds on a screen that takes this long over a sharp picture.
fn strained(paint_ms: f64, adapts: bool) -> Screen {
    let mut screen = Screen { paint_ms, ..Screen::showing("tank", "preset=vortex-pair") };
    if adapts {
        screen.send(Command::Adapt(false));
    }
    while screen.now_ms.get() < 5000.0 || screen.paintings < 35 {
        screen.frames(1);
    }
    screen
}

fn cells(screen: &Screen) -> f32 {
    screen.player.run().readout("cells").unwrap()
}

#[test]
fn a_slow_device_gives_up_frames_and_sharpness_before_time_or_the_grid() {
    let (quick, mut slow) = (strained(2.0, true), strained(80.0, true));
    assert_eq!([quick.sharpness, slow.sharpness], [1.0, 0.5]);
    assert!(slow.paintings < quick.paintings / 2);
    assert!(slow.tick().abs_diff(quick.tick()) <= 6, "{} ticks, not {}", slow.tick(), quick.tick());
    assert_eq!(cells(&slow), 128.0);
    assert_eq!(slow.send(Command::PlayOrPause).frames(1).sharpness, 1.0, "a paused picture is sharp");
}

#[test]
fn only_a_demo_that_may_adapt_and_still_cannot_keep_up_is_coarsened() {
    assert_eq!([true, false].map(|adapts| cells(&strained(600.0, adapts)) < 128.0), [true, false]);
}

fn random_command(screen: &Screen, saved: &[Recording], random: &mut Random) -> Command {
    let spec = screen.player.run().spec();
    let place = vec2(random.unit() * spec.page.width, random.unit() * spec.page.height);
    let (is_on, event) = (random.chance(0.7), random_event(spec, random));
    let mut pick = |count: usize| (random.unit() * count as f32) as usize;
    match (pick(24), event) {
        (0 | 1, _) => Command::PlayOrPause,
        (2, _) => Command::Step,
        (13, _) => Command::Back,
        (14, _) => Command::Rate([0.5, 1.0, 4.0][pick(3)]),
        (3, _) if pick(3) == 0 => Command::Reset,
        (4, _) => Command::Visible(is_on),
        (5, _) => Command::Hover(is_on.then_some((place.x, place.y))),
        (6, _) => Command::Do(Event::touch(1 + pick(2) as u32, is_on.then_some(place))),
        (7, _) if !saved.is_empty() => Command::Replay(saved[pick(saved.len())].clone()),
        (8 | 9, _) => Command::Seek(pick(80) as u32),
        (10, _) => Command::Adapt(true),
        (11, _) => Command::Text(["Air", ""][pick(2)].into()),
        (12, _) if let Some(drawing) = screen.player.run().scene().drawing() => Command::Drawing(drawing),
        // The largest sizes would only make the test slow.
        (_, Event::Set(index, _)) if ["grid", "particles"].contains(&spec.params[index].name) => {
            Command::Ping
        }
        (_, event) => Command::Do(event),
    }
}

#[test]
fn whatever_it_is_told_what_was_recorded_replays_to_the_same_hash() {
    let demos = [
        ("fan", ""),
        ("football", ""),
        ("playground", "setup=kitchen"),
        ("chain-slap", ""),
        ("tank", "tool=wall"),
        ("letters", ""),
        ("basin", "particles=120"),
        ("cavity", "grid=16"),
    ];
    let (mut compared, mut changed_by_events) = (0, 0);
    for (seed, (id, query)) in (0..).zip(demos.repeat(3)) {
        let (mut screen, mut random, mut saved) = (Screen::showing(id, query), Random::new(seed), Vec::new());
        for round in 1..=120 {
            let command = random_command(&screen, &saved, &mut random);
            screen.send(command).frames(random.between(0.0, 2.5) as u32);
            if round % 20 != 0 {
                continue;
            }
            let own = screen.player.run().recording().unwrap();
            assert_eq!(replayed(own.clone()), screen.hash(), "{id}, seed {seed}, round {round}");
            let snapshot = screen.player.snapshot().unwrap();
            if let Some(hash) = snapshot.hash.filter(|_| snapshot.recording != own) {
                assert_eq!(replayed(snapshot.recording), hash, "{id}, seed {seed}, round {round}");
            }
            compared += 1;
            changed_by_events +=
                u32::from(replayed(Recording { events: Vec::new(), ..own.clone() }) != screen.hash());
            saved.push(own);
        }
    }
    assert!(
        changed_by_events > compared / 3,
        "control: the events mattered in {changed_by_events} of {compared}"
    );
}

#[test]
fn after_a_stall_it_runs_at_most_six_ticks_and_it_reports_as_it_goes() {
    let mut screen = Screen::showing("stir", "");
    screen.report = None;
    assert!(screen.frames(4).report.is_some());
    screen.now_ms.set(screen.now_ms.get() + 150.0);
    assert_eq!(screen.frames(1).tick(), 10);
}

#[test]
fn out_of_view_nothing_is_painted_and_a_rate_out_of_range_is_taken_as_one() {
    let mut screen = Screen::open("stir", "", false, Some(10));
    assert_eq!(screen.arrive().paintings, 0);
    assert_eq!(screen.send(Command::Visible(true)).frames(1).paintings, 1, "control");
    assert_eq!(Screen::showing("stir", "").send(Command::Rate(1000.0)).frames(30).tick(), 30);
}

#[test]
fn a_blow_up_pauses_the_clock_until_it_is_mended() {
    let mut basin = Screen::showing("basin", "particles=300&substeps=0");
    let blown_at = basin.frames(300).tick();
    assert!(basin.shows_paused() && blown_at < 100 && basin.frames(60).tick() == blown_at, "{blown_at}");
    let substeps = basin.player.run().spec().param_index("substeps").unwrap();
    assert!(!basin.send(Command::Do(Event::Set(substeps, 1.0))).frames(60).shows_paused());
    assert!(basin.tick() > blown_at + 50);
}
