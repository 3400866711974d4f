use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use paperwind_scenes::{Run, catalogue, tables};

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_paperwind"));
    command.args(arguments).current_dir(std::env::temp_dir());
    command
}

fn output(arguments: &[&str]) -> String {
    let output = command(arguments).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Its stdout and its stderr.
fn warned(arguments: &[&str]) -> [String; 2] {
    let output = command(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

fn column(csv: &str, name: &str) -> Vec<String> {
    let mut rows = csv.lines().map(|line| line.split(','));
    let index = rows.next().unwrap().position(|heading| heading == name).unwrap();
    rows.map(|mut row| row.nth(index).unwrap().into()).collect()
}

#[test]
fn list_names_every_demo_and_table() {
    let list = output(&["list"]);
    let mut names =
        catalogue::SPECS.iter().map(|spec| spec.id).chain(tables::TABLES.iter().map(|table| table.name));
    assert!(names.all(|name| list.lines().any(|line| line.split_whitespace().next() == Some(name))));
}

#[test]
fn a_sweep_gives_the_same_bytes_on_any_number_of_cores_and_units_if_asked() {
    // Its first steps take the longest.
    let arguments = ["sweep", "football", "speed", "--steps", "12"];
    let on = |cores| command(&arguments).env("RAYON_NUM_THREADS", cores).output().unwrap().stdout;
    assert_eq!(on("1"), on("7"));
    let [plain, with_units] = [&[][..], &["--units"]].map(|more| output(&[&arguments, more].concat()));
    assert!(
        plain.starts_with("speed,tick,wind,")
            && with_units.starts_with("speed (cells/s),tick,wind (cells/s),"),
        "{with_units}"
    );
    assert!(plain.lines().skip(1).eq(with_units.lines().skip(1)));
}

#[test]
fn a_sweep_marks_each_run_whose_grid_is_too_coarse() {
    let [csv, warning] = warned(&["sweep", "tunnel", "re", "shape=circle&grid=16&until=1", "--steps", "2"]);
    assert_eq!(column(&csv, "outcome"), ["unsettled", "coarse"]);
    assert!(warning.contains("coarse"), "{warning}");
}

#[test]
fn run_prints_each_tick_and_ends_on_the_hash() {
    let csv = output(&["run", "football", "speed=200&until=30"]);
    let lines: Vec<_> = csv.lines().collect();
    assert_eq!(
        (lines[0], lines[1], lines.len()),
        ("tick,wind,peak,lit,passes,snuffed,hash", "0,0,0,1,0,0,", 32)
    );
    assert!(
        lines[31].starts_with("30,")
            && lines[31].ends_with(&Run::of("football", "speed=200&until=30").unwrap().hash())
    );
}

#[test]
fn without_until_a_run_goes_to_the_scene_s_own_end() {
    assert!(output(&["run", "co2"]).lines().last().unwrap().starts_with("1200,"));
}

#[test]
fn table_prints_the_site_s_csv() {
    assert_eq!(output(&["table", "reach"]), tables::find("reach").unwrap().compute().to_csv());
}

#[test]
fn sweep_prints_a_row_for_each_value() {
    let csv = output(&["sweep", "co2", "tilt", "until=5", "--from", "-0.2", "--to", "0.2", "--steps", "3"]);
    let starts: Vec<_> =
        csv.lines().map(|line| line.splitn(3, ',').take(2).collect::<Vec<_>>().join(",")).collect();
    assert_eq!(starts, ["tilt,tick", "-0.2,5", "0,5", "0.2,5"]);
}

#[test]
fn a_run_that_is_no_result_is_printed_with_a_warning() {
    let [csv, warning] = warned(&["run", "basin", "substeps=0&until=200"]);
    assert!(csv.lines().count() == 202 && warning.contains("blew up by tick 200"), "{warning}");
    let [_, warning] = warned(&["run", "cavity", "grid=16&until=5"]);
    assert!(warning.contains("did not settle"), "{warning}");
    assert_eq!(warned(&["run", "cavity", "grid=16"])[1], "");
}

#[test]
fn a_sweep_gives_each_run_s_outcome_and_warns_of_the_bad_ones() {
    let [csv, warning] = warned(&["sweep", "basin", "substeps", "particles=1000&until=120"]);
    assert_eq!(column(&csv, "outcome"), ["blew-up", "ok"]);
    assert!(warning.contains("1 of 2 runs blew up (substeps 0)"), "{warning}");
}

#[test]
fn large_seeds_and_brute_force_can_be_swept() {
    let csv = output(&["sweep", "football", "seed", "--from", "20261225", "--to", "20261229"]);
    assert_eq!(column(&csv, "seed"), ["20261225", "20261226", "20261227", "20261228", "20261229"]);
    let csv = output(&["sweep", "basin", "particles", "search=brute&until=1"]);
    assert_eq!(column(&csv, "particles").last().unwrap(), "1500");
    let [_, note] = warned(&["sweep", "basin", "search", "until=1"]);
    assert!(note.contains("each run has particles=1500"), "{note}");
}

#[test]
fn a_row_is_printed_before_the_work_for_the_next() {
    // Each prints less than a buffer holds, and its later rows are seconds of work. It is ended before them.
    let cases: [(&[&str], usize); 2] = [
        (&["run", "tank", "grid=512&solver=sor&iterations=200&until=60"], 62),
        (&["sweep", "basin", "particles", "until=600", "--steps", "3"], 4),
    ];
    for (arguments, whole) in cases {
        let mut child = command(arguments).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.nth(1).is_some());
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(2 + lines.count() < whole, "{arguments:?} printed all its rows at once");
    }
}

#[test]
fn replay_takes_a_file_or_its_link() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/run-v1-fan.paperwind");
    let replay = |source: &str| command(&["replay", source]).output().unwrap().stdout;
    assert!(replay(file).starts_with(b"tick,fastest-wind,"));
    assert_eq!(replay(file), replay(&std::fs::read_to_string(file).unwrap()));
}

#[test]
fn bad_input_exits_2_and_names_the_cause() {
    let cases: [(&[&str], &str); 9] = [
        (&["run", "fna"], "“fna”; the demos are"),
        (&["run", "football", "speed=NaN"], "from 10 to 600"),
        (&["run", "fan", "until=99999999"], "0 to 36000"),
        (&["table", "nope"], "“nope”; the tables are"),
        (&["blow"], "blow"),
        (&["sweep", "football", "speed", "--from", "-5"], "the sweep reaches -5"),
        (&["sweep", "football", "speed", "--steps", "1"], "from 2 to 101"),
        (&["replay", "nothing.paperwind"], "cannot read “nothing.paperwind”"),
        (&["replay", "https://example.org/demo/fan/#run=1.AAAA"], "damaged or cut short"),
    ];
    for (arguments, cause) in cases {
        let output = command(arguments).output().unwrap();
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &[][..]));
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause), "{arguments:?}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = command(&["run", "co2", "until=9000"]).stdout(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success());
}

