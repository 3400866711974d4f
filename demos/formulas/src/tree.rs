//! A program, once it has been read and found sound. Every name has become an index.

use paperwind_kit::Settings;
use paperwind_kit::program::Slider;

/// How far off a neighbour may be.
pub const FURTHEST: i32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    /// Columns and rows.
    pub grid: (usize, usize),
    pub sliders: Vec<Slider>,
    pub(crate) fields: Vec<Field>,
    pub(crate) start: Vec<Statement>,
    pub(crate) tick: Vec<Statement>,
    pub(crate) show: Option<Formula>,
    pub(crate) arrows: Option<[Formula; 2]>,
    pub(crate) readouts: Vec<(String, Formula)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: String,
    /// Left, right, bottom and top.
    pub edges: [Edge; 4],
}

/// The field that holds the finger's soft spot, in a program that speaks of it.
pub const TOUCH: &str = "touch";

#[derive(Clone, Debug, PartialEq)]
pub enum Edge {
    Wrap,
    Copy,
    Wall(Formula),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    Assign(Assignment),
    Repeat(u32, Vec<Statement>),
}

#[derive(Clone, Debug)]
pub struct Assignment {
    /// From 1.
    pub line: usize,
    /// Each field, with its new value.
    pub pairs: Vec<(usize, Formula)>,
}

