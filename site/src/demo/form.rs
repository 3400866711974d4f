//! Which of a demo's controls are shown, which are folded away, and the form that holds them.

use leptos::html;
use leptos::prelude::*;
use paperwind_kit::framing::Frame;
use paperwind_kit::query::Controls;
use paperwind_session::Session;

use super::controls::Input;
use super::live::Live;
use super::toolbar::Button;

/// Unless it is told which, a figure shows this many of its demo's main controls.
const CONTROLS_OF_A_FIGURE: usize = 2;

/// Parameters, by their indices.
#[derive(Clone, Default)]
pub struct Arrangement {
    pub shown: Vec<usize>,
    pub folded: Vec<usize>,
    /// What the reader works on the picture with: a choice of tools, or a program. These stand next to it.
    pub tray: Vec<usize>,
}

impl Arrangement {
    /// With no `main` controls named, all are main.
    pub fn new(live: Live, main: &[String], may_fold: bool) -> Self {
        let (spec, framing) = (live.spec, live.framing.read_value());
        let all = 0..spec.params.len();
        let mut main: Vec<_> = main.iter().filter_map(|name| spec.param_index(name)).collect();
        if main.is_empty() {
            main.extend(all.clone());
        }
        let (shown, folded): (Vec<_>, _) = match (&framing.controls, framing.frame) {
            _ if live.controls == Controls::Hide => return Self::default(),
            (_, Frame::Picture) => return Self::default(),
            (Some(names), _) => {
                (names.iter().filter_map(|name| spec.param_index(name)).collect(), Vec::new())
            }
            (None, Frame::Figure) => (main.into_iter().take(CONTROLS_OF_A_FIGURE).collect(), Vec::new()),
            (None, Frame::Full) => all.partition(|index| !may_fold || main.contains(index)),
        };
        let is_tool =
            |name| framing.frame == Frame::Full && spec.editing.is_some_and(|editing| editing.tool == name);
        let (tray, shown) = shown.into_iter().partition(|&index| {
            let param = &spec.params[index];
            param.is_palette || param.is_program || is_tool(param.name)
        });
        Self { shown, folded, tray }
    }
}

#[component]
pub fn Inputs(live: Live, indices: Vec<usize>) -> AnyView {
    indices.into_iter().map(|index| view! { <Input live index /> }).collect_view().into_any()
}

/// A form keeps this demo's radio buttons apart from the next one's.
#[component]
pub fn ControlForm(live: Live, #[prop(optional)] is_tray: bool, children: Children) -> AnyView {
    view! {
        <form class="controls live-only supplemental" class:tray=is_tray autocomplete="off" on:submit=|event| event.prevent_default()>
            <fieldset role="presentation" disabled=live.controls == Controls::Lock>{children()}</fieldset>
        </form>
    }
    .into_any()
}

/// The controls of a full frame, but for its tray.
#[component]
pub fn Dashboard(live: Live, shown: Vec<usize>, folded: Vec<usize>) -> AnyView {
    let defaults = (live.controls == Controls::Show && live.spec.params.iter().any(|param| !param.is_program)).then(|| {
        view! { <Button live class="defaults" label="Defaults" on_press=move || live.act(Session::restore_defaults) /> }
    });
    let lock = (live.controls == Controls::Lock)
        .then(|| view! { <p class="name locked">"This link has locked the settings."</p> });
    let fold = (!folded.is_empty()).then(|| view! { <Fold live indices=folded /> });
    view! { <ControlForm live>{lock} <Inputs live indices=shown /> {defaults} {fold}</ControlForm> }
        .into_any()
}

/// It opens when something inside leaves its opening value, so that no setting in force is out of sight.
#[component]
fn Fold(live: Live, indices: Vec<usize>) -> AnyView {
    let (node, watched) = (NodeRef::<html::Details>::new(), indices.clone());
    let has_changes = Memo::new(move |_| {
        let (now, home) = (live.settings.read(), live.peek(|session| session.home().clone()));
        watched.iter().any(|&index| now.values()[index] != home.values()[index])
    });
    Effect::new(move || {
        if let Some(details) = node.get().filter(|_| has_changes.get()) {
            _ = details.set_attribute("open", "");
        }
    });
    view! {
        <details node_ref=node class="more">
            <summary>"More controls"</summary>
            <div><Inputs live indices /></div>
        </details>
    }
    .into_any()
}
