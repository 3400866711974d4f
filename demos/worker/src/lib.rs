//! The engine as a Web Worker: it steps and paints every demo of one page.

mod clock;
mod demo;
mod host;
mod jobs;
mod probes;
mod surface;
