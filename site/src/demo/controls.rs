//! One native input for each of a demo's parameters.

use leptos::prelude::*;
use paperwind_kit::number;
use paperwind_kit::query::ambiguity;
use paperwind_kit::spec::{Kind, Param, Range};
use web_sys::{HtmlInputElement, KeyboardEvent};

use super::aside::AsideBox;
use super::editor::Editor;
use super::live::Live;
use super::notice::Notice;
use super::own_shape::OwnShape;
use super::text::Text;
use crate::site::Site;

/// The name and label of each.
type Options = &'static [(&'static str, &'static str)];

/// A choice whose labels would not fit a phone's width as buttons is a drop-down menu.
fn is_long(options: Options) -> bool {
    options.iter().map(|option| option.1.len() + 3).sum::<usize>() > 40
}

#[derive(Clone, Copy)]
struct Control {
    live: Live,
    index: usize,
    param: &'static Param,
}

impl Control {
    fn value(self) -> f32 {
        // An edit to a program may take a slider away, a moment before its control goes.
        self.live.settings.read().values().get(self.index).copied().unwrap_or(self.param.default)
    }

    fn set(self, value: f32) {
        self.live.choose(self.index, value);
    }

    /// It would do nothing, as the other controls stand.
    fn is_idle(self) -> bool {
        !self.live.spec.needs.is_empty() && !self.live.settings.read().has_effect(self.index)
    }

    /// What it takes for it to do something, in words.
    fn need(self) -> Option<String> {
        let spec = self.live.spec;
        let (_, when) = spec.needs.iter().find(|need| need.0 == self.param.name)?;
        let Kind::Choice(options) = spec.params[spec.param_index(when.param)?].kind else { return None };
        let labels: Vec<_> = when.values.iter().map(|&value| options[value as usize].1).collect();
        let others: Vec<_> =
            options.iter().map(|option| option.1).filter(|label| !labels.contains(label)).collect();
        let (words, labels) =
            if others.len() < labels.len() { ("not with", others) } else { ("only with", labels) };
        Some(format!("{words} {}", labels.join(" or ")))
    }

    /// The value that these words mean, if the demo can take it as it is.
    fn read(self, text: &str) -> Option<f32> {
        let (value, mut trial) = (self.param.read(text.trim())?, self.live.settings.get_untracked());
        (trial.set(self.index, value) && trial.values()[self.index] == value).then_some(value)
    }
}

/// What the reader has typed in a box, while that differs from the setting.
#[derive(Clone, Copy, Default)]
struct Draft {
    text: RwSignal<Option<String>>,
    /// What was last offered, if it could not be taken.
    refused: RwSignal<Option<String>>,
}

impl Draft {
    fn new(live: Live) -> Self {
        let draft = Self::default();
        Effect::watch(move || live.renewal.track(), move |(), _, _| draft.clear(), false);
        draft
    }

    fn clear(self) {
        self.text.set(None);
        self.refused.set(None);
    }

    fn is_refused(self) -> bool {
        self.refused.read().is_some()
    }
}

/// The input for the parameter at this index.
#[component]
pub fn Input(live: Live, index: usize) -> AnyView {
    let param = &live.spec.params[index];
    let control = Control { live, index, param };
    // Tools are changed often, so each is one press away.
    let is_tool = param.is_palette || live.spec.editing.is_some_and(|editing| editing.tool == param.name);
    match param.kind {
        Kind::Number(range) => view! { <Slider control range /> }.into_any(),
        Kind::Choice(options) if is_long(options) && !is_tool => {
            view! { <Menu control options /> }.into_any()
        }
        Kind::Choice(options) => view! { <Choice control options /> }.into_any(),
        Kind::Switch => view! { <Switch control /> }.into_any(),
        Kind::Text(_) if param.is_outline => view! { <OwnShape live param /> }.into_any(),
        Kind::Text(_) if param.is_program => view! { <Editor live /> }.into_any(),
        Kind::Text(_) => view! { <TextBox control /> }.into_any(),
    }
}

