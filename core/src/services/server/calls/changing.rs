//! Carries out a player's request in one of their plays, and makes the reply.

use crate::ports::{PlayerId, SaveId, StoreError};
use crate::services::server::denial::Denial;
use crate::services::server::hosted_match::Seating;
use crate::services::server::hosted_play::Changed;
use crate::services::server::inbox::Delivery;
use crate::services::server::prediction::Prediction;
use crate::services::server::requests::{Answer, Change, Request};
use crate::services::server::state::GameServer;

impl GameServer {
    /// Returns one of a player's plays as it now stands.
    pub fn look(&mut self, player: PlayerId, play: SaveId) -> Result<Answer, Denial> {
        self.change(player, Request::new(play, Change::Look))
    }

    /// Makes a change, and returns the play as the player's own seat then sees it.
    pub fn change(&mut self, player: PlayerId, request: Request) -> Result<Answer, Denial> {
        let Request { play, seat, action_id, change } = request;
        let now = self.clock.now();
        let hosted = self.load(play)?;
        let own_seat = hosted.seat_of(player)?;
        let acting_seat = hosted.acting_seat(own_seat, seat)?;

        hosted.settle(now);
        let changed = match hosted.change(acting_seat, change, action_id, now) {
            Ok(changed) => changed,
            Err(denial) => {
                // Settling may have moved the play on, and that must still be stored and told.
                self.wake(play);
                return Err(denial);
            }
        };

        let prediction = hosted.predict(now);
        let delivery = self.events_for_reply(Seating { play, seat: own_seat }, &prediction, &changed, action_id)?;
        self.announce(play, &prediction, Some(own_seat));

        let mut answer = self.answer(play, &prediction, Some(own_seat)).ok_or(StoreError::Missing)?;
        answer.snapshot.events = delivery.events;
        answer.snapshot.has_gap = delivery.has_gap;
        answer.is_repeat = matches!(changed, Changed::Repeated { .. });
        match changed {
            Changed::Done { hint } | Changed::Repeated { hint } => answer.snapshot.hint = hint,
            Changed::Refused(refusal) => answer.refusal = Some(refusal),
        }
        Ok(answer)
    }

    /// Returns all that has happened since a seat's last reply, and for a retry, what its first reply told.
    fn events_for_reply(
        &mut self,
        to: Seating,
        prediction: &Prediction,
        changed: &Changed,
        action_id: Option<u64>,
    ) -> Result<Delivery, StoreError> {
        let latest = prediction.events_for(to.seat);
        let is_retry = matches!(changed, Changed::Repeated { .. });
        // A stream that a seat is played over has told it everything already, or has given it a fresh view. Its client
        // would act a retry's events out a second time.
        if self.is_attended(to.play, to.seat) {
            return Ok(Delivery { events: latest.collect(), has_gap: is_retry });
        }

        self.answered.push(to);
        let hosted = self.plays.get_mut(&to.play).ok_or(StoreError::Missing)?;
        let inbox = hosted.inbox(to.seat);
        if is_retry && let Some(id) = action_id {
            inbox.put_back(id);
        }
        // An action that is refused does not use its id up.
        let used_id = if matches!(changed, Changed::Refused(_)) { None } else { action_id };
        Ok(inbox.deliver(latest, used_id))
    }
}
