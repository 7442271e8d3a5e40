//! Gives out the logs of plays.

use crate::games::Seat;
use crate::play::log;
use crate::ports::{PlayerId, SaveId};
use crate::services::server::denial::Denial;
use crate::services::server::state::GameServer;

impl GameServer {
    /// Returns the log of one of the player's own plays, or of anyone's ranked play, once its seed is no secret.
    pub fn export(&mut self, player: PlayerId, play: SaveId) -> Result<String, Denial> {
        let hosted = self.load(play)?;
        let is_ranked = hosted.record.terms.can_be_ranked() && hosted.live.play.rank(Seat::FIRST).is_some();
        let is_own = hosted.seat_of(player).is_ok();
        if !is_ranked && !is_own {
            return Err(Denial::NotYours);
        }
        self.wake(play);
        match self.plays.get(&play) {
            Some(hosted) if !self.is_secret(hosted) => Ok(log::export(&hosted.live.play)),
            _ => Err(Denial::NotNow(
                "the log holds a seed that is secret until every play on it has ended, or a daily puzzle's day has",
            )),
        }
    }
}
