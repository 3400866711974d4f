//! What a demo shows of the reader's work: the way to its versions, and anything that is wrong with keeping them.

use leptos::prelude::*;
use paperwind_kit::framing::Frame;
use paperwind_session::{Session, is_for_making};
use paperwind_work::kinds::{Making, Notebook, Preferences};
use paperwind_work::{Shelf, Store, Work};

use super::live::Live;
use super::notice::Notice;
use super::thumbnail;
use super::toolbar::Button;
use crate::clearing::on_starting_over;
use crate::request::{Request, Subject};
use crate::work::{self, with_store};

/// Keeps the demo in step with the store, and has the desk show any readings.
pub fn follow_store(live: Live) {
    if is_for_making(live.spec) {
        thumbnail::take_when_wanted(live);
    }
    if is_for_making(live.spec) || live.spec.has_tries {
        Effect::watch(
            move || work::changes().track(),
            move |(), _, _| live.act(Session::follow_store),
            false,
        );
    }
    if live.frame() == Frame::Full {
        on_starting_over(live.spec.id, move || live.act(Session::start_over));
        // Readings that were emptied can be brought back.
        let has_readings = work::watch(move |store| !Shelf::<Notebook>::new(live.spec.id).is_empty(store));
        Effect::new(move || {
            if has_readings.get() {
                live.ask_desk(Request::Readings);
            }
        });
    }
}

fn has_work(store: &Store, id: &str) -> bool {
    let is_listed = |kind: &str| ![Making::KIND, Preferences::KIND].contains(&kind);
    store.places().iter().any(|place| place.subject == id && is_listed(&place.kind))
        || Shelf::<Making>::new(id).versions(store).iter().any(|version| !version.work.is_blank())
}

/// It is empty until there is some work. A figure shows only what has to do with its own picture.
#[component]
pub fn KeptRow(live: Live, title: String) -> AnyView {
    let (id, is_full) = (live.spec.id, live.frame() == Frame::Full);
    let has_work = work::watch(move |store| is_full && has_work(store, id));
    let (has_aside, has_tries) = (live.watch(Session::has_aside), live.watch(Session::has_tries));
    let subject = StoredValue::new(Subject { name: id.into(), title, route: format!("demo/{id}/") });
    // Each of these goes away once it is pressed, so the focus needs somewhere to go.
    let bring_back = move || {
        live.act(Session::bring_back);
        live.focus_picture();
    };
    let clear_tries = move || {
        live.act(Session::clear_tries);
        live.focus_picture();
    };
    view! {
        <Show when=move || has_aside.get() || has_work.get() || has_tries.get()>
            <div class="kept-row live-only" class:has-aside=has_aside>
                <p role="status">{move || has_aside.get().then_some("What you made before has been put aside.")}</p>
                <Show when=move || has_aside.get()><Button live class="plain" label="Bring it back" on_press=bring_back /></Show>
                <Show when=move || has_tries.get()><Button live class="plain" label="Clear tries" on_press=clear_tries /></Show>
                <Show when=move || has_work.get()>
                    <button type="button" class="plain" on:click=move |_| live.ask_desk(Request::WorkHere(subject.get_value()))>
                        "Your work"
                    </button>
                </Show>
            </div>
        </Show>
    }
    .into_any()
}

#[component]
pub fn StorageNotices(live: Live) -> AnyView {
    let (id, has_maker) = (live.spec.id, is_for_making(live.spec));
    let is_concerned = has_maker || live.frame() == Frame::Full;
    let is_unsaved =
        work::watch(move |store| is_concerned && store.unsaved().iter().any(|place| place.subject == id));
    let unreadable =
        work::watch(
            move |store| if has_maker { Shelf::<Making>::new(id).unreadable(store) } else { Vec::new() },
        );
    let discard = move |_| {
        with_store(|store| unreadable.get_untracked().iter().for_each(|place| store.remove(place)));
        live.focus_picture();
    };
    view! {
        <Notice when=move || live.frame() == Frame::Full && !unreadable.read().is_empty()>
            <p class="line">"Something that was saved here cannot be read, so it has been left as it is."</p>
            <button type="button" class="plain" on:click=discard>"Discard it"</button>
        </Notice>
        <Notice when=is_unsaved>
            <p class="line">"This browser’s storage is blocked or full, so changes are not being saved. They will be once there is room."</p>
        </Notice>
    }
    .into_any()
}
