use paperwind_core::Random;
use paperwind_formulas::{Machine, Program};

const FLUID: &str = include_str!("../../../tests/fixtures/program.txt");

fn after(text: &str, ticks: u32) -> Machine {
    let program = Program::read(text).unwrap();
    let sliders = program.sliders.iter().map(|slider| slider.value).collect();
    let mut machine = Machine::new(program, sliders, 1);
    (0..ticks).for_each(|_| machine.tick());
    machine
}

/// The bottom row of `a`, on a grid four cells wide.
fn row(lines: &str) -> [f32; 4] {
    let machine = after(&format!("grid 4 by 4\nstart\n{lines}"), 0);
    let field = machine.field("a").unwrap();
    [0, 1, 2, 3].map(|x| field(x, 0))
}

#[test]
fn the_whole_fluid_lifts_its_dye_to_the_known_height() {
    let height = |text: &str| after(text, 100).readout(0).unwrap();
    assert!((height(FLUID) - 24.34).abs() < 0.005);
    assert!((height(&FLUID.replace("repeat 20", "repeat 2")) - 24.34).abs() > 0.1, "control");
}

#[test]
fn case_indentation_and_a_phone_s_signs_do_not_matter() {
    let typed =
        FLUID.to_uppercase().replace('-', "−").replace('*', "×").replace("  ", "").replace(' ', "\u{a0}");
    assert_eq!(Program::read(&typed.replace('\n', "\r\n")), Program::read(FLUID));
}

#[test]
fn arithmetic_binds_as_it_does_on_paper() {
    for (formula, value) in [
        ("2 + 3 * 4", 14.0),
        ("-2^2", -4.0),
        ("2^3^2", 512.0),
        ("2^-1", 0.5),
        ("8 / 4 / 2", 1.0),
        ("1 - 2 - 3", -4.0),
        ("1 + 1 < 3", 1.0),
        ("if(0, 5, max(1, min(2, 3)))", 2.0),
        ("sum(x) + mean(y) + most(x) + least(y)", 32.0 + 2.0 + 3.5 + 0.5),
    ] {
        assert_eq!(row(&format!("a = {formula}")), [value; 4], "{formula}");
    }
}

#[test]
fn a_line_uses_only_old_values_and_each_edge_follows_its_rule() {
    assert_eq!(row("a, b = 1, 2\na, b = b, a\na = 10 * a + b"), [21.0; 4]);
    let beyond = |rule: &str, formula: &str| row(&format!("edges b: {rule}\nb = x\na = {formula}"));
    assert_eq!(beyond("wrap", "b[-1,0]"), [3.5, 0.5, 1.5, 2.5]);
    assert_eq!(beyond("copy", "b[1,0]"), [1.5, 2.5, 3.5, 3.5]);
    assert_eq!(beyond("0, right 9", "b[1,0]"), [1.5, 2.5, 3.5, 18.0 - 3.5]);
    assert_eq!(beyond("copy, left 7", "b(2 * x - 5, y)"), [7.0, 7.0, 7.0, 2.0]);
}

