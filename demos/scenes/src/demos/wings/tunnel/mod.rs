//! A wind tunnel: any shape, at any angle, with its lift and drag in real units.
//!
//! Every setting acts on the running flow, without a restart. No constant here was fitted to a published figure.

mod bodies;
mod means;
mod settings;
mod sight;
mod smoke;
mod tries;
pub mod units;

pub use bodies::{Body, stations};
pub use means::State;
pub use settings::View;
pub use sight::Sight;
pub use tries::Reading;

use paperwind_core::Outline;
use paperwind_core::tunnel::Tunnel;

use crate::kit::prelude::*;
use crate::spec::When;
use means::Means;
use settings::{ANGLES, Name, Params};
use smoke::Smoke;
use tries::Tries;

/// A shape at least this tall, for its length, is blunt. It gets a wider picture, a faster stream and a coarser grid.
const BLUNT: f32 = 0.5;

/// Before tick 0, a coarse copy runs this many strides, each of two ticks' worth, so that the picture opens on a grown flow.
const STRIDES_AHEAD: usize = 220;

/// The handle that turns the body is this far ahead of its nose, on the page.
const STALK: f32 = 20.0;
const NOSE: usize = 0;
const PROBE: usize = 1;

const SPIN: Shades =
    Shades::new(ColourMap::Divergence, Spread::Signed { half: 1.0 }, ["anticlockwise", "clockwise"], "/s");

const HAS_NOSE: When = when!(shape is "wing" | "plate" | "square" | "teardrop" | "own");

pub static SPEC: Spec = Spec {
    page: sight::PAGE,
    gesture: Some("Drag the nose"),
    gesture_when: Some(HAS_NOSE),
    needs: &[
        (Name::angle.text(), HAS_NOSE),
        (Name::thickness.text(), when!(shape is "wing")),
        (Name::camber.text(), when!(shape is "wing")),
        (Name::outline.text(), when!(shape is "own")),
    ],
    aside: Some((Name::re.text(), settings::speed_in_words)),
    has_tries: true,
    still_tick: 150,
    end_tick: means::LONGEST as u32,
    ..Spec::of::<WindTunnel>("tunnel")
};

#[derive(Clone)]
pub struct WindTunnel {
    pub tunnel: Tunnel,
    pub smoke: Smoke,
    pub sight: Sight,
    pub grips: Grips<2>,
    /// The coefficients of drag and of lift, over the last tick.
    pub force: Vec2,
    params: Params,
    level_outline: Outline,
    means: Means,
    tries: Tries,
    history: History<2>,
    coarsenings: usize,
    /// For this many more ticks, say that the grid was lowered.
    notice: u32,
}

impl WindTunnel {
    /// How the reader wants it drawn: the view, and whether with streamlines and the surface's pressure.
    pub fn look(&self) -> (View, bool, bool) {
        (self.params.view, self.params.streamlines, self.params.surface)
    }

    pub fn units(&self) -> units::Units {
        self.params.units()
    }

    pub fn state(&self) -> State {
        self.means.state
    }

    pub fn published(&self) -> Option<Reading> {
        self.tries.published(self.params.case())
    }

    pub fn probe_on_page(&self) -> Option<Vec2> {
        self.params.probe.then_some(self.grips.places[PROBE])
    }

    pub fn can_turn(&self) -> bool {
        self.params.shape != Body::Circle
    }

    /// Where on the page an arrow for these coefficients of drag and lift ends.
    pub fn tips(&self, force: Vec2) -> [Vec2; 2] {
        let (middle, length) = (self.sight.on_page(Vec2::ZERO), if self.is_blunt() { 55.0 } else { 130.0 });
        [vec2(force.x, 0.0), vec2(0.0, -force.y)]
            .map(|part| middle + (part * length).capped(0.42 * SPEC.page.height))
    }

    /// On the side of a slim body that is turned away from the stream, the first place where the air runs backward.
    pub fn separation(&self) -> Option<Vec2> {
        let (cell, chord) = (1.0 / self.tunnel.mesh().cells as f32, self.chord());
        let lee = chord.perp() * if self.params.angle < 0.0 { 1.0 } else { -1.0 };
        let is_backward = |&(place, outward): &(Vec2, Vec2)| {
            let along = outward.perp() * outward.perp().dot(chord).signum();
            outward.dot(lee) > 0.5 && self.tunnel.velocity_at(place + outward * cell).dot(along) < -0.005
        };
        let backward =
            stations(self.tunnel.body(), cell).into_iter().filter(is_backward).map(|station| station.0);
        backward
            .min_by(|a, b| a.dot(chord).total_cmp(&b.dot(chord)))
            .filter(|_| !self.is_blunt() && self.params.angle.abs() < 45.0)
    }

