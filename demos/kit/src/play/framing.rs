//! How much of a demo is shown. None of it changes a result.

use paperwind_core::{Page, Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::Spec;
use crate::plot::Ink;
use crate::spec::MOST_TICKS;

/// Besides parameters and buttons, `controls` may name these.
pub const TIMELINE: &str = "timeline";
pub const RESET: &str = "reset";

/// The shortest side of a crop, in paper cells, and the most that one side may be times the other.
const SMALLEST_CROP: u32 = 16;
const NARROWEST_CROP: u32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Frame {
    #[default]
    Full,
    /// The picture, and only what is chosen.
    Figure,
    Picture,
}

impl Frame {
    pub const ALL: [(Self, &'static str); 3] =
        [(Self::Full, "full"), (Self::Figure, "figure"), (Self::Picture, "picture")];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn named(name: &str) -> Option<Self> {
        Some(Self::ALL.iter().find(|known| known.1.eq_ignore_ascii_case(name))?.0)
    }
}

/// The part of a page that is looked at, in paper cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crop {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Crop {
    pub fn whole(page: Page) -> Self {
        Self { left: 0.0, top: 0.0, width: page.width, height: page.height }
    }

    pub fn corner(self) -> Vec2 {
        vec2(self.left, self.top)
    }

    /// As a page of its own.
    pub fn page(self) -> Page {
        Page::new(self.width, self.height)
    }

    pub fn centre(self) -> Vec2 {
        self.corner() + self.page().centre()
    }

    pub fn clamp(self, place: Vec2) -> Vec2 {
        self.corner() + self.page().clamp(place - self.corner())
    }

    /// How far across and down a place is, each from 0 to 1 if it is within.
    pub fn shares(self, place: Vec2) -> [f32; 2] {
        [(place.x - self.left) / self.width, (place.y - self.top) / self.height]
    }

    fn read(text: &str, page: Page) -> Option<Self> {
        let numbers: Option<Vec<u16>> = items(text).map(|item| item.parse().ok()).collect();
        let [left, top, width, height] = <[u16; 4]>::try_from(numbers?).ok()?.map(u32::from);
        let (short, long) = (width.min(height), width.max(height));
        let fits = (left + width) as f32 <= page.width && (top + height) as f32 <= page.height;
        let [left, top, width, height] = [left, top, width, height].map(|cells| cells as f32);
        (fits && short >= SMALLEST_CROP && long <= NARROWEST_CROP * short).then_some(Self {
            left,
            top,
            width,
            height,
        })
    }
}

/// Where a list is `None`, the frame decides.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Framing {
    pub frame: Frame,
    /// Parameters' names, buttons' ids, [`TIMELINE`] and [`RESET`].
    pub controls: Option<Vec<&'static str>>,
    pub readouts: Option<Vec<&'static str>>,
    /// Counted from 1.
    pub charts: Option<Vec<usize>>,
    pub crop: Option<Crop>,
    /// The tick at which it starts again.
    pub repeat: Option<u32>,
    /// The colour of its sliders.
    pub ink: Option<Ink>,
}

impl Framing {
    /// The keys of a query that it takes, besides `controls`.
    pub const KEYS: [&str; 6] = ["frame", "readouts", "charts", "crop", "loop", "ink"];

    pub fn crop_of(&self, spec: &Spec) -> Crop {
        self.crop.unwrap_or(Crop::whole(spec.page))
    }

    /// The moment for a still. A loop may never reach the spec's own.
    pub fn telling_tick(&self, spec: &Spec) -> u32 {
        spec.still_tick.min(self.repeat.unwrap_or(MOST_TICKS))
    }

    /// Whether `controls` names this.
    pub fn lists(&self, name: &str) -> bool {
        self.controls.as_ref().is_some_and(|names| names.contains(&name))
    }

    pub fn shows_readout(&self, name: &str) -> bool {
        self.shows(self.readouts.as_ref().map(|names| names.contains(&name)))
    }

    /// `index` counts from 0.
    pub fn shows_chart(&self, index: usize) -> bool {
        self.shows(self.charts.as_ref().map(|numbers| numbers.contains(&(index + 1))))
    }

    fn shows(&self, is_listed: Option<bool>) -> bool {
        self.frame != Frame::Picture && is_listed.unwrap_or(self.frame == Frame::Full)
    }

    /// A spec does not know its charts, so whoever does must ask.
    pub fn check_charts(&self, count: usize) -> Result<(), String> {
        match self.charts.iter().flatten().find(|&&number| number > count) {
            Some(number) => Err(format!("“charts” asks for number {number}, but this demo has {count}")),
            None => Ok(()),
        }
    }

    /// An error says what the value must be.
    pub(super) fn take(&mut self, spec: &Spec, key: &str, text: &str) -> Result<(), String> {
        match key {
            "frame" => self.frame = Frame::named(text).ok_or("one of full, figure, picture")?,
            "controls" => {
                let params = spec.params.iter().map(|param| param.name);
                let known = params.chain(spec.buttons.iter().map(|button| button.0)).chain([RESET, TIMELINE]);
                let chosen = names(text, known.collect());
                self.controls = Some(chosen.map_err(|list| format!("one of show, lock, hide; or {list}"))?);
            }
            "readouts" => {
                self.readouts = Some(names(text, spec.readouts.iter().map(|readout| readout.name).collect())?)
            }
            "charts" if text.eq_ignore_ascii_case(NONE) => self.charts = Some(Vec::new()),
            "charts" => {
                let numbers: Option<Vec<_>> =
                    items(text).map(|item| item.parse().ok().filter(|&number| number > 0)).collect();
                let numbers = numbers.filter(|numbers| !numbers.is_empty());
                self.charts = Some(numbers.ok_or("none, or charts’ numbers from 1, with commas between")?);
            }
            "crop" => {
                let Page { width, height } = spec.page;
                let range = format!(
                    "left,top,width,height, in whole cells within {width} by {height}, with sides of at least \
                     {SMALLEST_CROP}, and neither over {NARROWEST_CROP} times the other"
                );
                self.crop = Some(Crop::read(text, spec.page).ok_or(range)?);
            }
            "loop" => {
                let tick = text.parse().ok().filter(|tick| (1..=MOST_TICKS).contains(tick));
                self.repeat = Some(tick.ok_or(format!("a whole number from 1 to {MOST_TICKS}"))?);
            }
            _ => {
                let ink = Ink::ALL.iter().find(|ink| ink.1.eq_ignore_ascii_case(text));
                self.ink = Some(ink.ok_or(format!("one of {}", Ink::ALL.map(|ink| ink.1).join(", ")))?.0);
            }
        }
        Ok(())
    }

    /// Whatever is not at its default, as the end of a query. None of it needs escaping.
    pub(super) fn spell(&self) -> String {
        let list = |items: Vec<String>| if items.is_empty() { NONE.into() } else { items.join(",") };
        let words = |names: &Vec<&str>| match names[..] {
            // Alone, a parameter of this name would be taken for `controls=show`.
            ["show"] => "show,show".into(),
            _ => list(names.iter().map(ToString::to_string).collect()),
        };
        let pairs = [
            ("frame", (self.frame != Frame::Full).then(|| self.frame.name().into())),
            ("controls", self.controls.as_ref().map(words)),
            ("readouts", self.readouts.as_ref().map(words)),
            ("charts", self.charts.as_ref().map(|all| list(all.iter().map(usize::to_string).collect()))),
            (
                "crop",
                self.crop.map(|crop| format!("{},{},{},{}", crop.left, crop.top, crop.width, crop.height)),
            ),
            ("loop", self.repeat.map(|tick| tick.to_string())),
            ("ink", self.ink.map(|ink| ink.name().into())),
        ];
        pairs.into_iter().filter_map(|(key, value)| Some(format!("&{key}={}", value?))).collect()
    }
}

const NONE: &str = "none";

/// People put spaces after commas, and leave one at the end.
fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ' ']).filter(|item| !item.is_empty())
}

fn names(text: &str, known: Vec<&'static str>) -> Result<Vec<&'static str>, String> {
    let refusal = || format!("none, or some of {}, with commas between", known.join(", "));
    let mut chosen = Vec::new();
    for item in items(text).filter(|_| !text.eq_ignore_ascii_case(NONE)) {
        let name = *known.iter().find(|name| name.eq_ignore_ascii_case(item)).ok_or_else(refusal)?;
        if !chosen.contains(&name) {
            chosen.push(name);
        }
    }
    if items(text).next().is_none() { Err(refusal()) } else { Ok(chosen) }
}
