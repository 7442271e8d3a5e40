//! Gives each call on a play its turn, so that one call at a time has the server's copy of it.

use std::sync::Arc;

use crate::ports::{Lane, PlayerId, SaveId, StoreError};
use crate::services::server::denial::{Denial, about_play};
use crate::services::server::hosted_play::HostedPlay;
use crate::services::server::queues::{Permit, Queue};
use crate::services::server::slots::Seats;
use crate::services::server::state::GameServer;

/// Who wants a turn.
#[derive(Clone, Copy)]
pub(super) enum Visitor {
    Player(PlayerId),
    Spectator,
    /// The server itself, since something has fallen due or has changed elsewhere.
    Server,
}

/// One call's sole use of a play. Dropping it puts the copy back, for the next call.
pub(super) struct Turn {
    pub(super) games: Arc<GameServer>,
    pub(super) play: SaveId,
    pub(super) seats: Seats,
    /// The server's copy, unless it has none or could not keep it.
    pub(super) hosted: Option<Box<HostedPlay>>,
    pub(super) freshness: Freshness,
    /// Whether this server has claimed the play, and must tell the store when it is next due.
    pub(super) is_claimed: bool,
    _permits: [Option<Permit>; 2],
}

/// How the copy stands to the stored play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Freshness {
    /// It has been compared with the store during this turn.
    Checked,
    /// Nothing is known to have changed, but news of that may be on its way.
    Assumed,
    Behind,
}

impl GameServer {
    /// Returns who has a play's seats, without replaying it.
    pub(super) async fn seats_of(&self, play: SaveId, caller: PlayerId) -> Result<Seats, Denial> {
        if let Some(seats) = self.slots.with(play, |slot| slot.seats) {
            return Ok(seats);
        }
        let read =
            self.backend.query(Some(caller), move |store| store.row(play).map_err(|error| about_play(play, error)));
        Ok(Seats::of(&read.await?.summary.record))
    }

    pub(super) async fn wait_for_turn(self: &Arc<Self>, play: SaveId, seats: Seats, visitor: Visitor) -> Turn {
        let queues = &self.backend.queues;
        let place = match visitor {
            Visitor::Player(player) if seats.guest.is_some() => {
                Some(queues.wait(Queue::PlaceAtPlay(play, Some(player))).await)
            }
            Visitor::Spectator => Some(queues.wait(Queue::PlaceAtPlay(play, None)).await),
            Visitor::Player(_) | Visitor::Server => None,
        };
        let permit = queues.wait(Queue::Play(play)).await;

        let mut turn = Turn {
            games: Arc::clone(self),
            play,
            seats,
            hosted: None,
            freshness: Freshness::Assumed,
            is_claimed: false,
            _permits: [Some(permit), place],
        };
        let clock = self.time.clock();
        let must_reload = self.slots.with_new(play, seats, |slot| {
            slot.last_used = clock;
            if slot.is_behind() {
                turn.freshness = Freshness::Behind;
            }
            turn.hosted = slot.hosted.take();
            turn.is_claimed = std::mem::take(&mut slot.is_claimed);
            std::mem::take(&mut slot.must_reload)
        });
        if must_reload {
            turn.forget();
        }
        turn
    }
}

impl Turn {
    pub(super) fn hosted(&mut self) -> Result<&mut HostedPlay, Denial> {
        self.hosted.as_deref_mut().ok_or(Denial::Interrupted)
    }

    /// Does something with the copy: at once if it is quick, and otherwise on a thread where no move waits for it.
    pub(super) async fn work<T: Send + 'static>(
        &mut self,
        is_slow: bool,
        work: impl FnOnce(&mut HostedPlay) -> T + Send + 'static,
    ) -> Result<T, Denial> {
        if !is_slow {
            return Ok(work(self.hosted()?));
        }
        let mut hosted = self.hosted.take().ok_or(Denial::Interrupted)?;
        let elsewhere = self.games.backend.run_for(self.seats.sole_player(), Lane::Game, move |_, _| {
            let result = work(&mut hosted);
            Ok((hosted, result))
        });
        let (hosted, result) = Box::pin(elsewhere).await?;
        self.hosted = Some(hosted);
        Ok(result)
    }

    /// Has the copy compared with the store again before anything is told of it.
    pub(super) fn doubt_freshness(&mut self) {
        if self.freshness == Freshness::Checked {
            self.freshness = Freshness::Assumed;
        }
    }

    /// Drops the copy, so that the play is replayed from the store when it is next needed.
    pub(super) fn forget(&mut self) {
        if let Some(hosted) = self.hosted.take()
            && hosted.is_long()
        {
            self.games.backend.workers.run(Lane::Bulk, Box::new(move || drop(hosted)));
        }
    }

    /// Returns a denial in the form that the play's callers get it in.
    pub(super) fn denial_for(&self, denial: Denial) -> Denial {
        match denial {
            Denial::Store(StoreError::Missing) => about_play(self.play, StoreError::Missing),
            other => other,
        }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let hosted = self.hosted.take();
        let clock = self.games.time.clock();
        self.games.slots.with_new(self.play, self.seats, |slot| {
            slot.hosted = hosted;
            slot.last_used = clock;
        });
    }
}
