//! The checks: flows as coloured fields under their streamlines, the dam break and the gas pool.

use paperwind_core::tank::Tank;
use paperwind_core::{Field, Vec2, vec2};
use paperwind_scenes::scenes::checks::cavity::{self, Cavity};
use paperwind_scenes::scenes::checks::cylinder::{self, CENTRE, CHANNEL, Cylinder, SHOWN};
use paperwind_scenes::scenes::checks::dam_break::{self, DamBreak};
use paperwind_scenes::scenes::checks::gas_pool::{self, GasPool};
use paperwind_scenes::scenes::checks::heated_cavity::HeatedCavity;
use paperwind_scenes::scenes::checks::taylor_green::TaylorGreen;
use paperwind_scenes::spec::ColourMap;

use super::{Frame, Picture};
use crate::colour::{SHADOW, WHITE, hex, mapped, plain_paper, sugar_paper};
use crate::field::{SmoothField, contour};
use crate::water::{WaterPicture, backdrop, by_speed};
use crate::{Bitmap, Canvas, Colour, Path, Region, View};

/// A square tank's side and corner, on the page.
const SIDE: f32 = 268.0;
const CORNER: Vec2 = vec2(66.0, 42.0);

type At = (usize, usize);

/// One pixel to a cell; the canvas smooths it.
#[derive(Default)]
pub(super) struct Cells(Bitmap);

impl Cells {
    /// `level` gives each cell's place in the map, from 0 to 1.
    fn paint(
        &mut self,
        canvas: &mut dyn Canvas,
        layer: usize,
        (shape, size): (At, Vec2),
        (map, dark): (ColourMap, bool),
        level: impl Fn(At) -> f32,
    ) {
        let shades: [_; 256] = std::array::from_fn(|shade| mapped(map, shade as f32 / 255.0, dark).bytes());
        self.0.fit(shape);
        self.0.paint(Region { columns: 0..shape.0, rows: 0..shape.1 }, |x, y| {
            shades[usize::from((255.0 * level((x, y))) as u8)]
        });
        canvas.image(layer, &mut self.0, size);
    }
}

/// The lines that fluid follows, at these shares of the largest flow between the top edge and any point.
fn streamlines(
    canvas: &mut dyn Canvas,
    tank: &Tank,
    cell: f32,
    shares: impl Iterator<Item = f32>,
    ink: Colour,
) {
    let (columns, rows) = tank.shape();
    let mut passed = vec![0.0; columns];
    let stream = Field::from_fn(columns, rows, |x, y| {
        let speed = tank.velocity_in((x, y)).x;
        passed[x] += speed;
        passed[x] - 0.5 * speed
    });
    let largest =
        stream.cells().fold(0.0, |most: f32, flow| if flow.abs() > most.abs() { flow } else { most });
    let mut path = Path::default();
    shares.for_each(|share| path.add(&contour(&stream, cell, share * largest)));
    canvas.stroke(&path, ink, 0.7);
}

/// In a channel each streamline runs from end to end, so it can be one line, which is far quicker to draw.
fn channel_streamlines(tank: &Tank, columns: usize, cell: f32) -> Path {
    let (rows, mut lines) = (tank.shape().1, vec![Vec::new(); 10]);
    for x in (0..columns).step_by(3).chain([columns]) {
        let speed = |y| tank.velocity_in((x, y)).x;
        let (total, mut passed) = ((0..rows).map(speed).sum::<f32>(), 0.0);
        let mut levels = evenly(lines.len() as u32).map(|share| share * total).zip(&mut lines).peekable();
        for y in 0..rows {
            while let Some((level, line)) = levels.next_if(|level| level.0 < passed + speed(y)) {
                line.push(vec2(x as f32 + 0.5, y as f32 + (level - passed) / speed(y)) * cell);
            }
            passed += speed(y);
        }
    }
    let mut path = Path::default();
    lines.into_iter().for_each(|line| path.add_line(line));
    path
}

fn evenly(count: u32) -> impl Iterator<Item = f32> {
    (0..count).map(move |line| (line as f32 + 0.5) / count as f32)
}

/// Draws the walls, left, right, top and bottom, and leaves the canvas inside them.
fn open_box(canvas: &mut dyn Canvas, view: View, walls: [Colour; 4]) {
    let [a, b, c, d] =
        [vec2(-2.0, -2.0), vec2(SIDE + 2.0, -2.0), vec2(SIDE + 2.0, SIDE + 2.0), vec2(-2.0, SIDE + 2.0)];
    for (wall, colour) in [[a, d], [b, c], [a, b], [d, c]].into_iter().zip(walls).rev() {
        canvas.stroke(&Path::through(wall.map(|end| end + CORNER)), colour, 4.0);
    }
    canvas.window(CORNER, vec2(SIDE, SIDE));
    canvas.solid(&Path::rounded(Vec2::ZERO, vec2(SIDE, SIDE), 0.0), plain_paper(view.dark));
}

