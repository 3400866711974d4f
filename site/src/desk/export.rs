//! A reader's program, as a file in another language.

use paperwind_formulas::export::Language;
use paperwind_kit::Setup;

use crate::files::save;
use crate::parts::Alert;
use crate::prelude::*;

#[component]
pub fn Export(setup: Setup) -> AnyView {
    let settings = setup.settings(catalogue::SPECS);
    let files = Language::ALL
        .map(|(language, _, ending, words)| language.write(&settings).map(|text| (ending, words, text)));
    let own = ("txt", "formulas", settings.text().to_string());
    let (files, mistake) = match files.into_iter().collect::<Result<Vec<_>, _>>() {
        Ok(files) => (files, None),
        Err(mistake) => {
            (Vec::new(), Some(format!("Mend line {} first, to have it in another language.", mistake.line)))
        }
    };
    let buttons = files.into_iter().chain([own]).map(|(ending, words, text)| {
        let kind = if ending == "html" { "text/html" } else { "text/plain" };
        let press = move |_| _ = save(&format!("solver.{ending}"), kind, &text.as_str().into());
        view! { <button type="button" on:click=press>"Save as " {words}</button> }
    });
    view! {
        {mistake.map(|words| view! { <Alert words /> })}
        <div class="row">{buttons.collect_view()}</div>
        <p>"The JavaScript is one web page. Open it in any browser: it draws, and it takes a finger."</p>
        <p>"The NumPy is one script. Run it with " <code>"python solver.py"</code> ". It needs Matplotlib to draw."</p>
        <p>"The formulas are your own text, comments and all, for " <code>"paperwind run workshop --program solver.txt"</code> "."</p>
    }
    .into_any()
}
