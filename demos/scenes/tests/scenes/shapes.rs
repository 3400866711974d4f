//! Coordinate files as people have them, and outlines as fingers draw them.

use paperwind_core::{Random, Vec2, vec2};
use paperwind_kit::query::Query;
use paperwind_kit::shape::{self, MOST_BYTES, MOST_CORNERS, MOST_POINTS, Shape};
use paperwind_scenes::catalogue;

use crate::assert_near;

type Point = (f64, f64);

/// A made-up cambered section: each surface from the nose, to five decimals.
fn surfaces(count: usize) -> [Vec<Point>; 2] {
    [0.2, -0.07].map(|height| {
        let point = |index: usize| {
            let x = (index as f64 / count as f64).powi(2);
            ((1e5 * x).round() / 1e5, (1e5 * height * x.sqrt() * (1.0 - x)).round() / 1e5 + 0.0)
        };
        (0..=count).map(point).collect()
    })
}

/// From the tail over the top, and back underneath.
fn round_trip(count: usize) -> Vec<Point> {
    let [upper, lower] = surfaces(count);
    upper.into_iter().rev().chain(lower.into_iter().skip(1)).collect()
}

fn lines(points: &[Point], line: impl Fn(f64, f64) -> String) -> String {
    points.iter().map(|&(x, y)| line(x, y) + "\n").collect()
}

fn plain(points: &[Point]) -> String {
    lines(points, |x, y| format!("  {x:.5}  {y:.5}"))
}

fn spelled(text: impl AsRef<[u8]>) -> String {
    shape::read(text.as_ref()).unwrap().shape.named("").spell()
}

