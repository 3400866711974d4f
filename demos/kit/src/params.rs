//! A demo's parameters with their types. `params!` states each once, for the scene and for its spec.

use super::rows::Rows;
use super::settings::Settings;
use super::spec::{Kind, Param, Range};

/// Each option's name in a query and its label, with what it stands for.
pub type Choices<T> = Rows<(&'static str, &'static str), T>;

/// A parameter that a scene reads as a `T`. It takes its name from its field in `params!`.
pub struct Control<T: 'static> {
    param: Param,
    meaning: Meaning<T>,
}

enum Meaning<T: 'static> {
    OfValue(fn(f32) -> T),
    OfText(fn(&str) -> T),
    OneOf(&'static [T]),
}

pub const fn slider(label: &'static str, default: f32, range: Range) -> Control<f32> {
    Control { param: Param::number("", label, default, range), meaning: Meaning::OfValue(|value| value) }
}

pub const fn switch(label: &'static str, is_on: bool) -> Control<bool> {
    let param = Param { default: is_on as u8 as f32, ..Param::switch("", label) };
    Control { param, meaning: Meaning::OfValue(|value| value != 0.0) }
}

pub const fn choice<T>(label: &'static str, choices: Choices<T>, default: &str) -> Control<T> {
    let param = Param {
        kind: Kind::Choice(choices.keys),
        default: choices.position(default) as f32,
        ..Param::switch("", label)
    };
    Control { param, meaning: Meaning::OneOf(choices.values) }
}

pub const fn text_box(label: &'static str, default: &'static str) -> Control<String> {
    Control {
        param: Param { kind: Kind::Text(default), ..Param::switch("", label) },
        meaning: Meaning::OfText(str::to_string),
    }
}

pub const fn outline(label: &'static str, default: &'static str) -> Control<String> {
    let Control { param, meaning } = text_box(label, default);
    Control { param: Param { is_outline: true, ..param }, meaning }
}

/// It must be its demo's only parameter. The sliders and readouts are then those that the program declares.
pub const fn program(default: &'static str) -> Control<String> {
    let Control { param, meaning } = text_box("Program", default);
    Control { param: Param { is_program: true, ..param }, meaning }
}

impl Control<f32> {
    /// Allows a word such as `auto` too, which the scene reads as `None`. As a default, it is infinity.
    pub const fn or(mut self, word: &'static str) -> Control<Option<f32>> {
        if let Kind::Number(range) = &mut self.param.kind {
            *range = range.or(word);
        }
        Control { param: self.param, meaning: Meaning::OfValue(|value| value.is_finite().then_some(value)) }
    }
}

impl<T: Clone> Control<T> {
    pub const fn restarting(self) -> Self {
        Self { param: Param { restarts: true, ..self.param }, ..self }
    }

    pub const fn costly(self) -> Self {
        Self { param: Param { is_costly: true, ..self.param }, ..self }
    }

    pub const fn for_looks(self) -> Self {
        Self { param: self.param.for_looks(), ..self }
    }

    pub const fn in_palette(self) -> Self {
        Self { param: Param { is_palette: true, ..self.param }, ..self }
    }

    pub const fn named(&self, name: &'static str) -> Param {
        Param { name, ..self.param }
    }

    pub fn read(&self, settings: &Settings, index: usize) -> T {
        match self.meaning {
            Meaning::OfValue(read) => read(settings.values()[index]),
            Meaning::OfText(read) => read(settings.text()),
            Meaning::OneOf(values) => values[settings.values()[index] as usize].clone(),
        }
    }
}

/// What `params!` makes.
pub trait Declared {
    type Name: Copy + PartialEq + 'static;
    const NAMES: &'static [Self::Name];
    const PARAMS: &'static [Param];

    fn read(settings: &Settings) -> Self;
}

/// Makes `Params`, with a field for each line, and `Name`, which says which one has changed.
/// A field's name is the parameter's name in links, so it is permanent once released.
#[macro_export]
macro_rules! params {
    ($($vis:vis $name:ident: $kind:ty = $control:expr),* $(,)?) => {
        #[derive(Clone)]
        pub struct Params {
            $($vis $name: $kind,)*
            /// What these were read from, with the seed and the spec.
            pub source: $crate::Settings,
        }

        #[allow(non_camel_case_types)]
        #[derive(Clone, Copy, PartialEq)]
        pub enum Name { $($name),* }

        impl Name {
            pub const fn text(self) -> &'static str {
                match self { $(Self::$name => stringify!($name)),* }
            }
        }

        impl $crate::params::Declared for Params {
            type Name = Name;
            const NAMES: &'static [Name] = &[$(Name::$name),*];
            const PARAMS: &'static [$crate::spec::Param] = &[$($control.named(stringify!($name))),*];

            fn read(source: &$crate::Settings) -> Self {
                Self { $($name: const { $control }.read(source, Name::$name as usize),)* source: source.clone() }
            }
        }
    };
}

/// `when!(tool is "wall" | "erase")`. A parameter or an option that the demo lacks does not compile.
#[macro_export]
macro_rules! when {
    ($name:ident is $($option:literal)|+) => {
        $crate::spec::When {
            param: Name::$name.text(),
            values: &[$(<Params as $crate::params::Declared>::PARAMS[Name::$name as usize].option($option)),+],
        }
    };
}

impl Param {
    /// The value of a choice's option.
    pub const fn option(&self, name: &str) -> f32 {
        let Kind::Choice(keys) = self.kind else { panic!("only a choice has options") };
        Choices::<()> { keys, values: &[] }.position(name) as f32
    }
}

/// Makes an enum and its `CHOICES`, from a name and a label for each variant.
#[macro_export]
macro_rules! choices {
    ($vis:vis enum $name:ident { $($variant:ident = $words:expr),* $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        $vis enum $name { $($variant),* }

        impl $name {
            pub const CHOICES: $crate::params::Choices<Self> = $crate::rows![$($words => Self::$variant),*];
        }
    };
}
