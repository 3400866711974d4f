//! Two published formulas for real grains in real air. This is the one table that the engine's own
//! air has no part in.

use super::prelude::*;

/// Bagnold's `A`, and Shao and Lu's `A_N` and `gamma` in kg/s², as in `content/data/sand-threshold-constants.csv`.
pub const CONSTANTS: [f32; 3] = [0.1, 0.0123, 0.0003];

/// Quartz and air, in kg/m³, and gravity in m/s².
const GRAIN_DENSITY: f32 = 2650.0;
const AIR_DENSITY: f32 = 1.225;
const GRAVITY: f32 = 9.81;

const MICROMETRES: [u16; 22] =
    [2, 3, 4, 5, 7, 10, 14, 20, 30, 40, 50, 70, 100, 140, 200, 300, 400, 500, 700, 1000, 1400, 2000];

pub static TABLE: TableSpec = TableSpec {
    name: "lift-off",
    title: "The wind that lifts real grains",
    method: "The published formulas of Bagnold and of Shao and Lu, evaluated for quartz in air at sea level. These are \
             friction velocities, which measure the wind’s drag on the ground and are far below its speed.",
    columns: &[
        whole("diameter", "micrometres"),
        decimals("bagnold", "m/s", 3),
        decimals("shao_lu", "m/s", 3),
    ],
    rows: Rows::Quick(|| {
        let [a, a_n, gamma] = CONSTANTS;
        let row = |micrometres: u16| {
            let diameter = f32::from(micrometres) * 1e-6;
            let bagnold = a * ((GRAIN_DENSITY - AIR_DENSITY) * GRAVITY * diameter / AIR_DENSITY).sqrt();
            let shao_lu =
                (a_n * (GRAIN_DENSITY * GRAVITY * diameter + gamma / diameter) / AIR_DENSITY).sqrt();
            [micrometres.into(), bagnold, shao_lu].map(Cell::Number).into()
        };
        MICROMETRES.map(row).into()
    }),
    plot: |table| {
        let diameter = Axis::log("grain diameter, micrometres", 2.0, 2000.0);
        let wind = Axis::linear("Friction velocity at lift-off, m/s", 0.0, 1.3);
        let shao_lu = Series::new("Shao and Lu", Ink::Flame, Mark::Solid, table.points(2));
        let bagnold = Series::new("Bagnold", Ink::Sand, Mark::Dashed, table.points(1));
        Plot::new(diameter, wind, vec![shao_lu, bagnold])
    },
};
