//! The room from the side, on the tank's solver: a fan's air comes down, spreads and rises.

use paperwind_core::tank::{Advection, Edge, Physics, Tank};
use paperwind_kit::parts::{Board, Dust};
use paperwind_paint::prelude::*;
use paperwind_paint::wind_marks as marks;

const ROOM: Board = Board { corner: vec2(12.0, 8.0), cell: 10.5, shape: (32, 19) };
const FLOOR: f32 = ROOM.corner.y + ROOM.size().y;

/// The depth of the layer that the other demos keep.
const LAYER: f32 = 22.0;

/// The foot of the graph of the layer's wind, and its height for each unit of speed.
const BASE: f32 = 284.0;
const RISE: f32 = 0.42;

/// In room widths, and widths a second.
const FAN_RADIUS: f32 = 0.06;
const FAN_WIND: Vec2 = vec2(0.0, 0.5);

/// Thick enough to keep the jet from wandering.
const VISCOSITY: f32 = 0.0012;
const WARM_UP: u32 = 150;

params! {}

pub static SPEC: Spec =
    Spec { gesture: Some("Drag the fan"), ..Spec::sketch::<SideView>("side-view", 308.0) };

#[derive(Clone)]
pub struct SideView {
    fan: Grips<1>,
    dust: Dust,
    tank: Tank,
}

fn in_widths(place: Vec2) -> Vec2 {
    (place - ROOM.corner) * (1.0 / ROOM.size().x)
}

impl SideView {
    fn wind_at(&self, place: Vec2) -> Vec2 {
        self.tank.velocity_at(in_widths(place)) * ROOM.size().x
    }

    /// The wind along the paper, to the right.
    fn layer_wind(&self, x: f32) -> f32 {
        self.wind_at(vec2(x, FLOOR - 0.5 * LAYER)).x
    }

    fn fastest_in_layer(&self) -> f32 {
        (0..ROOM.shape.0).map(|x| self.layer_wind(ROOM.centre_of((x, 0)).x).abs()).fold(0.0, f32::max)
    }

    /// Where the layer's air parts, to left and right.
    fn parting(&self) -> f32 {
        let places = (50..310).map(|x| x as f32);
        let partings = places.filter(|&x| self.layer_wind(x) <= 0.0 && self.layer_wind(x + 1.0) > 0.0);
        let fan = self.fan.places[0].x;
        partings.min_by(|a, b| (a - fan).abs().total_cmp(&(b - fan).abs())).unwrap_or(fan)
    }

    fn blow(&mut self) {
        self.tank.push(in_widths(self.fan.places[0]), FAN_RADIUS, FAN_WIND, 0.5);
        self.tank.step_flow();
    }
}

impl Demo for SideView {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::speed("fastest", "Fastest along the paper").in_ink(Ink::Wind) => Self::fastest_in_layer,
        Readout::speed("under", "Under the fan") => |scene| scene.layer_wind(scene.fan.places[0].x).abs(),
        Readout::speed("rising", "Rising by the wall") => |scene| -scene.wind_at(vec2(30.0, 120.0)).y,
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(|scene| Fields::of_tank(&scene.tank));

    fn start(params: Params) -> Self {
        let physics =
            Physics { viscosity: VISCOSITY, advection: Advection::SemiLagrangian, ..Physics::IDEAL };
        let mut scene = Self {
            fan: Grips::new([vec2(180.0, 84.0)]),
            dust: Dust::new(460, ROOM, Random::new(params.source.seed)),
            tank: Tank::new(ROOM.shape, 1, [Edge::Slip; 4], physics),
        };
        (0..WARM_UP).for_each(|_| scene.blow());
        scene
    }
}

impl Scene for SideView {
    fn step(&mut self) {
        self.blow();
        self.dust
            .step(|place| (self.tank.carried(in_widths(place)) - in_widths(place)) * (ROOM.size().x / DT));
    }

    fn point(&mut self, place: Option<Vec2>) {
        self.fan.point(place, |_, place| vec2(place.x.clamp(116.0, 244.0), place.y.clamp(56.0, 124.0)));
    }

