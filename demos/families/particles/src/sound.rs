//! A row of beads on springs passes a knock along, in steps of any length.

use paperwind_paint::prelude::*;

/// The first bead is the hammer, and the last is fixed.
const BEADS: usize = 17;

/// In milliseconds: the whole story, and the shortest step.
const DURATION: f32 = 15.0;
const SHORTEST: f32 = 0.4;
const MOST_ROWS: usize = (DURATION / SHORTEST) as usize + 2;

/// The hammer moves this many gaps, in the time that sound takes to cross that many.
const KNOCK: f32 = 0.9;
const KNOCK_WIDTH: f32 = 3.5;

/// No bead strays further than this many gaps, so that an explosion stays on the page.
const FURTHEST: f32 = 1.3;

/// On the page: the moving row's first bead, the gap between beads, and the top and height of the record.
const ROW: Vec2 = vec2(40.0, 42.0);
const GAP: f32 = 18.5;
const TOP: f32 = 72.0;
const TALL: f32 = 200.0;

const PLAY_TICKS: u32 = 240;
const ROUND_TICKS: u32 = 280;

params! {
    step: f32 = slider("Length of a step", 0.5, Range::new(SHORTEST, 1.4, 0.05, "ms")),
    stiffness: f32 = slider("Stiffness", 1.0, Range::new(0.5, 2.0, 0.1, "")),
    limit: bool = switch("Show the limit", true),
}

pub static SPEC: Spec =
    Spec { still_tick: 130, end_tick: PLAY_TICKS, ..Spec::sketch::<Sound>("sound", 304.0) };

#[derive(Clone)]
pub struct Sound {
    pub step: f32,
    /// In gaps a millisecond.
    pub speed: f32,
    shows_limit: bool,
    /// How far each bead is from its home, in gaps, after each step.
    shifts: [[f32; BEADS]; MOST_ROWS],
    ticks: u32,
}

/// Where a place along the row, in gaps, and a time lie in the record.
fn recorded(along: f32, time: f32) -> Vec2 {
    vec2(ROW.x + along * GAP, TOP + TALL * time.min(DURATION) / DURATION)
}

impl Sound {
    /// How many gaps sound crosses in a step.
    pub fn courant(&self) -> f32 {
        self.speed * self.step
    }

    pub fn rows(&self) -> &[[f32; BEADS]] {
        &self.shifts[..(DURATION / self.step).ceil() as usize]
    }

    /// The row that is being played.
    fn now(&self) -> usize {
        let time = DURATION * self.ticks as f32 / PLAY_TICKS as f32;
        ((time / self.step) as usize).min(self.rows().len() - 1)
    }

    /// Two beads have passed through each other.
    fn explodes(&self) -> bool {
        self.rows().iter().any(|row| row.windows(2).any(|pair| pair[0] - pair[1] > 1.0))
    }

    /// Each step, as in the basin, the pushes change the speeds and then the speeds move the beads.
    fn record(&mut self) {
        let (courant, mut strides, mut row) = (self.courant(), [0.0; BEADS], [0.0_f32; BEADS]);
        for (index, kept) in self.shifts.iter_mut().enumerate() {
            let before = row;
            for bead in 1..BEADS - 1 {
                strides[bead] +=
                    courant * courant * (before[bead - 1] - 2.0 * before[bead] + before[bead + 1]);
                row[bead] = (before[bead] + strides[bead]).clamp(-FURTHEST, FURTHEST);
                strides[bead] = row[bead] - before[bead];
            }
            let swing = ((index + 1) as f32 * courant / KNOCK_WIDTH).min(1.0);
            row[0] = KNOCK * swing * swing * (3.0 - 2.0 * swing);
            *kept = row;
        }
    }
}

impl Demo for Sound {
    type Params = Params;
    const READOUTS: Readouts<Self> = rows![
        Readout::new("courant", "Sound crosses", "gaps a step", 2) => Self::courant,
        Readout { words: Some(["holds", "explodes"]), ..Readout::count("explodes", "The row").announced() }
            => |scene| f32::from(u8::from(scene.explodes())),
    ];

    fn start(params: Params) -> Self {
        let shifts = [[0.0; BEADS]; MOST_ROWS];
        let mut scene =
            Self { step: params.step, speed: params.stiffness, shows_limit: params.limit, shifts, ticks: 0 };
        scene.record();
        scene
    }

    fn changed(&mut self, params: Params, _name: Name) {
        *self = Self { ticks: self.ticks, ..Self::start(params) };
    }
}

impl Scene for Sound {
    fn step(&mut self) {
        self.ticks = (self.ticks + 1) % ROUND_TICKS;
    }

    fn tags(&self) -> Vec<Tag> {
        let brief = |value: f32| number::fixed(value.into(), 2);
        let crossed = format!("sound crosses {} gaps in a step", brief(self.courant()));
        let (verdict, ink) = match (self.explodes(), self.shows_limit) {
            (true, _) => (format!("{crossed}: it explodes"), Ink::Red),
            (false, true) => (crossed, Ink::Text),
            (false, false) => {
                (format!("the knock crosses a gap in {} ms", brief(1.0 / self.speed)), Ink::Text)
            }
        };
        let mut tags = vec![
            Tag::new(vec2(12.0, 16.0), "a knock", Ink::Text).starting(),
            Tag::new(vec2(20.0, TOP + 8.0), "time", Ink::Muted),
            Tag::new(recorded(6.5 * self.speed + 0.4, 6.5), "sound", Ink::Text).starting().boxed(),
            Tag::new(vec2(180.0, TOP + TALL + 18.0), verdict, ink).strong(),
        ];
        let row = &self.rows()[self.now()];
        let squeeze = |gap: &usize| row[*gap] - row[gap + 1];
        let tightest = (0..BEADS - 1).max_by(|a, b| squeeze(a).total_cmp(&squeeze(b)));
        if let Some(gap) = tightest.filter(|gap| squeeze(gap) > 0.15 && !self.explodes()) {
            let across = (ROW.x + (gap as f32 + 1.0) * GAP).clamp(98.0, 318.0);
            tags.push(Tag::new(vec2(across, 16.0), "squeezed", Ink::Red));
        }
        if self.shows_limit {
            let corner = recorded((BEADS - 1) as f32, 0.0) + vec2(-4.0, 20.0);
            tags.push(Tag::new(corner, "out of reach, at\none bead a step", Ink::Muted).ending());
        }
        tags
    }

