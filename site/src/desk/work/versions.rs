//! The versions of each kind of work on one subject.

use js_sys::Date;
use paperwind_site::browser::object;
use paperwind_site::work::{self, with_store};
use paperwind_work::kinds::{Curves, Making, Notebook, Sweep, Tries};
use paperwind_work::{Shelf, Store, Work};

use crate::prelude::*;

/// A kind of work that is listed in words.
trait Listed: Work + Send + Sync + 'static {
    const TITLE: &str;

    fn summary(&self) -> String;
}

impl Listed for Notebook {
    const TITLE: &str = "Answers and readings";

    fn summary(&self) -> String {
        let pupil = self.answers.get("pupil");
        let counts = [
            (self.answers.len() - usize::from(pupil.is_some()), ["answer", "answers"]),
            (self.readings.len(), ["reading", "readings"]),
        ];
        let counts =
            counts.into_iter().filter(|count| count.0 > 0).map(|(count, words)| counted(count, words));
        pupil.cloned().into_iter().chain(counts).collect::<Vec<_>>().join(", ")
    }
}

impl Listed for Tries {
    const TITLE: &str = "Tries";

    fn summary(&self) -> String {
        counted(self.0.len(), ["try", "tries"])
    }
}

impl Listed for Sweep {
    const TITLE: &str = "Sweeps, under Measure";

    fn summary(&self) -> String {
        let runs = counted(self.csv.lines().count().saturating_sub(1), ["run", "runs"]);
        format!("{runs}, varying {}", self.csv.split(',').next().unwrap_or_default())
    }
}

impl Listed for Curves {
    const TITLE: &str = "Kept curves";

    fn summary(&self) -> String {
        counted(self.0.len(), ["curve", "curves"])
    }
}

fn counted(count: usize, [one, many]: [&str; 2]) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

pub fn has_any(store: &Store, subject: &str) -> bool {
    fn has<W: Work>(store: &Store, subject: &str) -> bool {
        !listed::<W>(store, subject).is_empty()
    }
    [has::<Making>, has::<Notebook>, has::<Tries>, has::<Sweep>, has::<Curves>]
        .iter()
        .any(|has| has(store, subject))
}

/// `on_restore` is for what was made in a demo, which only that demo can show.
#[component]
pub fn Shelves(subject: String, on_restore: UnsyncCallback<u64>) -> impl IntoView {
    view! {
        <Pictures subject=subject.clone() on_restore />
        {lines::<Notebook>(&subject)}
        {lines::<Tries>(&subject)}
        {lines::<Sweep>(&subject)}
        {lines::<Curves>(&subject)}
    }
}

#[derive(Clone, PartialEq)]
struct Entry<W> {
    stamp: u64,
    is_current: bool,
    is_undone: bool,
    work: W,
}

/// Newest first, without blanks. The same work on two threads is shown once.
fn listed<W: Work>(store: &Store, subject: &str) -> Vec<Entry<W>> {
    let shelf = Shelf::<W>::new(subject);
    let (current, mut entries) = (shelf.current(store), Vec::<Entry<W>>::new());
    let is_same = |one: &W, other: &W| one.covers(other) && other.covers(one);
    for version in shelf.versions(store).into_iter().filter(|version| !version.work.is_blank()) {
        if !entries.iter().any(|entry| is_same(&entry.work, &version.work)) {
            let is_current = is_same(&current, &version.work);
            entries.push(Entry {
                stamp: version.stamp,
                is_current,
                is_undone: version.is_undone,
                work: version.work,
            });
        }
    }
    entries
}

#[component]
fn Pictures(subject: String, on_restore: UnsyncCallback<u64>) -> impl IntoView {
    let entries = work::watch(move |store| listed::<Making>(store, &subject));
    let tile = move |Entry { stamp, is_undone, work, .. }: Entry<Making>| {
        let picture =
            work.picture.map(|jpeg| view! { <img alt="" src=format!("data:image/jpeg;base64,{jpeg}") /> });
        let words = [when(stamp), if is_undone { ", before an Undo".into() } else { String::new() }].concat();
        view! {
            <li>
                <button type="button" aria-label=format!("Open the version of {words}") on:click=move |_| on_restore.run(stamp)>
                    <span class="picture">{picture}</span>
                    <span>{words.clone()}</span>
                </button>
            </li>
        }
    };
    view! {
        <Show when=move || !entries.read().is_empty()>
            <h3>"What you made"</h3>
            <p class="small">"Press one to open it. Whatever it replaces stays in this list."</p>
            <ul class="versions pictured">{move || entries.get().into_iter().map(tile).collect_view()}</ul>
        </Show>
    }
}

fn lines<W: Listed>(subject: &str) -> AnyView {
    let subject = StoredValue::new(subject.to_string());
    let entries = work::watch(move |store| listed::<W>(store, &subject.read_value()));
    let line = move |Entry { stamp, is_current, work, .. }: Entry<W>| {
        let restore =
            move |_| _ = with_store(|store| Shelf::<W>::new(&subject.read_value()).restore(store, stamp));
        let label = format!("Restore {}, of {}", work.summary(), when(stamp));
        let state = if is_current {
            view! { <span class="in-use">"Current"</span> }.into_any()
        } else {
            view! { <button type="button" aria-label=label on:click=restore>"Restore"</button> }.into_any()
        };
        view! { <li><span>{work.summary()} <small>{when(stamp)}</small></span> {state}</li> }
    };
    view! {
        <Show when=move || !entries.read().is_empty()>
            <h3>{W::TITLE}</h3>
            <ul class="versions">{move || entries.get().into_iter().map(line).collect_view()}</ul>
        </Show>
    }
    .into_any()
}

fn when(stamp: u64) -> String {
    let date = Date::new(&(stamp as f64).into());
    // Earlier releases kept no times, so their work is dated 1970.
    if date.get_full_year() < 2000 {
        return "An earlier visit".into();
    }
    let style = [("day", "numeric"), ("month", "short"), ("hour", "2-digit"), ("minute", "2-digit")];
    date.to_locale_string("en-GB", &object(&style.map(|(part, style)| (part, style.into())))).into()
}
