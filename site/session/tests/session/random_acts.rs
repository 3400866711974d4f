//! Whatever a reader does, in however many tabs, nothing that they made is beyond recovery.
//!
//! The model knows nothing of threads or drafts. It looks only at the pictures. What a reader's own gesture leaves is
//! made; it is owed to them until they carry it on with a further gesture in that tab, or clear it.

use paperwind_core::{Random, vec2};
use paperwind_kit::protocol::Command;
use paperwind_kit::recording::Recording;
use paperwind_scenes::share::Shared;
use paperwind_session::Session;
use paperwind_work::kinds::Making;
use paperwind_work::{MOST_UNDONE, MemoryStorage, Shelf, Work};

use crate::tab::{Device, Tab};

struct Demo {
    id: &'static str,
    /// Its tool adds something wherever it is used.
    query: &'static str,
    tool: &'static str,
    set_ups: (&'static str, [&'static str; 2]),
}

const TANK: Demo =
    Demo { id: "tank", query: "grid=32&", tool: "wall", set_ups: ("preset", ["ink-jets", "lid-stir"]) };
const PLAYGROUND: Demo =
    Demo { id: "playground", query: "", tool: "cup", set_ups: ("setup", ["empty", "party"]) };

#[derive(Debug)]
struct Debt {
    drawing: Option<String>,
    /// Acts since then that may each have put a version on the shelf ahead of it.
    age: usize,
    was_undone: bool,
}

struct Play<'a> {
    demo: &'a Demo,
    device: &'a Device,
    tabs: Vec<Tab<'a>>,
    debts: Vec<Debt>,
    random: Random,
}

impl Play<'_> {
    fn pick(&mut self, count: usize) -> usize {
        self.random.between(0.0, count as f32) as usize
    }

    fn act(&mut self) -> &'static str {
        let Demo { id, query, tool, set_ups: (set_up, options) } = *self.demo;
        let (which, choice, option) = (self.pick(self.tabs.len()), self.pick(20), options[self.pick(2)]);
        let (place, tick) =
            (vec2(self.random.between(20.0, 490.0), self.random.between(20.0, 300.0)), self.pick(6) as u32);
        let (plain, tab) = (format!("{query}paused=1"), &mut self.tabs[which]);
        let before = tab.drawing();
        let has_unsaved = self.device.with_store(&tab.spare, |store| !store.unsaved().is_empty());
        let name = match choice {
            0..=5 => {
                let made = tab.choose("tool", tool).drag(&[place]).step(1).drawing();
                if made != before {
                    self.debts.retain(|debt| debt.drawing != before);
                    self.debts.push(Debt { drawing: made, age: 0, was_undone: false });
                }
                "edit"
            }
            6 | 7 => {
                tab.press("undo");
                self.debts
                    .iter_mut()
                    .filter(|debt| debt.drawing == before)
                    .for_each(|debt| debt.was_undone = true);
                "undo"
            }
            8 => said("rewind", tab.send(Command::Seek(tick))),
            9 => said("a setting", tab.choose("tool", tool)),
            10 => said("preset", tab.choose(set_up, option)),
            11 => said("Defaults", tab.act(Session::restore_defaults).follow_grid(query)),
            12 => said("link", tab.follow_link(&format!("{query}{set_up}={option}&stop=0"))),
            13 => said("Reset, and bring it back", tab.send(Command::Reset).act(Session::bring_back)),
            14 => said("a stale page catches up", tab.hear_storage()),
            // The page asks before it is left with anything unsaved, and this reader stays.
            15 | 16 if has_unsaved => "stay",
            15 => said("reload", tab.reload()),
            16 => {
                let run = Shared::new(Recording::of_set_up(tab.session.settings().to_setup(), before), None);
                *tab = self.device.open_run(id, &plain, Some(run));
                "shared link"
            }
            17 if self.tabs.len() < 3 => {
                self.tabs.push(self.device.open(id, &plain));
                "second tab"
            }
            18 => {
                self.device.storage.is_full.set(!self.device.storage.is_full.get());
                "storage fills or empties"
            }
            19 if tick == 0 => {
                self.tabs.iter().for_each(|tab| self.device.with_store(&tab.spare, |store| store.clear(id)));
                assert!(self.device.versions(id).is_empty());
                self.debts.clear();
                "clear"
            }
            _ => "nothing",
        };
        self.debts.iter_mut().for_each(|debt| debt.age += usize::from(choice < 14));
        self.debts.retain(|debt| debt.age < if debt.was_undone { MOST_UNDONE } else { Making::VERSIONS });
        name
    }

    /// While storage is full, a page that is still open may be the only one to have it.
    fn unpaid(&self) -> Option<&Debt> {
        let mut kept = Vec::new();
        for spare in self.tabs.iter().map(|tab| &tab.spare).chain([&MemoryStorage::default()]) {
            self.device.with_store(spare, |store| {
                store.save_again();
                assert!(self.device.storage.is_full.get() || store.unsaved().is_empty());
                kept.extend(
                    Shelf::<Making>::new(self.demo.id)
                        .versions(store)
                        .into_iter()
                        .map(|version| version.work.text),
                );
            });
        }
        self.debts.iter().find(|debt| debt.drawing.is_some() && !kept.contains(&debt.drawing))
    }
}

impl Tab<'_> {
    /// The default grid would make the test slow.
    fn follow_grid(&mut self, query: &str) -> &mut Self {
        if query.is_empty() { self } else { self.choose("grid", "32") }
    }
}

fn said(name: &'static str, _: &mut Tab) -> &'static str {
    name
}

fn play<'a>(demo: &'a Demo, device: &'a Device, seed: u32) -> Play<'a> {
    let tabs = vec![device.open(demo.id, &format!("{}paused=1", demo.query))];
    Play { demo, device, tabs, debts: Vec::new(), random: Random::new(seed) }
}

#[test]
fn nothing_made_is_ever_beyond_recovery() {
    let mut debts_checked = 0;
    for seed in 0..60 {
        let device = Device::default();
        let (mut play, mut story) =
            (play([&TANK, &PLAYGROUND][seed as usize % 2], &device, seed), Vec::new());
        for _ in 0..80 {
            story.push(play.act());
            assert!(play.unpaid().is_none(), "seed {seed} lost {:?} by {story:?}", play.unpaid());
            debts_checked += play.debts.len();
        }
    }
    assert!(debts_checked > 10_000, "{debts_checked}");
}

#[test]
fn control_a_store_that_kept_only_the_newest_version_would_fail() {
    let device = Device::default();
    let mut play = play(&TANK, &device, 1);
    let is_caught = (0..80).any(|_| {
        play.act();
        device.with_store(&MemoryStorage::default(), |store| {
            let made = store.places().into_iter().filter(|place| place.kind == Making::KIND);
            made.skip(1).for_each(|place| store.remove(&place));
        });
        play.unpaid().is_some()
    });
    assert!(is_caught);
}
