//! All that a server's players have sent and been told, to be checked against its store at the end.

use std::collections::{BTreeMap, BTreeSet};

use huebox_core::log::{Assist, Step};
use huebox_core::ports::{ClockState, Lobby, SaveId, StoredPlay, Terms};
use huebox_core::server::Answer;
use huebox_core::{GameId, Outcome, Play, Seat};

use super::audit::{self, is_logged_as};
use super::machine::Machine;

/// One action or assist in one play.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct StepId {
    play: SaveId,
    action_id: u64,
}

#[derive(Default)]
pub(super) struct Ledger {
    /// Every action and assist that was sent. Its index is its id.
    sent: Vec<Step>,
    /// Those that a player was told had been taken.
    acknowledged: BTreeSet<StepId>,
    /// Every play that a player was told of.
    plays: BTreeSet<SaveId>,
    /// The outcomes of each play that a player was told was over.
    results: BTreeMap<SaveId, Vec<Outcome>>,
    /// How many plays have been asked for, each under an id of its own.
    starts: u64,
    /// How many callers for a quick match were told of their rival.
    paired: u64,
    /// The codes that somebody has tried to join by.
    pub(super) codes_tried: BTreeSet<String>,
    /// The code of the last match that anyone was in, for others to join.
    pub(super) last_match_code: Option<String>,
}

impl Ledger {
    /// Notes a step that is about to be sent, and returns the id to send with it.
    pub(super) fn note_sent(&mut self, step: Step) -> u64 {
        let action_id = self.sent.len() as u64;
        self.sent.push(step);
        action_id
    }

    /// Notes a start that is about to be asked for, and returns the id to send with it.
    pub(super) fn note_start(&mut self) -> u64 {
        self.starts += 1;
        self.starts
    }

    /// Notes an answer that has reached a player. `action_id` is that of the request which it answers.
    pub(super) fn note_answer(&mut self, play: SaveId, answer: &Answer, action_id: Option<u64>) {
        self.plays.insert(play);
        if let Some(action_id) = action_id
            && answer.refusal.is_none()
        {
            self.acknowledged.insert(StepId { play, action_id });
        }
        let outcomes = &answer.snapshot.outcomes;
        if let Some(told) = self.results.get(&play) {
            assert_eq!(told, outcomes, "a result changed after it was told");
        } else if answer.snapshot.is_over() {
            self.results.insert(play, outcomes.clone());
        }
    }

    /// Checks the answer to a call for a quick match: the caller is seated for their game, with at most one stranger.
    pub(super) fn note_quick_match(&mut self, game: GameId, lobby: &Lobby) {
        assert!(lobby.is_quick && lobby.setup.game() == game, "a quick match of {game} gave {lobby:?}");
        let seated = || lobby.entrants.iter().filter(|entrant| !entrant.has_left);
        let may_have_guests = self.codes_tried.contains(&lobby.code);
        assert!(seated().count() <= 2 || may_have_guests, "a quick match has a crowd: {lobby:?}");
        assert_eq!(seated().filter(|entrant| entrant.is_you).count(), 1, "{lobby:?}");
        if seated().count() == 2 {
            self.paired += 1;
        }
    }

    /// Panics unless the store has all that players were told, and nothing that they did not send.
    ///
    /// It also adds the stored plays and the acknowledged steps to the machine's counts.
    pub(super) fn check(&self, machine: &Machine) {
        let all_stored = audit::replay_all(machine);
        audit::count(machine, &all_stored);
        let mut applied = BTreeSet::new();
        let mut ranked_dailies = BTreeSet::new();
        for (stored, play) in &all_stored {
            self.check_steps(stored, play, &mut applied);
            if let Some(told) = self.results.get(&stored.summary.save) {
                let outcomes: Vec<Outcome> = play.seats().map(|seat| play.outcome(seat)).collect();
                assert_eq!(*told, outcomes, "a result that was told was lost");
            }
            assert_ne!(stored.summary.progress.clock_state, ClockState::RunningToEvent, "a timed play was never ended");
            let record = &stored.summary.record;
            if record.day.is_some() && record.terms == Terms::Ranked {
                let is_first_try = ranked_dailies.insert((record.player, record.day, &record.game));
                assert!(is_first_try, "a second try was ranked");
            }
        }
        assert_eq!(self.acknowledged.difference(&applied).next(), None, "an acknowledged action was lost");
        let stored_plays = all_stored.iter().map(|(stored, _)| stored.summary.save).collect();
        assert!(self.plays.is_subset(&stored_plays), "a play was lost");
        let alone = all_stored.iter().map(|(stored, _)| &stored.summary.record);
        let started = alone.filter(|record| record.day.is_none() && record.terms != Terms::Match).count();
        assert!(started as u64 <= self.starts, "a start that was repeated made another play");
        machine.counts().paired += self.paired;
        machine.counts().acknowledged += self.acknowledged.len() as u64;
    }

    /// Checks that each of a play's steps was sent, and is there only once. It adds them to `applied`.
    fn check_steps(&self, stored: &StoredPlay, play: &Play, applied: &mut BTreeSet<StepId>) {
        for (entry, line) in play.entries().iter().zip(&stored.lines) {
            let is_a_bots = stored.summary.record.rival.is_some() && entry.seat != Seat::FIRST;
            let is_sent_without_an_id = matches!(entry.step, Step::Leave | Step::Assist(Assist::Pause));
            if is_a_bots || is_sent_without_an_id {
                continue;
            }
            let action_id = line.action_id.expect("an action was stored that nobody sent");
            let is_new = applied.insert(StepId { play: stored.summary.save, action_id });
            assert!(is_new, "action {action_id} was applied twice");
            let sent = &self.sent[action_id as usize];
            assert!(is_logged_as(sent, &entry.step), "{sent:?} became {entry:?}");
        }
    }
}
