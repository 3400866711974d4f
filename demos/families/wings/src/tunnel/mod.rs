//! A wind tunnel: any shape, at any angle, with its lift and drag in real units.
//!
//! Every setting acts on the running flow, without a restart. No constant here was fitted to a published figure.

mod bodies;
mod grids;
mod means;
mod picture;
mod settings;
mod sight;
mod smoke;
mod stall;
mod tags;
mod tries;
pub mod units;

pub use bodies::{Body, stations};
pub use means::State;
pub use settings::View;
pub use sight::Sight;
pub use stall::{STALL, Top};
pub use tags::ruler_ends;
pub use tries::Reading;

use grids::Grids;
use means::Means;
use paperwind_core::Outline;
use paperwind_core::tunnel::Tunnel;
use paperwind_kit::spec::{Survey, When};
use paperwind_paint::prelude::*;
use settings::{ANGLES, Name, Params};
use smoke::Smoke;
use tries::{Case, Rig, Trial, Tries};

/// Before tick 0, a coarse copy runs this many strides, each of two ticks' worth, so that the picture opens on a grown flow.
const STRIDES_AHEAD: usize = 220;

/// Above about this Reynolds number, the wake of a real bluff body is no longer the same all along it.
const FLAT_WAKE: f32 = 200.0;

/// The handle that turns the body is this far ahead of its nose, on the page.
const STALK: f32 = 20.0;
const NOSE: usize = 0;
const PROBE: usize = 1;

const SPIN: Shades =
    Shades::new(ColourMap::Divergence, Spread::Signed { half: 1.0 }, ["anticlockwise", "clockwise"], "/s");

