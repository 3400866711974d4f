//! A puff's pressure, found directly and by way of a mirror, and the difference between the two.

use paperwind_core::air::{CELL, Projection, Solver, Wind};
use paperwind_kit::parts::solvers::{MirrorTest, SOLVERS};
use paperwind_paint::prelude::*;

const GRID: (usize, usize) = (20, 16);
const SIDE: f32 = 7.0;
const PANEL: Page = Page::new(GRID.0 as f32 * SIDE, GRID.1 as f32 * SIDE);

/// The panels' corners.
const DIRECT: Vec2 = vec2(12.0, 26.0);
const MIRRORED: Vec2 = vec2(208.0, 26.0);
const FLIPPED: Vec2 = vec2(208.0, 178.0);
const DIFFERENCE: Vec2 = vec2(12.0, 178.0);

/// The puff's way, as it is drawn, and its width in cells.
const PUFF: Vec2 = vec2(30.0, -16.0);
const PUFF_WIDTH: f32 = 2.6;
/// It stays this far inside its panel.
const MARGIN: Vec2 = vec2(30.0, 18.0);

params! {
    solver: Solver = choice("Solver", SOLVERS, "multigrid"),
}

pub static SPEC: Spec =
    Spec { gesture: Some("Drag the puff"), ..Spec::sketch::<Mirror>("mirror", 316.0).timeless() };

#[derive(Clone)]
pub struct Mirror {
    puff: Grips<1>,
    test: MirrorTest,
    solver: Solver,
}

impl Mirror {
    fn solve(&mut self) {
        let centre = (self.puff.places[0] - DIRECT) * (1.0 / SIDE);
        let part = |speed: f32| {
            Field::from_fn(GRID.0, GRID.1, |x, y| {
                let offset = (vec2(x as f32 + 0.5, y as f32 + 0.5) - centre) * (1.0 / PUFF_WIDTH);
                speed * libm::expf(-offset.dot(offset))
            })
        };
        let mut divergence = Field::new(GRID.0, GRID.1);
        Wind { u: part(PUFF.x), v: part(PUFF.y) }.divergence(&mut divergence);
        self.test.differing_cells(&divergence, self.solver, Projection::STANDARD.screening(CELL));
    }

    fn differing(&self) -> usize {
        self.test.gaps().filter(|&gap| gap > 0.0).count()
    }

    fn percent_off(&self) -> f32 {
        100.0 * self.test.gaps().fold(0.0, f32::max) / self.test.strongest()
    }
}

impl Demo for Mirror {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::count("differing", "Cells that differ").in_ink(Ink::Flame) => |scene| scene.differing() as f32,
        Readout::new("largest", "Largest difference", "%", 1) => Self::percent_off,
    ];

    fn start(params: Params) -> Self {
        let puff = Grips::new([DIRECT + vec2(48.0, 66.0)]);
        let mut scene = Self { puff, test: MirrorTest::new(GRID.0, GRID.1), solver: params.solver };
        scene.solve();
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.solver = params.solver;
        self.solve();
    }
}

impl Scene for Mirror {
    fn point(&mut self, place: Option<Vec2>) {
        let (corner, room) = (DIRECT + MARGIN, PANEL.size() - MARGIN * 2.0);
        if self
            .puff
            .point(place, |_, place| corner + Page::new(room.x, room.y).clamp(place - corner))
            .is_some()
        {
            self.solve();
        }
    }

    fn tags(&self) -> Vec<Tag> {
        let (above, below) = (vec2(0.5 * PANEL.width, -13.0), vec2(0.5 * PANEL.width, PANEL.height + 13.0));
        let mut tags = vec![
            Tag::new(DIRECT + above, "a puff’s pressure", Ink::Text),
            Tag::new(MIRRORED + above, "its mirror twin’s", Ink::Text),
            Tag::new(vec2(180.0, DIRECT.y + PANEL.height + 8.0), "mirror", Ink::Muted),
            Tag::new(FLIPPED + below, "the twin’s, flipped back", Ink::Text),
        ];
        let count = self.differing();
        if count == 0 {
            tags.push(Tag::new(DIFFERENCE + PANEL.centre(), "no cell differs", Ink::Text).strong());
            tags.push(Tag::new(DIFFERENCE + below, "the difference", Ink::Flame));
        } else {
            let (top, off) = (vec2(PANEL.centre().x, 11.0), number::fixed(self.percent_off().into(), 0));
            tags.push(
                Tag::new(DIFFERENCE + top, format!("{count} cells differ"), Ink::Text).strong().boxed(),
            );
            tags.push(Tag::new(DIFFERENCE + below, format!("difference: up to {off} %"), Ink::Flame));
        }
        tags
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.puff.places[0], "The puff")]
    }

    fn digest(&self, digest: &mut Digest) {
        self.puff.digest(digest);
        self.test.answers().iter().for_each(|answer| answer.digest(digest));
    }
}

fn panel(canvas: &mut dyn Canvas, inks: Inks, corner: Vec2, colour: impl Fn(usize, usize) -> Colour) {
    for (x, y) in (0..GRID.1).flat_map(|y| (0..GRID.0).map(move |x| (x, y))) {
        canvas.cell(corner + vec2(x as f32, y as f32) * SIDE, vec2(SIDE, SIDE), colour(x, y));
    }
    canvas.grid(corner, SIDE, GRID, inks.of(Ink::Rule).faded(0.3));
    canvas.outline(corner, PANEL.size(), inks.of(Ink::Muted), FINE);
}

impl Sketch for Mirror {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let ([direct, flipped], strongest) = (scene.test.answers(), scene.test.strongest());
        // The engine's own sign is that of a suction.
        let wash = |suction: f32| inks.signed(-1.2 * suction / strongest);
        panel(canvas, inks, DIRECT, |x, y| wash(direct[(x, y)]));
        panel(canvas, inks, MIRRORED, |x, y| wash(flipped[(GRID.0 - 1 - x, y)]));
        panel(canvas, inks, FLIPPED, |x, y| wash(flipped[(x, y)]));
        let glow = scene.test.glow();
        panel(canvas, inks, DIFFERENCE, |x, y| inks.of(Ink::Flame).faded(glow[(x, y)]));

        let (wind, muted) = (inks.of(Ink::Wind), inks.of(Ink::Muted));
        let puff = scene.puff.places[0] - DIRECT;
        canvas.arrow(DIRECT + puff, PUFF, wind, BOLD);
        canvas.arrow(MIRRORED + vec2(PANEL.width - puff.x, puff.y), vec2(-PUFF.x, PUFF.y), wind, BOLD);
        canvas.arrow(FLIPPED + puff, PUFF, wind, BOLD);
        canvas.handle(DIRECT + puff, inks, Ink::Wind, scene.puff.is_held(0));

        canvas.dashed(vec2(180.0, DIRECT.y - 4.0), vec2(180.0, DIRECT.y + PANEL.height - 2.0), muted, PLAIN);
        for top in [DIRECT, MIRRORED] {
            canvas.arrow(top + vec2(PANEL.centre().x, PANEL.height + 7.0), vec2(0.0, 26.0), muted, PLAIN);
        }
        canvas.arrow(FLIPPED + vec2(-9.0, PANEL.centre().y), vec2(-38.0, 0.0), muted, PLAIN);
    }
}
