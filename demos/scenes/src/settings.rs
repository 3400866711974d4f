use crate::Spec;
use crate::spec::Kind;

pub const DEFAULT_SEED: u32 = 1;

/// A seed and a value for each of a demo's parameters. Every value is within its range.
#[derive(Clone)]
pub struct Settings {
    spec: &'static Spec,
    values: Vec<f32>,
    pub seed: u32,
}

impl Settings {
    pub fn defaults(spec: &'static Spec) -> Self {
        Self { spec, values: spec.params.iter().map(|param| param.default).collect(), seed: DEFAULT_SEED }
    }

    pub fn spec(&self) -> &'static Spec {
        self.spec
    }

    /// In the order of the spec's parameters.
    pub fn values(&self) -> &[f32] {
        &self.values
    }

    /// Returns false, and changes nothing, if there is no such parameter or it does not allow the value.
    pub fn set(&mut self, index: usize, value: f32) -> bool {
        let allowed = self.spec.params.get(index).is_some_and(|param| param.allows(value));
        if allowed {
            self.values[index] = value;
        }
        allowed
    }

    /// A query that spells out every parameter and the seed.
    pub fn to_query(&self) -> String {
        let pairs = self.spec.params.iter().zip(&self.values);
        let spelled: String =
            pairs.map(|(param, &value)| format!("{}={}&", param.name, param.spell(value))).collect();
        format!("{spelled}seed={}", self.seed)
    }

    pub(crate) fn number(&self, name: &str) -> f32 {
        self.values[self.index(name)]
    }

    pub(crate) fn choice(&self, name: &str) -> &'static str {
        let Kind::Choice(options) = self.spec.params[self.index(name)].kind else {
            unreachable!("{name} is not a choice")
        };
        options[self.number(name) as usize].0
    }

    fn index(&self, name: &str) -> usize {
        self.spec.param_index(name).expect("a scene asks only for its own parameters")
    }
}
