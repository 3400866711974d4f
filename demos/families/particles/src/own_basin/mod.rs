//! The chapter's whole listing, run as it stands.

#[rustfmt::skip]
#[path = "listing/basin.rs"]
pub mod listing;

use listing::{Bead, SIZE, column, middle, substep};
use paperwind_paint::prelude::*;

const SUBSTEPS: u32 = 15;
const TICKS: u32 = 300;

/// The box's bottom left corner on the page, and the page's units to a metre.
const CORNER: Vec2 = vec2(10.0, 212.0);
const SCALE: f32 = 170.0;

params! {}

pub static SPEC: Spec = Spec { still_tick: 30, end_tick: 30, ..Spec::sketch::<OwnBasin>("own-basin", 240.0) };

#[derive(Clone)]
pub struct OwnBasin {
    beads: Vec<Bead>,
    old: Vec<Bead>,
    ticks: u32,
}

fn on_page([x, y]: [f32; 2]) -> Vec2 {
    CORNER + vec2(x, -y) * SCALE
}

impl Demo for OwnBasin {
    type Params = Params;
    const READOUTS: Readouts<Self> =
        rows![Readout::new("middle", "Middle", "m", 2).in_ink(Ink::Flame) => |scene| middle(&scene.beads)];

    fn start(_: Params) -> Self {
        Self { beads: column(), old: column(), ticks: 0 }
    }
}

impl Scene for OwnBasin {
    fn step(&mut self) {
        if !self.has_ended() {
            (0..SUBSTEPS).for_each(|_| substep(&mut self.beads, &mut self.old));
            self.ticks += 1;
        }
    }

    fn tags(&self) -> Vec<Tag> {
        let middle = middle(&self.beads);
        vec![
            Tag::new(
                on_page([middle, 0.0]) + vec2(0.0, 19.0),
                format!("{} m", number::fixed(middle.into(), 2)),
                Ink::Flame,
            )
            .strong(),
        ]
    }

    fn has_ended(&self) -> bool {
        self.ticks == TICKS
    }

    fn digest(&self, digest: &mut Digest) {
        self.beads.iter().for_each(|bead| digest.numbers(&bead.at));
    }
}

impl Sketch for OwnBasin {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        canvas.outline(on_page([0.0, SIZE[1]]), Vec2::from(SIZE) * SCALE, inks.of(Ink::Muted), PLAIN);
        let dots = scene.beads.iter().map(|bead| [on_page(bead.at), on_page(bead.at) + vec2(0.05, 0.0)]);
        canvas.stroke(&Path::lines(dots), inks.of(Ink::Blue), 7.4);
        canvas.arrow(
            on_page([middle(&scene.beads), 0.0]) + vec2(0.0, 11.0),
            vec2(0.0, -10.0),
            inks.of(Ink::Flame),
            BOLD,
        );
    }
}