#[test]
fn one_section_saved_in_every_way_is_one_shape() {
    let (points, [upper, lower]) = (round_trip(20), surfaces(20));
    let selig = format!("Made up 13\n{}", plain(&points));
    let backward: Vec<_> = points.iter().rev().copied().collect();
    let from_the_nose = [&points[20..], &points[1..20]].concat();
    let ways = [
        plain(&points),
        plain(&backward),
        format!("y,x\n{}", lines(&points, |x, y| format!("{y},,{x}"))),
        format!("Y(mm),X(mm)\n{}", lines(&points, |x, y| format!("{y},{x}"))),
        plain(&from_the_nose),
        selig.replace('\n', "\r\n"),
        selig.replace('\n', "\r"),
        format!("\u{feff}{}", plain(&points)),
        format!(
            "Two titles\n2412\n-2.0 3.0 -2.6 3.4\n{}\nFrom a book, p. 12\nwww.example.org\n12\n",
            plain(&points)
        ),
        format!("Lednicer\n   21.   21.\n\n{}\n{}", plain(&upper), plain(&lower)),
        format!("Both from the nose\n{}\n{}", plain(&upper), plain(&lower)),
        format!("x,y\n{}", lines(&points, |x, y| format!("{x},{y}"))),
        lines(&points, |x, y| format!("\"{x}\", \"{y}\",")),
        format!("x;y\n{}", lines(&points, |x, y| format!("{x};{y}").replace('.', ","))),
        lines(&points, |x, y| format!("{x}\t{y}").replace('.', ",").replace('-', "−")),
        lines(&points, |x, y| {
            format!("\"{}\",\"{}\"", x.to_string().replace('.', ","), y.to_string().replace('.', ","))
        }),
        lines(&points, |x, y| format!("{x:E} {y:e}")),
        lines(&points, |x, y| format!("{x} {y} 0")),
        lines(&points, |x, y| format!("{:.3} {:.3}", 100.0 * x, 100.0 * y)),
        format!("1.0 ......\n{}", lines(&points, |x, y| format!("{x} ({y})"))),
    ];
    for way in &ways {
        assert_eq!(spelled(way), spelled(&selig), "{way}");
    }
    let wide: Vec<_> = format!("\u{feff}{selig}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(spelled(wide), spelled(&selig));
    assert_ne!(
        spelled(lines(&points, |x, y| format!("{x} {}", -y))),
        spelled(&selig),
        "control: upside down"
    );
}

/// Each form that people bring, with other numbers, units and separators each time.
#[test]
fn the_forms_that_programs_write_give_the_section_and_say_what_was_done() {
    for (count, unit, gap) in [(6, 1.0, " "), (20, 250.0, ","), (33, 0.125, "\t"), (11, 1000.0, ";")] {
        let scaled = |points: &[Point]| points.iter().map(|&(x, y)| (unit * x, unit * y)).collect::<Vec<_>>();
        let (points, [upper, lower]) =
            (scaled(&round_trip(count)), surfaces(count).map(|side| scaled(&side)));
        let row = |cells: &[f64]| cells.iter().map(f64::to_string).collect::<Vec<_>>().join(gap);
        let pairs = |points: &[Point]| lines(points, |x, y| row(&[x, y]));
        let camber: Vec<_> =
            upper.iter().zip(&lower).map(|(top, bottom)| (top.0, 0.5 * (top.1 + bottom.1))).collect();
        let numbered: String =
            (1..).zip(&points).map(|(index, &(x, y))| row(&[index.into(), x, y]) + "\n").collect();
        let (whole, guides) = (
            pairs(&points),
            format!(
                "{gap}\nCamber line{gap}\nX{gap}Y\n{}\nChord line\n0{gap}0\n{unit}{gap}0\n",
                pairs(&camber)
            ),
        );
        let forms = [
            (
                format!(
                    "Name{gap}Mine\nChord(mm){gap}100\n{gap}\nAirfoil surface\nX(mm){gap}Y(mm)\n{whole}{guides}"
                ),
                "not part of the surface",
            ),
            (format!("Upper\n{}Lower\n{}{guides}", pairs(&upper), pairs(&lower)), "not part of the surface"),
            (format!("{whole}\nChanges made:\n0 0.001 -> 0 0\n"), "0 0.001 -> 0 0"),
            (format!("6300 41200 smoothed\n{whole}"), "6300 41200 smoothed"),
            (format!("63000{gap}41200\n{whole}"), "Skipped line 1"),
            (lines(&points, |x, y| row(&[x, y, 0.0])), "third column, which is always 0"),
            (lines(&points, |x, y| row(&[x, -12.5, y])), "second column, which is always -12.5"),
            (lines(&points, |x, y| row(&[50.0, x, y])), "first column, which is always 50"),
            (lines(&points, |x, y| row(&[50.0, y, x])), "first column"),
            (numbered, "counts the rows"),
            (lines(&points, |x, y| row(&[500_000.0 + x, 5_400_000.0 + y])), ""),
            (
                format!(
                    "DEMO GEOM AIRFOIL FILE\nMine\n0{gap}Sym Flag (0 - No, 1 - Yes)\n{}\n{}",
                    pairs(&upper),
                    pairs(&lower)
                ),
                "",
            ),
        ];
        for (text, remark) in forms {
            assert_eq!(spelled(&text), spelled(&whole), "{text}");
            assert!(shape::read(text.as_bytes()).unwrap().remarks.join(" ").contains(remark), "{text}");
        }

        let half = format!(
            "DEMO GEOM AIRFOIL FILE\nMine\n1{gap}Sym Flag (0 - No, 1 - Yes)\n{count} Num Pnts Upper\n{}",
            pairs(&upper)
        );
        let both = pairs(&upper) + &lines(&upper, |x, y| row(&[x, -y]));
        assert_eq!(
            (spelled(&half), shape::read(half.as_bytes()).unwrap().shape.name()),
            (spelled(both), "Mine")
        );
        assert!(
            shape::read(pairs(&upper).as_bytes()).unwrap().remarks[0].contains("one side only"),
            "with no flag, it says so"
        );

        let tail = [
            (1.0, 0.0),
            (0.995, 0.0005),
            (0.3, 0.06),
            (0.0, 0.0),
            (0.3, -0.03),
            (0.995, 0.0002),
            (1.00002, -0.00001),
        ];
        assert_near(
            shape::read(pairs(&scaled(&tail)).as_bytes()).unwrap().shape.outline().area(),
            0.045,
            0.01,
        );
    }
}

#[test]
fn a_shape_is_known_by_its_title_and_its_corners() {
    let read = |title: &str, count| {
        shape::read(format!("{title}\n{}", plain(&round_trip(count))).as_bytes()).unwrap().shape
    };
    let [one, other, nameless] = [read("Göttingen 398", 9), read("Göttingen 398", 10), read("x y", 9)];
    assert!(
        one.label().starts_with("Göttingen 398 (")
            && nameless.label().starts_with("Shape ")
            && one.label() != other.label()
    );
    assert_eq!(Shape::parse(&one.spell()), Some(one));
    let stored = Shape::parse(include_str!("../../../../tests/fixtures/outline-v2.txt").trim()).unwrap();
    assert_eq!(
        (stored.name(), stored.clone().named("").spell()),
        ("Zoë’s wing", include_str!("../../../../tests/fixtures/outline-v1.txt").trim().into())
    );
}

#[test]
fn a_section_opens_the_right_way_up_and_one_unit_long() {
    let opened = shape::read(plain(&round_trip(40)).as_bytes()).unwrap();
    let outline = opened.shape.outline();
    assert_eq!((outline.size().x, opened.remarks.len()), (1.0, 0));
    // Each surface encloses 4/15 of its height.
    assert_near(outline.area(), 0.27 * 4.0 / 15.0, 0.01);
    let nose = outline.corners()[0];
    assert!(nose.x == -0.5 && nose.y > 0.0, "the hump is above the nose, and y is downward");
}

#[test]
fn what_is_skipped_or_left_out_is_reported() {
    let text = format!("A <b>title</b>\n{}\nA note\n", plain(&round_trip(150)));
    let opened = shape::read(text.as_bytes()).unwrap();
    assert_eq!(opened.remarks[0], "Skipped line 1, “A <b>title</b>”; line 304, “A note”.");
    assert!(opened.remarks[1].contains("points that matter least"));
    assert_eq!(opened.shape.outline().corners().len(), MOST_CORNERS);
    assert_near(opened.shape.outline().area(), 0.27 * 4.0 / 15.0, 0.01);
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_its_cause() {
    let [upper, lower] = surfaces(20);
    let flap = lines(&round_trip(8), |x, y| format!("{} {}", 1.05 + 0.3 * x, 0.3 * y - 0.05));
    let cases = [
        (
            "Bow tie\n0 0\n1 1\n1 0\n0 1\n".to_string(),
            "the side from line 2 to 3 meets the side from line 4 to 5",
        ),
        ("0 0\n1 1\n2 2\n2 0\n1 1\n0 2\n".into(), "crosses itself"),
        ("1 0\n0.5 0.O6\n0 0\n0.5 -0.1\n".into(), "line 2, “0.5 0.O6”, is not two numbers"),
        ("1 0\n0.5\n0 0\n0.5 -0.1\n".into(), "line 2, “0.5”, is not two numbers"),
        ("1,0,0,01\n0,5,0,1\n0,0,0,0\n".into(), "line 1, “1,0,0,01”, can be read in more than one way"),
        (
            format!("21. 21.\n{}\n{}", plain(&upper), plain(&lower[..9])),
            "line 1 promises 42 points, but 30 follow",
        ),
        ("1 0\n0.5 0.1\n0 0\n0.5 0.1-\n".into(), "line 4, “0.5 0.1-”, is not two numbers"),
        (plain(&round_trip(20)).replace('-', "("), "the brackets on line 22 and others may stand for minus"),
        ("1 0\n0.5 0.1\nnan\tNaN\n0 0\n0.5 -0.1\n".into(), "line 3, “nan NaN”, is not two numbers"),
        (lines(&round_trip(20), |x, y| format!("{x} {y} {}", x * x)), "all three of its columns change"),
        (
            format!("{}999.0 999.0\n{flap}", plain(&round_trip(20))),
            "it holds two bodies, one from line 1 and another from line 43",
        ),
        (format!("{}\nFlap 2\n{flap}", plain(&round_trip(20))), "it holds two bodies"),
        (format!("{}{flap}", plain(&round_trip(20))), "it holds two bodies"),
        ("  0\r\nSECTION\r\n  2\r\nHEADER\r\n 10\r\n1.5\r\n".into(), "it is a DXF drawing"),
        ("<?xml version='1.0'?>\n<svg><path d='M0 0 L1 1'/></svg>".into(), "it is an SVG drawing"),
        ("1 0\n0.9 -0.004\n0.3 0.06\n0 0\n0.3 -0.03\n0.9 0.004\n".into(), "crosses itself"),
        ("0 0\n1 1\n2 2\n".into(), "enclose nothing"),
        ("1 1\n1 1\n1 1\n".into(), "enclose nothing"),
        ("Dear Sir".into(), "fewer than three points"),
        (String::new(), "fewer than three points"),
        ("0 0\n".repeat(MOST_POINTS + 1), "line 2001, “0 0”, is past the limit of 2000 points"),
        (" ".repeat(MOST_BYTES + 1), "larger than the limit of 500000 bytes"),
    ];
    for (text, cause) in cases {
        let refusal = shape::read(text.as_bytes()).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

/// It goes this many times round, and widens as it does by this share.
fn loop_of(random: &mut Random, turns: f32, widening: f32) -> Vec<Vec2> {
    let (count, start, wobble) =
        (random.between(20.0, 400.0) as usize, random.between(0.0, 7.0), random.between(0.0, 0.3));
    let point = |index: usize| {
        let share = index as f32 / count as f32;
        let angle = start + share * turns * std::f32::consts::TAU;
        Vec2::from_angle(angle) * (1.0 + wobble * (3.0 * angle).sin()) * (1.0 + widening * share)
    };
    (0..count).map(point).collect()
}

#[test]
fn any_damage_to_a_file_gives_a_sound_shape_or_a_refusal() {
    let (mut random, mut opened) = (Random::new(3), 0);
    for _ in 0..400 {
        let scale = 10_f32.powf(random.between(-3.0, 4.0));
        let points: Vec<_> = loop_of(&mut random, 1.0, 0.0)
            .iter()
            .map(|at| (f64::from(scale * at.x), f64::from(0.3 * scale * at.y)))
            .collect();
        let mut bytes = lines(&points, |x, y| format!("{x:.5e} {y:.5e}")).into_bytes();
        assert!(shape::read(&bytes).is_ok());
        for _ in 0..random.between(0.0, 3.0) as u32 {
            let (at, signs) =
                (random.between(0.0, bytes.len() as f32 - 1.0) as usize, b"0159-+.,;e( \n\r\xff");
            bytes[at] = signs[random.between(0.0, signs.len() as f32) as usize];
        }
        if let Ok(read) = shape::read(&bytes) {
            let size = read.shape.outline().size();
            assert_near(size.x.max(size.y), 1.0, 0.02);
            assert_eq!(Shape::parse(&read.shape.spell()), Some(read.shape));
            opened += 1;
        }
    }
    assert!((100..390).contains(&opened), "both outcomes are tried: {opened}");
}

#[test]
fn a_drawn_loop_may_fall_short_or_run_past_its_start_but_not_cross_itself() {
    let mut random = Random::new(4);
    for _ in 0..100 {
        let (turns, widening) = (random.between(0.85, 1.12), random.between(-0.15, 0.15));
        let shape = shape::drawn(&loop_of(&mut random, turns, widening)).unwrap();
        assert!(shape.outline().area() > 0.45, "{turns} turns");
    }
    let eight: Vec<_> = (0..60)
        .map(|step| 0.1 * step as f32 + 1.6)
        .map(|turn| vec2(turn.sin(), (2.0 * turn).sin()))
        .collect();
    assert_eq!(shape::drawn(&eight).unwrap_err(), "the outline crosses itself");
    for tap in [&[][..], &[Vec2::ZERO]] {
        assert!(shape::drawn(tap).unwrap_err().contains("too short"));
    }
}

#[test]
fn an_outline_of_format_1_opens_in_a_link_and_a_damaged_one_is_refused() {
    let [file, link] = [
        include_str!("../../../../tests/fixtures/shape.dat"),
        include_str!("../../../../tests/fixtures/outline-v1.txt"),
    ];
    assert_eq!(spelled(file), link.trim());
    let run = crate::run("tunnel", &format!("shape=own&grid=16&outline={link}"));
    assert!(run.settings().to_query().contains(link.trim()));
    let tunnel = catalogue::find("tunnel").unwrap();
    for damaged in [&link[..link.len() - 3], "2.AAAA", "1.", &format!("1.{}", "AAAA".repeat(3))] {
        assert!(Query::parse_strictly(tunnel, &format!("outline={damaged}")).is_err(), "{damaged}");
    }
}
