use paperwind_core::{Air, Vec2};

/// The same wind over the whole page.
///
/// ```
/// use paperwind_core::{Air, Page, Random, vec2};
/// use paperwind_writers::Breeze;
///
/// let mut air = Air::new(Page::STANDARD, Random::new(1));
/// Breeze { velocity: vec2(30.0, 0.0) }.blow(&mut air);
/// assert_eq!(air.wind_at(vec2(50.0, 300.0)), vec2(30.0, 0.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Breeze {
    /// In paper cells a second.
    pub velocity: Vec2,
}

impl Breeze {
    /// Sets the wind exactly, over whatever else is blowing.
    pub fn blow(self, air: &mut Air) {
        everywhere(air, |_| self.velocity);
    }

    /// Blows in as from an open door. It leaves a stronger stream alone, and turns back a weaker one.
    ///
    /// It does so at once. If it eased in, a fire that was lit first would hold it off with its own draught.
    pub fn waft(self, air: &mut Air) {
        let (way, speed) = (self.velocity.unit(), self.velocity.length());
        if speed > 0.0 {
            everywhere(air, |wind| {
                let along = wind.dot(way);
                if along.abs() < speed { wind + way * (speed - along) } else { wind }
            });
        }
    }
}

fn everywhere(air: &mut Air, new: impl Fn(Vec2) -> Vec2) {
    let page = air.page();
    air.write_wind(page.centre(), page.width + page.height, |_, wind| new(wind));
}
