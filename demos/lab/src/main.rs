//! The engine that holds every demo. It does long jobs, and plays a page's demos where there is no SIMD.

mod jobs;
mod probes;

fn main() {
    paperwind_worker::hold(paperwind_scenes::catalogue::FAMILIES);
}
