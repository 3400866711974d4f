//! One native input for each of a demo's parameters.

use leptos::prelude::*;
use paperwind_scenes::number;
use paperwind_scenes::query::Controls;
use paperwind_scenes::spec::{Kind, Param, Range};

use super::live::Live;
use super::notices::Notice;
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
        self.live.settings.read().values()[self.index]
    }

    fn set(self, value: f32) {
        self.live.choose(self.index, value);
    }
}

/// A palette is laid out apart from the other controls, so it has a form of its own.
#[component]
pub fn ControlForm(live: Live, of_palettes: bool) -> AnyView {
    let params = live.spec.params.iter().enumerate().filter(|(_, param)| param.is_palette == of_palettes);
    let params = params.filter(|_| live.controls != Controls::Hide);
    let inputs = params.map(|(index, param)| {
        let control = Control { live, index, param };
        match param.kind {
            Kind::Number(range) => view! { <Slider control range /> }.into_any(),
            Kind::Choice(options) if is_long(options) && !param.is_palette => {
                view! { <Menu control options /> }.into_any()
            }
            Kind::Choice(options) => view! { <Choice control options /> }.into_any(),
            Kind::Switch => view! { <Switch control /> }.into_any(),
            Kind::Text(_) => view! { <TextBox control /> }.into_any(),
        }
    });
    // A form keeps this demo's radio buttons apart from the next one's.
    view! {
        <form class="controls live-only" class:tray=of_palettes autocomplete="off" on:submit=|event| event.prevent_default()>
            <fieldset role="presentation" disabled=live.controls == Controls::Lock>{inputs.collect_view()}</fieldset>
        </form>
    }.into_any()
}

/// Where a range allows a word such as `none`, that is one notch past its top.
#[component]
fn Slider(control: Control, range: Range) -> impl IntoView {
    let top = if range.beyond.is_some() { range.max + range.step } else { range.max };
    let notch = move || control.value().min(top);
    let shown = move || match control.value() {
        f32::INFINITY => control.param.spell(f32::INFINITY),
        value => format!("{} {}", number::brief(value.into(), 4), range.unit),
    };
    let slide = move |text: String| {
        let Some(value) = number::parse(&text) else { return };
        control.set(if range.beyond.is_some() && value > range.max { f32::INFINITY } else { value });
    };
    view! {
        <label class="slider">
            <span class="name">{control.param.label}</span>
            <span class="shown" aria-hidden="true">{shown}</span>
            <input
                type="range"
                name=control.param.name
                min=range.min.to_string()
                max=top.to_string()
                step=range.step.to_string()
                value=untrack(notch).to_string()
                prop:value=move || notch().to_string()
                aria-valuetext=shown
                style=move || format!("--filled: {}%", 100.0 * (notch() - range.min) / (top - range.min))
                on:input=move |event| slide(event_target_value(&event))
            />
        </label>
    }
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
            <select name=control.param.name prop:value=chosen on:change=move |event| choose(event_target_value(&event))>
                {entries.collect_view()}
            </select>
        </label>
    }
}

/// A palette's pictures are the squares of one tall image, in the order of its options.
#[component]
fn Choice(control: Control, options: Options) -> impl IntoView {
    let image = expect_context::<Site>().address("stills/palette.jpg");
    let picture = move |index: usize| {
        let place = 100.0 * index as f32 / (options.len() - 1) as f32;
        let style = format!("background: url({image}) 0 {place}% / 100%");
        control.param.is_palette.then(|| view! { <i style=style></i> })
    };
    let buttons = options.iter().enumerate().map(move |(index, &(name, label))| {
        let is_chosen = move || control.value() == index as f32;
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
    });
    view! {
        <fieldset class="choice" class:palette=control.param.is_palette>
            <legend class="name">{control.param.label}</legend>
            <div>{buttons.collect_view()}</div>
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
                on:change=move |event| control.set(event_target_checked(&event).into())
            />
            {control.param.label}
        </label>
    }
}

#[component]
fn TextBox(control: Control) -> impl IntoView {
    let (live, is_refused) = (control.live, RwSignal::new(false));
    let text = move || live.settings.read().text().to_string();
    view! {
        <label class="dropdown">
            <span class="name">{control.param.label}</span>
            <input
                type="text"
                name=control.param.name
                value=untrack(text)
                on:input=move |event| is_refused.set(!live.write(&event_target_value(&event)))
            />
            <Notice when=is_refused>
                <p class="line">{format!("That cannot be drawn. Write {}.", control.param.range_text())}</p>
            </Notice>
        </label>
    }
}
