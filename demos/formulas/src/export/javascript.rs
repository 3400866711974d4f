//! A program as plain loops over typed arrays.

use super::text::{indented, joined, safe};
use crate::spelling::{Dialect, function_name, sign, spell, spell_all};
use crate::tree::{Assignment, Edge, Formula, GIVENS, Operation, Program, SUMMARIES, Statement};

const RESERVED: &str = "arguments await break case catch class const continue debugger default delete do else enum eval export \
    extends false finally for function implements import in instanceof interface let new null package private protected public \
    return static super switch this throw true try typeof undefined var void while with yield";

const EACH_CELL: &str = "for (let y = 0.5; y < H; y++) for (let x = 0.5, At = rowStart(y); x < W; x++, At++)";

struct Writer<'a> {
    program: &'a Program,
    /// Lines that work out the sums over the grid, which must come before the formula that uses them.
    before: String,
    summaries: usize,
}

impl Writer<'_> {
    fn field(&self, field: usize) -> String {
        safe(&self.program.fields[field].name, RESERVED)
    }

    /// Takes the fields and the sliders into local names.
    fn opening(&self) -> String {
        let sliders = joined(self.program.sliders.iter().map(|slider| safe(&slider.name, RESERVED)));
        format!("let {{ {} }} = Fields;\nconst {{ {sliders} }} = Sliders;\n", self.all_fields())
    }

    fn all_fields(&self) -> String {
        joined((0..self.program.fields.len()).map(|field| self.field(field)))
    }

    fn statements(&mut self, statements: &[Statement]) -> String {
        let each = statements.iter().map(|statement| match statement {
            Statement::Assign(assignment) => self.assignment(assignment),
            Statement::Repeat(times, body) => {
                format!(
                    "for (let Pass = 0; Pass < {times}; Pass++) {{\n{}}}\n",
                    indented(&self.statements(body), "  ")
                )
            }
        });
        each.collect::<Vec<_>>().join("\n")
    }

    fn assignment(&mut self, assignment: &Assignment) -> String {
        let (mut spares, mut sums, mut swaps) = (Vec::new(), String::new(), String::new());
        for (index, (field, formula)) in assignment.pairs.iter().enumerate() {
            let name = self.field(*field);
            spares.push(format!("New_{name}"));
            sums += &format!("  New_{name}[At] = {};\n", spell(self, formula));
            swaps += &format!("Spare[{index}] = {name};\n{name} = fitEdges(New_{name}, Edges.{name});\n");
        }
        let (before, draw) =
            (std::mem::take(&mut self.before), if assignment.is_random() { "Draws++;\n" } else { "" });
        let body = format!(
            "{before}const [{}] = Spare;\n{EACH_CELL} {{\n{sums}}}\n{swaps}{draw}",
            spares.join(", ")
        );
        format!("// {}\n{{\n{}}}\n", self.program.spell_line(assignment), indented(&body, "  "))
    }

    fn routine(&mut self, name: &str, statements: &[Statement], ending: &str) -> String {
        let (opening, body, fields) = (self.opening(), self.statements(statements), self.all_fields());
        let body =
            format!("fitAllEdges();\n{opening}\n{body}\nObject.assign(Fields, {{ {fields} }});\n{ending}");
        format!("function {name}() {{\n{}}}\n\n", indented(&body, "  "))
    }

    fn edges(&mut self) -> String {
        let program = self.program;
        let rules = program.fields.iter().enumerate().map(|(index, field)| {
            let rules = field.edges.iter().map(|edge| match edge {
                Edge::Wrap => "Wrap".into(),
                Edge::Copy => "Copy".into(),
                Edge::Wall(value) => spell(self, value),
            });
            let rules = joined(rules);
            format!("  {}: {{ rules: [{rules}], reach: {} }},\n", self.field(index), program.reach(index))
        });
        let rules: String = rules.collect();
        let sliders = joined(program.sliders.iter().map(|slider| safe(&slider.name, RESERVED)));
        let body = format!("const {{ {sliders} }} = Sliders;\nreturn {{\n{rules}}};\n");
        format!(
            "// For each field: left, right, bottom and top.\nfunction findEdges() {{\n{}}}\n\n",
            indented(&body, "  ")
        )
    }

    fn watching(&mut self) -> String {
        let program = self.program;
        let readouts = joined(
            program.readouts.iter().map(|(name, formula)| format!("{name}: {}", spell(self, formula))),
        );
        let readouts = format!(
            "fitAllEdges();\n{}{}return {{ {readouts} }};\n",
            self.opening(),
            std::mem::take(&mut self.before)
        );
        let shown = program.show.as_ref().map_or("0".into(), |formula| spell(self, formula));
        let arrows = program.arrows.as_ref().map_or("0, 0".into(), |parts| spell_all(self, parts));
        let views =
            format!("return {{\n  shown: (x, y, At) => {shown},\n  arrow: (x, y, At) => [{arrows}],\n}};\n");
        let views = format!("{}{}{views}", self.opening(), std::mem::take(&mut self.before));
        format!(
            "function findReadouts() {{\n{}}}\n\nfunction findViews() {{\n{}}}\n",
            indented(&readouts, "  "),
            indented(&views, "  ")
        )
    }
}

