//! The online match that the player is in, as it was last heard of.

use huebox_core::ports::{Entrant, Forfeit, Lobby, Stage};
use huebox_core::{Millis, Ranking, Setup, Status};
use huebox_text::text;

use crate::games::{Figure, FigureValue};

/// With this much of a round left or less, its deadline is urgent.
const LAST_OF_A_ROUND: Millis = Millis::seconds(30);
/// A play's clock and its round's come in different messages, so they can be this far apart and still mean one time.
const CLOCKS_DIFFER_BY: Millis = Millis::seconds(2);

pub struct JoinedMatch {
    pub lobby: Lobby,
    /// The client's time when the lobby came.
    pub(crate) received: Millis,
    /// What the host has just picked, until the server says the same.
    pub(crate) picked: Option<Setup>,
}

impl JoinedMatch {
    /// Returns what the next round plays, or the one that is on.
    pub fn setup(&self) -> &Setup {
        self.picked.as_ref().unwrap_or(&self.lobby.setup)
    }

    /// Returns the time until the start while counting down, and until the deadline while playing.
    pub fn time_left(&self, now: Millis) -> Option<Millis> {
        self.left_of(self.lobby.time_left, now)
    }

    /// Returns the time until the round's deadline, unless one of the play's own figures counts down to an earlier end.
    pub fn deadline(&self, figures_of_the_play: &[Figure], now: Millis) -> Option<Figure> {
        let left = self.time_left(now).filter(|_| self.lobby.stage == Stage::Playing)?;
        let ends_first =
            |figure: &Figure| matches!(figure.value, FigureValue::Countdown(own) if own <= left + CLOCKS_DIFFER_BY);
        if figures_of_the_play.iter().any(ends_first) {
            return None;
        }
        let figure = Figure::words(text!("round-ends-in"), huebox_text::countdown(left));
        Some(figure.urgent_if(left <= LAST_OF_A_ROUND))
    }

    pub(crate) fn bot_offered_in(&self, now: Millis) -> Option<Millis> {
        self.left_of(self.lobby.bot_offered_in, now)
    }

    /// Returns how long a rival who has dropped has left to come back.
    pub fn time_to_return(&self, entrant: &Entrant, now: Millis) -> Option<Millis> {
        self.left_of(entrant.time_to_return, now).filter(|_| !entrant.is_you)
    }

    /// Returns what is left now of a time that was left when the lobby came.
    fn left_of(&self, time: Option<Millis>, now: Millis) -> Option<Millis> {
        time.map(|left| left - (now - self.received))
    }

    pub fn you(&self) -> Option<&Entrant> {
        self.lobby.entrants.iter().find(|entrant| entrant.is_you)
    }

    /// Returns the others who have not left.
    pub(crate) fn rivals(&self) -> impl Iterator<Item = &Entrant> {
        self.lobby.entrants.iter().filter(|entrant| !entrant.is_you && !entrant.has_left)
    }

    /// Returns whether a round is on that the player has not finished.
    pub(crate) fn are_you_playing(&self) -> bool {
        self.you().is_some_and(|you| self.is_playing(you))
    }

    pub(crate) fn is_playing(&self, entrant: &Entrant) -> bool {
        self.lobby.stage == Stage::Playing && !entrant.outcome.is_some_and(|outcome| outcome.status.is_over())
    }

    pub(crate) fn is_between_rounds(&self) -> bool {
        self.lobby.stage.is_between_rounds()
    }

    /// Returns whether it is a quick match that has yet to find the player a rival.
    pub(crate) fn is_looking_for_a_rival(&self) -> bool {
        self.lobby.is_quick && self.lobby.stage == Stage::Gathering && self.lacks_a_rival()
    }

    /// Returns whether the player may change what is played just now.
    pub fn may_you_pick(&self) -> bool {
        self.you().is_some_and(|you| you.is_host) && self.is_between_rounds() && !self.is_looking_for_a_rival()
    }

    /// Returns the entrants by place, with those who have none last.
    pub fn ranked(&self) -> Vec<&Entrant> {
        let mut entrants: Vec<&Entrant> = self.lobby.entrants.iter().collect();
        entrants.sort_by_key(|entrant| entrant.place.unwrap_or(u8::MAX));
        entrants
    }

    pub fn lacks_a_rival(&self) -> bool {
        self.rivals().next().is_none()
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
            (Status::Playing, Ranking::Match) => text!("moves", count = outcome.moves),
            (Status::Playing, _) if outcome.score == 0 && outcome.moves > 0 => text!("moves", count = outcome.moves),
            (Status::Won, ranking) => huebox_text::result(&outcome, ranking),
            _ => huebox_text::number(outcome.score),
        }
    }

    /// Says in a word or two what has become of an entrant, if they are not simply there or playing.
    pub fn news_of(&self, entrant: &Entrant, now: Millis) -> Option<String> {
        if let Some(left) = self.time_to_return(entrant, now) {
            return Some(text!("entrant-away", time = huebox_text::countdown(left)));
        }
        let has_finished = self.lobby.stage == Stage::Playing && !self.is_playing(entrant);
        let key = match entrant.forfeit {
            Some(Forfeit::Dropped) if entrant.has_left => "entrant-dropped",
            _ if entrant.has_left => "entrant-left",
            _ if entrant.is_ready && !entrant.is_bot => "entrant-ready",
            Some(Forfeit::Dropped) => "entrant-dropped",
            Some(Forfeit::GaveUp | Forfeit::Left) => "entrant-gave-up",
            Some(Forfeit::OutOfTime) => "entrant-out-of-time",
            None if has_finished => "entrant-finished",
            None => return None,
        };
        Some(text!(key))
    }

    /// Says in a word or two how an entrant stands. It may be empty.
    pub fn state_of(&self, entrant: &Entrant, now: Millis) -> String {
        match self.news_of(entrant, now) {
            Some(news) => news,
            None if entrant.is_bot => text!("entrant-bot"),
            None if self.is_playing(entrant) => text!("entrant-playing"),
            None if entrant.is_host && !self.lobby.is_quick && self.lobby.stage == Stage::Gathering => {
                text!("entrant-host")
            }
            None => String::new(),
        }
    }

    /// Words how many rounds an entrant has won, once the series has had one.
    pub fn wins_of(&self, entrant: &Entrant) -> Option<String> {
        (self.lobby.rounds_played > 0).then(|| text!("entrant-wins", wins = entrant.wins))
    }
}