/// Where a range allows a word such as `none`, that is one notch past its top.
#[component]
fn Slider(control: Control, range: Range) -> impl IntoView {
    let top = if range.beyond.is_some() { range.max + range.step } else { range.max };
    let notch = move || control.value().min(top);
    let share = move |value: f32| (value.min(top) - range.min) / (top - range.min);
    let home = share(
        control
            .live
            .peek(|session| session.home().value(control.param.name))
            .unwrap_or(control.param.default),
    );
    let number = Memo::new(move |_| match control.value() {
        f32::INFINITY => control.param.spell(f32::INFINITY),
        value => number::brief(value.into(), 6),
    });
    let unit = Memo::new(move |_| if control.value().is_finite() { range.unit } else { "" });
    let aside = control.live.spec.aside.filter(|aside| aside.param == control.param.name);
    let aside_refusal = RwSignal::new(None::<String>);
    let draft = Draft::new(control.live);
    Effect::watch(move || number.track(), move |(), _, _| draft.clear(), false);
    let slide = move |input: HtmlInputElement| {
        let Some(value) = number::parse(&input.value()) else { return };
        control.set(if range.beyond.is_some() && value > range.max { f32::INFINITY } else { value });
        // A ceiling may have held the setting where it was.
        input.set_value(&untrack(notch).to_string());
    };
    let refusal = move || {
        let (label, allowed) = (control.param.label, control.live.spec.range_text(control.param));
        let cause = match draft.refused.read().as_ref().and_then(|typed| Some((typed, ambiguity(typed)?))) {
            Some((typed, doubt)) => format!("“{typed}” is {doubt}"),
            None => format!("“{label}” must be {allowed}"),
        };
        format!("{cause}. It is still {}.", number.get_untracked())
    };
    view! {
        <div class="slider" style=room_for_value(range)>
            <span class="name" aria-hidden="true">{control.param.label}</span>
            <span class="shown">
                <NumberBox control range number draft />
                <span aria-hidden="true"><Text words=move || unit.get().to_string() /></span>
                {aside.map(|aside| view! { <AsideBox live=control.live aside refusal=aside_refusal /> })}
            </span>
            <input
                type="range"
                name=control.param.name
                min=range.min.to_string()
                max=top.to_string()
                step=range.step.to_string()
                value=untrack(notch).to_string()
                prop:value=move || notch().to_string()
                disabled=move || control.is_idle()
                aria-label=control.param.label
                aria-valuetext=move || format!("{} {}", number.get(), unit.get()).trim_end().to_string()
                style=move || format!("--filled: {}%; --home: {home}", 100.0 * share(control.value()))
                on:input=move |event| slide(event_target(&event))
            />
            {control.need().map(|words| view! { <span class="need" hidden=move || !control.is_idle()>{words}</span> })}
        </div>
        <Notice when=move || draft.is_refused()><p class="line"><Text words=refusal /></p></Notice>
        <Notice when=move || aside_refusal.read().is_some()><p class="line"><Text words=move || aside_refusal.get().unwrap_or_default() /></p></Notice>
    }
}

/// The widest that its value can be at any notch, so that sliding it never rearranges the controls.
fn room_for_value(range: Range) -> String {
    let notches = [range.min, range.min + range.step, range.max - range.step, range.max];
    let digits = notches.map(|value| number::brief(value.into(), 6).chars().count());
    let digits = digits.into_iter().fold(range.beyond.map_or(0, str::len), usize::max);
    format!("--digits: {digits}; --unit: {}", range.unit.chars().count())
}

/// A number is taken when it is finished, by Enter or by leaving. One that is refused stays there to be mended.
#[component]
fn NumberBox(control: Control, range: Range, number: Memo<String>, draft: Draft) -> AnyView {
    let text = move || draft.text.get().unwrap_or_else(|| number.get());
    let finish = move |typed: String| match control.read(&typed) {
        Some(value) => {
            // Setting some parameters starts the demo afresh, even with the same value.
            if value != untrack(|| control.value()) {
                control.set(value);
            }
            draft.clear();
        }
        None => draft.refused.set(Some(typed)),
    };
    let give_up = move |event: KeyboardEvent| {
        if event.key() == "Escape" && draft.text.read_untracked().is_some() {
            event.stop_propagation();
            draft.clear();
        }
    };
    // A phone's keypad for decimals has no minus sign and no letters.
    let keypad = if range.min < 0.0 || range.beyond.is_some() { "text" } else { "decimal" };
    let unit = if range.unit.is_empty() { "as a number".into() } else { format!("in {}", range.unit) };
    view! {
        <input
            type="text"
            name=format!("{}-value", control.param.name)
            inputmode=keypad
            enterkeyhint="done"
            autocapitalize="off"
            spellcheck="false"
            value=untrack(text)
            prop:value=text
            disabled=move || control.is_idle()
            aria-label=format!("{}, {unit}", control.param.label)
            aria-invalid=move || draft.is_refused().then_some("true")
            style=move || format!("--letters: {}", text().chars().count())
            on:input=move |event| draft.text.set(Some(event_target_value(&event)))
            on:change=move |event| finish(event_target_value(&event))
            on:keydown=give_up
        />
    }
    .into_any()
}

