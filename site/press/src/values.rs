//! The `{{ … }}` references that put the engine's numbers into prose.

use std::sync::LazyLock;

use paperwind_core::DT;
use paperwind_kit::Outcome;
use paperwind_scenes::tables::facts::{self, Fact};

use crate::library::Library;
use crate::lookup::Lookup;
use crate::prelude::*;
use crate::results;

pub static FACTS: LazyLock<Vec<Fact>> = LazyLock::new(facts::all);

pub struct Value {
    pub number: f64,
    /// Rounded as the reference asks.
    pub shown: String,
    /// Paragraphs that say where it came from.
    pub origin: Markup,
}

/// Each way to join two terms: its sign, its words and its sum.
type Operator = (&'static str, &'static str, fn(f64, f64) -> f64);

const OPERATORS: [Operator; 2] = [
    (" / ", "the first of these over the second", |a, b| a / b),
    (" off ", "how far the first of these is from the second, as a share of it", |a, b| (a / b - 1.0).abs()),
];

/// Values for one page, whose way to the top of the site is `root`.
#[derive(Clone, Copy)]
pub struct Values<'a> {
    pub library: &'a Library,
    pub root: &'a str,
}

impl Values<'_> {
    /// A term, or two joined by an operator, and then perhaps `:2` for decimals or `:%0` for a percentage.
    pub fn evaluate(self, reference: &str) -> Result<Value> {
        let (expression, format) =
            reference.split_once(" :").map_or((reference, None), |(a, b)| (a, Some(b.trim())));
        let joined =
            OPERATORS.iter().find_map(|operator| Some((operator, expression.split_once(operator.0)?)));
        let (number, origin) = match joined {
            Some(((_, words, sum), (first, second))) => {
                let (first, second) = (self.term(first)?, self.term(second)?);
                (sum(first.0, second.0), markup![tag!(p, "This is ", words, "."), first.1, second.1])
            }
            None => self.term(expression)?,
        };
        ensure!(number.is_finite(), "“{expression}” is not a number");
        let decimals = |text: &str| text.parse().ok().filter(|&decimals: &usize| decimals <= 9);
        let places = format.map(|format| (format.strip_prefix('%').and_then(decimals), decimals(format)));
        let shown = match places {
            None => number::brief(number, 3),
            Some((Some(decimals), _)) => number::fixed(100.0 * number, decimals),
            Some((_, Some(decimals))) => number::fixed(number, decimals),
            Some(_) => bail!("a value’s format is like :2 for two decimals, or :%0 for a whole percentage"),
        };
        Ok(Value { number, shown, origin })
    }

    /// Fails unless `A < B`, `A > B` or `A = B` holds. Either side may be a plain number.
    pub fn check(self, claim: &str) -> Result<()> {
        let sides = [" < ", " > ", " = "].into_iter().find_map(|sign| Some((sign, claim.split_once(sign)?)));
        let (sign, (left, right)) = sides.context("a claim is two values with <, > or = between them")?;
        let side =
            |text: &str| text.trim().parse().or_else(|_| self.evaluate(text).map(|value| value.number));
        let (left, right) = (side(left)?, side(right)?);
        let holds =
            [(" < ", left < right), (" > ", left > right), (" = ", left == right)].contains(&(sign, true));
        ensure!(holds, "this claim does not hold: it comes to {left}{sign}{right}");
        Ok(())
    }

    fn term(self, term: &str) -> Result<(f64, Markup)> {
        let library = self.library;
        let link = |path: &str, words: &str| link(&format!("{}{path}", self.root), words);
        let rerun = |id: &str, query: &str, tick: u32| {
            let pairs = query.split('&').filter(|pair| !pair.starts_with("until="));
            let query = format!("{}until={tick}", pairs.map(|pair| format!("{pair}&")).collect::<String>());
            let here = link(&format!("demo/{id}/?{query}"), "Run it again here");
            markup![here, ", or with ", code(&format!("paperwind run {id} '{query}'")), "."]
        };
        let (number, kind, what) = match term.split_whitespace().collect::<Vec<_>>()[..] {
            ["const", name] => {
                let fact = FACTS.iter().find(|fact| fact.name == name);
                let fact =
                    fact.with_context(|| format!("there is no constant called “{name}” in facts.rs"))?;
                let name = link(&format!("data/#const-{name}"), name);
                let what = markup![name, ", and in the source ", code(fact.formula), "."];
                (fact.value.into(), "A constant of the engine", what)
            }
            ["run", id, query, readout, ref expected @ ..] if expected.len() <= 1 => {
                let (index, ending) = (readout_index(id, readout)?, results::ending(id, query)?);
                check_outcome(ending.outcome, expected.first().copied())
                    .with_context(|| format!("cannot quote the run {id} '{query}'"))?;
                let fault = match ending.outcome {
                    Outcome::Ok => String::new(),
                    fault => format!(" that {}", fault.words()),
                };
                let when = format!(" at tick {} of a run{fault}. ", ending.tick);
                let what = markup![code(readout), when, rerun(id, query, ending.tick)];
                (ending.readouts[index].into(), "Computed", what)
            }
            ["when", id, query, event] => {
                let (readout, value) = event.split_once('=').context("an event is written READOUT=VALUE")?;
                let tick = results::first_tick(id, query, readout_index(id, readout)?, value.parse()?)?;
                let what = markup!["the seconds until ", code(event), " in a run. ", rerun(id, query, tick)];
                ((tick as f32 * DT).into(), "Computed", what)
            }
            ["table", name, row, column] => {
                let table = library.table(name)?;
                let place = link(&format!("data/#table-{name}"), &format!("the table {name}"));
                let cell = markup![code(column), " at ", code(&row.replace('+', " "))];
                let what = markup![cell, " in ", place, ". ", table.spec.method];
                (Lookup::table(table).number(row, column)?, "Computed", what)
            }
            ["published", name, row, column] => {
                let (sheet, work) = library.published(name)?;
                let file = link(&format!("data/published/{name}.csv"), &format!("{name}.csv"));
                let what = markup![code(column), " in ", file, ". ", work.in_full()];
                (Lookup::sheet(&sheet).number(row, column)?, "Published, and not ours", what)
            }
            ["measured", key] => {
                let (sheet, row) = (library.sheet("measured/bench.csv")?, format!("key={key}"));
                let (machine, yours) =
                    (Lookup::sheet(&sheet).cell(&row, "machine")?, link("device/", "Time your own device"));
                let what =
                    markup![code(key), " from ", code("./dev bench"), ", in ", machine, ". ", yours, "."];
                (Lookup::sheet(&sheet).number(&row, "value")?, "Measured on one machine", what)
            }
            _ => bail!(
                "cannot read the value “{}”; write const NAME, run DEMO QUERY READOUT, when DEMO QUERY READOUT=VALUE, \
                 table NAME ROW COLUMN, published NAME ROW COLUMN, measured KEY or cite KEY",
                term.trim()
            ),
        };
        Ok((number, tag!(p, tag!(strong, format!("{kind}: {}.", number::brief(number, 6))), " It is ", what)))
    }
}

/// A page may quote a run that is no result only by naming its outcome.
fn check_outcome(outcome: Outcome, expected: Option<&str>) -> Result<()> {
    let (name, words) = (outcome.name(), outcome.words());
    match expected {
        None => {
            ensure!(outcome == Outcome::Ok, "it {words}; if that is the point, put {name} after the readout")
        }
        Some(expected) => ensure!(expected == name, "its outcome is {name}, and not “{expected}”"),
    }
    Ok(())
}

fn readout_index(id: &str, name: &str) -> Result<usize> {
    let spec = catalogue::find(id).map_err(Error::msg)?;
    spec.readout_index(name).with_context(|| format!("the demo {id} has no readout called “{name}”"))
}
