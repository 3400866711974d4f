//! What most of the press's files use.

pub use std::collections::{BTreeMap, BTreeSet};
pub use std::path::{Path, PathBuf};

pub use anyhow::{Context, Error, Result, anyhow, bail, ensure};
pub use paperwind_kit::sheet::Sheet;
pub use paperwind_kit::{ENGINE_VERSION, Spec, number};
pub use paperwind_scenes::tables::{Table, TableSpec};
pub use paperwind_scenes::{Run, catalogue};
pub use rayon::prelude::*;
pub use serde::{Deserialize, Serialize};

pub(crate) use crate::html::{self, Markup, code, link, markup, tag};
