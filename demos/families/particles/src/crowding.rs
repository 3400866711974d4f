//! One particle is dragged into a crowd: its neighbours, its density, and the pushes that follow.

use paperwind_core::sph::{Basin, Kernel, Physics, SPACING};
use paperwind_paint::prelude::*;

/// The smoothing radius, on the page.
const RADIUS: f32 = 58.0;

const COLUMNS: usize = 6;
const ROWS: usize = 5;
const FIRST: Vec2 = vec2(140.0, 38.0);

/// A little looser than at rest, so that the crowd has no pressure of its own.
const GAP: f32 = 1.03 * SPACING * RADIUS;

/// Where the particle may go, with its circle still on the page.
const ROAM: (Vec2, Page) = (vec2(70.0, 66.0), Page::new(220.0, 64.0));

/// Under the crowd: the level that the hills stand on, and the height of normal density.
const GROUND: f32 = 306.0;
const NORMAL: f32 = 72.0;

/// Or else: the foot of the particle's own hill, and the bar in which the weights lie end to end.
const FOOT: f32 = 266.0;
const BAR: Vec2 = vec2(20.0, 294.0);
const BAR_NORMAL: f32 = 226.0;

choices! {
    pub enum Stage {
        Neighbours = ("neighbours", "Neighbours"),
        Weights = ("weights", "Weights"),
        Hills = ("hills", "Hills"),
        Pushes = ("pushes", "Pushes"),
    }
}

params! {
    stage: Stage = choice("Show", Stage::CHOICES, "pushes"),
    across: f32 = slider("Start at", 155.0, Range::new(70.0, 290.0, 1.0, LENGTH)).restarting(),
}

pub static SPEC: Spec =
    Spec { gesture: Some("Drag the particle"), ..Spec::sketch::<Crowding>("crowding", 330.0).timeless() };

/// A particle, as the engine finds it.
#[derive(Clone, Copy, Default)]
pub struct Bead {
    place: Vec2,
    density: f32,
    /// Its acceleration, in radii, for a speed of sound of 1.
    push: Vec2,
}

#[derive(Clone)]
pub struct Crowding {
    stage: Stage,
    grip: Grips<1>,
    visitor: Bead,
    crowd: Vec<Bead>,
    /// The density of a particle that is all alone.
    alone: f32,
}

/// Gives these places to the engine, far from any wall and with no gravity, and lets an instant pass.
fn weigh(places: impl Iterator<Item = Vec2>) -> Vec<Bead> {
    const INSTANT: f32 = 1e-4;
    const CLEAR: Vec2 = vec2(1.0, 1.0);
    let places: Vec<_> = places.map(|place| place * (1.0 / RADIUS) + CLEAR).collect();
    let physics = Physics { gravity: Vec2::ZERO, sound_speed: 1.0, viscosity: 0.0 };
    let mut basin = Basin::new(vec2(9.0, 6.0), SPACING, &places, physics);
    basin.substep(INSTANT);
    let beads = basin.particles().map(|one| Bead {
        place: (one.place - CLEAR) * RADIUS,
        density: one.density,
        push: one.velocity * (1.0 / INSTANT),
    });
    beads.collect()
}

impl Crowding {
    /// What a particle at one place adds to the density at another.
    fn weight(&self, from: Vec2, at: Vec2) -> f32 {
        self.alone * Kernel::Poly6.value(from.distance(at) / RADIUS) / Kernel::Poly6.value(0.0)
    }

    fn is_neighbour(&self, bead: &Bead) -> bool {
        bead.place.distance(self.visitor.place) < RADIUS
    }

    fn neighbours(&self) -> impl Iterator<Item = &Bead> {
        self.crowd.iter().filter(|bead| self.is_neighbour(bead))
    }

