//! Keeps slow results on disk between builds, so that only those which an edit can affect are redone.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::sync::LazyLock;

use paperwind_scenes::tables::Rows;
use serde::de::DeserializeOwned;

use crate::fingerprint::hash;
use crate::prelude::*;

/// The sources that a result depends on.
#[derive(Clone, Copy)]
pub enum Key<'a> {
    /// Those of this demo's family, and of the crates beneath that.
    Demo(&'a str),
    Table(&'a TableSpec),
    /// Only what everything depends on, which includes `Cargo.lock`.
    Shared,
}

impl Key<'_> {
    fn sources(self) -> String {
        match self {
            Self::Demo(id) => {
                let family = catalogue::FAMILIES.iter().find(|family| family.find(id).is_some());
                built(&format!("paperwind-{}", family.map_or("scenes", |family| family.name))).into()
            }
            Self::Table(TableSpec { rows: Rows::Runs(runs), .. }) => {
                Self::Demo(runs.demo).sources() + built("tables")
            }
            Self::Table(_) => [built("paperwind-scenes"), built("tables")].concat(),
            Self::Shared => built("shared").into(),
        }
    }
}

/// A hash that `build.rs` made.
fn built(name: &str) -> &'static str {
    let found = env!("KEYS").split(' ').find_map(|entry| entry.strip_prefix(name)?.strip_prefix('='));
    found.expect("a family is named for its crate")
}

/// It is named for the sources that everything depends on, so what any other holds is of no more use.
static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let shelf = Path::new(env!("OUT_DIR")).ancestors().nth(4).unwrap_or(Path::new("target")).join("press");
    let folder = shelf.join(built("shared"));
    for other in fs::read_dir(shelf).into_iter().flatten().flatten().filter(|entry| entry.path() != folder) {
        _ = fs::remove_dir_all(other.path());
    }
    folder
});

/// The result called `name`. It has one file, which ends with its key.
/// A cache that cannot be read or written only costs time.
pub fn bytes(name: &str, key: Key<'_>, compute: &dyn Fn() -> Result<Vec<u8>>) -> Result<Vec<u8>> {
    let (key, opened) = (key.sources(), open(name));
    if let Ok((_, kept)) = &opened
        && let Some(result) = kept.strip_suffix(key.as_bytes())
    {
        return Ok(result.into());
    }
    eprintln!("Computing {name}");
    let result = compute()?;
    if let Ok((mut file, _)) = opened
        && file.set_len(0).is_ok()
    {
        _ = file.write_all(&[&result, key.as_bytes()].concat());
    }
    Ok(result)
}

pub fn value<T>(name: &str, key: Key<'_>, compute: &dyn Fn() -> Result<T>) -> Result<T>
where
    T: Serialize + DeserializeOwned,
{
    Ok(postcard::from_bytes(&bytes(name, key, &|| Ok(postcard::to_allocvec(&compute()?)?))?)?)
}

/// The lock makes whoever else wants this result wait for it. Its holder must not call on rayon,
/// which could hand it a task that waits for the same lock.
fn open(name: &str) -> io::Result<(File, Vec<u8>)> {
    fs::create_dir_all(&*FOLDER)?;
    let mut file = File::options().read(true).append(true).create(true).open(FOLDER.join(hash(name)))?;
    file.lock()?;
    let mut kept = Vec::new();
    file.read_to_end(&mut kept)?;
    Ok((file, kept))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};

    use super::*;

    #[test]
    fn a_result_is_computed_once_for_its_key_and_replaces_the_last() {
        let (name, count) = ("a test of the cache", AtomicU32::new(0));
        _ = fs::remove_file(FOLDER.join(hash(name)));
        let get = |key| value(name, Key::Demo(key), &|| Ok(count.fetch_add(1, Ordering::SeqCst))).unwrap();
        std::thread::scope(|threads| {
            for _ in 0..4 {
                threads.spawn(|| assert_eq!(get("fan"), 0));
            }
        });
        assert_eq!([get("tank"), get("tank"), get("fan")], [1, 1, 2]);
    }

    #[test]
    fn a_key_is_shared_within_a_family_and_an_unknown_demo_s_covers_them_all() {
        let [fan, stir, tank, unknown] =
            ["fan", "stir", "tank", "no-such-demo"].map(|id| Key::Demo(id).sources());
        assert!(fan == stir && fan != tank && unknown == built("paperwind-scenes"));
    }
}
