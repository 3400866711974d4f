//! What a scene holds at each cell or particle, to be taken elsewhere.

use paperwind_core::gas::GasKind;
use paperwind_core::sph::Basin;
use paperwind_core::tank::Tank;
use paperwind_core::water::Water;
use paperwind_core::{Air, Field, Vec2};

/// One quantity, with a value for each place.
#[derive(Clone, Debug)]
pub struct Quantity {
    pub name: String,
    /// Letters, digits and underscores, so that it can end a column's name. Empty for a pure number.
    pub unit: &'static str,
    pub values: Vec<f32>,
}

impl Quantity {
    /// Its name and its unit, such as `u_m_per_s`.
    pub fn heading(&self) -> String {
        if self.unit.is_empty() { self.name.clone() } else { format!("{}_{}", self.name, self.unit) }
    }
}

/// Here y grows upward, as other tools expect. The first two quantities are x and y.
#[derive(Clone, Debug)]
pub struct Fields {
    /// The columns and rows of a grid, which runs row by row from the bottom left. Particles have none.
    pub shape: Option<(usize, usize)>,
    pub quantities: Vec<Quantity>,
}

type At = (usize, usize);

impl Fields {
    /// A grid whose cells count down from the top, as the solvers' do. `place` gives a cell's x and its upward y.
    pub fn on_grid(shape: At, unit: &'static str, place: impl Fn(At) -> Vec2) -> Self {
        let fields = Self { shape: Some(shape), quantities: Vec::new() };
        fields.with("x", unit, |cell| place(cell).x).with("y", unit, |cell| place(cell).y)
    }

    /// A grid of square cells, with its bottom left corner at the origin.
    pub fn on_squares(shape: At, side: f32, unit: &'static str) -> Self {
        Self::on_grid(shape, unit, |(x, y)| Vec2 { x: x as f32 + 0.5, y: (shape.1 - y) as f32 - 0.5 } * side)
    }

    pub fn with(mut self, name: &str, unit: &'static str, value: impl Fn(At) -> f32) -> Self {
        let (columns, rows) = self.shape.unwrap_or_default();
        let cells = (0..rows).rev().flat_map(|y| (0..columns).map(move |x| (x, y)));
        self.quantities.push(Quantity {
            name: name.into(),
            unit,
            values: cells.map(|cell| value(cell) + 0.0).collect(),
        });
        self
    }

    /// `velocity` has y downward.
    pub fn with_velocity(self, unit: &'static str, velocity: impl Fn(At) -> Vec2) -> Self {
        self.with("u", unit, |cell| velocity(cell).x).with("v", unit, |cell| -velocity(cell).y)
    }

    /// One field on the page, in paper cells.
    pub fn of_one(name: &str, unit: &'static str, field: &Field, cell: f32) -> Self {
        Self::on_squares(field.shape(), cell, "cells").with(name, unit, |cell| field[cell])
    }

    pub fn of_air(air: &Air) -> Self {
        let (wind, suction) = (air.wind(), air.solver().pressure());
        let fields = Self::on_squares(wind.shape(), air.cell(), "cells")
            .with_velocity("cells_per_s", |cell| wind.get(cell))
            // A sleeping air solves nothing, and still has its last answer.
            .with("pressure", "cells_per_s", |cell| if air.is_asleep() { 0.0 } else { -suction[cell] })
            .with("warmth", "", |cell| air.warmth()[cell]);
        GasKind::ALL.into_iter().fold(fields, |fields, kind| {
            fields.with(gas_name(kind), "cells", |cell| air.gas(kind).depth()[cell])
        })
    }

    pub fn of_tank(tank: &Tank) -> Self {
        let side = 1.0 / tank.shape().0 as f32;
        let fields = Self::of_flow(tank, 1.0, 1.0, ["widths", "widths_per_s", "widths2_per_s2", "per_s"])
            .with("solid", "", |(x, y)| tank.is_wall(x, y).into());
        let stuffs = ["dye_red", "dye_green", "dye_blue", "heat"].into_iter().enumerate();
        stuffs.fold(fields, |fields, (index, name)| {
            fields.with(name, "", |(x, y)| {
                tank.dye().at(Vec2 { x: x as f32 + 0.5, y: y as f32 + 0.5 } * side)[index]
            })
        })
    }