const HAS_PROBE: When = When { param: Name::probe.text(), values: &[1.0] };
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
        (Name::x.text(), HAS_PROBE),
        (Name::y.text(), HAS_PROBE),
    ],
    aside: Some(settings::SPEED_ASIDE),
    survey: Some(Survey {
        label: "Fly every angle",
        param: Name::angle.text(),
        from: 0.0,
        to: 24.0,
        steps: 13,
    }),
    changed_in: Some(Release::V0_3_0),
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
    pub top: Top,
    params: Params,
    case: Case,
    level_outline: Outline,
    is_blunt: bool,
    grids: Grids,
    means: Means,
    tries: Tries,
    history: History<2>,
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
        self.tries.published(self.case)
    }

    pub fn probe_on_page(&self) -> Option<Vec2> {
        Some(self.grips.places[PROBE])
            .filter(|&place| self.params.probe && SPEC.page.clamp(place).distance(place) < 2.0)
    }

    pub fn can_turn(&self) -> bool {
        self.params.shape != Body::Circle
    }

    /// Where on the page an arrow for these coefficients of drag and lift ends.
    pub fn tips(&self, force: Vec2) -> [Vec2; 2] {
        let (middle, length) = (self.sight.on_page(Vec2::ZERO), if self.is_blunt { 55.0 } else { 130.0 });
        [vec2(force.x, 0.0), vec2(0.0, -force.y)]
            .map(|part| middle + (part * length).capped(0.42 * SPEC.page.height))
    }

    /// Its grid cannot support a result.
    pub fn is_coarse(&self) -> bool {
        self.tunnel.mesh().cells < self.grids.needed
    }

    fn cells(&self) -> usize {
        self.params.grid.map_or(self.grids.automatic, |cells| cells.round() as usize)
    }

    /// Lengths to a tick: about a cell, which takes two or three substeps.
    pub fn pace(&self) -> f32 {
        (if self.is_blunt { 1.25 } else { 1.0 }) / self.cells() as f32
    }

    /// The flow's own seconds, to each second of play.
    fn time_scale(&self) -> f32 {
        self.pace() * TICK_RATE as f32 * self.units().seconds()
    }

    /// From the nose toward the tail.
    fn chord(&self) -> Vec2 {
        Vec2::from_angle(self.case.angle.to_radians())
    }

    fn turned_outline(&self) -> Outline {
        self.level_outline.turned(self.case.angle.to_radians())
    }

    /// Its place, if there is fluid there.
    fn probe(&self) -> Option<Vec2> {
        let (place, faces) = (self.params.probe_place(self.is_blunt), &self.tunnel.mesh().x.faces);
        let is_in_tunnel = (faces[0]..=faces[faces.len() - 1]).contains(&place.x)
            && place.y.abs() <= 0.5 * self.params.walls;
        (self.params.probe && is_in_tunnel && !self.tunnel.body().contains(place)).then_some(place)
    }

    /// Brings the tunnel into line with the settings. Whatever changes the flow starts the means afresh.
    fn configure(&mut self) {
        self.case = self.params.case();
        self.grids = Grids::of(&self.level_outline, self.case.angle, self.params.re);
        let (cells, body) = (self.cells(), self.turned_outline());
        let needs_grid =
            (cells, self.params.walls) != (self.tunnel.mesh().cells, self.tunnel.mesh().height());
        let needs_body = body != *self.tunnel.body();
        if needs_grid {
            self.tunnel = self.tunnel.regridded(cells, self.params.walls);
            // Its ticks would no longer be of one length.
            self.history.restart();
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
        self.sight = self.params.sight(self.is_blunt);
        self.top.fit(&self.level_outline, self.is_blunt, self.case.angle, &self.tunnel);
        let nose = self.chord() * -(0.5 + STALK / self.sight.scale);
        self.grips.places =
            [nose, self.params.probe_place(self.is_blunt)].map(|place| self.sight.on_page(place));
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
        Reading { case: self.case, lift: mean.y, drag: mean.x }
    }

    fn rig(&self) -> Rig {
        let cells = self.tunnel.mesh().cells;
        Rig { grid: (cells != self.grids.automatic).then_some(cells as f32), walls: self.params.walls }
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
        Readout { words: Some(["fine enough", "too coarse"]), ..Readout::count("coarse", "The grid is").announced() }
            => |scene| scene.is_coarse().into(),
        Readout::new("lift-uncertainty", "Lift coefficient, ±", "", 3).in_ink(Ink::Flame) => |scene| scene.means.uncertainty().y,
        Readout::new("drag-uncertainty", "Drag coefficient, ±", "", 3).in_ink(Ink::Wind) => |scene| scene.means.uncertainty().x,
        Readout::new("separated", "Top that has let go", "%", 0).in_ink(Ink::Sand) => |scene| 100.0 * scene.top.share(),
        Readout { words: Some(["no", "yes"]), ..Readout::count("stalled", "Stalled").announced() } => |scene| scene.top.is_stalled.into(),
        Readout::figures("time", "The flow’s time", "s", 3) => |scene| scene.history.now() * scene.time_scale(),
        Readout::new("probe-x", "Probe: downstream", "mm", 1) => |scene| scene.params.probe_in_millimetres(scene.is_blunt).x,
        Readout::new("probe-y", "Probe: up", "mm", 1) => |scene| scene.params.probe_in_millimetres(scene.is_blunt).y,
        Readout::figures("density", "Density", "kg/m³", 4) => |scene| scene.params.fluid.density,
        Readout::figures("viscosity", "Kinematic viscosity", "mm²/s", 4) => |scene| 1e6 * scene.params.fluid.viscosity,
    ];
    const FIELDS: Option<fn(&Self) -> Fields> = Some(Self::in_real_units);

    fn start(params: Params) -> Self {
        let level_outline = params.level_outline();
        let (case, is_blunt) = (params.case(), grids::is_blunt(&level_outline));
        let grids = Grids::of(&level_outline, case.angle, params.re);
        let cells = params.grid.map_or(grids.automatic, |cells| cells.round() as usize);
        let mut scene = Self {
            tunnel: Tunnel::new((cells / 2).clamp(12, 32), params.walls, params.re),
            smoke: Smoke::new(),
            sight: params.sight(is_blunt),
            grips: Grips::new([Vec2::ZERO; 2]),
            force: Vec2::ZERO,
            top: Top::default(),
            case,
            level_outline,
            is_blunt,
            grids,
            means: Means::new(),
            tries: Tries::new(),
            history: History::new(8, 2),
            params,
        };
        scene.run_ahead();
        scene.configure();
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        self.level_outline = params.level_outline();
        self.is_blunt = grids::is_blunt(&self.level_outline);
        self.params = params;
        self.configure();
    }

    fn set_by_buttons(&self) -> Vec<(Name, f32)> {
        let [x, y] = [self.params.x, self.params.y].map(|place| place.unwrap_or(f32::INFINITY));
        vec![(Name::angle, self.params.angle), (Name::x, x), (Name::y, y)]
    }
}

