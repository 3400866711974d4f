//! For the checks: a tank's flow as a coloured field under its streamlines.

use paperwind_core::tank::Tank;

use crate::drawing::*;
use crate::field::contour;

/// A square tank's side and corner, on the page.
pub const SIDE: f32 = 268.0;
pub const CORNER: Vec2 = vec2(66.0, 42.0);

type At = (usize, usize);

/// One pixel to a cell; the canvas smooths it. `level` gives each cell's place in the map, from 0 to 1.
pub fn shade(cells: &mut Bitmap, shape: At, map: ColourMap, dark: bool, level: impl Fn(At) -> f32) {
    let shades: [_; 256] = std::array::from_fn(|shade| mapped(map, shade as f32 / 255.0, dark).bytes());
    cells.fit(shape);
    cells.paint(cells.whole(), |x, y| shades[usize::from((255.0 * level((x, y))) as u8)]);
}

pub fn speeds(canvas: &mut dyn Canvas, cells: &mut Bitmap, tank: &Tank, level: impl Fn(f32) -> f32) {
    shade(cells, tank.shape(), ColourMap::Water, true, |cell| level(tank.velocity_in(cell).length()));
    canvas.image(0, cells, vec2(SIDE, SIDE));
}

/// The lines that fluid follows, at these shares of the largest flow between the top edge and any point.
pub fn streamlines(tank: &Tank, shares: impl IntoIterator<Item = f32>) -> Path {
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
    for share in shares {
        path.add(&contour(&stream, SIDE / columns as f32, share * largest));
    }
    path
}

pub fn evenly(count: u32) -> impl Iterator<Item = f32> {
    (0..count).map(move |line| (line as f32 + 0.5) / count as f32)
}

/// Draws the walls, left, right, top and bottom, and leaves the canvas inside them.
pub fn open_box(canvas: &mut dyn Canvas, view: View, walls: [Colour; 4]) {
    let [a, b, c, d] =
        [vec2(-2.0, -2.0), vec2(SIDE + 2.0, -2.0), vec2(SIDE + 2.0, SIDE + 2.0), vec2(-2.0, SIDE + 2.0)];
    for (wall, colour) in [[a, d], [b, c], [a, b], [d, c]].into_iter().zip(walls).rev() {
        canvas.stroke(&Path::through(wall.map(|end| end + CORNER)), colour, 4.0);
    }
    canvas.window(CORNER, vec2(SIDE, SIDE));
    canvas.solid(&Path::rectangle(Vec2::ZERO, vec2(SIDE, SIDE)), plain_paper(view.dark));
}

pub fn centrelines(canvas: &mut dyn Canvas, ink: Colour) {
    let mut dashes = Path::default();
    for along in (0..34).map(|dash| dash as f32 * 8.0) {
        dashes.add_line([vec2(0.5 * SIDE, along), vec2(0.5 * SIDE, along + 3.0)]);
        dashes.add_line([vec2(along, 0.5 * SIDE), vec2(along + 3.0, 0.5 * SIDE)]);
    }
    canvas.stroke(&dashes, ink, 1.0);
}

pub const STEEL: Colour = hex(0x8e99a8);
