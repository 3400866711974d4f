//! One particle looks for its neighbours: among everyone, or in the nine cells about it.

use paperwind_core::sph::Search;
use paperwind_paint::prelude::*;

use crate::every_pair::{cell_lines, scatter};

/// The smoothing radius, and where the particles lie on the page.
const RADIUS: f32 = 42.0;
const CORNER: Vec2 = vec2(12.0, 12.0);
const BOX: Page = Page::new(8.0 * RADIUS, 6.0 * RADIUS);

const OTHERS: usize = 150;

const SEARCHES: Choices<Search> =
    rows![("brute", "Everyone") => Search::Brute, ("hash", "Next door only") => Search::Hash];

params! {
    search: Search = choice("Ask", SEARCHES, "hash"),
    cell: f32 = slider("Width of a cell", 1.0, Range::new(0.4, 2.0, 0.1, "radii")),
}

pub static SPEC: Spec = Spec {
    gesture: Some("Drag the particle"),
    needs: &[(Name::cell.text(), when!(search is "hash"))],
    ..Spec::sketch::<NextDoor>("next-door", 296.0).timeless()
};

#[derive(Clone)]
pub struct NextDoor {
    grip: Grips<1>,
    others: Vec<Vec2>,
    /// Its width on the page. Brute force has no cells.
    cell: Option<f32>,
}

fn cell_of(params: &Params) -> Option<f32> {
    (params.search == Search::Hash).then_some(params.cell * RADIUS)
}

impl NextDoor {
    /// The corners of the block that is searched.
    fn block(&self) -> [Vec2; 2] {
        let Some(cell) = self.cell else { return [CORNER, CORNER + BOX.size()] };
        let within = (self.grip.places[0] - CORNER) * (1.0 / cell);
        let own = vec2(within.x.floor(), within.y.floor());
        [-1.0, 2.0].map(|cells| CORNER + BOX.clamp((own + vec2(cells, cells)) * cell))
    }

    fn is_measured(&self, other: Vec2) -> bool {
        let [low, high] = self.block();
        (low.x..high.x).contains(&other.x) && (low.y..high.y).contains(&other.y)
    }

    fn is_near(&self, other: Vec2) -> bool {
        other.distance(self.grip.places[0]) < RADIUS
    }

    /// How many are measured, how many of those are neighbours, and how many neighbours are missed.
    fn counts(&self) -> [usize; 3] {
        let count = |is_measured: bool, is_near: bool| {
            let fits =
                |other: &&Vec2| (self.is_measured(**other), self.is_near(**other)) == (is_measured, is_near);
            self.others.iter().filter(fits).count()
        };
        [count(true, false) + count(true, true), count(true, true), count(false, true)]
    }
}

impl Demo for NextDoor {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::count("candidates", "Measured").in_ink(Ink::Sand) => |scene| scene.counts()[0] as f32,
        Readout::count("neighbours", "Neighbours found").in_ink(Ink::Flame) => |scene| scene.counts()[1] as f32,
        Readout::count("missed", "Neighbours missed") => |scene| scene.counts()[2] as f32,
    ];

    fn start(params: Params) -> Self {
        let others =
            scatter(OTHERS, BOX, params.source.seed).into_iter().map(|place| CORNER + place).collect();
        Self { grip: Grips::new([CORNER + vec2(3.6, 2.7) * RADIUS]), others, cell: cell_of(&params) }
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.cell = cell_of(&params);
    }
}

impl Scene for NextDoor {
    fn point(&mut self, place: Option<Vec2>) {
        let first = CORNER + vec2(RADIUS, RADIUS) * 0.8;
        let room = Page::new(BOX.width - 1.6 * RADIUS, BOX.height - 1.6 * RADIUS);
        self.grip.point(place, |_, place| first + room.clamp(place - first));
    }

    fn tags(&self) -> Vec<Tag> {
        let ([measured, found, missed], below) = (self.counts(), CORNER + vec2(0.0, BOX.height + 18.0));
        let missed_ink = if missed > 0 { Ink::Text } else { Ink::Muted };
        vec![
            Tag::new(below, format!("{measured} measured"), Ink::Sand).starting().strong(),
            Tag::new(below + vec2(0.53 * BOX.width, 0.0), format!("{found} found inside"), Ink::Flame)
                .strong(),
            Tag::new(below + vec2(BOX.width, 0.0), format!("{missed} missed"), missed_ink).ending().strong(),
        ]
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.grip.places[0], "The particle")]
    }

    fn digest(&self, digest: &mut Digest) {
        self.grip.digest(digest);
        digest.points(&self.others);
        digest.numbers(&[self.cell.unwrap_or(0.0)]);
    }
}

const BEAD: f32 = 4.2;

impl Sketch for NextDoor {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let (place, sand, flame) = (scene.grip.places[0], inks.of(Ink::Sand), inks.of(Ink::Flame));
        canvas.outline(CORNER, BOX.size(), inks.of(Ink::Rule), FINE);
        if let Some(cell) = scene.cell {
            let [low, high] = scene.block();
            canvas.stroke(&cell_lines(CORNER, BOX.size(), cell), inks.of(Ink::Rule), FINE);
            canvas.cell(low, high - low, sand.faded(0.12));
            canvas.outline(low, high - low, sand, PLAIN);
        }
        let measured = scene.others.iter().filter(|&&other| scene.is_measured(other));
        canvas.stroke(&Path::lines(measured.map(|&other| [place, other])), sand.faded(0.4), 0.7);
        canvas.disc(place, RADIUS, flame.faded(0.12));
        canvas.ring(place, RADIUS, flame, PLAIN);
        for &other in &scene.others {
            match (scene.is_measured(other), scene.is_near(other)) {
                (true, true) => canvas.disc(other, BEAD + 0.6, flame),
                (true, false) => {
                    canvas.disc(other, BEAD, inks.paper());
                    canvas.ring(other, BEAD - 0.4, sand, PLAIN);
                }
                (false, true) => {
                    let arms = [vec2(BEAD, BEAD), vec2(BEAD, -BEAD)].map(|arm| [other - arm, other + arm]);
                    canvas.stroke(&Path::lines(arms), inks.of(Ink::Text), 2.4);
                }
                (false, false) => canvas.disc(other, BEAD, inks.of(Ink::Smoke).faded(0.3)),
            }
        }
        canvas.handle(place, inks, Ink::Text, scene.grip.is_held(0));
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn cells_one_radius_wide_miss_no_neighbour() {
        let missed = |query: &str| {
            let (mut run, mut random, mut total) = (FAMILY.run("next-door", query), Random::new(1), 0.0);
            for _ in 0..300 {
                run.perform(hold(random.between(0.0, 360.0), random.between(0.0, 296.0)));
                run.perform(LIFT);
                total += run.read("missed");
            }
            total
        };
        assert_eq!(["search=brute", "cell=1", "cell=2"].map(missed), [0.0; 3]);
        assert!(missed("cell=0.8") > 0.0, "control: narrower ones do");
    }
}
