use std::fs::File;
use std::io::Read;

use paperwind_kit::excerpt::excerpt;

/// Enough of a file to find that it is too large, without reading it all.
pub fn read_start(path: &str, most: usize) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most as u64).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| format!("cannot read “{}”: {error}", excerpt(path)))
}