/// A line that has only moved is the same line.
impl PartialEq for Assignment {
    fn eq(&self, other: &Self) -> bool {
        self.pairs == other.pairs
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Formula {
    Number(f32),
    Given(Given),
    Slider(usize),
    /// A field, this many cells to the right and up.
    Cell(usize, [i32; 2]),
    /// A field, blended at an x and a y.
    Blend(usize, Vec<Formula>),
    /// Each use has its own number, and so its own stream.
    Random(u32),
    Apply(Operation, Vec<Formula>),
    Over(Summary, Box<Formula>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Given {
    X,
    Y,
    T,
    TouchU,
    TouchV,
}

pub const GIVENS: [(Given, &str); 5] = [
    (Given::X, "x"),
    (Given::Y, "y"),
    (Given::T, "t"),
    (Given::TouchU, "touch_u"),
    (Given::TouchV, "touch_v"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operation {
    Negate,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Below,
    AtMost,
    Above,
    AtLeast,
    Equal,
    Unequal,
    If,
    Min,
    Max,
    Abs,
    Sqrt,
    Exp,
    Log,
    Sin,
    Cos,
    Tanh,
}

/// Each with its name, and how many values it takes.
pub const FUNCTIONS: [(Operation, &str, usize); 10] = [
    (Operation::If, "if", 3),
    (Operation::Min, "min", 2),
    (Operation::Max, "max", 2),
    (Operation::Abs, "abs", 1),
    (Operation::Sqrt, "sqrt", 1),
    (Operation::Exp, "exp", 1),
    (Operation::Log, "log", 1),
    (Operation::Sin, "sin", 1),
    (Operation::Cos, "cos", 1),
    (Operation::Tanh, "tanh", 1),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Summary {
    Sum,
    Mean,
    Most,
    Least,
}

pub const SUMMARIES: [(Summary, &str); 4] =
    [(Summary::Sum, "sum"), (Summary::Mean, "mean"), (Summary::Most, "most"), (Summary::Least, "least")];

impl Formula {
    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Blend(_, parts) | Self::Apply(_, parts) => parts,
            Self::Over(_, part) => std::slice::from_ref(part),
            _ => &[],
        }
    }

    /// Whether this holds for it, or for any part of it.
    pub fn has(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self) || self.parts().iter().any(|part| part.has(test))
    }

    /// Whether it is the same in every cell.
    pub fn is_uniform(&self) -> bool {
        match self {
            Self::Given(Given::X | Given::Y) | Self::Cell(..) | Self::Blend(..) | Self::Random(_) => false,
            Self::Apply(_, parts) => parts.iter().all(Self::is_uniform),
            _ => true,
        }
    }

    /// For one cell, counting an addition as 1.
    fn work(&self) -> f64 {
        use Operation::*;
        let own = match self {
            Self::Apply(Power, parts) if parts[1] == Self::Number(2.0) => 1.0,
            Self::Apply(Power | Exp | Log | Sin | Cos | Tanh, _) => 60.0,
            Self::Blend(..) | Self::Random(_) => 20.0,
            Self::Over(..) => 8.0,
            Self::Apply(..) => 1.0,
            _ => 0.0,
        };
        own + self.parts().iter().map(Self::work).sum::<f64>()
    }
}

impl Assignment {
    pub fn is_random(&self) -> bool {
        self.pairs.iter().any(|(_, formula)| formula.has(&|part| matches!(part, Formula::Random(_))))
    }
}

impl Statement {
    fn work(&self) -> f64 {
        match self {
            Self::Assign(assignment) => {
                assignment.pairs.iter().map(|(_, formula)| 2.0 + formula.work()).sum()
            }
            Self::Repeat(times, body) => f64::from(*times) * (1.0 + body.iter().map(Self::work).sum::<f64>()),
        }
    }

    fn formulas(&self) -> Vec<&Formula> {
        match self {
            Self::Assign(assignment) => assignment.pairs.iter().map(|(_, formula)| formula).collect(),
            Self::Repeat(_, body) => body.iter().flat_map(Self::formulas).collect(),
        }
    }
}

impl Program {
    pub fn slider_values(&self, settings: &Settings) -> Vec<f32> {
        self.sliders.iter().map(|slider| settings.value(&slider.name).unwrap_or(slider.value)).collect()
    }

    pub fn field_names(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(|field| field.name.as_str()).filter(|&name| name != TOUCH)
    }

    pub fn readout_names(&self) -> impl Iterator<Item = &str> {
        self.readouts.iter().map(|(name, _)| name.as_str())
    }

    /// The sums in a tick, or in the start if those are more. A row costs a little more than its cells.
    pub fn work(&self) -> f64 {
        let of = |statements: &[Statement]| statements.iter().map(Statement::work).sum::<f64>();
        let rims: f64 = self.walls().map(Formula::work).sum();
        let each_cell = of(&self.tick).max(of(&self.start)) * (1.0 + rims / self.grid.1 as f64);
        (each_cell + self.watched().map(Formula::work).sum::<f64>())
            * ((self.grid.0 + 32) * (self.grid.1 + 2)) as f64
    }

    pub(crate) fn field(&self, name: &str) -> Option<usize> {
        self.fields.iter().position(|field| field.name == name)
    }

    /// How many cells beyond the edges anything reads this field.
    pub(crate) fn reach(&self, field: usize) -> usize {
        let formulas: Vec<_> =
            self.start.iter().chain(&self.tick).flat_map(Statement::formulas).chain(self.watched()).collect();
        let reaches = |cells: i32| {
            let is_so_far = |part: &Formula| match *part {
                Formula::Cell(read, [x, y]) => read == field && x.abs().max(y.abs()) >= cells,
                Formula::Blend(read, _) => read == field && cells <= 2,
                _ => false,
            };
            formulas.iter().any(|formula| formula.has(&is_so_far))
        };
        (1..=FURTHEST).filter(|&cells| reaches(cells)).count()
    }

    fn watched(&self) -> impl Iterator<Item = &Formula> {
        self.show
            .iter()
            .chain(self.arrows.iter().flatten())
            .chain(self.readouts.iter().map(|(_, formula)| formula))
    }

    fn walls(&self) -> impl Iterator<Item = &Formula> {
        let edges = self.fields.iter().flat_map(|field| &field.edges);
        edges.filter_map(|edge| if let Edge::Wall(value) = edge { Some(value) } else { None })
    }
}