    fn is_blunt(&self) -> bool {
        self.level_outline.size().y >= BLUNT
    }

    /// Lengths to a tick: about a cell, which takes two or three substeps.
    pub fn pace(&self) -> f32 {
        let cells = self.params.cells(self.is_blunt(), self.coarsenings);
        (if self.is_blunt() { 1.25 } else { 1.0 }) / cells as f32
    }

    /// From the nose toward the tail.
    fn chord(&self) -> Vec2 {
        Vec2::from_angle(self.params.case().angle.to_radians())
    }

    fn turned_outline(&self) -> Outline {
        self.level_outline.turned(self.params.case().angle.to_radians())
    }

    fn probe(&self) -> Option<Vec2> {
        Some(self.sight.in_tunnel(self.probe_on_page()?)).filter(|&place| !self.tunnel.body().contains(place))
    }

    fn place_nose(&mut self) {
        self.grips.places[NOSE] = self.sight.on_page(self.chord() * -(0.5 + STALK / self.sight.scale));
    }

    /// Brings the tunnel into line with the settings. Whatever changes the flow starts the means afresh.
    fn configure(&mut self) {
        let (cells, body) = (self.params.cells(self.is_blunt(), self.coarsenings), self.turned_outline());
        let needs_grid =
            (cells, self.params.walls) != (self.tunnel.mesh().cells, self.tunnel.mesh().height());
        let needs_body = body != *self.tunnel.body();
        if needs_grid {
            self.tunnel = self.tunnel.regridded(cells, self.params.walls);
        }
        if needs_grid || needs_body || self.params.re != self.tunnel.reynolds {
            self.tunnel.reynolds = self.params.re;
            if self.force.y.abs() < 1e-3 * self.force.x {
                self.nudge();
            }
            self.means.restart();
        }
        if needs_body {
            self.tunnel.set_body(body);
        }
        self.sight = self.params.sight(self.is_blunt());
        self.place_nose();
    }

    /// A wake that is the same above and below would stay so, however unstable. This leaves no trace in the end.
    fn nudge(&mut self) {
        let push = vec2(0.0, if self.params.angle < 0.0 { -1.0 } else { 1.0 });
        let radius = 0.6 * self.turned_outline().size().y.max(0.2);
        self.tunnel.stir(|place, old| {
            old + push * (1.0 - place.distance(vec2(0.6 + radius, 0.0)) / radius).max(0.0)
        });
        self.force = Vec2::ZERO;
    }

    fn run_ahead(&mut self) {
        self.tunnel.set_body(self.turned_outline());
        for stride in 0..STRIDES_AHEAD {
            if stride == STRIDES_AHEAD / 10 {
                self.nudge();
            }
            self.advance(2.0 * self.pace());
            if 2 * stride >= STRIDES_AHEAD {
                self.smoke.step(&self.tunnel, 2.0 * self.pace(), self.sight.corners());
            }
        }
    }

    fn advance(&mut self, time: f32) {
        let force = self.tunnel.advance(time);
        self.force = vec2(2.0 * force.x, 0.0 - 2.0 * force.y);
    }

    fn in_real_units(&self) -> Fields {
        let (tunnel, mesh, units) = (&self.tunnel, self.tunnel.mesh(), self.units());
        let centre = |(x, y): (usize, usize)| vec2(mesh.x.centres[x], mesh.y.centres[y]);
        Fields::on_grid(mesh.shape(), "m", |cell| vec2(centre(cell).x, -centre(cell).y) * units.metres)
            .with_velocity("m_per_s", |cell| tunnel.velocity_at(centre(cell)) * units.metres_a_second)
            .with("pressure", "Pa", |cell| tunnel.pressure_at(centre(cell)) * units.pascals)
            .with("curl", "per_s", |cell| {
                -tunnel.curl_at(centre(cell)) * units.metres_a_second / units.metres
            })
            .with("solid", "", |cell| {
                f32::from(centre(cell).length() < 1.0 && tunnel.body().contains(centre(cell)))
            })
            .with("dx", "m", |(x, _)| mesh.x.width(x) * units.metres)
            .with("dy", "m", |(_, y)| mesh.y.width(y) * units.metres)
    }

