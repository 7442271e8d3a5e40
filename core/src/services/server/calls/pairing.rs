//! Brings strangers together: quick matches, and the list of open ones.
//!
//! Whoever asks for a quick match joins the one that waits for that game, or else makes it. The store lets only one
//! wait, so two who ask at once, even on two servers, cannot both be left waiting.

use std::sync::Arc;

use crate::games::GameId;
use crate::model::Setup;
use crate::play::Knowledge;
use crate::ports::{Lane, Lobby, OpenMatch, PlayerId, Stage};
use crate::services::saving;
use crate::services::server::denial::{Denial, ensure_known};
use crate::services::server::hosted_match::{Edit, HostedMatch};
use crate::services::server::queues::Queue;
use crate::services::server::state::GameServer;

/// How often a player is offered a seat. A try fails only when another server has seated somebody first.
const MOST_TRIES: usize = 256;
const MOST_LISTED: usize = 50;

impl GameServer {
    /// Seats a player, ready to play, with whoever waits for a match of a game. If nobody does, they wait for the next.
    ///
    /// It leaves any other match. To ask again before the first round is over changes nothing.
    pub async fn quick_match(
        self: &Arc<Self>,
        player: PlayerId,
        game: GameId,
        known: &Knowledge,
    ) -> Result<Lobby, Denial> {
        let setup = known.fitted(&self.today().quick_match_setup(game));
        ensure_known(known, &setup)?;
        // Its callers take turns, so that only other servers can get in each other's way. The player's thread is taken
        // first, so that nobody's turn is spent waiting for their other calls.
        let mut permits = self.backend.wait_for_thread(Some(player), Lane::Store).await;
        permits.push(self.backend.queues.wait(Queue::QuickMatch(saving::table(&setup))).await);
        let earlier_code = self.backend.query(None, move |store| Ok(store.match_of(player)?)).await?;
        if let Some(code) = &earlier_code
            && let Some(lobby) = self.edit_match(code, None, player, Edit::Nothing).await?
            && is_answer_to_quick_match(&lobby, game)
            && (lobby.stage != Stage::Gathering || self.waiting_match(&setup).await?.as_ref() == Some(code))
        {
            return Ok(lobby);
        }
        for _ in 0..MOST_TRIES {
            if let Some(lobby) = self.try_to_seat(player, &setup, known).await? {
                drop(permits);
                self.note_departure(earlier_code.filter(|earlier| *earlier != lobby.code), player).await;
                return Ok(lobby);
            }
        }
        Err(Denial::Interrupted)
    }

    /// Returns up to `most` matches that anyone may join and that a client can read, of one game or of all, newest first.
    pub async fn open_matches(
        &self,
        player: PlayerId,
        game: Option<GameId>,
        most: usize,
        known: Knowledge,
    ) -> Result<Vec<OpenMatch>, Denial> {
        let list = self.backend.query(Some(player), move |store| {
            let mut open = Vec::new();
            for code in store.open_matches(game.map(|game| game.info().name), most.min(MOST_LISTED))? {
                let Some(row) = store.read_match(&code)? else { continue };
                let Ok(hosted) = HostedMatch::from_row(&code, &row) else { continue };
                let host = row.members.into_iter().find(|membership| Some(membership.player) == hosted.host());
                if let Some(host) = host
                    && hosted.listing().is_some()
                    && known.covers(&hosted.setup)
                {
                    open.push(hosted.as_open_match(host.name));
                }
            }
            Ok(open)
        });
        list.await
    }

    /// Joins the match that waits for a setup, or else makes it. It returns `None` if somebody else was first.
    async fn try_to_seat(
        self: &Arc<Self>,
        player: PlayerId,
        setup: &Setup,
        known: &Knowledge,
    ) -> Result<Option<Lobby>, Denial> {
        if let Some(code) = self.waiting_match(setup).await? {
            return self.edit_match(&code, None, player, Edit::Pair(player, known.clone())).await;
        }
        let mut hosted = HostedMatch::new(setup.clone(), self.time.now().date);
        hosted.add_player(player, known)?;
        hosted.set_ready(player, true);
        hosted.state.is_quick = true;
        hosted.state.is_waiting = true;
        let games = Arc::clone(self);
        match self.backend.query(None, move |store| Ok(games.store_new_match(store, hosted)?)).await? {
            Some(code) => self.edit_match(&code, None, player, Edit::Nothing).await,
            None => Ok(None),
        }
    }

    async fn waiting_match(&self, setup: &Setup) -> Result<Option<String>, Denial> {
        let queue = saving::table(setup);
        self.backend.query(None, move |store| Ok(store.waiting_match(&queue)?)).await
    }
}

/// Returns whether a player's match may be what an earlier try at the same call gave them.
fn is_answer_to_quick_match(lobby: &Lobby, game: GameId) -> bool {
    lobby.is_quick && lobby.setup.game() == game && lobby.rounds_played == 0
}
