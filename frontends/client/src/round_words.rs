//! Says what happens to the others in a round of a match, and at its end who won and why.

use huebox_core::ports::{Entrant, Forfeit};
use huebox_core::{Outcome, Ranking, Status};
use huebox_text::{player_name, text};

use crate::games::Verdict;
use crate::joined_match::JoinedMatch;

impl JoinedMatch {
    /// Says who won the round that is over, and why.
    pub(crate) fn verdict(&self) -> Verdict {
        let ranked = self.ranked();
        let (Some(you), Some(winner)) = (self.you(), ranked.first()) else {
            return Verdict::default();
        };
        let behind = || ranked.iter().copied().find(|entrant| entrant.place > Some(1));
        let loser = if you.place > Some(1) { Some(you) } else { behind() };
        let winner = if you.place == Some(1) { you } else { winner };
        let is_shared = ranked.iter().filter(|entrant| entrant.place == Some(1)).count() > 1;
        let headline = match (you.place, loser) {
            (None, _) => text!("round-over"),
            (_, None) if ranked.len() == 1 => text!("round-over"),
            (_, None) => text!("round-drawn"),
            (Some(1), _) if is_shared => text!("round-you-share"),
            (Some(1), _) => text!("round-you-win"),
            _ if ranked.len() == 2 => text!("round-rival-wins", name = player_name(&winner.name)),
            (Some(place), _) => text!("round-you-came", place = huebox_text::place(place.into())),
        };
        let detail = match loser {
            Some(loser) => self.reason(winner, loser),
            None if is_shared => text!("reason-level"),
            None => String::new(),
        };
        Verdict { headline, detail, suggestion: None }
    }

    /// Returns whether the round was head to head and played to its end, so that only its game can say how it was won.
    pub(crate) fn was_decided_on_the_board(&self) -> bool {
        self.lobby.setup.mode().seats > 1 && self.lobby.entrants.iter().all(|entrant| entrant.forfeit.is_none())
    }

    /// Says why one entrant came before another.
    fn reason(&self, winner: &Entrant, loser: &Entrant) -> String {
        let ranking = self.lobby.setup.mode().ranking;
        let [better, worse] = [winner, loser].map(|entrant| entrant.outcome.unwrap_or_default());
        if let Some(forfeit) = loser.forfeit
            && (forfeit.is_walking_out() || winner.forfeit.is_none())
        {
            return about(loser, key_of(forfeit));
        }
        let name = name_of(winner);
        let is_by_score = ranking == Ranking::Score || better.status != Status::Won;
        if ranking == Ranking::Match {
            text!("reason-head-to-head", name = name, time = huebox_text::clock(better.time))
        } else if is_by_score && better.score > worse.score {
            text!("reason-score", name = name, better = better.score, worse = worse.score)
        } else if better.status == Status::Won && worse.status != Status::Won {
            text!("reason-only-one-won", name = name)
        } else if ranking == Ranking::Moves && better.moves < worse.moves {
            text!("reason-moves", name = name, better = better.moves, worse = worse.moves)
        } else {
            let key = if ranking == Ranking::Time { "reason-time" } else { "reason-sooner" };
            text!(key, name = name, better = exact_time(better), worse = exact_time(worse))
        }
    }

    /// Says how the player's own play ended while others are still playing, and who those are.
    pub(crate) fn waiting_words(&self) -> String {
        let mut sentences = Vec::new();
        if let Some(you) = self.you() {
            sentences.extend(you.forfeit.map(|forfeit| about(you, key_of(forfeit))));
        }
        let playing: Vec<&Entrant> = self.rivals().filter(|rival| self.is_playing(rival)).collect();
        if let Some(first) = playing.first() {
            sentences.push(text!("round-still-playing", name = player_name(&first.name), count = playing.len()));
        }
        sentences.join(" ")
    }

    /// Says what has become of the others since the match stood as it did `before`, while the round goes on.
    pub(crate) fn news_since(&self, before: &Self) -> Vec<String> {
        let mut news = Vec::new();
        // Nobody is added or taken out during a round, so each entrant keeps their place in the list.
        for (now, then) in self.lobby.entrants.iter().zip(&before.lobby.entrants).filter(|(now, _)| !now.is_you) {
            let name = player_name(&now.name);
            if let Some(forfeit) = now.forfeit.filter(|_| then.forfeit.is_none()) {
                news.push(about(now, key_of(forfeit)));
            } else if before.is_playing(then) && !self.is_playing(now) && now.forfeit.is_none() {
                news.push(text!("news-finished", name = name, result = self.result_of(now)));
            } else if let (Some(left), None) = (now.time_to_return, then.time_to_return) {
                news.push(text!("news-dropped", name = name, seconds = left.seconds_rounded_up()));
            } else if then.time_to_return.is_some() && now.time_to_return.is_none() && !now.has_left {
                news.push(text!("news-back", name = name));
            }
        }
        news
    }
}

fn key_of(forfeit: Forfeit) -> &'static str {
    match forfeit {
        Forfeit::GaveUp => "reason-gave-up",
        Forfeit::Left => "reason-left",
        Forfeit::Dropped => "reason-dropped",
        Forfeit::OutOfTime => "reason-out-of-time",
    }
}

fn about(entrant: &Entrant, key: &str) -> String {
    text!(key, name = name_of(entrant))
}

fn name_of(entrant: &Entrant) -> String {
    if entrant.is_you { text!("you") } else { player_name(&entrant.name) }
}

fn exact_time(outcome: Outcome) -> String {
    huebox_text::measure(outcome.time.0, Ranking::Time)
}