#[test]
fn a_mistake_names_its_place_and_its_cause() {
    for (right, wrong, expected) in [
        (
            "+ crowding)",
            "+ crowdng)",
            "line 14, column 48: `crowdng` is never given a value. Did you mean `crowding`?",
        ),
        ("lift * dye", "lift dye", "line 10, column 16: A sign is missing"),
        ("lift * dye", "0,02 * dye", "A decimal takes a point"),
        ("/ 30)", "/ 30", "line 7, column 12: This `(` is never closed."),
        ("u[1,0]", "u[4,0]", "from -3 to 3"),
        ("  end\n", "", "needs an `end`"),
        ("v = v +", "lift = v +", "`lift` is a slider"),
        ("    p = (p[", "    4p = (p[", "line 14, column 5"),
        ("lift * dye", "dye²", "`x^2`"),
        ("show", "shwo", "Did you mean `show`?"),
        ("mean(y * dye) / mean(dye)", "dye", "one number for the whole grid"),
    ] {
        let said = Program::read(&FLUID.replacen(right, wrong, 1)).unwrap_err().to_string();
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn each_limit_is_stated_when_it_is_passed() {
    let numbered =
        |count: usize, line: &str| (0..count).map(|n| line.replace('#', &n.to_string())).collect::<String>();
    let nested = |count: usize| format!("tick\na = {}1{}", "(".repeat(count), ")".repeat(count));
    let repeats =
        |count: usize| format!("tick\n{}a = 1\n{}", "repeat 2\n".repeat(count), "end\n".repeat(count));
    let limits: [(&dyn Fn(usize) -> String, usize); 9] = [
        (&|count| " ".repeat(count), 4000),
        (&|count| format!("tick\na = {}1", "-".repeat(count - 5)), 300),
        (&nested, 16),
        (&repeats, 3),
        (&|count| format!("tick\n{}", numbered(count, "a# = 1\n")), 16),
        (&|count| numbered(count, "slider a# = 0 from 0 to 1\n"), 6),
        (&|count| numbered(count, "readout a# = 1\n"), 4),
        (&|count| format!("grid {count} by 8"), 256),
        (&|count| format!("tick\nrepeat {count}\nend"), 1000),
    ];
    for (program, most) in limits {
        after(&program(most), 1);
        let cause = Program::read(&program(most + 1)).unwrap_err().cause;
        assert!(cause.contains(&most.to_string()), "{cause}");
    }
    for endless in
        ["repeat 1000\nrepeat 1000\na = a\nend\nend", "repeat 1000\nrepeat 1000\nrepeat 1000\nend\nend\nend"]
    {
        for part in ["start", "tick"] {
            let cause = Program::read(&format!("{part}\n{endless}")).unwrap_err().cause;
            assert!(cause.contains("the limit is 100 million"), "{cause}");
        }
    }
}

#[test]
fn a_blow_up_stops_it_and_names_the_line_where_it_began() {
    let grown = after("start\na = 1\ntick\nb = a\na = 10 * a\nc = a", 100);
    assert_eq!((grown.blew_up_at(), grown.ticks()), (Some(5), 9));
    assert_eq!(after("tick\na = 1\nb = sqrt(-a)\na = b", 1).blew_up_at(), Some(3));
    assert_eq!(after(FLUID, 100).blew_up_at(), None, "control");
}

#[test]
fn any_edit_either_runs_or_is_refused_at_a_real_place() {
    const PIECES: [&str; 24] = [
        "",
        "(",
        ")",
        "[",
        "]",
        ",",
        "=",
        "-",
        "^",
        "/0",
        "\n",
        "#",
        "é",
        "😀",
        " u ",
        "1e38",
        "end",
        "repeat 3\n",
        "sum(",
        "random()",
        "touch",
        "edges ",
        ":",
        "<",
    ];
    let (mut random, mut sound) = (Random::new(7), 0);
    let mut pick = |count: usize| (random.unit() * count as f32) as usize;
    for _ in 0..3000 {
        let mut letters: Vec<char> = FLUID.replace("64 by 48", "9 by 6").chars().collect();
        for _ in 0..=pick(2) {
            let from = pick(letters.len() - 3);
            letters.splice(from..from + pick(4), PIECES[pick(PIECES.len())].chars());
        }
        let text: String = letters.into_iter().collect();
        match Program::read(&text) {
            Ok(_) => {
                after(&text, 2).workings((1, 1));
                sound += 1;
            }
            Err(mistake) => {
                let line = text.split('\n').nth(mistake.line - 1).unwrap();
                assert!((1..=line.chars().count() + 1).contains(&mistake.column), "{mistake} in {text}");
            }
        }
    }
    assert!((100..2900).contains(&sound), "{sound}");
}
