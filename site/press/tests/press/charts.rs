//! Charts from a sweep and from a CSV file.

use paperwind_kit::sheet::Sheet;
use paperwind_scenes::Run;

use crate::{assert_faults, assert_has, html_of, site_with};

const TRIAL: &str = "Depth (cm),Left,Right,Note\n1,10,12,\"calm, dry\"\n2,20.5,,\n4,41,39,<b>\n";
const COLUMNS: &str = "file = '/trial.csv'\nx = 'Depth (cm)'\ny = ['Left', 'Right']\n";
const GAPS: &str = "demo = 'football'\nparameter = 'gap'\nquery = 'speed=600&until=30'\n";

fn block(kind: &str, settings: &str) -> String {
    format!("```chart {kind} trial\n+++\n{settings}\n+++\nThe *caption*.\n```\n\n")
}

fn csv_block(more: &str) -> String {
    block("csv", &format!("{COLUMNS}source = 'Class 9, after {{{{cite known}}}}.'\n{more}"))
}

/// The page, and the chart's download.
fn pressed(csv: &str, markdown: &str) -> Result<(String, String), String> {
    let site = site_with(&[("trial.csv", csv.as_bytes())], markdown)?;
    Ok((
        html_of(&site, "try/"),
        String::from_utf8(site.attachments["data/charts/trial.csv"].clone()).unwrap(),
    ))
}

#[test]
fn a_sweep_is_charted_from_real_runs_with_its_table_download_and_command() {
    let settings = format!(
        "{GAPS}from = 20\nto = 45.0\nsteps = 2\nreadouts = ['peak', 'wind']\n\
         levels = [{{ label = 'blows out', at = 'const candle.blow-out' }}]"
    );
    let (html, csv) =
        pressed("", &(block("sweep", &settings) + "[Its CSV](/data/charts/trial.csv)")).unwrap();
    let sheet = Sheet::from_csv(&csv).unwrap();
    assert_eq!(sheet.rows.len(), 2);
    for (row, gap) in sheet.rows.iter().zip(["20", "45"]) {
        let peak =
            Run::of("football", &format!("speed=600&gap={gap}&until=30")).unwrap().readout("peak").unwrap();
        assert_eq!([&row[0], &row[3]], [gap, &peak.to_string()]);
        assert_has(&html, &[&format!(">{}</td>", paperwind_kit::number::compact(peak.into(), 4))]);
    }
    assert_has(
        &html,
        &[
            r#"id="chart-trial""#,
            r#"id="table-trial""#,
            r#"href="../data/charts/trial.csv" download"#,
            "paperwind sweep football gap 'speed=600&amp;until=30' --from 20 --to 45 --steps 2<",
            "The <em>caption</em>.",
            "Wind at the flame</li>",
            "blows out",
        ],
    );
}

#[test]
fn a_sweep_of_a_choice_has_a_row_for_each_option() {
    let settings = "demo = 'fan'\nparameter = 'tool'\nquery = 'until=2'\nreadouts = ['fastest-wind']";
    let (html, csv) = pressed("", &block("sweep", settings)).unwrap();
    let (drawing, _) = html.split_once("table-trial").unwrap();
    assert!(drawing.contains("dryer") && csv.contains("\r\ndryer,2,"), "{html}");
    assert_has(&html, &["paperwind sweep fan tool 'until=2'<"]);
}

