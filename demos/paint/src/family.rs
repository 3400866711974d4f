//! Demos that share a solver, so that a page need download only their code.

use paperwind_kit::demo::{AnyDemo, Demo};
use paperwind_kit::params::Declared;
use paperwind_kit::{Builder, Run, Settings, Spec};

use crate::painter::{Painter, Picture};

#[derive(Clone, Copy)]
pub struct Family {
    pub name: &'static str,
    pub demos: &'static [Entry],
}

/// A scene and its picture, with the specs that they serve.
#[derive(Clone, Copy)]
pub struct Entry {
    pub specs: &'static [Spec],
    pub build: Builder,
    pub painter: fn() -> Painter,
    pub is_drawing: fn(&str) -> bool,
}

impl Entry {
    pub const fn of<D: Demo + Picture>(spec: &'static Spec) -> Self {
        Self::all::<D>(std::slice::from_ref(spec))
    }

    pub const fn all<D: Demo + Picture>(specs: &'static [Spec]) -> Self {
        Self { specs, build: start::<D>, painter: Painter::of::<D>, is_drawing: D::is_drawing }
    }
}

fn start<D: Demo>(settings: &Settings) -> Box<dyn AnyDemo> {
    Box::new(D::start(D::Params::read(settings)))
}

impl Family {
    pub fn specs(&self) -> impl Iterator<Item = &'static Spec> + use<> {
        self.demos.iter().flat_map(|entry| entry.specs)
    }

    pub fn find(&self, id: &str) -> Option<(&'static Entry, &'static Spec)> {
        self.demos.iter().find_map(|entry| Some((entry, entry.specs.iter().find(|spec| spec.id == id)?)))
    }

    /// For tests: a demo run to its query's `until`. Panics if either is wrong.
    pub fn run(&self, id: &str, query: &str) -> Run {
        let (entry, spec) = self.find(id).expect("the demo is of this family");
        let (mut run, until) = Run::begun(entry.build, spec, query).expect("the query is sound");
        run.run_to(until.unwrap_or(0));
        run
    }
}
