use paperwind_scenes::demos::particles::counting_sort::{
    CELL, CELLS, COLUMNS, CountingSort, GRID, LIST, PARTICLES, SLOT, TALLIES, TALLY_STRIDE,
};

use crate::prelude::*;

/// From Okabe and Ito's palette, which survives colour blindness.
const CELL_COLOURS: [Colour; CELLS] =
    [hex(0x56b4e9), hex(0xe69f00), hex(0x2fbf94), hex(0xf0e442), hex(0xcc79a7), hex(0xf0712e)];

impl Picture for CountingSort {
    type Kept = ();

    fn paint(scene: &Self, _: &mut (), Frame { canvas, view, .. }: Frame<'_>) {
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
            let centre = GRID + vec2((cell % COLUMNS) as f32 + 0.5, (cell / COLUMNS) as f32 + 0.5) * CELL;
            canvas.solid(&square(centre, CELL - 2.0), colour.faded(0.13));
            canvas.stroke(&square(centre, CELL - 2.0), colour.faded(0.6), 0.7);
        }
        (0..PARTICLES)
            .for_each(|slot| canvas.stroke(&square(slot_centre(slot), SLOT - 2.0), WHITE.faded(0.3), 0.7));

        // A tally mark flies to its cell's pile, and later on to the room that it stands for.
        let home = |particle: usize| GRID + scene.places[particle] * CELL;
        for particle in (0..PARTICLES).filter(|&particle| counted > particle as f32) {
            let cell = scene.cell_of(particle);
            let pile =
                TALLIES + vec2(cell as f32 * TALLY_STRIDE, -8.0 - 15.0 * scene.tally(cell, particle) as f32);
            let (mark, onward) = (home(particle).toward(pile, ease(counted, particle)), ease(summed, cell));
            canvas.solid(&square(mark, 13.0), CELL_COLOURS[cell].faded(0.9 - 0.6 * onward));
            let centre = pile.toward(slot_centre(scene.slots[particle]), onward);
            let room = square(centre, 13.0 + (SLOT - 15.0) * onward);
            canvas.solid(&room, CELL_COLOURS[cell].faded(0.3 * onward));
            canvas.stroke(&room, CELL_COLOURS[cell].faded(4.0 * onward), 1.0);
        }
        for particle in 0..PARTICLES {
            let colour =
                WHITE.mixed(CELL_COLOURS[scene.cell_of(particle)], ease(4.0 * counted, 4 * particle));
            // The engine fills each cell's room from its end.
            let share = ease(placed, PARTICLES - 1 - particle);
            canvas.ring(home(particle), 5.5, colour.faded(0.6), 0.8);
            canvas.disc(home(particle).toward(slot_centre(scene.slots[particle]), share), 6.0, colour);
        }
    }
}