#[test]
fn a_file_is_charted_with_its_source_and_never_as_computed() {
    let (html, csv) = pressed(TRIAL, &csv_block("heading = 'Pressure, Pa'")).unwrap();
    assert_eq!(csv, TRIAL.replace('\n', "\r\n"));
    assert_has(
        &html,
        &[
            "Chart of Pressure, Pa against Depth (cm)",
            "These figures were not computed here. Source: Class 9, after <a class=\"cite\"",
            r#"<td class="number">20.5</td><td class="number"></td>"#,
            "<td>&lt;b&gt;</td>",
        ],
    );
    assert!(!html.contains("Engine") && !html.contains("Recompute"));
    let wide = html
        .split(r#"id="chart-trial""#)
        .nth(1)
        .unwrap()
        .split("on-wide")
        .nth(1)
        .unwrap()
        .split("</svg>")
        .next()
        .unwrap();
    assert_eq!(
        wide.split('<').filter(|tag| tag.starts_with("circle") && tag.contains("--ink-wind")).count(),
        3
    );
}

#[test]
fn a_file_gives_the_same_chart_however_it_was_saved() {
    let expected = pressed(TRIAL, &csv_block("")).unwrap();
    let saved = [
        format!("\u{feff}{}\r\n", TRIAL.replace('\n', "\r\n")),
        TRIAL.replace('\n', "\r").trim_end().into(),
        format!("\n{TRIAL},,,\n  \n").replace("\n2,20.5,", "\n\n 2 , 20.5 ,"),
        TRIAL.replace('\n', ",\n"),
        "Depth (cm);Left;Right;Note\n1;10;12;calm, dry\n2;20,5;;\n4;41;39;<b>\n".into(),
        "Depth (cm)\tLeft\tRight\tNote\n1\t10\t12\tcalm, dry\n2\t20.5\t\t\n4\t41\t39\t<b>\n".into(),
        TRIAL.replace("20.5", "\"20,5\""),
    ];
    for csv in saved {
        assert_eq!(pressed(&csv, &csv_block("")).as_ref(), Ok(&expected), "{csv:?}");
    }
}

#[test]
fn a_bad_file_fails_with_its_own_line_and_the_page_s() {
    let head = "Depth (cm),Left,Right,Note\n";
    let faults = [
        (format!("{head}\n1,2,3,\"two\nlines\"\n\n2,n/a,3,\n"), 6, "“Left” is “n/a”"),
        (format!("{head}1,\"1,250\",3,\n"), 2, "not a plain number"),
        (format!("{head},2,3,\n"), 2, "“Depth (cm)” is “”"),
        (format!("{head}1,2,3,\n\n2,3\n"), 4, "as many cells as line 1"),
        (format!("{head}1,2,3,\"open\n2,3,4,\n"), 2, "never closed"),
        (format!("{head}1,2,,\n"), 1, "“Right” is empty"),
        (format!("{head}{}", "1,2,3,\n".repeat(1001)), 1, "1 to 1000 rows"),
        (format!("Our trial\n{TRIAL}"), 2, "must name the columns"),
        (TRIAL.replace("Left", "Lift"), 1, "no column called “Left”"),
        (TRIAL.replace("Note", "Left"), 1, "more than one column"),
        ("Depth;Left;Right\n1,5;2;3\n".into(), 1, "names Depth, Left, Right"),
        ("Depth (cm);Left;Right;a, b, c, d, e, f\n1;2;x;\n".into(), 2, "“Right” is “x”"),
        ("Depth (cm);Left;Right\n1,5;2;3\n2;1.250;3\n".into(), 3, "“1,5” on line 2 has a comma"),
        (String::new(), 1, "empty"),
    ];
    for (csv, line, cause) in faults {
        let error = pressed(&csv, &csv_block("")).unwrap_err();
        assert_has(&error, &["try.md:7: ", &format!("trial.csv:{line}: "), cause]);
    }
}

#[test]
fn a_bad_chart_fails_with_its_line_and_cause() {
    let gaps = |more: &str| block("sweep", &format!("{GAPS}{more}"));
    let unstable =
        "demo = 'basin'\nparameter = 'seed'\nsteps = 2\nquery = 'particles=1000&substeps=0&until=30'";
    assert_faults(
        &[("trial.csv", b"Depth (cm),Left,Right\n0,1,2\n1,2,3e9\n")],
        &[
            (
                &block("sweep", &format!("{unstable}\nreadouts = ['speed']")),
                0,
                "2 of 2 runs blew up (seed 1, 9)",
            ),
            (&gaps("readouts = ['peek']"), 0, "no readout called “peek”; it has wind"),
            (&gaps("readouts = ['peak', 'passes']"), 0, "different units"),
            (&gaps("readouts = []"), 0, "from 1 to 4"),
            (&gaps("readouts = ['peak']\nto = 900"), 0, "the sweep reaches 900"),
            (&gaps("readout = 'peak'"), 5, "unknown field `readout`"),
            (&block("csv", COLUMNS), 2, "missing field `source`"),
            (&block("csv", &format!("{COLUMNS}source = ' '")), 0, "where the figures came from"),
            (&csv_block("").replace("/trial", "/lost"), 0, "no file at"),
            (&csv_block("log = 'both'"), 0, "a log axis cannot show"),
            (&csv_block(""), 0, "an axis cannot label"),
            ("```chart csv\n```", 0, "needs a name"),
            ("```chart csv trial\nWords.\n```", 1, "a chart must start with its settings"),
        ],
    );
}

#[test]
fn two_pages_cannot_give_one_name_to_different_figures() {
    let other = format!("+++\nroute = 'other/'\ntitle = 'T'\nsummary = 'S'\n+++\n{}", csv_block(""));
    let files: [(&str, &[u8]); 2] = [("trial.csv", TRIAL.as_bytes()), ("pages/other.md", other.as_bytes())];
    let sweep = block("sweep", &format!("{GAPS}steps = 2\nreadouts = ['peak']"));
    assert_faults(&files, &[(&sweep, 0, "other.md:6; give one of them another name")]);
}
