//! Gives out the logs of plays. A log is copied from the store a piece at a time, and is never replayed or held whole.

use std::sync::Arc;

use super::secrets::is_secret;
use crate::model::Millis;
use crate::play::log;
use crate::ports::{PlayRow, PlayerId, SaveId, StoreError};
use crate::services::server::denial::{Denial, about_play};
use crate::services::server::slots::Seats;
use crate::services::server::state::GameServer;

/// How many lines a piece has. With the longest that a server writes, that is about 1 MiB.
const LINES_IN_A_PIECE: usize = 1000;

/// A log that is being given out.
pub struct Export {
    games: Arc<GameServer>,
    reader: PlayerId,
    row: PlayRow,
    /// The time of play that the log ends at, if the play is not over.
    now: Millis,
    /// The place of the next line to give. It is `None` once the last piece has been given.
    next_line: Option<usize>,
}

impl GameServer {
    /// Begins the log of one of the player's own plays, or of anyone's ranked play, once its seed is no secret.
    pub async fn export(self: &Arc<Self>, player: PlayerId, play: SaveId) -> Result<Export, Denial> {
        let read_row = async || {
            self.backend
                .query(Some(player), move |store| store.row(play).map_err(|error| about_play(play, error)))
                .await
        };
        let mut row = read_row().await?;
        let is_own = Seats::of(&row.summary.record).seat_of(player).is_ok();
        if !is_own && row.summary.progress.rank.is_none() {
            return Err(Denial::NotYours);
        }
        let mut now = Millis::ZERO;
        if !row.summary.progress.outcome.status.is_over() {
            // Its time may have run out since it was stored.
            now = self.settled_time(player, play).await?;
            row = read_row().await?;
        }

        let summary = row.summary.clone();
        let today = self.today();
        if self.backend.query(Some(player), move |store| Ok(is_secret(store, &summary, today))).await? {
            return Err(Denial::NotNow(
                "the log holds a seed that is secret until every play on it has ended, or a daily puzzle's day has",
            ));
        }
        Ok(Export { games: Arc::clone(self), reader: player, row, now, next_line: Some(0) })
    }
}

impl Export {
    /// Returns the next piece of the log, which is whole lines, or `None` after the last.
    pub async fn next_piece(&mut self) -> Result<Option<String>, Denial> {
        let Some(first) = self.next_line else { return Ok(None) };
        let play = self.row.summary.save;
        let end = self.row.line_count.min(first + LINES_IN_A_PIECE);
        let lines =
            self.games.backend.query(Some(self.reader), move |store| Ok(store.lines(play, first..end)?)).await?;
        if lines.len() < end - first {
            return Err(about_play(play, StoreError::Missing));
        }

        let mut piece = String::new();
        let mut add_line = |line: &str| {
            piece.push_str(line);
            piece.push('\n');
        };
        if first == 0 {
            add_line(&self.row.summary.record.header);
        }
        for line in &lines {
            add_line(&line.text);
        }
        self.next_line = Some(end);
        if end == self.row.line_count {
            self.next_line = None;
            let last_entry_at = lines.last().and_then(|line| log::time_of(&line.text)).unwrap_or_default();
            if let Some(line) = log::closing_line(self.row.summary.progress.outcome, self.now, last_entry_at) {
                add_line(&line);
            }
        }
        Ok(Some(piece))
    }
}
