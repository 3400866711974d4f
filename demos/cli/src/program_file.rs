//! `--program`: a file of the workshop's formulas, as the setting that stands for it.

use paperwind_formulas::Program;
use paperwind_formulas::export::Language;
use paperwind_kit::excerpt::excerpt;
use paperwind_kit::program::{self, MOST_LETTERS};
use paperwind_kit::query::Query;
use paperwind_scenes::catalogue;

use crate::file_start::read_start;

#[derive(clap::Args)]
pub struct ProgramFile {
    /// Formulas for the workshop, as a text file
    #[arg(long, value_name = "FILE")]
    program: Option<String>,
}

impl ProgramFile {
    /// A program with a mistake is refused, whether it is the file's or the query's.
    pub fn added_to(&self, id: &str, mut query: String) -> Result<String, String> {
        let spec = catalogue::find(id)?;
        if let Some(path) = &self.program {
            if !spec.has_program() {
                return Err(format!("{} takes no --program; the workshop does", spec.id));
            }
            let bytes = read_start(path, 8 * MOST_LETTERS)?;
            let text = program::tidied(&encoding_rs::UTF_8.decode(&bytes).0);
            Program::read(&text).map_err(|mistake| format!("“{}”, {mistake}", excerpt(path)))?;
            query += &format!("&{}={}", program::PARAMETER, program::pack(&text));
        } else if spec.has_program() {
            Program::read(Query::parse(spec, &query).settings.text())
                .map_err(|mistake| format!("the program, {mistake}"))?;
        }
        Ok(query)
    }

    pub fn export(&self, id: &str, query: String, language: Language) -> Result<String, String> {
        let spec = Some(catalogue::find(id)?)
            .filter(|spec| spec.has_program())
            .ok_or("only the workshop’s demos have a program to export")?;
        let settings = Query::parse_strictly(spec, &self.added_to(id, query)?)?.settings;
        language.write(&settings).map_err(|mistake| mistake.to_string())
    }
}
