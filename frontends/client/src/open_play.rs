//! The play that is on the screen, as it was last heard of.

use huebox_core::ports::Snapshot;
use huebox_core::{Makeup, Millis, Outcome, Ranking};

use crate::games::Verdict;
use crate::notices::Notice;

const REMARK_LASTS: Millis = Millis(2200);

pub struct OpenPlay {
    pub snapshot: Snapshot,
    /// The client's time when the snapshot came.
    received: Millis,
    /// A few words about the last move, shown beside the board.
    pub remark: Option<Notice>,
    /// What the last move did, in words for a screen reader.
    pub narration: String,
    /// How many narrations there have been, which tells a new one from the last when their words are the same.
    pub narration_count: u64,
    /// How its result was made up, once it is over and its log has come.
    pub(crate) makeup: Makeup,
    /// The names of the badges that its end has earned.
    pub new_badges: Vec<&'static str>,
    /// Who won the round of a match that it was part of, and why, once that is over.
    pub(crate) round_verdict: Option<Verdict>,
    /// Whether its result shows the buttons that are behind More.
    pub(crate) shows_more: bool,
}

impl OpenPlay {
    pub(crate) fn new(snapshot: Snapshot, now: Millis) -> Self {
        Self {
            snapshot,
            received: now,
            remark: None,
            narration: String::new(),
            narration_count: 0,
            makeup: Makeup::default(),
            new_badges: Vec::new(),
            round_verdict: None,
            shows_more: false,
        }
    }

    /// Returns the time of play, which runs on between snapshots.
    pub fn time(&self, now: Millis) -> Millis {
        if self.snapshot.running { self.snapshot.at + self.age(now) } else { self.outcome().time }
    }

    /// Returns how long the play's clock has run since its snapshot.
    fn age(&self, now: Millis) -> Millis {
        if self.snapshot.running { now - self.received } else { Millis::ZERO }
    }

    /// Returns the outcome of the first seat, which is the player's.
    pub fn outcome(&self) -> &Outcome {
        &self.snapshot.outcomes[0]
    }

    pub fn is_over(&self) -> bool {
        self.outcome().status.is_over()
    }

    /// Returns whether the player would lose anything if this play were thrown away.
    pub(crate) fn has_progress(&self) -> bool {
        self.snapshot.outcomes.iter().any(|outcome| outcome.moves > 0 || outcome.score > 0)
    }

    /// Returns whether a server ranks this play, and would stop doing so if it were paused or put away.
    pub(crate) fn is_ranked_by_server(&self) -> bool {
        let snapshot = &self.snapshot;
        snapshot.hosting.is_some()
            && snapshot.setup.mode().ranking != Ranking::Match
            && snapshot.running
            && !snapshot.assisted
            && !snapshot.in_match()
            && !snapshot.is_watched
    }

    pub(crate) fn replace_snapshot(&mut self, snapshot: Snapshot, now: Millis) {
        self.snapshot = snapshot;
        self.received = now;
    }

    pub(crate) fn set_remark(&mut self, text: String, now: Millis) {
        self.remark = Some(Notice { text, since: now, until: now + REMARK_LASTS });
    }

    /// Replaces the narration, unless there is nothing to say.
    pub(crate) fn narrate(&mut self, sentences: &[String]) {
        if !sentences.is_empty() {
            self.narration = sentences.join(" ");
            self.narration_count += 1;
        }
    }
}

/// Returns whether a result has beaten the player's best. A first result is a record whatever it is, and beats nothing.
pub(crate) fn beats_an_earlier_best(snapshot: &Snapshot) -> bool {
    snapshot.is_record && snapshot.best.is_some()
}