    fn reweigh(&mut self) {
        let (place, mut random) = (self.grip.places[0], Random::new(3));
        let homes = (0..COLUMNS * ROWS).map(|index| {
            FIRST + vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32) * GAP + random.in_disc(2.5)
        });
        // The engine has sorted them, so the visitor is known by its place.
        self.crowd = weigh(homes.chain([place]));
        let miss = |index: &usize| self.crowd[*index].place.distance(place);
        let index = (0..self.crowd.len()).min_by(|a, b| miss(a).total_cmp(&miss(b)));
        self.visitor = self.crowd.remove(index.unwrap_or(0));
    }

    fn density_words(&self) -> String {
        format!("density {} %", number::fixed((100.0 * self.visitor.density).into(), 0))
    }
}

impl Demo for Crowding {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("density", "Density", "%", 0) => |scene| 100.0 * scene.visitor.density,
        Readout::count("neighbours", "Neighbours").in_ink(Ink::Flame)
            => |scene| scene.neighbours().count() as f32,
        Readout::count("pushed", "Particles pushed").in_ink(Ink::Red)
            => |scene| scene.crowd.iter().filter(|bead| bead.push.length() > 0.0).count() as f32,
    ];

    fn start(params: Params) -> Self {
        let mut scene = Self {
            stage: params.stage,
            grip: Grips::new([vec2(params.across, 86.0)]),
            visitor: Bead::default(),
            crowd: Vec::new(),
            alone: weigh([FIRST].into_iter())[0].density,
        };
        scene.reweigh();
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.stage = params.stage;
    }
}

impl Scene for Crowding {
    fn point(&mut self, place: Option<Vec2>) {
        if self.grip.point(place, |_, place| ROAM.0 + ROAM.1.clamp(place - ROAM.0)).is_some() {
            self.reweigh();
        }
    }

    fn tags(&self) -> Vec<Tag> {
        let (Bead { place, density, .. }, words) = (self.visitor, self.density_words());
        let normal = Tag::new(vec2(12.0, GROUND - NORMAL - 10.0), "normal", Ink::Muted).starting();
        let under = vec2(place.x.clamp(110.0, 250.0), GROUND + 13.0);
        match self.stage {
            Stage::Neighbours => {
                let count = self.neighbours().count();
                let words = format!("{count} neighbour{}", if count == 1 { "" } else { "s" });
                let mut tags =
                    vec![Tag::new(place + vec2(0.0, RADIUS + 13.0), words, Ink::Flame).strong().boxed()];
                // Among the crowd there is no room for it.
                if place.x < FIRST.x {
                    tags.push(Tag::new(place + vec2(-0.57 * RADIUS, -11.0), "radius", Ink::Text));
                }
                tags
            }
            Stage::Weights => {
                let (side, top) = (if place.x > 180.0 { -1.0 } else { 1.0 }, vec2(place.x, FOOT - 56.0));
                let key = Tag::new(top + vec2(side * 36.0, 0.0), "closer ones\ncount for more", Ink::Flame);
                vec![
                    if side < 0.0 { key.ending() } else { key.starting() },
                    Tag::new(BAR + vec2(0.0, 20.0), format!("added up: {words}"), Ink::Text)
                        .starting()
                        .strong(),
                    Tag::new(BAR + vec2(BAR_NORMAL, 20.0), "normal", Ink::Muted),
                ]
            }
            Stage::Hills => vec![
                normal,
                Tag::new(vec2(12.0, 186.0), "the hills,\npiled up", Ink::Muted).starting(),
                Tag::new(vec2(12.0, place.y - 11.0), "slice", Ink::Muted).starting(),
                Tag::new(under, words, Ink::Text).strong(),
            ],
            Stage::Pushes if density > 1.0 => {
                vec![normal, Tag::new(under, format!("{words}: it pushes"), Ink::Red).strong()]
            }
            Stage::Pushes => {
                vec![normal, Tag::new(under, format!("{words}: no pressure"), Ink::Text).strong()]
            }
        }
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new(self.grip.places[0], "The particle")]
    }

    fn digest(&self, digest: &mut Digest) {
        self.grip.digest(digest);
    }
}

const BEAD: f32 = 7.0;

/// On the page, for a push of 1, and at most.
const ARROW: f32 = 130.0;
const LONGEST: f32 = 40.0;

