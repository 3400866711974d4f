//! Plotters would pin an out-of-range or missing value to the edge, where it looks like data.

use paperwind_kit::plot::Axis;

/// A value's position along an axis, or `None` if the axis cannot show it.
pub fn position(axis: &Axis, value: f32) -> Option<f64> {
    let position = if axis.log { f64::from(value).log10() } else { value.into() };
    ((axis.min..=axis.max).contains(&value) && position.is_finite()).then_some(position)
}

/// The ends of an axis, or `None` if it has no length.
pub fn span(axis: &Axis) -> Option<std::ops::Range<f64>> {
    Some(position(axis, axis.min)?..position(axis, axis.max)?).filter(|span| !span.is_empty())
}

/// How far along an axis a value is, from 0 to 1.
pub fn share(axis: &Axis, value: f32) -> Option<f64> {
    let span = span(axis)?;
    Some((position(axis, value)? - span.start) / (span.end - span.start))
}

/// The unbroken stretches of a series that can be shown.
pub fn runs(points: &[(f32, f32)], x: &Axis, y: &Axis) -> Vec<Vec<(f64, f64)>> {
    let placed: Vec<_> = points.iter().map(|point| position(x, point.0).zip(position(y, point.1))).collect();
    let runs = placed.split(Option::is_none).filter(|run| !run.is_empty());
    runs.map(|run| run.iter().flatten().copied().collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_series_breaks_at_what_cannot_be_shown() {
        let (x, y) = (Axis::linear("", 0.0, 9.0), Axis::log("", 1.0, 100.0));
        let points =
            [(0.0, 1.0), (1.0, 10.0), (2.0, 0.0), (3.0, 100.0), (4.0, f32::NAN), (5.0, 101.0), (10.0, 10.0)];
        assert_eq!(runs(&points, &x, &y), [vec![(0.0, 0.0), (1.0, 1.0)], vec![(3.0, 2.0)]]);
    }

    #[test]
    fn an_axis_without_length_has_no_span() {
        for axis in
            [Axis::linear("", 1.0, 1.0), Axis::log("", 0.0, 1.0), Axis::linear("", 0.0, f32::INFINITY)]
        {
            assert_eq!(span(&axis), None);
        }
    }
}