    fn digest(&self, digest: &mut Digest) {
        digest.numbers(&[self.step, self.speed]);
        digest.count(self.ticks);
    }
}

const LAST: f32 = (BEADS - 1) as f32;

/// A gap that has closed by a third is as red as can be.
fn squeeze(inks: Inks, row: &[f32; BEADS], gap: usize) -> Colour {
    inks.signed(3.0 * (row[gap] - row[gap + 1]))
}

impl Sketch for Sound {
    fn draw(scene: &Self, canvas: &mut dyn Canvas, inks: Inks) {
        record(canvas, inks, scene);
        moving_row(canvas, inks, &scene.rows()[scene.now()]);
    }
}

fn moving_row(canvas: &mut dyn Canvas, inks: Inks, row: &[f32; BEADS]) {
    let place = |bead: usize| ROW + vec2((bead as f32 + row[bead]) * GAP, 0.0);
    for gap in 0..BEADS - 1 {
        let (from, to) = (place(gap), place(gap + 1));
        canvas.cell(from - vec2(0.0, 12.0), vec2(to.x - from.x, 24.0), squeeze(inks, row, gap));
        let rises = [0.0, 0.0, 0.0, 4.0, -4.0, 4.0, -4.0, 0.0, 0.0, 0.0].into_iter().enumerate();
        let spring = rises.map(|(turn, rise)| from.toward(to, turn as f32 / 9.0) + vec2(0.0, rise));
        canvas.line(spring, inks.of(Ink::Muted), FINE);
    }
    (0..BEADS).for_each(|bead| canvas.disc(place(bead), 4.6, inks.of(Ink::Text)));
    canvas.arrow(place(0) - vec2(28.0, 0.0), vec2(22.0, 0.0), inks.of(Ink::Text), BOLD);
    canvas.cell(place(BEADS - 1) + vec2(4.6, -14.0), vec2(4.0, 28.0), inks.of(Ink::Muted));
}

/// The row after each step, one under another.
fn record(canvas: &mut dyn Canvas, inks: Inks, scene: &Sound) {
    let mut dots = Path::default();
    for (index, row) in scene.rows().iter().enumerate() {
        let [early, late] = [index, index + 1].map(|steps| steps as f32 * scene.step);
        let (corner, tall) = (recorded(0.0, early), recorded(0.0, late).y - recorded(0.0, early).y);
        // With the limit shown, each row stops at the furthest bead that could have heard.
        let heard = if scene.shows_limit { (index + 1).min(BEADS - 1) } else { BEADS - 1 };
        for gap in 0..heard {
            canvas.cell(recorded(gap as f32, early), vec2(GAP, tall), squeeze(inks, row, gap));
        }
        let unheard = vec2((LAST - heard as f32) * GAP, tall);
        canvas.cell(recorded(heard as f32, early), unheard, inks.of(Ink::Rule).faded(0.55));
        for bead in 0..=heard {
            dots.add(&Path::circle(corner + vec2(bead as f32 * GAP, 0.5 * tall), (0.16 * tall).min(2.2)));
        }
        if index == scene.now() {
            canvas.outline(corner - vec2(4.0, 0.0), vec2(LAST * GAP + 8.0, tall), inks.of(Ink::Text), FINE);
        }
    }
    canvas.solid(&dots, inks.of(Ink::Muted).faded(0.7));
    let arrival = (LAST / scene.speed).min(DURATION);
    canvas.dashed(recorded(0.0, 0.0), recorded(arrival * scene.speed, arrival), inks.of(Ink::Text), PLAIN);
    canvas.arrow(vec2(20.0, TOP + 20.0), vec2(0.0, TALL - 20.0), inks.of(Ink::Muted), FINE);
}

#[cfg(test)]
mod tests {
    use paperwind_kit::driving::*;

    use super::*;
    use crate::FAMILY;

    #[test]
    fn the_row_explodes_once_sound_crosses_more_than_a_gap_in_a_step() {
        for (query, explodes) in [
            ("step=0.4", 0.0),
            ("step=0.95", 0.0),
            ("step=1", 0.0),
            ("step=1.05", 1.0),
            ("step=1.4", 1.0),
            ("step=0.5&stiffness=2", 0.0),
            ("step=0.55&stiffness=2", 1.0),
            ("step=1.4&stiffness=0.7", 0.0),
        ] {
            assert_eq!(FAMILY.run("sound", query).read("explodes"), explodes, "{query}");
        }
    }

    #[test]
    fn the_knock_travels_at_the_speed_that_the_dashed_line_shows() {
        for speed in [1.0, 2.0] {
            let run = FAMILY.run("sound", &format!("step=0.4&stiffness={speed}"));
            let rows = run.scene_as::<Sound>().unwrap().rows();
            let arrival = |bead: usize| 0.4 * rows.iter().position(|row| row[bead] > 0.45).unwrap() as f32;
            assert_near(10.0 / (arrival(11) - arrival(1)), speed, 0.08);
        }
    }
}
