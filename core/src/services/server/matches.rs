//! Matches: gathering by code, the countdown, live standings, forfeits and rematches.

use super::denial::ensure_known;
use super::{Denial, Hall, News, WatchId};
use crate::games::{Knowledge, Seat, Setup};
use crate::model::{Millis, Outcome, Rank, Status};
use crate::play::{Play, share};
use crate::ports::{Entrant, Lobby, PlayerId, Record, SaveId, Stage, Terms};
use crate::services::saving;

const CODE_LENGTH: usize = 5;
const MOST_RACERS: usize = 8;
const COUNTDOWN: Millis = Millis::seconds(3);
/// How often standings are sent out, if they have changed.
const REVIEW_EVERY: Millis = Millis(200);

pub(super) struct Match {
    setup: Setup,
    stage: Stage,
    /// When the countdown ends, or the deadline comes, by the clock.
    due: Option<Millis>,
    members: Vec<Member>,
    /// Whether its members have yet to hear of a change.
    has_news: bool,
}

struct Member {
    player: PlayerId,
    entrant: Entrant,
    play: Option<(SaveId, Seat)>,
    /// Whether they left the match while their play was going.
    has_forfeited: bool,
    watches: Vec<WatchId>,
}

impl Match {
    fn lobby(&self, code: &str, player: PlayerId, now: Millis) -> Lobby {
        let entrant = |member: &Member| Entrant { is_you: member.player == player, ..member.entrant.clone() };
        Lobby {
            code: code.to_owned(),
            setup: self.setup.clone(),
            stage: self.stage,
            time_left: self.due.map(|due| due - now),
            entrants: self.members.iter().map(entrant).collect(),
            play: self.members.iter().find(|member| member.player == player).and_then(|member| Some(member.play?.0)),
        }
    }

    fn staying(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.entrant.has_left)
    }

    fn member(&mut self, player: PlayerId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.player == player)
    }

    fn go(&mut self, stage: Stage, due: Option<Millis>) {
        (self.stage, self.due, self.has_news) = (stage, due, true);
    }

    /// The lowest leads. A play that is still going counts as if it ended now, behind any that did.
    fn key(&self, outcome: Outcome) -> (bool, bool, Option<Rank>, i128) {
        let ended = Outcome { status: Status::Ended, time: Millis(u64::MAX), ..outcome };
        let rank = if outcome.status.is_over() { outcome } else { ended }.rank(self.setup.mode().ranking);
        let is_beaten = self.setup.mode().seats > 1 && outcome.status == Status::Lost;
        (is_beaten, rank.is_none(), rank, -i128::from(outcome.score))
    }

    /// Whoever forfeited comes after everyone else.
    fn place_members(&mut self) {
        let key = |member: &Member| member.entrant.outcome.map(|outcome| (member.has_forfeited, self.key(outcome)));
        let keys: Vec<_> = self.members.iter().map(key).collect();
        for (member, own) in self.members.iter_mut().zip(&keys) {
            member.entrant.place = own.map(|own| 1 + keys.iter().flatten().filter(|other| **other < own).count() as u8);
        }
    }
}

impl Hall {
    /// A player is in one match at a time, so this leaves any other.
    pub fn host(&mut self, player: PlayerId, setup: Setup) -> Result<Lobby, Denial> {
        if !setup.mode().has_matches() {
            return Err(Denial::Invalid(format!("{} {} cannot be played as a match", setup.game(), setup.mode().name)));
        }
        let codes = std::iter::repeat_with(|| self.letters(CODE_LENGTH)).take(8).collect::<Vec<_>>();
        let code = codes.into_iter().find(|code| !self.matches.contains_key(code));
        let code = code.ok_or(Denial::Limit(self.matches.len() as u64, "matches"))?;
        self.matches.insert(
            code.clone(),
            Match { setup, stage: Stage::Gathering, due: None, members: Vec::new(), has_news: true },
        );
        self.enter(player, &code)
    }

