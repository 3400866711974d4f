//! One demo inside the worker: its player, and the pixels that it is painted into.

use std::sync::OnceLock;

use paperwind_kit::framing::Crop;
use paperwind_kit::protocol::{Command, Report};
use paperwind_kit::{Player, Run, Setup};
use paperwind_paint::{Entry, Family, Painter, View};

use crate::surface::Surface;

/// Enough for the one frame in which a quick scroll may catch it.
const PUT_AWAY_SHARPNESS: f32 = 0.2;

static HELD: OnceLock<&[Family]> = OnceLock::new();

/// Says which demos this engine can play.
pub fn hold(families: &'static [Family]) {
    _ = HELD.set(families);
}

pub struct Demo {
    pub player: Player,
    entry: &'static Entry,
    /// Made when it is first needed, and again if it is put away or the canvas loses its pixels.
    painter: Option<Painter>,
    surface: Surface,
    crop: Crop,
    dark: bool,
}

impl Demo {
    pub fn new(setup: &Setup, paused: bool, until: Option<u32>, surface: Surface) -> Self {
        let found = HELD.get().and_then(|held| held.iter().find_map(|family| family.find(&setup.id)));
        let (entry, spec) = found.expect("a page picks an engine that holds its demo");
        let player = Player::new(Run::recorded(entry.build, setup.settings(&[spec])), paused, until);
        let crop = Crop::whole(player.run().spec().page);
        Self { player, entry, painter: None, surface, crop, dark: false }
    }

    pub fn obey(&mut self, command: Command) -> Option<Report> {
        match command {
            Command::Resize { width, height } => self.surface.resize(width, height),
            Command::Theme { dark } => self.dark = dark,
            Command::Look(crop) => self.crop = crop,
            Command::PutAway => self.put_away(),
            _ => {}
        }
        self.player.obey(command)
    }

    /// The browser holds several copies of each canvas, and a painter its bitmaps: together, 10 to 20 MB a figure.
    fn put_away(&mut self) {
        let Some(mut painter) = self.painter.take() else { return };
        let (width, height) = self.surface.prepare(PUT_AWAY_SHARPNESS);
        painter.paint(
            self.player.run(),
            &mut self.surface,
            View::cropped(self.crop, width, height, self.dark),
        );
        self.surface.empty_layers();
    }

    pub fn restore(&mut self) {
        self.painter = None;
        self.player.repaint();
    }

    pub fn advance(&mut self, frame_ms: f64, now_ms: &dyn Fn() -> f64) -> Option<Report> {
        self.player.advance(frame_ms, now_ms, |run, sharpness| {
            let (width, height) = self.surface.prepare(sharpness);
            let painter = self.painter.get_or_insert_with(self.entry.painter);
            painter.paint(run, &mut self.surface, View::cropped(self.crop, width, height, self.dark));
        })
    }
}
