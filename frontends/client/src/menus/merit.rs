//! Says how good a result is, and why: its medal, its parts, and how it stands against a challenge.

use huebox_core::ports::Snapshot;
use huebox_core::{Medal, Status, Unit};
use huebox_text::text;

use crate::client::Client;
use crate::open_play::OpenPlay;

/// One part of a result.
pub struct PartRow {
    pub label: String,
    pub amount: String,
    /// Its size beside the largest part's, from 0 to 1.
    pub fraction: f32,
    /// Whether it took from the result.
    pub is_loss: bool,
}

pub fn medal_title(medal: Medal) -> String {
    text!(&format!("medal-{}", medal.name()))
}

/// Says which medal the play earned, and what the next one takes. A mode without medals has no such line.
pub fn medal_line(snapshot: &Snapshot) -> Option<String> {
    let marks = snapshot.medal_marks()?;
    let earned = snapshot.medal();
    let Some(next) = Medal::ALL.into_iter().find(|medal| Some(*medal) > earned) else {
        return Some(text!("medal-highest"));
    };
    let mark = huebox_text::measure(marks.mark(next), snapshot.setup.mode().ranking);
    Some(match earned {
        Some(medal) => text!("medal-and-next", medal = medal_title(medal), next = medal_title(next), mark = mark),
        None if marks.needs_a_win() => text!("medal-needs-a-win"),
        None => text!("medal-next", next = medal_title(next), mark = mark),
    })
}

pub fn parts(play: &OpenPlay) -> Vec<PartRow> {
    let game = play.snapshot.setup.game();
    let largest = play.makeup.parts.iter().map(|part| part.amount.unsigned_abs()).max().unwrap_or(1);
    let mut rows = Vec::new();
    for part in &play.makeup.parts {
        let size = part.amount.unsigned_abs();
        let amount = match play.makeup.unit {
            Unit::Moves => text!("moves", count = size),
            Unit::Points if part.amount < 0 => text!("part-lost", points = size),
            Unit::Points => huebox_text::number(size),
        };
        let label = text!(&format!("{game}-part-{}", part.name), count = part.count);
        rows.push(PartRow { label, amount, fraction: size as f32 / largest as f32, is_loss: part.amount < 0 });
    }
    rows
}

/// Says whether the play beat the result that its share code held.
pub fn challenge_line(client: &Client, snapshot: &Snapshot) -> Option<String> {
    let to_beat = client.to_beat()?;
    let ranking = snapshot.setup.mode().ranking;
    let key = match comparable_measure(snapshot) {
        Some(own) if ranking.is_better(own, to_beat) => "challenge-beaten",
        Some(own) if own == to_beat => "challenge-tied",
        _ => "challenge-stands",
    };
    Some(text!(key, result = huebox_text::measure(to_beat, ranking)))
}

/// Returns the measure of a result that can be set against another's: one that was made alone, to the end, and without
/// help. A time or a count of moves means nothing unless it won.
pub(super) fn comparable_measure(snapshot: &Snapshot) -> Option<u64> {
    let ranking = snapshot.setup.mode().ranking;
    let [outcome] = snapshot.outcomes[..] else {
        return None;
    };
    let counts =
        outcome.status == Status::Won || (ranking.is_by_score() && outcome.status.is_over() && outcome.score > 0);
    (counts && !snapshot.assisted && !snapshot.is_watched).then(|| outcome.measure(ranking))
}
