use paperwind_core::{Vec2, vec2};

#[derive(Clone, Copy, Debug)]
pub enum Segment {
    Move(Vec2),
    Line(Vec2),
    Cubic(Vec2, Vec2, Vec2),
    Close,
}

#[derive(Clone, Debug, Default)]
pub struct Path(Vec<Segment>);

/// How far along its tangent a cubic's control point lies, to make a quarter circle.
const QUARTER_ARC: f32 = 0.552_284_8;

impl Path {
    pub fn segments(&self) -> &[Segment] {
        &self.0
    }

    pub fn from(start: Vec2) -> Self {
        Self(vec![Segment::Move(start)])
    }

    pub fn line(mut self, to: Vec2) -> Self {
        self.0.push(Segment::Line(to));
        self
    }

    pub fn curve(mut self, first: Vec2, second: Vec2, to: Vec2) -> Self {
        self.0.push(Segment::Cubic(first, second, to));
        self
    }

    pub fn closed(mut self) -> Self {
        self.0.push(Segment::Close);
        self
    }

    pub fn through(points: impl IntoIterator<Item = Vec2>) -> Self {
        Self::lines([points])
    }

    /// Separate runs of straight lines.
    pub fn lines(runs: impl IntoIterator<Item = impl IntoIterator<Item = Vec2>>) -> Self {
        let mut path = Self::default();
        for points in runs {
            path.add_line(points);
        }
        path
    }

    pub fn arrow(centre: Vec2, shaft: Vec2, barb: f32) -> Self {
        let mut path = Self::default();
        path.add_arrow(centre, shaft, barb);
        path
    }

    pub fn rectangle(corner: Vec2, size: Vec2) -> Self {
        Self::rounded(corner, corner + size, 0.0)
    }

    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self::ellipse(centre, radius, radius)
    }

    pub fn ellipse(centre: Vec2, across: f32, down: f32) -> Self {
        let spokes =
            [vec2(across, 0.0), vec2(0.0, down), vec2(-across, 0.0), vec2(0.0, -down), vec2(across, 0.0)];
        let arcs = spokes.windows(2).fold(Self::from(centre + spokes[0]), |path, pair| {
            let (from, to) = (pair[0], pair[1]);
            path.curve(centre + from + to * QUARTER_ARC, centre + to + from * QUARTER_ARC, centre + to)
        });
        arcs.closed()
    }

    /// A box with rounded corners.
    pub fn rounded(low: Vec2, high: Vec2, radius: f32) -> Self {
        let corners = [vec2(high.x, low.y), high, vec2(low.x, high.y), low];
        let mut heading = vec2(radius, 0.0);
        let mut path = Self::from(low + heading);
        for corner in corners {
            let (turned, pull) = (heading.perp(), 1.0 - QUARTER_ARC);
            path = path.line(corner - heading);
            path = path.curve(corner - heading * pull, corner + turned * pull, corner + turned);
            heading = turned;
        }
        path.closed()
    }

    /// Adds a separate run of straight lines.
    pub fn add_line(&mut self, points: impl IntoIterator<Item = Vec2>) {
        let mut points = points.into_iter();
        self.0.extend(points.next().map(Segment::Move));
        self.0.extend(points.map(Segment::Line));
    }

    /// Adds an arrow with its middle at `centre`. One of no length is a dot.
    pub fn add_arrow(&mut self, centre: Vec2, shaft: Vec2, barb: f32) {
        let (tip, along) = (centre + shaft * 0.5, shaft.unit());
        self.add_line([tip - shaft - vec2(0.05, 0.0), tip]);
        let side = along.perp() * 0.6;
        self.add_line([tip - (along + side) * barb, tip, tip - (along - side) * barb]);
    }

    /// The lines between the cells of a grid that fills `size`.
    pub fn lattice(size: Vec2, cell: f32) -> Self {
        let lines = |length: f32| (1..(length / cell).round() as usize).map(|line| line as f32 * cell);
        let upright = lines(size.x).map(|x| [vec2(x, 0.0), vec2(x, size.y)]);
        let level = lines(size.y).map(|y| [vec2(0.0, y), vec2(size.x, y)]);
        Self::lines(upright.chain(level))
    }

    pub fn add(&mut self, other: &Self) {
        self.0.extend_from_slice(&other.0);
    }

    /// Turned clockwise by `angle` and enlarged about the origin, then moved to `place`.
    pub fn placed(&self, place: Vec2, angle: f32, scale: f32) -> Self {
        let across = Vec2::from_angle(angle) * scale;
        self.mapped(|point| place + across * point.x + across.perp() * point.y)
    }

    pub fn mapped(&self, put: impl Fn(Vec2) -> Vec2) -> Self {
        let segments = self.0.iter().map(|&segment| match segment {
            Segment::Move(to) => Segment::Move(put(to)),
            Segment::Line(to) => Segment::Line(put(to)),
            Segment::Cubic(first, second, to) => Segment::Cubic(put(first), put(second), put(to)),
            Segment::Close => Segment::Close,
        });
        Self(segments.collect())
    }
}
