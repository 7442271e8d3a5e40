//! What passes between a board and the frontend that shows it.

use std::any::Any;
use std::rc::Rc;

use huebox_core::{Action, Seat};

use super::profile::Warning;

/// What a board has to say after an input or an update. The frontend hands it to the client.
#[derive(Debug, Default)]
pub struct Outbox {
    pub(crate) actions: Vec<(Seat, Action)>,
    /// A few words to show beside the board.
    pub remark: Option<String>,
    /// A question for the player, whose yes leaves the play unranked.
    pub(crate) unranking: Option<Warning>,
}

impl Outbox {
    /// Makes an action for the first seat, which is the player's.
    pub(crate) fn act(&mut self, action: Action) {
        self.act_for(Seat::FIRST, action);
    }

    pub(crate) fn act_for(&mut self, seat: Seat, action: Action) {
        self.actions.push((seat, action));
    }

    /// Sets the remark, in place of any earlier one.
    pub fn say(&mut self, remark: String) {
        self.remark = Some(remark);
    }
}

/// What one of a board's own buttons stands for. Each game has its own type for that, and the frontend only carries it
/// back to the board.
#[derive(Clone, Debug)]
pub struct GameChoice(Rc<dyn Any>);

impl GameChoice {
    pub fn new(choice: impl Any) -> Self {
        Self(Rc::new(choice))
    }

    /// Returns the choice, if it is of the type that the board expects.
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.0.downcast_ref()
    }
}

/// One of a game's own buttons, which stands beside Pause.
#[derive(Clone, Debug)]
pub struct GameButton {
    /// The button's id, which is also the Fluent key of its label.
    pub id: &'static str,
    /// The letter that presses it.
    pub letter: char,
    pub choice: GameChoice,
    pub is_enabled: bool,
}
