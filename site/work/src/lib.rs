//! The one store for all that a reader makes. It has no DOM, and is given its storage and its time.
//!
//! A kind of [`Work`] is a name and a format. A [`Shelf`] holds the versions of one kind for one subject, which is
//! a demo or a worksheet. Each version has a key of its own, so no tab can write over another's.
//!
//! **Guarantee.** A page replaces only a version that it wrote itself, and only by editing it further. Whatever else
//! takes work off the page leaves it on its shelf, among the last [`Work::VERSIONS`], until it is cleared on purpose.
//!
//! **Weakness.** What the device refuses is held only until the page is left. [`Store::unsaved`] lists it, so that the
//! page can say so.
//!
//! ```
//! use paperwind_work::kinds::Notebook;
//! use paperwind_work::{HOME, MemoryStorage, Shelf, Step, Store};
//!
//! let (device, spare) = (MemoryStorage::default(), MemoryStorage::default());
//! let store = Store { device: &device, spare: &spare, prefix: "paperwind.".into(), now: 1000 };
//! let mut shelf = Shelf::<Notebook>::new("worksheet-fan");
//! shelf.change(&store, Step::Edit, |work| _ = work.answers.insert("pupil".into(), "Zoë".into()));
//! shelf.keep(&store, HOME, Notebook::default(), Step::Replace);
//! assert_eq!(shelf.versions(&store)[1].work.answers["pupil"], "Zoë");
//! ```

mod backup;
mod curves;
mod earlier;
pub mod kinds;
mod shelf;
mod storage;
mod store;

pub use backup::MOST_BACKUP_BYTES;
pub use shelf::{HOME, MOST_UNDONE, Shelf, Step, Thread, Version, Work};
pub use storage::{MemoryStorage, Storage};
pub use store::{Place, Store};