impl Sketch for Crowding {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let place = scene.visitor.place;
        match scene.stage {
            Stage::Neighbours => canvas.line([place, place - vec2(RADIUS, 0.0)], inks.of(Ink::Text), PLAIN),
            Stage::Weights => weights(canvas, inks, scene),
            Stage::Hills | Stage::Pushes => hills(canvas, inks, scene),
        }
        if scene.stage == Stage::Pushes {
            pushes(canvas, inks, scene);
        } else {
            neighbours(canvas, inks, scene);
        }
        canvas.handle(place, inks, Ink::Text, scene.grip.is_held(0));
    }
}

fn neighbours(canvas: &mut dyn Canvas, inks: Inks, scene: &Crowding) {
    let (place, flame) = (scene.visitor.place, inks.of(Ink::Flame));
    if scene.stage == Stage::Neighbours {
        canvas.disc(place, RADIUS, flame.faded(0.1));
    } else {
        canvas.glow(place, RADIUS, flame.faded(0.4));
    }
    canvas.ring(place, RADIUS, flame, FINE);
    for bead in &scene.crowd {
        if !scene.is_neighbour(bead) {
            canvas.disc(bead.place, BEAD, inks.of(Ink::Smoke).faded(0.4));
        } else if scene.stage == Stage::Neighbours {
            canvas.disc(bead.place, BEAD, flame.faded(0.7));
        } else {
            let share = scene.weight(bead.place, place) / scene.weight(place, place);
            canvas.disc(bead.place, BEAD, inks.paper().mixed(flame, share.sqrt()));
            canvas.ring(bead.place, BEAD, flame, FINE);
        }
    }
}

fn pushes(canvas: &mut dyn Canvas, inks: Inks, scene: &Crowding) {
    let (red, calm) = (inks.of(Ink::Red), inks.paper().mixed(inks.of(Ink::Smoke), 0.4));
    canvas.ring(scene.visitor.place, RADIUS, inks.of(Ink::Rule), FINE);
    for bead in &scene.crowd {
        canvas.disc(bead.place, BEAD, calm.mixed(red, (8.0 * (bead.density - 1.0)).clamp(0.0, 1.0)));
    }
    let arrow = |bead: &Bead| (bead.place + bead.push.unit() * BEAD, (bead.push * ARROW).capped(LONGEST));
    let arrows = scene.crowd.iter().chain([&scene.visitor]).map(arrow);
    canvas.arrows(arrows.filter(|(_, shaft)| shaft.length() > 4.0), red, 2.4);
}

/// Each neighbour stands under the visitor's hill, at its distance. Their heights then lie end to end.
fn weights(canvas: &mut dyn Canvas, inks: Inks, scene: &Crowding) {
    let (place, flame) = (scene.visitor.place, inks.of(Ink::Flame));
    let height = |aside: f32| BAR_NORMAL * scene.weight(place + vec2(aside, 0.0), place);
    let top = |aside: f32| vec2(place.x + aside, FOOT - height(aside));
    let hill = Path::through((-30..=30).map(|step| top(step as f32 / 30.0 * RADIUS)));
    for side in [-RADIUS, RADIUS] {
        canvas.dashed(place + vec2(side, 0.0), top(side), inks.of(Ink::Rule), FINE);
    }
    canvas.line([vec2(12.0, FOOT), vec2(348.0, FOOT)], inks.of(Ink::Rule), FINE);
    canvas.solid(&hill, flame.faded(0.12));
    canvas.stroke(&hill, flame, FINE);

    let aside = |bead: &Bead| bead.place.distance(place).copysign(bead.place.x - place.x);
    let mut stalks: Vec<_> = scene.neighbours().map(|bead| (aside(bead), flame)).collect();
    stalks.sort_by(|a, b| a.0.abs().total_cmp(&b.0.abs()));
    let mut end = BAR;
    for (aside, colour) in [(0.0, inks.of(Ink::Text))].into_iter().chain(stalks) {
        canvas.line([vec2(place.x + aside, FOOT), top(aside)], colour, PLAIN);
        canvas.disc(top(aside), 3.5, colour);
        canvas.cell(end - vec2(0.0, 6.0), vec2((height(aside) - 1.2).max(0.0), 12.0), colour);
        end.x += height(aside);
    }
    let normal = BAR + vec2(BAR_NORMAL, 0.0);
    canvas.line([normal - vec2(0.0, 12.0), normal + vec2(0.0, 11.0)], inks.of(Ink::Muted), PLAIN);
}

