//! A scene's fields as files. `docs/interface.md` gives the formats.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use crate::fields::{Fields, Quantity};
use crate::sheet::csv_writer;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Format {
    Csv,
    Vtk,
    Npy,
}

impl Format {
    /// Each with its files' ending, and its name in words.
    pub const ALL: [(Self, &'static str, &'static str); 3] =
        [(Self::Csv, "csv", "CSV"), (Self::Vtk, "vtk", "VTK"), (Self::Npy, "npy", "NumPy")];

    pub fn named(ending: &str) -> Option<Self> {
        Self::ALL.iter().find(|known| known.1.eq_ignore_ascii_case(ending)).map(|known| known.0)
    }

    pub fn write(self, fields: &Fields, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Csv => csv(fields, out),
            Self::Vtk => vtk(fields, out),
            Self::Npy => npy(fields, out),
        }
    }
}

fn row(fields: &Fields, index: usize) -> impl Iterator<Item = f32> {
    fields.quantities.iter().map(move |quantity| quantity.values[index])
}

fn csv(fields: &Fields, out: &mut dyn Write) -> io::Result<()> {
    let mut bytes = Vec::new();
    let mut writer = csv_writer(&mut bytes);
    writer.write_record(fields.quantities.iter().map(Quantity::heading))?;
    for index in 0..fields.count() {
        writer.write_record(row(fields, index).map(|value| value.to_string()))?;
    }
    drop(writer);
    out.write_all(&bytes)
}

/// The legacy text format, which every reader takes.
fn vtk(fields: &Fields, out: &mut dyn Write) -> io::Result<()> {
    let ([x, y, rest @ ..], count) = (&fields.quantities[..], fields.count()) else { return Ok(()) };
    writeln!(
        out,
        "# vtk DataFile Version 3.0\nPaperwind {}; x and y in {}\nASCII",
        crate::ENGINE_VERSION,
        x.unit
    )?;
    if let Some((columns, rows)) = fields.shape {
        writeln!(
            out,
            "DATASET RECTILINEAR_GRID\nDIMENSIONS {columns} {rows} 1\nX_COORDINATES {columns} float"
        )?;
        lines(out, x.values[..columns].iter())?;
        writeln!(out, "Y_COORDINATES {rows} float")?;
        lines(out, y.values.iter().step_by(columns))?;
        writeln!(out, "Z_COORDINATES 1 float\n0")?;
    } else {
        writeln!(out, "DATASET UNSTRUCTURED_GRID\nPOINTS {count} float")?;
        lines(out, pairs(x, y))?;
        writeln!(out, "CELLS {count} {}", 2 * count)?;
        lines(out, (0..count).map(|point| format!("1 {point}")))?;
        writeln!(out, "CELL_TYPES {count}")?;
        lines(out, (0..count).map(|_| 1))?;
    }
    writeln!(out, "POINT_DATA {count}")?;
    if let Some((u, v)) = fields.get("u").zip(fields.get("v")) {
        writeln!(out, "VECTORS velocity{} float", &u.heading()[1..])?;
        lines(out, pairs(u, v))?;
    }
    // A reader takes only the first SCALARS unless told otherwise, but all of a FIELD.
    writeln!(out, "FIELD quantities {}", rest.len())?;
    for quantity in rest {
        writeln!(out, "{} 1 {count} float", quantity.heading())?;
        lines(out, quantity.values.iter())?;
    }
    Ok(())
}

fn pairs(first: &Quantity, second: &Quantity) -> impl Iterator<Item = String> {
    first.values.iter().zip(&second.values).map(|(first, second)| format!("{first} {second} 0"))
}

fn lines(out: &mut dyn Write, mut items: impl Iterator<Item = impl std::fmt::Display>) -> io::Result<()> {
    items.try_for_each(|item| writeln!(out, "{item}"))
}

/// An array of records, in version 1.0 of NumPy's format.
fn npy(fields: &Fields, out: &mut dyn Write) -> io::Result<()> {
    const OPENING: &[u8] = b"\x93NUMPY\x01\x00";
    let names: String =
        fields.quantities.iter().map(|quantity| format!("('{}', '<f4'), ", quantity.heading())).collect();
    let shape =
        fields.shape.map_or(format!("{},", fields.count()), |(columns, rows)| format!("{rows}, {columns}"));
    let header = format!("{{'descr': [{names}], 'fortran_order': False, 'shape': ({shape}), }}");
    // The numbers start at a multiple of 64 bytes.
    let length = (OPENING.len() + 2 + header.len() + 1).next_multiple_of(64) - OPENING.len() - 2;
    out.write_all(OPENING)?;
    out.write_all(&(length as u16).to_le_bytes())?;
    writeln!(out, "{header:0$}", length - 1)?;
    (0..fields.count())
        .flat_map(|index| row(fields, index))
        .try_for_each(|value| out.write_all(&value.to_le_bytes()))
}
