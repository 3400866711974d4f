//! Going back, slow motion and stopping.

use std::sync::LazyLock;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use paperwind_core::{Digest, Random};
use paperwind_kit::demo::{Demo, Readouts};
use paperwind_kit::params::Declared;
use paperwind_kit::protocol::Command;
use paperwind_kit::query::Query;
use paperwind_kit::spec::{Kind, MOST_TICKS};
use paperwind_kit::{Builder, Event, Player, Run, Scene, Settings, Spec};
use paperwind_scenes::catalogue;

use crate::player::{Screen, replayed};
use crate::{Drive, LIFT, hold, run};

impl Screen {
    fn go_to(&mut self, tick: u32) -> &mut Self {
        self.send(Command::Seek(tick)).arrive()
    }

    fn timeline(&self) -> Option<(u32, u32)> {
        self.report.as_ref().unwrap().timeline
    }
}

#[test]
fn going_back_to_a_tick_gives_the_hash_of_until_in_every_scene() {
    for spec in catalogue::SPECS {
        let mut straight = run(spec.id, "");
        let hashes: Vec<_> = (0..=70).map(|tick| straight.wait(u32::from(tick > 0)).hash()).collect();
        let mut screen = Screen::open(spec.id, "", false, Some(70));
        assert_eq!(screen.arrive().send(Command::Back).arrive().hash(), hashes[69], "{}", spec.id);
        for tick in [63, 0, 33, 70] {
            assert_eq!(screen.go_to(tick).hash(), hashes[tick as usize], "{} at {tick}", spec.id);
        }
    }
}

#[test]
fn play_goes_through_the_reader_s_own_past_and_on_into_the_present() {
    let mut screen = Screen::showing("fan", "");
    screen.frames(40).send(Command::Do(Event::Set(0, 1.0))).send(Command::Do(hold(90.0, 90.0))).frames(30);
    let present = screen.send(Command::Do(LIFT)).frames(10).hash();
    assert_eq!(screen.go_to(35).timeline(), Some((35, 80)));
    assert_eq!(
        screen.report.as_ref().unwrap().settings.settings(paperwind_scenes::catalogue::SPECS).values()[0],
        0.0,
        "the controls go back too"
    );

    // The first frame only starts the clock.
    screen.send(Command::PlayOrPause).frames(46);
    assert_eq!((screen.tick(), screen.hash()), (80, present));
    assert_eq!((screen.frames(20).tick(), screen.shows_paused()), (100, false));
    assert_eq!(replayed(screen.recording()), screen.hash());
}

#[test]
fn a_change_after_going_back_continues_from_there() {
    let mut screen = Screen::showing("push-back", "");
    screen.frames(100).go_to(20).send(Command::Do(Event::Set(0, 1.0)));
    assert_eq!((screen.timeline(), screen.shows_paused()), (Some((20, 20)), true));
    screen.send(Command::PlayOrPause).frames(81).send(Command::Back).arrive();
    let mut straight = run("push-back", "until=20");
    assert_eq!(screen.hash(), straight.set("share", 1.0).wait(screen.tick() - 20).hash());
    assert_ne!(screen.hash(), run("push-back", &format!("until={}", screen.tick())).hash(), "control");
}

#[test]
fn a_restart_forgets_the_past() {
    for restart in [Command::Reset, Command::Do(Event::Set(1, 0.0))] {
        let mut screen = Screen::showing("co2", "");
        screen.frames(10).send(Command::Do(Event::Set(0, 0.3))).frames(60).send(restart).frames(50).go_to(40);
        let query = format!("{}&until=40", screen.player.run().settings().to_query());
        assert_eq!(screen.hash(), run("co2", &query).hash());
    }
}

#[test]
fn reset_goes_ahead_of_steps_that_are_waiting() {
    let mut screen = Screen::showing("stir", "");
    for _ in 0..26 {
        screen.send(Command::Step);
    }
    assert_eq!(screen.tick(), 0);
    assert_eq!(screen.send(Command::Reset).arrive().tick(), 0);
    assert_eq!(screen.send(Command::Step).send(Command::Step).arrive().tick(), 2, "control: steps do add up");
}

#[test]
fn the_rate_changes_when_it_stops_and_no_bit_of_where() {
    for rate in [0.0625, 0.3, 1.0, 4.0] {
        let mut screen = Screen::showing("football", "");
        screen.send(Command::Rate(rate)).send(Command::StopAt(Some(24)));
        let frames = (1..999).find(|_| screen.frames(1).tick() == 24).unwrap();
        assert!((frames as f32 * rate - 24.0).abs() <= 0.6, "{frames} frames at {rate}");
        assert_eq!(
            (screen.frames(40).hash(), screen.shows_paused()),
            (run("football", "until=24").hash(), true)
        );
        assert!(screen.send(Command::PlayOrPause).frames(40).tick() > 24);
    }
}

