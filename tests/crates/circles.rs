//! No file imports, however indirectly, a file that imports it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Item, UseTree, Visibility};

/// From the top of its crate.
type Module = Vec<String>;

#[derive(Default)]
struct Source {
    /// Each name that `pub use` passes on, with the path that it comes from.
    passed_on: BTreeMap<String, Vec<String>>,
    /// Every other path that is imported or written out.
    used: Vec<Vec<String>>,
}

fn flatten(tree: &UseTree, prefix: &[String]) -> Vec<Vec<String>> {
    let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flatten(&path.tree, &with(&path.ident)),
        UseTree::Name(name) => vec![with(&name.ident)],
        UseTree::Rename(rename) => vec![with(&rename.ident)],
        UseTree::Glob(_) => vec![[prefix, &["*".into()]].concat()],
        UseTree::Group(group) => group.items.iter().flat_map(|item| flatten(item, prefix)).collect(),
    }
}

impl Visit<'_> for Source {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(import) if matches!(import.vis, Visibility::Inherited) => {
                self.used.extend(flatten(&import.tree, &[]));
            }
            Item::Use(export) => {
                let paths = flatten(&export.tree, &[]);
                self.passed_on.extend(paths.into_iter().map(|path| (path[path.len() - 1].clone(), path)));
            }
            // A module within a file is its tests.
            Item::Mod(_) => {}
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.used.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

type Sources = BTreeMap<Module, Source>;

fn parse(text: &str) -> Source {
    let mut source = Source::default();
    source.visit_file(&syn::parse_file(text).unwrap());
    source
}

fn read(folder: &Path, module: &[String], sources: &mut Sources) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let child = [module, &[name.into()]].concat();
        match name {
            // The desk is a crate of its own, and tests must reach everywhere.
            "desk" | "tests" | ".rustfmt" => {}
            "main" if folder.join("lib.rs").exists() => {}
            _ if path.is_dir() => read(&path, &child, sources),
            _ if path.extension().is_none_or(|ending| ending != "rs") => {}
            "lib" | "main" | "mod" => {
                _ = sources.insert(module.into(), parse(&fs::read_to_string(&path).unwrap()))
            }
            _ => _ = sources.insert(child, parse(&fs::read_to_string(&path).unwrap())),
        }
    }
}

/// The file that defines what `path` names in `here`, or `here` itself if it is not of this crate.
fn home(sources: &Sources, here: &Module, path: &[String]) -> Module {
    let Some((first, rest)) = path.split_first() else { return here.clone() };
    let child = [here, &path[..1]].concat();
    match first.as_str() {
        "crate" => home(sources, &Module::new(), rest),
        "super" => home(sources, &here[..here.len() - 1].to_vec(), rest),
        "self" => home(sources, here, rest),
        _ if sources.keys().any(|module| module.starts_with(&child)) => home(sources, &child, rest),
        _ => match sources.get(here).and_then(|source| source.passed_on.get(first)) {
            // A macro may have its crate's name, as in `anyhow::anyhow`.
            Some(origin) if origin[0] != *first => home(sources, here, &[origin, rest].concat()),
            _ => here.clone(),
        },
    }
}

/// The files that lie on a circle, or between two.
fn circles(sources: &Sources) -> Vec<String> {
    let mut imports = BTreeSet::new();
    for (module, source) in sources {
        for path in &source.used {
            let target = home(sources, module, path);
            // A glob imports all that its file passes on.
            if let (Some("*"), Some(prelude)) = (path.last().map(String::as_str), sources.get(&target)) {
                imports.extend(
                    prelude.passed_on.values().map(|path| (module.clone(), home(sources, &target, path))),
                );
            }
            imports.insert((module.clone(), target));
        }
    }
    imports.retain(|(from, to)| from != to);
    loop {
        let before = imports.clone();
        imports.retain(|(from, to)| {
            before.iter().any(|(next, _)| next == to) && before.iter().any(|(_, last)| last == from)
        });
        if imports.len() == before.len() {
            return imports
                .iter()
                .map(|(from, to)| format!("{} > {}", from.join("::"), to.join("::")))
                .collect();
        }
    }
}

#[test]
fn no_crate_has_an_import_circle() {
    let under = |folder| fs::read_dir(crate::root().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let crates =
        ["demos", "demos/families", "site"].into_iter().flat_map(under).map(|folder| folder.join("src"));
    let site = ["site/src", "site/src/desk"].map(|folder| crate::root().join(folder));
    let mut found = Vec::new();
    for folder in crates.filter(|folder| folder.is_dir()).chain(site) {
        let mut sources = Sources::new();
        read(&folder, &[], &mut sources);
        found.extend(circles(&sources).into_iter().map(|import| format!("{}: {import}", folder.display())));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_circle_is_found_even_through_a_re_export() {
    let found = |gas: &str| {
        let files = [
            (vec![], "pub use air::Air;"),
            (vec!["air".into()], "use crate::gas::Gas;"),
            (vec!["gas".into()], gas),
        ];
        circles(&files.map(|(module, text)| (module, parse(text))).into())
    };
    assert_eq!(found("fn step(air: &crate::Air) {}"), ["air > gas", "gas > air"]);
    assert_eq!(found("use crate::*;"), ["air > gas", "gas > air"]);
    assert_eq!(found("fn step(wind: &std::vec::Vec<f32>) {}"), [""; 0]);
}
