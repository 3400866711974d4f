//! Reads a demo's query string as people, mail programs and chat apps pass it on.

use std::fmt;
use std::ops::RangeInclusive;

use super::framing::Framing;
use crate::common_keys::is_tracking;
use crate::excerpt::excerpt;
use crate::spec::{Aside, Kind, MOST_TICKS, Param, Range};
use crate::{DEFAULT_SEED, Settings, Spec, number, program};

/// The slowest and the fastest playback.
pub const RATES: RangeInclusive<f32> = 0.0625..=4.0;

/// A longer query is refused whole.
pub const MOST_BYTES: usize = 4096;

/// A program has this much more room, which holds any that is within its own limit.
const MOST_PROGRAM_BYTES: usize = 6 * program::MOST_LETTERS;

/// The longest question that a link may ask, in characters.
pub const LONGEST_QUESTION: usize = 200;

/// A link at the end of a sentence, or in brackets or quotes, may take these with it.
const CLOSING_SIGNS: &[char] = &['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', '’', '”', '…', '。'];

/// The zero of each script whose digits a keyboard may type: Latin, Arabic, Persian, those of India and
/// South-East Asia, and the full-width forms. The other nine follow it.
const ZEROS: [u16; 19] = [
    0x30, 0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xde6, 0xe50, 0xed0,
    0xf20, 0x1040, 0x17e0, 0xff10,
];

/// The ways to write each of these units.
const UNIT_SPELLINGS: [&[&str]; 3] =
    [&["°", "º", "˚", "deg", "degrees"], &["%", "٪", "％", "percent", "per cent"], &["s", "secs", "seconds"]];

#[derive(Clone)]
pub struct Query {
    pub settings: Settings,
    pub paused: bool,
    pub until: Option<u32>,
    /// The tick at which to pause, having played in real time.
    pub stop: Option<u32>,
    /// Simulated seconds to a real one.
    pub rate: f32,
    pub controls: Controls,
    pub framing: Framing,
    /// Words to show above the demo.
    pub question: Option<String>,
    /// The version of the engine that a shared link was made on.
    pub engine: Option<String>,
    /// The indices of the parameters that the query set.
    pub given: Vec<usize>,
    /// Each of these was left at its default.
    pub problems: Vec<Problem>,
}

/// What the reader may do with a demo's parameters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Controls {
    Show,
    Lock,
    Hide,
}

impl Controls {
    pub const ALL: [(Self, &'static str); 3] =
        [(Self::Show, "show"), (Self::Lock, "lock"), (Self::Hide, "hide")];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub cause: String,
    /// What is used instead.
    pub fallback: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}. {}.", self.cause, self.fallback)
    }
}

impl Query {
    pub fn of(settings: Settings) -> Self {
        let (controls, given, problems) = (Controls::Show, Vec::new(), Vec::new());
        Self {
            settings,
            paused: false,
            until: None,
            stop: None,
            rate: 1.0,
            controls,
            framing: Framing::default(),
            question: None,
            engine: None,
            given,
            problems,
        }
    }

    /// As in an address. It spells out every parameter.
    pub fn spell(&self) -> String {
        let extras = [
            ("paused", self.paused.then(|| "1".into())),
            ("until", self.until.map(|tick| tick.to_string())),
            ("stop", self.stop.map(|tick| tick.to_string())),
            ("rate", (self.rate != 1.0).then(|| self.rate.to_string())),
            ("controls", (self.controls != Controls::Show).then(|| self.controls.name().into())),
            ("question", self.question.clone()),
            ("engine", self.engine.clone()),
        ];
        let start = self.settings.to_query() + &self.framing.spell();
        let mut text = form_urlencoded::Serializer::for_suffix(start, 0);
        text.extend_pairs(extras.into_iter().filter_map(|(key, value)| Some((key, value?)))).finish()
    }

