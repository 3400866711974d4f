//! Undo, and edits made while paused, as a reader meets them: through the player.

use paperwind_air::fan::Fan;
use paperwind_air::football::Football;
use paperwind_air::push_back::PushBack;
use paperwind_core::{Vec2, vec2};
use paperwind_kit::protocol::{Cause, Command, Report};
use paperwind_kit::recording::Recording;
use paperwind_kit::spec::MOST_UNDOS;
use paperwind_kit::{Event, Run};
use paperwind_particles::search_block::SearchBlock;
use paperwind_sandbox::tank::Sandbox;
use paperwind_world::playground::Playground;
use paperwind_world::world::World;

use crate::player::{Screen, replayed};
use crate::{Drive, LIFT, hold, run};

const HERE: Vec2 = vec2(100.0, 100.0);
const THERE: Vec2 = vec2(300.0, 140.0);

impl Screen {
    fn paused(id: &str, query: &str) -> Self {
        let mut screen = Self::showing(id, query);
        screen.send(Command::PlayOrPause);
        screen
    }

    fn run(&self) -> &Run {
        self.player.run()
    }

    fn heard(&self) -> &Report {
        self.report.as_ref().unwrap()
    }

    fn heard_drawing(&self) -> Option<String> {
        self.heard().edit.clone()?.drawing
    }

    fn hold(&mut self, path: &[Vec2]) -> &mut Self {
        for place in path {
            self.send(Command::Do(hold(place.x, place.y))).frames(1);
        }
        self
    }

    fn drag(&mut self, path: &[Vec2]) -> &mut Self {
        self.hold(path).send(Command::Do(LIFT))
    }

    fn press(&mut self, label: &str) -> &mut Self {
        let button = self.run().spec().buttons.iter().position(|button| button.1 == label).unwrap();
        self.send(Command::Do(Event::Action(button)))
    }

    fn choose(&mut self, name: &str, value: &str) -> &mut Self {
        let index = self.run().spec().param_index(name).unwrap();
        self.send(Command::Do(Event::Set(index, self.run().spec().params[index].read(value).unwrap())))
    }

    fn follow(&mut self, query: &str) -> &mut Self {
        self.send(Command::StartAfresh(run(self.run().spec().id, query).settings().to_setup(), None))
    }

    /// What the page's control is told to show.
    fn menu(&mut self, name: &str) -> String {
        let index = self.run().spec().param_index(name).unwrap();
        let spec = self.run().spec();
        spec.params[index].spell(self.send(Command::Ping).heard().settings.settings(&[spec]).values()[index])
    }

    fn drawing(&self) -> Option<String> {
        self.run().scene().drawing()
    }

    /// The set-up, and the drawing's parts in any order.
    fn made(&mut self) -> (String, Vec<String>) {
        let mut parts: Vec<_> =
            self.drawing().iter().flat_map(|text| text.split(';')).map(String::from).collect();
        parts.sort();
        (self.menu(self.run().spec().editing.unwrap().set_up), parts)
    }

    fn world(&self) -> &World {
        &self.run().scene_as::<Playground>().unwrap().world
    }

    #[track_caller]
    fn assert_replays(&self) {
        assert_eq!(replayed(self.recording()), self.hash());
    }
}

type Deed = fn(&mut Screen) -> &mut Screen;

fn assert_each_is_undone(id: &str, query: &str, deeds: &[Deed]) {
    for mut screen in [Screen::showing(id, query), Screen::paused(id, query)] {
        let mut trail = Vec::new();
        assert!(!screen.send(Command::Ping).heard().can_undo);
        for (index, deed) in deeds.iter().enumerate() {
            trail.push(screen.made());
            assert!(deed(&mut screen).heard().edit.is_some(), "the page hears of deed {index} at once");
            assert_ne!(Some(&screen.frames(3).made()), trail.last(), "control: deed {index} tells");
        }
        while let Some(before) = trail.pop() {
            assert!(screen.heard().can_undo);
            assert!(screen.press("Undo").heard().edit.is_some(), "the page hears at once");
            assert_eq!(screen.heard_drawing(), screen.drawing());
            assert_eq!(screen.frames(2).made(), before, "deed {}", trail.len());
            screen.assert_replays();
        }
        assert!(!screen.heard().can_undo);
    }
}

#[test]
fn in_the_tank_every_edit_preset_and_link_is_undone_in_turn() {
    assert_each_is_undone(
        "tank",
        "grid=32&tool=wall",
        &[
            |tank| tank.drag(&[HERE, THERE]),
            |tank| tank.choose("tool", "erase").drag(&[HERE]),
            |tank| tank.send(Command::Reset).choose("tool", "source").drag(&[THERE, HERE]),
            |tank| tank.follow("grid=32&preset=wall-jet&tool=wall"),
            |tank| tank.drag(&[HERE]),
            |tank| tank.choose("preset", "lid-stir"),
            |tank| tank.drag(&[THERE]),
            |tank| tank.press("Restore preset"),
        ],
    );
}

