//! `paperwind`: the site's scenes and tables, headless.

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use paperwind_scenes::query::{Query, excerpt};
use paperwind_scenes::share::{self, Shared};
use paperwind_scenes::sheet::csv_writer;
use paperwind_scenes::sweep::{DEFAULT_STEPS, Sweep};
use paperwind_scenes::{ENGINE_VERSION, Run, catalogue, tables};

/// Runs Paperwind's demos and computes its data tables, on the engine that the site uses.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the demos, with their parameters and readouts, and the tables
    List,
    /// Run a demo and print its readouts at every tick, as CSV; the last row has the state's hash
    Run {
        /// The demo, such as fan
        id: String,
        /// Settings as in the demo's address, such as 'tool=dryer&until=180'
        #[arg(default_value = "")]
        query: String,
    },
    /// Run a demo once for each value of a parameter, and print the readouts at the end of each run, as CSV
    #[command(allow_negative_numbers = true)]
    Sweep {
        /// The demo, such as football
        id: String,
        /// The parameter, such as speed
        param: String,
        /// The other settings, such as 'until=240'
        #[arg(default_value = "")]
        query: String,
        /// The first value [default: the parameter's lowest]
        #[arg(long)]
        from: Option<f32>,
        /// The last value [default: the parameter's highest]
        #[arg(long)]
        to: Option<f32>,
        /// How many evenly spaced values; a choice or a switch runs each of its options instead
        #[arg(long, default_value_t = DEFAULT_STEPS)]
        steps: u32,
    },
    /// Replay a shared run, gestures and all, and print the same CSV as `run`
    Replay {
        /// A .paperwind file, or a link that holds #run=
        run: String,
    },
    /// Compute a data table and print it as CSV
    Table {
        /// The table, such as gust
        table: String,
    },
}

enum Failure {
    BadInput(String),
    Output(io::Error),
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::BadInput(message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<csv::Error> for Failure {
    fn from(error: csv::Error) -> Self {
        match error.into_kind() {
            csv::ErrorKind::Io(error) => Self::Output(error),
            other => Self::Output(io::Error::other(format!("{other:?}"))),
        }
    }
}

fn main() -> ExitCode {
    let out = &mut io::stdout().lock();
    let outcome = match Arguments::parse().command {
        Command::List => list(out),
        Command::Run { id, query } => run(out, &id, &query),
        Command::Sweep { id, param, query, from, to, steps } => {
            sweep(out, &Sweep { id, query, param, from, to, steps })
        }
        Command::Replay { run } => replay(out, &run),
        Command::Table { table: name } => table(out, &name),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has all it wants.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Output(error)) => {
            eprintln!("paperwind: cannot write the output: {error}");
            ExitCode::FAILURE
        }
        Err(Failure::BadInput(message)) => {
            eprintln!("paperwind: {message}");
            ExitCode::from(2)
        }
    }
}

fn list(out: &mut impl Write) -> Result<(), Failure> {
    writeln!(out, "Demos (each also takes seed and until)")?;
    for spec in catalogue::SPECS {
        writeln!(out, "\n  {}", spec.id)?;
        for param in spec.params {
            let unit = if param.unit().is_empty() { String::new() } else { format!(" ({})", param.unit()) };
            let default = param.spell(param.default);
            writeln!(out, "    {:<13}{}{unit}; default {default}", param.name, spec.range_text(param))?;
        }
        let readouts: Vec<_> = spec.readouts.iter().map(|readout| readout.name).collect();
        writeln!(out, "    readouts: {}", readouts.join(", "))?;
    }
    writeln!(out, "\nTables\n")?;
    for table in tables::TABLES {
        let slow = if table.slow_runs().is_some() { " (slow: up to a few minutes)" } else { "" };
        writeln!(out, "  {:<20}{}{slow}", table.name, table.title)?;
    }
    Ok(())
}

fn run(out: &mut impl Write, id: &str, query: &str) -> Result<(), Failure> {
    let spec = catalogue::find(id)?;
    let query = Query::parse_strictly(spec, query)?;
    let mut run = Run::new(query.settings);

    let mut csv = csv_writer(out);
    csv.write_record(run.header())?;
    while !run.is_over(query.until) {
        csv.write_record(run.row(false))?;
        run.step();
    }
    csv.write_record(run.row(true))?;
    Ok(csv.flush()?)
}

fn sweep(out: &mut impl Write, sweep: &Sweep) -> Result<(), Failure> {
    Ok(out.write_all(sweep.run(&mut |_| {})?.to_csv().as_bytes())?)
}

fn replay(out: &mut impl Write, source: &str) -> Result<(), Failure> {
    let mut bytes = Vec::new();
    if source.contains(&format!("#{}", share::MARK)) {
        bytes.extend(source.bytes());
    } else {
        // Enough to find that it is too large, without reading it all.
        let read = File::open(source)
            .and_then(|file| file.take(3 * share::MOST_BYTES as u64).read_to_end(&mut bytes));
        read.map_err(|error| format!("cannot read “{}”: {error}", excerpt(source)))?;
    }
    let shared = Shared::unpack(&bytes).map_err(|cause| format!("cannot open that run: {cause}"))?;
    if shared.engine != ENGINE_VERSION {
        eprintln!(
            "paperwind: this was made with engine {}, and may differ on {ENGINE_VERSION}",
            shared.engine
        );
    }
    Ok(out.write_all(shared.recording.replay(&mut |_| {}).to_csv().as_bytes())?)
}

fn table(out: &mut impl Write, name: &str) -> Result<(), Failure> {
    Ok(out.write_all(tables::find(name)?.compute().to_csv().as_bytes())?)
}
