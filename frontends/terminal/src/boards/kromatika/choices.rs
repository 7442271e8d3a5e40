//! What the board's buttons and the items of its pages stand for.

use huebox_client::games::GameChoice;
use huebox_core::games::kromatika::Action;

use crate::choice::Choice;

#[derive(Clone, Debug)]
pub(super) enum Request {
    Act(Action),
    /// Opens a place on the map or the book of spells, or turns a cut scene's page.
    Open(usize),
    /// Selects the colour to take into a duel.
    Select(usize),
    Close,
}

pub(super) fn ask(request: Request) -> Option<Choice> {
    Some(Choice::Board(GameChoice::new(request)))
}

pub(super) fn act(action: Action) -> Option<Choice> {
    ask(Request::Act(action))
}
