//! What a tick works in. None of it carries anything from one tick to the next.

use super::flow::Flow;
use super::pressure::Projection;
use super::walls::Walls;

pub(super) struct Tools {
    pub spare: [Flow; 2],
    pub projection: Projection,
}

/// A clone is empty until it is used, so that a tank kept for going back in time takes less memory.
#[derive(Default)]
pub(super) struct Workspace(Option<Tools>);

impl Clone for Workspace {
    fn clone(&self) -> Self {
        Self(None)
    }
}

impl Workspace {
    pub fn tools(&mut self, walls: &Walls) -> &mut Tools {
        self.0.get_or_insert_with(|| {
            let (width, height) = walls.open.shape();
            let mut projection = Projection::new(width, height);
            projection.fit(walls);
            Tools { spare: [(); 2].map(|()| Flow::new(width, height)), projection }
        })
    }

    /// Takes up a change of walls.
    pub fn fit(&mut self, walls: &Walls) {
        match &mut self.0 {
            Some(tools) => tools.projection.fit(walls),
            None => _ = self.tools(walls),
        }
    }
}
