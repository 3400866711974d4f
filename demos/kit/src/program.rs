//! What a page must know of a reader's program without running it: its sliders and readouts, which lines are open to
//! editing, and how it travels in a link.

use std::sync::Mutex;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;

use crate::common_keys::is_common_key;
use crate::number;
use crate::spec::{Kind, Param, Range, Readout, Spec};

pub const MOST_LETTERS: usize = 4000;
pub const MOST_SLIDERS: usize = 6;
pub const MOST_READOUTS: usize = 4;

/// The parameter that holds it.
pub const PARAMETER: &str = "program";

/// Where a program has these two comments, only the lines between them are open.
pub const OPENING: &str = "# your lines";
pub const CLOSING: &str = "# end of your lines";

const LONGEST_NAME: usize = 24;

/// With the line ends and the first mark that files come with made plain.
pub fn tidied(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n")
}

/// Each line less its comment, in lower case and plain signs. Every character keeps its column.
pub fn plain_lines(text: &str) -> impl Iterator<Item = String> {
    let plain = |sign: char| match sign {
        '−' | '–' | '—' | '‐' | '‑' => '-',
        '×' | '·' | '∗' => '*',
        '÷' | '∕' => '/',
        'ˆ' => '^',
        '！'..='～' => char::from((u32::from(sign) - 0xfee0) as u8).to_ascii_lowercase(),
        '\t' | '\r' | '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{3000}' | '\u{feff}' => ' ',
        _ => sign.to_ascii_lowercase(),
    };
    text.split('\n').map(move |line| line.chars().map(plain).take_while(|&sign| sign != '#').collect())
}

/// The rest of a plain line that starts with this word.
pub fn after_word<'a>(line: &'a str, word: &str) -> Option<&'a str> {
    line.trim_start().strip_prefix(word).filter(|rest| rest.starts_with(' '))
}

fn is_name(text: &str) -> bool {
    let is_allowed = |sign: u8| matches!(sign, b'a'..=b'z' | b'0'..=b'9' | b'_');
    text.starts_with(|sign: char| sign.is_ascii_lowercase())
        && text.len() <= LONGEST_NAME
        && text.bytes().all(is_allowed)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Slider {
    pub name: String,
    pub value: f32,
    pub low: f32,
    pub high: f32,
}

impl Slider {
    /// From what follows the word `slider`. An error is a sentence.
    pub fn read(rest: &str) -> Result<Self, &'static str> {
        const HOW: &str = "A slider is written as in `slider lift = 0.02 from 0 to 0.05`.";
        let (name, numbers) = rest.split_once('=').ok_or(HOW)?;
        let [value, "from", low, "to", high] =
            numbers.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>()[..]
        else {
            return Err(HOW);
        };
        let (name, [Some(value), Some(low), Some(high)]) =
            (name.trim(), [value, low, high].map(number::parse))
        else {
            return Err(HOW);
        };
        if !is_name(name) {
            Err(HOW)
        } else if is_common_key(name) || name == PARAMETER {
            Err("Links already use this name for something else. Choose another.")
        } else if high - low < 1e-9 || low.abs().max(high.abs()) > 1e6 || !(low..=high).contains(&value) {
            Err(
                "A slider goes from a lower number to a higher, within a million of 0, and starts between them.",
            )
        } else {
            Ok(Self { name: name.into(), value, low, high })
        }
    }

    /// About a hundred notches, each a power of ten.
    fn range(&self) -> Range {
        let power =
            (-12..6).rfind(|power| number::parse(&format!("5e{}", power + 1)) <= Some(self.high - self.low));
        Range::new(
            self.low,
            self.high,
            number::parse(&format!("1e{}", power.unwrap_or(-12))).unwrap_or(1.0),
            "",
        )
    }
}

/// From what follows the word `readout`. An error is a sentence.
pub fn readout_name(rest: &str) -> Result<&str, &'static str> {
    match rest.split_once('=').map(|(name, _)| name.trim()) {
        Some("tick" | "hash" | "clock" | "outcome" | "seed" | PARAMETER) => {
            Err("Exported tables already have a column of this name. Choose another.")
        }
        Some(name) if is_name(name) => Ok(name),
        _ => Err("A readout is written as in `readout height = mean(y * dye)`."),
    }
}

