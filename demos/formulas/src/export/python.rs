//! A program as NumPy arithmetic on whole arrays.

use super::text::{indented, joined, safe};
use crate::spelling::{Dialect, function_name, sign, spell, spell_all};
use crate::tree::{Edge, Formula, GIVENS, Operation, Program, Statement, Summary};

/// Python's own words, and the names in lower case that the frame uses.
const RESERVED: &str = "and as assert async await break class continue def del elif else except finally for from global import in is \
    lambda nonlocal not or pass raise return try while with yield np sys abs float int len print range zip";

struct Writer<'a>(&'a Program);

impl Writer<'_> {
    fn field(&self, field: usize) -> String {
        safe(&self.0.fields[field].name, RESERVED)
    }

    fn statements(&mut self, statements: &[Statement]) -> String {
        let each = statements.iter().map(|statement| match statement {
            Statement::Repeat(times, body) => {
                format!("for _ in range({times}):\n{}", indented(&self.statements(body), "    "))
            }
            Statement::Assign(assignment) => {
                let names = joined(assignment.pairs.iter().map(|&(field, _)| self.field(field) + ".now"));
                let values = joined(assignment.pairs.iter().map(|(_, formula)| spell(self, formula)));
                format!(
                    "{names} = {values}\n{}",
                    if assignment.is_random() { "Random.draws += 1\n" } else { "" }
                )
            }
        });
        Some(each.collect::<String>()).filter(|text| !text.is_empty()).unwrap_or("pass\n".into())
    }
}

impl Dialect for Writer<'_> {
    fn leaf(&mut self, formula: &Formula) -> String {
        match formula {
            Formula::Number(value) => format!("{value:?}"),
            Formula::Given(given) => GIVENS[*given as usize].1.into(),
            Formula::Slider(slider) => safe(&self.0.sliders[*slider].name, RESERVED),
            Formula::Cell(field, [0, 0]) => self.field(*field) + ".now",
            Formula::Cell(field, [x, y]) => format!("{}[{x}, {y}]", self.field(*field)),
            Formula::Blend(field, place) => format!("{}({})", self.field(*field), spell_all(self, place)),
            Formula::Random(stream) => format!("Random.field({stream})"),
            Formula::Over(summary, part) => {
                let method = match summary {
                    Summary::Sum => "sum",
                    Summary::Mean => "mean",
                    Summary::Most => "max",
                    Summary::Least => "min",
                };
                format!("Everywhere({}).{method}()", spell(self, part))
            }
            Formula::Apply(..) => spell(self, formula),
        }
    }

    fn call(&mut self, operation: Operation, parts: &[Formula]) -> Option<String> {
        let function = match (operation, sign(operation)) {
            (_, Some((sign, 1))) => {
                return Some(format!(
                    "np.where({} {sign} {}, 1.0, 0.0)",
                    spell(self, &parts[0]),
                    spell(self, &parts[1])
                ));
            }
            (Operation::If, _) => "where",
            (Operation::Min, _) => "minimum",
            (Operation::Max, _) => "maximum",
            (Operation::Power, _) => "power",
            (_, Some(_)) => return None,
            (_, None) => function_name(operation),
        };
        Some(format!("np.{function}({})", spell_all(self, parts)))
    }
}

pub fn solver(program: &Program, values: &[f32]) -> String {
    let (mut writer, mut text) = (Writer(program), String::new());
    for (slider, value) in program.sliders.iter().zip(values) {
        text += &format!(
            "{} = np.float64({value:?})  # from {} to {}\n",
            safe(&slider.name, RESERVED),
            slider.low,
            slider.high
        );
    }
    for (index, field) in program.fields.iter().enumerate() {
        let rules = joined(field.edges.iter().map(|edge| match edge {
            Edge::Wrap => "WRAP".into(),
            Edge::Copy => "COPY".into(),
            Edge::Wall(value) => spell(&mut writer, value),
        }));
        text += &format!("{} = Field(lambda: ({rules}))\n", writer.field(index));
    }
    let readouts = joined(
        program.readouts.iter().map(|(name, formula)| format!("\"{name}\": {}", spell(&mut writer, formula))),
    );
    let routines = [
        ("Start", writer.statements(&program.start)),
        ("Tick", format!("global t\n{}t += 1\n", writer.statements(&program.tick))),
        ("Readouts", format!("return {{{readouts}}}")),
        (
            "Shown",
            format!(
                "return Everywhere({})",
                program.show.as_ref().map_or("0.0".into(), |formula| spell(&mut writer, formula))
            ),
        ),
    ];
    routines
        .into_iter()
        .fold(text, |text, (name, body)| format!("{text}\n\ndef {name}():\n{}", indented(&body, "    ")))
}
