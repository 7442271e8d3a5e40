//! What the player can choose, and the places on the screen where a click chooses it.

use huebox_client::games::GameChoice;
use huebox_client::menus::{Message, Offer};
use ratatui::layout::Rect;

#[derive(Clone, Debug)]
pub(crate) enum Choice {
    /// A message for the client.
    Client(Message),
    /// One of a board's own choices, which is handed back to that board.
    Board(GameChoice),
    /// Does what Escape does.
    Back,
    Quit,
}

/// A place that can be clicked, as it was last drawn.
#[derive(Clone, Debug)]
pub(crate) struct Target {
    pub(crate) rect: Rect,
    /// The id of the item or the button that it belongs to.
    pub(crate) id: String,
    /// It is `None` where a click only moves the focus.
    pub(crate) choice: Option<Choice>,
}

impl Choice {
    /// Returns the choice that an offer stands for, unless it is greyed out.
    ///
    /// `wrap` makes the client's message from the screen's own, as `Message::Home` does.
    pub(crate) fn of_offer<M>(offer: Offer<M>, wrap: fn(M) -> Message) -> Option<Self> {
        if offer.is_enabled { Some(Self::Client(wrap(offer.message))) } else { None }
    }
}
