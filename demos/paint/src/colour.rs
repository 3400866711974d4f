use paperwind_kit::shades::{ColourMap, Spread};

/// sRGB, with an opacity from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    pub rgb: [u8; 3],
    pub alpha: f32,
}

pub const fn hex(rgb: u32) -> Colour {
    Colour { rgb: [(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8], alpha: 1.0 }
}

pub const WHITE: Colour = hex(0xffffff);
pub const SHADOW: Colour = hex(0x050a12);

/// What shows through a hole in the paper.
pub const TABLE: Colour = hex(0x120d0c);

/// In wasm, `round` is a slow call, and this is done for every pixel.
fn nearest_byte(level: f32) -> u8 {
    (level + 0.5) as u8
}

impl Colour {
    pub fn faded(self, share: f32) -> Self {
        Self { alpha: self.alpha * share.clamp(0.0, 1.0), ..self }
    }

    pub fn mixed(self, other: Self, share: f32) -> Self {
        let mix = |ours: f32, theirs: f32| ours + (theirs - ours) * share;
        let channel = |i: usize| nearest_byte(mix(self.rgb[i].into(), other.rgb[i].into()));
        Self { rgb: [channel(0), channel(1), channel(2)], alpha: mix(self.alpha, other.alpha) }
    }

    pub fn bytes(self) -> [u8; 4] {
        [self.rgb[0], self.rgb[1], self.rgb[2], nearest_byte(self.alpha * 255.0)]
    }

    pub fn css(self) -> String {
        format!("#{:08x}", u32::from_be_bytes(self.bytes()))
    }
}

impl From<colorous::Color> for Colour {
    fn from(colour: colorous::Color) -> Self {
        Self { rgb: colour.as_array(), alpha: 1.0 }
    }
}

/// Blue sugar paper, on which flour, salt, smoke and flame all show.
pub fn sugar_paper(dark: bool) -> Colour {
    if dark { hex(0x1c2a3a) } else { hex(0x35516d) }
}

/// A neutral ground, for a field that is itself red and blue.
pub fn plain_paper(dark: bool) -> Colour {
    if dark { hex(0x22242a) } else { hex(0xf3ede0) }
}

/// The dark ground behind water.
pub fn backdrop(dark: bool) -> Colour {
    if dark { hex(0x0c1420) } else { hex(0x14253b) }
}

/// Takes a value of either sign to the range 0 to 1. One of size `half` gets half the strongest colour.
pub fn signed_level(half: f32) -> impl Fn(f32) -> f32 {
    move |value| Spread::Signed { half }.level(value)
}

/// The colour for a value from 0 to 1, to be laid over the map's paper.
pub fn mapped(map: ColourMap, value: f32, dark: bool) -> Colour {
    let pick = |gradient: colorous::Gradient, at: f32| Colour::from(gradient.eval_continuous(at.into()));
    let (signed, strength) = (2.0 * value - 1.0, (2.0 * value - 1.0).abs());
    match map {
        // On a dark ground, stronger has to mean brighter.
        ColourMap::Divergence if dark => {
            pick(colorous::RED_BLUE, 0.5 - signed.signum() * (0.40 - 0.17 * strength)).faded(1.25 * strength)
        }
        ColourMap::Divergence => pick(colorous::RED_BLUE, 0.5 - 0.43 * signed).faded(6.0 * strength),
        ColourMap::Amount => pick(colorous::PLASMA, 0.35 + 0.63 * value).faded(0.85 * (2.5 * value).min(1.0)),
        ColourMap::Water => pick(colorous::YELLOW_GREEN_BLUE, 0.74 - 0.7 * value),
        ColourMap::Gas => pick(colorous::GREEN_BLUE, 0.62 - 0.5 * value).faded(0.8 * libm::powf(value, 0.8)),
    }
}

/// Evenly spaced colours of a map, as they look on its paper.
pub fn legend(map: ColourMap, dark: bool) -> [Colour; 13] {
    let paper = if map == ColourMap::Divergence { plain_paper(dark) } else { sugar_paper(dark) };
    std::array::from_fn(|stop| {
        let colour = mapped(map, stop as f32 / 12.0, dark);
        paper.mixed(Colour { alpha: 1.0, ..colour }, colour.alpha)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grey(colour: &Colour) -> f32 {
        let [red, green, blue] = colour.rgb.map(f32::from);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    fn reads_in_grey(colours: &[Colour]) -> bool {
        let change = grey(&colours[colours.len() - 1]) - grey(&colours[0]);
        change.abs() > 64.0 && colours.windows(2).all(|pair| (grey(&pair[1]) - grey(&pair[0])) * change > 0.0)
    }

    #[test]
    fn the_stylesheet_s_ramps_are_these_maps() {
        for map in [ColourMap::Divergence, ColourMap::Gas, ColourMap::Amount, ColourMap::Water] {
            let [light, dark] = [false, true]
                .map(|dark| legend(map, dark).map(|colour| colour.css()[..7].to_string()).join(", "));
            let rule = format!("  --light-stops: {light};\n  --dark-stops: {dark};");
            assert!(include_str!("../../../style/colour-bar.css").contains(&rule), "{map:?}:\n{rule}");
        }
    }

    #[test]
    fn every_field_shows_its_strength_without_colour() {
        for dark in [false, true] {
            for map in [ColourMap::Gas, ColourMap::Amount, ColourMap::Water] {
                assert!(reads_in_grey(&legend(map, dark)), "{map:?}, dark: {dark}");
            }
            let signed = legend(ColourMap::Divergence, dark);
            assert!(reads_in_grey(&signed[..=6]) && reads_in_grey(&signed[6..]), "dark: {dark}");
        }
        let rainbow: Vec<Colour> =
            (0..13).map(|stop| colorous::TURBO.eval_rational(stop, 13).into()).collect();
        assert!(!reads_in_grey(&rainbow[..10]));
    }

    #[test]
    fn a_signed_field_shows_its_sign_without_telling_red_from_green() {
        let blueness = |Colour { rgb: [red, green, blue], .. }| {
            f32::from(blue) - 0.5 * (f32::from(red) + f32::from(green))
        };
        let are_apart = |low, high| (blueness(low) - blueness(high)).abs() > 64.0;
        for [low, .., high] in [false, true].map(|dark| legend(ColourMap::Divergence, dark)) {
            assert!(are_apart(low, high), "{low:?} and {high:?}");
        }
        assert!(!are_apart(hex(0xcc3333), hex(0x33cc33)));
    }
}
