//! A scene with its parameters, readouts and buttons: by their types for its author, and by index for all else.

use paperwind_core::Page;

use crate::fields::Fields;
use crate::overlay::Overlay;
use crate::params::Declared;
use crate::rows::Rows;
use crate::scene::Scene;
use crate::settings::Settings;
use crate::shades::Shades;
use crate::spec::{Readout, Spec};

/// Each readout, with how to read it.
pub type Readouts<D> = Rows<Readout, fn(&D) -> f32>;

/// Each button's id and label, with what it does. Shared runs hold the id, so a label can be reworded.
pub type Buttons<D> = Rows<(&'static str, &'static str), fn(&mut D)>;

type Name<D> = <<D as Demo>::Params as Declared>::Name;

pub trait Demo: Scene + Clone {
    type Params: Declared;
    const READOUTS: Readouts<Self>;
    const BUTTONS: Buttons<Self> = crate::rows![];
    /// All that it holds at each cell or particle, if it has those.
    const FIELDS: Option<fn(&Self) -> Fields> = None;

    fn start(params: Self::Params) -> Self;

    /// Takes up a change to a parameter that is not `restarting`. The clock runs on.
    fn changed(&mut self, params: Self::Params, _name: Name<Self>) {
        *self = Self::start(params);
    }

    /// Each parameter that its own buttons or handles can change, and the value that it has now.
    fn set_by_buttons(&self) -> Vec<(Name<Self>, f32)> {
        Vec::new()
    }

    /// A parameter that may be left to the scene, and the value in use.
    fn automatic(&self) -> Option<(Name<Self>, f32)> {
        None
    }

    /// Where one type serves several specs, some may have only the first few readouts.
    fn readout_count(&self) -> usize {
        Self::READOUTS.values.len()
    }

    /// Whether it could load this drawing, or run this program.
    fn is_drawing(_text: &str) -> bool {
        false
    }
}

impl Spec {
    /// A spec with `D`'s parameters, readouts and buttons.
    pub const fn of<D: Demo>(id: &'static str) -> Self {
        let (params, readouts, buttons) = (D::Params::PARAMS, D::READOUTS.keys, D::BUTTONS.keys);
        Self { id, params, readouts, buttons, has_fields: D::FIELDS.is_some(), ..Self::PLAIN }
    }

    /// The same, for a drawing on the page's own paper. A paper cell is then a pixel of a small phone.
    pub const fn sketch<D: Demo>(id: &'static str, height: f32) -> Self {
        Self { page: Page::new(360.0, height), is_sketch: true, ..Self::of::<D>(id) }
    }

    pub const fn timeless(self) -> Self {
        Self { is_timeless: true, still_tick: 0, end_tick: 1, ..self }
    }
}

/// Any [`Demo`], with its types erased. Each index is into one of its spec's lists.
pub trait AnyDemo: Scene {
    fn take_up(&mut self, param: usize, settings: &Settings);
    fn press(&mut self, button: usize);
    fn readouts(&self) -> Vec<f32>;
    fn own_settings(&self) -> Vec<(usize, f32)>;
    fn automatic_setting(&self) -> Option<(usize, f32)>;
    fn fields(&self) -> Option<Fields>;
    fn could_load(&self, text: &str) -> bool;
    fn copy(&self) -> Box<dyn AnyDemo>;
}

fn by_index<D: Demo>((name, value): (Name<D>, f32)) -> Option<(usize, f32)> {
    Some((D::Params::NAMES.iter().position(|known| *known == name)?, value))
}

impl<D: Demo> AnyDemo for D {
    fn take_up(&mut self, param: usize, settings: &Settings) {
        // A program's sliders come after it, and count as changes to it.
        let param = param.min(D::Params::PARAMS.len() - 1);
        if !D::Params::PARAMS[param].restarts {
            self.changed(D::Params::read(settings), D::Params::NAMES[param]);
        }
    }

    fn press(&mut self, button: usize) {
        D::BUTTONS.values[button](self);
    }

    fn readouts(&self) -> Vec<f32> {
        D::READOUTS.values[..self.readout_count()].iter().map(|read| read(self)).collect()
    }

    fn own_settings(&self) -> Vec<(usize, f32)> {
        self.set_by_buttons().into_iter().filter_map(by_index::<D>).collect()
    }

    fn automatic_setting(&self) -> Option<(usize, f32)> {
        by_index::<D>(self.automatic()?)
    }

    fn fields(&self) -> Option<Fields> {
        Some(D::FIELDS?(self))
    }

    fn could_load(&self, text: &str) -> bool {
        D::is_drawing(text)
    }

    fn copy(&self) -> Box<dyn AnyDemo> {
        Box::new(self.clone())
    }
}

impl Overlay {
    pub fn of(scene: &dyn AnyDemo) -> Self {
        Self {
            tags: scene.tags(),
            handles: scene.handles(),
            bar: scene.shades().map(Shades::bar),
            remarks: scene.remarks(),
        }
    }
}
