//! Keeps slow results on disk between builds, so that an edit to the prose need not run the engine again.

use std::hash::Hasher;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub struct Cache {
    folder: PathBuf,
}

impl Cache {
    /// `key` names all that the results depend on. Whatever was kept under another key is thrown away.
    pub fn open(name: &str, key: &str) -> Self {
        let shelf = Path::new(env!("OUT_DIR"))
            .ancestors()
            .nth(4)
            .unwrap_or(Path::new("target"))
            .join("press")
            .join(name);
        let stale = std::fs::read_dir(&shelf)
            .into_iter()
            .flatten()
            .flatten()
            .filter(|entry| entry.file_name() != key);
        stale.for_each(|entry| _ = std::fs::remove_dir_all(entry.path()));
        _ = std::fs::create_dir_all(shelf.join(key));
        Self { folder: shelf.join(key) }
    }

    /// A cache that cannot be read or written only costs time.
    pub fn get<T: Serialize + DeserializeOwned>(
        &self,
        name: &str,
        compute: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(name.as_bytes());
        let file = self.folder.join(format!("{:016x}", hasher.finish()));
        if let Some(kept) = std::fs::read(&file).ok().and_then(|bytes| postcard::from_bytes(&bytes).ok()) {
            return Ok(kept);
        }
        let result = compute()?;
        if let Ok(draft) = tempfile::NamedTempFile::new_in(&self.folder)
            && std::fs::write(&draft, postcard::to_allocvec(&result)?).is_ok()
        {
            _ = draft.persist(file);
        }
        Ok(result)
    }
}
