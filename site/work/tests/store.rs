use paperwind_work::kinds::{Making, Notebook, Preferences, Sweep, Tries};
use paperwind_work::{HOME, MOST_UNDONE, MemoryStorage, Shelf, Step, Storage, Store, Work};

#[derive(Default)]
struct Page {
    spare: MemoryStorage,
}

impl Page {
    fn store<'a>(&'a self, device: &'a MemoryStorage) -> Store<'a> {
        Store { device, spare: &self.spare, prefix: "paperwind.".into(), now: 1_800_000_000_000 }
    }
}

fn drawn(text: &str) -> Making {
    Making { text: Some(text.into()), ..Making::default() }
}

fn drawings(store: &Store) -> Vec<String> {
    Shelf::<Making>::new("tank").versions(store).into_iter().filter_map(|version| version.work.text).collect()
}

fn filled(entries: &[(&str, &str)]) -> MemoryStorage {
    let storage = MemoryStorage::default();
    for (key, text) in entries {
        storage.set(key, text);
    }
    storage
}

fn released_tank() -> String {
    let stored: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/storage-v1.json")).unwrap();
    stored["paperwind.tank"].as_str().unwrap().into()
}

#[test]
fn edits_carry_one_version_on_and_anything_else_leaves_it_on_the_shelf() {
    let (device, page) = (MemoryStorage::default(), Page::default());
    let (store, mut shelf) = (page.store(&device), Shelf::new("tank"));
    for text in ["a", "ab", "abc"] {
        shelf.keep(&store, HOME, drawn(text), Step::Edit);
    }
    assert_eq!(drawings(&store), ["abc"]);
    for text in ["ab", "a"] {
        shelf.keep(&store, HOME, drawn(text), Step::Undo);
    }
    shelf.keep(&store, HOME, drawn("ad"), Step::Edit);
    shelf.keep(&store, HOME, Making::default(), Step::Edit);
    assert_eq!(drawings(&store), ["ad", "abc"]);
    assert!(shelf.current(&store).is_blank());

    let mut next_visit = Shelf::new("tank");
    let oldest = next_visit.versions(&store).pop().unwrap().stamp;
    next_visit.restore(&store, oldest);
    next_visit.keep(&store, HOME, drawn("abce"), Step::Edit);
    assert_eq!(drawings(&store), ["abce", "abc", "ad"]);
}

#[test]
fn a_shelf_is_bounded_and_slips_of_the_pen_crowd_nothing_out() {
    let (device, page) = (MemoryStorage::default(), Page::default());
    let (store, mut shelf) = (page.store(&device), Shelf::new("tank"));
    shelf.keep(&store, HOME, drawn("funnel"), Step::Replace);
    for stroke in 0..100 {
        shelf.keep(&store, HOME, drawn(&format!("{stroke} and a slip")), Step::Edit);
        shelf.keep(&store, HOME, drawn(&stroke.to_string()), Step::Undo);
    }
    assert_eq!((drawings(&store).len(), drawings(&store).pop().unwrap()), (MOST_UNDONE + 2, "funnel".into()));
    for link in 1..100 {
        shelf.keep(&store, link, drawn(&format!("on link {link}")), Step::Edit);
    }
    assert_eq!(drawings(&store).len(), MOST_UNDONE + Making::VERSIONS + 1);
    assert_eq!(shelf.current(&store), drawn("99"), "what a plain visit opens is never dropped");
}

#[test]
fn full_storage_loses_nothing_and_saving_resumes() {
    let (device, page) = (MemoryStorage::default(), Page::default());
    let (store, mut shelf) = (page.store(&device), Shelf::new("tank"));
    shelf.keep(&store, HOME, drawn("a"), Step::Edit);
    device.is_full.set(true);
    for text in ["ab", "abc"] {
        shelf.keep(&store, HOME, drawn(text), Step::Edit);
    }
    assert_eq!((shelf.current(&store), store.unsaved().len()), (drawn("abc"), 1));
    assert_eq!(drawings(&Page::default().store(&device)), ["a"]);
    device.is_full.set(false);
    store.save_again();
    assert_eq!((shelf.current(&Page::default().store(&device)), store.unsaved().len()), (drawn("abc"), 0));
}

#[test]
fn two_tabs_type_into_one_worksheet() {
    let (device, page) = (MemoryStorage::default(), Page::default());
    let (store, mut tabs) = (page.store(&device), [0; 2].map(|_| Shelf::<Notebook>::new("worksheet-fan")));
    for (tab, name) in [(0, "first"), (1, "second"), (0, "third")] {
        tabs[tab].change(&store, Step::Edit, |work| _ = work.answers.insert(name.into(), "yes".into()));
    }
    assert_eq!(tabs[1].current(&store).answers.len(), 3);
    assert_eq!(tabs[1].versions(&store).len(), 1, "each holds all of the one before");
}