#[component]
fn Menu(control: Control, options: Options) -> impl IntoView {
    let chosen = move || options[control.value() as usize].0;
    let choose = move |name: String| {
        if let Some(index) = options.iter().position(|option| option.0 == name) {
            control.set(index as f32);
        }
    };
    let entries = options.iter().map(
        move |&(name, label)| view! { <option value=name selected=name == untrack(chosen)>{label}</option> },
    );
    view! {
        <label class="dropdown">
            <span class="name">{control.param.label}</span>
            <select
                name=control.param.name
                prop:value=chosen
                disabled=move || control.is_idle()
                on:change=move |event| choose(event_target_value(&event))
            >
                {entries.collect_view()}
            </select>
        </label>
    }
}

/// A palette's pictures are the squares of one tall image, in the order of its options.
#[component]
fn Choice(control: Control, options: Options) -> impl IntoView {
    let image = expect_context::<Site>().address("stills/palette.webp");
    let picture = move |index: usize| {
        let place = 100.0 * index as f32 / (options.len() - 1) as f32;
        let style = format!("background: url({image}) 0 {place}% / 100%");
        control.param.is_palette.then(|| view! { <i style=style></i> })
    };
    let button = move |index: usize| {
        let ((name, label), is_chosen) = (options[index], move || control.value() == index as f32);
        view! {
            <label>
                <input
                    type="radio"
                    name=control.param.name
                    value=name
                    checked=untrack(is_chosen)
                    prop:checked=is_chosen
                    on:change=move |_| control.set(index as f32)
                />
                <span>{picture(index)} {label}</span>
            </label>
        }
    };
    let main = control.live.main_tools.get_value();
    let is_folded = |&index: &usize| {
        control.param.is_palette && !main.is_empty() && !main.iter().any(|name| name == options[index].0)
    };
    let (folded, in_sight): (Vec<_>, Vec<_>) = (0..options.len()).partition(is_folded);
    let buttons = |indices: &[usize]| indices.iter().map(|&index| button(index)).collect_view();
    let fold = (!folded.is_empty()).then(|| {
        let (label, inside) = (format!("{} more things", folded.len()), buttons(&folded));
        // It opens for a tool that a link has chosen, and then stays as the reader leaves it.
        let is_open = Memo::new(move |was: Option<&bool>| {
            folded.contains(&(control.value() as usize)) || was == Some(&true)
        });
        view! { <details class="more" open=is_open><summary>{label}</summary> <div>{inside}</div></details> }
    });
    view! {
        <fieldset class="choice" class:palette=control.param.is_palette disabled=move || control.is_idle()>
            <legend class="name">{control.param.label}</legend>
            <div>{buttons(&in_sight)}</div>
            {fold}
        </fieldset>
    }
}

#[component]
fn Switch(control: Control) -> impl IntoView {
    let is_on = move || control.value() != 0.0;
    view! {
        <label class="switch">
            <input
                type="checkbox"
                name=control.param.name
                checked=untrack(is_on)
                prop:checked=is_on
                disabled=move || control.is_idle()
                on:change=move |event| control.set(event_target_checked(&event).into())
            />
            {control.param.label}
        </label>
    }
}

#[component]
fn TextBox(control: Control) -> impl IntoView {
    let (live, draft) = (control.live, Draft::new(control.live));
    let text = move || draft.text.get().unwrap_or_else(|| live.settings.read().text().to_string());
    let write = move |typed: String| {
        draft.refused.set((!live.write(&typed)).then(|| typed.clone()));
        draft.text.set(Some(typed));
    };
    view! {
        <label class="dropdown">
            <span class="name">{control.param.label}</span>
            <input
                type="text"
                name=control.param.name
                value=untrack(text)
                prop:value=text
                disabled=move || control.is_idle()
                on:input=move |event| write(event_target_value(&event))
            />
            <Notice when=move || draft.is_refused()>
                <p class="line">{format!("That cannot be drawn. Write {}.", control.param.range_text())}</p>
            </Notice>
        </label>
    }
}
