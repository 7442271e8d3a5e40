//! Undo and redo for any game: go back to a kept state, and play forward from it.

use super::entry::Assist;
use super::refusal::Refusal;
use crate::games::list::AnyGame;
use crate::games::{Action, Event, Events, Seat};
use crate::model::Millis;

/// A checkpoint is kept before every 16th move, so an undo replays at most 15 and a long play stays small.
const MOVES_PER_CHECKPOINT: usize = 16;

/// The moves of a play that can be undone and redone.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    made: Vec<Move>,
    /// The moves that can be redone. The last is the next.
    undone: Vec<Move>,
    /// The game as it stood before the first move in `made`, and before every 16th after that.
    checkpoints: Vec<AnyGame>,
}

#[derive(Clone, Debug)]
pub(super) struct Move {
    pub(super) at: Millis,
    pub(super) seat: Seat,
    pub(super) action: Action,
}

impl History {
    pub(super) fn can_undo(&self) -> bool {
        !self.made.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Makes a move, and drops those that were undone.
    pub(super) fn make_new(
        &mut self,
        game: &mut AnyGame,
        new_move: Move,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        self.make(game, new_move, events)?;
        self.undone.clear();
        Ok(())
    }

    /// Takes back the last move. The clock does not go back with it.
    pub(super) fn undo(&mut self, game: &mut AnyGame, now: Millis) -> Result<(), Refusal> {
        let last_move = self.made.pop().ok_or(Refusal::NothingTo(Assist::Undo))?;
        self.undone.push(last_move);

        let checkpoint = self.made.len() / MOVES_PER_CHECKPOINT;
        game.clone_from(&self.checkpoints[checkpoint]);
        // A checkpoint with no move after it goes too, since the next move keeps it anew.
        self.checkpoints.truncate(self.made.len().div_ceil(MOVES_PER_CHECKPOINT));

        let unheard = &mut Events::ignored();
        for made in &self.made[checkpoint * MOVES_PER_CHECKPOINT..] {
            game.run_until(made.at, unheard);
            game.apply(made.seat, &made.action, unheard)?;
        }
        game.run_until(now, unheard);
        Ok(())
    }

    /// Makes the move that was last undone, at the present time.
    pub(super) fn redo(&mut self, game: &mut AnyGame, now: Millis, events: &mut Events<Event>) -> Result<(), Refusal> {
        let undone = self.undone.last().ok_or(Refusal::NothingTo(Assist::Redo))?;
        self.make(game, Move { at: now, ..undone.clone() }, events)?;
        self.undone.pop();
        Ok(())
    }

    /// Applies a move and records it, with a checkpoint if one is due.
    fn make(&mut self, game: &mut AnyGame, next: Move, events: &mut Events<Event>) -> Result<(), Refusal> {
        let needs_checkpoint = self.made.len().is_multiple_of(MOVES_PER_CHECKPOINT);
        let checkpoint = needs_checkpoint.then(|| game.clone());
        game.apply(next.seat, &next.action, events)?;
        if let Some(checkpoint) = checkpoint {
            self.checkpoints.push(checkpoint);
        }
        self.made.push(next);
        Ok(())
    }
}
