//! Makes the board, calls it with its context, and watches for its panels.

use glam::Vec2;
use huebox_client::ScreenKind;
use huebox_client::games::Outbox;
use huebox_core::Millis;
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::Phase;

use super::state::App;
use crate::boards::{self, Board, Context};

impl App {
    /// Lets the board do something, and hands the actions and the remark that come of it to the client.
    /// Returns `None` if there is no board.
    pub(super) fn with_board<R>(&mut self, work: impl FnOnce(&mut dyn Board, &mut Context<'_>) -> R) -> Option<R> {
        let board = self.source.board.as_deref_mut()?;
        let now = self.source.client.now();
        self.effects.tick(now);
        let mut cx = Context {
            now,
            area: self.board_area,
            is_calm: self.source.client.settings().reduced_motion,
            effects: &mut self.effects,
            sounds: &mut self.sounds,
            outbox: Outbox::default(),
        };
        let result = work(board, &mut cx);
        self.source.client.take_from_board(cx.outbox);
        Some(result)
    }

    /// Ends every drag on the board, whose pointers will lift where it cannot see them.
    pub(super) fn cancel_drags(&mut self) {
        for pointer in std::mem::take(&mut self.pointers_on_board) {
            self.with_board(|board, cx| board.pointer(pointer, Phase::Cancel, Vec2::ZERO, cx));
        }
    }

    /// Moves the board on to the present, if a running play or a replay is on the screen.
    pub(super) fn tick_board(&mut self) {
        let is_replay = self.source.client.is_on(ScreenKind::Watch);
        // A move that waits for an animation would be refused by a play that is paused.
        let is_in_play = self.source.client.is_on(ScreenKind::Play) && !self.source.client.is_paused_for_question();
        if is_replay || is_in_play {
            self.with_board(|board, cx| board.tick(cx));
        }
        if is_replay {
            self.with_board(|board, cx| board.skip_interlude(cx));
        }
    }

    /// Replaces the board with a new one for a snapshot, whose opening animation starts at `dealt_at`.
    pub(super) fn deal_board(&mut self, snapshot: &Snapshot, dealt_at: Millis) {
        let look = boards::look(snapshot.setup.game());
        self.source.board = (look.new_board)(snapshot, dealt_at);
        self.was_board_asking = self.source.is_board_asking();
        self.pointers_on_board.clear();
        self.attend_to_new_board(snapshot);
        self.effects.clear();
        self.board_area = self.source.board_area();
    }

    /// Guards against stray presses when one of the board's panels has come or gone, and returns whether one has.
    pub(super) fn guard_board_panels(&mut self) -> bool {
        let is_asking = self.source.is_board_asking();
        if is_asking == self.was_board_asking {
            return false;
        }
        self.was_board_asking = is_asking;
        if is_asking {
            self.source.client.guard_against_surprise();
        } else {
            self.source.client.guard_against_double_press();
        }
        true
    }
}
