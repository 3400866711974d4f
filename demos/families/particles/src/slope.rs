//! A particle climbs another's hill, rounded or pointed, and is pushed back by its slope.

use paperwind_core::sph::Kernel;
use paperwind_paint::prelude::*;

/// The smoothing radius, on the page, and the height there of a kernel's value of 1.
pub const RADIUS: f32 = 140.0;
const HEIGHT: f32 = 36.0;

/// Where the other particle stands, across the page.
const SUMMIT: f32 = 152.0;

/// Each hill's kernel, ink, name and ground.
const HILLS: [(Kernel, Ink, &str, f32); 2] = [
    (Kernel::Poly6, Ink::Blue, "rounded: poly6", 84.0),
    (Kernel::Spiky, Ink::Flame, "pointed: spiky", 236.0),
];

/// The level of the line that the handle slides on.
const TRACK: f32 = 270.0;

params! {
    gap: f32 = slider("Starting gap", 0.45, Range::new(0.0, 1.0, 0.05, "radii")).restarting(),
}

pub static SPEC: Spec =
    Spec { gesture: Some("Drag the particle closer"), ..Spec::sketch::<Slope>("slope", 296.0).timeless() };

#[derive(Clone)]
pub struct Slope {
    grip: Grips<1>,
}

/// The point on a hill that is this many radii to the right of its summit.
fn surface(kernel: Kernel, ground: f32, aside: f32) -> Vec2 {
    vec2(SUMMIT + aside * RADIUS, ground - HEIGHT * kernel.value(aside.abs()))
}

impl Slope {
    /// In smoothing radii.
    pub fn gap(&self) -> f32 {
        (self.grip.places[0].x - SUMMIT) / RADIUS
    }

    fn push(&self, kernel: Kernel) -> f32 {
        kernel.steepness(self.gap())
    }
}

impl Demo for Slope {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("push-poly6", "Push, poly6", "", 1).in_ink(Ink::Blue) => |scene| scene.push(Kernel::Poly6),
        Readout::new("push-spiky", "Push, spiky", "", 1).in_ink(Ink::Flame) => |scene| scene.push(Kernel::Spiky),
    ];

    fn start(params: Params) -> Self {
        Self { grip: Grips::new([vec2(SUMMIT + params.gap * RADIUS, TRACK)]) }
    }
}

impl Scene for Slope {
    fn point(&mut self, place: Option<Vec2>) {
        self.grip.point(place, |_, place| vec2(place.x.clamp(SUMMIT, SUMMIT + 1.1 * RADIUS), TRACK));
    }

    fn tags(&self) -> Vec<Tag> {
        let mut tags = vec![Tag::new(vec2(SUMMIT - 22.0, TRACK), "its neighbour", Ink::Muted).ending()];
        for (kernel, ink, name, ground) in HILLS {
            let (push, place) = (self.push(kernel), surface(kernel, ground, self.gap()));
            let words = if push < 0.05 {
                "no push".into()
            } else {
                format!("push {}", number::fixed(push.into(), 1))
            };
            tags.push(
                Tag::new(vec2(12.0, surface(kernel, ground, 0.0).y - 2.0), name, ink).starting().strong(),
            );
            tags.push(
                Tag::new(vec2((place.x + 10.0).min(292.0), place.y - 19.0), words, Ink::Red).starting(),
            );
        }
        tags
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.grip.places[0], "The particle")]
    }

    fn digest(&self, digest: &mut Digest) {
        self.grip.digest(digest);
    }
}

/// On the page, for a push of 1.
const ARROW: f32 = 17.0;

impl Sketch for Slope {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let (handle, other) = (scene.grip.places[0], vec2(SUMMIT, TRACK));
        let highest = surface(HILLS[0].0, HILLS[0].3, scene.gap());
        canvas.dashed(handle, highest, inks.of(Ink::Muted).faded(0.6), FINE);
        for (kernel, ink, _, ground) in HILLS {
            let hill = Path::through((-50..=50).map(|step| surface(kernel, ground, step as f32 / 50.0)));
            canvas.line([vec2(12.0, ground), vec2(348.0, ground)], inks.of(Ink::Rule), FINE);
            canvas.solid(&hill, inks.of(ink).faded(0.16));
            canvas.stroke(&hill, inks.of(ink), PLAIN);
            canvas.disc(vec2(SUMMIT, ground), 7.0, inks.paper().mixed(inks.of(Ink::Smoke), 0.6));
            let place = surface(kernel, ground, scene.gap());
            canvas.arrow(
                place + vec2(6.0, 0.0),
                vec2(ARROW * scene.push(kernel), 0.0),
                inks.of(Ink::Red),
                BOLD,
            );
            canvas.disc(place, 8.0, inks.of(Ink::Text));
        }
        canvas.line([other, surface(HILLS[0].0, TRACK, 1.1)], inks.of(Ink::Rule), BOLD);
        canvas.disc(other, 7.0, inks.paper().mixed(inks.of(Ink::Smoke), 0.6));
        canvas.handle(handle, inks, Ink::Text, scene.grip.is_held(0));
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use crate::FAMILY;

    #[test]
    fn only_the_pointed_hill_pushes_harder_all_the_way_to_its_top() {
        let pushes =
            |name| [0.9, 0.5, 0.2, 0.0].map(|gap| FAMILY.run("slope", &format!("gap={gap}")).read(name));
        assert!(pushes("push-spiky").is_sorted_by(|far, near| near > far));
        let [_, halfway, _, top] = pushes("push-poly6");
        assert!(halfway > 1.0 && top == 0.0, "control: the rounded one gives up");
    }
}