    fn tags(&self) -> Vec<Tag> {
        vec![
            Tag::new(self.fan.places[0] - vec2(50.0, 0.0), "fan", Ink::Text).boxed(),
            Tag::new(vec2(16.0, FLOOR - LAYER - 11.0), "the layer we keep", Ink::Wind)
                .strong()
                .starting()
                .boxed(),
            Tag::new(vec2(344.0, 20.0), "the room, from the side", Ink::Muted).ending().boxed(),
            Tag::new(vec2(348.0, FLOOR + 14.0), "paper", Ink::Muted).ending(),
            Tag::new(vec2(self.parting(), BASE - 46.0), "calm", Ink::Wind),
            Tag::new(vec2(180.0, BASE + 13.0), "wind speed along the paper", Ink::Wind),
        ]
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.fan.places[0], "The fan")]
    }

    fn digest(&self, digest: &mut Digest) {
        self.tank.digest(digest);
        self.fan.digest(digest);
        self.dust.digest(digest);
    }
}

impl Picture for SideView {
    type Kept = ();

    fn paint(scene: &Self, _: &mut (), frame: Frame<'_>) {
        let time = frame.time;
        let (canvas, inks) = frame.sketch();
        let (teal, left, width) = (inks.of(Ink::Wind), ROOM.corner.x, ROOM.size().x);
        canvas.outline(ROOM.corner, ROOM.size(), inks.of(Ink::Rule), FINE);
        let strength = |place: Vec2| if place.y > FLOOR - LAYER { 0.35 } else { 0.8 };
        marks::dust(canvas, &scene.dust, inks.of(Ink::Muted), |place| scene.wind_at(place), strength);

        let fan = scene.fan.places[0];
        let guides = [vec2(fan.x, fan.y + 42.0), vec2(28.0, 112.0), vec2(332.0, 112.0)];
        let guide = |place| marks::centred(place, (scene.wind_at(place) * 0.5).capped(38.0));
        canvas.arrows(guides.map(guide), teal.faded(0.75), BOLD);

        canvas.cell(vec2(left, FLOOR - LAYER), vec2(width, LAYER), teal.faded(0.14));
        canvas.dashed(vec2(left, FLOOR - LAYER), vec2(left + width, FLOOR - LAYER), teal, FINE);
        let layer = (0..11).map(|index| {
            let x = left + (index as f32 + 0.5) * width / 11.0;
            marks::centred(vec2(x, FLOOR - 0.5 * LAYER), vec2(0.26 * scene.layer_wind(x), 0.0).capped(30.0))
        });
        canvas.arrows(layer, teal, 2.6);
        canvas.cell(vec2(left, FLOOR), vec2(width, 4.0), inks.of(Ink::Muted));

        let on_graph = |x: f32| vec2(x, BASE - RISE * scene.layer_wind(x).abs());
        marks::graph(canvas, (0..=168).map(|step| on_graph(left + 2.0 * step as f32)), BASE, inks);
        paint_fan(canvas, fan, 16.0 * time, inks);
        canvas.handle(fan, inks, Ink::Flame, scene.fan.is_held(0));
    }
}

/// Edge on, its blades seem to shrink and grow as they turn.
fn paint_fan(canvas: &mut dyn Canvas, place: Vec2, spin: f32, inks: Inks) {
    let (ink, half) = (inks.of(Ink::Text), vec2(32.0, 9.0));
    let cage = Path::rounded(place - half, place + half, 9.0);
    canvas.solid(&Path::rounded(place - vec2(8.0, 20.0), place + vec2(8.0, -8.0), 3.0), inks.of(Ink::Muted));
    canvas.solid(&cage, inks.paper());
    for blade in 0..3 {
        let reach = 14.0 * libm::cosf(spin + blade as f32 * std::f32::consts::TAU / 3.0);
        let shape = Path::ellipse(vec2(reach, 0.0), reach.abs(), 4.5).placed(place, 0.0, 1.0);
        canvas.solid(&shape, inks.of(Ink::Wind).faded(0.7));
    }
    canvas.stroke(&cage, ink, PLAIN);
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn the_air_parts_under_the_fan_and_rises_by_the_wall() {
        let mut run = FAMILY.run("side-view", "until=300");
        let scene = run.scene_as::<SideView>().unwrap();
        assert!(scene.layer_wind(120.0) < -50.0 && scene.layer_wind(240.0) > 50.0);
        assert!(run.read("under") < 2.0 && run.read("rising") > 20.0);

        run.perform(hold(180.0, 84.0));
        run.perform(hold(230.0, 110.0));
        let scene = run.wait(240).scene_as::<SideView>().unwrap();
        assert!(scene.layer_wind(180.0) < -30.0, "control: the middle is calm only while the fan is over it");
    }
}
