//! The tank's demos: the six experiments, the worked examples and the tools.

use paperwind_boxes::smoke::Smoke;
use paperwind_core::tank::Tank;
use paperwind_core::{Random, Vec2, vec2};
use paperwind_kit::query::Query;
use paperwind_kit::{Event, Run};
use paperwind_sandbox::tank::{Drawing, HEIGHT, MOST_SOURCES, Sandbox, presets};
use paperwind_scenes::catalogue;

use crate::{Drive, LIFT, assert_near, hold, run};

fn sandbox(run: &Run) -> &Sandbox {
    run.scene_as().unwrap()
}

/// In tank widths.
fn drag(run: &mut Run, path: &[(f32, f32)]) {
    path.iter().for_each(|&(x, y)| run.perform(hold(512.0 * x, 512.0 * y)));
    run.perform(LIFT);
}

/// How far from the top the dye's middle is.
fn depth_of_dye(tank: &Tank) -> f32 {
    let width = tank.dye().shape().0;
    let rows = tank.dye().texels().chunks(width).map(|row| row.iter().map(|stuff| stuff[0]).sum::<f32>());
    let moment: f32 = rows.clone().enumerate().map(|(y, dye)| y as f32 * dye).sum();
    moment / rows.sum::<f32>() / width as f32
}

#[test]
fn the_wind_tunnel_sheds_a_vortex_street_unless_the_fluid_is_thick() {
    let signal = |viscosity: f32| {
        let mut run =
            run("tank", &format!("preset=wind-tunnel&viscosity={viscosity}&confinement=0&until=600"));
        let signal: Vec<_> = (0..300).map(|_| run.wait(1).read("probe")).collect();
        let swing =
            signal.iter().copied().fold(f32::MIN, f32::max) - signal.iter().copied().fold(f32::MAX, f32::min);
        (swing, signal.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count())
    };
    let (swing, sheddings) = signal(1.0);
    let strouhal = sheddings as f32 / 5.0 * 2.0 * presets::CYLINDER_RADIUS / presets::TUNNEL_SPEED;
    assert!(swing > 0.3 && (0.14..0.27).contains(&strouhal), "{swing} {strouhal}");
    assert!(signal(30.0).0 < 0.002);
}

#[test]
fn two_sweeps_of_sor_leave_far_more_divergence() {
    let left = |iterations: u32| {
        run("tank", &format!("solver=sor&iterations={iterations}&until=90")).read("divergence")
    };
    assert!(left(2) > 10.0 * left(40));
}

#[test]
fn a_plume_stays_by_its_nozzle_without_buoyancy_and_climbs_with_it() {
    let [none, some, more] = [0, 2, 6].map(|buoyancy| {
        let run = run("tank", &format!("preset=smoke-plume&buoyancy={buoyancy}&until=150"));
        depth_of_dye(&sandbox(&run).tank)
    });
    assert!(none > 0.48 && some < none - 0.05 && more < some - 0.03, "{none} {some} {more}");
}

#[test]
fn confinement_fills_the_ink_jets_with_spin() {
    let spin = |confinement: u32| {
        let run = run("tank", &format!("confinement={confinement}&until=150"));
        let tank = &sandbox(&run).tank;
        tank.mean(|cell| tank.curl_in(cell).abs())
    };
    assert!(spin(10) > 2.0 * spin(0));
}

#[test]
fn a_stir_lasts_far_longer_at_low_viscosity() {
    let kept = |viscosity: u32| {
        let mut run = run(
            "tank",
            &format!("preset=lid-stir&confinement=0&viscosity={viscosity}&until={}", presets::LID_TICKS),
        );
        run.read("energy").recip() * run.wait(240).read("energy")
    };
    let (thin, thick) = (kept(0), kept(30));
    assert!(thin > 0.3 && thin > 4.0 * thick, "{thin} {thick}");
}

#[test]
fn pressure_is_high_where_a_jet_hits_a_wall_and_low_in_a_vortex() {
    let run = run("tank", "preset=wall-jet&until=120");
    let tank = &sandbox(&run).tank;
    let cells = (0..80).flat_map(|y| (0..128).map(move |x| (x, y))).filter(|&(x, y)| !tank.is_wall(x, y));
    let by_pressure =
        |a: &(usize, usize), b: &(usize, usize)| tank.pressure_in(*a).total_cmp(&tank.pressure_in(*b));
    let downstream = cells.filter(|cell| cell.0 > 50);
    let (highest, lowest) =
        (downstream.clone().max_by(by_pressure).unwrap(), downstream.min_by(by_pressure).unwrap());
    assert!(tank.is_wall(highest.0 + 1, highest.1) && highest.1.abs_diff(40) < 10, "{highest:?}");
    assert!(tank.curl_in(lowest).abs() > 5.0 * tank.mean(|cell| tank.curl_in(cell).abs()), "{lowest:?}");
}

#[test]
fn spreading_softens_the_dye_and_leaves_the_motion_alone() {
    let [crisp, spread] = [0, 10].map(|spread| run("smoke", &format!("grid=64&spread={spread}&until=40")));
    let peak = |run: &Run| {
        run.scene_as::<Smoke>().unwrap().tank.dye().texels().iter().map(|stuff| stuff[0]).fold(0.0, f32::max)
    };
    assert!(crisp.read("energy") == spread.read("energy") && peak(&spread) < 0.95 * peak(&crisp));
}

