//! One cell's next value, by following its slope and by tracing back.

use paperwind_paint::prelude::*;

const SPEEDS: [f32; 5] = [25.0, 50.0, 80.0, 70.0, 25.0];
/// The cell whose next value is wanted.
const PICKED: usize = SPEEDS.len() - 1;
const CELL: f32 = 66.0;
const FOOT: Vec2 = vec2(15.0, 226.0);
/// Paper cells of height for a unit of speed.
const SCALE: f32 = 1.3;
const LONGEST_STEP: f32 = 3.0;

params! {}

pub static SPEC: Spec = Spec {
    gesture: Some("Drag to lengthen the step"),
    ..Spec::sketch::<Extrapolate>("extrapolate", 290.0).timeless()
};

/// On the page, for a speed this many cells upwind of the picked cell's centre.
fn place(upwind: f32, speed: f32) -> Vec2 {
    FOOT + vec2((PICKED as f32 + 0.5 - upwind) * CELL, -speed * SCALE)
}

/// The slope between the picked cell and its neighbour, followed for this many cells.
fn forward(step: f32) -> f32 {
    SPEEDS[PICKED] + step * (SPEEDS[PICKED - 1] - SPEEDS[PICKED])
}

fn handle_at(step: f32) -> Vec2 {
    place(step, 0.0) + vec2(0.0, 22.0)
}

#[derive(Clone)]
pub struct Extrapolate {
    speeds: Field,
    grip: Grips<1>,
}

impl Extrapolate {
    /// In cells.
    fn stride(&self) -> f32 {
        (handle_at(0.0).x - self.grip.places[0].x) / CELL
    }

    fn traced(&self) -> f32 {
        self.speeds.sample(vec2(PICKED as f32 + 0.5 - self.stride(), 0.5))
    }
}

impl Demo for Extrapolate {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::count("forward", "Stepping forward").in_ink(Ink::Flame) => |scene| forward(scene.stride()),
        Readout::count("back", "Tracing back").in_ink(Ink::Wind) => Self::traced,
    ];

    fn start(_: Params) -> Self {
        Self { speeds: Field::from_fn(SPEEDS.len(), 1, |x, _| SPEEDS[x]), grip: Grips::new([handle_at(2.2)]) }
    }
}

impl Scene for Extrapolate {
    fn point(&mut self, place: Option<Vec2>) {
        let (far, near) = (handle_at(LONGEST_STEP), handle_at(0.0));
        self.grip.point(place, |_, place| vec2(place.x.clamp(far.x, near.x), near.y));
    }

    fn tags(&self) -> Vec<Tag> {
        let (step, whole) = (self.stride(), |speed: f32| number::fixed(speed.into(), 0));
        let cells = format!("one step: {} cells", number::fixed(step.into(), 1));
        let (guess, blend) = (place(step, forward(step)), place(step, self.traced()));
        // Each keeps clear of the picked cell, and the lower one of the line through the speeds.
        let over = vec2((guess.x + 13.0).min(212.0), (guess.y - 6.0).clamp(16.0, 92.0));
        let under = vec2(blend.x.clamp(150.0, 218.0), 188.0);
        vec![
            Tag::new(over, format!("stepping forward: {}", whole(forward(step))), Ink::Flame)
                .starting()
                .strong(),
            Tag::new(under, format!("tracing back: {}", whole(self.traced())), Ink::Wind).strong().boxed(),
            Tag::new(FOOT + vec2(8.0, -13.0), "speeds now", Ink::Muted).starting(),
            Tag::new(vec2(15.0, place(0.0, self.speeds.peak()).y - 11.0), "fastest cell", Ink::Muted)
                .starting(),
            Tag::new(place(0.0, 0.5 * SPEEDS[PICKED]), "this cell", Ink::Text),
            Tag::new(vec2(self.grip.places[0].x.min(286.0), 276.0), cells, Ink::Text),
        ]
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.grip.places[0], "The length of the step").with_stride(0.1 * CELL)]
    }

    fn digest(&self, digest: &mut Digest) {
        self.grip.digest(digest);
    }
}

impl Sketch for Extrapolate {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let [wind, flame, text, muted] =
            [Ink::Wind, Ink::Flame, Ink::Text, Ink::Muted].map(|ink| inks.of(ink));
        let tops: [Vec2; SPEEDS.len()] = std::array::from_fn(|x| place((PICKED - x) as f32, SPEEDS[x]));
        for (x, top) in tops.into_iter().enumerate() {
            let (corner, size) =
                (top - vec2(0.5 * CELL - 2.0, 0.0), vec2(CELL - 4.0, place(0.0, 0.0).y - top.y));
            canvas.cell(corner, size, wind.faded(0.16));
            if x == PICKED {
                canvas.outline(corner, size, text, PLAIN);
            }
        }
        let fastest = scene.speeds.peak();
        canvas.dashed(place(PICKED as f32 + 0.5, fastest), place(-0.5, fastest), muted, FINE);

        let (step, grip) = (scene.stride(), scene.grip.places[0]);
        let (guess, blend) = (place(step, forward(step)), place(step, scene.traced()));
        canvas.line([grip, guess], muted, FINE);
        canvas.line(tops, wind, PLAIN);
        tops.into_iter().for_each(|top| canvas.disc(top, 3.0, wind));
        canvas.dashed(tops[PICKED], place(LONGEST_STEP, forward(LONGEST_STEP)), flame, 2.4);
        canvas.disc(guess, 9.0, flame);
        canvas.disc(blend, 7.0, inks.paper());
        canvas.disc(blend, 5.8, wind);

        let arrival = vec2(tops[PICKED].x, grip.y);
        canvas.arrow(grip, arrival - grip, text, PLAIN);
        canvas.handle(grip, inks, Ink::Text, scene.grip.is_held(0));
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn the_two_agree_up_to_one_cell_and_only_the_blend_stays_in_range_beyond() {
        let at = |step: f32| {
            let mut run = FAMILY.run("extrapolate", "");
            run.perform(hold(place(step, 0.0).x, 20.0));
            (run.read("forward"), run.read("back"))
        };
        for (forward, back) in [0.0, 0.4, 1.0].map(at) {
            assert_near(forward, back, 1e-4);
        }
        for (forward, back) in [1.5, 2.0, 3.0].map(at) {
            assert!(forward > 90.0 && back <= 80.001, "{forward} and {back}");
        }
    }
}
