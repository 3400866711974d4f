//! The workshop's marking, and how a reader's program travels.

use paperwind_kit::program::{self, open_lines};
use paperwind_kit::{Event, Run};
use paperwind_workshop::lessons;

use crate::{Drive, run};

const FLUID: &str = include_str!("../../../../tests/fixtures/program.txt");

fn edit(run: &mut Run, change: impl Fn(&str) -> String) {
    run.perform(Event::Drawing(change(run.pinned_settings().text())));
}

/// What is said of these lines.
fn mark(id: &str, lines: &str) -> String {
    let mut run = run(id, "");
    edit(&mut run, |text| {
        open_lines(text).map(|[before, _, after]| [before, lines, after].concat()).unwrap()
    });
    run.press("Mark it").scene().message().unwrap()
}

/// `wrong` holds edits to our answer, each with words that its mark must have.
fn check(id: &str, another_way: &str, wrong: [(&str, &str, &str); 3]) {
    let answer = lessons::ALL.iter().find(|lesson| lesson.id == id).unwrap().answer;
    assert!(include_str!("../../../../content/pages/workshop.md").contains(answer));
    for right in [answer, another_way] {
        let words = mark(id, right);
        assert!(words.starts_with("Passed"), "{right}: {words}");
    }
    for (from, to, help) in wrong {
        let words = mark(id, &answer.replace(from, to));
        assert!(words.starts_with("Not yet") && words.contains(help), "{to}: {words}");
    }
    assert!(run(id, "").press("Mark it").scene().message().unwrap().starts_with("Not yet"));
}

const OTHER_LAW: &str = "some other law";

#[test]
fn carrying() {
    let wrong = [
        ("dye - dye[-1,0]", "dye[1,0] - dye", "blew up on line 10"),
        ("dye[-1,0]", "dye[1,0]", OTHER_LAW),
        ("speed", "0.5", "% from the exact answer"),
    ];
    check("lesson-carry", "dye = dye(x - speed, y)", wrong);
}

#[test]
fn blurring_less() {
    let from_upwind = "dye = dye - speed * (3*dye - 4*dye[-1,0] + dye[-2,0]) / 2 + speed^2 * (dye - 2*dye[-1,0] + dye[-2,0]) / 2";
    let wrong =
        [("speed^2", "speed", "should be 2"), ("speed^2", "0", "Not yet"), ("- speed", "+ speed", OTHER_LAW)];
    check("lesson-sharpen", from_upwind, wrong);
}

#[test]
fn spreading() {
    let one_way_at_a_time = "heat = heat + ease * (heat[-1,0] + heat[1,0] - 2 * heat)\nheat = heat + ease * (heat[0,-1] + heat[0,1] - 2 * heat)";
    let wrong = [
        ("+ heat[0,-1] + heat[0,1] - 4", "- 2", "the right answer times 5"),
        ("+ ease", "- ease", "blew up"),
        ("ease", "ease / 4", "the right answer times"),
    ];
    check("lesson-spread", one_way_at_a_time, wrong);
}

#[test]
fn crowding() {
    let by_sides = "crowding = u(x - 0.5, y) - u(x + 0.5, y) + v(x, y - 0.5) - v(x, y + 0.5)";
    let wrong = [
        ("-(", "(", "times −1."),
        (" / 2", "", "times 2."),
        ("u[-1,0] + v[0,1] - v[0,-1]) / 2", "u + v[0,1] - v)", "should be 2"),
    ];
    check("lesson-crowding", by_sides, wrong);
}

#[test]
fn pressure() {
    let damped = "p = p + 0.2 * (p[-1,0] + p[1,0] + p[0,-1] + p[0,1] - 4 * p + crowding)";
    let wrong = [
        ("+ crowding", "- crowding", "times −1."),
        (" + crowding) / 4", ") / 4 + crowding", "times 4."),
        ("/ 4", "/ 2", "blew up"),
    ];
    check("lesson-pressure", damped, wrong);
}

#[test]
fn pushing_back() {
    let two_lines = "u = u + 0.5 * (p[-1,0] - p[1,0])\nv = v + 0.5 * (p[0,-1] - p[0,1])";
    let wrong =
        [("- (", "+ (", OTHER_LAW), (" / 2", "", OTHER_LAW), ("v - (p[0,1] - p[0,-1]) / 2", "v", OTHER_LAW)];
    check("lesson-push-back", two_lines, wrong);
}

#[test]
fn walls() {
    let off = "% from the exact answer";
    let wrong = [("top", "bottom", off), ("lid", "0.5", off), (": 0", ": copy", off)];
    check("lesson-walls", "edges u: top lid, left right bottom 0", wrong);
}

#[test]
fn the_cavity() {
    let rubbed_first = "u, v = u + ease * (u[-1,0] + u[1,0] + u[0,-1] + u[0,1] - 4 * u), v + ease * (v[-1,0] + v[1,0] + v[0,-1] + v[0,1] - 4 * v)
        u, v = u(x - u, y - v), v(x - u, y - v)
        crowding = (u[-1,0] - u[1,0] + v[0,-1] - v[0,1]) / 2
        repeat 30
          p = (p[-1,0] + p[1,0] + p[0,-1] + p[0,1] + crowding) / 4
        end
        u = u - (p[1,0] - p[-1,0]) / 2
        v = v - (p[0,1] - p[0,-1]) / 2";
    let off = "from the published flow";
    let wrong =
        [("(x - u, y - v)", "", off), ("x - u, y - v", "x + u, y + v", off), ("v + ease", "v + 0", off)];
    check("lesson-cavity", rubbed_first, wrong);
}

#[test]
fn an_edit_takes_up_the_running_flow_and_a_mistake_leaves_it_running() {
    let opened = || run("workshop", &format!("program={}&until=50", program::pack(FLUID)));
    let height_after = |from: &str, to: &str| {
        let mut run = opened();
        edit(&mut run, |text| text.replace(from, to));
        (run.wait(50).read("height"), run.scene().remarks().first().map(|remark| remark.line))
    };
    let unedited = opened().wait(50).read("height");
    assert_eq!(height_after("lift * dye", "dye * lift"), (unedited, None));
    assert_eq!(height_after("lift * dye", "lift * die"), (unedited, Some(10)));
    assert!(height_after("+ lift", "- lift").0 < unedited - 2.0);
}

#[test]
fn a_program_in_a_link_of_format_1_opens_whole() {
    let packed = include_str!("../../../../tests/fixtures/program-v1.txt").trim();
    assert_eq!(program::unpack(packed).as_deref(), Some(FLUID));
    assert_eq!(program::unpack(&packed[..packed.len() - 8]), None, "a link that was cut short is no program");
}
