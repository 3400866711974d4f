//! A pressure gauge in a basin of still water.

use paperwind_core::sph::{Basin, GRAVITY};
use paperwind_kit::parts::sliders::LIQUID;
use paperwind_paint::prelude::*;

use crate::basin::column;

/// In metres.
const FILLED_TO: f32 = 1.2;
const HEIGHT: f32 = 1.3;
const SPACING: f32 = 0.04;
const DEPTHS: Range = Range::new(0.1, 1.1, 0.05, "m");

/// Stiff water is barely squeezed, and thick water soon stops ringing.
const SOUND_SPEED: f32 = 40.0;
const VISCOSITY: f32 = 0.15;

/// Gravity comes on gently, and then the water is left to settle. Until it has, the walls bear some of its weight.
const LOADING_TICKS: u32 = 45;
const SETTLING_TICKS: u32 = 195;

/// Units of the page to a metre, and the middle of the basin's floor there.
const SCALE: f32 = 190.0;
const FLOOR: Vec2 = vec2(164.0, 262.0);

const PULLS: Choices<f32> =
    rows![("earth", "Earth") => GRAVITY, ("mars", "Mars") => 3.73, ("moon", "Moon") => 1.62];

params! {
    depth: f32 = slider("Depth", 0.5, DEPTHS),
    width: f32 = slider("Width", 0.8, Range::new(0.4, 1.2, 0.2, "m")).restarting(),
    gravity: f32 = choice("Gravity", PULLS, "earth").restarting(),
    liquid: f32 = LIQUID.restarting(),
}

pub static SPEC: Spec =
    Spec { gesture: Some("Drag the gauge"), ..Spec::sketch::<Gauge>("gauge", 286.0).timeless() };

#[derive(Clone)]
pub struct Gauge {
    basin: Basin,
    /// In metres, as are the depth and the surface. That is measured down from the basin's rim.
    width: f32,
    depth: f32,
    surface: f32,
    is_held: bool,
    /// In kg/m³.
    density: f32,
    /// For each particle: how far down it is, and how hard the others push it up, in newtons a metre.
    supports: Vec<(f32, f32)>,
}

impl Gauge {
    /// Where a place in the basin is on the page.
    fn on_page(&self, place: Vec2) -> Vec2 {
        FLOOR + (place - vec2(0.5 * self.width, HEIGHT)) * SCALE
    }

    /// The ends of the gauge's plate, on the page.
    fn plate(&self) -> [Vec2; 2] {
        [0.0, self.width].map(|across| self.on_page(vec2(across, self.surface + self.depth)))
    }

    /// Pushes among the particles above the plate cancel, which leaves the push of those below it.
    fn pressure(&self) -> f32 {
        let share_above = |down: f32| ((self.surface + self.depth - down) / SPACING + 0.5).clamp(0.0, 1.0);
        self.supports.iter().map(|&(down, push)| share_above(down) * push).sum::<f32>() / self.width
    }
}

impl Demo for Gauge {
    type Params = Params;
    const READOUTS: Readouts<Self> =
        rows![Readout::new("pressure", "Pressure", "Pa", 0).in_ink(Ink::Red) => Self::pressure];
    const FIELDS: Option<fn(&Self) -> Fields> =
        Some(|scene| Fields::of_basin(&scene.basin, HEIGHT, scene.density));

    fn start(params: Params) -> Self {
        let [across, rows] = [params.width, FILLED_TO].map(|length| (length / SPACING).round() as usize);
        let width = across as f32 * SPACING;
        let mut basin =
            column(vec2(width, HEIGHT), across * rows, across, SPACING, params.source.seed, SOUND_SPEED);
        basin.physics.viscosity = VISCOSITY;
        for tick in 1..=LOADING_TICKS + SETTLING_TICKS {
            let along = (tick as f32 / LOADING_TICKS as f32).min(1.0);
            basin.physics.gravity.y = params.gravity * along * along * (3.0 - 2.0 * along);
            basin.step();
        }
        let mass = params.liquid * SPACING * SPACING;
        let pushed = basin.particles().zip(basin.pushes());
        let supports = pushed.map(|(particle, push)| (particle.place.y, -mass * push.y)).collect();
        // The water's middle is halfway between its surface and the floor.
        let surface = 2.0 * basin.mean(|particle| particle.place.y) - HEIGHT;
        Self { basin, width, depth: params.depth, surface, is_held: false, density: params.liquid, supports }
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.depth = params.depth;
    }

    fn set_by_buttons(&self) -> Vec<(Name, f32)> {
        vec![(Name::depth, self.depth)]
    }
}