fn centrelines(canvas: &mut dyn Canvas, ink: Colour) {
    let mut dashes = Path::default();
    for along in (0..34).map(|dash| dash as f32 * 8.0) {
        dashes.add_line([vec2(0.5 * SIDE, along), vec2(0.5 * SIDE, along + 3.0)]);
        dashes.add_line([vec2(along, 0.5 * SIDE), vec2(along + 3.0, 0.5 * SIDE)]);
    }
    canvas.stroke(&dashes, ink, 1.0);
}

const STEEL: Colour = hex(0x8e99a8);

impl Cells {
    fn paint_speed(&mut self, canvas: &mut dyn Canvas, tank: &Tank, level: impl Fn(f32) -> f32) {
        let area = (tank.shape(), vec2(SIDE, SIDE));
        self.paint(canvas, 0, area, (ColourMap::Water, true), |cell| level(tank.velocity_in(cell).length()));
    }
}

pub(super) struct CavityPicture(Cells);

impl Picture for CavityPicture {
    type Scene = Cavity;

    fn new(_: &Cavity) -> Self {
        Self(Cells::default())
    }

    fn paint(&mut self, scene: &Cavity, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, backdrop(view.dark));
        let (mut belt, stride) = (Path::default(), cavity::SPEC.page.width / 10.0);
        for arrow in -1..=10 {
            belt.add_arrow(
                vec2((arrow as f32 + scene.time.fract()) * stride, CORNER.y - 10.0),
                vec2(18.0, 0.0),
                5.0,
            );
        }
        canvas.stroke(&belt, hex(0xffd166), 1.6);
        open_box(canvas, view, [STEEL, STEEL, hex(0xffd166), STEEL]);
        self.0.paint_speed(canvas, &scene.tank, |speed| (speed / scene.lid).powf(0.75));
        let cell = SIDE / scene.tank.shape().0 as f32;
        streamlines(canvas, &scene.tank, cell, evenly(9).chain([0.004]), WHITE.faded(0.75));
        // The corner eddies turn the other way, and are thousands of times weaker.
        streamlines(canvas, &scene.tank, cell, [-5e-4, -3e-3, -9e-3].into_iter(), hex(0xffb27a));
        centrelines(canvas, SHADOW.faded(0.55));
    }
}

pub(super) struct HeatedPicture(Cells);

impl Picture for HeatedPicture {
    type Scene = HeatedCavity;

    fn new(_: &HeatedCavity) -> Self {
        Self(Cells::default())
    }

    fn paint(&mut self, scene: &HeatedCavity, Frame { canvas, view, .. }: Frame<'_>) {
        let (tank, ink) = (&scene.tank, if view.dark { WHITE } else { SHADOW });
        canvas.begin(view, backdrop(view.dark));
        open_box(canvas, view, [hex(0xff6a4d), hex(0x5aa9f0), STEEL, STEEL]);
        let warmth = |cell| 0.5 + tank.heat().map_or(0.0, |heat| heat.temperature_in(cell));
        self.0.paint(canvas, 0, (tank.shape(), vec2(SIDE, SIDE)), (ColourMap::Divergence, view.dark), warmth);
        streamlines(canvas, tank, SIDE / tank.shape().0 as f32, evenly(9), ink.faded(0.5));
        centrelines(canvas, ink.faded(0.5));
    }
}

pub(super) struct VortexPicture(Cells);

impl Picture for VortexPicture {
    type Scene = TaylorGreen;

    fn new(_: &TaylorGreen) -> Self {
        Self(Cells::default())
    }

    fn paint(&mut self, scene: &TaylorGreen, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, backdrop(view.dark));
        open_box(canvas, view, [STEEL; 4]);
        self.0.paint_speed(canvas, &scene.tank, |speed| speed / scene.speed);
        streamlines(canvas, &scene.tank, SIDE / scene.tank.shape().0 as f32, evenly(7), WHITE.faded(0.6));
        // The shape never changes, so specks carried for the time so far show that it turns.
        let mut trails = Path::default();
        for ring in 1..=7 {
            let stride = |place: Vec2| scene.tank.velocity_at(place) * (0.01 / scene.speed);
            let track = std::iter::successors(Some(vec2(0.5, 0.5 - 0.064 * ring as f32)), |&place| {
                Some(place + stride(place + stride(place) * 0.5))
            });
            trails.add_line(track.skip((100.0 * scene.time()) as usize).take(9).map(|place| place * SIDE));
        }
        canvas.stroke(&trails, SHADOW.faded(0.5), 4.6);
        canvas.stroke(&trails, hex(0xff9c5c), 3.0);
    }
}

