use paperwind_core::Field;

use crate::field::SmoothField;

/// A [`SmoothField`] that is made when it is first needed, and again if its grid changes.
#[derive(Default)]
pub(crate) struct Shading(Option<(Field, f32, SmoothField)>);

impl Shading {
    pub fn of(&mut self, field: &Field, cell: f32) -> &mut SmoothField {
        self.by_cell((field.width(), field.height()), cell, |x, y| field[(x, y)])
    }

    pub fn by_cell(
        &mut self,
        shape: (usize, usize),
        cell: f32,
        value: impl FnMut(usize, usize) -> f32,
    ) -> &mut SmoothField {
        self.0
            .take_if(|(values, old_cell, _)| (values.width(), values.height()) != shape || *old_cell != cell);
        let (values, _, smooth) =
            self.0.get_or_insert_with(|| (Field::new(shape.0, shape.1), cell, SmoothField::new(shape, cell)));
        values.set_each(value);
        smooth.load(values);
        smooth
    }
}
