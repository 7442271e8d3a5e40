//! Names who has each seat of a play for two.

use huebox_core::Skill;
use huebox_core::ports::Snapshot;
use huebox_text::{catalogue, journeys, text};

/// The skill of the bot in a second seat. A rival from the ladder has a pace of its own, whatever this is.
pub(crate) const USUAL_RIVAL: Skill = Skill::Good;
/// The most characters of a name that fit over a board.
const LONGEST_NAME: usize = 16;

/// Returns the names of the first seat and the second.
pub(crate) fn seat_names(snapshot: &Snapshot) -> [String; 2] {
    let first = if snapshot.is_watched {
        hosted_name(snapshot, 0)
    } else if snapshot.is_shared() {
        None
    } else {
        Some(text!("you"))
    };
    let second = match (ladder_rival(snapshot), snapshot.rival) {
        (Some(rival), _) => Some(journeys::rival_name(rival)),
        (None, Some(_)) if snapshot.in_match() => Some(text!("bot-in-a-match")),
        (None, Some(skill)) => Some(catalogue::bot(skill)),
        (None, None) => hosted_name(snapshot, 1),
    };
    [
        first.unwrap_or_else(|| text!("player-number", number = 1)),
        second.unwrap_or_else(|| text!("player-number", number = 2)),
    ]
}

/// Returns the rival from the ladder that has the second seat, if one has.
pub fn ladder_rival(snapshot: &Snapshot) -> Option<&'static str> {
    snapshot.rival.and(snapshot.setup.rival())
}

/// Returns a seat's name on the server, cut to fit. A local play has none.
fn hosted_name(snapshot: &Snapshot, seat: usize) -> Option<String> {
    let name = snapshot.hosting.as_ref()?.names.get(seat)?;
    Some(huebox_text::player_name(name).chars().take(LONGEST_NAME).collect())
}