    /// Never fails: whatever cannot be read is listed in `problems`. If a key repeats, the last wins.
    pub fn parse(spec: &'static Spec, text: &str) -> Self {
        let mut query = Self::of(Settings::defaults(spec));
        // Some mail programs escape the `#` before a shared run.
        let text = text.split("%23run=").next().unwrap_or_default();
        let most = if spec.has_program() { MOST_BYTES + MOST_PROGRAM_BYTES } else { MOST_BYTES };
        if text.len() > most {
            let cause = format!("The query is longer than the limit of {most} bytes");
            query.problems.push(Problem { cause, fallback: "Using the defaults".into() });
            return query;
        }
        // A tracker may tack on a query of its own, question mark and all.
        let text = text.trim_start_matches('?').replace("?utm_", "&utm_").replace("?fbclid", "&fbclid");
        let tidy = |key: &str| key.trim().to_ascii_lowercase().trim_start_matches("amp;").to_string();
        let pairs = form_urlencoded::parse(text.as_bytes());
        let mut pairs: Vec<_> = pairs.map(|(key, value)| (tidy(&key), value.into_owned())).collect();
        if let Some((key, value)) = pairs.last_mut().filter(|last| !holds_words(spec, &last.0)) {
            let end = if value.is_empty() { key } else { value };
            end.truncate(end.trim_end_matches(CLOSING_SIGNS).len());
        }
        // A program says what the other parameters are, so it is read first.
        if let Some(last) = pairs.iter().rposition(|pair| pair.0 == program::PARAMETER) {
            let pair = pairs.remove(last);
            pairs.retain(|pair| pair.0 != program::PARAMETER);
            pairs.insert(0, pair);
        }
        // What a ceiling applies to is read last, once it is known whether the ceiling holds.
        // So is a second way to give a parameter, which depends on the others.
        let is_capped = |key: &str| {
            spec.ceiling.is_some_and(|ceiling| ceiling.param == key)
                || spec.aside.is_some_and(|aside| aside.name == key)
        };
        let part = |capped| pairs.iter().filter(move |pair| is_capped(&pair.0) == capped);
        for (key, value) in part(false).chain(part(true)) {
            let is_noise = (key.is_empty() && value.is_empty()) || is_tracking(key);
            if !is_noise && let Err(problem) = query.take(key, value.trim()) {
                query.problems.push(problem);
            }
        }
        query
    }

    /// For tools, which should stop rather than guess.
    pub fn parse_strictly(spec: &'static Spec, text: &str) -> Result<Self, String> {
        let query = Self::parse(spec, text);
        let causes: Vec<_> = query.problems.iter().map(|problem| problem.cause.as_str()).collect();
        if causes.is_empty() { Ok(query) } else { Err(causes.join(". ")) }
    }

    /// The same, where the sliders are those of the program in `now`, unless the text brings another.
    pub fn parse_beside(now: &Settings, text: &str) -> Result<Self, String> {
        let brings_program = form_urlencoded::parse(text.as_bytes())
            .any(|(key, _)| key.eq_ignore_ascii_case(program::PARAMETER));
        if !now.spec().has_program() || brings_program {
            return Self::parse_strictly(now.spec(), text);
        }
        let mut query =
            Self::parse_strictly(now.spec(), &format!("{}={}&{text}", program::PARAMETER, now.spell(0)))?;
        query.given.remove(0);
        Ok(query)
    }

