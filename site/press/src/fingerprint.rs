//! A short name for the contents of some files.

use std::io;
use std::path::{Path, PathBuf};

/// Every file at or under `path`, in order, but for hidden ones and editors' backups.
pub fn files_under(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files = Vec::new();
    for entry in std::fs::read_dir(path)? {
        let entry = entry?;
        if entry.file_name().to_str().is_some_and(|name| !name.starts_with('.') && !name.ends_with('~')) {
            files.extend(files_under(&entry.path())?);
        }
    }
    files.sort();
    Ok(files)
}

pub fn hash(bytes: impl AsRef<[u8]>) -> String {
    format!("{:016x}", xxhash_rust::const_xxh64::xxh64(bytes.as_ref(), 0))
}

pub fn fingerprint(root: &Path, paths: &[&str]) -> io::Result<String> {
    let mut hashes = String::new();
    for path in paths {
        for file in files_under(&root.join(path))? {
            hashes += &hash(std::fs::read(file)?);
        }
    }
    Ok(hash(hashes))
}