#[test]
fn what_earlier_releases_stored_opens_whole_and_is_taken_in_once() {
    let sheet = include_str!("../../../tests/fixtures/worksheet-v1.json");
    let device = filled(&[("paperwind.tank", &released_tank()), ("paperwind.worksheet.pressure", sheet)]);
    let (tab, page) = (filled(&[("paperwind.readings.gauge", sheet)]), Page::default());
    let store = page.store(&device);
    store.adopt_earlier(&tab);

    let tank = Shelf::<Making>::new("tank").current(&store);
    assert_eq!(
        (&*tank.set_up, tank.text.unwrap()),
        ("vortex-pair", "20480,512,19968;200,150,800,0,300".into())
    );
    assert_eq!(
        Shelf::<Preferences>::new("tank").current(&store).query,
        "preset=vortex-pair&viscosity=7&grid=64"
    );
    for subject in ["worksheet-pressure", "gauge"] {
        let work = Shelf::<Notebook>::new(subject).current(&store);
        assert_eq!((work.answers.len(), &*work.readings[0]["pressure"]), (5, "1980.25"));
    }
    assert_eq!(device.get("paperwind.tank"), Some(released_tank()), "an edition of 0.1.0 still has its own");

    device.set("paperwind.tank", r#"{"version":1,"query":"","drawing":"made in that edition"}"#);
    store.adopt_earlier(&tab);
    assert_eq!((store.places().len(), tab.keys().len()), (4, 0));
}

#[test]
fn what_was_kept_apart_from_an_edition_is_taken_in_once() {
    let theirs = r#"{"version":1,"query":"","drawing":"the edition's"}"#;
    let entries =
        [("paperwind.tank", theirs), ("paperwind@latest", "1"), ("paperwind@latest.tank", &released_tank())];
    let (device, page) = (filled(&entries), Page::default());
    device.set("paperwind@latest.theme.v1", "light");
    page.store(&device).adopt_earlier(&MemoryStorage::default());
    assert_eq!(device.get("paperwind.theme.v1").unwrap(), "light");
    assert!(device.keys().iter().all(|key| !key.starts_with("paperwind@latest.")));

    device.set("paperwind.theme.v1", "dark");
    page.store(&device).adopt_earlier(&MemoryStorage::default());
    assert_eq!(device.get("paperwind.theme.v1").unwrap(), "dark");
    assert_eq!(drawings(&page.store(&device)), ["20480,512,19968;200,150,800,0,300"]);
}

#[test]
fn old_work_stays_put_while_storage_is_full_and_damaged_work_is_kept_as_it_is() {
    let sheet = include_str!("../../../tests/fixtures/worksheet-v1.json");
    let (device, page) =
        (filled(&[("paperwind.worksheet.fan", sheet), ("paperwind.tank", "{junk")]), Page::default());
    device.is_full.set(true);
    page.store(&device).adopt_earlier(&MemoryStorage::default());
    assert!(!Shelf::<Notebook>::new("worksheet-fan").current(&page.store(&device)).is_blank());
    assert_eq!(device.keys().len(), 2);

    device.is_full.set(false);
    let (page, mut shelf) = (Page::default(), Shelf::new("tank"));
    page.store(&device).adopt_earlier(&MemoryStorage::default());
    shelf.keep(&page.store(&device), HOME, drawn("new"), Step::Edit);
    assert_eq!(shelf.unreadable(&page.store(&device)).len(), 1);
    assert_eq!(drawings(&page.store(&device)), ["new"]);
}

#[test]
fn a_clearing_leaves_nothing_of_its_subject_in_any_edition() {
    let others = [
        "other.site",
        "paperwind.theme.v1",
        "paperwind.work.notebook.worksheet-tank.5",
        "paperwind.worksheet.tank",
    ];
    let tanks = [
        "paperwind.tank",
        "paperwind.work.made.tank.5",
        "paperwind@0.2.0.tank",
        "paperwind@0.3.0.work.tries.tank.5",
    ];
    let (device, page) =
        (filled(&[others, tanks].concat().iter().map(|key| (*key, "")).collect::<Vec<_>>()), Page::default());
    page.store(&device).clear("tank");
    assert_eq!(device.keys(), others);
    page.store(&device).clear_all();
    assert_eq!(device.keys(), others[..2]);
}

/// The fixture is a backup, and so holds each kind just as it is stored.
#[test]
fn a_backup_of_format_1_opens_whole_and_only_once() {
    let (file, device, page) =
        (include_str!("../../../tests/fixtures/work-v1.json"), MemoryStorage::default(), Page::default());
    let store = page.store(&device);
    assert_eq!([store.open_backup(file), store.open_backup(file)], [Ok(6), Ok(0)]);
    assert_eq!(drawings(&store), ["20480,512,19968;200,150,800,0,300", "20480,512,19968"]);
    assert_eq!(Shelf::<Preferences>::new("tank").current(&store).query, "viscosity=7");
    assert_eq!(Shelf::<Tries>::new("football").current(&store).0, [("speed=150&gap=24".into(), vec![1.0])]);
    assert_eq!(Shelf::<Notebook>::new("worksheet-fan").current(&store).answers["pupil"], "Zoë");
    assert_eq!(Shelf::<Sweep>::new("football").current(&store).form["parameter"], "speed");
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&store.backup()), json(file));

    for (text, cause) in [
        ("{}", "not a copy"),
        ("Question,Answer,Field", "that worksheet"),
        (&file[..200], "damaged"),
        (r#"{"paperwind_work":2}"#, "later"),
    ] {
        assert!(store.open_backup(text).unwrap_err().contains(cause), "{text}");
    }
}
