//! Prints runs and sweeps as CSV, each row as soon as it is known.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc;

use paperwind_kit::Outcome;
use paperwind_kit::columns::Columns;
use paperwind_kit::export::Format;
use paperwind_kit::query::Query;
use paperwind_kit::recording::Recording;
use paperwind_kit::sheet::csv_writer;
use paperwind_scenes::sweep::{self, Sweep};
use paperwind_scenes::{Run, catalogue};

use crate::meter::Meter;

type Done = Result<(), Box<dyn Error>>;

struct Stream<Out: Write> {
    csv: csv::Writer<Out>,
    meter: Meter,
    /// Rows and the meter may then be on one screen.
    is_on_screen: bool,
}

impl<Out: Write> Stream<Out> {
    fn begin(out: Out, header: &[String]) -> csv::Result<Self> {
        let (csv, meter) = (csv_writer(out), Meter::on_stderr());
        let mut stream = Self { csv, meter, is_on_screen: io::stdout().is_terminal() };
        stream.print(header)?;
        Ok(stream)
    }

    fn print(&mut self, row: &[String]) -> csv::Result<()> {
        if self.is_on_screen {
            self.meter.wipe();
        }
        self.csv.write_record(row)?;
        Ok(self.csv.flush()?)
    }
}

pub fn run(out: impl Write, id: &str, query: &str, columns: Columns) -> Done {
    let (run, until) = Run::begun(id, query)?;
    follow(out, run, until, columns, |_| {})
}

pub fn replay(out: impl Write, recording: &Recording, columns: Columns) -> Done {
    let run = Run::new(recording.setup.settings(catalogue::SPECS));
    follow(out, run, Some(recording.ticks), columns, |run| recording.act_on(run))
}

/// `act` has its turn at each tick, before that tick's row.
fn follow(
    out: impl Write,
    mut run: Run,
    until: Option<u32>,
    columns: Columns,
    act: impl Fn(&mut Run),
) -> Done {
    let mut stream = Stream::begin(out, &columns.header(&run))?;
    act(&mut run);
    while !run.is_over(until) {
        stream.print(&columns.row(&run, false))?;
        stream.meter.show(run.share_done(until));
        run.step();
        act(&mut run);
    }
    stream.print(&columns.row(&run, true))?;
    stream.meter.wipe();
    warn_of_outcome(&run, "its last row is");
    Ok(())
}

pub fn fields(out: impl Write, id: &str, query: &str, format: Format) -> Done {
    let ((mut run, until), mut meter) = (Run::begun(id, query)?, Meter::on_stderr());
    // A demo with none is refused before any work.
    run.fields()?;
    if format == Format::Npy && io::stdout().is_terminal() {
        return Err("npy is not text; send it to a file with > field.npy".into());
    }
    run.finish(until, &mut |share| meter.show(share));
    meter.wipe();
    let mut out = io::BufWriter::new(out);
    format.write(&run.fields()?, &mut out)?;
    out.flush()?;
    warn_of_outcome(&run, "its fields are");
    Ok(())
}

fn warn_of_outcome(run: &Run, what: &str) {
    let (outcome, tick) = (run.outcome(), run.tick());
    if outcome != Outcome::Ok {
        let (name, words) = (outcome.name(), outcome.words());
        eprintln!("paperwind: warning: this run {words} by tick {tick}, so {what} not a result ({name})");
    }
}

pub fn sweep(out: impl Write, sweep: &Sweep, has_units: bool) -> Done {
    let plan = sweep.plan()?;
    if let Some(setting) = sweep.held_down() {
        eprintln!("paperwind: each run has {setting}, the most that every option allows");
    }
    let header = sweep.header()?;
    let header = if has_units { sweep::with_units(sweep.spec()?, &header) } else { header };
    let mut stream = Stream::begin(out, &header)?;
    let (mut shares, mut waiting, mut rows) = (vec![0.0; plan.len()], BTreeMap::new(), Vec::new());
    for (step, news) in on_every_core(plan) {
        match news {
            News::Share(share) => shares[step] = share,
            News::Row(row) => (shares[step], _) = (1.0, waiting.insert(step, row)),
        }
        while let Some(row) = waiting.remove(&rows.len()) {
            stream.print(&row)?;
            rows.push(row);
        }
        stream.meter.show(shares.iter().sum::<f32>() / shares.len() as f32);
    }
    stream.meter.wipe();
    if let Some(warning) = sweep::warning(&sweep.param, &rows) {
        eprintln!("paperwind: warning: {warning}; only the rows marked ok are results");
    }
    Ok(())
}

/// Of one step of a sweep.
enum News {
    Share(f32),
    Row(Vec<String>),
}

/// The steps are begun in order, and may end in any.
fn on_every_core(plan: Vec<(String, Query)>) -> mpsc::Receiver<(usize, News)> {
    let (sender, receiver) = mpsc::channel();
    for (step, (value, query)) in plan.into_iter().enumerate() {
        let sender = sender.clone();
        rayon::spawn_fifo(move || {
            let mut told = 0.0;
            let row = sweep::run_step(value, query, &mut |share| {
                if share >= told + 0.01 {
                    told = share;
                    _ = sender.send((step, News::Share(share)));
                }
            });
            _ = sender.send((step, News::Row(row)));
        });
    }
    receiver
}
