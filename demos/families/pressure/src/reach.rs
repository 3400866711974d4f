//! The hill of pressure round one crowded spot, with and without a limit on its reach.

use paperwind_core::air::{CELL, Projection};
use paperwind_core::multigrid::{Multigrid, screening};
use paperwind_paint::prelude::*;

/// The part of a standard page that is seen, and the air cells hidden to its left and above it.
const CORNER: Vec2 = vec2(12.0, 4.0);
const VIEW: Page = Page::new(336.0, 176.0);
const MARGIN: (usize, usize) = (11, 13);

/// The section's floor on the page, and how high the unlimited hill stands on it.
pub const FLOOR: f32 = 286.0;
const HEIGHT: f32 = 92.0;

/// Where the pressure is read, across the page. It is level with the poke.
const GAUGE: f32 = 260.0;
const POKE_RADIUS: f32 = 9.0;

params! {
    reach: f32 = slider("Reach", Projection::STANDARD.reach, Range::new(8.0, 160.0, 1.0, LENGTH)),
}

pub static SPEC: Spec =
    Spec { gesture: Some("Drag the poke"), ..Spec::sketch::<Reach>("reach", 322.0).timeless() };

#[derive(Clone)]
pub struct Reach {
    poke: Grips<1>,
    pub reach: f32,
    pub pressure: Field,
    unlimited: Field,
    grids: Multigrid,
}

fn in_cells(place: Vec2) -> Vec2 {
    (place - CORNER) * (1.0 / CELL) + vec2(MARGIN.0 as f32, MARGIN.1 as f32)
}

impl Reach {
    /// A field along the line through the poke, as a share of the unlimited hill's top.
    fn section(&self, field: &Field, x: f32) -> f32 {
        let poke = self.poke.places[0];
        field.sample(in_cells(vec2(x, poke.y))) / self.unlimited.sample(in_cells(poke))
    }

    /// The reach, measured off from the poke toward whichever side has more room.
    fn shown_reach(&self) -> f32 {
        if self.poke.places[0].x < SPEC.page.centre().x { self.reach } else { -self.reach }
    }

    fn felt(&self) -> f32 {
        100.0 * self.section(&self.pressure, GAUGE) / self.section(&self.unlimited, GAUGE)
    }

    /// The equation is linear, so crowding in place of divergence gives pressure in place of suction.
    fn solve(&mut self) {
        let poke = in_cells(self.poke.places[0]);
        self.grids.divergence_mut().set_each(|x, y| {
            let away = vec2(x as f32 + 0.5, y as f32 + 0.5).distance(poke) * CELL / POKE_RADIUS;
            if away < 4.0 { libm::expf(-away * away) } else { 0.0 }
        });
        for (reach, field) in [(self.reach, &mut self.pressure), (f32::INFINITY, &mut self.unlimited)] {
            self.grids.set_screening(screening(CELL, reach));
            self.grids.solve();
            self.grids.v_cycle();
            field.copy_from(self.grids.pressure());
        }
    }
}

impl Demo for Reach {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("felt", "Felt at the dot, beside no limit", "%", 0).in_ink(Ink::Red) => Self::felt,
    ];

    fn start(params: Params) -> Self {
        let (columns, rows) = Page::STANDARD.grid(CELL);
        let mut scene = Self {
            poke: Grips::new([CORNER + vec2(148.0, 92.0)]),
            reach: params.reach,
            pressure: Field::new(columns, rows),
            unlimited: Field::new(columns, rows),
            grids: Multigrid::new(columns, rows, 0.0),
        };
        scene.solve();
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.reach = params.reach;
        self.solve();
    }
}

impl Scene for Reach {
    fn point(&mut self, place: Option<Vec2>) {
        let low = CORNER + vec2(40.0, 44.0);
        if self
            .poke
            .point(place, |_, place| low + Page::new(GAUGE - 72.0, 100.0).clamp(place - low))
            .is_some()
        {
            self.solve();
        }
    }

