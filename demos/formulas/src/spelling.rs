//! A formula as text again, with only the brackets that it needs.

use crate::tree::{Assignment, FUNCTIONS, Formula, GIVENS, Operation, Program, SUMMARIES, Statement};

/// How a language writes what is not plain arithmetic.
pub trait Dialect {
    /// Anything but an operation.
    fn leaf(&mut self, formula: &Formula) -> String;

    /// An operation that it writes in a way of its own, as something that needs no brackets round it.
    fn call(&mut self, _operation: Operation, _parts: &[Formula]) -> Option<String> {
        None
    }
}

/// An operator's sign, and how tightly it binds. Anything else binds more tightly than them all.
pub fn sign(operation: Operation) -> Option<(&'static str, u8)> {
    use Operation::*;
    Some(match operation {
        Below => ("<", 1),
        AtMost => ("<=", 1),
        Above => (">", 1),
        AtLeast => (">=", 1),
        Equal => ("==", 1),
        Unequal => ("!=", 1),
        Add => ("+", 2),
        Subtract => ("-", 2),
        Multiply => ("*", 3),
        Divide => ("/", 3),
        Negate => ("-", 4),
        Power => ("^", 5),
        _ => return None,
    })
}

pub fn function_name(operation: Operation) -> &'static str {
    FUNCTIONS.iter().find(|function| function.0 == operation).map_or("", |function| function.1)
}

pub fn spell(dialect: &mut dyn Dialect, formula: &Formula) -> String {
    spell_within(dialect, formula, 0)
}

pub fn spell_all(dialect: &mut dyn Dialect, formulas: &[Formula]) -> String {
    formulas.iter().map(|formula| spell(dialect, formula)).collect::<Vec<_>>().join(", ")
}

/// In brackets, unless it binds more tightly than `around`.
fn spell_within(dialect: &mut dyn Dialect, formula: &Formula, around: u8) -> String {
    let Formula::Apply(operation, parts) = formula else { return dialect.leaf(formula) };
    if let Some(text) = dialect.call(*operation, parts) {
        return text;
    }
    let Some((sign, power)) = sign(*operation) else {
        return format!("{}({})", function_name(*operation), spell_all(dialect, parts));
    };
    let text = match &parts[..] {
        [left, right] => {
            // Only sums and products may run on to the left without brackets.
            let left = spell_within(dialect, left, if matches!(power, 2 | 3) { power - 1 } else { power });
            format!("{left} {sign} {}", spell_within(dialect, right, power))
        }
        _ => format!("{sign}{}", spell_within(dialect, &parts[0], power)),
    };
    if power > around { text } else { format!("({text})") }
}

/// The workshop's own.
impl Dialect for &Program {
    fn leaf(&mut self, formula: &Formula) -> String {
        let fields = &self.fields;
        match formula {
            Formula::Number(value) => value.to_string(),
            Formula::Given(given) => GIVENS[*given as usize].1.into(),
            Formula::Slider(slider) => self.sliders[*slider].name.clone(),
            Formula::Cell(field, [0, 0]) => fields[*field].name.clone(),
            Formula::Cell(field, [x, y]) => format!("{}[{x},{y}]", fields[*field].name),
            Formula::Blend(field, place) => format!("{}({})", fields[*field].name, spell_all(self, place)),
            Formula::Random(_) => "random()".into(),
            Formula::Over(summary, part) => {
                format!("{}({})", SUMMARIES[*summary as usize].1, spell(self, part))
            }
            Formula::Apply(..) => spell(self, formula),
        }
    }
}

impl Program {
    /// Whether a flow that the other has begun would have begun the same under this one.
    pub fn starts_like(&self, other: &Self) -> bool {
        self.grid == other.grid && self.spell_statements(&self.start) == other.spell_statements(&other.start)
    }

    pub(crate) fn spell_line(mut self: &Self, Assignment { pairs, .. }: &Assignment) -> String {
        let names: Vec<_> = pairs.iter().map(|&(field, _)| self.fields[field].name.as_str()).collect();
        let values: Vec<_> = pairs.iter().map(|(_, formula)| spell(&mut self, formula)).collect();
        format!("{} = {}", names.join(", "), values.join(", "))
    }

    fn spell_statements(&self, statements: &[Statement]) -> String {
        let spelled = statements.iter().map(|statement| match statement {
            Statement::Assign(assignment) => self.spell_line(assignment) + "\n",
            Statement::Repeat(times, body) => format!("repeat {times}\n{}end\n", self.spell_statements(body)),
        });
        spelled.collect()
    }
}