    /// A tank's flow, in units of this `length` and `speed`. The units' names are for length, speed, pressure and curl.
    pub fn of_flow(tank: &Tank, length: f32, speed: f32, units: [&'static str; 4]) -> Self {
        Self::on_squares(tank.shape(), 1.0 / (length * tank.shape().0 as f32), units[0])
            .with_velocity(units[1], |cell| tank.velocity_in(cell) * (1.0 / speed))
            .with("pressure", units[2], |cell| tank.pressure_in(cell) / (speed * speed))
            .with("curl", units[3], |cell| -tank.curl_in(cell) * length / speed)
    }

    /// A liquid of this density, in a basin whose floor is this far down.
    pub fn of_basin(basin: &Basin, floor: f32, density: f32) -> Self {
        let stiffness = density * basin.physics.sound_speed * basin.physics.sound_speed;
        let rows = basin.particles().map(|one| {
            let pressure = stiffness * (one.density - 1.0).max(0.0);
            [
                one.place.x,
                floor - one.place.y,
                one.velocity.x,
                0.0 - one.velocity.y,
                pressure,
                density * one.density,
            ]
        });
        let names = [
            ("x", "m"),
            ("y", "m"),
            ("u", "m_per_s"),
            ("v", "m_per_s"),
            ("pressure", "Pa"),
            ("density", "kg_per_m3"),
        ];
        Self::of_particles(names, rows)
    }

    pub fn of_water(water: &Water) -> Self {
        let floor = water.shape().1 as f32 * water.cell();
        let rows = water.drops().map(|drop| {
            [
                drop.place.x,
                floor - drop.place.y,
                drop.velocity.x,
                0.0 - drop.velocity.y,
                water.pressure_at(drop.place),
            ]
        });
        Self::of_particles(
            [("x", "m"), ("y", "m"), ("u", "m_per_s"), ("v", "m_per_s"), ("pressure", "Pa")],
            rows,
        )
    }

    fn of_particles<const N: usize>(
        names: [(&str, &'static str); N],
        rows: impl Iterator<Item = [f32; N]>,
    ) -> Self {
        let rows: Vec<_> = rows.collect();
        let quantity = |(index, (name, unit)): (usize, (&str, _))| Quantity {
            name: name.into(),
            unit,
            values: rows.iter().map(|row| row[index]).collect(),
        };
        Self { shape: None, quantities: names.into_iter().enumerate().map(quantity).collect() }
    }

    /// Boxes that run side by side, as one list of places, with each one's number from 1.
    pub fn of_boxes(boxes: impl IntoIterator<Item = Self>) -> Self {
        let numbered = boxes.into_iter().zip(1_u8..).map(|(mut fields, number)| {
            let values = vec![number.into(); fields.count()];
            fields.quantities.push(Quantity { name: "box".into(), unit: "", values });
            fields
        });
        let all = numbered.reduce(|mut all, next| {
            for (ours, theirs) in all.quantities.iter_mut().zip(next.quantities) {
                ours.values.extend(theirs.values);
            }
            Self { shape: None, ..all }
        });
        all.expect("there is at least one box")
    }

    pub fn count(&self) -> usize {
        self.quantities[0].values.len()
    }

    pub fn get(&self, name: &str) -> Option<&Quantity> {
        self.quantities.iter().find(|quantity| quantity.name == name)
    }
}

fn gas_name(kind: GasKind) -> &'static str {
    match kind {
        GasKind::Smoke => "smoke",
        GasKind::CarbonDioxide => "co2",
        GasKind::Chlorine => "chlorine",
        GasKind::Sweet => "sweet",
        GasKind::Foul => "foul",
        GasKind::Sour => "sour",
        GasKind::Sharp => "sharp",
        GasKind::Spores => "spores",
    }
}
