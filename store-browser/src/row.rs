//! One play as the JSON text that is kept for it. Later releases must go on reading it, so fields are only ever added.

use huebox_core::ports::{ClockState, Line, PlayerId, Progress, Record, StoredPlay, Terms, WholePlay};
use huebox_core::{Day, Millis, Outcome, Rank, Seed, Status};
use serde::{Deserialize, Serialize};

/// Names a play in every tab, and puts plays in the order in which they were made.
///
/// It holds the date of the play's first write, a count that rises within its tab, and that tab's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Origin(pub(crate) Millis, pub(crate) u64, pub(crate) u64);

#[derive(Serialize, Deserialize)]
struct Row {
    origin: Origin,
    record: RecordFields,
    progress: ProgressFields,
    /// Each line's text, and the id of its action.
    lines: Vec<(String, Option<u64>)>,
}

#[derive(Serialize, Deserialize)]
struct RecordFields {
    game: String,
    table: String,
    seed: u64,
    header: String,
    rival: Option<String>,
    player: i64,
    name: String,
    day: Option<u32>,
    terms: String,
    guest: Option<i64>,
    code: Option<String>,
    deadline: Option<Millis>,
}

#[derive(Serialize, Deserialize)]
struct ProgressFields {
    status: Status,
    score: u64,
    moves: u32,
    time: Millis,
    rank: Option<(i64, i64)>,
    date: Millis,
    #[serde(with = "ClockStateName")]
    clock_state: ClockState,
    has_inhuman_pace: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ClockState", rename_all = "kebab-case")]
enum ClockStateName {
    Stopped,
    RunningIdle,
    RunningToEvent,
}

pub(crate) fn encode(origin: Origin, play: StoredPlay) -> String {
    let row = Row {
        origin,
        record: play.summary.record.into(),
        progress: play.summary.progress.into(),
        lines: play.lines.into_iter().map(|line| (line.text, line.action_id)).collect(),
    };
    serde_json::to_string(&row).expect("a row has no map and no float")
}

/// Returns `None` for a row that is damaged, or that has something in it which only a later release knows.
pub(crate) fn decode(text: &str) -> Option<(Origin, WholePlay)> {
    let row: Row = serde_json::from_str(text).ok()?;
    let lines = row.lines.into_iter().map(|(text, action_id)| Line { text, action_id }).collect();
    Some((row.origin, WholePlay { record: row.record.into_record()?, lines, progress: row.progress.into() }))
}

impl From<Record> for RecordFields {
    fn from(record: Record) -> Self {
        Self {
            game: record.game,
            table: record.table,
            seed: record.seed.0,
            header: record.header,
            rival: record.rival.map(|skill| skill.name().to_owned()),
            player: record.player.0,
            name: record.name,
            day: record.day.map(|day| day.0),
            terms: record.terms.name().to_owned(),
            guest: record.guest.map(|guest| guest.0),
            code: record.code,
            deadline: record.deadline,
        }
    }
}

impl RecordFields {
    fn into_record(self) -> Option<Record> {
        let mut record = Record::default();
        record.game = self.game;
        record.table = self.table;
        record.seed = Seed(self.seed);
        record.header = self.header;
        record.rival = self.rival.map(|skill| skill.parse()).transpose().ok()?;
        record.player = PlayerId(self.player);
        record.name = self.name;
        record.day = self.day.map(Day);
        record.terms = Terms::ALL.into_iter().find(|terms| terms.name() == self.terms)?;
        record.guest = self.guest.map(PlayerId);
        record.code = self.code;
        record.deadline = self.deadline;
        Some(record)
    }
}

impl From<Progress> for ProgressFields {
    fn from(progress: Progress) -> Self {
        let Outcome { status, score, moves, time } = progress.outcome;
        Self {
            status,
            score,
            moves,
            time,
            rank: progress.rank.map(|Rank(first, second)| (first, second)),
            date: progress.date,
            clock_state: progress.clock_state,
            has_inhuman_pace: progress.has_inhuman_pace,
        }
    }
}

impl From<ProgressFields> for Progress {
    fn from(fields: ProgressFields) -> Self {
        let mut progress = Self::default();
        progress.outcome =
            Outcome { status: fields.status, score: fields.score, moves: fields.moves, time: fields.time };
        progress.rank = fields.rank.map(|(first, second)| Rank(first, second));
        progress.date = fields.date;
        progress.clock_state = fields.clock_state;
        progress.has_inhuman_pace = fields.has_inhuman_pace;
        progress
    }
}
