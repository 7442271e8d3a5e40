//! What an arcade or a replay tells a frontend of one play.

use crate::games::{Action, Event, Seat, Skill, View};
use crate::model::{Day, Millis, Outcome, Seed, Setup};
use crate::play::{Deal, Medal, MedalMarks, Play, ReplayCursor};

/// The number of a play that is open in an arcade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayId(pub u64);

/// A play as the first seat sees it, with what has happened since the last snapshot. In an online match, each
/// player has the first seat in their own snapshots.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Snapshot {
    pub play: PlayId,
    pub setup: Setup,
    /// The seed that it was dealt from, or `None` while a server keeps that secret.
    pub seed: Option<Seed>,
    /// The skill of the bot in the other seats, if there is one.
    pub rival: Option<Skill>,
    /// The time of play that the view shows.
    pub at: Millis,
    /// Whether the play's clock is going.
    pub running: bool,
    pub view: View,
    /// The events that lead from the last view to this one. After an undo there are none, and only the view changes.
    pub events: Vec<Event>,
    /// Whether some events were missed, as after a lost connection, so that a board should start afresh.
    pub has_gap: bool,
    /// How each seat stands, in the order of the seats.
    pub outcomes: Vec<Outcome>,
    /// The action to take, if a hint was asked for.
    pub hint: Option<Action>,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether an assist has been used, which leaves the play unranked. A pause on a server counts as one.
    pub assisted: bool,
    /// The best result with this setup before this play.
    pub best: Option<Outcome>,
    /// Whether this play has ended with a ranked result that beats `best`, or that is the player's first. A play
    /// that was given up is no record, though it may be ranked.
    pub is_record: bool,
    /// Where the player's best run stood at this time: the best on this seed, or else the best on any.
    pub ghost: Option<View>,
    /// Whether it is a try at a daily puzzle.
    pub is_daily: bool,
    /// The day whose puzzle it is, if it was begun after that day and so is not ranked.
    #[doc(hidden)]
    pub past_day: Option<Day>,
    /// Whether it is a replay or somebody else's play, and takes no actions.
    pub is_watched: bool,
    /// What a server adds, or `None` for a play on this machine.
    pub hosting: Option<Hosting>,
}

/// The part of a snapshot that only a play on a server has.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Hosting {
    /// The code that others watch the play by. It is empty in a spectator's own snapshots.
    pub spectator_code: String,
    /// Whether the play is part of a match, which has no pause and no other assist.
    pub in_match: bool,
    /// The name of the player in each seat. A bot has no entry.
    pub names: Vec<String>,
}

impl Snapshot {
    /// Returns a snapshot of a stopped play, with every other field empty, zero or false.
    pub fn new(setup: Setup, view: View, outcomes: Vec<Outcome>) -> Self {
        Self {
            play: PlayId(0),
            setup,
            seed: None,
            rival: None,
            at: Millis::ZERO,
            running: false,
            view,
            events: Vec::new(),
            has_gap: false,
            outcomes,
            hint: None,
            can_undo: false,
            can_redo: false,
            assisted: false,
            best: None,
            is_record: false,
            ghost: None,
            is_daily: false,
            past_day: None,
            is_watched: false,
            hosting: None,
        }
    }

    /// Returns a snapshot of a play that is in no arcade, standing still.
    pub fn of(play: &Play) -> Self {
        Self::from_seat(play, Seat::FIRST)
    }

    /// Returns the same as [`of`](Self::of), with the view of any seat.
    pub(crate) fn from_seat(play: &Play, seat: Seat) -> Self {
        let outcomes = play.seats().map(|seat| play.outcome(seat)).collect();
        Self {
            seed: Some(play.seed()),
            at: play.now(),
            can_undo: play.can_undo(),
            can_redo: play.can_redo(),
            assisted: play.is_assisted(),
            ..Self::new(play.setup().clone(), play.view(seat), outcomes)
        }
    }

    /// Returns whether the play is part of an online match.
    pub fn in_match(&self) -> bool {
        self.hosting.as_ref().is_some_and(|hosting| hosting.in_match)
    }

    /// Returns the deal, whose text is the play's share code, or `None` while the seed is a secret.
    pub fn deal(&self) -> Option<Deal> {
        Some(Deal { setup: self.setup.clone(), seed: self.seed? })
    }

    /// Returns whether two people play both seats at one keyboard.
    pub fn is_shared(&self) -> bool {
        self.outcomes.len() > 1 && self.rival.is_none() && !self.in_match() && !self.is_watched
    }

    /// Returns the stars that a level of a journey has earned so far, or `None` in any other mode.
    pub fn stars(&self) -> Option<u8> {
        Some(self.setup.star_marks()?.earned(self.outcomes.first()?, self.assisted))
    }

    /// Returns the marks for the medals that it can earn. An assisted play and a past day's puzzle earn none.
    #[doc(hidden)]
    pub fn medal_marks(&self) -> Option<MedalMarks> {
        self.setup.medal_marks().filter(|_| !self.assisted && self.past_day.is_none())
    }

    /// Returns the medal of a play that has ended.
    #[doc(hidden)]
    pub fn medal(&self) -> Option<Medal> {
        self.medal_marks()?.earned(self.outcomes.first()?)
    }

    /// Returns whether the play has ended.
    pub fn is_over(&self) -> bool {
        self.outcomes.iter().any(|outcome| outcome.status.is_over())
    }
}

impl ReplayCursor {
    /// Goes to a moment of the replay, and returns its snapshot. Going forward, that has the events on the way.
    pub fn seek(&mut self, to: Millis) -> Snapshot {
        let events = self.go_to(to);
        Snapshot { events, is_watched: true, ..Snapshot::of(self.shown()) }
    }
}

/// Iterates over a snapshot's events as one game's own type: `events!(snapshot, Klink)`.
#[doc(hidden)]
#[macro_export]
macro_rules! events {
    ($snapshot:expr, $game:ident) => {
        $snapshot.events.iter().filter_map(|event| match event {
            $crate::Event::$game(event) => Some(event),
            _ => None,
        })
    };
}
