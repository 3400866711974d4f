//! One crowded cell, and how far its pressure has spread after some sweeps.

use paperwind_core::multigrid::Multigrid;
use paperwind_kit::parts::solvers::JACOBI_WEIGHT;
use paperwind_paint::prelude::*;

/// The middle of the map, where the crowded cell is, and the floor of the slice under it.
const MIDDLE: Vec2 = vec2(180.0, 106.0);
const FLOOR: f32 = 290.0;
/// The true answer's peak is drawn this high.
const HILL: f32 = 84.0;

const FINEST: (usize, usize) = (31, 15);
const FINEST_CELL: f32 = 10.5;

/// How many of the finest cells fit along the side of one.
const GRIDS: Choices<usize> =
    rows![("fine", "Small") => 1, ("medium", "Larger") => 2, ("coarse", "Largest") => 4];

choices! {
    enum Method { Jacobi = ("jacobi", "Jacobi"), GaussSeidel = ("gauss-seidel", "Gauss–Seidel") }
}

params! {
    sweeps: f32 = slider("Sweeps", 4.0, Range::new(0.0, 40.0, 1.0, "")),
    cells: usize = choice("Cells", GRIDS, "fine"),
    method: Method = choice("Method", Method::CHOICES, "jacobi"),
}

pub static SPEC: Spec = Spec::sketch::<News>("news", 314.0).timeless();

#[derive(Clone)]
pub struct News {
    pressure: Field,
    /// On the finest grid.
    truth: Field,
    cell: f32,
}

fn crowded_in_the_middle(coarseness: usize) -> Multigrid {
    let (width, height) = (FINEST.0 / coarseness, FINEST.1 / coarseness);
    let mut solver = Multigrid::new(width, height, 0.0);
    solver.divergence_mut()[(width / 2, height / 2)] = 1.0;
    solver
}

fn middle_row(field: &Field) -> &[f32] {
    field.row(field.height() / 2)
}

impl News {
    /// The area of the slice so far, against the true one's.
    fn percent_built(&self) -> f32 {
        let area = |field: &Field, cell: f32| cell * middle_row(field).iter().sum::<f32>();
        100.0 * area(&self.pressure, self.cell) / area(&self.truth, FINEST_CELL)
    }

    /// How many cells in a line from the crowded one have any pressure, to its left and to its right.
    fn reach(&self) -> [f32; 2] {
        let (row, middle) = (middle_row(&self.pressure), self.pressure.width() / 2);
        [&row[..middle], &row[middle + 1..]]
            .map(|side| side.iter().filter(|&&cell| cell > 0.0).count() as f32)
    }
}

impl Demo for News {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("built", "Hill built", "%", 0).in_ink(Ink::Red) => Self::percent_built,
        Readout::count("left", "Cells reached to the left") => |scene| scene.reach()[0],
        Readout::count("right", "Cells reached to the right") => |scene| scene.reach()[1],
    ];

    fn start(params: Params) -> Self {
        let mut solver = crowded_in_the_middle(params.cells);
        for _ in 0..params.sweeps as u32 {
            match params.method {
                Method::Jacobi => solver.jacobi(JACOBI_WEIGHT),
                Method::GaussSeidel => solver.gauss_seidel(),
            }
        }
        let mut finest = crowded_in_the_middle(1);
        finest.converge();
        let cell = FINEST_CELL * params.cells as f32;
        Self { pressure: solver.pressure().clone(), truth: finest.pressure().clone(), cell }
    }
}

