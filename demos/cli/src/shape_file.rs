//! `--shape`: a coordinate file, as the settings that stand for it.

use paperwind_kit::excerpt::excerpt;
use paperwind_kit::shape;
use paperwind_scenes::catalogue;

#[derive(clap::Args)]
pub struct ShapeFile {
    /// A body for the tunnel: a Selig or Lednicer .dat file, or two columns of CSV
    #[arg(long, value_name = "FILE")]
    shape: Option<String>,
}

impl ShapeFile {
    pub fn added_to(&self, id: &str, query: String) -> Result<String, String> {
        let Some(path) = &self.shape else { return Ok(query) };
        let spec = catalogue::find(id)?;
        let Some((param, chooser, value)) = spec.outline_params() else {
            return Err(format!("{} takes no --shape; the tunnel does", spec.id));
        };
        let opened = shape::read(&crate::file_start::read_start(path, shape::MOST_BYTES + 1)?);
        let opened = opened.map_err(|cause| format!("cannot use “{}”: {cause}", excerpt(path)))?;
        for remark in &opened.remarks {
            eprintln!("paperwind: {remark}");
        }
        let (param, chooser) = (&spec.params[param], &spec.params[chooser]);
        Ok(format!(
            "{query}&{}={}&{}={}",
            chooser.name,
            chooser.spell(value),
            param.name,
            opened.shape.spell()
        ))
    }
}
