//! Reads a program, and refuses one that is wrong or past a limit.

mod formula;
mod line;
mod words;

use std::fmt;

use paperwind_kit::program::{MOST_LETTERS, MOST_READOUTS, MOST_SLIDERS, Slider, after_word, plain_lines};
use winnow::error::ErrMode;

use crate::tree::{Assignment, Edge, Field, Program, Statement, TOUCH};
use line::Line;
use words::{Input, NO_VALUE, Scope};

const LONGEST_LINE: usize = 300;
const DEEPEST_BRACKETS: usize = 16;
const DEEPEST_REPEATS: usize = 3;
const MOST_FIELDS: usize = 16;
const MOST_WORK: f64 = 1e8;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// Both count from 1.
    pub line: usize,
    pub column: usize,
    pub cause: String,
}

impl Mistake {
    /// It is that a name is never given a value.
    pub fn is_of_a_name(&self) -> bool {
        self.cause.contains(NO_VALUE)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "line {}, column {}: {}", self.line, self.column, self.cause)
    }
}

impl Program {
    pub fn read(text: &str) -> Result<Self, Mistake> {
        let mistake = |line, column, cause| Mistake { line, column, cause };
        if let Some((end, _)) = text.char_indices().nth(MOST_LETTERS) {
            let cause =
                format!("A program has at most {MOST_LETTERS} characters, and this one passes that here.");
            return Err(mistake(text[..end].split('\n').count(), 1, cause));
        }
        let lines: Vec<_> = plain_lines(text).collect();
        let scope = scope_of(&lines);
        let mut draft = Draft::new(&scope);
        let mut numbered = lines.iter().zip(1..).filter(|(text, _)| !text.trim().is_empty());
        while let Some((text, number)) = numbered.next() {
            let line = read_line(text, number, &scope).map_err(|first| {
                // A name may lack its value only because the line that gives it cannot be read.
                let mut later =
                    numbered.clone().filter_map(|(text, number)| read_line(text, number, &scope).err());
                later.find(|later| first.is_of_a_name() && !later.is_of_a_name()).unwrap_or(first)
            })?;
            draft.take(line, number).map_err(|cause| mistake(number, first_column(text), cause))?;
        }
        draft.finish().map_err(|(line, cause)| mistake(line, 1, cause))
    }
}

fn read_line(text: &str, line: usize, scope: &Scope) -> Result<Line, Mistake> {
    check_size(text).map_err(|cause| Mistake { line, column: first_column(text), cause })?;
    line::line(&mut Input { input: text, state: scope }).map_err(|error| match error {
        ErrMode::Backtrack(fault) | ErrMode::Cut(fault) => {
            let column = text[..text.len() - fault.left].chars().count() + 1;
            Mistake { line, column, cause: fault.cause }
        }
        ErrMode::Incomplete(_) => unreachable!("a line is whole"),
    })
}

fn first_column(line: &str) -> usize {
    line.chars().take_while(|sign| sign.is_whitespace()).count() + 1
}

fn scope_of(lines: &[String]) -> Scope {
    let sliders = lines.iter().filter_map(|line| Slider::read(after_word(line, "slider")?).ok());
    let mut scope = Scope { sliders: sliders.map(|slider| slider.name).collect(), ..Scope::default() };
    for line in lines {
        for name in line::targets(&mut Input { input: line, state: &Scope::default() }).unwrap_or_default() {
            if !line::is_taken(name) && !scope.fields.iter().chain(&scope.sliders).any(|known| known == name)
            {
                scope.fields.push(name.into());
            }
        }
    }
    scope.fields.extend(lines.iter().any(|line| line.contains(TOUCH)).then(|| TOUCH.into()));
    scope
}

fn check_size(line: &str) -> Result<(), String> {
    let depths = line.chars().scan(0_usize, |depth, sign| {
        *depth = (*depth + usize::from(sign == '(')).saturating_sub(usize::from(sign == ')'));
        Some(*depth)
    });
    if line.trim().chars().count() > LONGEST_LINE {
        Err(format!(
            "A line has at most {LONGEST_LINE} characters. Work out a part of it on a line of its own."
        ))
    } else if depths.max() > Some(DEEPEST_BRACKETS) {
        Err(format!("Brackets go at most {DEEPEST_BRACKETS} deep."))
    } else {
        Ok(())
    }
}

/// A program, as far as it has been read.
struct Draft {
    program: Program,
    /// Whether statements now go in the tick, or else in the start. At first they go in neither.
    is_in_tick: Option<bool>,
    /// Each `repeat` that has not ended: its line, its count, and what it holds so far.
    repeats: Vec<(usize, u32, Vec<Statement>)>,
    /// The line on which each field's edges were last set.
    edge_lines: Vec<usize>,
    /// The words that a program may have only once, and has had.
    said: Vec<&'static str>,
    /// The first line by which the work had passed its limit.
    overworked_at: Option<usize>,
}

