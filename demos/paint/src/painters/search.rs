//! The neighbour search, and the sort behind it.

use paperwind_core::{Vec2, vec2};
use paperwind_scenes::scenes::counting_sort::{
    self as sort, CELLS, COLUMNS, CountingSort, GRID, LIST, PARTICLES, SLOT, TALLIES, TALLY_STRIDE,
};
use paperwind_scenes::scenes::search_block::{CELL, SPEC, SearchBlock, Standing};

use super::{Frame, Picture};
use crate::colour::{SHADOW, WHITE, hex};
use crate::water::backdrop;
use crate::{Canvas, Colour, Path};

const CANDIDATE: Colour = hex(0xf0c565);
const NEIGHBOUR: Colour = hex(0xff7d45);
const UNSEEN: Colour = hex(0x3676b5);

/// One particle's search.
pub(super) struct Search {
    pub chosen: Vec2,
    /// The middle of its block of cells. Brute force has none.
    pub middle: Option<Vec2>,
    pub cell: f32,
    /// The radius at which to draw a particle.
    pub bead: f32,
}

pub(super) fn cell_centre(place: Vec2, cell: f32) -> Vec2 {
    vec2((place.x / cell).floor() + 0.5, (place.y / cell).floor() + 0.5) * cell
}

/// Candidates are rings and neighbours are discs, so that they differ without colour too.
pub(super) fn paint_search(
    canvas: &mut dyn Canvas,
    search: Search,
    others: impl Iterator<Item = (Vec2, Standing)>,
) {
    let Search { chosen, middle, cell, bead } = search;
    let line = 0.4 + 0.012 * cell;
    if let Some(middle) = middle {
        let (corner, size) = (middle - vec2(1.5, 1.5) * cell, vec2(3.0, 3.0) * cell);
        let (outline, lines) =
            (Path::rounded(corner, corner + size, 0.0), Path::lattice(size, cell).placed(corner, 0.0, 1.0));
        canvas.solid(&outline, hex(0x2a2414).faded(0.72));
        canvas.stroke(&lines, CANDIDATE.faded(0.45), 0.7 * line);
        canvas.stroke(&outline, CANDIDATE, line);
    }
    canvas.disc(chosen, cell, NEIGHBOUR.faded(0.16));
    let mut paths: [Path; 3] = Default::default();
    for (place, standing) in others {
        let shrink = if standing == Standing::Candidate { 0.82 } else { 1.0 };
        paths[standing as usize].add(&Path::circle(place, bead * shrink));
    }
    canvas.solid(&paths[0], UNSEEN);
    canvas.solid(&paths[1], SHADOW.faded(0.6));
    canvas.stroke(&paths[1], CANDIDATE, 0.36 * bead);
    canvas.solid(&paths[2], NEIGHBOUR);
    canvas.stroke(&Path::circle(chosen, cell), NEIGHBOUR, 1.3 * line);
    canvas.disc(chosen, 1.1 * bead, WHITE);
}

pub(super) struct SearchBlockPicture;

impl Picture for SearchBlockPicture {
    type Scene = SearchBlock;

    fn new(_: &SearchBlock) -> Self {
        Self
    }

    fn paint(&mut self, scene: &SearchBlock, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, backdrop(view.dark));
        canvas.stroke(&Path::lattice(SPEC.page.size(), CELL), WHITE.faded(0.13), 0.6);
        let (chosen, bead) = (scene.place, (58.0 / (scene.others.len() as f32).sqrt()).min(5.5));
        let search = Search { chosen, middle: Some(cell_centre(chosen, CELL)), cell: CELL, bead };
        paint_search(
            canvas,
            search,
            scene.others.iter().map(|&other| (other, Standing::of(other, chosen, CELL))),
        );
    }
}

/// From Okabe and Ito's palette, which survives colour blindness.
const CELL_COLOURS: [Colour; CELLS] =
    [hex(0x56b4e9), hex(0xe69f00), hex(0x2fbf94), hex(0xf0e442), hex(0xcc79a7), hex(0xf0712e)];

pub(super) struct SortPicture;

impl Picture for SortPicture {
    type Scene = CountingSort;

    fn new(_: &CountingSort) -> Self {
        Self
    }

    fn paint(&mut self, scene: &CountingSort, Frame { canvas, view, .. }: Frame<'_>) {
        canvas.begin(view, backdrop(view.dark));
        let [counted, summed, placed] = scene.progress();
        let ease = |progress: f32, index: usize| {
            let share = (1.3 * (progress - index as f32)).clamp(0.0, 1.0);
            share * share * (3.0 - 2.0 * share)
        };
        let slot_centre = |slot: usize| LIST + vec2(slot as f32 + 0.5, 0.5) * SLOT;
        let square = |centre: Vec2, side: f32| {
            Path::rounded(centre - vec2(side, side) * 0.5, centre + vec2(side, side) * 0.5, 2.5)
        };
        for (cell, colour) in CELL_COLOURS.into_iter().enumerate() {
            let centre =
                GRID + vec2((cell % COLUMNS) as f32 + 0.5, (cell / COLUMNS) as f32 + 0.5) * sort::CELL;
            canvas.solid(&square(centre, sort::CELL - 2.0), colour.faded(0.13));
            canvas.stroke(&square(centre, sort::CELL - 2.0), colour.faded(0.6), 0.7);
        }
        (0..PARTICLES)
            .for_each(|slot| canvas.stroke(&square(slot_centre(slot), SLOT - 2.0), WHITE.faded(0.3), 0.7));

        // A tally mark flies to its cell's pile, and later on to the room that it stands for.
        let home = |particle: usize| GRID + scene.places[particle] * sort::CELL;
        for particle in (0..PARTICLES).filter(|&particle| counted > particle as f32) {
            let cell = scene.cell_of(particle);
            let pile =
                TALLIES + vec2(cell as f32 * TALLY_STRIDE, -8.0 - 15.0 * scene.tally(cell, particle) as f32);
            let (mark, onward) = (home(particle).toward(pile, ease(counted, particle)), ease(summed, cell));
            canvas.solid(&square(mark, 13.0), CELL_COLOURS[cell].faded(0.9 - 0.6 * onward));
            let room = square(
                pile.toward(slot_centre(scene.slots[particle]), onward),
                13.0 + (SLOT - 15.0) * onward,
            );
            canvas.solid(&room, CELL_COLOURS[cell].faded(0.3 * onward));
            canvas.stroke(&room, CELL_COLOURS[cell].faded(4.0 * onward), 1.0);
        }
        for particle in 0..PARTICLES {
            let colour =
                WHITE.mixed(CELL_COLOURS[scene.cell_of(particle)], ease(4.0 * counted, 4 * particle));
            // The engine fills each cell's room from its end.
            let share = ease(placed, PARTICLES - 1 - particle);
            canvas.stroke(&Path::circle(home(particle), 5.5), colour.faded(0.6), 0.8);
            canvas.disc(home(particle).toward(slot_centre(scene.slots[particle]), share), 6.0, colour);
        }
    }
}
