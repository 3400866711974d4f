//! The `{{ … }}` references that put the engine's numbers into prose.

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use paperwind_core::DT;
use paperwind_scenes::sheet::Sheet;
use paperwind_scenes::{catalogue, facts, number};

use crate::html::{code, link, text};
use crate::library::Library;
use crate::results;

pub struct Value {
    pub number: f64,
    /// Rounded as the reference asks.
    pub shown: String,
    /// Paragraphs that say where it came from.
    pub origin_html: String,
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
        let (number, origin_html) = match joined {
            Some(((_, words, sum), (first, second))) => {
                let (first, second) = (self.term(first)?, self.term(second)?);
                (sum(first.0, second.0), format!("<p>This is {words}.</p>{}{}", first.1, second.1))
            }
            None => self.term(expression)?,
        };
        ensure!(number.is_finite(), "“{expression}” is not a number");
        let decimals = |text: &str| text.parse().ok().filter(|&decimals: &usize| decimals <= 9);
        let shown = match format.map(|format| (format.strip_prefix('%').and_then(decimals), decimals(format)))
        {
            None => number::brief(number, 3),
            Some((Some(decimals), _)) => number::fixed(100.0 * number, decimals),
            Some((_, Some(decimals))) => number::fixed(number, decimals),
            Some(_) => bail!("a value’s format is like :2 for two decimals, or :%0 for a whole percentage"),
        };
        Ok(Value { number, shown, origin_html })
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

    fn term(self, term: &str) -> Result<(f64, String)> {
        let (library, root) = (self.library, self.root);
        let rerun = |id: &str, query: &str, tick: u32| {
            let pairs = query.split('&').filter(|pair| !pair.starts_with("until="));
            let query = format!("{}until={tick}", pairs.map(|pair| format!("{pair}&")).collect::<String>());
            let (here, there) = (
                link(&format!("{root}demo/{id}/?{query}"), "Run it again here"),
                code(&format!("paperwind run {id} '{query}'")),
            );
            format!("{here}, or with {there}.")
        };
        let (number, kind, words) = match term.split_whitespace().collect::<Vec<_>>()[..] {
            ["const", name] => {
                let fact = facts::all().into_iter().find(|fact| fact.name == name);
                let fact =
                    fact.with_context(|| format!("there is no constant called “{name}” in facts.rs"))?;
                let name = link(&format!("{root}data/#const-{name}"), name);
                (
                    fact.value.into(),
                    "A constant of the engine",
                    format!("It is {name}, and in the source {}.", code(fact.formula)),
                )
            }
            ["run", id, query, readout] => {
                let (index, ending) = (readout_index(id, readout)?, results::ending(id, query)?);
                let words = format!(
                    "It is {} at tick {} of a run. {}",
                    code(readout),
                    ending.tick,
                    rerun(id, query, ending.tick)
                );
                (ending.readouts[index].into(), "Computed", words)
            }
            ["when", id, query, event] => {
                let (readout, value) = event.split_once('=').context("an event is written READOUT=VALUE")?;
                let tick = results::first_tick(id, query, readout_index(id, readout)?, value.parse()?)?;
                let words =
                    format!("It is the seconds until {} in a run. {}", code(event), rerun(id, query, tick));
                ((tick as f32 * DT).into(), "Computed", words)
            }
            ["table", name, row, column] => {
                let table = library.table(name)?;
                let place = link(&format!("{root}data/#table-{name}"), &format!("the table {name}"));
                let words = format!(
                    "It is {} at {} in {place}. {}",
                    code(column),
                    code(&row.replace('+', " ")),
                    text(table.spec.method)
                );
                (number_in(&table.to_sheet(), row, column)?, "Computed", words)
            }
            ["published", name, row, column] => {
                let (sheet, work) = library.published(name)?;
                let file = link(&format!("{root}data/published/{name}.csv"), &format!("{name}.csv"));
                (
                    number_in(&sheet, row, column)?,
                    "Published, and not ours",
                    format!("It is {} in {file}. {}", code(column), work.html()),
                )
            }
            ["measured", key] => {
                let (sheet, row) = (library.sheet("measured/bench.csv")?, format!("key={key}"));
                let machine = text(cell_in(&sheet, &row, "machine")?);
                let words = format!(
                    "It is {} from {}, in {machine}. {}.",
                    code(key),
                    code("./dev bench"),
                    link(&format!("{root}device/"), "Time your own device")
                );
                (number_in(&sheet, &row, "value")?, "Measured on one machine", words)
            }
            _ => bail!(
                "cannot read the value “{}”; write const NAME, run DEMO QUERY READOUT, when DEMO QUERY READOUT=VALUE, \
                 table NAME ROW COLUMN, published NAME ROW COLUMN, measured KEY or cite KEY",
                term.trim()
            ),
        };
        Ok((number, format!("<p><strong>{kind}: {}.</strong> {words}</p>", number::brief(number, 6))))
    }
}

fn readout_index(id: &str, name: &str) -> Result<usize> {
    let spec = catalogue::find(id).map_err(Error::msg)?;
    spec.readout_index(name).with_context(|| format!("the demo {id} has no readout called “{name}”"))
}

/// The rows that match `row`, which is written like a query. `*` matches any, and `~` in place of `=` allows for rounding.
pub fn rows_in<'a>(sheet: &'a Sheet, row: &str) -> Result<Vec<&'a Vec<String>>> {
    let mut rows: Vec<_> = sheet.rows.iter().collect();
    for pair in row.split('&').filter(|&pair| pair != "*") {
        let (name, value) = pair.split_once(['=', '~']).context("a row is picked by COLUMN=VALUE")?;
        let (index, value, slack) =
            (column_in(sheet, name)?, value.replace('+', " "), if pair.contains('~') { 0.005 } else { 0.0 });
        rows.retain(|row| match number::parse(&row[index]).zip(number::parse(&value)) {
            Some((found, wanted)) => (found - wanted).abs() <= slack * wanted.abs(),
            None => row[index] == value,
        });
    }
    Ok(rows)
}

pub fn column_in(sheet: &Sheet, name: &str) -> Result<usize> {
    sheet
        .header
        .iter()
        .position(|column| column == name)
        .ok_or_else(|| anyhow!("there is no column called “{name}”"))
}

fn cell_in<'a>(sheet: &'a Sheet, row: &str, column: &str) -> Result<&'a str> {
    let rows = rows_in(sheet, row)?;
    let [found] = rows[..] else { bail!("{} rows match “{row}”, and exactly one must", rows.len()) };
    Ok(&found[column_in(sheet, column)?])
}

fn number_in(sheet: &Sheet, row: &str, column: &str) -> Result<f64> {
    let cell = cell_in(sheet, row, column)?;
    cell.parse().with_context(|| format!("“{cell}” is not a number"))
}