impl Scene for News {
    fn tags(&self) -> Vec<Tag> {
        let heard = self.pressure.cells().filter(|&cell| cell > 0.0).count();
        let cells = self.pressure.width() * self.pressure.height();
        let built = number::fixed(self.percent_built().into(), 0);
        vec![
            Tag::new(vec2(17.0, 13.0), "one crowded cell", Ink::Text).starting(),
            Tag::new(vec2(343.0, 13.0), format!("{heard} of {cells} cells have heard"), Ink::Flame)
                .ending()
                .strong(),
            Tag::new(vec2(17.0, 212.0), "the middle row,\nfrom the side", Ink::Muted).starting(),
            Tag::new(vec2(202.0, 228.0), "the pressure it needs", Ink::Text).starting(),
            Tag::new(vec2(180.0, FLOOR + 13.0), format!("pressure so far: {built} % of the hill"), Ink::Red)
                .strong(),
        ]
    }

    fn digest(&self, digest: &mut Digest) {
        self.pressure.digest(digest);
    }
}

impl Sketch for News {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        let (pressure, cell, peak) = (&scene.pressure, scene.cell, scene.truth.peak());
        let (width, height) = pressure.shape();
        let corner = MIDDLE - vec2(width as f32, height as f32) * (0.5 * cell);

        let mut front = Path::default();
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            if pressure[(x, y)] == 0.0 {
                continue;
            }
            let at =
                |across: usize, down: usize| corner + vec2((x + across) as f32, (y + down) as f32) * cell;
            // The faintest news still gets a tint.
            canvas.cell(
                at(0, 0),
                vec2(cell, cell),
                inks.signed(0.06 + libm::powf(pressure[(x, y)] / peak, 0.7)),
            );
            let sides =
                [[at(0, 0), at(0, 1)], [at(1, 0), at(1, 1)], [at(0, 0), at(1, 0)], [at(0, 1), at(1, 1)]];
            for (side, beyond) in sides.into_iter().zip(pressure.neighbours(x, y)) {
                if beyond == 0.0 {
                    front.add_line(side);
                }
            }
        }
        canvas.grid(corner, cell, (width, height), inks.of(Ink::Rule).faded(0.7));
        canvas.stroke(&front, inks.of(Ink::Flame), 2.0);
        canvas.line([vec2(96.0, 23.0), MIDDLE], inks.of(Ink::Text).faded(0.6), FINE);
        canvas.disc(MIDDLE, 2.6, inks.of(Ink::Text));

        for (x, value) in middle_row(pressure).iter().enumerate() {
            let tall = HILL * value / peak;
            let top = vec2(corner.x + x as f32 * cell + 0.7, FLOOR - tall);
            canvas.cell(top, vec2(cell - 1.4, tall), inks.signed(1.0));
        }
        let needed = middle_row(&scene.truth);
        let outline = needed.iter().enumerate().map(|(x, value)| {
            vec2(MIDDLE.x + (x as f32 - (needed.len() / 2) as f32) * FINEST_CELL, FLOOR - HILL * value / peak)
        });
        canvas.line(outline, inks.of(Ink::Text), PLAIN);
        canvas.line([vec2(17.0, FLOOR), vec2(343.0, FLOOR)], inks.of(Ink::Muted), FINE);
    }
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use crate::FAMILY;

    #[test]
    fn news_travels_one_cell_a_sweep_and_the_same_each_way() {
        let reach = |query: &str| ["left", "right"].map(|side| FAMILY.run("news", query).read(side));
        for sweeps in [1, 2, 9] {
            // The first sweep is the crowded cell's own.
            assert_eq!(reach(&format!("sweeps={sweeps}")), [sweeps as f32 - 1.0; 2]);
        }
        assert_eq!(reach("sweeps=2&method=gauss-seidel"), [1.0, 15.0], "control: in place, it races ahead");
    }

    #[test]
    fn larger_cells_build_the_hill_sooner() {
        let built = |cells: &str| FAMILY.run("news", &format!("sweeps=10&cells={cells}")).read("built");
        assert!(built("coarse") > 1.4 * built("medium") && built("medium") > 1.4 * built("fine"));
        assert_eq!(
            FAMILY.run("news", "sweeps=0&cells=coarse").read("built"),
            0.0,
            "control: it takes sweeps"
        );
    }
}
