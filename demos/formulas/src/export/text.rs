//! What the languages share.

/// A reader's names are in lower case, and each of a frame's own has a capital. So only a language's own words can clash.
pub fn safe(name: &str, reserved: &str) -> String {
    let is_clash = reserved.split_whitespace().any(|word| word == name.trim_end_matches('_'));
    if is_clash { format!("{name}_") } else { name.into() }
}

pub fn indented(text: &str, by: &str) -> String {
    text.lines().map(|line| if line.is_empty() { "\n".into() } else { format!("{by}{line}\n") }).collect()
}

pub fn joined(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}
