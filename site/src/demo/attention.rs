//! Which of a page's demos gets the time: the one in hand, or else the one most in view.

use leptos::prelude::*;
use web_sys::Event;

use super::engine::Demos;
use super::live::{Live, State};
use crate::browser::{listen, window_height};

/// In tenths of a picture. A figure waits for this much to show.
const WELL_IN_VIEW: u32 = 6;

/// Call it once every demo of the page has been added.
pub fn share_time(demos: Demos) {
    let (lives, in_hand, scrolls) = (demos.all(), RwSignal::new(None::<u32>), Trigger::new());
    for &live in &lives {
        let take_up = move |(): &(), _: Option<&()>, _| {
            if in_hand.get_untracked() != Some(live.slot) {
                in_hand.set(Some(live.slot));
            }
        };
        Effect::watch(move || live.presence.touches.track(), take_up, false);
        // Scrolling away from a demo puts it down.
        let put_down = move |now: &u32, before: Option<&u32>, _| {
            if before.is_some_and(|before| now < before) && in_hand.get_untracked() == Some(live.slot) {
                in_hand.set(None);
            }
        };
        Effect::watch(move || live.presence.in_view.get(), put_down, false);
    }
    listen(&window(), "scroll", move |_: Event| scrolls.notify());
    Effect::new(move || {
        let is_held = |live: Live| in_hand.get() == Some(live.slot);
        let rivals: Vec<_> = lives.iter().copied().filter(|&live| wants_time(live, is_held(live))).collect();
        let leader = match rivals[..] {
            [only] => Some(only),
            _ => {
                scrolls.track();
                let claim = |&live: &Live| (is_held(live), live.presence.in_view.get(), -off_centre(live));
                rivals.iter().copied().max_by_key(claim)
            }
        };
        for live in &lives {
            let has_time = leader.map_or(!live.presence.is_patient, |leader| leader.slot == live.slot);
            if live.presence.has_time.get_untracked() != has_time {
                live.presence.has_time.set(has_time);
            }
        }
    });
}

fn wants_time(live: Live, is_held: bool) -> bool {
    let has_reader = !live.presence.is_patient || is_held || live.presence.in_view.get() >= WELL_IN_VIEW;
    !live.spec.is_timeless && live.presence.visible.get() && has_reader && live.state.get() == State::Running
}

/// How far the middle of its picture is from the middle of the window, in pixels.
fn off_centre(live: Live) -> i32 {
    let Some(bounds) = live.stage().map(|stage| stage.get_bounding_client_rect()) else { return 0 };
    ((bounds.top() + bounds.bottom() - window_height()) / 2.0).abs() as i32
}
