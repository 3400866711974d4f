use std::path::PathBuf;
use std::process::ExitCode;

use paperwind_press::Site;

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [content, engines, out] = &arguments[..] else {
        eprintln!("usage: paperwind-press <content folder> <built engines folder> <Trunk's staging folder>");
        return ExitCode::from(2);
    };
    match Site::load(content).and_then(|site| paperwind_press::write(site, engines, out)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
