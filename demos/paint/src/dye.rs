//! Pictures of dye and of ink.

use paperwind_core::tank::Dye;

use crate::drawing::*;

pub const DEEP: Colour = hex(0x070a14);

#[derive(Default)]
pub struct DyePicture {
    bitmap: Bitmap,
}

impl DyePicture {
    pub fn paint(&mut self, canvas: &mut dyn Canvas, layer: usize, dye: &Dye, size: Vec2) {
        self.bitmap.fit(dye.shape());
        paperwind_light::shade_dye(dye, self.bitmap.pixels_mut());
        canvas.image(layer, &mut self.bitmap, size);
    }

    pub fn paint_smoke(&mut self, canvas: &mut dyn Canvas, layer: usize, dye: &Dye, size: Vec2) {
        self.bitmap.fit(dye.shape());
        paperwind_light::shade_smoke(dye, self.bitmap.pixels_mut());
        canvas.image(layer, &mut self.bitmap, size);
    }

    pub fn paint_ink(&mut self, canvas: &mut dyn Canvas, layer: usize, ink: &Field, size: Vec2) {
        self.bitmap.fit(ink.shape());
        paperwind_light::shade_ink(ink, self.bitmap.pixels_mut());
        canvas.image(layer, &mut self.bitmap, size);
    }
}
