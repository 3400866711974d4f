//! A demo's own buttons.

use leptos::html;
use leptos::prelude::*;
use paperwind_session::Session;

use super::live::Live;
use super::toolbar::Button;
use crate::request::Request;

#[component]
pub fn Action(live: Live, index: usize) -> AnyView {
    let label = live.spec.buttons[index].1;
    if live.spec.undo_button() != Some(index) {
        return view! { <Button live class="action" label on_press=move || live.press(index) /> }.into_any();
    }
    let (node, can_undo) = (NodeRef::<html::Button>::new(), live.watch(Session::can_undo));
    // A disabled button hears no keys, so it first hands the focus to the picture.
    let is_disabled = move || {
        let is_disabled = !(live.is_alive() && can_undo.get());
        if is_disabled && node.get_untracked().is_some_and(|button| button.matches(":focus") == Ok(true)) {
            live.focus_picture();
        }
        is_disabled
    };
    view! {
        <button
            node_ref=node
            type="button"
            class="action"
            aria-keyshortcuts="Control+Z Meta+Z"
            disabled=is_disabled
            on:click=move |_| live.press(index)
        >
            {label}
        </button>
    }
    .into_any()
}

/// It is offered where the setting that it varies is `shown`. The desk says how it is going, beside the button.
#[component]
pub fn SurveyButton(live: Live, shown: Vec<usize>) -> impl IntoView {
    let survey = live.spec.survey.filter(|_| live.peek(Session::is_unlocked));
    let varied =
        survey.and_then(|survey| live.spec.param_index(survey.param)).filter(|index| shown.contains(index));
    let begin = move || live.ask_desk_with_snapshot(|_, snapshot| Request::Survey(snapshot));
    survey.zip(varied).map(|(survey, index)| {
        view! {
            <div class="survey live-only" hidden=move || !live.settings.read().has_effect(index)>
                <Button live class="action" label=survey.label on_press=begin />
                <div class="desk"></div>
            </div>
        }
    })
}
