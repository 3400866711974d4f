mod by_hand;
mod captions;
mod chains;
mod playground;
mod reader;
mod set_ups;

use paperwind_kit::Run;
use paperwind_kit::driving::*;

fn run(id: &str, query: &str) -> Run {
    crate::FAMILY.run(id, query)
}
