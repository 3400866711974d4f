//! What stands under a figure's picture: only the controls that were chosen, and two quiet buttons.

use leptos::prelude::*;
use paperwind_kit::framing::{RESET, TIMELINE};
use paperwind_kit::protocol::Command;
use paperwind_kit::query::Query;
use paperwind_session::Session;

use super::actions::Action;
use super::address;
use super::form::{ControlForm, Inputs};
use super::live::{Live, State};
use super::toolbar::Button;
use super::transport::{Clock, PlayButton, Timeline};
use crate::browser::{REDUCED_MOTION, media};
use crate::page::Layout;
use crate::site::Site;

#[component]
pub fn ChosenControls(live: Live, indices: Vec<usize>) -> AnyView {
    let framing = live.framing.get_value();
    let buttons = live.spec.buttons.iter().enumerate().filter(|(_, button)| framing.lists(button.0));
    let buttons = buttons.map(|(index, _)| view! { <Action live index /> }).collect_view();
    let reset = framing.lists(RESET).then(
        || view! { <Button live class="action" label="Reset" on_press=move || live.send(Command::Reset) /> },
    );
    view! { <ControlForm live><Inputs live indices /> {buttons} {reset}</ControlForm> }.into_any()
}

/// Time shows here while the figure is paused, or always if it is one of the figure's controls.
#[component]
pub fn QuietRow(live: Live, title: String) -> AnyView {
    let is_control = live.framing.read_value().lists(TIMELINE);
    let Query { framing, stop, .. } = live.peek(Session::query);
    let reach = if is_control { framing.repeat.or(stop).unwrap_or(0) } else { 0 };
    let has_time = !live.spec.is_timeless;
    let has_past = live.watch(|session| session.timeline().is_some_and(|(_, end)| end > 0));
    let shows_time =
        Memo::new(move |_| is_control || (has_time && live.state.get() == State::Paused && has_past.get()));
    let site = expect_context::<Site>();
    let target = (site.page.layout == Layout::Embed).then_some("_blank");
    let href = address::link(live, "demo");
    view! {
        <div class="quiet supplemental" class:shows-time=shows_time class:is-control=is_control>
            {live.spec.gesture.map(|words| view! { <span class="gesture live-only">{move || live.has_gesture().then_some(words)}</span> })}
            <div class="time live-only">
                <div class="slider timeline"><Show when=move || shows_time.get()><Timeline live reach /></Show></div>
                <Clock live />
            </div>
            {has_time.then(|| view! { <span class="live-only"><PlayButton live /></span> })}
            <a class="in-full" href=href target=target title="Open in full" aria-label=format!("Open in full: {title}")></a>
        </div>
    }
    .into_any()
}

/// A picture alone has no Play button, so one that opens paused is one itself, until it has been started.
#[component]
pub fn StartButton(live: Live) -> AnyView {
    let is_frozen = live.spec.is_timeless || live.peek(Session::query).until.is_some();
    let was_pressed = RwSignal::new(false);
    let start = move |_| {
        was_pressed.set(true);
        live.send(Command::Play(true));
        live.focus_picture();
    };
    let is_shown = move || {
        let is_held_back = || live.peek(Session::query).paused || media(REDUCED_MOTION).matches();
        !is_frozen && !was_pressed.get() && live.state.get() == State::Paused && is_held_back()
    };
    view! { <Show when=is_shown><button type="button" class="start" aria-label="Play" on:click=start></button></Show> }.into_any()
}
