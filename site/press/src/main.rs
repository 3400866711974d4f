use std::path::PathBuf;
use std::process::ExitCode;

use paperwind_press::{Site, computed};

const USAGE: &str = "usage: paperwind-press <content folder> <built scripts folder> <Trunk's staging folder>
       paperwind-press recompute";

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let address = std::env::var("PAPERWIND_URL").ok().filter(|address| !address.is_empty());
    let outcome = match &arguments[..] {
        [command] if command.as_os_str() == "recompute" => computed::renew(),
        [content, scripts, out] => Site::load(content)
            .and_then(|site| paperwind_press::write(site, scripts, out, address.as_deref())),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
