//! A demo as its author writes it, with types. Every [`Demo`] is a [`Scene`].

use paperwind_core::{Digest, Page, Vec2};

use super::fields::Fields;
use super::outcome::Outcome;
use super::overlay::{Handle, Tag};
use super::params::Declared;
use super::plot::Plot;
use super::rows::Rows;
use super::scene::{Arrangement, Scene, Try};
use super::settings::Settings;
use super::shades::Shades;
use super::spec::{Readout, Spec};

/// Each readout, with how to read it.
pub(crate) type Readouts<D> = Rows<Readout, fn(&D) -> f32>;

/// Each button's id and label, with what it does. Shared runs hold the id, so a label can be reworded.
pub(crate) struct Buttons<D: 'static> {
    pub rows: Rows<(&'static str, &'static str), fn(&mut D)>,
    pub labels: &'static [&'static str],
}

macro_rules! buttons {
    ($(($id:literal, $label:literal) => $press:expr),* $(,)?) => {
        Buttons { rows: $crate::kit::rows::rows![$(($id, $label) => $press),*], labels: &[$($label),*] }
    };
}
pub(crate) use buttons;

type Name<D> = <<D as Demo>::Params as Declared>::Name;

/// Methods with no comment here mean what they do in [`Scene`].
pub(crate) trait Demo: Clone + Send + Sync + 'static {
    type Params: Declared;
    const READOUTS: Readouts<Self>;
    const BUTTONS: Buttons<Self> = buttons![];
    /// What its colours stand for. If that can change, this is one case of it.
    const SHADES: Option<Shades> = None;
    /// All that it holds at each cell or particle, if it has those.
    const FIELDS: Option<fn(&Self) -> Fields> = None;

    fn start(params: Self::Params) -> Self;

    fn step(&mut self);

    /// Takes up a change to a parameter that is not `restarting`.
    fn changed(&mut self, _params: Self::Params, _name: Name<Self>) {}

    fn point(&mut self, _place: Option<Vec2>) {}

    fn touch(&mut self, finger: u32, place: Option<Vec2>) {
        if finger == 0 {
            self.point(place);
        }
    }

    fn hover(&mut self, _place: Option<Vec2>) {}

    fn catch_up(&mut self) -> bool {
        false
    }

    fn is_editing(&self, _finger: u32) -> bool {
        false
    }

    fn can_undo(&self) -> bool {
        false
    }

    fn undo_steps(&self) -> Vec<Arrangement> {
        Vec::new()
    }

    fn set_by_buttons(&self) -> Vec<(Name<Self>, f32)> {
        Vec::new()
    }

    fn coarsen(&mut self, _is_announced: bool) -> bool {
        false
    }

    fn automatic(&self) -> Option<(Name<Self>, f32)> {
        None
    }

    fn drawing(&self) -> Option<String> {
        None
    }

    fn load_drawing(&mut self, _text: &str) {}

    fn tries(&self) -> Vec<Try> {
        Vec::new()
    }

    fn load_tries(&mut self, _tries: &[Try]) {}

    /// Where one type serves several specs, some may have only the first few readouts.
    fn readout_count(&self) -> usize {
        Self::READOUTS.values.len()
    }

    fn unmeasured(&self) -> Vec<&'static str> {
        Vec::new()
    }

    fn plots(&self) -> Vec<Plot> {
        Vec::new()
    }

    fn tags(&self) -> Vec<Tag> {
        Vec::new()
    }

    fn handles(&self) -> Vec<Handle> {
        Vec::new()
    }

    fn shades(&self) -> Option<Shades> {
        Self::SHADES
    }

    fn message(&self) -> Option<String> {
        None
    }

    fn is_at_rest(&self) -> bool {
        self.has_ended()
    }

    fn has_ended(&self) -> bool {
        false
    }

    fn is_trial_over(&self) -> bool {
        self.has_ended()
    }

    fn outcome(&self) -> Outcome {
        Outcome::Ok
    }

    fn digest(&self, digest: &mut Digest);

    /// This does for a page of air. A test holds every demo to its figure.
    fn bytes_to_copy(&self) -> usize {
        3_000_000
    }
}