    fn take(&mut self, key: &str, text: &str) -> Result<(), Problem> {
        let rejected = |range: String, fallback: String| {
            let found = if text.is_empty() { "empty".into() } else { format!("“{}”", excerpt(text)) };
            let doubt = ambiguity(text).map(|doubt| format!(", which is {doubt}")).unwrap_or_default();
            Problem { cause: format!("“{key}” must be {range}, but it was {found}{doubt}"), fallback }
        };
        let whole = |most: u32, fallback: String| {
            let number =
                plain_number(text).and_then(|text| text.parse().ok()).filter(|&number| number <= most);
            number.ok_or_else(|| rejected(format!("a whole number from 0 to {most}"), fallback))
        };
        let spec = self.settings.spec();
        match (key, spec.param_index(key)) {
            ("seed", _) => self.settings.seed = whole(u32::MAX, format!("Using {DEFAULT_SEED}"))?,
            ("until", _) => self.until = Some(whole(MOST_TICKS, "It is ignored".into())?),
            ("stop", _) => self.stop = Some(whole(MOST_TICKS, "It is ignored".into())?),
            ("rate", _) => {
                let range = format!("a number from {} to {}", RATES.start(), RATES.end());
                let rate = decimal(text).filter(|rate| RATES.contains(rate));
                self.rate = rate.ok_or_else(|| rejected(range, "Using 1".into()))?;
            }
            ("paused", _) => {
                self.paused = switch(text).ok_or_else(|| rejected("1 or 0".into(), "Using 0".into()))?
            }
            ("controls", _) => {
                let word = Controls::ALL.iter().find(|known| known.1.eq_ignore_ascii_case(text));
                (self.controls, self.framing.controls) = (word.map_or(Controls::Show, |word| word.0), None);
                if word.is_none() {
                    self.framing
                        .take(spec, key, text)
                        .map_err(|range| rejected(range, "Using show".into()))?;
                }
            }
            _ if Framing::KEYS.contains(&key) => {
                let tick = plain_number(text).filter(|_| key == "loop");
                self.framing
                    .take(spec, key, tick.as_deref().unwrap_or(text))
                    .map_err(|range| rejected(range, "It is ignored".into()))?;
            }
            ("question", _) if text.chars().count() > LONGEST_QUESTION => {
                let range = format!("at most {LONGEST_QUESTION} characters");
                return Err(rejected(range, "It is left out".into()));
            }
            ("question", _) => self.question = Some(text.into()).filter(|_| !text.is_empty()),
            ("engine", _) => self.engine = Some(excerpt(text)),
            (_, Some(index)) => {
                let param = &spec.params[index];
                let is_taken = match param.kind {
                    Kind::Text(_) if param.is_program => {
                        program::unpack(text).is_some_and(|text| self.settings.set_text(&text))
                    }
                    Kind::Text(_) => self.settings.set_text(text),
                    _ => param.read(text).is_some_and(|value| {
                        self.settings.set(index, value) && self.settings.values()[index] == value
                    }),
                };
                if !is_taken {
                    let kept = param.spell(self.settings.values()[index]);
                    return Err(rejected(spec.range_text(param), format!("Using {kept}")));
                }
                self.given.push(index);
            }
            (_, None) if let Some(aside) = spec.aside.filter(|aside| aside.name == key) => {
                let (index, value) = aside
                    .read(&self.settings, text)
                    .map_err(|cause| Problem { cause, fallback: "It is ignored".into() })?;
                self.settings.set(index, value);
                self.given.push(index);
            }
            (_, None) => {
                let names: String = spec.params.iter().map(|param| format!("{}, ", param.name)).collect();
                let cause = format!(
                    "“{}” is not a parameter of this demo, which takes {names}seed, paused, until, stop, rate, loop, frame, crop, controls, readouts, charts, ink and question",
                    excerpt(key)
                );
                return Err(Problem { cause, fallback: "It is ignored".into() });
            }
        }
        Ok(())
    }
}

fn holds_words(spec: &Spec, key: &str) -> bool {
    let is_text = |index: usize| matches!(spec.params[index].kind, Kind::Text(_));
    key == "question" || (spec.param_index(key).is_some_and(is_text) && !spec.has_made_text())
}

impl Param {
    /// The value that a query or a reader spells this way, whether or not it is within range.
    /// A number may be followed by its own unit.
    pub fn read(&self, text: &str) -> Option<f32> {
        match self.kind {
            Kind::Number(range) if range.beyond.is_some_and(|word| text.eq_ignore_ascii_case(word)) => {
                Some(f32::INFINITY)
            }
            Kind::Number(range) => decimal(text).or_else(|| decimal(before_unit(text, range.unit)?)),
            Kind::Choice(options) => {
                let text = text.replace(['–', '‐', '‑', '_', ' '], "-");
                Some(options.iter().position(|option| option.0.eq_ignore_ascii_case(&text))? as f32)
            }
            Kind::Switch => switch(text).map(f32::from),
            Kind::Text(_) => None,
        }
    }
}

impl Aside {
    fn factor(self, settings: &Settings) -> f32 {
        let [option, over] = [self.choice, self.over].map(|name| settings.value(name?));
        self.factors[option.unwrap_or(0.0) as usize] / over.unwrap_or(1.0)
    }

    /// As it is shown, without its unit.
    pub fn show(self, settings: &Settings) -> String {
        self.spell(settings, settings.value(self.param).unwrap_or_default())
    }

    /// The parameter's index, and the value that these words give it. An error is a sentence, less its full stop.
    pub fn read(self, settings: &Settings, text: &str) -> Result<(usize, f32), String> {
        let index = settings.spec().param_index(self.param).expect("it stands beside a parameter");
        let param = &settings.spec().params[index];
        let Kind::Number(Range { min, max, .. }) = param.kind else { unreachable!("that is a slider") };
        if let Some(doubt) = ambiguity(text) {
            return Err(format!("“{}” is {doubt}", excerpt(text)));
        }
        let typed = decimal(text).or_else(|| decimal(before_unit(text, self.unit)?));
        // The ends of the range are shown rounded, and must be allowed as they are shown.
        let value = typed
            .map(|typed| typed / self.factor(settings))
            .filter(|value| (0.995 * min..=1.005 * max).contains(value));
        let rounded =
            value.and_then(|value| number::parse(&number::significant(value.clamp(min, max).into(), 5)));
        rounded.map(|value| (index, value)).ok_or_else(|| {
            let (low, high) = (self.spell(settings, min), self.spell(settings, max));
            format!(
                "{}, “{}” must be from {low} to {high} {}, which is a {} of {min} to {max}",
                self.given, self.name, self.unit, param.label
            )
        })
    }

