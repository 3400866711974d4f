//! A line for every pair that a search measures.

use paperwind_core::sph::{Basin, Physics, SPACING, Search};
use paperwind_paint::prelude::*;

use crate::standing::Standing;

/// Where the particles lie on the page.
pub const CORNER: Vec2 = vec2(12.0, 12.0);
pub const BOX: Page = Page::new(336.0, 224.0);

/// The bars' corner. Their full length stands for every pair.
const BARS: Vec2 = vec2(12.0, 270.0);

/// The smoothing radius, in mean gaps. The basin's is larger, which would leave too many lines to follow.
const REACH: f32 = 1.3;

const SEARCHES: Choices<Search> =
    rows![("brute", "Every pair") => Search::Brute, ("hash", "Next door only") => Search::Hash];

params! {
    particles: f32 = slider("Particles", 12.0, Range::new(4.0, 100.0, 1.0, "")).restarting(),
    search: Search = choice("Measure", SEARCHES, "brute").restarting(),
}

pub static SPEC: Spec = Spec::sketch::<EveryPair>("every-pair", 294.0).timeless();

#[derive(Clone)]
pub struct EveryPair {
    basin: Basin,
    pub search: Search,
}

/// `count` places within `page`. Each is the roomiest of a few tries, so more leave the first where they were.
pub fn scatter(count: usize, page: Page, seed: u32) -> Vec<Vec2> {
    let (mut random, mut places) = (Random::new(seed), Vec::<Vec2>::new());
    for _ in 0..count {
        let room = |at: &Vec2| places.iter().map(|other| other.distance(*at)).fold(f32::MAX, f32::min);
        let mut anywhere =
            || vec2(random.between(7.0, page.width - 7.0), random.between(7.0, page.height - 7.0));
        let best = (0..8).map(|_| anywhere()).max_by(|a, b| room(a).total_cmp(&room(b)));
        places.extend(best);
    }
    places
}

impl EveryPair {
    fn all_pairs(&self) -> u32 {
        (self.basin.count() * (self.basin.count() - 1) / 2) as u32
    }

    /// The two ends of each pair that is measured, and whether they prove to be neighbours.
    pub fn measured(&self) -> Vec<([Vec2; 2], bool)> {
        let places: Vec<_> = self.basin.particles().map(|particle| particle.place).collect();
        let mut pairs = Vec::new();
        for (index, &one) in places.iter().enumerate() {
            for &other in &places[index + 1..] {
                let standing = Standing::of(other, one, self.basin.radius());
                if self.search == Search::Brute || standing > Standing::Unseen {
                    pairs.push(([CORNER + one, CORNER + other], standing == Standing::Neighbour));
                }
            }
        }
        pairs
    }
}

impl Demo for EveryPair {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::count("candidates", "Pairs measured").in_ink(Ink::Sand)
            => |scene| scene.basin.candidates() as f32,
        Readout::count("neighbours", "Neighbour pairs").in_ink(Ink::Flame)
            => |scene| scene.basin.neighbours() as f32,
    ];

    fn start(params: Params) -> Self {
        let places = scatter(params.particles.round() as usize, BOX, params.source.seed);
        let radius = REACH * (BOX.width * BOX.height / places.len() as f32).sqrt();
        let physics = Physics { gravity: Vec2::ZERO, sound_speed: 0.0, viscosity: 0.0 };
        let mut basin = Basin::new(BOX.size(), SPACING * radius, &places, physics);
        basin.set_search(params.search);
        Self { basin, search: params.search }
    }
}

impl Scene for EveryPair {
    fn tags(&self) -> Vec<Tag> {
        let (above, measured) = (BARS - vec2(0.0, 13.0), self.basin.candidates());
        let of_all =
            if self.search == Search::Hash { format!(" of {}", self.all_pairs()) } else { String::new() };
        vec![
            Tag::new(above, format!("{} neighbour pairs", self.basin.neighbours()), Ink::Flame)
                .starting()
                .strong(),
            Tag::new(above + vec2(BOX.width, 0.0), format!("{measured}{of_all} pairs measured"), Ink::Sand)
                .ending()
                .strong(),
        ]
    }

    fn digest(&self, digest: &mut Digest) {
        self.basin.digest(digest);
        digest.flag(self.search == Search::Hash);
    }
}

impl Sketch for EveryPair {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let (basin, pairs) = (&scene.basin, scene.measured());
        let pale = inks.paper().mixed(inks.of(Ink::Sand), 0.45);
        if scene.search == Search::Hash {
            canvas.stroke(
                &cell_lines(CORNER, BOX.size(), basin.radius()),
                inks.of(Ink::Muted).faded(0.45),
                FINE,
            );
        }
        canvas.outline(CORNER, BOX.size(), inks.of(Ink::Rule), FINE);

        // Many lines are drawn finer, or they would be one blot.
        let lines =
            |are_near: bool| Path::lines(pairs.iter().filter(|pair| pair.1 == are_near).map(|pair| pair.0));
        canvas.stroke(&lines(false), pale, (20.0 / (pairs.len() as f32).sqrt()).min(FINE));
        canvas.stroke(&lines(true), inks.of(Ink::Flame), 2.0);
        for particle in basin.particles() {
            canvas.disc(CORNER + particle.place, (0.11 * basin.radius()).min(7.0), inks.of(Ink::Text));
        }

        let bar = |pairs: u32| vec2(BOX.width * pairs as f32 / scene.all_pairs() as f32, 12.0);
        canvas.cell(BARS, bar(basin.candidates()), pale);
        canvas.cell(BARS, bar(basin.neighbours()), inks.of(Ink::Flame));
        canvas.outline(BARS, bar(scene.all_pairs()), inks.of(Ink::Rule), FINE);
    }
}

/// The last row and column may be cut short.
pub(super) fn cell_lines(corner: Vec2, size: Vec2, cell: f32) -> Path {
    let within = |length: f32| (1..).map(|line| line as f32 * cell).take_while(move |&at| at < length);
    let upright = within(size.x).map(|x| [vec2(x, 0.0), vec2(x, size.y)]);
    let level = within(size.y).map(|y| [vec2(0.0, y), vec2(size.x, y)]);
    Path::lines(upright.chain(level)).mapped(|point| corner + point)
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn the_lines_are_the_pairs_that_the_engine_measures() {
        for count in [4, 12, 60, 100] {
            let runs = ["brute", "hash"]
                .map(|search| FAMILY.run("every-pair", &format!("particles={count}&search={search}")));
            for run in &runs {
                let pairs = run.scene_as::<EveryPair>().unwrap().measured();
                assert_eq!(pairs.len() as f32, run.read("candidates"));
                assert_eq!(pairs.iter().filter(|pair| pair.1).count() as f32, run.read("neighbours"));
            }
            let [brute, hash] = runs;
            assert_eq!(hash.read("neighbours"), brute.read("neighbours"));
            assert!(
                count < 60 || brute.read("candidates") > 4.0 * hash.read("candidates"),
                "control: they differ"
            );
        }
    }
}
