//! Why Kromatika's rules may turn an action down.

use crate::model::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    #[error("that cannot be done here")]
    NotHere,
    #[error("there are no hints left")]
    NoHints,
    #[error("{0} is off the table")]
    OffTable(Cell),
    #[error("that card is matched already")]
    Matched,
    #[error("a turn is two different cards")]
    SameCard,
    #[error("call the coin first")]
    CallFirst,
    #[error("the way there is not open yet")]
    Locked,
    #[error("the colour must be one that is won, and not this boss's own")]
    BadColour,
    #[error("that card is under water")]
    UnderWater,
}