pub(super) struct CylinderPicture([Cells; 2]);

impl Picture for CylinderPicture {
    type Scene = Cylinder;

    fn new(_: &Cylinder) -> Self {
        Self(Default::default())
    }

    fn paint(&mut self, scene: &Cylinder, Frame { canvas, view, .. }: Frame<'_>) {
        let (tank, page) = (&scene.tank, cylinder::SPEC.page);
        let (scale, cells) = (page.width / SHOWN, tank.shape().0 as f32 / CHANNEL.x);
        let area = (((SHOWN * cells).round() as usize, tank.shape().1), vec2(SHOWN, CHANNEL.y) * scale);
        canvas.begin(view, STEEL);
        for (layer, picture) in self.0.iter_mut().enumerate() {
            canvas.window(vec2(0.0, layer as f32 * (page.height - area.1.y)), area.1);
            if layer == 0 {
                canvas.solid(&Path::rounded(Vec2::ZERO, area.1, 0.0), plain_paper(view.dark));
                picture.paint(canvas, layer, area, (ColourMap::Divergence, view.dark), |cell| {
                    let spin = tank.curl_in(cell) / (scene.speed * CHANNEL.x);
                    0.5 + 0.5 * spin / (spin.abs() + 2.0)
                });
            } else {
                picture.paint(canvas, layer, area, (ColourMap::Water, true), |cell| {
                    tank.velocity_in(cell).length() / (2.2 * scene.speed)
                });
                canvas.stroke(&channel_streamlines(tank, area.0.0, scale / cells), WHITE.faded(0.55), 0.7);
            }
            canvas.disc(CENTRE * scale, 0.54 * scale, hex(0x2b303a));
            canvas.disc(CENTRE * scale, 0.49 * scale, hex(0xd9d3c5));
        }
    }
}

pub(super) struct DamPicture(WaterPicture);

impl Picture for DamPicture {
    type Scene = DamBreak;

    fn new(_: &DamBreak) -> Self {
        Self(WaterPicture::new(dam_break::SPEC.page.size(), dam_break::SCALE))
    }

    fn paint(&mut self, scene: &DamBreak, Frame { canvas, view, .. }: Frame<'_>) {
        let (size, front) = (dam_break::SPEC.page.size(), scene.front * dam_break::SCALE);
        canvas.begin(view, backdrop(view.dark));
        self.0.beads(canvas, &scene.basin, by_speed, view.scale, backdrop(view.dark));
        let widths = Path::lattice(size, dam_break::SCALE).mapped(|point| vec2(point.x, size.y - point.y));
        canvas.stroke(&widths, WHITE.faded(0.14), 0.7);
        let mut marker = Path::default();
        marker.add_arrow(vec2(front, size.y - 30.0), vec2(0.0, 34.0), 7.0);
        canvas.stroke(&marker, hex(0xffd166), 1.8);
    }
}

pub(super) struct PoolPicture(Option<(f32, SmoothField)>);

impl Picture for PoolPicture {
    type Scene = GasPool;

    fn new(_: &GasPool) -> Self {
        Self(None)
    }

    fn paint(&mut self, scene: &GasPool, Frame { canvas, view, .. }: Frame<'_>) {
        let (depth, page) = (scene.gas.depth(), gas_pool::SPEC.page);
        self.0.take_if(|(cell, _)| *cell != scene.cell);
        let (_, field) = self.0.get_or_insert_with(|| {
            (scene.cell, SmoothField::new((depth.width(), depth.height()), scene.cell))
        });
        canvas.begin(view, sugar_paper(view.dark));
        field.load(depth);
        field.paint(
            canvas,
            0,
            |depth| (depth.max(0.0) / 12.0).sqrt(),
            |level| mapped(ColourMap::Gas, level, view.dark),
        );
        canvas.stroke(
            &Path::lattice(vec2(depth.width() as f32, depth.height() as f32) * scene.cell, scene.cell),
            WHITE.faded(0.08),
            0.3,
        );
        canvas.stroke(&Path::circle(page.centre(), scene.exact_radius()), hex(0xffc27a), 1.0);
    }
}