impl Scene for Gauge {
    fn point(&mut self, place: Option<Vec2>) {
        self.is_held = place.is_some();
        if let Some(place) = place {
            let depth = HEIGHT + (place.y - FLOOR.y) / SCALE - self.surface;
            let notches = (1.0 / DEPTHS.step).round();
            self.depth = ((depth * notches).round() / notches).clamp(DEPTHS.min, DEPTHS.max);
        }
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.plate()[1] + vec2(16.0, 0.0), "The gauge").with_stride(DEPTHS.step * SCALE)]
    }

    fn tags(&self) -> Vec<Tag> {
        let marks = [(0.0, "0"), (0.5, "0.5 m"), (1.0, "1 m")].map(|(depth, words)| {
            let place = self.on_page(vec2(0.0, self.surface + depth)) - vec2(12.0, 0.0);
            Tag::new(place, words, Ink::Muted).ending()
        });
        let reading = format!("{} Pa", number::fixed(self.pressure().into(), 0));
        let reading = Tag::new(self.plate()[1] + vec2(8.0, -24.0), reading, Ink::Red).starting().strong();
        marks.into_iter().chain([reading]).collect()
    }

    fn digest(&self, digest: &mut Digest) {
        self.basin.digest(digest);
        digest.numbers(&[self.depth]);
    }
}

/// A bead that is squeezed by this share is as red as can be.
const MOST_SQUEEZE: f32 = 0.009;

/// Pascals to a unit of an arrow's length.
const ARROW_SCALE: f32 = 420.0;

impl Sketch for Gauge {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let at = |across: f32, down: f32| scene.on_page(vec2(across, down));
        let (mut outlines, bead) = (Path::default(), 0.44 * SPACING * SCALE);
        for particle in scene.basin.particles() {
            let (place, squeeze) = (scene.on_page(particle.place), (particle.density - 1.0).max(0.0));
            canvas.disc(place, bead, inks.signed(squeeze / MOST_SQUEEZE));
            outlines.add(&Path::circle(place, bead));
        }
        canvas.stroke(&outlines, inks.of(Ink::Muted).faded(0.45), 0.6);

        let walls = [at(0.0, 0.0), at(0.0, HEIGHT), at(scene.width, HEIGHT), at(scene.width, 0.0)];
        canvas.line(walls, inks.of(Ink::Muted), PLAIN);
        for tenths in 0..=11 {
            let mark = at(0.0, scene.surface + 0.1 * tenths as f32);
            let length = if tenths % 5 == 0 { 8.0 } else { 4.0 };
            canvas.line([mark, mark - vec2(length, 0.0)], inks.of(Ink::Muted), FINE);
        }

        let ([left, right], push) = (scene.plate(), vec2(0.0, -scene.pressure() / ARROW_SCALE));
        let heads = (0..4).map(|index| left.toward(right, (index as f32 + 0.5) / 4.0));
        canvas.arrows(heads.map(|head| (head - push, push)), inks.of(Ink::Text), PLAIN);
        canvas.line([left, right + vec2(16.0, 0.0)], inks.of(Ink::Text), BOLD);
        canvas.handle(right + vec2(16.0, 0.0), inks, Ink::Red, scene.is_held);
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::Event;

    use super::*;
    use crate::FAMILY;

    fn pressure(query: &str) -> f32 {
        FAMILY.run("gauge", query).scene().readouts()[0]
    }

    #[test]
    fn the_gauge_reads_the_weight_of_the_water_above_it() {
        for (setting, gravity) in [("width=0.4", GRAVITY), ("width=1.2", GRAVITY), ("gravity=moon", 1.62)] {
            for depth in [0.1, 0.5, 1.1] {
                let found = pressure(&format!("{setting}&depth={depth}")) / (1000.0 * gravity * depth);
                assert!((found - 1.0).abs() < 0.03, "{setting} at {depth} m reads {found} of the weight");
            }
        }
        assert!(pressure("gravity=moon&depth=1") < 0.2 * 1000.0 * GRAVITY, "the control has less weight");
        assert!((pressure("liquid=oil") / pressure("") - 0.92).abs() < 1e-4);
    }

    #[test]
    fn dragging_the_gauge_sets_the_depth() {
        let mut run = FAMILY.run("gauge", "depth=0.2");
        run.perform(Event::touch(0, Some(FLOOR - vec2(0.0, 1.0))));
        assert_eq!(run.settings().values()[0], 1.1);
        assert_eq!(run.scene().readouts()[0], pressure("depth=1.1"));
    }
}
