//! Follows what the player has done lately: takes advice away once it has been followed, nudges a player who is idle,
//! and ticks off the last seconds of a clock.

use huebox_client::games::FigureValue;
use huebox_core::Millis;
use huebox_core::ports::{Snapshot, Voice};
use huebox_ui::sound::Tune;

use super::state::{App, Attention};

/// A player who has done nothing for this long is nudged, once.
const NUDGE_AFTER: Millis = Millis::seconds(8);
const NUDGE: Tune = Tune { voice: Voice::Chime, steps: &[7, 8], gap: 160, volume: 16 };
const LAST_SECONDS_TICK: Tune = Tune { voice: Voice::Tap, steps: &[10], gap: 0, volume: 38 };

impl App {
    /// Starts afresh with a new board.
    pub(super) fn attend_to_new_board(&mut self, snapshot: &Snapshot) {
        self.attention = Attention { moves: snapshot.outcomes[0].moves, ..Attention::default() };
        self.source.followed_advice = None;
        self.postpone_nudge();
    }

    pub(super) fn postpone_nudge(&mut self) {
        self.attention.nudge_at = Some(self.source.client.now() + NUDGE_AFTER);
    }

    /// Counts the board's advice as followed, if a snapshot that it has yet to be shown has a new move.
    pub(super) fn note_moves(&mut self, snapshot: &Snapshot) {
        let moves = snapshot.outcomes[0].moves;
        if moves > self.attention.moves {
            self.source.followed_advice = self.source.board.as_ref().map(|board| board.advice());
        }
        self.attention.moves = moves;
    }

    /// Returns when the player is next due a nudge, if they are at a board that waits for them.
    pub(super) fn nudge_due_at(&self) -> Option<Millis> {
        let is_awaited = self.source.board.as_ref().is_some_and(|board| board.is_waiting_for_a_move());
        let is_playing = self.source.client.is_playing() && self.source.client.lesson().is_none();
        self.attention.nudge_at.filter(|_| is_awaited && is_playing)
    }

    /// Runs a shimmer over the whole board, and brings its advice back. It asks the rules nothing, so it costs nothing
    /// and can give no move away.
    pub(super) fn nudge_if_due(&mut self) {
        let now = self.source.client.now();
        if self.nudge_due_at().is_none_or(|due| now < due) {
            return;
        }
        self.attention.nudge_at = None;
        self.source.followed_advice = None;
        self.effects.tick(now);
        self.effects.shimmer(self.board_area);
        NUDGE.play(&mut self.sounds);
        self.redraw_now();
    }

    pub(super) fn tick_off_last_seconds(&mut self) {
        let inputs = self.source.inputs();
        let Some(board) = inputs.board.filter(|_| inputs.client.is_playing()) else {
            return;
        };
        let second = board.figures(inputs.moment()).iter().find_map(|figure| match figure.value {
            FigureValue::Countdown(left) if figure.is_urgent => Some(left.seconds_rounded_up()),
            _ => None,
        });
        if second.is_some() && second != self.attention.ticked_second {
            LAST_SECONDS_TICK.play(&mut self.sounds);
        }
        self.attention.ticked_second = second;
    }
}