impl Spec {
    /// A spec with `D`'s parameters, readouts and buttons.
    pub(crate) const fn of<D: Demo>(id: &'static str) -> Self {
        let (buttons, actions) = (D::BUTTONS.rows.keys, D::BUTTONS.labels);
        let scale = if let Some(shades) = D::SHADES { Some(shades.scale()) } else { None };
        let (params, readouts, has_fields) = (D::Params::PARAMS, D::READOUTS.keys, D::FIELDS.is_some());
        Self { id, params, readouts, buttons, actions, scale, has_fields, ..Self::PLAIN }
    }

    /// The same, for a drawing on the page's own paper. A paper cell is then a pixel of a small phone.
    pub(crate) const fn sketch<D: Demo>(id: &'static str, height: f32) -> Self {
        Self { page: Page::new(360.0, height), is_sketch: true, ..Self::of::<D>(id) }
    }

    pub(crate) const fn timeless(self) -> Self {
        Self { is_timeless: true, still_tick: 0, end_tick: 1, ..self }
    }
}

/// Passes each of these methods on as it is.
macro_rules! pass_on {
    ($(fn $method:ident($this:ident: $receiver:ty $(, $argument:ident: $kind:ty)*) $(-> $result:ty)?;)*) => {
        $(fn $method($this: $receiver $(, $argument: $kind)*) $(-> $result)? {
            Demo::$method($this $(, $argument)*)
        })*
    };
}

fn by_index<D: Demo>((name, value): (Name<D>, f32)) -> Option<(usize, f32)> {
    Some((D::Params::NAMES.iter().position(|known| *known == name)?, value))
}

impl<D: Demo> Scene for D {
    fn changed(&mut self, name: &str, settings: &Settings) {
        if let Some(index) = settings.spec().param_index(name) {
            Demo::changed(self, D::Params::read(settings), D::Params::NAMES[index]);
        }
    }

    fn act(&mut self, label: &str) {
        if let Some(index) = D::BUTTONS.labels.iter().position(|known| *known == label) {
            D::BUTTONS.rows.values[index](self);
        }
    }

    fn automatic(&self) -> Option<(usize, f32)> {
        by_index::<D>(Demo::automatic(self)?)
    }

    fn set_by_buttons(&self) -> Vec<(usize, f32)> {
        Demo::set_by_buttons(self).into_iter().filter_map(by_index::<D>).collect()
    }

    fn readouts(&self) -> Vec<f32> {
        D::READOUTS.values[..self.readout_count()].iter().map(|read| read(self)).collect()
    }

    fn copy(&self) -> Option<Box<dyn Scene>> {
        Some(Box::new(self.clone()))
    }

    pass_on! {
        fn bytes_to_copy(self: &Self) -> usize;
        fn step(self: &mut Self);
        fn point(self: &mut Self, place: Option<Vec2>);
        fn touch(self: &mut Self, finger: u32, place: Option<Vec2>);
        fn hover(self: &mut Self, place: Option<Vec2>);
        fn catch_up(self: &mut Self) -> bool;
        fn is_editing(self: &Self, finger: u32) -> bool;
        fn can_undo(self: &Self) -> bool;
        fn undo_steps(self: &Self) -> Vec<Arrangement>;
        fn coarsen(self: &mut Self, is_announced: bool) -> bool;
        fn drawing(self: &Self) -> Option<String>;
        fn load_drawing(self: &mut Self, text: &str);
        fn tries(self: &Self) -> Vec<Try>;
        fn load_tries(self: &mut Self, tries: &[Try]);
        fn unmeasured(self: &Self) -> Vec<&'static str>;
        fn plots(self: &Self) -> Vec<Plot>;
        fn tags(self: &Self) -> Vec<Tag>;
        fn handles(self: &Self) -> Vec<Handle>;
        fn shades(self: &Self) -> Option<Shades>;
        fn message(self: &Self) -> Option<String>;
        fn is_at_rest(self: &Self) -> bool;
        fn has_ended(self: &Self) -> bool;
        fn is_trial_over(self: &Self) -> bool;
        fn outcome(self: &Self) -> Outcome;
        fn digest(self: &Self, digest: &mut Digest);
    }
}