    /// Joining a match again changes nothing.
    pub fn join(&mut self, player: PlayerId, code: &str, known: &Knowledge) -> Result<Lobby, Denial> {
        if let Some(found) = self.matches.get(&share::tidy(code)) {
            ensure_known(known, &found.setup)?;
        }
        self.enter(player, code)
    }

    fn enter(&mut self, player: PlayerId, code: &str) -> Result<Lobby, Denial> {
        let (code, presence) = (share::tidy(code), self.players.get(player)?);
        if presence.match_code.as_ref() == Some(&code) {
            return self.lobby(player);
        }
        let entrant = Entrant { name: presence.name.clone(), ..Entrant::default() };
        let joined = self.matches.get_mut(&code).ok_or_else(|| Denial::NotFound("match with that code".to_owned()))?;
        let seats = if joined.setup.mode().seats > 1 { joined.setup.mode().seats.into() } else { MOST_RACERS };
        match joined.stage {
            Stage::CountingDown | Stage::Playing => return Err(Denial::NotNow("that match has started")),
            _ if joined.staying().count() >= seats => return Err(Denial::NotNow("that match is full")),
            _ => joined.members.retain(|member| !member.entrant.has_left),
        }
        joined.members.push(Member { player, entrant, play: None, has_forfeited: false, watches: Vec::new() });
        joined.has_news = true;
        self.withdraw(player)?;
        self.players.get(player)?.match_code = Some(code);
        self.lobby(player)
    }

    /// After a match, being ready asks for a rematch.
    pub fn set_ready(&mut self, player: PlayerId, is_ready: bool) -> Result<Lobby, Denial> {
        let own = self.match_of(player)?.1;
        if own.stage != Stage::Playing {
            own.member(player).into_iter().for_each(|member| member.entrant.is_ready = is_ready);
            own.has_news = true;
        }
        self.lobby(player)
    }

    /// Leaves the player's match, if they are in one. A play that is going is forfeited.
    pub fn withdraw(&mut self, player: PlayerId) -> Result<(), Denial> {
        if let Some(code) = self.players.get(player)?.match_code.take() {
            self.dismiss(&code, player);
            self.review(&code);
        }
        Ok(())
    }

    pub fn lobby(&mut self, player: PlayerId) -> Result<Lobby, Denial> {
        let (code, now) = (self.match_of(player)?.0, self.clock.now());
        self.review(&code);
        Ok(self.match_of(player)?.1.lobby(&code, player, now))
    }

    pub(super) fn watch_match(&mut self, player: PlayerId, id: WatchId) -> Result<(), Denial> {
        let lobby = self.lobby(player)?;
        self.match_of(player)?.1.member(player).into_iter().for_each(|member| member.watches.push(id));
        self.news.push((id, News::Match(lobby)));
        Ok(())
    }

    fn match_of(&mut self, player: PlayerId) -> Result<(String, &mut Match), Denial> {
        let code = self.players.get(player)?.match_code.clone().unwrap_or_default();
        let own = self.matches.get_mut(&code).ok_or_else(not_in_a_match)?;
        Ok((code, own))
    }

    fn dismiss(&mut self, code: &str, player: PlayerId) {
        let Some(left) = self.matches.get_mut(code) else { return };
        left.has_news = true;
        let Some(member) = left.member(player) else { return };
        (member.entrant.has_left, member.entrant.is_ready) = (true, false);
        self.news.extend(member.watches.drain(..).map(|id| (id, News::Cut(not_in_a_match()))));
        if let Some((play, seat)) = member.play {
            let request = super::Request { play, seat: Some(seat), action_id: None, change: super::Change::Leave };
            // If the play cannot be loaded, its deadline ends it.
            let had_ended = self.change(player, request).is_ok_and(|answer| answer.refusal.is_some());
            let member = self.matches.get_mut(code).and_then(|left| left.member(player));
            member.into_iter().for_each(|member| member.has_forfeited = !had_ended);
        }
    }

    pub(super) fn review_matches(&mut self) {
        self.next_review = self.clock.now() + REVIEW_EVERY;
        self.matches.keys().cloned().collect::<Vec<_>>().iter().for_each(|code| self.review(code));
    }

