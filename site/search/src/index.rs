//! The index, as the press writes it and the finder reads it. Texts are lists of numbers, so that each distinct
//! word is stored, folded and stemmed once.

use serde::{Deserialize, Serialize};

/// From the top of the site. A new layout takes a new name, so that a cache cannot pair it with an old finder.
pub const INDEX_FILE: &str = "search/index-2.bin";

/// The id of the element that the press leaves for results.
pub const FOUND_ID: &str = "found";

#[derive(Default, Serialize, Deserialize)]
pub struct Index {
    pub(crate) stems: Vec<String>,
    pub(crate) spellings: Vec<Spelling>,
    pub(crate) words: Vec<Word>,
    pub(crate) families: Vec<Family>,
    pub(crate) sections: Vec<Section>,
}

/// A folded word, which a slip can be measured against.
#[derive(Serialize, Deserialize)]
pub(crate) struct Spelling {
    pub letters: String,
    pub stem: usize,
    pub uses: usize,
}

/// What stands between two spaces on a page.
#[derive(Serialize, Deserialize)]
pub(crate) struct Word {
    pub printed: String,
    /// A word with a dash has several.
    pub stems: Vec<usize>,
    pub is_small: bool,
}

/// Stems that can stand for each other.
#[derive(Serialize, Deserialize)]
pub(crate) struct Family {
    pub stems: Vec<usize>,
    /// From 0 to 1.
    pub likeness: f32,
}

/// Each list is of places in `words`.
#[derive(Serialize, Deserialize)]
pub(crate) struct Section {
    pub address: String,
    pub kind: String,
    pub page: Vec<usize>,
    pub heading: Vec<usize>,
    pub keywords: Vec<usize>,
    pub text: Vec<usize>,
    pub standing: f32,
}

impl Index {
    /// It is compressed here, because not every host would do it.
    pub fn to_bytes(&self) -> Vec<u8> {
        miniz_oxide::deflate::compress_to_vec_zlib(&postcard::to_allocvec(self).expect("it is plain data"), 9)
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(&miniz_oxide::inflate::decompress_to_vec_zlib(bytes).ok()?).ok()
    }
}
