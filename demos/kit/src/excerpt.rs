/// Short enough for a notice, and with nothing that could steer a terminal.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 48;
    let shown = text.chars().take(LONGEST).map(|letter| match letter {
        '\t' => ' ',
        _ if letter.is_control() => '�',
        _ => letter,
    });
    shown.chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}