#[test]
fn in_the_playground_every_edit_set_up_link_and_reset_is_undone_in_turn() {
    assert_each_is_undone(
        "playground",
        "tool=erase",
        &[
            |page| page.drag(&[vec2(126.0, 112.0)]),
            |page| page.send(Command::Reset),
            |page| page.choose("setup", "empty"),
            |page| page.choose("tool", "candle").drag(&[HERE]),
            |page| page.choose("tool", "hand").drag(&[HERE, THERE]),
            |page| page.follow("setup=party&tool=cup"),
            |page| page.drag(&[vec2(20.0, 20.0)]),
        ],
    );
}

#[test]
fn undoing_a_link_restores_the_settings_that_it_changed_and_no_others() {
    let mut tank = Screen::paused("tank", "grid=32&viscosity=9");
    tank.follow("grid=32").choose("fade", "1").press("Undo");
    assert_eq!([tank.menu("viscosity"), tank.menu("fade")], ["9", "1"]);
}

#[test]
fn the_page_hears_whether_an_edit_carried_the_work_on_or_replaced_it() {
    let deeds: [(Deed, _); 7] = [
        (|tank| tank.drag(&[HERE]), Cause::Gesture),
        (|tank| tank.press("Restore preset"), Cause::Replacement),
        (|tank| tank.press("Undo"), Cause::Undo),
        (|tank| tank.choose("preset", "lid-stir"), Cause::Replacement),
        (|tank| tank.send(Command::Step).arrive().drag(&[HERE]), Cause::Gesture),
        (|tank| tank.send(Command::Back).arrive().drag(&[THERE]), Cause::Replacement),
        (|tank| tank.follow("grid=32"), Cause::Given),
    ];
    let mut tank = Screen::paused("tank", "grid=32&tool=wall");
    for (index, (deed, cause)) in deeds.into_iter().enumerate() {
        assert_eq!(deed(&mut tank).heard().edit.as_ref().map(|edit| edit.cause), Some(cause), "deed {index}");
    }
}

#[test]
fn what_changes_nothing_is_no_edit() {
    let mut tank = Screen::paused("tank", "grid=32&tool=erase");
    assert_eq!(tank.drag(&[HERE]).heard().edit, None);
    tank.choose("tool", "stir").drag(&[HERE, THERE]).send(Command::Reset).follow("grid=32&tool=stir");
    assert_eq!((tank.heard().can_undo, tank.drawing()), (false, None));
}

#[test]
fn the_tank_undoes_as_many_edits_as_its_page_says() {
    let mut tank = Screen::paused("tank", "grid=32&tool=wall");
    let first = tank.drag(&[HERE]).drawing();
    for dab in 0..MOST_UNDOS {
        tank.drag(&[vec2(5.0 + 10.0 * dab as f32, 20.0)]);
    }
    for _ in 0..MOST_UNDOS {
        tank.press("Undo");
    }
    assert_eq!((tank.drawing(), tank.heard().can_undo), (first, false));
}

#[test]
fn cleared_dye_comes_back() {
    let blue = |run: &Run| run.scene_as::<Sandbox>().unwrap().tank.dye().at(vec2(0.12, 0.36))[2];
    let tank = &mut run("tank", "grid=32&until=20");
    let before = blue(tank);
    assert!(before > 0.1 && blue(tank.press("Clear dye")) == 0.0);
    crate::assert_near(blue(tank.press("Undo")), before, 1e-3);
}

#[test]
fn undo_goes_back_and_forth_with_the_timeline() {
    let mut tank = Screen::showing("tank", "grid=32&tool=wall");
    let one = tank.frames(5).drag(&[HERE]).frames(30).drawing();
    let two = tank.drag(&[THERE]).frames(34).drawing();
    let end = tank.press("Undo").frames(5).hash();
    assert_eq!(tank.send(Command::Seek(66)).arrive().drawing(), two);
    assert_eq!(tank.heard().edit, None, "looking is not editing");
    assert_eq!(tank.send(Command::Seek(999)).arrive().hash(), end);
    assert_eq!(tank.send(Command::Seek(20)).arrive().press("Undo").drawing(), None);
    tank.assert_replays();

    let again = tank.drag(&[HERE]).send(Command::Step).arrive().drawing();
    assert_eq!(tank.send(Command::Seek(2)).arrive().send(Command::Reset).drawing(), None);
    assert_eq!(
        [tank.press("Undo").drawing(), again],
        [one.clone(), one],
        "a Reset in the past loses nothing"
    );
}

