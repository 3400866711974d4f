//! Keeps slow results on disk between builds, so that only those which an edit can affect are redone.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::sync::LazyLock;

use serde::de::DeserializeOwned;

use crate::fingerprint::hash;
use crate::prelude::*;

/// The demo or table whose sources a result depends on.
#[derive(Clone, Copy)]
pub enum Key<'a> {
    Run(&'a str),
    Still(&'a str),
    Table(&'a str),
    /// Only what everything depends on, which includes `Cargo.lock`.
    Shared,
}

impl Key<'_> {
    /// One module may hold the demos that share a first word. What has no hash of its own depends on everything.
    fn sources(self) -> &'static str {
        let demo = |kind, id: &str| {
            built(&format!("{kind}:{id}")).or(built(&format!("{kind}:{}", id.split('-').next()?)))
        };
        let own = match self {
            Self::Run(id) => demo("run", id),
            Self::Still(id) => demo("still", id),
            Self::Table(name) => built(&format!("table:{name}")),
            Self::Shared => built("shared"),
        };
        own.or(built("*")).expect("build.rs hashes everything")
    }
}

/// A hash that `build.rs` made.
fn built(name: &str) -> Option<&'static str> {
    env!("KEYS").split(' ').find_map(|entry| entry.strip_prefix(name)?.strip_prefix('='))
}

/// It is named for the sources that everything depends on, so what any other holds is of no more use.
static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let shelf = Path::new(env!("OUT_DIR")).ancestors().nth(4).unwrap_or(Path::new("target")).join("press");
    let folder = shelf.join(built("shared").expect("build.rs hashes the shared sources"));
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
        let get = |key| value(name, Key::Run(key), &|| Ok(count.fetch_add(1, Ordering::SeqCst))).unwrap();
        std::thread::scope(|threads| {
            for _ in 0..4 {
                threads.spawn(|| assert_eq!(get("fan"), 0));
            }
        });
        assert_eq!([get("stir"), get("stir"), get("fan")], [1, 1, 2]);
    }

    #[test]
    fn demos_that_share_a_module_share_a_key_and_an_unknown_one_depends_on_everything() {
        assert_eq!(Key::Run("chain-cup").sources(), Key::Run("chain-fire").sources());
        assert_eq!(Key::Run("no-such-demo").sources(), Key::Run("*").sources());
        for spec in paperwind_scenes::catalogue::SPECS {
            assert_ne!(
                Key::Run(spec.id).sources(),
                Key::Run("*").sources(),
                "{} is not in its own module",
                spec.id
            );
        }
        for spec in paperwind_scenes::tables::TABLES {
            assert_ne!(Key::Table(spec.name).sources(), Key::Run("*").sources(), "{} has no key", spec.name);
        }
    }
}
