//! Kept curves are large, so they must leave room for other work.

use paperwind_work::kinds::{Curve, CurveSeries, Curves, Points};
use paperwind_work::{MemoryStorage, Shelf, Step, Storage, Store};

fn curve(run: usize) -> Curve {
    let series = CurveSeries { points: Points::pack(&[(1.0, 2.0); 301]), ..CurveSeries::default() };
    Curve { run, series: vec![series; 3], ..Curve::default() }
}

#[test]
fn however_many_are_kept_and_removed_they_take_under_a_third_of_storage() {
    let (device, spare) = (MemoryStorage::default(), MemoryStorage::default());
    let store = Store { device: &device, spare: &spare, prefix: String::new(), now: 1 };
    let mut kept = 0;
    for demo in 0..60 {
        let mut shelf = Shelf::<Curves>::new(&format!("demo-{demo}"));
        for run in (1..=3).take_while(|_| Curves::have_room(&store)) {
            shelf.change(&store, Step::Edit, |curves| curves.0.push(curve(run)));
            kept += 1;
        }
        shelf.change(&store, Step::Replace, |curves| _ = curves.0.pop());
        assert!(shelf.versions(&store).len() <= 2);
    }
    let size: usize = device.keys().iter().filter_map(|key| device.get(key)).map(|text| text.len()).sum();
    assert!((50..180).contains(&kept) && size < 5_000_000 / 3, "{kept} curves in {size} characters");
}

#[test]
fn damaged_points_are_refused() {
    for text in [r#""AAAA""#, r#""AAAAAAAA""#, r#""not base64""#] {
        assert_eq!(serde_json::from_str::<Points>(text).unwrap().unpack(), None, "{text}");
    }
}
