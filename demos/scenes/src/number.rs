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

/// Up to `figures` significant figures, without trailing zeros.
pub fn brief(value: f64, figures: usize) -> String {
    let text = significant(value, figures);
    if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.').into() } else { text }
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
    }

    #[test]
    fn brief_drops_only_zeros_after_the_point() {
        assert_eq!([brief(100.0, 4), brief(f64::from(0.2_f32), 4), brief(0.0, 4)], ["100", "0.2", "0"]);
    }
}
