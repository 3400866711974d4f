//! A program as someone might have written it against release 0.1.0. It must stay as it is.
#![allow(deprecated)]

use paperwind_core::tank::{Edge, Physics, Tank};
use paperwind_core::{Air, Digest, Page, Random, Vec2, vec2};
use paperwind_paint::{Bitmap, Canvas, Colour, Paint, Painter, Path, View, family};
use paperwind_scenes::parts::sliders;
use paperwind_scenes::recording::{run_header, run_row};
use paperwind_scenes::scenes::fan::{self, Fan, Tool};
use paperwind_scenes::scenes::tank::Sandbox;
use paperwind_scenes::share::Shared;
use paperwind_scenes::spec::{Param, Range, Readout};
use paperwind_scenes::world::{Body, Kind, Placement, World};
use paperwind_scenes::{Input, Run, Scene, Settings, Spec, catalogue};
use paperwind_things::Candle;
use paperwind_writers::Jet;

#[test]
fn a_fan_blows_out_a_near_candle_and_not_a_far_one() {
    let mut air = Air::new(Page::STANDARD, Random::new(1));
    let mut candles = [vec2(280.0, 200.0), vec2(480.0, 40.0)].map(Candle::new);
    for _ in 0..60 {
        air.step();
        Jet::FAN.blow(&mut air, vec2(256.0, 200.0));
        candles.iter_mut().for_each(|candle| candle.step(&air));
    }
    assert_eq!(candles.each_ref().map(Candle::is_lit), [false, true]);

    let things = [Placement::new(Kind::Fan, 256.0, 200.0), Placement::new(Kind::Candle, 280.0, 200.0)];
    let mut world = World::new(Page::STANDARD, 1, &things);
    (0..60).for_each(|_| world.step());
    assert!(matches!(&world.items[1].body, Body::Candle(candle) if !candle.is_lit()));
}

#[test]
fn a_scene_driven_by_hand_does_what_a_run_of_it_does() {
    let mut run = Run::recorded(catalogue::air::build, Settings::defaults(&fan::SPEC));
    let mut fan = Fan::new(run.settings());
    for input in [Input::Set(0, 1.0), Input::Action(0), Input::Hold(99.0, 99.0), Input::Hold(f32::NAN, 0.0)] {
        run.apply(input);
    }
    fan.changed("tool", run.settings());
    fan.act(fan::SPEC.actions[0]);
    fan.point(Some(vec2(99.0, 99.0)));
    run.run_to(20);
    (0..20).for_each(|_| fan.step());
    assert_eq!(fan.readouts(), run.scene().readouts());
    assert_eq!(run.scene_as::<Fan>().unwrap().in_use(), (Tool::Dryer, vec2(99.0, 99.0), true));

    let link = Shared::new(run.recording().unwrap(), None).pack().unwrap();
    let sheet = Shared::unpack(link.as_bytes()).unwrap().recording.replay(&mut |_| {});
    assert_eq!((sheet.header, &sheet.rows[20]), (run_header(&run), &run_row(&run, true)));
}

#[test]
fn the_shared_sliders_set_up_a_tank_as_the_sandbox_s_own() {
    let run = Run::of("tank", "grid=32&viscosity=3&fade=1&solver=sor&advection=central&view=curl").unwrap();
    let sandbox = run.scene_as::<Sandbox>().unwrap();
    let mut tank = Tank::new((8, 8), 1, [Edge::Slip; 4], Physics::IDEAL);
    sliders::apply(&mut tank, run.settings(), 40);
    let told = |physics: Physics| (physics.viscosity, physics.fade_rate, physics.advection, physics.solver);
    assert_eq!((told(tank.physics), sandbox.choice("view")), (told(sandbox.tank.physics), "curl"));
    assert_eq!(sliders::readouts(&sandbox.tank), run.scene().readouts()[..sliders::READOUTS.len()]);
}

static COUNTER: Spec = Spec {
    id: "counter",
    params: &[
        Param::number("stride", "Stride", 2.0, Range::new(1.0, 9.0, 1.0, "")).restarting(),
        sliders::FADE,
    ],
    readouts: &[Readout::count("count", "Count")],
    actions: &["Double"],
    ..Spec::PLAIN
};

struct Counter {
    count: f32,
    stride: f32,
}

impl Scene for Counter {
    fn step(&mut self) {
        self.count += self.stride;
    }

    fn act(&mut self, label: &str) {
        assert_eq!(label, "Double");
        self.count *= 2.0;
    }

    fn readouts(&self) -> Vec<f32> {
        vec![self.count]
    }

    fn digest(&self, digest: &mut Digest) {
        digest.numbers(&[self.count]);
    }
}

#[test]
fn a_scene_of_its_own_can_be_run() {
    let build: catalogue::Builder =
        |settings| Some(Box::new(Counter { count: 0.0, stride: settings.values()[0] }));
    let mut run = Run::recorded(build, Settings::defaults(&COUNTER));
    run.apply(Input::Set(0, 3.0));
    run.run_to(5);
    run.apply(Input::Action(0));
    assert_eq!(run.readout("count"), Some(30.0));
}

#[derive(Default)]
struct Tally(usize);

impl Canvas for Tally {
    fn begin(&mut self, _: View, _: Colour) {}

    fn window(&mut self, _: Vec2, _: Vec2) {}

    fn fill(&mut self, _: &Path, _: Paint<'_>) {
        self.0 += 1;
    }

    fn stroke(&mut self, _: &Path, _: Colour, _: f32) {
        self.0 += 1;
    }

    fn image(&mut self, _: usize, _: &mut Bitmap, _: Vec2) {
        self.0 += 1;
    }
}

#[test]
fn every_demo_paints_on_a_canvas_of_its_own() {
    for spec in catalogue::SPECS {
        let (run, mut canvas) = (Run::new(Settings::defaults(spec)), Tally::default());
        Painter::new(&run).paint(&run, &mut canvas, View::new(spec.page, 64, 48, false));
        assert!(canvas.0 > 0, "{}", spec.id);
        assert_eq!(family::air(&run).is_some(), catalogue::FAMILIES[catalogue::family_of(spec)].0 == "air");
    }
}