impl Draft {
    fn new(scope: &Scope) -> Self {
        let field = |name: &String| Field { name: name.clone(), edges: [const { Edge::Wrap }; 4] };
        let (sliders, start, tick, readouts) = Default::default();
        let fields = scope.fields.iter().map(field).collect();
        let program =
            Program { grid: (64, 48), sliders, fields, start, tick, show: None, arrows: None, readouts };
        let (repeats, said, edge_lines) = (Vec::new(), Vec::new(), vec![1; scope.fields.len()]);
        Self { program, is_in_tick: None, repeats, edge_lines, said, overworked_at: None }
    }

    fn take(&mut self, line: Line, number: usize) -> Result<(), String> {
        if let Some((from, ..)) =
            self.repeats.last().filter(|_| !matches!(line, Line::Assign(_) | Line::Repeat(_) | Line::End))
        {
            return Err(format!("The `repeat` on line {from} needs an `end` before this."));
        }
        match line {
            Line::Grid(columns, rows) => self.once("grid")?.program.grid = (columns, rows),
            Line::Start => self.once("start")?.is_in_tick = Some(false),
            Line::Tick => self.once("tick")?.is_in_tick = Some(true),
            Line::Show(formula) => self.once("show")?.program.show = Some(formula),
            Line::Arrows(parts) => self.once("arrows")?.program.arrows = Some(parts),
            Line::Slider(slider) => {
                self.check_control(&slider.name, self.program.sliders.len(), MOST_SLIDERS, "sliders")?;
                self.program.sliders.push(slider);
            }
            Line::Readout(name, formula) => {
                self.check_control(&name, self.program.readouts.len(), MOST_READOUTS, "readouts")?;
                if !formula.is_uniform() {
                    return Err(
                        "A readout is one number for the whole grid. Use `sum`, `mean`, `most` or `least`."
                            .into(),
                    );
                }
                self.program.readouts.push((name, formula));
            }
            Line::Edges(fields, rules) => {
                for field in fields {
                    self.edge_lines[field] = number;
                    for (edge, rule) in self.program.fields[field].edges.iter_mut().zip(*rules.clone()) {
                        *edge = rule.unwrap_or(edge.clone());
                    }
                }
            }
            Line::Repeat(_) if self.repeats.len() == DEEPEST_REPEATS => {
                return Err(format!("Repeats go at most {DEEPEST_REPEATS} deep."));
            }
            Line::Repeat(times) => self.repeats.push((number, times, Vec::new())),
            Line::End => {
                let (_, times, body) = self.repeats.pop().ok_or("There is no `repeat` for this to end.")?;
                self.add(Statement::Repeat(times, body))?;
            }
            Line::Assign(pairs) if pairs.iter().any(|&(field, _)| field >= MOST_FIELDS) => {
                return Err(format!(
                    "A program has at most {MOST_FIELDS} fields, and this line makes another."
                ));
            }
            Line::Assign(pairs) => self.add(Statement::Assign(Assignment { line: number, pairs }))?,
        }
        self.overworked_at = (self.program.work() > MOST_WORK).then(|| self.overworked_at.unwrap_or(number));
        Ok(())
    }

    fn once(&mut self, word: &'static str) -> Result<&mut Self, String> {
        if self.said.contains(&word) {
            return Err(format!("A program has only one `{word}`."));
        }
        self.said.push(word);
        Ok(self)
    }

    fn check_control(&self, name: &str, count: usize, most: usize, kind: &str) -> Result<(), String> {
        let sliders = self.program.sliders.iter().map(|slider| slider.name.as_str());
        if sliders.chain(self.program.readout_names()).any(|known| known == name) {
            return Err(format!("There is already a slider or a readout called `{name}`."));
        }
        if count == most { Err(format!("A program has at most {most} {kind}.")) } else { Ok(()) }
    }

    fn add(&mut self, statement: Statement) -> Result<(), String> {
        match (self.is_in_tick, self.repeats.last_mut()) {
            (None, _) => return Err("This must come under `start`, to happen once, or under `tick`.".into()),
            (_, Some((.., body))) => body.push(statement),
            (Some(true), None) => self.program.tick.push(statement),
            (Some(false), None) => self.program.start.push(statement),
        }
        Ok(())
    }

    fn finish(self) -> Result<Program, (usize, String)> {
        if let Some(&(line, ..)) = self.repeats.last() {
            return Err((line, "This `repeat` needs an `end`.".into()));
        }
        for (Field { name, edges }, &line) in self.program.fields.iter().zip(&self.edge_lines) {
            if edges.chunks(2).any(|facing| (facing[0] == Edge::Wrap) != (facing[1] == Edge::Wrap)) {
                return Err((
                    line,
                    format!(
                        "`{name}` has a wall that faces an edge with no rule, or one that wraps. Give both a rule."
                    ),
                ));
            }
        }
        if let Some(line) = self.overworked_at {
            let [work, most] = [self.program.work(), MOST_WORK].map(|work| (work / 1e6).ceil());
            return Err((
                line,
                format!(
                    "This is {work} million sums in a tick, and the limit is {most} million. Use a smaller grid, or fewer repeats."
                ),
            ));
        }
        Ok(self.program)
    }
}