#[test]
fn each_comparison_shows_what_it_is_there_to_show() {
    let energies = |id: &str| run(id, "until=120").scene().readouts();
    let [grid, schemes, stability, viscosity, buoyancy] =
        ["grid", "advection", "stability", "viscosity", "buoyancy"]
            .map(|name| energies(&format!("compare-{name}")));
    assert!(grid[1] > 1.15 * grid[0], "{grid:?}");
    assert!(schemes.is_sorted(), "{schemes:?}");
    assert!(stability[1] > 20.0 * stability[0], "{stability:?}");
    assert!(viscosity[0] > 1.5 * viscosity[1] && buoyancy[1] > buoyancy[0], "{viscosity:?} {buoyancy:?}");
}

#[test]
fn letters_keep_their_smoke_only_with_the_pressure_solve() {
    let [on, off] = ["on", "off"]
        .map(|projection| run("letters", &format!("projection={projection}&until=300")).read("total"));
    assert!((on - 100.0).abs() < 0.1 && (off - 100.0).abs() > 20.0, "{on} {off}");
}

#[test]
fn any_text_draws_or_is_refused_by_name() {
    let parse = |text: &str| Query::parse(catalogue::find("letters").unwrap(), &format!("text={text}"));
    let hashes = [
        "X",
        "%3Cb%3Ehi%3C/b%3E",
        "Why?",
        "It%E2%80%99s+caf%C3%A9",
        ".",
        "WWWWWWWWWWWWWWWWWWWWWWWW",
        "a+b+c+d+e+f+g+h+i+j+k+l",
    ]
    .map(|text| {
        let query = parse(text);
        assert_eq!(query.problems, [], "{text}");
        let run = Run::new(catalogue::build, query.settings);
        assert_eq!(run.read("total"), 100.0, "{text} has ink");
        run.hash()
    });
    assert!(hashes.windows(2).all(|pair| pair[0] != pair[1]));
    for text in ["", "+++", "%F0%9F%94%A5", "%0A%00", &"x".repeat(25)] {
        let query = parse(text);
        assert!(query.settings.text() == "X" && query.problems[0].cause.contains("1 to 24"), "{text}");
    }
}

#[test]
fn walls_and_sources_are_drawn_and_removed_and_outlast_a_reset_and_a_new_grid() {
    let run = &mut run("tank", "preset=vortex-pair&tool=wall&grid=64");
    drag(run, &[(0.5, 0.0), (0.5, HEIGHT)]);
    drag(run.set("tool", 4.0), &[(0.2, 0.2), (0.3, 0.2)]);
    run.restart();
    let tank = &sandbox(run.wait(30).set("grid", 96.0).wait(60)).tank;
    assert!(
        tank.is_wall(48, 30)
            && tank.velocity_at(vec2(0.22, 0.2)).x > 0.3
            && tank.velocity_at(vec2(0.7, 0.2)) == Vec2::ZERO
    );

    drag(run, &[(0.21, 0.2)]);
    drag(run.set("tool", 3.0), &[(0.5, 0.3)]);
    assert!(run.read("sources") == 0.0 && !sandbox(run).tank.is_wall(48, 29));
    run.set("tool", 4.0);
    (0..20).for_each(|index| drag(run, &[(0.1, 0.02 * index as f32), (0.2, 0.3)]));
    assert_eq!(run.read("sources"), MOST_SOURCES as f32);
    assert_eq!(run.set("preset", 0.0).read("sources"), 3.0);
}

#[test]
fn several_fingers_act_at_once() {
    let mut run = run("tank", "preset=smoke-plume&grid=64");
    for step in 0..10 {
        [(1, 60.0), (7, 450.0)].into_iter().for_each(|(finger, x)| {
            run.perform(Event::touch(finger, Some(vec2(x, 60.0 + 8.0 * step as f32))))
        });
        run.wait(1);
    }
    let downward = |x: f32| sandbox(&run).tank.velocity_at(vec2(x / 512.0, 0.22)).y;
    assert!(downward(60.0) > 0.2 && downward(450.0) > 0.2 && downward(256.0).abs() < 0.05);
}

#[test]
fn only_an_automatic_grid_is_lowered_and_it_says_so() {
    let coarsened = |query| {
        let mut run = run("tank", query);
        let energy = run.wait(20).read("energy");
        run.coarsen(true);
        assert_near(run.read("energy"), energy, 0.25);
        let is_announced = run.scene().message().is_some();
        (run.set("preset", 1.0).read("cells"), is_announced)
    };
    assert_eq!([coarsened(""), coarsened("grid=128")], [(96.0, true), (128.0, false)]);
}

#[test]
fn a_drawing_survives_being_stored_and_damage_to_it_never_panics() {
    let (mut random, mut drawing) = (Random::new(4), presets::Preset::InkJets.drawing());
    for _ in 0..40 {
        drawing.paint(random.in_disc(1.0), random.in_disc(1.0), 0.05 * random.unit(), random.chance(0.7));
        let text = drawing.to_string();
        assert_eq!(Drawing::parse(&text).as_ref(), Some(&drawing));
        let cut = (random.unit() * text.len() as f32) as usize;
        for junk in ["99999999999999999999", "x", ";;"] {
            assert_eq!(Drawing::parse(&[&text[..cut], junk, &text[cut..]].concat()), None);
        }
    }
}