impl Dialect for Writer<'_> {
    fn leaf(&mut self, formula: &Formula) -> String {
        match formula {
            Formula::Number(value) => value.to_string(),
            Formula::Given(given) => GIVENS[*given as usize].1.into(),
            Formula::Slider(slider) => safe(&self.program.sliders[*slider].name, RESERVED),
            Formula::Cell(field, [x, y]) => {
                let step = |count: i32, unit: &str| match (count.abs(), if count < 0 { '-' } else { '+' }) {
                    (0, _) => String::new(),
                    (size, sign) if unit.is_empty() => format!(" {sign} {size}"),
                    (1, sign) => format!(" {sign} {unit}"),
                    (size, sign) => format!(" {sign} {size} * {unit}"),
                };
                format!("{}[At{}{}]", self.field(*field), step(*x, ""), step(*y, "Up"))
            }
            Formula::Blend(field, place) => {
                let [across, up] = [0, 2].map(|side| {
                    if self.program.fields[*field].edges[side] == Edge::Wrap { "wrapRound" } else { "holdIn" }
                });
                let [x, y] = [0, 1].map(|axis| spell(self, &place[axis]));
                format!("blendAt({}, {across}({x}, W), {up}({y}, H))", self.field(*field))
            }
            Formula::Random(stream) => format!("randomAt({stream}, x, y)"),
            Formula::Over(summary, part) => {
                let value = spell(self, part);
                self.summaries += 1;
                self.before += &format!(
                    "const Over{} = {}Of((x, y, At) => {value});\n",
                    self.summaries, SUMMARIES[*summary as usize].1
                );
                format!("Over{}", self.summaries)
            }
            Formula::Apply(..) => spell(self, formula),
        }
    }

    fn call(&mut self, operation: Operation, parts: &[Formula]) -> Option<String> {
        let mut part = |index: usize| spell(self, &parts[index]);
        Some(match (operation, sign(operation)) {
            (Operation::If, _) => format!("({} ? {} : {})", part(0), part(1), part(2)),
            (Operation::Power, _) => format!("Math.pow({}, {})", part(0), part(1)),
            (_, Some((sign, 1))) => format!("Number({} {sign} {})", part(0), part(1)),
            (_, Some(_)) => return None,
            (_, None) => format!("Math.{}({})", function_name(operation), spell_all(self, parts)),
        })
    }
}

pub fn solver(program: &Program, values: &[f32]) -> String {
    let mut writer = Writer { program, before: String::new(), summaries: 0 };
    let sliders = || program.sliders.iter().map(|slider| (safe(&slider.name, RESERVED), slider));
    let now = joined(sliders().zip(values).map(|((name, _), value)| format!("{name}: {value}")));
    let ranges = joined(sliders().map(|(name, slider)| format!("{name}: [{}, {}]", slider.low, slider.high)));
    let fields =
        joined((0..program.fields.len()).map(|field| format!("{}: newField()", writer.field(field))));
    [
        format!(
            "const Sliders = {{ {now} }};\nconst Ranges = {{ {ranges} }};\nconst Fields = {{ {fields} }};\n"
        ),
        "const Spare = Object.keys(Fields).map(newField);\n\n".into(),
        writer.edges(),
        writer.routine("doStart", &program.start, ""),
        writer.routine("doTick", &program.tick, "t++;\n"),
        writer.watching(),
    ]
    .concat()
}
