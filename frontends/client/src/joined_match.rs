//! The online match that the player is in, as it was last heard of.

use huebox_core::ports::{Entrant, Lobby, Stage};
use huebox_core::{Millis, Ranking, Status};
use huebox_text::text;

pub struct JoinedMatch {
    pub lobby: Lobby,
    /// The client's time when the lobby came.
    pub(crate) received: Millis,
}

impl JoinedMatch {
    /// Returns the time until the start while counting down, and until the deadline while playing.
    pub fn time_left(&self, now: Millis) -> Option<Millis> {
        self.lobby.time_left.map(|left| left - (now - self.received))
    }

    pub fn you(&self) -> Option<&Entrant> {
        self.lobby.entrants.iter().find(|entrant| entrant.is_you)
    }

    /// Returns whether a round is on that the player has not finished.
    pub fn are_you_playing(&self) -> bool {
        let outcome = self.you().and_then(|you| you.outcome);
        self.lobby.stage == Stage::Playing && !outcome.is_some_and(|outcome| outcome.status.is_over())
    }

    /// Returns the entrants by place, with those who have none last.
    pub fn ranked(&self) -> Vec<&Entrant> {
        let mut entrants: Vec<&Entrant> = self.lobby.entrants.iter().collect();
        entrants.sort_by_key(|entrant| entrant.place.unwrap_or(u8::MAX));
        entrants
    }

    pub fn lacks_a_rival(&self) -> bool {
        self.lobby.entrants.iter().filter(|entrant| !entrant.has_left).count() < 2
    }

    /// Words an entrant's result so far. It is empty before a round has begun.
    pub fn result_of(&self, entrant: &Entrant) -> String {
        let Some(outcome) = entrant.outcome else {
            return String::new();
        };
        match (outcome.status, self.lobby.setup.mode().ranking) {
            (Status::Won, Ranking::Match) => text!("entrant-won"),
            (Status::Lost, Ranking::Match) => text!("entrant-lost"),
            (Status::Ended, Ranking::Match) => text!("entrant-ended"),
            (Status::Playing, _) if outcome.score == 0 && outcome.moves > 0 => text!("moves", count = outcome.moves),
            (Status::Won, ranking) => huebox_text::result(&outcome, ranking),
            _ => huebox_text::number(outcome.score),
        }
    }

    /// Says in a word whether an entrant has left, is ready or is playing. It is empty if none of those is so.
    pub fn state_of(&self, entrant: &Entrant) -> String {
        let is_unfinished = entrant.outcome.is_some_and(|outcome| !outcome.status.is_over());
        if entrant.has_left {
            text!("entrant-left")
        } else if entrant.is_ready {
            text!("entrant-ready")
        } else if self.lobby.stage == Stage::Playing && is_unfinished {
            text!("entrant-playing")
        } else {
            String::new()
        }
    }
}
