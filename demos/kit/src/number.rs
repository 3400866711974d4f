//! Numbers as the reader sees them.

/// Rounded to `decimals` places, with a true minus sign and never a minus zero.
pub fn fixed(value: f64, decimals: usize) -> String {
    let digits = format!("{:.decimals$}", value.abs());
    let is_zero = digits.bytes().all(|digit| matches!(digit, b'0' | b'.'));
    if value < 0.0 && !is_zero { format!("−{digits}") } else { digits }
}

/// Rounded to `figures` significant figures, but never coarser than a whole number.
pub fn significant(value: f64, figures: usize) -> String {
    let scientific = format!("{value:.*e}", figures.saturating_sub(1));
    let exponent = scientific.split_once('e').and_then(|(_, exponent)| exponent.parse().ok()).unwrap_or(0);
    fixed(value, (figures as i32 - 1 - exponent).max(0) as usize)
}

/// The same, but with an exponent in place of more than three leading zeros.
pub fn compact(value: f64, figures: usize) -> String {
    if value == 0.0 || value.abs() >= 1e-4 {
        return significant(value, figures);
    }
    format!("{value:.*e}", figures.saturating_sub(1)).replace('-', "−")
}

/// To two significant figures, as a message gives an error.
pub fn roughly(value: f32) -> String {
    significant(value.into(), 2)
}

/// Up to `figures` significant figures, without trailing zeros.
pub fn brief(value: f64, figures: usize) -> String {
    let text = significant(value, figures);
    if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.').into() } else { text }
}

/// Reads a finite decimal, such as `-0.5` or `1e6`.
pub fn parse(text: &str) -> Option<f32> {
    // Adding zero leaves no minus zero, so that both spellings of zero give one hash.
    text.parse::<f32>().ok().filter(|number| number.is_finite()).map(|number| number + 0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_negative_rounds_to_plain_zero() {
        assert_eq!(fixed(-0.004, 2), "0.00");
        assert_eq!(fixed(-0.006, 2), "−0.01");
    }

    #[test]
    fn significant_figures_survive_rounding_up_a_decade() {
        assert_eq!(significant(0.0999, 2), "0.10");
        assert_eq!(significant(0.009_24, 2), "0.0092");
        assert_eq!(significant(1234.0, 2), "1234");
        assert_eq!([compact(0.000_12, 2), compact(-0.000_012, 2)], ["0.00012", "−1.2e−5"]);
    }

    #[test]
    fn parse_reads_a_finite_decimal_and_refuses_the_rest() {
        assert_eq!(["+2.", ".5", "1E3"].map(parse), [2.0, 0.5, 1000.0].map(Some));
        assert_eq!(
            ["", ".", "-", "e5", "1e", "1e99", "NaN", "inf", "1.2.3", "--1", "٣"].map(parse),
            [None; 11]
        );
    }

    #[test]
    fn brief_drops_only_zeros_after_the_point() {
        assert_eq!([brief(100.0, 4), brief(f64::from(0.2_f32), 4), brief(0.0, 4)], ["100", "0.2", "0"]);
    }
}
