//! Opens and closes streams.

use std::sync::Arc;

use super::secrets::is_secret;
use super::stepping::Certainty;
use super::turns::Visitor;
use crate::play::{Knowledge, log};
use crate::ports::{Lane, Listing, PlayerId, SaveId, ServerStore, StoreError, Summary, tidy_code};
use crate::services::saving::does_not_replay;
use crate::services::server::denial::{Denial, ensure_known};
use crate::services::server::hosted_match::HostedMatch;
use crate::services::server::hosted_play::Telling;
use crate::services::server::locking::lock;
use crate::services::server::news::{News, Outlet, Subject, Watch, WatchId};
use crate::services::server::queues::Queue;
use crate::services::server::slots::Seats;
use crate::services::server::state::GameServer;

/// An open stream. It is closed, and no longer counts against its player's limit, when this is dropped.
pub struct Stream {
    games: Arc<GameServer>,
    id: StreamId,
    play: Option<SaveId>,
    match_code: Option<String>,
}

/// Names a stream, without keeping it open.
#[derive(Clone, Copy, Debug)]
pub struct StreamId {
    player: PlayerId,
    pub(super) watch: WatchId,
}

impl GameServer {
    /// Opens a stream. Its first news is how its subject stands.
    pub async fn watch(
        self: &Arc<Self>,
        player: PlayerId,
        subject: Subject,
        outlet: Arc<dyn Outlet>,
    ) -> Result<Stream, Denial> {
        let id = WatchId(self.streams_opened.add(1));
        lock(&self.players).add_stream(player, id, Arc::clone(&outlet), self.limits.streams)?;
        let mut stream =
            Stream { games: Arc::clone(self), id: StreamId { player, watch: id }, play: None, match_code: None };

        let is_attending = matches!(subject, Subject::Attended(_));
        match subject {
            Subject::Play(play) | Subject::Attended(play) => {
                let seats = self.seats_of(play, player).await?;
                let watch = Watch { id, seat: Some(seats.seat_of(player)?), is_attending, outlet };
                self.watch_play(stream, play, seats, watch).await
            }
            Subject::Spectated(code, known) => {
                let play = self.play_to_spectate(player, &code, known).await?;
                let watch = Watch { id, seat: None, is_attending, outlet };
                self.watch_play(stream, play.save, Seats::of(&play.record), watch).await
            }
            Subject::Match => {
                let code = self.code_of_match(player).await?;
                lock(&self.match_streams).add(&code, id, player, outlet);
                stream.match_code = Some(code.clone());
                self.lobby_of(&code, player).await?;
                Ok(stream)
            }
            Subject::Nothing => Ok(stream),
        }
    }

    /// Counts a message on a stream against its player's limit. It fails if the server has closed the stream.
    pub fn count_message(&self, stream: StreamId) -> Result<(), Denial> {
        if !lock(&self.players).has_stream(stream.player, stream.watch) {
            return Err(Denial::Interrupted);
        }
        self.count_call(stream.player)
    }

    /// Closes every stream for a reason, and opens no more.
    pub fn close_streams(&self, reason: &Denial) {
        let outlets = lock(&self.players).disconnect_all();
        for outlet in outlets {
            outlet.send(News::Closed(reason.clone()));
        }
    }

    async fn watch_play(
        self: &Arc<Self>,
        mut stream: Stream,
        play: SaveId,
        seats: Seats,
        watch: Watch,
    ) -> Result<Stream, Denial> {
        let visitor = if watch.seat.is_some() { Visitor::Player(stream.id.player) } else { Visitor::Spectator };
        let mut turn = self.wait_for_turn(play, seats, visitor).await;
        turn.load().await?;
        stream.play = Some(play);
        let opening = async move {
            // It is added before the play is compared with the store, so that no notice can fall between the two.
            let newcomer = Some(watch.id);
            turn.games.slots.with_new(play, seats, |slot| Arc::make_mut(&mut slot.watches).push(watch));
            turn.doubt_freshness();
            turn.settle_and_tell(Telling { newcomer, ..Telling::default() }, Certainty::Needed).await?;
            Ok(stream)
        };
        self.backend.finish(opening).await
    }

    /// Returns the play with a spectator code, if this player may watch it now.
    async fn play_to_spectate(&self, player: PlayerId, code: &str, known: Knowledge) -> Result<Summary, Denial> {
        let not_found = || Denial::NotFound("play with that spectator code".to_owned());
        let code = tidy_code(code).ok_or_else(not_found)?;
        let today = self.today();
        let mut permits = self.backend.wait_for_thread(Some(player), Lane::Store).await;
        permits.push(self.backend.queues.wait(Queue::ThreadForSpectators).await);
        let find = self.backend.run(Lane::Store, permits, move |store, _| {
            let play = store.first(Listing::Coded { code: &code })?.ok_or_else(not_found)?;
            let setup = log::setup(&play.record.header).ok_or_else(|| does_not_replay("its setup is unknown"))?;
            ensure_known(&known, &setup)?;
            // Two who play head to head see each other's boards already.
            let is_seed_played_elsewhere = play.record.shares_its_seed() && setup.mode().seats == 1;
            if is_seed_played_elsewhere && is_secret(store, &play, today) && !has_raced_it(store, player, &code)? {
                return Err(Denial::NotNow(
                    "the boards of a race or a daily puzzle are hidden until it is over for everyone",
                ));
            }
            Ok(play)
        });
        find.await
    }
}

/// Returns whether a play is a rival's in the player's own race, and their match lets them watch it.
fn has_raced_it(store: &dyn ServerStore, player: PlayerId, spectator_code: &str) -> Result<bool, StoreError> {
    let Some(code) = store.match_of(player)? else { return Ok(false) };
    let Some(row) = store.read_match(&code)? else { return Ok(false) };
    Ok(HostedMatch::from_row(&code, &row)?.lets_watch(player, spectator_code))
}

impl Stream {
    pub fn id(&self) -> StreamId {
        self.id
    }
}

impl StreamId {
    pub fn player(self) -> PlayerId {
        self.player
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        let games = &self.games;
        let id = self.id.watch;
        let clock = games.time.clock();
        lock(&games.players).remove_stream(self.id.player, id, clock);
        if let Some(play) = self.play {
            games.slots.with(play, |slot| Arc::make_mut(&mut slot.watches).retain(|watch| watch.id != id));
        }
        if let Some(code) = &self.match_code {
            lock(&games.match_streams).remove(code, id);
        }
    }
}
