//! The palette: three tools of its own, and then one for each kind of thing.

use paperwind_kit::params::Choices;

use crate::world::Kind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Hand,
    Erase,
    Probe,
    Place(Kind),
}

const OWN_TOOLS: [(Tool, &str, &str); 3] =
    [(Tool::Hand, "hand", "Move"), (Tool::Erase, "erase", "Remove"), (Tool::Probe, "probe", "Probe")];

pub const TOOL_COUNT: usize = OWN_TOOLS.len() + Kind::ALL.len();

/// A tool by its place in the palette, with its name and label.
pub const fn tool(index: usize) -> (Tool, &'static str, &'static str) {
    if index < OWN_TOOLS.len() {
        return OWN_TOOLS[index];
    }
    let (kind, name, label) = Kind::ALL[index - OWN_TOOLS.len()];
    (Tool::Place(kind), name, label)
}

pub(super) const CHOICES: Choices<Tool> = Choices { keys: &COLUMNS.0, values: &COLUMNS.1 };

const COLUMNS: ([(&str, &str); TOOL_COUNT], [Tool; TOOL_COUNT]) = {
    let (mut words, mut tools, mut index) = ([("", ""); TOOL_COUNT], [Tool::Hand; TOOL_COUNT], 0);
    while index < TOOL_COUNT {
        (tools[index], words[index].0, words[index].1) = tool(index);
        index += 1;
    }
    (words, tools)
};
