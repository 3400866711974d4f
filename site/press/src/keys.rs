//! Which sources each run, still and table depends on. This is part of `build.rs`.
//!
//! A demo, its picture and a file of tables count only for what names them. Any other file counts for all.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::fingerprint::{files_under, fingerprint, hash};

pub const ENGINE: &[&str] = &[
    "Cargo.lock",
    "content/data",
    "content/measured",
    "demos/core/src",
    "demos/scenes/src",
    "demos/things/src",
    "demos/writers/src",
    "site/press/src/cache.rs",
    "site/press/src/probe.rs",
    "site/press/src/results.rs",
];
pub const PAINTERS: &[&str] = &["demos/paint/src", "site/press/src/still.rs"];

/// A file or a folder, in a family of demos or among the tables.
#[derive(Default)]
struct Module {
    parent: String,
    name: String,
    is_picture: bool,
    files: Vec<PathBuf>,
    text: String,
    hashes: String,
}

/// The keys, as `run:<id>`, `still:<id>` and `table:<name>`. Those for `*` cover everything, and `shared` is in them all.
pub fn of(root: &Path) -> io::Result<BTreeMap<String, String>> {
    let (scenes, mut modules) = (root.join("demos/scenes/src"), Vec::new());
    for (folder, is_picture) in [(scenes.join("demos"), false), (root.join("demos/paint/src/demos"), true)] {
        for family in fs::read_dir(folder).into_iter().flatten() {
            modules.extend(modules_in(&family?.path(), is_picture)?);
        }
    }
    // Unless the demos are there, it cannot be seen which tables they use.
    if !modules.is_empty() {
        modules.extend(modules_in(&scenes.join("tables"), false)?);
    }

    let catalogue = fs::read_to_string(scenes.join("catalogue.rs"))?;
    let (listed, mut starts, mut placed) = (words(&catalogue), BTreeMap::<_, Vec<_>>::new(), BTreeSet::new());
    for (index, module) in modules.iter().enumerate() {
        for result in module.results(&listed) {
            starts.entry(result).or_default().push(index);
            placed.extend(&module.files);
        }
    }
    let unplaced = |paths: &[&str]| -> io::Result<String> {
        let files = paths.iter().map(|path| files_under(&root.join(path))).collect::<io::Result<Vec<_>>>()?;
        files
            .iter()
            .flatten()
            .filter(|file| !placed.contains(file))
            .map(|file| fs::read(file).map(hash))
            .collect()
    };
    let (shared, painters) = (hash(unplaced(ENGINE)?), hash(unplaced(PAINTERS)?));

    let uses: Vec<_> = modules.iter().map(|module| module.uses(&modules)).collect();
    let mut keys = BTreeMap::new();
    for (result, starts) in starts {
        let own: String = reachable(starts, &uses).into_iter().map(|index| &*modules[index].hashes).collect();
        let painters = if result.starts_with("still:") { &painters } else { "" };
        keys.insert(result, hash([&shared, painters, &own].concat()));
    }
    let (engine, everything) = (fingerprint(root, ENGINE)?, fingerprint(root, &[ENGINE, PAINTERS].concat())?);
    let wholes =
        [("run:*", engine.clone()), ("table:*", engine), ("still:*", everything), ("shared", shared)];
    keys.extend(wholes.map(|(name, key)| (name.into(), key)));
    Ok(keys)
}

fn modules_in(folder: &Path, is_picture: bool) -> io::Result<Vec<Module>> {
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let mut modules = BTreeMap::new();
    for file in files_under(folder)? {
        let Some(top) = file.strip_prefix(folder).ok().and_then(|path| path.iter().next()) else { continue };
        let (parent, name) = (stem(folder), stem(top.as_ref()));
        let empty = Module { parent, name: name.clone(), is_picture, ..Module::default() };
        let (module, bytes) = (modules.entry(name).or_insert(empty), fs::read(&file)?);
        module.text += &String::from_utf8_lossy(&bytes);
        module.hashes += &hash(bytes);
        module.files.push(file);
    }
    Ok(modules.into_values().collect())
}

impl Module {
    /// What starts from it. That is nothing, unless it defines tables or the catalogue lists it.
    fn results(&self, listed: &BTreeSet<&str>) -> Vec<String> {
        let id = self.name.replace('_', "-");
        if self.name == "mod" {
            Vec::new()
        } else if self.parent == "tables" {
            let names = self.text.split("name: \"").skip(1).filter_map(|rest| rest.split('"').next());
            names.map(|name| format!("table:{name}")).collect()
        } else if !listed.contains(&*self.name) {
            Vec::new()
        } else if self.is_picture {
            vec![format!("still:{id}")]
        } else {
            vec![format!("run:{id}"), format!("still:{id}")]
        }
    }

    /// The indices of the modules that it names by path, or that it runs by id.
    fn uses(&self, modules: &[Self]) -> Vec<usize> {
        let paths = paths_in(&self.text);
        let runs_demos = self.parent == "tables" || self.text.contains("Run::");
        let uses_catalogue = paths.iter().any(|&(parent, name)| parent == "catalogue" || name == "catalogue");
        let is_used = |other: &Self| {
            let has = |parent| paths.contains(&(parent, &other.name)) || paths.contains(&(parent, "*"));
            let has_id = || {
                let id = other.name.replace('_', "-");
                self.text.contains(&format!("\"{id}\"")) || self.text.contains(&format!("\"{id}-"))
            };
            let is_run =
                !other.is_picture && other.parent != "tables" && (uses_catalogue || runs_demos && has_id());
            let is_named = has(&other.parent) || (other.parent == self.parent && has("super"));
            is_run || (is_named && (self.is_picture || !other.is_picture))
        };
        (0..modules.len()).filter(|&index| is_used(&modules[index])).collect()
    }
}

fn is_break(sign: char) -> bool {
    !(sign.is_alphanumeric() || sign == '_' || sign == '*')
}

fn words(text: &str) -> BTreeSet<&str> {
    text.split(is_break).collect()
}

/// Each `a::b` as a pair. Every word of a group, `a::{b, c::d}`, is taken to follow `a`.
fn paths_in(text: &str) -> BTreeSet<(&str, &str)> {
    let mut paths = BTreeSet::new();
    for (at, _) in text.match_indices("::") {
        let (parent, after) = (text[..at].rsplit(is_break).next().unwrap_or_default(), &text[at + 2..]);
        let end = if after.starts_with('{') { after.find(';') } else { after.find(is_break) };
        paths.extend(words(&after[..end.unwrap_or(after.len())]).into_iter().map(|name| (parent, name)));
    }
    paths
}

fn reachable(mut waiting: Vec<usize>, uses: &[Vec<usize>]) -> BTreeSet<usize> {
    let mut reached = BTreeSet::new();
    while let Some(index) = waiting.pop() {
        if reached.insert(index) {
            waiting.extend(&uses[index]);
        }
    }
    reached
}