#[test]
fn the_playground_resets_to_its_set_up_or_to_what_was_shared() {
    let mut page = Screen::paused("playground", "setup=empty&tool=fan");
    let shared = page.drag(&[HERE]).drawing();
    assert_eq!(page.send(Command::Reset).hash(), run("playground", "setup=empty").hash());

    let events = vec![(0, Event::Drawing(shared.clone().unwrap()))];
    page.send(Command::Replay(Recording { events, ..page.recording() }));
    assert_ne!(page.drag(&[THERE]).drawing(), shared);
    assert_eq!(page.send(Command::Reset).drawing(), shared);
}

#[test]
fn undoing_a_fire_puts_out_all_that_it_lit() {
    let mut page = Screen::showing("playground", "setup=empty&tool=confetti");
    page.drag(&[THERE]).choose("tool", "fire").drag(&[THERE + vec2(40.0, 0.0)]).choose("breeze", "50");
    let burnt = |page: &Screen| page.world().paper.burnt().count();
    let mut left_alone = page.frames(600).world().clone();
    left_alone.remove(2);
    assert!(!left_alone.paper.blazes().is_empty(), "control: taking it up is not enough");
    assert_eq!(burnt(page.press("Undo").frames(60)), 0);
    assert_eq!(page.run().read("things"), 1.0);
    page.assert_replays();
}

#[test]
fn undoing_a_fire_that_has_not_spread_leaves_the_rest_alone() {
    let mut page = Screen::showing("playground", "setup=empty&tool=fan");
    page.drag(&[HERE]).frames(30).choose("tool", "fire").drag(&[THERE]).frames(5).press("Undo");
    assert!(page.world().paper.blazes().is_empty() && page.run().read("fastest-wind") > 100.0);
}

#[test]
fn while_paused_a_thing_follows_the_finger_and_is_put_down_at_once() {
    let mut page = Screen::paused("playground", "setup=empty&tool=cup");
    assert_eq!(page.drag(&[HERE]).heard_drawing().as_deref(), Some("cup,800,800,1"));
    assert_eq!(page.hold(&[HERE, THERE]).world().items[0].place, THERE);
    assert!(!page.send(Command::Do(LIFT)).world().items[0].is_held);
    assert_eq!(page.drag(&[THERE]).heard_drawing().as_deref(), Some("cup,2400,1120,0"), "a tap switches it");

    let burnt = |page: &Screen| page.world().paper.burnt().count();
    assert!(burnt(page.choose("tool", "fire").drag(&[HERE])) > 0);
    assert_eq!(burnt(page.choose("tool", "erase").drag(&[vec2(10.0, 10.0), HERE])), 0);
    assert_eq!(page.tick(), 0);
    page.assert_replays();
}

#[test]
fn while_paused_a_source_is_placed_at_once() {
    let mut tank = Screen::paused("tank", "grid=32&preset=lid-stir&tool=source");
    assert!(tank.drag(&[HERE, THERE]).heard_drawing().unwrap().contains(';'));
    assert_eq!([tank.run().read("sources"), tank.drag(&[HERE]).run().read("sources")], [1.0, 0.0]);
}

#[test]
fn while_paused_whatever_trails_a_finger_keeps_up_with_it() {
    type Place = fn(&Run) -> Vec2;
    let things: [(&str, Place); 4] = [
        ("fan", |run| run.scene_as::<Fan>().unwrap().in_use().1),
        ("football", |run| run.scene_as::<Football>().unwrap().ball),
        ("push-back", |run| run.scene_as::<PushBack>().unwrap().fan.place()),
        ("search-block", |run| run.scene_as::<SearchBlock>().unwrap().place),
    ];
    for (id, place) in things {
        let mut screen = Screen::paused(id, "");
        assert_eq!(place(screen.drag(&[HERE, THERE]).run()), THERE, "{id}");
        screen.send(Command::Step).arrive().assert_replays();
        assert_ne!(place(Screen::showing(id, "").drag(&[HERE, THERE]).run()), THERE, "control: {id} glides");
    }
    let gap = |place| Screen::paused("kernels", "").drag(&[HERE, place]).run().read("gap-spiky");
    let middle = run("kernels", "").spec().page.centre();
    assert!(gap(middle) == 0.0 && gap(middle + vec2(40.0, 0.0)) > 0.0);
}

#[test]
fn the_stage_menu_follows_next_stage() {
    let mut tick = Screen::paused("tick", "stage=pressure");
    assert_eq!(tick.press("Next stage").menu("stage"), "push-back");
    assert_eq!(tick.press("Next stage").press("Next stage").menu("stage"), "start");
    tick.assert_replays();
    assert_eq!(
        tick.choose("stage", "auto").press("Next stage").menu("stage"),
        "auto",
        "it still goes on in turn"
    );
}
