/// Two ways to rank a hand, a fan and a hair dryer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum SpeedScale {
    /// A hand stirs as fast as it is seen to move, so a quick sweep beats the dryer.
    #[default]
    Screen,
    /// As in life: the dryer is fastest, then the fan, then the hand.
    Real,
}
