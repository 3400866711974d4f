use paperwind_core::{Air, Vec2};

/// The same wind over the whole page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Breeze {
    pub velocity: Vec2,
}

impl Breeze {
    /// Sets the wind exactly, over whatever else is blowing.
    pub fn blow(self, air: &mut Air) {
        everywhere(air, |_| self.velocity);
    }

    /// Leans on the air, as from an open door, and leaves stronger streams alone.
    pub fn waft(self, air: &mut Air) {
        const EASE: f32 = 0.3;
        if self.velocity != Vec2::ZERO {
            everywhere(air, |wind| wind.topped_up(self.velocity, EASE));
        }
    }
}

fn everywhere(air: &mut Air, new: impl Fn(Vec2) -> Vec2) {
    let page = air.page();
    air.write_wind(page.centre(), page.width + page.height, |_, wind| new(wind));
}