/// Every particle's hill, cut along the level line through the visitor, each lying on those before it.
fn hills(canvas: &mut dyn Canvas, inks: Inks, scene: &Crowding) {
    let (place, shows_pushes) = (scene.visitor.place, scene.stage == Stage::Pushes);
    let mut skyline: Vec<_> = (6..=174).map(|step| vec2(2.0 * step as f32, GROUND)).collect();
    let strangers = scene.crowd.iter().filter(|bead| !scene.is_neighbour(bead));
    let others = scene.neighbours().chain(strangers).map(|bead| {
        let is_picked = scene.is_neighbour(bead) && !shows_pushes;
        (bead.place, if is_picked { inks.of(Ink::Flame).faded(0.6) } else { inks.of(Ink::Smoke).faded(0.3) })
    });
    for (centre, colour) in others.chain([(place, inks.of(Ink::Text).faded(0.55))]) {
        let below = skyline.clone();
        for point in &mut skyline {
            point.y -= NORMAL * scene.weight(centre, vec2(point.x, place.y));
        }
        canvas.solid(&Path::through(skyline.iter().copied().chain(below.into_iter().rev())), colour);
        canvas.line(skyline.iter().copied(), inks.paper(), 0.6);
    }
    let normal = GROUND - NORMAL;
    if shows_pushes {
        let excess = skyline.iter().map(|point| vec2(point.x, point.y.min(normal)));
        canvas.solid(&Path::through(excess), inks.of(Ink::Red));
    } else {
        canvas.line([vec2(12.0, place.y), vec2(348.0, place.y)], inks.of(Ink::Muted), FINE);
    }
    let summit = vec2(place.x, GROUND - NORMAL * scene.visitor.density);
    canvas.line([vec2(12.0, GROUND), vec2(348.0, GROUND)], inks.of(Ink::Muted), FINE);
    canvas.dashed(vec2(12.0, normal), vec2(348.0, normal), inks.of(Ink::Muted), FINE);
    canvas.dashed(place, summit, inks.of(Ink::Muted).faded(0.6), FINE);
    canvas.line([summit, vec2(place.x, GROUND)], inks.of(Ink::Text), PLAIN);
    canvas.disc(summit, 3.5, inks.of(Ink::Text));
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn the_hills_add_up_to_the_engine_s_density_and_every_push_is_returned() {
        let mut run = FAMILY.run("crowding", "");
        for (x, y) in [(135.0, 80.0), (200.0, 98.0), (250.0, 120.0)] {
            run.perform(hold(x, y));
            run.perform(LIFT);
            let scene = run.scene_as::<Crowding>().unwrap();
            let place = scene.visitor.place;
            let hills: f32 = scene.neighbours().map(|bead| scene.weight(bead.place, place)).sum();
            assert!((hills + scene.weight(place, place) - scene.visitor.density).abs() < 1e-3);
            let on_crowd = scene.crowd.iter().fold(Vec2::ZERO, |sum, bead| sum + bead.push);
            assert!((on_crowd + scene.visitor.push).length() < 1e-4);
            assert!(run.read("pushed") > 0.0);
        }
    }

    #[test]
    fn there_is_no_push_until_the_density_passes_normal() {
        let (inside, beside) = (FAMILY.run("crowding", "across=215"), FAMILY.run("crowding", "across=110"));
        assert!(inside.read("density") > 110.0 && inside.read("pushed") >= inside.read("neighbours"));
        assert!(beside.read("neighbours") > 0.0 && beside.read("density") < 100.0);
        assert_eq!(beside.read("pushed"), 0.0, "control: neighbours alone do not push");
    }
}
