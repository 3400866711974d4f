use paperwind_core::sph::{self, GRAVITY, SPACING};
use paperwind_scenes::demos::particles::basin::{Colouring, SCALE, SPEC, Splash, View};
use paperwind_scenes::demos::particles::search_block::Standing;

use crate::prelude::*;
use crate::search::{Search, cell_centre};
use crate::water::{WaterPicture, by_density, by_speed};

/// The side of the magnified view, on the page. Large particles need none.
const LOUPE: f32 = 132.0;

impl Picture for Splash {
    type Kept = Option<WaterPicture>;

    fn paint(scene: &Self, water: &mut Self::Kept, Frame { canvas, view, .. }: Frame<'_>) {
        let (basin, paper) = (&scene.basin, backdrop(view.dark));
        let water = water.get_or_insert_with(|| WaterPicture::new(SPEC.page.size(), SCALE));
        let (shown_as, colouring, _) = scene.look();
        let level = if colouring == Colouring::Speed { by_speed } else { by_density };
        let shows_dots = shown_as == View::Dots;
        canvas.begin(view, paper);
        if shows_dots {
            water.beads(canvas, view, basin, level);
        } else {
            canvas.stroke(&Path::lattice(SPEC.page.size(), 30.0), WHITE.faded(0.06), 0.8);
            water.liquid(canvas, basin, level);
        }
        scene.obstacles().for_each(|disc| stone(canvas, disc.centre * SCALE, disc.radius * SCALE));
        if basin.physics.gravity.x != 0.0 {
            let down = basin.physics.gravity * (36.0 / GRAVITY);
            let plumb_line = Path::arrow(vec2(SPEC.page.centre().x, 34.0), down, 7.0);
            canvas.stroke(&plumb_line, WHITE.faded(0.8), 1.6);
        }
        match (basin.hand, scene.pointer) {
            (Some(hand), _) => {
                let ring = Path::circle(hand.disc.centre * SCALE, 0.7 * hand.disc.radius * SCALE);
                canvas.solid(&ring, WHITE.faded(0.14));
                canvas.stroke(&ring, WHITE.faded(0.8), 1.2);
            }
            (None, Some(pointer)) if shows_dots => inspect(canvas, scene, pointer * SCALE, paper),
            _ => {}
        }
    }
}

fn stone(canvas: &mut dyn Canvas, centre: Vec2, radius: f32) {
    let stops = [(0.0, hex(0xe9dfca)), (1.0, hex(0x8d8068))];
    let shading =
        Paint::Radial { centre: centre - vec2(0.3, 0.4) * radius, radius: 1.5 * radius, stops: &stops };
    canvas.fill(&Path::circle(centre, radius), shading);
    canvas.ring(centre, radius, SHADOW.faded(0.5), 0.8);
}

/// Shows the search of the particle nearest to `pointer`, if one is near.
fn inspect(canvas: &mut dyn Canvas, scene: &Splash, pointer: Vec2, paper: Colour) {
    let (places, cell) =
        (scene.basin.particles().map(|particle| particle.place * SCALE), scene.basin.radius() * SCALE);
    let chosen = places.clone().min_by(|a, b| a.distance(pointer).total_cmp(&b.distance(pointer)));
    let Some(chosen) = chosen.filter(|place| place.distance(pointer) < cell.max(20.0)) else { return };
    let (bead, is_brute) = (0.46 * SPACING * cell, scene.look().2 == sph::Search::Brute);
    let standing = |other: Vec2| match Standing::of(other, chosen, cell) {
        Standing::Unseen if is_brute => Standing::Candidate,
        standing => standing,
    };
    let seen =
        places.clone().map(|place| (place, standing(place))).filter(|other| other.1 > Standing::Unseen);
    let middle = (!is_brute).then_some(cell_centre(chosen, cell));
    Search { chosen, middle, cell, bead }.paint(canvas, seen);

    if cell < LOUPE / 6.0 {
        let (zoom, centre) = (LOUPE / (3.6 * cell), middle.unwrap_or(chosen));
        let corner =
            vec2(if chosen.x > SPEC.page.centre().x { 8.0 } else { SPEC.page.width - LOUPE - 8.0 }, 8.0);
        let enlarged = |place: Vec2| (place - centre) * zoom + vec2(LOUPE, LOUPE) * 0.5;
        let frame = Path::rectangle(corner, vec2(LOUPE, LOUPE));
        canvas.stroke(&frame, WHITE.faded(0.7), 2.0);
        canvas.solid(&frame, paper);
        canvas.window(corner, vec2(LOUPE, LOUPE));
        let (chosen, middle) = (enlarged(chosen), middle.map(enlarged));
        let search = Search { chosen, middle, cell: cell * zoom, bead: 0.7 * bead * zoom };
        let near = places.filter(|place| place.distance(centre) < 3.0 * cell);
        search.paint(canvas, near.map(|place| (enlarged(place), standing(place))));
    }
}
