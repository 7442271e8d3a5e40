//! Finds out who has gone from a match, and who is only away.

use crate::model::Millis;
use crate::ports::{Forfeit, MatchRow, PlayerId, ServerStore, StoreError};
use crate::services::server::hosted_match::HostedMatch;
use crate::services::server::locking::lock;
use crate::services::server::state::GameServer;
use crate::services::server::timekeeping::Moment;

/// The others are told that a player is away once a sixth of the allowed absence has passed. That is well over the
/// time between a server's reports of whom it has seen.
const PARTS_OF_AN_ABSENCE: u64 = 6;
/// Servers differ a little on when a player was last heard of. So small a difference is not worth a write.
const LEAST_CORRECTION: Millis = Millis::seconds(1);

impl GameServer {
    /// Notes who is away from a match. It dismisses those who have left or have been away too long, and returns them.
    pub(super) fn follow_absences(
        &self,
        store: &mut dyn ServerStore,
        hosted: &mut HostedMatch,
        row: &MatchRow,
        now: Moment,
    ) -> Result<Vec<PlayerId>, StoreError> {
        let mut leavers = Vec::new();
        for player in hosted.players() {
            let Some(membership) = row.members.iter().find(|membership| membership.player == player) else {
                hosted.dismiss(player, Forfeit::Left);
                leavers.push(player);
                continue;
            };
            let allowed = hosted.absence_allowed(player, self.limits.absence);
            let Some(member) = hosted.member_mut(player) else { continue };
            let seen_here = lock(&self.players).seen_ago(player, now.clock).map(|ago| now.date - ago);
            let last_seen = seen_here.unwrap_or_default().max(membership.seen);
            let away_since = self.away_since(last_seen, member.away_since, now);
            match (member.away_since, away_since) {
                (Some(before), Some(since)) if since < before + LEAST_CORRECTION => {}
                (Some(_), None) => {
                    // The other servers must know at once, or their next review would have the player away again.
                    store.note_seen(&[(player, last_seen)])?;
                    member.away_since = None;
                }
                _ => member.away_since = away_since,
            }
            if away_since.is_some_and(|since| since + allowed < now.date) {
                hosted.dismiss(player, Forfeit::Dropped);
                leavers.push(player);
            }
        }
        Ok(leavers)
    }

    /// Returns the date since which a member has been away, if they are. `before` is what the last review found.
    ///
    /// Time in which this server could not be reached does not count. The date only ever moves on, so that servers which
    /// disagree on it do not undo each other's reviews.
    fn away_since(&self, last_seen: Millis, before: Option<Millis>, now: Moment) -> Option<Millis> {
        let worth_telling = Millis(self.limits.absence.0 / PARTS_OF_AN_ABSENCE);
        let silent_for = now.date - last_seen;
        if silent_for <= worth_telling {
            return None;
        }
        let away_for = silent_for.min(now.clock - lock(&self.schedule).steady_since);
        let since = now.date - away_for;
        match before {
            Some(before) => Some(since.max(before)),
            None => (away_for > worth_telling).then_some(since),
        }
    }
}