impl Scene for WindTunnel {
    fn step(&mut self) {
        if self.means.state != State::Steady {
            self.advance(self.pace());
        }
        self.top.feel(&self.tunnel, self.pace());
        if self.means.feel(self.force, self.pace()) && self.means.state != State::Settling {
            let (reading, rig) = (self.reading(), self.rig());
            self.tries.mark(Trial {
                reading,
                rig,
                is_coarse: self.is_coarse(),
                is_stalled: self.top.is_stalled,
            });
        }
        self.smoke.step(&self.tunnel, self.pace(), self.sight.corners());
        self.history.record(|| [self.force.y, self.force.x]);
    }

    fn point(&mut self, place: Option<Vec2>) {
        let moved = self.grips.point(place, |_, place| SPEC.page.clamp(place));
        if moved == Some(NOSE) && self.can_turn() {
            let chord = -self.sight.in_tunnel(self.grips.places[NOSE]);
            self.params.angle =
                libm::atan2f(chord.y, chord.x).to_degrees().round().clamp(ANGLES.min, ANGLES.max) + 0.0;
        } else if moved == Some(PROBE) && self.params.probe {
            self.params.put_probe(self.sight.in_tunnel(self.grips.places[PROBE]));
        }
        self.configure();
    }

    fn is_editing(&self, _finger: u32) -> bool {
        self.grips.is_held(NOSE) || self.grips.is_held(PROBE)
    }

    fn unmeasured(&self) -> Vec<&'static str> {
        let has_rhythm = self.means.state != State::Settling || self.means.frequency() > 0.0;
        let lacks = [
            (!has_rhythm, &["strouhal"][..]),
            (self.probe().is_none(), &["probe-speed", "probe-pressure"]),
            (!self.params.probe, &["probe-x", "probe-y"]),
            (
                self.means.state == State::Settling && !self.means.has_given_up(),
                &["lift-uncertainty", "drag-uncertainty"],
            ),
            (!self.top.exists(), &["separated", "stalled"]),
        ];
        lacks.into_iter().filter(|lack| lack.0).flat_map(|lack| lack.1).copied().collect()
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
        let moments = Plot::new(self.history.time_axis(), axis, series)
            .with_x_in("the flow’s time, s", self.time_scale());
        let (now, rig) = (self.reading(), self.rig());
        vec![self.tries.against_angle(now, rig), self.tries.against_reynolds(now, rig), moments]
    }

    fn tags(&self) -> Vec<Tag> {
        let (reading, (top, bottom)) = (self.reading(), self.tunnel.body().bounds());
        let uncertainty = (self.means.state != State::Settling).then(|| self.means.uncertainty());
        let (tips, reach) = (
            self.tips(vec2(reading.drag, reading.lift)),
            [top, bottom].map(|edge| self.sight.on_page(edge).y),
        );
        let mut all = tags::forces(reading, uncertainty, tips, reach);
        all.extend(
            (self.top.exists() || self.case.angle != 0.0).then(|| tags::attitude(self.case.angle, &self.top)),
        );
        all.extend(self.probe_on_page().map(|_| tags::ruler(self.sight, self.units())));
        all
    }

    fn handles(&self) -> Vec<Handle> {
        let nose =
            self.can_turn().then(|| Handle::new(self.grips.places[NOSE], "The body’s nose").with_stride(3.0));
        nose.into_iter().chain(self.probe_on_page().map(|place| Handle::new(place, "The probe"))).collect()
    }

    fn message(&self) -> Option<String> {
        if self.is_coarse() && self.grids.needed as f32 > settings::GRIDS.max {
            return Some("No grid here is fine enough to trust for this flow.".into());
        }
        if self.is_coarse() {
            return Some(format!("Too coarse to trust: this flow needs a grid of {}.", self.grids.needed));
        }
        if self.means.has_given_up() {
            return Some("This wake keeps no rhythm, so its means are still rough.".into());
        }
        let is_bluff = self.is_blunt || self.case.angle.abs() >= stall::STEEP;
        (is_bluff && self.params.re > FLAT_WAKE && self.means.state != State::Settling)
            .then(|| "A real wake would be 3D here, and would have less drag.".into())
    }

    fn is_trial_over(&self) -> bool {
        self.means.state != State::Settling || self.means.has_given_up()
    }

    fn outcome(&self) -> Outcome {
        match self.means.state {
            _ if self.is_coarse() => Outcome::Coarse,
            State::Settling => Outcome::Unsettled,
            State::Steady | State::Shedding => Outcome::Ok,
        }
    }

    fn bytes_to_copy(&self) -> usize {
        self.tunnel.bytes_to_clone() + 200_000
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

    fn digest(&self, digest: &mut Digest) {
        self.tunnel.digest(digest);
    }
}
