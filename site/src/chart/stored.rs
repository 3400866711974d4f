//! A kept curve, to and from the form in which it is stored.

use paperwind_kit::plot::{Axis, Ink, Plot, Series};
use paperwind_kit::query::Query;
use paperwind_kit::{ENGINE_VERSION, Spec};
use paperwind_work::kinds::{self, CurveSeries, Points};

use super::curves::{Curve, Curves, MOST};
use super::figure::{MARKS, mark_name};

/// `chart` counts from 1.
pub fn to_stored(curve: &Curve, chart: usize) -> kinds::Curve {
    let Plot { x, y, series, .. } = &curve.plot;
    let series = series.iter().map(|series| CurveSeries {
        name: series.name.clone(),
        mark: mark_name(series.mark).into(),
        points: Points::pack(&series.points),
    });
    kinds::Curve {
        chart,
        run: curve.number,
        query: format!("{}&engine={ENGINE_VERSION}", curve.settings.to_query()),
        tick: curve.tick,
        ink: curve.ink.name().into(),
        line: mark_name(curve.line).into(),
        corners: Points::pack(&[(x.min, y.min), (x.max, y.max)]),
        series: series.collect(),
    }
}

/// Those of one chart. One that is damaged stays in the store, unseen.
pub fn from_stored(stored: &kinds::Curves, chart: usize, spec: &'static Spec) -> Curves {
    let on_chart = stored.0.iter().filter(|curve| curve.chart == chart);
    Curves(on_chart.filter_map(|curve| read(curve, spec)).take(MOST).collect())
}

fn read(stored: &kinds::Curve, spec: &'static Spec) -> Option<Curve> {
    let (ink, Query { settings, engine, .. }) =
        (named(&Ink::ALL, &stored.ink)?, Query::parse(spec, &stored.query));
    let [(left, bottom), (right, top)] = stored.corners.unpack()?[..] else { return None };
    let series = stored.series.iter().map(|series| {
        Some(Series {
            name: series.name.clone(),
            ink,
            mark: named(&MARKS, &series.mark)?,
            points: series.points.unpack()?,
        })
    });
    Some(Curve {
        number: stored.run,
        ink,
        line: named(&MARKS, &stored.line)?,
        tick: stored.tick,
        settings,
        other_engine: engine.filter(|version| spec.may_differ_from(version)),
        plot: Plot::new(
            Axis::linear("", left, right),
            Axis::linear("", bottom, top),
            series.collect::<Option<_>>()?,
        ),
    })
}

fn named<T: Copy>(all: &[(T, &str)], name: &str) -> Option<T> {
    all.iter().find(|each| each.1 == name).map(|each| each.0)
}

#[cfg(test)]
mod tests {
    use paperwind_kit::plot::Mark;
    use paperwind_scenes::catalogue;
    use paperwind_work::{MemoryStorage, Shelf, Store};

    use super::*;

    fn fixture() -> (kinds::Curves, &'static Spec) {
        let (device, spare) = (MemoryStorage::default(), MemoryStorage::default());
        let store = Store { device: &device, spare: &spare, prefix: String::new(), now: u64::MAX };
        store.open_backup(include_str!("../../../tests/fixtures/curves-v1.json")).unwrap();
        (Shelf::new("push-back").current(&store), catalogue::find("push-back").unwrap())
    }

    #[test]
    fn curves_of_format_1_are_read_and_written_alike() {
        let (stored, spec) = fixture();
        let curves = from_stored(&stored, 1, spec);
        let (curve, live) = (&curves.0[0], Query::parse(spec, "share=0.9").settings);
        assert_eq!((curve.ink, curve.line, curve.tick), (Ink::Salt, Mark::Thin, 60));
        assert_eq!(format!("{:?}", curve.plot.series[0].points), "[(0.0, 80.0), (0.5, NaN), (1.0, 12.3)]");
        assert_eq!((curve.plot.x.max, curve.plot.y.max), (10.0, 100.0));
        assert_eq!(curves.labels(&live).0, ["Share applied 0.5"]);

        let again = to_stored(curve, 1);
        assert!(Query::parse(spec, &again.query).settings.to_setup() == curve.settings.to_setup());
        assert_eq!(kinds::Curve { query: stored.0[0].query.clone(), ..again }, stored.0[0]);
    }

    #[test]
    fn only_the_sound_curves_of_that_chart_are_read() {
        let (mut stored, spec) = fixture();
        let sound = stored.0[0].clone();
        stored.0 = vec![
            kinds::Curve { ink: "mauve".into(), ..sound.clone() },
            kinds::Curve { corners: Points::default(), ..sound.clone() },
            kinds::Curve { chart: 2, ..sound.clone() },
            kinds::Curve { run: 7, ..sound },
        ];
        assert_eq!(from_stored(&stored, 1, spec).0.iter().map(|curve| curve.number).collect::<Vec<_>>(), [7]);
    }

    #[test]
    fn a_curve_names_its_engine_if_this_one_may_differ() {
        let (mut stored, spec) = fixture();
        stored.0[0].query = "share=0.5&engine=99.0.0".into();
        let live = Query::parse(spec, "share=0.9").settings;
        assert_eq!(from_stored(&stored, 1, spec).labels(&live).0, ["Share applied 0.5, engine 99.0.0"]);
    }
}