#[test]
fn rate_and_stop_are_read_spelled_and_refused_like_the_rest() {
    let spec = catalogue::find("fan").unwrap();
    let query = Query::parse_strictly(spec, "RATE=0,25&stop=90").unwrap();
    assert!(query.spell().ends_with("stop=90&rate=0.25"));
    let refused = Query::parse(spec, "rate=9&stop=-1");
    assert!(
        refused.problems[0].cause.contains("0.0625 to 4") && refused.problems[1].cause.contains("0 to 36000")
    );
    assert_eq!((refused.rate, refused.stop), (1.0, None));
    assert_eq!(crate::finished("fan", "stop=9").tick(), 9);
}

#[test]
fn a_copy_takes_no_more_than_its_scene_says_at_any_size() {
    for spec in catalogue::SPECS {
        let mut largest = Settings::defaults(spec);
        for (index, param) in spec.params.iter().enumerate() {
            match (param.name, param.kind) {
                ("grid" | "particles" | "across" | "aspect", Kind::Number(range)) => {
                    largest.set(index, range.max)
                }
                ("cell", Kind::Number(range)) => largest.set(index, range.min),
                ("setup", _) => largest.set(index, param.read("everything").unwrap_or(param.default)),
                _ => continue,
            };
        }
        for mut run in
            [Run::new(catalogue::build, Settings::defaults(spec)), Run::new(catalogue::build, largest)]
        {
            let scene = run.wait(2).scene();
            let bytes = allocation_counter::measure(|| drop(scene.copy())).bytes_max;
            assert!(
                bytes <= scene.bytes_to_copy() as u64,
                "{}: {bytes} of {}",
                spec.id,
                scene.bytes_to_copy()
            );
        }
    }
}

static TICKS: AtomicU32 = AtomicU32::new(0);
static COPIES: AtomicU32 = AtomicU32::new(0);

/// It does no work, but counts its ticks and its copies, and claims the tank's size.
struct StandIn(usize);

impl StandIn {
    fn new(bytes: usize) -> Self {
        COPIES.fetch_add(1, Relaxed);
        Self(bytes)
    }
}

impl Clone for StandIn {
    fn clone(&self) -> Self {
        Self::new(self.0)
    }
}

paperwind_kit::params! {}

impl Demo for StandIn {
    type Params = Params;
    const READOUTS: Readouts<Self> = paperwind_kit::rows![];

    fn start(_: Params) -> Self {
        static BYTES: LazyLock<usize> = LazyLock::new(|| run("tank", "").scene().bytes_to_copy());
        Self::new(*BYTES)
    }
}

impl Scene for StandIn {
    fn step(&mut self) {
        TICKS.fetch_add(1, Relaxed);
    }

    fn digest(&self, _: &mut Digest) {}

    fn bytes_to_copy(&self) -> usize {
        self.0
    }
}

impl Drop for StandIn {
    fn drop(&mut self) {
        COPIES.fetch_sub(1, Relaxed);
    }
}

/// The most ticks that a jump can cost. Each jump shows where its checkpoint is, and the next is to the tick before that.
fn longest_jump(screen: &mut Screen, end: u32) -> u32 {
    let (mut beyond, mut longest) = (end, 0);
    screen.go_to(end);
    while beyond > 0 {
        TICKS.store(0, Relaxed);
        screen.go_to(beyond - 1);
        let work = TICKS.load(Relaxed);
        (beyond, longest) = (beyond - 1 - work, longest.max(work));
    }
    longest
}

#[test]
fn in_ten_minutes_of_the_tank_going_back_is_cheap_and_fits_in_100_megabytes() {
    static SPEC: Spec = Spec::PLAIN;
    let build: Builder = |settings| Box::new(StandIn::start(Params::read(settings)));
    let played =
        |ticks| Screen::of(Player::new(Run::recorded(build, Settings::defaults(&SPEC)), false, Some(ticks)));
    for ticks in [4000, 10_000, 22_000] {
        let share = longest_jump(played(ticks).arrive(), ticks) as f32 / ticks as f32;
        assert!((0.03..0.051).contains(&share), "{share} of {ticks} ticks");
    }

    let mut screen = played(MOST_TICKS);
    let bytes = screen.arrive().player.run().scene().bytes_to_copy();
    let mut work = |command| {
        TICKS.store(0, Relaxed);
        screen.send(command).arrive();
        // One of them is the scene being played.
        assert!((COPIES.load(Relaxed) - 1) as usize * bytes <= 100_000_000);
        TICKS.load(Relaxed)
    };
    let all_the_way_back: u32 = (0..MOST_TICKS).map(|_| work(Command::Back)).sum();
    assert!((10..=60).contains(&(all_the_way_back / MOST_TICKS)), "{all_the_way_back}");
    let mut random = Random::new(1);
    let longest = (0..300).map(|_| work(Command::Seek((random.unit() * MOST_TICKS as f32) as u32))).max();
    // The target is a sixteenth by the clock. Some ticks cost more than others, so this leaves a margin.
    for ticks in [longest.unwrap(), longest_jump(&mut screen, MOST_TICKS)] {
        assert!((1000..=MOST_TICKS / 20).contains(&ticks), "{ticks}");
    }

    screen.go_to(MOST_TICKS).send(Command::Step).arrive().send(Command::Back).arrive();
    assert_eq!((screen.tick(), screen.timeline()), (MOST_TICKS + 1, None), "it has outgrown its recording");
}
