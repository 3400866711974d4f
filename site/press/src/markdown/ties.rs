//! Places where a line must not break.

/// A word here is a unit with an -s too.
const UNITS: &[&str] = &[
    "%",
    "°",
    "×",
    "Hz",
    "KB",
    "MB",
    "N",
    "Pa",
    "cell",
    "centimetre",
    "cm",
    "degree",
    "g",
    "kPa",
    "kg",
    "m",
    "metre",
    "microsecond",
    "millimetre",
    "millinewton",
    "millisecond",
    "minute",
    "mm",
    "mN",
    "newton",
    "pascal",
    "radii",
    "s",
    "second",
    "tick",
    "µs",
];

/// No line may start with one of these.
pub const CLOSING_SIGNS: &[char] = &['.', ',', ';', ':', '!', '?', ')', '’', '”'];

/// With a no-break space between each number and its unit. `follows_number` says what stands before these words.
pub fn with_units_tied(words: &str, mut follows_number: bool) -> String {
    let mut tied = String::new();
    for (place, sign) in words.char_indices() {
        let is_tie = matches!(sign, ' ' | '\n') && follows_number && starts_with_unit(&words[place + 1..]);
        tied.push(if is_tie { '\u{a0}' } else { sign });
        follows_number = sign.is_ascii_digit();
    }
    tied
}

fn starts_with_unit(words: &str) -> bool {
    UNITS.iter().filter_map(|unit| words.strip_prefix(unit)).any(|rest| {
        !rest.strip_prefix('s').unwrap_or(rest).starts_with(char::is_alphabetic) || words.starts_with('°')
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_unit_is_tied_and_only_to_a_number() {
        let tied = |words, follows_number| with_units_tied(words, follows_number).replace('\u{a0}', "~");
        assert_eq!(tied(" % of 3 m/s, 20 °C or 2 seconds.", true), "~% of 3~m/s, 20~°C or 2~seconds.");
        assert_eq!(tied(" cells, 3 more, 4 small cells", false), " cells, 3 more, 4 small cells");
    }
}
