//! The row that plays a demo: its buttons, its timeline and its clock.

use leptos::prelude::*;
use paperwind_core::TICK_RATE;
use paperwind_kit::number;
use paperwind_kit::protocol::Command;
use paperwind_session::Session;

use super::actions::Action;
use super::live::{Live, State};
use super::replay::Verdict;
use super::text::Text;
use super::toolbar::Button;

const RATES: [f32; 7] = [4.0, 2.0, 1.0, 0.5, 0.25, 0.125, 0.0625];

#[component]
pub fn Transport(live: Live) -> AnyView {
    let is_paused = move || live.state.get() == State::Paused;
    let actions = (0..live.spec.buttons.len()).map(|index| view! { <Action live index /> });
    let (is_replaying, is_recorded) =
        (live.watch(Session::is_replaying), live.watch(|session| session.timeline().is_some()));
    let has_timeline = move || (is_paused() || is_replaying.get()) && is_recorded.get();
    let is_timeless = move || live.spec.is_timeless && !is_replaying.get();
    view! {
        <Show when=move || is_replaying.get()><Verdict live /></Show>
        <div class="transport live-only supplemental" class:timeless=is_timeless>
            <PlayButton live />
            <Button live class="icon back" label="Back" on_press=move || live.send(Command::Back) />
            <Button live class="icon step" label="Step" on_press=move || live.send(Command::Step) />
            <Button live class="icon reset" label="Reset" on_press=move || live.send(Command::Reset) />
            <div class="time">
                <div class="slider timeline"><Show when=has_timeline><Timeline live /></Show></div>
                <Clock live />
                <RateMenu live />
            </div>
            <div class="actions">{actions.collect_view()}</div>
        </div>
    }
    .into_any()
}

#[component]
pub fn PlayButton(live: Live) -> AnyView {
    let is_paused = move || live.state.get() == State::Paused;
    view! {
        <Button
            live
            class=move || if is_paused() { "icon play" } else { "icon pause" }
            label=move || if is_paused() { "Play" } else { "Pause" }
            on_press=move || live.send(Command::PlayOrPause)
        />
    }
    .into_any()
}

fn seconds(tick: u32) -> f64 {
    f64::from(tick) / f64::from(TICK_RATE)
}

#[component]
pub fn Clock(live: Live) -> AnyView {
    let now = move || seconds(live.shown.tick.get());
    view! {
        <output name="clock" aria-label="Simulated time" aria-live="off" data-value=move || now().to_string()>
            <Text words=move || format!("{} s", number::fixed(now(), 2)) />
        </output>
    }
    .into_any()
}

/// It spans what has been played, and at least `reach` ticks.
#[component]
pub fn Timeline(live: Live, #[prop(optional)] reach: u32) -> AnyView {
    let timeline = live.watch(Session::timeline);
    let span = move || {
        let (now, end) = timeline.get().unwrap_or_default();
        (now, end.max(reach))
    };
    let spoken = move || {
        let [now, end] = <[u32; 2]>::from(span()).map(|tick| number::fixed(seconds(tick), 2));
        format!("{now} of {end} s")
    };
    let seek = move |event| {
        if let Ok(tick) = event_target_value(&event).parse() {
            live.send(Command::Seek(tick));
        }
    };
    // A range holds its value within its maximum, so the two are set together, in that order.
    let node = NodeRef::<leptos::html::Input>::new();
    Effect::new(move || {
        let (Some(input), (now, end)) = (node.get(), span()) else { return };
        input.set_max(&end.to_string());
        input.set_value(&now.to_string());
    });
    view! {
        <input
            node_ref=node
            type="range"
            name="timeline"
            aria-label="Timeline"
            aria-valuetext=spoken
            style=move || format!("--filled: {}%", 100 * span().0 / span().1.max(1))
            on:input=seek
        />
    }
    .into_any()
}

#[component]
fn RateMenu(live: Live) -> AnyView {
    let (rate, mut rates) = (live.peek(Session::rate), RATES.to_vec());
    let chosen = live.watch(Session::rate);
    // A link may ask for a rate in between.
    if !rates.contains(&rate) {
        rates.insert(rates.partition_point(|&faster| faster > rate), rate);
    }
    let options = rates.into_iter().map(|option| {
        let is_fraction = option < 1.0 && (1.0 / option).fract() == 0.0;
        let label = if is_fraction { format!("1/{}×", 1.0 / option) } else { format!("{option}×") };
        view! { <option value=option.to_string() selected=option == rate>{label}</option> }
    });
    let choose = move |event| {
        if let Some(rate) = number::parse(&event_target_value(&event)) {
            live.act(|session, turn| session.set_rate(turn, rate));
        }
    };
    view! {
        <select name="rate" aria-label="Playback speed" title="Playback speed" autocomplete="off"
            prop:value=move || chosen.get().to_string() on:change=choose>
            {options.collect_view()}
        </select>
    }
    .into_any()
}
