//! Carries out a player's request in one of their plays, and makes the reply.

use std::sync::Arc;

use super::stepping::{Certainty, Stored};
use super::turns::{Turn, Visitor};
use super::watching::StreamId;
use crate::games::Seat;
use crate::model::Millis;
use crate::ports::{PlayerId, SaveId};
use crate::services::server::denial::Denial;
use crate::services::server::hosted_play::{AnswerSource, SeatedChange, Telling};
use crate::services::server::news::WatchId;
use crate::services::server::requests::{Answer, Change, Request};
use crate::services::server::state::GameServer;

/// A request whose turn has come.
struct ReadyRequest {
    turn: Turn,
    own_seat: Seat,
    asked: SeatedChange,
}

impl GameServer {
    /// Returns one of a player's plays as it now stands.
    pub async fn look(self: &Arc<Self>, player: PlayerId, play: SaveId) -> Result<Answer, Denial> {
        self.change(player, Request::new(play, Change::Look)).await
    }

    /// Makes a change, and returns the play as the player's own seat then sees it.
    ///
    /// If the future is dropped, the change is either never begun, or stored and told to the watchers all the same.
    pub async fn change(self: &Arc<Self>, player: PlayerId, request: Request) -> Result<Answer, Denial> {
        let ready = self.wait_until_ready(player, request).await?;
        self.backend.finish(ready.carry_out(None, |answer, _| answer)).await
    }

    /// Makes a change that was asked for over a stream.
    ///
    /// `deliver` gets the answer before the stream gets any later news, and whether the stream has missed some events.
    pub async fn change_over_stream(
        self: &Arc<Self>,
        stream: StreamId,
        request: Request,
        deliver: impl FnOnce(Answer, bool) + Send + 'static,
    ) -> Result<(), Denial> {
        let ready = self.wait_until_ready(stream.player(), request).await?;
        self.backend.finish(ready.carry_out(Some(stream.watch), deliver)).await
    }

    /// Brings one of a player's plays up to the present, and returns the time that its log has then reached.
    pub(super) async fn settled_time(self: &Arc<Self>, player: PlayerId, play: SaveId) -> Result<Millis, Denial> {
        let mut turn = self.wait_until_ready(player, Request::new(play, Change::Look)).await?.turn;
        let settling = async move {
            turn.settle_and_tell(Telling::default(), Certainty::Needed).await?;
            Ok(turn.hosted()?.play().now())
        };
        self.backend.finish(settling).await
    }

    async fn wait_until_ready(self: &Arc<Self>, player: PlayerId, request: Request) -> Result<ReadyRequest, Denial> {
        let Request { play, seat, action_id, change } = request;
        let seats = self.seats_of(play, player).await?;
        let own_seat = seats.seat_of(player)?;
        let asked = SeatedChange { seat: seats.acting_seat(own_seat, seat)?, change, action_id };
        let mut turn = self.wait_for_turn(play, seats, Visitor::Player(player)).await;
        turn.load().await?;
        Ok(ReadyRequest { turn, own_seat, asked })
    }
}

impl ReadyRequest {
    async fn carry_out<T>(
        mut self,
        stream: Option<WatchId>,
        deliver: impl FnOnce(Answer, bool) -> T,
    ) -> Result<T, Denial> {
        let action_id = self.asked.action_id;
        let is_only_a_look = self.asked.change == Change::Look;
        let Stored { changed, is_news, is_slow } = self.turn.change_and_store(self.asked, Certainty::Needed).await?;
        match changed {
            Ok(changed) => {
                // A watcher gets a message for each action, even one that the rules refuse.
                let is_news = is_news || !is_only_a_look;
                let reply = Some(AnswerSource { seat: self.own_seat, action_id, changed, stream });
                let told = self.turn.tell(Telling { is_news, newcomer: None, reply }, is_slow).await?;
                Ok(deliver(told.answer.ok_or(Denial::Interrupted)?, told.skipped))
            }
            Err(denial) => {
                // Time may have moved the play on, and that must still be told.
                Box::pin(self.turn.tell(Telling { is_news, ..Telling::default() }, is_slow)).await?;
                Err(denial)
            }
        }
    }
}