const SHAPE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/shape.dat");

#[test]
fn a_shape_file_stands_for_its_outline_in_a_run_a_sweep_and_a_field() {
    let (query, outline) = ("grid=16&until=4", include_str!("../../../tests/fixtures/outline-v1.txt").trim());
    let spelled = format!("{query}&shape=own&outline={outline}");
    for start in [&["run", "tunnel"][..], &["sweep", "tunnel", "angle", "--steps", "2"], &["field", "tunnel"]]
    {
        let [csv, said] = warned(&[start, &[query, "--shape", SHAPE]].concat());
        assert!(said.starts_with("paperwind: Skipped line 1, “A made-up section"), "{said}");
        assert_eq!(csv, warned(&[start, &[&spelled]].concat())[0]);
        assert_ne!(csv, warned(&[start, &[query]].concat())[0], "control: the usual wing");
    }
}

#[test]
fn field_prints_each_cell_with_its_units_and_refuses_what_it_cannot_do() {
    let csv = output(&["field", "fan", "until=9"]);
    assert!(csv.starts_with("x_cells,y_cells,u_cells_per_s,v_cells_per_s,pressure_cells_per_s,warmth,"));
    assert_eq!(csv.lines().count(), 1 + 64 * 48);
    assert!(output(&["field", "basin", "until=1", "--format", "VTK"]).starts_with("# vtk DataFile"));
    for (arguments, cause) in [
        (&["field", "kernels"][..], "kernels has no fields"),
        (&["field", "fan", "--format", "xls"], "csv, vtk or npy"),
        (&["run", "fan", "--shape", SHAPE], "fan takes no --shape"),
        (&["run", "tunnel", "--shape", "no-such.dat"], "cannot read “no-such.dat”"),
        (
            &["run", "tunnel", "--shape", concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml")],
            "fewer than three points",
        ),
    ] {
        let output = command(arguments).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn a_run_can_carry_its_clock_and_settings() {
    let csv = output(&["run", "football", "gap=30&until=3", "--settings"]);
    assert_eq!(column(&csv, "setting-gap"), ["30"; 4]);
    assert_eq!(column(&csv, "clock")[3], "0.05");
}

const PROGRAM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/program.txt");

fn program_file(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, bytes).unwrap();
    path
}

#[test]
fn a_program_file_is_run_swept_and_tabled_however_it_was_saved() {
    let run = |path: &str| output(&["run", "workshop", "until=100", "--program", path]);
    assert!(column(&run(PROGRAM), "height")[100].starts_with("24.34"));
    let by_notepad = format!("\u{feff}{}", std::fs::read_to_string(PROGRAM).unwrap().replace('\n', "\r\n"));
    let wide: Vec<u8> = by_notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run(&program_file("notepad.txt", &by_notepad)), run(PROGRAM));
    assert_eq!(run(&program_file("wide.txt", wide)), run(PROGRAM));

    let swept = output(&["sweep", "workshop", "lift", "until=50", "--steps", "2", "--program", PROGRAM]);
    assert_eq!(column(&swept, "lift"), ["0", "0.05"]);
    let field = output(&["field", "workshop", "until=1", "--program", PROGRAM]);
    assert_eq!(field.lines().next(), Some("x,y,dye,v,u,crowding,p"));
}

#[test]
fn a_mistake_in_a_program_is_refused_with_its_line() {
    let path = program_file("wrong.txt", "tick\n  dye = dey + 1");
    for start in [&["run", "workshop"][..], &["field", "workshop"], &["export", "--to", "js"]] {
        let output = command(&[start, &["--program", &path]].concat()).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8_lossy(&output.stderr).contains("line 2, column 9: `dey`"), "{output:?}");
    }
}

#[test]
fn only_formulas_reach_an_exported_program() {
    let path = program_file("noted.txt", "tick # </script> \"\"\" secret $SOLVER\n  a = 1 # */ secret");
    for language in ["js", "python"] {
        let exported = output(&["export", "--program", &path, "--to", language]);
        assert!(exported.contains("= 1") && !exported.contains("secret"));
    }
}
