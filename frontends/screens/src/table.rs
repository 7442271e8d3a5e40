//! The open play: passes updates to its board, and the board's actions to the arcade.

use glam::Vec2;
use huebox_core::ports::{Arcade, Command, Snapshot, Ticket};
use huebox_core::{Cell, Millis, Outcome, Refusal, Seat};

use crate::games::{self, Board, Context};
use crate::screens::play::Layout;
use crate::ui::effects::Effects;
use crate::ui::geometry::Rect;
use crate::ui::sound::Sounds;

pub(crate) struct Table {
    pub(crate) snapshot: Snapshot,
    /// When the snapshot came.
    received: Millis,
    pub(crate) board: Box<dyn Board>,
    pub(crate) remark: Option<(String, Millis)>,
    /// The board's actions that have had no answer yet.
    asked: Vec<Ticket>,
}

/// What a table is lent for each thing that it does.
pub(crate) struct Room<'a> {
    pub(crate) now: Millis,
    pub(crate) screen: Rect,
    pub(crate) arcade: &'a mut dyn Arcade,
    pub(crate) effects: &'a mut Effects,
    pub(crate) sounds: &'a mut Sounds,
}

impl Table {
    pub(crate) fn new(snapshot: Snapshot, now: Millis) -> Option<Self> {
        let board = (games::face(snapshot.setup.game()).board)(&snapshot, now)?;
        Some(Self { snapshot, received: now, board, remark: None, asked: Vec::new() })
    }

    pub(crate) fn received_at(self, received: Millis) -> Self {
        Self { received, ..self }
    }

    /// The time of play, which runs on between snapshots.
    pub(crate) fn time(&self, now: Millis) -> Millis {
        match self.snapshot.running {
            true => self.snapshot.at + (now - self.received),
            false => self.outcome().time,
        }
    }

    pub(crate) fn outcome(&self) -> &Outcome {
        &self.snapshot.outcomes[0]
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome().status.is_over()
    }

    pub(crate) fn locate(&self, seat: Seat, cell: Cell, screen: Rect) -> Vec2 {
        self.board.locate(seat, cell, Layout::new(screen, self).board)
    }

    pub(crate) fn show(&mut self, snapshot: Snapshot, ticket: Option<Ticket>, room: Room<'_>) {
        self.asked.retain(|asked| Some(*asked) != ticket);
        (self.snapshot, self.received) = (snapshot.clone(), room.now);
        if snapshot.has_gap
            && let Some(board) = (games::face(snapshot.setup.game()).board)(&snapshot, room.now)
        {
            self.board = board;
            return;
        }
        self.with_board(room, |board, cx| board.show(&snapshot, cx));
    }

    pub(crate) fn refused(&mut self, refusal: &Refusal, ticket: Option<Ticket>, room: Room<'_>) {
        let was_action = self.asked.extract_if(.., |asked| Some(*asked) == ticket).count() > 0;
        self.with_board(room, |board, cx| {
            if !matches!(refusal, Refusal::Over | Refusal::Paused) {
                cx.explain(refusal);
            }
            if was_action {
                board.refused(cx);
            }
        });
    }

    /// An action was lost on its way, and will get no answer.
    pub(crate) fn lost(&mut self, ticket: Option<Ticket>, room: Room<'_>) {
        if self.asked.extract_if(.., |asked| Some(*asked) == ticket).count() > 0 {
            self.with_board(room, |board, cx| board.refused(cx));
        }
    }

    /// Lets the board do something, and sends the actions that come of it, stamped with the time the player saw.
    pub(crate) fn with_board<R>(
        &mut self,
        room: Room<'_>,
        work: impl FnOnce(&mut dyn Board, &mut Context<'_>) -> R,
    ) -> R {
        let Room { now, screen, arcade, effects, sounds } = room;
        let (area, time) = (Layout::new(screen, self).board, self.time(now));
        let mut cx = Context { now, area, effects, sounds, actions: Vec::new(), remark: None };
        let result = work(&mut *self.board, &mut cx);
        if cx.remark.is_some() || !cx.actions.is_empty() {
            self.remark = cx.remark.map(|remark| (remark, now));
        }
        for (seat, action) in cx.actions.into_iter().filter(|_| !self.snapshot.is_watched) {
            self.asked.push(arcade.submit(Command::Act {
                play: self.snapshot.play,
                seat,
                action,
                seen_at: Some(time),
            }));
        }
        result
    }
}