/// What comes before its open lines, those lines, and what comes after. `None` if it marks none.
pub fn open_lines(text: &str) -> Option<[&str; 3]> {
    let from = text.find(&format!("{OPENING}\n"))? + OPENING.len() + 1;
    let to = text[..text.rfind(CLOSING)?].rfind('\n').filter(|&to| to >= from)?;
    Some([&text[..from], &text[from..to], &text[to..]])
}

/// A few signs to tell it from other programs by.
pub fn label(text: &str) -> String {
    let mut digest = paperwind_core::Digest::default();
    text.bytes().for_each(|byte| digest.count(byte.into()));
    format!("no. {}", &digest.hex()[..4])
}

/// Format 1 is `1.` and then unpadded base64url, of zlib, of UTF-8.
pub fn pack(text: &str) -> String {
    let mut bytes = miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 9);
    // Chat programs drop a last `-` or `_`.
    while BASE64.encode(&bytes).ends_with(['-', '_']) {
        bytes.push(0);
    }
    format!("1.{}", BASE64.encode(bytes))
}

pub fn unpack(packed: &str) -> Option<String> {
    let bytes = BASE64.decode(packed.strip_prefix("1.")?.replace([' ', '\r', '\n', '>'], "")).ok()?;
    String::from_utf8(miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&bytes, 4 * MOST_LETTERS).ok()?)
        .ok()
}

/// A program's sliders and its readouts' names.
type Declared = (Vec<Slider>, Vec<String>);

fn declared(text: &str) -> Declared {
    let (mut sliders, mut readouts) = Declared::default();
    for line in plain_lines(text) {
        let slider = after_word(&line, "slider").and_then(|rest| Slider::read(rest).ok());
        sliders
            .extend(slider.filter(|new| {
                sliders.len() < MOST_SLIDERS && sliders.iter().all(|old| old.name != new.name)
            }));
        let readout = after_word(&line, "readout").and_then(|rest| readout_name(rest).ok()).map(String::from);
        readouts.extend(readout.filter(|new| readouts.len() < MOST_READOUTS && !readouts.contains(new)));
    }
    (sliders, readouts)
}

impl Spec {
    /// If it has one, that is its first parameter, and the program's sliders are the rest.
    pub fn has_program(&self) -> bool {
        self.params.first().is_some_and(|param| param.is_program)
    }

    /// With the sliders and readouts of its own program, if it has one.
    pub fn as_it_opens(&'static self) -> &'static Self {
        match self.params.first() {
            Some(&Param { kind: Kind::Text(text), is_program: true, .. }) => self.for_text(text),
            _ => self,
        }
    }

    /// With those of this program, if it takes one. Programs that declare the same get the very same spec.
    pub fn for_text(&'static self, text: &str) -> &'static Self {
        static MADE: Mutex<Vec<(Declared, &'static Spec)>> = Mutex::new(Vec::new());
        if !self.has_program() {
            return self;
        }
        let (declared, mut made) = (declared(text), MADE.lock().expect("nothing panics while it is held"));
        if let Some((_, spec)) = made.iter().find(|(known, spec)| spec.id == self.id && *known == declared) {
            return spec;
        }
        let kept = |name: &String| -> &'static str { name.clone().leak() };
        let sliders = declared.0.iter().map(|slider| {
            Param::number(kept(&slider.name), kept(&slider.name), slider.value, slider.range())
        });
        let readouts = declared.1.iter().map(|name| Readout::figures(kept(name), kept(name), "", 4));
        let params = [self.params[0]].into_iter().chain(sliders).collect::<Vec<_>>().leak();
        let spec =
            Box::leak(Box::new(Self { params, readouts: readouts.collect::<Vec<_>>().leak(), ..*self }));
        made.push((declared, spec));
        spec
    }
}
