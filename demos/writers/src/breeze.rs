use paperwind_core::{Air, Vec2};

/// The same wind over the whole page, as in a wind tunnel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Breeze {
    pub velocity: Vec2,
}

impl Breeze {
    pub fn blow(self, air: &mut Air) {
        let page = air.page();
        air.write_wind(page.centre(), page.width + page.height, |_, _| self.velocity);
    }
}