    fn tags(&self) -> Vec<Tag> {
        let poke = self.poke.places[0];
        let felt = format!("feels {} %", number::fixed(self.felt().into(), 0));
        let unlimited = vec2(GAUGE + 10.0, FLOOR - HEIGHT * self.section(&self.unlimited, GAUGE) - 10.0);
        vec![
            Tag::new(CORNER + vec2(6.0, 13.0), "pressure round a poke, from above", Ink::Muted)
                .starting()
                .boxed(),
            Tag::new(vec2(GAUGE + 10.0, poke.y), felt, Ink::Red).starting().strong().boxed(),
            Tag::new(vec2(CORNER.x + VIEW.width, FLOOR - HEIGHT), "along the line", Ink::Muted).ending(),
            Tag::new(unlimited, "no limit", Ink::Muted).starting(),
            Tag::new(vec2(poke.x + 0.5 * self.shown_reach(), FLOOR + 23.0), "reach", Ink::Red),
        ]
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.poke.places[0], "The poke").with_stride(CELL)]
    }

    fn digest(&self, digest: &mut Digest) {
        self.poke.digest(digest);
        self.pressure.digest(digest);
    }
}

const CONTOURS: [f32; 8] = [0.01, 0.03, 0.07, 0.13, 0.21, 0.31, 0.43, 0.57];

impl Picture for Reach {
    type Kept = Shading;

    fn paint(scene: &Self, shading: &mut Shading, frame: Frame<'_>) {
        let (canvas, inks) = frame.sketch();
        let (poke, red, muted) = (scene.poke.places[0], inks.of(Ink::Red), inks.of(Ink::Muted));
        let (left, right) = (CORNER.x, CORNER.x + VIEW.width);
        let on_hill = |field: &Field, x: f32| vec2(x, FLOOR - HEIGHT * scene.section(field, x));
        let hill = |field| (0..=168).map(|step| on_hill(field, left + 2.0 * step as f32)).collect::<Vec<_>>();
        let ground = [vec2(right, FLOOR), vec2(left, FLOOR)];
        canvas.solid(&Path::through(hill(&scene.pressure).into_iter().chain(ground)), red.faded(0.25));
        canvas.line(ground, inks.of(Ink::Rule), FINE);
        canvas.stroke(
            &Path::lines(hill(&scene.unlimited).chunks(4).map(|dash| dash.iter().copied().take(3))),
            muted,
            1.2,
        );
        canvas.line(hill(&scene.pressure), red, 2.2);
        let ends = [poke.x, poke.x + scene.shown_reach()];
        canvas.brace(vec2(ends[0].min(ends[1]), FLOOR + 4.0), vec2(ends[0].max(ends[1]), FLOOR + 4.0), red);
        canvas.line([vec2(GAUGE, FLOOR), on_hill(&scene.unlimited, GAUGE)], muted, FINE);
        canvas.disc(on_hill(&scene.pressure, GAUGE), 4.0, inks.of(Ink::Text));

        canvas.window(CORNER, VIEW.size());
        let top = scene.unlimited.peak();
        shading.by_cell(VIEW.grid(CELL), CELL, |x, y| scene.pressure[(x + MARGIN.0, y + MARGIN.1)] / top);
        shading.colour(|share| share, |level| inks.signed(1.6 * level)).show(canvas, 0);
        for level in CONTOURS {
            canvas.stroke(&shading.contour(level), red.faded(0.45), FINE);
        }
        let poke = poke - CORNER;
        canvas.dashed(vec2(0.0, poke.y), vec2(VIEW.width, poke.y), muted, FINE);
        canvas.disc(vec2(GAUGE - CORNER.x, poke.y), 4.0, inks.of(Ink::Text));
        canvas.handle(poke, inks, Ink::Text, scene.poke.is_held(0));
        canvas.outline(Vec2::ZERO, VIEW.size(), inks.of(Ink::Rule), 2.0 * FINE);
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    /// Far from its source, screened pressure in a plane falls as `exp(-r / reach) / sqrt(r)`.
    #[test]
    fn the_hill_fades_over_its_reach() {
        let run = FAMILY.run("reach", "reach=28");
        let scene = run.scene_as::<Reach>().unwrap();
        let x = scene.poke.places[0].x;
        let fall = |field| scene.section(field, x + 84.0) / scene.section(field, x + 56.0);
        assert_near(fall(&scene.pressure), (-1.0_f32).exp() * (56.0_f32 / 84.0).sqrt(), 0.05);
        assert!(fall(&scene.unlimited) > 0.7, "control: with no limit it hardly falls");
    }

    #[test]
    fn a_longer_reach_is_felt_further_off() {
        let mut run = FAMILY.run("reach", "");
        let felt = [8.0, 28.0, 80.0, 160.0].map(|reach| run.set("reach", reach).read("felt"));
        assert!(felt.is_sorted() && felt[0] < 1.0 && felt[3] > 50.0, "{felt:?}");
    }
}
