//! Brings a server's copy of a play in step with the store: by replaying it, or by catching up with other servers.

use super::turns::{Freshness, Turn};
use crate::ports::{Lane, PlayRow};
use crate::services::server::denial::Denial;
use crate::services::server::hosted_play::HostedPlay;
use crate::services::server::queues::Queue;

/// A log with more lines than this is replayed among the work that may take seconds.
const MOST_LINES_OF_A_BRIEF_REPLAY: usize = 5000;
/// Logs with more lines than this are replayed one at a time, whoever asks.
const MOST_LINES_REPLAYED_SIDE_BY_SIDE: usize = 200_000;

impl Turn {
    /// Replays the play from the store, unless the server has a copy. Dropping the future stops the replay.
    pub(super) async fn load(&mut self) -> Result<(), Denial> {
        if self.hosted.is_none() {
            // The rare paths are boxed, to keep the future of an ordinary move small.
            Box::pin(self.replay()).await.map_err(|denial| self.denial_for(denial))?;
        }
        Ok(())
    }

    /// Sees that there is a copy, and that it has all that other servers are known to have stored.
    pub(super) async fn load_or_catch_up(&mut self) -> Result<(), Denial> {
        if self.freshness == Freshness::Behind && self.hosted.is_some() {
            Box::pin(self.catch_up()).await.map_err(|denial| self.denial_for(denial))?;
        }
        self.load().await
    }

    /// Asks the store whether the copy has all of the play.
    pub(super) async fn check_freshness(&mut self) -> Result<(), Denial> {
        let row = self.read_row().await?;
        let is_in_step = self.hosted()?.revision == row.revision;
        self.freshness = if is_in_step { Freshness::Checked } else { Freshness::Behind };
        Ok(())
    }

    async fn read_row(&self) -> Result<PlayRow, Denial> {
        let play = self.play;
        self.games.backend.query(self.seats.sole_player(), move |store| Ok(store.row(play)?)).await
    }

    async fn replay(&mut self) -> Result<(), Denial> {
        let row = self.read_row().await?;
        let backend = &self.games.backend;
        let lane = if row.line_count > MOST_LINES_OF_A_BRIEF_REPLAY { Lane::Bulk } else { Lane::Game };
        let mut permits = backend.wait_for_thread(self.seats.sole_player(), lane).await;
        if row.line_count > MOST_LINES_REPLAYED_SIDE_BY_SIDE {
            permits.push(backend.queues.wait(Queue::HugeLog).await);
        }
        let now = self.games.time.now();
        let replay = backend
            .run(lane, permits, move |store, is_wanted| Ok(Box::new(HostedPlay::replay(&row, store, now, is_wanted)?)));
        self.hosted = Some(replay.await?);
        self.freshness = Freshness::Checked;
        self.games.counters.replays.add(1);
        Ok(())
    }

    /// Takes in what other servers have stored. If the copy cannot follow that, it is dropped.
    async fn catch_up(&mut self) -> Result<(), Denial> {
        let Some(mut hosted) = self.hosted.take() else { return Ok(()) };
        let play = self.play;
        let now = self.games.time.now();
        let follow = self.games.backend.query(self.seats.sole_player(), move |store| {
            let row = store.row(play)?;
            let has_followed = hosted.catch_up(&row, store, now)?;
            Ok(has_followed.then_some(hosted))
        });
        self.hosted = follow.await?;
        self.freshness = Freshness::Checked;
        Ok(())
    }
}