    fn spell(self, settings: &Settings, value: f32) -> String {
        number::significant((value * self.factor(settings)).into(), 3)
    }
}

fn before_unit<'a>(text: &'a str, unit: &str) -> Option<&'a str> {
    let (number, typed) = split_after_digits(text)?;
    let typed = typed.trim().to_ascii_lowercase();
    let is_typed = |spelling: &&str| {
        let singular = spelling.strip_suffix('s').filter(|rest| rest.len() > 2 && !rest.ends_with('/'));
        typed.eq_ignore_ascii_case(spelling) || singular == Some(&typed)
    };
    let spellings = UNIT_SPELLINGS.into_iter().find(|spellings| spellings.contains(&unit));
    spellings.map_or(is_typed(&unit), |spellings| spellings.iter().any(is_typed)).then_some(number)
}

fn split_after_digits(text: &str) -> Option<(&str, &str)> {
    let (place, last) = text.char_indices().rfind(|&(_, sign)| digit(sign).is_some())?;
    Some(text.split_at(place + last.len_utf8()))
}

/// Takes any script's digits, grouped thousands, and a decimal comma unless it could as well mark thousands.
pub fn decimal(text: &str) -> Option<f32> {
    number::parse(&plain_number(text)?)
}

/// If the number that this starts with could mean two things, words that say so: “ambiguous: write 1500 or 1.5”.
pub fn ambiguity(text: &str) -> Option<String> {
    let text = in_ascii(split_after_digits(text)?.0);
    let small = number::parse(&text.replace(',', ".")).filter(|_| is_ambiguous(&text))?;
    Some(format!("ambiguous: write {} or {small}", text.replace(',', "")))
}

fn is_ambiguous(ascii: &str) -> bool {
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    ascii.trim_start_matches(['-', '+']).split_once(',').is_some_and(|(whole, rest)| {
        rest.len() == 3 && is_digits(rest) && is_digits(whole) && !matches!(whole, "" | "0")
    })
}

/// As a program would write it: in ASCII, with a decimal point and no marks between the thousands.
fn plain_number(text: &str) -> Option<String> {
    let text = Some(in_ascii(text)).filter(|text| !is_ambiguous(text))?;
    // The last point or comma is the decimal sign, unless it is one of several alike.
    let last_sign = text.rfind(['.', ',']).filter(|&place| text.matches(&text[place..=place]).count() == 1);
    let (whole, fraction) = text.split_at(last_sign.unwrap_or(text.len()));
    let groups: Vec<_> = whole.trim_start_matches(['-', '+']).split([' ', ',', '.']).collect();
    let opens_well = (1..=3).contains(&groups[0].len()) && !groups[0].starts_with('0');
    let is_sound = groups.len() == 1 || (opens_well && groups[1..].iter().all(|group| group.len() == 3));
    is_sound.then(|| whole.replace([' ', ',', '.'], "") + &fraction.replace(',', "."))
}

/// Every mark that can only part thousands becomes a space.
fn in_ascii(text: &str) -> String {
    let plain = |sign: char| match sign {
        // Marks of writing direction come along with copied numbers.
        '\u{200e}' | '\u{200f}' | '\u{61c}' => None,
        '−' | '–' | '－' => Some('-'),
        '٫' | '．' => Some('.'),
        '，' | '،' => Some(','),
        '\u{a0}' | '\u{2009}' | '\u{202f}' | '\'' | '’' | '٬' => Some(' '),
        _ => digit(sign).or(Some(sign)),
    };
    text.chars().filter_map(plain).collect::<String>().trim().into()
}

fn digit(sign: char) -> Option<char> {
    ZEROS.iter().find_map(|&zero| char::from_digit(u32::from(sign).checked_sub(zero.into())?, 10))
}

fn switch(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "1" | "on" | "true" | "yes" => Some(true),
        "0" | "off" | "false" | "no" => Some(false),
        _ => None,
    }
}
