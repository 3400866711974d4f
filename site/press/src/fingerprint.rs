//! A short name for the contents of some files.

use std::hash::Hasher;
use std::io;
use std::path::{Path, PathBuf};

/// Every file at or under `path`, in order, but for hidden ones and editors' backups.
pub fn files_under(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut entries =
        std::fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    entries.retain(|entry| {
        entry
            .file_name()
            .and_then(|name| name.to_str())
            .is_some_and(|name| !name.starts_with('.') && !name.ends_with('~'))
    });
    entries.sort();
    Ok(entries.iter().map(|entry| files_under(entry)).collect::<io::Result<Vec<_>>>()?.concat())
}

/// Line ends do not count, so a checkout on Windows gives the same.
pub fn fingerprint(root: &Path, paths: &[&str]) -> io::Result<String> {
    let mut hasher = fnv::FnvHasher::default();
    for path in paths {
        for file in files_under(&root.join(path))? {
            std::fs::read(file)?.split(|&byte| byte == b'\r').for_each(|part| hasher.write(part));
        }
    }
    Ok(format!("{:016x}", hasher.finish()))
}