    /// Moves a match on, and tells its members of any change.
    fn review(&mut self, code: &str) {
        let now = self.clock.now();
        let members = self.matches.get(code).into_iter().flat_map(Match::staying).map(|member| member.player);
        let is_gone = |player: &PlayerId| self.players.is_away_since(*player, now - self.limits.absence);
        for player in members.filter(is_gone).collect::<Vec<_>>() {
            self.players.get(player).into_iter().for_each(|presence| presence.match_code = None);
            self.dismiss(code, player);
        }
        let Some(mut reviewed) = self.matches.remove(code) else { return };
        let are_ready = reviewed.staying().count() >= 2 && reviewed.staying().all(|member| member.entrant.is_ready);
        match reviewed.stage {
            Stage::Playing => self.update_standings(&mut reviewed),
            Stage::Gathering | Stage::Finished if are_ready => {
                reviewed.members.iter_mut().for_each(|member| {
                    (member.play, member.entrant.outcome, member.entrant.place) = (None, None, None)
                });
                reviewed.go(Stage::CountingDown, Some(now + COUNTDOWN));
            }
            Stage::CountingDown if !are_ready => reviewed.go(Stage::Gathering, None),
            // If the store fails, the next review tries again.
            Stage::CountingDown if reviewed.due <= Some(now) => _ = self.deal(&mut reviewed),
            _ => {}
        }
        reviewed.members.retain(|member| !member.entrant.has_left || member.play.is_some());
        if let Some(due) = reviewed.due.filter(|due| *due > now) {
            self.next_review = self.next_review.min(due);
        }
        reviewed.members.iter_mut().for_each(|member| member.watches.retain(|id| self.watches.contains_key(id)));
        if std::mem::take(&mut reviewed.has_news) {
            for member in &reviewed.members {
                self.news.extend(
                    member.watches.iter().map(|id| (*id, News::Match(reviewed.lobby(code, member.player, now)))),
                );
            }
        }
        if reviewed.staying().next().is_some() {
            self.matches.insert(code.to_owned(), reviewed);
        }
    }

    fn deal(&mut self, dealt: &mut Match) -> Result<(), Denial> {
        dealt.members.retain(|member| !member.entrant.has_left);
        let (play, time) = (Play::new(dealt.setup.clone(), self.entropy.seed()), self.limits.match_time);
        let mut seats = Vec::new();
        for table in dealt.members.chunks(dealt.setup.mode().seats.into()) {
            let (player, guest) = (table[0].player, table.get(1).map(|member| member.player));
            let record =
                Record { player, guest, terms: Terms::Match, deadline: Some(time), ..saving::record(&play, None) };
            let save = self.seat_players(play.clone(), record)?;
            seats.extend(play.seats().map(|seat| (save, seat)));
        }
        for (member, seat) in dealt.members.iter_mut().zip(seats) {
            (member.play, member.entrant.is_ready) = (Some(seat), false);
        }
        dealt.go(Stage::Playing, Some(self.clock.now() + time));
        self.update_standings(dealt);
        Ok(())
    }

    fn update_standings(&mut self, played: &mut Match) {
        let mut has_changed = false;
        for member in &mut played.members {
            let outcome = member.play.and_then(|(play, seat)| Some(self.load(play).ok()?.live.play.outcome(seat)));
            // The time of a play that is going would make news of every review.
            let outcome = outcome.map(|outcome| Outcome {
                time: if outcome.status.is_over() { outcome.time } else { Millis::ZERO },
                ..outcome
            });
            has_changed |= outcome.is_some() && std::mem::replace(&mut member.entrant.outcome, outcome) != outcome;
        }
        if has_changed {
            played.has_news = true;
            played.place_members();
        }
        if played.members.iter().all(|member| member.entrant.outcome.is_some_and(|outcome| outcome.status.is_over())) {
            played.go(Stage::Finished, None);
        }
    }
}

fn not_in_a_match() -> Denial {
    Denial::NotFound("match that you are in".to_owned())
}
