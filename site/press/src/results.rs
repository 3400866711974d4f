//! What the engine computes for a build.

use paperwind_kit::framing::Crop;
use paperwind_kit::overlay::Overlay;
use paperwind_kit::plot::Plot;
use paperwind_kit::query::Query;
use paperwind_kit::{Outcome, Settings};
use paperwind_scenes::tables;

use crate::cache::{self, Key};
use crate::computed;
use crate::fingerprint::hash;
use crate::prelude::*;
use crate::still::{self, Grade};

/// All that decides a still.
pub struct Moment {
    settings: Settings,
    tick: u32,
    crop: Crop,
}

impl Moment {
    pub fn of(query: &Query) -> Self {
        let spec = query.settings.spec();
        let tick = query.until.or(query.stop).unwrap_or(query.framing.telling_tick(spec));
        Self { settings: query.settings.clone(), tick, crop: query.framing.crop_of(spec) }
    }

    /// For its files. At a demo's defaults, that is the demo's id.
    pub fn name(&self) -> String {
        let spec = self.settings.spec();
        let spell =
            |moment: &Self| format!("{} {} {:?}", moment.settings.to_query(), moment.tick, moment.crop);
        let (own, usual) = (spell(self), spell(&Self::of(&Query::of(Settings::defaults(spec)))));
        if own == usual { spec.id.into() } else { format!("{}-{}", spec.id, &hash(own)[..8]) }
    }
}

/// A demo at a moment.
#[derive(Serialize, Deserialize)]
pub struct Portrait {
    pub plots: Vec<Plot>,
    pub overlay: Overlay,
    /// Light and dark.
    pub pictures: [Vec<u8>; 2],
    /// What stands in for those in the offline copy.
    pub small_pictures: [Vec<u8>; 2],
}

pub fn portrait(moment: &Moment) -> Result<Portrait> {
    let (id, name) = (moment.settings.spec().id, moment.name());
    let bytes = cache::bytes(&format!("the stills of {name}"), Key::Demo(id), &|| {
        let mut run = Run::new(moment.settings.clone());
        run.run_to(moment.tick);
        let paint = |dark, grade| still::cropped(&run, moment.crop, dark, grade);
        let (light, dark) = std::thread::scope(|threads| {
            let dark = threads.spawn(|| paint(true, Grade::FULL));
            (paint(false, Grade::FULL), dark.join().expect("a painter does not panic"))
        });
        // A dark still is never printed, and is on a card only if it is of the demo's defaults.
        let dark_grade = if name == id { Grade::SMALL } else { Grade::GLIMPSE };
        let pictures = [light?, dark?, paint(false, Grade::SMALL)?, paint(true, dark_grade)?];
        Ok(postcard::to_allocvec(&(run.scene().plots(), Overlay::of(run.scene()), pictures))?)
    })?;
    // Borrowed, a picture is not decoded byte by byte.
    let (plots, overlay, pictures): (_, _, [&[u8]; 4]) = postcard::from_bytes(&bytes)?;
    let [light, dark, small_light, small_dark] = pictures.map(Vec::from);
    Ok(Portrait { plots, overlay, pictures: [light, dark], small_pictures: [small_light, small_dark] })
}

pub fn palette() -> Result<Vec<u8>> {
    cache::bytes("the playground’s palette", Key::Demo("playground"), &still::palette)
}

/// How a run ends.
#[derive(Serialize, Deserialize)]
pub struct Ending {
    pub tick: u32,
    pub readouts: Vec<f32>,
    pub hash: String,
    pub outcome: Outcome,
}

/// At its `until`, or else after one trial.
pub fn ending(id: &str, query: &str) -> Result<Ending> {
    cache::value(&format!("the run {id} '{query}'"), Key::Demo(id), &|| {
        let run = Run::finished(id, query, &mut |_| {}).map_err(Error::msg)?;
        Ok(Ending {
            tick: run.tick(),
            readouts: run.scene().readouts(),
            hash: run.hash(),
            outcome: run.outcome(),
        })
    })
}

/// The first tick at which the readout at `index` has this value.
pub fn first_tick(id: &str, query: &str, index: usize, value: f32) -> Result<u32> {
    cache::value(&format!("when readout {index} is {value} in {id} '{query}'"), Key::Demo(id), &|| {
        let query =
            catalogue::find(id).and_then(|spec| Query::parse_strictly(spec, query)).map_err(Error::msg)?;
        let mut run = Run::new(query.settings);
        while run.scene().readouts()[index] != value {
            ensure!(!run.is_over(query.until), "that does not happen in {id} by tick {}", run.tick());
            run.step();
        }
        ensure!(run.outcome() != Outcome::BlewUp, "that happens in {id} only once it has blown up");
        Ok(run.tick())
    })
}

/// Every table. A slow one is read from `content/computed/`, unless the engine has changed since.
pub fn tables() -> Result<Vec<Table>> {
    tables::TABLES.par_iter().with_max_len(1).map(|spec| table(spec)).collect()
}

fn table(spec: &'static TableSpec) -> Result<Table> {
    let name = format!("the table {}", spec.name);
    let compute = || cache::value(&name, Key::Table(spec), &|| Ok(spec.compute().to_sheet()));
    let sheet = match spec.slow_runs().map(|_| computed::read(spec)) {
        Some(Ok(committed)) => committed,
        Some(Err(why)) => {
            eprintln!("warning: {why:#}; computing it for this build");
            compute()?
        }
        None => compute()?,
    };
    Table::from_sheet(spec, sheet).with_context(|| format!("{name} does not fit its columns"))
}
