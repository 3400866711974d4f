use serde::{Deserialize, Serialize};

use super::program;
use super::shape::Shape;
use super::spec::{Ceiling, Key, Kind, Param, Spec, When, is_drawable};

pub const DEFAULT_SEED: u32 = 1;

/// A seed and a value for each of a demo's parameters. Every value is within its range.
#[derive(Clone)]
pub struct Settings {
    spec: &'static Spec,
    values: Vec<f32>,
    text: String,
    pub seed: u32,
}

/// Settings on their way between a page and a worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub id: String,
    values: Vec<f32>,
    text: String,
    seed: u32,
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        (self.spec.id, &self.values, &self.text, self.seed)
            == (other.spec.id, &other.values, &other.text, other.seed)
    }
}

impl Setup {
    /// Panics if its demo is not among these.
    pub fn settings(&self, specs: &[&'static Spec]) -> Settings {
        let spec = specs.iter().find(|spec| spec.id == self.id).expect("a set-up goes to its own family");
        Settings {
            spec: spec.for_text(&self.text),
            values: self.values.clone(),
            text: self.text.clone(),
            seed: self.seed,
        }
    }
}

impl Settings {
    pub fn to_setup(&self) -> Setup {
        let Self { spec, values, text, seed } = self.clone();
        Setup { id: spec.id.into(), values, text, seed }
    }

    pub fn defaults(spec: &'static Spec) -> Self {
        let spec = spec.as_it_opens();
        let text_of = |param: &Param| if let Kind::Text(default) = param.kind { Some(default) } else { None };
        let values = spec.params.iter().map(|param| param.default).collect();
        let text = spec.params.iter().find_map(text_of).unwrap_or_default().into();
        Self { spec, values, text, seed: DEFAULT_SEED }
    }

    pub fn spec(&self) -> &'static Spec {
        self.spec
    }

    /// In the order of the spec's parameters.
    pub fn values(&self) -> &[f32] {
        &self.values
    }

    /// Returns false, and changes nothing, if there is no such parameter or it does not allow the value.
    /// A value above the spec's ceiling is lowered to it.
    pub fn set(&mut self, index: usize, value: f32) -> bool {
        let allowed = self.spec.params.get(index).is_some_and(|param| param.allows(value));
        if allowed {
            self.values[index] = value;
            if let Some(Ceiling { param, most, when }) = self.spec.ceiling
                && self.value(when.0) == Some(when.1)
                && let Some(index) = self.spec.param_index(param)
            {
                self.values[index] = self.values[index].min(most);
            }
        }
        allowed
    }

    /// Takes another's seed, and its values for the parameters at these indices.
    pub fn take_from(&mut self, other: &Self, indices: &[usize]) {
        for index in other.spec.setting_order().filter(|index| indices.contains(index)) {
            let param = &other.spec.params[index];
            match param.kind {
                Kind::Text(_) => self.set_text(&other.text),
                _ => self.spec.param_index(param.name).is_some_and(|own| self.set(own, other.values[index])),
            };
        }
        self.seed = other.seed;
    }

    /// Whether setting this parameter starts the scene afresh. A ceiling may have lowered another one too.
    pub fn restarts_from(&self, before: &Self, set: usize) -> bool {
        let is_changed = |index: usize| index == set || before.values[index] != self.values[index];
        self.spec.params.iter().enumerate().any(|(index, param)| param.restarts && is_changed(index))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Returns false, and changes nothing, if the demo takes no text or cannot draw this one.
    pub fn set_text(&mut self, text: &str) -> bool {
        if self.spec.has_program() {
            return self.set_program(program::tidied(text));
        }
        // Phones type curly quotes of their own accord.
        let text = text.replace(['‘', '’'], "'").replace(['“', '”'], "\"");
        let is_outline = self.spec.params.iter().any(|param| param.is_outline);
        let is_sound = if is_outline { Shape::parse(&text).is_some() } else { is_drawable(&text) };
        let allowed = !self.text.is_empty() && is_sound;
        if allowed {
            self.text = text.trim().into();
        }
        allowed
    }

    /// It may have mistakes. A slider keeps its place, unless the program now starts it somewhere else.
    fn set_program(&mut self, text: String) -> bool {
        if text.chars().count() > program::MOST_LETTERS {
            return false;
        }
        let spec = self.spec.for_text(&text);
        let value = |new: &Param| {
            let old =
                self.spec.param_index(new.name).filter(|&old| self.spec.params[old].default == new.default);
            old.map(|old| self.values[old]).filter(|&value| new.allows(value)).unwrap_or(new.default)
        };
        *self = Self { spec, values: spec.params.iter().map(value).collect(), text, seed: self.seed };
        true
    }

    /// One parameter's value, as a query spells it.
    pub fn spell(&self, index: usize) -> String {
        match &self.spec.params[index] {
            param if param.is_program => program::pack(&self.text),
            Param { kind: Kind::Text(_), .. } => self.text.clone(),
            param => param.spell(self.values[index]),
        }
    }

    /// A query that spells out every parameter and the seed.
    pub fn to_query(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        for (index, param) in self.spec.params.iter().enumerate() {
            query.append_pair(param.name, &self.spell(index));
        }
        query.append_pair("seed", &self.seed.to_string()).finish()
    }

    pub fn meets(&self, when: When) -> bool {
        self.value(when.param).is_some_and(|value| when.values.contains(&value))
    }

    /// Whether the parameter at this index does anything, as the others stand.
    pub fn has_effect(&self, index: usize) -> bool {
        let name = self.spec.params[index].name;
        self.spec.needs.iter().all(|&(needy, when)| needy != name || self.meets(when))
    }

    /// For generic code. A scene reads its parameters by their types instead.
    pub fn value(&self, name: &str) -> Option<f32> {
        Some(self.values[self.spec.param_index(name)?])
    }
}

impl Key {
    /// The index of the parameter that it changes, and the new value.
    pub fn change(self, settings: &Settings) -> Option<(usize, f32)> {
        let (Self::Set(name, _) | Self::Next(name) | Self::Up(name, _) | Self::Down(name, _)) = self else {
            return None;
        };
        let (index, now) = (settings.spec().param_index(name)?, settings.value(name)?);
        let value = match self {
            Self::Set(_, value) => value,
            Self::Up(_, stops) => *stops.iter().find(|&&stop| stop > now)?,
            Self::Down(_, stops) => *stops.iter().rfind(|&&stop| stop < now)?,
            _ if settings.spec().params[index].allows(now + 1.0) => now + 1.0,
            _ => 0.0,
        };
        Some((index, value))
    }
}