    fn reading(&self) -> Reading {
        let mean = if self.means.is_empty() { self.force } else { self.means.force() };
        Reading { case: self.params.case(), lift: mean.y, drag: mean.x }
    }
}

impl Demo for WindTunnel {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("lift", "Lift coefficient", "", 3).in_ink(Ink::Flame) => |scene| scene.reading().lift,
        Readout::new("drag", "Drag coefficient", "", 3).in_ink(Ink::Wind) => |scene| scene.reading().drag,
        Readout::new("strouhal", "Strouhal number", "", 3) => |scene| scene.means.frequency() / scene.pace(),
        Readout::figures("speed", "Speed", "m/s", 3) => |scene| scene.units().metres_a_second,
        Readout::figures("lift-force", "Lift", "N/m", 3).in_ink(Ink::Flame)
            => |scene| scene.units().newtons(scene.reading().lift),
        Readout::figures("drag-force", "Drag", "N/m", 3).in_ink(Ink::Wind)
            => |scene| scene.units().newtons(scene.reading().drag),
        Readout::new("blockage", "Blockage", "", 3) => |scene| scene.tunnel.body().size().y / scene.params.walls,
        Readout::figures("probe-speed", "Probe: speed", "m/s", 3)
            => |scene| scene.probe().map_or(0.0, |place| scene.tunnel.velocity_at(place).length() * scene.units().metres_a_second),
        Readout::figures("probe-pressure", "Probe: pressure", "Pa", 3)
            => |scene| scene.probe().map_or(0.0, |place| scene.tunnel.pressure_at(place) * scene.units().pascals),
        Readout { words: Some(["settling", "settled"]), ..Readout::count("settled", "The means are").announced() }
            => |scene| f32::from(scene.means.state != State::Settling),
        Readout::count("cells", "Cells to a length") => |scene| scene.tunnel.mesh().cells as f32,
    ];
    const SHADES: Option<Shades> = Some(SPIN);
    const FIELDS: Option<fn(&Self) -> Fields> = Some(Self::in_real_units);

    fn start(params: Params) -> Self {
        let level_outline = params.level_outline();
        let is_blunt = level_outline.size().y >= BLUNT;
        let mut scene = Self {
            tunnel: Tunnel::new((params.cells(is_blunt, 0) / 2).clamp(12, 32), params.walls, params.re),
            smoke: Smoke::new(),
            sight: params.sight(is_blunt),
            grips: Grips::new([Vec2::ZERO, vec2(400.0, 250.0)]),
            force: Vec2::ZERO,
            level_outline,
            means: Means::new(),
            tries: Tries::new(),
            history: History::new(8, 2),
            coarsenings: 0,
            notice: 0,
            params,
        };
        scene.run_ahead();
        scene.configure();
        scene
    }

    fn step(&mut self) {
        if self.means.state != State::Steady {
            self.advance(self.pace());
        }
        let was_settling = self.means.state == State::Settling;
        self.means.feel(self.force, self.pace());
        if was_settling && self.means.state != State::Settling {
            self.tries.mark(self.params.case(), self.means.force());
        }
        self.smoke.step(&self.tunnel, self.pace(), self.sight.corners());
        self.history.record(|| [self.force.y, self.force.x]);
        self.notice = self.notice.saturating_sub(1);
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.level_outline = params.level_outline();
        self.params = params;
        self.configure();
    }

    fn point(&mut self, place: Option<Vec2>) {
        let moved = self.grips.point(place, |_, place| SPEC.page.clamp(place));
        if moved == Some(NOSE) && self.can_turn() {
            let chord = -self.sight.in_tunnel(self.grips.places[NOSE]);
            self.params.angle =
                libm::atan2f(chord.y, chord.x).to_degrees().round().clamp(ANGLES.min, ANGLES.max) + 0.0;
        }
        self.configure();
    }

    fn is_editing(&self, _finger: u32) -> bool {
        self.grips.is_held(NOSE) || self.grips.is_held(PROBE)
    }

    fn set_by_buttons(&self) -> Option<(Name, f32)> {
        Some((Name::angle, self.params.angle))
    }

    fn coarsen(&mut self, is_announced: bool) -> bool {
        let can = self.params.can_coarsen(self.coarsenings);
        if can {
            self.coarsenings += 1;
            self.notice = if is_announced { 5 * TICK_RATE } else { 0 };
            self.configure();
        }
        can
    }

    fn automatic(&self) -> Option<(Name, f32)> {
        Some((Name::grid, self.tunnel.mesh().cells as f32))
    }

    fn unmeasured(&self) -> &'static [&'static str] {
        let has_rhythm = self.means.state != State::Settling || self.means.frequency() > 0.0;
        let all = &["strouhal", "probe-speed", "probe-pressure"];
        &all[usize::from(has_rhythm)..if self.probe().is_some() { 1 } else { 3 }]
    }

    fn tries(&self) -> Vec<Try> {
        self.tries.spell()
    }

    fn load_tries(&mut self, tries: &[Try]) {
        self.tries.load(tries);
    }

    fn plots(&self) -> Vec<Plot> {
        let series =
            self.history.series(&[("lift", Ink::Flame, Mark::Solid), ("drag", Ink::Wind, Mark::Dashed)]);
        let heights = || series.iter().flat_map(Series::heights).map(|height| height.clamp(-4.0, 4.0));
        let lowest = (2.0 * heights().fold(0.0, f32::min) + 0.02).floor() / 2.0;
        let axis = Axis { min: lowest, ..Axis::from_zero("Coefficients, moment by moment", 1.0, heights()) };
        let (now, moments) = (self.reading(), Plot::new(self.history.time_axis(), axis, series));
        vec![self.tries.against_angle(now), self.tries.against_reynolds(now), moments]
    }

    fn tags(&self) -> Vec<Tag> {
        let Reading { lift, drag, .. } = self.reading();
        let [drag_tip, lift_tip] = self.tips(vec2(drag, lift));
        let about = if self.means.state == State::Settling { "≈ " } else { "" };
        let words = |name: &str, value: f32| format!("{name} {about}{}", number::fixed(value.into(), 2));
        let (top, bottom) = self.tunnel.body().bounds();
        let below = vec2(drag_tip.x, self.sight.on_page(bottom).y.min(SPEC.page.height - 40.0) + 24.0);
        let mut tags = vec![Tag::new(below, words("drag", drag), Ink::Wind).boxed()];
        if lift.abs() >= 0.05 {
            let clear = if lift > 0.0 {
                lift_tip.y.min(self.sight.on_page(top).y) - 16.0
            } else {
                lift_tip.y.max(below.y + 10.0) + 16.0
            };
            tags.push(
                Tag::new(
                    vec2(lift_tip.x, clear.clamp(14.0, SPEC.page.height - 14.0)),
                    words("lift", lift),
                    Ink::Flame,
                )
                .boxed(),
            );
        }
        tags
    }

    fn handles(&self) -> Vec<Handle> {
        let nose =
            self.can_turn().then(|| Handle::new(self.grips.places[NOSE], "The body’s nose").with_stride(3.0));
        nose.into_iter().chain(self.probe_on_page().map(|place| Handle::new(place, "The probe"))).collect()
    }

    fn shades(&self) -> Option<Shades> {
        let units = self.units();
        // A wider picture shows larger, slower swirls.
        let spin = |half: f32| {
            let half = half * self.sight.scale / SPEC.page.width * units.metres_a_second / units.metres;
            Shades { spread: Spread::Signed { half }, ..SPIN }
        };
        Some(match self.params.view {
            View::Smoke => spin(32.0),
            View::Spin => spin(14.0),
            View::Pressure => {
                let spread = Spread::Signed { half: 0.25 * units.pascals };
                Shades::new(ColourMap::Divergence, spread, ["low pressure", "high"], "Pa")
            }
            View::Speed => {
                let spread = Spread::Even { low: 0.0, high: 1.6 * units.metres_a_second };
                Shades::new(ColourMap::Water, spread, ["still", "fast"], "m/s")
            }
        })
    }

    fn message(&self) -> Option<String> {
        if self.notice > 0 {
            return Some(format!(
                "To keep up, the grid is now {} cells to a length.",
                self.tunnel.mesh().cells
            ));
        }
        (self.means.has_given_up && self.means.state == State::Settling)
            .then(|| "This wake keeps no steady rhythm, so its means are rough.".into())
    }

    fn is_trial_over(&self) -> bool {
        self.means.state != State::Settling || self.means.has_given_up
    }

    fn outcome(&self) -> Outcome {
        if self.means.state == State::Settling { Outcome::Unsettled } else { Outcome::Ok }
    }

    fn bytes_to_copy(&self) -> usize {
        self.tunnel.bytes_to_clone() + 200_000
    }

    fn digest(&self, digest: &mut Digest) {
        self.tunnel.digest(digest);
    }
}
