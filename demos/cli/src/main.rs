//! `paperwind`: the site's scenes and tables, headless.

mod file_start;
mod meter;
mod program_file;
mod shape_file;
mod stream;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use paperwind_formulas::export::Language;
use paperwind_kit::ENGINE_VERSION;
use paperwind_kit::columns::Columns;
use paperwind_kit::export::Format;
use paperwind_scenes::share::{self, Shared};
use paperwind_scenes::sweep::{DEFAULT_STEPS, Sweep};
use paperwind_scenes::{catalogue, tables};

use crate::file_start::read_start;
use crate::meter::Meter;
use crate::program_file::ProgramFile;
use crate::shape_file::ShapeFile;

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
    /// Run one trial of a demo and print its readouts at every tick, as CSV; the last row has the state's hash
    Run {
        /// The demo, such as fan
        id: String,
        /// Settings as in the demo's address, such as 'tool=dryer&until=180'
        #[arg(default_value = "")]
        query: String,
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        extras: Extras,
    },
    /// Run one trial of a demo and print what it then holds at each cell or particle, with units
    Field {
        /// The demo, such as tunnel
        id: String,
        /// Settings as in the demo's address, such as 'shape=circle&re=20'
        #[arg(default_value = "")]
        query: String,
        /// csv, vtk or npy
        #[arg(long, default_value = "csv", value_parser = |ending: &str| Format::named(ending).ok_or("it must be csv, vtk or npy"))]
        format: Format,
        #[command(flatten)]
        files: Files,
    },
    /// Run one trial for each value of a parameter, and print its last readouts and its outcome, as CSV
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
        from: Option<f64>,
        /// The last value [default: the highest that the other settings allow]
        #[arg(long)]
        to: Option<f64>,
        /// How many evenly spaced values; a choice or a switch runs each of its options instead
        #[arg(long, default_value_t = DEFAULT_STEPS)]
        steps: u32,
        /// Put each column's unit in brackets after its name
        #[arg(long)]
        units: bool,
        #[command(flatten)]
        files: Files,
    },
    /// Print a workshop program as one HTML file of JavaScript, or as a NumPy script
    Export {
        /// The demo whose own program to print, unless --program is given
        #[arg(default_value = "workshop")]
        id: String,
        /// Its sliders and seed, such as 'lift=0.03'
        #[arg(default_value = "")]
        query: String,
        #[command(flatten)]
        program: ProgramFile,
        /// js or python
        #[arg(long, value_parser = |name: &str| Language::named(name).ok_or("it must be js or python"))]
        to: Language,
    },
    /// Replay a shared run, gestures and all, and print the same CSV as `run`
    Replay {
        /// A .paperwind file, or a link that holds #run=
        run: String,
        #[command(flatten)]
        extras: Extras,
    },
    /// Compute a data table and print it as CSV
    Table {
        /// The table, such as gust
        table: String,
    },
}

#[derive(clap::Args)]
struct Files {
    #[command(flatten)]
    shape: ShapeFile,
    #[command(flatten)]
    program: ProgramFile,
}

impl Files {
    fn added_to(&self, id: &str, query: String) -> Result<String, String> {
        self.program.added_to(id, self.shape.added_to(id, query)?)
    }
}

#[derive(clap::Args)]
struct Extras {
    /// Add columns for the clock, in seconds, and for each setting at each tick
    #[arg(long)]
    settings: bool,
}

impl Extras {
    fn columns(&self) -> Columns {
        if self.settings { Columns::WithSettings } else { Columns::Readouts }
    }
}

fn main() -> ExitCode {
    let Err(failure) = obey(Arguments::parse().command, &mut io::stdout().lock()) else {
        return ExitCode::SUCCESS;
    };
    // Only writing fails with an I/O error. Bad input comes as words.
    let of_output = match failure.downcast_ref().map(csv::Error::kind) {
        Some(csv::ErrorKind::Io(error)) => Some(error),
        _ => failure.downcast_ref::<io::Error>(),
    };
    match of_output {
        // The reader, such as `head`, has all it wants.
        Some(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Some(error) => {
            eprintln!("paperwind: cannot write the output: {error}");
            ExitCode::FAILURE
        }
        None => {
            eprintln!("paperwind: {failure}");
            ExitCode::from(2)
        }
    }
}

fn obey(command: Command, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    match command {
        Command::List => Ok(list(out)?),
        Command::Run { id, query, files, extras } => {
            stream::run(out, &id, &files.added_to(&id, query)?, extras.columns())
        }
        Command::Field { id, query, format, files } => {
            stream::fields(out, &id, &files.added_to(&id, query)?, format)
        }
        Command::Sweep { id, param, query, from, to, steps, units, files } => {
            let query = files.added_to(&id, query)?;
            stream::sweep(out, &Sweep { id, query, param, from, to, steps }, units)
        }
        Command::Export { id, query, program, to } => {
            Ok(out.write_all(program.export(&id, query, to)?.as_bytes())?)
        }
        Command::Replay { run, extras } => stream::replay(out, &open(&run)?.recording, extras.columns()),
        Command::Table { table } => {
            let mut meter = Meter::on_stderr();
            let table = tables::find(&table)?.compute_with(&mut |share| meter.show(share));
            meter.wipe();
            Ok(out.write_all(table.to_csv().as_bytes())?)
        }
    }
}

fn list(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Demos (each also takes seed and until)")?;
    for spec in catalogue::SPECS.iter().map(|spec| spec.as_it_opens()) {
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

/// A shared run, from its link or its file.
fn open(source: &str) -> Result<Shared, String> {
    let is_link = ["#", "%23"].iter().any(|sign| source.contains(&format!("{sign}{}", share::MARK)));
    let bytes = if is_link { source.into() } else { read_start(source, 3 * share::MOST_BYTES)? };
    let shared = Shared::unpack(&bytes).map_err(|cause| format!("cannot open that run: {cause}"))?;
    if catalogue::find(&shared.recording.setup.id)?.may_differ_from(&shared.engine) {
        let made_with = &shared.engine;
        eprintln!("paperwind: this was made with engine {made_with}, and may differ on {ENGINE_VERSION}");
    }
    Ok(shared)
}
